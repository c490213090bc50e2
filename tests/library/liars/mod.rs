//! The inquest, and Night Train's short and full cases, as a player meets them.

mod bots;
mod evidence;
mod habit;
mod inquest;
mod line;
mod logic;
mod mistakes;
mod notebook;
mod player;
mod seatings;
mod tells;

use parlour::{Shell, Status};
use player::{CASES, Player};
use serde_json::Value;

#[test]
fn the_classic_is_the_default() {
    let [plain, named] = ["", " --case classic"].map(|option| {
        let mut shell = Shell::new(parlour::games());
        (shell.send(&format!("play train --seed 7{option}")), shell.solution())
    });
    assert_eq!(plain, named);
}

#[test]
fn a_save_holds_its_deal_and_needs_no_seed() {
    for case in CASES {
        let mut player = Player::new(case, 5);
        let commands = player.shell.solution().unwrap();
        commands[..8].iter().for_each(|command| _ = player.send(command));
        player.send("note ask about the lobster, twice");
        let mut save: Value = serde_json::from_str(&player.shell.export().unwrap()).unwrap();
        // Were the case dealt again from this seed, the moves would lead nowhere and be dropped.
        save["rng"]["seed"] = "6".into();
        player.shell.import(&save.to_string()).unwrap();
        (0..9).for_each(|_| _ = player.send("undo"));
        let last = commands.iter().map(|command| player.send(command)).last();
        assert_eq!(last.unwrap().status, Some(Status::Won));
    }
}

#[test]
fn a_careful_porter_can_afford_two_rebuffs() {
    for case in CASES {
        let mut player = Player::new(case, 2);
        player.gather();
        let (notebook, right) = (player.notebook(), player.shell.solution().unwrap());
        let nights = notebook.nights();
        for line in notebook.open().filter(|line| !notebook::is_proved_false(line, &nights)).take(2)
        {
            assert!(player.send(&notebook.confrontation(line)).rules.contains(&"train.rebuffed"));
        }
        (0..3).for_each(|_| _ = player.send("wait"));
        let last = right.iter().map(|command| player.send(command)).last();
        assert_eq!(last.unwrap().status, Some(Status::Won));
    }
}

#[test]
fn help_and_the_lesson_fit_a_screen() {
    for case in CASES {
        let mut player = Player::new(case, 1);
        player.gather();
        for command in ["help", "lesson"] {
            let rows = player
                .send(command)
                .text
                .lines()
                .map(|line| line.len().div_ceil(80).max(1))
                .sum::<usize>();
            assert!(rows <= 23, "{case}: `{command}` takes {rows} rows");
        }
    }
}

#[test]
fn tab_completes_cases_and_confrontations() {
    let mut player = Player::new("short", 1);
    assert_eq!(player.shell.complete("play train --case s"), ["play train --case short"]);
    player.gather();
    assert_eq!(player.shell.complete("confront ").len(), 10);
    assert!(player.shell.complete("accuse ").is_empty());
}

#[test]
fn the_rounds_gather_all_and_no_walk_is_quicker() {
    let minutes_left = |player: &mut Player| -> u32 {
        player.send("look").text.rsplit("Minutes left: ").next().unwrap().parse().unwrap()
    };
    for (seed, detour) in (0..12).zip(["look", "forward", "forward; forward"].into_iter().cycle()) {
        let [mut walker, mut porter] = [(); 2].map(|()| Player::new("short", seed));
        [&mut walker, &mut porter]
            .into_iter()
            .for_each(|it| _ = it.send(&format!("yes; {detour}")));
        walker.gather();
        let lines =
            porter.send("rounds").text.lines().filter(|it| it.starts_with(['S', 'F'])).count();
        assert_eq!((lines, porter.notebook().lines.len()), (19, 19));
        assert!(minutes_left(&mut porter) >= minutes_left(&mut walker), "{}", porter.deal);
        assert!(detour != "look" || minutes_left(&mut porter) == minutes_left(&mut walker));
    }
}
