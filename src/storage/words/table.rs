//! Word lists from spreadsheets: CSV and TSV, with or without a title and a header.

use super::line::*;
use super::shape::{Entry, Visit};

/// A table shows what it is within this many rows, and this many columns.
const STUDIED: usize = 100;

/// What people write above a column of words, then above what may be either words or school
/// terms, and then above the columns beside them.
const NAMES: [&str; 3] = [
    "word words spelling spellings vocabulary vocab headword lemma mot mots wort wörter palabra \
     palabras parola",
    "term terms",
    "english french german spanish definition meaning translation clue hint example sentence \
     frequency level difficulty category pos notes",
];

pub struct Table {
    separator: char,
    /// The rows of title and header, above the words.
    top: usize,
    /// The one headed as the words, or else the first with any, rather than numbers or nothing.
    pub column: usize,
}

type Row<'a> = Vec<&'a str>;

impl Table {
    /// The table in `text`, or `None` if its commas only stand between words.
    pub fn of(text: &str, is_spreadsheet: bool) -> Option<Self> {
        let separator = separator(text);
        let rows: Vec<Row> = rows(text, separator).take(STUDIED).collect();
        // The lower half shows what a row of words is like.
        let (body, width) = (&rows[rows.len() / 2..], rows.iter().map(Vec::len).max()?);
        let columns = (0..width).filter(|it| most(body, |row| has_letters(cell(row, *it))));
        let leftmost = columns.clone().next()?;
        let (above, below) = rows.split_at(top(&rows, leftmost));
        let header = above.last().map_or(&[][..], Vec::as_slice);
        let named = columns.filter_map(|it| Some((rank(cell(header, it))?, it))).min();
        let column = named.filter(|(rank, _)| *rank < 2).map_or(leftmost, |(_, it)| it);

        let has_header = filled(header).count() > 1 && !is_dated(cell(header, 1));
        let beside = below.iter().flat_map(|row| filled(row.get(column + 1..).unwrap_or_default()));
        let has_clues = most(&beside.collect::<Vec<_>>(), |it| !is_lone_word(it));
        // A program writes the same number of cells in each row, and no space after a comma.
        let cells = rows.last()?.len();
        let is_even = |row: &Row| row.len() == cells && !row.iter().any(|it| it.starts_with(' '));
        let is_full = |row: &Row| cells < STUDIED && !cell(row, cells - 1).is_empty();
        let is_regular = below.iter().all(is_even) && below.iter().skip(1).any(is_full);
        let is_table = is_spreadsheet || separator == '\t' || has_clues || is_regular;
        let table = Self { separator, top: above.len(), column };
        (has_header || (is_table && below.len() > 1)).then_some(table)
    }

    pub fn read(&self, text: &str, visit: &mut Visit<'_>) {
        let mut rows = rows(text, self.separator).enumerate().peekable();
        while let Some((place, row)) = rows.next() {
            let is_sum = filled(&row).count() > 1 && !filled(&row).skip(1).any(has_letters);
            let is_total = is_sum && rows.peek().is_none();
            match cell(&row, self.column) {
                "" if place < self.top => visit(Entry::Heading(filled(&row).next().unwrap_or(""))),
                heading if place < self.top => visit(Entry::Heading(heading)),
                total @ ("Total" | "Totals" | "TOTAL") if is_total => visit(Entry::Heading(total)),
                words => words.lines().for_each(|word| visit(Entry::Word(before_bracket(word)))),
            }
        }
    }
}

/// The separator that comes first in most lines.
fn separator(text: &str) -> char {
    let unquoted = text.lines().map(|it| it.trim().split('"').step_by(2).flat_map(str::chars));
    let firsts = unquoted.filter_map(|mut line| line.find(|c| SEPARATORS.contains(c)));
    let firsts: Vec<char> = firsts.take(STUDIED).collect();
    let uses = |separator: &char| firsts.iter().filter(|first| *first == separator).count();
    SEPARATORS.into_iter().max_by_key(uses).unwrap_or(',')
}

