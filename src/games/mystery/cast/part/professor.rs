//! Professor Quill, who would like that question rephrased.

use crate::games::mystery::cast::{Part, Secrets};

pub const PART: Part = Part {
    openers: [
        "I shall make three assertions. There will be no time for questions.",
        "You ask where I was. Assuming that it was I, and that there is a past:",
        "My evening falls under three heads.",
    ],
    alone: [
        "At {time} the set of passengers in the {car} had one member, and I was it.",
        "At {time} I was alone in the {car}, and in full agreement.",
        "At {time} I was in the {car}, and nobody else was, which raised the average.",
    ],
    with: [
        "At {time} I was in the {car}, refuting {other}.",
        "At {time} I was in the {car}, where {other} made a remark. I have marked it.",
        "At {time} I was in the {car}, as was {other}, though with less reason.",
    ],
    plain: [
        "At {time} I obtained in the {car}.",
        "At {time} I was, in the vulgar sense, in the {car}.",
        "At {time} I was in the {car}, thinking, and therefore was.",
    ],
    blusters: [
        "\"That is not a proof. It is a mood.\" The Professor goes on to say why, with \
         sub-headings.",
        "\"You have affirmed the consequent. In front of ladies.\"",
        "The Professor takes your notebook, writes \"See me\" in it, and sees you.",
    ],
    cracks: [
        "The Professor goes through it twice, looking for the fallacy as one looks for a \
         stair. \"It follows. At {time} I was in the {car}.\"",
        "\"I wish to publish an erratum,\" says the Professor. \"At {time}, for what I \
         said, read 'the {car}'.\"",
    ],
    secrets: Secrets {
        diner: [
            "\"I was trying to work out the tip. Ten per cent. I have been at it since \
             the soup, porter. I can prove that there is an answer.\"",
            "\"I was playing chess with the lobster. It only waves, and I interpret. I \
             have been scrupulously fair, and it leads by eleven games to two.\"",
            "\"I was midway between two identical rolls. There was no rational ground for \
             preferring either. I might be there now, had we not gone round a bend.\"",
            "\"I was attending to my bun. I eat half of what remains each night, so that it must \
             last for ever. It was to have provided for my old age. Tonight I sneezed.\"",
        ],
        saloon: [
            "\"I was reading 'Nurse Prudence Finds Love'. It is the ninth in the series. \
             She finds it every time, on no evidence at all, and I weep like a drain.\"",
            "\"I was taking down what the parrot says. My last three papers were its \
             work. The one on 'Who Is a Pretty Boy?' has been called the end of \
             metaphysics.\"",
            "\"I was seeing a joke. The Bursar made it in 1909, and it came out quite suddenly. \
             'Smell', you see, is being used in two senses. I have wired to his widow.\"",
            "\"I was demolishing an old article. I had called the author an ass in three \
             languages before I saw that it was mine. I shall have to reply, and I can be very \
             wounding.\"",
        ],
        sleeper: [
            "\"I was looking under my berth. I have demonstrated that there is nothing \
             there, and the demonstration is in all the textbooks. But it might not have \
             read them.\"",
            "\"I was changing out of number thirteen. There is nothing in it, of course. \
             But I am told that it works whether one believes in it or not, and I had \
             left my rabbit's foot at Basle.\"",
            "\"I was saying my prayers. As our leading atheist I begin, 'Suppose, for the sake \
             of argument', and go on from there. The hypothesis has been very good about my \
             knee.\"",
            "\"I was going through my luggage, to discover why there is a knot in my \
             handkerchief. Half of it proved to be frocks. I believe that I set out with a \
             wife.\"",
        ],
        pantry: [
            "\"I was reading my tea leaves. It is how I get all my results. The proofs I \
             put in afterwards.\"",
            "\"I was trying to get out. The door says PULL, but it does not say from \
             whose point of view. I should prefer that this did not reach Cambridge.\"",
            "\"I was investigating toast. I have lived forty years in college, and had taken it \
             for a separate crop. It is bread, porter. Is this generally known?\"",
            "\"I was receiving the Nobel Prize. I do so most weeks. Your hot-water jug was the \
             King of Sweden, and I thought that it might have said more about the early work.\"",
        ],
        anywhere: [
            "\"I was counting on my fingers. All my work has been done in that way. What scholars \
             call my Difficult Period was mittens.\"",
            "\"As a rule I mark examinations by throwing them downstairs. There being no stairs, \
             I was reduced to reading one. Who has been teaching these men?\"",
            "\"I had remarked to myself, 'This statement is false', and could not get out again. \
             One should never go in so soon after a meal.\"",
            "\"My ticket is Not Transferable, and I am not, in any rigorous sense, the man who \
             bought it. I was preparing my defence. I shall blame him.\"",
            "\"My wife has asked whether I love her, and I was defining the terms. It has been \
             six years, but I am now fairly happy with 'I'.\"",
            "\"I was putting 'Clearly' into my new book. It goes wherever I cannot see how to \
             reach the next line. The Press has had to send out for more Cs.\"",
            "\"You will know my proof that all ravens are black.\" Something shifts inside his \
             coat. \"I was touching him up.\"",
            "\"A child of five wrote to ask me 'Why?' and I replied in full. She has now asked it \
             eleven times. I was looking for a way to offer her a draw.\"",
            "\"I was turning round very suddenly, to learn whether things are there when I am not \
             looking. They are. But I thought them a little out of breath.\"",
            "\"I was doubting things, for exercise. I did the soul and the external world without \
             mishap, and then rashly went on to my braces.\"",
            "\"I was in a footnote. I had only gone down for a moment, but it led to another, and \
             then the German began. I was lucky to find the asterisk.\"",
            "\"I was trying to mislay my umbrella. A man of my eminence is expected to. I have \
             put it down nine times, porter, and I know exactly where it is.\"",
        ],
    },
    saw: [
        "\"I offer a lemma, in mitigation. I have been timing the sway of the train, which \
         depends on how it is loaded. At {time} {other} was in the {car}. I can show my \
         working.\" You beg him not to.",
        "\"Permit me to append a result. I am conducting a census of the train every quarter \
         of an hour, by questionnaire. At {time} {other} was in the {car}, and under 'Why?' \
         has written something short.\"",
    ],
    empty: [
        "\"I offer a lemma, in mitigation. I have been timing the sway of the train, which \
         depends on how it is loaded. At {time} the {car} was empty. I can show my working.\" \
         You beg him not to.",
        "\"Permit me to append a result. I am conducting a census of the train every quarter \
         of an hour, by questionnaire. At {time} the population of the {car} was zero. It is \
         the first round number that I have ever had.\"",
    ],
    afterwards: "\"I have been refuted once tonight. It was interesting, but I should not care \
        to make a habit of it.\"",
    stands: "\"I am flattered to be cited. I have nothing to add to the first edition.\"",
    agrees: "\"It is consistent with my own findings. That is not to say that it is \
        interesting.\"",
    differs: "\"That and my account cannot both be true. You have shown that somebody is wrong, \
        which I could have told you of any two people. Now show which.\"",
    unconcerned: "\"It does not mention me, and so I have only skimmed it.\"",
    on_time: "\"A stopped clock is right twice a day. I have colleagues who would be glad of \
        that.\"",
    on_telegram: "\"It is either a cipher or a very badly treated aunt.\"",
    on_recovery: "\"So it continued to exist while unobserved. That will annoy a man I know at \
        Oxford.\"",
    wronged: "The Professor takes your argument apart and hands you the pieces in order.",
    motives: [
        "The Professor hears you out with his eyes shut. \"I had proved that the perfect \
         crime is possible,\" he says, \"and the referee asked for an example.\" He gives \
         you an alpha minus. \"I shall have to withdraw the paper.\"",
        "\"There is an error on page nine of my great work,\" says the Professor. \"All \
         the rest depends on it. I have been buying up the copies for thirty years, and \
         it has just gone into a cheap edition.\"",
        "\"I wished to know whether I had free will,\" says the Professor, \"so I chose \
         the thing that I least wanted to do.\" He watches the handcuffs go on. \"It \
         appears that the question is about to become academic.\"",
    ],
};
