//! How the classic case is told.

use parlour::Reply;
use parlour::kit::listed;

use super::{Narrator, Scene, text};
use crate::games::train::case::{Alias, ClassicCase, Clue};
use crate::games::train::world::{Item, Known, Place};

const STORY: &str = "Midnight, February 1934. The Meridian Express is climbing towards the \
    frontier, and you, its night porter, have just got your boots off when somebody screams in \
    the sleeping car.\n\n\
    The lights there are out. The Countess Zelenka's sapphire, the Blue Bishop, is gone. Only \
    five other passengers are aboard, and at the frontier all five will step down and walk away.\n\n\
    The Company will want somebody to blame. It usually picks the porter.";
const BEGIN: &str = "You put your boots back on. Find the sapphire, then `accuse` the thief.\n\n\
    Go `forward`, `back`, `up` and `down`. `examine` things and people, which is free, and \
    `talk to` everybody. There are also `notebook`, `map`, `hint` and `help`.";
const AIM: &str = "Recover the sapphire and accuse its thief before the frontier. Five clues \
    leave one suspect. For liars, `play train --case short` or `--case full`.";

impl Narrator for ClassicCase {
    fn story(&self) -> String {
        STORY.into()
    }

    fn beginning(&self, _: &Scene, reply: &mut Reply) {
        reply.say(BEGIN);
    }

    fn aim(&self, reply: &mut Reply) {
        reply.say(AIM);
    }

    fn signs(&self, game: &Scene, reply: &mut Reply) {
        if game.place == Place::Saloon && !game.layout.done(Place::Saloon) {
            reply.say("The parrot is clutching the key of the luggage van.");
        }
    }

    fn source_of(&self, game: &Scene, item: Item) -> Option<&'static str> {
        Some(match item {
            Item::Key if game.layout.known(Place::Saloon) != Known::Visited => text::KEY_TAKEN,
            Item::Key if !game.layout.done(Place::Saloon) => {
                "The parrot has the key, and wants a biscuit for it."
            }
            Item::Letter if !game.soothed() => "The Countess is in no state to write letters yet.",
            _ => return None,
        })
    }

    fn notebook(&self, game: &Scene, reply: &mut Reply) {
        game.notebook.show(self, reply);
    }

    fn evidence(&self, clue: Clue) -> String {
        match clue {
            Clue::Clock => format!(
                "The thief knocked over the Countess's clock, which stopped at {}.",
                self.time_of(self.scene)
            ),
            Clue::Log => {
                let entries = self.log.map(|at| format!("the {at} at {}", self.time_of(at)));
                format!("The train passed {}.", listed(entries, "and"))
            }
            Clue::Token => format!("The thief left {} in the jewel case.", self.alias.token()),
            Clue::Telegram => {
                let notices = Alias::ALL.map(|alias| self.wanted_notice(alias));
                format!("Three thieves work this line. {}", notices.join(" "))
            }
            Clue::Note => format!("The thief's note {}.", self.trace.trace()),
        }
    }

    fn riddle(&self) -> &'static str {
        self.hideout.riddles()[self.alias as usize]
    }

    fn accuse_early(&self, _: &Scene) -> &'static str {
        text::ACCUSE_EARLY
    }
}
