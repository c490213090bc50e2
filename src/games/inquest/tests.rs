//! What needs a look inside the state: that nothing leaks, and that all the prose is short.

use std::sync::Arc;

use parlour::testing::overhear;
use parlour::{Game, Rng};

use super::crimes::{CRIMES, crime};
use super::guided;
use super::level::Level;
use super::state::{Action, Inquest};
use crate::games::mystery::{Carriage, Charge, Evidence, Judge, Suspect};

fn levels() -> impl Iterator<Item = Level> {
    (1..).map_while(|number: u32| number.try_into().ok())
}

/// All that a player can get without a confession.
fn outward(game: &Inquest) -> Vec<String> {
    let hear = |actions: Vec<Action>| {
        let mut game = game.clone();
        overhear(&mut Rng::seeded(0), |turn| actions.into_iter().for_each(|it| game.play(it, turn)))
    };
    let accusations = game.mystery.cast.passengers().map(Action::Accuse);
    let mut seen: Vec<_> =
        game.actions().into_iter().chain(accusations).map(|it| hear(vec![it])).collect();
    seen.retain(|answer| !answer.contains("inquest.confession"));
    seen.extend([
        hear(vec![Action::Hint; 3]),
        format!("{:?}", (game.actions(), game.completions(), game.short_status(), game.boards())),
    ]);
    seen
}

#[test]
fn another_night_with_the_same_notebook_looks_just_the_same() {
    for (level, seed) in levels().flat_map(|level| (0..3).map(move |seed| (level, seed))) {
        let turn = level.number() as usize + seed as usize;
        let evidence =
            Evidence::ALL[if level == Level::EASIEST { 0 } else { turn % Evidence::ALL.len() }];
        let mut game = Inquest::deal(level, evidence, None, &mut Rng::seeded(seed));
        for _ in 0..game.confessions_needed() {
            let papers = game.casebook().papers;
            let night = Judge::new(&papers).doubt(Charge::Stole(game.plot().thief)).unwrap();
            let mut twin = game.clone();
            let other = &mut Arc::make_mut(&mut twin.mystery).plot;
            other.thief = night.occupants(papers.givens.theft, papers.givens.scene).next().unwrap();
            other.night = night;
            assert_ne!(twin.mystery.thief(), game.mystery.thief());
            assert_eq!(outward(&twin), outward(&game), "{level:?} {seed}");

            let (_, step) = game.next_step().unwrap();
            overhear(&mut Rng::seeded(0), |turn| game.play(step, turn));
        }
    }
}

#[test]
fn the_guided_case_is_sound_and_says_thirty_words_at_a_time() {
    let game = guided::case();
    assert_eq!(game.check(), Ok(()));
    assert_eq!(game.solve(Rng::seeded(0)).unwrap().len(), guided::STEPS.len());
    for text in
        guided::STEPS.map(|step| step.text).into_iter().chain([super::crimes::GUIDED.report])
    {
        assert!(text.split_whitespace().count() <= 30, "{text}");
    }
}

#[test]
fn every_crime_and_secret_keeps_to_its_share_of_the_words() {
    let words = |text: &str| text.split_whitespace().count();
    for (crime, _) in (0..CRIMES).map(crime) {
        assert!(words(crime.report) <= 45 && crime.excuse.contains("{thief}"), "{}", crime.loot);
    }
    for car in Carriage::ALL {
        for who in Suspect::ALL {
            let secrets = &who.part().secrets;
            assert!(
                secrets.of(car).iter().chain(&secrets.anywhere).all(|secret| words(secret) <= 44),
                "{who}"
            );
        }
    }
}
