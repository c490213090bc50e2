//! The train as a board: the cars that have been seen, with the roof above and the crawlway below.

use parlour::board::{Board, Ink, Label, Look, Side, State, Tile};

use super::{map, view};
use crate::games::train::prose::Scene;
use crate::games::train::world::{Action, Known, Phase, Place, Way};

const GUIDE: &str = "Name the thief before the frontier: one wrong name loses. Tap a car next door \
    to walk there. The buttons have all that you can do where you stand, and most of it takes a minute or more.";

pub fn of(game: &Scene) -> Board {
    let cars: Vec<Place> = game.layout.seen().filter(|place| place.is_car()).collect();
    let [roof, crawlway] = [(Place::Roof, Place::Luggage), (Place::Crawlway, Place::Pantry)]
        .map(|(place, entrance)| strip(game, &cars, place, entrance));
    let mut train: Vec<Tile> = cars.iter().map(|car| tile(game, *car)).collect();
    if train.is_empty() {
        train.push(Tile::new("the train", "not yet seen").label('?').state(State::Closed));
    }
    let rows = [roof, Some(train), crawlway];
    rows.into_iter().flatten().fold(
        Board::new(map::NAME, Look::Map).guide(GUIDE).legend("@ you").legend("? not visited"),
        Board::row,
    )
}

/// The row of `place`. It has its tile by the car that leads to it, and runs forward from there.
fn strip(game: &Scene, cars: &[Place], place: Place, entrance: Place) -> Option<Vec<Tile>> {
    let column = |car| cars.iter().position(|seen| *seen == car);
    let last = column(entrance).filter(|_| game.layout.known(place) != Known::Unseen)?;
    let far_end = game.layout.link(place, Way::Forward).filter(|_| is_visited(game, place));
    let first = far_end.and_then(|link| column(link.to)).unwrap_or(last);
    let towards_the_cars = if place == Place::Roof { Side::Bottom } else { Side::Top };
    let run = Tile::blank().stroke(Side::Right, None);
    let square = |at| match at {
        _ if at == last => tile(game, place),
        _ if at == first => run.clone().stroke(towards_the_cars, None),
        _ if (first..last).contains(&at) => run.clone().stroke(Side::Left, None),
        _ => Tile::blank(),
    };
    Some((0..cars.len()).map(square).collect())
}

fn is_visited(game: &Scene, place: Place) -> bool {
    game.layout.known(place) == Known::Visited
}

fn tile(game: &Scene, place: Place) -> Tile {
    let way_in = game.layout.links(game.place).find(|(_, link)| link.to == place);
    let (state, description) = match is_visited(game, place) {
        true if place == game.place => {
            (State::Here, format!("you are here. {}", view::ways_out(game, place)))
        }
        true => (State::Plain, view::ways_out(game, place)),
        false => (State::Closed, "not yet visited".into()),
    };
    let mut tile = Tile::new(place, description).label(short_name(place)).state(state);
    for (way, link) in game.layout.links(place) {
        if is_visited(game, place) || is_visited(game, link.to) {
            tile = tile.stroke(side(place, way, link.to), None);
        }
    }
    match way_in.filter(|_| game.phase == Phase::Running) {
        Some((way, _)) if game.can_go(way) => tile.plays(Action::Go(way)),
        Some(_) => tile.label(Label::new("barred", Ink::Faint)),
        None => tile,
    }
}

fn side(from: Place, way: Way, to: Place) -> Side {
    match way {
        Way::Forward => Side::Left,
        // From the tender, the way back is over the roof.
        Way::Back if from.is_car() && to == Place::Roof => Side::Top,
        Way::Back => Side::Right,
        Way::Up => Side::Top,
        Way::Down => Side::Bottom,
    }
}

/// One word, with a soft hyphen where it may be too long for a phone.
fn short_name(place: Place) -> &'static str {
    match place {
        Place::Diner => "diner",
        Place::Sleeper => "sleeper",
        Place::Observation => "obser\u{ad}vation",
        Place::Crawlway => "crawl\u{ad}way",
        _ => place.names().0.trim_end_matches(" van"),
    }
}
