//! Word lists from spreadsheets: CSV and TSV, with or without a title and a header.

use super::shape::{Entry, Visit, is_lone_word};

pub const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// A table shows what it is within this many rows.
const ROWS_STUDIED: usize = 100;

/// A longer line is a list that runs on, and no row.
const LONGEST_ROW_BYTES: usize = 64 * 1024;

/// What people write above a column of words.
const WORD_HEADERS: &str = "word words spelling spellings term terms vocabulary vocab headword \
    lemma mot mots wort wörter palabra palabras parola";
/// What they write above the columns beside it.
const OTHER_HEADERS: &str = "english french german spanish definition meaning translation clue \
    hint example sentence frequency level difficulty category pos notes";

pub struct Table {
    separator: char,
    /// The rows of title and header, above the words.
    top: usize,
    /// The one headed as the words, or else the first with any, rather than numbers or nothing.
    pub column: usize,
}

type Row = Vec<String>;

impl Table {
    /// Whether the first line is a header, such as `word,clue`.
    pub fn is_announced(text: &str) -> bool {
        let first = text.trim_start().lines().next().unwrap_or_default();
        first.contains(SEPARATORS) && first.split(SEPARATORS).all(is_header)
    }

    /// The table in `text`, or `None` if its commas only stand between words.
    pub fn of(text: &str, is_spreadsheet: bool) -> Option<Self> {
        if text.lines().any(|line| line.len() > LONGEST_ROW_BYTES) {
            return None;
        }
        let separator = separator(text);
        let rows: Vec<Row> = rows(text, separator).take(ROWS_STUDIED).collect();
        let titles = titles(&rows);
        let (first, rest) = rows[titles..].split_first()?;
        let has_words = |column: &usize| most(rest, |row| has_letters(cell(row, *column)));
        let column = (0..first.len()).find(has_words).or(is_header_row(first).then_some(0))?;
        let has_header = heads(first, rest, column);
        let headed = first.iter().position(|cell| has_header && is_among(WORD_HEADERS, cell));
        let column = headed.filter(has_words).unwrap_or(column);

        let beside: Vec<&str> =
            rest.iter().flat_map(|row| filled(row.get(column + 1..).unwrap_or_default())).collect();
        let has_more_than_words = most(&beside, |cell| !is_lone_word(cell));
        // A program writes the same number of cells in each row, and no space after a comma.
        let is_regular =
            [first].into_iter().chain(rest).all(|row| {
                row.len() == first.len() && !row.iter().any(|cell| cell.starts_with(' '))
            }) && rest.iter().any(|row| !cell(row, first.len() - 1).is_empty());
        let is_table =
            is_spreadsheet || separator == '\t' || has_header || has_more_than_words || is_regular;
        is_table.then_some(Self { separator, top: titles + usize::from(has_header), column })
    }

    pub fn read(&self, text: &str, visit: &mut Visit<'_>) {
        let mut rows = rows(text, self.separator).enumerate().peekable();
        while let Some((place, row)) = rows.next() {
            match cell(&row, self.column) {
                "" if place < self.top => visit(Entry::Heading(filled(&row).next().unwrap_or(""))),
                heading if place < self.top => visit(Entry::Heading(heading)),
                "" => {}
                sum if rows.peek().is_none() && is_total(&row) => visit(Entry::Heading(sum)),
                word => visit(Entry::Word(word)),
            }
        }
    }
}

/// The separator that comes first in most lines.
fn separator(text: &str) -> char {
    let first_in = |line: &str| {
        let mut outside_quotes = line.split('"').step_by(2).flat_map(str::chars);
        outside_quotes.find(|c| SEPARATORS.contains(c))
    };
    let firsts: Vec<char> =
        text.lines().map(str::trim).filter_map(first_in).take(ROWS_STUDIED).collect();
    let uses = |separator: &char| firsts.iter().filter(|first| *first == separator).count();
    SEPARATORS.into_iter().max_by_key(uses).unwrap_or(',')
}

