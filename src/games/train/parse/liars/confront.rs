//! The ways to call a passenger a liar that only make sense face to face.

use super::*;

const LYING: &str = "lying lied liar";
const DENYING: &str = "not never weren't wasn't can't couldn't empty nobody";
const IDLE_IN_SPEECH: &str = "about tell call accuse i think you you're he he's she she's \
    is are was were lying lied liar lie";

impl Parser<'_> {
    pub(super) fn confront(&self, book: &Casebook<'_>) -> Parsed {
        if !self.game.knows_time_of_theft() {
            return refuse(rule::CONFRONT_EARLY, liars_text::TIME_UNKNOWN);
        }
        // A thing that somebody is confronted with, as in "with the chit", makes no difference.
        let is_cited = |word| Line::parse(word).is_some() || Hour::parse(word).is_some();
        let counts = |word| is_among(word, LYING) || self.is_a_name(word) || is_cited(word);
        let is_thing = |word| !counts(word) || word.ends_with("'s");
        let mut command = self.command;
        if let Some((charge, _)) =
            command.rest.split_once(" with ").filter(|(_, it)| it.split(' ').all(is_thing))
        {
            command.rest = charge;
        }
        let reader = Reader::new(book, command, rule::CONFRONT_EARLY);
        let (Mentions { lines, hours, .. }, name) = (&reader.said, reader.said.words.join(" "));
        let said = match (reader.confront(), &lines[..], &hours[..]) {
            (Ok(number), ..) => book.papers.statements[number],
            _ if self.people(&name).is_ok_and(|it| !it.iter().any(|it| it.is_passenger())) => {
                return refuse(rule::CONFRONT_EARLY, liars_text::ONLY_PASSENGERS);
            }
            // A line that is not their own points to the one statement of theirs that it clashes with.
            (Err(refusal), &[line], []) if book.papers.has(line) && !name.is_empty() => {
                let who = book.cast.seat(reader.passenger(&name)?);
                who.and_then(|who| only(book.papers.at_odds_with(line, who))).ok_or(refusal)?
            }
            (Err(refusal), ..) => return Err(refusal),
        };
        Ok(Action::Confront(book.name(said.who), book.hour(said.time)))
    }

    /// "Major, you are lying about 11.15" confronts him. "The major is lying" may be thinking
    /// aloud, and is told how. Nor is "accuse the major of a lie" meant as the one try.
    pub(super) fn call_a_liar(&self, book: &Casebook<'_>) -> Option<Parsed> {
        let (Command { verb, line, .. }, typed) = (self.command, self.typed_verb());
        let is_speech = matches!(verb, None | Some(Word::Stock(Talk | Ask | Tell | Think)))
            || matches!(verb, Some(Word::Accuse | Word::Inventory))
            || matches!(typed, "who is" | "call");
        let says_so =
            |word: &&str| is_among(word, LYING) || (*word == "lie" && verb == Some(Word::Accuse));
        if !is_speech || !kit::words(line).iter().any(says_so) {
            return None;
        }
        let Mentions { lines, hours, words } = Mentions::of(line, IDLE_IN_SPEECH);
        let reader = Reader::new(book, self.command, rule::CONFRONT_EARLY);
        let who = match (&words[..], self.listener()) {
            ([], Ok(Noun::Person(Person::Passenger(who)))) => Some(who),
            _ => reader.passenger(&words.join(" ")).ok(),
        };
        let is_to_their_face = is_among(typed, "accuse call tell")
            || ["you are", "you were", "you're", "you lied"].iter().any(|it| line.contains(it));
        let is_certain = is_to_their_face && lines.is_empty() && !self.is_hedged(line);
        Some(match (who, only(hours)) {
            (Some(who), Some(hour)) if is_certain => Ok(Action::Confront(who, hour)),
            (who, hour) => answer(liars_text::how_to_confront(who, hour)),
        })
    }

    /// "You weren't in the saloon at eleven" would only have the story told again.
    pub(super) fn unless_contradicting(&self, action: Action, inquiry: &Inquiry) -> Action {
        let line = self.command.line;
        match action {
            Action::Ask(Person::Passenger(who), _)
                if line.split(' ').any(|word| is_among(word, DENYING))
                    && inquiry.unheard().all(|other| other != who)
                    && let Some(hour) = only(Mentions::of(line, "").hours) =>
            {
                Action::Aside(liars_text::how_to_confront(Some(who), Some(hour)))
            }
            _ => action,
        }
    }
}

fn only<T>(things: impl IntoIterator<Item = T>) -> Option<T> {
    let mut things = things.into_iter();
    things.next().filter(|_| things.next().is_none())
}
