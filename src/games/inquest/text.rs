//! The inquest's own prose. It says little, since it is read every day.

use parlour::kit::{capitalised, listed};
use parlour::{Reply, Status};

use super::level::Level;
use super::state::{Inquest, LAST_MISTAKE, Mark};
use super::{evidence, guided, lesson, rule};
use crate::games::mystery::{
    Charge, Fact, Form, HOW_TO_READ, Line, Papers, Seat, Statement, Suspect, filled,
};

pub const TOO_EARLY: &str = "More than one of them could still be the thief. First `confront` a \
    statement that you can prove false.";
pub const EXPLANATION: &str = "Prove a statement false, and its speaker confesses and gives you a \
    new fact. Go on until only one could be the thief. A third wrong confrontation loses, and \
    so does one wrong accusation.";

pub fn opening(game: &Inquest, reply: &mut Reply) {
    let book = game.casebook();
    if game.is_guided {
        reply.fire(rule::GUIDED);
        reply.say(game.crime().report);
        reply.aside(guided::HOW_TO_SKIP);
        reply.gap();
        return scene(game, reply);
    }
    reply.fire(rule::OPENING);
    reply.say(game.crime().report);
    reply.gap();
    reply.say(format_args!(
        "It happened in the {} at {}, while the lights were out. You, the porter, have taken \
         statements. One passenger is the thief, and most are lying.",
        book.scene(),
        book.theft()
    ));
    reply.gap();
    if game.level == Level::EASIEST {
        reply.legend(HOW_TO_READ);
        reply.gap();
        reply.numbered(book.maxims(game.theft()));
        reply.gap();
    }
    book.draw(game.theft(), reply);
    reply.gap();
    let teaching = match game.level {
        Level::EASIEST => "`lesson 1` to `lesson 3` show how",
        _ => "`lesson` has the rules, and `t` explains the timetable",
    };
    let level = game.level.number();
    match evidence::introduction(game.evidence()) {
        Some((rule, news)) => {
            reply.fire(rule);
            reply.say(format_args!("Level {level}. {news} `confront` a lie, `mark` a guess, or read a `lesson`."));
        }
        None => reply.say(format_args!(
            "Level {level}. Prove one statement false, then `confront` it by its number. {teaching}."
        )),
    }
}

/// All that the case needs, for an agent that may have nothing else to read.
pub fn briefing(game: &Inquest, reply: &mut Reply) {
    if game.level != Level::EASIEST {
        reply.numbered(game.casebook().maxims(game.theft()));
    }
    reply.say(lesson::COROLLARIES);
    reply.say(EXPLANATION);
    for form in [Form::Seen].iter().chain(game.evidence().forms()) {
        reply.say(evidence::meaning(*form).replace('`', "\""));
    }
    reply.gap();
    notebook(game, reply);
}

pub fn scene(game: &Inquest, reply: &mut Reply) {
    let book = game.casebook();
    let loot = game.crime().loot;
    reply.say(format_args!("Who took {loot} from the {} at {}?", book.scene(), book.theft()));
    reply.gap();
    book.draw(game.theft(), reply);
    reply.gap();
    if game.outcome() == Status::Playing {
        next_task(game, reply);
    }
}

pub fn next_task(game: &Inquest, reply: &mut Reply) {
    if game.is_guided {
        reply.gap();
        return reply.status(guided::step(game).text);
    }
    if !game.is_proved() {
        return reply.say("Now another statement can be proved false.");
    }
    let book = game.casebook();
    let is_left = |who: &Seat| game.confessions.iter().all(|(other, _)| other != who);
    let left = book.papers.givens.seats().filter(is_left).map(|who| book.name(who).surname());
    reply.say(format_args!(
        "Now you can `accuse`: {}? One wrong name loses outright.",
        listed(left, "or")
    ));
}

pub fn status(game: &Inquest) -> String {
    let step = match game.is_proved() {
        true => "one try at the thief".into(),
        false => {
            format!("step {} of {}", game.confessions.len() + 1, game.confessions_needed() + 1)
        }
    };
    if game.is_guided {
        return step;
    }
    format!("{step}, mistakes {}/{LAST_MISTAKE}", game.mistakes)
}

pub fn notebook(game: &Inquest, reply: &mut Reply) {
    let book = game.casebook();
    let origin =
        |fact| if game.plot().exhibits.contains(&fact) { "the staff" } else { "a confession" };
    book.show_givens(game.theft(), reply);
    reply.say(format_args!("Scene: {}.", book.scene()));
    book.show_lines(origin, reply);
    book.show_jottings(reply);
}

