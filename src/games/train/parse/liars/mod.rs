//! From a command to an action, for what only the liars' cases have. Any other line is read as in
//! the classic.

mod confront;
mod errand;
mod idiom;
mod pencil;
pub(super) mod recall;

use super::verbs::Sleuthing;
use super::*;
use crate::games::mystery::{Carriage, Hour, Jotting, Line, Mentions, Opinion, digits};

/// Whether `word` is a time or the label of a line, in a case that has those.
pub fn knows(game: &Train, word: &str) -> bool {
    game.inquiry().is_some() && (Line::parse(word).is_some() || Hour::parse(word).is_some())
}

/// What a question is about, if that is a line, a time or a clue of a liars' case.
pub fn topic(game: &Train, words: &[&str]) -> Option<Topic> {
    game.inquiry()?;
    words.iter().find_map(|&word| match word {
        "clock" => Some(Topic::Clue(Clue::Clock)),
        "log" => Some(Topic::Clue(Clue::Log)),
        "telegram" | "aunt" | "message" | "riddle" => Some(Topic::Clue(Clue::Telegram)),
        "story" | "secret" => Some(Topic::Night),
        _ => Line::parse(word).map(Topic::Line).or(Hour::parse(word).map(|_| Topic::Night)),
    })
}

impl Parser<'_> {
    /// `None` leaves the line to the parser that all the cases share.
    pub(super) fn among_liars(&self, inquiry: &Inquiry) -> Option<Parsed> {
        let Some(Word::Sleuthing(verb)) = self.verb else {
            if self.game.phase != Phase::Running || self.runs_on || self.is_hedged(self.rest) {
                return None;
            }
            return (self.call_a_liar().or_else(|| self.misdirected()))
                .or_else(|| self.errand())
                .or_else(|| self.evidence(inquiry))
                .or_else(|| self.idiom(inquiry));
        };
        Some(match verb {
            Sleuthing::Note => self.note(),
            _ if self.runs_on => not_understood(),
            Sleuthing::Mark => self.mark(inquiry),
            _ if self.is_hedged(self.rest) && verb != Sleuthing::Confront => not_understood(),
            Sleuthing::Confront => self.confront(inquiry),
            Sleuthing::Erase => self.erase(inquiry),
            Sleuthing::Rounds if !self.rest.is_empty() => not_understood(),
            Sleuthing::Rounds => Ok(Action::Rounds),
            Sleuthing::Timetable => Ok(Action::Timetable),
            Sleuthing::Lesson => Ok(Action::Lesson),
            Sleuthing::Study => self
                .errand()
                .or_else(|| self.evidence(inquiry))
                .or_else(|| self.idiom(inquiry))
                .unwrap_or_else(|| self.examine(self.rest)),
            Sleuthing::Tackle => self.errand().unwrap_or_else(|| {
                let errand = self.game.errands_here().next().filter(|_| self.rest.is_empty());
                answer(errand.map_or(text::LEAVE_IT.into(), Errand::refusal))
            }),
        })
    }

    /// Refuses to talk to one of the cast who is not in this case, and so to talk to somebody else.
    fn misdirected(&self) -> Option<Parsed> {
        let words = kit::words(self.rest);
        let first = *words.first().filter(|_| self.verb == Some(Word::Act(Act::Talk)))?;
        let answers = |person| Noun::Person(person).name().answers_to(first);
        if self.game.people().any(answers) {
            return None;
        }
        if let Some(stranger) = Suspect::ALL.into_iter().find(|it| answers(Person::Passenger(*it)))
        {
            let reason = format!(
                "{stranger} is not travelling tonight. {}",
                liars_text::name_a_passenger(self.game)
            );
            return Some(refuse(rule::TALK, reason));
        }
        let is_a_name =
            self.typed_verb() == "talk to" && words.len() == 1 && self.group(self.rest).is_none();
        self.find(self.rest, Noun::is_person).err().filter(|_| is_a_name).map(Err)
    }

    /// The passenger called `name`, wherever they are.
    fn passenger(&self, name: &str, rule: parlour::Rule) -> Result<Suspect, ParseError> {
        let name = self.rest.find(name).map_or(name, |at| &self.rest[at..at + name.len()]);
        let noun = match name {
            "" => return Err(ParseError::Refused(self.scope().ask(rule, "Whom?", name))),
            "him" | "her" => Some(self.find(name, Noun::is_passenger)?),
            _ => self
                .choose(self.game.people().map(Noun::Person), name, Noun::is_passenger)
                .transpose()?,
        };
        match noun {
            Some(Noun::Person(Person::Passenger(who))) => Ok(who),
            _ if self.is_hedged(name) => not_understood(),
            _ => refuse(rule, liars_text::name_a_passenger(self.game)),
        }
    }

    /// Reading an object for its fact, and looking at a line or showing it.
    fn evidence(&self, inquiry: &Inquiry) -> Option<Parsed> {
        let Mentions { lines, words, .. } = Mentions::of(self.rest, "");
        let is_shown = matches!(self.verb, Some(Word::Act(Act::Give) | Word::Stock(Stock::Show)));
        let is_read =
            matches!(self.verb, None | Some(Word::Act(Act::Examine) | Word::Sleuthing(_)));
        match lines[..] {
            [line] if is_shown => {
                let person = match words.join(" ") {
                    name if name.is_empty() => self.listener(self.rest),
                    name => self.passenger(&name, rule::SHOW).map(Person::Passenger),
                };
                return Some(person.map(|person| Action::Ask(person, Topic::Line(line))));
            }
            [line] if is_read && words.is_empty() => {
                let book = inquiry.casebook();
                return Some(match book.papers.has(line) {
                    true => answer(book.written(line)),
                    false => refuse(rule::EXAMINE, format!("Your `notebook` has no {line}.")),
                });
            }
            _ => {}
        }
        let sought = after_phrase(self.command.line, "where's")
            .or((self.typed_verb() == "where is").then_some(self.rest));
        if !self.game.recovered()
            && sought.is_some_and(|it| matches!(self.find(it, |_| true), Ok(Noun::Sapphire)))
        {
            return Some(answer(liars_text::where_to_look(self.game)));
        }
        let is_handled = matches!(
            self.verb,
            Some(
                Word::Sleuthing(_)
                    | Word::Act(Act::Search | Act::Use | Act::Take)
                    | Word::Stock(Stock::Read)
            )
        );
        let is_legible = |noun| {
            matches!(noun, Noun::Clue(Clue::Log) | Noun::Prop(Prop { role: Role::Source(_), .. }))
        };
        if !is_handled || self.rest.is_empty() || !kit::halves(self.rest).2.is_empty() {
            return None;
        }
        let noun = self.find(self.rest, is_legible).ok().filter(|noun| is_legible(*noun))?;
        Some(Ok(Action::Study(noun)))
    }
}
