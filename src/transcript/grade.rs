//! Plays somebody's list of commands on a deal that is not theirs to choose.

use std::path::Path;

use super::format::{Note, Transcript};
use crate::engine::{Reply, Score, Status};
use crate::shell::{Shell, clean};
use crate::storage::Error;

pub(crate) struct Grade {
    pub status: Status,
    pub score: Option<Score>,
    /// The numbers of the lines that were refused.
    pub refused: Vec<usize>,
}

/// Plays the file at `path` on the game that `shell` has open, until either of them ends.
pub(crate) fn grade(mut shell: Shell, path: &Path) -> Result<Grade, Error> {
    let list = Transcript::read(path)?;
    shell.hold_to_deal();
    let (mut refused, mut unread) = (Vec::new(), Reply::muted());
    for step in list.steps() {
        let outcome = shell.play_line(&clean(step.command.unwrap_or_default()), &mut unread);
        refused.extend(outcome.refused.then_some(step.line));
        if outcome.exit || shell.status() != Some(Status::Playing) {
            break;
        }
        // A state would be a game from elsewhere.
        let states = step.notes().filter(|(.., note)| matches!(note, Note::State(_)));
        refused.extend(states.map(|(line, ..)| line));
    }
    Ok(Grade {
        status: shell.status().unwrap_or(Status::Playing),
        score: shell.current().and_then(|play| play.final_score()),
        refused,
    })
}
