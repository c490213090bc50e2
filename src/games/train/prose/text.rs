//! The story, and the replies that belong to no one space or person.

use parlour::kit::{capitalised, listed};

use super::{Scene, view};
use crate::games::mystery::Suspect;
use crate::games::train::case::Hideout;
use crate::games::train::world::{
    Action, Errand, Guarded, Item, Known, Noun, Person, Place, Prop, Role, Spot, Topic, Way,
};

pub const DECLINED: &str =
    "You consider your pension. It does not take long. The clock waits for `yes`.";
pub const ANSWER_FIRST: &str = "Your boots are still off. Type `yes` to begin.";
pub const NO_QUESTION: &str = "It is good to have a firm view, but nobody asked.";
pub const ONCE: &str = "One step or one wait at a time. `again` repeats it, and `go` with a place's name walks all the way.";
pub const ONE_WAY: &str = "One way at a time. For two steps, put `then` between them.";
pub const NOBODY_HERE: &str = "There is nobody here but you.";
pub const NO_SWAP: &str = "`drop` the one, and `take` the other.";
pub const WAIT: &str = "Five minutes of mountain go by.";
pub const WARNINGS: [(u32, &str); 3] = [
    (10, "The brakes begin to sigh. The frontier is minutes away!"),
    (30, "The train tops the pass. Half an hour to the frontier, and all of it downhill."),
    (60, "The whistle sounds for the last climb. The frontier is an hour off."),
];

const CORRIDOR_ONLY: &str = "The rest of the train has been locked since dinner. Everything \
    that you need is in these four cars.";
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
pub const COUPLED: [&str; 3] = [
    "Men in nightshirts shunt a mail van in behind the tender, wireless and all, and the train \
     pulls out again.\n\nThe driver looks back. \"Your observation car's on fire,\" he says. \
     \"Brakes jammed. I'd get rid of that, if I were you. Take a crowbar.\"",
    "The stationmaster, who has never had an express before, insists on giving it something. A \
     mail van is shunted in behind the tender, wireless and all, and the train pulls out \
     again.\n\n\"Pretty sunrise,\" says the driver. \"Only it's in the west, and it's your \
     observation car. Brakes jammed. Take a crowbar, and uncouple it.\"",
    "A horse is woken, and pushes a mail van in behind the tender, wireless and all. The train \
     pulls out again.\n\nThe driver sniffs. \"Wicker,\" he says. \"That'll be your observation \
     car on fire. Brakes jammed. Uncouple it before it catches up with us. You'll want a \
     crowbar.\"",
];
pub const SPARKS_OUT: &str = "The train runs free. Under the floor, the sparks die away.";

pub const KEY_TAKEN: &str = "Somebody has taken the key from its hook.";
pub const NOTHING_TO_TAKE: &str = "There is nothing here to take.";
pub const NOT_IN_SATCHEL: &str =
    "You can part only with what is in your satchel. `i` shows what that is.";
pub const LEAVE_IT: &str =
    "That would not help. `special` does the one job that this place is for.";
pub const NO_ORDERS: &str =
    "Nobody aboard takes orders from a porter. To do it yourself, leave out the name.";
pub const NOTHING_TO_STOP: &str = "You are not doing that, so there is nothing to stop.";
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
pub const SO_THAT_IS_WHEN: &str =
    "So that is when. The driver's log would say where the train was just then.";
pub const NOW_ACCUSE: &str = "Now, who? Study your `notebook`, and `accuse` the thief from \
    wherever you stand. One wrong name loses.";
pub const ACCUSE_EARLY: &str = "Without the sapphire that is only slander. Recover it first.";

/// Heads one of several answers.
pub fn turn_of(action: &Action) -> String {
    capitalised(match *action {
        Action::Examine(noun) => noun.to_string(),
        Action::Ask(person, Topic::Person(subject)) => format!("{person}, on {subject}"),
        Action::Ask(person, _) | Action::Give(_, person) => person.to_string(),
        _ => action.to_string(),
    })
}

/// For a question about habits or alibis that is put to nobody.
pub fn how_to_learn(suspect: Option<Suspect>) -> String {
    let name = suspect.map_or("NAME", Suspect::id);
    format!(
        "That is for you to find out: `examine {name}`, `talk to {name}`, and `ask` the others. \
         Your `notebook` keeps what you learn."
    )
}

