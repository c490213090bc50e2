//! What every case has to say, each in its own way.

use parlour::Reply;

use crate::games::mystery::Suspect;
use crate::games::train::case::Clue;
use crate::games::train::world::{Case, Item, Place, Train};

pub trait Narrator: Endings {
    fn story(&self) -> String;

    /// For when the porter takes the case.
    fn beginning(&self, game: &Train, reply: &mut Reply);

    /// What opens `help`.
    fn aim(&self, reply: &mut Reply);

    /// The description of where the porter stands, if the space's own will not do.
    fn description(&self, _: &Train) -> Option<&'static str> {
        None
    }

    /// Points out what there is to do where the porter stands.
    fn signs(&self, game: &Train, reply: &mut Reply);

    /// Says why a walk to `target` stops at a new `place`. The classic was released without this.
    fn pause(&self, _place: Place, _target: Place, _: &mut Reply) {}

    /// Where the key or the letter is to be had, until it has been.
    fn source_of(&self, game: &Train, item: Item) -> Option<&'static str>;

    fn notebook(&self, game: &Train, reply: &mut Reply);

    /// The clue as the notebook has it.
    fn evidence(&self, clue: Clue) -> String;

    /// The thief's message about the hiding place.
    fn riddle(&self) -> &'static str;

    /// Why nobody can be accused yet.
    fn accuse_early(&self, game: &Train) -> &'static str;
}

/// Only these name the thief.
pub trait Endings {
    fn accusation(&self, accused: Suspect, reply: &mut Reply);
    fn frontier(&self, game: &Train, reply: &mut Reply);
    fn goal(&self, game: &Train, reply: &mut Reply);
}

impl Train {
    pub fn narrator(&self) -> &dyn Narrator {
        match &self.case {
            Case::Classic(case) => case,
            Case::Liars(inquiry) => inquiry,
        }
    }
}
