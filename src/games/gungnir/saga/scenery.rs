//! What each world is like, above, below and all around.

use super::super::world::World;

pub struct Scenery {
    pub description: &'static str,
    /// The world in a line, for when it is named.
    pub gist: &'static str,
    pub sky: &'static str,
    pub ground: &'static str,
    pub sound: &'static str,
    pub smell: &'static str,
}

pub fn of(world: World) -> Scenery {
    match world {
        World::Midgard => Scenery {
            description: "Smoke leans from the turf roofs of home. Past the last sheepfold the \
                roots of the world tree break the ground, each as broad as a road.",
            gist: "Midgard is the world of mortals, and the only one where you are owed money.",
            sky: "Grey, and clear of ravens for the moment.",
            ground: "Thin grass over stones. Your family has been moving the stones for years.",
            sound: "Sheep, wind, and somebody at home saying that you will be back by supper.",
            smell: "Peat smoke and wet wool. You will miss it by Thursday.",
        },
        World::Alfheim => Scenery {
            description: "The light here comes from the birches themselves, and nothing has a \
                shadow but you. The elves are too polite to stare at it.",
            gist: "Alfheim is the world of the elves, where everything is lovely and knows it.",
            sky: "There is no sun. It would only be in the way.",
            ground: "Moss, without a footprint in it but yours.",
            sound: "The leaves chime a little. Behind you, somebody is tactfully not whispering.",
            smell: "Sap and clean linen. The one other smell turns out to be you.",
        },
        World::Jotunheim => Scenery {
            description: "You climb a ridge of blue ice, and it turns out to be a doorstep. In the \
                hall beyond, snow is falling from the rafters.",
            gist: "Jotunheim is the world of the giants. Nothing in it is meant to be so large.",
            sky: "What you took for the sky is the underside of the roof.",
            ground: "Ice, with a crumb on it that you have to walk round.",
            sound: "A gale blows in, waits, and blows out again. It is Thrym breathing.",
            smell: "Frost, and an ox that somebody is keeping for a snack.",
        },
        World::Vanaheim => Scenery {
            description: "Barley that nobody sowed runs down to a warm sea. The bees are so heavy \
                with honey that most of them walk.",
            gist: "Vanaheim is the world of the older gods, who have retired to the seaside.",
            sky: "Blue. It has been late afternoon here for some centuries.",
            ground: "Black earth. You keep your feet moving, in case they take root.",
            sound: "Small waves, and the tramp of bees.",
            smell: "Honey, salt and warm bread, with nobody baking.",
        },
        World::Svartalfheim => Scenery {
            description: "A thousand anvils ring under a sky of stone. Gold runs in the gutters, \
                on its way to being something cleverer.",
            gist: "Svartalfheim is the world of the dwarves, who dug it themselves.",
            sky: "Solid stone, with the maker's mark in one corner.",
            ground: "Flagstones, so well fitted that you cannot find the joins.",
            sound: "A thousand anvils. One of them is flat, and all the others know which.",
            smell: "Charcoal, hot metal and singed beard.",
        },
        World::Niflheim => Scenery {
            description: "Eleven rivers creep out of the mist and freeze as they go. Overhead \
                hangs the deepest root of the world tree, chewed half through.",
            gist: "Niflheim is the world of mist. It was here first, and has not been improved.",
            sky: "Mist, and the great root going up into more mist.",
            ground: "Ice, littered with wood shavings as long as boats.",
            sound: "Ice ticks and creaks. Far overhead, so does the root.",
            smell: "Cold sawdust, and dragon.",
        },
        World::Helheim => Scenery {
            description: "The dead sit at long tables in a hall roofed with sleet. Nobody has \
                thought of anything to say for a thousand years.",
            gist: "Helheim is the world of those who died in bed. It is much like being there.",
            sky: "Sleet, all the way across.",
            ground: "Cold clay, worn smooth by people coming in.",
            sound: "Somebody draws breath to speak, and thinks better of it.",
            smell: "Damp, and a dinner that was cleared away long ago.",
        },
        World::Muspelheim => Scenery {
            description: "Sparks rise from a black plain and stay up there as stars. Your boots \
                have begun to smell of supper.",
            gist: "Muspelheim is the world of fire. It is waiting for its turn at the others.",
            sky: "Black, and filling up with stars.",
            ground: "Cinders. You stand on one foot at a time.",
            sound: "A crackle, and under it Surt, humming something about the end of the world.",
            smell: "Roast leather. It is nearly done.",
        },
        World::Asgard => Scenery {
            description: "The rainbow sets you down before a hall thatched with golden shields. \
                Odin waits on the steps, a raven on each shoulder and Gungnir in his hand.",
            gist: "Asgard is the world of the gods, and the end of your road. Odin hears a claim \
                only once, so do not walk in short.",
            sky: "It is below you now.",
            ground: "Gold, and freshly swept.",
            sound: "Every god in the hall has stopped talking.",
            smell: "Mead and raven.",
        },
    }
}
