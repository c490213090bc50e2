//! Answers to the things that everybody tries and nobody needs.

use super::Train;
use super::layout::Barrier;
use super::text;

#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Listen,
    Smell,
    Knock,
    Consume,
    Violence,
    Affection,
    Rest,
    Jump,
    Noise,
    Tidy,
    Douse,
    Think,
    Time,
    Compass,
    Magic,
}

pub fn answer(game: &Train, gesture: Gesture) -> String {
    let (sound, smell) = game.layout.space(game.place).map(|space| space.air()).unwrap_or_default();
    let answer = match gesture {
        Gesture::Listen => sound,
        Gesture::Smell => smell,
        Gesture::Knock if game.layout.barred_by(Barrier::Lock) == Some(game.place) => {
            "You knock at the luggage van. The luggage does not answer. It will take the key."
        }
        Gesture::Knock => {
            "You give the discreet double knock of your profession. Nothing comes of it."
        }
        Gesture::Consume => {
            "Not on duty. Everything that can be swallowed here is meant for somebody else."
        }
        Gesture::Violence => {
            "Rule 12: a porter does not strike, throw or break anything, however much it asks for it."
        }
        Gesture::Affection => {
            "A kind thought. You touch your cap, which is as far as the Company lets you go."
        }
        Gesture::Rest => "You can rest at the frontier, possibly for good. If you must, `wait`.",
        Gesture::Jump => "At sixty miles an hour, you prefer to keep one foot on the train.",
        Gesture::Noise => "People are trying to sleep. To get an answer, `talk to` somebody.",
        Gesture::Tidy => "Nineteen years of habit, but there is no time for housekeeping tonight.",
        Gesture::Douse => {
            "Nothing aboard would put out more than a cigar. A car on fire has to be uncoupled."
        }
        Gesture::Think => {
            "You think best on paper: see your `notebook`. To get it from others, `ask` them, or take a `hint`."
        }
        Gesture::Time => {
            let (hour, minute) = (game.elapsed / 60, game.elapsed % 60);
            return format!("Your watch says {}.{minute:02}.", (hour + 11) % 12 + 1);
        }
        Gesture::Compass => text::FOUR_WAYS,
        Gesture::Magic => "A hollow voice says, \"Tickets, please.\"",
    };
    answer.into()
}
