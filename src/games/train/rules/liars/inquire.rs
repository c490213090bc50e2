//! The rules for gathering statements and facts, and for finding the time of the theft.

use super::*;
use crate::games::train::prose::liars::source;

const STORY_MINUTES: u32 = 3;
const FACT_MINUTES: u32 = 2;

/// Walks to `person` if need be, and asks. Only an answer that is evidence takes time.
pub fn inquire(game: &mut Liars, person: Person, topic: Topic, reply: &mut Reply) -> MoveResult {
    let (place, mut walked) = (game.place_of(person), 0);
    if game.layout.route(game.place, place, Link::is_open).is_some() {
        while game.place != place {
            walked += travel::walk(game, place, reply)?;
            reply.gap();
        }
    }
    talk::meet(game, person, reply)?;
    match answer(game, person, topic, reply) {
        Ok(minutes) => Ok(walked + minutes),
        Err(error) if walked == 0 => Err(error),
        Err(error) => {
            error.tell(reply);
            Ok(walked)
        }
    }
}

fn answer(game: &mut Liars, person: Person, topic: Topic, reply: &mut Reply) -> MoveResult {
    let source = game.case.sources.iter().copied().find(|it| it.person() == Some(person));
    source.map_or(Ok(()), |source| unhindered(game, Guarded::Source(source)))?;
    reply.fire(rule::TALK);
    let is_small_talk = match topic {
        Topic::Item(Item::Shovel | Item::Letter | Item::Cocoa | Item::Key | Item::Biscuit) => false,
        Topic::Item(_) | Topic::Person(Person::Countess) | Topic::Sapphire | Topic::Other => true,
        _ => false,
    };
    match (person, topic) {
        (Person::Passenger(name), _) => return question(game, name, topic, reply),
        (Person::Countess | Person::Steward, Topic::Sapphire)
            if person == Person::Steward || !game.recovered() =>
        {
            reply.say(source::on_sapphire(person));
        }
        _ if is_small_talk => _ = talk::chat(game, person, topic, reply),
        _ if let Some(source) = source.filter(|it| !game.case.has(Entry::Exhibit(*it))) => {
            consult(game, source, reply);
            return Ok(FACT_MINUTES);
        }
        _ => reply.say(source::account(game, person, source.is_some())),
    }
    Ok(0)
}

fn question(game: &mut Liars, name: Suspect, topic: Topic, reply: &mut Reply) -> MoveResult {
    unhindered(game, Guarded::Story(name))?;
    let inquiry = &game.case;
    let (book, part) = (inquiry.casebook(), name.part());
    let Some(who) = book.cast.seat(name) else {
        return refuse(rule::TALK, text::not_aboard(game, name));
    };
    let papers = &book.papers;
    let shown = match topic {
        Topic::Night if !inquiry.has(Entry::Story(who)) => {
            reply.fire(rule::STATEMENT);
            reply.say(book.story(inquiry.plot(), who));
            enter(game, Entry::Story(who), reply);
            return Ok(STORY_MINUTES);
        }
        Topic::Night if inquiry.has(Entry::Confession(who)) => {
            reply.say(part.afterwards);
            return Ok(0);
        }
        Topic::Night => {
            reply.say(book.story(inquiry.plot(), who));
            return Ok(0);
        }
        Topic::Line(line) if papers.has(line) => {
            reply.numbered(book.written(line));
            reply.gap();
            reply.fire(rule::SHOW);
            reply.say(book.on_line(who, line));
            let is_open = |own: &_| papers.open().any(|(_, said)| said == *own);
            if let Some(own) = papers.at_odds_with(line, who).find(is_open) {
                reply.gap();
                reply.say(liars_text::only_shown(name, book.hour(own.time)));
            }
            return Ok(0);
        }
        Topic::Clue(clue) if game.notebook.has(clue) => match clue {
            Clue::Clock | Clue::Log => part.on_time,
            Clue::Telegram | Clue::Token => part.on_telegram,
            Clue::Note => part.on_recovery,
        },
        Topic::Sapphire if game.recovered() => part.on_recovery,
        Topic::Line(_) | Topic::Clue(_) | Topic::Evidence => {
            let example = papers.lines().last().unwrap_or(Line::Fact(0));
            return refuse(rule::SHOW, liars_text::show_what(name, example));
        }
        _ => {
            talk::chat(game, Person::Passenger(name), topic, reply);
            return Ok(0);
        }
    };
    reply.fire(rule::SHOW);
    reply.say(shown);
    Ok(0)
}

