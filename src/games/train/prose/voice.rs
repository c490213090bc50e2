//! What the passengers say of one another, and of the night's mishaps.

use crate::games::mystery::Suspect;

pub struct Voice {
    pub pronoun: &'static str,
    pub on_fire: &'static str,
    pub on_parrot: &'static str,
    /// In the order of [`Suspect::ALL`], themselves included.
    pub gossip: [&'static str; 8],
}

impl Suspect {
    pub fn voice(self) -> &'static Voice {
        match self {
            Self::Major => &MAJOR,
            Self::Actress => &ACTRESS,
            Self::Professor => &PROFESSOR,
            Self::Nun => &NUN,
            Self::Salesman => &SALESMAN,
            Self::Doctor => &DOCTOR,
            Self::Novelist => &NOVELIST,
            Self::Peer => &PEER,
        }
    }
}

const MAJOR: Voice = Voice {
    pronoun: "He",
    on_fire: "\"Lose the rearguard, save the column. Done it myself. They still write.\"",
    on_parrot: "\"Bird's been taught by a sergeant. Won't give up a thing without rations.\"",
    gossip: [
        "\"Thirty years with the Ninth. Or the Nineteenth. One of the odd ones.\"",
        "\"Saw her in a picture once. Tied to a railway line. Train was late, more's the pity.\"",
        "\"Brains. Never trust 'em. Had a chap with brains in the regiment, and he left.\"",
        "\"Took eleven pounds off me at whist. Said it was for a roof.\"",
        "\"Who? Oh, that. Thought it was somebody's umbrella.\"",
        "\"Asked me about my mother. Told her: five foot two, fourteen stone, died at her \
         post.\"",
        "\"Read one of hers. Butler did it. Sacked mine on the strength of it.\"",
        "\"Officer material. Nothing in there for a bullet to stop on.\"",
    ],
};

const ACTRESS: Voice = Voice {
    pronoun: "She",
    on_fire: "\"A real fire, darling, and I was at the wrong end of the train for it.\"",
    on_parrot: "\"It did my laugh at dinner, darling, and got a bigger one.\"",
    gossip: [
        "\"He has told me about the same tiger three times, darling, and it is getting bigger.\"",
        "\"I'm twenty-nine, darling, and I have the cuttings to prove it. Some are quite yellow.\"",
        "\"He asked what I did for a living. I had to be given brandy.\"",
        "\"Marvellous costume. But I could swear she sawed me in half once, at Blackpool.\"",
        "\"He wanted my autograph, and then apologised for the ink. I may marry him.\"",
        "\"She says that I crave attention, darling. I made her say it again, so that everybody \
         could hear.\"",
        "\"I was in one of hers. I was found in the library in reel one, and I have never been \
         so still.\"",
        "\"I was engaged to him for a whole afternoon. I don't think he has been told that it's \
         off.\"",
    ],
};

const PROFESSOR: Voice = Voice {
    pronoun: "He",
    on_fire: "\"I saw the smoke, and have provisionally inferred the rest.\"",
    on_parrot: "\"It repeats what it cannot understand, in return for biscuits. I have examined \
            worse.\"",
    gossip: [
        "\"I have added up his campaigns. He is a hundred and twelve.\"",
        "\"She says that she is nothing without her public. I have not seen a public.\"",
        "\"I am the author of 'Against Conclusions'. It is unfinished.\"",
        "\"She has dealt herself four aces five times running. I have had to rethink either \
         probability or God.\"",
        "\"I use him in lectures now, as an instance of the empty set.\"",
        "\"If I agree, she is right. If I disagree, I am resisting, and she is right. I wish \
         that I had thought of it.\"",
        "\"I have shown her that in chapter nine nobody could have done it. She has put me in \
         chapter ten.\"",
        "\"I had always treated the blank slate as a metaphor.\"",
    ],
};

const NUN: Voice = Voice {
    pronoun: "She",
    on_fire: "\"A little foretaste does people good, my child. Was it insured?\"",
    on_parrot: "\"A fellow creature, my child, and like the rest of us it has its price.\"",
    gossip: [
        "\"A simple soul. He touches his moustache when he has trumps.\"",
        "\"She has confessed to me twice since dinner. The second time had more dialogue.\"",
        "\"He has proved that there is no hell. It will be such a surprise.\"",
        "\"I am of the Little Sisters of the Second Chance. We all had professions.\"",
        "\"The meek shall inherit the earth. I should count it afterwards, all the same.\"",
        "\"She does what we do, my child, but lying down, and for money. I am full of \
         admiration.\"",
        "\"A hundred and six murders, and not one brought to me. It is such a waste.\"",
        "\"Consider the lilies, my child. I have considered this one, and he is good for about \
         ninety pounds.\"",
    ],
};

