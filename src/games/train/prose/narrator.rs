//! What every case has to say, each in its own way.

use parlour::Reply;

use crate::games::mystery::Suspect;
use crate::games::train::case::Clue;
use crate::games::train::world::{Case, Item, World};

/// A night with any case, for code that only reads it.
pub type Scene = World<dyn Narrator>;

pub trait Narrator: Case + Endings {
    fn story(&self) -> String;

    /// For when the porter takes the case.
    fn beginning(&self, game: &Scene, reply: &mut Reply);

    /// What opens `help`.
    fn aim(&self, reply: &mut Reply);

    /// The description of where the porter stands, if the space's own will not do.
    fn description(&self, _: &Scene) -> Option<&'static str> {
        None
    }

    /// Points out what there is to do where the porter stands.
    fn signs(&self, game: &Scene, reply: &mut Reply);

    /// Where the key or the letter is to be had, until it has been.
    fn source_of(&self, game: &Scene, item: Item) -> Option<&'static str>;

    fn notebook(&self, game: &Scene, reply: &mut Reply);

    /// The clue as the notebook has it.
    fn evidence(&self, clue: Clue) -> String;

    /// The thief's message about the hiding place.
    fn riddle(&self) -> &'static str;

    /// Why nobody can be accused yet.
    fn accuse_early(&self, game: &Scene) -> &'static str;
}

/// Only these name the thief.
pub trait Endings {
    fn accusation(&self, accused: Suspect, reply: &mut Reply);
    fn frontier(&self, game: &Scene, reply: &mut Reply);
    fn goal(&self, game: &Scene, reply: &mut Reply);
}
