//! Makes up a night and the stories told about it, and offers variations on them.

use parlour::Rng;

use super::plot::STORY_LENGTH;
use super::twist::{breaks, pincers, sightings};
use super::{Pincer, Plot, PlotPreset, Twist};
use crate::games::mystery::logic::{
    Car, Company, Givens, Night, Seat, Sighting, Statement, Time, within_reach,
};

/// How often to try for a story that hangs together, before giving up on the night.
const RETELLINGS: usize = 4;

/// What stays the same while a plot is varied.
pub struct Draft {
    /// The innocent passengers who lie, and the time that each lies about.
    pub liars: Vec<(Seat, Time)>,
    pub pincer: Option<Pincer>,
    /// Something true that one of the liars says, which breaks the thief's alibi once it is believed.
    pub sighting: Option<Statement>,
    /// What could be witnessed, and is not kept for the pincer.
    facts: Vec<Sighting>,
}

/// Where in the chain a liar may be caught.
#[derive(Clone, Copy, PartialEq)]
pub enum LinkKind {
    Open,
    Pincer,
    /// Catching them bears out the sighting.
    Last,
}

impl Draft {
    pub fn new(
        preset: &PlotPreset,
        givens: Givens,
        thief: Seat,
        twist: Twist,
        rng: &mut Rng,
    ) -> Option<(Self, Plot)> {
        let night = Night(givens.seats().map(|who| route(givens, who == thief, rng)).collect());
        let honest = rng.index(2);
        let liars = shuffled(givens.others(thief), rng).into_iter().skip(honest);
        let liars = liars.zip(shuffled(givens.lit_times(), rng)).collect();
        let mut draft = Self { liars, pincer: None, sighting: None, facts: night.facts(givens) };
        let mut plot = Plot::untold(givens, thief, night);

        if twist == Twist::Sighting {
            draft.sighting = Some(any(sightings(&plot, &draft.liars), rng)?);
        } else if !givens.others(thief).all(|who| draft.could_clear(&plot, who)) {
            return None;
        }
        let open =
            draft.liars.iter().copied().filter(|(who, _)| draft.link_kind(*who) == LinkKind::Open);
        open.clone().nth(preset.confessions() - 1)?;
        if twist == Twist::Pincer {
            let pincer = any(pincers(&plot, &draft.facts, any(open, rng)?).into_iter(), rng)?;
            draft.facts.retain(|fact| ![pincer.exhibit, pincer.revelation].contains(fact));
            draft.pincer = Some(pincer);
        }

        for who in givens.seats() {
            let story = (0..RETELLINGS).find_map(|_| draft.story(&plot, who, rng))?;
            plot.statements.extend(story);
        }
        for number in 0..preset.exhibits {
            plot.exhibits.push(draft.exhibit(&plot, number, rng)?.into());
        }
        Some((draft, plot))
    }

    /// Whether `who` has a lie to be caught in, or was ever too far from the scene.
    fn could_clear(&self, Plot { givens, night, .. }: &Plot, who: Seat) -> bool {
        let is_far =
            |time| !within_reach((time, night.car(who, time)), (givens.theft, givens.scene));
        self.liars.iter().any(|(liar, _)| *liar == who) || givens.lit_times().any(is_far)
    }

    pub fn link_kind(&self, who: Seat) -> LinkKind {
        match (self.pincer, self.sighting) {
            (Some(pincer), _) if pincer.lie.who == who => LinkKind::Pincer,
            (_, Some(said)) if said.who == who || self.liars.contains(&(who, said.time)) => {
                LinkKind::Last
            }
            _ => LinkKind::Open,
        }
    }

    /// Nobody's revelation is about themselves.
    pub fn could_spring_pincer(&self, teller: Seat) -> bool {
        self.pincer.is_none_or(|it| it.revelation.who != Some(teller))
    }

    /// `plot` with an exhibit, and the story of somebody who has yet to crack, drawn afresh.
    pub fn vary(&self, plot: &Plot, rng: &mut Rng) -> Option<Plot> {
        let mut varied = plot.clone();
        let who = any(plot.givens.seats().filter(|who| plot.revelation(*who).is_none()), rng)?;
        varied.story_mut(who).copy_from_slice(&self.story(plot, who, rng)?);
        let exhibit = rng.index(plot.exhibits.len());
        varied.exhibits[exhibit] = self.exhibit(&varied, exhibit, rng)?.into();
        Some(varied)
    }

    /// What `who` could add to a confession: facts about others that nobody else gives.
    pub fn news(&self, plot: &Plot, who: Seat) -> impl Iterator<Item = Sighting> {
        self.facts.iter().copied().filter(move |fact| fact.who != Some(who) && !plot.gives(*fact))
    }

