//! How the classic case gives up its clues, and what it tells of the passengers' habits.

use super::*;
use crate::games::train::case::{Alias, ClassicCase, Habit};

const COCOA_MINUTES: u32 = 8;

type Classic = World<ClassicCase>;

impl Rules for ClassicCase {
    const ASKS_ALL_OR_NONE: bool = true;

    fn act(game: &mut Classic, action: Action, reply: &mut Reply) -> MoveResult {
        match action {
            Action::Ask(person, topic) => ask(game, person, topic, reply),
            Action::Special(_) => jobs::special(game, true, find, reply),
            Action::Recover(hideout) => jobs::recover(game, hideout, open_packet, reply),
            Action::Examine(noun) => {
                things::examine(game, noun, reply)?;
                match noun {
                    Noun::Person(Person::Passenger(suspect)) => watch(game, suspect, reply),
                    Noun::Prop(Prop { role: Role::Orders, .. }) => read_orders(game, reply),
                    Noun::Clue(clue) => game.notebook.add(clue, reply),
                    _ => {}
                }
                Ok(0)
            }
            Action::Give(item, person) => {
                talk::offer(game, item, person, reply)?;
                match (item, person) {
                    (Item::Cocoa, Person::Countess) => soothe(game, reply),
                    (Item::Biscuit, Person::Parrot) | (Item::Letter, Person::Driver) => {
                        jobs::special(game, true, find, reply)
                    }
                    _ => talk::decline(item, person, reply),
                }
            }
            _ => common(game, action, reply),
        }
    }
}

fn ask(game: &mut Classic, person: Person, topic: Topic, reply: &mut Reply) -> MoveResult {
    use Person::{Countess, Driver, Fireman, Parrot, Passenger, Steward};
    talk::meet(game, person, reply)?;
    reply.fire(rule::TALK);
    let topic = match topic {
        Topic::Clue(Clue::Log) => Topic::Train,
        Topic::Clue(_) => Topic::Evidence,
        _ => topic,
    };
    match (person, topic) {
        (Passenger(suspect), Topic::Night) => {
            reply.say(game.case.alibi(suspect));
            game.notebook.learn(&[suspect], DossierFact::Alibi, reply);
        }
        (Passenger(_), Topic::Person(Passenger(subject))) => {
            talk::chat(game, person, topic, reply);
            let_slip(game, subject, reply);
        }
        (Passenger(suspect), Topic::Habits) => {
            talk::chat(game, person, topic, reply);
            let_slip(game, suspect, reply);
            reply.gap();
            watch(game, suspect, reply);
        }
        (Passenger(_), Topic::Evidence) => reply.say(format_args!(
            "{person} shows just the surprise that you would expect of an innocent passenger, or \
             of a good thief."
        )),
        (Steward, Topic::Person(Passenger(_)) | Topic::Passengers | Topic::Habits) => {
            reply.say(
                "\"I never discuss the passengers,\" says the steward, opening the order book.",
            );
            read_orders(game, reply);
        }
        (Steward, Topic::Evidence) => {
            reply.say("\"Had it been eaten or drunk, I could tell you by whom.\"")
        }
        (Steward, Topic::Item(Item::Biscuit)) => reply.say("\"One rings,\" says the steward."),
        (Countess, Topic::Person(Passenger(_)) | Topic::Passengers) => {
            reply.say("\"I do not notice people. It only encourages them.\"");
        }
        (_, Topic::Night)
        | (Countess | Driver, Topic::Train)
        | (Countess, Topic::Evidence | Topic::Item(Item::Letter | Item::Cocoa))
        | (Driver, Topic::Evidence | Topic::Item(Item::Letter))
        | (Fireman, Topic::Item(Item::Shovel))
        | (Parrot, Topic::Item(Item::Key | Item::Biscuit)) => account(game, person, reply),
        // An answer that tells nothing costs nothing.
        _ => {
            let has_told = talk::chat(game, person, topic, reply);
            return Ok(if has_told { talk::ANSWER_MINUTES } else { 0 });
        }
    }
    Ok(talk::ANSWER_MINUTES)
}

fn open_packet(game: &mut Classic, reply: &mut Reply) {
    reply.say(text::SAPPHIRE_FOUND);
    read_clue(game, Clue::Note, reply);
}

