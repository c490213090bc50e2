//! From a command to an action: taking, giving and using things.

use super::*;

impl Parser<'_> {
    /// The nouns that `rest` begins with. `all` stands for whatever is in `spot`.
    fn things(&self, rest: &str, spot: Spot) -> Result<Vec<Noun>, ParseError> {
        let items = &self.game.items;
        let suits = |noun| matches!(noun, Noun::Item(item) if items.spot(item) == Some(spot));
        match self.list(kit::halves(rest).0, &suits)? {
            none if none.is_empty() && !items.all_in(spot).is_empty() => {
                refuse(rule::INVALID, text::NOTHING_LEFT)
            }
            nouns => Ok(nouns),
        }
    }

    pub(super) fn take(&self, rest: &str) -> Parsed {
        let nouns = self.things(rest, Spot::At(self.game.place))?;
        let item = |noun: &Noun| {
            noun.item().map_or_else(|| refuse(rule::TAKE, text::not_portable(*noun)), Ok)
        };
        match nouns[..] {
            [Noun::Sapphire] if !self.game.recovered() => self.search("sapphire"),
            [book @ (Noun::Clue(Clue::Log) | Noun::Prop(Prop { role: Role::Orders, .. }))] => {
                Ok(Action::Examine(book))
            }
            _ => nouns.iter().map(item).collect::<Result<_, _>>().map(Action::Take),
        }
    }

    pub(super) fn drop(&self, rest: &str) -> Parsed {
        let item = |noun| match noun {
            Noun::Item(item) => Ok(item),
            Noun::Place(_) => refuse(rule::NO_WAY, text::FOUR_WAYS),
            _ => refuse(rule::DROP, text::NOT_IN_SATCHEL),
        };
        let nouns = self.things(rest, Spot::Satchel)?;
        nouns.into_iter().map(item).collect::<Result<_, _>>().map(Action::Drop)
    }

    pub(super) fn give(&self, rest: &str) -> Parsed {
        let game = self.game;
        let (gifts, taker) = match kit::halves(rest) {
            // "Give countess cocoa".
            (whole, _, "") => match whole.split_once(' ') {
                Some((name, gift)) if self.is_somebody(name) => (gift, name),
                _ => (whole, &whole[whole.len()..]),
            },
            (gifts, _, taker) => (gifts, taker),
        };
        let carried = |noun| matches!(noun, Noun::Item(item) if game.items.carried(item));
        let gifts = match self.find(gifts, Noun::is_item) {
            Err(ParseError::Refused(_)) => self.list(gifts, &carried)?,
            gift => vec![gift?],
        };
        let takers = match (taker, &gifts[..]) {
            (_, []) => return refuse(rule::GIVE, text::NOT_IN_SATCHEL),
            ("", [Noun::Item(Item::Biscuit)]) if game.place == Place::Saloon => {
                vec![Noun::Person(Person::Parrot)]
            }
            ("", _) => vec![Noun::Person(self.listener(rest)?)],
            _ => match self.group(taker) {
                Some(people) => people?.into_iter().map(Noun::Person).collect(),
                None => self.list(taker, &Noun::is_person)?,
            },
        };
        let offer = |(gift, taker)| match (gift, taker) {
            (Noun::Item(item), Noun::Item(_)) if item != Item::Biscuit => answer(text::NO_SWAP),
            _ => self.combine(gift, taker),
        };
        let pairs = takers.iter().flat_map(|taker| gifts.iter().map(|gift| (*gift, *taker)));
        pairs.map(offer).collect::<Result<_, _>>().map(each)
    }

    /// Whether `name` is a person's, even if it is not clear whose.
    fn is_somebody(&self, name: &str) -> bool {
        match self.find(name, Noun::is_item) {
            Err(ParseError::Question(_, nouns)) => matches!(nouns[..], [Noun::Person(_), ..]),
            found => found.is_ok_and(Noun::is_person),
        }
    }

    /// `use`, and all the verbs that come to the same thing.
    pub(super) fn using(&self, rest: &str) -> Parsed {
        let (first, preposition, second) = kit::halves(rest);
        if second.is_empty() {
            if let Some(items) = first.strip_suffix(" down") {
                return self.drop(items).or_else(|_| self.using(items));
            }
            if let Some(garment) = first.strip_suffix(" on").filter(|_| self.typed_verb() == "put")
            {
                return answer(aside::wearing(self.find(garment, Noun::is_item)?));
            }
        }
        // "Open crate with crowbar" names the tool last, and "use crowbar on crate" names it first.
        let tool_last = rest.contains(" with ") || preposition == "with";
        let first = self.find(first, |noun| noun.is_item() != tool_last)?;
        if second.is_empty() {
            return self.operate(first);
        }
        let second = self.find(second, |noun| noun.is_item() == tool_last)?;
        if second.is_item() && !first.is_item() {
            self.combine(second, first)
        } else {
            self.combine(first, second)
        }
    }

    /// Does with `noun` what one naturally would.
    fn operate(&self, noun: Noun) -> Parsed {
        let game = self.game;
        let barred = |barrier| game.layout.barred_by(barrier) == Some(game.place);
        let turns_off = self.command.line.split(' ').any(|word| word == "off");
        match noun {
            Noun::Item(item) => self.wield(item),
            Noun::Person(_) => answer(text::NO_FRISKING),
            Noun::Place(Place::Luggage) if barred(Barrier::Lock) => Ok(Action::Unlock),
            Noun::Place(place) => Ok(Action::Walk(place)),
            Noun::Prop(prop) => match prop.role {
                Role::Special | Role::Passage(_)
                    if self.typed_verb() == "touch" && prop.id != "bell" =>
                {
                    answer(aside::touching(noun))
                }
                Role::Special if turns_off && matches!(game.place, Place::Pantry | Place::Cab) => {
                    answer(text::LEAVE_IT)
                }
                Role::Special => Ok(Action::Special(game.place)),
                Role::Passage(way) => Ok(Action::Go(way)),
                Role::Hideout(hideout) => Ok(Action::Recover(hideout)),
                Role::Door if barred(Barrier::Lock) => Ok(Action::Unlock),
                Role::Door if barred(Barrier::Seal) => Ok(Action::Go(Way::Forward)),
                Role::Door => answer(text::DOORS_OPEN),
                Role::Scenery | Role::Orders | Role::Source(_) | Role::Obstacle(_) => {
                    Ok(Action::Examine(noun))
                }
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
            _ if self.tools(here).contains(&item) => Ok(Action::Special(here)),
            Item::Key if game.layout.barred_by(Barrier::Lock) == Some(here) => Ok(Action::Unlock),
            Item::Cocoa if here == Place::Sleeper => Ok(Action::Give(item, Person::Countess)),
            _ => hideout.map_or_else(|| answer(item.text().nudge), |it| Ok(Action::Recover(it))),
        }
    }

    fn tools(&self, place: Place) -> &'static [Item] {
        self.game.layout.space(place).map_or(&[], |space| space.tools())
    }

    fn combine(&self, tool: Noun, target: Noun) -> Parsed {
        let role = |noun| if let Noun::Prop(prop) = noun { Some(prop.role) } else { None };
        match (tool, target) {
            (Noun::Item(item), Noun::Person(person)) => Ok(Action::Give(item, person)),
            (Noun::Sapphire, Noun::Person(person)) => Ok(Action::Ask(person, Topic::Sapphire)),
            (Noun::Clue(clue), Noun::Person(person)) => {
                Ok(Action::Ask(person, self.game.topic_of(clue)))
            }
            (Noun::Notebook, Noun::Person(person)) => Ok(Action::Ask(person, Topic::Evidence)),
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
            _ if role(tool) == Some(Role::Scenery)
                && matches!(role(target), Some(Role::Special | Role::Passage(_))) =>
            {
                answer(text::LEAVE_IT)
            }
            _ => self.operate(target),
        }
    }

    /// A verb that belongs to the special action of `place`.
    pub(super) fn only(&self, place: Place) -> Parsed {
        let (game, rest) = (self.game, self.rest);
        let local = |phrase| {
            let noun = self.find(phrase, |noun| matches!(noun, Noun::Prop(_))).ok();
            noun.filter(|noun| nearby(game).contains(noun))
        };
        // The tongs cannot be filled or shifted, but cocoa can be made and wire replaced.
        let is_beside_the_point = |noun| match noun {
            Noun::Item(item) => {
                ![Item::Cocoa, Item::Biscuit, Item::Shovel].contains(&item)
                    && !self.tools(place).contains(&item)
            }
            Noun::Person(_) => place != game.place,
            _ => false,
        };
        match local(rest) {
            _ if way_named(rest).is_some() => self.go(rest),
            _ if place == Place::Cab
                && rest.split(' ').next().is_some_and(|it| it.ends_with("ing")) =>
            {
                refuse(rule::INVALID, text::NOTHING_TO_STOP)
            }
            // Stopping the urn brews no cocoa.
            Some(Noun::Prop(_)) if place == Place::Cab && game.place != place => {
                answer(text::LEAVE_IT)
            }
            _ if self.typed_verb().starts_with("shovel") && game.layout.done(place) => {
                self.search("coal")
            }
            Some(Noun::Prop(prop))
                if prop.role == Role::Special && game.place != Place::Sleeper =>
            {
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
            _ if !rest.starts_with("with ")
                && local(kit::halves(rest).0).is_some_and(is_beside_the_point) =>
            {
                answer(text::LEAVE_IT)
            }
            _ if place == game.place => Ok(Action::Special(place)),
            _ if place == Place::Observation && !game.layout.has(place) => {
                refuse(rule::SPECIAL, text::no_route(game, place))
            }
            _ => refuse(rule::SPECIAL, text::elsewhere(game, place)),
        }
    }
}
