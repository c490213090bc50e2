//! What each action does, and the time that it takes.
//!
//! A case takes the actions that it has rules of its own for, and hands the rest to `common`.

mod classic;
mod jobs;
mod liars;
mod talk;
mod things;
mod travel;

use parlour::kit::listed;
use parlour::{Reply, Rng, Rule, Turn};

use super::case::{Clue, Hideout};
use super::prose::view::{self, Detail};
use super::prose::{Narrator, Scene, map, text};
use super::rule;
use super::world::*;
use crate::games::mystery::Suspect;

const WAIT_MINUTES: u32 = 5;

/// The minutes that a move took. One that fails has changed nothing in the world.
type MoveResult = Result<u32, MoveError>;

pub trait Rules: Narrator + Clone + PartialEq {
    /// Whether one who cannot answer silences the others who are asked in the same breath.
    const ASKS_ALL_OR_NONE: bool;

    fn act(game: &mut World<Self>, action: Action, reply: &mut Reply) -> MoveResult;
}

pub fn play<C: Rules>(
    game: &mut World<C>,
    action: Action,
    reply: &mut Reply,
) -> Result<(), MoveError> {
    match action {
        Action::Each(actions) => play_each(game, actions, reply),
        _ => C::act(game, action, reply).map(|minutes| spend(game, minutes, reply)),
    }
}

/// Plays `action` unheard, and tells whether it came off.
pub fn rehearse(game: &mut World<impl Rules>, action: Action) -> bool {
    // Nothing is left to chance once the case is dealt.
    Turn::scratch(&mut Rng::seeded(0), |turn| play(game, action, turn).is_ok()) == Some(true)
}

/// The actions that are the same in every case.
fn common(game: &mut World<impl Rules>, action: Action, reply: &mut Reply) -> MoveResult {
    match action {
        Action::Go(way) => return travel::go(game, way, reply),
        Action::Walk(place) => return travel::walk(game, place, reply),
        Action::Unlock => return travel::unlock(game, reply),
        Action::Take(items) => return things::take(game, &items, reply),
        Action::Drop(items) => return things::drop(game, &items, reply),
        Action::Wait => {
            reply.say(text::WAIT);
            return Ok(WAIT_MINUTES);
        }
        Action::Begin => {
            reply.fire(rule::START);
            game.case.beginning(game, reply);
            game.phase = Phase::Running;
            travel::arrive(game, reply);
        }
        Action::Accuse(_) if !game.can_accuse() => {
            return refuse(rule::ACCUSE_EARLY, game.case.accuse_early(game));
        }
        Action::Accuse(suspect) => {
            let right = suspect == game.case.thief();
            reply.fire(if right { rule::ACCUSE_RIGHT } else { rule::ACCUSE_WRONG });
            game.case.accusation(suspect, reply);
            game.phase = Phase::Accused(suspect);
        }
        Action::Inventory => view::satchel(game, reply),
        Action::Notebook => game.case.notebook(game, reply),
        Action::Map => map::draw(game, reply),
        // A hint follows the solver, which is built on these rules.
        Action::Hint => {}
        Action::Goal => game.case.goal(game, reply),
        Action::Aside(answer) => {
            reply.fire(rule::ASIDE);
            reply.say(answer);
        }
        // Only an edited journal has a move that belongs to another case.
        _ => return refuse(rule::INVALID, text::LEAVE_IT),
    }
    Ok(0)
}

/// Plays them all or none, since a refusal takes back the minutes but not what was heard.
fn play_each<C: Rules>(
    game: &mut World<C>,
    actions: Vec<Action>,
    reply: &mut Reply,
) -> Result<(), MoveError> {
    if C::ASKS_ALL_OR_NONE || !actions.iter().all(|it| matches!(it, Action::Ask(..))) {
        let mut trial = game.clone();
        if let Some(refused) = actions.iter().find(|it| !rehearse(&mut trial, (*it).clone())) {
            return play(&mut trial, refused.clone(), reply);
        }
    }
    for action in actions {
        if game.phase == Phase::Running {
            reply.heading(text::turn_of(&action));
            if let Err(error) = play(game, action, reply) {
                error.tell(reply);
                reply.gap();
            }
        }
    }
    Ok(())
}

fn spend(game: &mut World<impl Rules>, minutes: u32, reply: &mut Reply) {
    let before = game.minutes_left();
    game.elapsed = game.elapsed.saturating_add(minutes);
    let left = game.minutes_left();
    let crossed = text::WARNINGS.iter().find(|(mark, _)| (left..before).contains(mark));
    reply.gap();
    if left == 0 {
        reply.fire(rule::OUT_OF_TIME);
        game.case.frontier(game, reply);
        game.phase = Phase::Frontier;
    } else if let Some((_, warning)) = crossed {
        reply.fire(rule::WARNING);
        reply.say(warning);
    }
}

fn refuse<T>(rule: Rule, reason: impl Into<String>) -> Result<T, MoveError> {
    Err(MoveError::new(rule, reason))
}

/// Refuses the move if an errand stands between the porter and `wanted`.
fn unhindered(game: &Scene, wanted: Guarded) -> Result<(), MoveError> {
    game.hindrance(wanted).map_or(Ok(()), |errand| Err(hindered_by(errand)))
}

fn hindered_by(errand: Errand) -> MoveError {
    MoveError::new(errand.obstacle.spec().rule, errand.refusal())
}
