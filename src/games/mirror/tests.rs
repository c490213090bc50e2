//! Facts about every box there is, and about the deal.

use std::collections::BTreeMap;

use super::optics::Slant;
use super::solver::{Candidate, catalogue};
use super::window::{GRID, Side};
use super::*;

#[test]
fn a_backslash_at_c5_sends_a5_to_c6() {
    let mirror = Mirror { cell: Cell::parse("C5").unwrap(), slant: Slant::Backslash };
    let beam = Beam::through(&[mirror], Window::new(Side::Left, 4));
    assert_eq!(text::beam(beam).to_string(), "In at A5 (left), out at C6 (bottom).");
}

#[test]
fn only_boxes_of_three_mirrors_have_twins() {
    let census = |count| {
        let mut alike = BTreeMap::new();
        for candidate in catalogue(count) {
            *alike.entry(candidate.answers).or_insert(0) += 1;
        }
        let twins: usize = alike.values().filter(|boxes| **boxes > 1).sum();
        (catalogue(count).len(), alike.len(), twins)
    };
    assert_eq!([1, 2, 3].map(census), [(72, 72, 0), (2520, 2520, 0), (57_120, 55_095, 3600)]);
}

#[test]
fn par_is_the_number_of_beams_that_the_hints_ask_for() {
    for (count, step) in [(1, 1), (2, 7), (3, 499)] {
        for Candidate { mirrors, .. } in catalogue(count).iter().step_by(step) {
            let beams = solver::follow_hints(mirrors, &[]).len() - 1;
            assert_eq!(solver::par(mirrors), beams, "{mirrors:?}");
        }
    }
}

#[test]
fn the_candidates_are_all_the_boxes_that_fit_the_beams() {
    let mut rng = Rng::seeded(1);
    for shone in (0..=24).chain(0..=24) {
        let (mirrors, mut windows) = (deal::mirrors(3, &mut rng), Window::ALL);
        rng.shuffle(&mut windows);
        let beams: Vec<_> =
            windows[..shone].iter().map(|it| Beam::through(&mirrors, *it)).collect();
        let fits =
            |it: &&Candidate| beams.iter().all(|beam| it.answers.exit(beam.entry) == beam.exit);
        assert_eq!(Candidates::new(3, &beams).count(), catalogue(3).iter().filter(fits).count());
    }
}

#[test]
fn every_beam_in_every_box_retraces_its_path() {
    for candidate in (1..=MOST_MIRRORS).flat_map(catalogue) {
        let exits = Window::ALL.map(|entry| Beam::through(&candidate.mirrors, entry).exit);
        for (entry, exit) in Window::ALL.into_iter().zip(exits) {
            assert_ne!(exit, entry);
            assert_eq!(exits[exit.index()], entry);
        }
        assert_eq!(candidate.answers.exits(), exits);
    }
}

/// So firing `mirror.straight` by the exit alone is never a lie.
#[test]
fn mirror_straight_holds_just_when_no_mirror_is_in_line() {
    for candidate in (1..=MOST_MIRRORS).flat_map(catalogue) {
        for entry in Window::ALL {
            let in_line = |mirror: &Mirror| entry.side().window_facing(mirror.cell) == entry;
            let straight = candidate.answers.exit(entry) == entry.opposite();
            assert_eq!(straight, !candidate.mirrors.iter().any(in_line));
        }
    }
}

#[test]
fn mirror_placement_is_even_and_never_shares_a_cell() {
    let mut dealt = [[0; 2]; 36];
    for seed in 0..4800 {
        let mirrors = deal::mirrors(3, &mut Rng::seeded(seed));
        assert!(mirrors.is_sorted_by(|a, b| a.cell < b.cell));
        for Mirror { cell, slant } in mirrors {
            dealt[GRID.index(cell)][slant as usize] += 1;
        }
    }
    assert!(dealt.as_flattened().iter().all(|times| (150..250).contains(times)), "{dealt:?}");
}

#[test]
fn each_broken_invariant_is_named() {
    let mirror = |cell: &str| serde_json::json!({ "cell": cell, "slant": "slash" });
    let sound = serde_json::json!({
        "mirrors": [mirror("C5")], "shone": ["top A"], "marks": [], "guesses": 0, "phase": "probing"
    });
    let checked = |state| {
        serde_json::from_value::<MirrorBox>(state).map_err(|error| error.to_string())?.validate()
    };
    assert_eq!(checked(sound.clone()), Ok(()));
    for (field, value, fault) in [
        ("phase", "counting".into(), "no number of mirrors"),
        ("phase", serde_json::json!({ "corner": "A2" }), "not a corner"),
        ("mirrors", serde_json::json!([]), "1 to 3"),
        ("mirrors", ["A1", "B1", "C1", "D1"].map(mirror).into(), "1 to 3"),
        ("mirrors", ["A1", "A1"].map(mirror).into(), "the mirrors are not"),
        ("mirrors", ["G1"].map(mirror).into(), "the mirrors are not"),
        ("marks", ["A0"].map(mirror).into(), "the marks are not"),
        ("shone", ["top A", "bottom A"].into(), "listed twice"),
        ("shone", ["left 7"].into(), "not a window"),
    ] {
        let mut state = sound.clone();
        state[field] = value;
        let error = checked(state).unwrap_err();
        assert!(error.contains(fault), "{field}: {error}");
    }
}

#[test]
fn a_journal_holds_only_exact_spellings() {
    let mut game = MirrorBox::default();
    assert!(game.recall("2").is_some() && game.recall("two").is_none());
    Turn::scratch(&mut Rng::seeded(7), |turn| game.hide(2, turn));
    for entry in ["shine left 5", "shine A1", "guess C5\\ D2", "mark B4", "unmark B4"] {
        assert_eq!(game.recall(entry).unwrap().to_string(), entry);
    }
    for entry in ["2", "A5", "shine A5", "shine row 5", "guess C5", "mark b4", "mark Z9"] {
        assert!(game.recall(entry).is_none(), "{entry}");
    }
}
