//! Holds a long answer at `-- more --`, so that none of it scrolls away unread.

use std::io;

use super::editor::Editor;
use super::paint::print;
use super::window::Window;

/// In a smaller window, to wait at every screenful would be worse than to scroll.
const SMALLEST: Window = Window { columns: 20, rows: 5 };
/// So many gaps between paragraphs are worth losing to save a wait.
const SPARE_GAPS: usize = 2;

/// Prints `text` and then a gap. Only `room` rows will stay in view once the prompt is drawn.
pub(super) fn page(
    text: &str,
    room: usize,
    window: Window,
    editor: &mut Editor<'_>,
) -> io::Result<()> {
    if window.columns < SMALLEST.columns || window.rows < SMALLEST.rows {
        return print(&format!("{text}\n"));
    }
    let (mut unread, mut screenful) = (0, String::new());
    for line in tightened(text, room, window) {
        if unread + window.rows_for(line) >= window.rows {
            print(&std::mem::take(&mut screenful))?;
            editor.wait_for_more()?;
            unread = 0;
        }
        screenful.extend([line, "\n"]);
        unread += window.rows_for(line);
    }
    print(&screenful)?;
    if unread > room {
        editor.wait_for_more()?;
    }
    if unread == room { Ok(()) } else { print("\n") }
}

/// Whether `text` can be printed in so much `room` with no wait.
pub(super) fn fits(text: &str, room: usize, window: Window) -> bool {
    tightened(text, room, window).iter().map(|line| window.rows_for(line)).sum::<usize>() <= room
}

/// The lines of `text`, less its last gaps if that makes it fit.
fn tightened(text: &str, room: usize, window: Window) -> Vec<&str> {
    let mut lines: Vec<&str> = text.lines().collect();
    let excess = window.rows_for(text.trim_end()).saturating_sub(room);
    let gaps: Vec<usize> =
        (0..lines.len()).rev().filter(|at| lines[*at].is_empty()).take(SPARE_GAPS).collect();
    for gap in gaps.get(..excess).unwrap_or_default() {
        lines.remove(*gap);
    }
    lines
}
