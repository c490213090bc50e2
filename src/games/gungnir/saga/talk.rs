//! What the folk of the nine worlds have to say. None tells of anything that the player has not seen.

use parlour::kit::{Deed, Noun, Stock};

use super::super::Gungnir;
use super::super::noun::Named;
use super::super::sight::Sight::{self, *};
use super::super::thing::Thing;

pub const OFFER_STANDS: &str = "Words are cheap here. If you accept the trial, choose `challenge`.";
pub const MID_TRIAL: &str = "That is not a move in this trial. `help` says what is.";

pub fn with(game: &Gungnir, folk: Sight, deed: &Deed<Named>) -> String {
    let passed = game.trial_in(game.room).is_none();
    match (deed.verb(), deed.second()) {
        (Stock::Listen, _) => overheard(folk).into(),
        (_, Some(topic)) if let Some(opinion) = opinion(folk, topic, passed) => opinion.into(),
        (Stock::Talk, None) if folk != Dead && game.trial_in_play().is_some() => {
            format!("It is your move, and {} waits for it.", folk.name())
        }
        (Stock::Talk, None) => greeting(folk, passed).into(),
        (_, topic) => {
            shrug(folk).replace("{}", &topic.map_or("that".into(), |it| it.name().to_string()))
        }
    }
}

#[rustfmt::skip]
fn greeting(folk: Sight, passed: bool) -> &'static str {
    match (folk, passed) {
        (Sheep, _) => "You say your goodbyes. One of the sheep stops chewing, which is a tribute.",
        (Elves, _) => "\"How very solid you are,\" says an elf, and is hushed by the others.",
        (Bees, _) => "You tell the bees your news, as one should. They are too full to comment.",
        (Thrym, false) => "\"SPEAK UP,\" says Thrym. \"OR TRY MY LOCK.\" `challenge` does that.",
        (Thrym, true) => "\"I LOOSENED IT FOR YOU,\" says Thrym.",
        (Brokk, false) => {
            "\"Talk is extra,\" says Brokk. \"Guessing is free.\" `challenge` takes him up on it."
        }
        (Brokk, true) => "\"You have been paid,\" says Brokk. \"Mind the gutter.\"",
        (Hel, false) => {
            "\"I have only the one word,\" says Hel, \"and you must guess it.\" `challenge` begins."
        }
        (Hel, true) => {
            "\"Until next time,\" says Hel. She says it to everybody, and is never wrong."
        }
        (Surt, false) => "\"Do walk about,\" says Surt warmly. `challenge` takes him up on it.",
        (Surt, true) => "\"Enjoy the worlds,\" says Surt. \"While they last.\"",
        (Dead, _) => {
            "You remark on the sleet. A few of the dead look up: they did that one in the first \
                year."
        }
        _ => "Nidhogg does not talk with its mouth full, and means to have it full shortly.",
    }
}

fn overheard(folk: Sight) -> &'static str {
    match folk {
        Sheep => "It is the usual thing.",
        Elves => "They are discussing a poem, and have nearly agreed on the first word.",
        Bees => "It is less a buzz than a wheeze.",
        Thrym => "He is counting to eight under his breath, and keeps losing his place.",
        Brokk => "He jingles the purse, in a way that he has practised to give nothing away.",
        Hel => "She breathes on one side only.",
        Dead => "You have never heard so many people not say anything.",
        Surt => "He hums. It is a cheerful tune, and everybody dies in the chorus.",
        _ => "Its stomach is rumbling, a long way off.",
    }
}

