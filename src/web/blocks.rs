//! Sets a reply for a page: paragraphs, lists and drawings, which the browser wraps.

use serde::Serialize;

use crate::engine::{Kind, Lines, Registry, printable};

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Block {
    Gap,
    Text {
        style: &'static str,
        spans: Vec<Span>,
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
    },
    Link {
        label: &'static str,
        fragment: String,
    },
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Span {
    text: String,
    /// If it is a command, what a tap on it types.
    types: Option<String>,
}

impl Span {
    /// A blurb may name an option alone, which is typed after `play` and its game.
    fn after(self, game: &str) -> Self {
        let whole =
            |it: String| if it.starts_with("--") { format!("play {game} {it}") } else { it };
        Self { types: self.types.map(whole), ..self }
    }
}

pub fn blocks(lines: Lines<'_>, registry: &Registry) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (kind, text) in lines {
        match (kind, blocks.last_mut()) {
            (Kind::Drawing, _) => {
                blocks.push(Block::Drawing { picture: rows(text), sentences: String::new() });
            }
            (Kind::Narration, Some(Block::Drawing { sentences, .. })) => *sentences = rows(text),
            (Kind::Offer, _) => {}
            (Kind::Entry, _) => blocks.push(entry(text, registry)),
            _ => blocks.extend(text.split('\n').map(|line| paragraph(kind, line, registry))),
        }
    }
    blocks
}

fn rows(text: &str) -> String {
    let rows: Vec<_> = text.lines().map(|row| printable(row.trim_end())).collect();
    rows.join("\n").trim_matches('\n').into()
}

fn entry(text: &str, registry: &Registry) -> Block {
    let (term, meaning) = text.split_once('\t').unwrap_or((text, ""));
    match registry.get(term).filter(|game| meaning.ends_with(game.blurb)) {
        Some(game) => Block::Game {
            title: game.title,
            blurb: spans(game.blurb, registry).into_iter().map(|it| it.after(game.id)).collect(),
            command: format!("play {}", game.id),
        },
        None => Block::Entry { term: printable(term).into(), spans: spans(meaning, registry) },
    }
}

fn paragraph(kind: Kind, text: &str, registry: &Registry) -> Block {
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
        _ if is_numbered(text) => "numbered",
        Kind::Prose | Kind::Entry | Kind::Drawing | Kind::Narration | Kind::Offer => "prose",
    };
    Block::Text { style, spans: spans(text, registry) }
}

/// Whether it begins like `1.` or `S12`, as a line of a list does.
fn is_numbered(text: &str) -> bool {
    let first = text.split(' ').next().unwrap_or_default();
    let number = first.strip_suffix('.').or(first.strip_prefix(char::is_uppercase));
    number.is_some_and(|number| number.parse::<u8>().is_ok())
}

/// Prose, and the commands in backticks. A backtick with no partner stays as it is.
fn spans(text: &str, registry: &Registry) -> Vec<Span> {
    let text = printable(text);
    let (mut spans, mut rest, mut before) = (Vec::new(), &*text, ' ');
    while let Some((prose, after)) = rest.split_once('`')
        && let Some((command, after)) = after.split_once('`')
    {
        spans.push(Span { text: curled(prose, before), types: None });
        spans.push(Span { text: command.into(), types: Some(typed(command, registry)) });
        (rest, before) = (after, '`');
    }
    spans.push(Span { text: curled(rest, before), types: None });
    spans.retain(|span| !span.text.is_empty());
    spans
}

/// A command up to any placeholder, such as NAME, and without the program's name.
fn typed(command: &str, registry: &Registry) -> String {
    let is_placeholder =
        |word: &&str| word.bytes().take(2).filter(u8::is_ascii_uppercase).count() == 2;
    let words = command.split_inclusive(' ').skip_while(|word| word.trim() == registry.program);
    words.take_while(|word| !is_placeholder(word)).collect()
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
