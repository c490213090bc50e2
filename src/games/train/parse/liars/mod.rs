//! From a command to an action, for what only the liars' cases have. Any other line is read as in
//! the classic.

mod confront;

use super::*;
use crate::games::mystery::{Casebook, Hour, Line, Mentions, Reader};
use crate::games::train::prose::liars::text as liars_text;

#[rustfmt::skip]
const APPLYING: [Stock; 19] = [
    Stock::Attack, Stock::Break, Give, Stock::Help, Stock::Knock, Stock::Open, Stock::Play,
    Stock::Pour, Stock::Pull, Stock::Push, Stock::Put, Stock::Rub, Stock::Shake, Stock::Show,
    Stock::Throw, Stock::Tie, Use, Stock::Wake, Stock::Wave,
];

pub fn parse(game: &World<Inquiry>, command: Command<'_, Word>) -> Parsed {
    let (parser, book) = (Parser::new(game, command), game.case.casebook());
    let pencil = || Reader::new(&book, command, rule::NOTE);
    let is_clear = game.phase == Phase::Running && !parser.runs_on && command.hedge().is_none();
    let own = || parser.errand().or_else(|| parser.evidence(&game.case, &book));
    match command.verb {
        Some(Word::Sleuthing(verb)) => match verb {
            Sleuthing::Note => pencil().note().map(Action::Pencil),
            Sleuthing::Mark if !parser.runs_on => pencil().mark().map(Action::Pencil),
            Sleuthing::Timetable if is_clear && !command.rest.is_empty() => {
                Reader::new(&book, command, rule::TIMETABLE).extract().map(Action::Extract)
            }
            Sleuthing::Lesson | Sleuthing::Timetable => parser.read(),
            _ if !is_clear => not_understood(),
            Sleuthing::Erase => pencil().erase().map(Action::Pencil),
            Sleuthing::Confront => parser.confront(&book),
            Sleuthing::Study => {
                own().unwrap_or_else(|| parser.examine(command.rest, Some(Examine)))
            }
            Sleuthing::Tackle => parser.errand().unwrap_or_else(|| {
                let errand = game.errands_here().next().filter(|_| command.rest.is_empty());
                answer(errand.map_or(text::LEAVE_IT.into(), Errand::refusal))
            }),
            _ => not_understood(),
        },
        // Even hedged, a charge of lying must not spend the one try.
        Some(Word::Accuse) if !parser.runs_on => {
            parser.call_a_liar(&book).unwrap_or_else(|| parser.read())
        }
        _ if is_clear && let Some(parsed) = parser.call_a_liar(&book).or_else(own) => parsed,
        _ => parser.read().map(|action| parser.unless_contradicting(action, &game.case)),
    }
}

