//! From a command to an action: examining, searching, and a line with no verb.

use super::*;

impl Parser<'_> {
    /// A place alone is gone to, and a thing alone is examined.
    pub(super) fn without_verb(&self) -> Parsed {
        let line = self.command.line;
        let names_place =
            Place::ALL.iter().any(|place| Noun::Place(*place).name().answers_to(line));
        if let Some(rest) = after_phrase(line, "look").or(after_phrase(line, "l")) {
            self.examine(rest)
        } else if self.names_nearby(line) && !Place::ALL.iter().any(|place| place.names().0 == line)
        {
            self.examine(line)
        } else if names_place {
            self.go(line)
        } else if line == "y" {
            answer(text::NO_QUESTION)
        } else {
            Err(self.wondering().unwrap_or_else(ParseError::not_understood))
        }
    }

    pub(super) fn examine(&self, rest: &str) -> Parsed {
        if matches!(rest, "room" | "here" | "all" | "everything") || way_named(rest).is_some() {
            return Ok(Action::Examine(Noun::Place(self.game.place)));
        }
        if let Some(people) = self.group(rest) {
            return Ok(each(people?.into_iter().map(Noun::Person).map(Action::Examine).collect()));
        }
        // "The notice on the wall" is the notice, but "the major in my notebook" is the notebook.
        let (first, preposition, second) = kit::halves(rest);
        if preposition == "in" && second.ends_with("book") {
            return self.examine(second);
        }
        let is_qualified = !second.is_empty()
            && matches!(self.scope().find(rest, |_| true), Err(Miss::Unknown(_)));
        let nouns = match is_qualified.then(|| self.list(first, &|_| true)) {
            Some(nouns @ (Ok(_) | Err(ParseError::Question(..))))
                if !kit::words(first).is_empty() =>
            {
                nouns?
            }
            _ => self.list(rest, &|_| true).map_err(|error| self.wondering().unwrap_or(error))?,
        };
        if nouns.is_empty() {
            return refuse(rule::EXAMINE, text::NOTHING_LEFT);
        }
        Ok(each(nouns.into_iter().map(Action::Examine).collect()))
    }

    pub(super) fn search(&self, rest: &str) -> Parsed {
        let game = self.game;
        let (first, _, second) = kit::halves(rest);
        // "Fish the sapphire out" does not look out of the window.
        let first = first.strip_suffix(" out").unwrap_or(first);
        let noun = match first {
            "" | "room" | "here" | "around" | "car" | "clues" | "for clues" | "for evidence" => {
                Noun::Place(game.place)
            }
            _ if self.group(first).is_some() => return answer(text::NO_FRISKING),
            _ => self.find(first, |noun| !noun.is_item())?,
        };
        let hideout_here = game.known_hideout().filter(|it| it.place() == game.place);
        match noun {
            Noun::Item(_) if !second.is_empty() || rest.starts_with("with ") => self.using(rest),
            Noun::Prop(&Prop { role: Role::Hideout(hideout), .. }) => Ok(Action::Recover(hideout)),
            Noun::Prop(Prop { role: Role::Special, .. }) | Noun::Place(Place::Sleeper)
                if game.place == Place::Sleeper =>
            {
                Ok(Action::Special(Place::Sleeper))
            }
            Noun::Place(place) if place != game.place => Ok(Action::Examine(noun)),
            Noun::Place(_) | Noun::Sapphire => hideout_here
                .map_or_else(|| answer(text::NOTHING_HIDDEN), |it| Ok(Action::Recover(it))),
            Noun::Person(_) => answer(text::NO_FRISKING),
            _ => Ok(Action::Examine(noun)),
        }
    }
}
