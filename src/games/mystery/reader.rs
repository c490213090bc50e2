//! Reads the commands that every mystery has: confronting, and the pencil. A mistake is dear, so
//! every word must be accounted for, and nothing is guessed.

use parlour::kit::{Miss, Name, Noun, Reach, Scope, listed};
use parlour::{Command, Refusal, Rule};

use super::casebook::{Casebook, Extract, Guess, Jotting, Mentions, Opinion, Pencilling, digits};
use super::cast::{Carriage, Suspect};
use super::logic::Line;

/// Words that add nothing to any of the commands.
const IDLE: &str = "about and with regarding concerning over statement line as is was out car";
const HOW_TO_CONFRONT: &str = "To call one statement a lie, give its number, as in `confront S4`, or its \
    speaker and time: `confront NAME about TIME`.";
const HOW_TO_MARK: &str = "You can mark a statement, a passenger or a square of the timetable: \
    `mark S1 true`, `mark S1 false`, `mark NAME innocent`, `mark NAME suspect`, \
    `mark NAME 11.30 saloon or diner` or `mark NAME 11.30 not pantry`. `note` takes any words.";
const HOW_TO_EXTRACT: &str = "Name one passenger or one time, as in `t NAME` or `t 11.30`.";
const HOW_TO_ERASE: &str = "Say what you marked, as in `erase S1`, or give its number in your \
    `notebook`, as in `erase P1`. There is also `erase all`.";

/// One command, read against a notebook.
pub struct Reader<'a, V> {
    book: &'a Casebook<'a>,
    command: Command<'a, V>,
    /// The game's rule for a refusal.
    rule: Rule,
    pub said: Mentions<'a>,
}

impl<'a, V: Copy> Reader<'a, V> {
    pub fn new(book: &'a Casebook<'a>, command: Command<'a, V>, rule: Rule) -> Self {
        Self { book, command, rule, said: Mentions::of(command.rest, IDLE) }
    }

    /// The number of the statement that is called a lie.
    pub fn confront(&self) -> Result<usize, Refusal> {
        let (Mentions { lines, hours, words }, book) = (&self.said, self.book);
        let bare = digits(self.command.rest).and_then(|number| usize::from(number).checked_sub(1));
        if let Some(number) = bare.filter(|it| book.papers.has(Line::Statement(*it))) {
            return Ok(number);
        }
        if let Some(line) = lines.iter().find(|line| !book.papers.has(**line)) {
            return Err(self.refusal(book.no_such(*line)));
        }
        // A fact can only be the evidence, which makes no difference.
        let cited = lines
            .iter()
            .filter_map(|line| if let Line::Statement(it) = line { Some(*it) } else { None });
        let (mut cited, name): (Vec<usize>, _) = (cited.collect(), words.join(" "));
        if cited.is_empty() && name.is_empty() {
            return Err(self.ask(HOW_TO_CONFRONT.into()));
        }
        if cited.is_empty() {
            let who = self.passenger(&name)?;
            return match hours[..] {
                [hour] => book.to_confront(who, hour).map_err(|reason| self.refusal(reason)),
                _ => Err(self.ask(book.which_time(who))),
            };
        }
        if !name.is_empty() && !is_a_name(&name) {
            return Err(Refusal::not_understood(self.rule));
        }
        let scope = self.scope();
        cited.retain(|number| {
            let said = book.papers.statements[*number];
            let speaker = book.name(said.who);
            hours.iter().all(|hour| *hour == book.hour(said.time))
                && (name.is_empty() || scope.find(&name, |it| it == speaker) == Ok(speaker))
        });
        match cited[..] {
            [number] => Ok(number),
            _ => Err(self.refusal(HOW_TO_CONFRONT)),
        }
    }

    pub fn note(&self) -> Result<Pencilling, Refusal> {
        match self.command.rest_as_typed() {
            "" => Err(self.refusal("Put the words after it, as in `note watch the nun`.")),
            words => Ok(Pencilling::Write(Jotting::Note(words.into()))),
        }
    }

    pub fn mark(&self) -> Result<Pencilling, Refusal> {
        let Mentions { lines, hours, words } = &self.said;
        let (last, name) = words.split_last().map_or(("", &[][..]), |(last, name)| (*last, name));
        let passenger = || self.passenger(&name.join(" "));
        let refused = || self.refusal(HOW_TO_MARK);
        Ok(Pencilling::Write(match (&lines[..], &hours[..], Opinion::named(last)) {
            ([], [hour], None) if let (name @ [_, ..], cars @ [_, ..]) = self.name_and_cars() => {
                let guess = self.guess(cars)?;
                Jotting::Whereabouts(self.passenger(&name.join(" "))?, *hour, guess)
            }
            _ if self.command.hedge().is_some() => return Err(refused()),
            ([Line::Statement(number)], [], Some(opinion)) if name.is_empty() => {
                Jotting::Statement(*number, opinion)
            }
            // The timetable shows a statement as a bare number.
            (_, _, Some(opinion))
                if let Some((number, _)) = self.command.rest.split_once(' ')
                    && let Some(number @ 1..) = digits(number)
                    && lines.len() + hours.len() + name.len() == 1 =>
            {
                Jotting::Statement(usize::from(number) - 1, opinion)
            }
            ([], [], Some(opinion)) => Jotting::Passenger(passenger()?, opinion),
            ([], [hour], Some(opinion)) => Jotting::Statement(
                self.book.said(passenger()?, *hour).ok_or_else(refused)?,
                opinion,
            ),
            _ => return Err(refused()),
        }))
    }

