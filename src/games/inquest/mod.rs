//! The Inquest: a mystery with nothing to fetch. Every statement is on the table, and the first
//! command is the first deduction.

mod board;
mod crimes;
mod evidence;
mod guided;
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
    Command, Game, GameOption, Options, Proof, Refusal, Reply, Rng, Rule, Score, Status, Turn, Verb,
};

use super::mystery::{Evidence, Hour, Line};
use level::Level;
use parse::Word;
use state::Action;
pub use state::Inquest;

const LEVEL: &str = "level";
const EVIDENCE: &str = "evidence";
const GUIDED: &str = "guided";

impl Game for Inquest {
    type Verb = Word;
    type Action = Action;

    const ID: &str = "inquest";
    const TITLE: &str = "The Inquest";
    const BLURB: &str = "A small, disgraceful theft, and a table of lies. Prove each, and name the thief. \
        `--evidence mixed` adds locked doors, counts and traces.";
    const VERBS: &[Verb<Word>] = parse::VERBS;
    const RULES: &[Rule] = rule::ALL;
    const OPTIONS: &[GameOption] = &[
        GameOption::number(
            LEVEL,
            "How hard it is",
            Level::EASIEST.number(),
            Level::HARDEST.number(),
        )
        .daily_by_date(Level::of_daily),
        GameOption::choice(
            EVIDENCE,
            "What kinds of fact there are, from level 2",
            &evidence::CHOICES,
        )
        .by_default("plain")
        .daily_by_date(evidence::of_daily),
        GameOption::flag(GUIDED, "Learn to play on a small case").tutorial(),
    ];

    fn check_options(options: &Options) -> Result<(), String> {
        let (level, has_evidence) = (options.number(LEVEL), options.choice(EVIDENCE).is_some());
        if options.flag(GUIDED) && (level.is_some() || has_evidence) {
            Err("There is only one guided case. Leave `--level` and `--evidence` out, or else `--guided`.".into())
        } else if has_evidence && level == Some(Level::EASIEST.number()) {
            Err("Level 1 has only plain evidence. Choose a level from 2, or leave `--evidence` out.".into())
        } else {
            Ok(())
        }
    }

    fn new(options: &Options, turn: &mut Turn<'_>) -> Self {
        let level = options.number(LEVEL).and_then(|number| number.try_into().ok());
        let level = level.unwrap_or(Level::USUAL);
        // A save's options are not checked, and level 1 has no room for two steps with evidence.
        let evidence =
            options.choice(EVIDENCE).and_then(evidence::called).filter(|_| level != Level::EASIEST);
        let game = match options.flag(GUIDED) {
            true => guided::case(),
            false => {
                Self::deal(level, evidence.unwrap_or(Evidence::Plain), turn.date(), turn.rng())
            }
        };
        text::opening(&game, turn);
        game
    }

    fn brief(&self, reply: &mut Reply) {
        text::briefing(self, reply);
    }

    fn proof(&self) -> Option<Proof> {
        let ((charge, action), book) = (self.next_step()?, self.casebook());
        let lines = book.proving_lines(charge).iter().map(|line| book.written(line));
        let argument = lesson::title(book.method(charge)?);
        Some(Proof::new(action, lines, argument, book.reasoning_in_steps(charge).join("\n")))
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

    fn risk(&self, action: &Action) -> Option<&'static str> {
        match action {
            _ if self.is_guided => None,
            Action::Accuse(_) if self.is_proved() => Some("One wrong accusation loses the game."),
            Action::Confront(_) if self.mistakes + 1 == state::LAST_MISTAKE => {
                Some("One more mistake loses the game.")
            }
            _ => None,
        }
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
        (!self.is_guided).then(|| Score::new("Mistakes", self.mistakes.into(), 0))
    }

    fn marks(&self) -> Option<String> {
        (!self.is_guided).then(|| text::marks(self))
    }

    /// So that a game with no `--level` shares its scores and its daily with `--level 2`.
    fn chosen_option(&self, _: &str) -> Option<u32> {
        (!self.is_guided).then(|| self.level.number())
    }
}
