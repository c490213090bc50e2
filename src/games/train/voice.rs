//! What the five passengers say of the night, of one another, and at the end.

use super::person::Suspect;

pub struct Voice {
    pub pronoun: &'static str,
    /// What they were doing at each landmark, in the order of `Landmark`'s variants.
    pub alibis: [&'static str; 3],
    /// What follows the landmark.
    pub otherwise: &'static str,
    pub on_fire: &'static str,
    pub on_parrot: &'static str,
    /// In the order of [`Suspect::ALL`], themselves included.
    pub gossip: [&'static str; 5],
    pub confession: &'static str,
    pub wronged: &'static str,
}

impl Suspect {
    pub fn voice(self) -> &'static Voice {
        match self {
            Self::Major => &MAJOR,
            Self::Actress => &ACTRESS,
            Self::Professor => &PROFESSOR,
            Self::Nun => &NUN,
            Self::Salesman => &SALESMAN,
        }
    }
}

const MAJOR: Voice = Voice {
    pronoun: "He",
    alibis: [
        "\"Movements? Certainly. Showed the steward how we took Kandahar. With the cruet. Had \
            him pinned down",
        "\"Movements? Soup was cold. Held a court of inquiry. Had the steward at attention",
        "\"Movements? Told the steward about my tiger. Did the roar. Had him by the sleeve",
    ],
    otherwise: "Time? Watch was shot off in '97. Rest of the night, alone. Prefer it.\"",
    on_fire: "\"Lose the rearguard, save the column. Done it myself. They still write.\"",
    on_parrot: "\"Bird's been taught by a sergeant. Won't give up a thing without rations.\"",
    gossip: [
        "\"Thirty years with the Ninth. Or the Nineteenth. One of the odd ones.\"",
        "\"Saw her in a picture once. Tied to a railway line. Train was late, more's the pity.\"",
        "\"Brains. Never trust 'em. Had a chap with brains in the regiment, and he left.\"",
        "\"Took eleven pounds off me at whist. Said it was for a roof.\"",
        "\"Who? Oh, that. Thought it was somebody's umbrella.\"",
    ],
    confession: "The Major sighs, and peels off the moustache. \"Nine years I have had to talk \
        like that,\" he says, in a pleasant light tenor. \"Prison will be a rest.\"",
    wronged: "The Major goes a colour for which there is no flag.",
};

const ACTRESS: Voice = Voice {
    pronoun: "She",
    alibis: [
        "\"Am I a suspect? Oh, how lovely. I was doing my death scene for the steward, \
            darling,",
        "\"An alibi? I have had so many. I was being afraid of the dark at the steward, \
            darling,",
        "\"Is this an interview? I was letting the steward choose between two hats, darling,",
    ],
    otherwise: "He wept, or something. I never know the time, it's so ageing. Otherwise I was alone, \
            like Garbo, but first.\"",
    on_fire: "\"A real fire, darling, and I was at the wrong end of the train for it.\"",
    on_parrot: "\"It did my laugh at dinner, darling, and got a bigger one.\"",
    gossip: [
        "\"He has told me about the same tiger three times, darling, and it is getting bigger.\"",
        "\"I'm twenty-nine, darling, and I have the cuttings to prove it. Some are quite yellow.\"",
        "\"He asked what I did for a living. I had to be given brandy.\"",
        "\"Marvellous costume. But I could swear she sawed me in half once, at Blackpool.\"",
        "\"He wanted my autograph, and then apologised for the ink. I may marry him.\"",
    ],
    confession: "Miss Lark rises, finds the light and lets one tear fall. \"Yes! It was I!\" It is \
        the best work she has ever done. \"Will there be photographers, darling?\"",
    wronged: "Miss Lark faints, checks the effect, and faints again.",
};

const PROFESSOR: Voice = Voice {
    pronoun: "He",
    alibis: [
        "\"You mean 'where was I', not 'where were I'. You did not say it, but you might \
            have. I was disputing my bill with the steward",
        "\"Define 'where'. No, do not. I was proving to the steward that the train cannot \
            arrive,",
        "\"I shall take that as a question. I was correcting the French on the menu, with the \
            steward holding it,",
    ],
    otherwise: "I do not carry a watch, as they disagree. For the remainder I have only my own word, \
            which I should not accept.\"",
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
    ],
    confession: "The Professor hears you out with his eyes shut. \"Valid,\" he says. \"Valid, and \
        sound. Thirty years of students, and it had to be a porter.\" He gives you an alpha minus.",
    wronged: "The Professor takes your argument apart and hands you the pieces in order.",
};

const NUN: Voice = Voice {
    pronoun: "She",
    alibis: [
        "\"I was teaching the steward humility, my child, at ten francs a point,",
        "\"I was praying with the steward, my child, and he had the better hand,",
        "\"I was asking the steward to find the lady, my child, for the orphans,",
    ],
    otherwise: "We keep no clocks in my order. The rest of the time I was with One who does not give \
            evidence.\"",
    on_fire: "\"A little foretaste does people good, my child. Was it insured?\"",
    on_parrot: "\"A fellow creature, my child, and like the rest of us it has its price.\"",
    gossip: [
        "\"A simple soul. He touches his moustache when he has trumps.\"",
        "\"She has confessed to me twice since dinner. The second time had more dialogue.\"",
        "\"He has proved that there is no hell. It will be such a surprise.\"",
        "\"I am of the Little Sisters of the Second Chance. We all had professions.\"",
        "\"The meek shall inherit the earth. I should count it afterwards, all the same.\"",
    ],
    confession: "Sister Agathe squares the pack and lays it down. \"It was for the roof,\" she \
        says. \"Well. It was for a roof. It is in Monte Carlo.\" She gives you back your watch.",
    wronged: "Sister Agathe forgives you. It is the worst thing that has ever happened to you.",
};

const SALESMAN: Voice = Voice {
    pronoun: "He",
    alibis: [
        "\"Me? Sorry. I was showing the steward our spring range,",
        "\"Me? Sorry. I was sewing a button on the steward. It was only loose, but I couldn't \
            rest,",
        "\"Me? Sorry. I was trying to catch the steward's eye. In the end I held on to his \
            coat,",
    ],
    otherwise: "He'll remember, he asked me to stop. I couldn't say when, I've pawned my watch. \
            After that I was with people, but I don't think they noticed.\"",
    on_fire: "\"I did notice it getting warm. I didn't like to make a fuss until my hat caught.\"",
    on_parrot: "\"It calls me 'Nobody'. I don't know who it can have got that from.\"",
    gossip: [
        "\"Those are Navy buttons, on an Army coat. Sorry. One can't help seeing.\"",
        "\"I've seen all her pictures. She's hooks and eyes, really, but I don't hold it against \
         her.\"",
        "\"He told me I didn't follow. I said no, I was here first. Was that rude?\"",
        "\"She guessed my card, and then she guessed my wallet.\"",
        "\"Oh, there's nothing to me. Twenty years in buttons. Before that, toggles.\"",
    ],
    confession: "Mr Dimmock stands up straight, and turns out to be rather tall. \"Eleven \
        countries,\" he says, \"and you are the first who ever looked at me.\" He does not say sorry.",
    wronged: "Mr Dimmock apologises, and offers to have done it if that would help.",
};
