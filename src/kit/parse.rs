//! From a whole command to a deed.

use super::list::split_exceptions;
use super::noun::{Kind, Noun};
use super::phrase::{PREPOSITIONS, beginnings, halves, is_the_player, words};
use super::scope::{Miss, Reach, Scope, is_animate};
use super::stock::Object;
use super::{Deed, Stock, after_phrase, capitalised};
use crate::engine::{Gap, Refusal, Rule, Sequel, hedge};

/// Verbs that can be about somewhere else, or about a direction.
const TRAVEL: [Stock; 5] = [Stock::Go, Stock::Enter, Stock::Leave, Stock::Find, Stock::Follow];

impl<'a, N: Noun> Scope<'a, N> {
    /// Reads the whole command, whose `verb` the game has found to be a stock one, or none. With
    /// no verb, a place is gone to, a thing is examined, and a person who is addressed is talked to.
    ///
    /// Every noun is [held](Reach::Held) or at hand, except where the verb is one of travel or the
    /// noun is a topic of talk. Whether the deed can be done is the game's to say.
    ///
    /// # Errors
    /// A refusal under `rule`, which may be a question: see [`Scope::refuse`].
    pub fn deed(&self, verb: Option<Stock>, rule: Rule) -> Result<Deed<N>, Refusal> {
        let looked_at = ["look", "l"].iter().find_map(|look| after_phrase(self.line, look));
        let (verb, rest) = match (verb, looked_at) {
            (Some(verb), _) => self.with_particle(verb),
            (None, Some(rest)) => (Stock::Examine, rest),
            (None, None) => return self.without_verb(rule),
        };
        let deed = match verb.object() {
            Object::Words | Object::Listener if self.runs_on => Err(Refusal::not_understood(rule)),
            _ if verb == Stock::Wait && hedge(rest).is_some() => Err(Refusal::not_understood(rule)),
            Object::Words => Ok(Deed::new(verb, [])),
            Object::Listener => self.speech(verb, rest, rule),
            Object::Optional | Object::Needed | Object::Two(_) => self.handling(verb, rest, rule),
        }?;
        let second = deed.second().filter(|_| deed.preposition() != "about");
        let handled = deed.nouns.iter().copied().chain(second);
        if verb == Stock::Help && !deed.nouns.iter().copied().all(is_animate) {
            // Then it is the shell's `help`.
            return Err(Refusal::not_understood(rule));
        }
        let may_be_far = self.has_far_deeds || TRAVEL.contains(&verb);
        match handled.filter(|_| !may_be_far).find(|noun| self.is_far(*noun)) {
            Some(far) => Err(absent(far, rule)),
            None => Ok(deed),
        }
    }

    fn without_verb(&self, rule: Rule) -> Result<Deed<N>, Refusal> {
        let is_place = |noun: N| noun.name().kind == Kind::Place;
        let addressed =
            self.addressed(self.line).filter(|(_, said)| !said.contains(['.', '!', '?']));
        match (addressed, self.find(self.line, is_place)) {
            (None, Ok(place)) if is_place(place) => Ok(Deed::new(Stock::Go, [place])),
            (Some((noun, _)), _) | (None, Ok(noun)) if self.is_far(noun) => Err(absent(noun, rule)),
            (Some((person, said)), _) => self.remark(person, &said, rule),
            (None, Ok(noun)) => Ok(Deed::new(Stock::Examine, [noun])),
            (None, Err(unclear @ Miss::Unclear(..))) => Err(self.refuse(rule, unclear)),
            (None, Err(_)) => Err(Refusal::not_understood(rule)),
        }
    }

    /// "Put the hat on" is "put on the hat".
    fn with_particle(&self, verb: Stock) -> (Stock, &'a str) {
        let typed = self.line[..self.line.len() - self.rest.len()].trim_end();
        let joined = self.rest.rsplit_once(' ').and_then(|(rest, particle)| {
            let name = format!("{typed} {particle}");
            Stock::ALL.iter().find(|verb| verb.names().contains(&&*name)).map(|verb| (*verb, rest))
        });
        joined.unwrap_or((verb, self.rest))
    }

