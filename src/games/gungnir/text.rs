//! The prose of the quest, and its views of a room and of the bag.

use parlour::Reply;
use parlour::kit::{counted, listed};

use super::saga::scenery;
use super::thing::{Kind, Thing};
use super::trial::Trial;
use super::world::{Direction, World};
use super::{Gungnir, ITEMS_NEEDED, TREASURES_NEEDED, rule};

pub const STORY: &str = "You are Siguard, and last night two ravens came to your roof with a \
    message. Odin will give Gungnir, the spear that never misses, to the mortal who crosses the \
    nine worlds and walks into Asgard with two treasures and at least three items. He will hear \
    each claim only once.";
pub const HOW_TO_PLAY: &str = "Walk with `north`, `south`, `east` and `west`. Each world tells \
    you what can be done there.";
pub const AIM: &str = "Reach Asgard alive, with both treasures and at least three items; weapons \
    count as items. Each step, deed, slide, guess and opened cell is a move. Par is what the \
    shortest road takes if you follow the hints in its trials.";

pub const WHICH_WAY: &str = "Go where? Name a direction, as in `go south`.";
pub const NO_TRIAL: &str = "That is for a trial, and none waits here. `look` shows what does.";
pub const NOBODY_ASKED: &str = "Nothing has been asked. `help` lists this trial's moves.";
pub const NO_WAY_BACK: &str = "You have not been anywhere yet. Name a direction, as in `south`.";
pub const OFF_THE_COMPASS: &str = "Paths run only north, south, east and west.";
pub const ONE_AT_A_TIME: &str = "One deed at a time, or the skalds lose track. Name one thing.";
pub const TRIAL_BEGUN: &str = "The trial has begun. `look` shows how it stands.";
pub const TRIAL_FIRST: &str = "Your hands are busy with the trial. Finish it, or `give up`.";
pub const CHALLENGE_FIRST: &str = "The trial has not begun. Type `challenge` first.";
pub const NO_SUCH_WEAPON: &str = "You carry no such weapon. `bag` lists what you have.";
pub const TRIAL_HOLDS: &str = "You cannot walk away from a trial. Finish it, or `give up`.";
pub const TREASURE_IN_ICE: &str = "The ring is locked in the ice until you have solved the puzzle \
    or given it up. Type `challenge`.";
pub const POTION_STAYS: &str = "The bowl is part of the rock. You can `drink` here, now or later.";
pub const POTION_DRUNK: &str = "It tastes of apples and rain. Your wounds close like daisies.";
pub const POTION_WASTED: &str = "It tastes of apples and rain, and finds nothing in you to mend.";
pub const MONSTER_STRIKES: &str =
    "The mist grows teeth. A dragon has bitten you before you have even seen it.";
pub const MONSTER_BLOCKS: &str =
    "Nidhogg lies across the path south, and will not move while it lives.";
pub const ATTACK_UNARMED: &str = "You punch the dragon. It considers this for a moment, then \
    throws you across the ice with its tail.";

const POTION: &str = "A potion glows in a bowl worn into the rock. `drink` restores 30 health, up \
    to 100, but there is enough for only one draught.";
const MONSTER_UNARMED: &str = "Nidhogg, the gnawer of roots, is coiled across the path south. You \
    could `attack`, but you have no weapon. It will let you go back `west` unharmed.";
const MONSTER_ARMED: &str = "Nidhogg, the gnawer of roots, is coiled across the path south. It has \
    seen your weapon, and looks less sure of itself. You can `attack`, or go back `west`.";
const WARNING: &str = "Beyond the dead dragon, the rainbow bridge climbs south to Asgard. Runes \
    at its foot give warning: bring both treasures and at least three items, or lose all.";
const DEATH: &str = "Your knees fold, and the nine worlds go dark. Somewhere two ravens set off \
    to find another hero. You are dead.";
const VICTORY: &str = "Odin turns over each thing that you have brought, and his one eye creases. \
    He holds out the spear, and it settles in your hand as though it had been aimed there. \
    Gungnir is yours.";

pub fn room(game: &Gungnir, reply: &mut Reply) {
    reply.heading(format_args!("Room {}: {}", game.room.number(), game.room));
    reply.recap(format_args!("Health: {}", game.health));
    reply.say(scenery::of(game.room).description);
}

