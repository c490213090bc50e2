//! Mr Dimmock, who travels in buttons and is sorry.

use crate::games::mystery::cast::{Part, Secrets};

pub const PART: Part = Part {
    openers: [
        "Me? Sorry. Nobody's ever asked before.",
        "Oh dear. Is it all right if it isn't interesting?",
        "Sorry. I've written it on my cuff, in case I was wanted.",
    ],
    alone: [
        "At {time} I was in the {car}, by myself. So it was as good as empty.",
        "At {time} I was on my own in the {car}, keeping out of the way.",
        "At {time} I had the {car} to myself. I stood, though.",
    ],
    with: [
        "At {time} I was in the {car} with {other}, who put a glass down on me.",
        "At {time} I was in the {car}, showing {other} the spring range.",
        "At {time} I was in the {car}, nearly speaking to {other}.",
    ],
    plain: [
        "At {time} I was in the {car}, if that's convenient.",
        "At {time} I was in the {car}. Only at the edge.",
        "At {time} I was in the {car}, apologising to a door.",
    ],
    blusters: [
        "\"Sorry, but no,\" says Mr Dimmock. He has never said it before, and has to be \
         given a chair and fanned.",
        "\"I'd love to have been lying, if it would help. Only I don't think you've shown \
         it. Sorry. Shall I go through the buttons while you think?\"",
        "Mr Dimmock's lip trembles. Everybody within earshot looks at you as if you had \
         trodden on a duckling.",
    ],
    cracks: [
        "Mr Dimmock comes undone, from the top down. \"Sorry. Oh, sorry. At {time} I was \
         in the {car}.\"",
        "\"You noticed,\" says Mr Dimmock, with a sort of awful joy. \"You noticed where \
         I wasn't. At {time} I was in the {car}.\"",
    ],
    secrets: Secrets {
        diner: [
            "\"I was practising sending back the soup. There wasn't any soup. I'm not \
             ready for soup. But I said 'Now look here' to a tureen, and I think it felt \
             it.\"",
            "\"It's my birthday. I'd brought a candle, and I stood it in a roll. I didn't \
             sing, I just mouthed. I didn't want people to feel they had to not come.\"",
            "\"I was waiting for my lunch. I ordered it last week, going the other way. I should \
             have got off at Calais, really, only I didn't like to, in case it came.\"",
            "\"I was finishing a wax pear. I knew at the first bite, but I'd paid, and they'd \
             gone to such trouble. I've left a note to say that it was lovely.\"",
        ],
        saloon: [
            "\"I was sitting in the big armchair. The first-class one. I've only a \
             second-class ticket, and I leant right back. I don't know what came over \
             me.\"",
            "\"I was learning to swear, off the parrot. I've got as far as 'Blow'. I \
             wouldn't want Mother to hear it from the police.\"",
            "\"I was looking myself up in 'Who's Who'. I know I'm not. But there's a little gap \
             after Dilke, where I'd go, and I like to see that it's being kept.\"",
            "\"I was doing my expenses, and I put twopence for a tram. It was three-halfpence. \
             It's in ink, too. I've been looking at the map, and I think it'll have to be \
             Paraguay.\"",
        ],
        sleeper: [
            "\"I was looking at it. I keep it under the mattress.\" He can hardly get it \
             out. \"It's a zip. It goes up, and it goes down. Oh, it's the future, and \
             it's so smooth.\"",
            "\"I was going along the coats, loosening buttons. Only one thread each. \
             Trade's been so bad, you see. Then I felt dreadful, and sewed them all on \
             again, better.\"",
            "\"I was letting the samples out. They're on those cards all day. I only put them on \
             the blanket, and let them roll about with the train. They do love a gradient.\"",
            "\"I was in the luggage rack. There was a suitcase on my berth, you see, and it \
             looked so settled. It's my suitcase. But it was there first.\"",
        ],
        pantry: [
            "\"I was trying on your cap. You were asleep. I said 'Mind the step', quite \
             loud, and I felt like Napoleon.\"",
            "\"I was doing the tango with your mop. I'm the champion of the Home \
             Counties, under the name of El Tigre. It would finish me in haberdashery.\"",
            "\"I was steaming open a letter. It's addressed to me, but it says 'Private', and I \
             didn't want to presume. I've stuck it down again. It's good news, if I ever hear.\"",
            "\"I was tattooing myself. Only in pencil. It's an anchor, with 'Yours faithfully' \
             underneath. I thought I'd see what it led to, and rub it out before Purley.\"",
        ],
        anywhere: [
            "\"I was writing to Head Office. They've been paying my widow since March. I shan't \
             post it, though. She's had the kitchen done.\"",
            "\"I had my top button undone.\" He cannot meet your eye. \"It wasn't for air.\"",
            "\"I was trying to lose my temper. I've had it since I was a boy, put by. Only it'd \
             perished, like elastic. I just went a bit warm.\"",
            "\"My sleeve was on fire, and I was wondering about the communication cord. But it \
             does say 'emergency', and I've got another sleeve.\"",
            "\"I was getting over Ghent. I showed a man the range, and he said yes. Well, I've \
             never had to learn the next bit. I ran.\"",
            "\"It was a postcard to Mother. I'd put 'Wish you were here', and it looked so bossy. \
             I've got it down to 'Either is fine'.\"",
            "\"I was sneezing. Sorry. It came on in the Two Minutes' Silence, in 1931, and \
             there's not really been a good moment.\"",
            "\"I was doing my postal course, 'Be the Man They Can't Forget'. It's still Lesson \
             One. I keep sending for Two, but they've no record of me.\"",
            "\"I was running away to sea. Only in my head. I got right up to the gangway this \
             time, but there were people wanting to get past.\"",
            "\"I was making my will. I've left my body to science, but I've put that they're not \
             to feel they have to open it.\"",
            "\"I was doing my diary. I like to get a few months ahead, when it's quiet. I've \
             never had to rub anything out.\"",
            "\"I was drawing a button with five holes.\" He has gone quite grey. \"I know. I \
             know. But somebody's going to, and what if it's the Germans?\"",
        ],
    },
    saw: [
        "\"Can I give you something, to make up? I know everybody's buttons by the click, you \
         see, right down the train. At {time} {other} was in the {car}. Horn, four-hole. I'd \
         swear to it.\"",
        "\"I'd like to help, if it's no trouble. The attendants tip me off when there's a \
         customer sitting still. At {time} it was {other}, in the {car}. I didn't follow it \
         up. I never do.\"",
    ],
    empty: [
        "\"Can I give you something, to make up? I can hear a button click right down the \
         train, it's a curse really. And at {time} there wasn't one in the {car}. Nobody there \
         at all.\"",
        "\"I'd like to help, if it's no trouble. The attendants tip me off when there's a room \
         I could practise my smile in. At {time} it was the {car}. Not a soul there. Even so, \
         I lost my nerve.\"",
    ],
    afterwards: "\"I feel better for telling you. Sorry. I expect it'll wear off.\"",
    stands: "\"You wrote it down! With my name and everything. Yes, that's what I said.\"",
    agrees: "\"Somebody saw me? Are they sure? Could I have a copy?\"",
    differs: "\"Oh dear. That's not what I said, is it? I'd give way, I generally do, only you'd \
        have to prove it. Sorry.\"",
    unconcerned: "\"I'm not in that one. It's all right. I wasn't in my wedding photographs.\"",
    on_time: "\"I had a clock once. It went off without me.\"",
    on_telegram: "\"Poor lady. I've had lodgings like that.\"",
    on_recovery: "\"Oh, well done. I still say it wants a shank on the back.\"",
    wronged: "Mr Dimmock apologises, and offers to have done it if that would help.",
    motives: [
        "Mr Dimmock stands up straight, and turns out to be rather tall. \"I did it in \
         Vienna in front of a policeman,\" he says. \"I did it in Rome and left my card. \
         Eleven countries, and you are the first who ever asked where I was.\" He shakes \
         your hand for some time.",
        "\"Twenty years I've been selling them,\" says Mr Dimmock, \"and I've never seen \
         a perfect one. And there it was, on her chest, doing nothing up.\" His eyes \
         shine. \"I'd got the drill and everything.\"",
        "\"I only went in to say that her door was open,\" says Mr Dimmock. \"And she \
         said 'Take it away', in her sleep, and I didn't like to ask what. And then it \
         seemed rude to stop.\" He apologises to each of the handcuffs.",
    ],
};