/// Reads an object for what it has to tell. Anything else is merely examined.
pub fn study(game: &mut Liars, noun: Noun, reply: &mut Reply) -> MoveResult {
    match noun {
        Noun::Prop(&Prop { role: Role::Source(source), .. })
            if !game.case.has(Entry::Exhibit(source)) =>
        {
            unhindered(game, Guarded::Source(source))?;
            consult(game, source, reply);
        }
        Noun::Clue(Clue::Log) if !game.notebook.has(Clue::Log) => {
            if let Some(lens) = game.hindrance(Guarded::Log).and_then(|it| game.remedy(it)) {
                return errand::employ(game, lens, reply);
            }
            unhindered(game, Guarded::Log)?;
            discover(game, Clue::Log, reply);
        }
        _ => return examine(game, noun, reply),
    }
    reply.mention(noun);
    Ok(FACT_MINUTES)
}

pub fn consult(game: &mut Liars, source: Source, reply: &mut Reply) {
    reply.fire(rule::FACT);
    reply.say(game.case.testimony(source));
    enter(game, Entry::Exhibit(source), reply);
    if source == Source::Countess && game.errand(Obstacle::Driver).is_some() {
        reply.gap();
        reply.say(source::LETTER_WRITTEN);
        things::receive(game, Item::Letter, reply);
    }
}

/// The clock or the log. It takes both to give the time of the theft.
pub fn discover(game: &mut Liars, clue: Clue, reply: &mut Reply) {
    game.notebook.enter(clue);
    reply.fire(rule::CLUE);
    reply.say(game.case.evidence(clue));
    reply.gap();
    match game.case.hunt.filter(|_| game.knows_time_of_theft()) {
        Some(hunt) => {
            reply.fire(rule::TIME_OF_THEFT);
            reply.say(liars_text::time_found(&game.case, hunt));
        }
        None if clue == Clue::Clock => reply.say(liars_text::LOG_WANTING),
        None => reply.say(liars_text::CLOCK_WANTING),
    }
}

/// Gathers the whole of a short case at once.
pub fn make_rounds(game: &mut Liars, reply: &mut Reply) -> MoveResult {
    if game.case.is_gathered() {
        return refuse(rule::ROUNDS, "You have every story and every fact. See your `timetable`.");
    }
    // The cars are in a row, so the best walk takes them in order, from one end or the other.
    let from_front = game.case.cars.map(Place::from);
    let walks =
        [after_calling_at(game, from_front.into_iter().rev()), after_calling_at(game, from_front)];
    let Some(done) = walks.into_iter().flatten().min_by_key(|game| game.elapsed) else {
        return refuse(rule::ROUNDS, "Something is in the way. Go round by yourself.");
    };
    let (before, minutes) = (game.case.casebook().papers, done.elapsed);
    *game = World { elapsed: game.elapsed, limit: game.limit, ..done };
    reply.fire(rule::ROUNDS);
    game.case.casebook().show_lines_since(&before, reply);
    Ok(minutes)
}

/// The game once all is gathered from `places`, with only the minutes of that on its clock.
fn after_calling_at(game: &Liars, places: impl IntoIterator<Item = Place>) -> Option<Liars> {
    let mut after = World { elapsed: 0, limit: u32::MAX, ..game.clone() };
    for place in places {
        let stories = game.case.unheard().filter(|who| who.haunt() == place);
        let stories = stories.map(|who| Action::Ask(Person::Passenger(who), Topic::Night));
        let facts = game.case.unconsulted().filter(|source| source.place() == place);
        for action in stories.chain(facts.filter_map(Action::consulting)) {
            // A walk stops at each car that is new.
            while after.place != place {
                rehearse(&mut after, Action::Walk(place)).then_some(())?;
            }
            rehearse(&mut after, action).then_some(())?;
        }
    }
    Some(after)
}
