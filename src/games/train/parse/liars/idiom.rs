//! Turns of phrase that mean something other than their words.

use super::*;

impl Parser<'_> {
    pub(super) fn idiom(&self, inquiry: &Inquiry) -> Option<Parsed> {
        let (game, place) = (self.game, self.game.place);
        if let Some(thing) = after_phrase(self.command.line, "where's") {
            return Some(self.examine(thing));
        }
        let (first, _, second) = kit::halves(self.rest);
        match (self.verb?, self.rest) {
            (Word::Act(Act::Give) | Word::Stock(Stock::Show), "me timetable")
            | (Word::Act(Act::Examine) | Word::Sleuthing(Sleuthing::Study), "timetable") => {
                Some(Ok(Action::Timetable))
            }
            (Word::Act(Act::Give) | Word::Stock(Stock::Show), "me notebook") => {
                Some(Ok(Action::Notebook))
            }
            // The observation car has brakes too, but not to pull.
            (Word::Act(Act::Use), "brake")
                if place != Place::Cab && game.preset().has(Place::Cab) =>
            {
                Some(self.only(Place::Cab))
            }
            (Word::Act(Act::Search), "") if place == Place::Sleeper => None,
            (Word::Act(Act::Search) | Word::Sleuthing(Sleuthing::Study), "") => {
                let mut here = inquiry.unconsulted().filter(|it| it.place() == place);
                here.find_map(Source::prop).map(|prop| Ok(Action::Study(Noun::Prop(prop))))
            }
            // What is fished out is the sapphire, whatever was named last.
            (Word::Act(Act::Search), _) if first == "it out" => {
                let hideout = game.known_hideout().filter(|it| it.place() == place)?;
                let is_the_tool = |it| it == Noun::Item(hideout.tool());
                (second.is_empty() || self.find(second, Noun::is_item).is_ok_and(is_the_tool))
                    .then_some(Ok(Action::Recover(hideout)))
            }
            _ => None,
        }
    }
}
