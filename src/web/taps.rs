//! What can be tapped instead of typed, from the game's actions and from completion.

use serde::Serialize;
use tsify::Tsify;

use crate::engine::{Item, Registry, Reply, Status};
use crate::shell::{Response, Shell};

/// With more offers than this, those that begin alike go behind one tap.
const FEW: usize = 8;
/// Those that would take more letters than this, or about a row of a phone, are worth a second tap.
const CROWD: usize = 28;

#[derive(PartialEq, Serialize, Tsify)]
pub struct Tap {
    label: String,
    /// The whole line. If it ends in a space, more must follow and it is not played yet.
    line: String,
}

/// What is offered on an empty line, after `reply`.
pub fn next(response: Response, reply: &Reply, shell: &Shell, registry: &Registry) -> Vec<Tap> {
    let lists_games = reply.items().any(|(.., item)| matches!(item, Some(Item::Game(_))));
    let is_idle = response.status.is_none() && reply.offers.is_empty();
    let deals = deals(registry).into_iter().filter(|_| lists_games || is_idle);
    let can_undo = shell.current().is_some_and(|play| play.timeline.cursor() > 0);
    let general: &[&str] = match response.status {
        None => &["daily", "help"],
        Some(Status::Playing) if !can_undo => &["look", "help"],
        Some(Status::Playing) => &["look", "undo", "help"],
        Some(Status::Won) => &["play again", "share", "daily", "games", "scores"],
        Some(Status::Lost) => &["undo", "play again", "daily", "games", "scores"],
    };
    let offered = reply.offers.iter().cloned().chain(deals).map(|line| Tap::after("", line));
    let general = general.iter().map(|line| Tap::after("", line.to_string()));
    let mut taps = Vec::new();
    for tap in offered.chain(grouped("", response.actions)).chain(general) {
        if !taps.contains(&tap) {
            taps.push(tap);
        }
    }
    taps
}

/// Each game, and each choice that it offers besides its first.
fn deals(registry: &Registry) -> Vec<String> {
    let mut lines = Vec::new();
    for game in registry.listings() {
        lines.push(format!("play {}", game.id));
        for option in game.options {
            let others = option.choices().iter().skip(1);
            lines.extend(others.map(|it| format!("play {} --{} {it}", game.id, option.name)));
        }
    }
    lines
}

/// What is offered while a line is being put together.
pub fn after(shell: &Shell, typed: &str) -> Vec<Tap> {
    let (start, completions) = shell.completions(typed);
    let (earlier, begun) = typed.split_at(start);
    let (begun, actions) = (begun.to_lowercase(), shell.actions().to_vec());
    let mut offers = actions.clone();
    offers.retain(|action| !begun.is_empty() && action.to_lowercase().starts_with(&begun));
    // A remark cannot be tapped out.
    for offer in completions.into_iter().filter(|offer| offer != "*") {
        // A verb such as `load` leads on to its names. It can still be entered as it stands.
        let leads_on = !offer.contains(' ')
            && !actions.contains(&offer)
            && !shell.complete(&format!("{offer} ")).is_empty();
        let offer = if leads_on { format!("{offer} ") } else { offer };
        if !offers.iter().any(|known| known.eq_ignore_ascii_case(&offer)) {
            offers.push(offer);
        }
    }
    let whole_words = begun.rfind(' ').map_or("", |space| &begun[..=space]);
    let mut taps = grouped(whole_words, offers);
    taps.iter_mut().for_each(|tap| tap.line.insert_str(0, earlier));
    taps
}

/// `typed`, with as much more as all its completions share.
pub fn completed(shell: &Shell, typed: &str) -> String {
    let (start, offers) = shell.completions(typed);
    let (earlier, begun) = typed.split_at(start);
    match shared(&offers.iter().map(String::as_str).collect::<Vec<_>>()) {
        shared if shared.len() > begun.len() => format!("{earlier}{shared}"),
        _ => typed.into(),
    }
}

/// A tap for each line, or for each crowd of lines that go on from `begun` with the same word.
fn grouped(begun: &str, lines: Vec<String>) -> Vec<Tap> {
    let next_word = |line: &str| Some(rest(begun, line).split_once(' ')?.0.to_owned());
    let words: Vec<_> = lines.iter().map(|line| next_word(line)).collect();
    let mut taps = Vec::new();
    for (line, word) in lines.iter().zip(&words) {
        let alike = lines.iter().zip(&words).filter(|(_, it)| word.is_some() && *it == word);
        let mut alike: Vec<&str> = alike.map(|(line, _)| line.as_str()).collect();
        // A whole command stays out of the crowd of those that only add to it.
        let whole = shared(&alike);
        alike.retain(|it| *it != whole && line != whole);
        let stem = shared(&alike);
        let room: usize = alike.iter().map(|line| rest(begun, line).len()).sum();
        let line = match stem.rfind(' ') {
            Some(space) if lines.len() > FEW && alike.len() > 1 && room > CROWD => &stem[..=space],
            _ => line,
        };
        let tap = Tap::after(begun, line.into());
        if !taps.contains(&tap) {
            taps.push(tap);
        }
    }
    taps
}

impl Tap {
    fn after(begun: &str, line: String) -> Self {
        let label = match rest(begun, &line) {
            rest if line.ends_with(' ') => format!("{}…", rest.trim_end()),
            rest => rest.into(),
        };
        Self { label, line }
    }
}

/// What `line` adds to `begun`, or all of it if it begins otherwise.
fn rest<'a>(begun: &str, line: &'a str) -> &'a str {
    match line.split_at_checked(begun.len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(begun) && !rest.is_empty() => rest,
        _ => line,
    }
}

/// The longest beginning that all of `lines` have.
fn shared<'a>(lines: &[&'a str]) -> &'a str {
    let first = lines.first().copied().unwrap_or_default();
    let mut ends = first.char_indices().map(|(at, c)| at + c.len_utf8()).rev();
    let end = ends.find(|end| lines.iter().all(|line| line.starts_with(&first[..*end])));
    &first[..end.unwrap_or(0)]
}
