//! Night Train: find a sapphire, and deduce its thief, before the frontier.
//!
//! From the bottom up, the folders are `case`, `world`, `prose`, `rules`, `parse` and `solve`. Each
//! imports only from those before it. Only this file asks which case is being played.

mod case;
mod parse;
mod prose;
mod rule;
mod rules;
mod solve;
#[cfg(test)]
mod tests;
mod upgrade;
mod world;

use parlour::board::Board;
use parlour::kit::{Noun as _, Stock};
use parlour::{
    Command, Game, GameOption, Options, Refusal, Reply, Rng, Rule, Score, Status, Turn, Verb,
};
use serde::{Deserialize, Serialize};

use case::ClassicCase;
use parse::verbs::{self, Sleuthing, Word};
use prose::{Scene, view};
use solve::{Solution, hint, offers, solver, validate};
use world::liars::rebuff_minutes;
use world::{Action, Inquiry, MoveError, Phase, Size, Way, World};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "World<SavedCase>", into = "World<SavedCase>")]
pub enum Train {
    Classic(World<ClassicCase>),
    Liars(World<Inquiry>),
}

/// In a save, the case is one field among the world's, and its name tells which it is.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedCase {
    Case(ClassicCase),
    Inquiry(Inquiry),
}

/// Evaluates `$body` with `$game` as the world of whichever case `$train` has.
macro_rules! in_either_case {
    ($train:expr, $game:ident => $body:expr) => {
        match $train {
            Train::Classic($game) => $body,
            Train::Liars($game) => $body,
        }
    };
}

impl Train {
    fn scene(&self) -> &Scene {
        in_either_case!(self, game => game)
    }

    fn has_liars(&self) -> bool {
        matches!(self, Self::Liars(_))
    }
}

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
    const STATE_VERSION: u32 = 2;

    fn new(options: &Options, turn: &mut Turn<'_>) -> Self {
        let game = match options.choice("case") {
            Some("short") => Self::Liars(deal_liars(Size::Short, turn.rng())),
            Some("full") => Self::Liars(deal_liars(Size::Full, turn.rng())),
            _ => Self::Classic(deal_classic(turn.rng())),
        };
        turn.fire(if game.has_liars() { rule::LIARS } else { rule::CASE });
        turn.fire(rule::START);
        game.describe(turn);
        game
    }

    fn migrate_move(&self, _: u32, entry: &str) -> String {
        upgrade::respelt(self, entry)
    }

    fn offers(&self, verb: Word) -> bool {
        let game = self.scene();
        match verb {
            Word::Yes | Word::No => game.phase == Phase::Briefing,
            Word::Goal | Word::Hint => true,
            Word::Sleuthing(_) if !self.has_liars() => false,
            Word::Sleuthing(Sleuthing::Rounds) if game.preset().has_errands() => false,
            Word::Sleuthing(Sleuthing::Lesson) => true,
            _ => game.phase != Phase::Briefing,
        }
    }

    fn features(&self, verb: Word) -> bool {
        use {Sleuthing::*, Stock::*};
        let game = self.scene();
        match verb {
            _ if !self.has_liars() || game.phase == Phase::Briefing => true,
            Word::Way(Way::Up) | Word::Stock(Search | Give) | Word::Wait => false,
            Word::Stock(Take | Use) | Word::Special => game.preset().has_errands(),
            Word::Sleuthing(Note) | Word::Goal => !game.preset().has_errands(),
            Word::Sleuthing(Erase) | Word::Stock(Drop) | Word::Inventory | Word::Map => false,
            _ => true,
        }
    }

    fn is_slow_to_deal(&self) -> bool {
        self.has_liars()
    }

    fn parse(&self, command: Command<'_, Word>) -> Result<Action, Refusal> {
        match self {
            _ if let Some(action) = parse::verb_alone(self.scene(), command) => Ok(action),
            Self::Classic(game) => parse::parse(game, command),
            Self::Liars(game) => parse::liars::parse(game, command),
        }
    }

    fn recall(&self, entry: &str) -> Option<Action> {
        parse::recall(self.scene(), entry)
    }

    fn synonyms(&self) -> Vec<&'static str> {
        let nearby = self.scene().nearby().into_iter().map(|noun| noun.name());
        let are_known = self.has_liars() || self.scene().can_accuse();
        let passengers = self.scene().passengers().filter(|_| are_known).map(|who| who.name());
        nearby.chain(passengers).flat_map(|name| name.words()).collect()
    }

    fn knows(&self, word: &str) -> bool {
        parse::knows(self.scene(), word)
    }

    fn apply(&mut self, action: Action, turn: &mut Turn<'_>) {
        in_either_case!(self, game => apply(game, action, turn));
    }

    fn describe(&self, reply: &mut Reply) {
        let game = self.scene();
        match game.phase {
            Phase::Briefing => reply.say(game.case.story()),
            Phase::Running => view::space(game, view::Detail::Full, reply),
            Phase::Accused(suspect) => game.case.accusation(suspect, reply),
            Phase::Frontier => game.case.frontier(game, reply),
        }
    }

    fn prompt(&self, reply: &mut Reply) {
        reply.gap();
        if self.scene().phase == Phase::Running {
            reply.fire(rule::CLOCK);
            reply.status(format_args!("Minutes left: {}", self.scene().minutes_left()));
        }
    }

    fn short_status(&self) -> Option<String> {
        let game = self.scene();
        (game.phase == Phase::Running).then(|| format!("{} min left", game.minutes_left()))
    }

    fn question(&self) -> Option<String> {
        (self.scene().phase == Phase::Briefing).then(|| "Will you take the case? (yes/no)".into())
    }

    /// The timetable comes first once there is nothing left to fetch.
    fn boards(&self) -> Vec<Board> {
        let map = prose::board::of(self.scene());
        match self {
            Self::Liars(game) if game.phase != Phase::Briefing => {
                let timetable = solve::liars::timetable::board(game);
                let is_desk_work = game.case.is_gathered() && game.knows_time_of_theft();
                let has_rounds = !game.preset().has_errands() && !game.case.is_gathered();
                let map = match has_rounds && game.phase == Phase::Running {
                    true => map.button("Rounds", Some(Action::Rounds)),
                    false => map,
                };
                if is_desk_work { vec![timetable, map] } else { vec![map, timetable] }
            }
            _ => vec![map],
        }
    }

    fn explain(&self, reply: &mut Reply) {
        self.scene().case.aim(reply);
    }

    fn status(&self) -> Status {
        match self.scene().phase {
            Phase::Briefing | Phase::Running => Status::Playing,
            Phase::Accused(suspect) if suspect == self.scene().case.thief() => Status::Won,
            Phase::Accused(_) | Phase::Frontier => Status::Lost,
        }
    }

    fn score(&self) -> Option<Score> {
        let game = self.scene();
        (self.status() == Status::Won).then(|| Score::new("Minutes used", game.elapsed, game.par))
    }

    fn actions(&self) -> Vec<Action> {
        in_either_case!(self, game => offers::actions(game))
    }

    fn risk(&self, action: &Action) -> Option<&'static str> {
        let is_accusation = matches!(action, Action::Accuse(_)) && self.scene().can_accuse();
        is_accusation.then_some("One wrong accusation loses the game.")
    }

    fn is_pencil(&self, action: &Action) -> bool {
        matches!(action, Action::Pencil(_))
    }

    fn is_help(&self, action: &Action) -> Option<bool> {
        Some(matches!(action, Action::Hint | Action::Goal))
    }

    fn completions(&self) -> Vec<String> {
        match self {
            Self::Classic(game) => offers::completions(game),
            Self::Liars(game) => {
                [offers::completions(game), solve::liars::completions(game)].concat()
            }
        }
    }

    fn solve(&self, _: Rng) -> Option<Vec<Action>> {
        in_either_case!(self, game => solver::solve(game))
    }

    fn validate(&self) -> Result<(), String> {
        in_either_case!(self, game => validate::validate(game))
    }
}

