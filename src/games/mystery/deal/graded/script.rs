//! A plot that is only partly written. Its night is settled last, to suit what has been said of it.

use parlour::Rng;

use super::clue::{Belief, Clue, Says};
use super::trap::Newest;
use crate::games::mystery::deal::plot::{Plot, STORY_LENGTH};
use crate::games::mystery::deal::shuffled;
use crate::games::mystery::logic::{
    Car, Company, Fact, Form, Givens, MOST_SEATS, MOST_TIMES, Night, Papers, Seat, Sighting, Span,
    Statement, Time,
};

/// So many have yet to confess when the thief can be proved.
const LAST_SUSPECTS: usize = 3;
/// Room for all that one passenger could say, or that anybody could have seen.
const MOST_OF_A_KIND: usize = MOST_TIMES * Car::ALL.len() * (MOST_SEATS + 1);

#[derive(Clone)]
pub struct Script {
    pub givens: Givens,
    pub thief: Seat,
    /// One for each passenger, in the order that they can be caught.
    pub turns: Vec<Turn>,
    /// The true statements.
    pub truths: Vec<Statement>,
    pub exhibits: Vec<Fact>,
    most_exhibits: usize,
    /// Where everybody may really have been.
    pub truth: Belief,
}

/// Who lies about when, and as much of that as is written.
#[derive(Clone, Copy)]
pub struct Turn {
    pub who: Seat,
    pub time: Time,
    pub lie: Option<Statement>,
    /// Where the liar really was.
    pub secret: Option<Sighting>,
    /// The fact that opens this turn, which the liar before reveals.
    pub revelation: Option<Fact>,
    /// Whether it is rather something else in that confession which opens it.
    pub newest: Newest,
    /// With evidence, the key of its trap and any other fact in that.
    pub facts: [Option<Fact>; 2],
    /// They are cleared by having had no way to the scene, and their lie is never caught.
    pub had_no_chance: bool,
}

impl Script {
    /// It has only the true alibis. The accusation `breaks_alibi`, or else clears all but the thief.
    pub fn new(
        givens: Givens,
        thief: Seat,
        breaks_alibi: bool,
        most_exhibits: usize,
        rng: &mut Rng,
    ) -> Option<Self> {
        let turn = |(who, time)| Turn {
            who,
            time,
            lie: None,
            secret: None,
            revelation: None,
            newest: Newest::Key,
            facts: [None; 2],
            had_no_chance: false,
        };
        let innocent = shuffled(givens.others(thief), rng).into_iter();
        let mut turns: Vec<Turn> =
            innocent.zip(shuffled(givens.lit_times(), rng)).map(turn).collect();
        turns.insert(turns.len() - usize::from(breaks_alibi), turn((thief, givens.theft)));

        let mut truth = Belief::open(givens).and([givens.deed(thief)]);
        let alibi = |who| {
            let Sighting { time, car, .. } = truth.settle(who, givens.theft, None, rng)?;
            Some(Statement { who, time, car, company: Company::Unsaid })
        };
        let truths = givens.others(thief).map(alibi).collect::<Option<_>>()?;
        Some(Self { givens, thief, turns, truths, exhibits: Vec::new(), most_exhibits, truth })
    }

    /// How many must confess. The turn with this number begins the accusation.
    pub fn confessions(&self) -> usize {
        usize::from(self.givens.seats) - LAST_SUSPECTS
    }

    pub fn breaks_alibi(&self) -> bool {
        self.turns[self.confessions() + 1].who == self.thief
    }

    pub fn statements(&self) -> impl Iterator<Item = Statement> + Clone {
        self.turns.iter().filter_map(|turn| turn.lie).chain(self.truths.iter().copied())
    }

    pub fn story(&self, who: Seat) -> impl Iterator<Item = Statement> {
        self.statements().filter(move |said| said.who == who)
    }

