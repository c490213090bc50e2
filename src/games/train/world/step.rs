//! A step on the way to a win. The state keeps the last one that was hinted at.

use serde::{Deserialize, Serialize};

use super::{DossierFact, Obstacle, Place, Source};
use crate::games::mystery::Suspect;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    Special(Place),
    Soothe,
    Unlock,
    ReadLog,
    Recover,
    Learn(Suspect, DossierFact),
    Accuse,
    // The rest belong to the liars' cases.
    Hear(Suspect),
    Consult(Source),
    Clear(Obstacle),
    /// Proving the next lie, after so many confessions.
    Deduce(usize),
}
