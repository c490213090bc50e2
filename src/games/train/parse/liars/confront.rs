//! From a command to a confrontation. A rebuff is dear, so every word must be accounted for, and
//! nothing is guessed.

use super::*;

const IDLE: &str = "about regarding concerning lie lying statement";
const LYING: &str = "lying lied liar";
const DENYING: &str = "not never weren't wasn't can't couldn't empty nobody";
const IDLE_IN_SPEECH: &str =
    "about tell call accuse i think you you're he he's she she's is are was were lying lied liar";

impl Parser<'_> {
    pub(super) fn confront(&self, inquiry: &Inquiry) -> Parsed {
        let Mentions { lines, hours, words } = Mentions::of(self.rest, IDLE);
        if !self.game.knows_time_of_theft() {
            return refuse(rule::CONFRONT_EARLY, liars_text::TIME_UNKNOWN);
        }
        let book = inquiry.casebook();
        let papers = &book.papers;
        let cited = || {
            lines.iter().filter_map(|line| match *line {
                Line::Statement(number) => papers.statements.get(number).copied(),
                Line::Fact(_) => None,
            })
        };
        let challenge = |who: Suspect| {
            let seat = book.cast.seat(who).ok_or_else(ParseError::not_understood)?;
            let meant = only(cited().filter(|said| said.who == seat)).or_else(|| match lines[..] {
                [line] => only(papers.at_odds_with(line, seat)),
                _ => None,
            });
            match (&hours[..], meant) {
                ([hour], _) => Ok(Action::Confront(who, *hour)),
                ([], Some(said)) => Ok(Action::Confront(who, book.hour(said.time))),
                ([], None) => {
                    let (question, end) = (book.which_time(who), &self.rest[self.rest.len()..]);
                    Err(ParseError::Refused(self.scope().ask(rule::CONFRONT_EARLY, question, end)))
                }
                _ => refuse(rule::CONFRONT_EARLY, book.which_time(who)),
            }
        };
        // Where the other words leave it open who is meant, a statement names its speaker.
        self.confronted(&words).and_then(challenge).or_else(|error| {
            let speaker = only(cited()).map(|said| book.name(said.who));
            speaker.filter(|who| self.could_mean(&words, *who)).map_or(Err(error), challenge)
        })
    }

    /// Whether `words` fit `who`, wherever they are. `him` fits any man until one is mentioned.
    fn could_mean(&self, words: &[&str], who: Suspect) -> bool {
        let (name, who) = (words.join(" "), Noun::Person(Person::Passenger(who)));
        let aboard =
            Scope::new(self.command).with(Reach::Here, self.game.people().map(Noun::Person));
        name.is_empty() || aboard.find(&name, |noun| noun == who) == Ok(who)
    }

    /// What somebody is confronted with, as in "with the chit", makes no difference.
    fn confronted(&self, words: &[&str]) -> Result<Suspect, ParseError> {
        let named = |words: &[&str]| self.passenger(&words.join(" "), rule::CONFRONT_EARLY);
        // A second name may be a second confrontation, typed while a question was waiting.
        let is_evidence = |words: &str| {
            let is_a_name = |word| !str::ends_with(word, "'s") && named(&kit::words(word)).is_ok();
            !self.is_hedged(words)
                && !words.split(' ').any(|it| is_among(it, LYING) || is_a_name(it))
        };
        named(words).or_else(|error| match self.rest.split_once(" with ") {
            Some((name, evidence)) if is_evidence(evidence) => {
                named(&Mentions::of(name, IDLE).words)
            }
            _ => Err(error),
        })
    }

    /// "Major, you are lying about 11.15" confronts him. "The major is lying" may be thinking
    /// aloud, and is told how.
    pub(super) fn call_a_liar(&self) -> Option<Parsed> {
        let line = self.command.line;
        let is_speech = matches!(
            self.verb,
            None | Some(
                Word::Act(Act::Talk | Act::Accuse) | Word::Inventory | Word::Stock(Stock::Think)
            )
        );
        if !(is_speech || matches!(self.typed_verb(), "who is" | "call"))
            || !kit::words(line).iter().any(|word| is_among(word, LYING))
        {
            return None;
        }
        let Mentions { lines, hours, words } = Mentions::of(line, IDLE_IN_SPEECH);
        let who = match words[..] {
            [] => match self.listener(line) {
                Ok(Person::Passenger(who)) => Some(who),
                _ => None,
            },
            _ => self.passenger(&words.join(" "), rule::CONFRONT_EARLY).ok(),
        };
        let is_to_their_face = is_among(self.typed_verb(), "accuse call tell")
            || ["you are", "you were", "you're", "you lied"].iter().any(|it| line.contains(it));
        Some(match (who, &hours[..]) {
            (Some(who), [hour]) if is_to_their_face && lines.is_empty() => {
                Ok(Action::Confront(who, *hour))
            }
            _ => refuse(rule::CONFRONT_EARLY, liars_text::how_to_confront(who, only(hours))),
        })
    }

    /// "You weren't in the saloon at eleven" would only have the story told again.
    pub fn contradiction(&self, people: &[Person], said: &str) -> Option<ParseError> {
        let [Person::Passenger(who)] = *people else { return None };
        let is_heard = self.game.inquiry()?.unheard().all(|other| other != who);
        let hour = only(Mentions::of(said, "").hours).filter(|_| is_heard)?;
        (said.split(' ').any(|word| is_among(word, DENYING)))
            .then(|| ParseError::Aside(liars_text::how_to_confront(Some(who), Some(hour))))
    }
}

fn only<T>(things: impl IntoIterator<Item = T>) -> Option<T> {
    let mut things = things.into_iter();
    things.next().filter(|_| things.next().is_none())
}
