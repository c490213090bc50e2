//! The verb table.

use parlour::Verb;
use parlour::kit::{NO, Stock, YES};

use super::is_among;
use crate::games::train::world::{Act, Place, Way};

#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    Yes,
    No,
    Way(Way),
    Act(Act),
    Special,
    /// A natural verb for the special action of this place.
    Only(Place),
    Inventory,
    Notebook,
    Map,
    Around,
    Wait,
    Hint,
    Goal,
    Time,
    /// A direction that a train does not have.
    Compass,
    Stock(Stock),
    Sleuthing(Sleuthing),
}

/// The verbs that only the liars' cases have.
#[derive(Clone, Copy, PartialEq)]
pub enum Sleuthing {
    Rounds,
    Study,
    Confront,
    Timetable,
    Lesson,
    Mark,
    Note,
    Erase,
    /// Any natural verb for an errand.
    Tackle,
}

pub const VERBS: &[Verb<Word>] = parlour::with_stock!(OWN, Word::Stock);

#[rustfmt::skip]
const OWN: &[Verb<Word>] = &[
    Verb::new(Word::Yes, YES, "yes", "Take the case, and start the clock."),
    Verb::unlisted(Word::Yes, &["begin", "start"]),
    Verb::new(Word::No, NO, "no", "Think it over."),
    Verb::new(Word::Way(Way::Forward), &["forward", "f", "forwards", "fore", "ahead", "front", "onward"],
        "forward, back", "Walk; `up` and `down` climb. First letters will do."),
    Verb::unlisted(Word::Way(Way::Back), &["back", "b", "backward", "backwards", "aft", "rear"]),
    Verb::unlisted(Word::Way(Way::Up), &["up", "u", "ascend"]),
    Verb::unlisted(Word::Way(Way::Down), &["down", "d", "descend"]),
    Verb::new(Word::Act(Act::Go), &["go", "go to", "go into", "go through", "walk", "run", "head", "crawl",
        "enter", "return", "move to", "visit", "find", "keep going", "carry on"],
        "go PLACE", "Walk all the way to a place, or to a person."),
    Verb::unlisted(Word::Act(Act::Climb), &["climb", "scale", "get on", "get in", "get into"]),
    // Before `examine`, which has these names in the classic.
    Verb::new(Word::Sleuthing(Sleuthing::Study), &["study", "read", "consult"],
        "study THING", "Read an object, and take down its fact."),
    Verb::new(Word::Act(Act::Examine), &["examine", "x", "look at", "l at", "read", "inspect",
        "check", "study", "watch", "consult", "describe", "view", "observe", "where is", "who is", "what is"],
        "examine THING, x", "Look at a thing or a person, or read. Free."),
    Verb::new(Word::Act(Act::Search), &["search", "look in", "look inside", "look under", "look behind",
        "look for", "rummage", "investigate", "dig", "dig up", "fish", "fish out", "reach", "frisk", "feel",
        "recover", "retrieve"],
        "search [THING]", "Search a thing, or the place where you are."),
    Verb::new(Word::Act(Act::Take), &["take", "get", "pick up", "pick", "grab", "collect", "fetch", "steal",
        "borrow", "carry", "snatch", "pocket"],
        "take ITEM", "Put it in your satchel, which holds three."),
    Verb::new(Word::Act(Act::Drop), &["drop", "put down", "set down", "leave", "discard", "ditch"],
        "drop ITEM", "Leave it here."),
    Verb::new(Word::Act(Act::Use), &["use", "open", "unlock", "pull", "push", "press", "turn", "switch", "put",
        "insert", "apply", "operate", "try", "touch", "prise", "pry", "force", "lever", "remove", "pour",
        "fit", "light", "shine", "blow", "pick lock"],
        "use THING [on THING]", "Plain verbs work too: `open`, `pull`, `mend`."),
    Verb::new(Word::Act(Act::Talk), &["talk to", "talk", "speak", "chat", "question", "interview",
        "interrogate", "greet", "hello", "hi", "say hello", "tell", "comfort", "calm"],
        "talk to NAME", "Hear their account of the night."),
    Verb::new(Word::Act(Act::Talk), &["ask"], "ask NAME about TOPIC", "Try the other passengers, or the sapphire."),
    Verb::new(Word::Act(Act::Give), &["give", "show", "offer", "hand", "serve", "deliver", "trade", "swap", "exchange"],
        "give ITEM to NAME", "Offer or show it."),
    Verb::new(Word::Special, &["special"], "special", "Do the one thing that only this place allows."),
    Verb::new(Word::Sleuthing(Sleuthing::Confront), &["confront", "challenge", "c"],
        "confront NAME about TIME", "Call it a lie. Two mistakes you can afford."),
    Verb::new(Word::Act(Act::Accuse), &["accuse", "arrest", "blame", "denounce", "i accuse", "thief is"],
        "accuse NAME", "Name the thief. One wrong name loses."),
    Verb::new(Word::Inventory, &["inventory", "i", "inv", "what am i carrying", "what am i holding",
        "what do i have"],
        "inventory, i", "Look in your satchel. Free."),
    Verb::new(Word::Notebook, &["notebook", "n", "notes", "clues", "evidence", "suspects"],
        "notebook, n", "Read what you have found out. Free."),
    Verb::new(Word::Sleuthing(Sleuthing::Rounds), &["rounds", "make rounds", "do rounds", "make my rounds"],
        "rounds", "Gather every story and fact, by the best walk."),
    Verb::new(Word::Sleuthing(Sleuthing::Timetable), &["timetable", "t", "grid"],
        "timetable, t", "See who says where, and when. Free."),
    Verb::new(Word::Sleuthing(Sleuthing::Mark), &["mark", "pencil", "pencil in"],
        "mark S1 true", "Also `mark NAME innocent`, `mark NAME TIME CAR`."),
    Verb::new(Word::Sleuthing(Sleuthing::Note), &["note", "note:", "write", "write down", "jot", "jot down"],
        "note WORDS", "Write the rest of the line in your notebook.").taking_rest_of_line(),
    Verb::new(Word::Sleuthing(Sleuthing::Erase), &["erase", "rub out", "unmark"],
        "erase P1, erase all", "Rub out a mark or a note. Free."),
    Verb::new(Word::Sleuthing(Sleuthing::Lesson), &["lesson", "reasoning", "liars", "lies", "tutorial"],
        "lesson", "Type it to learn how to catch a liar. Free."),
    Verb::new(Word::Map, &["map", "m"], "map, m", "See the train so far. Free."),
    Verb::new(Word::Wait, &["wait", "z"], "wait, z", "Let five minutes go by."),
    Verb::new(Word::Hint, &["hint", "h", "hints", "what should i do", "what now", "what next"],
        "hint, h", "Get a nudge, then a shove. It counts as help."),
    Verb::new(Word::Goal, &["goal"], "goal", "Reveal the solution. A win then counts as helped."),
    Verb::unlisted(Word::Around, &["look around", "look round", "where am i", "exits"]),
    Verb::unlisted(Word::Only(Place::Pantry), &["brew", "make", "boil", "prepare", "heat", "fill", "fix countess"]),
    Verb::unlisted(Word::Only(Place::Diner), &["ring", "order", "call steward"]),
    Verb::unlisted(Word::Only(Place::Saloon), &["feed", "bribe"]),
    Verb::unlisted(Word::Only(Place::Crawlway), &["mend", "fix", "repair", "replace", "rewire", "change",
        "get lights working"]),
    Verb::unlisted(Word::Only(Place::Luggage), &["shift", "move", "clear", "stack", "lift"]),
    Verb::unlisted(Word::Only(Place::Roof), &["survey", "scan", "look ahead"]),
    Verb::unlisted(Word::Only(Place::Tender), &["stoke", "shovel coal", "shovel some coal", "lend hand",
        "lend fireman hand"]),
    Verb::unlisted(Word::Only(Place::Cab), &["brake", "stop", "halt"]),
    Verb::unlisted(Word::Only(Place::Observation), &["uncouple", "decouple", "detach", "unhook", "disconnect"]),
    Verb::unlisted(Word::Only(Place::Mail), &["send", "telegraph", "radio", "transmit", "contact", "inform",
        "call", "wire police"]),
    Verb::unlisted(Word::Sleuthing(Sleuthing::Tackle), &["attach", "bend", "boo", "cure", "deal with", "free", "frighten",
        "grit", "lubricate", "lure", "magnify", "melt", "oil", "pay", "present", "rescue", "revive", "rig", "roll",
        "rouse", "say boo", "scare", "scatter", "shoo", "soak", "soothe", "sound", "spray", "spread", "sprinkle", "squirt",
        "startle", "tempt", "tip"]),
    Verb::unlisted(Word::Time, &["time", "score"]),
    Verb::unlisted(Word::Compass, &["north", "south", "east", "west", "s", "e", "w", "left", "right", "in", "out",
        "get out", "next", "northeast", "northwest", "southeast", "southwest", "ne", "nw", "se", "sw"]),
    Verb::unlisted(Word::Stock(Stock::Eat), &["smoke"]),
    Verb::unlisted(Word::Stock(Stock::Attack), &["threaten"]),
    Verb::unlisted(Word::Stock(Stock::Jump), &["get off", "leave train"]),
    Verb::unlisted(Word::Stock(Stock::Clean), &["sort"]),
    Verb::unlisted(Word::Stock(Stock::Think), &["deduce", "solve", "who", "what", "where", "where are", "why", "how"]),
];

/// A verb that is no part of any name, so that among other words it can only begin a command.
pub fn is_plain_verb(word: &str) -> bool {
    is_among(word, "take get drop give ask talk examine x use accuse brew undo")
}

pub fn is_count(word: &str) -> bool {
    let counts = "two three four five six seven eight nine ten twenty thirty twice thrice";
    is_among(word, counts) || word.parse::<u32>().is_ok_and(|count| count != 1)
}
