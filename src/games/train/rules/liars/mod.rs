//! The rules that only the liars' cases have.

mod confront;
mod errand;
mod inquire;
mod pencil;

use parlour::Reply;

use crate::games::train::prose::liars::text;
use crate::games::train::rule;
use crate::games::train::world::{Case, Entry, Inquiry, MoveError, Train};

impl Train {
    /// The inquiry, for a move that makes no sense without one.
    pub(super) fn liars(&self) -> Result<&Inquiry, MoveError> {
        self.inquiry().ok_or_else(|| MoveError::new(rule::INVALID, text::ONLY_CLASSIC))
    }

    fn liars_mut(&mut self) -> Result<&mut Inquiry, MoveError> {
        match &mut self.case {
            Case::Liars(inquiry) => Ok(inquiry),
            Case::Classic(_) => Err(MoveError::new(rule::INVALID, text::ONLY_CLASSIC)),
        }
    }

    /// Writes `entry` in the notebook, shows the new lines, and says what to do next if that changes.
    fn enter(&mut self, entry: Entry, reply: &mut Reply) -> Result<(), MoveError> {
        let inquiry = self.liars_mut()?;
        let (before, was_proved) = (inquiry.papers(), inquiry.is_proved());
        // An edited save can have the telegram's fact before the telegram.
        if !inquiry.has(entry) {
            inquiry.entries.push(entry);
        }
        let (inquiry, papers) = (self.liars()?, self.liars()?.papers());
        reply.fire(rule::CLUE);
        reply.gap();
        for line in papers.lines().filter(|line| !before.lines().any(|old| old == *line)) {
            reply.say(inquiry.written(&papers, line));
        }
        reply.gap();
        match entry {
            Entry::Story(_) if before.statements.is_empty() => reply.say(text::FIRST_STORY),
            Entry::Confession(_) if before.confessed.is_empty() => {
                papers.confessed.iter().for_each(|lie| reply.say(text::cleared(inquiry, *lie)));
            }
            _ => {}
        }
        reply.gap();
        if inquiry.is_proved() {
            if !was_proved {
                reply.say(text::proved(inquiry));
                reply.say(if self.can_accuse() { text::NOW_ACCUSE } else { text::STONE_WANTING });
            }
        } else if matches!(entry, Entry::Confession(_)) {
            reply.say(text::another_lie(inquiry, &papers));
        } else if inquiry.is_gathered() && papers.confessed.is_empty() {
            reply.say(if self.knows_time_of_theft() {
                text::GATHERED
            } else {
                text::GATHERED_TOO_SOON
            });
        }
        Ok(())
    }
}
