//! Deals a case. Released seeds depend on the order of the draws here.

use std::array;

use parlour::Rng;

use crate::games::mystery::Suspect;
use crate::games::train::case::{
    Alias, ClassicCase, Dossier, Habit, Hideout, Landmark, shuffled_array,
};

pub fn case(rng: &mut Rng) -> ClassicCase {
    // Drawn once, so that discarding unfair cases cannot favour any thief or hiding place.
    let thief = *rng.pick(&Suspect::CLASSIC);
    let hideout = *rng.pick(&Hideout::ALL);
    loop {
        let case = draft(thief, hideout, rng);
        if case.is_fair() {
            return case;
        }
    }
}

fn draft(thief: Suspect, hideout: Hideout, rng: &mut Rng) -> ClassicCase {
    let dossiers: [Dossier; 5] = array::from_fn(|_| Dossier {
        habits: Habit::PAIRS.map(|pair| *rng.pick(&pair)),
        alibi: *rng.pick(&Landmark::ALL),
    });
    let log = shuffled_array(Landmark::ALL, rng);
    let scene = *rng.pick(&log);
    let alias = *rng.pick(&Alias::ALL);

    // The note and the three wanted thieves each have a pair of habits to themselves.
    let guilty = dossiers[thief as usize].habits;
    let [traced, pairs @ ..] = shuffled_array([0, 1, 2, 3], rng);
    let mut wanted = pairs.map(|pair| *rng.pick(&Habit::PAIRS[pair]));
    wanted[alias as usize] = guilty[pairs[alias as usize]];
    ClassicCase { thief, hideout, dossiers, log, scene, wanted, alias, trace: guilty[traced] }
}
