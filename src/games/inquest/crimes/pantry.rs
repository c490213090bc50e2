//! What goes missing from the pantry.

use super::{CRIMES_A_SCENE, Crime};

pub const CRIMES: [Crime; CRIMES_A_SCENE] = [
    Crime {
        loot: "the leg of your stool",
        report: "A leg has been taken from your stool, with you asleep on top. You have sat on \
            that stool for nineteen years, and never once felt the need to look underneath. It \
            shakes a man's faith in things.",
        excuse: "\"I have been taking one a year,\" says {thief}. \"I kept thinking that you \
            would notice.\" You settle back, smiling at the very idea, and then bend over and \
            count. It was the last one. Only now do you fall.",
    },
    Crime {
        loot: "the string from the teaspoon",
        report: "The Company's teaspoon is kept on a string, so that it cannot be stolen. \
            Somebody has stolen the string. The spoon is just lying there, with the whole of \
            Europe before it.",
        excuse: "\"It was not fastened to anything,\" says {thief}. \"Only a spoon.\" The \
            Company holds an inquiry, accepts that there was a weakness, and acts with vigour. \
            The string is now secured by a second spoon.",
    },
    Crime {
        loot: "your jar of ticket clippings",
        report: "Your jar of ticket clippings has gone. You have been saving them ever since \
            you were given the punch, to use as confetti, in case the lady at the Dijon buffet \
            should ever look up.",
        excuse: "The jar is empty. \"The lid came off at a window,\" says {thief}. \"They went \
            all over some woman at Dijon.\" You cannot speak. But on the way back, with a bit \
            of a day return still in one eyebrow, the lady looks up.",
    },
    Crime {
        loot: "the fur from your urn",
        report: "Somebody has taken the fur out of your urn. It was three inches thick, and was \
            laid down by your predecessor, like port. The tea now tastes of tea, and people \
            are sending it back.",
        excuse: "\"It came out in one piece,\" says {thief}, \"and it was so much better made \
            than the urn.\" You stand the two side by side, and walk round them. After some \
            thought you put the tap on the fur.",
    },
    Crime {
        loot: "the girl on the cocoa tin",
        report: "The Dutch girl has been peeled off your cocoa tin. She was holding a tin, with \
            a Dutch girl on it, holding a tin. You have been working your way in for years, \
            and had hopes of the ninth.",
        excuse: "\"I only wanted the big one,\" says {thief}. \"I never thought about the \
            others.\" But each girl is a separate offence, and the sergeant at the frontier is \
            a thorough man who is understood to be still writing, smaller and smaller.",
    },
    Crime {
        loot: "your BACK SHORTLY sign",
        report: "Your BACK SHORTLY sign has been stolen. It has hung on your door since before \
            the war, and you have been very happy behind it. A rumour is now going round the \
            train that you are back.",
        excuse: "\"I asked you for a glass of water,\" says {thief}, \"in 1921.\" It is a fair \
            point, and you take it handsomely. You promise to see to it this minute, and go \
            in, and hang up the sign.",
    },
    Crime {
        loot: "the cheese from your mousetrap",
        report: "The cheese has been taken from your mousetrap. You and the mouse have an \
            understanding: you do not set it, and he does not bring friends. He has come as \
            usual, and is sitting there, looking at you.",
        excuse: "\"I had the Company's dinner,\" says {thief}, simply. Nobody knows where to \
            look. The mouse, who was brought up under that kitchen and got out, thinks for a \
            moment, and then pushes the cheese back across the floor.",
    },
    Crime {
        loot: "your good character",
        report: "Your good character has been taken from its nail. The Company gave it to you \
            after fifteen years, instead of a clock. It runs to nearly two lines, and calls \
            you 'sober, and frequently present'.",
        excuse: "\"I needed one,\" says {thief}, \"and yours had hardly been used.\" You \
            generously lend it for the trial, where it is read out in mitigation. The \
            magistrate asks to hear it again, and adds a month.",
    },
    Crime {
        loot: "the Lost Property box",
        report: "The Lost Property box is missing. The regulations are quite clear. The loss \
            must be entered in the book, which is in the box, and the box, when found, must be \
            placed in itself.",
        excuse: "\"But it is all mine,\" says {thief}, and correctly describes nine umbrellas, \
            a euphonium and an oar. You apologise, and hand it over against a signature. Ten \
            minutes later you find it on a seat.",
    },
    Crime {
        loot: "the sand from your egg timer",
        report: "The sand has been drained from your egg timer. The driver's egg had just gone \
            in, and there is now no way of telling when it can come out. It has begun to knock.",
        excuse: "You find {thief} lying back under a knotted handkerchief, with one bare toe in \
            a saucer. \"I so seldom get to the seaside. And it is only the three minutes, but \
            one comes back a different person.\"",
    },
    Crime {
        loot: "your bad penny",
        report: "Your bad penny has been stolen. You give it in change every evening, and it \
            always finds its own way home. It is the nearest thing that you have to a dog, and \
            it has never been out with a criminal.",
        excuse: "\"I have thrown it off two viaducts,\" whispers {thief}, who is quite grey. \"I \
            posted it to Lisbon.\" There is a faint scratching at the door. You open it, and \
            in it rolls, wet through, with a stamp on.",
    },
    Crime {
        loot: "the key of your sardines",
        report: "The key has been taken from your tin of sardines. You had been looking forward \
            to them since Calais, and now you are locked out. You can hear them in there, \
            sliding about on the bends.",
        excuse: "\"My door had stuck,\" says {thief}, \"and it was the only key that I could \
            find.\" You go and see. The side of the carriage has been rolled neatly back as \
            far as number twelve, and there they all lie, head to tail.",
    },
];
