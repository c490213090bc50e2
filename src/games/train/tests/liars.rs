//! The liars' cases, from inside. `tests/liars` checks them from outside.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use parlour::testing::overhear;
use parlour::{Game, Rng};

use super::{check_random_play, read, solved};
use crate::games::mystery::{Car, Charge, Evidence, Jotting, Judge, Mystery, Seat, Suspect, Time};
use crate::games::train::rules::rehearse;
use crate::games::train::solve::offers;
use crate::games::train::world::{
    Action, Case, Entry, Inquiry, Item, Obstacle, Phase, Size, World,
};
use crate::games::train::{Train, apply, deal_liars};

type Liars = World<Inquiry>;

const SIZES: [Size; 2] = [Size::Short, Size::Full];

fn dealt(size: Size, seed: u64) -> (Liars, Rng) {
    let mut rng = Rng::seeded(seed);
    (deal_liars(size, &mut rng), rng)
}

fn running(size: Size, seed: u64) -> impl Iterator<Item = Liars> {
    solved(dealt(size, seed).0).into_iter().filter(|game| game.phase == Phase::Running)
}

fn mystery(game: &mut Liars) -> &mut Mystery {
    &mut Arc::make_mut(&mut game.case.dealt).mystery
}

/// All that can be had without a confession: each confrontation and hint, and what is on offer.
fn outward(game: &Liars) -> Vec<String> {
    let hear = |game: &mut Liars, action: Action| {
        let said = overhear(&mut Rng::seeded(0), |turn| apply(game, action, turn));
        format!("{said:?}")
    };
    let mut heard = Train::Liars(game.clone()).completions();
    for action in offers::actions(game) {
        heard.push(action.to_string());
        let mut after = game.clone();
        let said = matches!(action, Action::Confront(..)).then(|| hear(&mut after, action));
        heard.extend(said.filter(|_| after.case.rebuffs > 0));
    }
    let mut game = game.clone();
    let asked = [Action::Notebook, Action::Timetable, Action::Hint, Action::Hint, Action::Hint];
    heard.extend(asked.map(|action| hear(&mut game, action)));
    heard
}

#[test]
fn another_night_with_the_same_notebook_looks_just_the_same() {
    let mut compared = 0;
    for (size, seed) in SIZES.into_iter().flat_map(|size| (0..4).map(move |seed| (size, seed))) {
        for mut game in running(size, seed).filter(Liars::knows_time_of_theft).step_by(2) {
            let (papers, thief) = (game.case.casebook().papers, mystery(&mut game).plot.thief);
            let Some(night) = Judge::new(&papers).doubt(Charge::Stole(thief)) else { continue };
            let mut twin = game.clone();
            let other = mystery(&mut twin);
            other.plot.thief =
                night.occupants(papers.givens.theft, papers.givens.scene).next().unwrap();
            other.plot.night = night;
            other.cast.0.iter_mut().for_each(|member| member.take += 1);
            assert_ne!(twin.case.thief(), game.case.thief());
            assert_eq!(outward(&twin), outward(&game), "{size:?} {seed}");
            compared += 1;
        }
    }
    assert!(compared > 40, "only {compared} pairs were compared");
}

fn check_thieves(size: Size, seeds: u64) {
    let mut thieves = BTreeMap::new();
    for seed in 0..seeds {
        let mystery = Mystery::deal(size.plot(), &mut Rng::seeded(seed));
        mystery
            .validate(
                size.plot().seats,
                size.plot().exhibits..=size.plot().exhibits,
                Evidence::Plain,
            )
            .unwrap();
        *thieves.entry(mystery.thief()).or_insert(0u64) += 1;
    }
    println!("{size:?}: {thieves:?}");
    assert_eq!(thieves.len(), Suspect::ALL.len());
    // An even draw among eight has a greater chi-square once in a hundred tries.
    let even = seeds as f64 / 8.0;
    let chi_square: f64 = thieves.values().map(|&count| (count as f64 - even).powi(2) / even).sum();
    assert!(chi_square < 18.5, "chi-square is {chi_square:.1}");
}

