//! Reads the moves of the liars' cases from a journal, each in its one spelling.

use crate::games::mystery::{Hour, Jotting};
use crate::games::train::world::noun::nearby;
use crate::games::train::world::{Action, Item, Train};

pub fn spelt(game: &Train, entry: &str) -> Option<Action> {
    let inquiry = game.inquiry()?;
    let candidates: Vec<Action> = match entry.split(' ').next()? {
        "timetable" | "lesson" => vec![Action::Timetable, Action::Lesson],
        "rounds" if !game.preset().has_errands() => vec![Action::Rounds],
        "note" | "mark" => vec![Action::Jot(Jotting::recall(entry)?)],
        "use" => Item::ALL.map(Action::Use).into(),
        "study" => nearby(game).into_iter().map(Action::Study).collect(),
        "erase" => {
            (0..inquiry.jottings.0.len()).map(Some).chain([None]).map(Action::Erase).collect()
        }
        "confront" => {
            let hour = Hour::parse(entry.rsplit(' ').next()?)?;
            game.passengers().map(|who| Action::Confront(who, hour)).collect()
        }
        _ => return None,
    };
    candidates.into_iter().find(|action| action.to_string() == entry)
}
