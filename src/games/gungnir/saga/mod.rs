//! The answers to tries, which are free and change nothing. The most particular answer wins.

mod looks;
mod particular;
pub mod scenery;
mod talk;
mod usual;

use parlour::Reply;
use parlour::kit::{Deed, Stock};

use super::noun::Named;
use super::sight::{Sight, Sort};
use super::{Gungnir, Phase, rule};

pub fn answer(game: &Gungnir, deed: &Deed<Named>, reply: &mut Reply) {
    reply.fire(match deed.verb() {
        Stock::Examine => rule::EXAMINE,
        Stock::Exits => rule::EXITS,
        _ => rule::TRY,
    });
    deed.mention(reply);
    for deed in deed.each() {
        reply.say(words(game, &deed));
    }
}

fn words(game: &Gungnir, deed: &Deed<Named>) -> String {
    use Stock::{Answer, Ask, Enter, Examine, Exits, Find, Follow, Go, Leave, Listen, Say, Smell};
    let is_everywhere = |noun| {
        noun == Named::World(game.room) || matches!(noun, Named::Sight(Sight::Place | Sight::Sky))
    };
    let noun = deed.noun();
    let unaimed = noun.is_none_or(is_everywhere);
    match (deed.verb(), noun) {
        (Examine, Some(noun)) | (Stock::Read, Some(noun @ Named::Sight(Sight::Quest))) => {
            looks::at(game, noun)
        }
        (Exits | Leave, _) | (Go | Follow, Some(Named::Sight(Sight::Paths | Sight::Place))) => {
            looks::exits(game)
        }
        (Listen, _) if unaimed => scenery::of(game.room).sound.into(),
        (Smell, _) if unaimed => scenery::of(game.room).smell.into(),
        (Say, _) if game.phase != Phase::Roaming => talk::MID_TRIAL.into(),
        (Answer, _) if game.trial_in(game.room).is_some() => talk::OFFER_STANDS.into(),
        (Find, Some(noun)) => looks::whereabouts(game, noun),
        (Go | Enter | Follow, Some(noun)) if game.is_far(noun) => looks::whereabouts(game, noun),
        (Stock::Talk | Ask | Stock::Tell | Listen, Some(Named::Sight(sight)))
            if sight.sort() == Sort::Folk =>
        {
            talk::with(game, sight, deed)
        }
        _ => particular::answer(game, deed).map_or_else(|| usual::answer(game, deed), String::from),
    }
}
