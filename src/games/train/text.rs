//! The story, and the replies that belong to no one space or person.

use std::fmt::Display;

use super::item::{Item, Spot};
use super::layout::Known;
use super::noun::Noun;
use super::person::{Person, Suspect};
use super::place::{Place, Way};
use super::prop::{Prop, Role};
use super::verbs::Act;
use super::{Train, view};
use crate::engine::listed;

pub const STORY: &str = "Midnight, February 1934. The Meridian Express is climbing towards the \
    frontier, and you, its night porter, have just got your boots off when somebody screams in \
    the sleeping car.\n\n\
    The lights there are out. The Countess Zelenka's sapphire, the Blue Bishop, is gone. Only \
    five other passengers are aboard, and at the frontier all five will step down and walk away.\n\n\
    The Company will want somebody to blame. It usually picks the porter.";
pub const BEGIN: &str = "You put your boots back on. Find the sapphire, then `accuse` the thief.\n\n\
    Go `forward`, `back`, `up` and `down`. `examine` things and people, which is free, and \
    `talk to` everybody. There are also `notebook`, `map`, `hint` and `help`.";
pub const AIM: &str = "Recover the sapphire and accuse its thief before the frontier. Five clues, \
    set against the passengers' habits and alibis, leave exactly one suspect. A step or a \
    question takes a minute, a job takes up to 15, and examining is free. Par is the time of a \
    porter who gathers all the evidence and never loses his way.";
pub const DECLINED: &str =
    "You consider your pension. It does not take long. The clock waits for `yes`.";
pub const ANSWER_FIRST: &str = "Your boots are still off. Type `yes` to begin.";
pub const NO_QUESTION: &str = "It is good to have a firm view, but nobody asked.";
pub const ONE_AT_A_TIME: &str = "To give two commands at once, put `;` between them.";
pub const ONE_THING: &str = "One thing at a time, or you will miss something.";
pub const NO_SWAP: &str = "`drop` the one, and `take` the other.";
pub const WAIT: &str = "Five minutes of mountain go by.";
pub const WARNINGS: [(u32, &str); 3] = [
    (10, "The brakes begin to sigh. The frontier is minutes away!"),
    (30, "The train tops the pass. Half an hour to the frontier, and all of it downhill."),
    (60, "The whistle sounds for the last climb. The frontier is an hour off."),
];

pub const FOUR_WAYS: &str = "On a train there is only `forward`, `back`, `up` and `down`.";
pub const DOORS_OPEN: &str =
    "No door here needs opening. Just go `forward`, `back`, `up` or `down`.";
pub const LOCKED: &str = "The door of the luggage van is locked.";
pub const UNLOCKED: &str = "The key turns, and sticks fast for ever. The luggage van is open.";
pub const TRUNKS: &str = "The ladder is buried in trunks. You will have to `shift` them.";
pub const SEAL: &str = "The Post Office has sealed this door, and it opens only from within. But \
    a mail van has a hatch in its floor, and the crawlway under the pantry runs that far.";
pub const SPARKS: &str = "The burning observation car is dragging on the whole train, and every \
    wheel ahead of you is throwing sparks. Until that car is uncoupled, you would arrive cooked.";
pub const UNSEALED: &str = "You crawl the length of the train, come up through a hatch, and \
    unbolt the door to the luggage van so as never to do that again.";
pub const COUPLED: &str = "Men in nightshirts shunt a mail van in behind the tender, wireless \
    and all, and the train pulls out again.\n\n\
    The driver looks back. \"Your observation car's on fire,\" he says. \"Brakes jammed. I'd \
    get rid of that, if I were you. Take a crowbar.\"";
pub const SPARKS_OUT: &str = "The train runs free. Under the floor, the sparks die away.";

pub const PARROT_HAS_KEY: &str = "The parrot is clutching the key of the luggage van.";
pub const NOTHING_TO_TAKE: &str = "There is nothing here to take.";
pub const NOT_IN_SATCHEL: &str =
    "You can part only with what is in your satchel. `i` shows what that is.";
pub const LEAVE_IT: &str =
    "That would not help. `special` does the one job that this place is for.";
pub const NO_REPLY: &str = "It keeps its own counsel. People are more forthcoming.";
pub const NO_FRISKING: &str = "A porter lays hands on luggage only, and this thief is too good to \
    be carrying the stone. You may `examine` people, and `talk to` them.";
pub const NOTHING_HIDDEN: &str = "You find nothing here that `look` does not show.";
pub const NO_REASON: &str = "A porter may not wreck Company property on a hunch. First you need some evidence of where to look.";
pub const ALREADY_FOUND: &str = "You have the sapphire. What you lack is somebody to `accuse`.";

pub const SAPPHIRE_MISSING: &str =
    "The size of a pigeon's egg, the colour of midnight, and not here.";
pub const SAPPHIRE: &str = "Ninety carats. It looks at you as the Countess does.";
pub const SAPPHIRE_FOUND: &str = "Inside is the Blue Bishop, and for a moment the whole night \
    turns blue. You button it into your pocket. With it is a note to the fence: \"Usual terms.\"";
