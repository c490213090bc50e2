//! What a closer look shows, and where things are.

use parlour::kit::{Noun, counted, listed};

use super::super::noun::Named;
use super::super::sight::{Sight, Sort};
use super::super::world::{Direction, World};
use super::super::{FULL_HEALTH, Gungnir, ITEMS_NEEDED, POTION_HEALS, TREASURES_NEEDED};
use super::scenery;

pub fn at(game: &Gungnir, noun: Named) -> String {
    match noun {
        Named::Thing(thing) => format!("{thing}: {}", thing.lore()),
        Named::World(world) => scenery::of(world).gist.into(),
        Named::Way(way) => along(game, way),
        Named::Sight(Sight::Paths) => exits(game),
        Named::Sight(Sight::Hero) => hero(game),
        Named::Sight(Sight::Bag) if !game.bag.is_empty() => {
            format!(
                "A meal sack, rather above itself. It holds {}.",
                listed(game.bag.iter(), "and")
            )
        }
        Named::Sight(Sight::Quest) => format!(
            "Odin's message asks for {} and at least {}, and weapons count as items. You have {} \
            and {}.",
            counted(TREASURES_NEEDED, "treasure"),
            counted(ITEMS_NEEDED, "item"),
            counted(game.treasures(), "treasure"),
            counted(game.items(), "item"),
        ),
        Named::Sight(Sight::Trial) if let Some(trial) = game.trial_in(game.room) => {
            match game.trial_in_play() {
                Some(_) => trial.terms().instructions.into(),
                None => format!("{} Choose `challenge` to begin.", trial.terms().offer),
            }
        }
        Named::Sight(sight) => sight_of(game, sight).into(),
    }
}

pub fn exits(game: &Gungnir) -> String {
    let ways: Vec<String> = game.room.paths().map(|(way, _)| format!("`{way}`")).collect();
    let lead = if ways.len() == 1 { "the only path leads" } else { "paths lead" };
    let held = game.trial_in_play().map_or("", |_| " First finish the trial, or `give up`.");
    format!("From {}, {lead} {}.{held}", game.room, listed(ways, "and"))
}

pub fn whereabouts(game: &Gungnir, noun: Named) -> String {
    let world = match noun {
        Named::Way(way) => return along(game, way),
        Named::World(world) => Some(world),
        Named::Thing(thing) if game.bag.contains(thing) => {
            return format!("{thing} is in your bag.");
        }
        Named::Thing(thing) => game.visited.iter().find(|it| game.loot_in(*it) == Some(thing)),
        Named::Sight(Sight::Quest) => return "`hint` points to what you have left undone.".into(),
        Named::Sight(Sight::Odin | Sight::Gungnir | Sight::Ravens) => Some(World::Asgard),
        Named::Sight(sight) if sight.sort() == Sort::Hearsay => None,
        Named::Sight(sight) => sight.world().or(Some(game.room)),
    };
    let name = noun.name();
    match world {
        None => format!("The saga does not say where to find {name}."),
        Some(world) if world == game.room => format!("You need look no further for {name}."),
        Some(world) if !game.visited.contains(world) => {
            format!("The way to {world} is for you to find. The ravens left that part out.")
        }
        Some(world) if noun == Named::World(world) => format!("`go to {world}` walks you there."),
        Some(world) => format!("You left {name} in {world}. `go to {world}` walks you there."),
    }
}

fn along(game: &Gungnir, way: Direction) -> String {
    match game.room.towards(way) {
        None => format!("To the {way}, the world simply stops."),
        Some(next) if game.visited.contains(next) => format!("The path {way} leads to {next}."),
        Some(next) if game.is_barred(game.room, next) => {
            format!("A path leads {way}, but somebody is making a point of being in it.")
        }
        Some(World::Asgard) => sight_of(game, Sight::Bridge).into(),
        Some(_) => format!("A path leads {way}, to somewhere that you have never been."),
    }
}

