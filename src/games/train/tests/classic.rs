//! The classic case.

use std::collections::BTreeMap;
use std::fmt::Debug;

use parlour::testing::overhear;
use parlour::{Game, Rng};

use super::{check_random_play, read, solved};
use crate::games::mystery::Suspect;
use crate::games::train::case::{Alias, ClassicCase, Clue, Landmark};
use crate::games::train::rules::rehearse;
use crate::games::train::world::prop::EVERYWHERE;
use crate::games::train::world::{Action, Item, Noun, Person, Phase, Place, Spot, Topic, World};
use crate::games::train::{Train, deal_classic};

fn dealt(seed: u64) -> (World<ClassicCase>, Rng) {
    let mut rng = Rng::seeded(seed);
    (deal_classic(&mut rng), rng)
}

/// Tries every suspect with every landmark and alias, so that it owes nothing to `ClassicCase::defence`.
fn suspects_left(case: &ClassicCase, missing: Option<Clue>) -> Vec<Suspect> {
    let fits = |suspect: Suspect, scene: Landmark, alias: Alias| {
        let dossier = case.dossier(suspect);
        let agrees = |clue| match clue {
            Clue::Clock | Clue::Log => {
                matches!(missing, Some(Clue::Clock | Clue::Log)) || scene == case.scene
            }
            Clue::Token => alias == case.alias,
            Clue::Telegram => dossier.habits.contains(&case.habit_of(alias)),
            Clue::Note => dossier.habits.contains(&case.trace),
        };
        dossier.alibi != scene
            && Clue::ALL.into_iter().all(|clue| Some(clue) == missing || agrees(clue))
    };
    let possible = |suspect: &Suspect| {
        Landmark::ALL
            .iter()
            .any(|scene| Alias::ALL.iter().any(|alias| fits(*suspect, *scene, *alias)))
    };
    Suspect::CLASSIC.into_iter().filter(possible).collect()
}

fn assert_even<T: Debug>(counts: &BTreeMap<T, u64>, seeds: u64) {
    println!("{counts:?}");
    let deviation = (seeds as f64 * 0.2 * 0.8).sqrt();
    assert_eq!(counts.len(), 5);
    assert!(counts.values().all(|count| count.abs_diff(seeds / 5) as f64 <= 4.0 * deviation));
}

fn check_cases(seeds: u64) {
    let (mut thieves, mut hideouts) = (BTreeMap::new(), BTreeMap::new());
    for seed in 0..seeds {
        let case = dealt(seed).0.case;
        assert_eq!(suspects_left(&case, None), [case.thief], "seed {seed}");
        for clue in Clue::ALL {
            assert!(suspects_left(&case, Some(clue)).len() > 1, "seed {seed} can spare {clue:?}");
        }
        *thieves.entry(case.thief).or_insert(0) += 1;
        *hideouts.entry(case.hideout).or_insert(0) += 1;
    }
    assert_even(&thieves, seeds);
    assert_even(&hideouts, seeds);
}

#[test]
fn train_case_leaves_one_suspect_and_needs_every_clue() {
    check_cases(500);
}

#[test]
#[ignore = "deals 10,000 cases"]
fn train_case_holds_over_ten_thousand_seeds() {
    check_cases(10_000);
}

#[test]
fn random_play_meets_no_dead_end_and_no_dangling_link() {
    check_random_play(12, dealt, Train::Classic);
}

#[test]
#[ignore = "plays 500 games at random"]
fn random_play_holds_over_five_hundred_games() {
    check_random_play(500, dealt, Train::Classic);
}

#[test]
fn whatever_is_in_sight_can_be_examined_by_its_name() {
    for game in solved(dealt(1).0).into_iter().filter(|game| game.phase == Phase::Running) {
        for noun in game.nearby().into_iter().chain(EVERYWHERE.iter().map(Noun::Prop)) {
            let action = Action::Examine(noun);
            assert_eq!(
                read(&Train::Classic(game.clone()), &action.to_string()),
                Some(action.clone())
            );
            assert!(rehearse(&mut game.clone(), action));
        }
    }
}

#[test]
fn every_topic_is_read_back_from_its_spelling() {
    let game = &solved(dealt(1).0)[0];
    for topic in Topic::all(game) {
        let action = Action::Ask(Person::Steward, topic);
        assert_eq!(read(&Train::Classic(game.clone()), &action.to_string()), Some(action));
    }
}

#[test]
fn nothing_on_offer_depends_on_who_the_thief_is() {
    for game in solved(dealt(2).0).into_iter().filter(|game| game.phase == Phase::Running) {
        let seen = |thief| {
            let mut game = game.clone();
            game.case.thief = thief;
            let mut game = Train::Classic(game);
            let said = overhear(&mut Rng::seeded(0), |turn| {
                for action in [Action::Notebook, Action::Hint, Action::Hint, Action::Hint] {
                    game.apply(action, turn);
                }
            });
            (said, game.actions(), game.completions())
        };
        assert_eq!(seen(Suspect::Major), seen(Suspect::Nun));
    }
}

#[test]
fn a_broken_state_is_refused_with_its_reason() {
    type Edit = fn(&mut World<ClassicCase>);
    let edits: [(Edit, &str); 9] = [
        (|game| game.place = Place::Mail, "not part of the train"),
        (|game| game.items.put(Item::Key, Spot::At(Place::Mail)), "an item lies"),
        (
            |game| Item::CLASSIC.into_iter().for_each(|it| game.items.put(it, Spot::Satchel)),
            "satchel",
        ),
        (|game| game.elapsed = game.limit, "past the frontier"),
        (|game| game.items.use_up(Item::Crowbar), "no longer be solved"),
        (|game| game.layout.remove(Place::Roof), "roof 0 times"),
        (|game| game.case.dossiers[0].habits.reverse(), "habits"),
        (|game| game.case.log = [Landmark::Lake; 3], "log"),
        (|game| game.case.dossiers = [game.case.dossiers[0]; 5], "single out"),
    ];
    for (edit, reason) in edits {
        let (mut game, _) = dealt(3);
        edit(&mut game);
        assert!(Train::Classic(game).validate().unwrap_err().contains(reason), "{reason}");
    }
}
