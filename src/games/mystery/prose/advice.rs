//! What the player is taught of the rules, and told of where the notebook stands.

use parlour::Reply;
use parlour::kit::{counted, listed};

use crate::games::mystery::casebook::Casebook;
use crate::games::mystery::cast::Suspect;
use crate::games::mystery::logic::{Fact, Hour, Line, Statement, Time};

const ANOTHER_LIE: [&str; 4] = [
    "Somebody's story will not survive that last fact.",
    "Somewhere along the train, another story has just sprung a leak.",
    "You have heard something tonight that cannot live with that.",
    "Further down the train, somebody feels a draught. That fact has spoilt a story.",
];
const PINCER: &str = "That fact spoils nobody's story by itself. But set it beside what you know already, and \
     see where it leaves no choice.";

impl Casebook<'_> {
    /// The five rules. They give the time of the `theft`, if that is known.
    pub fn maxims(&self, theft: Option<Time>) -> String {
        let when = theft.map_or("the time of the theft".into(), |time| self.hour(time).to_string());
        format!(
            "1. In a quarter of an hour, a passenger stays put or moves one car.\n\
             2. At {when} the thief was the only passenger in the {}, and lies about that time.\n\
             3. The others may lie too, to hide a secret. Nobody lies about more than one time.\n\
             4. No two passengers lie about the same time.\n\
             5. Objects, staff and confessions are true.",
            self.scene()
        )
    }

    pub fn lesson(&self, theft: Option<Time>, reply: &mut Reply) {
        reply.numbered(self.maxims(theft));
        reply.gap();
        reply.say(
            "Say that on another night the saloon was two cars from the pantry, and you had:\n\
             The Bishop, 9.30: saloon, with the Widow.\n\
             The Widow, 9.15: pantry.\n\
             The Widow, 9.30: pantry, alone.",
        );
        reply.gap();
        reply.say(
            "They clash at 9.30. Suppose that the Bishop is right. Then the Widow lied about 9.30, and \
             as she could not move two cars, about 9.15 too. But nobody lies twice. So confront the \
             Bishop about 9.30. That is his one lie: he is not the thief, and the rest of his story is \
             true. His confession brings a new fact. See whose story that spoils, and go on until only \
             one could be the thief.",
        );
        reply.gap();
        reply.say(
            "\"With\" does not rule out a third, and \"alone\" ignores the Countess and staff.",
        );
    }

    /// Where the newest fact leads. Unless the notebook `is_complete`, it may be a story that has
    /// yet to be heard.
    pub fn another_lie(&self, is_complete: bool) -> &'static str {
        let papers = &self.papers;
        let spoils = |fact: &Fact| papers.open().any(|(_, said)| fact.belies(said, papers.givens));
        match papers.facts.last() {
            Some(fact) if spoils(fact) || !is_complete => {
                ANOTHER_LIE[(fact.span(papers.givens).0.index() + papers.confessed.len())
                    % ANOTHER_LIE.len()]
            }
            _ => PINCER,
        }
    }

    pub fn proved(&self) -> String {
        format!(
            "Your notebook now leaves only one who could be the thief. Work out who. Anybody who \
             must have lied about another time is innocent, and so is anybody who could not have \
             reached the {}. Whoever must have lied about {} is guilty.",
            self.scene(),
            self.theft()
        )
    }

    /// What the first confession teaches.
    pub fn cleared(&self, lie: Statement) -> String {
        let (name, hour) = (self.name(lie.who), self.hour(lie.time));
        format!(
            "That was {name}'s one lie, so {name} is not the thief, and the rest of that story is \
             true. So is all that others say about {hour}."
        )
    }

    /// The number of what `who` said about `hour`, or why they cannot be confronted with it.
    pub fn to_confront(&self, who: Suspect, hour: Hour) -> Result<usize, String> {
        let number = self.said(who, hour).ok_or_else(|| self.which_time(who))?;
        if hour == self.theft() {
            let id = who.id();
            Err(format!(
                "Only the thief lies about {hour}. When you can prove that much, say `accuse {id}`."
            ))
        } else if self.papers.confessed.contains(&self.papers.statements[number]) {
            Err(format!("{who} has confessed to that already."))
        } else {
            Ok(number)
        }
    }

    pub fn no_such(&self, line: Line) -> String {
        let statements = counted(self.papers.statements.len(), "statement");
        let facts = counted(self.papers.facts.len(), "fact");
        format!("There is no {line}. You have {statements} and {facts}.")
    }

    /// For a confrontation that names no time of which `who` has spoken.
    pub fn which_time(&self, who: Suspect) -> String {
        let story = self.cast.seat(who).into_iter().flat_map(|seat| self.papers.story(seat));
        let (hours, id) = (listed(story.map(|said| self.hour(said.time)), "and"), who.id());
        match hours.is_empty() {
            true => format!("You have not heard {who}'s story yet: `talk to {id}`."),
            false => format!(
                "{who} has spoken of {hours}. Say which is the lie: `confront {id} about TIME`."
            ),
        }
    }
}
