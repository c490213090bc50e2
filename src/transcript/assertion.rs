//! The lines of a transcript that no rewording can upset: `# rule:` and `# status:`.

use super::format::status_named;
use super::problem::{PROBLEMS_SHOWN, Problem, note, visible};
use crate::engine::{Registry, Status};
use crate::shell::{SHELL, rules_of};

/// A `# rule:` line.
pub struct Assertion<'a> {
    pub line: usize,
    pub rule: &'a str,
}

/// What came of a transcript's assertions. Only the first few of each kind are kept.
#[derive(Default)]
pub struct Findings {
    pub failed: Vec<Problem>,
    /// Lines that only look like assertions. They may be comments, so a check only points them out.
    pub unclear: Vec<Problem>,
}

impl Findings {
    pub fn check_rules(&mut self, asserted: &[Assertion<'_>], fired: &[&str], games: &Registry) {
        let unmet = asserted.iter().filter(|it| !fired.contains(&it.rule));
        for Assertion { line, rule } in unmet.take(PROBLEMS_SHOWN) {
            let mut rules =
                games.ids().chain([SHELL]).filter_map(|owner| rules_of(games, owner)).flatten();
            let complaint = match rules.any(|known| known.id == *rule) {
                true => format!("the rule {rule} did not fire. The rules that did"),
                false => format!(
                    "there is no rule \"{}\". Give one id to a line. The rules that fired",
                    visible(rule)
                ),
            };
            let instead = if fired.is_empty() { "none".into() } else { fired.join(", ") };
            note(&mut self.failed, *line, format!("{complaint}: {instead}."));
        }
    }

    pub fn note_slip(&mut self, line: usize, comment: &str) {
        let text = format!(
            "\"{}\" is only a comment. Write `# rule: ID`, `# status: won`, `# mode: plain` or \
             `# mode: strict`, exactly so.",
            visible(comment)
        );
        note(&mut self.unclear, line, text);
    }

    pub fn check_status(&mut self, line: usize, asserted: &str, status: Option<Status>) {
        let actual = Status::name(status);
        match status_named(asserted) {
            Some(named) if named == actual => {}
            Some(named) => {
                let text = format!("the status after the commands above is {actual}, not {named}.");
                note(&mut self.failed, line, text);
            }
            None => {
                let text = format!(
                    "\"{}\" is no status. Use lobby, playing, won or lost.",
                    visible(asserted)
                );
                note(&mut self.unclear, line, text);
            }
        }
    }
}
