//! What goes missing from the sleeping car.

use super::{CRIMES_A_SCENE, Crime};

pub const CRIMES: [Crime; CRIMES_A_SCENE] = [
    Crime {
        loot: "the Countess's pea",
        report: "The pea has been taken from under the Countess's mattress. It has kept her \
            family awake for twelve generations, and is their only real proof. She has dropped \
            off like a grocer.",
        excuse: "\"One does wonder whether one is anybody,\" says {thief}, \"so I lay on it. I \
            felt nothing at all.\" You carry it back in your hip pocket, wrapped in a duster, \
            and are black and blue for a week.",
    },
    Crime {
        loot: "the fortieth sheep",
        report: "The relief driver has no imagination, and travels with forty lead sheep. One \
            has been stolen. He gets as far as thirty-nine, with his eyes closing, and then \
            sits bolt upright and goes out to look for it.",
        excuse: "\"I cannot sleep either,\" says {thief}, \"and I could only carry one.\" It has \
            been over the same hairbrush two thousand times. You stand it with the others, and \
            it falls on its side and is not to be roused until Trieste.",
    },
    Crime {
        loot: "the ladder from number nine",
        report: "The ladder has gone from number nine, where a director of the Company is in \
            the upper berth. He has never in his life got down from anything without a \
            pension, and is dictating letters about it to the ceiling.",
        excuse: "\"I could not get down from my own berth without one,\" says {thief}, \"so I \
            went and fetched it.\" You go through this together, slowly, twice. Then a rather \
            small voice asks whether that part need be in the report.",
    },
    Crime {
        loot: "the squeak from the guard's boot",
        report: "The squeak has been taken out of the guard's left boot, which was standing in \
            the corridor. It has always given you eight seconds' warning. He has come upon you \
            twice since, and once you had your feet up.",
        excuse: "\"It sounded so unhappy in there,\" says {thief}, who has made it a bed in a \
            matchbox and has been giving it cheese. You put it back. It works as well as ever, \
            except that the guard now pulls to the left when passing the Stilton.",
    },
    Crime {
        loot: "the Countess's beauty spot",
        report: "The Countess's beauty spot has been taken from the saucer where it spends the \
            night. It is small, round and black, and has been admired by three kings. Without \
            it she does not know which side to turn to people.",
        excuse: "\"I was writing home and ran out of full stops,\" says {thief}, \"and \
            there it lay, and I know that it was wrong, and I am very sorry, and it shall not \
            happen again, and I should like to add, and\" You lend it back. \"That is all.\"",
    },
    Crime {
        loot: "the bird from the Countess's hat",
        report: "The stuffed bird has gone from the Countess's ninth hat, leaving three wax \
            cherries and an air of desertion. It had been with her through two coronations, \
            and was the only one of her circle who never interrupted.",
        excuse: "\"I was acting for a friend,\" says {thief}, and will say no more. It is found \
            on the brass perch, leaning a little, with a biscuit in front of it. \"We should \
            have been so happy,\" says the parrot. \"I talk, you know.\"",
    },
    Crime {
        loot: "the Countess's bookmark",
        report: "Somebody has taken the Countess's place in 'War and Peace'. She had been \
            sixteen years getting there, and has now no idea who is alive. She proposes to \
            begin again from the beginning, aloud, to you.",
        excuse: "\"I always put it back,\" says {thief}, \"fifty pages further on. I have done \
            it every journey for years. Somebody had to get the poor woman out of Moscow.\" \
            The Countess did think that people were marrying very suddenly.",
    },
    Crime {
        loot: "the communication cord",
        report: "The communication cord has been stolen, and the little notice about improper \
            use left hanging by itself. This is plainly an emergency. The guard has been \
            standing for some time with his arm in the air and nothing to pull.",
        excuse: "\"It says 'Penalty for Improper Use, Five Pounds',\" says {thief}, \"and I had \
            five pounds.\" You send the Countess out of earshot, lick your pencil, and ask to \
            be told the worst. It was skipping.",
    },
    Crime {
        loot: "the Countess's ear trumpet",
        report: "The Countess's ear trumpet has been stolen. She is not deaf. She keeps it in \
            order to lower it while people are talking, and for want of it has had to hear the \
            whole of the guard's operation.",
        excuse: "The explanation is frank, full and extremely moving. The fireman is in tears, \
            and {thief} has just come to the snowy night, the doorstep and the one fact that \
            excuses everything, when the Countess, with a sigh of pure happiness, lowers it.",
    },
    Crime {
        loot: "the bath plug",
        report: "The train's only bath plug has been taken, chain and all, while the Countess \
            was using it. So far she has kept the water in by force of character, but she is \
            not as young as she was.",
        excuse: "It is hanging round the neck of {thief}, who has been passing it off as the \
            Order of the Bath. The Countess comes out in a towel and inspects it through a \
            lorgnette. The late Count had it, but with taps.",
    },
    Crime {
        loot: "the Countess's will",
        report: "The Countess's will has been slid from under her pillow. She likes to cut \
            somebody out of it last thing at night, and cannot settle without. You have tried \
            her with hot milk, but it has no expectations.",
        excuse: "\"I only wanted to see if I was in it,\" says {thief}. The Countess is touched, \
            sends for a pen, and writes in the name for twenty thousand pounds. Everybody \
            watches it dry. Then the Countess rules it through, and is asleep at once.",
    },
    Crime {
        loot: "the ghost's chain",
        report: "The chain has gone from number seven. The Company advertises that berth as \
            haunted, at ten shillings extra, and you have to rattle it nightly, whether it is \
            let or not. You have done what you can with teaspoons.",
        excuse: "\"I did ask,\" says {thief}. \"The grey gentleman in there said that I was \
            welcome, and that you always rush it.\" You hang it up again, a little hurt, and \
            are halfway down the corridor before you remember that number seven is not let.",
    },
];
