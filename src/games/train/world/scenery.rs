//! Where the scenery of the liars' cases differs from the classic's.

use super::prop::prop;
use super::{Obstacle, Prop, Role, Source};

/// Each takes the place of the classic's prop with the same id.
#[rustfmt::skip]
pub const REVISED: &[Prop] = &[
    prop("urn", "kettle tap water milk", "Always on the boil. You can `brew cocoa` with it.")
        .with(Role::Special),
    prop("notice", "sign rules regulations",
        "\"IN CASE OF CRIME. 1. Hear everybody. 2. Believe nobody. 3. Write it down. 4. Do not run.\""),
    prop("newspaper", "paper news", "It is Tuesday's, and has been proved wrong about nearly everything."),
    prop("order book", "orders steward's bills",
        "Tonight's page has been torn out. The steward has it by heart, so ask him."),
    prop("jewel case", "empty box velvet", "Blue velvet, with a dent the size of a pigeon's egg.")
        .with(Role::Special),
    prop("thief", "culprit robber",
        "One of the passengers: the one who lies about the time of the theft. `lesson` shows how to tell."),
    prop("tobacco", "cigar cigars cigarette cigarettes",
        "They all smoke, and tonight it proves nothing whatever."),
];

/// And these in the short case, which has no errands.
#[rustfmt::skip]
pub const REVISED_WHEN_SHORT: &[Prop] = &[
    prop("hook", "empty", "The key of the luggage van is with the guard, and the guard is at Basle."),
    prop("trapdoor", "trap hatch floor", "Bolted. Nothing that you need tonight is under the train."),
    prop("compartment", "countess's scene crime room floor",
        "A thief has been through it in the dark, and in a hurry, and left nothing but a stopped clock."),
    prop("berth", "bed bunk pillows pillow", "Nine pillows. The clock was under them, and nothing else is."),
    prop("lights", "light bulb bulbs lamps switch",
        "They went out for two minutes, and have been trying to make up for it ever since."),
];

#[rustfmt::skip]
const SOURCES: &[Prop] = &[
    prop("order book", "orders steward's bills", "The steward forgets nothing, and charges for it.")
        .with(Role::Source(Source::OrderBook)),
    prop("camera", "automatic photograph photo picture machine slot",
        "\"YOUR LIKENESS IN THE SALOON, 1 FRANC.\" On a sharp bend it does it for nothing, and \
         there is a photograph in the slot.")
        .with(Role::Source(Source::Camera)),
    prop("scales", "scale weighing machine ticket tickets",
        "The Company weighs this car's passengers every quarter of an hour, in the hope of excess. \
         One ticket has not jammed.")
        .with(Role::Source(Source::Scales)),
    prop("night book", "nightbook diary register",
        "You are to enter all callers at the pantry. After nineteen years you can do it in your \
         sleep, and do.")
        .with(Role::Source(Source::NightBook)),
];

#[rustfmt::skip]
const OBSTACLES: &[Prop] = &[
    prop("washroom", "lavatory toilet door bolt hinge hinges", "It says ENGAGED, and it means it.")
        .with(Role::Obstacle(Obstacle::Washroom)),
    prop("ice", "icy catwalk walkway sheet", "Twenty feet of it, with a camber.")
        .with(Role::Obstacle(Obstacle::Ice)),
    prop("aerial", "antenna stump socket", "Two inches of it are left. The rest is in a tunnel.")
        .with(Role::Obstacle(Obstacle::Aerial)),
    prop("goose", "bird gander", "It is addressed to a Mrs Horvath, and has eaten the rest of the label.")
        .with(Role::Obstacle(Obstacle::Goose)),
    prop("cat", "bradshaw puss kitty", "Bradshaw is on the Company's books, at a higher grade than you.")
        .with(Role::Obstacle(Obstacle::Cat)),
];

impl Source {
    pub fn prop(self) -> Option<&'static Prop> {
        SOURCES.iter().find(|prop| prop.role == Role::Source(self))
    }
}

impl Obstacle {
    pub fn prop(self) -> Option<&'static Prop> {
        OBSTACLES.iter().find(|prop| prop.role == Role::Obstacle(self))
    }
}
