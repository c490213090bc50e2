//! The five rules, and a worked example of each kind of argument.

use parlour::Reply;

use crate::games::mystery::{Casebook, Evidence, Form, Method};

const TRAIN: &str = "On another night, the cars ran: diner, saloon, sleeper, pantry.";

pub const COROLLARIES: &str = "So whoever lies about another time is innocent, and the rest of their \
    story is true. A statement is a lie if any part of it is false. \"With\" does not rule out a third, and \"alone\" means with no other passenger.";

struct Example {
    method: Method,
    title: &'static str,
    lines: &'static str,
    argument: &'static str,
}

const EXAMPLES: [Example; 17] = [
    Example {
        method: Method::OneAgainstTwo,
        title: "One against two",
        lines: "S1 The Bishop, 9.30: saloon, alone.\n\
                S2 The Widow, 9.30: saloon.\n\
                S3 The Twin, 9.30: diner, with the Bishop.",
        argument: "If S1 is true, S2 and S3 are both false. But no two lie about the same time. So \
            S1 is the lie.",
    },
    Example {
        method: Method::LiesTwice,
        title: "Nobody lies twice",
        lines: "S1 The Bishop, 9.30: diner, with the Widow.\n\
                S2 The Widow, 9.15: pantry.\n\
                S3 The Widow, 9.30: sleeper, alone.",
        argument: "If S1 is true, S3 is false. So is S2, since the pantry is too far from the \
            diner. But nobody lies twice. So S1 is the lie.",
    },
    Example {
        method: Method::TooFar,
        title: "Too far",
        lines: "S1 The Bishop, 9.15: diner.\n\
                S2 The Widow, 9.30: pantry, with the Bishop.\n\
                S3 The Twin, 9.30: sleeper, with the Bishop.",
        argument: "S2 and S3 may agree or, as here, they may not. Either way, at least one of them \
            is true, and both put the Bishop too far from the diner. So S1 is the lie.",
    },
    Example {
        method: Method::EmptyCar,
        title: "An empty car",
        lines: "S1 The Bishop, 9.45: sleeper.\n\
                F1 The Bishop, 9.15: diner.\n\
                F2 Nobody, 9.30: saloon.",
        argument: "To get from the diner to the sleeper in two moves, he had to be in the saloon at \
            9.30. It was empty. So S1 is the lie.",
    },
    Example {
        method: Method::NoOtherWay,
        title: "No other way",
        lines: "S1 The Bishop, 9.30: saloon, alone.\n\
                F1 The Widow, 9.15: diner.\n\
                F2 The Widow, 9.45: sleeper.",
        argument: "The Widow can only have spent 9.30 in the saloon, so the Bishop was not alone \
            there. S1 is the lie. A ticked statement is as good as a fact for this, and an empty car \
            can leave somebody only one place to be.",
    },
    Example {
        method: Method::Supposing,
        title: "Suppose it, and follow it",
        lines: "S1 The Bishop, 9.30: saloon, alone.\n\
                S2 The Widow, 9.30: saloon.\n\
                S3 The Widow, 9.45: sleeper, with the Twin.\n\
                F1 The Twin, 9.15: diner.",
        argument: "Suppose that S1 is true. Then S2 is false. And as the Twin was not in the saloon at \
            9.30, he could not reach the sleeper by 9.45, so S3 is false too. But nobody lies twice. So \
            S1 is the lie.",
    },
    Example {
        method: Method::LastOneLeft,
        title: "The last one left",
        lines: "S1 The Bishop, 9.15: pantry.\n\
                S2 The Bishop, 9.45: saloon, alone.\n\
                S3 The Widow, 9.45: saloon.\n\
                F1 The Bishop, 9.00: diner.",
        argument: "The theft was at 9.30, and only these two and the Twin have not confessed. By \
            F1, S1 is a lie, so the Bishop is innocent and S2 is true. Then S3 is a lie, and the \
            Widow is innocent too. That leaves the Twin. A thief's story is true, so you can also \
            clear anybody whose own story leaves them no way to the scene.",
    },
    Example {
        method: Method::BrokenAlibi,
        title: "A broken alibi",
        lines: "S1 The Bishop, 9.15: pantry.\n\
                S2 The Bishop, 9.45: diner, with the Twin.\n\
                S3 The Twin, 9.30: sleeper.\n\
                F1 The Bishop, 9.00: diner.",
        argument: "The theft was at 9.30. By F1, S1 is a lie, so S2 is true. The Twin could not \
            have reached the diner from the sleeper, so S3 is a lie. Only the thief lies about the \
            time of the theft.",
    },
    Example {
        method: Method::Evidence(Form::Door),
        title: "A locked door",
        lines: "S1 The Bishop, 9.45: sleeper.\n\
                F1 The Bishop, 9.15: saloon.\n\
                F2 Door, 9.15 to 9.45: locked between saloon and sleeper.",
        argument: "Nobody passed that door between 9.15 and 9.45, so the Bishop was still on the \
            saloon's side of it. S1 is the lie. He was free to cross before 9.15, or after \
            9.45.",
    },
    Example {
        method: Method::Evidence(Form::Stay),
        title: "Staying put",
        lines: "S1 The Bishop, 9.45: saloon, alone.\n\
                F1 The Widow, 9.15: saloon.\n\
                F2 The Widow, 9.15 to 9.45: did not move.",
        argument: "F2 names no car, but F1 does. So the Widow was in the saloon at 9.30 and 9.45 too, \
            and the Bishop was not alone. S1 is the lie.",
    },
    Example {
        method: Method::Evidence(Form::Count),
        title: "One too many",
        lines: "S1 The Bishop, 9.30: saloon.\n\
                S2 The Widow, 9.30: saloon, with the Twin.\n\
                F1 Count, 9.30: 2 in saloon.",
        argument: "Three claim a car that held two, so S1 or S2 is a lie. Once S2 is ticked as true, \
            the car is full, and the lie is S1. A count can also be too large: if all but two \
            are known to be elsewhere, those two were there.",
    },
    Example {
        method: Method::Evidence(Form::Together),
        title: "Together",
        lines: "S1 The Bishop, 9.30: diner.\n\
                F1 The Widow, 9.45: pantry.\n\
                F2 The Bishop and the Widow, 9.30: together.",
        argument: "Whatever is known of one is known of the other. If S1 is true, the Widow was in \
            the diner too, which is too far from the pantry at 9.45. So S1 is the lie.",
    },
    Example {
        method: Method::Evidence(Form::Apart),
        title: "Apart",
        lines: "S1 The Bishop, 9.30: saloon.\n\
                F1 The Widow, 9.15: diner.\n\
                F2 The Widow, 9.45: sleeper.\n\
                F3 The Bishop and the Widow, 9.30: apart.",
        argument: "The Widow can only have spent 9.30 in the saloon, so the Bishop was somewhere \
            else. S1 is the lie.",
    },
    Example {
        method: Method::Evidence(Form::Either),
        title: "One or the other",
        lines: "S1 The Bishop, 9.30: diner.\n\
                F1 The Widow, 9.15: saloon.\n\
                F2 The Bishop or the Widow, 9.30: pantry.",
        argument: "At least one of them was in the pantry, and perhaps both. The Widow was too far \
            away, so it was the Bishop. S1 is the lie.",
    },
    Example {
        method: Method::Evidence(Form::Sometime),
        title: "No time for it",
        lines: "S1 The Bishop, 9.45: saloon.\n\
                F1 The Bishop, 9.00: diner.\n\
                F2 The Bishop, some time: pantry.",
        argument: "The times ran from 9.00 to 10.00. By F1, he could not reach the pantry before \
            9.45. If S1 is true, he could not be there at 9.45 or 10.00 either. But he was \
            there some time, so S1 is the lie.",
    },
    Example {
        method: Method::Evidence(Form::Never),
        title: "No way through",
        lines: "S1 The Bishop, 10.00: sleeper.\n\
                F1 The Bishop, 9.30: diner.\n\
                F2 The Bishop, never: saloon.",
        argument: "The only way from the diner to the sleeper is through the saloon, where he never \
            was. So S1 is the lie.",
    },
    Example {
        method: Method::Evidence(Form::Not),
        title: "Anywhere but there",
        lines: "S1 The Bishop, 9.30: diner, alone.\n\
                F1 The Widow, 9.15: diner.\n\
                F2 The Widow, 9.30: not saloon.",
        argument: "From the diner, the Widow could only stay or go to the saloon. So she stayed, and \
            the Bishop was not alone. S1 is the lie.",
    },
];

