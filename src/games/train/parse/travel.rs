//! From a command to an action: getting about.

use super::*;

pub fn way_named(word: &str) -> Option<Way> {
    Way::ALL.into_iter().find(|way| way.names().contains(&word))
}

/// The one way among `first` and the `rest` of a command, where "back up" is up.
fn one_way(first: Option<Way>, rest: &str) -> Parsed<Option<Way>> {
    let mut ways: Vec<Way> =
        first.into_iter().chain(rest.split(' ').filter_map(way_named)).collect();
    ways.dedup();
    match ways[..] {
        [] => Ok(None),
        [way] | [Way::Back, way @ (Way::Up | Way::Down)] => Ok(Some(way)),
        _ => refuse(rule::INVALID, text::ONE_WAY),
    }
}

impl Parser<'_> {
    /// A way that is the command's verb. What follows may say how far, but not which way.
    pub(super) fn go_way(&self, way: Way) -> Parsed {
        let way = one_way(Some(way), self.command.rest)?.unwrap_or(way);
        match self.go(self.command.rest) {
            Ok(walk @ Action::Walk(_)) => Ok(walk),
            // "Back through the trapdoor".
            Ok(passage @ Action::Go(_)) if way == Way::Back => Ok(passage),
            _ => Ok(Action::Go(way)),
        }
    }

    pub(super) fn go(&self, rest: &str) -> Parsed {
        let (game, way) = (self.game, one_way(None, rest)?);
        let mut words = kit::words(rest);
        words.retain(|word| way_named(word).is_none());
        if words.is_empty() {
            return way.map(Action::Go).ok_or(self.scope.ask(rule::WHICH, "Where to?", rest));
        }
        let name = words.join(" ");
        let next_door =
            |it| game.layout.links(game.place).any(|(_, link)| Noun::Place(link.to) == it);
        // As typed where it can be, so that an answer to "which?" finds its place in the line.
        let phrase = if way.is_none() { rest } else { &name };
        let found = match self.among(game.layout.seen().map(Noun::Place)).find(phrase, next_door) {
            Err(Miss::Unknown(_) | Miss::Missing(_)) => self.scope.find(rest, |_| true),
            place => place,
        };
        match (found, way) {
            (Ok(Noun::Place(place)), _) => Ok(Action::Walk(place)),
            (Ok(Noun::Person(person)), _) => Ok(Action::Walk(game.place_of(person))),
            (_, Some(way)) | (Ok(Noun::Prop(&Prop { role: Role::Passage(way), .. })), _) => {
                Ok(Action::Go(way))
            }
            (Ok(noun), _) if self.typed_verb() == "enter" && self.nearby.contains(&noun) => {
                answer(aside::no_way_into(noun))
            }
            (Ok(Noun::Item(item)), _) => answer(text::whereabouts(game, item)),
            (Ok(Noun::Sapphire), _) => self.search(rest),
            (Err(unclear @ Miss::Unclear(..)), _) => Err(self.refusal(unclear)),
            (noun, _) => match (self.scenery_at(&name, Known::Glimpsed), noun) {
                (Some(place), _) if place != game.place => Ok(Action::Walk(place)),
                (Some(_), Ok(noun)) => answer(aside::within_reach(noun)),
                _ => refuse(rule::NO_WAY, text::which_way(game)),
            },
        }
    }

    /// With nothing more to go on, `climb` takes whichever ladder or trapdoor there is.
    pub(super) fn climb(&self) -> Parsed {
        let (game, Command { rest, line, .. }) = (self.game, self.command);
        if matches!(rest, "" | "out" | "over trunks" | "trunks") {
            let down = game.layout.link(game.place, Way::Down).is_some();
            return Ok(Action::Go(if down { Way::Down } else { Way::Up }));
        }
        match (self.go(rest)?, self.find(rest, |_| true)) {
            (onward @ Action::Go(_), _) => Ok(onward),
            (Action::Walk(place), _) if place != game.place => Ok(Action::Walk(place)),
            (_, Ok(noun)) if self.nearby.contains(&noun) => answer(if line.contains(" in") {
                aside::no_way_into(noun)
            } else {
                aside::climbing(noun)
            }),
            (other, _) => Ok(other),
        }
    }
}