    /// No exhibit gives a lie away by itself.
    fn exhibit(&self, plot: &Plot, number: usize, rng: &mut Rng) -> Option<Sighting> {
        if let Some(pincer) = self.pincer.filter(|it| it.exhibit.car.index() == number) {
            return Some(pincer.exhibit);
        }
        let fits = |fact: &Sighting| {
            Car::ALL.get(number).is_none_or(|car| fact.car == *car)
                && !plot.gives(*fact)
                && !plot.statements.iter().any(|said| fact.belies(*said))
        };
        any(self.facts.iter().copied().filter(fits), rng)
    }

    fn story(&self, plot: &Plot, who: Seat, rng: &mut Rng) -> Option<[Statement; STORY_LENGTH]> {
        let Plot { givens, night, .. } = plot;
        let white_lie = self.liars.iter().find(|(liar, _)| *liar == who).map(|(_, time)| *time);
        let lie = white_lie.or((who == plot.thief).then_some(givens.theft));
        let mut times = shuffled(givens.times(), rng);
        let sighting = self.sighting.filter(|said| said.who == who);
        let needed = [Some(givens.theft), lie, sighting.map(|said| said.time)];
        times.sort_by_key(|time| !needed.contains(&Some(*time)));
        let mut times = *times.first_chunk()?;
        times.sort();

        let mut story = times.map(|time| {
            let car = night.car(who, time);
            let present = night.occupants(time, car).filter(|other| *other != who);
            let said = Statement { who, time, car, company: company(*givens, time, present, rng) };
            sighting.filter(|said| said.time == time).unwrap_or(said)
        });
        if let Some(place) = story.iter().position(|said| Some(said.time) == lie) {
            story[place] = self.lie(plot, &story, story[place], rng)?;
        }
        Some(story)
    }

    /// What is said in place of `truth`, which is part of `story`.
    fn lie(
        &self,
        plot: &Plot,
        story: &[Statement],
        truth: Statement,
        rng: &mut Rng,
    ) -> Option<Statement> {
        let (givens, mut cars) = (plot.givens, false_cars(&plot.night, story, truth));
        if let Some(Pincer { lie, .. }) = self.pincer.filter(|it| it.lie.who == truth.who) {
            return cars.any(|car| car == lie.car).then_some(lie);
        }
        let sighting = self.sighting.filter(|_| truth.who == plot.thief);
        let car = any(cars.filter(|car| sighting.is_none_or(|it| breaks(givens, it, *car))), rng)?;
        // A lie has company in it as often as the truth has.
        let present: Vec<Seat> = givens.others(truth.who).filter(|_| rng.below(4) == 0).collect();
        let company = company(givens, truth.time, present.into_iter(), rng);
        Some(Statement { car, company, ..truth })
    }
}

/// The lies that could be told in place of `lie`.
pub fn other_lies(plot: &Plot, lie: Statement) -> impl Iterator<Item = Statement> {
    let companies = plot.givens.others(lie.who).map(Company::With).chain([Company::Alone]);
    false_cars(&plot.night, plot.story(lie.who), lie).flat_map(move |car| {
        companies.clone().map(move |company| Statement { car, company, ..lie })
    })
}

/// The cars that a liar could claim in `said`, so that the `story` still hangs together.
fn false_cars(night: &Night, story: &[Statement], said: Statement) -> impl Iterator<Item = Car> {
    Car::ALL.into_iter().filter(move |car| {
        let mut rest = story.iter().filter(|other| other.time != said.time);
        *car != night.car(said.who, said.time)
            && rest.all(|other| within_reach((other.time, other.car), (said.time, *car)))
    })
}

fn company(
    givens: Givens,
    time: Time,
    present: impl Iterator<Item = Seat>,
    rng: &mut Rng,
) -> Company {
    if time == givens.theft || rng.below(8) == 0 {
        return Company::Unsaid;
    }
    any(present, rng).map_or(Company::Alone, Company::With)
}

/// Wanders both ways in time from the theft.
fn route(givens: Givens, is_thief: bool, rng: &mut Rng) -> Vec<Car> {
    let mut any_car = |fits: &dyn Fn(&Car) -> bool| {
        any(Car::ALL.into_iter().filter(fits), rng).unwrap_or(givens.scene)
    };
    let mut route = vec![any_car(&|car| (*car == givens.scene) == is_thief); givens.times.into()];
    let theft = givens.theft.index();
    let later = (theft + 1..route.len()).map(|time| (time - 1, time));
    for (from, to) in later.chain((0..theft).rev().map(|time| (time + 1, time))) {
        route[to] = any_car(&|car| car.0.abs_diff(route[from].0) <= 1);
    }
    route
}

pub fn any<T: Copy>(things: impl Iterator<Item = T>, rng: &mut Rng) -> Option<T> {
    let things: Vec<T> = things.collect();
    (!things.is_empty()).then(|| *rng.pick(&things))
}

pub fn shuffled<T>(things: impl IntoIterator<Item = T>, rng: &mut Rng) -> Vec<T> {
    let mut things: Vec<T> = things.into_iter().collect();
    rng.shuffle(&mut things);
    things
}
