//! The front ends for programs: a pipe, which echoes each command, and JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::lines::LineReader;
use super::paint::Painter;
use super::{Failure, Settings, Sitting};
use crate::engine::Layout;
use crate::engine::board::Board;
use crate::shell::{Outcome, Response, clean};

/// Half of what a pipe holds, so that its reader can work while more is being written.
pub const HELD_BYTES: usize = 32 * 1024;

#[derive(Serialize)]
struct WithBoards {
    #[serde(flatten)]
    response: Response,
    boards: Vec<Board>,
}

pub(super) fn run(
    mut sitting: Sitting,
    settings: &Settings,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let painter = Painter::new(settings, false);
    let mut input = LineReader::new(io::stdin());
    let (mut outcome, mut held) = (Outcome::default(), String::new());
    loop {
        outcome.exit |= sitting.is_over();
        match settings.json {
            true => {
                let response = sitting.shell.response(&sitting.reply, outcome, settings.plain);
                match settings.with_boards {
                    true => {
                        write_json(&WithBoards { response, boards: sitting.shell.boards() }, out)?
                    }
                    false => write_json(&response, out)?,
                }
            }
            false => painter.paint(&sitting.reply, Layout::STANDARD.width, &mut held),
        }
        // Output is held back only while more commands are at hand, so no one waits for it.
        if outcome.exit || held.len() >= HELD_BYTES || input.may_wait() {
            out.write_all(held.as_bytes())?;
            out.flush()?;
            held.clear();
        }
        if outcome.exit {
            return Ok(());
        }
        let Some(typed) = input.next_line()? else { return Ok(()) };
        let line = clean(typed);
        if !settings.json && !line.is_empty() {
            held.push_str("> ");
            held.push_str(&line);
            held.push('\n');
        }
        sitting.reply.clear();
        outcome = sitting.shell.play_line(&line, &mut sitting.reply);
    }
}

/// Writes one line of JSON. Its fields are a contract: more may come, but none may go or change.
pub fn write_json(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
