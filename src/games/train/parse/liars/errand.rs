//! The many ways to say that a thing is to be tried on an obstacle.

use super::*;

impl Parser<'_> {
    /// "Ring the gong", "squirt the major with the siphon", or just "wake him". Each noun must be
    /// the obstacle or a remedy for it, or else something else was meant.
    pub(super) fn errand(&self) -> Option<Parsed> {
        let (first, _, second) = kit::halves(self.rest);
        let is_applied = match self.verb? {
            Word::Sleuthing(Sleuthing::Study) | Word::Act(Act::Examine) => !second.is_empty(),
            Word::Act(Act::Use | Act::Give) | Word::Only(_) | Word::Sleuthing(_) => true,
            Word::Stock(verb) => APPLYING.contains(&verb),
            _ => false,
        };
        let phrases = [first, second].into_iter().filter(|phrase| !phrase.is_empty());
        let mut errands = self.game.errands_here().filter(|_| is_applied && !first.is_empty());
        errands.find_map(|errand| {
            let helps = |noun| matches!(noun, Noun::Item(item) if errand.obstacle.yields_to(item));
            let concerns = |noun| helps(noun) || is_subject(errand, noun);
            // The fuse is the fuse box before it is the fuse wire.
            let named = |phrase| match self.find(phrase, |noun| is_subject(errand, noun)) {
                Ok(noun) if concerns(noun) => Some(noun),
                _ => self.find(phrase, helps).ok(),
            };
            let nouns: Vec<Noun> = phrases.clone().map(named).collect::<Option<_>>()?;
            // Giving has a move of its own.
            let is_gift = self.verb == Some(Word::Act(Act::Give));
            let is_apt = nouns.iter().all(|noun| concerns(*noun));
            match nouns.iter().find_map(|noun| noun.item()) {
                _ if is_gift && nouns.iter().any(|it| it.is_person()) => None,
                Some(item) if is_apt => Some(Ok(Action::Use(item))),
                None if is_apt && !is_gift => self.with_whatever_will_do(errand),
                Some(item)
                    if self.game.at_hand(item)
                        && nouns.iter().any(|it| !it.is_person() && is_subject(errand, *it)) =>
                {
                    (self.game.errand_for(item).is_none() && !errand.obstacle.is_job())
                        .then(|| answer(errand.unmoved_by(item)))
                }
                _ => None,
            }
        })
    }

    fn with_whatever_will_do(&self, errand: Errand) -> Option<Parsed> {
        let is_the_vans_door = self.game.layout.barred_by(Barrier::Lock) == Some(self.game.place)
            && kit::words(self.rest) == ["door"]
            && self.verb == Some(Word::Act(Act::Use));
        if errand.obstacle.is_job() || is_the_vans_door {
            return None;
        }
        let refused = || ParseError::refused(errand.obstacle.spec().rule, errand.refusal());
        Some(self.game.remedy(errand).map(Action::Use).ok_or_else(refused))
    }
}

#[rustfmt::skip]
const APPLYING: [Stock; 19] = [
    Stock::Attack, Stock::Break, Stock::Give, Stock::Help, Stock::Knock, Stock::Open, Stock::Play,
    Stock::Pour, Stock::Pull, Stock::Push, Stock::Put, Stock::Rub, Stock::Shake, Stock::Show,
    Stock::Throw, Stock::Tie, Stock::Use, Stock::Wake, Stock::Wave,
];

fn is_subject(errand: Errand, noun: Noun) -> bool {
    match noun {
        Noun::Person(person) => errand.subject() == Some(person),
        Noun::Clue(clue) => (clue, errand.obstacle) == (Clue::Log, Obstacle::Handwriting),
        Noun::Prop(prop) => match prop.role {
            Role::Obstacle(obstacle) => obstacle == errand.obstacle,
            Role::Special => errand.obstacle.is_job(),
            Role::Door => errand.obstacle == Obstacle::Washroom,
            _ => false,
        },
        _ => false,
    }
}
