//! One line of a word list: a word, with perhaps a number or a bullet before it and a note after.

use std::sync::LazyLock;

use regex_lite::Regex;

pub const SEPARATORS: [char; 4] = ['|', '\t', ';', ','];
/// The last three are what word processors leave when their own bullets are saved as text.
const BULLET: &str = r"[-*+>•◦‣⁃▪▫■□●○·–—☐✓➢\u{f0b7}\u{f0a7}\u{f0d8}]\s*";
const NUMBER: &str = r"\(?\d+\s*[.):–-][\s.):–-]*";
const LETTER: &str = r"\(?([a-zA-Z]|[ivxIVX]+)[.)]\s";

static MARK: LazyLock<Regex> = LazyLock::new(|| {
    let label = format!("{NUMBER}|{LETTER}");
    pattern(&format!(r"^(({BULLET}|\[[ x]\]\s*|o\t)+({label}|\d+\s)?|{label})"))
});
/// A worksheet may have several items side by side. A dash there would begin a note.
pub static NEXT_MARK: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"\s(•|{NUMBER})")));

pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a pattern is made of constants")
}

/// What follows the bullet, or the number or letter with its stop, that begins `line`.
pub fn after_mark(line: &str) -> Option<&str> {
    // Bare words need no search, which would add two thirds to the cost of reading a dictionary.
    let mark = (!is_lone_word(line)).then(|| MARK.find(line))??;
    // `25.12.2030` and `3-4` number nothing.
    Some(line[mark.end()..].trim()).filter(|rest| rest.starts_with(|c: char| !c.is_numeric()))
}

/// As [`after_mark`], or after a number and a space, which could as well begin a date.
pub fn after_number(line: &str) -> Option<&str> {
    let (number, rest) = line.split_once(char::is_whitespace).unwrap_or_default();
    let is_numbered = number.parse::<u64>().is_ok() && !rest.starts_with(char::is_numeric);
    after_mark(line).or(is_numbered.then_some(rest))
}

/// The word of `friend: a pal`, `friend - a pal` or `friend (noun)`.
pub fn before_meaning(item: &str) -> &str {
    let starts = ["\t", ":", "=", "(", " - ", "–", "—"].iter().filter_map(|sign| item.find(sign));
    item[..starts.min().unwrap_or(item.len())].trim()
}

/// The first word of `item`, unless another comes straight after it: `friend 900`, `friend [n]`.
pub fn before_note(item: &str) -> &str {
    match before_meaning(item).split_once(char::is_whitespace) {
        Some((word, rest)) if !rest.starts_with(char::is_alphabetic) => word,
        _ => before_meaning(item),
    }
}

pub fn before_bracket(item: &str) -> &str {
    item.split_once('(').filter(|(word, _)| !word.is_empty()).map_or(item, |(word, _)| word.trim())
}

/// Whether a line is a word and a note, rather than a row of a table or `Pets: cat, dog`.
pub fn is_noted(line: &str) -> bool {
    let (word, end) = (before_note(line), line.rsplit(':').next().unwrap_or(line));
    let is_row = line.contains(['\t', '|']) || line.split(SEPARATORS).skip(1).any(is_lone_word);
    let has_note = word != line && !end.is_empty() && is_lone_word(word) && !is_separated(word);
    has_note && !is_row && (lone_words(end) < 2 || !line.contains([':', '(']))
}

pub fn is_separated(line: &str) -> bool {
    line.contains(SEPARATORS) || line.starts_with('"')
}

pub fn lone_words(series: &str) -> usize {
    series.split(SEPARATORS).filter(|item| is_lone_word(before_bracket(item.trim()))).count()
}

pub fn is_lone_word(line: &str) -> bool {
    line.starts_with(char::is_alphabetic) && !line.contains(|c: char| c.is_whitespace() || c == ':')
}

pub fn is_capitalised(line: &str) -> bool {
    line.starts_with(char::is_uppercase)
}

pub fn is_dated(line: &str) -> bool {
    line.contains(char::is_alphabetic) && line.contains(char::is_numeric)
}
