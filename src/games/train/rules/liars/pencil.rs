//! The rules for the player's own marks and notes. They take no time.

use parlour::Reply;
use parlour::kit::counted;

use crate::games::train::prose::liars::notebook::jotted;
use crate::games::train::rule;
use crate::games::train::world::liars::pencil::MOST_JOTTINGS;
use crate::games::train::world::{Jotting, MoveError, Train};

impl Train {
    pub(in super::super) fn jot(
        &mut self,
        jotting: Jotting,
        reply: &mut Reply,
    ) -> Result<(), MoveError> {
        let inquiry = self.liars_mut()?;
        inquiry.check(&jotting).map_err(|reason| MoveError::new(rule::NOTE, reason))?;
        let jottings = &mut inquiry.jottings;
        let place =
            jottings.iter().position(|old| jotting.overwrites(old)).unwrap_or(jottings.len());
        if place == MOST_JOTTINGS {
            return Err(MoveError::new(
                rule::NOTE,
                "The margins are full. `erase` something first.",
            ));
        }
        reply.fire(rule::NOTE);
        reply.say(format_args!("You pencil it in as P{}: {}", place + 1, jotted(&jotting)));
        match jottings.get_mut(place) {
            Some(old) => *old = jotting,
            None => jottings.push(jotting),
        }
        Ok(())
    }

    /// Rubs out the jotting at `place`, or else all of them.
    pub(in super::super) fn erase(
        &mut self,
        place: Option<usize>,
        reply: &mut Reply,
    ) -> Result<(), MoveError> {
        let jottings = &mut self.liars_mut()?.jottings;
        let erased = match place {
            None if !jottings.is_empty() => {
                format!("{}.", counted(jottings.drain(..).len(), "jotting"))
            }
            Some(place) if place < jottings.len() => {
                format!("P{}: {}", place + 1, jotted(&jottings.remove(place)))
            }
            _ => {
                let reason =
                    "You have pencilled in no such thing. Your `notebook` shows what you have.";
                return Err(MoveError::new(rule::NOTE, reason));
            }
        };
        reply.fire(rule::NOTE);
        reply.say(format_args!("You rub out {erased}"));
        Ok(())
    }
}
