//! Takes off what stands round the words of a list: titles, numbers, bullets and notes.

use regex_lite::Regex;

use super::account::{Skip, Skipped};

pub const SEPARATORS: [char; 4] = ['|', '\t', ';', ','];
/// The last three are what word processors leave when their own bullets are saved as text.
const BULLET: &str = r"[-*+>•◦‣⁃▪▫■□●○·–—☐✓➢\u{f0b7}\u{f0a7}\u{f0d8}]\s*|\[[ x]\]\s*|o\t";
const NUMBER: &str = r"\(?\d+\s*[.):–-][\s.):–-]*";
const LETTER: &str = r"\(?(?:[a-zA-Z]|[ivxIVX]+)[.)]\s+";
const NOTE_SIGNS: [&str; 7] = [":", "=", "(", "[", " - ", "–", "—"];

/// The lines of `text` that hold words, without their marks. The headings go to `skipped`.
pub fn items(text: &str, skipped: &mut Skipped) -> String {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let count = |test: &dyn Fn(&str) -> bool| lines().filter(|line| test(line)).count();
    let (marks, all) = (Marks::new(), lines().count());
    let dates_are_few = count(&is_dated) * 2 <= all;
    let is_date = |line: &str| dates_are_few && is_dated(line);
    // Each marked item may have a few lines of notes under it.
    let is_marked =
        count(&|line| marks.after(line).is_some() && !is_date(line)) > count(&is_word).max(all / 6);

    let (mut items, mut rest, mut opens_a_block) = (String::new(), text.lines(), true);
    while let Some(line) = rest.next() {
        let bare = line.trim();
        if bare.is_empty() || is_rule(bare) {
            opens_a_block = true;
            continue;
        }
        // A rule of another length under a run of words only divides the list.
        let below = rest.clone().map(str::trim).find(|it| !it.is_empty()).unwrap_or_default();
        let is_underlined = is_rule(below) && (opens_a_block || below.len() == bare.len());
        let is_heading = (is_underlined && !bare.contains(SEPARATORS))
            || bare.strip_prefix('#').is_some_and(|rest| !rest.starts_with(SEPARATORS))
            || bare.starts_with("sep=")
            || bare.ends_with(':')
            || is_date(bare);
        opens_a_block = is_heading;
        match (marks.after(line), labelled(bare)) {
            _ if is_heading => skipped.add(Skip::Heading, bare, 1),
            (Some(item), _) => items.extend(marks.next.split(item).flat_map(|it| [it, "\n"])),
            (None, _) if is_marked => skipped.add(Skip::Heading, bare, 1),
            (None, Some((label, words))) => {
                skipped.add(Skip::Heading, label, 1);
                items.extend([words, "\n"]);
            }
            (None, None) => items.extend([line.trim_start_matches(' '), "\n"]),
        }
    }
    items
}

struct Marks {
    first: Regex,
    /// A worksheet may have several items side by side. A dash there would begin a note.
    next: Regex,
}

impl Marks {
    fn new() -> Self {
        let label = format!(r"{NUMBER}|{LETTER}|\d+ +");
        let [first, next] =
            [format!("^(({BULLET})+({label})?|{label})"), format!(r"\s(•|{NUMBER})")]
                .map(|pattern| Regex::new(&pattern).expect("a pattern is made of constants"));
        Self { first, next }
    }

    /// What follows the bullet, number or letter that begins `line`.
    fn after<'a>(&self, line: &'a str) -> Option<&'a str> {
        // Bare words need no search, which would add two thirds to the cost of a dictionary.
        let line = Some(line.trim()).filter(|line| !is_word(line))?;
        // `25.12.2030` and `3-4` number nothing.
        Some(&line[self.first.find(line)?.end()..])
            .filter(|rest| rest.starts_with(char::is_alphabetic))
    }
}

/// The word of `friend: a pal`, `friend (noun)` or `friend 900`, and the note after it.
pub fn split_note(item: &str) -> (&str, &str) {
    let mut spaces = item.match_indices(' ').map(|(at, _)| at);
    let figure = spaces.find(|at| item[at + 1..].starts_with(char::is_numeric));
    let start = NOTE_SIGNS.iter().filter_map(|sign| item.find(sign)).chain(figure).min();
    let (word, note) = item.split_at(start.filter(|start| *start > 0).unwrap_or(item.len()));
    (word.trim(), note.trim_start_matches([' ', ':', '=', '-', '–', '—']))
}

/// The label and the words of `Pets: cat, dog`.
fn labelled(line: &str) -> Option<(&str, &str)> {
    let (label, words) = line.split_once(':')?;
    let is_series = words.split([',', ';']).filter(|item| is_word(item.trim())).count() > 1;
    (is_series && is_capitalised(label) && !label.contains(SEPARATORS)).then_some((label, words))
}

/// Whether it is like `Week 3`, `25 December` or `Spellings, week 3`.
fn is_dated(line: &str) -> bool {
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    let is_plain = |word: &str| is_number(word) || is_word(word.trim_end_matches(','));
    let words = || line.split(' ');
    words().find(|word| !is_number(word)).is_some_and(is_capitalised)
        && words().any(is_number)
        && words().all(is_plain)
}

/// Whether it is a row of dashes or the like.
fn is_rule(line: &str) -> bool {
    line.chars().count() > 2 && line.chars().all(|c| "-=_~*^+—–─═‾:| \t".contains(c))
}

pub fn is_word(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && !text.contains(|c: char| " \t:;,|)".contains(c))
}

pub fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// The stems in a Hunspell dictionary, which has a count and then `word/FLAGS` on each line.
pub fn stems(text: &str, is_dic: bool) -> Option<String> {
    let (count, entries) = text.trim_start().split_once('\n')?;
    count.split('#').next()?.trim().parse::<u64>().ok()?;
    if !is_dic && entries.matches('/').count() * 10 <= entries.lines().count() {
        return None;
    }
    let stems = entries.lines().filter(|line| !line.starts_with(['\t', ' ', '#'])).map(|line| {
        // Notes such as `po:noun` may follow a space too.
        let ends: &[char] = if line.contains(':') { &['/', '\t', ' '] } else { &['/', '\t'] };
        line.split(ends).next().unwrap_or(line)
    });
    Some(stems.flat_map(|stem| [stem, "\n"]).collect())
}
