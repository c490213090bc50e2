//! How everybody aboard looks, and what they say of things in general.

use crate::games::mystery::Suspect;
use crate::games::train::world::Person;

pub struct Manner {
    pub presence: &'static str,
    pub look: &'static str,
    pub on_sapphire: &'static str,
    pub on_countess: &'static str,
    /// For a subject on which they have nothing to say.
    pub shrug: &'static str,
    /// For an item that they do not want.
    pub decline: &'static str,
}

impl Person {
    pub fn manner(self) -> &'static Manner {
        match self {
            Self::Passenger(Suspect::Major) => &MAJOR,
            Self::Passenger(Suspect::Actress) => &ACTRESS,
            Self::Passenger(Suspect::Professor) => &PROFESSOR,
            Self::Passenger(Suspect::Nun) => &NUN,
            Self::Passenger(Suspect::Salesman) => &SALESMAN,
            Self::Passenger(Suspect::Doctor) => &DOCTOR,
            Self::Passenger(Suspect::Novelist) => &NOVELIST,
            Self::Passenger(Suspect::Peer) => &PEER,
            Self::Countess => &COUNTESS,
            Self::Steward => &STEWARD,
            Self::Driver => &DRIVER,
            Self::Fireman => &FIREMAN,
            Self::Parrot => &PARROT,
        }
    }
}

const MAJOR: Manner = Manner {
    presence: "Major Thrupp is disagreeing with a newspaper.",
    look: "A moustache with a man behind it. His medals are from wars that you cannot place.",
    on_sapphire: "\"Saw one like it in a temple once. Chap who took it was eaten. That's policing.\"",
    on_countess: "\"Magnificent woman. With six of her I could have held the Khyber.\"",
    shrug: "\"No idea. Never needed one.\"",
    decline: "\"Not my kit. Carry on.\"",
};

const ACTRESS: Manner = Manner {
    presence: "Miss Lark, of the pictures, is keeping her profile to the light.",
    look: "Vesper Lark, a great star until films began to talk. Her furs are not quite paid for.",
    on_sapphire: "\"Blue, darling. I can't wear blue. I told it so at dinner, for an hour.\"",
    on_countess: "\"That scream! And no training whatever. One could weep.\"",
    shrug: "\"Is it about me, darling? Then I don't see how I can help.\"",
    decline: "\"How sweet. Send it to my agent.\"",
};

const PROFESSOR: Manner = Manner {
    presence: "Professor Quill is correcting the timetable.",
    look: "A long, dry man with a footnote of a beard. He holds a chair in Logic, firmly.",
    on_sapphire: "\"Aluminium oxide, with impurities. It is the impurities that people pay for. \
        One finds the same with novels.\"",
    on_countess: "\"She says that she has never been so insulted. She cannot have checked.\"",
    shrug: "\"That is not my field. I doubt that it is anybody's.\"",
    decline: "\"I grant that it exists. I go no further.\"",
};

const NUN: Manner = Manner {
    presence: "Sister Agathe is playing patience, and winning oddly often.",
    look: "Small, round and serene. She shuffles like somebody who came to religion late.",
    on_sapphire: "\"A vanity, my child. Ninety carats, cushion cut, forty thousand from the right \
        man in Antwerp. I pray for it.\"",
    on_countess: "\"She has been relieved of a great burden. I did not find her grateful.\"",
    shrug: "\"Some things are hidden from us, my child. Usually up a sleeve.\"",
    decline: "\"I have renounced all that. And it would not fetch much.\"",
};

const SALESMAN: Manner = Manner {
    presence: "Mr Dimmock, who travels in buttons, is trying not to be in the way.",
    look: "A damp little man with a case of samples. You forget his face while looking at it.",
    on_sapphire: "\"Lovely thing. Sorry. Only I did think, two holes in that and you'd have \
        something.\"",
    on_countess: "\"She gave me her coat to hang up. I've still got it. I didn't like to say.\"",
    shrug: "\"Sorry. If it isn't buttons I'm rather at sea.\"",
    decline: "\"Oh, I couldn't. Sorry. Not with nothing to fasten.\"",
};

