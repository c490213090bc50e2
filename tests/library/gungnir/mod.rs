//! The Quest for Gungnir, played through the real shell.

mod poking;

use std::collections::BTreeMap;
use std::ops::Range;

use parlour::{Shell, Status};

/// The walk from the start to each trial. `pass` stands for a trial on the way.
const PUZZLE: &str = "east; east";
const NUMBER: &str = "east; south";
const MINES: &str = "east; south; pass; south";
const HANGMAN: &str = "east; south; pass; south; pass; west";

struct Player {
    shell: Shell,
    text: String,
    rules: Vec<String>,
    actions: Vec<String>,
    status: Option<Status>,
}

impl Player {
    fn new() -> Self {
        let shell = Shell::new(parlour::games());
        Self { shell, text: String::new(), rules: Vec::new(), actions: Vec::new(), status: None }
    }

    fn dealt(seed: u64) -> Self {
        let mut player = Self::new();
        player.send(&format!("play gungnir --seed {seed}"));
        player
    }

    fn in_trial(seed: u64, walk: &str) -> Self {
        let mut player = Self::dealt(seed);
        player.walk(walk);
        player.send("challenge");
        player
    }

    /// Sends a line that must be accepted.
    fn send(&mut self, line: &str) {
        assert!(self.attempt(line), "`{line}` was refused: {}", self.text);
    }

    fn attempt(&mut self, line: &str) -> bool {
        let response = self.shell.send(line);
        self.rules = response.rules.iter().map(ToString::to_string).collect();
        (self.text, self.actions, self.status) = (response.text, response.actions, response.status);
        !response.error
    }

    fn walk(&mut self, steps: &str) {
        for step in steps.split("; ") {
            if step == "pass" {
                self.send("challenge");
                self.follow_solution_until("trial-won");
            } else {
                self.send(step);
            }
        }
    }

    fn fired(&self, rule: &str) -> bool {
        self.rules.iter().any(|id| id.strip_prefix("gungnir.") == Some(rule))
    }

    fn follow_solution_until(&mut self, rule: &str) {
        for command in self.shell.solution().expect("a solution") {
            self.send(&command);
            if self.fired(rule) {
                return;
            }
        }
        panic!("the solution never fired {rule}: {}", self.text);
    }

    /// Types what each hint suggests, reading nothing but the screen, until one of `rules` fires.
    fn follow_hints_until(&mut self, rules: &[&str]) {
        for _ in 0..500 {
            self.send("hint");
            let advice = self.text.split('`').nth(1).expect("a command in the hint").to_owned();
            self.send(&advice);
            if rules.iter().any(|rule| self.fired(rule)) {
                return;
            }
        }
        panic!("the hints go round in circles: {}", self.text);
    }

    fn state(&self) -> serde_json::Value {
        let save: serde_json::Value = serde_json::from_str(&self.shell.export().unwrap()).unwrap();
        assert!(save["state"].is_object());
        save["state"].clone()
    }
}

/// Each seed is won twice: by the shortest road, and by way of Helheim with the puzzle skipped.
fn solver_wins(seeds: Range<u64>) {
    for seed in seeds.clone() {
        let mut player = Player::dealt(seed);
        player.follow_solution_until("victory");
        assert_eq!(player.status, Some(Status::Won), "seed {seed}");

        let mut player = Player::dealt(seed);
        player.walk("east; east; challenge; give up; yes; take; west; south; pass; south; pass");
        player.walk("west; pass");
        player.follow_solution_until("victory");
        assert_eq!(player.status, Some(Status::Won), "seed {seed}");
    }
    println!("The solver won {} seeds in a row, by both roads.", seeds.count());
}

#[test]
fn the_solver_wins() {
    solver_wins(0..50);
}

#[test]
#[ignore = "slow"]
fn the_solver_wins_ten_thousand_seeds() {
    solver_wins(0..10_000);
}

fn hints_clear_minefields(seeds: Range<u64>) {
    let mut cleared = 0;
    for seed in seeds {
        let save = Player::in_trial(seed, MINES).shell.export().unwrap();
        for (column, row) in ('a'..='j').flat_map(|column| (1..=10).map(move |row| (column, row))) {
            let mut player = Player::new();
            player.shell.import(&save).unwrap();
            player.send(&format!("{column}{row}"));
            player.follow_hints_until(&["mines-cleared", "mines-hit"]);
            assert!(player.fired("mines-cleared"), "seed {seed} from {column}{row}");
            cleared += 1;
        }
    }
    println!("Hints cleared {cleared} minefields.");
}

#[test]
fn hints_clear_a_minefield_from_any_first_cell() {
    hints_clear_minefields(0..3);
}

#[test]
#[ignore = "slow"]
fn hints_clear_ten_thousand_minefields() {
    hints_clear_minefields(0..100);
}

fn hints_alone_win(seeds: Range<u64>) {
    let mut words_found = 0;
    for seed in seeds.clone() {
        let mut player = Player::dealt(seed);
        player.follow_hints_until(&["victory", "unworthy", "death"]);
        assert_eq!(player.status, Some(Status::Won), "seed {seed}: {}", player.text);

        let mut player = Player::in_trial(seed, HANGMAN);
        player.follow_hints_until(&["hangman-solved", "hangman-lost"]);
        words_found += usize::from(player.fired("hangman-solved"));
    }
    println!("Hints alone won {} quests, and {words_found} of as many hangmen.", seeds.count());
}

#[test]
fn hints_alone_win_the_quest() {
    hints_alone_win(0..20);
}

#[test]
#[ignore = "slow"]
fn hints_alone_win_a_thousand_quests() {
    hints_alone_win(0..1000);
}

