//! Reads the moves of the liars' cases from a journal, each in its one spelling.

use super::mentions::{digits, hour, line};
use crate::games::mystery::Line;
use crate::games::train::world::noun::nearby;
use crate::games::train::world::{Action, Item, Jotting, Opinion, Person, Place, Train};

pub fn spelt(game: &Train, entry: &str) -> Option<Action> {
    let mut passengers = game.inquiry()?.mystery.passengers();
    let (verb, rest) = entry.split_once(' ').unwrap_or((entry, ""));
    let named = passengers
        .find_map(|who| Some((who, rest.strip_prefix(Person::Passenger(who).id())?.trim_start())));
    let opinions = [Opinion::Trusted, Opinion::Doubted].into_iter();
    let candidates: Vec<Action> = match (verb, named) {
        ("timetable" | "lesson", _) => vec![Action::Timetable, Action::Lesson],
        ("note", _) => vec![Action::Jot(Jotting::Note(rest.into()))],
        ("use", _) => Item::ALL.map(Action::Use).into(),
        ("study", _) => nearby(game).into_iter().map(Action::Study).collect(),
        ("erase", _) => {
            let place = rest.strip_prefix('p').and_then(digits).and_then(|it| it.checked_sub(1));
            vec![Action::Erase(place.map(usize::from))]
        }
        ("confront", Some((who, rest))) => {
            vec![Action::Confront(who, hour(rest.strip_prefix("about ")?)?)]
        }
        ("mark", Some((who, rest))) => match rest.split(' ').next().and_then(hour) {
            Some(hour) => {
                Place::ALL.map(|place| Action::Jot(Jotting::Whereabouts(who, hour, place))).into()
            }
            None => opinions.map(|opinion| Action::Jot(Jotting::Passenger(who, opinion))).collect(),
        },
        ("mark", None) => {
            let Line::Statement(number) = line(rest.split(' ').next()?)? else { return None };
            opinions.map(|opinion| Action::Jot(Jotting::Statement(number, opinion))).collect()
        }
        _ => return None,
    };
    candidates.into_iter().find(|action| action.to_string() == entry)
}