    fn handling(&self, verb: Stock, rest: &'a str, rule: Rule) -> Result<Deed<N>, Refusal> {
        let (first, preposition, second) = self.parted(verb, rest);
        let refuse = |miss| match miss {
            Miss::Unknown(phrase) if hedge(phrase).is_some() => Refusal::not_understood(rule),
            _ => self.refuse_object(verb, first, miss, rule),
        };
        if self.contents.is_some() && names_a_source(verb, preposition) {
            let (holder, unwanted) = split_exceptions(second);
            let holder = self.find(holder, |noun| self.within(0).any(|it| self.lies_in(it, noun)));
            let holder = holder.map_err(refuse)?;
            let nouns = self.list_except(first, unwanted, |noun| self.lies_in(noun, holder));
            return match nouns.map_err(refuse)? {
                nouns if nouns.is_empty() => Err(nothing_to(verb, rule)),
                nouns => Ok(Deed::new(verb, nouns).and(preposition, holder)),
            };
        }
        let is_optional = verb.object() == Object::Optional;
        let nouns = match self.list(first, |noun| self.suits(verb, noun)) {
            Err(Miss::Missing(_)) if is_optional && words(first).is_empty() => Vec::new(),
            Ok(nouns) if nouns.is_empty() => return Err(nothing_to(verb, rule)),
            Err(Miss::Missing(phrase)) => {
                let what = if TRAVEL[..3].contains(&verb) { "where" } else { "what" };
                let question = format!("{} {what}?", capitalised(verb.names()[0]));
                return Err(self.ask(rule, question, phrase));
            }
            nouns => nouns.map_err(refuse)?,
        };
        // A direction cannot be handled, so after "Take what?", `north` is a command of its own.
        let is_place = |noun: &N| noun.name().kind == Kind::Place && self.is(*noun, Reach::Around);
        let takes_places = matches!(verb, Stock::Go | Stock::Find | Stock::Follow | Stock::Examine);
        if !is_optional && !takes_places && nouns.iter().any(is_place) {
            return Err(Refusal::not_understood(rule));
        }
        let deed = Deed::new(verb, nouns);
        match (verb.object(), preposition) {
            (Object::Two(_), "") if self.runs_on => Err(Refusal::not_understood(rule)),
            (Object::Two(usual), "") => {
                let gap = Gap { before: format!("{} {usual}", self.line), ..Gap::default() };
                let what = if usual == "to" { "whom" } else { "what" };
                let names = super::listed(deed.nouns.iter().map(|noun| noun.name()), "and");
                let question = format!("{} {names} {usual} {what}?", capitalised(verb.names()[0]));
                Err(Refusal::new(rule, question).followed_by(Sequel::Question(gap)))
            }
            (_, "") => Ok(deed),
            _ => {
                let suits = |noun| self.is(noun, Reach::Held) == (preposition == "with");
                match self.find(second, suits) {
                    Err(_) if preposition == "about" && !self.runs_on => {
                        self.about(deed, second, rule)
                    }
                    second => Ok(deed.and(preposition, second.map_err(refuse)?)),
                }
            }
        }
    }

    /// As [`halves`], but also for "dig with spade" and for "give troll the coin".
    fn parted(&self, verb: Stock, rest: &'a str) -> (&'a str, &'static str, &'a str) {
        let parts = halves(rest);
        let tool = after_phrase(rest, PREPOSITIONS[1].0).filter(|tool| !tool.is_empty());
        let to_somebody = |name: &'a str| {
            let gift = &rest[name.len() + 1..];
            let named = self.find(name, is_animate).is_ok_and(is_animate);
            (named && self.list(gift, |_| true).is_ok()).then_some((gift, "to", name))
        };
        match (verb.object(), tool) {
            // "Walk over to the well" and "lie down in the hay" have one noun.
            (Object::Optional | Object::Needed, _)
                if !matches!(parts.1, "" | "with" | "about") && words(parts.0).is_empty() =>
            {
                (rest, "", &rest[rest.len()..])
            }
            _ if !parts.1.is_empty() => parts,
            (Object::Two("to"), _) => {
                beginnings(rest).skip(1).find_map(to_somebody).unwrap_or(parts)
            }
            (Object::Two(_), _) => parts,
            (_, Some(tool)) if verb != Stock::Play => (&rest[..0], "with", tool),
            _ => parts,
        }
    }

    /// What `all` means after `verb`, and which of two alike is the likelier.
    fn suits(&self, verb: Stock, noun: N) -> bool {
        use Stock::{Drop, Examine, Give, Put, Remove, Show, Take, Throw, Use, Wear};
        match verb {
            Take => self.is(noun, Reach::Loose),
            Drop | Put | Give | Show | Throw | Use | Wear | Remove => self.is(noun, Reach::Held),
            Examine => true,
            _ => TRAVEL.contains(&verb) == (noun.name().kind == Kind::Place),
        }
    }

    /// What lies loose is in the place itself.
    fn lies_in(&self, noun: N, holder: N) -> bool {
        self.contents.iter().flatten().any(|pair| *pair == (noun, holder))
            || (holder.name().kind == Kind::Place && self.is(noun, Reach::Loose))
    }

    /// As [`Scope::refuse`], but if the whole `object` of `verb` is the player, who is no noun in
    /// this game, the reason is the verb's stock answer.
    pub(super) fn refuse_object(
        &self,
        verb: Stock,
        object: &str,
        miss: Miss<'_, N>,
        rule: Rule,
    ) -> Refusal {
        match miss {
            Miss::Unknown(phrase) if phrase == object && is_the_player(phrase) && !self.runs_on => {
                Refusal::new(rule, verb.answer().replace("{}", "yourself"))
            }
            _ => self.refuse(rule, miss),
        }
    }

    fn is_far(&self, noun: N) -> bool {
        !self.within(Reach::Around.distance()).any(|near| near == noun)
    }
}

/// Whether the second noun is where the first is now, and not where it is to go.
fn names_a_source(verb: Stock, preposition: &str) -> bool {
    match preposition {
        "from" => !TRAVEL.contains(&verb),
        "in" | "on" | "under" | "behind" => matches!(verb, Stock::Take | Stock::Examine),
        _ => false,
    }
}

fn nothing_to(verb: Stock, rule: Rule) -> Refusal {
    Refusal::new(rule, format_args!("That leaves nothing to {}.", verb.names()[0]))
}

fn absent(noun: impl Noun, rule: Rule) -> Refusal {
    let name = noun.name();
    let is = if name.is_plural() { "are" } else { "is" };
    Refusal::new(rule, format_args!("{} {is} not here.", capitalised(name)))
}
