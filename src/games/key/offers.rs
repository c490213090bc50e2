//! What Tab and bots are offered.

use super::{Action, Key};

pub fn actions(game: &Key) -> Vec<Action> {
    let answers = game.door_in_question().map(|_| [Action::Yes, Action::No]);
    let walks = game.house.exits(game.room).map(|(room, _)| Action::Go(room));
    let always = [Action::Search, Action::Hint, Action::Map];
    answers.into_iter().flatten().chain(walks).chain(always).collect()
}

pub fn completions(game: &Key) -> Vec<String> {
    game.rooms_seen().flat_map(|(room, _)| [room.to_string(), format!("go {room}")]).collect()
}
