//! All that the prose mentions and the bag cannot hold: what it is called, and when it is there.

use parlour::kit::Name;

use super::world::World;

/// What can be done to a sight, for the tries that have no answer of their own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sort {
    /// Alive, or as good as.
    Folk,
    Solid,
    /// In view, but out of reach.
    Distant,
    /// Heard of, and not here.
    Hearsay,
    /// Not a thing that hands can close on.
    Notion,
}

macro_rules! sights {
    ($($world:expr => { $($sight:ident $sort:ident $name:expr;)+ })+) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Sight {
            $($($sight,)+)+
        }

        impl Sight {
            pub const ALL: &[Self] = &[$($(Self::$sight,)+)+];

            /// Where it is, unless it is at hand in every world.
            pub fn world(self) -> Option<World> {
                match self {
                    $($(Self::$sight)|+ => $world,)+
                }
            }

            pub fn sort(self) -> Sort {
                match self {
                    $($(Self::$sight => Sort::$sort,)+)+
                }
            }

            pub fn name(self) -> Name {
                match self {
                    $($(Self::$sight => $name,)+)+
                }
            }
        }
    };
}

sights! {
    None => {
        Hero Solid Name::new("me", "myself self yourself you siguard hero mortal body health \
            wounds ribs throat knees face hair").titled("yourself");
        Hands Solid Name::new("hands", "hand fist fists bare fingers finger arms")
            .titled("your hands").plural();
        Boots Solid Name::new("boots", "boot shoes supper feet foot clothes cloak")
            .titled("your boots").plural();
        Bag Solid Name::new("bag", "sack pack").titled("your bag");
        Map Solid Name::new("map", "").titled("your map");
        Place Notion Name::new("place", "room land surroundings area scenery around");
        Ground Solid Name::new("ground", "floor earth soil grass dirt");
        Sky Distant Name::new("sky", "air sun clouds ceiling overhead night");
        Paths Solid Name::new("path", "paths road roads way ways exit exits")
            .titled("the paths").plural();
        Worlds Notion Name::new("world", "worlds nine").titled("the nine worlds").plural();
        Quest Notion Name::new("quest", "claim message treasure treasures item items weapon \
            weapons");
        Trial Notion Name::new("trial", "challenge puzzle game prize wager");
        Ravens Hearsay Name::new("ravens", "raven two birds bird huginn muninn").crowd();
        OwnRoof Distant Name::new("own roof", "").titled("your roof");
        Odin Hearsay Name::new("odin", "allfather god gods").titled("Odin").man();
        Gungnir Hearsay Name::new("gungnir", "spear odin's").titled("Gungnir");
        Freyja Hearsay Name::new("freyja", "freya").titled("Freyja").woman();
        Thor Hearsay Name::new("thor", "thunder").titled("Thor").man();
        Loki Hearsay Name::new("loki", "").titled("Loki").man();
        Heimdall Hearsay Name::new("heimdall", "").titled("Heimdall").man();
        Wolf Hearsay Name::new("wolf", "fenrir cats cats' cat footfalls").creature();
    }
    Some(World::Midgard) => {
        Smoke Distant Name::new("smoke", "");
        Roofs Solid Name::new("roofs", "roof turf home house houses village door").plural();
        Sheepfold Solid Name::new("sheepfold", "last fold pen wall gate");
        Sheep Folk Name::new("sheep", "ewe ewes flock lamb").crowd();
        Roots Solid Name::new("roots", "root broad").plural();
        Tree Solid Name::new("tree", "world yggdrasil ash trunk").titled("the world tree");
    }
    Some(World::Alfheim) => {
        Birches Solid Name::new("birches", "birch tree trees bark leaves leaf wood forest")
            .plural();
        Branch Solid Name::new("branch", "low branches bough");
        Light Notion Name::new("light", "glow");
        Shadow Notion Name::new("shadow", "shadows").titled("your shadow");
        Elves Folk Name::new("elves", "elf polite").crowd();
    }
    Some(World::Jotunheim) => {
        Doorstep Solid Name::new("doorstep", "ridge blue ice step door");
        GiantHall Solid Name::new("hall", "house walls wall");
        Snow Solid Name::new("snow", "snowflakes snowball");
        Rafters Distant Name::new("rafters", "rafter roof ceiling").plural();
        Thrym Folk Name::new("thrym", "giant fist jaw").titled("Thrym").man();
        StolenHammer Solid Name::new("stolen hammer", "weapon thrym's").titled("the hammer");
        FrozenRing Solid Name::new("golden ring", "gold treasure").titled("the ring");
        Chest Solid Name::new("chest", "ice box another thrym's");
        Lock Solid Name::new("lock", "sliding puzzle tiles tile number numbers gap row rows \
            board chest's thrym's");
        Splinters Solid Name::new("splinters", "splinter pieces chest lock ice").plural();
    }
    Some(World::Vanaheim) => {
        Barley Solid Name::new("barley", "field grain corn crop");
        Sea Solid Name::new("sea", "warm water ocean waves shore beach");
        Bees Folk Name::new("bees", "bee heavy").crowd();
        Honey Solid Name::new("honey", "hive");
        Potion Solid Name::new("potion", "draught glowing liquid");
        Aftertaste Notion Name::new("aftertaste", "taste apples rain");
        Bowl Solid Name::new("bowl", "potion's dry");
        Rock Solid Name::new("rock", "stone");
    }
    Some(World::Svartalfheim) => {
        Anvils Solid Name::new("anvils", "anvil thousand forge forges").plural();
        Vault Distant Name::new("stone", "sky roof ceiling").titled("the sky of stone");
        Gold Solid Name::new("gold", "gutters gutter molten");
        Brokk Folk Name::new("brokk", "dwarf smith beard").titled("Brokk").man();
        Purse Solid Name::new("purse", "brokk's");
        Rivets Solid Name::new("rivets", "rivet number truth range").plural();
        Tongs Solid Name::new("tongs", "brokk's").plural();
    }
    Some(World::Niflheim) => {
        Rivers Solid Name::new("rivers", "river eleven ice water frost").plural();
        Mist Notion Name::new("mist", "fog");
        DeepRoot Distant Name::new("root", "deepest roots world tree yggdrasil");
        Dragon Folk Name::new("dragon", "nidhogg monster gnawer serpent beast teeth tail coils \
            scale scales").titled("Nidhogg").creature();
        Carcass Solid Name::new("dead dragon", "nidhogg monster gnawer serpent beast corpse \
            carcass body teeth tail coils scale scales");
        Bridge Solid Name::new("bridge", "rainbow bifrost foot");
        Runes Solid Name::new("runes", "rune warning writing inscription").plural();
    }
    Some(World::Helheim) => {
        Dead Folk Name::new("dead", "ghosts ghost corpses guests").crowd();
        Tables Solid Name::new("tables", "table long bench benches food").plural();
        DeadHall Solid Name::new("hall", "walls wall gates gate");
        Sleet Distant Name::new("sleet", "roof ceiling");
        Hel Folk Name::new("hel", "queen face knees finger living half").titled("Hel").woman();
        HelsSword Solid Name::new("hel's sword", "weapon blade hilt").titled("the sword");
        HelsWord Notion Name::new("word", "hel's mind letter letters blanks");
        Gallows Solid Name::new("gallows", "hanged man hangman stroke drawing");
    }
    Some(World::Muspelheim) => {
        Sparks Distant Name::new("sparks", "spark stars star").plural();
        Cinders Solid Name::new("cinders", "cinder black plain ash ashes fire flames").plural();
        Mines Notion Name::new("mines", "mine ten minefield field cell cells column row flag \
            flags surt's").plural();
        Surt Folk Name::new("surt", "fire giant").titled("Surt").man();
        BurningSword Solid Name::new("burning sword", "surt's").titled("Surt's sword");
    }
}
