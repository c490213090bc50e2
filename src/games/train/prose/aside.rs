//! Answers to the things that everybody tries and nobody needs.

use parlour::kit::{Deed, Stock, capitalised};

use super::{Scene, text, view};
use crate::games::mystery::Suspect;
use crate::games::train::world::{Barrier, Item, Noun, Person};

const REST: &str = "You can rest at the frontier, possibly for good. If you must, `wait`.";

/// For the verbs that get one answer, whatever follows them.
pub fn whatever_the_noun(game: &Scene, verb: Stock) -> Option<&'static str> {
    let (sound, smell) = game.place.air();
    Some(match verb {
        Stock::Listen => sound,
        Stock::Smell => smell,
        Stock::Knock if game.layout.barred_by(Barrier::Lock) == Some(game.place) => {
            "You knock at the luggage van. The luggage does not answer. It will take the key."
        }
        Stock::Knock => {
            "You give the discreet double knock of your profession. Nothing comes of it."
        }
        Stock::Eat | Stock::Drink | Stock::Taste => {
            "Not on duty. Everything that can be swallowed here is meant for somebody else."
        }
        Stock::Attack | Stock::Break | Stock::Throw | Stock::Shake => {
            "Rule 12: a porter does not strike, throw or break anything, however much it asks for it."
        }
        Stock::Kiss | Stock::Thank => {
            "A kind thought. You touch your cap, which is as far as the Company lets you go."
        }
        Stock::Sit | Stock::Sleep | Stock::Wait => REST,
        Stock::Jump | Stock::Dance => {
            "At sixty miles an hour, you prefer to keep one foot on the train."
        }
        Stock::Shout | Stock::Sing | Stock::Say => {
            "People are trying to sleep. To get an answer, `talk to` somebody."
        }
        Stock::Close | Stock::Lock | Stock::Clean => {
            "Nineteen years of habit, but there is no time for housekeeping tonight."
        }
        Stock::Extinguish => {
            "Nothing aboard would put out more than a cigar. A car on fire has to be uncoupled."
        }
        Stock::Think => {
            "You think best on paper: see your `notebook`. To get it from others, `ask` them, or take a `hint`."
        }
        Stock::Magic | Stock::Pray => "A hollow voice says, \"Tickets, please.\"",
        _ => return None,
    })
}

pub fn deed(game: &Scene, deed: &Deed<Noun>) -> String {
    let it = deed.noun().map_or("that".into(), |noun| noun.to_string());
    let ways = || view::ways_out(game, game.place);
    match (deed.verb(), deed.noun()) {
        (Stock::Leave | Stock::Exits, _) => format!("Every way out of here is a way in to more train. {}", ways()),
        (Stock::Help, Some(Noun::Person(person))) => helping(game, person),
        (Stock::Wear, Some(noun)) => wearing(noun),
        (Stock::Stand, _) => "You have been on your feet since the scream.".into(),
        (Stock::Remove, _) => "Rule 3: a porter is in uniform at all times. You have only just got the boots back on.".into(),
        (Stock::Touch | Stock::Rub | Stock::Cut | Stock::Tie | Stock::Burn | Stock::Play, Some(Noun::Person(_))) => text::NO_FRISKING.into(),
        (Stock::Touch, Some(noun)) => touching(noun),
        (Stock::Rub, _) => format!("You give {it} a rub with your cuff. No genie, and no tip."),
        (Stock::Shoot, _) => "The Company issues porters with a whistle, and has not issued yours.".into(),
        (Stock::Cut, _) => format!("You have nothing sharper than your manner, and {it} would be stopped from your pay."),
        (Stock::Burn, _) => "Wood, varnish and plush, at sixty miles an hour. This train needs no help to catch fire.".into(),
        (Stock::Tie | Stock::Untie, _) => "You have no string. It is all in the luggage, holding the luggage together.".into(),
        (Stock::Dig, _) => "There is a foot of floor, and then there is the Alps.".into(),
        (Stock::Pour | Stock::Fill, _) => "Whatever is spilt on this train, you know who mops it up.".into(),
        (Stock::Wake, Some(Noun::Person(person))) => format!("{} has been wide awake since the scream.", capitalised(person)),
        (Stock::Wake, _) => "You pinch yourself. It is still February.".into(),
        (Stock::Buy, _) => "On your pay? Besides, nothing aboard is for sale, though several people may be.".into(),
        (Stock::Wave, _) => "You wave. From a porter it looks like an offer to carry something.".into(),
        (Stock::Point, _) => "A porter does not point; he indicates. To point the finger, `accuse`.".into(),
        (Stock::Play, _) if !game.case.is_aboard(Suspect::Nun) => "The only game aboard is afoot.".into(),
        (Stock::Play, _) => "The only game aboard is Sister Agathe's, and you cannot afford it.".into(),
        (Stock::Swim, _) => "The nearest water of any depth has a lobster in it.".into(),
        (Stock::Hide, _) => "There is no need. Nobody has ever noticed a porter.".into(),
        (Stock::Count, _) => "You count. It is all there, which makes it the exception tonight.".into(),
        (Stock::Write, _) => "Whatever matters goes into your `notebook` as you find it.".into(),
        (Stock::Emote, _) => "Rule 7: a porter's face is Company property. You put it back as it was.".into(),
        (Stock::Apologise, _) => "It is what you are for, but it will not find the sapphire.".into(),
        (Stock::Swear, _) => "You say it into your cap, as the Company advises.".into(),
        _ => deed.answer(),
    }
}

pub fn time(game: &Scene) -> String {
    let minutes = game.elapsed % (12 * 60);
    format!("Your watch says {}.", game.preset().start.plus(minutes as u16))
}

pub fn touching(noun: Noun) -> String {
    format!("Like everything aboard, {noun} can be felt to tremble. To do more than touch, `use`.")
}

fn wearing(noun: Noun) -> String {
    match noun {
        Noun::Prop(prop) if matches!(prop.id, "myself" | "gloves") => {
            "You are in full uniform already, down to the boots.".into()
        }
        Noun::Item(Item::Tongs) => {
            "You try the tongs as a pince-nez. Rule 3 is right: they are not uniform.".into()
        }
        _ => format!("Rule 3: a porter wears the uniform, the whole uniform, and not {noun}."),
    }
}

pub fn climbing(noun: Noun) -> String {
    match noun {
        Noun::Person(_) => text::NO_FRISKING.into(),
        Noun::Prop(prop) if prop.id == "stool" => {
            "You stand on the stool. From up here, you are a man standing on a stool. You get down."
                .into()
        }
        _ => format!(
            "You would be no nearer the sapphire on top of {noun}. For real climbing, go `up` or `down`."
        ),
    }
}

pub fn no_way_into(noun: Noun) -> String {
    match noun {
        Noun::Person(_) => text::NO_FRISKING.into(),
        _ => format!("Even a porter cannot make himself small enough for {noun}."),
    }
}

pub fn within_reach(noun: Noun) -> String {
    format!("You can reach {noun} from where you stand. It is that sort of train.")
}

fn helping(game: &Scene, person: Person) -> String {
    match person {
        _ if game.place_of(person) != game.place => text::absent(game, person),
        Person::Fireman => "He would be glad of it. `stoke` the fire.".into(),
        _ => format!(
            "You can best help {person} by finding the thief. `talk to {}` may help you.",
            person.id()
        ),
    }
}