fn opinion(folk: Sight, topic: Named, passed: bool) -> Option<&'static str> {
    let topic = match topic {
        Named::Sight(sight) => sight,
        Named::World(world) if Some(world) == folk.world() => Place,
        Named::Thing(thing) => return appraisal(folk, thing),
        Named::World(_) | Named::Way(_) => Paths,
    };
    Some(match (folk, topic) {
        (Elves, Shadow) => "\"What shadow?\" say the elves, all together, looking at the sky.",
        (Elves, Hero | Boots) => {
            "\"We think it is so brave,\" says an elf, \"to go about like that.\""
        }
        (Elves, Birches | Light | Branch | Place | Elves) => {
            "\"Is it not like this everywhere?\" asks an elf. \"How do you manage?\""
        }
        (Elves, Odin | Gungnir | Quest | Ravens) => {
            "\"A spear,\" says an elf. \"How useful.\" It is the rudest word that she knows."
        }
        (Elves, Freyja) => "\"She comes for the light. She leaves things.\"",
        (Elves, Paths) => {
            "\"People do go along them,\" says an elf. \"We have never liked to ask why.\""
        }

        (Thrym, StolenHammer | Thor) => "\"FOUND IT,\" says Thrym. \"UNDER THOR. HE WAS ASLEEP.\"",
        (Thrym, FrozenRing | Chest | Lock | Trial) if !passed => {
            "\"THE LITTLE SQUARES GO IN ORDER,\" says Thrym. \"SO I AM TOLD.\""
        }
        (Thrym, Splinters | Trial) => "\"THAT WAS A GOOD CHEST,\" says Thrym.",
        (Thrym, Freyja) => {
            "Thrym blushes, and there is a brief thaw. \"WE ARE PRACTICALLY ENGAGED.\""
        }
        (Thrym, Odin | Gungnir | Quest | Ravens) => {
            "\"ALL THAT WAY,\" says Thrym, \"FOR A TOOTHPICK.\""
        }
        (Thrym, Thrym | Place | GiantHall | Snow | Rafters | Doorstep) => {
            "\"IT IS SMALL,\" says Thrym, \"BUT IT IS HOME.\""
        }
        (Thrym, Hero) => "\"OH, THERE YOU ARE,\" says Thrym, to a spot some way to your left.",

        (Brokk, Purse | Rivets | Trial) if !passed => {
            "\"More than none,\" says Brokk, \"and no more than a hundred. That one was free.\""
        }
        (Brokk, Purse | Rivets | Trial) => "\"Luck,\" says Brokk.",
        (Brokk, Gungnir | Quest) => {
            "\"Ivaldi's boys made that spear. Never misses, they say. Nor does a floor.\""
        }
        (Brokk, Odin | Ravens) => {
            "\"Lovely customer,\" says Brokk. \"Ask him when he thinks of paying.\""
        }
        (Brokk, Gold | Anvils | Place | Vault | Sky | Tongs) => {
            "\"All our own work,\" says Brokk. \"Touch nothing.\""
        }
        (Brokk, Brokk) => "\"I work the bellows. My brother gets the credit.\"",
        (Brokk, Loki) => "\"He owes me a head,\" says Brokk.",
        (Brokk, Elves) => "\"Never made a thing in their lives,\" says Brokk, \"but remarks.\"",
        (Brokk, Hero) => "Brokk looks you over. \"Who did the ears?\"",

        (Hel, HelsWord | Trial | Gallows) if !passed => "\"It has letters in it,\" says Hel.",
        (Hel, HelsSword | Loki) => {
            "\"Father made the sword. He leaves things here when people are looking for them.\""
        }
        (Hel, Dead | Tables | DeadHall | Place | Sleet) => {
            "\"Nobody has ever left,\" says Hel, \"so I suppose that they like it.\""
        }
        (Hel, Odin | Gungnir | Quest | Ravens) => {
            "\"He gave me this place,\" says Hel. \"Do tell him that I think of him.\""
        }
        (Hel, Hero) => "Hel runs a finger down a list. \"Not yet,\" she says. \"But do sit.\"",
        (Hel, Hel) => "\"I have my good side,\" says Hel, and turns it to you.",

        (Surt, Mines | Trial | Cinders | Ground) if !passed => {
            "\"Ten,\" says Surt. \"The numbers never lie. I find that it makes people careless.\""
        }
        (Surt, BurningSword | Worlds | Tree | Surt) => {
            "\"All in good time,\" says Surt, and pats his sword."
        }
        (Surt, Sparks | Place | Sky) => "\"It is a dry heat,\" says Surt.",
        (Surt, Odin | Gungnir | Quest | Ravens) => {
            "\"Wooden shaft, that spear,\" says Surt thoughtfully."
        }
        (Surt, Hero | Boots) => "\"You would go up nicely,\" says Surt. He means it kindly.",

        (Thrym | Brokk | Hel | Surt, Paths) if !passed => {
            "You are told that business comes before directions. `challenge` begins it."
        }
        _ => return None,
    })
}

fn appraisal(folk: Sight, thing: Thing) -> Option<&'static str> {
    Some(match (folk, thing) {
        (Elves, Thing::Brisingamen) => {
            "\"Freyja left it. Do have it. It glitters so, and some of us are trying to glow.\""
        }
        (Thrym, Thing::Mjolnir | Thing::Draupnir) => "\"I WAS TIRED OF IT ANYWAY,\" says Thrym.",
        (Brokk, Thing::Mjolnir) => {
            "\"A fly bit me at the bellows. Say one word about the handle.\""
        }
        (Brokk, Thing::Draupnir) => {
            "\"One of ours. It has been ruining the price of rings ever since.\""
        }
        (Brokk, Thing::Gleipnir) => {
            "\"Cats' footfalls, fishes' breath and birds' spit. You try getting the parts.\""
        }
        (Brokk, Thing::Brisingamen) => {
            "\"Four dwarves made that, and not one will say what she paid.\""
        }
        (Brokk, _) => "Brokk turns it over and sucks his teeth. \"Who sold you this?\"",
        (Hel, Thing::Laevateinn) => "\"Send me somebody with it,\" says Hel.",
        (Hel, Thing::Gleipnir) => {
            "\"My brother had one like that,\" says Hel. \"He did not care for it.\""
        }
        (Surt, Thing::Svalinn) => "\"Take it away,\" says Surt. \"It makes a draught.\"",
        _ => return None,
    })
}

/// What `folk` make of a showing or a gift.
pub fn on_seeing(folk: Sight, thing: Thing) -> &'static str {
    appraisal(folk, thing).unwrap_or(match folk {
        Sheep | Bees => "It is looked at, found not to be food, and forgotten.",
        Elves => "The elves admire it so politely that you put it away again.",
        Dead => "The dead have been told that they cannot take it with them.",
        Dragon => "Nidhogg would rather have the hand.",
        _ => "It gets a glance, but buys you nothing. Keep it for Odin.",
    })
}

/// `{}` stands for the topic.
fn shrug(folk: Sight) -> &'static str {
    match folk {
        Sheep => "On {}, as on most things, the sheep are undecided.",
        Elves => "The elves would not dream of having a view on {}.",
        Bees => "The bees have no room left for {}.",
        Thrym => "Thrym thinks about {} until snow settles on him. \"NO,\" he says.",
        Brokk => "\"If I did not make it,\" says Brokk, \"I have no opinion of it.\"",
        Hel => "\"Everything comes here in the end,\" says Hel. \"I shall take an interest then.\"",
        Dead => "The dead exhausted {} some centuries ago.",
        Surt => "\"Does it burn?\" asks Surt. He has no other questions.",
        _ => "Nidhogg has no interest in {}, and a good deal in your legs.",
    }
}