pub const NOW_ACCUSE: &str = "Now, who? Study your `notebook`, and `accuse` the thief from \
    wherever you stand. You get one try.";
pub const ACCUSE_EARLY: &str = "Without the sapphire that is only slander. Recover it first.";

pub fn capitalised(words: impl Display) -> String {
    let words = words.to_string();
    let mut letters = words.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

pub fn what(verb: Act) -> &'static str {
    match verb {
        Act::Go | Act::Climb => "Where to?",
        Act::Talk | Act::Accuse => "Whom?",
        Act::Take => "Take what?",
        Act::Drop => "Drop what?",
        Act::Give => "Give what?",
        Act::Examine | Act::Search | Act::Use => "Which thing do you mean?",
    }
}

/// For a suspicion voiced in passing. The one try is never spent on a guess at what was meant.
pub fn suspicion(suspect: Suspect) -> String {
    let name = Person::Passenger(suspect).manner().name;
    format!("If you are sure of {suspect}, say it formally: `accuse {name}`. You get one try.")
}

pub fn which_way(game: &Train) -> String {
    format!("Name a way, or a place that you have seen. {}", view::ways_out(game, game.place))
}

pub fn only_passengers() -> String {
    format!("The thief is one of the five passengers: {}.", listed(Suspect::ALL, "or"))
}

/// For a special verb used in the wrong place.
pub fn elsewhere(place: Place) -> String {
    format!("Not here. You can {} only {}.", purpose(place), place.within())
}

fn purpose(place: Place) -> String {
    match place {
        Place::Pantry => place.special().into(),
        Place::Mail => "send a telegram".into(),
        Place::Observation => "uncouple a car".into(),
        _ => place.special().replacen(' ', " the ", 1),
    }
}

pub fn no_way(game: &Train, way: Way) -> String {
    let reason = match (game.place, way) {
        (Place::Luggage, Way::Forward) => {
            "The corridor ends here, and the engine is reached over the roof."
        }
        (Place::Mail, Way::Forward) => {
            "Beyond that wall is the tender, which is reached over the roof."
        }
        (Place::Crawlway, Way::Forward) => {
            "The plank ends under a blank floor. It would take another sort of van to have a hatch."
        }
        (Place::Cab, Way::Forward) => "Forward of here is the boiler, and then abroad.",
        (_, Way::Back) => "That way there is only night.",
        (_, Way::Down) => "There is no way down here.",
        _ => "There is no way up here.",
    };
    format!("{reason} {}", view::ways_out(game, game.place))
}

pub fn no_route(game: &Train, target: Place) -> String {
    match target {
        _ if target == game.place => format!("You are {} already.", target.within()),

        Place::Mail => "This train has no mail van, so far.".into(),
        _ => format!("The {target} is some miles back, and on fire."),
    }
}

pub fn absent(game: &Train, person: Person) -> String {
    let (name, place) = (capitalised(person), person.place(&game.layout));
    format!("{name} is {}. `go {place}` takes you there.", place.within())
}

/// Where `item` is, as far as the player could know.
pub fn whereabouts(game: &Train, item: Item) -> String {
    let visited = |place| game.layout.known(place) == Known::Visited;
    let done = |place| game.layout.done(place);
    match (game.items.spot(item), item) {
        (Some(Spot::Satchel), _) => format!("You have the {item} in your satchel."),
        (Some(Spot::At(place)), _) if place == game.place => format!("You can `take {item}` here."),
        (Some(Spot::At(place)), _) if visited(place) => {
            format!("You saw the {item} {}.", place.within())
        }
        (Some(_), _) => {
            format!("You have not come across the {item} yet.")
        }
        (None, Item::Cocoa) if !done(Place::Pantry) => {
            "Cocoa has to be brewed, in the pantry.".into()
        }
        (None, Item::Biscuit) if !done(Place::Diner) => {
            "For a biscuit, one rings the bell in the dining car.".into()
        }
        (None, Item::Key) if !visited(Place::Saloon) => {
            "Somebody has taken the key from its hook.".into()
        }
        (None, Item::Key) if !done(Place::Saloon) => {
            "The parrot has the key, and wants a biscuit for it.".into()
        }
        (None, Item::Letter) if !game.soothed() => {
            "The Countess is in no state to write letters yet.".into()
        }
        (None, Item::Shovel) => {
            "The fireman has a spare shovel for anybody who will `stoke` the fire.".into()
        }
        (None, _) => format!("The {item} has done its job, and is gone."),
    }
}

pub fn no_room(game: &Train, item: Item) -> String {
    format!(
        "There is no room for the {item}: your satchel holds three things. First `drop` the {}.",
        listed(game.items.all_in(Spot::Satchel), "or")
    )
}

pub fn not_portable(noun: Noun) -> String {
    match noun {
        Noun::Person(person) => {
            format!("{} would not go in the satchel quietly.", capitalised(person))
        }
        Noun::Prop(Prop { role: Role::Special, look, .. }) => {
            format!("That stays where it is. {look}")
        }
        Noun::Prop(_) | Noun::Place(_) => "That is not yours to carry off.".into(),
        _ => "You have that already, and it takes no room.".into(),
    }
}
