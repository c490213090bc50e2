//! Hints: a nudge, then a pointer, then the very command.

use parlour::Reply;

use super::Solution;
use crate::games::train::prose::text;
use crate::games::train::rule;
use crate::games::train::world::{DossierFact, Phase, Place, Step, World};

pub const MOST_DIRECT: u8 = 2;

pub fn give<C: Solution>(game: &mut World<C>, reply: &mut Reply) {
    reply.fire(rule::HINT);
    if game.phase == Phase::Briefing {
        return reply.say(text::ANSWER_FIRST);
    }
    let step = C::remaining(game).first().copied().unwrap_or(Step::Accuse);
    let level = match game.hinted {
        Some((last, level)) if last == step => level.saturating_add(1).min(MOST_DIRECT),
        _ => 0,
    };
    game.hinted = Some((step, level));
    C::hint(game, step, level, reply);
}

pub fn nudges(step: Step) -> [&'static str; 2] {
    match step {
        Step::Special(Place::Crawlway) => [
            "Nothing can be done at the scene of the crime until there is light.",
            "The fuse box is under the pantry floor. It wants fuse wire, and you want a lamp.",
        ],
        Step::Special(Place::Pantry) => [
            "The notice in your pantry knows what a victim needs.",
            "The Countess needs cocoa, and your pantry has an urn.",
        ],
        Step::Soothe => [
            "The victim has yet to tell you what she knows.",
            "The Countess will talk once she has had her cocoa.",
        ],
        Step::Special(Place::Sleeper) => [
            "A thief who works in the dark knocks things over.",
            "Now that the sleeping car is lit, it is worth searching.",
        ],
        Step::Special(Place::Diner) => [
            "The way to the engine is locked, and whoever has the key may have a price.",
            "The parrot wants a biscuit. The dining car serves those who ring.",
        ],
        Step::Special(Place::Saloon) => [
            "Somebody in the saloon would do anything for a biscuit.",
            "The parrot cannot hold both a biscuit and a key.",
        ],
        Step::Unlock => [
            "The key is no use until it meets its lock.",
            "The luggage van is at the front end of the corridor.",
        ],
        Step::Special(Place::Luggage) => [
            "No corridor leads to the engine. Think higher.",
            "The ladder in the luggage van is behind the trunks.",
        ],
        Step::Special(Place::Cab) => [
            "You need a wireless, and the train will have to stop for one.",
            "Take the Countess's letter over the roof to the driver.",
        ],
        Step::ReadLog => [
            "You know when it happened, but the passengers remember only the scenery.",
            "The driver keeps a log of where the train was, and when.",
        ],
        Step::Special(Place::Observation) => [
            "Part of your train is on fire.",
            "The observation car has to go, and its coupling pin needs a crowbar.",
        ],
        Step::Special(Place::Tender) => [
            "The thief's aunt will have to be dug up.",
            "The fireman has a spare shovel, for anybody who will take a turn at the fire.",
        ],
        Step::Special(_) => [
            "The mail van has a wireless, and more than one way in.",
            "The crawlway runs forward to the mail van. Tell the police from there.",
        ],
        Step::Recover => [
            "The thief has no aunt. Read that message again, in your `notebook`.",
            "The message is a riddle for something that you have seen aboard. Search it, with the \
             right tool.",
        ],
        Step::Learn(_, DossierFact::Tastes) => [
            "Your `notebook` has gaps about what people drink and nibble.",
            "Passengers gossip about one another, but the steward has it all written down.",
        ],
        Step::Learn(..) => [
            "Clues are no use until you know the passengers. Your `notebook` shows the gaps.",
            "Examine each passenger for hand and tobacco, and talk to each for an alibi.",
        ],
        _ => [
            "You have everything. Go through your `notebook`, and cross people off.",
            "The clock and the log say which alibi counts. The token and the telegram give one \
             habit of the thief, and the note gives another.",
        ],
    }
}