/// The rows that hold anything, less comments and Excel's `sep=` line.
fn rows(text: &str, separator: char) -> impl Iterator<Item = Row> {
    const WIDEST: usize = 64;
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator as u8).has_headers(false).flexible(true);
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows = records.map(|record| record.iter().take(WIDEST).map(String::from).collect::<Row>());
    rows.filter(|row| {
        let is_comment = cell(row, 0).starts_with("# ") || cell(row, 0).starts_with("sep=");
        filled(row).next().is_some() && !is_comment
    })
}

/// How many rows at the top are titles.
fn titles(rows: &[Row]) -> usize {
    let is_wide = most(rows, |row| row.len() > 1);
    // Whatever stands above a header has gaps, as a title or a heading for several columns does.
    let width = rows.iter().map(|row| filled(row).count()).max().unwrap_or(0);
    let first_full = rows.iter().position(|row| filled(row).count() == width);
    let header = first_full.filter(|place| is_header_row(&rows[*place]));
    let is_title = |row: &&Row| match filled(row).collect::<Vec<_>>()[..] {
        [_] if row.len() == 1 && is_wide => true,
        // A spreadsheet pads a title with empty cells, and so it does a word that has no clue.
        [only] => !is_lone_word(only) || is_header(only) || stands_out(only, &rows[1..], 0),
        // As in `Spellings, week 3`.
        [first, second] => {
            is_header(first) && has_letters(second) && second.contains(char::is_numeric)
        }
        _ => false,
    };
    header.unwrap_or_else(|| rows.iter().take_while(is_title).count())
}

/// Whether `first` is a header for the `rest`.
fn heads(first: &Row, rest: &[Row], column: usize) -> bool {
    let names_numbers = |column: usize| {
        let is_number = |cell: &str| !cell.is_empty() && !has_letters(cell);
        has_letters(cell(first, column)) && rest.iter().all(|row| is_number(cell(row, column)))
    };
    let is_capitalised = || filled(first).all(|cell| cell.starts_with(char::is_uppercase));
    filled(first).all(is_header)
        || (first.len() == 2 && is_header(cell(first, column)) && is_lone_word(cell(first, 1)))
        || is_header_row(first)
        || (0..first.len()).any(names_numbers)
        || (first.len() > 1 && is_capitalised() && stands_out(cell(first, column), rest, column))
}

/// Whether `top` has a capital, and nothing below it in a table of several columns has.
fn stands_out(top: &str, below: &[Row], column: usize) -> bool {
    let has_capital = |cell: &str| cell.starts_with(char::is_uppercase);
    let is_plain = |row: &Row| !has_capital(cell(row, column)) || is_header(cell(row, column));
    has_capital(top) && below.iter().all(is_plain) && most(below, |row| filled(row).count() > 1)
}

fn is_header_row(row: &Row) -> bool {
    filled(row).filter(|cell| is_header(cell)).count() > 1
}

fn is_header(cell: &str) -> bool {
    is_among(WORD_HEADERS, cell) || is_among(OTHER_HEADERS, cell)
}

fn is_among(names: &str, cell: &str) -> bool {
    let cell = cell.trim().trim_matches('"').to_lowercase();
    names.split(' ').any(|name| name == cell)
}

/// Whether a last row adds up the others.
fn is_total(row: &Row) -> bool {
    let mut cells = filled(row).peekable();
    cells.next().is_some_and(|label| ["Total", "Totals", "TOTAL"].contains(&label))
        && cells.peek().is_some()
        && !cells.any(has_letters)
}

fn cell(row: &Row, column: usize) -> &str {
    row.get(column).map_or("", |cell| cell.trim())
}

fn filled(cells: &[String]) -> impl Iterator<Item = &str> {
    cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
}

fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.iter().filter(|item| test(item)).count() * 2 > items.len()
}
