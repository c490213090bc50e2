//! From a command to an action: taking, giving and using things.

use super::action::Action;
use super::case::Clue;
use super::item::{Item, Spot};
use super::layout::Barrier;
use super::noun::{Noun, find, is_among};
use super::parse::{Parsed, Snag};
use super::person::Person;
use super::place::{Place, Way};
use super::prop::{Prop, Role};
use super::speech::listener;
use super::topic::Topic;
use super::{Train, rule, text};

/// Parts "key in lock" into "key" and "lock". The second half may be empty.
pub fn split(rest: &str) -> (&str, &str) {
    [" about ", " with ", " using ", " to ", " on ", " in ", " into ", " at ", " from ", " for "]
        .into_iter()
        .find_map(|preposition| rest.split_once(preposition))
        .unwrap_or((rest, ""))
}

fn is_item(noun: Noun) -> bool {
    matches!(noun, Noun::Item(_))
}

/// The nouns of "lamp, wire and key". `all` stands for whatever is in `spot`.
fn list(game: &Train, phrase: &str, spot: Spot) -> Result<Vec<Noun>, Snag> {
    if is_among(phrase, "all everything both") {
        return Ok(game.items.all_in(spot).into_iter().map(Noun::Item).collect());
    }
    let suits = |noun| matches!(noun, Noun::Item(item) if game.items.spot(item) == Some(spot));
    let phrases = phrase.split(" and ").flat_map(|part| part.split(", "));
    phrases.map(|phrase| find(game, phrase, suits)).collect()
}

pub fn take(game: &Train, rest: &str) -> Parsed {
    let mut items = Vec::new();
    for noun in list(game, split(rest).0, Spot::At(game.place))? {
        match noun {
            Noun::Item(item) => items.push(item),
            Noun::Sapphire if !game.recovered() => return search(game, "sapphire"),
            Noun::Clue(Clue::Log) | Noun::Prop(Prop { role: Role::Orders, .. }) => {
                return Ok(Action::Examine(noun));
            }
            _ => return Err(Snag::refused(rule::TAKE, text::not_portable(noun))),
        }
    }
    Ok(Action::Take(items))
}

pub fn drop(game: &Train, rest: &str) -> Parsed {
    let item = |noun| match noun {
        Noun::Item(item) => Ok(item),
        Noun::Place(_) => Err(Snag::refused(rule::NO_WAY, text::FOUR_WAYS)),
        _ => Err(Snag::refused(rule::DROP, text::NOT_IN_SATCHEL)),
    };
    let nouns = list(game, split(rest).0, Spot::Satchel)?;
    nouns.into_iter().map(item).collect::<Result<_, _>>().map(Action::Drop)
}

pub fn search(game: &Train, rest: &str) -> Parsed {
    let (first, second) = split(rest);
    let noun = match first {
        "" | "room" | "here" | "around" | "car" | "clues" | "for clues" | "for evidence" => {
            Noun::Place(game.place)
        }
        _ => find(game, first, |noun| !is_item(noun))?,
    };
    let hideout_here = game.known_hideout().filter(|it| it.cache().place == game.place);
    match noun {
        Noun::Item(_) if !second.is_empty() || rest.starts_with("with ") => employ(game, rest),
        Noun::Prop(&Prop { role: Role::Hideout(hideout), .. }) => Ok(Action::Recover(hideout)),
        Noun::Prop(Prop { role: Role::Special, .. }) | Noun::Place(Place::Sleeper)
            if game.place == Place::Sleeper =>
        {
            Ok(Action::Special(Place::Sleeper))
        }
        Noun::Place(place) if place != game.place => Ok(Action::Examine(noun)),
        Noun::Place(_) | Noun::Sapphire => {
            hideout_here.map(Action::Recover).ok_or(Snag::aside(text::NOTHING_HIDDEN))
        }
        Noun::Person(_) => Err(Snag::aside(text::NO_FRISKING)),
        _ => Ok(Action::Examine(noun)),
    }
}

pub fn give(game: &Train, rest: &str) -> Parsed {
    let is_person = |noun| matches!(noun, Noun::Person(_));
    let (gift, taker) = match split(rest) {
        // "Give countess cocoa".
        (whole, "") => match whole.split_once(' ') {
            Some((name, gift)) if find(game, name, is_item).is_ok_and(is_person) => (gift, name),
            _ => (whole, ""),
        },
        halves => halves,
    };
    let gift = find(game, gift, is_item)?;
    let taker = match (taker, gift) {
        ("", Noun::Item(Item::Biscuit)) if game.place == Place::Saloon => {
            Noun::Person(Person::Parrot)
        }
        ("", _) => Noun::Person(listener(game)?),
        _ => find(game, taker, is_person)?,
    };
    match (gift, taker) {
        (Noun::Item(item), Noun::Item(_)) if item != Item::Biscuit => {
            Err(Snag::aside(text::NO_SWAP))
        }
        _ => combine(game, gift, taker),
    }
}

