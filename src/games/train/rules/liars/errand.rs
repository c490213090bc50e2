//! The rules for the errands of the full case. What each one needs and guards is in its `ObstacleSpec`.

use super::*;

/// These outlast their errands. Whatever else is used for one is good for nothing more.
const TOOLS: [Item; 2] = [Item::Lamp, Item::Crowbar];

/// Uses `item` on the errand here that calls for it.
pub fn employ(game: &mut Liars, item: Item, reply: &mut Reply) -> MoveResult {
    if !game.at_hand(item) {
        return refuse(rule::TAKE, text::whereabouts(game, item));
    }
    let errand = game.errand_for(item).ok_or(MoveError::new(rule::TAKE, item.text().nudge))?;
    let remedies = errand.obstacle.spec().remedies.into_iter().enumerate();
    let mut possible =
        remedies.filter(|(_, it)| it.needs().contains(&item) && game.is_equipped(*it));
    let (which, Remedy::Use(needs, minutes)) =
        possible.next().ok_or_else(|| hindered_by(errand))?
    else {
        return special(game, reply);
    };
    reply.say(errand.outcome(which));
    needs.iter().filter(|item| !TOOLS.contains(item)).for_each(|item| game.items.use_up(*item));
    finish(game, errand, reply);
    if errand.guards(Guarded::Log) {
        reply.gap();
        return Ok(minutes + inquire::study(game, Noun::Clue(Clue::Log), reply)?);
    }
    Ok(minutes)
}

pub fn finish(game: &mut Liars, errand: Errand, reply: &mut Reply) {
    let spec = errand.obstacle.spec();
    reply.fire(spec.rule);
    game.case.errands.retain(|other| *other != errand);
    if matches!(errand.obstacle, Obstacle::Fuse | Obstacle::Trunks) {
        game.layout.space_mut(game.place).settle();
    }
    for guarded in spec.guards {
        if let Guarded::Passage(barrier) = guarded {
            game.layout.lift(*barrier);
        }
    }
    let is_wanted = |item: &Item| {
        Obstacle::ALL.iter().all(|it| !it.yields_to(*item))
            || *item == Item::Crowbar
            || game.errands().any(|other| other.obstacle.yields_to(*item))
    };
    // The remedy for something already put right would only fill the satchel.
    if let Some(item) = errand.reward.filter(is_wanted) {
        reply.gap();
        reply.say(errand.rewarding(item));
        things::receive(game, item, reply);
    }
}
