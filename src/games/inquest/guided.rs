//! The guided case, which brings in one rule at each step.

use std::sync::Arc;

use super::level::Level;
use super::state::Inquest;
use crate::games::mystery::{
    Car, Carriage, Cast, Charge, Company, Givens, Mystery, Night, Plot, Seat, Sighting, Statement,
    Suspect, Time,
};

const MAJOR: Seat = Seat(0);
const LARK: Seat = Seat(1);
const DIMMOCK: Seat = Seat(2);
const GUDGEON: Seat = Seat(3);
const CARS: [Carriage; 4] =
    [Carriage::Pantry, Carriage::Diner, Carriage::Saloon, Carriage::Sleeper];
/// Any crime in the pantry. It only chooses the secrets, since the case has a crime of its own.
const NUMBER: usize = 3;

pub const HOW_TO_SKIP: &str = "`play inquest --level 2` skips it.";
pub const NO_HARM: &str = "No harm done. In a real case, the third mistake loses.";
pub const NOT_YET: &str = "All in good time. First `confront` the lies.";
pub const FAREWELL: &str = "In a real case, the last two lies need not be confronted: once you can see them, \
    accuse. `play inquest` deals one, and `daily inquest` today's.";

pub struct Step {
    pub charge: Charge,
    pub text: &'static str,
}

pub const STEPS: [Step; 4] = [
    Step {
        charge: Charge::Lied(MAJOR, Time(0)),
        text: "Nobody moves more than one car between times. Fact F1 puts Thrupp in the pantry at 11.30. \
            His statement 1, for 11.15, is two cars away, so `confront S1`.",
    },
    Step {
        charge: Charge::Lied(LARK, Time(1)),
        text: "No two lie about the same time. Look at 11.30, where 4a means alone. If one claim \
            would make two others false, it is the lie: `confront` it.",
    },
    Step {
        charge: Charge::Lied(GUDGEON, Time(3)),
        text: "Nobody lies twice, so the rest of Lark's story is now ticked as true. At 12.00 she was \
            alone. Who says otherwise? `confront` that statement.",
    },
    Step {
        charge: Charge::Stole(DIMMOCK),
        text: "The thief lies about the time of the theft, 11.45. So whoever lied about another time is \
            innocent. Who is left? `accuse` them.",
    },
];

/// The first step that has not been made.
pub fn step(game: &Inquest) -> &'static Step {
    let is_made = |step: &&Step| match step.charge {
        Charge::Lied(who, _) => game.confessions.iter().any(|(liar, _)| *liar == who),
        Charge::Stole(_) => false,
    };
    STEPS.iter().find(|step| !is_made(step)).unwrap_or(&STEPS[STEPS.len() - 1])
}

pub fn case() -> Inquest {
    use Company::{Alone, Unsaid, With};
    let stories = [
        (MAJOR, [(0, 2, Unsaid), (2, 1, Unsaid), (3, 1, Unsaid)]),
        (LARK, [(1, 1, Alone), (2, 2, Unsaid), (3, 3, Alone)]),
        (DIMMOCK, [(1, 1, Unsaid), (2, 1, Unsaid), (3, 0, Unsaid)]),
        (GUDGEON, [(1, 1, With(DIMMOCK)), (2, 2, Unsaid), (3, 3, Unsaid)]),
    ];
    let story = |(who, claims): (Seat, [(u8, u8, Company); 3])| {
        claims.map(|(time, car, company)| Statement {
            who,
            time: Time(time),
            car: Car(car),
            company,
        })
    };
    let routes = [[1, 0, 1, 1], [2, 2, 2, 3], [1, 1, 0, 0], [1, 1, 2, 2]];
    let seen = |who, time, car| Sighting { who, time: Time(time), car: Car(car) }.into();
    let plot = Plot {
        givens: Givens { seats: 4, times: 4, theft: Time(2), scene: Car(0) },
        thief: DIMMOCK,
        night: Night(routes.map(|route| route.map(Car).into()).into()),
        statements: stories.into_iter().flat_map(story).collect(),
        exhibits: vec![seen(Some(MAJOR), 1, 0), seen(None, 0, 3)],
        revelations: Vec::new(),
    };
    let cast = Cast::of(&[Suspect::Major, Suspect::Actress, Suspect::Salesman, Suspect::Novelist]);
    Inquest {
        is_guided: true,
        ..Inquest::of(Level::EASIEST, Arc::new(Mystery { cast, plot }), CARS, NUMBER)
    }
}
