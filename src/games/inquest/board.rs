//! The inquest's part in its board: which moves are open, and what is new or hinted at.

use parlour::Status;
use parlour::board::Board;

use super::guided;
use super::state::{Action, Inquest};
use crate::games::mystery::{Charge, Commands, Timetable};

const AIM: &str = "A passenger on this train is a thief. Prove a statement false, and you get a new \
    fact. Go on until one suspect is left. A third wrong confrontation loses, and so does one \
    wrong accusation.";

pub fn of(game: &Inquest) -> Board {
    let (book, is_proved) = (game.casebook(), game.is_proved());
    let is_playing = game.outcome() == Status::Playing;
    let charge = |charge| match charge {
        Charge::Lied(who, time) => Some(Action::Confront(book.papers.said(who, time)?).to_string()),
        Charge::Stole(who) => is_proved.then(|| Action::Accuse(book.name(who)).to_string()),
    };
    let hear = |who| Some(Action::Hear(book.name(who)).to_string());
    let grade = game.hints.checked_sub(1).filter(|_| is_playing);
    // The guided case lights its lines as the second hint does.
    let guidance = (game.is_guided && is_playing).then(|| (guided::step(game).charge, 1));
    let timetable = Timetable {
        book: &book,
        theft: game.theft(),
        before: game.papers_after(game.confessions.len().saturating_sub(is_playing.into())),
        hint: guidance
            .or_else(|| Some((grade?, game.next_step()?.0)).map(|(grade, it)| (it, grade))),
        commands: is_playing.then_some(Commands { charge: &charge, hear: &hear }),
    };
    timetable.board((!game.is_guided).then_some(AIM))
}
