//! The rules that only the liars' cases have.

mod confront;
mod errand;
mod inquire;

use super::*;
use crate::games::mystery::{Charge, Hour, Judge, Line, Statement};
use crate::games::train::prose::liars::text as liars_text;
use crate::games::train::world::liars::rebuff_minutes;
use inquire::{consult, discover};

type Liars = World<Inquiry>;

impl Rules for Inquiry {
    const ASKS_ALL_OR_NONE: bool = false;

    fn act(game: &mut Liars, action: Action, reply: &mut Reply) -> MoveResult {
        match action {
            Action::Ask(person, topic) => inquire::inquire(game, person, topic, reply),
            Action::Study(noun) => inquire::study(game, noun, reply),
            Action::Rounds => inquire::make_rounds(game, reply),
            Action::Confront(who, hour) => confront::confront(game, who, hour, reply),
            Action::Use(item) => errand::employ(game, item, reply),
            Action::Examine(noun) => examine(game, noun, reply),
            Action::Give(item, person) => give(game, item, person, reply),
            Action::Special(_) => special(game, reply),
            Action::Recover(hideout) => jobs::recover(game, hideout, open_packet, reply),
            Action::Pencil(pencilling) => {
                let pencilled = game.case.casebook().pencil(pencilling);
                let (jottings, news) = pencilled.map_err(|it| MoveError::new(rule::NOTE, it))?;
                let is_on_the_board = !jottings.marks().eq(game.case.jottings.marks());
                game.case.jottings = jottings;
                reply.fire(rule::NOTE);
                reply.say(news);
                if is_on_the_board {
                    game.case.casebook().redraw(game.case.known_theft(game), reply);
                }
                Ok(0)
            }
            Action::Timetable => {
                reply.fire(rule::TIMETABLE);
                game.case.casebook().draw_with_key(game.case.known_theft(game), reply);
                Ok(0)
            }
            Action::Extract(extract) => {
                reply.fire(rule::TIMETABLE);
                game.case.casebook().read_out(extract, reply);
                Ok(0)
            }
            Action::Lesson => {
                reply.fire(rule::LESSON);
                game.case.casebook().lesson(game.case.known_theft(game), reply);
                Ok(0)
            }
            _ => common(game, action, reply),
        }
    }
}

/// Looking is free, and so tells no new fact.
fn examine(game: &Liars, noun: Noun, reply: &mut Reply) -> MoveResult {
    if matches!(noun, Noun::Clue(clue) if !game.notebook.has(clue)) {
        reply.fire(rule::EXAMINE);
        reply.mention(noun);
        reply.say(liars_text::LOG_UNREAD);
        return Ok(0);
    }
    things::examine(game, noun, reply)?;
    if let Noun::Prop(prop @ &Prop { role: Role::Source(source), .. }) = noun {
        reply.say(game.case.sight_of(source, prop));
    }
    Ok(0)
}

fn give(game: &mut Liars, item: Item, person: Person, reply: &mut Reply) -> MoveResult {
    talk::offer(game, item, person, reply)?;
    let errand = game.errands().find(|errand| errand.subject() == Some(person));
    match (errand, item, person) {
        (Some(errand), ..) if errand.obstacle.yields_to(item) => errand::employ(game, item, reply),
        (Some(errand), ..) => {
            reply.say(errand.unmoved_by(item));
            Ok(0)
        }
        (None, Item::Biscuit, Person::Parrot) | (None, Item::Letter, Person::Driver) => {
            special(game, reply)
        }
        (None, ..) => talk::decline(item, person, reply),
    }
}

/// Where the special action is itself an errand, that errand's other remedy will do as well.
fn special(game: &mut Liars, reply: &mut Reply) -> MoveResult {
    let errand = game.errands_here().find(|errand| errand.obstacle.is_job());
    if let Some(errand) = errand
        && let [job, other] = errand.obstacle.spec().remedies
        && !game.is_equipped(job)
    {
        let tool = other.needs().last().filter(|_| game.is_equipped(other));
        return errand::employ(game, *tool.ok_or_else(|| hindered_by(errand))?, reply);
    }
    unhindered(game, Guarded::Job(game.place))?;
    let turns_up = |game: &mut Liars, reply: &mut Reply| {
        errand.into_iter().for_each(|errand| errand::finish(game, errand, reply));
        find(game, reply);
    };
    jobs::special(game, errand.is_some(), turns_up, reply)
}

fn open_packet(game: &mut Liars, reply: &mut Reply) {
    reply.say(game.case.telling().of(Episode::Search, liars_text::RECOVERIES));
    game.notebook.enter(Clue::Note);
}

/// What the special action of this place turns up, besides its own reward.
fn find(game: &mut Liars, reply: &mut Reply) {
    match game.place {
        Place::Sleeper => {
            reply.say(game.case.telling().of(Episode::Search, liars_text::RUMMAGES));
            reply.gap();
            discover(game, Clue::Clock, reply);
        }
        // The signalman's report comes with the telegram.
        Place::Mail => {
            reply.say(text::intercepted(game));
            reply.gap();
            game.notebook.enter(Clue::Telegram);
            consult(game, Source::Signalman, reply);
        }
        _ => {}
    }
}

/// Writes `entry` in the notebook, shows the new lines, and says what to do next if that changes.
fn enter(game: &mut Liars, entry: Entry, reply: &mut Reply) {
    let inquiry = &mut game.case;
    let (before, was_proved) = (inquiry.casebook().papers, inquiry.is_proved());
    // An edited save can have the telegram's fact before the telegram.
    if !inquiry.has(entry) {
        inquiry.entries.push(entry);
    }
    let inquiry = &game.case;
    let book = inquiry.casebook();
    reply.fire(rule::CLUE);
    reply.gap();
    book.show_lines_since(&before, reply);
    reply.gap();
    match entry {
        Entry::Story(_) if before.statements.is_empty() => reply.say(liars_text::FIRST_STORY),
        Entry::Confession(_) if before.confessed.is_empty() => {
            book.papers.confessed.iter().for_each(|lie| reply.say(book.cleared(*lie)));
        }
        _ => {}
    }
    reply.gap();
    if inquiry.is_proved() {
        if !was_proved {
            reply.say(book.proved());
            reply.say(if game.can_accuse() {
                liars_text::HOW_TO_ACCUSE
            } else {
                liars_text::STONE_WANTING
            });
        }
    } else if matches!(entry, Entry::Confession(_)) {
        reply.say(book.another_lie(inquiry.is_gathered()));
    } else if inquiry.is_gathered() && book.papers.confessed.is_empty() {
        reply.say(if game.knows_time_of_theft() {
            liars_text::GATHERED
        } else {
            liars_text::GATHERED_TOO_SOON
        });
    }
}
