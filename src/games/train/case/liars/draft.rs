//! Makes up a night and the stories told about it, and offers variations on them.

use parlour::Rng;

use super::night::{Car, Company, Fact, Night, Seat, Setting, Statement, Time, within_reach};
use super::plot::{Plot, STORY_LENGTH};

/// What stays the same while a plot is varied.
pub struct Draft {
    /// The innocent passengers who lie, and the time that each lies about.
    pub liars: Vec<(Seat, Time)>,
    facts: Vec<Fact>,
}

impl Draft {
    pub fn new(
        setting: Setting,
        thief: Seat,
        white_lies: usize,
        exhibits: usize,
        rng: &mut Rng,
    ) -> Option<(Self, Plot)> {
        let night = Night(setting.seats().map(|who| route(setting, who == thief, rng)).collect());
        let liars = shuffled(setting.others(thief), rng).into_iter().take(white_lies);
        let liars = liars.zip(shuffled(setting.lit_times(), rng)).collect();
        let draft = Self { liars, facts: night.facts(setting) };

        let mut plot = Plot::untold(setting, thief, night);
        for who in setting.seats() {
            plot.statements.extend(draft.story(&plot, who, rng)?);
        }
        for number in 0..exhibits {
            plot.exhibits.push(draft.exhibit(&plot, number, rng)?);
        }
        Some((draft, plot))
    }

    /// `plot` with an exhibit, and the story of somebody who has yet to crack, drawn afresh.
    pub fn vary(&self, plot: &Plot, rng: &mut Rng) -> Option<Plot> {
        let mut varied = plot.clone();
        let who = any(plot.setting.seats().filter(|who| plot.revelation(*who).is_none()), rng)?;
        varied.story_mut(who).copy_from_slice(&self.story(plot, who, rng)?);
        let exhibit = rng.index(plot.exhibits.len());
        varied.exhibits[exhibit] = self.exhibit(&varied, exhibit, rng)?;
        Some(varied)
    }

    /// What `who` could add to a confession: facts about others that nobody else gives.
    pub fn news(&self, plot: &Plot, who: Seat) -> impl Iterator<Item = Fact> {
        self.facts.iter().copied().filter(move |fact| fact.who != Some(who) && !plot.gives(*fact))
    }

    /// No exhibit gives a lie away by itself.
    fn exhibit(&self, plot: &Plot, number: usize, rng: &mut Rng) -> Option<Fact> {
        let fits = |fact: &Fact| {
            Car::ALL.get(number).is_none_or(|car| fact.car == *car)
                && !plot.gives(*fact)
                && !plot.statements.iter().any(|said| fact.belies(*said))
        };
        any(self.facts.iter().copied().filter(fits), rng)
    }

    fn story(&self, plot: &Plot, who: Seat, rng: &mut Rng) -> Option<[Statement; STORY_LENGTH]> {
        let Plot { setting, night, .. } = plot;
        let white_lie = self.liars.iter().find(|(liar, _)| *liar == who).map(|(_, time)| *time);
        let lie = white_lie.or((who == plot.thief).then_some(setting.theft));
        let mut times = shuffled(setting.times(), rng);
        times.sort_by_key(|time| *time != setting.theft && Some(*time) != lie);
        let mut times = *times.first_chunk()?;
        times.sort();

        let mut story = times.map(|time| {
            let car = night.car(who, time);
            let present = night.occupants(time, car).filter(|other| *other != who);
            Statement { who, time, car, company: company(*setting, time, present, rng) }
        });
        if let Some(place) = story.iter().position(|said| Some(said.time) == lie) {
            let time = story[place].time;
            let car = any(false_cars(night, &story, story[place]), rng)?;
            // A lie has company in it as often as the truth has.
            let present: Vec<Seat> = setting.others(who).filter(|_| rng.below(4) == 0).collect();
            let company = company(*setting, time, present.into_iter(), rng);
            story[place] = Statement { who, time, car, company };
        }
        Some(story)
    }
}

/// The lies that could be told in place of `lie`.
pub fn other_lies(plot: &Plot, lie: Statement) -> impl Iterator<Item = Statement> {
    let companies = plot.setting.others(lie.who).map(Company::With).chain([Company::Alone]);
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
    setting: Setting,
    time: Time,
    present: impl Iterator<Item = Seat>,
    rng: &mut Rng,
) -> Company {
    if time == setting.theft || rng.below(8) == 0 {
        return Company::Unsaid;
    }
    any(present, rng).map_or(Company::Alone, Company::With)
}

/// Wanders both ways in time from the theft.
fn route(setting: Setting, is_thief: bool, rng: &mut Rng) -> Vec<Car> {
    let mut any_car = |fits: &dyn Fn(&Car) -> bool| {
        any(Car::ALL.into_iter().filter(fits), rng).unwrap_or(setting.scene)
    };
    let mut route = vec![any_car(&|car| (*car == setting.scene) == is_thief); setting.times.into()];
    let theft = setting.theft.index();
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
