//! Dr Voss, of Vienna, for whom nothing is ever just a train.

use crate::games::mystery::cast::{Part, Secrets};

pub const PART: Part = Part {
    openers: [
        "You wish to know where I was. And how long have you had this wish?",
        "So. Today it is I who lie on the couch. I say 'lie'. Interesting.",
        "I shall say whatever comes into my head. You will say 'Hm'.",
    ],
    alone: [
        "At {time} I was alone in the {car}, apart from my unconscious.",
        "At {time} I was in the {car}, with no other patients. Passengers.",
        "At {time} I was by myself in the {car}. We made real progress.",
    ],
    with: [
        "At {time} I was in the {car} with {other}, a textbook case.",
        "At {time} I was in the {car}, where {other} said good evening. So much rage.",
        "At {time} I was in the {car}, asking {other} about the mother.",
    ],
    plain: [
        "At {time} I was in the {car}, or what the {car} stands for.",
        "At {time} I had regressed to the {car}.",
        "At {time} I found myself in the {car}. With most people it takes years.",
    ],
    blusters: [
        "\"And who is it that you are really accusing?\" says Dr Voss. By the time that \
         you get away you have told her about the rocking horse.",
        "\"We call this projection. Lie down.\" It is astonishing how quickly one does.",
        "Dr Voss writes something down, underlines it twice, and looks at you with a \
         terrible pity.",
    ],
    cracks: [
        "\"I did not lie. I repressed.\" Dr Voss lies down on the floor and folds her \
         hands. \"It is coming back. At {time} I was in the {car}.\"",
        "Dr Voss takes off her spectacles, and is a much smaller woman. \"So. A \
         breakthrough. At {time} I was in the {car}.\"",
    ],
    secrets: Secrets {
        diner: [
            "\"I was eating a sausage. And it was only a sausage. I looked and looked at \
             it, porter, and it did not mean anything. If Vienna hears of this I am \
             finished.\"",
            "\"I was treating the lobster. Such a hard shell, and inside so tender, and \
             always he goes backwards. He is the only one that I have ever cured.\"",
            "\"I was making the blots for my famous test. I do them in a napkin. Sometimes a \
             patient says, 'It looks like gravy', and then I must keep him another year.\"",
            "\"I was hitting an egg with a spoon. I had drawn on it a little beard, and \
             spectacles, and a cigar. It is no colleague in particular. I have had nine.\"",
        ],
        saloon: [
            "\"I was being analysed by the parrot. It says back to me the last thing I \
             said, and then it waits. It is exactly my own method, and it does it for \
             nuts.\"",
            "\"I was reading my horoscope. It says that I shall meet a dark stranger. In \
             thirty years science has not once said anything so nice.\"",
            "\"I was testing my gramophone record. It says 'Go on'. I put it behind the couch, \
             and I go to the shops. Only once has it stuck, and he is now in Peru.\"",
            "\"I was practising hypnotism, and I caught my eye in the window. I remember nothing \
             more. But I have made in one of the armchairs a sort of nest.\"",
        ],
        sleeper: [
            "\"I was writing to my mother. We get on very well. We always have.\" She \
             covers her face. \"I had a happy childhood. I have tried everything.\"",
            "\"I was listening at the doors, for dreams. I have none of my own, I sleep \
             like a turnip. My famous book is all other people's.\"",
            "\"I was trying my folding couch. Never before have I lain on it. There is a spring, \
             porter, just here. Thirty years of weeping, and I blamed the mothers.\"",
            "\"I was pulling down the blind, for the tunnels. It was I who discovered what they \
             mean, and since then I do not know where to look. Switzerland is impossible.\"",
        ],
        pantry: [
            "\"I was sucking my thumb. It is warm by your urn, and one hears the wheels. \
             I have written four hundred pages against it, and it is wonderful.\"",
            "\"I was studying you. You talk in your sleep, and you are the only perfectly \
             sane man that I have ever met. It is very dull. I had hoped to hush it up.\"",
            "\"I was turning your cups so that the handles point left, and touching each three \
             times. It is not a compulsion. It is only that otherwise the train falls off.\"",
            "\"I was telling your urn about my patients. Such gossip I have, and I am sworn to \
             silence! I had reached the Archduke and the piano tuner when it boiled over.\"",
        ],
        anywhere: [
            "\"I was doing my exercises, for the accent. One month in England and it begins to \
             clear up. Without it I am only a rude woman with a sofa.\"",
            "\"I was going over my case notes. Thirty years I sit behind their heads with the \
             pencil.\" She shows you. \"Still I cannot do the horse's back legs.\"",
            "\"I was making up my bills. One gentleman has three personalities, and all of them \
             pay. I think that by Christmas we shall find a fourth.\"",
            "\"Word association. I said 'Mother', and I answered 'Dumpling'. I said 'Death'. \
             Again 'Dumpling'. Either it is very deep or I have missed lunch.\"",
            "\"I was trying to get to the end of a remark without a question. And did I succeed? \
             What would it mean to you if I had?\"",
            "\"My nephew is five, and writes that he wishes to be an engine driver. I was telling \
             him why. My sister says that next time I should send a ball.\"",
            "\"I was letting out my id. All my life I have dreaded what it would want. It looked \
             about, porter, and it wanted a cardigan.\"",
            "\"I was exercising a giraffe. He was the delusion of a banker in Graz. I cured the \
             man, and then the poor beast had nowhere to go.\"",
            "\"A patient imagines that he is being followed. I was engaging somebody to do it. \
             From Monday he is correct, and I publish the cure.\"",
            "\"I was in despair. So I said, 'Irma, pull yourself together', and it worked. At \
             once! For nothing! You understand that this must never get out.\"",
            "\"I was going through the Greek dictionary for a new phobia. The men have taken all \
             the good ones. Tell me, how do you feel about lentils?\"",
            "\"I was reading 'Little Red Riding Hood'. I had to have it sent from Paris, in a \
             plain wrapper. And you give this to children?\"",
        ],
    },
    saw: [
        "\"In place of a fee, I give you this. The attendants all come to me, and they hold \
         nothing back. At {time} {other} was in the {car}. One of them has had a dream about \
         it already.\"",
        "\"Now I transfer something to you. It is quite usual. I am having the whole train \
         observed, for a paper on herds. At {time} {other} was in the {car}. It is a textbook \
         case. I am writing the textbook.\"",
    ],
    empty: [
        "\"In place of a fee, I give you this. One of the attendants has a horror of empty \
         rooms, and I have him keep a diary. At {time} he looked into the {car}, and had to be \
         given sugar.\"",
        "\"Now I transfer something to you. It is quite usual. I am having the whole train \
         observed, for a paper on herds. At {time} there was nobody in the {car}. And why were \
         they all avoiding it? Exactly.\"",
    ],
    afterwards: "\"I am afraid that our time is up. Also you know too much.\"",
    stands: "\"Yes, I said this. But why do you carry it about with you?\"",
    agrees: "\"So I am observed. It is not a delusion. What a disappointment.\"",
    differs: "\"There is a conflict between this and myself. Good. Conflict is healthy. Come \
        back when you have resolved it.\"",
    unconcerned: "\"You show me other people. Always other people. When shall we talk about \
        you?\"",
    on_time: "\"A clock is the father. And somebody has knocked it down, in a bedroom. Really, \
        it is too easy.\"",
    on_telegram: "\"He says aunt, but he means mother.\"",
    on_recovery: "\"You have found what you were looking for. And do you feel any different? No. \
        Tuesdays at four.\"",
    wronged: "Dr Voss asks how long you have been having these ideas.",
    motives: [
        "\"It stands for my father,\" says Dr Voss. \"Cold, blue, and always with another \
         woman.\" She thinks for a moment. \"Also it stands for forty thousand pounds. \
         One must not neglect the surface.\"",
        "\"For twenty years I have treated kleptomaniacs,\" says Dr Voss, \"and always \
         they say, Doctor, you cannot imagine how it feels. So.\" She smiles, for the \
         first time. \"They should have said it louder.\"",
        "\"The Countess was my patient for eleven years,\" says Dr Voss. \"At the end she \
         told me that she had not been listening, and that she never pays for \
         conversation. This is not a theft. It is a receipt.\"",
    ],
};
