//! The state of a liars' case: what was dealt, and what the porter has made of it so far.

pub mod deal;
mod fill;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Case, CasePreset, Errand, Guarded, Item, Obstacle, Place, Remedy, Site, Size, Source, Telling,
    World,
};
use crate::games::mystery::{
    Carriage, Casebook, Cast, Charge, Hour, Jottings, Judge, Mystery, Papers, Plot, Seat, Sighting,
    Suspect, Time,
};
use crate::games::train::case::Hideout;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inquiry {
    /// Shared, because the state is copied for every move.
    #[serde(rename = "mystery")]
    pub dealt: Arc<SizedMystery>,
    /// The cars that count, from the front.
    pub cars: [Carriage; 4],
    /// Who or what has each of the plot's exhibits.
    pub sources: Vec<Source>,
    /// `None` if the thief still has the sapphire.
    pub hunt: Option<Hunt>,
    /// Those not yet done.
    pub errands: Vec<Errand>,
    /// The notebook, in the order that it was written.
    pub entries: Vec<Entry>,
    pub jottings: Jottings,
    pub rebuffs: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SizedMystery {
    pub size: Size,
    #[serde(flatten)]
    pub mystery: Mystery,
}

/// What the full case leaves to be found out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hunt {
    pub hideout: Hideout,
    /// Which of the hiding place's riddles the thief sent.
    pub riddle: u8,
    /// How many minutes the Countess's clock is ahead of the railway's.
    pub fast: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Story(Seat),
    Exhibit(Source),
    Confession(Seat),
}

/// Two can be afforded. The third outlasts any night, so that guessing cannot be.
const REBUFF_MINUTES: [u32; 3] = [15, 45, 600];

pub fn rebuff_minutes(earlier: u8) -> u32 {
    REBUFF_MINUTES[usize::from(earlier).min(REBUFF_MINUTES.len() - 1)]
}

impl Inquiry {
    pub fn cast(&self) -> &Cast {
        &self.dealt.mystery.cast
    }

    pub fn plot(&self) -> &Plot {
        &self.dealt.mystery.plot
    }

    pub fn theft(&self) -> Hour {
        self.plot().givens.hour(self.plot().givens.theft)
    }

    /// The time of the theft, once `game` has found it.
    pub fn known_theft(&self, game: &World<impl Case + ?Sized>) -> Option<Time> {
        game.knows_time_of_theft().then_some(self.plot().givens.theft)
    }

    pub fn has(&self, entry: Entry) -> bool {
        self.entries.contains(&entry)
    }

    pub fn exhibit(&self, source: Source) -> Option<Sighting> {
        let mut exhibits = self.sources.iter().zip(&self.plot().exhibits);
        exhibits.find(|(holder, _)| **holder == source).and_then(|(_, fact)| fact.sighting())
    }

    pub fn unheard(&self) -> impl Iterator<Item = Suspect> {
        let seats = self.plot().givens.seats().filter(|seat| !self.has(Entry::Story(*seat)));
        seats.map(|seat| self.cast().name(seat))
    }

    pub fn unconsulted(&self) -> impl Iterator<Item = Source> {
        self.sources.iter().copied().filter(|source| !self.has(Entry::Exhibit(*source)))
    }

    /// Whether every statement and exhibit is in the notebook.
    pub fn is_gathered(&self) -> bool {
        self.unheard().next().is_none() && self.unconsulted().next().is_none()
    }

    pub fn confessors(&self) -> impl Iterator<Item = Seat> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Confession(who) => Some(*who),
            _ => None,
        })
    }

    pub fn casebook(&self) -> Casebook<'_> {
        self.casebook_at(self.entries.len())
    }

    /// The notebook as it stood with so many entries.
    pub fn casebook_at(&self, entries: usize) -> Casebook<'_> {
        let (plot, mut papers) = (self.plot(), Papers::new(self.plot().givens));
        for entry in &self.entries[..entries] {
            match *entry {
                Entry::Story(who) => papers.statements.extend(plot.story(who)),
                Entry::Exhibit(source) => {
                    self.exhibit(source).into_iter().for_each(|it| papers.note(it))
                }
                Entry::Confession(who) => plot.confess(who, &mut papers),
            }
        }
        Casebook { cast: self.cast(), cars: self.cars, papers, jottings: &self.jottings }
    }
}

impl Case for Inquiry {
    fn preset(&self) -> &'static CasePreset {
        self.dealt.size.preset()
    }

    fn thief(&self) -> Suspect {
        self.dealt.mystery.thief()
    }

    fn hideout(&self) -> Option<Hideout> {
        self.hunt.map(|hunt| hunt.hideout)
    }

    fn is_aboard(&self, who: Suspect) -> bool {
        self.cast().seat(who).is_some()
    }

    fn is_proved(&self) -> bool {
        // The deal has seen to it that fewer confessions are never enough.
        self.confessors().count() >= self.dealt.size.plot().confessions()
            && Judge::new(&self.casebook().papers).upholds(Charge::Stole(self.plot().thief))
    }

    fn errands(&self) -> &[Errand] {
        &self.errands
    }

    fn sources(&self) -> &[Source] {
        &self.sources
    }

    fn telling(&self) -> Telling {
        let cast = &self.cast().0;
        Telling(std::array::from_fn(|episode| cast[episode % cast.len()].take))
    }
}

impl<C: Case + ?Sized> World<C> {
    /// The errands that are still to be done.
    pub fn errands(&self) -> impl Iterator<Item = Errand> {
        self.case.errands().iter().copied()
    }

    pub fn errand(&self, obstacle: Obstacle) -> Option<Errand> {
        self.errands().find(|errand| errand.obstacle == obstacle)
    }

    /// Where `errand` is to be done, once it can be seen there.
    pub fn site(&self, errand: Errand) -> Option<Place> {
        match errand.obstacle.spec().site {
            Site::At(place) => Some(place),
            Site::AfterJunction(place) => self.layout.has(Place::Mail).then_some(place),
            Site::Witness => errand.witness.map(Suspect::haunt),
            Site::Hideout => self.known_hideout().map(Hideout::place),
        }
    }

    pub fn errands_here(&self) -> impl Iterator<Item = Errand> {
        self.errands().filter(|errand| self.site(*errand) == Some(self.place))
    }

    /// The errand that stands between the porter and `wanted`.
    pub fn hindrance(&self, wanted: Guarded) -> Option<Errand> {
        self.errands().find(|errand| errand.guards(wanted))
    }

    pub fn is_equipped(&self, remedy: Remedy) -> bool {
        remedy.needs().iter().all(|item| self.at_hand(*item))
    }

    /// Something at hand that would do for `errand`.
    pub fn remedy(&self, errand: Errand) -> Option<Item> {
        let mut remedies = errand.obstacle.spec().remedies.into_iter();
        remedies.find(|it| self.is_equipped(*it))?.needs().last().copied()
    }

    /// The errand here that `item` would help with.
    pub fn errand_for(&self, item: Item) -> Option<Errand> {
        self.errands_here().find(|errand| errand.obstacle.yields_to(item))
    }
}
