//! Night Train: find a sapphire, and deduce its thief, before the frontier.
//!
//! From the bottom up, the folders are `case`, `world`, `prose`, `rules`, `parse` and `solve`. Each
//! imports only from those before it.

mod case;
mod parse;
mod prose;
mod rule;
mod rules;
mod solve;
#[cfg(test)]
mod tests;
mod world;

use parlour::Verb;
use parlour::board::Board;
use parlour::{Command, Game, GameOption, Options, Refusal, Reply, Rng, Rule, Score, Status, Turn};

use parse::verbs::{self, Sleuthing, Word};
use prose::view;
use solve::{hint, offers, solver, validate};
pub use world::Train;
use world::liars::rebuff_minutes;
use world::{Act, Action, MoveError, Phase, Size, Way};

impl Game for Train {
    type Verb = Word;
    type Action = Action;

    const ID: &str = "train";
    const TITLE: &str = "Night Train";
    const BLURB: &str = "Catch a jewel thief before the frontier. For a mystery with liars in it, add `--case short` or `--case full`.";
    const VERBS: &[Verb<Word>] = verbs::VERBS;
    const RULES: &[Rule] = rule::ALL;
    const OPTIONS: &[GameOption] = &[GameOption::choice(
        "case",
        "The classic mystery, or one with liars in it",
        &["classic", "short", "full"],
    )
    .daily("short")];

    fn new(options: &Options, turn: &mut Turn<'_>) -> Self {
        let size = match options.choice("case") {
            Some("short") => Some(Size::Short),
            Some("full") => Some(Size::Full),
            _ => None,
        };
        let game = deal(size, turn.rng());
        turn.fire(if size.is_some() { rule::LIARS } else { rule::CASE });
        turn.fire(rule::START);
        game.describe(turn);
        game
    }

    fn offers(&self, verb: Word) -> bool {
        match verb {
            Word::Yes | Word::No => self.phase == Phase::Briefing,
            Word::Goal | Word::Hint => true,
            Word::Sleuthing(_) if self.classic().is_some() => false,
            Word::Sleuthing(Sleuthing::Rounds) if self.preset().has_errands() => false,
            Word::Sleuthing(Sleuthing::Lesson) => true,
            _ => self.phase != Phase::Briefing,
        }
    }

    fn features(&self, verb: Word) -> bool {
        use {Act::*, Sleuthing::*};
        match verb {
            _ if self.classic().is_some() || self.phase == Phase::Briefing => true,
            Word::Way(Way::Up) | Word::Act(Search | Give) | Word::Wait => false,
            Word::Act(Take | Use) | Word::Special => self.preset().has_errands(),
            Word::Sleuthing(Note) | Word::Goal => !self.preset().has_errands(),
            Word::Sleuthing(Erase) | Word::Act(Drop) | Word::Inventory | Word::Map => false,
            _ => true,
        }
    }

    fn is_slow_to_deal(&self) -> bool {
        self.inquiry().is_some()
    }

    fn parse(&self, command: Command<'_, Word>) -> Result<Action, Refusal> {
        parse::parse(self, command)
    }

    fn recall(&self, entry: &str) -> Option<Action> {
        parse::recall(self, entry)
    }

    fn knows(&self, word: &str) -> bool {
        parse::knows(self, word)
    }

    fn apply(&mut self, action: Action, turn: &mut Turn<'_>) {
        if matches!(action, Action::Goal | Action::Hint) {
            turn.mark_helped();
        }
        if action == Action::Hint {
            hint::give(self, turn);
        }
        if let Err(MoveError { rule, reason }) = self.play(action, turn) {
            turn.refuse(rule, reason);
        }
    }

    fn describe(&self, reply: &mut Reply) {
        match self.phase {
            Phase::Briefing => reply.say(self.narrator().story()),
            Phase::Running => view::space(self, view::Detail::Full, reply),
            Phase::Accused(suspect) => self.narrator().accusation(suspect, reply),
            Phase::Frontier => self.narrator().frontier(self, reply),
        }
    }

    fn prompt(&self, reply: &mut Reply) {
        reply.gap();
        if self.phase == Phase::Running {
            reply.fire(rule::CLOCK);
            reply.status(format_args!("Minutes left: {}", self.minutes_left()));
        }
    }

    fn short_status(&self) -> Option<String> {
        (self.phase == Phase::Running).then(|| format!("{} min left", self.minutes_left()))
    }

    fn question(&self) -> Option<String> {
        (self.phase == Phase::Briefing).then(|| "Will you take the case? (yes/no)".into())
    }

    /// The timetable comes first once there is nothing left to fetch.
    fn boards(&self) -> Vec<Board> {
        let map = prose::board::of(self);
        let Some(inquiry) = self.inquiry().filter(|_| self.phase != Phase::Briefing) else {
            return vec![map];
        };
        let timetable = solve::liars::timetable::board(self, inquiry);
        let is_desk_work = inquiry.is_gathered() && self.knows_time_of_theft();
        if is_desk_work { vec![timetable, map] } else { vec![map, timetable] }
    }

    fn explain(&self, reply: &mut Reply) {
        self.narrator().aim(reply);
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Briefing | Phase::Running => Status::Playing,
            Phase::Accused(suspect) if suspect == self.thief() => Status::Won,
            Phase::Accused(_) | Phase::Frontier => Status::Lost,
        }
    }

    fn score(&self) -> Option<Score> {
        (self.status() == Status::Won).then_some(Score::new("Minutes used", self.elapsed, self.par))
    }

    fn actions(&self) -> Vec<Action> {
        offers::actions(self)
    }

    fn is_pencil(&self, action: &Action) -> bool {
        matches!(action, Action::Jot(_) | Action::Erase(_))
    }

    fn is_help(&self, action: &Action) -> Option<bool> {
        Some(matches!(action, Action::Hint | Action::Goal))
    }

    fn completions(&self) -> Vec<String> {
        offers::completions(self)
    }

    fn solve(&self, _: Rng) -> Option<Vec<Action>> {
        solver::solve(self)
    }

    fn validate(&self) -> Result<(), String> {
        validate::validate(self)
    }
}

/// A liars' case of some `size`, or else the classic. The classic's frontier comes at twice par.
/// Among liars it comes at one and a half times par, and then two rebuffs.
fn deal(size: Option<Size>, rng: &mut Rng) -> Train {
    let mut game = match size {
        Some(size) => world::liars::deal::train(size, rng),
        None => world::deal::train(rng),
    };
    game.par = solver::par(&game);
    let grace = size.map_or(game.par, |_| game.par / 2 + rebuff_minutes(0) + rebuff_minutes(1));
    game.limit = (game.par + grace).next_multiple_of(10);
    game
}
