//! Who and what is where.

use super::prop::{BELONGINGS, EVERYWHERE};
use super::{Case, Noun, Person, Place, Prop, World};
use crate::games::mystery::Suspect;
use crate::games::train::case::Clue;

impl<C: Case + ?Sized> World<C> {
    pub fn passengers(&self) -> impl Iterator<Item = Suspect> + Clone {
        Suspect::ALL.into_iter().filter(|who| self.case.is_aboard(*who))
    }

    pub fn people(&self) -> impl Iterator<Item = Person> {
        use Person::{Countess, Driver, Fireman, Parrot, Steward};
        let others = [Countess, Steward, Driver, Fireman, Parrot];
        self.passengers().map(Person::Passenger).chain(others)
    }

    pub fn people_here(&self) -> impl Iterator<Item = Person> {
        self.people().filter(|person| self.place_of(*person) == self.place)
    }

    pub fn place_of(&self, person: Person) -> Place {
        match person {
            Person::Countess => Place::Sleeper,
            Person::Steward => Place::Diner,
            Person::Driver => Place::Cab,
            Person::Fireman => Place::Tender,
            Person::Parrot => Place::Saloon,
            Person::Passenger(who)
                if self.preset().stargazer == Some(who) && !self.layout.done(Place::Cab) =>
            {
                Place::Observation
            }
            Person::Passenger(who) => who.haunt(),
        }
    }

    /// What is within sight and reach, less what is everywhere.
    pub fn nearby(&self) -> Vec<Noun> {
        let mut nouns = Vec::with_capacity(USUALLY_IN_SIGHT);
        nouns.extend(self.items.in_play().filter(|item| self.at_hand(*item)).map(Noun::Item));
        nouns.extend(self.people_here().map(Noun::Person));
        nouns.extend(self.props(self.place).into_iter().map(Noun::Prop));
        for (owner, prop) in BELONGINGS {
            if nouns.contains(&Noun::Person(*owner)) {
                nouns.push(Noun::Prop(prop));
            }
        }
        let is_legible = |clue: &Clue| {
            self.notebook.has(*clue) || (*clue, self.place) == (Clue::Log, Place::Cab)
        };
        nouns.extend(Clue::ALL.into_iter().filter(is_legible).map(Noun::Clue));
        nouns
    }

    /// What can be named wherever the player stands.
    pub fn everywhere(&self) -> impl Iterator<Item = Noun> {
        let own =
            [Noun::Place(self.place), Noun::Sapphire, Noun::Satchel, Noun::Notebook, Noun::Map];
        EVERYWHERE.iter().map(|prop| Noun::Prop(self.revised(prop))).chain(own)
    }

    /// The scenery of `place`, with whatever the deal has put there.
    pub fn props(&self, place: Place) -> Vec<&'static Prop> {
        let sources = self.case.sources().iter().filter(|source| source.place() == place);
        let errands = self.errands().filter(|errand| self.site(*errand) == Some(place));
        let dealt = sources.map(|it| it.prop()).chain(errands.map(|it| it.obstacle.prop()));
        let mut props: Vec<_> = dealt.flatten().collect();
        let dealt = props.len();
        for usual in place.props() {
            let is_absent = self.preset().absent_scenery.contains(&usual.id);
            if !is_absent && props[..dealt].iter().all(|prop| prop.id != usual.id) {
                props.push(self.revised(usual));
            }
        }
        props
    }

    /// `usual` as this case has it.
    fn revised(&self, usual: &'static Prop) -> &'static Prop {
        let mut revised = self.preset().scenery.iter().copied().flatten();
        revised.find(|prop| prop.id == usual.id).unwrap_or(usual)
    }
}

const USUALLY_IN_SIGHT: usize = 24;
