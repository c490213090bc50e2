//! Tells how a word list is laid out, and finds its words.
//!
//! The shape is that of most lines, so a stray line cannot change how a plain list is read.

use super::marks::{self, Mark};
use super::table::{SEPARATORS, Table};

pub enum Shape {
    /// A word to a line.
    Plain,
    /// Numbers or bullets. Lines without one are headings.
    Marked {
        bare_numbers: bool,
    },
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

/// How many lines there are of each kind.
#[derive(Default)]
struct Census {
    lines: usize,
    flagged: usize,
    marked: usize,
    barely_numbered: usize,
    separated: usize,
    /// The words on those lines. A line with none counts for one.
    separated_words: usize,
    lone_words: usize,
}

impl Census {
    fn of(text: &str) -> Self {
        let mut census = Self::default();
        for line in lines(text).filter(|line| !line.starts_with('#')) {
            census.lines += 1;
            census.flagged += usize::from(line.contains('/'));
            match marks::split(line) {
                Some((Mark::Clear, _)) => census.marked += 1,
                Some((Mark::BareNumber, _)) => census.barely_numbered += 1,
                None if is_separated(line) => {
                    let words = line.split(SEPARATORS).filter(|item| is_lone_word(item.trim()));
                    census.separated += 1;
                    census.separated_words += words.count().max(1);
                }
                None => census.lone_words += usize::from(is_lone_word(line)),
            }
        }
        census
    }
}

impl Shape {
    pub fn of(text: &str, file: &str) -> Self {
        let is_named = |extension| file.to_lowercase().ends_with(extension);
        let census = Census::of(text);
        let Census { marked, barely_numbered, separated, separated_words, lone_words, .. } = census;
        let begins_with_count = lines(text).next().is_some_and(|line| {
            line.split('#').next().unwrap_or(line).trim().parse::<u64>().is_ok()
        });
        let is_spreadsheet = is_named(".csv") || is_named(".tsv");

        if begins_with_count && (is_named(".dic") || census.flagged * 10 > census.lines) {
            Self::Hunspell
        } else if marked >= barely_numbered.max(separated).max(lone_words).max(1) {
            Self::Marked { bare_numbers: false }
        } else if barely_numbered > separated.max(lone_words) {
            Self::Marked { bare_numbers: true }
        } else if is_spreadsheet
            || separated_words >= lone_words.max(1)
            || Table::is_announced(text)
        {
            Table::of(text, is_spreadsheet).map_or(Self::Running, Self::Table)
        } else {
            Self::Plain
        }
    }

    pub fn description(&self) -> String {
        match self {
            Self::Plain | Self::Marked { .. } | Self::Running => "the list".into(),
            Self::Table(table) => format!("column {} of the table", table.column + 1),
            Self::Hunspell => "the dictionary".into(),
        }
    }

    pub fn read(&self, text: &str, visit: &mut Visit<'_>) {
        match self {
            Self::Plain => lines(text).for_each(|line| visit(Entry::Word(line))),
            Self::Marked { bare_numbers } => read_marked(text, *bare_numbers, visit),
            Self::Running => read_running(text, visit),
            Self::Table(table) => table.read(text, visit),
            Self::Hunspell => read_hunspell(text, visit),
        }
    }
}

fn read_marked(text: &str, bare_numbers: bool, visit: &mut Visit<'_>) {
    for line in lines(text) {
        match marks::split(line).filter(|(mark, _)| bare_numbers || *mark == Mark::Clear) {
            Some((_, rest)) => {
                marks::items(rest).for_each(|item| read_series(without_meaning(item), visit));
            }
            None => visit(Entry::Heading(line)),
        }
    }
}

/// The word of `friend: a pal`, `friend - a pal` or `friend (noun)`.
fn without_meaning(item: &str) -> &str {
    let starts = ["\t", ":", "=", "(", " - ", "–", "—"].iter().filter_map(|sign| item.find(sign));
    &item[..starts.min().unwrap_or(item.len())]
}

fn read_running(text: &str, visit: &mut Visit<'_>) {
    let titles = title_lines(text);
    for (place, line) in lines(text).enumerate() {
        match line.split_once(':') {
            _ if place < titles || line.starts_with('#') => visit(Entry::Heading(line)),
            Some((heading, series)) => {
                visit(Entry::Heading(heading));
                read_series(series, visit);
            }
            None => read_series(line, visit),
        }
    }
}

/// How many lines stand above the commas as a title. Two lone words there are already the list.
fn title_lines(text: &str) -> usize {
    let is_dated = |line: &str| line.contains(|c: char| c.is_ascii_digit()) && !line.contains(':');
    let above = || lines(text).take_while(|line| !is_separated(line) || is_dated(line));
    let is_title = above().filter(|line| is_lone_word(line)).count() <= 1;
    Some(above().count()).filter(|count| is_title && *count < lines(text).count()).unwrap_or(0)
}

/// Reads `red, green and blue.`
fn read_series(series: &str, visit: &mut Visit<'_>) {
    let (others, last) = series.rsplit_once(SEPARATORS).unwrap_or(("", series));
    let last_two = last.split_once(" and ").filter(|_| !others.is_empty()).unwrap_or((last, ""));
    for item in others.split(SEPARATORS).chain([last_two.0, last_two.1]) {
        let word = item.trim_matches(|c: char| c.is_whitespace() || ".\"“”".contains(c));
        if !word.is_empty() {
            visit(Entry::Word(word));
        }
    }
}

fn read_hunspell(text: &str, visit: &mut Visit<'_>) {
    let entries = text.trim_start().lines().skip(1);
    // An indented line is a comment.
    for line in entries.filter(|line| !line.is_empty() && !line.starts_with(['\t', ' ', '#', '/']))
    {
        let entry = line.split(['/', '\t']).next().unwrap_or(line);
        // Notes such as ` po:noun` may follow a space too.
        let before_notes = entry.split_once(':').and_then(|(before, _)| before.rsplit_once(' '));
        visit(Entry::Word(before_notes.map_or(entry, |(word, _)| word).trim()));
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

fn is_separated(line: &str) -> bool {
    line.contains(SEPARATORS) || line.starts_with('"')
}

pub fn is_lone_word(line: &str) -> bool {
    line.starts_with(char::is_alphabetic) && !line.contains(|c: char| c.is_whitespace() || c == ':')
}