pub fn not_aboard(game: &Scene, stranger: Suspect) -> String {
    format!("{stranger} is not travelling tonight. {}", only_passengers(game))
}

/// For a suspicion voiced in passing.
pub fn suspicion(suspect: Suspect) -> String {
    let name = suspect.id();
    format!("If you are sure of {suspect}, say it formally: `accuse {name}`. One wrong name loses.")
}

/// The part of the telegram that every case has.
pub fn intercepted(game: &Scene) -> String {
    let riddle = game.case.riddle();
    format!(
        "MESSAGE THROWN FROM YOUR TRAIN TO KNOWN FENCE READS \"{riddle}\". CAN MAKE NOTHING OF IT."
    )
}

/// For a loss with the sapphire still hidden.
pub fn hiding_place(hideout: Hideout) -> String {
    format!("For the sapphire, you had only to search the {hideout} {}.", hideout.place().within())
}

pub fn which_way(game: &Scene) -> String {
    format!("Name a way, or a place that you have seen. {}", view::ways_out(game, game.place))
}

pub fn only_passengers(game: &Scene) -> String {
    let (number, names) = (passenger_count(game.passengers()), listed(game.passengers(), "or"));
    format!("The thief is one of the {number} passengers: {names}.")
}

pub fn passenger_count(passengers: impl Iterator) -> &'static str {
    if passengers.count() == 5 { "five" } else { "six" }
}

/// For a special verb used in the wrong place.
pub fn elsewhere(game: &Scene, place: Place) -> String {
    if !game.preset().has(place) || (place == Place::Observation && !game.layout.has(place)) {
        return no_route(game, place);
    }
    format!("Not here. You can {} only {}.", purpose(place), place.within())
}

fn purpose(place: Place) -> String {
    match place {
        Place::Pantry => place.special().0.into(),
        Place::Mail => "send a telegram".into(),
        Place::Observation => "uncouple a car".into(),
        _ => place.special().0.replacen(' ', " the ", 1),
    }
}

pub fn no_way(game: &Scene, way: Way) -> String {
    let reason = match (game.place, way) {
        _ if !game.preset().has(Place::Luggage) => CORRIDOR_ONLY,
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

pub fn no_route(game: &Scene, target: Place) -> String {
    match target {
        _ if target == game.place => format!("You are {} already.", target.within()),
        _ if !game.preset().has(target) => CORRIDOR_ONLY.into(),
        Place::Mail => "This train has no mail van, so far.".into(),
        _ => format!("The {target} is some miles back, and on fire."),
    }
}

pub fn absent(game: &Scene, person: Person) -> String {
    let (name, place) = (capitalised(person), game.place_of(person));
    if !game.layout.has(place) {
        return CORRIDOR_ONLY.into();
    }
    format!("{name} is {}. `go {place}` takes you there.", place.within())
}

/// Where `item` is, as far as the player could know.
pub fn whereabouts(game: &Scene, item: Item) -> String {
    let visited = |place| game.layout.known(place) == Known::Visited;
    let done = |place| game.layout.done(place);
    let is_its_reward = |it: Errand| it.reward == Some(item) && !it.guards(Guarded::Key);
    match (game.items.spot(item), item) {
        (Some(Spot::Satchel), _) => format!("You have the {item} in your satchel."),
        (Some(Spot::At(place)), _) if place == game.place => format!("You can `take {item}` here."),
        (Some(Spot::At(place)), _) if visited(place) => {
            format!("You saw the {item} {}.", place.within())
        }
        (spot, _) if spot.is_some() || game.errands().any(is_its_reward) => {
            format!("You have not come across the {item} yet.")
        }
        (None, Item::Cocoa) if !done(Place::Pantry) => {
            "Cocoa has to be brewed, in the pantry.".into()
        }
        (None, Item::Biscuit) if !done(Place::Diner) => {
            "For a biscuit, one rings the bell in the dining car.".into()
        }
        (None, _) if let Some(source) = game.case.source_of(game, item) => source.into(),
        (None, Item::Shovel) => {
            "The fireman has a spare shovel for anybody who will `stoke` the fire.".into()
        }
        _ => format!("The {item} has done its job, and is gone."),
    }
}

pub fn no_room(game: &Scene, item: Item) -> String {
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
