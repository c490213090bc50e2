//! Seeded properties that need to see, or to change, what is hidden from the player.

use std::collections::{BTreeMap, BTreeSet};

use parlour::testing::overhear;

use super::trial::mines::{Cells, FIELD, MINE_COUNT};
use super::trial::puzzle::Puzzle;
use super::world::Direction;
use super::*;

/// A game and its random numbers, with no shell around them.
struct Table {
    game: Gungnir,
    rng: Rng,
}

impl Table {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::seeded(seed);
        let game = Turn::scratch(&mut rng, |turn| Gungnir::new(&Options::default(), turn)).unwrap();
        Self { game, rng }
    }

    /// At the start of the trial of `world`, by a short cut.
    fn in_trial(seed: u64, world: World) -> Self {
        let mut table = Self::new(seed);
        (table.game.room, table.game.phase) = (world, Phase::Trial);
        table
    }

    fn play(&mut self, action: Action) {
        Turn::scratch(&mut self.rng, |turn| self.game.apply(action, turn));
    }

    fn is_in_trial(&self) -> bool {
        self.game.phase == Phase::Trial
    }
}

/// All that the player can learn without making a move.
fn on_show(game: &Gungnir) -> (String, Vec<Action>, Vec<String>) {
    let said = overhear(&mut Rng::seeded(0), |turn| {
        game.describe(turn);
        for action in [Action::Hint, Action::Bag, Action::Map] {
            game.clone().apply(action, turn);
        }
    });
    (said, game.actions(), game.completions())
}

/// The boards within `depth` slides of solved, by a search that shares no code with the game.
fn boards_by_distance(depth: usize) -> BTreeMap<[u8; 9], usize> {
    let mut edge = vec![[1, 2, 3, 4, 5, 6, 7, 8, 0]];
    let mut distances = BTreeMap::new();
    for distance in 0..=depth {
        for board in std::mem::take(&mut edge) {
            if *distances.entry(board).or_insert(distance) < distance {
                continue;
            }
            let across = [0, 1, 3, 4, 6, 7].map(|place| (place, place + 1));
            let down = [0, 1, 2, 3, 4, 5].map(|place| (place, place + 3));
            for (a, b) in across.into_iter().chain(down) {
                if board[a] == 0 || board[b] == 0 {
                    let mut next = board;
                    next.swap(a, b);
                    edge.push(next);
                }
            }
        }
    }
    distances
}

#[test]
fn gungnir_puzzle_deal_is_solvable_and_ten_to_sixteen_slides_from_solved() {
    let distances = boards_by_distance(16);
    let mut dealt = BTreeSet::new();
    for seed in 0..2000 {
        let puzzle = Table::new(seed).game.trials.puzzle;
        assert_eq!(distances.get(&puzzle.board.0), Some(&puzzle.par()), "seed {seed}");
        dealt.insert(puzzle.par());
    }
    assert_eq!(dealt, (10..=16).collect());
}

#[test]
fn the_hardest_board_that_a_player_can_reach_is_solved() {
    let puzzle: Puzzle = serde_json::from_str("[8, 6, 7, 2, 5, 4, 3, 0, 1]").unwrap();
    assert_eq!(puzzle.par(), 31);
}

#[test]
fn gungnir_number_deal_draws_every_number_and_halving_finds_each_in_seven() {
    let numbers = (0..1500).map(|seed| Table::new(seed).game.trials.number);
    let pars: BTreeMap<u8, usize> = numbers.map(|number| (number.secret, number.par())).collect();
    assert!(pars.keys().copied().eq(1..=100));
    assert_eq!(pars.values().max(), Some(&7));
}

#[test]
fn gungnir_hangman_deal_has_two_hundred_different_usable_words() {
    let words: Vec<&str> = hangman::WORDS.lines().collect();
    assert!(words.len() >= 200 && words.is_sorted_by(|a, b| a < b));
    assert!(words.iter().all(|word| hangman::usable(word)));
}

#[test]
fn gungnir_mines_deal_lays_ten_and_none_near_the_first_cell() {
    for (first, seed) in FIELD.cells().zip(0..) {
        let mut table = Table::in_trial(seed, World::Muspelheim);
        table.play(Action::Open(vec![first]));
        let field = table.game.trials.mines;
        assert!(table.is_in_trial() && field.mines.len() == MINE_COUNT);
        assert!(FIELD.neighbours(first).chain([first]).all(|cell| field.open.contains(cell)));
    }
}

#[test]
fn nothing_on_show_depends_on_the_number() {
    for seed in 0..20 {
        let mut table = Table::in_trial(seed, World::Svartalfheim);
        while table.is_in_trial() {
            let possible: Vec<u8> = table.game.trials.number.possible().collect();
            let seen = on_show(&table.game);
            for &secret in &possible {
                let mut twin = table.game.clone();
                twin.trials.number.secret = secret;
                assert_eq!(on_show(&twin), seen, "seed {seed}");
            }
            let guess = *table.rng.pick(&possible);
            table.play(Action::Number(guess));
        }
    }
}

