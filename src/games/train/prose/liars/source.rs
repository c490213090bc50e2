//! How the staff and the objects give their facts.

use crate::games::train::case::Clue;
use crate::games::train::prose::Scene;
use crate::games::train::world::{Entry, Guarded, Inquiry, Person, Place, Prop, Source};

pub struct SourceText {
    pub title: &'static str,
    /// The line that draws the eye to it, while it has something to give.
    pub beckoning: &'static str,
    /// Two ways to say that `{other}` was in the car at `{time}`.
    saw: [&'static str; 2],
    empty: &'static str,
}

impl Source {
    #[rustfmt::skip]
    pub fn text(self) -> SourceText {
        match self {
            Self::Steward => SourceText {
                title: "the steward",
                beckoning: "The steward knows something, and is waiting to be asked: `talk to steward`.",
                saw: [
                    "\"I notice nothing,\" says the steward. \"It is what I am paid for. But at \
                     {time} {other} was in this car, and used the wrong fork.\"",
                    "\"At {time} {other} was in my dining car, and left a tip,\" says the steward. \
                     \"I have kept it, to show to people.\"",
                ],
                empty: "\"At {time} there was not a passenger in this car,\" says the steward. \
                    \"It was perfect. I have always said that it could be done.\"",
            },
            Self::OrderBook => SourceText {
                title: "the order book",
                beckoning: "There is a fresh entry in the order book: `study order book`.",
                saw: [
                    "In the steward's copperplate: \"{time}. {other}, in the dining car. Glass of \
                     water. Use of glass. Use of chair.\"",
                    "In the steward's copperplate: \"{time}. {other}, in the dining car. Looked at \
                     the lobster, 2 francs.\"",
                ],
                empty: "In the steward's copperplate: \"{time}. Dining car empty. Charged it to \
                    the Company.\"",
            },
            Self::Parrot => SourceText {
                title: "the parrot",
                beckoning: "The parrot has been listening all night: `talk to parrot`.",
                saw: [
                    "The parrot, which has never invented anything, does the saloon clock chiming \
                     {time}. Then, to the life, it does {other} treading on its tail.",
                    "The parrot gives you the saloon, as recorded. The clock chimes {time}, an \
                     armchair sighs, and {other} says something that you had not thought they knew.",
                ],
                empty: "The parrot does the saloon clock chiming {time}, and then a long, pure \
                    silence. \"Alone at last,\" it says, in what must be its own voice.",
            },
            Self::Camera => SourceText {
                title: "the photograph",
                beckoning: "The automatic camera in the corner has gone off: `study camera`.",
                saw: [
                    "The photograph shows the saloon clock at {time}, a good deal of aspidistra, \
                     and {other} in the middle of a sneeze.",
                    "The photograph is mostly parrot. But under one wing is the saloon clock, at \
                     {time}, and under the other is {other}.",
                ],
                empty: "The photograph shows the whole saloon, with the clock at {time} and not a \
                    passenger in it. It is the best likeness that the machine has ever taken.",
            },
            Self::Countess => SourceText {
                title: "the Countess",
                beckoning: "The Countess has something to complain of: `talk to countess`.",
                saw: [
                    "\"I sleep soundly,\" says the Countess, \"but I wake now and then to \
                     disapprove. At {time}, by the railway's reckoning, {other} was in this car. \
                     Breathing.\"",
                    "\"At what you would call {time}, {other} was in this car,\" says the Countess. \
                     \"I know the tread. It has no grandparents.\"",
                ],
                empty: "\"At what you would call {time}, I woke and rang,\" says the Countess, \"and \
                    then went down the car and tried every door. There was nobody. I had to be \
                    cross by myself.\"",
            },
            Self::Scales => SourceText {
                title: "the scales",
                beckoning: "The scales in the corridor have put out a ticket: `study scales`.",
                saw: [
                    "The ticket reads: \"SLEEPING CAR, {time}. {other}. EXCESS, 4 LB. YOU WILL \
                     SHORTLY BE GOING ON A JOURNEY.\"",
                    "The ticket reads: \"SLEEPING CAR, {time}. {other}. ONE AT A TIME, PLEASE.\" \
                     It says that to everybody.",
                ],
                empty: "The ticket reads: \"SLEEPING CAR, {time}. ONE COUNTESS. PASSENGERS, NIL. \
                    YOU ARE TOO TRUSTING.\"",
            },
            Self::NightBook => SourceText {
                title: "your night book",
                beckoning: "You seem to have written in your night book: `study night book`.",
                saw: [
                    "One entry is legible, and slopes gently off the page: \"{time}. {other} in \
                     pantry. Pretended to be awake.\" You have never been wrong yet.",
                    "Between a drawing of a horse and a long, wandering line, you have put: \
                     \"{time}. {other} in pantry. Stood on my foot.\" The foot agrees.",
                ],
                empty: "One entry is legible: \"{time}. Nobody in pantry. Nobody in pantry. Lovely.\" \
                    The rest is a dream about Bognor.",
            },
            Self::Fireman => SourceText {
                title: "the fireman",
                beckoning: "The fireman has a view of the whole train: `talk to fireman`.",
                saw: [
                    "\"You get the whole train on the bends, all lit up, like a shop,\" says the \
                     fireman. \"{time}, {other} was in the {car}. Not lifting anything.\"",
                    "\"I look back on the bends, to see who I'm doing it for,\" says the fireman. \
                     \"{time}, it was {other}, in the {car}. I slowed down a bit after that.\"",
                ],
                empty: "\"You see in all the windows, on the bends,\" says the fireman. \"{time}, \
                    nobody in the {car}. Twenty tons, and I'm dragging it up an Alp for nothing.\"",
            },
            Self::Signalman => SourceText {
                title: "the signalman",
                beckoning: "",
                saw: [
                    "SIGNALMAN WHO WATCHED YOU PASS AT {time} SAW {other} IN {car}. WAVED. WAS NOT \
                     WAVED TO.",
                    "SIGNALMAN WITH TELESCOPE REPORTS {other} IN {car} AT {time}. ARE LOOKING INTO \
                     TELESCOPE.",
                ],
                empty: "SIGNALMAN WHO WATCHED YOU PASS AT {time} SAW {car} QUITE EMPTY. SAYS IT \
                    MADE HIM THINK.",
            },
        }
    }
}

impl Inquiry {
    /// What is seen of the `prop` that is a source, short of studying it.
    pub fn sight_of(&self, source: Source, prop: &Prop) -> String {
        match self.has(Entry::Exhibit(source)) {
            true => self.testimony(source),
            false => format!("To take down what it says, `study {}`.", prop.id),
        }
    }

