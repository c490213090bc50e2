//! The rules for taking, dropping and examining.

use super::*;

const HANDLING_MINUTES: u32 = 1;

/// Takes as many of `items` as will fit.
pub fn take(game: &mut World<impl Rules>, items: &[Item], reply: &mut Reply) -> MoveResult {
    let (mut taken, mut error) = (Vec::new(), None);
    for &item in items {
        if game.items.spot(item) != Some(Spot::At(game.place)) {
            error = Some(MoveError::new(rule::TAKE, text::whereabouts(game, item)));
        } else if game.items.satchel_is_full() {
            error = Some(MoveError::new(rule::BAG_FULL, text::no_room(game, item)));
        } else {
            game.items.put(item, Spot::Satchel);
            reply.mention(Noun::Item(item));
            taken.push(Noun::Item(item));
        }
    }
    if taken.is_empty() {
        return Err(error.unwrap_or(MoveError::new(rule::TAKE, text::NOTHING_TO_TAKE)));
    }
    reply.fire(rule::TAKE);
    reply.say(format_args!("You take {}.", listed(taken, "and")));
    if let Some(error) = error {
        error.tell(reply);
    }
    Ok(HANDLING_MINUTES)
}

/// Brings a new item into play: into the satchel if it fits.
pub fn receive(game: &mut World<impl Rules>, item: Item, reply: &mut Reply) {
    reply.mention(Noun::Item(item));
    reply.gap();
    if game.items.satchel_is_full() {
        reply.fire(rule::BAG_FULL);
        reply.say(format_args!(
            "Your satchel is full, so you set the {item} down here. `drop` something to make \
             room, then `take {item}`."
        ));
        game.items.put(item, Spot::At(game.place));
    } else {
        reply.say(format_args!("You put the {item} in your satchel."));
        game.items.put(item, Spot::Satchel);
    }
}

pub fn drop(game: &mut World<impl Rules>, items: &[Item], reply: &mut Reply) -> MoveResult {
    if items.is_empty() || !items.iter().all(|item| game.items.carried(*item)) {
        return refuse(rule::DROP, text::NOT_IN_SATCHEL);
    }
    for &item in items {
        game.items.put(item, Spot::At(game.place));
        reply.mention(Noun::Item(item));
    }
    reply.fire(rule::DROP);
    let titles = items.iter().copied().map(Noun::Item);
    reply.say(format_args!("You leave {} {}.", listed(titles, "and"), game.place.within()));
    Ok(HANDLING_MINUTES)
}

/// Tells what anybody would see. What that teaches is for the case to add.
pub fn examine(game: &Scene, noun: Noun, reply: &mut Reply) -> Result<(), MoveError> {
    reply.fire(rule::EXAMINE);
    match noun {
        Noun::Item(item) if game.at_hand(item) => reply.say(item.text().look),
        Noun::Item(item) => return refuse(rule::EXAMINE, text::whereabouts(game, item)),
        Noun::Person(person) => {
            talk::meet(game, person, reply)?;
            reply.say(person.manner().look);
            let troubles = game.errands().filter(|errand| errand.subject() == Some(person));
            troubles.for_each(|errand| reply.say(errand.sign()));
        }
        Noun::Place(place) if place == game.place => view::space(game, Detail::Full, reply),
        Noun::Place(place) => {
            return refuse(rule::EXAMINE, format!("You are not {}.", place.within()));
        }
        Noun::Prop(prop) => {
            reply.say(prop.look);
            match prop.role {
                Role::Obstacle(obstacle) if let Some(errand) = game.errand(obstacle) => {
                    reply.say(errand.refusal())
                }
                Role::Door => reply.say(view::ways_out(game, game.place)),
                Role::Hideout(hideout)
                    if game.known_hideout() == Some(hideout) && !game.recovered() =>
                {
                    reply.say("It is just the place for an aunt. You had better `search` it.");
                }
                _ => {}
            }
        }
        Noun::Clue(clue) => reply.say(game.case.evidence(clue)),
        Noun::Sapphire if game.recovered() => reply.say(text::SAPPHIRE),
        Noun::Sapphire => reply.say(text::SAPPHIRE_MISSING),
        Noun::Satchel => view::satchel(game, reply),
        Noun::Notebook => game.case.notebook(game, reply),
        Noun::Map => map::draw(game, reply),
    }
    reply.mention(noun);
    Ok(())
}
