//! The stock verbs. Some are other words for what a porter does, and the rest get an aside.

use super::*;

impl Parser<'_> {
    pub(super) fn gesture(&self, verb: Stock) -> Parsed {
        let (game, rest, typed) = (self.game, self.rest, self.typed_verb());
        let act = match verb {
            Stock::Stand if typed == "get up" && game.place == Place::Crawlway => {
                return Ok(Action::Go(Way::Up));
            }
            Stock::Stand if typed == "get down" && game.place == Place::Roof => {
                return Ok(Action::Go(Way::Down));
            }
            Stock::Stand if typed == "stand" => return answer(aside::REST),
            Stock::Answer if rest.is_empty() => return answer(text::NO_QUESTION),
            Stock::Answer => return not_understood(),
            Stock::Inventory if rest.is_empty() => return Ok(Action::Inventory),
            Stock::Read if rest.is_empty() => return self.examine("here"),
            Stock::Help => {
                return match self.find(rest, Noun::is_person) {
                    Ok(Noun::Person(person)) => answer(aside::helping(game, person)),
                    _ => not_understood(),
                };
            }
            Stock::Wear => {
                return answer(aside::wearing(self.find(rest, Noun::is_item)?));
            }
            Stock::Remove if self.find(rest, Noun::is_item).is_ok_and(Noun::is_item) => Act::Take,
            Stock::Enter if rest.is_empty() && typed != "go in" => {
                return answer(text::FOUR_WAYS);
            }
            Stock::Go | Stock::Enter | Stock::Find | Stock::Follow => Act::Go,
            Stock::Climb if rest.is_empty() => return Err(self.missing(rest)),
            Stock::Climb => Act::Climb,
            Stock::Examine | Stock::Read => Act::Examine,
            Stock::Search => Act::Search,
            Stock::Take => Act::Take,
            Stock::Drop => Act::Drop,
            Stock::Give | Stock::Show => Act::Give,
            Stock::Put
            | Stock::Use
            | Stock::Open
            | Stock::Push
            | Stock::Pull
            | Stock::Turn
            | Stock::SwitchOn
            | Stock::SwitchOff => Act::Use,
            Stock::Talk | Stock::Ask | Stock::Tell => Act::Talk,
            _ => return answer(self.aside(verb)?),
        };
        // Read again as that verb, with its guards.
        let parser = Parser { verb: Some(Word::Act(act)), scope: self.scope.clone(), ..*self };
        if parser.would_lose_words() { not_understood() } else { parser.act(act) }
    }

    fn aside(&self, verb: Stock) -> Result<String, ParseError> {
        if let Some(answer) = aside::whatever_the_noun(self.game, verb) {
            return Ok(answer.into());
        }
        let deed = self.scope().deed(Some(verb), rule::INVALID).map_err(ParseError::Refused)?;
        Ok(aside::deed(self.game, &deed))
    }

    /// Whether the verb is one that a stranger to this game might not have meant as one.
    pub(super) fn has_rare_verb(&self) -> bool {
        matches!(self.verb, Some(Word::Stock(verb)) if aside::whatever_the_noun(self.game, verb).is_none())
    }

    /// `count` is the portrait of the Count, but `smoke` is a verb before it is a noun.
    pub(super) fn is_only_a_name(&self) -> bool {
        let line = self.command.line;
        matches!(self.verb, Some(Word::Stock(_)))
            && !is_among(self.typed_verb(), "stand smoke tap lock")
            && self.scope().find(line, |_| true).is_ok_and(|noun| noun.name().answers_to(line))
    }
}