    pub fn testimony(&self, source: Source) -> String {
        let Some(fact) = self.exhibit(source) else { return String::new() };
        let SourceText { saw, empty, .. } = source.text();
        let way = fact.who.map_or(empty, |who| saw[(who.index() + fact.time.index()) % saw.len()]);
        let words = self.casebook().about(way, fact);
        match (source, fact.who) {
            (Source::Signalman, _) => words.to_uppercase(),
            (Source::Scales, Some(who)) => {
                let name = self.cast().name(who).title();
                words.replace(name, &name.to_uppercase())
            }
            _ => words,
        }
    }
}

pub const LETTER_WRITTEN: &str = "\"And you will want the police, and a wireless. There is one at \
    Orlo Junction. We do not stop there, so we shall.\" She writes a letter to the driver.";

pub fn on_sapphire(person: Person) -> &'static str {
    match person {
        Person::Countess => {
            "\"The Blue Bishop has been in my family ever since we stole it. I put it in its case \
             and slept. I did not expect to have to say 'Stay'.\""
        }
        _ => "\"Madame wore it at dinner. They all looked at it. Nobody looked at the turbot.\"",
    }
}

/// What somebody other than a passenger says, with no fact to give. One who `has_told` gave theirs.
pub fn account(game: &Scene, person: Person, has_told: bool) -> String {
    let done = |place| game.layout.done(place);
    String::from(match person {
        Person::Countess if has_told => {
            "\"I have told you what I know. I do not propose to catch the creature as well.\""
        }
        Person::Countess => {
            "\"I was asleep. One does not stay up to be robbed. Ask that impertinent weighing machine.\""
        }
        Person::Steward if has_told => {
            "\"That was the last of the evidence, I regret. There is cheese.\""
        }
        Person::Steward => {
            "\"I never discuss the passengers. I write them down, in the order book.\""
        }
        Person::Driver => {
            let next = match done(Place::Cab) {
                false => {
                    "Wireless? There's one in the mail van at Orlo Junction, if anybody was to `pull brake`."
                }
                true if game.layout.has(Place::Observation) => {
                    "Still burning, isn't it? Take a crowbar to the back and uncouple it."
                }
                true => "You've had your stop.",
            };
            let log = if game.notebook.has(Clue::Log) {
                ""
            } else {
                " The rest is written down: `study log`."
            };
            return format!("\"{next}{log}\"");
        }
        Person::Fireman if done(Place::Tender) => "\"Bend the knees, next time.\"",
        Person::Fireman => {
            "\"That's all I saw. `Stoke` her for a bit, and you can have my spare shovel.\""
        }
        _ if let Some(errand) = game.hindrance(Guarded::Key) => return errand.refusal(),
        _ if has_told => "\"No further questions,\" says the parrot.",
        _ => "\"Watch the birdie,\" says the parrot, and looks hard at the camera.",
    })
}
