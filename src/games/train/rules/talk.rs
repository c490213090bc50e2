//! The rules for conversation, and the testimony that it yields.

use super::*;

const ANSWER_MINUTES: u32 = 1;

impl Train {
    pub(super) fn ask(&mut self, person: Person, topic: Topic, reply: &mut Reply) -> MoveResult {
        use Person::{Countess, Driver, Fireman, Parrot, Passenger, Steward};
        self.meet(person, reply)?;
        reply.fire(rule::TALK);
        let manner = person.manner();
        match (person, topic) {
            (Passenger(suspect), Topic::Night) if let Some(case) = self.classic() => {
                reply.say(case.alibi(suspect));
                self.notebook.learn(&[suspect], DossierFact::Alibi, reply);
            }
            (Passenger(speaker), Topic::Person(Passenger(subject))) => {
                self.gossip(speaker, subject, reply)
            }
            (Passenger(suspect), Topic::Habits) => {
                self.gossip(suspect, suspect, reply);
                reply.gap();
                self.watch(suspect, reply);
            }
            (Passenger(suspect), Topic::Train) if self.layout.done(Place::Cab) => {
                reply.say(suspect.voice().on_fire)
            }
            (Passenger(suspect), Topic::Person(Parrot) | Topic::Item(Item::Key)) => {
                reply.say(suspect.voice().on_parrot)
            }
            (Passenger(_), Topic::Evidence) => reply.say(format_args!(
                "{person} shows just the surprise that you would expect of an innocent passenger, \
                 or of a good thief."
            )),
            (Passenger(_), Topic::Passengers | Topic::Others) => {
                reply.say(format_args!(
                    "{person} would be delighted to run them down, but one at a time. Ask by name."
                ));
                // Release 1.0 charged for this under the other name, and its journals still must.
                return Ok(if topic == Topic::Others { 0 } else { ANSWER_MINUTES });
            }
            (Steward, Topic::Person(Passenger(_)) | Topic::Passengers | Topic::Habits) => {
                reply.say(
                    "\"I never discuss the passengers,\" says the steward, opening the order book.",
                );
                self.read_orders(reply);
            }
            (Steward, Topic::Evidence) => {
                reply.say("\"Had it been eaten or drunk, I could tell you by whom.\"")
            }
            (Steward, Topic::Item(Item::Biscuit)) => reply.say("\"One rings,\" says the steward."),
            (Countess, Topic::Person(Passenger(_)) | Topic::Passengers) => {
                reply.say("\"I do not notice people. It only encourages them.\"");
            }
            (Countess, Topic::Sapphire) if self.recovered() => {
                reply
                    .say("\"Keep it for the police. What I want now is somebody to have hanged.\"");
            }
            (_, Topic::Night)
            | (Countess | Driver, Topic::Train)
            | (Countess, Topic::Evidence | Topic::Item(Item::Letter | Item::Cocoa))
            | (Driver, Topic::Evidence | Topic::Item(Item::Letter))
            | (Fireman, Topic::Item(Item::Shovel))
            | (Parrot, Topic::Item(Item::Key | Item::Biscuit)) => self.account(person, reply),
            (_, Topic::Sapphire) => reply.say(manner.on_sapphire),
            (_, Topic::Person(Countess)) => reply.say(manner.on_countess),
            (_, Topic::Item(item)) => {
                reply.say(manner.shrug);
                reply.say(text::whereabouts(self, item));
            }
            _ => {
                // An answer that tells nothing costs nothing.
                reply.say(manner.shrug);
                return Ok(0);
            }
        }
        Ok(ANSWER_MINUTES)
    }

    /// What somebody other than a passenger has to say just now.
    fn account(&mut self, person: Person, reply: &mut Reply) {
        let done = |place| self.layout.done(place);
        reply.say(match person {
            Person::Countess if self.soothed() => {
                "\"It went between eleven and midnight, while I slept. I have told you what was \
                 left in the case, and I have written to the driver. I do not propose to catch the creature as well.\""
            }
            Person::Countess if self.lit() => {
                "\"I can see you now, and it is no comfort. I have had a shock, porter. Until I \
                 have had cocoa, I shall go on having it.\""
            }
            Person::Countess => {
                "\"I do not converse in the dark,\" says the dark. \"Lights, porter. And then cocoa.\""
            }
            Person::Steward => {
                "\"All five had at me tonight, some of them at once. Whatever they say they did \
                 to me, it is true. What they drank and nibbled is in my order book.\""
            }
            Person::Driver if done(Place::Cab) && self.layout.has(Place::Observation) => {
                "\"Still burning, isn't it? Take a crowbar to the back and uncouple it.\""
            }
            Person::Driver if done(Place::Cab) => "\"You've had your stop. Anything else is in the log.\"",
            Person::Driver => {
                "\"Wireless? There's one in the mail van at Orlo Junction, but I don't stop there \
                 without a letter from the owner. Where we've been and when is in the log.\""
            }
            Person::Fireman if done(Place::Tender) => "\"Bend the knees, next time.\"",
            Person::Fireman => "\"Seen nothing but coal. `Stoke` her for a bit, and you can have my spare shovel.\"",
            _ if done(Place::Saloon) => "\"No tipping,\" says the parrot, bitterly.",
            _ => "\"Biscuit,\" says the parrot, and tightens its grip on the key. \"Biscuit, biscuit, biscuit.\"",
        });
        if person == Person::Driver && !self.notebook.has(Clue::Log) {
            reply.gap();
            self.read_clue(Clue::Log, reply);
        }
    }

    pub(super) fn give(&mut self, item: Item, person: Person, reply: &mut Reply) -> MoveResult {
        self.meet(person, reply)?;
        if !self.at_hand(item) {
            return refuse(rule::GIVE, text::whereabouts(self, item));
        }
        reply.fire(rule::GIVE);
        let errand = self.errands().find(|errand| errand.subject() == Some(person));
        match (item, person) {
            _ if let Some(errand) = errand => match errand.obstacle.yields_to(item) {
                true => self.employ(item, reply),
                false => {
                    reply.say(errand.unmoved_by(item));
                    Ok(0)
                }
            },
            (Item::Cocoa, Person::Countess) if let Some(case) = self.classic() => {
                self.soothe(case.alias.token(), reply)
            }
            (Item::Biscuit, Person::Parrot) | (Item::Letter, Person::Driver) => self.special(reply),
            _ => {
                reply.say(person.manner().decline);
                reply.say(item.text().nudge);
                Ok(0)
            }
        }
    }

    /// Turns to `person`, who has to be here.
    pub(super) fn meet(&mut self, person: Person, reply: &mut Reply) -> Result<(), MoveError> {
        if self.place_of(person) != self.place {
            return refuse(rule::TALK, text::absent(self, person));
        }
        self.attend(Noun::Person(person), reply);
        Ok(())
    }
}