    /// The facts that the notebook has before the key of `turn`.
    pub fn facts_before(&self, turn: usize) -> impl Iterator<Item = Fact> {
        let confessed = self.turns[..turn.min(self.confessions())].iter().zip(1..);
        let told = confessed.flat_map(move |(it, next)| {
            let is_key = next == turn && self.turns[turn].newest == Newest::Secret;
            [it.secret.filter(|_| !is_key).map(Fact::from), it.revelation]
        });
        self.exhibits.iter().copied().chain(told.flatten())
    }

    /// The notebook at `turn`, as far as it is written. A lie that is yet to be told stands as one that tells nothing.
    pub fn papers_at(&self, turn: usize) -> Papers {
        let untold = |Turn { who, time, .. }| Statement { time, ..self.givens.deed(who) };
        Papers {
            statements: self.statements().collect(),
            facts: self.facts_before(turn).chain(self.turns[turn].revelation).collect(),
            confessed: self.turns[..turn].iter().map(|it| it.lie.unwrap_or(untold(*it))).collect(),
            ..Papers::new(self.givens)
        }
    }

    /// Whether what `who` says of `time` is known to be true once the liars before `turn` are caught.
    pub fn is_trusted(&self, (who, time): (Seat, Time), turn: usize) -> bool {
        self.turns[..turn].iter().any(|it| (who == it.who) != (time == it.time))
    }

    /// What is known before the key of `turn`.
    pub fn certain(&self, turn: usize) -> Belief {
        let trusted =
            self.truths.iter().filter(|said| self.is_trusted((said.who, said.time), turn));
        let facts = self.facts_before(turn).map(Clue::from);
        Belief::open(self.givens).and(trusted.copied().map(Clue::from).chain(facts))
    }

    /// All that `who` could say about `times`, and still have a story that hangs together and fits `belief`.
    fn could_say(
        &self,
        who: Seat,
        times: impl Iterator<Item = Time>,
        belief: &Belief,
    ) -> Vec<Statement> {
        let (givens, story) = (self.givens, Belief::open(self.givens).and(self.story(who)));
        let fits = |said: &Statement| belief.allows(*said) && story.allows(*said);
        let mut statements = Vec::with_capacity(MOST_OF_A_KIND);
        for (time, car) in times.flat_map(|time| Car::ALL.map(|car| (time, car))) {
            let said = |company| Statement { who, time, car, company };
            if !fits(&said(Company::Unsaid)) {
                continue;
            }
            if time != givens.theft {
                let companies = givens.others(who).map(Company::With).chain([Company::Alone]);
                statements.extend(companies.map(said).filter(fits));
            }
            if (time, car) != (givens.theft, givens.scene) {
                statements.push(said(Company::Unsaid));
            }
        }
        statements
    }

    pub fn possible_lies(&self, turn: usize) -> Vec<Statement> {
        let Turn { who, time, .. } = self.turns[turn];
        self.could_say(who, [time].into_iter(), &Belief::open(self.givens))
    }

    /// The true statements that `who` has room for, at the times that are wanted.
    pub fn possible_truths(&self, who: Seat, is_wanted: impl Fn(Time) -> bool) -> Vec<Statement> {
        let times = self.givens.times().filter(|it| is_wanted(*it) && self.has_room(who, *it));
        self.could_say(who, times, &self.truth)
    }

    /// The facts that could be true, and that nothing else tells.
    pub fn possible_facts(&self) -> Vec<Sighting> {
        let mut facts = Vec::with_capacity(MOST_OF_A_KIND);
        for time in self.givens.lit_times() {
            let subjects = self.givens.seats().filter(|who| !self.is_for_a_lie(*who, time));
            for who in subjects.map(Some).chain([None]) {
                facts.extend(Car::ALL.map(|car| Sighting { who, time, car }));
            }
        }
        let given: Vec<Sighting> = self.given().filter_map(Fact::sighting).collect();
        facts.retain(|fact| self.truth.allows(*fact) && !given.contains(fact));
        facts
    }

    fn is_for_a_lie(&self, who: Seat, time: Time) -> bool {
        self.turns.iter().any(|turn| (turn.who, turn.time) == (who, time))
    }

