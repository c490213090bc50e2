//! Reads any list as rows of cells, of which one column is played, or all.

use std::collections::BTreeSet;

use super::account::{Skip, Skipped};
use super::header::{Row, has_letters, headings, most};
use super::line::{SEPARATORS, is_word, split_note};

/// A list shows what it is within this many rows, and this many columns.
const STUDIED: usize = 100;
/// A longer line is a run of words and no row. As a row, it would take many times its size in memory.
const LONGEST_ROW_BYTES: usize = 100_000;
const TOTALS: [&str; 3] = ["Total", "Totals", "TOTAL"];

/// The words of `items`, one to a line, and their column if only one was played.
pub fn words(items: &str, is_sheet: bool, skipped: &mut Skipped) -> (String, Option<usize>) {
    let (text, separator) = as_csv(items);
    let studied: Vec<Row> = records(&text, separator)
        .take(STUDIED)
        .map(|record| Row(record.iter().take(STUDIED).map(|cell| bare(cell).into()).collect()))
        .collect();
    let (above, body) = studied.split_at(headings(&studied, is_sheet));
    // A person puts a space after a comma, and a program does not.
    let is_typed = !is_sheet && text.contains(&format!("{separator} "));
    let column = column(above.last().filter(|row| row.has_columns()), body, is_typed);

    let (mut words, mut rows) = (String::new(), records(&text, separator).enumerate().peekable());
    while let Some((place, row)) = rows.next() {
        let cells = row.iter().map(bare).enumerate().filter(|(_, cell)| !cell.is_empty());
        let first = row.iter().map(bare).find(|cell| !cell.is_empty()).unwrap_or_default();
        let is_total = column.is_some() && rows.peek().is_none() && TOTALS.contains(&first);
        if place < above.len() || is_total {
            skipped.add(Skip::Heading, first, 1);
            continue;
        }
        for (at, cell) in cells {
            if column.is_some_and(|column| column != at) {
                skipped.add(Skip::Cell, cell, 1);
                continue;
            }
            let (word, note) = split_note(cell);
            skipped.add(Skip::Note, note, usize::from(!note.is_empty()));
            // As in `red, green and blue.`
            let word = word.trim_end_matches('.').trim_start_matches("and ");
            let ends_a_series = column.is_none() && at > 0;
            words.extend([&word.replacen(" and ", "\n", ends_a_series.into()), "\n"]);
        }
    }
    (words, column)
}

/// The one column that holds the words, if the others hold something else.
fn column(header: Option<&Row>, body: &[Row], is_typed: bool) -> Option<usize> {
    let width = body.iter().map(|row| row.0.len()).max()?;
    let mut used = (0..width).filter(|at| most(body, |row| !row.cell(*at).is_empty()));
    let first_with =
        |test: fn(&str) -> bool| used.clone().find(|at| most(body, |row| test(row.cell(*at))));
    let first = first_with(|cell| is_word(split_note(cell).0)).or(first_with(has_letters))?;
    if let Some(header) = header {
        return header.column_of_words().or(Some(first));
    }
    let holds_words = |at: usize| {
        let cells = || body.iter().map(|row| row.cell(at)).filter(|cell| !cell.is_empty());
        // A column that repeats itself is a category.
        cells().filter(|cell| is_word(split_note(cell).0)).count() * 2 > cells().count()
            && cells().collect::<BTreeSet<_>>().len() * 4 > cells().count() * 3
    };
    let is_pairs = !is_typed && body.iter().all(|row| row.filled().count() <= 2);
    // The rest of a row may be more of a note, as in `friend: pal, mate`.
    let is_noted = most(body, |row| split_note(row.cell(0)).1.starts_with(char::is_alphabetic));
    let has_columns = body.len() > 1 && used.clone().count() > 1;
    (has_columns && (is_pairs || is_noted || !used.all(holds_words))).then_some(first)
}

/// `items` as CSV, and its separator, which is the one that comes first in most lines.
fn as_csv(items: &str) -> (String, char) {
    let rows = items.lines().map(|line| match line.len() > LONGEST_ROW_BYTES {
        true => line.replace(SEPARATORS, "\n") + "\n",
        false => with_tabs(line) + "\n",
    });
    let mut text: String = rows.collect();
    let firsts = text.lines().filter_map(|line| {
        line.split('"').step_by(2).flat_map(str::chars).find(|c| SEPARATORS.contains(c))
    });
    let firsts: Vec<char> = firsts.take(STUDIED).collect();
    let uses = |separator: &char| firsts.iter().filter(|first| *first == separator).count();
    let separator = SEPARATORS.into_iter().max_by_key(uses).unwrap_or(',');

    // CSV would take the rows after a quote that is left open for one cell.
    let is_open = |text: &str| text.matches('"').count() % 2 == 1;
    let is_row = |line: &str| line.split(separator).skip(1).any(|it| !it.starts_with(' '));
    let swallows = |row: csv::StringRecord| row.iter().any(|it| it.lines().skip(1).any(is_row));
    if is_open(&text) || (text.contains('"') && records(&text, separator).any(swallows)) {
        let closed = |line: &str| if is_open(line) { line.replace('"', "") } else { line.into() };
        text = text.split_inclusive('\n').map(closed).collect();
    }
    (text, separator)
}

/// `line` with a tab between any columns that are set with spaces.
fn with_tabs(line: &str) -> String {
    if !line.contains("  ") || line.contains(['|', '\t', '"']) || line.contains(",  ") {
        return line.into();
    }
    line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join("\t")
}

fn records(text: &str, separator: char) -> impl Iterator<Item = csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator as u8);
    // Text in memory cannot fail to be read.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    records.filter(|record| record.iter().any(|cell| !bare(cell).is_empty()))
}

fn bare(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || "\"“”".contains(c))
}
