//! Who is offered the guided case, and what it never replaces.

use super::player::Player;
use crate::Shell;

const GUIDED: &str = "This is a guided case";

#[test]
fn a_newcomer_is_dealt_the_guided_case_once() {
    let mut player = Player::new();
    player.reads("play inquest", GUIDED).wins();
    assert!(!player.says("play again").contains(GUIDED));
    let later = player.restarts().says("play inquest");
    assert!(later.contains("Level 2."), "{later}");
    player.reads("tutorial", GUIDED);
}

#[test]
fn it_replaces_no_seed_option_or_daily_and_is_not_offered_to_a_script() {
    for line in ["play inquest --seed 7", "play inquest --level 1", "daily inquest"] {
        let opening = Player::new().says(line);
        assert!(opening.contains("Level 1.") || opening.contains("Level 2."), "{opening}");
    }
    let opening = Shell::new(crate::games::games()).send("play inquest").text;
    assert!(opening.contains("Level 2."), "{opening}");
}
