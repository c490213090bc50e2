//! From a command to an action: the verbs and the ways.

use super::action::Action;
use super::aside::Gesture;
use super::layout::Known;
use super::noun::{self, Noun, choose, find, is_among};
use super::person::Person;
use super::place::{Place, Way};
use super::prop::{Prop, Role};
use super::speech::{accuse, suspected, talk};
use super::verbs::{Act, VERBS, Word};
use super::{Hitch, Phase, Train, aside, handling, rule, text};
use crate::engine::{Command, Refusal, Rule, after_phrase};

/// Why some words are not simply an action.
pub enum Snag {
    /// They are harmless, and get this answer.
    Aside(String),
    /// They lack a noun.
    Missing,
    /// They fit several nouns, and get this question.
    Unclear(String),
    Refused(Hitch),
    NotUnderstood,
}

impl Snag {
    pub fn aside(answer: impl Into<String>) -> Self {
        Self::Aside(answer.into())
    }

    pub fn refused(rule: Rule, reason: impl Into<String>) -> Self {
        Self::Refused(Hitch::new(rule, reason))
    }
}

pub type Parsed = Result<Action, Snag>;

pub fn parse(game: &Train, command: Command<'_, Word>) -> Result<Action, Refusal> {
    let Command { verb, rest, line, .. } = command;
    let verb = verb.or(game.asking.map(Word::Act));
    let snag = match read(game, verb, rest, line) {
        Ok(action) => return Ok(action),
        Err(snag) => snag,
    };
    let query = |verb, question| Ok(Action::Query { line: line.into(), verb, question });
    // A name alone can stand in for the whole of the noun phrase, but not for half of it.
    let simple = handling::split(rest).1.is_empty() && !rest.starts_with("about ");
    match (snag, verb) {
        (Snag::Aside(answer), _) => Ok(Action::Aside { line: line.into(), answer }),
        (Snag::Missing, Some(Word::Act(act))) if simple => query(act, text::what(act).into()),
        (Snag::Unclear(question), Some(Word::Act(act))) if simple => query(act, question),
        (Snag::Unclear(question), _) => {
            Err(Refusal::new(rule::WHICH, format!("{question} Say it again with the name.")))
        }
        (Snag::Refused(hitch), _) => Err(Refusal::new(hitch.rule, hitch.reason)),
        (Snag::Missing | Snag::NotUnderstood, _) => Err(Refusal::not_understood(rule::INVALID)),
    }
}

fn read(game: &Train, verb: Option<Word>, rest: &str, line: &str) -> Parsed {
    // These are the shell's, whatever question may be waiting.
    if is_among(line, "look l quit q g") {
        return Err(Snag::NotUnderstood);
    }
    let has_verb = |words| {
        after_phrase(words, "look").is_some()
            || Command::split(words, VERBS, |_| true).verb.is_some()
    };
    if line.contains(" then ") || line.split(" and ").skip(1).any(has_verb) {
        return Err(Snag::refused(rule::INVALID, text::ONE_AT_A_TIME));
    }
    if game.phase == Phase::Running
        && let Some(suspect) = suspected(verb, line)
    {
        let answer =
            if game.recovered() { text::suspicion(suspect) } else { text::ACCUSE_EARLY.into() };
        return Err(Snag::refused(rule::INVALID, answer));
    }
    let idle = matches!(verb, None | Some(Word::Gesture(Gesture::Think)));
    if idle && game.phase == Phase::Running && line.split(' ').any(|word| word == "you") {
        return talk(game, line);
    }
    let Some(verb) = verb else {
        return match game.phase {
            Phase::Briefing => Err(Snag::refused(rule::START, text::ANSWER_FIRST)),
            _ => without_verb(game, line),
        };
    };
    Ok(match verb {
        Word::Yes => Action::Begin,
        Word::No => return Err(Snag::aside(text::DECLINED)),
        Word::Way(way) => return go(game, rest).or(Ok(Action::Go(way))),
        Word::Act(_) if line == "leave" => return Err(Snag::aside(text::FOUR_WAYS)),
        Word::Act(_) if line.starts_with("return") && rest.contains(" to ") => {
            return handling::give(game, rest);
        }
        Word::Act(act) => return act_on(game, act, rest),
        Word::Special => Action::Special(game.place),
        Word::Only(place) => return only(game, place, rest, line),
        Word::Inventory if !rest.is_empty() => return Err(Snag::NotUnderstood),
        Word::Inventory => Action::Inventory,
        Word::Notebook => Action::Notebook,
        Word::Map => Action::Map,
        Word::Around => Action::Examine(Noun::Place(game.place)),
        Word::Wait => Action::Wait,
        Word::Hint => Action::Hint,
        Word::Goal => Action::Goal,
        Word::Gesture(gesture) => return Err(Snag::Aside(aside::answer(game, gesture))),
    })
}

fn act_on(game: &Train, act: Act, rest: &str) -> Parsed {
    match act {
        Act::Go => go(game, rest),
        Act::Climb => climb(game, rest),
        Act::Examine => examine(game, rest),
        Act::Search => handling::search(game, rest),
        Act::Take => handling::take(game, rest),
        Act::Drop => handling::drop(game, rest),
        Act::Use => handling::employ(game, rest),
        Act::Give => handling::give(game, rest),
        Act::Talk => talk(game, rest),
        Act::Accuse => accuse(game, rest),
    }
}

