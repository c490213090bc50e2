//! The size of the terminal's window.

use textwrap::core::display_width;

use crate::engine::Layout;

/// Longer lines than this are hard to read, however wide the window.
const WIDEST_PROSE: usize = 100;

#[derive(Clone, Copy)]
pub struct Window {
    pub columns: usize,
    pub rows: usize,
}

impl Window {
    /// A window that will not say its size is taken for an endless roll of paper.
    pub fn now() -> Self {
        match terminal_size::terminal_size() {
            Some((columns, rows)) => Self { columns: columns.0.into(), rows: rows.0.into() },
            None => Self { columns: Layout::STANDARD.width, rows: usize::MAX },
        }
    }

    pub fn is_known(self) -> bool {
        self.rows < usize::MAX
    }

    pub fn prose_width(self) -> usize {
        self.columns.min(WIDEST_PROSE)
    }

    /// The rows that `text` takes, where the terminal wraps it.
    pub fn rows_for(self, text: &str) -> usize {
        text.split('\n').map(|line| display_width(line).div_ceil(self.columns).max(1)).sum()
    }
}
