//! The arguments by which a lie can be caught, and how to find the lines for one.

use super::clue::{Belief, Clue, Says};
use crate::games::mystery::logic::{Fact, Statement};

/// How many keys to try against one lie.
const MOST_KEYS: usize = 40;
/// So few, that the next key soon gets its chance.
const SNARES_A_KEY: usize = 2;

/// Most begin with a key, which is the newest fact or a statement that has just proved true.
/// Only a blunt key contradicts the lie by itself.
#[derive(Clone, Copy, PartialEq)]
pub enum Trap {
    /// The key contradicts it.
    Blunt,
    /// The key and a fact leave no room for it between them.
    TwoFacts,
    /// The key and a statement that is known to be true leave no room for it.
    Witness,
    /// The same, but only with a second fact to link them.
    Chain,
    /// Beside the key, it would make two statements false, of which only one can be.
    Cornered,
    /// Two others contradict it about its own time, and they cannot both be lying.
    Outvoted,
    /// It is too far from where two others put somebody at another time.
    TooFar,
    /// Two others contradict each other, and whichever is right, it is false.
    EitherWay,
    /// To believe it would make somebody lie twice.
    TwoLies,
}

/// Which of a trap's lines comes with the confession before it. Unless that is the key, the key
/// is an exhibit that has waited for it.
#[derive(Clone, Copy, PartialEq)]
pub enum Newest {
    Key,
    Sighting,
    /// Where the last liar really was.
    Secret,
    /// A statement that the confession has ticked as true.
    Tick,
}

/// What a trap can be made of, in the order of trying.
pub struct Stock {
    pub keys: Vec<Clue>,
    /// What may go with the key: facts, or else statements.
    pub others: Vec<Clue>,
    /// The facts that may link the two in a chain.
    pub links: Vec<Clue>,
}

/// The lines that catch one lie.
pub struct Snare {
    pub key: Option<Clue>,
    pub others: [Option<Clue>; 2],
}

impl Trap {
    /// Each way to catch `lie` with lines that the `truth` allows. `believed` follows from the lie.
    pub fn snares(
        self,
        lie: Statement,
        believed: Belief,
        truth: Belief,
        stock: &Stock,
    ) -> impl Iterator<Item = Snare> {
        let has_key =
            !matches!(self, Self::Outvoted | Self::TooFar | Self::EitherWay | Self::TwoLies);
        let keys = stock.keys.iter().copied();
        let keys = keys.filter(move |key| {
            has_key && believed.allows(*key) != (self == Self::Blunt) && truth.allows(*key)
        });
        let keys = keys.map(Some).take(MOST_KEYS).chain((!has_key).then_some(None));
        keys.flat_map(move |key| {
            let (mut keyed, mut truth) = (believed, truth);
            keyed.learn(key);
            truth.learn(key);
            // Of two that contradict each other, one is a lie that has been told already.
            let may_use =
                |truth: &Belief, clue: Clue| self == Self::EitherWay || truth.allows(clue);
            // These two say nothing until a second line is added.
            let adds_up =
                matches!(key.and_then(Clue::evidence), Some(Fact::Count(..) | Fact::Sometime(..)));
            let is_refuted = |it: &&Clue| !keyed.allows(**it) || (adds_up && !keyed.survives(**it));
            let against = stock.others.iter().filter(is_refuted).copied();
            let against = against.filter(|it| may_use(&truth, *it));
            let needs_key = |clue: &Clue| key.is_none() || believed.allows(*clue);
            let others: Vec<_> = match self {
                Self::Blunt => vec![[None, None]],
                Self::TwoFacts | Self::Witness => against
                    .filter(needs_key)
                    .map(|it| [Some(it), None])
                    .take(SNARES_A_KEY)
                    .collect(),
                Self::Chain => {
                    chains(&believed, &keyed, &truth, stock).take(SNARES_A_KEY).collect()
                }
                // No statement needs a key that rules out no car.
                Self::Cornered if !adds_up && keyed.has_the_cars_of(&believed) => Vec::new(),
                _ => {
                    let is_anothers =
                        |it: &Clue| matches!(it.says, Says::Statement(said) if said.who != lie.who);
                    let against: Vec<Clue> = against.filter(is_anothers).collect();
                    let pairs = against
                        .iter()
                        .filter(|it| {
                            needs_key(it) && (self != Self::EitherWay || !truth.allows(**it))
                        })
                        .filter_map(|&one| {
                            let truth = truth.and([one]);
                            let goes_with =
                                |it: &&Clue| self.pairs(lie, one, **it) && may_use(&truth, **it);
                            Some([Some(one), Some(*against.iter().find(goes_with)?)])
                        });
                    pairs.take(SNARES_A_KEY).collect()
                }
            };
            others.into_iter().map(move |others| Snare { key, others })
        })
    }

    /// Whether two statements against `lie` make this trap. They cannot then both be false.
    fn pairs(self, lie: Statement, one: Clue, other: Clue) -> bool {
        let (Says::Statement(one), Says::Statement(other)) = (one.says, other.says) else {
            return false;
        };
        let is_right_pair = match self {
            Self::Outvoted => one.time == lie.time && other.time == lie.time,
            Self::TooFar => {
                one.time != lie.time && one.time == other.time && !one.clashes_with(other)
            }
            Self::EitherWay => one.time == other.time && one.clashes_with(other),
            Self::TwoLies => one.who == other.who,
            _ => true,
        };
        is_right_pair && one.vouches_for(other)
    }
}

/// Each line and link that the lie can stand with, and with its key, but not all at once.
fn chains(
    believed: &Belief,
    keyed: &Belief,
    truth: &Belief,
    stock: &Stock,
) -> impl Iterator<Item = [Option<Clue>; 2]> {
    let mut others = stock.others.clone();
    others.retain(|it| truth.allows(*it) && keyed.allows(*it));
    stock.links.iter().filter_map(move |&link| {
        let mut linked = *keyed;
        linked.learn([link]);
        if !linked.is_possible() || linked.has_the_cars_of(keyed) {
            return None;
        }
        let needs_all = |other: Clue| {
            believed.and([link, other]).is_possible()
                && keyed.survives(other)
                && truth.and([link, other]).is_possible()
        };
        let other = others.iter().filter(|it| !linked.allows(**it)).find(|it| needs_all(**it))?;
        Some([Some(*other), Some(link)])
    })
}
