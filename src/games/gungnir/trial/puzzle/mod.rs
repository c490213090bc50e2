//! The sliding puzzle, the trial of Jotunheim.

mod frame;
mod slides;
mod solver;

use std::ops::RangeInclusive;

use parlour::board::{Board, Look, State, Tile};
use parlour::kit::counted;
use parlour::{Command, Reply, Rng, Turn};
use serde::{Deserialize, Serialize};

use super::{Action, Outcome, Parsed, Terms, Thing, Trial, Word, figures, rule};
use frame::{Frame, GAP, SIDE};

const SLIDES_FROM_SOLVED: RangeInclusive<usize> = 10..=16;

const GUIDE: &str = "Tap a tile beside the gap to slide it in, until the rows read 1 2 3, then \
    4 5 6, then 7 8 and the gap.";

const TERMS: Terms = Terms {
    prize: Thing::Mjolnir,
    cost: 40,
    cost_rule: rule::PUZZLE_SKIP,
    title: "Thrym's lock",
    offer: "The giant Thrym keeps a stolen hammer in his fist and a golden ring in a chest of \
        ice. Solve the chest's sliding lock, and both the weapon and the treasure are yours. \
        Give up, and you will get only the ring.",
    again: "Thrym has found another chest, and still wagers the hammer on its lock.",
    instructions: "Slide the tiles until the rows read 1 2 3, then 4 5 6, then 7 8 and the gap. \
        Pick the number of a tile beside the gap to slide it in, or several numbers to slide one \
        after another. Take as long as you like. `hint` helps, and `quit` gives the trial up.",
    passed: "The lock clicks, and the chest falls to pieces. Thrym's jaw drops, and so does the \
        hammer.",
    failed: "Thrym roars with laughter and flings the chest at you. It bursts on your ribs.",
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Puzzle {
    pub board: Frame,
}

impl Puzzle {
    pub fn deal(turn: &mut Turn<'_>) -> Self {
        turn.fire(rule::PUZZLE_DEAL);
        let slides = SLIDES_FROM_SOLVED.start() + turn.rng().index(SLIDES_FROM_SOLVED.count());
        loop {
            // A jumble can often be undone in fewer slides than it took.
            let puzzle = Self { board: jumbled(slides, turn.rng()) };
            if puzzle.par() == slides {
                return puzzle;
            }
        }
    }

    pub fn slide(&mut self, tile: u8, turn: &mut Turn<'_>) -> Outcome {
        turn.fire(rule::PUZZLE_SLIDE);
        self.board = self.board.slid(tile);
        if !self.board.is_solved() {
            return Outcome::Going;
        }
        turn.fire(rule::PUZZLE_SOLVED);
        self.show(turn);
        Outcome::Passed
    }

    /// The fewest slides that solve it.
    pub fn par(&self) -> usize {
        solver::shortest(self.board).len()
    }
}

/// Slides from the solved board never lead to one that cannot be solved.
fn jumbled(slides: usize, rng: &mut Rng) -> Frame {
    let (mut board, mut last) = (Frame::SOLVED, None);
    for _ in 0..slides {
        let onward: Vec<u8> = board.movable().filter(|tile| Some(*tile) != last).collect();
        let tile = *rng.pick(&onward);
        (board, last) = (board.slid(tile), Some(tile));
    }
    board
}

impl Trial for Puzzle {
    fn terms(&self) -> &'static Terms {
        &TERMS
    }

    fn parse(&self, command: Command<'_, Word>) -> Option<Parsed> {
        figures(command, Word::Slide).map(|words| slides::read(self.board, words))
    }

    fn recall(&self, verb: &str, rest: &str) -> Option<Action> {
        slides::read(self.board, rest).ok().filter(|_| verb == "slide")
    }

    fn show(&self, reply: &mut Reply) {
        reply.board(|| self.board(), self.board.sentences());
    }

    fn board(&self) -> Board {
        let tile = |place: usize| match self.board.0[place] {
            GAP => Tile::new("gap", ""),
            number => {
                let tile = match Frame::SOLVED.0[place] == number {
                    true => Tile::new(number, "in its place").state(State::True),
                    false => Tile::new(number, "").state(State::Closed),
                };
                let slides = self.board.movable().filter(|it| *it == number);
                slides.map(|it| Action::Slide(vec![it])).fold(tile.label(number), Tile::plays)
            }
        };
        let rows = (0..SIDE).map(|row| (row * SIDE..).take(SIDE).map(tile));
        rows.fold(
            Board::new("Sliding lock", Look::Tiles).guide(GUIDE).legend("✓ in its place"),
            Board::row,
        )
    }

    fn hint(&self, reply: &mut Reply) {
        reply.fire(rule::PUZZLE_HINT);
        let tiles = solver::shortest(self.board);
        if let Some(tile) = tiles.first() {
            let slides = counted(tiles.len(), "slide");
            reply.say(format_args!("Try `{tile}`: that way the lock opens in {slides}."));
        }
    }

    fn winning_move(&self) -> Action {
        Action::Slide(solver::shortest(self.board))
    }
}
