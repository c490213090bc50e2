//! Sister Agathe, who came to religion late, and by way of the casino.

use crate::games::mystery::cast::{Part, Secrets};

pub const PART: Part = Part {
    openers: [
        "Cards on the table, my child? It will make a change.",
        "I have nothing to hide, my child. Not in this sleeve.",
        "It is usually I who hear these. Kneel if you like.",
    ],
    alone: [
        "At {time} I was in the {car}, alone but for the Almighty, who passed.",
        "At {time} I made a solitary retreat to the {car}.",
        "At {time} I was in the {car}, with nobody to love but my neighbour, and no \
         neighbour.",
    ],
    with: [
        "At {time} I was in the {car}, relieving {other} of worldly goods.",
        "At {time} I was in the {car}, praying for {other}, who had asked me to stop.",
        "At {time} I was in the {car}, showing {other} that the last shall be first, with \
         three cards.",
    ],
    plain: [
        "At {time} I was in the {car}, telling my beads. They never tell me anything.",
        "At {time} I was in the {car}, counting my blessings into piles of ten.",
        "At {time} it pleased Providence to put me in the {car}.",
    ],
    blusters: [
        "\"You are bluffing, my child, and with a pair of threes.\" She prays for you, \
         aloud, in detail.",
        "\"I turn the other cheek,\" says Sister Agathe. It is, if anything, harder than \
         the first.",
        "\"Saint Lawrence was grilled too, my child. But they had a case.\"",
    ],
    cracks: [
        "Sister Agathe looks at your hand, and folds. \"Bless me, porter, for I have \
         fibbed. At {time} I was in the {car}.\"",
        "\"Thou shalt not get caught,\" sighs Sister Agathe. \"I always forget that one. \
         At {time} I was in the {car}.\"",
    ],
    secrets: Secrets {
        diner: [
            "\"I was turning the wine into water. It is the same miracle, my child, only \
             one starts from the other end, and needs a funnel.\"",
            "\"I was baptising the lobster. He may be ordered at any moment, and I did \
             not like to think of him going from one hot place to another.\"",
        ],
        saloon: [
            "\"I was having the parrot say my rosary. He does it in half the time, and I \
             have never seen it laid down who has to.\"",
            "\"I was playing patience, honestly. Just once, to see what it was like. I \
             lost, my child. Is that what it is like for all of you?\"",
        ],
        sleeper: [
            "\"I was putting things back. Watches, mostly. It is my hands, they have not \
             been told. I go round every night, like a milkman.\"",
            "\"I was seeing to the relics. We sell a good many fingers of Saint Odo, and \
             it does not do to let them get into one box, where people can count.\"",
        ],
        pantry: [
            "\"I was having a cigar up your ventilator. I gave them up for Lent, in 1921, \
             but I did not say which Lent.\"",
            "\"I was ironing my aces. They get so creased, in a wimple. I used your urn, \
             and I have left you a small indulgence under the tin.\"",
        ],
    },
    saw: [
        "\"For my penance, take this. It came to me out of somebody's pocket.\" It is an \
         attendant's chit, timed and signed. \"You see? At {time}, {other} was in the {car}.\"",
        "\"One should not come from confession empty-handed. I have mirrors set up along this \
         train, my child, purely for reading cards. At {time} {other} was in the {car}, \
         holding nothing higher than a sandwich.\"",
    ],
    empty: [
        "\"For my penance, a tip. I have the attendants tell me where there is a game to be \
         had, every quarter of an hour. At {time} there was nobody in the {car} at all.\"",
        "\"One should not come from confession empty-handed. I have mirrors set up along this \
         train, my child, purely for reading cards. At {time} the {car} was as empty as a \
         collection plate.\"",
    ],
    afterwards: "\"It is under the seal of the confessional, my child. I have decided that it \
        works both ways.\"",
    stands: "\"That is my bid, my child, and I am not changing it.\"",
    agrees: "\"So it is written. How nice to be in a gospel.\"",
    differs: "\"The evangelists do not agree either, my child, and nobody calls them liars. \
        Raise me or fold.\"",
    unconcerned: "\"Am I my brother's keeper? I only hold his wallet.\"",
    on_time: "\"We know not the day nor the hour, my child. But I see that you have been \
        narrowing it down.\"",
    on_telegram: "\"I know that fence. I mean that I know of him. I mean that I shall pray for \
        him, at the usual address.\"",
    on_recovery: "\"May I hold it? No. No, you are quite right.\"",
    wronged: "Sister Agathe forgives you. It is the worst thing that has ever happened to you.",
    motives: [
        "Sister Agathe squares the pack and lays it down. \"It is called the Blue Bishop, \
         my child. I have been under one bishop or another for twenty years, and I did so \
         want to put one in a sock.\" She gives you back your watch.",
        "\"I staked the convent,\" says Sister Agathe. \"On four kings. I had dealt them \
         myself, so it was hardly gambling. But the Mother Superior of the Ursulines had \
         five.\"",
        "\"It is easier for a camel to pass through the eye of a needle,\" says Sister \
         Agathe, \"than for that woman to get into heaven. I was only taking off a \
         hump.\" She asks for two hundred other good works to be taken into \
         consideration.",
    ],
};
