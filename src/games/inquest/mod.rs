//! The Inquest: a mystery with nothing to fetch. Every statement is on the table, and the first
//! command is the first deduction.

mod board;
mod crimes;
mod lesson;
mod level;
mod parse;
mod rule;
mod rules;
mod state;
#[cfg(test)]
mod tests;
mod text;

use parlour::board::Board;
use parlour::kit::{Noun, capitalised};
use parlour::{
    Command, Game, GameOption, Options, Refusal, Reply, Rng, Rule, Score, Status, Turn, Verb,
};

use super::mystery::{Hour, Line};
use level::Level;
use parse::Word;
use state::Action;
pub use state::Inquest;

const LEVEL: &str = "level";

impl Game for Inquest {
    type Verb = Word;
    type Action = Action;

    const ID: &str = "inquest";
    const TITLE: &str = "The Inquest";
    const BLURB: &str =
        "A small, disgraceful theft, and a table of lies. Prove each, and name the thief.";
    const VERBS: &[Verb<Word>] = parse::VERBS;
    const RULES: &[Rule] = rule::ALL;
    const OPTIONS: &[GameOption] = &[GameOption::number(
        LEVEL,
        "How hard it is",
        Level::EASIEST.number(),
        Level::HARDEST.number(),
    )
    .daily_by_date(Level::of_daily)];

    fn new(options: &Options, turn: &mut Turn<'_>) -> Self {
        let level = options.number(LEVEL).and_then(|number| number.try_into().ok());
        let game = Self::deal(level.unwrap_or(Level::USUAL), turn.date(), turn.rng());
        turn.fire(rule::OPENING);
        text::opening(&game, turn);
        game
    }

    fn parse(&self, command: Command<'_, Word>) -> Result<Action, Refusal> {
        parse::parse(self, command)
    }

    fn recall(&self, entry: &str) -> Option<Action> {
        parse::recall(self, entry)
    }

    fn apply(&mut self, action: Action, turn: &mut Turn<'_>) {
        self.play(action, turn);
    }

    fn describe(&self, reply: &mut Reply) {
        text::scene(self, reply);
    }

    fn prompt(&self, reply: &mut Reply) {
        reply.gap();
        reply.status(capitalised(text::status(self)) + ".");
    }

    fn boards(&self) -> Vec<Board> {
        vec![board::of(self)]
    }

    fn explain(&self, reply: &mut Reply) {
        reply.say(text::EXPLANATION);
    }

    fn status(&self) -> Status {
        self.outcome()
    }

    fn short_status(&self) -> Option<String> {
        (self.outcome() == Status::Playing).then(|| text::status(self))
    }

    /// Every statement that is not known to be true is offered alike.
    fn actions(&self) -> Vec<Action> {
        let papers = self.casebook().papers;
        let has_confessed = |who| papers.confessed.iter().any(|lie| lie.who == who);
        let suspects = papers.givens.seats().filter(|who| !has_confessed(*who));
        let accusations = suspects.map(|who| Action::Accuse(self.mystery.cast.name(who)));
        let mut actions: Vec<_> = if self.is_proved() { accusations.collect() } else { Vec::new() };
        let open = papers.open().filter(|(_, said)| !papers.is_ticked(*said));
        actions.extend(open.map(|(number, _)| Action::Confront(number)));
        actions.extend([Action::Timetable, Action::Notebook, Action::Lesson(None), Action::Hint]);
        actions
    }

    fn completions(&self) -> Vec<String> {
        let mut actions = self.actions();
        actions.extend(self.casebook().pencillings().map(Action::Pencil));
        actions.extend(self.mystery.cast.passengers().map(Action::Hear));
        actions.extend((1..=lesson::LESSONS).map(|number| Action::Lesson(Some(number))));
        actions.iter().map(|action| action.to_string().to_lowercase()).collect()
    }

    fn synonyms(&self) -> Vec<&'static str> {
        self.mystery.cast.passengers().flat_map(|who| who.name().words()).collect()
    }

    fn knows(&self, word: &str) -> bool {
        Line::parse(word).is_some()
            || Hour::parse(word).is_some()
            || self.mystery.cast.passengers().any(|who| who.name().answers_to(word))
    }

    fn is_pencil(&self, action: &Action) -> bool {
        matches!(action, Action::Pencil(_))
    }

    fn is_help(&self, action: &Action) -> Option<bool> {
        Some(*action == Action::Hint)
    }

    fn solve(&self, mut rng: Rng) -> Option<Vec<Action>> {
        let (mut game, mut actions) = (self.clone(), Vec::new());
        while game.outcome() == Status::Playing {
            let (_, action) = game.next_step()?;
            Turn::scratch(&mut rng, |turn| game.play(action.clone(), turn))?;
            actions.push(action);
        }
        (game.outcome() == Status::Won).then_some(actions)
    }

    fn validate(&self) -> Result<(), String> {
        Ok(self.check()?)
    }

    fn is_slow_to_deal(&self) -> bool {
        true
    }

    fn score(&self) -> Option<Score> {
        Some(Score::new("Mistakes", self.mistakes.into(), 0))
    }

    fn marks(&self) -> Option<String> {
        Some(text::marks(self))
    }

    /// So that a game with no `--level` shares its scores and its daily with `--level 2`.
    fn chosen_option(&self, _: &str) -> Option<u32> {
        Some(self.level.number())
    }
}
