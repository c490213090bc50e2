//! The rules for the special actions, and for recovering the sapphire.

use super::*;
use crate::games::train::prose::liars::text as liars_text;

const RECOVERY_MINUTES: u32 = 10;

/// Performs the special action of this place. The case says whether that is `obstructed`, and adds
/// what it `turns_up`.
pub fn special<C: Rules>(
    game: &mut World<C>,
    obstructed: bool,
    turns_up: impl FnOnce(&mut World<C>, &mut Reply),
    reply: &mut Reply,
) -> MoveResult {
    let (here, lit, telling) = (game.place, game.lit(), game.case.telling());
    let (_, job_rule) = here.special();
    reply.fire(rule::SPECIAL);
    reply.fire(job_rule);
    let job = JobContext { here, lit, obstructed, telling, items: &mut game.items, reply };
    let outcome = game.layout.special(job).map_err(|reason| MoveError::new(job_rule, reason))?;
    outcome.reward.into_iter().for_each(|item| things::receive(game, item, reply));
    turns_up(game, reply);
    match outcome.change {
        Some(Change::Lift(barrier)) => game.layout.lift(barrier),
        Some(Change::Couple) => {
            reply.fire(rule::SPACE_ADDED);
            reply.gap();
            reply.say(telling.of(Episode::Junction, text::COUPLED));
            game.layout.couple_mail_van();
        }
        Some(Change::Uncouple) => uncouple(game, reply),
        None => {}
    }
    Ok(outcome.minutes)
}

fn uncouple(game: &mut World<impl Rules>, reply: &mut Reply) {
    reply.fire(rule::SPACE_REMOVED);
    reply.gap();
    let saved = game.items.all_in(Spot::At(game.place));
    if !saved.is_empty() {
        let titles = saved.iter().copied().map(Noun::Item);
        reply.say(format_args!(
            "You had the presence of mind to kick {} across first.",
            listed(titles, "and")
        ));
    }
    for item in saved {
        game.items.put(item, Spot::At(Place::Pantry));
    }
    reply.say(text::SPARKS_OUT);
    game.layout.remove(game.place);
    game.layout.lift(Barrier::Sparks);
    game.place = Place::Pantry;
    view::space(game, Detail::Brief, reply);
}

/// The case tells how the packet `is_opened`.
pub fn recover<C: Rules>(
    game: &mut World<C>,
    hideout: Hideout,
    is_opened: impl FnOnce(&mut World<C>, &mut Reply),
    reply: &mut Reply,
) -> MoveResult {
    let words = hideout.text();
    let daunted = |why: &str| refuse(rule::RECOVER, format!("{} {why}", words.daunting));
    match game.known_hideout() {
        _ if game.recovered() => return refuse(rule::RECOVER, text::ALREADY_FOUND),
        None if game.preset().hides_sapphire => return daunted(text::NO_REASON),
        None => return daunted(liars_text::STILL_ON_THE_THIEF),
        Some(known) if known != hideout => {
            let riddle = game.case.riddle();
            return daunted(&format!("Nor does it fit the thief's message: \"{riddle}\"."));
        }
        Some(_) => unhindered(game, Guarded::Sapphire)?,
    }
    if !game.at_hand(hideout.tool()) {
        return refuse(rule::RECOVER, words.lacking);
    }
    reply.fire(rule::RECOVER);
    reply.say(words.found);
    reply.gap();
    is_opened(game, reply);
    reply.gap();
    reply.say(if game.can_accuse() { text::NOW_ACCUSE } else { liars_text::PROOF_WANTING });
    reply.mention(Noun::Sapphire);
    Ok(RECOVERY_MINUTES)
}