#[test]
fn gungnir_par_is_the_shortest_road_with_the_hints_of_its_trials() {
    for seed in 0..50 {
        let mut player = Player::dealt(seed);
        player.send("east; take; east; challenge");
        player.follow_hints_until(&["trial-won"]);
        player.send("take; west; south; challenge");
        player.follow_hints_until(&["trial-won"]);
        player.send("east; attack; take; south");
        let state = player.state();
        assert_eq!(player.status, Some(Status::Won));
        assert_eq!(state["moves"], state["par"], "seed {seed}");
    }
}

/// Wanders at random, passes most trials, and grabs at everything after every step.
#[test]
fn no_reward_is_collected_twice() {
    const REWARDS: [&str; 8] = [
        "Brisingamen is yours",
        "Draupnir is yours",
        "Mjolnir is yours",
        "Laevateinn is yours",
        "Gleipnir is yours",
        "Svalinn is yours",
        "Gjallarhorn is yours",
        "tastes of apples",
    ];
    let mut games_with = BTreeMap::new();
    for seed in 0..40 {
        let mut player = Player::dealt(seed);
        let mut told = String::new();
        let mut dice = seed;
        for _ in 0..300 {
            dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let roll = (dice >> 33) as usize;
            let in_trial = player.actions.iter().any(|action| action == "give up");
            let command = match player.shell.solution() {
                Some(solution) if in_trial && !roll.is_multiple_of(4) => solution[0].clone(),
                _ => player.actions[roll / 4 % player.actions.len()].clone(),
            };
            player.send(&command);
            if player.status != Some(Status::Playing) {
                player.send("undo");
                continue;
            }
            told += &player.text;
            for grab in ["take", "drink", "take"] {
                player.attempt(grab);
                told += &player.text;
            }
        }
        for reward in REWARDS {
            let times = told.matches(reward).count();
            assert!(times <= 1, "seed {seed}: \"{reward}\" {times} times");
            *games_with.entry(reward).or_insert(0) += times;
        }
    }
    assert!(games_with.values().all(|games| *games >= 5), "too few to tell: {games_with:?}");
}

#[test]
fn a_save_from_inside_each_trial_goes_on_alike_and_can_be_undone() {
    for (walk, first_move) in [(PUZZLE, None), (NUMBER, None), (MINES, Some("e5")), (HANGMAN, None)]
    {
        let mut player = Player::in_trial(7, walk);
        let before = player.state();
        let first_move = first_move.map_or(player.actions[0].clone(), String::from);
        player.send(&format!("{first_move}; give up"));

        let mut other = Player::new();
        other.shell.import(&player.shell.export().unwrap()).unwrap();
        assert_eq!(other.state(), player.state());
        for line in ["look", "yes", "challenge", "hint", "undo; undo; undo; undo"] {
            player.send(line);
            other.send(line);
            assert_eq!(other.text, player.text);
        }
        assert_eq!(other.state(), before);
    }
}

#[test]
fn tab_offers_only_what_has_been_found() {
    let mut player = Player::dealt(7);
    assert_eq!(player.shell.complete("go "), ["go east", "go south"]);
    assert!(player.shell.complete("alf").is_empty());
    player.send("east");
    assert_eq!(player.shell.complete("take "), ["take brisingamen"]);
    assert_eq!(player.shell.complete("mid"), ["midgard"]);
    assert!(player.shell.complete("jot").is_empty());
    player.send("east");
    assert!(player.shell.complete("take ").is_empty());
}

#[test]
fn each_trial_completes_its_own_moves() {
    let offered = |walk, typed| Player::in_trial(7, walk).shell.complete(typed).len();
    assert!((2..=4).contains(&offered(PUZZLE, "slide ")));
    assert_eq!(offered(NUMBER, "guess "), 100);
    assert_eq!(offered(HANGMAN, "guess "), 26);
    assert_eq!([offered(MINES, "open "), offered(MINES, "flag c")], [100, 10]);
    assert_eq!([offered(PUZZLE, "gue"), offered(MINES, "sli"), offered(NUMBER, "nor")], [0; 3]);
}

#[test]
fn a_save_made_with_a_long_word_list_is_small_and_outlives_the_file() {
    let letters = || 'a'..='z';
    let stems =
        letters().flat_map(|a| letters().flat_map(move |b| letters().map(move |c| [a, b, c])));
    let entry =
        |[a, b, c]: [char; 3]| format!("{a}{b}{c}rune\n{a}{b}{c}'s\nZ{a}{b}{c}\né{a}{b}{c}\n");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, stems.map(entry).collect::<String>()).unwrap();

    let mut player = Player::new();
    player.send(&format!("play gungnir --seed 7 --words \"{}\"", file.path().display()));
    player.walk(HANGMAN);
    let save = player.shell.export().unwrap();
    assert!(save.len() < 8000, "{} bytes", save.len());
    file.close().unwrap();

    let mut player = Player::new();
    player.shell.import(&save).unwrap();
    player.send("challenge; give up; yes; challenge");
    player.follow_solution_until("hangman-solved");
    assert!(player.text.contains("RUNE!"), "{}", player.text);
}

#[test]
fn a_journey_is_its_steps_and_back_outlives_a_save() {
    let [mut walker, mut traveller] = [(); 2].map(|()| Player::dealt(7));
    walker.walk("east; south; pass; south; north; north; west; east");
    traveller.walk("east; south; pass; south; go to midgard; back");
    assert_eq!(walker.state(), traveller.state());

    traveller.walk("go to muspelheim; north");
    let mut loaded = Player::new();
    loaded.shell.import(&traveller.shell.export().unwrap()).unwrap();
    loaded.send("back");
    assert_eq!(loaded.state()["room"], "muspelheim");
}
