//! The rules for conversation, as far as it yields no evidence.

use super::*;

pub const ANSWER_MINUTES: u32 = 1;

/// Turns to `person`, who has to be here.
pub fn meet(game: &Scene, person: Person, reply: &mut Reply) -> Result<(), MoveError> {
    if game.place_of(person) != game.place {
        return refuse(rule::TALK, text::absent(game, person));
    }
    reply.mention(Noun::Person(person));
    Ok(())
}

/// Gives an answer that is the same in every case. Returns whether it was more than a brush-off.
pub fn chat(game: &Scene, person: Person, topic: Topic, reply: &mut Reply) -> bool {
    use Person::{Countess, Parrot, Passenger};
    let manner = person.manner();
    match (person, topic) {
        (Passenger(speaker), Topic::Person(Passenger(subject))) => {
            reply.say(speaker.voice().gossip[subject as usize])
        }
        (Passenger(speaker), Topic::Habits) => reply.say(speaker.voice().gossip[speaker as usize]),
        (Passenger(speaker), Topic::Train) if game.layout.done(Place::Cab) => {
            reply.say(speaker.voice().on_fire)
        }
        (Passenger(speaker), Topic::Person(Parrot) | Topic::Item(Item::Key)) => {
            reply.say(speaker.voice().on_parrot)
        }
        (Passenger(_), Topic::Passengers) => {
            reply.say(format_args!(
                "{person} would be delighted to run them down, but one at a time. Ask by name."
            ));
            return false;
        }
        (Countess, Topic::Sapphire) if game.recovered() => {
            reply.say("\"Keep it for the police. What I want now is somebody to have hanged.\"");
        }
        (_, Topic::Sapphire) => reply.say(manner.on_sapphire),
        (_, Topic::Person(Countess)) => reply.say(manner.on_countess),
        (_, Topic::Item(item)) => {
            reply.say(manner.shrug);
            reply.say(text::whereabouts(game, item));
        }
        _ => {
            reply.say(manner.shrug);
            return false;
        }
    }
    true
}

/// Holds `item` out to `person`. Whether they want it is for the case to say.
pub fn offer(game: &Scene, item: Item, person: Person, reply: &mut Reply) -> Result<(), MoveError> {
    meet(game, person, reply)?;
    if !game.at_hand(item) {
        return refuse(rule::GIVE, text::whereabouts(game, item));
    }
    reply.fire(rule::GIVE);
    Ok(())
}

pub fn decline(item: Item, person: Person, reply: &mut Reply) -> MoveResult {
    reply.say(person.manner().decline);
    reply.say(item.text().nudge);
    Ok(0)
}