const DOCTOR: Manner = Manner {
    presence: "Dr Voss, of Vienna, is watching how you came in.",
    look: "Square, grey and attentive. She travels with a folding couch, as others do with a \
        rug.",
    on_sapphire: "\"A large, hard, cold thing that she wears where the heart should be. I \
        hardly like to charge for that one.\"",
    on_countess: "\"She has no unconscious. She had it dismissed.\"",
    shrug: "\"And why do you think that you ask me this?\"",
    decline: "\"A gift. You wish me to love you. It is quite usual.\"",
};

const NOVELIST: Manner = Manner {
    presence: "Mrs Gudgeon, the novelist, is typing somebody to death.",
    look: "A comfortable woman in a cardigan, who knows eleven poisons that leave no trace.",
    on_sapphire: "\"Only a jewel, dear? No body? Well, it's early yet.\"",
    on_countess: "\"She'd never last past chapter two with me. I've been itching since \
        Calais.\"",
    shrug: "\"I'd have to look that up, dear. I generally just put 'South American'.\"",
    decline: "\"Blunt, but I've used it.\"",
};

const PEER: Manner = Manner {
    presence: "Lord Ebbing is looking for the way out of a thought.",
    look: "Six feet of beautiful tailoring, with an eyeglass near the top.",
    on_sapphire: "\"We had one like it. It went on a horse. I mean we put it on a horse. I mean \
        the horse lost.\"",
    on_countess: "\"She's rather like my aunt, only one can get away from her by going to the \
        other end of the train.\"",
    shrug: "\"Oh, I say. Is there an easier one?\"",
    decline: "\"Awfully kind. Which way up does it go?\"",
};

const COUNTESS: Manner = Manner {
    presence: "The Countess Zelenka is sitting bolt upright. You can hear her doing it.",
    look: "Seventy years old, and has not been contradicted for sixty-nine of them.",
    on_sapphire: "\"The Blue Bishop has been in my family ever since we stole it. I put it in its \
        case at eleven and slept. At midnight it was gone.\"",
    on_countess: "\"One does not ask me about myself. One reads history.\"",
    shrug: "\"I have people to know that sort of thing.\"",
    decline: "\"I do not hold things.\"",
};

const STEWARD: Manner = Manner {
    presence: "Anatole, the steward, is polishing a glass that gave in long ago.",
    look: "He has waited on three kings, and outlasted them all.",
    on_sapphire: "\"Madame wore it at dinner. All five of them looked at it. Nobody looked at the \
        turbot.\"",
    on_countess: "\"In a crisis Madame takes cocoa. That is your department, I am glad to say.\"",
    shrug: "\"That is off, I regret.\"",
    decline: "\"It is not from my kitchen.\"",
};

const DRIVER: Manner = Manner {
    presence: "Kovacs, the driver, is glaring at the next mile.",
    look: "He has not been late since 1919, and that was a revolution.",
    on_sapphire: "\"Does it weigh anything? Then it's no concern of mine.\"",
    on_countess: "\"She owns the rails, the engine and this cap. What she writes, I do.\"",
    shrug: "\"If it's behind the tender, I've never seen it.\"",
    decline: "\"Not while I'm driving.\"",
};

const FIREMAN: Manner = Manner {
    presence: "Bruno, the fireman, is working his way through the hill.",
    look: "Two eyes and an onion. The rest is coal.",
    on_sapphire: "\"Does it burn? No? Funny thing to want.\"",
    on_countess: "\"Heard her from here. Thought it was the safety valve.\"",
    shrug: "\"Ask me one about coal.\"",
    decline: "\"I'd only burn it.\"",
};

const PARROT: Manner = Manner {
    presence: "A grey parrot is standing on one foot.",
    look: "It was left on the train in 1926, and has been getting its own back ever since.",
    on_sapphire: "\"Who's a pretty stone, then?\" whispers the parrot.",
    on_countess: "The parrot does the scream. It has been practising.",
    shrug: "\"All change,\" says the parrot.",
    decline: "The parrot tries it, and finds that it is not a biscuit.",
};