/// `use`, and all the verbs that come to the same thing.
pub fn employ(game: &Train, rest: &str) -> Parsed {
    let (first, second) = split(rest);
    if let Some(items) = first.strip_suffix(" down").filter(|_| second.is_empty()) {
        return drop(game, items).or_else(|_| employ(game, items));
    }
    // "Open crate with crowbar" names the tool last, and "use crowbar on crate" names it first.
    let tool_last = rest.contains(" with ") || rest.contains(" using ");
    let first = find(game, first, |noun| is_item(noun) != tool_last)?;
    if second.is_empty() {
        return operate(game, first);
    }
    let second = find(game, second, |noun| is_item(noun) == tool_last)?;
    if is_item(second) && !is_item(first) {
        combine(game, second, first)
    } else {
        combine(game, first, second)
    }
}

/// Does with `noun` what one naturally would.
fn operate(game: &Train, noun: Noun) -> Parsed {
    let barred = |barrier| game.layout.barred_by(barrier) == Some(game.place);
    match noun {
        Noun::Item(item) => wield(game, item),
        Noun::Person(_) => Err(Snag::aside(text::NO_FRISKING)),
        Noun::Place(Place::Luggage) if barred(Barrier::Lock) => Ok(Action::Unlock),
        Noun::Place(place) => Ok(Action::Walk(place)),
        Noun::Prop(prop) => match prop.role {
            Role::Special => Ok(Action::Special(game.place)),
            Role::Passage(way) => Ok(Action::Go(way)),
            Role::Hideout(hideout) => Ok(Action::Recover(hideout)),
            Role::Door if barred(Barrier::Lock) => Ok(Action::Unlock),
            Role::Door if barred(Barrier::Seal) => Ok(Action::Go(Way::Forward)),
            Role::Door => Err(Snag::aside(text::DOORS_OPEN)),
            Role::Scenery | Role::Orders => Ok(Action::Examine(noun)),
        },
        _ => Ok(Action::Examine(noun)),
    }
}

/// Uses `item` on whatever here calls for it.
fn wield(game: &Train, item: Item) -> Parsed {
    let here = game.place;
    let tools = game.layout.space(here).map_or(&[][..], |space| space.tools());
    let hideout =
        game.known_hideout().filter(|it| (it.cache().place, it.cache().tool) == (here, item));
    match item {
        _ if !game.at_hand(item) => Err(Snag::refused(rule::TAKE, text::whereabouts(game, item))),
        _ if tools.contains(&item) => Ok(Action::Special(here)),
        Item::Key if game.layout.barred_by(Barrier::Lock) == Some(here) => Ok(Action::Unlock),
        Item::Cocoa if here == Place::Sleeper => Ok(Action::Give(item, Person::Countess)),
        _ => hideout.map(Action::Recover).ok_or(Snag::aside(item.label().nudge)),
    }
}

fn combine(game: &Train, tool: Noun, target: Noun) -> Parsed {
    match (tool, target) {
        (Noun::Item(item), Noun::Person(person)) => Ok(Action::Give(item, person)),
        (Noun::Sapphire, Noun::Person(person)) => Ok(Action::Ask(person, Topic::Sapphire)),
        (Noun::Clue(_) | Noun::Notebook, Noun::Person(person)) => {
            Ok(Action::Ask(person, Topic::Evidence))
        }
        (_, Noun::Person(_)) => Err(Snag::refused(rule::GIVE, text::NOT_IN_SATCHEL)),
        (Noun::Item(item), Noun::Satchel) => Ok(Action::Take(vec![item])),
        (Noun::Item(item), Noun::Prop(prop)) if game.at_hand(item) => match prop.role {
            Role::Hideout(hideout) if item == hideout.cache().tool => Ok(Action::Recover(hideout)),
            Role::Special => wield(game, item),
            Role::Door if item == Item::Key => wield(game, item),
            _ => Err(Snag::aside(item.label().nudge)),
        },
        (Noun::Item(item), _) => wield(game, item),
        _ => operate(game, target),
    }
}
