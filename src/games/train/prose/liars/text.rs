//! The replies that belong to no one passenger.

use crate::games::mystery::{Hour, Line, Suspect, filled};
use crate::games::train::case::Clue;
use crate::games::train::prose::Scene;
use crate::games::train::world::liars::rebuff_minutes;
use crate::games::train::world::{Hunt, Inquiry, Place};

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
pub const HOW_TO_ACCUSE: &str = "`accuse` the thief from wherever you stand. One wrong name loses.";
pub const STONE_WANTING: &str = "Before you can `accuse`, you need the sapphire.";
pub const PROOF_WANTING: &str =
    "Now you need only prove who put it there. Your `notebook` shows what is left to do.";
pub const RUMMAGES: [&str; 3] = [
    "You go through fourteen hatboxes and find fourteen hats. Then you look under the berth.",
    "You search the compartment, and the Countess tells you when you are getting impertinent. \
     At \"How dare you\", your hand closes on something with corners.",
    "You get down on all fours, as detectives do, and the Countess puts her feet up on you. \
     From there you can see under the berth.",
];
pub const RECOVERIES: [&str; 3] = [
    "Inside is the Blue Bishop, and for a moment the whole night turns blue. You button it \
     into your pocket.",
    "Inside is the Blue Bishop. It is worth nine hundred years of you, and you catch yourself \
     calling it \"sir\". You button it into your pocket.",
    "Inside, looking as if it had been kept waiting, is the Blue Bishop. You button it into \
     your pocket, and walk thereafter with a slight list.",
];
pub const ONLY_PASSENGERS: &str = "Only a passenger can be confronted. Nobody else lies.";
pub const TIME_UNKNOWN: &str = "Until you know the time of the theft, any lie might be the \
    thief's, and you would only put them on their guard. The scene and the driver's log will tell.";
pub const STILL_ON_THE_THIEF: &str =
    "The thief still has it, and a porter may not search a passenger. Prove who it is.";

/// How the porter brings up the statement with this number.
pub fn approach(statement: usize, name: Suspect, hour: Hour, place: Place) -> String {
    let meeting = if name.haunt() == place { "turn to" } else { "send for" };
    let opening = filled(APPROACHES[statement % APPROACHES.len()], &[("time", &hour)]);
    format!("You {meeting} {name}, and {opening}")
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

pub fn where_to_look(game: &Scene) -> &'static str {
    if !game.preset().hides_sapphire {
        STILL_ON_THE_THIEF
    } else if game.notebook.has(Clue::Telegram) {
        "The thief has told the fence, in a manner of speaking: `examine telegram`."
    } else {
        "Hidden. The police may have heard where, if you can get a telegram to them."
    }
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

pub const LOG_UNREAD: &str = "Black, greasy and exact. To go through tonight's page, `study log`.";
pub const LOG_WANTING: &str =
    "Nobody knows how far out it is, unless the driver has it in his log.";
pub const CLOCK_WANTING: &str =
    "That would be worth knowing, if anything had happened to her clock.";

pub fn show_what(who: Suspect, example: Line) -> String {
    format!("Show something that is in your `notebook`, as in `show {example} to {}`.", who.id())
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
