//! From a command to an action.

use parlour::kit::Noun;
use parlour::{Command, Refusal, Verb};

use super::lesson::LESSONS;
use super::rule;
use super::state::{Action, Inquest};
use crate::games::mystery::{Casebook, Line, Mentions, Pencilling, Reader, digits};

#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    Confront,
    Accuse,
    Timetable,
    Notebook,
    Read,
    Talk,
    Mark,
    Note,
    Erase,
    Hint,
    Lesson,
}

#[rustfmt::skip]
pub const VERBS: &[Verb<Word>] = &[
    Verb::new(Word::Confront, &["confront", "c", "challenge"], "confront S4, c 4",
        "Call a statement a lie. Also `confront NAME about TIME`."),
    Verb::new(Word::Accuse, &["accuse", "arrest"], "accuse NAME", "Name the thief, once proved. One wrong name loses."),
    Verb::new(Word::Timetable, &["timetable", "t", "grid", "board", "table", "map"], "timetable, t", "See who says where, and when. Also `t NAME`, `t TIME`."),
    Verb::new(Word::Notebook, &["notebook", "n", "notes", "statements", "facts", "clues"], "notebook, n",
        "Read the same as a list. `S4` alone shows one line."),
    Verb::new(Word::Talk, &["talk to", "talk", "ask", "question", "hear"], "talk to NAME", "Hear a story in its teller's own words."),
    Verb::new(Word::Mark, &["mark", "m", "pencil", "pencil in"], "mark S1 true", "Or `false`, `mark NAME innocent`, `mark NAME TIME [not] CAR`."),
    Verb::new(Word::Note, &["note", "note:", "write", "write down", "jot", "jot down"], "note WORDS", "Write the rest of the line in your notebook.")
        .taking_rest_of_line(),
    Verb::new(Word::Erase, &["erase", "rub out", "unmark"], "erase S1, erase all", "Rub out a mark or a note."),
    Verb::new(Word::Lesson, &["lesson", "lessons", "how to play"], "lesson [N]", "Read the five rules, or a worked example."),
    Verb::new(Word::Hint, &["hint"], "hint", "Where to look, then the lines, then the step. It counts as help."),
    Verb::unlisted(Word::Read, &["read", "examine", "x", "show", "look at"]),
];

const LYING: &[&str] = &["lie", "lies", "lied", "lying", "liar", "false", "wrong"];

type Parsed = Result<Action, Refusal>;

pub fn parse(game: &Inquest, command: Command<'_, Word>) -> Parsed {
    let book = game.casebook();
    let under = |rule| Reader::new(&book, command, rule);
    let unclear = Err(Refusal::not_understood(rule::UNCLEAR));
    match (command.verb, command.rest) {
        (Some(Word::Note), _) => under(rule::NOTE).note().map(Action::Pencil),
        (Some(Word::Mark), _) if !command.runs_on() => under(rule::NOTE).mark().map(Action::Pencil),
        _ if command.runs_on() || command.hedge().is_some() => unclear,
        (Some(Word::Confront), _) => under(rule::NO_CONFRONTATION).confront().map(Action::Confront),
        (Some(Word::Accuse), rest) => under(rule::UNCLEAR).passenger(rest).map(Action::Accuse),
        (Some(Word::Talk), _) => {
            let reader = under(rule::UNCLEAR);
            reader.passenger(&reader.said.words.join(" ")).map(Action::Hear)
        }
        (Some(Word::Erase), _) => under(rule::NOTE).erase().map(Action::Pencil),
        (Some(Word::Lesson), "") => Ok(Action::Lesson(None)),
        (Some(Word::Lesson), number) => match digits(number).map(usize::from) {
            Some(number @ 1..=LESSONS) => Ok(Action::Lesson(Some(number))),
            _ => {
                Err(Refusal::new(rule::LESSON, format_args!("The lessons go from 1 to {LESSONS}.")))
            }
        },
        (Some(Word::Timetable), "") | (Some(Word::Read), "timetable") => Ok(Action::Timetable),
        (Some(Word::Timetable), _) => under(rule::TIMETABLE).extract().map(Action::Extract),
        (Some(Word::Notebook), "") | (Some(Word::Read), "notebook") => Ok(Action::Notebook),
        (Some(Word::Hint), "") => Ok(Action::Hint),
        (Some(Word::Read) | None, rest) => {
            let reader = under(rule::UNCLEAR);
            let story = || reader.passenger(rest).map(Action::Hear).or(unclear);
            label_or_verdict(&book, &reader.said).unwrap_or_else(story)
        }
        _ => unclear,
    }
}

/// A label shows its line. A verdict may be only thinking aloud, so it is not played.
fn label_or_verdict(book: &Casebook<'_>, said: &Mentions<'_>) -> Option<Parsed> {
    let Mentions { lines, hours, words } = said;
    let says = |verdicts: &[&str]| words.iter().any(|word| verdicts.contains(word));
    let advice = |advice: String| Err(Refusal::new(rule::UNCLEAR, advice));
    let named = words
        .iter()
        .find_map(|word| book.cast.passengers().find(|who| who.name().answers_to(word)));
    Some(match (&lines[..], named) {
        ([line], _) if words.is_empty() && hours.is_empty() => match book.papers.has(*line) {
            true => Ok(Action::Read(*line)),
            false => Err(Refusal::new(rule::NOTEBOOK, book.no_such(*line))),
        },
        ([line @ Line::Statement(_)], _) if says(LYING) => advice(format!(
            "To call it a lie, type `confront {line}`. To pencil that in, `mark {line} false`."
        )),
        ([], Some(who)) if says(LYING) => advice(match hours[..] {
            [hour] => format!("To call that a lie, type `confront {} about {hour}`.", who.id()),
            _ => book.which_time(who),
        }),
        ([], Some(who)) if says(&["it", "did", "thief", "guilty", "stole", "took"]) => {
            advice(format!("To name the thief, type `accuse {}`.", who.id()))
        }
        _ => return None,
    })
}

/// Reads a move from a journal, in its one spelling.
pub fn recall(game: &Inquest, entry: &str) -> Option<Action> {
    let candidates: Vec<Action> = match entry.split(' ').next()? {
        "confront" => (0..game.plot().statements.len()).map(Action::Confront).collect(),
        "accuse" => game.mystery.cast.passengers().map(Action::Accuse).collect(),
        "hint" => vec![Action::Hint],
        _ => return Pencilling::recall(entry).map(Action::Pencil),
    };
    candidates.into_iter().find(|action| action.to_string() == entry)
}