/// What the special action of this place turns up, besides its own reward.
fn find(game: &mut Classic, reply: &mut Reply) {
    match game.place {
        Place::Saloon => things::receive(game, Item::Key, reply),
        Place::Sleeper => {
            reply.say(format_args!(
                "You go through fourteen hatboxes and find fourteen hats. But under the berth \
                 lies a travelling clock, swept off the jewel case by the thief's sleeve. It \
                 stopped at {}.",
                game.case.time_of(game.case.scene)
            ));
            reply.gap();
            reply.say(text::SO_THAT_IS_WHEN);
            game.notebook.add(Clue::Clock, reply);
        }
        Place::Mail => {
            reply.say("THREE JEWEL THIEVES WORK YOUR LINE. FACES UNKNOWN.");
            for alias in Alias::ALL {
                reply.say(game.case.wanted_notice(alias).to_uppercase());
            }
            reply.gap();
            reply.say(text::intercepted(game));
            game.notebook.add(Clue::Telegram, reply);
        }
        _ => {}
    }
}

fn read_clue(game: &mut Classic, clue: Clue, reply: &mut Reply) {
    reply.say(game.case.evidence(clue));
    game.notebook.add(clue, reply);
}

fn watch(game: &mut Classic, suspect: Suspect, reply: &mut Reply) {
    let [hand, smoke, ..] = game.case.dossier(suspect).habits;
    let pronoun = suspect.voice().pronoun;
    let light = if smoke == Habit::Cigars { "cigar" } else { "cigarette" };
    let side = if hand == Habit::LeftHanded { "left" } else { "right" };
    reply.say(format_args!("{pronoun} lights a {light}, {side}-handed."));
    game.notebook.learn(&[suspect], DossierFact::Looks, reply);
}

fn read_orders(game: &mut Classic, reply: &mut Reply) {
    for suspect in Suspect::CLASSIC {
        let [_, _, drink, sweet] = game.case.dossier(suspect).habits;
        reply.say(format_args!("{suspect} {drink} and {sweet}."));
    }
    game.notebook.learn(&Suspect::CLASSIC, DossierFact::Tastes, reply);
}

fn let_slip(game: &mut Classic, subject: Suspect, reply: &mut Reply) {
    let [_, _, drink, sweet] = game.case.dossier(subject).habits;
    reply.say(format_args!("It also comes out that {subject} {drink} and {sweet}."));
    game.notebook.learn(&[subject], DossierFact::Tastes, reply);
}

/// What somebody other than a passenger has to say just now.
fn account(game: &mut Classic, person: Person, reply: &mut Reply) {
    let done = |place| game.layout.done(place);
    reply.say(match person {
        Person::Countess if game.soothed() => {
            "\"It went between eleven and midnight, while I slept. I have told you what was \
             left in the case, and I have written to the driver. I do not propose to catch the creature as well.\""
        }
        Person::Countess if game.lit() => {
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
        Person::Driver if done(Place::Cab) && game.layout.has(Place::Observation) => {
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
    if person == Person::Driver && !game.notebook.has(Clue::Log) {
        reply.gap();
        read_clue(game, Clue::Log, reply);
    }
}

fn soothe(game: &mut Classic, reply: &mut Reply) -> MoveResult {
    if !game.lit() {
        return refuse(
            rule::SOOTHE,
            "\"I do not drink what I cannot see. That is how we lost my uncle.\" The lights \
             come first, then, and the fuse box is under your pantry.",
        );
    }
    reply.fire(rule::SOOTHE);
    let token = game.case.alias.token();
    reply.say(format_args!(
        "The Countess drinks, and thaws by about a degree. \"The creature left something in \
         my jewel case. As a tip, I suppose.\" She shows you {token}."
    ));
    reply.gap();
    reply.say(
        "\"The police will know whose mark that is. There is a mail van with a wireless at \
         Orlo Junction. We do not stop there, so we shall.\" She writes a letter to the driver.",
    );
    game.items.use_up(Item::Cocoa);
    game.notebook.add(Clue::Token, reply);
    things::receive(game, Item::Letter, reply);
    Ok(COCOA_MINUTES)
}
