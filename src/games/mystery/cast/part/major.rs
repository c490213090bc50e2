//! Major Thrupp, who has no use for the first word of a sentence.

use crate::games::mystery::cast::{Part, Secrets};

pub const PART: Part = Part {
    openers: [
        "Movements? Glad to. Stand easy.",
        "Want my report? Quite right. Take this down.",
        "Court of inquiry, eh? Been to several. Usually as the subject.",
    ],
    alone: [
        "{time}, {car}. Held it single-handed.",
        "{time}, {car}. Alone. Best conversation I'd had all night.",
        "{time}, occupied the {car}. No other troops present.",
    ],
    with: [
        "{time}, {car}, with {other}. Told the one about the tiger.",
        "{time}, pinned down in the {car} by {other}.",
        "{time}, {car}. Inspected {other}. Not satisfied.",
    ],
    plain: [
        "{time}, {car}. Nothing to report.",
        "{time}, fell back on the {car}.",
        "{time}, {car}. Dug in.",
    ],
    blusters: [
        "\"Doubt my word? Last man who did that is a rug.\"",
        "\"Been called a liar by generals, porter. Don't propose to start taking it from \
         the ranks.\"",
        "The Major breathes in, and goes on breathing in until you apologise.",
    ],
    cracks: [
        "The moustache comes down to half mast. \"Outflanked. Very well. {time}, I was in \
         the {car}.\"",
        "The Major looks about for a sword to hand over, and gives you his spectacle \
         case. \"{time}. The {car}. You have me.\"",
    ],
    secrets: Secrets {
        diner: [
            "\"Refighting Kandahar with the cruet. Do it every night. Thing is, porter, I \
             keep losing. Tonight the mustard got round behind me.\"",
            "\"Nursery pudding. Steward does it for me under a napkin, with a face in \
             jam. Can't sleep without. If the regiment heard, they'd want one each.\"",
            "\"Boiled egg. Had the toast cut into soldiers, and sent them in. Lost the lot, \
             porter. Fine body of men. Been sitting there writing to the loaf.\"",
            "\"Facing the curry. Thirty years out East, and lived the whole time on arrowroot. \
             Took one sultana tonight, under heavy fire. Eyes still running.\"",
        ],
        saloon: [
            "\"Teaching that parrot to say 'Well done, Thrupp.' Nobody ever has, you see. \
             It's got as far as 'Well.'\"",
            "\"Knitting. Behind the newspaper. Took it up in a siege and can't stop. It \
             was meant to be a sock, but I never learnt to retreat, and it's eleven feet \
             long.\"",
            "\"Looking up the Khyber in the atlas. Held it three years, you know, against all \
             comers. Seems it's a good deal further left. Can't think whose that was.\"",
            "\"Practising a sentence with the front on. Told it's expected, in civil life.\" He \
             shuts his eyes. \"'It is a nice day.' Ghastly. Like waiting for a bus.\"",
        ],
        sleeper: [
            "\"On one knee outside the Countess's door. Been meaning to propose since \
             1908. Got down all right. Took me a quarter of an hour to get up.\"",
            "\"Putting the tiger to bed. Same one as in the story. Nine inches long, one \
             ear. Had him since I was four.\"",
            "\"Curlers. Moustache, two each side. Left to itself it hangs straight down, and \
             strangers come up and tell me their troubles.\"",
            "\"Rubbing the old wound. Always let people think it was sabres. Deckchair. Bexhill, \
             1904. Came at me from both sides at once.\"",
        ],
        pantry: [
            "\"Hiding. There was a moth.\" He lowers his voice. \"Big one. Came straight \
             at me.\"",
            "\"Making a medal. Lid of your cocoa tin, bit of pyjama cord. They've stopped \
             having wars I can get to, and a chap likes to keep up.\"",
            "\"Pressing flowers, under your tin. Always have. That famous charge of mine, \
             porter, six hundred yards, straight at the guns. Had seen a rather good vetch.\"",
            "\"Shouting into your bread bin. Builds up, since I retired. Got the lid on quickly. \
             Should open it away from the face, and be ready to form fours.\"",
        ],
        anywhere: [
            "\"Court-martialling my left foot. Asleep on duty. Wretched business, porter. Known \
             it from a boy.\"",
            "\"Letter from my old horse. Know perfectly well the groom writes them. Horse would \
             never be so familiar.\"",
            "\"Camouflaged my pipe, to keep in practice. Finest work I ever did. Still alight, \
             wherever it is.\"",
            "\"Opening my sealed orders. Handed them at Mafeking, and never had a moment.\" He \
             coughs. \"Seems I was to fetch help.\"",
            "\"Learning to whisper. Niece has had another baby. Said 'Diddums' to the last one, \
             and they turned out the guard at Aldershot.\"",
            "\"Stood easy. First time since 1896. Whole front came down like a marquee. Been all \
             this while finding the pegs.\"",
            "\"Trying to recall Christian name. Certainly issued with one. Would have asked \
             Mother, but we were never on those terms.\"",
            "\"Writing to the enemy. Only fellow who ever took an interest in my movements. Still \
             asks where I'm going for Easter, and in what strength.\"",
            "\"Running away. Always wanted to, and a train's the only place. Six paces to the \
             rear, flat out, and still gained eighty yards.\"",
            "\"Counting sheep. Slovenly lot. Took the gate anyhow, all talking. Sent them back to \
             do it again, and no sleep for any of us till it's right.\"",
            "\"Had a feeling. Just here, under the ribbons. No warning. Kept my head down and let \
             it go over. Think it may have been about Father.\"",
            "\"Going through my obituary. Times lets one see the proof. 'Will be greatly missed.' \
             Always have been, porter. Boers couldn't get near me.\"",
        ],
    },
    saw: [
        "\"Intelligence for you, in return. Keep my field glasses on the train at every bend. \
         See in at all the windows. {time}: {other}, in the {car}.\"",
        "\"Terms of surrender: I hand over my papers. Have the attendants report enemy \
         movements every quarter of an hour. They like it. {time}: {other} sighted in the \
         {car}. Unarmed, they think.\"",
    ],
    empty: [
        "\"Intelligence for you, in return. Keep my field glasses on the train at every bend. \
         See in at all the windows. {time}: {car} deserted. Could have taken it with two \
         men.\"",
        "\"Terms of surrender: I hand over my papers. Have the attendants report enemy \
         movements every quarter of an hour. They like it. {time}: all quiet in the {car}. Not \
         a man in it. Didn't care for that at all.\"",
    ],
    afterwards: "\"Said all I'm going to. Rely on you as a gentleman, or as near as we can \
        get.\"",
    stands: "\"Said it. Stand by it. Would stand on it, if necessary.\"",
    agrees: "\"That's me. Sound piece of reconnaissance.\"",
    differs: "The Major reads it at arm's length. \"Enemy propaganda. Got my version. Prove it \
        or dismiss.\"",
    unconcerned: "\"Not my sector.\"",
    on_time: "\"Clocks. Never could get two to agree. Attacked a day early once. Lovely and \
        quiet.\"",
    on_telegram: "\"Code, that. Used 'aunt' ourselves, for the artillery. Led to a very painful \
        incident with an aunt.\"",
    on_recovery: "\"Recaptured it, eh? Good man. I'd put you in for a medal, but I'm using them \
        all.\"",
    wronged: "The Major goes a colour for which there is no flag.",
    motives: [
        "The Major comes to attention. \"Mess bill,\" he says. \"Been running since 1899. \
         With the interest, it now exceeds the cost of the war.\" He marches himself to \
         the door, and is rather sharp with himself on the way.",
        "\"Took it out of a temple myself, in '97,\" says the Major. \"Her husband won it \
         off me at snap. Been a priest following me ever since. Never says anything. Just \
         sits at the end of the bath. Thought I'd give it back.\"",
        "The Major sighs, and peels off the moustache. \"I only hired the uniform for a \
         dance,\" he says, in a pleasant light tenor. \"People kept saluting. It is nine \
         years now, and the shop wants a fearful amount.\"",
    ],
};
