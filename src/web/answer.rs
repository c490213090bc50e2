//! All that the page shows after a command. `web/src/answer.ts` has the same shape.

use serde::Serialize;

use super::blocks::{Block, blocks};
use super::link;
use super::taps::{self, Tap};
use crate::engine::{Layout, Registry, Reply, printable};
use crate::shell::Shell;

#[derive(Serialize)]
pub struct Answer {
    /// The line that was played, if any.
    pub command: Option<String>,
    pub blocks: Vec<Block>,
    /// For a screen reader: what `--plain` would say.
    pub spoken: String,
    /// The running head: the game, and how it stands.
    pub title: &'static str,
    pub status: Option<String>,
    pub taps: Vec<Tap>,
}

impl Answer {
    pub fn of(mut reply: Reply, shell: &Shell, registry: &Registry) -> Self {
        let mut blocks = blocks(reply.lines(), registry);
        let taps = taps::next(shell, registry, &reply);
        // Wherever the game is offered to a friend, who may have only a browser.
        if let Some(play) = shell.current()
            && let offer = format!("{}`", play.command_line())
            && reply.lines().any(|(_, text)| text.ends_with(&offer))
            && let Some(fragment) = link::fragment(play)
        {
            blocks.push(Block::Link { label: "Or send this link:", fragment });
        }
        reply.address_person(false);
        let spoken = Layout { plain: true, ..Layout::UNWRAPPED }.text(reply.lines());
        Self {
            command: None,
            blocks,
            spoken: spoken.replace('`', ""),
            title: shell.current().map_or(registry.title, |play| play.deal.listing.title),
            status: shell.short_status().map(|status| printable(&status).into()),
            taps,
        }
    }
}
