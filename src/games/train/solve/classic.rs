//! The way to win the classic case. Its hints never name the thief.

use parlour::Reply;

use super::Solution;
use super::hint::{MOST_DIRECT, nudges};
use crate::games::mystery::{MORE_HINTS, Suspect};
use crate::games::train::case::{ClassicCase, Habit, Landmark};
use crate::games::train::prose::text;
use crate::games::train::world::{Action, DossierFact, Person, Place, Step, Topic, World};

/// Nothing here depends on anything after it. Par, and so every seed's time limit, follows from
/// this order.
const CHAIN: [Step; 14] = [
    Step::Special(Place::Crawlway),
    Step::Special(Place::Pantry),
    Step::Soothe,
    Step::Special(Place::Sleeper),
    Step::Special(Place::Diner),
    Step::Special(Place::Saloon),
    Step::Unlock,
    Step::Special(Place::Luggage),
    Step::Special(Place::Cab),
    Step::ReadLog,
    Step::Special(Place::Observation),
    Step::Special(Place::Mail),
    Step::Special(Place::Tender),
    Step::Recover,
];

impl Solution for ClassicCase {
    fn remaining(game: &World<Self>) -> Vec<Step> {
        let facts = [DossierFact::Looks, DossierFact::Alibi, DossierFact::Tastes].into_iter();
        let inquiries = Suspect::CLASSIC
            .into_iter()
            .flat_map(move |suspect| facts.clone().map(move |fact| Step::Learn(suspect, fact)));
        CHAIN.into_iter().chain(inquiries).filter(|step| !step.is_done(game)).collect()
    }

    fn action(game: &World<Self>, step: Step) -> Option<Action> {
        step.action(game)
    }

    fn hint(game: &World<Self>, step: Step, level: u8, reply: &mut Reply) {
        match level {
            MOST_DIRECT => reply.say(shove(game, step)),
            _ => reply.say(format_args!("{} {MORE_HINTS}", nudges(step)[usize::from(level)])),
        }
    }

    /// Here gossip is evidence.
    fn add_candidates(game: &World<Self>, actions: &mut Vec<Action>) {
        for person in game.people_here() {
            let others = game.passengers().map(Person::Passenger).filter(|other| *other != person);
            actions.extend(others.map(|other| Action::Ask(person, Topic::Person(other))));
        }
    }

    fn validate(game: &World<Self>) -> Result<(), String> {
        let case = &game.case;
        let paired = |habits: [Habit; 4]| {
            habits.iter().zip(Habit::PAIRS).all(|(habit, pair)| pair.contains(habit))
        };
        if !case.dossiers.iter().all(|dossier| paired(dossier.habits)) {
            Err("a passenger's habits are not one of each kind".into())
        } else if !Landmark::ALL.iter().all(|landmark| case.log.contains(landmark)) {
            Err("the log leaves out a landmark".into())
        } else if !case.is_fair() {
            Err("the clues do not single out the thief".into())
        } else {
            Ok(())
        }
    }
}

fn shove(game: &World<ClassicCase>, step: Step) -> String {
    if step == Step::Accuse {
        let case = &game.case;
        return format!(
            "The thief has no alibi for the {}, {} and {}. `accuse` the one passenger who fits.",
            case.scene,
            case.habit_of(case.alias),
            case.trace
        );
    }
    let place = step.place(game);
    let lacking = step.needs(game).into_iter().filter(|item| !game.items.at_hand(*item, place));
    let mut sentences: Vec<String> = lacking.map(|item| text::whereabouts(game, item)).collect();
    let when = if sentences.is_empty() { "Try" } else { "Then try" };
    sentences
        .extend(step.action(game).map(|action| format!("{when} `{action}` {}.", place.within())));
    sentences.join(" ")
}
