//! What each move does: on the road, and at the start and end of a trial.

use parlour::Turn;

use super::noun::Named;
use super::thing::Thing;
use super::trial::{Outcome, Trials};
use super::world::{Direction, World};
use super::{FULL_HEALTH, Gungnir, POTION_HEALS, Phase, STRIKE_COST, UNARMED_COST, rule, text};

impl Gungnir {
    pub(super) fn go(&mut self, direction: Direction, turn: &mut Turn<'_>) {
        match self.room.towards(direction) {
            None => turn.refuse(rule::WALL, format_args!("No path leads {direction} from here.")),
            Some(next) if !self.is_barred(self.room, next) => self.enter(next, turn),
            Some(_) if self.monster_in(self.room) => {
                turn.refuse(rule::MONSTER_BLOCKS, text::MONSTER_BLOCKS);
            }
            Some(_) => turn.refuse(rule::TRIAL_GATE, text::gate(direction)),
        }
    }

    /// Walks to a far world that was visited, so no path on the way is barred. The dragon's world
    /// is entered only by a step of its own.
    pub(super) fn travel(&mut self, goal: World, turn: &mut Turn<'_>) {
        turn.fire(rule::TRAVEL);
        let mut worlds = self.room.worlds_towards(goal);
        let dreaded = worlds.pop_if(|last| self.monster_in(*last));
        let Some((&last, passed)) = worlds.split_last() else { return };
        if !passed.is_empty() {
            turn.say(text::passing(passed));
            turn.gap();
        }
        passed.iter().for_each(|world| self.step_into(*world));
        self.enter(last, turn);
        if let Some(way) = dreaded.and_then(|world| last.route(world).pop()) {
            turn.gap();
            turn.say(text::stopping_short(way));
        }
    }

    fn step_into(&mut self, world: World) {
        self.count_move();
        self.trail.leave(self.room);
        self.room = world;
        self.visited.insert(world);
    }

    fn enter(&mut self, world: World, turn: &mut Turn<'_>) {
        turn.fire(rule::MOVE);
        self.step_into(world);
        self.draw_the_eye(turn);
        text::room(self, turn);
        if self.monster_in(world) {
            turn.fire(rule::MONSTER_STRIKES);
            turn.gap();
            turn.say(text::MONSTER_STRIKES);
            self.hurt(STRIKE_COST, turn);
        }
        match world {
            World::Asgard if self.is_worthy() => {
                turn.fire(rule::VICTORY);
                turn.fire(rule::PAR);
            }
            World::Asgard => turn.fire(rule::UNWORTHY),
            _ => {}
        }
        text::contents(self, turn);
    }

    pub(super) fn take(&mut self, turn: &mut Turn<'_>) {
        match self.loot_in(self.room) {
            Some(thing) => {
                turn.fire(if thing == Thing::Gjallarhorn { rule::SPOILS } else { rule::TREASURE });
                self.count_move();
                self.gain(thing, turn);
            }
            None if self.room == World::Jotunheim && self.is_ring_frozen() => {
                turn.refuse(rule::TREASURE, text::TREASURE_IN_ICE);
            }
            None if self.potion_in(self.room) => turn.refuse(rule::NOT_HERE, text::POTION_STAYS),
            None => turn.refuse(rule::NOT_HERE, "There is nothing here to take."),
        }
    }

    pub(super) fn drink(&mut self, turn: &mut Turn<'_>) {
        if !self.potion_in(self.room) {
            return turn.refuse(rule::NOT_HERE, "There is nothing here to drink.");
        }
        turn.fire(rule::POTION);
        self.count_move();
        turn.say(if self.health == FULL_HEALTH { text::POTION_WASTED } else { text::POTION_DRUNK });
        self.potion_drunk = true;
        self.health = FULL_HEALTH.min(self.health + POTION_HEALS);
        text::health(self, turn);
    }

    pub(super) fn attack(&mut self, chosen: Option<Thing>, turn: &mut Turn<'_>) {
        if !self.monster_in(self.room) {
            return turn.refuse(rule::NOT_HERE, "There is no monster here to attack.");
        }
        self.count_move();
        match chosen.or_else(|| self.weapons().next()) {
            Some(weapon) => {
                turn.fire(rule::MONSTER_SLAIN);
                turn.say(text::slaying(weapon));
                self.monster_slain = true;
                self.draw_the_eye(turn);
            }
            None => {
                turn.fire(rule::ATTACK_UNARMED);
                turn.say(text::ATTACK_UNARMED);
                self.hurt(UNARMED_COST, turn);
            }
        }
        text::contents(self, turn);
    }

    pub(super) fn challenge(&mut self, turn: &mut Turn<'_>) {
        let Some(trial) = self.trial_in(self.room) else {
            return turn.refuse(rule::NOT_HERE, "No trial waits for you here.");
        };
        let again = self.failed.contains(self.room);
        turn.fire(if again { rule::TRIAL_RETRY } else { rule::TRIAL_OFFER });
        text::trial(trial, turn);
        self.count_move();
        self.phase = Phase::Trial;
    }

    /// Plays the `steps` of one line, such as three tiles, until they run out or end the trial.
    pub(super) fn attempt<Step>(
        &mut self,
        steps: impl IntoIterator<Item = Step>,
        turn: &mut Turn<'_>,
        play: fn(&mut Trials, Step, &mut Turn<'_>) -> Outcome,
    ) {
        for step in steps {
            let outcome = play(&mut self.trials, step, turn);
            if outcome != Outcome::Free {
                self.count_move();
            }
            match outcome {
                Outcome::Free | Outcome::Going => {}
                Outcome::Passed => return self.pass(turn),
                Outcome::Failed => return self.fail(turn),
            }
        }
        self.carry_on(turn);
    }

    /// Shows the board for the next move, which also drops any question of giving up.
    pub(super) fn carry_on(&mut self, turn: &mut Turn<'_>) {
        self.phase = Phase::Trial;
        if let Some(trial) = self.trial_in_play() {
            trial.show(turn);
        }
    }

    fn pass(&mut self, turn: &mut Turn<'_>) {
        let Some(terms) = self.trial_in_play().map(|trial| trial.terms()) else { return };
        turn.fire(rule::TRIAL_WON);
        turn.gap();
        turn.say(terms.passed);
        self.phase = Phase::Roaming;
        self.gain(terms.prize, turn);
        text::contents(self, turn);
    }

    pub(super) fn fail(&mut self, turn: &mut Turn<'_>) {
        let Some(terms) = self.trial_in_play().map(|trial| trial.terms()) else { return };
        turn.fire(terms.cost_rule);
        turn.gap();
        turn.say(terms.failed);
        self.phase = Phase::Roaming;
        self.failed.insert(self.room);
        self.trials.deal_again(self.room, turn);
        self.hurt(terms.cost, turn);
        text::contents(self, turn);
    }

    fn gain(&mut self, thing: Thing, turn: &mut Turn<'_>) {
        self.bag.insert(thing);
        turn.mention(Named::Thing(thing));
        turn.say(format_args!("{thing} is yours. {}", thing.lore()));
        text::progress(self, turn);
    }

    fn draw_the_eye(&self, turn: &mut Turn<'_>) {
        self.focus().into_iter().for_each(|noun| turn.mention(noun));
    }

    fn hurt(&mut self, cost: u8, turn: &mut Turn<'_>) {
        self.health = self.health.saturating_sub(cost);
        text::health(self, turn);
        if self.health == 0 {
            turn.fire(rule::DEATH);
        }
    }

    pub(super) fn count_move(&mut self) {
        self.moves = self.moves.saturating_add(1);
    }
}
