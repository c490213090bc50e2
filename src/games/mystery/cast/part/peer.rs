//! Lord Ebbing, who is doing his best.

use crate::games::mystery::cast::{Part, Secrets};

pub const PART: Part = Part {
    openers: [
        "Where was I? I say, that's just what I'm always asking.",
        "Oh, rather. Half a tick while I rally the old bean.",
        "Is it a sort of exam? I had a man for those.",
    ],
    alone: [
        "At {time} I was in the {car}, all on my own. I counted twice.",
        "At {time} I was the only one in the {car}, and so the brains of the place.",
        "At {time} I was alone in the {car}. I thought there was another chap, but it was \
         a mirror.",
    ],
    with: [
        "At {time} I was in the {car}, having something explained to me by {other}.",
        "At {time} I was in the {car}, trying to borrow a fiver from {other}.",
        "At {time} I was in the {car} with {other}. I said 'What ho', and we left it \
         there.",
    ],
    plain: [
        "At {time} I'd fetched up in the {car}.",
        "At {time} I was in the {car}, wondering what I'd come in for.",
        "At {time} I was in the {car}, sort of standing.",
    ],
    blusters: [
        "\"I say, am I? How does that work?\" You explain. He asks you to go back to the \
         part with the cars. Somewhere in the third telling you see the hole in it \
         yourself.",
        "\"Oh, look here. An Ebbing never lies. We can't keep track.\"",
        "Lord Ebbing draws himself up to say something crushing, and you both wait for it \
         for a considerable time.",
    ],
    cracks: [
        "\"Oh, I say, that's clever. Is that what I said? Well, no, at {time} I was in \
         the {car}.\"",
        "Lord Ebbing's eyeglass drops out, and the rest of his face follows. \"It's a \
         fair whatsit. At {time} I was in the {car}.\"",
    ],
    secrets: Secrets {
        diner: [
            "\"I was washing up. It's how I'm paying for the ticket. And the ghastly \
             thing is, I'm good at it. Eight hundred years, and we've finally found what \
             we're for.\"",
            "\"I was asking the lobster to be my best man. I've been engaged so often \
             that I've run through everybody else.\"",
            "\"I was doing that trick where one whips off the cloth and everything stays put. \
             I've got the first half absolutely pat. Did it six tables running.\"",
            "\"I was having a go at the alphabet soup. I'd got quite caught up in it, and then I \
             went and swallowed the ending. You haven't read it, have you?\"",
        ],
        saloon: [
            "\"I was rehearsing my maiden speech to the parrot. Eleven years I've been \
             working up to it. It's about a drain. The bird said 'Sit down', and it's \
             what they'll all say.\"",
            "\"I was behind the aspidistra, hiding from my aunt. She's in Shropshire, but \
             one gets a feeling.\"",
            "\"I was writing my memoirs. Finished them, actually. I say, you haven't done \
             anything, have you, that you're not using? The publisher wants enough to keep the \
             covers apart.\"",
            "\"I was pushing on the back wall. I've got to see the bank when we get in, and I \
             thought every little would help. We did seem to slow down a bit, at the stations.\"",
        ],
        sleeper: [
            "\"I was trying to get undressed. My man's left me, you see, and he never \
             said how it's done. I've been in this shirt since Calais.\"",
            "\"I was reading Kant. In the German. I follow every word, I can't help it, I \
             always have. For pity's sake don't let it get round the club.\"",
            "\"I was rigging up a wet sponge over my pillow. The roof's been going at Ebbing \
             since Queen Anne, you see, and I simply can't drop off without the drip.\"",
            "\"I was reading my label. Nanny sews one in. It says who I am, and where I'm to be \
             put off, and 'Means Well'. One finds something new in it every time.\"",
        ],
        pantry: [
            "\"I was watching your urn. I'd heard that if you do, it doesn't boil, and \
             I've fifty pounds on it with a man at White's.\"",
            "\"I was stuck in the serving hatch. I wanted to see if I'd go through. One \
             does, you know, up to a point, and the point's about here.\"",
            "\"I was looking for the cow. I mean to say, fresh milk, at sixty miles an hour! I \
             only wanted to thank her. Is she in the tall cupboard?\"",
            "\"I was having an idea. My first. I had to hold on to your shelf. It's meat, you \
             see, between two bits of bread. I thought they might call it an ebbing.\"",
        ],
        anywhere: [
            "\"I was working out the family motto. It's something the first Ebbing said at \
             Hastings. As far as I can construe, it's 'Which ones are ours?'\"",
            "\"I was doing a reference for the family ghost. We've had to let him go. He's no \
             head, of course, but I've put that it never held any of us back.\"",
            "\"Economising. The trustees were so keen. It's rather fun, once you've bought all \
             the kit. I'm thinking of taking a place in Scotland for it.\"",
            "\"I'd put my eyeglass in the other eye, by mistake. I say, there's a whole lot more \
             over on that side, isn't there? Has it been open long?\"",
            "\"I was writing to break off my engagement, frightfully tactfully. I've just read it \
             over, and I rather think I've proposed to her mother.\"",
            "\"I was settling my debts. I owe my tailor ninety pounds and my bookie ninety \
             pounds, so I've introduced them. I can't see the flaw, can you?\"",
            "\"I was feeling about for my chin. One doesn't give up hope. There was one in the \
             family, you know, but it went to pay death duties.\"",
            "\"I was turning Bolshevik. It says in this leaflet that some idle blighter owns our \
             whole village. You'd think I'd have run into him.\"",
            "\"A chap at Dover asked me to think of a number, and I was having another go. I do \
             hope he's gone in. It was coming on to rain.\"",
            "\"I was declaring things open. It's all I was trained for, and one gets rusty. I did \
             a tin of sardines. It didn't take, but I thought I spoke well.\"",
            "\"I was applying for a job. Don't tell the family. The form wants my last position, \
             and why I left it, so I've put 'Lying down' and 'Lunch'.\"",
            "\"I was doing 'Here's the church, here's the steeple', and I couldn't get the people \
             out. I had to be rather firm. We own the living, after all.\"",
        ],
    },
    saw: [
        "\"I say, is this any use? I've been running a sweep with the attendants on who'll be \
         where. Frightfully strict, stewards' inquiry and all. The {time} was won by {other}, \
         in the {car}. I lost a tenner.\"",
        "\"Here, have this. My man Soames is somewhere about, and knows everything, and he \
         sends up notes.\" The note says: \"{time}. {other} is in the {car}. Your lordship's \
         shoes are on the wrong feet.\"",
    ],
    empty: [
        "\"I say, is this any use? I've been running a sweep with the attendants on who'll be \
         where. Frightfully strict. I had the {car} in the {time}, and not a single runner \
         turned up in it.\"",
        "\"Here, have this. My man Soames is somewhere about, and knows everything, and he \
         sends up notes.\" The note says: \"{time}. There is nobody in the {car}. Your \
         lordship is on a train.\"",
    ],
    afterwards: "\"Awfully decent of you to keep it dark. What was it, again?\"",
    stands: "\"Did I say all that? It's got numbers in it and everything. Yes, I'll stick.\"",
    agrees: "\"That's me! I say, it's nice to have it confirmed.\"",
    differs: "\"But that's not what I said. Can they both be right? No? Not even on a train? \
        Well, I'm dashed if I can tell you which.\"",
    unconcerned: "He reads it with a finger. \"Jolly good. Does it go on?\"",
    on_time: "\"I can do this one. The big hand's the minutes, which has always struck me as a \
        swindle.\"",
    on_telegram: "\"I say, can one do that with aunts? Who does one write to?\"",
    on_recovery: "\"Oh, good egg. I mean it's like one, what? Only blue.\"",
    wronged: "Lord Ebbing says \"Was it? Good Lord,\" and has to have it explained that it was \
        not.",
    motives: [
        "Lord Ebbing takes out the eyeglass, and with it, somehow, the whole expression. \
         \"Double first,\" he says crisply. \"Do you know what it is to say 'What ho' for \
         fifteen years? I had allowed for the police. I had not allowed for the staff.\"",
        "\"It's a treasure hunt,\" says Lord Ebbing. \"Bunty's. One had to get a \
         policeman's helmet, a live duck and a bishop.\" He looks round at the faces. \"I \
         say, have I got the wrong sort? The duck's in my sponge bag.\"",
        "\"I've got engaged again,\" says Lord Ebbing, \"and she said she'd marry me when \
         I brought her a sapphire as big as an egg.\" He ponders. \"I say. You don't \
         suppose that was a way of saying no?\"",
    ],
};