/// The rows that hold anything, less comments and Excel's `sep=` line.
fn rows(mut text: &str, separator: char) -> impl Iterator<Item = Row<'_>> {
    // Unlike in strict CSV, a quote counts only if it ends with its cell and swallows no row.
    let quoted = r#"^"(""|[^"\n])*(\n(""|[^"S]|[S] )*)?" *[S\n]"#;
    let quoted = pattern(&quoted.replace('S', &separator.to_string()));
    let rows = std::iter::from_fn(move || {
        let mut row = (!text.is_empty()).then(Row::new)?;
        loop {
            let last = text.starts_with('"').then(|| quoted.find(text)).flatten();
            let last = last.map(|cell| cell.end() - 1).or_else(|| text.find([separator, '\n']));
            let (cell, rest) = text.split_at(last.unwrap_or(text.len()));
            row.extend((row.len() < STUDIED).then_some(cell));
            text = rest.get(1..).unwrap_or_default();
            if !rest.starts_with(separator) {
                return Some(row);
            }
        }
    });
    let is_comment = |first: &str| first.starts_with("# ") || first.starts_with("sep=");
    rows.filter(move |row| filled(row).next().is_some() && !is_comment(cell(row, 0)))
}

/// How many rows are titles and headers, if the words begin in `column`.
fn top(rows: &[Row], column: usize) -> usize {
    let is_heading = |place: &usize| heads(&rows[*place], &rows[place + 1..], column);
    // Whatever stands above a header has gaps, as a title or a heading for several columns does.
    let fullest = (0..rows.len()).rev().max_by_key(|place| filled(&rows[*place]).count());
    let header = fullest.filter(|place| {
        let (row, names) = (&rows[*place], filled(&rows[*place]).filter_map(rank));
        let has_words = filled(row).count() > 1 && names.clone().eq([0]) && !is_dated(cell(row, 1));
        names.count() > 1 || (has_words && is_heading(place))
    });
    header.map_or_else(|| (0..rows.len()).take_while(is_heading).count(), |place| place + 1)
}

/// Whether `row` is unlike those `below`: by its names, its capitals, or standing over numbers.
fn heads(row: &Row, below: &[Row], column: usize) -> bool {
    let all_below = |at, test: fn(&str) -> bool| below.iter().all(|row| test(cell(row, at)));
    let is_number = |it: &str| !it.is_empty() && !has_letters(it);
    let names_numbers = |at| has_letters(cell(row, at)) && all_below(at, is_number);
    let has_capitals = filled(row).all(is_capitalised);
    let names_words = |it: &&str| rank(it) == Some(0) && (has_capitals || !it.starts_with(' '));
    let stands_out = has_capitals && all_below(column, |it| !is_capitalised(it) || is_name(it));
    let has_name = (0..row.len()).any(names_numbers) || row.iter().skip(1).any(names_words);
    match filled(row).collect::<Vec<_>>()[..] {
        [only] if !is_lone_word(only) || is_name(only) => true,
        // A word with no clue is padded with empty cells, so a row with none is a title.
        [_] if row.len() == 1 => most(below, |row| row.len() > 1),
        [first, next] if is_name(first) && (is_lone_word(next) || is_dated(next)) => true,
        _ => (stands_out || has_name) && most(below, |row| filled(row).count() > 1),
    }
}

/// Which of the [`NAMES`] a header is made of, as `Word` and `Spelling list` are of the first.
fn rank(header: &str) -> Option<usize> {
    let header = header.to_lowercase();
    let words = header.trim_end_matches(" list").split(|c: char| !c.is_alphanumeric());
    let rank = |word| NAMES.iter().position(|names| names.split(' ').any(|name| name == word));
    let ranks: Option<Vec<_>> = words.filter(|word| !word.is_empty()).map(rank).collect();
    ranks?.into_iter().max()
}

pub fn is_name(cell: &str) -> bool {
    rank(cell).is_some()
}

fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

fn cell<'a>(row: &[&'a str], column: usize) -> &'a str {
    row.get(column).map_or("", |cell| cell.trim().trim_matches('"').trim())
}

fn filled<'a>(row: &[&'a str]) -> impl Iterator<Item = &'a str> + Clone {
    (0..row.len()).map(|column| cell(row, column)).filter(|cell| !cell.is_empty())
}

fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.iter().filter(|item| test(item)).count() * 2 > items.len()
}