    fn has_room(&self, who: Seat, time: Time) -> bool {
        let truths = self.truths.iter().filter(|said| said.who == who);
        let lies = self.turns.iter().filter(|turn| turn.who == who).count();
        !self.is_for_a_lie(who, time)
            && truths.clone().all(|said| said.time != time)
            && truths.count() + lies < STORY_LENGTH
    }

    pub fn has_room_for_an_exhibit(&self) -> bool {
        self.exhibits.len() < self.most_exhibits
    }

    pub fn gives(&self, fact: Fact) -> bool {
        self.given().any(|it| it == fact)
    }

    fn given(&self) -> impl Iterator<Item = Fact> {
        let told = self.turns.iter().flat_map(|it| [it.secret.map(Fact::from), it.revelation]);
        self.exhibits.iter().copied().chain(told.flatten())
    }

    /// Whether `fact` would go over the same ground as one that is given, as a stay within another does.
    pub fn echoes(&self, fact: Fact) -> bool {
        let mut given = self.exhibits.iter().chain(self.turns.iter().flat_map(|it| &it.revelation));
        // One lock just after another would be drawn as one long lock.
        let (Span(from, to), gap) = (fact.span(self.givens), u8::from(fact.form() == Form::Door));
        let touches = |time: Time| from.0 <= time.0 + gap && time.0 <= to.0 + gap;
        fact.sighting().is_none()
            && given.any(|it| {
                (it.people(), it.car()) == (fact.people(), fact.car())
                    && it.span(self.givens).times().any(touches)
            })
    }

    pub fn tell_lie(&mut self, turn: usize, lie: Statement, rng: &mut Rng) -> Option<()> {
        self.turns[turn].secret = Some(self.truth.settle(lie.who, lie.time, Some(lie.car), rng)?);
        self.turns[turn].lie = Some(lie);
        Some(())
    }

    pub fn reveal(&mut self, turn: usize, fact: Fact) -> Option<()> {
        (!self.gives(fact) && !self.echoes(fact))
            .then(|| self.turns[turn].revelation = Some(fact))?;
        self.make_true(fact.into())
    }

    /// Settles where the liar before `turn` really was, which is to open it.
    pub fn open_by_secret(&mut self, turn: usize, secret: Sighting) -> Option<()> {
        self.turns[turn - 1].secret = Some(secret);
        self.make_true(secret.into())
    }

    /// `None` if it is not there already, and cannot be put there.
    pub fn add(&mut self, clue: Clue) -> Option<()> {
        let fits = |said: Statement| {
            self.has_room(said.who, said.time)
                && self.story(said.who).all(|it| !it.clashes_with(said))
        };
        match clue.says {
            Says::Statement(said) if self.statements().any(|it| it == said) => return Some(()),
            Says::Statement(said) if fits(said) => self.truths.push(said),
            Says::Fact(fact) if self.gives(fact) => {}
            Says::Fact(fact) if self.has_room_for_an_exhibit() && !self.echoes(fact) => {
                self.exhibits.push(fact)
            }
            _ => return None,
        }
        self.make_true(clue)
    }

    fn make_true(&mut self, clue: Clue) -> Option<()> {
        self.truth.learn([clue]);
        self.truth.is_possible().then_some(())
    }

    /// Settles the night. Every story must be whole.
    pub fn into_plot(mut self, rng: &mut Rng) -> Option<Plot> {
        let givens = self.givens;
        let route = |who| {
            givens.times().map(|time| Some(self.truth.settle(who, time, None, rng)?.car)).collect()
        };
        let night = Night(givens.seats().map(route).collect::<Option<_>>()?);
        // In order of writing, they would show which of them matter.
        let mut statements: Vec<_> = self.statements().collect();
        statements.sort_by_key(|said| (said.who, said.time));
        self.exhibits
            .sort_by_key(|fact| (fact.span(givens).0, fact.car(), fact.people().first().copied()));
        let revelations = self
            .turns
            .windows(2)
            .filter_map(|pair| Some((pair[0].who, pair[1].revelation?)))
            .collect();
        Some(Plot {
            givens,
            thief: self.thief,
            night,
            statements,
            exhibits: self.exhibits,
            revelations,
        })
    }
}
