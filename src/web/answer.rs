//! All that the page shows after a command. The script's types are generated from these.

use serde::Serialize;
use tsify::Tsify;

use super::blocks::{Block, blocks};
use super::link;
use super::panel::Panel;
use crate::engine::{Item, Layout, Reply};

#[derive(Serialize, Tsify)]
pub struct Answer {
    /// The line that was played, if it is to be shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    command: Option<String>,
    blocks: Vec<Block>,
    /// It only confirms a pencil mark that the board shows, so the story leaves it out.
    pub is_pencil: bool,
    /// For a screen reader: what `--plain` would say.
    spoken: String,
    panel: Panel,
    /// What the player has asked to share.
    shared: Vec<Shared>,
    /// The calendar to open, if the player has asked for one.
    #[serde(skip_serializing_if = "Option::is_none")]
    calendar: Option<String>,
}

#[derive(Serialize, Tsify)]
struct Shared {
    text: String,
    /// The end of the link to its game.
    #[serde(skip_serializing_if = "Option::is_none")]
    fragment: Option<String>,
}

impl Answer {
    pub fn of(command: Option<&str>, mut reply: Reply, panel: Panel) -> Self {
        let shared = reply.items().filter_map(|(.., item)| match item? {
            Item::Result { text, link } => {
                Some(Shared { text: text.clone(), fragment: link.as_deref().map(link::guarded) })
            }
            _ => None,
        });
        let shared = shared.collect();
        let calendar = reply.items().find_map(|(.., item)| match item? {
            Item::Calendar(argument) => Some(argument.clone()),
            _ => None,
        });
        reply.leave_out_boards(|name| calendar.is_some() || panel.boards.contains(&name));
        let blocks = blocks(&reply);
        if let Some((board, changes)) = &panel.changes {
            reply.abridge_board(board, changes);
        }
        reply.address_person(false);
        let spoken = Layout { plain: true, ..Layout::UNWRAPPED }.passage(reply.lines());
        let (command, spoken) = (command.map(String::from), spoken.replace('`', ""));
        Self { command, blocks, is_pencil: false, spoken, panel, shared, calendar }
    }
}