pub const LESSONS: usize = EXAMPLES.len();

/// The example with this number, counted from 1, or else the rules.
pub fn give(book: &Casebook<'_>, evidence: Evidence, number: Option<usize>, reply: &mut Reply) {
    let Some(number) = number else { return rules(book, evidence, reply) };
    let Example { title, lines, argument, .. } = EXAMPLES[number - 1];
    reply.heading(format_args!("Lesson {number}: {title}"));
    reply.say(TRAIN);
    reply.gap();
    reply.numbered(lines);
    reply.gap();
    reply.say(argument);
    reply.gap();
    if let Some(next) = EXAMPLES.get(number) {
        reply.say(format_args!("`lesson {}` is the next: {}.", number + 1, next.title));
    }
}

pub fn title(method: Method) -> &'static str {
    EXAMPLES.iter().find(|it| it.method == method).map_or("A plain contradiction", |it| it.title)
}

pub fn point_to(method: Method, reply: &mut Reply) {
    if let Some(place) = EXAMPLES.iter().position(|it| it.method == method) {
        reply.say(format_args!(
            "The argument is that of `lesson {}`: {}.",
            place + 1,
            EXAMPLES[place].title
        ));
    }
}

/// It lists only the lessons that a case with this `evidence` can need.
fn rules(book: &Casebook<'_>, evidence: Evidence, reply: &mut Reply) {
    reply.numbered(book.maxims(Some(book.papers.givens.theft)));
    reply.gap();
    reply.say(format_args!(
        "{COROLLARIES} A third wrong confrontation loses, and so does one wrong accusation."
    ));
    reply.gap();
    let is_needed = |(example, _): &(&Example, _)| match example.method {
        Method::Evidence(form) => evidence.forms().contains(&form),
        _ => true,
    };
    let lessons = EXAMPLES.iter().zip(1..).filter(is_needed);
    let lessons: Vec<_> =
        lessons.map(|(it, number)| format!("`lesson {number}`: {}.", it.title)).collect();
    reply.say(lessons.join(" "));
}
