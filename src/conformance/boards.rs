//! Boards: they are whole, every tap is accepted, and they show nothing that the text does not.

use crate::engine::board::Board;
use crate::engine::{AnyGame, Context, Layout, Reply, Status, Timeline, normalised};
use crate::shell::reaches_game;

pub fn check(game: &dyn AnyGame) -> Result<(), String> {
    let boards = game.boards();
    for (place, board @ Board { name, rows, .. }) in boards.iter().enumerate() {
        ensure!(boards[..place].iter().all(|it| it.name != *name), "two boards are called {name}");
        let is_even = rows.iter().all(|row| row.len() == rows[0].len());
        ensure!(is_even, "the rows of the board {name} are not all of one length");
        for command in board.commands() {
            let (line, mut copy) = (normalised(command), Timeline::new(game.duplicate()));
            let is_accepted = game.status() == Status::Playing
                && reaches_game(&line)
                && !copy.play(&line, Context::none(), &mut Reply::muted()).refused;
            ensure!(is_accepted, "the board {name} offers `{command}`, which is refused");
        }
    }
    Ok(())
}

/// Whether the boards tell two states apart that a player at a terminal could not.
pub fn give_away(one: &dyn AnyGame, other: &dyn AnyGame) -> bool {
    unlit(one) != unlit(other) && told(one) == told(other)
}

/// What a hint has lit up was told at the time, and cannot be asked for again.
fn unlit(game: &dyn AnyGame) -> Vec<Board> {
    let mut boards = game.boards();
    let tiles = boards.iter_mut().flat_map(Board::tiles_mut);
    tiles.for_each(|tile| tile.lit = false);
    boards
}

/// All that a player can learn without a move or help.
fn told(game: &dyn AnyGame) -> Vec<String> {
    let text = |reply: &Reply| {
        [false, true]
            .map(|plain| Layout { plain, ..Layout::UNWRAPPED }.text(reply.lines()))
            .concat()
    };
    let mut shown = Reply::new();
    game.describe(&mut shown);
    game.prompt(&mut shown);
    let answers = game.actions().to_vec().into_iter().map(|action| {
        let (mut copy, mut reply) = (Timeline::new(game.duplicate()), Reply::new());
        let effect = copy.play(&normalised(&action), Context::none(), &mut reply);
        if effect.moved || effect.helped { action } else { action + &text(&reply) }
    });
    answers.chain([text(&shown)]).chain(game.question()).chain(game.short_status()).collect()
}