fn apply(game: &mut World<impl Solution>, action: Action, turn: &mut Turn<'_>) {
    if matches!(action, Action::Goal | Action::Hint) {
        turn.mark_helped();
    }
    if matches!(action, Action::Hint) {
        hint::give(game, turn);
    }
    if let Err(MoveError { rule, reason }) = rules::play(game, action, turn) {
        turn.refuse(rule, reason);
    }
}

/// The frontier comes at twice par.
fn deal_classic(rng: &mut Rng) -> World<ClassicCase> {
    timed(world::deal::train(rng), |par| par)
}

/// The frontier comes at one and a half times par, and then two rebuffs.
fn deal_liars(size: Size, rng: &mut Rng) -> World<Inquiry> {
    timed(world::liars::deal::train(size, rng), |par| {
        par / 2 + rebuff_minutes(0) + rebuff_minutes(1)
    })
}

fn timed<C: Solution>(game: World<C>, grace: fn(u32) -> u32) -> World<C> {
    let par = solver::par(&game);
    World { par, limit: (par + grace(par)).next_multiple_of(10), ..game }
}

impl From<World<SavedCase>> for Train {
    fn from(saved: World<SavedCase>) -> Self {
        match saved.case.clone() {
            SavedCase::Case(case) => Self::Classic(saved.map(|_| case)),
            SavedCase::Inquiry(case) => Self::Liars(saved.map(|_| case)),
        }
    }
}

impl From<Train> for World<SavedCase> {
    fn from(train: Train) -> Self {
        match train {
            Train::Classic(game) => game.map(SavedCase::Case),
            Train::Liars(game) => game.map(SavedCase::Inquiry),
        }
    }
}
