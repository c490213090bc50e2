//! From a command to an action. A mistake is dear, so every word of a confrontation must be
//! accounted for, and nothing is guessed.

use parlour::kit::{Miss, Name, Noun, Reach, Scope};
use parlour::{Command, Refusal, Rule, Verb};

use super::lesson::LESSONS;
use super::state::{Action, Inquest};
use super::{rule, text};
use crate::games::mystery::{
    Carriage, Casebook, Jotting, Line, Mentions, Opinion, Suspect, digits,
};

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
    Verb::new(Word::Accuse, &["accuse", "arrest"], "accuse NAME", "Name the thief, once you can prove it. One wrong name loses."),
    Verb::new(Word::Timetable, &["timetable", "t", "grid", "board", "table", "map"], "timetable, t", "See who says where, and when."),
    Verb::new(Word::Notebook, &["notebook", "n", "notes", "statements", "facts", "clues"], "notebook, n",
        "Read the same as a list. `S4` alone shows one line."),
    Verb::new(Word::Talk, &["talk to", "talk", "ask", "question", "hear"], "talk to NAME", "Hear a story in its teller's own words."),
    Verb::new(Word::Mark, &["mark", "m", "pencil", "pencil in"], "mark S1 true", "Also `false`, `mark NAME innocent`, `mark NAME TIME CAR`."),
    Verb::new(Word::Note, &["note", "note:", "write", "write down", "jot", "jot down"], "note WORDS", "Write the rest of the line in your notebook.")
        .taking_rest_of_line(),
    Verb::new(Word::Erase, &["erase", "rub out", "unmark"], "erase S1, erase all", "Rub out a mark or a note."),
    Verb::new(Word::Lesson, &["lesson", "lessons", "tutorial", "how to play"], "lesson [N]", "Read the five rules, or a worked example."),
    Verb::new(Word::Hint, &["hint"], "hint", "Where to look, then the lines, then the step. It counts as help."),
    Verb::unlisted(Word::Read, &["read", "examine", "x", "show", "look at"]),
];

/// Words that add nothing to any of the commands.
const IDLE: &str = "about and with regarding over statement line as is was out car";
const LYING: &[&str] = &["lie", "lies", "lied", "lying", "liar", "false", "wrong"];
const HOW_TO_CONFRONT: &str = "To call one statement a lie, give its number, as in `confront S4`, or its \
    speaker and time: `confront NAME about TIME`.";
const HOW_TO_MARK: &str = "You can mark a statement, a passenger or a square of the timetable: \
    `mark S1 true`, `mark S1 false`, `mark NAME innocent`, `mark NAME suspect` or \
    `mark NAME 11.30 saloon`. `note` takes any words.";
const HOW_TO_ERASE: &str = "Say what you marked, as in `erase S1`, or give its number in your \
    `notebook`, as in `erase P1`. There is also `erase all`.";

type Parsed = Result<Action, Refusal>;

struct Parser<'a> {
    book: Casebook<'a>,
    command: Command<'a, Word>,
    said: Mentions<'a>,
}

pub fn parse(game: &Inquest, command: Command<'_, Word>) -> Parsed {
    let parser = Parser { book: game.casebook(), command, said: Mentions::of(command.rest, IDLE) };
    let unclear = Err(Refusal::not_understood(rule::UNCLEAR));
    match (command.verb, command.rest) {
        (Some(Word::Note), _) if command.rest_as_typed().is_empty() => {
            Err(Refusal::new(rule::NOTE, "Put the words after it, as in `note watch the nun`."))
        }
        // The words are the player's own, so none of them is a second command.
        (Some(Word::Note), _) => Ok(Action::Jot(Jotting::Note(command.rest_as_typed().into()))),
        _ if command.runs_on() || command.hedge().is_some() => unclear,
        (Some(Word::Confront), _) => parser.confront(),
        (Some(Word::Accuse), rest) => parser.passenger(rest, rule::UNCLEAR).map(Action::Accuse),
        (Some(Word::Talk), _) => {
            parser.passenger(&parser.said.words.join(" "), rule::UNCLEAR).map(Action::Hear)
        }
        (Some(Word::Mark), _) => parser.mark().map(Action::Jot),
        (Some(Word::Erase), _) => parser.erase(),
        (Some(Word::Lesson), "") => Ok(Action::Lesson(None)),
        (Some(Word::Lesson), number) => match digits(number).map(usize::from) {
            Some(number @ 1..=LESSONS) => Ok(Action::Lesson(Some(number))),
            _ => {
                Err(Refusal::new(rule::LESSON, format_args!("The lessons go from 1 to {LESSONS}.")))
            }
        },
        (Some(Word::Timetable), "") | (Some(Word::Read), "timetable") => Ok(Action::Timetable),
        (Some(Word::Notebook), "") | (Some(Word::Read), "notebook") => Ok(Action::Notebook),
        (Some(Word::Hint), "") => Ok(Action::Hint),
        (Some(Word::Read) | None, _) => parser.read().unwrap_or(unclear),
        _ => unclear,
    }
}

