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
            "\"I was fasting, my child. I owe forty days, and I have come to an arrangement to \
             pay it off between courses.\"",
            "\"I was sending a pea round the rim of a soup plate. It is only homesickness, my \
             child. But I have been watching that plate, and I believe that it favours the low \
             numbers.\"",
        ],
        saloon: [
            "\"I was having the parrot say my rosary. He does it in half the time, and I \
             have never seen it laid down who has to.\"",
            "\"I was playing patience, honestly. Just once, to see what it was like. I \
             lost, my child. Is that what it is like for all of you?\"",
            "\"I was balancing my book on the next Pope. I was rather free with an outsider from \
             Genoa, my child, and I must ask you to pray very hard for the present one.\"",
            "\"I was having a vision. They will keep coming, my child, and I am afraid that they \
             are genuine. If Rome hears of it I shall be looked into.\"",
        ],
        sleeper: [
            "\"I was putting things back. Watches, mostly. It is my hands, they have not \
             been told. I go round every night, like a milkman.\"",
            "\"I was seeing to the relics. We sell a good many fingers of Saint Odo, and \
             it does not do to let them get into one box, where people can count.\"",
            "\"I was brushing my hair shirt. The Rule says hair, my child. I have been through \
             it with a lawyer, and it says nothing against chinchilla.\"",
            "\"I was wrestling with temptation. We have been meeting for years, my child. I go \
             down in the third round, and we share the purse.\"",
        ],
        pantry: [
            "\"I was having a cigar up your ventilator. I gave them up for Lent, in 1921, \
             but I did not say which Lent.\"",
            "\"I was ironing my aces. They get so creased, in a wimple. I used your urn, \
             and I have left you a small indulgence under the tin.\"",
            "\"I was saying a few words over your urn, to keep my hand in, and I am afraid that \
             it has taken. Whoever has tea in the morning will be a Catholic.\"",
            "\"I was writing Saturday's confession. Father Benoit is ninety, my child, and it is \
             all that keeps him going. I always break off where I am hanging from something.\"",
        ],
        anywhere: [
            "\"I was tossing the Almighty for my years in Purgatory, double or quits. It is my \
             own penny, my child. I cannot think how He is doing it.\"",
            "\"I was marking my Bible. Many devout people do, my child, though few of them can \
             cut to Job four times running.\"",
            "\"It was my guardian angel's pay day. He has seen a great deal, my child, and lately \
             he has begun to talk about his memoirs.\"",
            "\"I was keeping my vow of poverty. I keep it in Zurich, my child, and they had sent \
             the figures.\"",
            "\"I was answering our orphan. You will have seen him on the appeals. He is \
             forty-four now, my child, and his parents want a larger share.\"",
            "\"I was ticking off the Commandments. I need only the ox, my child, and I have the \
             set. But one so seldom sees an ox that one really wants.\"",
            "\"I was feeding a devil. Only a small one, my child. I cast him out at all the spas, \
             twice daily, and he meets me round the back.\"",
            "\"Repenting, my child. I began at 1902, so as to go over everything thoroughly, and \
             oh, it was good to see Biarritz again.\"",
            "\"I was learning to take the collection. There have been complaints, my child. It \
             seems that one does not use a little rake.\"",
            "\"I was seeing how the holy water had travelled. It does best very cold, my child, \
             with an olive. The vermouth one takes on faith.\"",
            "\"I was praying for the sick. He is running at Longchamp on Sunday, my child, and I \
             was praying that it would not get about.\"",
            "\"I was subletting my vow of silence. A Trappist is to do it along with his own. I \
             have named a very low figure, and I expect no argument.\"",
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
