//! Mrs Gudgeon, who has written forty-one detective stories and is taking notes.

use crate::games::mystery::cast::{Part, Secrets};

pub const PART: Part = Part {
    openers: [
        "My alibi? Oh, good. I've been polishing it.",
        "You should really ask me last, dear, and then be struck by something. Never \
         mind.",
        "Chapter Four: The Porter Is Baffled. Ready?",
    ],
    alone: [
        "At {time} I was alone in the {car}. Little did I know. I never do.",
        "At {time} I was in the {car}, without a single witness, which is always a good \
         sign.",
        "At {time} I was alone in the {car}, seeing where one could put a body.",
    ],
    with: [
        "At {time} I was in the {car} with {other}, whom I have decided to poison.",
        "At {time} I was in the {car}, measuring {other} for a trunk.",
        "At {time} I was in the {car} with {other}, who has just the ears for a \
         blackmailer.",
    ],
    plain: [
        "At {time} I was in the {car}. I happened to glance at my watch, as one does.",
        "The stroke of {time} found me in the {car}.",
        "At {time} I was in the {car}, and all was quiet. Too quiet, I thought, and wrote \
         it down.",
    ],
    blusters: [
        "\"No, dear. You can't just say it, you have to have planted it.\" She tells you \
         the plot of 'Death Takes a Season Ticket', to show you how.",
        "\"That's the sort of thing my Inspector says in chapter six. He's there to make \
         the vicar look clever.\"",
        "Mrs Gudgeon looks at you kindly, and asks how you spell your name, and whether \
         you would rather be stabbed or drowned.",
    ],
    cracks: [
        "\"Oh, I'm a red herring!\" cries Mrs Gudgeon. \"I did wonder. Yes, dear, at \
         {time} I was in the {car}.\"",
        "Mrs Gudgeon goes white to the lips, and checks in a spoon that she has. \"You \
         had better know all. At {time} I was in the {car}.\"",
    ],
    secrets: Secrets {
        diner: [
            "\"I was trying whether one can really stab a man with an icicle. I used a \
             ham. One can't, dear, and I've done it in five books.\"",
            "\"I was tasting the almonds. I've been writing 'a smell of bitter almonds' \
             since 1911, and it came over me that I had no idea. They're rather nice.\"",
            "\"I'd ordered two coffees, dear, and I was switching them. One can't be too \
             careful. Then I thought, that's just what I'd expect, and switched back. I haven't \
             had it hot since 1912.\"",
            "\"I was reading the sauce bottles, for names. All my people come from there, dear. \
             The Times said that Sir Shakewell Firste was obviously drawn from life.\"",
        ],
        saloon: [
            "\"I was reading the end of my new one, to see who did it. My cook writes \
             them, dear. I only do the photograph.\"",
            "\"I was burying my detective in the aspidistra. Only the manuscript. \
             Forty-one books I've had of that man and his marrows, and I put him in head \
             first.\"",
            "\"I was rubbing out, dear, in the library copy of my last. Some reader's put the \
             murderer's name on page two. It isn't the one I had, and it's so much better.\"",
            "\"I was tapping for secret panels. And one slid back, dear! After all these years! \
             A black void, an icy wind and a dreadful roaring. I'd one leg through before I saw \
             'Do Not Lean Out'.\"",
        ],
        sleeper: [
            "\"I'd locked myself out of my compartment. The Queen of the Locked Room, \
             dear. I know nineteen ways to do it with a bit of string, and I sat on the \
             floor and cried.\"",
            "\"I was under the blankets. I'd been correcting my own proofs, and I got to \
             the bit with the face at the window. I'd no idea it was so horrid.\"",
            "\"I was writing to my first husband. It's generally thought that I did away with \
             him, dear, and it's been wonderful for sales. He's at Worthing. I pay him not to \
             paddle.\"",
            "\"I was going over my dying words. They're in cipher, dear, naturally. Only I've \
             lost the key, and as far as I can make out I accuse the Isle of Wight.\"",
        ],
        pantry: [
            "\"I'd cut my finger on an envelope, and I came in to faint. I've done in a \
             hundred and six people, dear, and I'd never seen any. It's so red.\"",
            "\"I was writing a poem. About a snowdrop. Nobody kills it, it just comes up. \
             My publisher has warned me twice.\"",
            "\"I was wiping off my fingerprints. I hadn't done anything, dear, it's only habit. \
             Then I did your shelves and the brass, to be safe. I'm asked back to all the best \
             houses.\"",
            "\"I was looking up those little daggers in your timetable. I'd always taken them \
             for encouragement. They mean 'Saturdays only', dear. I've hanged nine innocent \
             men.\"",
        ],
        anywhere: [
            "\"I was doing my Christmas cards. I cut the letters out of newspapers, dear, and \
             sign them 'A Friend'. It's odd how many people have moved.\"",
            "\"Altering my will, dear. I do it every month, and tell all the nephews, and sit \
             with my back to the French windows. Never so much as a nibble.\"",
            "\"I was thanking the Butlers' Benevolent Society. They send a hamper, dear, every \
             year that it isn't one of them. I'm afraid it's affected my art.\"",
            "\"I'd just remembered a colonel, dear. I shut him in a priest's hole in my ninth \
             book, to be let out at the end.\" She swallows. \"That was 1916.\"",
            "\"I was lying on the floor in a curious attitude. I've had so many people found in \
             one, dear. It's done more for my back than Harrogate.\"",
            "\"I was looking at a snap of my sister. We're identical twins, dear. I've had to \
             keep her in Australia, it's so unfair on the reader.\"",
            "\"My daughter's asked who her father was, and I was drafting a reply. It's one of my \
             best, dear. She'll think it's the curate right to the end.\"",
            "\"I was trying to hiss 'Good morning'. My villains do it constantly, dear, and a \
             man's written in to ask what with.\"",
            "\"I was dipping into Genesis, dear. I'd heard there was a murder. But really! Four \
             people in the world, and one of them's the body.\"",
            "\"I was adding up my detective. He'd already retired in the first book, dear. He's a \
             hundred and four, and I've just sent him down a drainpipe.\"",
            "\"Killing my reviewer, dear. It's the fifth time, I only change the moustache. And \
             now he's complaining that my corpses are all such bores.\"",
            "\"I was having another try at ordering cough drops. My chemist's so used to me, \
             dear. He keeps writing back to ask the weight of the baronet.\"",
        ],
    },
    saw: [
        "\"And now I let fall something vital. I pay the attendants a shilling to note who is \
         where, for my timetables. Here: '{time}, {other}, {car}.' You should narrow your \
         eyes.\"",
        "\"This is where I say, 'There was one thing, it's probably nothing.' I've a \
         periscope, dear, for research. At {time} {other} was in the {car}. There! Now I \
         suppose I shall be murdered.\"",
    ],
    empty: [
        "\"And now I let fall something vital. I pay the attendants a shilling to note who is \
         where, for my timetables. Here: '{time}, {car}, nobody.' You should narrow your \
         eyes.\"",
        "\"This is where I say, 'There was one thing, it's probably nothing.' I've a \
         periscope, dear, for research. At {time} the {car} was quite empty. So it really was \
         nothing. How very unusual.\"",
    ],
    afterwards: "\"I've served my purpose, dear. In one of mine I should be found in the luggage \
        about now.\"",
    stands: "\"Yes, that's mine. I might cut the comma.\"",
    agrees: "\"Corroborated! How suspicious. I never trust anybody who's corroborated.\"",
    differs: "\"A discrepancy! Well done, dear. But it might be either of us, you know, until \
        you find the thing that settles it.\"",
    unconcerned: "\"That's a subplot, dear. I skip those.\"",
    on_time: "\"A stopped clock? Oh, no. My publisher wouldn't stand for it.\"",
    on_telegram: "\"It's always something that was described early on, dear, in a list, between \
        two jokes.\"",
    on_recovery: "\"Already? Then there's only the bit where you stand on the hearthrug and go \
        on and on.\"",
    wronged: "Mrs Gudgeon says that she did consider that ending, and thought it cheap.",
    motives: [
        "\"The least likely person!\" says Mrs Gudgeon. \"Oh, that's very fair.\" She \
         shuts her notebook. \"A man in The Times said that my last one couldn't be done. \
         I should like him told that it took four minutes.\"",
        "\"It's due on Friday, dear, and I hadn't a plot,\" says Mrs Gudgeon. \"So I \
         thought I'd just do one, and see what the detective said.\" She blots the page. \
         \"Could you go over the last part again, more slowly?\"",
        "\"Six years, do you think?\" says Mrs Gudgeon. \"In a small room, with no \
         telephone, and meals brought?\" Her eyes fill. \"I left you such a lot of clues, \
         dear. I was beginning to be afraid that I'd get away.\"",
    ],
};
