//! Night Train: find a sapphire, and deduce its thief, before the frontier.

// The world.
mod case;
mod deal;
mod hideout;
mod item;
mod layout;
mod notebook;
mod person;
mod place;
mod prop;
mod space;
// From words to actions.
mod action;
mod handling;
mod noun;
mod offers;
mod parse;
mod speech;
mod topic;
mod verbs;
// The rules.
mod play;
mod rule;
mod talk;
mod travel;
mod validate;
// The way to win.
mod hint;
mod solver;
mod step;
// The prose.
mod aside;
mod cast;
mod ending;
mod evidence;
mod map;
mod text;
mod view;
mod voice;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::engine::{Command, Game, Options, Refusal, Reply, Rng, Rule, Score, Status, Turn, Verb};
use action::Action;
use case::{Case, Clue};
use hideout::Hideout;
use item::{Item, Items};
use layout::Layout;
use notebook::Notebook;
use person::{Person, Suspect};
use place::Place;
use step::Step;
use verbs::{Act, Word};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Train {
    phase: Phase,
    place: Place,
    elapsed: u32,
    /// The minute at which the train reaches the frontier.
    limit: u32,
    /// The solver's time from the start.
    par: u32,
    case: Case,
    layout: Layout,
    items: Items,
    notebook: Notebook,
    /// The step of the last hint, and how direct that hint was, from 0.
    hinted: Option<(Step, u8)>,
    /// The name of the noun that `it` stands for.
    it: Option<String>,
    /// Who was last attended to, for `him`, `her` and a question with no name.
    company: Option<Person>,
    /// The verb that waits for a noun.
    asking: Option<Act>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Phase {
    Briefing,
    Running,
    Accused(Suspect),
    Frontier,
}

/// Why a move cannot be made. The rules return it rather than refuse through a [`Turn`], so that
/// the solver can try moves too.
#[derive(Debug)]
pub struct Hitch {
    rule: Rule,
    reason: String,
}

impl Hitch {
    fn new(rule: Rule, reason: impl Into<String>) -> Self {
        Self { rule, reason: reason.into() }
    }
}

impl Game for Train {
    type Verb = Word;
    type Action = Action;

    const ID: &str = "train";
    const TITLE: &str = "Night Train";
    const BLURB: &str = "Catch a jewel thief before the frontier.";
    const VERBS: &[Verb<Word>] = verbs::VERBS;
    const RULES: &[Rule] = rule::ALL;

    fn new(_: &Options, turn: &mut Turn<'_>) -> Self {
        turn.fire(rule::CASE);
        let mut game = Self {
            case: deal::case(turn.rng()),
            layout: deal::layout(turn.rng()),
            items: deal::items(turn.rng()),
            phase: Phase::Briefing,
            place: Place::Pantry,
            elapsed: 0,
            limit: 0,
            par: 0,
            notebook: Notebook::default(),
            hinted: None,
            it: None,
            company: None,
            asking: None,
        };
        game.par = solver::par(&game);
        game.limit = (2 * game.par).next_multiple_of(10);
        turn.fire(rule::START);
        game.describe(turn);
        game
    }

    fn offers(&self, verb: Word) -> bool {
        match verb {
            Word::Yes | Word::No => self.phase == Phase::Briefing,
            Word::Goal | Word::Hint => true,
            _ => self.phase != Phase::Briefing,
        }
    }

    fn parse(&self, command: Command<'_, Word>) -> Result<Action, Refusal> {
        parse::parse(self, command)
    }

    fn apply(&mut self, action: Action, turn: &mut Turn<'_>) {
        if action == Action::Goal {
            turn.mark_helped();
        }
        if let Err(Hitch { rule, reason }) = self.play(action, turn) {
            turn.refuse(rule, reason);
        }
    }

    fn describe(&self, reply: &mut Reply) {
        match self.phase {
            Phase::Briefing => reply.say(text::STORY),
            Phase::Running => view::space(self, view::Detail::Full, reply),
            Phase::Accused(suspect) => ending::accusation(&self.case, suspect, reply),
            Phase::Frontier => ending::frontier(&self.case, reply),
        }
    }

    fn prompt(&self, reply: &mut Reply) {
        reply.gap();
        if self.phase == Phase::Running {
            reply.fire(rule::CLOCK);
            reply.status(format_args!("Minutes left: {}", self.minutes_left()));
        }
    }

    fn question(&self) -> Option<String> {
        (self.phase == Phase::Briefing).then(|| "Will you take the case? (yes/no)".into())
    }

    fn explain(&self, reply: &mut Reply) {
        reply.say(text::AIM);
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Briefing | Phase::Running => Status::Playing,
            Phase::Accused(suspect) if suspect == self.case.thief => Status::Won,
            Phase::Accused(_) | Phase::Frontier => Status::Lost,
        }
    }

    fn score(&self) -> Option<Score> {
        (self.status() == Status::Won).then_some(Score::new("Minutes used", self.elapsed, self.par))
    }

    fn actions(&self) -> Vec<Action> {
        offers::actions(self)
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

impl Train {
    fn minutes_left(&self) -> u32 {
        self.limit.saturating_sub(self.elapsed)
    }

    fn lit(&self) -> bool {
        self.layout.done(Place::Crawlway)
    }

    fn soothed(&self) -> bool {
        self.notebook.has(Clue::Token)
    }

    fn recovered(&self) -> bool {
        self.notebook.has(Clue::Note)
    }

    /// The hiding place, once the player has been told of it.
    fn known_hideout(&self) -> Option<Hideout> {
        self.notebook.has(Clue::Telegram).then_some(self.case.hideout)
    }

    fn at_hand(&self, item: Item) -> bool {
        self.items.at_hand(item, self.place)
    }

    fn people_here(&self) -> impl Iterator<Item = Person> {
        Person::all().filter(|person| person.place(&self.layout) == self.place)
    }
}
