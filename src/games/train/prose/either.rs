//! What every case has to say, each in its own way.

use parlour::Reply;

use super::{ending, liars, text};
use crate::games::mystery::Suspect;
use crate::games::train::case::Clue;
use crate::games::train::world::{Case, Train};

impl Train {
    pub fn tell_story(&self, reply: &mut Reply) {
        match &self.case {
            Case::Classic(_) => reply.say(text::STORY),
            Case::Liars(inquiry) => reply.say(liars::text::story(inquiry)),
        }
    }

    pub fn tell_beginning(&self, reply: &mut Reply) {
        match &self.case {
            Case::Classic(_) => reply.say(text::BEGIN),
            Case::Liars(inquiry) => liars::text::begin(self, inquiry, reply),
        }
    }

    pub fn tell_notebook(&self, reply: &mut Reply) {
        match &self.case {
            Case::Classic(case) => self.notebook.show(case, reply),
            Case::Liars(inquiry) => liars::notebook::show(self, inquiry, reply),
        }
    }

    pub fn tell_goal(&self, reply: &mut Reply) {
        match &self.case {
            Case::Classic(case) => ending::goal(case, reply),
            Case::Liars(inquiry) => liars::ending::goal(self, inquiry, reply),
        }
    }

    pub fn tell_accusation(&self, accused: Suspect, reply: &mut Reply) {
        match &self.case {
            Case::Classic(case) => ending::accusation(case, accused, reply),
            Case::Liars(inquiry) => liars::ending::accusation(inquiry, accused, reply),
        }
    }

    pub fn tell_frontier(&self, reply: &mut Reply) {
        match &self.case {
            Case::Classic(case) => ending::frontier(case, reply),
            Case::Liars(inquiry) => liars::ending::frontier(self, inquiry, reply),
        }
    }

    pub fn evidence(&self, clue: Clue) -> String {
        match &self.case {
            Case::Classic(case) => case.evidence(clue),
            Case::Liars(inquiry) => liars::text::evidence(inquiry, clue),
        }
    }

    /// The thief's message about the hiding place.
    pub fn riddle(&self) -> &'static str {
        match &self.case {
            Case::Classic(case) => case.riddle(),
            Case::Liars(inquiry) => inquiry.hunt.map_or("", liars::text::riddle),
        }
    }
}
