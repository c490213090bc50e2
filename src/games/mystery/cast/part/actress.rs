//! Miss Lark, to whom every question is an interview.

use crate::games::mystery::cast::{Part, Secrets};

pub const PART: Part = Part {
    openers: [
        "My story? Darling, three papers have bid for it.",
        "Is this a close-up? Then I'll do it with the eyes.",
        "From the top, darling? Very well. Quiet, everybody.",
    ],
    alone: [
        "At {time} I was in the {car}, quite alone, and wasted.",
        "At {time} I played the {car}, to an empty house.",
        "At {time} I wanted to be alone, and in the {car}, to my horror, I was.",
    ],
    with: [
        "At {time} I was in the {car}, with {other} in support.",
        "At {time} I was being recognised in the {car} by {other}. It took some \
         prompting.",
        "At {time} I had a scene in the {car} with {other}, who trod on all my pauses.",
    ],
    plain: [
        "At {time} I was discovered in the {car}.",
        "At {time} I was draped over something in the {car}.",
        "At {time} I was appearing in the {car}.",
    ],
    blusters: [
        "\"Unconvincing? I? I have been believed in Huddersfield, darling. As a \
         mermaid.\"",
        "Miss Lark gives you the look with which she sank the Armada in 1923. It still \
         has one or two ships left in it.",
        "\"I never read my notices, darling, and I shall not read this one.\"",
    ],
    cracks: [
        "Miss Lark sinks on to the nearest thing, having first seen what it is. \"It's \
         true! At {time} I was in the {car}!\"",
        "\"Oh, cut,\" says Miss Lark, in quite a different voice, from somewhere near \
         Wigan. \"At {time} I was in the {car}.\"",
    ],
    secrets: Secrets {
        diner: [
            "\"Eating, darling. A whole steak pudding, under the table, with my hands. My \
             public thinks that I live on violets and regret.\"",
            "\"Rehearsing with the lobster. He is the only leading man I ever had who \
             listens. We are doing the balcony scene, and I think he may be better than \
             me.\"",
            "\"Choosing my next husband, darling, with prune stones. One more and he would have \
             been rich, but I simply couldn't. So it's another sailor.\"",
            "\"Laughing, darling. I saw a jelly go over the points. I hadn't moved my face since \
             1919, and now there's a line, and Lloyd's will have to be told.\"",
        ],
        saloon: [
            "\"Taking elocution from the parrot. It has the most beautiful vowels, it got \
             them from a duchess. One more week and I can do talkies.\"",
            "\"Writing my fan mail. Somebody has to. I am a colonel in Bath, two \
             schoolgirls and a lighthouse keeper, and the colonel is becoming a \
             nuisance.\"",
            "\"Wearing spectacles, darling. I had never tried. I got out the photograph of my \
             third husband, and oh! So that's what everybody meant.\"",
            "\"Compound interest, darling. In my head. I always tell them at the studio that I \
             don't know what money is. It stops them asking who owns the studio.\"",
        ],
        sleeper: [
            "\"Writing to my son. I tell the papers that he's my uncle. He has just been \
             made an archdeacon, darling. It's so ageing.\"",
            "\"Trying on the Countess's hats, while she slept. All fourteen. And the \
             dreadful thing is that they suit me. I am ready for character parts.\"",
            "\"Going to bed, darling. I only know how to do it as a death. It takes an age, and \
             then I will keep getting up to bow.\"",
            "\"Taking off my face, darling. I went one layer too far, and there was my mother. \
             She didn't say anything. She just looked at the frock.\"",
        ],
        pantry: [
            "\"Darning. These furs are four cats and a hearthrug, darling, and the \
             hearthrug is going.\"",
            "\"Peeling an onion. You didn't think I could do it by myself? Forty \
             pictures, darling, and every tear a Spanish onion. I have them sent on \
             ahead.\"",
            "\"Breathing into a bag, darling. I have been tied to this line in nine pictures, \
             and I've never been on top before. I keep thinking that we're about to go over \
             me.\"",
            "\"Lettering tomorrow's remarks. After all those silent pictures, darling, I can't \
             say a thing until I've seen it on a card.\" She glances into her muff. \"Alas.\"",
        ],
        anywhere: [
            "\"Being Gladys Ogden, darling. I was born her, and I like to run through it now and \
             then. But I'm all wrong for it. They'd never cast me.\"",
            "\"Touching up my passport. I take off a year at every frontier, darling, and one \
             more tour will make me half fare.\"",
            "\"I have a disguise, darling, for slipping past the crowds at the station, and I was \
             trying it on.\" She grips your arm. \"Suppose it works?\"",
            "\"Writing a cheque to Bert. He does my falls, darling. He also does my legs, on all \
             the posters, and he's threatening to take up football.\"",
            "\"Practising listening, darling. All the new girls do it. One stops, apparently, and \
             there's a sort of gap. But who is it for?\"",
            "\"Planning my funeral. Flowers, darling, a full house, and I'm on the whole time. \
             I'm only afraid that they'll want somebody younger.\"",
            "\"My poor agent has died, darling, and I was trying to grieve. But it's hopeless \
             without the man at the piano. It keeps coming out as a chase.\"",
            "\"Reading the book, darling. I was Anna Karenina, you know, and we ended on the \
             wedding. Don't tell me! She's just popping down to the station.\"",
            "\"Swallowing my pride, darling, and writing to the dog. We made six pictures \
             together, and he's so big now. One word from him would do it.\"",
            "\"Airing my other profile. It has never done a day's work, darling, or been married, \
             and the little beast looks twenty-five.\"",
            "\"I've only ever been on trains in the studio, darling. I was trying to tip the poor \
             man who runs past with the trees.\"",
            "\"Tantrums, darling. It's three a week, in my contract, and I've such a sweet nature \
             that I let them pile up. I'm still doing February.\"",
        ],
    },
    saw: [
        "\"But I shan't go down alone. With all these mirrors and windows one can see oneself \
         from end to end of the train, and at {time} there was a blemish behind my left ear. \
         It was {other}, in the {car}.\"",
        "\"You may have an exclusive, darling. I get the attendants to tell me who isn't \
         looking at me, and where. At {time} it was {other}, in the {car}. I never forget.\"",
    ],
    empty: [
        "\"And I'll tell you something for nothing. I always know the size of a house, \
         darling, through any number of walls. At {time} there was not a soul in the {car}.\"",
        "\"You may have an exclusive, darling. I always send an attendant ahead, to see if a \
         room is worth entering. At {time} he tried the {car}, and there was nobody in it. So \
         I saved the entrance.\"",
    ],
    afterwards: "\"You know my secret, darling. If you must sell it, do get a decent price.\"",
    stands: "\"My own words! And so well put. I shouldn't change a comma.\"",
    agrees: "\"A mention! It's only a small one, but one keeps them all.\"",
    differs: "\"That isn't in my script, darling. One of us has the wrong pages, and I am the \
        star.\"",
    unconcerned: "She runs an eye down it for her name. \"No, I don't think it's quite for me.\"",
    on_time: "\"A clock that has stopped, and stays stopped? Do find out who it goes to.\"",
    on_telegram: "\"An aunt? They offered me an aunt last year, darling. I had the man \
        dismissed.\"",
    on_recovery: "\"Put it away, darling. Everybody is looking at it.\"",
    wronged: "Miss Lark faints, checks the effect, and faints again.",
    motives: [
        "Miss Lark rises, finds the light and lets one tear fall. \"Six years without a \
         headline, darling. I tried a divorce, and I tried drowning. Is it the front \
         page, do you think? Will they use the one with the hat?\"",
        "\"There is one print left of my first picture,\" says Miss Lark, \"and a man in \
         Antwerp wants forty thousand for it. I play the back of a cow.\" She shudders. \
         \"It has the date on it, darling.\"",
        "\"It upstaged me,\" says Miss Lark. \"All through dinner. It just sat there and \
         twinkled, and did nothing, and nobody could look at anything else.\" She holds \
         out her wrists. \"I used to be able to do that.\"",
    ],
};
