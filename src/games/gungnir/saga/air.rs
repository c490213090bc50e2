//! What each world is like, above, below and all around.

use super::super::world::World;

pub struct Air {
    /// The world in a line, for when it is named.
    pub gist: &'static str,
    pub sky: &'static str,
    pub ground: &'static str,
    pub sound: &'static str,
    pub smell: &'static str,
}

pub fn of(world: World) -> Air {
    match world {
        World::Midgard => Air {
            gist: "Midgard is the world of mortals, and the only one where you are owed money.",
            sky: "Grey, and clear of ravens for the moment.",
            ground: "Thin grass over stones. Your family has been moving the stones for years.",
            sound: "Sheep, wind, and somebody at home saying that you will be back by supper.",
            smell: "Peat smoke and wet wool. You will miss it by Thursday.",
        },
        World::Alfheim => Air {
            gist: "Alfheim is the world of the elves, where everything is lovely and knows it.",
            sky: "There is no sun. It would only be in the way.",
            ground: "Moss, without a footprint in it but yours.",
            sound: "The leaves chime a little. Behind you, somebody is tactfully not whispering.",
            smell: "Sap and clean linen. The one other smell turns out to be you.",
        },
        World::Jotunheim => Air {
            gist: "Jotunheim is the world of the giants. Nothing in it is meant to be so large.",
            sky: "What you took for the sky is the underside of the roof.",
            ground: "Ice, with a crumb on it that you have to walk round.",
            sound: "A gale blows in, waits, and blows out again. It is Thrym breathing.",
            smell: "Frost, and an ox that somebody is keeping for a snack.",
        },
        World::Vanaheim => Air {
            gist: "Vanaheim is the world of the older gods, who have retired to the seaside.",
            sky: "Blue. It has been late afternoon here for some centuries.",
            ground: "Black earth. You keep your feet moving, in case they take root.",
            sound: "Small waves, and the tramp of bees.",
            smell: "Honey, salt and warm bread, with nobody baking.",
        },
        World::Svartalfheim => Air {
            gist: "Svartalfheim is the world of the dwarves, who dug it themselves.",
            sky: "Solid stone, with the maker's mark in one corner.",
            ground: "Flagstones, so well fitted that you cannot find the joins.",
            sound: "A thousand anvils. One of them is flat, and all the others know which.",
            smell: "Charcoal, hot metal and singed beard.",
        },
        World::Niflheim => Air {
            gist: "Niflheim is the world of mist. It was here first, and has not been improved.",
            sky: "Mist, and the great root going up into more mist.",
            ground: "Ice, littered with wood shavings as long as boats.",
            sound: "Ice ticks and creaks. Far overhead, so does the root.",
            smell: "Cold sawdust, and dragon.",
        },
        World::Helheim => Air {
            gist: "Helheim is the world of those who died in bed. It is much like being there.",
            sky: "Sleet, all the way across.",
            ground: "Cold clay, worn smooth by people coming in.",
            sound: "Somebody draws breath to speak, and thinks better of it.",
            smell: "Damp, and a dinner that was cleared away long ago.",
        },
        World::Muspelheim => Air {
            gist: "Muspelheim is the world of fire. It is waiting for its turn at the others.",
            sky: "Black, and filling up with stars.",
            ground: "Cinders. You stand on one foot at a time.",
            sound: "A crackle, and under it Surt, humming something about the end of the world.",
            smell: "Roast leather. It is nearly done.",
        },
        World::Asgard => Air {
            gist: "Asgard is the world of the gods, and the end of your road. Odin hears a claim \
                only once, so do not walk in short.",
            sky: "It is below you now.",
            ground: "Gold, and freshly swept.",
            sound: "Every god in the hall has stopped talking.",
            smell: "Mead and raven.",
        },
    }
}
