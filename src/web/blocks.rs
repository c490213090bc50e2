//! Sets a reply for a page: paragraphs, lists and drawings, which the browser wraps.

use serde::Serialize;
use tsify::Tsify;

use super::link;
use crate::engine::{Item, Kind, Listing, Reply, printable};

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Block {
    Gap,
    Text {
        style: &'static str,
        spans: Vec<Span>,
    },
    Title {
        title: String,
        subtitle: String,
    },
    Entry {
        term: String,
        spans: Vec<Span>,
    },
    /// A row of the list of games.
    Game {
        title: &'static str,
        blurb: Vec<Span>,
        command: String,
    },
    Drawing {
        picture: String,
        sentences: String,
        /// `wide` or `narrow` if the window decides between two forms.
        style: &'static str,
    },
    Link {
        label: &'static str,
        fragment: String,
    },
}

#[derive(Serialize, Tsify)]
pub struct Span {
    text: String,
    /// If it is a command, what a tap on it types.
    #[serde(skip_serializing_if = "Option::is_none")]
    types: Option<String>,
}

pub fn blocks(reply: &Reply) -> Vec<Block> {
    let (mut blocks, mut invitation) = (Vec::new(), None);
    let (mut picture, mut wide_picture, mut wide_legend) = ("", None, "");
    for (kind, text, item) in reply.items() {
        wide_picture = wide_picture.filter(|_| kind.is_of_a_drawing());
        match (kind, item) {
            (_, Some(Item::Game(game))) => blocks.push(game_row(game)),
            (_, Some(Item::Title { title, subtitle })) => blocks.push(Block::Title {
                title: curled(&printable(title), ' '),
                subtitle: printable(subtitle).into(),
            }),
            (_, Some(Item::Numbered)) => {
                let item = |line| Block::Text { style: "numbered", spans: spans(line, unfilled) };
                blocks.extend(text.lines().map(item));
            }
            (_, Some(Item::Deal { command, link })) => {
                blocks
                    .push(Block::Text { style: "prose", spans: spans(text, |_| command.clone()) });
                invitation = link.as_deref();
            }
            (Kind::Wide | Kind::WideAside, _) => wide_picture = Some(text),
            (Kind::WideLegend, _) => wide_legend = text,
            (Kind::Drawing, _) => picture = text,
            (Kind::Narration, _) => {
                let drawing =
                    |it, style| Block::Drawing { picture: rows(it), sentences: rows(text), style };
                if let Some(wide) = wide_picture {
                    let legend =
                        Block::Text { style: "legend wide", spans: spans(wide_legend, unfilled) };
                    blocks.extend([drawing(wide, "wide"), legend]);
                }
                blocks.push(drawing(picture, wide_picture.map_or("", |_| "narrow")));
            }
            (Kind::Legend, _) if wide_picture.is_some() => {
                blocks.push(Block::Text { style: "legend narrow", spans: spans(text, unfilled) });
            }
            (Kind::Entry, _) => {
                let (term, meaning) = text.split_once('\t').unwrap_or((text, ""));
                let term = printable(term).into();
                blocks.push(Block::Entry { term, spans: spans(meaning, unfilled) });
            }
            _ => blocks.extend(text.split('\n').map(|line| paragraph(kind, line))),
        }
    }
    // The friend may have only a browser.
    let label = "Or send this link:";
    blocks.extend(invitation.map(|link| Block::Link { label, fragment: link::guarded(link) }));
    blocks
}

fn rows(text: &str) -> String {
    let rows: Vec<_> = text.lines().map(|row| printable(row.trim_end())).collect();
    rows.join("\n").trim_matches('\n').into()
}

fn game_row(game: &Listing) -> Block {
    let command = format!("play {}", game.id);
    // A blurb may name an option alone.
    let typed = |it: &str| match it.starts_with("--") {
        true => format!("{command} {}", unfilled(it)),
        false => unfilled(it),
    };
    Block::Game { title: game.title, blurb: spans(game.blurb, typed), command }
}

fn paragraph(kind: Kind, text: &str) -> Block {
    let style = match kind {
        _ if text.trim().is_empty() => return Block::Gap,
        Kind::Echo | Kind::Command => {
            let text = printable(text.trim_start_matches("> ")).into();
            return Block::Text { style: "command", spans: vec![Span { text, types: None }] };
        }
        Kind::Heading => "heading",
        Kind::Status => "status",
        Kind::Recap => "recap",
        Kind::Question => "question",
        Kind::Error => "error",
        Kind::Legend => "legend",
        Kind::Aside => "aside",
        _ => "prose",
    };
    Block::Text { style, spans: spans(text, unfilled) }
}

/// Prose, and the commands in backticks, with what a tap on each is to have `typed`. A backtick with
/// no partner stays as it is.
fn spans(text: &str, typed: impl Fn(&str) -> String) -> Vec<Span> {
    let text = printable(text);
    let (mut spans, mut rest, mut before) = (Vec::new(), &*text, ' ');
    while let Some((prose, after)) = rest.split_once('`')
        && let Some((command, after)) = after.split_once('`')
    {
        spans.push(Span { text: curled(prose, before), types: None });
        spans.push(Span { text: command.into(), types: Some(typed(command)) });
        (rest, before) = (after, '`');
    }
    spans.push(Span { text: curled(rest, before), types: None });
    spans.retain(|span| !span.text.is_empty());
    spans
}

/// A command up to any placeholder, such as NAME.
fn unfilled(command: &str) -> String {
    let is_placeholder =
        |word: &&str| word.bytes().take(2).filter(u8::is_ascii_uppercase).count() == 2;
    command.split_inclusive(' ').take_while(|word| !is_placeholder(word)).collect()
}

/// `text` with a printer's quotes, where it follows `before`.
fn curled(text: &str, mut before: char) -> String {
    let curl = |c| {
        let opens = matches!(before, ' ' | '(' | '[' | '“' | '‘');
        before = match (c, opens) {
            ('"', true) => '“',
            ('"', false) => '”',
            ('\'', true) => '‘',
            ('\'', false) => '’',
            _ => c,
        };
        before
    };
    text.chars().map(curl).collect()
}