fn hero(game: &Gungnir) -> String {
    let state = match game.health {
        FULL_HEALTH => "So far there is not a mark on you.",
        health if health + POTION_HEALS >= FULL_HEALTH => "You have a bruise or two to show.",
        health if health > POTION_HEALS => "You have looked better.",
        _ => "You are held together mostly by the story.",
    };
    format!("You are Siguard, a mortal, and the best that the ravens could find. {state}")
}

#[rustfmt::skip]
fn sight_of(game: &Gungnir, sight: Sight) -> &'static str {
    use Sight::*;
    let passed = game.trial_in(game.room).is_none();
    match sight {
        Hero | Hands => "A farmer's hands, lately promoted.",
        Boots if game.room == World::Muspelheim => "Done on one side.",
        Boots => "Your best boots, good for about nine worlds.",
        Bag => "A meal sack, with room in it for a legend or two. It is empty.",
        Map => "You draw it as you go. `map` unrolls it.",
        Place | Paths => scenery::of(game.room).gist,
        Ground => scenery::of(game.room).ground,
        Sky | Vault => scenery::of(game.room).sky,
        Worlds => "There are nine, hung on one tree. `map` shows those that you have walked.",
        Quest | Trial => "You have passed this world's trial, and nobody wants to discuss it.",
        Ravens => {
            "Thought and Memory, they are called. One gave the message, and the other corrected \
                it. They have flown on ahead."
        }
        OwnRoof => "It is back in Midgard, and will want a new turf where the ravens stood.",
        Odin => {
            "You know him only by report: one eye, a wide hat, and a way of getting the best of a \
                bargain. He waits in Asgard."
        }
        Gungnir => {
            "The spear that never misses. Odin has it in Asgard, and you have a place over the \
                hearth picked out."
        }
        Freyja => "The loveliest of the gods, and careless with her jewellery.",
        Thor => "He is somewhere else, turning the place upside down for his hammer.",
        Loki => "He is not here. That is usually when he is worst.",
        Heimdall => {
            "The watchman of the gods can hear wool growing, yet did not hear himself lose a horn."
        }
        Wolf => {
            "The wolf is another saga. As for the cats, you will notice that they now walk \
                without a sound."
        }

        Smoke => "It leans east, like a hint.",
        Roofs => "Home, with grass on top. Yours is the roof with the raven droppings.",
        Sheepfold => {
            "The last wall that mortals built. The sheep think of it as the edge of the world, \
                and they are right."
        }
        Sheep => "They have seen heroes leave before.",
        Roots => "Grey, ridged and broad as roads, which is what they are used for.",
        Tree => {
            "Yggdrasil holds up all nine worlds. From here it looks like a wall with weather on it."
        }

        Birches => "White, slender and lit from within. Reading in bed must be easy here.",
        Branch if game.loot_in(game.room).is_some() => {
            "It holds the necklace out at just your height. You can `take` it."
        }
        Branch => "It has sprung up a little, relieved of the responsibility.",
        Light => "It comes from all sides at once, and flatters everybody else.",
        Shadow => "The only one in Alfheim. It is keeping close to your heels.",
        Elves => "Tall, fair, and looking with great interest at anything but your shadow.",

        Doorstep => {
            "Blue ice, forty feet high. The hollow in the middle is where they wipe their feet."
        }
        GiantHall => "It has its own horizon.",
        Snow => "It falls indoors because the roof is higher than the clouds.",
        Rafters => "Whole pine forests, laid end to end. Geese are migrating between two of them.",
        Thrym if passed => "He keeps opening his fist, in case the hammer is in there after all.",
        Thrym => {
            "A hill with a beard. He is very proud of his lock, which he has never managed to open."
        }
        StolenHammer => {
            "Only the head shows above Thrym's fist, and it is muttering like a far-off storm. \
                Win the `challenge`, and it is yours."
        }
        FrozenRing => "A gleam of gold, deep in the ice of the chest.",
        Chest if game.is_ring_frozen() => {
            "Clear ice, with a golden ring inside and a sliding lock on the front."
        }
        Chest => {
            "Just like the last one, but with nothing inside. It is the principle of the thing."
        }
        Lock if game.trial_in_play().is_some() => {
            "Eight tiles and a gap. `look` shows how they lie."
        }
        Lock => "Eight numbered tiles and a gap, in a frame of ice. `challenge` lets you at them.",
        Splinters => "All that is left of a chest. They are in no hurry to melt.",

        Barley => "It sows itself, and by the look of it will shortly brew itself too.",
        Sea => "Flat, green and as warm as a bath. No ship has ever had an adventure on it.",
        Bees => "They trudge home in single file. One has stopped for a rest on your boot.",
        Honey => "It is all inside the bees, or very nearly.",
        Potion => {
            "One draught, glowing like a window at dusk. It heals 30, and will keep until you \
                need it."
        }
        Aftertaste => {
            "Apples and rain, fading. You will be looking for it in every cup from now on."
        }
        Bowl | Rock if game.potion_drunk => {
            "The bowl in the rock is dry. It took an age to fill, a drop at a time, and has begun \
                again."
        }
        Bowl | Rock => "Some patient drip has worn a bowl into the rock, and left a potion in it.",

        Anvils => {
            "On the nearest, somebody is making a ship that folds up. On the next, a pocket for it."
        }
        Gold => "It runs down the gutters like rain, and the dwarves step over it in the same way.",
        Brokk if passed => "He has stood aside, by the least amount that the bargain allows.",
        Brokk => "Three feet of dwarf, all of it in your way. He once won Loki's head in a wager.",
        Purse | Rivets if passed => {
            "He is counting the rivets again, hoping for a different answer."
        }
        Purse => "Thick leather, tightly drawn. It bulges in a way that tells you nothing.",
        Rivets => "They are in the purse: one at least, and a hundred at most.",
        Tongs => "Heavy, and held directly over your foot.",

        Rivers => "You count eleven. Each gets a little way, and then thinks better of it.",
        Mist if game.monster_slain => "It is only mist now. You keep an eye on it anyway.",
        Mist => "Some of it is mist, and some of it is breath.",
        DeepRoot if game.monster_slain => "Chewed half through. The other half should last now.",
        DeepRoot => "Chewed half through, and everything that there is hangs from the other half.",
        Dragon if game.is_armed() => {
            "A mile of scales, one of them loose. Nidhogg is watching your weapon. You can \
                `attack`."
        }
        Dragon => {
            "A mile of scales, with splinters between its teeth. Bare hands will not do for this."
        }
        Carcass => "Nidhogg is just as long as before, and much easier to get past.",
        Bridge => {
            "Three colours, no handrail, and Asgard at the top. `south` crosses it, and there is \
                no coming back."
        }
        Runes => {
            "They say: bring both treasures and at least three items, or lose all. Somebody has \
                underlined the last part."
        }

        Dead => "They sit in rows with their hands in their laps, like people who came early.",
        Tables => {
            "Laid for a feast. The dish is called Hunger and the knife Famine, and there are no \
                seconds."
        }
        DeadHall => "It is long, low and never quite full.",
        Sleet => "It hangs overhead and does not fall, which is somehow wetter.",
        Hel if passed => "Half of her is alive, and that half is still rather pleased with you.",
        Hel => "Half of her is alive and half is not. Both halves are good at word games.",
        HelsSword => {
            "Runes crawl along the blade. Hel will part with it for one word: `challenge` her."
        }
        HelsWord if passed => {
            "You have had it out of her. She is saving the next for somebody else."
        }
        HelsWord => "It is on her mind, and her face gives away only half of nothing.",
        Gallows => {
            "Hel draws it in the frost on the table. She has had practice, and the little man \
                looks like you."
        }

        Sparks => "Up they go, and stick. You had wondered where the stars came from.",
        Cinders => "Black and level to the horizon, and suspiciously well raked.",
        Mines if passed => "You know where all ten are, and give them room.",
        Mines => "Ten of them, somewhere under the cinders. Surt is careful not to look at any.",
        Surt if passed => "He has gone back to waiting for the end of the world.",
        Surt => {
            "A bonfire with shoulders. He is to burn the worlds one day, and the mines pass the \
                time."
        }
        BurningSword => "Brighter than the sun, and not on offer. He is saving it for an occasion.",
    }
}
