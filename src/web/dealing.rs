//! A deal on its way to the worker, which has a second copy of the program, and on its way back.

use serde::{Deserialize, Serialize};

use crate::engine::board::{Detail, Drawing};
use crate::engine::{Deal, Item, Kind, Layout, Options, Registry, Reply, Rng, Seed};
use crate::shell::Dealt;

#[derive(Serialize, Deserialize)]
struct Order {
    game: String,
    seed: Seed,
    options: Options,
}

#[derive(Serialize, Deserialize)]
struct Delivery {
    state: String,
    position: u64,
    opening: Vec<Line>,
}

#[derive(Serialize, Deserialize)]
enum Line {
    Plain(Kind, String),
    Numbered(String),
    /// The sentences for the game's board with this number.
    Board(usize, String),
}

pub fn order(Deal { listing, seed, options }: &Deal) -> Option<String> {
    let order = Order { game: listing.id.into(), seed: seed.clone(), options: options.clone() };
    serde_json::to_string(&order).ok()
}

/// Makes the deal, in the worker. It gives `None` if the opening cannot be sent as text.
pub fn fill(order: &str, registry: &Registry) -> Option<String> {
    let Order { game, seed, options } = serde_json::from_str(order).ok()?;
    let mut reply = Reply::new();
    let game = Deal { listing: registry.get(&game)?, seed, options }.begin(&mut reply);
    let boards = game.boards();
    let line = |(kind, text, item): (Kind, &str, Option<&Item>)| match item {
        None => Some(Line::Plain(kind, text.into())),
        Some(Item::Numbered) => Some(Line::Numbered(text.into())),
        Some(Item::Board(name)) => {
            Some(Line::Board(boards.iter().position(|it| it.name == *name)?, text.into()))
        }
        // The page leaves out a board that it has in view, so this is only for the transcript.
        Some(Item::Drawn(board)) => {
            let drawing = Drawing::of(board, Layout::STANDARD.width, Detail::Full);
            let rows: String = drawing.rows().map(|row| format!("{}\n", row.text)).collect();
            Some(Line::Plain(kind, format!("\n{rows}\n")))
        }
        Some(_) => None,
    };
    let opening = reply.items().map(line).collect::<Option<_>>()?;
    let delivery = Delivery { state: game.state().ok()?, position: game.rng().position(), opening };
    serde_json::to_string(&delivery).ok()
}

/// What the worker made of `deal`. If it made nothing, the deal is made here.
pub fn receive(deal: Deal, delivery: Option<&str>) -> Dealt {
    delivery.and_then(|delivery| unpack(&deal, delivery)).unwrap_or_else(|| {
        let mut opening = Reply::new();
        Dealt { game: deal.begin(&mut opening), deal, opening }
    })
}

fn unpack(deal: &Deal, delivery: &str) -> Option<Dealt> {
    let Delivery { state, position, opening: lines } = serde_json::from_str(delivery).ok()?;
    let rng = Rng::at(&deal.seed, position);
    let game = (deal.listing.restore)(&state, deal.listing.state_version, rng).ok()?;
    let (boards, mut opening) = (game.boards(), Reply::new());
    for line in lines {
        match line {
            Line::Plain(kind, text) => opening.push(kind, text),
            Line::Numbered(text) => opening.numbered(text),
            Line::Board(number, sentences) => {
                let name = boards.get(number)?.name;
                opening.push(Kind::Narration, sentences);
                opening.stands_for(|| Item::Board(name));
            }
        }
    }
    Some(Dealt { deal: deal.clone(), game, opening })
}
