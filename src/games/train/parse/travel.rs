//! From a command to an action: getting about.

use super::*;

pub fn way_named(word: &str) -> Option<Way> {
    Way::ALL.into_iter().find(|way| way.names().contains(&word))
}

/// The one way among `ways`, where "back up" is up.
fn one_way(ways: impl Iterator<Item = Way>) -> Result<Option<Way>, ParseError> {
    let mut ways: Vec<Way> = ways.collect();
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
        let ways = [way].into_iter().chain(self.rest.split(' ').filter_map(way_named));
        let way = one_way(ways)?.unwrap_or(way);
        match (!self.rest.is_empty()).then(|| self.go(self.rest)) {
            Some(Ok(walk @ Action::Walk(_))) => Ok(walk),
            // "Back through the trapdoor".
            Some(Ok(passage)) if way == Way::Back => Ok(passage),
            _ => Ok(Action::Go(way)),
        }
    }

    pub(super) fn go(&self, rest: &str) -> Parsed {
        let game = self.game;
        let way = one_way(rest.split(' ').filter_map(way_named))?;
        let mut words = kit::words(rest);
        words.retain(|word| way_named(word).is_none());
        if words.is_empty() {
            return way.map(Action::Go).ok_or_else(|| self.missing(rest));
        }
        let name = words.join(" ");
        let next_door =
            |noun| game.layout.links(game.place).any(|(_, link)| Noun::Place(link.to) == noun);
        // As typed where it can be, so that an answer to "which?" finds its place in the line.
        let phrase = if way.is_none() { rest } else { &name };
        let place = self.choose(game.layout.seen().map(Noun::Place), phrase, next_door);
        match (place.unwrap_or_else(|| self.find(rest, |_| true)), way) {
            (Ok(Noun::Place(place)), _) => Ok(Action::Walk(place)),
            (Ok(Noun::Person(person)), _) => Ok(Action::Walk(game.place_of(person))),
            (_, Some(way)) | (Ok(Noun::Prop(&Prop { role: Role::Passage(way), .. })), _) => {
                Ok(Action::Go(way))
            }
            (Ok(noun), _)
                if self.typed_verb().starts_with("enter") && nearby(game).contains(&noun) =>
            {
                answer(aside::no_way_into(noun))
            }
            (Ok(Noun::Item(item)), _) => answer(text::whereabouts(game, item)),
            (Ok(Noun::Sapphire), _) => self.search(rest),
            (Err(ParseError::Question(question, nouns)), _) if !nouns.is_empty() => {
                Err(ParseError::Question(question, nouns))
            }
            (noun, _) => match (self.scenery_at(&name, Known::Glimpsed), noun) {
                (Some(place), _) if place != game.place => Ok(Action::Walk(place)),
                (Some(_), Ok(noun)) => answer(aside::within_reach(noun)),
                _ => refuse(rule::NO_WAY, text::which_way(game)),
            },
        }
    }

    /// With nothing more to go on, `climb` takes whichever ladder or trapdoor there is.
    pub(super) fn climb(&self, rest: &str) -> Parsed {
        let game = self.game;
        if matches!(rest, "" | "out" | "over trunks" | "trunks") {
            let down = game.layout.link(game.place, Way::Down).is_some();
            return Ok(Action::Go(if down { Way::Down } else { Way::Up }));
        }
        let is_named = |place| kit::Noun::name(Noun::Place(place)).answers_to(rest);
        let leads_on = |noun: &Noun| {
            matches!(noun, Noun::Prop(Prop { role: Role::Passage(_), .. }))
                || game.layout.seen().any(is_named)
                || rest.split(' ').any(|word| way_named(word).is_some())
        };
        match self.find(rest, |_| true) {
            Ok(noun) if nearby(game).contains(&noun) && !leads_on(&noun) => {
                answer(match self.command.line.contains(" in") {
                    true => aside::no_way_into(noun),
                    false => aside::climbing(noun),
                })
            }
            _ => self.go(rest),
        }
    }
}
