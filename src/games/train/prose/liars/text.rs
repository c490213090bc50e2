//! The story, the teaching, and the replies that belong to no one passenger.

use parlour::Reply;
use parlour::kit::listed;

use crate::games::mystery::{Hour, Line, Suspect, filled};
use crate::games::train::case::Clue;
use crate::games::train::world::liars::rebuff_minutes;
use crate::games::train::world::{Episode, Hunt, Inquiry, Place, Train};

/// Where the porter is, and why he had better care.
const OPENINGS: [(&str, &str); 3] = [
    (
        "The Meridian Express is climbing towards the frontier, and you, its night porter, \
         have been asleep on your stool since ten.",
        "The Company, which likes things simple, has you in mind.",
    ),
    (
        "The Meridian Express is tunnelling through snow towards the frontier. You are its \
         night porter, and since ten you have been resting your eyes.",
        "If nobody else is arrested, it is the custom to arrest the porter.",
    ),
    (
        "The Meridian Express is nine hours out of Vienna, and you, its night porter, have \
         spent the last three dreaming that somebody was bringing you cocoa.",
        "You have no alibi, and a face that the police will like for it.",
    ),
];

pub fn story(inquiry: &Inquiry) -> String {
    let (crime, number) = match inquiry.hunt {
        None => (
            format!(
                "At {} the lights went out for two minutes. In those two minutes somebody knocked \
                 over the Countess Zelenka's clock and pocketed her sapphire, the Blue Bishop. She \
                 slept through it, and has only now begun to scream.",
                inquiry.theft()
            ),
            "Five",
        ),
        Some(_) => (
            "Some time before midnight the lights went out for two minutes, and nobody thought to \
             look at a watch. Now the Countess Zelenka has woken, and is screaming. Her sapphire, \
             the Blue Bishop, has been taken and hidden, somewhere on four hundred tons of train."
                .into(),
            "Six",
        ),
    };
    let (opening, stake) = inquiry.telling().of(Episode::Opening, OPENINGS);
    format!(
        "One in the morning, February 1934. {opening}\n\n{crime}\n\n\
         {number} other passengers are aboard: {}. One is a thief. Nearly all are liars. \
         {stake}",
        listed(inquiry.cast().passengers(), "and")
    )
}

pub fn begin(game: &Train, inquiry: &Inquiry, reply: &mut Reply) {
    reply
        .say("You put your boots on. Nineteen years have taught you five things about passengers:");
    reply.gap();
    reply.say(inquiry.casebook().maxims(game.known_theft()));
    reply.gap();
    reply.say(match game.is_short() {
        true => {
            "So `talk to` each of them, and find the one fact that each car has to give. Then \
             catch them out, a lie at a time. Thinking is free, and so are `notebook`, \
             `timetable`, `lesson`, `hint` and `help`."
        }
        false => {
            "So `talk to` each of them, gather facts, and catch them out, a lie at a time. You \
             must also find when it was done, from the scene and the driver's log, and where the \
             sapphire is, for which the police will want a telegram. Thinking is free, and so are \
             `notebook`, `timetable`, `map`, `lesson`, `hint` and `help`."
        }
    });
}

const AIM: &str = "The thief was alone in the sleeping car at the theft, and lies about that \
    time. Passengers move at most one car in 15 minutes. Each lies about at most one time, and \
    no two about the same. Facts are true. `lesson` shows how to catch them.";

pub fn explain(game: &Train, reply: &mut Reply) {
    reply.say(AIM);
    reply.say(match game.is_short() {
        true => "To try a line on somebody, `show F1 to NAME`.",
        false => "Also `up`, `down`, `map`, `i`, `drop`, `give`, `search`, `note` and `goal`.",
    });
}

pub const FIRST_STORY: &str =
    "(The lines go into your `notebook`, and `timetable` lays them side by side.)";
