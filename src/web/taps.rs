//! What can be tapped instead of typed, from the game's actions and from completion.

use serde::Serialize;
use tsify::Tsify;

use crate::engine::board::Board;
use crate::engine::{Context, Status};
use crate::shell::Shell;

/// With more offers than this, those that begin alike go behind one tap.
const FEW: usize = 8;
/// Those that would take more letters than this, or about a row of a phone, are worth a second tap.
const CROWD: usize = 28;

#[derive(Clone, PartialEq, Serialize, Tsify)]
pub struct Tap {
    label: String,
    /// The whole line. If it ends in a space, more must follow and it is not played yet.
    line: String,
}

/// What is offered on an empty line: `offers`, and the moves that the `board` does not have.
/// `boards` names them all, and the page has its own buttons to turn to those and to hint.
pub fn next(offers: &[Tap], shell: &Shell, board: Option<&Board>, boards: &[&str]) -> Vec<Tap> {
    let mut actions = shell.actions().to_vec();
    if shell.is_asking() {
        return grouped("", actions);
    }
    // To decline may be no move, and so no action.
    let is_asked = actions.iter().any(|it| it == "yes") && actions.iter().all(|it| it != "no");
    if is_asked && shell.current().is_some_and(|it| it.game().would_accept("no", Context::none())) {
        actions.push("no".into());
    }
    let on_board: Vec<&str> = board.iter().flat_map(|board| board.commands()).collect();
    let has_a_button = [boards, &on_board, &["hint"]].concat();
    actions.retain(|action| !has_a_button.iter().any(|it| it.eq_ignore_ascii_case(action)));
    let general: &[&str] = match shell.status() {
        None => &["daily", "help"],
        Some(Status::Playing) => &["look"],
        Some(_) => &["share", "play again", "calendar", "scores"],
    };
    let general = general.iter().map(|line| Tap::playing(line.to_string()));
    let ended = shell.current().filter(|_| shell.status() != Some(Status::Playing));
    let taught = ended
        .map(|it| &it.deal)
        .filter(|it| it.listing.tutorial().is_some_and(|flag| it.options.flag(flag)));
    let daily = taught.map(|it| Tap::labelled("Play today's", format!("daily {}", it.listing.id)));
    let mut taps = Vec::new();
    for tap in
        daily.into_iter().chain(offers.iter().cloned()).chain(grouped("", actions)).chain(general)
    {
        if !taps.contains(&tap) {
            taps.push(tap);
        }
    }
    taps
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
    let boards = shell.boards();
    for tap in &mut taps {
        // A board has better words for a command such as `erase p1`.
        let mut offers = boards.iter().flat_map(Board::offers);
        if let Some(offer) = offers.find(|it| it.command.as_ref() == Some(&tap.line))
            && offer.label.len() > tap.line.len()
        {
            tap.label.clone_from(&offer.label);
        }
        tap.line.insert_str(0, earlier);
    }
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
    pub fn playing(line: String) -> Self {
        Self::after("", line)
    }

    pub fn labelled(label: impl Into<String>, line: String) -> Self {
        Self { label: label.into(), line }
    }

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
