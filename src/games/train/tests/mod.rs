//! Properties of the deals, the parser and the rules, over many seeds.

mod classic;
mod liars;

use parlour::{Command, Game, Rng};

use super::solve::solver::{self, Pace};
use super::world::item::SATCHEL_SIZE;
use super::world::{Action, Spot, Train};

fn read(game: &Train, typed: &str) -> Option<Action> {
    let action = game.parse(Command::of(game, typed)).ok();
    assert_eq!(game.recall(typed), action, "a journal reads `{typed}` otherwise");
    action
}

/// Every state on the solver's way from `game`.
fn solved(mut game: Train) -> Vec<Train> {
    let actions = solver::solve(&game).unwrap();
    let play = |action| {
        assert!(game.rehearse(action));
        game.clone()
    };
    actions.into_iter().map(play).collect()
}

/// Half of the moves are the solver's, since chance alone would seldom get far.
fn random_move(game: &Train, plan: Vec<Action>, rng: &mut Rng) -> Action {
    let carried = game.items.all_in(Spot::Satchel);
    let mut actions = game.actions();
    actions.retain(|action| !matches!(action, Action::Accuse(_) | Action::Confront(..)));
    match (rng.below(8), plan.into_iter().next()) {
        (0..=3, Some(best)) if !matches!(best, Action::Accuse(_)) => best,
        (4, _) if !carried.is_empty() => Action::Drop(vec![*rng.pick(&carried)]),
        _ => rng.pick(&actions).clone(),
    }
}

fn check_random_play(seeds: u64, dealt: impl Fn(u64) -> (Train, Rng)) {
    let (mut states, mut recovered) = (0, 0);
    for seed in 0..seeds {
        let (mut game, mut rng) = dealt(seed);
        game.limit = u32::MAX;
        for _ in 0..600 {
            let plan = solver::plan(&game, Pace::Thorough).unwrap_or_else(|| panic!("{game:?}"));
            super::solve::offers::check_foregone(&game);
            let action = random_move(&game, plan.actions, &mut rng);
            assert_eq!(read(&game, &action.to_string()), Some(action.clone()));
            assert!(game.rehearse(action));
            for link in game.layout.nodes().iter().flat_map(|node| node.links.values()) {
                assert!(game.layout.has(link.to), "seed {seed}");
            }
            assert!(game.layout.nodes().len() >= 9);
            assert!(game.items.all_in(Spot::Satchel).len() <= SATCHEL_SIZE);
            states += 1;
            if game.recovered() {
                recovered += 1;
                break;
            }
        }
        game.validate().unwrap();
    }
    println!("{states} states; {recovered} of {seeds} games reached the sapphire");
    assert!(recovered * 2 > seeds, "too few games got past both changes to the train");
}
