//! The rules for confronting a passenger with a lie.

use super::*;

const CONFESSION_MINUTES: u32 = 5;

/// The notebook alone decides what comes of it. What really happened is not consulted.
pub fn confront(game: &mut Liars, name: Suspect, hour: Hour, reply: &mut Reply) -> MoveResult {
    let refused = |reason: String| MoveError::new(rule::CONFRONT_EARLY, reason);
    let inquiry = &game.case;
    if !game.knows_time_of_theft() {
        return Err(refused(liars_text::TIME_UNKNOWN.into()));
    }
    let book = inquiry.casebook();
    let number = book.to_confront(name, hour).map_err(refused)?;
    let said @ Statement { who, time, .. } = book.papers.statements[number];

    reply.mention(Noun::Person(Person::Passenger(name)));
    reply.say(liars_text::approach(number, name, hour, game.place));
    reply.gap();
    if Judge::new(&book.papers).upholds(Charge::Lied(who, time)) {
        reply.fire(rule::CONFESSION);
        book.confession(inquiry.plot(), said, reply);
        enter(game, Entry::Confession(who), reply);
        return Ok(CONFESSION_MINUTES);
    }
    reply.fire(rule::REBUFFED);
    let earlier = inquiry.rebuffs;
    reply.say(book.bluster(who, number + usize::from(earlier)));
    reply.gap();
    reply.say(book.rebuff(number));
    reply.gap();
    reply.say(liars_text::cost_of_rebuff(earlier));
    game.case.rebuffs = earlier.saturating_add(1);
    Ok(rebuff_minutes(earlier))
}