    /// By its number, or by what it marks.
    pub fn erase(&self) -> Result<Pencilling, Refusal> {
        let Mentions { lines, hours, words } = &self.said;
        let label = self.command.rest.trim_start_matches("note ");
        if let Some(number @ 1..) = digits(label.strip_prefix('p').unwrap_or(label)) {
            return Ok(Pencilling::Erase(Some(usize::from(number) - 1)));
        }
        let passenger = || self.passenger(&words.join(" "));
        // Any opinion and any car will do to find the place of the mark.
        let marked = match (&lines[..], &hours[..], &words[..]) {
            ([], [], ["all" | "everything"]) => return Ok(Pencilling::Erase(None)),
            ([Line::Statement(number)], [], []) => Jotting::Statement(*number, Opinion::Trusted),
            ([], [], [_, ..]) if let Ok(who) = passenger() => {
                Jotting::Passenger(who, Opinion::Trusted)
            }
            ([], [hour], [name @ .., car]) if let Some(car) = self.carriage(car) => {
                return Ok(Pencilling::Uncross(self.passenger(&name.join(" "))?, *hour, car));
            }
            ([], [hour], [_, ..]) => Jotting::Whereabouts(passenger()?, *hour, Guess::default()),
            _ => return Err(self.refusal(HOW_TO_ERASE)),
        };
        Ok(Pencilling::Erase(Some(self.book.jottings.place_for(&marked))))
    }

    /// The passenger or the time that follows `timetable`.
    pub fn extract(&self) -> Result<Extract, Refusal> {
        let Mentions { lines, hours, words } = &self.said;
        if !lines.is_empty() || hours.len() > 1 || hours.len() + words.len() == 0 {
            return Err(self.refusal(HOW_TO_EXTRACT));
        }
        let hour = hours.first().copied();
        hour.map_or(Ok(()), |it| self.book.check_hour(it))
            .map_err(|reason| self.refusal(reason))?;
        let who = (!words.is_empty()).then(|| self.passenger(&words.join(" "))).transpose()?;
        Ok(Extract { who, hour })
    }

    /// The passenger called `name`.
    pub fn passenger(&self, name: &str) -> Result<Suspect, Refusal> {
        // A question is answered in place of the words that it is about, so they must be the line's own.
        let rest = self.command.rest;
        let name = rest.find(name).map_or(name, |at| &rest[at..at + name.len()]);
        let choices = || {
            format!("Name one of the passengers: {}.", listed(self.book.cast.passengers(), "or"))
        };
        self.scope().find(name, |_| true).map_err(|miss| match miss {
            Miss::Unclear(..) => self.scope().refuse(self.rule, miss),
            _ if name.is_empty() => self.ask(choices()),
            _ if is_a_name(name) => self.refusal(choices()),
            // Or any line at all would pass for the answer to a question.
            _ => Refusal::not_understood(self.rule),
        })
    }

    /// The words that are part of a name, and those that follow.
    fn name_and_cars(&self) -> (&[&'a str], &[&'a str]) {
        let words = &self.said.words;
        let is_named = |word: &&&str| is_a_name(word) && self.carriage(word).is_none();
        // A name that is nobody's must still be blamed as one.
        words.split_at(words.iter().take_while(is_named).count().max(1).min(words.len()))
    }

    fn guess(&self, words: &[&str]) -> Result<Guess, Refusal> {
        let cars = listed(self.book.cars, "and");
        Guess::read(words.iter().copied(), |word| self.carriage(word)).ok_or_else(|| {
            self.refusal(format!(
                "The cars that count are the {cars}. Choose some, as in `saloon or diner`, or \
                 cross them out, as in `not pantry`."
            ))
        })
    }

    /// By its name, by its letter or by its number from the front.
    fn carriage(&self, word: &str) -> Option<Carriage> {
        let is_meant = |&(car, number): &(Carriage, u8)| {
            let (name, synonyms) = car.names();
            let is_sign = digits(word) == Some(number) || word == car.letter();
            is_sign || Name::new(name, synonyms).answers_to(word)
        };
        match self.book.cars.into_iter().zip(1..).filter(is_meant).collect::<Vec<_>>()[..] {
            [(car, _)] => Some(car),
            _ => None,
        }
    }

    fn scope(&self) -> Scope<'a, Suspect> {
        Scope::new(self.command).with(Reach::Here, self.book.cast.passengers())
    }

    /// Refuses with a `question`, whose answer is added to the command.
    fn ask(&self, question: String) -> Refusal {
        let rest = self.command.rest;
        self.scope().ask(self.rule, question, &rest[rest.len()..])
    }

    fn refusal(&self, reason: impl Into<String>) -> Refusal {
        Refusal::new(self.rule, reason.into())
    }
}

/// Whether `words` could mean one of the cast, aboard or not.
fn is_a_name(words: &str) -> bool {
    ["him", "her"].contains(&words) || Suspect::ALL.iter().any(|who| who.name().answers_to(words))
}
