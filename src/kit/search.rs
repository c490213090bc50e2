//! A solver for any game that is small enough.

use std::collections::{HashSet, VecDeque};

use crate::engine::{Game, Rng, Status, Turn};

/// The fewest of the game's [`actions`](Game::actions) that win from here, for [`Game::solve`].
///
/// It tries them on copies, nearest first, and passes over any that quits or counts as help. It gives
/// `None` if there is no win, or none among the first `most_states` that it reaches. States that
/// serialise alike count once, so a clock or a tally in the state makes the search much larger.
pub fn search<G: Game>(game: &G, rng: Rng, most_states: usize) -> Option<Vec<G::Action>> {
    let key = |game: &G, rng: &Rng| Some((serde_json::to_string(game).ok()?, rng.position()));
    let mut seen = HashSet::from([key(game, &rng)?]);
    // An action cannot be copied, so a way is kept as the place of each among those on offer.
    let mut waiting = VecDeque::from([(game.clone(), rng.clone(), Vec::new())]);
    while let Some((state, luck, way)) = waiting.pop_front() {
        match state.status() {
            Status::Won => return actions_along(&way, game.clone(), rng),
            Status::Lost => continue,
            Status::Playing => {}
        }
        for (choice, action) in state.actions().into_iter().enumerate() {
            let (mut next, mut luck) = (state.clone(), luck.clone());
            if plays(&mut next, action, &mut luck)
                && seen.len() < most_states
                && seen.insert(key(&next, &luck)?)
            {
                waiting.push_back((next, luck, [&way[..], &[choice]].concat()));
            }
        }
    }
    None
}

/// Whether `action` is accepted as a move of the player's own.
fn plays<G: Game>(game: &mut G, action: G::Action, rng: &mut Rng) -> bool {
    let is_own = Turn::scratch(rng, |turn| {
        game.apply(action, turn);
        !turn.quit && !turn.helped
    });
    is_own == Some(true)
}

fn actions_along<G: Game>(way: &[usize], mut game: G, mut rng: Rng) -> Option<Vec<G::Action>> {
    let mut take = |&choice: &usize| {
        let [kept, played] = [(); 2].map(|()| game.actions().into_iter().nth(choice));
        plays(&mut game, played?, &mut rng).then_some(kept?)
    };
    way.iter().map(&mut take).collect()
}
