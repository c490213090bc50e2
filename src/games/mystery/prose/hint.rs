//! Hints about reasoning: first the time to look at, then the lines, then the step in words.

use std::fmt::Display;

use parlour::Reply;

use crate::games::mystery::casebook::Casebook;
use crate::games::mystery::logic::{Charge, Time};

pub const MORE_HINTS: &str = "(`hint` again for more.)";

impl Casebook<'_> {
    /// A hint towards `charge`, which the notebook must uphold, and which `command` makes. The
    /// `level` says how direct it is, from 0 to 2.
    pub fn hint(&self, charge: Charge, command: impl Display, level: u8, reply: &mut Reply) {
        match (level, charge) {
            (0, Charge::Lied(..)) => reply.say(format_args!(
                "Look at {} in your `timetable`. One thing said about that time cannot be true. \
                 {MORE_HINTS}",
                self.hour(self.time_to_study(charge))
            )),
            (0, Charge::Stole(_)) => reply.say(format_args!(
                "You have enough to find the thief. Start from what you know of {}, and see whose \
                 story gives way. {MORE_HINTS}",
                self.hour(self.time_to_study(charge))
            )),
            (1, _) => {
                reply.say("These lines are all that it takes:");
                self.proving_lines(charge)
                    .iter()
                    .for_each(|line| reply.numbered(self.written(line)));
                reply.say("(`hint` again gives the step away.)");
            }
            _ => give_away(self.reasoning(charge), command, reply),
        }
    }

    /// Where the first hint points.
    pub(super) fn time_to_study(&self, charge: Charge) -> Time {
        match charge {
            Charge::Lied(_, time) => time,
            Charge::Stole(_) => (self.proving_lines(charge).iter().last())
                .map_or(self.papers.givens.theft, |newest| self.papers.time_of(newest)),
        }
    }
}

/// The last hint: the `reasoning`, and the `command` that follows from it.
pub fn give_away(reasoning: Vec<String>, command: impl Display, reply: &mut Reply) {
    for paragraph in reasoning {
        reply.say(paragraph);
        reply.gap();
    }
    reply.say(format_args!("Try `{command}`."));
}
