//! Plays somebody's list of commands on a deal that is not theirs to choose.

use std::path::Path;

use super::format::{Note, Transcript, is_invisible};
use crate::engine::{Playthrough, Reply, Score, Status};
use crate::keep::Error;
use crate::shell::{Conduct, Shell, clean};

pub(crate) struct Grade {
    pub status: Status,
    pub score: Option<Score>,
    /// The numbers of the lines that were refused.
    pub refused: Vec<usize>,
    pub has_moved: bool,
    /// The options that set the difficulty, as they are typed. A list may choose those left open.
    pub options: String,
}

/// Plays the file at `path` on the game that `shell` has open, until either of them ends.
pub(crate) fn grade(mut shell: Shell, path: &Path) -> Result<Grade, Error> {
    let list = Transcript::read(path)?;
    shell.conduct = Conduct::Graded;
    let seed = shell.current().map(|play| play.deal.seed.to_string()).unwrap_or_default();
    let (mut refused, mut unread) = (Vec::new(), Reply::muted());
    for step in list.steps() {
        if step.command.is_none() {
            // Above the first `> ` line they are no command's output, and were likely meant as moves.
            refused.extend(step.expected().map(|(line, _)| line));
        }
        let command = as_seen(step.command.unwrap_or_default(), &seed);
        let outcome = shell.play_line(&clean(&command), &mut unread);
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
        score: shell.current().and_then(Playthrough::final_score),
        refused,
        has_moved: shell.current().is_some_and(Playthrough::has_progress),
        options: shell.current().map(Playthrough::difficulty).unwrap_or_default(),
    })
}

/// A command as its writer saw it, without invisible marks. The `seed` stays whole.
fn as_seen(command: &str, seed: &str) -> String {
    if seed.contains(is_invisible) && command.contains(seed) {
        return command.into();
    }
    let words = command.split_inclusive(' ').flat_map(|word| {
        // Other scripts, and emoji, are spelt with joiners and selectors.
        let is_ascii = word.chars().all(|c| c.is_ascii() || is_invisible(c));
        let spells = |c| matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}');
        word.chars().filter(move |c| !is_invisible(*c) || (spells(*c) && !is_ascii))
    });
    words.collect()
}