/// A place alone is gone to, "major, where were you" is asked, and a thing alone is examined.
fn without_verb(game: &Train, line: &str) -> Parsed {
    let words = noun::words(line);
    let named =
        |nouns: &[Noun]| !words.is_empty() && nouns.iter().any(|noun| noun.answers_to(&words));
    let addressed = line.split_once(',').map(|(name, _)| find(game, name, |_| true));
    if let Some(rest) = after_phrase(line, "look").or(after_phrase(line, "l")) {
        examine(game, rest)
    } else if matches!(addressed, Some(Ok(Noun::Person(_)))) {
        talk(game, line)
    } else if named(&noun::nearby(game)) && !Place::ALL.iter().any(|place| place.names().0 == line)
    {
        examine(game, line)
    } else if named(&Place::ALL.map(Noun::Place)) {
        go(game, line)
    } else if is_among(line, "yes y no") {
        Err(Snag::aside(text::NO_QUESTION))
    } else {
        Err(Snag::NotUnderstood)
    }
}

fn way_named(word: &str) -> Option<Way> {
    [
        (Way::Forward, "forward forwards f fore ahead front"),
        (Way::Back, "back backward backwards b aft rear"),
        (Way::Up, "up u"),
        (Way::Down, "down d"),
    ]
    .into_iter()
    .find_map(|(way, names)| is_among(word, names).then_some(way))
}

fn go(game: &Train, rest: &str) -> Parsed {
    let way = rest.split(' ').find_map(way_named);
    let mut words = noun::words(rest);
    words.retain(|word| way_named(word).is_none());
    if words.is_empty() {
        return way.map(Action::Go).ok_or(Snag::Missing);
    }
    let next_door =
        |noun| game.layout.links(game.place).any(|(_, link)| Noun::Place(link.to) == noun);
    let seen: Vec<Noun> = game.layout.seen().map(Noun::Place).collect();
    let noun = choose(&seen, &words, next_door).unwrap_or_else(|| find(game, rest, |_| true));
    match (noun, way) {
        (Ok(Noun::Place(place)), _) => Ok(Action::Walk(place)),
        (Ok(Noun::Person(person)), _) => Ok(Action::Walk(person.place(&game.layout))),
        (_, Some(way)) | (Ok(Noun::Prop(&Prop { role: Role::Passage(way), .. })), _) => {
            Ok(Action::Go(way))
        }
        (Ok(Noun::Item(item)), _) => Err(Snag::Aside(text::whereabouts(game, item))),
        (Ok(Noun::Sapphire), _) => handling::search(game, rest),
        (Err(unclear @ Snag::Unclear(_)), _) => Err(unclear),
        _ => (noun::scenery_at(game, &words, Known::Glimpsed)
            .filter(|place| *place != game.place)
            .map(Action::Walk))
        .ok_or_else(|| Snag::refused(rule::NO_WAY, text::which_way(game))),
    }
}

/// With nothing more to go on, `climb` takes whichever ladder or trapdoor there is.
fn climb(game: &Train, rest: &str) -> Parsed {
    let down = game.layout.link(game.place, Way::Down).is_some();
    match rest {
        "" | "out" | "over trunks" | "trunks" => {
            Ok(Action::Go(if down { Way::Down } else { Way::Up }))
        }
        _ => go(game, rest),
    }
}

fn examine(game: &Train, rest: &str) -> Parsed {
    match rest {
        "room" | "here" | "all" | "everything" => Ok(Action::Examine(Noun::Place(game.place))),
        _ if way_named(rest).is_some() => Ok(Action::Examine(Noun::Place(game.place))),
        _ if rest.contains(" and ") => Err(Snag::refused(rule::EXAMINE, text::ONE_THING)),
        _ => find(game, rest, |_| true).map(Action::Examine),
    }
}

/// A verb that belongs to the special action of `place`.
fn only(game: &Train, place: Place, rest: &str, line: &str) -> Parsed {
    let local = |noun: &Noun| noun::nearby(game).contains(noun);
    match find(game, rest, |noun| matches!(noun, Noun::Prop(_))).ok().filter(local) {
        _ if way_named(rest).is_some() => go(game, rest),
        _ if line.starts_with("shovel") && game.layout.done(place) => {
            handling::search(game, "coal")
        }
        Some(Noun::Prop(prop)) if prop.role == Role::Special && game.place != Place::Sleeper => {
            Ok(Action::Special(game.place))
        }
        // "Clear the ladder" in the luggage van, and "lift the trapdoor" anywhere else.
        Some(Noun::Prop(&Prop { role: Role::Passage(way), .. })) if place == Place::Luggage => {
            Ok(if place == game.place { Action::Special(place) } else { Action::Go(way) })
        }
        Some(Noun::Prop(prop)) if prop.role == Role::Orders => {
            Ok(Action::Examine(Noun::Prop(prop)))
        }
        Some(Noun::Prop(_) | Noun::Person(Person::Passenger(_))) if place != Place::Observation => {
            Err(Snag::aside(text::LEAVE_IT))
        }
        _ if place == game.place => Ok(Action::Special(place)),
        _ if place == Place::Observation && !game.layout.has(place) => {
            Err(Snag::refused(rule::SPECIAL, text::no_route(game, place)))
        }
        _ => Err(Snag::refused(rule::SPECIAL, text::elsewhere(place))),
    }
}
