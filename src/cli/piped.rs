//! The front ends for programs: a pipe, which echoes each command, and JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::paint::Painter;
use super::{Failure, Settings, Sitting};
use crate::engine::{Layout, Reply, Status};
use crate::shell::{Outcome, Shell, clean};
use crate::storage::limits::{ENDLESS_LINE_BYTES, MIB};
use crate::storage::text::LineReader;
use crate::storage::{Error, Fault};

pub(super) fn run(
    mut sitting: Sitting,
    settings: &Settings,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let painter = Painter::new(settings, false);
    let mut input = LineReader::new(io::stdin(), ENDLESS_LINE_BYTES);
    let mut outcome = Outcome::default();
    loop {
        match settings.json {
            true => write_json(&sitting.shell, &sitting.reply, outcome, settings, out)?,
            false => painter.paint(&sitting.reply, Layout::STANDARD.width, out)?,
        }
        if outcome.exit || sitting.is_over() {
            return Ok(());
        }
        // Output is held back only while more commands are at hand, so no one waits for it.
        if input.may_wait() {
            out.flush()?;
        }
        let Some(typed) = input.next_line().map_err(unreadable)? else { return Ok(()) };
        let line = clean(&typed);
        if !settings.json && !line.is_empty() {
            [b"> ", line.as_bytes(), b"\n"].iter().try_for_each(|bytes| out.write_all(bytes))?;
        }
        sitting.reply.clear();
        outcome = sitting.shell.play_line(&line, &mut sitting.reply);
    }
}

pub fn unreadable(fault: Fault) -> Error {
    Error::new(match fault {
        Fault::TooLarge(limit) => format!(
            "Cannot read the input: a line is too long, with no end in {} MiB. Send one command to \
             a line.",
            limit / MIB
        ),
        _ => format!("Cannot read the input: {fault}"),
    })
}

/// The fields are a contract: more may come, but none may go or change.
#[derive(Serialize)]
struct Answer<'a> {
    text: String,
    game: Option<&'a str>,
    seed: Option<String>,
    status: &'a str,
    error: bool,
    actions: Vec<String>,
    rules: Vec<&'a str>,
}

pub fn write_json(
    shell: &Shell,
    reply: &Reply,
    outcome: Outcome,
    settings: &Settings,
    out: &mut impl Write,
) -> io::Result<()> {
    let response =
        shell.response(reply, outcome, Layout { plain: settings.plain, ..Layout::UNWRAPPED });
    let deal = shell.current().map(|play| &play.deal);
    let answer = Answer {
        text: response.text,
        game: deal.map(|deal| deal.listing.id),
        seed: deal.map(|deal| deal.seed.to_string()),
        status: match response.status {
            None => "lobby",
            Some(Status::Playing) => "playing",
            Some(Status::Won) => "won",
            Some(Status::Lost) => "lost",
        },
        error: response.error,
        actions: response.actions,
        rules: response.rules,
    };
    serde_json::to_writer(&mut *out, &answer)?;
    writeln!(out)?;
    out.flush()
}
