//! Draws the train from the side, as far as it has been seen.

use parlour::Reply;
use parlour::kit::{capitalised, listed};

use super::view;
use crate::games::train::prose::Scene;
use crate::games::train::rule;
use crate::games::train::world::{Known, Place};

pub const NAME: &str = "Map";

/// Columns to a car, so that nine of them fit in 40.
const WIDTH: usize = 4;

pub fn draw(game: &Scene, reply: &mut Reply) {
    reply.fire(rule::MAP);
    let cars: Vec<Place> = game.layout.seen().filter(|place| place.is_car()).collect();
    reply.heading("The train so far");
    reply.board_drawing(NAME, picture(game, &cars), sentences(game));
    let signs = [(Place::Roof, "= the roof"), (Place::Crawlway, "~ the crawlway")];
    let seen = signs.into_iter().filter(|(place, _)| game.layout.known(*place) != Known::Unseen);
    reply.legend(format_args!(
        "From the front: {}. Those in small letters are yet to be visited. {}.",
        listed(&cars, "and"),
        listed(["@ is you"].into_iter().chain(seen.map(|(_, sign)| sign)), "and")
    ));
    if game.layout.has(Place::Mail) {
        reply.say("The mail van was coupled on at Orlo Junction.");
    }
    if game.preset().has(Place::Observation) && !game.layout.has(Place::Observation) {
        reply.say("The observation car has been left behind.");
    }
}

fn picture(game: &Scene, cars: &[Place]) -> String {
    let row = |edge: char, cell: &dyn Fn(Place) -> String| -> String {
        cars.iter().map(|car| format!("{edge}{}", cell(*car))).chain([edge.into()]).collect()
    };
    // The roof and the crawlway run from behind the tender to the car that leads to them.
    let strip = |place: Place, sign: &str, entrance: Place| {
        let column = |car| cars.iter().position(|seen| *seen == car);
        let Some(last) = column(entrance).filter(|_| game.layout.known(place) != Known::Unseen)
        else {
            return String::new();
        };
        let first = column(Place::Tender).map_or(0, |tender| tender + 1);
        let middle = if game.place == place { "@" } else { sign };
        let lead = sign.repeat(last.saturating_sub(first) * WIDTH + 1);
        format!("{} {lead}{middle}{sign}", " ".repeat(first * WIDTH))
    };
    [
        strip(Place::Roof, "=", Place::Luggage),
        row('+', &|_| "---".into()),
        row('|', &|car| code(game, car)),
        row('|', &|car| if car == game.place { " @ " } else { "   " }.into()),
        row('+', &|_| "o-o".into()),
        strip(Place::Crawlway, "~", Place::Pantry),
    ]
    .join("\n")
}

fn code(game: &Scene, car: Place) -> String {
    let code: String = car.names().0.chars().take(WIDTH - 1).collect();
    if game.layout.known(car) == Known::Visited { code.to_uppercase() } else { code }
}

fn sentences(game: &Scene) -> String {
    let entry = |place| {
        let name = capitalised(place);
        match game.layout.known(place) {
            Known::Visited => format!("{name}. {}", view::ways_out(game, place)),
            _ => format!("{name}. Not yet visited."),
        }
    };
    let opening = format!("You are {}. The cars come first, from the front.", game.place.within());
    [opening].into_iter().chain(game.layout.seen().map(entry)).collect::<Vec<_>>().join("\n")
}