#[test]
fn nothing_on_show_depends_on_the_blanks_of_the_word() {
    for seed in 0..30 {
        let mut table = Table::in_trial(seed, World::Helheim);
        while table.is_in_trial() {
            let untried: Vec<char> = table.game.trials.hangman.untried().collect();
            let mut twin = table.game.clone();
            let refill = |c| if untried.contains(&c) { *table.rng.pick(&untried) } else { c };
            twin.trials.hangman.word = twin.trials.hangman.word.chars().map(refill).collect();
            assert_eq!(on_show(&twin), on_show(&table.game), "seed {seed}");
            let guess = *table.rng.pick(&untried);
            table.play(Action::Letter(guess));
        }
    }
}

#[test]
fn nothing_on_show_depends_on_a_mine_that_could_be_elsewhere() {
    let mut twins = 0;
    for seed in 0..20 {
        let mut table = Table::in_trial(seed, World::Muspelheim);
        while table.is_in_trial() {
            let field = table.game.trials.mines;
            let numbers = |mines| field.open.iter().map(move |c| (Cells::around(c) & mines).len());
            let seen = on_show(&table.game);
            for from in field.mines.iter() {
                for to in (field.unmarked() - field.mines).iter() {
                    let moved = (field.mines - Cells::only(from)) | Cells::only(to);
                    if numbers(moved).eq(numbers(field.mines)) {
                        let mut twin = table.game.clone();
                        twin.trials.mines.mines = moved;
                        assert_eq!(on_show(&twin), seen, "seed {seed}");
                        twins += 1;
                    }
                }
            }
            table.play(field.winning_move());
        }
    }
    assert!(twins > 500, "only {twins} other layouts were tried");
}

#[test]
fn the_maze_is_the_one_on_the_map() {
    let worlds = || World::ROWS.into_iter().flatten();
    let neighbours = |world: World| world.paths().map(|(_, next)| next.number()).collect();
    let expected: [&[u8]; 9] =
        [&[4, 2], &[5, 3, 1], &[2], &[1], &[2, 8, 6], &[9, 5], &[8], &[5, 7], &[6]];
    assert_eq!(worlds().map(neighbours).collect::<Vec<Vec<u8>>>(), expected);
    assert_eq!(
        World::Helheim.route(World::Alfheim),
        [Direction::East, Direction::North, Direction::North]
    );
}

#[test]
fn impossible_states_are_refused_by_name() {
    type Edit = fn(&mut Gungnir);
    let edits: &[(Edit, &str)] = &[
        (|game| game.health = 101, "above 100"),
        (|game| game.phase = Phase::GivingUp, "not on offer"),
        (|game| game.room = World::Alfheim, "have not visited"),
        (|game| game.visited.insert(World::Helheim), "no open path"),
        (|game| game.bag.insert(Thing::Draupnir), "cannot have found"),
        (|game| game.failed.insert(World::Midgard), "cannot have tried"),
        (|game| game.potion_drunk = true, "from afar"),
        (|game| game.monster_slain = true, "cannot have slain"),
        (|game| game.trials.puzzle.board.0 = [1; 9], "lacks a tile"),
        (|game| game.trials.puzzle.board.0 = [2, 1, 3, 4, 5, 6, 7, 8, 0], "cannot be solved"),
        (|game| game.trials.puzzle.board.0 = [1, 2, 3, 4, 5, 6, 7, 8, 0], "prize disagree"),
        (|game| game.trials.number.secret = 0, "1 to 100"),
        (|game| game.trials.number.wrong = vec![game.trials.number.secret], "would have ended"),
        (|game| game.trials.hangman.word = "Loki".into(), "cannot use"),
        (|game| game.trials.hangman.letters = "aa".into(), "different letters"),
        (|game| game.trials.hangman.wrong_words = vec!["elf".into(); 6], "would have ended"),
        (|game| game.trials.mines.open = Cells::ALL, "prize disagree"),
        (|game| game.trials.mines.mines = FIELD.cells().take(9).collect(), "ten mines"),
        (|game| game.trials.mines.mines = FIELD.cells().take(10).collect(), "by reasoning"),
    ];
    for (edit, complaint) in edits {
        let mut game = Table::new(1).game;
        edit(&mut game);
        let error = game.validate().expect_err(complaint);
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn a_journal_holds_only_exact_spellings_of_moves_that_can_be_played() {
    let recalled = |table: Table, entries: &[&'static str]| -> Vec<&str> {
        entries.iter().copied().filter(|entry| table.game.recall(entry).is_some()).collect()
    };
    let road = ["east", "e", "go east", "back", "yes", "attack with Mjolnir", "go to Helheim"];
    assert_eq!(recalled(Table::new(7), &road), ["east"]);
    let slides = ["slide 1 5", "slide 15", "1", "slide 1 left", "slide 8", "east", "no"];
    assert_eq!(recalled(Table::in_trial(7, World::Jotunheim), &slides), ["slide 1 5"]);
    let cells = ["open E5", "open e5", "open Z9", "open ", "unflag A1", "guess 5"];
    assert_eq!(recalled(Table::in_trial(7, World::Muspelheim), &cells), ["open E5"]);
}
