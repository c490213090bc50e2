//! Tells how a word list is laid out, and finds its words.
//!
//! Each line votes for a shape, so a stray line cannot change how a plain list is read.

use super::line::*;
use super::table::{Table, is_name};

pub enum Shape {
    /// A word to a line.
    Plain,
    /// A word to a line, with a count or a meaning after it.
    Noted,
    /// Numbers or bullets, which this takes off. Lines without one are headings.
    Marked(fn(&str) -> Option<&str>),
    /// Words with commas between them, on one line or on many.
    Running,
    Table(Table),
    /// A count, and then `word/FLAGS` on each line.
    Hunspell,
}

pub enum Entry<'a> {
    Word(&'a str),
    Heading(&'a str),
}

pub type Visit<'v> = dyn FnMut(Entry<'_>) + 'v;

impl Shape {
    pub fn of(text: &str, file: &str) -> Self {
        let [mut marked, mut numbered, mut noted, mut separated, mut in_series, mut bare] = [0; 6];
        for line in lines(text).filter(|line| !line.starts_with('#')) {
            match line {
                _ if after_mark(line).is_some() => marked += 1,
                _ if after_number(line).is_some() => numbered += 1,
                _ if is_noted(line) => noted += 1,
                _ if !is_separated(line) => bare += usize::from(is_lone_word(line)),
                _ => (separated, in_series) = (separated + 1, in_series + lone_words(line).max(1)),
            }
        }
        let is_named = |extension| file.to_lowercase().ends_with(extension);
        let first = lines(text).next().unwrap_or_default();
        let has_count = first.split('#').next().is_some_and(|it| it.trim().parse::<u64>().is_ok());
        let is_spreadsheet = is_named(".csv") || is_named(".tsv");
        let has_header = first.contains(SEPARATORS) && first.split(SEPARATORS).all(is_name);

        if has_count && (is_named(".dic") || share(text, |line| line.contains('/')) > 0.1) {
            Self::Hunspell
        // An item may have a few lines of notes under it.
        } else if marked >= numbered.max(separated).max(bare).max(noted / 4 + 1) {
            Self::Marked(after_mark)
        } else if numbered > separated.max(bare).max(noted / 4) {
            Self::Marked(after_number)
        } else if noted > in_series.max(bare) && !has_header {
            Self::Noted
        } else if is_spreadsheet || has_header || in_series >= bare.max(1) {
            Table::of(text, is_spreadsheet).map_or(Self::Running, Self::Table)
        } else {
            Self::Plain
        }
    }

    pub fn read(&self, text: &str, visit: &mut Visit<'_>) {
        match self {
            Self::Plain => lines(text).for_each(|line| read_plain(line, visit)),
            Self::Noted => read_noted(text, visit),
            Self::Marked(unmark) => lines(text).for_each(|line| match unmark(line) {
                Some(all) => NEXT_MARK.split(all).for_each(|it| series(before_meaning(it), visit)),
                None => visit(Entry::Heading(line)),
            }),
            Self::Running => read_running(text, visit),
            Self::Table(table) => table.read(text, visit),
            Self::Hunspell => read_hunspell(text, visit),
        }
    }
}

/// Only `gentle(ness)` and `bread | thread` are opened up. Any other line may be a title.
fn read_plain(line: &str, visit: &mut Visit<'_>) {
    let words = line.split('|').map(str::trim);
    match words.clone().all(is_lone_word) {
        true => words.for_each(|word| visit(Entry::Word(before_bracket(word)))),
        false => visit(Entry::Word(line)),
    }
}

/// A title, such as `Week 3`, looks like a word with a note. It is known by being the odd one out.
fn read_noted(text: &str, visit: &mut Visit<'_>) {
    let is_week = |line: &str| is_capitalised(line) && is_dated(before_meaning(line));
    let (capitals, weeks, mut is_top) = (share(text, is_capitalised), share(text, is_week), true);
    for line in lines(text) {
        let is_divider = line.starts_with('#') || (weeks <= 0.5 && is_week(line));
        let is_odd = (!is_noted(line) || capitals <= 0.5) && is_capitalised(line);
        is_top =
            is_top && (is_divider || is_odd || !is_lone_word(before_note(line)) || is_name(line));
        match is_top || is_divider || line.ends_with(':') {
            true => visit(Entry::Heading(line)),
            false => series(if line.contains('|') { line } else { before_note(line) }, visit),
        }
    }
}

fn read_running(text: &str, visit: &mut Visit<'_>) {
    let is_series = |line: &str| is_separated(line) && (!is_dated(line) || line.contains(':'));
    let above = lines(text).position(is_series).unwrap_or(0);
    // Lines above the commas are a title. Two lone words there, or one above bars, are the list.
    let lone = lines(text).take(above).filter(|line| is_lone_word(line)).count();
    let titles = if lone + usize::from(text.contains('|')) > 1 { 0 } else { above };
    for (place, line) in lines(text).enumerate() {
        match line.split_once(':') {
            _ if place < titles || line.starts_with('#') => visit(Entry::Heading(line)),
            Some((heading, words)) => {
                visit(Entry::Heading(heading));
                series(words, visit);
            }
            None => series(line, visit),
        }
    }
}

/// Reads `red, green and blue.`
fn series(series: &str, visit: &mut Visit<'_>) {
    let (others, last) = series.rsplit_once(SEPARATORS).unwrap_or(("", series));
    let last_two = last.split_once(" and ").filter(|_| !others.is_empty()).unwrap_or((last, ""));
    let items = others.split(SEPARATORS).chain([last_two.0, last_two.1]);
    let words = items.map(|it| it.trim_matches(|c: char| c.is_whitespace() || ".\"“”".contains(c)));
    words.filter(|word| !word.is_empty()).for_each(|word| visit(Entry::Word(before_bracket(word))));
}

fn read_hunspell(text: &str, visit: &mut Visit<'_>) {
    let is_entry = |line: &&str| line.starts_with(|c| !"\t #/".contains(c));
    for line in text.trim_start().lines().skip(1).filter(is_entry) {
        let entry = line.split(['/', '\t']).next().unwrap_or(line);
        // Notes such as ` po:noun` may follow a space too.
        let before_notes = entry.split_once(':').and_then(|(before, _)| before.rsplit_once(' '));
        visit(Entry::Word(before_notes.map_or(entry, |(word, _)| word).trim()));
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

fn share(text: &str, test: fn(&str) -> bool) -> f64 {
    lines(text).filter(|line| test(line)).count() as f64 / lines(text).count() as f64
}
