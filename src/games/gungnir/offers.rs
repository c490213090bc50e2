//! The moves offered to bots and to Tab. They depend only on what the player can see.

use parlour::kit::{Deed, Reach, Stock};

use super::trial::Trials;
use super::world::World;
use super::{Action, Gungnir, Phase};

pub fn actions(game: &Gungnir) -> Vec<Action> {
    let mut actions = match game.phase {
        Phase::Roaming => on_the_road(game),
        Phase::Trial => [in_trial(&game.trials, game.room), vec![Action::GiveUp]].concat(),
        Phase::GivingUp => vec![Action::Yes, Action::No],
    };
    actions.extend([Action::Hint, Action::Bag, Action::Map]);
    actions
}

pub fn completions(game: &Gungnir) -> Vec<String> {
    let mut lines: Vec<String> = actions(game).iter().map(Action::to_string).collect();
    let in_view = game.nouns().filter(|(_, reach)| !matches!(reach, Reach::Around | Reach::Far));
    lines.extend(in_view.map(|(noun, _)| Deed::new(Stock::Examine, [noun]).to_string()));
    match game.phase {
        Phase::Roaming => lines.extend(longer_spellings(game)),
        Phase::Trial if game.room == World::Muspelheim => {
            let unflagged = game.trials.mines.unmarked().iter();
            lines.extend(unflagged.map(|cell| Action::Flag(vec![cell]).to_string()));
        }
        Phase::Trial | Phase::GivingUp => {}
    }
    lines.iter().map(|line| line.to_lowercase()).collect()
}

fn on_the_road(game: &Gungnir) -> Vec<Action> {
    let room = game.room;
    let deeds = [
        game.loot_in(room).map(|_| Action::Take),
        game.trial_in(room).map(|_| Action::Challenge),
        game.potion_in(room).then_some(Action::Drink),
        game.monster_in(room).then_some(Action::Attack(None)),
    ];
    let walks = room.paths().filter(|(_, next)| !game.is_barred(room, *next));
    deeds.into_iter().flatten().chain(walks.map(|(way, _)| Action::Go(way))).collect()
}

fn longer_spellings(game: &Gungnir) -> Vec<String> {
    let room = game.room;
    let mut lines = Vec::new();
    for (way, next) in room.paths().filter(|(_, next)| !game.is_barred(room, *next)) {
        lines.push(format!("go {way}"));
        if game.visited.contains(next) {
            lines.extend([next.to_string(), format!("go {next}")]);
        }
    }
    lines.extend(game.loot_in(room).map(|thing| format!("take {thing}")));
    if game.monster_in(room) {
        lines.extend(game.weapons().map(|weapon| Action::Attack(Some(weapon)).to_string()));
    }
    lines
}

fn in_trial(trials: &Trials, world: World) -> Vec<Action> {
    match world {
        World::Jotunheim => {
            trials.puzzle.board.movable().map(|tile| Action::Slide(vec![tile])).collect()
        }
        World::Svartalfheim => trials.number.possible().map(Action::Number).collect(),
        World::Helheim => trials.hangman.untried().map(Action::Letter).collect(),
        _ => {
            let openings = trials.mines.unmarked().iter().map(|cell| Action::Open(vec![cell]));
            let liftings = trials.mines.flags.iter().map(|cell| Action::Unflag(vec![cell]));
            openings.chain(liftings).collect()
        }
    }
}