pub const GATHERED: &str = "That is every story and every fact. Now look in your `timetable` for \
    statements that clash. One clash can be settled: suppose that one side is true, and it makes \
    too many lies of the rest. Then `confront NAME about TIME`. `lesson` has an example.";
pub const GATHERED_TOO_SOON: &str = "That is every story and every fact. But any lie might be \
    the thief's, until you know the time of the theft.";
const APPROACHES: [&str; 5] = [
    "have a quiet word about {time}.",
    "mention {time} over a glass of water.",
    "raise the matter of {time}, with such a cough as only a porter can give.",
    "say, \"Just one small thing. About {time}.\"",
    "slowly open your notebook at {time}.",
];
pub const UNSEARCHED: &str = "The scene of the crime is yet to be gone over: `search`.";
pub const NOW_ACCUSE: &str = "`accuse` the thief from wherever you stand. You get one try.";
pub const STONE_WANTING: &str = "Before you can `accuse`, you need the sapphire.";
pub const PROOF_WANTING: &str =
    "Now you need only prove who put it there. Your `notebook` shows what is left to do.";
pub const SAPPHIRE_FOUND: [&str; 3] = [
    "Inside is the Blue Bishop, and for a moment the whole night turns blue. You button it \
     into your pocket.",
    "Inside is the Blue Bishop. It is worth nine hundred years of you, and you catch yourself \
     calling it \"sir\". You button it into your pocket.",
    "Inside, looking as if it had been kept waiting, is the Blue Bishop. You button it into \
     your pocket, and walk thereafter with a slight list.",
];
pub const TIME_UNKNOWN: &str = "Until you know the time of the theft, any lie might be the \
    thief's, and you would only put them on their guard. The scene and the driver's log will tell.";
pub const CORRIDOR_ONLY: &str = "The rest of the train has been locked since dinner. Everything \
    that you need is in these four cars.";
pub const STILL_ON_THE_THIEF: &str =
    "The thief still has it, and a porter may not search a passenger. Prove who it is.";
pub const ONLY_OF_THEFT: &str =
    "`accuse` is for the thief. For a liar, `confront NAME about TIME`.";
pub const ONLY_CLASSIC: &str =
    "Nobody lies in this case. For liars, `play train --case short` or `play train --case full`.";

/// How the porter brings up the statement with this number.
pub fn approach(statement: usize, name: Suspect, hour: Hour, place: Place) -> String {
    let meeting = if name.haunt() == place { "turn to" } else { "send for" };
    let opening = filled(APPROACHES[statement % APPROACHES.len()], &[("time", &hour)]);
    format!("You {meeting} {name}, and {opening}")
}

pub fn accuse_early(game: &Train, inquiry: &Inquiry) -> String {
    if !game.knows_time_of_theft() {
        TIME_UNKNOWN.into()
    } else if inquiry.is_proved() {
        "Without the sapphire that is only slander. Recover it first.".into()
    } else {
        let way = match inquiry.is_gathered() {
            true => "Find a statement that must be a lie, and `confront NAME about TIME`.",
            false => "Your `notebook` shows what you have yet to hear.",
        };
        format!(
            "You could not make it stick: more than one of them could still be the thief. {way}"
        )
    }
}

pub fn how_to_confront(who: Option<Suspect>, hour: Option<Hour>) -> String {
    format!(
        "To call somebody a liar to their face, `confront {} about {}`. Without proof, you lose \
         time.",
        who.map_or("NAME", |who| who.id()),
        hour.map_or("TIME".into(), |hour| hour.to_string())
    )
}

pub fn only_shown(who: Suspect, hour: Hour) -> String {
    format!(
        "(Nobody confesses for being shown things. If you can prove which side is the lie, \
         `confront {} about {hour}`.)",
        who.id()
    )
}

pub fn where_to_look(game: &Train) -> &'static str {
    if game.is_short() {
        STILL_ON_THE_THIEF
    } else if game.notebook.has(Clue::Telegram) {
        "The thief has told the fence, in a manner of speaking: `examine telegram`."
    } else {
        "Hidden. The police may have heard where, if you can get a telegram to them."
    }
}

