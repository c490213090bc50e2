//! Sets a reply for a page: paragraphs, lists and drawings, which the browser wraps.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::link;
use crate::engine::board::{Detail, Drawing};
use crate::engine::{Item, Kind, Reply, printable};

/// The columns of text that a phone has room for.
const NARROW: usize = 40;

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Block {
    Gap,
    /// The passage that it is in is what the player must act on.
    Cue,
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
    let lines: Vec<_> = reply.items().collect();
    let (mut blocks, mut place) = (Vec::new(), 0);
    let is_drawn = |kind: Kind| kind.is_of_a_drawing() || kind == Kind::Wide;
    let cue = cue(reply);
    for run in lines.chunk_by(|one, next| is_drawn(one.0) && is_drawn(next.0)) {
        let (kind, text, item) = run[0];
        if cue.contains(&place) || kind == Kind::Question {
            blocks.push(Block::Cue);
        }
        match item {
            _ if kind == Kind::LeftOut => blocks.push(Block::Gap),
            _ if is_drawn(kind) => add_drawings(run, &mut blocks),
            Some(item) => add_item(item, kind, text, &mut blocks),
            None if kind == Kind::Entry => {
                let (term, meaning) = text.split_once('\t').unwrap_or((text, ""));
                let term = printable(term).into();
                blocks.push(Block::Entry { term, spans: spans(meaning, unfilled) });
            }
            None => blocks.extend(text.split('\n').map(|line| paragraph(kind, line))),
        }
        place += run.len();
        // A verdict stands apart from the link that follows it.
        if place == reply.cue.end && lines.get(place).is_some_and(|it| it.0 != Kind::Question) {
            blocks.push(Block::Gap);
        }
    }
    blocks
}

/// The game's prompt. If that only repeats the running head, it is the last status before it.
fn cue(reply: &Reply) -> Range<usize> {
    let lines: Vec<_> = reply.lines().collect();
    let is_needless = |(kind, text): &(Kind, &str)| *kind == Kind::Recap || text.is_empty();
    if !lines[reply.cue.clone()].iter().all(is_needless) {
        return reply.cue.clone();
    }
    let status = lines[..reply.cue.start].iter().rposition(|(kind, _)| *kind == Kind::Status);
    status.map_or(0..0, |place| place..place + 1)
}

fn add_item(item: &Item, kind: Kind, text: &str, blocks: &mut Vec<Block>) {
    let link = |link: &String| Block::Link { fragment: link::guarded(link) };
    match item {
        Item::Game { id, title, blurb } => blocks.push(game_row(id, title, blurb)),
        Item::Title { title, subtitle } => blocks.push(Block::Title {
            title: curled(&printable(title), ' '),
            subtitle: printable(subtitle).into(),
        }),
        Item::Numbered => {
            let item = |line| Block::Text { style: "numbered", spans: spans(line, unfilled) };
            blocks.extend(text.lines().map(item));
        }
        Item::Deal { command, link: fragment } => {
            if !text.is_empty() {
                blocks
                    .push(Block::Text { style: "prose", spans: spans(text, |_| command.clone()) });
            }
            blocks.extend(fragment.iter().map(link));
        }
        Item::Result { link: fragment, .. } => {
            blocks.push(paragraph(kind, text));
            blocks.extend(fragment.iter().map(link));
        }
        Item::Board(_) | Item::Drawn(_) | Item::Calendar(_) => {}
    }
}

/// A `run` of drawings and their legends. Each may have a wide form too, and the window chooses.
fn add_drawings(run: &[(Kind, &str, Option<&Item>)], blocks: &mut Vec<Block>) {
    let (mut picture, mut wide_picture, mut wide_legend) = (String::new(), None, "");
    for &(kind, text, item) in run {
        let legend = |style, text| Block::Text { style, spans: spans(text, unfilled) };
        let drawing =
            |it: &str, style| Block::Drawing { picture: rows(it), sentences: rows(text), style };
        match (kind, wide_picture) {
            (Kind::Wide, _) => wide_picture = Some(text),
            (Kind::WideLegend, _) => wide_legend = text,
            (Kind::Drawing, _) if let Some(Item::Drawn(board)) = item => {
                let drawing = Drawing::of(board, NARROW, Detail::Full);
                picture = drawing.rows().map(|row| format!("{}\n", row.text)).collect();
            }
            (Kind::Drawing, _) => picture = text.into(),
            (Kind::Narration, None) => blocks.push(drawing(&picture, "")),
            (Kind::Narration, Some(wide)) => blocks.extend([
                drawing(wide, "wide"),
                legend("legend wide", wide_legend),
                drawing(&picture, "narrow"),
            ]),
            (_, Some(_)) => blocks.push(legend("legend narrow", text)),
            (_, None) => blocks.extend(text.split('\n').map(|line| paragraph(kind, line))),
        }
    }
}

fn rows(text: &str) -> String {
    let rows: Vec<_> = text.lines().map(|row| printable(row.trim_end())).collect();
    rows.join("\n").trim_matches('\n').into()
}

fn game_row(id: &str, title: &'static str, blurb: &str) -> Block {
    let command = format!("play {id}");
    // A blurb may name an option alone.
    let typed = |it: &str| match it.starts_with("--") {
        true => format!("{command} {}", unfilled(it)),
        false => unfilled(it),
    };
    Block::Game { title, blurb: spans(blurb, typed), command }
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
pub fn curled(text: &str, mut before: char) -> String {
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
