//! From a command to a mark, a note or a rubbing out.

use super::*;

const HOW_TO_MARK: &str = "You can mark a statement, a passenger or a square of the timetable: \
    `mark S1 true`, `mark S1 false`, `mark NAME innocent`, `mark NAME suspect` or \
    `mark NAME 11.30 saloon`. `note` takes any words.";
const HOW_TO_ERASE: &str = "Say which, by its number in your `notebook`, as in `erase P1`. There \
    is also `erase all`.";
const IDLE: &str = "as is was out car about";

impl Parser<'_> {
    /// The words are the player's own, so none of them is a second command.
    pub(super) fn note(&self) -> Parsed {
        match self.command.rest_as_typed() {
            "" => refuse(rule::NOTE, "Put the words after it, as in `note watch the nun`."),
            words => Ok(Action::Jot(Jotting::Note(words.into()))),
        }
    }

    pub(super) fn mark(&self, inquiry: &Inquiry) -> Parsed {
        let Mentions { lines, hours, words } = Mentions::of(self.rest, IDLE);
        let (last, name) = words.split_last().map_or(("", &[][..]), |(last, name)| (*last, name));
        let passenger = || self.passenger(&name.join(" "), rule::NOTE);
        let book = inquiry.casebook();
        Ok(Action::Jot(match (&lines[..], &hours[..], Opinion::named(last)) {
            _ if self.is_hedged(self.rest) => {
                return refuse(rule::NOTE, HOW_TO_MARK);
            }
            ([Line::Statement(number)], [], Some(opinion)) if name.is_empty() => {
                Jotting::Statement(*number, opinion)
            }
            ([], [], Some(opinion)) => Jotting::Passenger(passenger()?, opinion),
            ([], [hour], Some(opinion)) => {
                let said = book.said(passenger()?, *hour);
                Jotting::Statement(said.unwrap_or(book.papers.statements.len()), opinion)
            }
            ([], [hour], None) if let Some(place) = self.car(last, inquiry) => {
                let (who, car) =
                    (passenger()?, book.cars.into_iter().find(|it| place == (*it).into()));
                let elsewhere = || ParseError::refused(rule::NOTE, book.off_the_timetable(*hour));
                Jotting::Whereabouts(who, *hour, car.ok_or_else(elsewhere)?)
            }
            _ => return refuse(rule::NOTE, HOW_TO_MARK),
        }))
    }

    /// By its name, or by its number in the timetable.
    fn car(&self, word: &str, inquiry: &Inquiry) -> Option<Place> {
        match self.choose(Place::ALL.map(Noun::Place), word, |_| true) {
            Some(Ok(Noun::Place(place))) => Some(place),
            _ => {
                inquiry.cars.get(usize::from(digits(word)?.checked_sub(1)?)).map(|it| (*it).into())
            }
        }
    }

    /// By its number, or by what it marks.
    pub(super) fn erase(&self, inquiry: &Inquiry) -> Parsed {
        let rest = self.rest.trim_start_matches("note ");
        if let Some(number) = digits(rest.strip_prefix('p').unwrap_or(rest)) {
            return Ok(Action::Erase(Some(usize::from(number.wrapping_sub(1)))));
        }
        let Mentions { lines, hours, words } = Mentions::of(rest, IDLE);
        let passenger = || self.passenger(&words.join(" "), rule::NOTE);
        let marked = match (&lines[..], &hours[..], &words[..]) {
            ([], [], ["all" | "everything"]) => return Ok(Action::Erase(None)),
            ([Line::Statement(number)], [], []) => Jotting::Statement(*number, Opinion::Trusted),
            ([], [], [_, ..]) if let Ok(who) = passenger() => {
                Jotting::Passenger(who, Opinion::Trusted)
            }
            ([], [hour], [_, ..]) => Jotting::Whereabouts(passenger()?, *hour, Carriage::Pantry),
            _ => return refuse(rule::NOTE, HOW_TO_ERASE),
        };
        Ok(Action::Erase(Some(inquiry.jottings.place_for(&marked))))
    }
}
