//! The rules that only the liars' cases have.

mod confront;
mod errand;
mod inquire;
mod rounds;

use super::*;
use crate::games::mystery::{Charge, Hour, Jotting, Judge, Line, Statement};
use crate::games::train::world::liars::rebuff_minutes;

impl Train {
    /// The inquiry. Only in a liars' case is a line or a journal read as a move that needs it.
    pub(super) fn expect_inquiry(&self) -> &Inquiry {
        self.inquiry().expect("a liars' case")
    }

    fn expect_inquiry_mut(&mut self) -> &mut Inquiry {
        let Case::Liars(inquiry) = &mut self.case else { unreachable!("not a liars' case") };
        inquiry
    }

    /// What the special action of this place turns up, besides its own reward.
    pub(super) fn find_among_liars(&mut self, reply: &mut Reply) {
        match self.place {
            Place::Sleeper => {
                reply.say(self.telling().of(Episode::Search, liars_text::RUMMAGES));
                reply.gap();
                self.discover(Clue::Clock, reply);
            }
            // The signalman's report comes with the telegram.
            Place::Mail => {
                reply.say(text::intercepted(self));
                reply.gap();
                self.notebook.enter(Clue::Telegram);
                self.consult(Source::Signalman, reply);
            }
            _ => {}
        }
    }

    pub(super) fn jot(&mut self, jotting: Jotting, reply: &mut Reply) -> Result<(), MoveError> {
        let inquiry = self.expect_inquiry_mut();
        inquiry.casebook().check(&jotting).map_err(|reason| MoveError::new(rule::NOTE, reason))?;
        pencilled(inquiry.jottings.write(jotting), reply)
    }

    pub(super) fn erase(
        &mut self,
        place: Option<usize>,
        reply: &mut Reply,
    ) -> Result<(), MoveError> {
        pencilled(self.expect_inquiry_mut().jottings.erase(place), reply)
    }

    /// Writes `entry` in the notebook, shows the new lines, and says what to do next if that changes.
    fn enter(&mut self, entry: Entry, reply: &mut Reply) {
        let inquiry = self.expect_inquiry_mut();
        let (before, was_proved) = (inquiry.casebook().papers, inquiry.is_proved());
        // An edited save can have the telegram's fact before the telegram.
        if !inquiry.has(entry) {
            inquiry.entries.push(entry);
        }
        let inquiry = self.expect_inquiry();
        let book = inquiry.casebook();
        reply.fire(rule::CLUE);
        reply.gap();
        for line in book.papers.lines().filter(|line| !before.has(*line)) {
            reply.numbered(book.written(line));
        }
        reply.gap();
        match entry {
            Entry::Story(_) if before.statements.is_empty() => reply.say(liars_text::FIRST_STORY),
            Entry::Confession(_) if before.confessed.is_empty() => {
                book.papers.confessed.iter().for_each(|lie| reply.say(book.cleared(*lie)));
            }
            _ => {}
        }
        reply.gap();
        if inquiry.is_proved() {
            if !was_proved {
                reply.say(book.proved());
                reply.say(if self.can_accuse() {
                    liars_text::HOW_TO_ACCUSE
                } else {
                    liars_text::STONE_WANTING
                });
            }
        } else if matches!(entry, Entry::Confession(_)) {
            reply.say(book.another_lie(inquiry.is_gathered()));
        } else if inquiry.is_gathered() && book.papers.confessed.is_empty() {
            reply.say(if self.knows_time_of_theft() {
                liars_text::GATHERED
            } else {
                liars_text::GATHERED_TOO_SOON
            });
        }
    }
}

fn pencilled(outcome: Result<String, &str>, reply: &mut Reply) -> Result<(), MoveError> {
    let news = outcome.map_err(|reason| MoveError::new(rule::NOTE, reason))?;
    reply.fire(rule::NOTE);
    reply.say(news);
    Ok(())
}