#[test]
fn each_of_the_cast_is_the_thief_about_as_often() {
    check_thieves(Size::Short, 400);
}

#[test]
#[ignore = "deals 8,000 cases"]
fn thieves_are_even_over_four_thousand_seeds() {
    SIZES.into_iter().for_each(|size| check_thieves(size, 4000));
}

#[test]
#[ignore = "deals 1,000 cases"]
fn errands_differ_over_a_thousand_seeds() {
    let (mut sets, mut counts) = (BTreeSet::new(), BTreeMap::new());
    for seed in 0..1000 {
        let obstacles: Vec<_> = dealt(Size::Full, seed).0.errands().map(|it| it.obstacle).collect();
        assert!((4..=5).contains(&obstacles.len()));
        obstacles.iter().for_each(|obstacle| *counts.entry(*obstacle).or_insert(0) += 1);
        sets.insert(obstacles);
    }
    println!("{} sets of errands; {counts:?}", sets.len());
    assert!(sets.len() >= 200 && counts.len() == Obstacle::ALL.len());
    assert!(counts.values().all(|count| *count <= 700));
}

#[test]
fn random_play_meets_no_dead_end() {
    check_random_play(4, |seed| dealt(Size::Full, seed), Train::Liars);
}

#[test]
#[ignore = "plays 300 games at random"]
fn random_play_holds_over_three_hundred_games() {
    check_random_play(300, |seed| dealt(Size::Full, seed), Train::Liars);
}

#[test]
fn whatever_is_offered_or_in_sight_is_read_back_from_its_spelling() {
    for game in running(Size::Short, 1).chain((1..4).flat_map(|seed| running(Size::Full, seed))) {
        let sights = game.nearby().into_iter().chain(game.everywhere()).map(Action::Examine);
        offers::check_foregone(&game);
        for action in offers::actions(&game).into_iter().chain(sights) {
            assert_eq!(
                read(&Train::Liars(game.clone()), &action.to_string()),
                Some(action.clone())
            );
            let mut after = game.clone();
            let is_looking =
                matches!(action, Action::Examine(_) | Action::Notebook | Action::Timetable);
            assert!(rehearse(&mut after, action.clone()), "{action}");
            assert!(!is_looking || after == game, "`{action}` would be a step of undo");
        }
    }
}

#[test]
fn a_broken_inquiry_is_refused_with_its_reason() {
    type Edit = fn(&mut Liars);
    let edits: [(Edit, &str); 15] = [
        (|game| mystery(game).plot.givens.times = 9, "do not fit"),
        (|game| mystery(game).cast.0.reverse(), "do not fit"),
        (|game| mystery(game).plot.thief = Seat(6), "does not have"),
        (|game| mystery(game).plot.statements[0].time = Time(9), "does not have"),
        (|game| mystery(game).plot.night.0[0].truncate(2), "does not have"),
        (
            |game| mystery(game).plot.night.0[0][..2].copy_from_slice(&[Car(0), Car(3)]),
            "could not have happened",
        ),
        (|game| mystery(game).plot.statements.swap(0, 1), "break the rules"),
        (|game| mystery(game).plot.revelations.clear(), "no longer be solved"),
        (|game| game.case.cars.reverse(), "not those of the train"),
        (|game| game.case.sources.truncate(1), "sources"),
        (|game| game.case.sources.swap(0, 5), "sources"),
        (|game| game.case.hunt = None, "errands"),
        (|game| game.case.entries.push(Entry::Confession(Seat(0))), "could not have been made"),
        (|game| game.case.jottings.0.push(Jotting::Note("\u{1b}[2J".into())), "pencil"),
        (|game| game.items.use_up(Item::Crowbar), "no longer be solved"),
    ];
    let (sound, _) = (0..)
        .map(|seed| dealt(Size::Full, seed))
        .find(|(game, _)| game.items.spot(Item::Crowbar).is_some())
        .unwrap();
    Train::Liars(sound.clone()).validate().unwrap();
    for (edit, reason) in edits {
        let mut game = sound.clone();
        edit(&mut game);
        assert!(Train::Liars(game).validate().unwrap_err().contains(reason), "{reason}");
    }
}
