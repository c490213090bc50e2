//! The Mirror Box. Shine light through a closed box, and work out where its mirrors stand.

mod action;
mod board;
mod deal;
mod guess;
mod offers;
mod optics;
mod parse;
mod rule;
mod solver;
#[cfg(test)]
mod tests;
mod text;
mod validate;
mod view;
mod window;

use parlour::board::Board;
use parlour::kit::Cell;
use parlour::{
    Command, Game, GameOption, Options, Refusal, Reply, Rng, Rule, Score, Status, Turn, Verb,
};
use serde::{Deserialize, Serialize};

use action::{Action, Word};
use guess::{Guess, Objection, Spot};
use optics::{Answers, Beam, Mirror};
use solver::Candidates;
use window::Window;

const MOST_MIRRORS: usize = 3;
/// What a wrong guess costs, so that guessing blindly does not pay.
const BEAMS_PER_WRONG_GUESS: u32 = 3;
const COUNT_OPTION: &str = "mirrors";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MirrorBox {
    /// In reading order, and none until their number is chosen.
    mirrors: Vec<Mirror>,
    /// Where each beam went in. Repeats are left out, so there are twelve at most.
    shone: Vec<Window>,
    /// In reading order.
    marks: Vec<Spot>,
    /// The cells that are marked as having no mirror, in reading order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    empties: Vec<Cell>,
    guesses: u32,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Phase {
    /// Asking how many mirrors to hide.
    #[default]
    Counting,
    Probing,
    /// Asking which window of this corner is meant.
    Corner(Cell),
    Solved,
}

impl Game for MirrorBox {
    type Verb = Word;
    type Action = Action;

    const ID: &str = "mirror";
    const TITLE: &str = "The Mirror Box";
    const BLURB: &str = "Find hidden mirrors by the way they bend light.";
    const VERBS: &[Verb<Word>] = action::VERBS;
    const RULES: &[Rule] = rule::ALL;
    const OPTIONS: &[GameOption] = &[GameOption::number(
        COUNT_OPTION,
        "How many mirrors to hide, from 1 to 3",
        1,
        MOST_MIRRORS as u32,
    )
    .daily("3")];

    fn new(options: &Options, turn: &mut Turn<'_>) -> Self {
        for paragraph in [text::WELCOME, text::WINDOWS, text::EXAMPLE] {
            turn.say(paragraph);
            turn.gap();
        }
        turn.fire(rule::COUNT);
        let mut game = Self::default();
        if let Some(count) = options.number(COUNT_OPTION) {
            game.hide(count as usize, turn);
        }
        game
    }

    fn offers(&self, verb: Word) -> bool {
        match self.phase {
            Phase::Counting => matches!(verb, Word::Count | Word::Hint),
            _ => verb != Word::Count,
        }
    }

    fn parse(&self, command: Command<'_, Word>) -> Result<Action, Refusal> {
        parse::action(self, command)
    }

    fn recall(&self, entry: &str) -> Option<Action> {
        parse::spelt(self, entry)
    }

    fn knows(&self, word: &str) -> bool {
        parse::knows(word)
    }

    fn apply(&mut self, action: Action, turn: &mut Turn<'_>) {
        match action {
            Action::Count(count) => {
                turn.fire(rule::COUNT);
                self.hide(count, turn);
            }
            Action::Shine(window) => self.shine(window, turn),
            Action::Corner(cell) => {
                turn.fire(rule::CORNER);
                self.phase = Phase::Corner(cell);
            }
            Action::Guess(spots) => self.guess(&Guess::new(&spots), turn),
            Action::Mark(spots) => self.pencil(&spots, &[], &[], turn),
            Action::Empty(cells) => self.pencil(&[], &cells, &[], turn),
            Action::Unmark(spots) => match spots.iter().find(|it| !self.is_pencilled(it.cell)) {
                Some(blank) => turn.refuse(rule::BAD_MARK, text::not_marked(blank.cell)),
                None => self.pencil(&[], &[], &spots, turn),
            },
            Action::Hint => self.hint(turn),
            Action::Map => self.describe(turn),
        }
    }

    fn describe(&self, reply: &mut Reply) {
        match self.phase {
            Phase::Counting => reply.say(text::NOTHING_HIDDEN),
            Phase::Probing | Phase::Corner(_) => view::closed(self, reply),
            Phase::Solved => {
                view::open(self, reply);
                if self.wrong_guesses() > 0 {
                    reply.say(text::reckoning(self.shone.len(), self.wrong_guesses()));
                }
            }
        }
    }

    fn short_status(&self) -> Option<String> {
        (self.phase != Phase::Counting)
            .then(|| text::status(self.shone.len(), self.wrong_guesses()))
    }

    fn question(&self) -> Option<String> {
        match self.phase {
            Phase::Counting => Some(text::HOW_MANY.into()),
            _ => self.corner().map(text::which_side),
        }
    }

    fn boards(&self) -> Vec<Board> {
        vec![board::of(self)]
    }

    fn explain(&self, reply: &mut Reply) {
        for paragraph in [text::AIM, text::GUESS_COST, text::WINDOWS, text::EXAMPLE] {
            reply.say(paragraph);
        }
        reply.drawing(text::EXAMPLE_DRAWN, text::EXAMPLE_IN_WORDS);
    }

    fn status(&self) -> Status {
        if self.phase == Phase::Solved { Status::Won } else { Status::Playing }
    }

    fn score(&self) -> Option<Score> {
        (self.phase == Phase::Solved)
            .then(|| Score::new("Beams", self.beams_charged(), solver::par(&self.mirrors) as u32))
    }

    fn chosen_option(&self, name: &str) -> Option<u32> {
        (name == COUNT_OPTION && self.phase != Phase::Counting).then_some(self.mirrors.len() as u32)
    }

    fn actions(&self) -> Vec<Action> {
        offers::actions(self)
    }

    fn is_pencil(&self, action: &Action) -> bool {
        matches!(action, Action::Mark(_) | Action::Empty(_) | Action::Unmark(_))
    }

    fn is_help(&self, action: &Action) -> Option<bool> {
        Some(matches!(action, Action::Hint))
    }

    fn completions(&self) -> Vec<String> {
        offers::completions(self)
    }

    fn solve(&self, mut rng: Rng) -> Option<Vec<Action>> {
        Some(match self.phase {
            Phase::Counting => {
                let rest = solver::follow_hints(&deal::mirrors(1, &mut rng), &[]);
                [vec![Action::Count(1)], rest].concat()
            }
            _ => solver::follow_hints(&self.mirrors, &self.beams()),
        })
    }

    fn validate(&self) -> Result<(), String> {
        validate::validate(self).map_err(String::from)
    }
}

impl MirrorBox {
    fn hide(&mut self, count: usize, turn: &mut Turn<'_>) {
        turn.fire(rule::PLACEMENT);
        self.mirrors = deal::mirrors(count, turn.rng());
        self.phase = Phase::Probing;
        self.describe(turn);
        let advice = text::begin(count, turn.allows_help());
        turn.say(advice);
        turn.aside(text::GUESS_COST);
    }

    fn shine(&mut self, window: Window, turn: &mut Turn<'_>) {
        self.phase = Phase::Probing;
        let beam = Beam::through(&self.mirrors, window);
        // Judged by the exit and never by the path, which is a secret.
        turn.fire(if beam.exit == window.opposite() { rule::STRAIGHT } else { rule::REFLECT });
        turn.say(text::beam(beam));
        match (1..).zip(&self.shone).find(|(_, entry)| beam.touches(**entry)) {
            Some((number, _)) => {
                turn.fire(rule::REPEAT);
                turn.say(text::repeated(number));
            }
            None => {
                turn.fire(rule::UNLIMITED);
                self.shone.push(window);
                view::new_beam(self, turn);
            }
        }
    }

    fn guess(&mut self, guess: &Guess, turn: &mut Turn<'_>) {
        turn.fire(rule::UNLIMITED);
        self.guesses = self.guesses.saturating_add(1);
        if guess.names(&self.mirrors) {
            turn.fire(rule::RIGHT_GUESS);
            turn.say(text::RIGHT);
            self.win(turn);
        } else if let Some(twin) = guess.answering(Answers::of(&self.mirrors)) {
            turn.fire(rule::TWIN);
            turn.say(text::TWIN);
            view::twin(self, twin, turn);
            self.win(turn);
        } else {
            turn.fire(rule::WRONG_GUESS);
            let objection = guess.objection(&self.beams());
            if let Some(Objection::Beam(..)) = objection {
                turn.fire(rule::CONTRADICTION);
            }
            turn.say(format_args!("{} {}", text::wrong(objection), text::TRY_AGAIN));
            self.phase = Phase::Probing;
        }
    }

    fn win(&mut self, turn: &mut Turn<'_>) {
        turn.fire(rule::PAR);
        self.phase = Phase::Solved;
        self.describe(turn);
    }

    /// A new mark takes the place of whatever was in its cell.
    fn pencil(&mut self, marks: &[Spot], empties: &[Cell], blanks: &[Spot], turn: &mut Turn<'_>) {
        turn.fire(rule::MARK);
        self.phase = Phase::Probing;
        let is_kept = |cell: &Cell| {
            !empties.contains(cell) && marks.iter().chain(blanks).all(|spot| spot.cell != *cell)
        };
        self.marks.retain(|mark| is_kept(&mark.cell));
        self.empties.retain(is_kept);
        self.marks.extend(marks);
        self.empties.extend(empties);
        self.marks.sort_by_key(|mark| mark.cell);
        self.empties.sort();
        view::new_marks(self, turn);
    }

    fn hint(&self, turn: &mut Turn<'_>) {
        turn.fire(rule::HINT);
        turn.mark_helped();
        if self.phase == Phase::Counting {
            turn.say(text::COUNT_HINT);
        } else {
            let candidates = Candidates::new(self.mirrors.len(), &self.beams());
            turn.say(text::hint(candidates.count(), candidates.advice()));
        }
    }

    fn beams(&self) -> Vec<Beam> {
        self.shone.iter().map(|entry| Beam::through(&self.mirrors, *entry)).collect()
    }

    fn wrong_guesses(&self) -> u32 {
        self.guesses.saturating_sub(u32::from(self.phase == Phase::Solved))
    }

    fn beams_charged(&self) -> u32 {
        let for_guesses = self.wrong_guesses().saturating_mul(BEAMS_PER_WRONG_GUESS);
        for_guesses.saturating_add(self.shone.len() as u32)
    }

    fn is_marked(&self, cell: Cell) -> bool {
        self.marks.iter().any(|mark| mark.cell == cell)
    }

    fn is_pencilled(&self, cell: Cell) -> bool {
        self.is_marked(cell) || self.empties.contains(&cell)
    }

    fn corner(&self) -> Option<Cell> {
        match self.phase {
            Phase::Corner(cell) => Some(cell),
            _ => None,
        }
    }
}
