//! The crimes. A seed picks one by its number, so a released list keeps its order and its length.

mod diner;
mod pantry;
mod saloon;
mod sleeper;

use crate::games::mystery::Carriage;

const CRIMES_A_SCENE: usize = 12;
pub const CRIMES: usize = CRIMES_A_SCENE * Carriage::ALL.len();

/// None of it hints at a passenger, since any of them may be the thief.
pub struct Crime {
    /// Fits "Who took ...?"
    pub loot: &'static str,
    /// What is gone, and why that is an outrage.
    pub report: &'static str,
    /// What `{thief}` has to say for it.
    pub excuse: &'static str,
}

/// The guided case's. No daily has it, so a new player does not hear it twice.
pub const GUIDED: Crime = Crime {
    loot: "the notice about thieves",
    report: "This is a guided case, in four steps. In the timetable, time runs down, and each \
        passenger has a place for each car. A number is a statement.",
    excuse: "\"It said that the Company would not be responsible,\" says {thief}, \"and I felt that \
        somebody should be.\" The Company has a new notice printed, and will not be responsible for \
        that either.",
};

/// The crime with this number, and its scene. The next number has another scene.
pub fn crime(number: usize) -> (&'static Crime, Carriage) {
    let scene = Carriage::ALL[number % Carriage::ALL.len()];
    let crimes = match scene {
        Carriage::Diner => &diner::CRIMES,
        Carriage::Saloon => &saloon::CRIMES,
        Carriage::Sleeper => &sleeper::CRIMES,
        Carriage::Pantry => &pantry::CRIMES,
    };
    (&crimes[number / Carriage::ALL.len()], scene)
}
