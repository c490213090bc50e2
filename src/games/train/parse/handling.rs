//! From a command to an action: looking at things, and taking, giving and using them.

use super::*;

#[rustfmt::skip]
const USING: [Stock; 8] = [
    Use, Stock::Put, Stock::Open, Stock::Push, Stock::Pull, Stock::Turn, Stock::SwitchOn, Stock::SwitchOff,
];

impl Parser<'_> {
    /// The stock verbs. Some are other words for what a porter does, and the rest get an aside.
    pub(super) fn stock(&self, verb: Stock) -> Parsed {
        let (game, Command { rest, line, .. }) = (self.game, self.command);
        match verb {
            _ if is_among(line, "leave enter inside") => answer(text::FOUR_WAYS),
            _ if line == "get up" && game.place == Place::Crawlway => Ok(Action::Go(Way::Up)),
            _ if line == "get down" && game.place == Place::Roof => Ok(Action::Go(Way::Down)),
            Go if self.typed_verb() == "return" && rest.contains(" to ") => self.give(),
            Go | Stock::Enter | Stock::Find | Stock::Follow => self.go(rest),
            Climb => self.climb(),
            Search => self.search(rest),
            Give | Stock::Show => self.give(),
            Examine | Read => self.examine(rest, Some(Examine)),
            // `count` is the portrait of the Count, but `smoke` is a verb before it is a noun.
            _ if self.is_nearby(line) && !is_among(line, "stand smoke tap lock drink") => {
                self.handle(None)
            }
            _ if let Some(aside) = aside::whatever_the_noun(game, verb) => answer(aside),
            _ => self.handle(Some(verb)),
        }
    }

    pub(super) fn examine(&self, rest: &str, verb: Option<Stock>) -> Parsed {
        match is_among(rest, "room here all everything") || way_named(rest).is_some() {
            true => Ok(Action::Examine(Noun::Place(self.game.place))),
            false => self.handle(verb),
        }
    }

    /// Has the kit read the whole command.
    pub(super) fn handle(&self, verb: Option<Stock>) -> Parsed {
        let (game, rest) = (self.game, self.command.rest);
        // For what can be handled, the rules have more to say than "It is not here".
        let deed = match verb {
            None | Some(Take | Drop | Examine | Use | Stock::Wear | Stock::Help) => {
                self.scope.clone().with_far_deeds().deed(verb, rule::INVALID)
            }
            _ => self.scope.deed(verb, rule::INVALID),
        };
        let far = || self.left_behind(rest).or_else(|| self.left_behind(kit::halves(rest).2));
        let deed = deed.map_err(|refusal| far().unwrap_or(refusal))?;
        let items = |rule, reason: fn(Noun) -> String| {
            let item = |noun: &Noun| noun.item().ok_or_else(|| Refusal::new(rule, reason(*noun)));
            deed.nouns().iter().map(item).collect::<Parsed<_>>()
        };
        let is_a_book = |it: Noun| it == Noun::Clue(Clue::Log) || it.role() == Some(Role::Orders);
        match (deed.verb(), deed.nouns(), deed.second()) {
            // "The notice on the wall" is the notice, but "the major in my notebook" is the notebook.
            (Examine, _, Some(book))
                if book.id().ends_with("book") && deed.preposition() == "in" =>
            {
                Ok(Action::Examine(book))
            }
            // "The major's hands" are not the porter's, though only the porter's have a description.
            (Examine, [noun], _)
                if let Some((owner, _)) =
                    rest.split_once("'s ").filter(|_| noun.id() == "myself") =>
            {
                self.find(owner, Noun::is_person).map(Action::Examine)
            }
            (Examine, nouns, _) => Ok(each(nouns.iter().copied().map(Action::Examine).collect())),
            (Take, [Noun::Sapphire], _) if !game.recovered() => self.search("sapphire"),
            (Take, &[book], _) if is_a_book(book) => Ok(Action::Examine(book)),
            (Take, ..) | (Stock::Remove, [Noun::Item(_)], _) => {
                items(rule::TAKE, text::not_portable).map(Action::Take)
            }
            (Drop, [Noun::Place(_)], _) => refuse(rule::NO_WAY, text::FOUR_WAYS),
            (Drop, ..) => items(rule::DROP, |_| text::NOT_IN_SATCHEL.into()).map(Action::Drop),
            (verb, nouns, second) if USING.contains(&verb) => match (nouns, second) {
                (&[noun], None) => self.operate(noun),
                // "Open crate with crowbar" names the tool last, and "use crowbar on crate" first.
                (&[target], Some(tool)) if tool.is_item() && !target.is_item() => {
                    self.combine(tool, target)
                }
                (&[tool], Some(target)) => self.combine(tool, target),
                _ => not_understood(),
            },
            _ => answer(aside::deed(game, &deed)),
        }
    }

    pub(super) fn search(&self, rest: &str) -> Parsed {
        let (game, (first, _, tool)) = (self.game, kit::halves(rest));
        // "Fish the sapphire out" does not look out of the window.
        let noun = match first.strip_suffix(" out").unwrap_or(first) {
            "" | "room" | "here" | "around" | "car" | "clues" | "for clues" | "for evidence" => {
                Noun::Place(game.place)
            }
            "it" if first == "it out" => Noun::Sapphire,
            "everyone" | "everybody" | "passengers" => return answer(text::NO_FRISKING),
            name => self.find(name, |noun| !noun.is_item())?,
        };
        let hideout = game.known_hideout().filter(|it| it.place() == game.place);
        match noun {
            Noun::Item(item) if !tool.is_empty() || rest.starts_with("with ") => self.wield(item),
            Noun::Sapphire if hideout.is_some() && !tool.is_empty() => {
                self.find(tool, Noun::is_item).and_then(|tool| self.operate(tool))
            }
            Noun::Prop(&Prop { role: Role::Hideout(hideout), .. }) => Ok(Action::Recover(hideout)),
            Noun::Prop(Prop { role: Role::Special, .. }) | Noun::Place(Place::Sleeper)
                if game.place == Place::Sleeper =>
            {
                Ok(Action::Special(Place::Sleeper))
            }
            Noun::Place(place) if place != game.place => Ok(Action::Examine(noun)),
            Noun::Place(_) | Noun::Sapphire => {
                hideout.map_or_else(|| answer(text::NOTHING_HIDDEN), |it| Ok(Action::Recover(it)))
            }
            Noun::Person(_) => answer(text::NO_FRISKING),
            _ => Ok(Action::Examine(noun)),
        }
    }

    /// Unlike the kit's, this gift may go to several people, or to whoever is being spoken to.
    fn give(&self) -> Parsed {
        let (game, rest) = (self.game, self.command.rest);
        let (gifts, takers) = match (kit::halves(rest), self.split_name(rest)) {
            // "Give countess cocoa".
            ((_, _, ""), (name, gifts, _)) if !gifts.is_empty() => (gifts, name),
            ((gifts, _, takers), _) => (gifts, takers),
        };
        let gifts = self.scope.list(gifts, |it| it.item().is_some_and(|it| game.items.carried(it)));
        let gifts = gifts.map_err(|miss| match miss {
            Miss::Missing(phrase) => self.scope.ask(rule::WHICH, "Give what?", phrase),
            _ => self.refusal(miss),
        })?;
        let takers = match (takers, &gifts[..]) {
            (_, []) => return refuse(rule::GIVE, text::NOT_IN_SATCHEL),
            ("", [Noun::Item(Item::Biscuit)]) if game.place == Place::Saloon => {
                vec![Noun::Person(Person::Parrot)]
            }
            ("", _) => vec![self.listener()?],
            _ => self
                .people(takers)
                .or_else(|_| self.find(takers, Noun::is_person).map(|it| vec![it]))?,
        };
        let offer = |(gift, taker)| match (gift, taker) {
            (Noun::Item(item), Noun::Item(_)) if item != Item::Biscuit => answer(text::NO_SWAP),
            _ => self.combine(gift, taker),
        };
        let pairs = takers.iter().flat_map(|taker| gifts.iter().map(|gift| (*gift, *taker)));
        match pairs.map(offer).collect::<Parsed<Vec<_>>>()? {
            // Only gifts to people can be made in turn.
            offers if offers.len() > 1 && !takers[0].is_person() => answer(text::LEAVE_IT),
            offers => Ok(each(offers)),
        }
    }

    /// Does with `noun` what one naturally would.
    fn operate(&self, noun: Noun) -> Parsed {
        let game = self.game;
        let barred = |barrier| game.layout.barred_by(barrier) == Some(game.place);
        let only_touches = self.typed_verb() == "touch" && noun.id() != "bell";
        let turns_off = is_among("off", self.command.line);
        match noun {
            Noun::Item(item) => self.wield(item),
            Noun::Person(_) => answer(text::NO_FRISKING),
            Noun::Place(Place::Luggage) if barred(Barrier::Lock) => Ok(Action::Unlock),
            Noun::Place(place) => Ok(Action::Walk(place)),
            Noun::Prop(prop) => match prop.role {
                Role::Special | Role::Passage(_) if only_touches => answer(aside::touching(noun)),
                Role::Special if turns_off && matches!(game.place, Place::Pantry | Place::Cab) => {
                    answer(text::LEAVE_IT)
                }
                Role::Special => Ok(Action::Special(game.place)),
                Role::Passage(way) => Ok(Action::Go(way)),
                Role::Hideout(hideout) => Ok(Action::Recover(hideout)),
                Role::Door if barred(Barrier::Lock) => Ok(Action::Unlock),
                Role::Door if barred(Barrier::Seal) => Ok(Action::Go(Way::Forward)),
                Role::Door => answer(text::DOORS_OPEN),
                _ => Ok(Action::Examine(noun)),
            },
            _ => Ok(Action::Examine(noun)),
        }
    }

    /// Uses `item` on whatever here calls for it.
    fn wield(&self, item: Item) -> Parsed {
        let (game, here) = (self.game, self.game.place);
        let hideout = game.known_hideout().filter(|it| (it.place(), it.tool()) == (here, item));
        match item {
            _ if !game.at_hand(item) => refuse(rule::TAKE, text::whereabouts(game, item)),
            _ if game.layout.tools(here).contains(&item) => Ok(Action::Special(here)),
            Item::Key if game.layout.barred_by(Barrier::Lock) == Some(here) => Ok(Action::Unlock),
            Item::Cocoa if here == Place::Sleeper => Ok(Action::Give(item, Person::Countess)),
            _ => hideout.map_or_else(|| answer(item.text().nudge), |it| Ok(Action::Recover(it))),
        }
    }

    fn combine(&self, tool: Noun, target: Noun) -> Parsed {
        match (tool, target) {
            (Noun::Item(item), Noun::Person(person)) => Ok(Action::Give(item, person)),
            (_, Noun::Person(person))
                if let Some(topic) = topic::of(tool).filter(|_| !tool.is_person()) =>
            {
                Ok(Action::Ask(person, topic))
            }
            (_, Noun::Person(_)) => refuse(rule::GIVE, text::NOT_IN_SATCHEL),
            (Noun::Item(item), Noun::Satchel) => Ok(Action::Take(vec![item])),
            (Noun::Item(item), Noun::Prop(prop)) if self.game.at_hand(item) => match prop.role {
                Role::Hideout(hideout) if item == hideout.tool() => Ok(Action::Recover(hideout)),
                Role::Special => self.wield(item),
                Role::Door if item == Item::Key => self.wield(item),
                _ => answer(item.text().nudge),
            },
            (Noun::Item(item), _) => self.wield(item),
            // Putting the stool in the urn brews no cocoa, and on the trapdoor goes nowhere.
            (_, Noun::Prop(Prop { role: Role::Special | Role::Passage(_), .. }))
                if tool.role() == Some(Role::Scenery) =>
            {
                answer(text::LEAVE_IT)
            }
            _ => self.operate(target),
        }
    }

    /// A verb that belongs to the special action of `place`.
    pub(super) fn only(&self, place: Place) -> Parsed {
        let (game, rest) = (self.game, self.command.rest);
        let local = |phrase| {
            let noun = self.scope.find(phrase, |noun| noun.role().is_some()).ok();
            noun.filter(|noun| self.nearby.contains(noun))
        };
        // The tongs cannot be filled or shifted, but cocoa can be made and wire replaced.
        let is_beside_the_point = |noun| match noun {
            Noun::Item(Item::Cocoa | Item::Biscuit | Item::Shovel) => false,
            Noun::Item(item) => {
                !game.layout.tools(place).contains(&item) && !rest.starts_with("with ")
            }
            Noun::Person(_) => place != game.place,
            _ => matches!(noun, Noun::Clue(_)) && place != Place::Mail,
        };
        let is_doing = rest.split(' ').next().is_some_and(|it| it.ends_with("ing"));
        match local(rest) {
            _ if way_named(rest).is_some() => self.go(rest),
            _ if place == Place::Cab && is_doing => refuse(rule::INVALID, text::NOTHING_TO_STOP),
            // Stopping the urn brews no cocoa.
            Some(Noun::Prop(_)) if place == Place::Cab && game.place != place => {
                answer(text::LEAVE_IT)
            }
            _ if self.typed_verb().starts_with("shovel") && game.layout.done(place) => {
                self.search("coal")
            }
            Some(Noun::Prop(Prop { role: Role::Special, .. })) if game.place != Place::Sleeper => {
                Ok(Action::Special(game.place))
            }
            // "Clear the ladder" in the luggage van, and "lift the trapdoor" anywhere else.
            Some(Noun::Prop(&Prop { role: Role::Passage(way), .. })) if place == Place::Luggage => {
                Ok(if place == game.place { Action::Special(place) } else { Action::Go(way) })
            }
            Some(book @ Noun::Prop(Prop { role: Role::Orders, .. })) => Ok(Action::Examine(book)),
            Some(Noun::Prop(_) | Noun::Person(Person::Passenger(_)))
                if place != Place::Observation =>
            {
                answer(text::LEAVE_IT)
            }
            _ if local(kit::halves(rest).0).is_some_and(is_beside_the_point) => {
                answer(text::LEAVE_IT)
            }
            _ if place == game.place => Ok(Action::Special(place)),
            _ => refuse(rule::SPECIAL, text::elsewhere(game, place)),
        }
    }
}
