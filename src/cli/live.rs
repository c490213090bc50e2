//! What stands under the line being typed: the board, and a few rows that answer that line.

use super::paint::Painter;
use super::window::Window;
use crate::engine::board::{Board, Detail, Drawing, Pen, Row};

/// With less room than this for the story, the board is dropped.
const LEAST_STORY: usize = 3;
/// A board says all that it can where two rows for each of its own would leave this many.
const AMPLE_ROWS: usize = 14;
const NARROWEST: usize = 38;
/// The most rows that an answer to the line may take from the story.
const LONGEST_FOOT: usize = 4;

/// What takes the place of the board's legend.
pub enum Foot<'a> {
    Legend,
    /// The line being typed, spelt as a move if it is one.
    ReadingOf(&'a str),
    Choices(&'a [String]),
}

/// The board that is to be kept in view, if there is one.
pub struct Live {
    pub board: Option<Board>,
    /// There was none before the last answer.
    pub is_new: bool,
    /// Its legend has made way for the story.
    pub is_crowded: bool,
    painter: Painter,
}

impl Live {
    pub fn new(painter: Painter) -> Self {
        Self { board: None, is_new: true, is_crowded: false, painter }
    }

    /// Whether the board is in view, under a prompt of `prompt_rows`.
    pub fn fits(&self, window: Window, prompt_rows: usize) -> bool {
        self.board.as_ref().is_some_and(|board| fitted(board, window, prompt_rows).is_ok())
    }

    /// Rows that fit the window, along with a line that takes `line_rows`.
    pub fn rows(&self, window: Window, line_rows: usize, foot: Foot<'_>) -> Vec<String> {
        let mut board = self.board.clone();
        let words = |text: String| text.split(' ').map(String::from).collect();
        let (mut items, gap): (Vec<String>, _) = match (&foot, &mut board) {
            (Foot::Choices(choices), _) => (choices.to_vec(), 2),
            (Foot::ReadingOf(line), Some(board)) => {
                (board.point_at(line).map(words).unwrap_or_default(), 1)
            }
            _ => (Vec::new(), 0),
        };
        let (mut rows, mut legend, mut most) = (Vec::new(), Vec::new(), window.rows);
        match board.map(|board| fitted(&board, window, line_rows)) {
            Some(Ok(drawing)) => {
                rows.extend(drawing.caption.is_empty().then(String::new));
                rows.extend(drawing.caption.iter().chain(&drawing.body).map(|it| self.paint(it)));
                legend.extend(drawing.legend.into_iter().filter(|_| !self.is_crowded));
                most = LONGEST_FOOT;
            }
            Some(Err(needed)) if !matches!(foot, Foot::Choices(_)) => {
                items.clear();
                legend = flow(words(too_small(window, needed)), 1, Pen::FAINT, window);
            }
            _ => {}
        }
        let room = most.min(window.rows.saturating_sub(line_rows + rows.len()));
        let foot = if items.is_empty() { legend } else { flow(items, gap, Pen::PLAIN, window) };
        let is_cut = foot.len() > room;
        rows.extend(
            foot.iter().take(room - usize::from(is_cut && room > 0)).map(|it| self.paint(it)),
        );
        rows.extend((is_cut && room > 0).then(|| "...".into()));
        rows
    }

    fn paint(&self, row: &Row) -> String {
        let mut text = String::new();
        self.painter.paint_row(row, &mut text);
        text
    }
}

/// The fullest drawing that leaves room for the story, or else the rows that the window needs.
fn fitted(board: &Board, window: Window, prompt_rows: usize) -> Result<Drawing, usize> {
    let needs = |drawing: &Drawing, story| height(drawing) + prompt_rows + story;
    let draw = |detail| Drawing::of(board, width(window), detail);
    // It goes by the board's shape, so that words do not come and go as the squares fill up.
    let is_ample = 2 * board.rows.len() + AMPLE_ROWS <= window.rows;
    let full =
        is_ample.then(|| draw(Detail::Full)).filter(|it| needs(it, LEAST_STORY) <= window.rows);
    let drawing = full.unwrap_or_else(|| draw(Detail::Brief));
    match needs(&drawing, LEAST_STORY) {
        needed if needed > window.rows || window.columns < NARROWEST => Err(needed),
        _ => Ok(drawing),
    }
}

/// A board with no caption is set off from the prompt by an empty row.
fn height(drawing: &Drawing) -> usize {
    drawing.rows().count() + usize::from(drawing.caption.is_empty())
}

/// Terminals disagree on what follows a character in the last column.
fn width(window: Window) -> usize {
    window.columns.saturating_sub(1)
}

fn flow(items: Vec<String>, gap: usize, pen: Pen, window: Window) -> Vec<Row> {
    Row::flow(items.into_iter().map(|it| (it, pen)), gap, width(window))
}

fn too_small(window: Window, rows: usize) -> String {
    let need = match window.columns < NARROWEST {
        true => format!("{NARROWEST} columns"),
        false => format!("{rows} rows"),
    };
    format!("(To stay in view, the board needs {need}. So it is printed in the story.)")
}
