//! From a command to an action: accusing, and what only sounds like it.

use super::*;

impl Parser<'_> {
    /// Nearness counts for nothing here, nor does a pronoun: an accusation never rests on a guess.
    pub(super) fn accuse(&self) -> Parsed {
        let (game, rest) = (self.game, self.command.rest);
        if !game.can_accuse() {
            return refuse(rule::ACCUSE_EARLY, game.case.accuse_early(game));
        }
        let name = rest.split(" of ").next().unwrap_or(rest);
        let accused = match kit::words(name)[..] {
            [] | ["him" | "her" | "it" | "them"] => {
                Err(Miss::Unclear(name, game.passengers().collect()))
            }
            _ => self.suspects().find(name, |_| true),
        };
        accused.map(Action::Accuse).map_err(|miss| match miss {
            Miss::Unclear(..) => self.suspects().refuse(rule::WHICH, miss),
            _ => Refusal::new(rule::INVALID, text::only_passengers(game)),
        })
    }

    fn suspects(&self) -> Scope<'_, Suspect> {
        Scope::new(self.command).with(Reach::Here, self.game.passengers())
    }

    /// Says how to act on "the major did it", and how to answer "is Agathe left-handed?". The one
    /// try is never spent on a guess at what was meant.
    pub(super) fn thinking_aloud(&self) -> Option<Parsed> {
        let (game, Command { verb, line, .. }) = (self.game, self.command);
        let words = kit::words(line);
        let is_idle = matches!(verb, None | Some(Word::Inventory)) && !words.contains(&"you");
        if !is_idle || line.contains(',') || self.is_hedged(line) {
            return None;
        }
        let (suspects, is_name) = (self.suspects(), |it: &&&str| !is_among(it, "it him her them"));
        let suspect = words.iter().filter(is_name).find_map(|it| suspects.find(it, |_| true).ok());
        let blames =
            words.iter().any(|it| is_among(it, "did thief was stole took guilty suspect think"));
        let asks = is_among(words.first()?, "is was does did has had are were do")
            && matches!(topic::keyword(&words), Some(Topic::Habits | Topic::Night));
        match suspect.filter(|_| blames) {
            Some(who) if game.can_accuse() => Some(refuse(rule::INVALID, text::suspicion(who))),
            _ if asks => Some(answer(text::how_to_learn(suspect))),
            Some(_) => Some(refuse(rule::INVALID, game.case.accuse_early(game))),
            None => None,
        }
    }
}
