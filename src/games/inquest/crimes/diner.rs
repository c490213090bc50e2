//! What goes missing from the dining car.

use super::{CRIMES_A_SCENE, Crime};

pub const CRIMES: [Crime; CRIMES_A_SCENE] = [
    Crime {
        loot: "the parsley",
        report: "The sprig of parsley is missing. It has gone out on every dish since the \
            Armistice, and has always come back. It has been to Constantinople four hundred \
            times, and had only two years to go for its pension.",
        excuse: "\"I was going to eat it,\" says {thief}. There is a silence. The steward feels \
            for a chair, and somebody turns the lobster to the wall. It is agreed that the \
            police need only be told about the theft.",
    },
    Crime {
        loot: "the wedge from table four",
        report: "The folded paper has gone from under the short leg of table four. The Chairman \
            of the Company put it there with his own hands, and it has never given a moment's \
            trouble. The soup is now tidal.",
        excuse: "\"I had nothing to read,\" says {thief}. \"It is very sad.\" You unfold it. It \
            is your application for a rise. The Chairman did write at the time that a good \
            deal rested on it.",
    },
    Crime {
        loot: "the best hole in the Gruyere",
        report: "Somebody has cut the best hole out of the Gruyere. It was as big as a billiard \
            ball and perfectly round, and people used to change trains to see it. There is \
            nothing there now but a gap.",
        excuse: "\"I ate the cheese from round it, to make it easier to carry,\" says {thief}, \
            \"and then I must have put it down somewhere.\" The train is searched from end to \
            end. It turns up in your sock.",
    },
    Crime {
        loot: "the skin of the rice pudding",
        report: "The skin has been lifted off the rice pudding, in one piece, and the pudding \
            left lying there with nothing on. The steward got a screen round it as fast as he \
            could, but the Countess saw.",
        excuse: "You are led to a compartment, where {thief} points in silence at the \
            ventilator. The skin, tacked across it, has stopped a draught that beat three \
            engineers. The Company takes a grave view, and orders two hundred puddings.",
    },
    Crime {
        loot: "the wishbone",
        report: "The wishbone has been taken. The steward had been drying it behind the \
            sideboard since Christmas, and after thirty years of being asked for things had \
            very nearly thought of something that he would like.",
        excuse: "It comes back in two pieces. \"I pulled both ends myself, to be on the safe \
            side, and wished not to be found out,\" says {thief}. \"I can only suppose that \
            the other hand won.\"",
    },
    Crime {
        loot: "the ham from the ham sandwich",
        report: "The ham has been taken out of the ham sandwich. The steward carved it himself, \
            over two days, holding his breath, and considers it his masterpiece. The loss was \
            discovered only because he happened to look at it sideways.",
        excuse: "It is found in a book, protecting the frontispiece. \"But one can see every \
            detail,\" says {thief}. \"One can read the engraver's name.\" The steward turns \
            away, quite overcome, and asks if that might be repeated in court.",
    },
    Crime {
        loot: "the lobster's price ticket",
        report: "The price ticket has gone from the lobster's tank. It said forty-five \
            shillings, and it was all that stood between him and mayonnaise. He is doing his \
            best to look expensive, but he cannot keep it up for ever.",
        excuse: "\"I pinned it to my chest,\" says {thief}. \"I wanted to know how it feels to \
            be more than people can afford.\" You have not the heart to mention that the \
            steward, in passing, has marked it down to seven and six.",
    },
    Crime {
        loot: "the steward's half-crown",
        report: "The half-crown has gone from the steward's saucer. He puts it there himself, \
            to give people the idea. In twenty-two years it has never given anybody the idea, \
            and now it has given somebody a different one.",
        excuse: "\"The service has been so good,\" says {thief}, \"and I had nothing on me,\" \
            and presses it into the steward's hand. It is the first tip of a long career. The \
            steward, who knows that half-crown, regrets that it is a bad one.",
    },
    Crime {
        loot: "the tongue of the silver bell",
        report: "The tongue has been taken out of the silver bell. The steward answers only to \
            the bell. He is standing a yard from the Countess, holding her omelette, with no \
            way of knowing that she wants it.",
        excuse: "\"I thought that the poor man might like a rest,\" says {thief}. No passenger \
            has ever thought of such a thing, and the steward says that it will not be \
            forgotten. Nor is it. \"To resting, 4s. 6d.\"",
    },
    Crime {
        loot: "the French half of the menu",
        report: "Somebody has torn off the French half of the menu, and left the English to \
            face people by itself. The Company cannot possibly ask nine shillings for mince. \
            Even the chef had not realised about the turnips.",
        excuse: "It seems that {thief} had a proposal of marriage to get off by wire, and \
            thought that it all sounded so beautiful. The answer is handed in at the frontier. \
            \"YES YES YOURS FOR EVER BUT NO TURNIPS.\"",
    },
    Crime {
        loot: "the steward's napkin",
        report: "The napkin has been taken from the steward's arm. Without it he is simply a \
            distinguished man in evening dress. He has been bowed to twice, and the Countess \
            has asked him down for the shooting.",
        excuse: "\"I only tried it on,\" says {thief}, hollowly. \"Since then I have done nine \
            coffees and a rarebit.\" You step forward to make the arrest. The steward, from \
            the corner table, asks if it could wait until after the cheese.",
    },
    Crime {
        loot: "the bit that the Countess was saving",
        report: "The Countess had eaten her way dutifully through the cabbage and the gristle, \
            keeping one perfect mouthful until last. It had crackling on it. She had actually \
            opened her mouth, and she closed it on a fork.",
        excuse: "It is found in a soap dish, untouched, with its gravy on. \"I was saving it,\" \
            says {thief}. The two exchange a long look, as of mountaineers. Then the Countess \
            has it put by for Easter.",
    },
];
