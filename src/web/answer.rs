//! All that the page shows after a command. The script's types are generated from these.

use serde::Serialize;
use tsify::Tsify;

use super::blocks::{Block, blocks};
use super::taps::{self, Tap};
use crate::engine::{Registry, Reply, printable};
use crate::shell::{Outcome, Shell};

#[derive(Serialize, Tsify)]
pub struct Answer {
    /// The line that was played, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    command: Option<String>,
    blocks: Vec<Block>,
    /// For a screen reader: what `--plain` would say.
    spoken: String,
    /// The running head: the game, and how it stands.
    title: &'static str,
    status: String,
    taps: Vec<Tap>,
}

impl Answer {
    pub fn of(command: Option<&str>, mut reply: Reply, shell: &Shell, registry: &Registry) -> Self {
        let blocks = blocks(&reply);
        reply.address_person(false);
        let response = shell.response(&reply, Outcome::default(), true);
        Self {
            command: command.map(String::from),
            blocks,
            spoken: response.text.replace('`', ""),
            title: shell.current().map_or(registry.title, |play| play.deal.listing.title),
            status: printable(&shell.short_status().unwrap_or_default()).into(),
            taps: taps::next(response, &reply, shell, registry),
        }
    }
}
