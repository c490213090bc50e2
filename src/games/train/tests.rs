//! Properties of the deal, the parser and the rules, over many seeds.

use std::collections::BTreeMap;
use std::fmt::Debug;

use super::case::{Alias, Landmark};
use super::item::{SATCHEL_SIZE, Spot};
use super::noun::{self, Noun};
use super::solver::{self, Pace};
use super::*;
use crate::engine::{Seed, normalised};

fn dealt(seed: u64) -> (Train, Rng) {
    let mut rng = Rng::new(&Seed::Number(seed));
    let game = Train::new(&Options::default(), &mut Turn::new(&mut Reply::new(), &mut rng));
    (game, rng)
}

fn read(game: &Train, typed: &str) -> Option<Action> {
    game.parse(Command::split(&normalised(typed), Train::VERBS, |verb| game.offers(verb))).ok()
}

/// Every state on the solver's way through `seed`.
fn solved(seed: u64) -> Vec<Train> {
    let (mut game, _) = dealt(seed);
    let play = |action| {
        game.play(action, &mut Reply::new()).unwrap();
        game.clone()
    };
    solver::solve(&dealt(seed).0).unwrap().into_iter().map(play).collect()
}

/// Tries every suspect with every landmark and alias, so that it owes nothing to `Case::defence`.
fn suspects_left(case: &Case, missing: Option<Clue>) -> Vec<Suspect> {
    let fits = |suspect: Suspect, scene: Landmark, alias: Alias| {
        let dossier = case.dossier(suspect);
        let agrees = |clue| match clue {
            Clue::Clock | Clue::Log => {
                matches!(missing, Some(Clue::Clock | Clue::Log)) || scene == case.scene
            }
            Clue::Token => alias == case.alias,
            Clue::Telegram => dossier.marks.contains(&case.mark_of(alias)),
            Clue::Note => dossier.marks.contains(&case.trace),
        };
        dossier.alibi != scene
            && Clue::ALL.into_iter().all(|clue| Some(clue) == missing || agrees(clue))
    };
    let possible = |suspect: &Suspect| {
        Landmark::ALL
            .iter()
            .any(|scene| Alias::ALL.iter().any(|alias| fits(*suspect, *scene, *alias)))
    };
    Suspect::ALL.into_iter().filter(possible).collect()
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

/// Half of the moves are the solver's, since chance alone would seldom get far.
fn random_move(game: &Train, plan: Vec<Action>, rng: &mut Rng) -> Action {
    let carried = game.items.all_in(Spot::Satchel);
    let mut actions = game.actions();
    actions.retain(|action| !matches!(action, Action::Accuse(_)));
    match (rng.below(8), plan.into_iter().next()) {
        (0..=3, Some(best)) if !matches!(best, Action::Accuse(_)) => best,
        (4, _) if !carried.is_empty() => Action::Drop(vec![*rng.pick(&carried)]),
        _ => rng.pick(&actions).clone(),
    }
}

fn check_random_play(seeds: u64) {
    let (mut states, mut recovered) = (0, 0);
    for seed in 0..seeds {
        let (mut game, mut rng) = dealt(seed);
        game.limit = u32::MAX;
        for _ in 0..400 {
            let plan = solver::plan(&game, Pace::Thorough).unwrap_or_else(|| panic!("{game:?}"));
            let action = random_move(&game, plan.actions, &mut rng);
            assert_eq!(read(&game, &action.to_string()), Some(action.clone()));
            game.play(action, &mut Reply::new()).unwrap();
            for link in game.layout.nodes().iter().flat_map(|node| node.links.values()) {
                assert!(game.layout.has(link.to), "seed {seed}");
            }
            assert!(game.layout.nodes().len() >= 9);
            assert!(game.items.all_in(Spot::Satchel).len() <= SATCHEL_SIZE);
            states += 1;
            if game.recovered() {
                recovered += 1;
                break;
            }
        }
        game.validate().unwrap();
    }
    println!("{states} states; {recovered} of {seeds} games reached the sapphire");
    assert!(recovered * 2 > seeds, "too few games got past both changes to the train");
}

#[test]
fn random_play_meets_no_dead_end_and_no_dangling_link() {
    check_random_play(12);
}

#[test]
#[ignore = "plays 500 games at random"]
fn random_play_holds_over_five_hundred_games() {
    check_random_play(500);
}

#[test]
fn whatever_is_in_sight_can_be_examined_by_its_name() {
    for game in solved(1).into_iter().filter(|game| game.phase == Phase::Running) {
        for noun in noun::nearby(&game).into_iter().chain(prop::EVERYWHERE.iter().map(Noun::Prop)) {
            let action = Action::Examine(noun);
            assert_eq!(read(&game, &action.to_string()), Some(action.clone()));
            game.clone().play(action, &mut Reply::new()).unwrap();
        }
    }
}

#[test]
fn every_topic_is_read_back_from_its_spelling() {
    use topic::Topic::{self, Evidence, Habits, Night, Other, Passengers, Sapphire};
    let game = &solved(1)[0];
    let plain = [Night, Topic::Train, Sapphire, Habits, Evidence, Passengers, Other];
    let named = Person::all().map(Topic::Person).chain(Item::ALL.map(Topic::Item));
    for topic in plain.into_iter().chain(named) {
        let action = Action::Ask(Person::Steward, topic);
        assert_eq!(read(game, &action.to_string()), Some(action));
    }
}

#[test]
fn nothing_on_offer_depends_on_who_the_thief_is() {
    for game in solved(2).into_iter().filter(|game| game.phase == Phase::Running) {
        let seen = |thief| {
            let mut game = Train { case: Case { thief, ..game.case.clone() }, ..game.clone() };
            let mut reply = Reply::new();
            for action in [Action::Notebook, Action::Hint, Action::Hint, Action::Hint] {
                game.play(action, &mut reply).unwrap();
            }
            (format!("{reply:?}"), game.actions(), game.completions())
        };
        assert_eq!(seen(Suspect::Major), seen(Suspect::Nun));
    }
}

#[test]
fn a_broken_state_is_refused_with_its_fault() {
    type Edit = fn(&mut Train);
    let edits: [(Edit, &str); 9] = [
        (|game| game.place = Place::Mail, "not part of the train"),
        (|game| game.items.put(Item::Key, Spot::At(Place::Mail)), "an item lies"),
        (|game| Item::ALL.into_iter().for_each(|it| game.items.put(it, Spot::Satchel)), "satchel"),
        (|game| game.elapsed = game.limit, "past the frontier"),
        (|game| game.items.use_up(Item::Crowbar), "no longer be solved"),
        (|game| game.layout.remove(Place::Roof), "roof 0 times"),
        (|game| game.case.dossiers[0].marks.reverse(), "habits"),
        (|game| game.case.log = [Landmark::Lake; 3], "log"),
        (|game| game.case.dossiers = [game.case.dossiers[0]; 5], "single out"),
    ];
    for (edit, fault) in edits {
        let (mut game, _) = dealt(3);
        edit(&mut game);
        assert!(game.validate().unwrap_err().contains(fault), "{fault}");
    }
}
