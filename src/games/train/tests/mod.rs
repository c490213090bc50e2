//! Properties of the deals, the parser and the rules, over many seeds.

mod classic;
mod liars;

use parlour::{Command, Game, Rng};

use super::Train;
use super::rules::rehearse;
use super::solve::Solution;
use super::solve::solver::{self, Pace};
use super::world::item::SATCHEL_SIZE;
use super::world::{Action, Spot, World};

fn read(game: &Train, typed: &str) -> Option<Action> {
    let action = game.parse(Command::of(game, typed)).ok();
    assert_eq!(game.recall(typed), action, "a journal reads `{typed}` otherwise");
    action
}

/// Every state on the solver's way from `game`.
fn solved<C: Solution>(mut game: World<C>) -> Vec<World<C>> {
    let actions = solver::solve(&game).unwrap();
    let play = |action| {
        assert!(rehearse(&mut game, action));
        game.clone()
    };
    actions.into_iter().map(play).collect()
}

/// Half of the moves are the solver's, since chance alone would seldom get far.
fn random_move(game: &World<impl Solution>, plan: Vec<Action>, rng: &mut Rng) -> Action {
    let carried = game.items.all_in(Spot::Satchel);
    let mut actions = super::solve::offers::actions(game);
    actions.retain(|action| !matches!(action, Action::Accuse(_) | Action::Confront(..)));
    match (rng.below(8), plan.into_iter().next()) {
        (0..=3, Some(best)) if !matches!(best, Action::Accuse(_)) => best,
        (4, _) if !carried.is_empty() => Action::Drop(vec![*rng.pick(&carried)]),
        _ => rng.pick(&actions).clone(),
    }
}

fn check_random_play<C: Solution>(
    seeds: u64,
    dealt: impl Fn(u64) -> (World<C>, Rng),
    whole: fn(World<C>) -> Train,
) {
    let (mut states, mut recovered) = (0, 0);
    for seed in 0..seeds {
        let (mut game, mut rng) = dealt(seed);
        game.limit = u32::MAX;
        for _ in 0..600 {
            let plan = solver::plan(&game, Pace::Thorough)
                .unwrap_or_else(|| panic!("{:?}", whole(game.clone())));
            super::solve::offers::check_foregone(&game);
            let action = random_move(&game, plan.actions, &mut rng);
            assert_eq!(read(&whole(game.clone()), &action.to_string()), Some(action.clone()));
            assert!(rehearse(&mut game, action));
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
        whole(game).validate().unwrap();
    }
    println!("{states} states; {recovered} of {seeds} games reached the sapphire");
    assert!(recovered * 2 > seeds, "too few games got past both changes to the train");
}