pub fn story(game: &Inquest, name: Suspect, reply: &mut Reply) {
    let book = game.casebook();
    reply.mention(name);
    for who in book.cast.seat(name).into_iter() {
        let has_confessed = book.papers.confessed.iter().any(|lie| lie.who == who);
        reply.say(if has_confessed {
            book.part(who).afterwards.into()
        } else {
            book.story(game.plot(), who)
        });
        reply.gap();
        for (number, _) in book.papers.numbered().filter(|(_, said)| said.who == who) {
            reply.numbered(book.written(Line::Statement(number)));
        }
    }
}

/// `before` is the notebook as it stood until `lie` was owned up to.
pub fn confession(game: &Inquest, lie: Statement, before: &Papers, reply: &mut Reply) {
    let book = game.casebook();
    let truth = game.plot().night.whereabouts(lie.who, lie.time);
    reply.say(book.about("At {time} {other} was really in the {car}.", truth));
    // Dailies take the crimes in turn, and so the secrets too.
    reply.say(book.secret(lie.who, truth.car, game.crime));
    reply.gap();
    if game.level == Level::EASIEST && before.confessed.is_empty() && !game.is_guided {
        reply.say(book.cleared(lie));
    }
    reply.gap();
    book.draw(game.theft(), reply);
    reply.gap();
    let is_news =
        |(_, fact): &(usize, &Fact)| **fact != truth.into() && !before.facts.contains(fact);
    for (number, &fact) in book.papers.facts.iter().enumerate().filter(is_news) {
        let (news, line) = (book.stated(fact), Line::Fact(number));
        // No case has one twice, and nor do dailies of one kind, which come three days apart.
        let occasion = game.crime + [0, 5, 1, 6][before.confessed.len() % 4];
        match evidence::source(fact.form(), occasion) {
            Some(source) => reply.status(format_args!("In amends: {news} ({line}). {source}")),
            None => reply.status(format_args!("In amends, a new fact: {news} ({line}).")),
        }
    }
    next_task(game, reply);
}

pub fn mistake(game: &Inquest, reply: &mut Reply) {
    match LAST_MISTAKE - game.mistakes {
        0 => {
            reply.say("That is three mistakes. The passengers rise, and go back to bed. In the night it comes to you.");
            game.casebook().tell_answer(game.plot(), reply);
        }
        left => reply.say(format_args!(
            "That is a mistake. You can afford {}.",
            ["no more", "one more"][usize::from(left - 1)]
        )),
    }
}

pub fn victory(game: &Inquest, reply: &mut Reply) {
    let (crime, thief) = (game.crime(), game.mystery.thief());
    reply.say("You put your hands behind your back, and take them through it.");
    let (book, plot) = (game.casebook(), game.plot());
    book.tell_proof(Charge::Stole(plot.thief), reply);
    if let Some(alibi) = plot.lie(plot.thief) {
        let (hour, claimed, scene) = (book.theft(), book.carriage(alibi.car), book.scene());
        reply.say(format_args!(
            "\"You were not in the {claimed} at {hour}, {thief}. You were in the {scene}, and I think \
             that you had better tell us why.\""
        ));
    }
    reply.gap();
    reply.say(filled(crime.excuse, &[("thief", &thief)]));
    if game.is_guided {
        reply.gap();
        reply.say(guided::FAREWELL);
    }
}

pub fn miscarriage(game: &Inquest, accused: Suspect, reply: &mut Reply) {
    reply.say(accused.part().wronged);
    reply.gap();
    let loot = capitalised(game.crime().loot);
    reply.say(format_args!(
        "That is the wrong passenger, and one wrong accusation loses. {loot} is never seen again. \
         In the night it comes to you."
    ));
    game.casebook().tell_answer(game.plot(), reply);
}

/// A sign for each step. Each has a shape of its own, for a reader who cannot tell the colours.
pub fn marks(game: &Inquest) -> String {
    let square = |mark| match mark {
        Mark::Clean => '🟩',
        Mark::AfterMistake => '🔶',
        Mark::AfterHint => '🔵',
    };
    // A confession that was not needed is part of the accusation, so that all rows are of one length.
    let mut marks = game.confessions.iter().map(|(_, mark)| *mark);
    let steps: String = marks.by_ref().take(game.confessions_needed()).map(square).collect();
    let accusation = marks.fold(game.mark, Mark::max);
    let last = if game.outcome() == Status::Won { square(accusation) } else { '❌' };
    format!("Level {} {steps}{last}", game.level.number())
}
