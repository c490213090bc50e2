//! How a liars' case is told.

use parlour::Reply;
use parlour::kit::{capitalised, listed};

use super::notebook;
use super::text::TIME_UNKNOWN;
use crate::games::mystery::{Hour, filled};
use crate::games::train::case::Clue;
use crate::games::train::prose::{Narrator, Scene, text};
use crate::games::train::world::{
    Case, Episode, Guarded, Hunt, Inquiry, Item, Known, Place, Source,
};

/// Where the porter is, and why he had better care.
const OPENINGS: [(&str, &str); 3] = [
    (
        "The Meridian Express is climbing towards the frontier, and you, its night porter, \
         have been asleep on your stool since ten.",
        "The Company, which likes things simple, has you in mind.",
    ),
    (
        "The Meridian Express is tunnelling through snow towards the frontier. You are its \
         night porter, and since ten you have been resting your eyes.",
        "If nobody else is arrested, it is the custom to arrest the porter.",
    ),
    (
        "The Meridian Express is nine hours out of Vienna, and you, its night porter, have \
         spent the last three dreaming that somebody was bringing you cocoa.",
        "You have no alibi, and a face that the police will like for it.",
    ),
];

const AIM: &str = "The thief was alone in the sleeping car at the theft, and lies about that \
    time. Passengers move at most one car in 15 minutes. Each lies about at most one time, and \
    no two about the same. Facts are true. `lesson` shows how to catch them.";

impl Narrator for Inquiry {
    fn story(&self) -> String {
        let (opening, stake) = self.telling().of(Episode::Opening, OPENINGS);
        let crime = filled(self.wording().crime, &[("time", &self.theft())]);
        let number = capitalised(text::passenger_count(self.cast().passengers()));
        format!(
            "One in the morning, February 1934. {opening}\n\n{crime}\n\n{number} other passengers \
             are aboard: {}. One is a thief. Nearly all are liars. {stake}",
            listed(self.cast().passengers(), "and")
        )
    }

    fn beginning(&self, game: &Scene, reply: &mut Reply) {
        reply.say(
            "You put your boots on. Nineteen years have taught you five things about passengers:",
        );
        reply.gap();
        reply.numbered(self.casebook().maxims(self.known_theft(game)));
        reply.gap();
        reply.say(self.wording().briefing);
        if !game.preset().has_errands() {
            reply.aside("`rounds` gathers every story and fact at once, if you would rather think than walk.");
        }
    }

    fn aim(&self, reply: &mut Reply) {
        reply.say(AIM);
        reply.say(self.wording().more_help);
    }

    fn description(&self, game: &Scene) -> Option<&'static str> {
        match game.place {
            Place::Pantry => self.wording().pantry,
            Place::Sleeper if !game.lit() => Some(
                "The lights came back everywhere but here, where a fuse has gone, and it is as dark \
                 as a boot. You find the Countess's compartment by falling over her hatboxes.",
            ),
            _ => None,
        }
    }

    fn signs(&self, game: &Scene, reply: &mut Reply) {
        let signs = game.errands_here().map(|errand| errand.sign());
        let is_free = |it: &Source| game.hindrance(Guarded::Source(*it)).is_none();
        let sources = self.unconsulted().filter(|it| it.place() == game.place).filter(is_free);
        let lines = signs.chain(sources.map(|source| source.text().beckoning.into()));
        lines.filter(|line| !line.is_empty()).for_each(|line| reply.say(line));
        if game.place == Place::Sleeper && game.lit() && !game.notebook.has(Clue::Clock) {
            reply.say("The scene of the crime is yet to be gone over: `search`.");
        }
    }

    fn source_of(&self, game: &Scene, item: Item) -> Option<&'static str> {
        Some(match (item, game.hindrance(Guarded::Key), game.layout.known(Place::Saloon)) {
            (Item::Key, Some(_), Known::Visited) => "The parrot has the key.",
            (Item::Key, Some(_), _) => text::KEY_TAKEN,
            (Item::Letter, ..) => "The Countess might write a letter, if you talked to her.",
            _ => return None,
        })
    }

    fn notebook(&self, game: &Scene, reply: &mut Reply) {
        notebook::show(game, self, reply);
    }

    fn evidence(&self, clue: Clue) -> String {
        let (theft, nine) = (self.theft(), Hour::new(9, 0));
        match (clue, self.hunt) {
            (Clue::Clock, Some(Hunt { fast, .. })) => format!(
                "The thief knocked over the Countess's clock, which stopped at {}. But it keeps the \
                 time of her late husband's estates, which lay well to the east and have been abolished.",
                theft.plus(fast)
            ),
            (Clue::Log, Some(Hunt { fast, .. })) => format!(
                "The log says: \"{nine}. Countess sends word that it is {} by her clock, and that I am \
                 late.\"",
                nine.plus(fast)
            ),
            (Clue::Telegram, Some(_)) => {
                format!("The thief's message to the fence: \"{}.\"", self.riddle())
            }
            (Clue::Note, _) => "The packet held the sapphire, and no name.".into(),
            _ => format!("The thief knocked over the Countess's clock, which stopped at {theft}."),
        }
    }

    fn riddle(&self) -> &'static str {
        self.hunt.map_or("", |hunt| {
            let riddles = hunt.hideout.riddles();
            riddles[usize::from(hunt.riddle) % riddles.len()]
        })
    }

    fn accuse_early(&self, game: &Scene) -> &'static str {
        if !game.knows_time_of_theft() {
            TIME_UNKNOWN
        } else if self.is_proved() {
            text::ACCUSE_EARLY
        } else if self.is_gathered() {
            "You could not make it stick: more than one of them could still be the thief. Find a \
             statement that must be a lie, and `confront NAME about TIME`."
        } else {
            "You could not make it stick: more than one of them could still be the thief. Your \
             `notebook` shows what you have yet to hear."
        }
    }
}