pub fn pause(place: Place, target: Place) -> String {
    format!("On your way to the {target}, you stop for a first look at the {place}.")
}

pub fn cost_of_rebuff(earlier: u8) -> String {
    let (minutes, next) = (rebuff_minutes(earlier), rebuff_minutes(earlier.saturating_add(1)));
    match earlier {
        0 => format!(
            "You have to apologise, which takes {minutes} minutes. Next time it will be {next}."
        ),
        1 => format!(
            "This time the apology has to be in writing, and takes {minutes} minutes. One more, \
             and it will be the complaints book, which would take the rest of the night."
        ),
        _ => {
            "The complaints book is sent for. It has to be filled in by the porter, in triplicate, \
              and there is a section on the porter's family."
                .into()
        }
    }
}

/// The clue as the notebook has it.
pub fn evidence(inquiry: &Inquiry, clue: Clue) -> String {
    let (theft, nine) = (inquiry.theft(), Hour::new(9, 0));
    match (clue, inquiry.hunt) {
        (Clue::Clock, Some(Hunt { fast, .. })) => format!(
            "The thief knocked over the Countess's clock, which stopped at {}. But it keeps the \
             time of her late husband's estates, which lay well to the east and have been abolished.",
            theft.plus(fast)
        ),
        (Clue::Log, Some(Hunt { fast, .. })) => format!(
            "The log says: \"{nine}. Countess sends word that it is {} by her clock, and that I am \
             late.\"",
            nine.plus(fast)
        ),
        (Clue::Telegram, Some(hunt)) => {
            format!("The thief's message to the fence: \"{}.\"", riddle(hunt))
        }
        (Clue::Note, _) => "The packet held the sapphire, and no name.".into(),
        _ => format!("The thief knocked over the Countess's clock, which stopped at {theft}."),
    }
}

pub fn riddle(hunt: Hunt) -> &'static str {
    let riddles = hunt.hideout.riddles();
    riddles[usize::from(hunt.riddle) % riddles.len()]
}

pub const LOG_UNREAD: &str = "Black, greasy and exact. To go through tonight's page, `study log`.";
pub const LOG_WANTING: &str =
    "Nobody knows how far out it is, unless the driver has it in his log.";
pub const CLOCK_WANTING: &str =
    "That would be worth knowing, if anything had happened to her clock.";

pub fn telegram(inquiry: &Inquiry) -> String {
    format!(
        "MESSAGE THROWN FROM YOUR TRAIN TO KNOWN FENCE READS \"{}\". CAN MAKE NOTHING OF IT.",
        inquiry.hunt.map_or("", riddle)
    )
}

pub fn show_what(who: Suspect, example: Line) -> String {
    format!("Show something that is in your `notebook`, as in `show {example} to {}`.", who.id())
}

pub fn name_a_passenger(game: &Train) -> String {
    format!("Name one of the passengers: {}.", listed(game.passengers(), "or"))
}

pub fn time_found(inquiry: &Inquiry, hunt: Hunt) -> String {
    format!(
        "So her clock is {} minutes fast, and when it stopped at {} the time was really {}. That \
         is the time of the theft. Any lie about another time, you can now `confront`.",
        hunt.fast,
        inquiry.theft().plus(hunt.fast),
        inquiry.theft()
    )
}

/// The description of `place`, where the classic's will not do.
pub fn description(game: &Train, place: Place) -> Option<&'static str> {
    game.inquiry()?;
    match place {
        Place::Pantry if game.is_short() => {
            Some("Your kingdom, six feet by nine: an urn, a cocoa tin, a stool and a notice.")
        }
        Place::Sleeper if !game.lit() => Some(
            "The lights came back everywhere but here, where a fuse has gone, and it is as dark as \
             a boot. You find the Countess's compartment by falling over her hatboxes.",
        ),
        _ => None,
    }
}