/// What there is to do in the room, or how the quest has ended there.
pub fn contents(game: &Gungnir, reply: &mut Reply) {
    let room = game.room;
    reply.gap();
    if game.health == 0 {
        return reply.say(DEATH);
    }
    if let Some(thing) = game.loot_in(room) {
        reply.say(lying(thing));
    }
    if let Some(terms) = game.trial_in(room).map(Trial::terms) {
        reply.fire(rule::TRIAL_OFFER);
        let again = game.failed.contains(room);
        let (offer, verb) = if again { (terms.again, "try again") } else { (terms.offer, "begin") };
        let cost = terms.cost;
        reply.say(format_args!(
            "{offer} Choose `challenge` to {verb}. Failing costs {cost} health."
        ));
    }
    match room {
        World::Vanaheim if game.potion_drunk => reply.say("The potion's bowl is dry."),
        World::Vanaheim => reply.say(POTION),
        World::Niflheim if game.monster_slain => {
            reply.say(WARNING);
            progress(game, reply);
        }
        World::Niflheim if game.is_armed() => reply.say(MONSTER_ARMED),
        World::Niflheim => reply.say(MONSTER_UNARMED),
        World::Asgard if game.is_worthy() => reply.say(VICTORY),
        World::Asgard => reply.say(unworthy(game)),
        _ => {}
    }
}

fn lying(thing: Thing) -> &'static str {
    match thing {
        Thing::Brisingamen => {
            "A treasure hangs from a low branch: the necklace Brisingamen. You can `take` it."
        }
        Thing::Draupnir => {
            "A treasure lies among splinters of ice: the ring Draupnir. You can `take` it."
        }
        _ => "An item has rolled from the dragon's coils: Gjallarhorn. You can `take` it.",
    }
}

fn unworthy(game: &Gungnir) -> String {
    let lacks = [
        (TREASURES_NEEDED - game.treasures(), "treasure"),
        (ITEMS_NEEDED.saturating_sub(game.items()), "item"),
    ];
    let lacks = lacks.into_iter().filter(|(lack, _)| *lack > 0);
    let missing = listed(lacks.map(|(lack, noun)| counted(lack, noun)), "and");
    format!(
        "Odin looks into your bag for rather longer than it takes. \"You are {missing} short,\" \
        he says, and the rainbow goes out beneath your feet."
    )
}

pub fn slaying(weapon: Thing) -> &'static str {
    match weapon {
        Thing::Mjolnir => {
            "You throw Mjolnir. There is one flat clap of thunder, and by the time the hammer is \
            back in your hand, Nidhogg is dead."
        }
        _ => {
            "Laevateinn finds the one loose scale as if it had been told where to look. Nidhogg \
            sighs out a long frost, and is dead."
        }
    }
}

pub fn passing(worlds: &[World]) -> String {
    format!("You walk by way of {}.", listed(worlds, "and"))
}

pub fn stopping_short(way: Direction) -> String {
    format!("You stop here, since the dragon bites whoever comes in. `{way}` goes on regardless.")
}

pub fn gate(direction: Direction) -> String {
    format!("The path {direction} is barred until you pass the trial. Choose `challenge` to begin.")
}

pub fn trial(trial: &dyn Trial, reply: &mut Reply) {
    reply.gap();
    reply.heading(trial.terms().title);
    reply.say(trial.terms().instructions);
    reply.gap();
    trial.show(reply);
}

pub fn give_up_question(cost: u8, health: u8) -> String {
    let warning = if cost >= health { ", which would kill you" } else { "" };
    format!("Giving up costs {cost} health{warning}. Give up? (yes/no)")
}

pub fn health(game: &Gungnir, reply: &mut Reply) {
    reply.status(format_args!("Health: {}", game.health));
}

pub fn progress(game: &Gungnir, reply: &mut Reply) {
    let (treasures, items) = (game.treasures(), game.items());
    reply.status(format_args!(
        "Treasures: {treasures} of {TREASURES_NEEDED}. Items: {items} ({ITEMS_NEEDED} needed)."
    ));
}

pub fn bag(game: &Gungnir, reply: &mut Reply) {
    if game.bag.is_empty() {
        reply.say("Your bag is empty.");
    }
    for thing in game.bag.iter() {
        let kind = match thing.kind() {
            Kind::Treasure => "Treasure",
            Kind::Weapon => "Item and weapon",
            Kind::Gear => "Item",
        };
        reply.entry(thing, format_args!("{kind}. {}", thing.lore()));
    }
    progress(game, reply);
    health(game, reply);
    reply.status(format_args!("Moves: {}", game.moves));
}
