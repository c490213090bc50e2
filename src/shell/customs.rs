//! What players bring along from other interpreters: each word gets an answer, or a pointer to ours.

use super::moves::verdict;
use super::rule;
use super::table::{Table, needed};
use crate::engine::{Refusal, Reply, Status};

pub(super) const TRANSCRIPT: &str =
    "`record FILE` writes a transcript of your play, and `record off` stops it.";
pub(super) const OOPS: &str =
    "`oops WORD` corrects one word of a line that was just refused. `undo` takes back a move.";
pub(super) const VERBOSE: &str =
    "There is one length of description. `look` shows all of it again, at no cost.";

pub(super) fn point_to(ours: &str, reply: &mut Reply) -> Result<(), Refusal> {
    reply.fire(rule::CUSTOM);
    reply.say(ours);
    Ok(())
}

pub(super) fn remark(reply: &mut Reply) -> Result<(), Refusal> {
    reply.fire(rule::REMARK);
    reply.say("(Remark noted. It goes into a recording, if you are making one.)");
    Ok(())
}

impl Table {
    /// Par is kept back until the end, since it can tell where the key is.
    pub(super) fn score(&self, reply: &mut Reply) -> Result<(), Refusal> {
        let play = needed(self.current())?;
        reply.fire(rule::CUSTOM);
        match play.game().status() {
            Status::Playing => reply.say("This game is scored at its end."),
            _ => verdict(play, reply),
        }
        reply.say("`scores` lists your results.");
        Ok(())
    }

    pub(super) fn about(&self, reply: &mut Reply) -> Result<(), Refusal> {
        reply.fire(rule::CUSTOM);
        if let Some(listing) = self.current().map(|play| play.deal.listing) {
            reply.heading(listing.title);
            reply.say(listing.blurb);
        }
        reply.say("`help` explains how to play, `rules` lists every rule, and `games` every game.");
        Ok(())
    }
}
