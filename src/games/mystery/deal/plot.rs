//! What really happened, what each passenger will say about it, and what can be found out.

use serde::{Deserialize, Serialize};

use crate::games::mystery::logic::{Fact, Givens, Night, Papers, Seat, Statement};

/// Everybody speaks of the theft, and of two other times.
pub const STORY_LENGTH: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plot {
    #[serde(rename = "setting")]
    pub givens: Givens,
    pub thief: Seat,
    pub night: Night,
    /// By seat, and then by time.
    pub statements: Vec<Statement>,
    /// What the objects and the staff know: a fact about each car in turn, and then any others.
    pub exhibits: Vec<Fact>,
    /// The fact that each innocent liar adds to a confession, in the order that they crack.
    pub revelations: Vec<(Seat, Fact)>,
}

impl Plot {
    /// A night of which nobody has yet said anything.
    pub fn untold(givens: Givens, thief: Seat, night: Night) -> Self {
        Self { givens, thief, night, statements: vec![], exhibits: vec![], revelations: vec![] }
    }

    pub fn story(&self, who: Seat) -> &[Statement] {
        &self.statements[who.index() * STORY_LENGTH..][..STORY_LENGTH]
    }

    pub fn story_mut(&mut self, who: Seat) -> &mut [Statement] {
        &mut self.statements[who.index() * STORY_LENGTH..][..STORY_LENGTH]
    }

    /// Puts `said` in place of what its speaker said about that time.
    pub fn retell(&mut self, said: Statement) {
        let story = self.story_mut(said.who).iter_mut();
        story.filter(|old| old.time == said.time).for_each(|old| *old = said);
    }

    pub fn lie(&self, who: Seat) -> Option<Statement> {
        self.story(who).iter().copied().find(|said| !self.night.bears_out(*said))
    }

    /// The lies that hide only a secret.
    pub fn white_lies(&self) -> impl Iterator<Item = Statement> {
        self.givens.others(self.thief).filter_map(|who| self.lie(who))
    }

    pub fn revelation(&self, who: Seat) -> Option<Fact> {
        self.revelations.iter().find(|(teller, _)| *teller == who).map(|(_, fact)| *fact)
    }

    /// The exhibits, and then the revelations.
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.exhibits.iter().copied().chain(self.revelations.iter().map(|(_, fact)| *fact))
    }

    pub fn gives(&self, fact: impl Into<Fact>) -> bool {
        let fact = fact.into();
        self.facts().any(|given| given == fact)
    }

    /// Every statement and exhibit, and so many confessions.
    pub fn papers_after(&self, confessions: usize) -> Papers {
        let (statements, facts) = (self.statements.clone(), self.exhibits.clone());
        let mut papers = Papers { statements, facts, ..Papers::new(self.givens) };
        self.revelations[..confessions].iter().for_each(|(who, _)| self.confess(*who, &mut papers));
        papers
    }

    /// Enters in `papers` what `who` has to confess.
    pub fn confess(&self, who: Seat, papers: &mut Papers) {
        self.own_up(who, papers);
        self.revelation(who).into_iter().for_each(|fact| papers.note(fact));
    }

    /// Enters only the lie, and where they really were.
    pub fn own_up(&self, who: Seat, papers: &mut Papers) {
        if let Some(lie) = self.lie(who) {
            papers.confessed.push(lie);
            papers.note(self.night.whereabouts(who, lie.time));
        }
    }
}