const SALESMAN: Voice = Voice {
    pronoun: "He",
    on_fire: "\"I did notice it getting warm. I didn't like to make a fuss until my hat caught.\"",
    on_parrot: "\"It calls me 'Nobody'. I don't know who it can have got that from.\"",
    gossip: [
        "\"Those are Navy buttons, on an Army coat. Sorry. One can't help seeing.\"",
        "\"I've seen all her pictures. She's hooks and eyes, really, but I don't hold it against \
         her.\"",
        "\"He told me I didn't follow. I said no, I was here first. Was that rude?\"",
        "\"She guessed my card, and then she guessed my wallet.\"",
        "\"Oh, there's nothing to me. Twenty years in buttons. Before that, toggles.\"",
        "\"She said I had an inferiority complex. Then she looked again, and said no, it wasn't \
         a complex.\"",
        "\"She says I'd make a lovely corpse. People don't often say things like that.\"",
        "\"He's done up one hole out, all the way down. Eight hundred years of that, there's \
         been.\"",
    ],
};

const DOCTOR: Voice = Voice {
    pronoun: "She",
    on_fire: "\"A train, a tunnel, and now a fire. Somebody aboard is having a wonderful \
        night.\"",
    on_parrot: "\"It has a fixation on the biscuit. I blame the egg.\"",
    gossip: [
        "\"So large a moustache. One asks oneself what it is instead of.\"",
        "\"A narcissist. I have tried to tell her, but she was looking at herself in my \
         spectacles.\"",
        "\"He lives entirely in his head, and he has let the rest go to ruin.\"",
        "\"No guilt at all. None. I went right to the bottom, and found a spare ace.\"",
        "\"He has all the guilt that the others are not using.\"",
        "\"I am perfectly adjusted. It took nine years, and three analysts had to retire.\"",
        "\"She kills her husband twice a year, in hard covers. They are very happy.\"",
        "\"I said a word, and asked him for the first thing that came into his head. We are \
         still waiting.\"",
    ],
};

const NOVELIST: Voice = Voice {
    pronoun: "She",
    on_fire: "\"Oh, good. It was beginning to sag in the middle.\"",
    on_parrot: "\"In one of mine it would have blurted out the name by now. That's the trouble \
        with life.\"",
    gossip: [
        "\"It's never the Major, dear. Except when it is, and then he isn't one.\"",
        "\"She has a Past. She showed me the cuttings.\"",
        "\"He guessed the end of my last one on page four. I'm thinking of something slow, in \
         his sherry.\"",
        "\"I wouldn't dare put her in a book. People write in.\"",
        "\"I keep describing him, and when I read it back there's just a gap.\"",
        "\"Forty-one novels, dear, and the same one every time. It's what they pay for.\"",
        "\"A foreign doctor! She might as well wear a label. So I suppose it can't be.\"",
        "\"Nobody's that silly, dear. They always turn out to be in the Secret Service. Though I \
         did see him try to post a glove.\"",
    ],
};

const PEER: Voice = Voice {
    pronoun: "He",
    on_fire: "\"Is it meant to do that? I don't often go by train.\"",
    on_parrot: "\"Frightfully well-informed bird. I couldn't keep up.\"",
    gossip: [
        "\"He says he knew my father in the war. But Father was under the billiard table for the \
         whole thing.\"",
        "\"Topping girl. I've a feeling I'm engaged to her, but one doesn't like to ask.\"",
        "\"He asked how I knew I existed. I said I got letters from the bank.\"",
        "\"She's teaching me a game where I give her five pounds. I'm picking it up rather \
         fast.\"",
        "\"Is that a chap? I've been hanging my hat on it.\"",
        "\"Fourteenth earl. The first one did something, and we've been resting since.\"",
        "\"She said she'd like to look into my mind. I said by all means, and let me know.\"",
        "\"I read one of hers three times, and it was a different murderer each go.\"",
    ],
};
