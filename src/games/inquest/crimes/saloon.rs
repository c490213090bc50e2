//! What goes missing from the saloon.

use super::{CRIMES_A_SCENE, Crime};

pub const CRIMES: [Crime; CRIMES_A_SCENE] = [
    Crime {
        loot: "the last word",
        report: "The Countess had the last word. She had written it on an envelope, to save her \
            voice, and laid it ready for the end of an argument with the guard. It has been \
            taken, and he is still going on.",
        excuse: "\"I have never had it, you see,\" says {thief}. \"Not at home, not at school, \
            not once in all my life. And I did think that tonight, just for a change, I \
            might be the one who...\" \"Fiddlesticks,\" says the Countess.",
    },
    Crime {
        loot: "next Thursday",
        report: "Next Thursday has been torn out of the calendar. The Company goes by that \
            calendar, and sees nothing for it but to run straight through from Wednesday to \
            Friday. Thursday is your day off.",
        excuse: "\"I had the dentist,\" says {thief}, and there is a murmur of sympathy. You \
            paste it back. The Company thanks you for your zeal, and rules that since the day \
            has already been taken off once, you cannot take it off again.",
    },
    Crime {
        loot: "middle C",
        report: "Middle C has been drawn from the piano. The Countess was about to give all \
            twenty-six verses of 'The Drowned Shepherdess', and knows no other way in. She has \
            taken the breath, and cannot be left like that.",
        excuse: "\"I have heard it before,\" says {thief}, and offers no other defence. Duty is \
            duty, and you put the note back. During the ninth verse a hat goes round for the \
            prisoner, and raises fourteen pounds and half a water biscuit.",
    },
    Crime {
        loot: "the aspidistra's new leaf",
        report: "The aspidistra has put out one new leaf since the war, and somebody has picked \
            it. The staff had been sitting up with it in turns. The guard was to have been \
            godfather.",
        excuse: "\"People have so often told me to turn one over,\" says {thief}, \"and I \
            thought that I would try it in private first.\" You ask how it went. \"It is \
            exactly the same on the other side.\"",
    },
    Crime {
        loot: "the parrot's cloth",
        report: "The green cloth that stops the parrot has been stolen. The bird has run out of \
            small talk and begun on its years with the Countess's family. It has reached the \
            summer of 1894, and it is doing the voices.",
        excuse: "\"I had to know how it came out,\" says {thief}. You drop the cloth just as \
            the parrot is saying, \"And the man in the boathouse was really...\" There is a \
            decent silence. After a time the Countess lifts one corner.",
    },
    Crime {
        loot: "the word NOT",
        report: "Somebody has unscrewed the NOT from 'Passengers Must Not Put Their Feet on the \
            Seats'. It is now compulsory. The Countess, who has never broken a by-law in her \
            life, has had to be helped into position.",
        excuse: "\"I needed it for my door,\" says {thief}, who looks very tired. \"They gave \
            me one that says PLEASE DO DISTURB.\" You did think it an odd request. But you \
            have been in every ten minutes since Calais, with the gong.",
    },
    Crime {
        loot: "the long snake",
        report: "The long snake has been peeled off the Snakes and Ladders, the one that waits \
            at ninety-nine. Anybody at all can now get to the top, merely by keeping on. The \
            Countess says that this is how it began in Russia.",
        excuse: "\"All my life I have wanted to see a hundred,\" says {thief}. \"And there is \
            nothing there, porter. It is just a square.\" The snake is pasted back, and the \
            prisoner, by special request, is allowed to go down it.",
    },
    Crime {
        loot: "the ship from the bottle",
        report: "The ship has been taken out of the bottle that stands by the decanters. The \
            guard spent six years getting it in, with a hatpin. What he cannot forgive is that \
            it seems to have come out in one go.",
        excuse: "\"I was pouring in the dark,\" says {thief}. \"I did think it rather dry.\" \
            There is a small cough, and then another. The guard, without a word, holds out a \
            hand for the mizzen.",
    },
    Crime {
        loot: "the Complaints Book",
        report: "The Complaints Book has been stolen. Everybody is furious, and there is \
            nowhere to put it. The Countess has been holding one in about the butter, and the \
            steward does not like her colour.",
        excuse: "Head Office notices that for part of one night there were no complaints at \
            all, a thing unknown in the history of the line. At the frontier two grave men in \
            overcoats take {thief} by the elbows, and offer a seat on the Board.",
    },
    Crime {
        loot: "the Matterhorn",
        report: "The Matterhorn has gone. It hangs outside the end window on a bracket, the \
            Company having promised Alpine scenery and then found it cheaper to go through \
            Belgium. People are beginning to see Belgium.",
        excuse: "Asked why, {thief} gazes into the distance and says that it was there. You \
            hang it up again in some haste. The Countess, who has wintered opposite it for \
            years, remarks that one seldom sees it with the point at the bottom.",
    },
    Crime {
        loot: "the late Count's gaze",
        report: "The eyes have been cut from the portrait of the late Count. They were much \
            admired for following one round the room. The Countess was in the middle of \
            telling him something, and feels that she has lost his attention.",
        excuse: "\"They followed me round the room,\" says {thief}, \"and then they followed me \
            down the corridor. I gave them no encouragement whatever.\" The Countess sighs, \
            and opens a handbag. There was just the same trouble at Biarritz.",
    },
    Crime {
        loot: "the Company's pin",
        report: "The Company advertises that on this train one can hear a pin drop, and \
            provides the pin. It has been taken from its cushion. The guard has had to give \
            the demonstration with a coal shovel, and it convinced nobody.",
        excuse: "\"I will return it if you insist,\" says {thief}, standing very still, \"but a \
            good deal depends on it.\" You insist. The advertisement is perfectly true. One \
            can hear the pin drop, and then, a moment later, everything else.",
    },
];