impl Parser<'_> {
    /// Reading an object for its fact, and looking at a line or showing it.
    fn evidence(&self, inquiry: &Inquiry, book: &Casebook<'_>) -> Option<Parsed> {
        let (game, Command { verb, rest, .. }) = (self.game, self.command);
        let verb = match verb {
            None => Examine,
            Some(Word::Stock(verb)) => verb,
            Some(Word::Sleuthing(_)) => Read,
            Some(_) => return None,
        };
        let Mentions { lines, words, .. } = Mentions::of(rest, "");
        let is_legible =
            |it: Noun| it == Noun::Clue(Clue::Log) || matches!(it.role(), Some(Role::Source(_)));
        let noun =
            self.scope.find(rest, is_legible).ok().filter(|_| kit::halves(rest).2.is_empty());
        Some(match (verb, &lines[..], rest, noun) {
            (Give, &[line], ..) => {
                let named = || self.find(&words.join(" "), Noun::is_person);
                let shown = if words.is_empty() { self.listener() } else { named() };
                let person = shown.and_then(|it| it.person().map_or_else(not_understood, Ok));
                person.map(|person| Action::Ask(person, Topic::Line(line)))
            }
            (Examine | Read, &[line], ..) if words.is_empty() => match book.papers.has(line) {
                true => answer(book.written(line)),
                false => refuse(rule::EXAMINE, book.no_such(line)),
            },
            (Examine | Read, _, "timetable", _) | (Give, _, "me timetable", _) => {
                Ok(Action::Timetable)
            }
            (Give, _, "me notebook", _) => Ok(Action::Notebook),
            (Examine, .., Some(Noun::Sapphire))
                if self.typed_verb().starts_with("where") && !game.recovered() =>
            {
                answer(liars_text::where_to_look(game))
            }
            (Read | Search | Use | Take, .., Some(noun)) if is_legible(noun) => {
                Ok(Action::Study(noun))
            }
            // The observation car has brakes too, but not to pull.
            (Use, _, "brake", _) if game.place != Place::Cab && game.preset().has(Place::Cab) => {
                self.only(Place::Cab)
            }
            (Read | Search, _, "", _) if verb == Read || game.place != Place::Sleeper => {
                let mut here = inquiry.unconsulted().filter(|it| it.place() == game.place);
                Ok(Action::Study(Noun::Prop(here.find_map(Source::prop)?)))
            }
            _ => return None,
        })
    }

    /// "Ring the gong", "squirt the major with the siphon", or just "wake him". Each noun must be
    /// the obstacle or a remedy for it, or else something else was meant.
    fn errand(&self) -> Option<Parsed> {
        let (game, (first, _, second)) = (self.game, kit::halves(self.command.rest));
        let is_applied = match self.command.verb? {
            Word::Sleuthing(Sleuthing::Study) | Word::Stock(Examine) => !second.is_empty(),
            Word::Stock(verb) => APPLYING.contains(&verb),
            verb => matches!(verb, Word::Only(_) | Word::Sleuthing(_)),
        };
        // Giving has a move of its own.
        let is_gift = self.command.verb == Some(Word::Stock(Give));
        let phrases = [first, second].into_iter().filter(|phrase| !phrase.is_empty());
        game.errands_here().filter(|_| is_applied && !first.is_empty()).find_map(|errand| {
            let helps = |noun: Noun| noun.item().is_some_and(|it| errand.obstacle.yields_to(it));
            let concerns = |noun| helps(noun) || is_subject(errand, noun);
            // The fuse is the fuse box before it is the fuse wire.
            let named = |phrase| match self.scope.find(phrase, |noun| is_subject(errand, noun)) {
                Ok(noun) if concerns(noun) => Some(noun),
                _ => self.scope.find(phrase, helps).ok(),
            };
            let nouns: Vec<Noun> = phrases.clone().map(named).collect::<Option<_>>()?;
            let is_apt = nouns.iter().all(|noun| concerns(*noun));
            let is_on_it = nouns.iter().any(|it| !it.is_person() && is_subject(errand, *it));
            let is_the_vans_door = game.layout.barred_by(Barrier::Lock) == Some(game.place)
                && (self.command.verb, self.command.rest) == (Some(Word::Stock(Use)), "door");
            match nouns.iter().find_map(|noun| noun.item()) {
                _ if is_gift && nouns.iter().any(|it| it.is_person()) => None,
                Some(item) if is_apt => Some(Ok(Action::Use(item))),
                _ if errand.obstacle.is_job() => None,
                Some(item) if is_on_it && game.at_hand(item) && game.errand_for(item).is_none() => {
                    Some(answer(errand.unmoved_by(item)))
                }
                None if is_apt && !is_gift && !is_the_vans_door => {
                    let refusal = Refusal::new(errand.obstacle.spec().rule, errand.refusal());
                    Some(game.remedy(errand).map(Action::Use).ok_or(refusal))
                }
                _ => None,
            }
        })
    }
}

fn is_subject(errand: Errand, noun: Noun) -> bool {
    match noun {
        Noun::Person(person) => errand.subject() == Some(person),
        Noun::Clue(clue) => (clue, errand.obstacle) == (Clue::Log, Obstacle::Handwriting),
        Noun::Prop(Prop { role: Role::Obstacle(obstacle), .. }) => *obstacle == errand.obstacle,
        Noun::Prop(Prop { role: Role::Special, .. }) => errand.obstacle.is_job(),
        Noun::Prop(Prop { role: Role::Door, .. }) => errand.obstacle == Obstacle::Washroom,
        _ => false,
    }
}
