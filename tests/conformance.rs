//! The conformance suite, over every registered game.

#[test]
fn every_game_conforms() {
    if let Err(fault) = parlour::testing::check_conformance(&parlour::games()) {
        panic!("{fault}");
    }
}
