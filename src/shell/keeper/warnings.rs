//! Tells the player what cannot be kept: each cause once, and none hidden behind another.

use crate::engine::Reply;
use crate::keep::Error;

#[derive(Default)]
pub struct Warnings {
    /// Why autosaves are failing just now.
    failing: Vec<Error>,
    /// The lesser faults that have been told of.
    told: Vec<String>,
}

impl Warnings {
    pub fn autosave_failed(&mut self, error: Error, reply: &mut Reply) {
        if !self.covers(&error) {
            let outlook = "Play goes on, but may not be kept; `backup FILE` writes it elsewhere.";
            reply.warn(&error, outlook);
            self.failing.push(error);
        }
    }

    /// Ends a spell of failures, if there was one, so that the next is told of too.
    pub fn all_autosaved(&mut self, reply: &mut Reply) {
        if !std::mem::take(&mut self.failing).is_empty() {
            reply.gap();
            reply.say("Autosaving works again.");
        }
    }

    /// Tells of a fault that costs no game, and then how play goes on.
    pub fn once(&mut self, error: Error, outlook: &str, reply: &mut Reply) {
        let message = error.to_string();
        if !self.covers(&error) && !self.told.contains(&message) {
            reply.warn(&message, outlook);
            self.told.push(message);
        }
    }

    /// A full disk stops every kind of write, and is one piece of news.
    fn covers(&self, error: &Error) -> bool {
        self.failing.iter().any(|known| known.has_same_cause(error))
    }
}
