//! What can be tapped instead of typed, from the game's actions and from completion.

use serde::Serialize;

use crate::engine::{Kind, Registry, Reply, Status};
use crate::shell::{Shell, rule};

/// With more offers than this, those that begin alike go behind one tap.
const FEW: usize = 8;
/// Those that would take more letters than this, or about a row of a phone, are worth a second tap.
const CROWD: usize = 28;

#[derive(Debug, PartialEq, Serialize)]
pub struct Tap {
    label: String,
    /// The whole line. If it ends in a space, more must follow and it is not played yet.
    line: String,
}

/// What is offered on an empty line, after `reply`.
pub fn next(shell: &Shell, registry: &Registry, reply: &Reply) -> Vec<Tap> {
    let fired = |rule: crate::Rule| reply.rules().contains(&rule.id);
    let words = |words: &[&str]| words.iter().map(|word| word.to_string()).collect::<Vec<_>>();
    let offers = reply.lines().filter(|(kind, _)| *kind == Kind::Offer);
    let mut lines: Vec<String> = offers.map(|(_, command)| command.into()).collect();
    if reply.lines().any(|(_, text)| text.contains("`resume`")) && !fired(rule::HELP) {
        lines.push("resume".into());
    }
    if fired(rule::DAILY) && !fired(rule::PLAY) && !fired(rule::LOAD) {
        lines.extend(shell.complete("daily "));
    } else if fired(rule::SAVES) {
        lines.extend(shell.complete("load "));
    } else if fired(rule::GAMES) || shell.status().is_none() {
        lines.extend(deals(registry));
    }
    let mut taps: Vec<Tap> = lines.into_iter().map(|line| Tap::after("", line)).collect();
    taps.extend(grouped("", shell.actions().to_vec()));
    let can_undo = shell.current().is_some_and(|play| play.timeline.cursor() > 0);
    let general = match shell.status() {
        None => words(&["daily", "help"]),
        Some(Status::Playing) if !can_undo => words(&["look", "help"]),
        Some(Status::Playing) => words(&["look", "undo", "help"]),
        Some(Status::Won) => words(&["play again", "share", "daily", "games", "scores"]),
        Some(Status::Lost) => words(&["undo", "play again", "daily", "games", "scores"]),
    };
    for tap in general.into_iter().map(|line| Tap::after("", line)) {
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
