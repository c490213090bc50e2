//! Plays the game as a porter would who knew the train, but not the case.
//!
//! It follows the chain of steps, and does on the way whatever else can be done. It tries its
//! moves on a copy of the game, so it cannot disagree with the rules.

use super::Solution;
use crate::games::train::rules::rehearse;
use crate::games::train::world::{Action, Link, Phase, Place, Spot, Step, World};

/// Far more than any game needs. Only an edited save could go round in circles.
const MOST_MOVES: usize = 300;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// Gathers all the evidence.
    Thorough,
    /// Does only what it takes to recover the sapphire.
    Hurried,
}

pub struct Plan {
    pub actions: Vec<Action>,
    pub minutes: u32,
}

pub fn par<C: Solution>(game: &World<C>) -> u32 {
    plan(game, Pace::Thorough).map_or(0, |plan| plan.minutes)
}

pub fn solve<C: Solution>(game: &World<C>) -> Option<Vec<Action>> {
    let plans = [Pace::Thorough, Pace::Hurried].into_iter().filter_map(|pace| plan(game, pace));
    plans.filter(|plan| plan.minutes < game.minutes_left()).map(|plan| plan.actions).next()
}

/// A way to win from here with the clock set aside.
pub fn plan<C: Solution>(game: &World<C>, pace: Pace) -> Option<Plan> {
    let game = World { elapsed: 0, limit: u32::MAX, ..game.clone() };
    let mut porter = Porter { game, actions: Vec::new() };
    if porter.game.phase == Phase::Briefing {
        porter.play(Action::Begin)?;
    }
    for _ in 0..MOST_MOVES {
        let wanted = |step: &Step| pace == Pace::Thorough || !step.is_only_evidence();
        let steps: Vec<Step> = C::remaining(&porter.game).into_iter().filter(wanted).collect();
        let Some(&next) = steps.first() else {
            porter.play(Step::Accuse.action(&porter.game)?)?;
            return Some(Plan { actions: porter.actions, minutes: porter.game.elapsed });
        };
        porter.seize_chance(&steps).or_else(|| porter.work_towards(next))?;
    }
    None
}

/// The moves that do `step` and nothing else, with each walk in as few commands as will do.
pub fn directions<C: Solution>(game: &World<C>, step: Step) -> Vec<Action> {
    // Talking to somebody takes the porter to them.
    if let Some(talk @ Action::Ask(..)) = C::action(game, step) {
        return vec![talk];
    }
    let game = World { limit: u32::MAX, ..game.clone() };
    let mut porter = Porter { game: game.clone(), actions: Vec::new() };
    while porter.actions.len() < MOST_MOVES
        && C::remaining(&porter.game).contains(&step)
        && porter.seize_chance(&[step]).or_else(|| porter.work_towards(step)).is_some()
    {}
    in_strides(game, porter.actions)
}

/// Joins steps into a walk wherever that would come to the same thing.
fn in_strides<C: Solution>(game: World<C>, actions: Vec<Action>) -> Vec<Action> {
    let (mut moves, mut states): (Vec<Action>, _) = (Vec::new(), vec![game]);
    for action in actions {
        let after = |game: &World<C>, action: &Action| {
            let mut game = game.clone();
            rehearse(&mut game, action.clone()).then_some(game)
        };
        let Some(now) = states.last().and_then(|game| after(game, &action)) else { break };
        let walk = Action::Walk(now.place);
        match &states[..] {
            [.., earlier, _] if after(earlier, &walk).as_ref() == Some(&now) => {
                moves.splice(moves.len() - 1.., [walk]);
                states.pop();
            }
            _ => moves.push(action),
        }
        states.push(now);
    }
    moves
}

struct Porter<C> {
    game: World<C>,
    actions: Vec<Action>,
}

impl<C: Solution> Porter<C> {
    fn play(&mut self, action: Action) -> Option<()> {
        rehearse(&mut self.game, action.clone()).then(|| self.actions.push(action))
    }

    /// Does any of `steps` that can be done here, or picks up something that one of them needs.
    fn seize_chance(&mut self, steps: &[Step]) -> Option<()> {
        let game = &self.game;
        let here = steps.iter().filter(|step| step.place(game) == game.place);
        let needed = steps.iter().flat_map(|step| step.needs(game));
        let lying = needed.filter(|item| game.items.spot(*item) == Some(Spot::At(game.place)));
        let chances: Vec<Action> = (here.filter_map(|step| C::action(game, *step)))
            .chain(lying.map(|item| Action::Take(vec![item])))
            .collect();
        chances.into_iter().find_map(|action| self.play(action))
    }

    fn work_towards(&mut self, step: Step) -> Option<()> {
        let (needs, place) = (step.needs(&self.game), step.place(&self.game));
        let Some(&item) = needs.iter().find(|item| !self.game.items.at_hand(**item, place)) else {
            return self.head_for(place);
        };
        match self.game.items.spot(item)? {
            Spot::At(there) if there != self.game.place => self.head_for(there),
            _ => {
                // It would have been picked up already if there were room.
                let spare = (self.game.items.all_in(Spot::Satchel).into_iter())
                    .filter(|carried| !needs.contains(carried))
                    .min_by_key(|carried| {
                        C::remaining(&self.game)
                            .iter()
                            .any(|step| step.needs(&self.game).contains(carried))
                    })?;
                self.play(Action::Drop(vec![spare]))?;
                self.play(Action::Take(vec![item]))
            }
        }
    }

    fn head_for(&mut self, place: Place) -> Option<()> {
        let route = self.game.layout.route(self.game.place, place, Link::is_open)?;
        self.play(Action::Go(*route.first()?))
    }
}
