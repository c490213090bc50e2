//! Clears one of the last suspects with no lie. A thief's story is true, and theirs leaves no way to the scene.

use parlour::Rng;

use super::clue::{Belief, Clue};
use super::evidence::Evidence;
use super::script::Script;
use super::trap::{Snare, Stock, Trap};
use crate::games::mystery::deal::shuffled;
use crate::games::mystery::logic::Fact;

const MOST_SNARES: usize = 12;

impl Script {
    /// The first half of the accusation turns on the last revelation, and the second on an exhibit.
    pub fn with_no_chance(
        &self,
        turn: usize,
        is_long: bool,
        evidence: Evidence,
        rng: &mut Rng,
    ) -> Option<Self> {
        let (who, is_revealed) = (self.turns[turn].who, turn == self.confessions());
        let (deed, teller) = (self.givens.deed(who), self.turns[turn - 1].who);
        let form = *rng.pick(evidence.forms());
        let mut keys = shuffled(self.facts_of(form), rng);
        keys.retain(|key| {
            self.bears_on(*key, deed) && !(is_revealed && key.people().contains(&teller))
        });
        let story = self.story(who).chain(shuffled(self.possible_truths(who, |_| true), rng));
        let story = story.filter(|said| said.time != deed.time).map(Clue::from);
        let stock = Stock {
            keys: keys.into_iter().map(Clue::from).collect(),
            others: story
                .chain(self.others(self.confessions(), Trap::Witness, vec![], rng))
                .collect(),
            links: if is_long {
                self.links_for(deed, &self.links(turn, form, rng))
            } else {
                vec![]
            },
        };
        let trap = if is_long { Trap::Chain } else { Trap::Witness };
        let snares = trap.snares(deed, Belief::open(self.givens).and([deed]), self.truth, &stock);
        snares.take(MOST_SNARES).find_map(|Snare { key, others }| {
            let key: Fact = key?.fact()?;
            self.with(|script| {
                script.turns[turn].had_no_chance = true;
                if is_revealed {
                    script.reveal(turn, key)?
                } else {
                    script.add(key.into())?
                }
                others.into_iter().flatten().try_for_each(|clue| script.add(clue))
            })?
            .with_idle_lie(turn, rng)
        })
    }
}