impl Parser<'_> {
    fn confront(&self) -> Parsed {
        let Mentions { lines, hours, words } = &self.said;
        let (papers, refused) =
            (&self.book.papers, |reason: &str| Refusal::new(rule::NO_CONFRONTATION, reason));
        if let Some(number) = digits(self.command.rest)
            .filter(|it| (1..=papers.statements.len()).contains(&(*it).into()))
        {
            return Ok(Action::Confront(usize::from(number) - 1));
        }
        if let Some(line) = lines.iter().find(|line| !papers.has(**line)) {
            return Err(refused(&text::no_such(*line, &self.book)));
        }
        // A fact can only be the evidence, which makes no difference.
        let cited = lines
            .iter()
            .filter_map(|line| if let Line::Statement(it) = line { Some(*it) } else { None });
        let mut cited: Vec<usize> = cited.collect();
        let name = words.join(" ");
        if cited.is_empty() && name.is_empty() {
            return Err(self.ask(HOW_TO_CONFRONT.into(), rule::NO_CONFRONTATION));
        }
        if cited.is_empty() {
            let who = self.passenger(&name, rule::NO_CONFRONTATION)?;
            return match hours[..] {
                [hour] => self
                    .book
                    .to_confront(who, hour)
                    .map(Action::Confront)
                    .map_err(|it| refused(&it)),
                _ => Err(self.ask(self.book.which_time(who), rule::NO_CONFRONTATION)),
            };
        }
        if !name.is_empty() && !is_a_name(&name) {
            return Err(Refusal::not_understood(rule::UNCLEAR));
        }
        let fits = |number: &usize| {
            let said = papers.statements[*number];
            let speaker = self.book.name(said.who);
            hours.iter().all(|hour| *hour == self.book.hour(said.time))
                && (name.is_empty() || self.scope().find(&name, |it| it == speaker) == Ok(speaker))
        };
        cited.retain(fits);
        match cited[..] {
            [number] => Ok(Action::Confront(number)),
            _ => Err(refused(HOW_TO_CONFRONT)),
        }
    }

    /// A label or a name, alone or after `read`.
    fn read(&self) -> Option<Parsed> {
        let Mentions { lines, hours, words } = &self.said;
        let says = |verdicts: &[&str]| words.iter().any(|word| verdicts.contains(word));
        let advice = |advice: String| Err(Refusal::new(rule::UNCLEAR, advice));
        let named = words
            .iter()
            .find_map(|word| self.book.cast.passengers().find(|who| who.name().answers_to(word)));
        // A verdict may be only thinking aloud, so it is not played.
        Some(match (&lines[..], named) {
            ([line], _) if words.is_empty() && hours.is_empty() => {
                match self.book.papers.has(*line) {
                    true => Ok(Action::Read(*line)),
                    false => Err(Refusal::new(rule::NOTEBOOK, text::no_such(*line, &self.book))),
                }
            }
            ([line @ Line::Statement(_)], _) if says(LYING) => advice(format!(
                "To call it a lie, type `confront {line}`. To pencil that in, `mark {line} false`."
            )),
            ([], Some(who)) if says(LYING) => advice(match hours[..] {
                [hour] => format!("To call that a lie, type `confront {} about {hour}`.", who.id()),
                _ => self.book.which_time(who),
            }),
            ([], Some(who)) if says(&["it", "did", "thief", "guilty", "stole", "took"]) => {
                advice(format!("To name the thief, type `accuse {}`.", who.id()))
            }
            _ => Ok(Action::Hear(self.scope().find(self.command.rest, |_| true).ok()?)),
        })
    }

    fn mark(&self) -> Result<Jotting, Refusal> {
        let Mentions { lines, hours, words } = &self.said;
        let (last, name) = words.split_last().map_or(("", &[][..]), |(last, name)| (*last, name));
        let passenger = || self.passenger(&name.join(" "), rule::NOTE);
        let refused = || Refusal::new(rule::NOTE, HOW_TO_MARK);
        Ok(match (&lines[..], &hours[..], Opinion::named(last)) {
            ([Line::Statement(number)], [], Some(opinion)) if name.is_empty() => {
                Jotting::Statement(*number, opinion)
            }
            ([], [], Some(opinion)) => Jotting::Passenger(passenger()?, opinion),
            ([], [hour], Some(opinion)) => Jotting::Statement(
                self.book.said(passenger()?, *hour).ok_or_else(refused)?,
                opinion,
            ),
            ([], [hour], None) if let Some(car) = carriage_called(last) => {
                Jotting::Whereabouts(passenger()?, *hour, car)
            }
            _ => return Err(refused()),
        })
    }

    /// By its number, or by what it marks.
    fn erase(&self) -> Parsed {
        let (Mentions { lines, hours, words }, rest) = (&self.said, self.command.rest);
        if let Some(number) = rest.strip_prefix('p').and_then(digits).filter(|it| *it > 0) {
            return Ok(Action::Erase(Some(usize::from(number) - 1)));
        }
        let passenger = || self.passenger(&words.join(" "), rule::NOTE);
        // Any opinion and any car will do to find the place of the mark.
        let marked = match (&lines[..], &hours[..], &words[..]) {
            ([], [], ["all" | "everything"]) => return Ok(Action::Erase(None)),
            ([Line::Statement(number)], [], []) => Jotting::Statement(*number, Opinion::Trusted),
            ([], [], [_, ..]) if let Ok(who) = passenger() => {
                Jotting::Passenger(who, Opinion::Trusted)
            }
            ([], [hour], [_, ..]) => Jotting::Whereabouts(passenger()?, *hour, Carriage::Pantry),
            _ => return Err(Refusal::new(rule::NOTE, HOW_TO_ERASE)),
        };
        Ok(Action::Erase(Some(self.book.jottings.place_for(&marked))))
    }

    fn scope(&self) -> Scope<'_, Suspect> {
        Scope::new(self.command).with(Reach::Here, self.book.cast.passengers())
    }

    fn passenger(&self, name: &str, rule: Rule) -> Result<Suspect, Refusal> {
        // A question is answered in place of the words that it is about, so they must be the line's own.
        let rest = self.command.rest;
        let name = rest.find(name).map_or(name, |at| &rest[at..at + name.len()]);
        self.scope().find(name, |_| true).map_err(|miss| match miss {
            Miss::Unclear(..) => self.scope().refuse(rule, miss),
            _ if name.is_empty() => self.ask(text::name_a_passenger(&self.book), rule),
            _ if is_a_name(name) => Refusal::new(rule, text::name_a_passenger(&self.book)),
            // Or any line at all would pass for the answer to a question.
            _ => Refusal::not_understood(rule),
        })
    }

    /// Refuses with a `question`, whose answer is added to the command.
    fn ask(&self, question: String, rule: Rule) -> Refusal {
        let rest = self.command.rest;
        self.scope().ask(rule, question, &rest[rest.len()..])
    }
}

/// Whether `words` could mean one of the cast, aboard or not.
fn is_a_name(words: &str) -> bool {
    ["him", "her"].contains(&words) || Suspect::ALL.iter().any(|who| who.name().answers_to(words))
}

fn carriage_called(word: &str) -> Option<Carriage> {
    let answers =
        |car: &Carriage| Name::new(car.names().0, car.short_name(usize::MAX)).answers_to(word);
    Carriage::ALL.into_iter().find(answers)
}

/// Reads a move from a journal, in its one spelling.
pub fn recall(game: &Inquest, entry: &str) -> Option<Action> {
    let candidates: Vec<Action> = match entry.split(' ').next()? {
        "confront" => (0..game.plot().statements.len()).map(Action::Confront).collect(),
        "accuse" => game.mystery.cast.passengers().map(Action::Accuse).collect(),
        "note" | "mark" => vec![Action::Jot(Jotting::recall(entry)?)],
        "erase" => (0..game.jottings.0.len()).map(Some).chain([None]).map(Action::Erase).collect(),
        _ => vec![Action::Hint],
    };
    candidates.into_iter().find(|action| action.to_string() == entry)
}
