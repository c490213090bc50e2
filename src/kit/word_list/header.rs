//! Tells the titles and the header of a list from its words.

use super::line::{is_capitalised, is_word, split_note};

/// What people write above a column of words.
const WORD_NAMES: &str = "word words spelling spellings vocabulary vocab headword lemma mot mots \
                          wort wörter palabra palabras parola";
/// What they write above the other columns, or beside those names.
const OTHER_NAMES: &str = "list term terms english french german spanish definition meaning \
                           translation clue hint example sentence frequency level difficulty \
                           category pos notes";

/// The cells of a row, with no space or quote round them.
pub struct Row(pub Vec<String>);

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.0.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn has_columns(&self) -> bool {
        self.filled().count() > 1
    }

    /// The column that is headed `Word`, `Spelling list` or the like.
    pub fn column_of_words(&self) -> Option<usize> {
        self.0.iter().position(|cell| is_name(cell) && terms(cell).any(|it| is_in(WORD_NAMES, it)))
    }

    fn is_header(&self) -> bool {
        let is_brief = self.filled().all(|cell| terms(cell).count() < 3);
        (is_brief && self.column_of_words().is_some()) || self.filled().all(is_name)
    }

    fn is_bare(&self) -> bool {
        self.0.len() == 1 && split_note(self.cell(0)).1.is_empty()
    }

    fn is_capitalised(&self) -> bool {
        self.filled().find(|cell| has_letters(cell)).is_some_and(is_capitalised)
    }

    /// Whether it is unlike the rows `below`: by its names, its shape, its capitals, or standing
    /// over numbers.
    fn stands_out(&self, below: &[Row]) -> bool {
        if !self.is_capitalised() {
            let is_number = |cell: &str| !cell.is_empty() && !has_letters(cell);
            let is_over_numbers = |at| below.iter().all(|row| is_number(row.cell(at)));
            return (0..self.0.len()).any(|at| has_letters(self.cell(at)) && is_over_numbers(at));
        }
        let is_alone_in_capitals = most(below, |row| !row.is_capitalised());
        let starts_a_sentence = self.filled().any(|cell| is_word(cell) && !is_capitalised(cell));
        match (self.is_bare(), most(below, Row::is_bare)) {
            // A lone word over lone words may well be one of them.
            (true, true) if is_word(self.cell(0)) => {
                is_alone_in_capitals && self.column_of_words().is_some()
            }
            (true, _) => true,
            (false, true) => !self.filled().all(is_word),
            (false, false) => self.is_header() || (is_alone_in_capitals && !starts_a_sentence),
        }
    }
}

/// How many of `rows` are titles and headers.
pub fn headings(rows: &[Row], is_sheet: bool) -> usize {
    // Whatever stands above a header has gaps, as a title or a heading for several columns does.
    let width = |row: &Row| row.filled().filter(|cell| has_letters(cell)).count();
    let is_header = |&place: &usize| {
        let (above, row) = (&rows[..place], &rows[place]);
        let is_title = |it: &Row| width(it) < width(row) || (place == 1 && width(it) == 1);
        (is_sheet || row.has_columns()) && row.is_header() && above.iter().all(is_title)
    };
    match (0..rows.len()).find(is_header) {
        Some(header) => header + 1,
        None => {
            (1..rows.len()).take_while(|next| rows[next - 1].stands_out(&rows[*next..])).count()
        }
    }
}

fn is_name(cell: &str) -> bool {
    has_letters(cell) && terms(cell).all(|it| is_in(WORD_NAMES, it) || is_in(OTHER_NAMES, it))
}

fn terms(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(|c: char| !c.is_alphanumeric()).filter(|term| !term.is_empty())
}

fn is_in(names: &str, term: &str) -> bool {
    crate::engine::is_among(&term.to_lowercase(), names)
}

pub fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

pub fn most(rows: &[Row], test: impl Fn(&Row) -> bool) -> bool {
    rows.iter().filter(|row| test(row)).count() * 2 > rows.len()
}
