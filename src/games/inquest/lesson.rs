//! The five rules, and a worked example of each kind of argument.

use parlour::Reply;

use crate::games::mystery::Casebook;

const TRAIN: &str = "On another night, the cars ran: diner, saloon, sleeper, pantry.";

struct Example {
    title: &'static str,
    lines: &'static str,
    argument: &'static str,
}

const EXAMPLES: [Example; 8] = [
    Example {
        title: "One against two",
        lines: "S1 The Bishop, 9.30: saloon, alone.\n\
                S2 The Widow, 9.30: saloon.\n\
                S3 The Twin, 9.30: diner, with the Bishop.",
        argument: "If S1 is true, S2 and S3 are both false. But no two lie about the same time. So \
            S1 is the lie.",
    },
    Example {
        title: "Nobody lies twice",
        lines: "S1 The Bishop, 9.30: diner, with the Widow.\n\
                S2 The Widow, 9.15: pantry.\n\
                S3 The Widow, 9.30: sleeper, alone.",
        argument: "If S1 is true, S3 is false. So is S2, since the pantry is too far from the \
            diner. But nobody lies twice. So S1 is the lie.",
    },
    Example {
        title: "Too far",
        lines: "S1 The Bishop, 9.15: diner.\n\
                S2 The Widow, 9.30: pantry, with the Bishop.\n\
                S3 The Twin, 9.30: sleeper, with the Bishop.",
        argument: "S2 and S3 may agree or, as here, they may not. Either way, at least one of them \
            is true, and both put the Bishop too far from the diner. So S1 is the lie.",
    },
    Example {
        title: "An empty car",
        lines: "S1 The Bishop, 9.45: sleeper.\n\
                F1 The Bishop, 9.15: diner.\n\
                F2 Nobody, 9.30: saloon.",
        argument: "To get from the diner to the sleeper in two moves, he had to be in the saloon at \
            9.30. It was empty. So S1 is the lie.",
    },
    Example {
        title: "No other way",
        lines: "S1 The Bishop, 9.30: saloon, alone.\n\
                F1 The Widow, 9.15: diner.\n\
                F2 The Widow, 9.45: sleeper.",
        argument: "The Widow can only have spent 9.30 in the saloon, so the Bishop was not alone \
            there. S1 is the lie. A ticked statement is as good as a fact for this, and an empty car \
            can leave somebody only one place to be.",
    },
    Example {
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
        title: "The last one left",
        lines: "S1 The Bishop, 9.15: pantry.\n\
                S2 The Bishop, 9.45: saloon, alone.\n\
                S3 The Widow, 9.45: saloon.\n\
                F1 The Bishop, 9.00: diner.",
        argument: "The theft was at 9.30, and only these two and the Twin have not confessed. By \
            F1, S1 is a lie, so the Bishop is innocent and S2 is true. Then S3 is a lie, and the \
            Widow is innocent too. That leaves the Twin.",
    },
    Example {
        title: "A broken alibi",
        lines: "S1 The Bishop, 9.15: pantry.\n\
                S2 The Bishop, 9.45: diner, with the Twin.\n\
                S3 The Twin, 9.30: sleeper.\n\
                F1 The Bishop, 9.00: diner.",
        argument: "The theft was at 9.30. By F1, S1 is a lie, so S2 is true. The Twin could not \
            have reached the diner from the sleeper, so S3 is a lie. Only the thief lies about the \
            time of the theft.",
    },
];

pub const LESSONS: usize = EXAMPLES.len();

/// The example with this number, counted from 1, or else the rules.
pub fn give(book: &Casebook<'_>, number: Option<usize>, reply: &mut Reply) {
    let Some(number) = number else { return rules(book, reply) };
    let Example { title, lines, argument } = EXAMPLES[number - 1];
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

fn rules(book: &Casebook<'_>, reply: &mut Reply) {
    reply.numbered(book.maxims(Some(book.papers.givens.theft)));
    reply.gap();
    reply.say(
        "So whoever lies about another time is innocent, and the rest of their story is true. \
         \"With\" does not rule out a third, and \"alone\" means with no other passenger. \
         A third wrong confrontation loses, and so does one wrong accusation.",
    );
    reply.gap();
    for (example, number) in EXAMPLES.iter().zip(1..) {
        reply.say(format_args!("`lesson {number}`: {}", example.title));
    }
}
