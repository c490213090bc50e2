//! What stands beside the story: the running head, the live board and the buttons.

use serde::Serialize;
use tsify::Tsify;

use super::browser;
use super::taps::{self, Tap};
use crate::engine::board::Board;
use crate::engine::{Kind, Playthrough, Registry, Reply, Spotlight, Status, printable};
use crate::shell::Shell;

/// Where the browser lists the boards whose guide has been shown.
const EXPLAINED: &str = "explained";

#[derive(Serialize, Tsify)]
pub struct Panel {
    title: &'static str,
    status: String,
    /// It changes with the attempt, with the board shown, and at an ending.
    scene: String,
    /// `None` if no game is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "\"playing\" | \"won\" | \"lost\"")]
    stage: Option<Status>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Board>,
    /// The names of all the game's boards.
    pub boards: Vec<&'static str>,
    /// What is different on the board since the last panel, in words.
    #[serde(skip)]
    pub changes: Option<(&'static str, String)>,
    /// A question of the shell's is waiting, so the taps are its answers.
    is_asking: bool,
    can_undo: bool,
    taps: Vec<Tap>,
    /// How to play what is shown, and whether the player has yet to be told.
    guide: Vec<String>,
    is_new: bool,
}

/// Which board is shown, and what else outlasts one answer.
#[derive(Default)]
pub struct View {
    spotlight: Spotlight,
    offers: Vec<Tap>,
    /// The last panel's attempt and board.
    shown: Option<(String, Board)>,
    /// For a browser that keeps nothing.
    explained: Vec<String>,
}

impl View {
    /// Takes up what `reply` offers, and turns to any board that it has drawn.
    pub fn follow(&mut self, reply: &Reply, shell: &Shell, registry: &Registry) -> Panel {
        let boards = shell.boards();
        self.spotlight.follow(reply, shell.attempt_id(), &boards);
        self.offers = reply.offers.iter().cloned().map(Tap::playing).collect();
        self.panel(boards, shell, registry)
    }

    /// As [`View::follow`], with these `offers` in place of a reply's.
    pub fn offer(&mut self, offers: Vec<Tap>, shell: &Shell, registry: &Registry) -> Panel {
        self.offers = offers;
        self.panel(shell.boards(), shell, registry)
    }

    pub fn turn_to(&mut self, name: &str, shell: &Shell, registry: &Registry) -> Panel {
        self.spotlight.turn_to(name);
        self.panel(shell.boards(), shell, registry)
    }

    fn panel(&mut self, boards: Vec<Board>, shell: &Shell, registry: &Registry) -> Panel {
        let play = shell.current();
        let names = boards.iter().map(|board| board.name).collect::<Vec<_>>();
        let board = self.spotlight.pick(boards);
        let guide = play.map(|play| guide(play, board.as_ref())).unwrap_or_default();
        let name = board.as_ref().map_or("", |it| it.name);
        // A guide would hide the question.
        let is_ready = |play: &&Playthrough| {
            play.game().status() == Status::Playing && play.game().question().is_none()
        };
        let subject = play.filter(is_ready).map(|play| format!("{} {name}", play.deal.listing.id));
        let attempt = shell.attempt_id().unwrap_or_default();
        let before = self.shown.take().filter(|(earlier, _)| earlier == attempt);
        self.shown = board.clone().map(|board| (attempt.into(), board));
        let changes = before.and_then(|(_, before)| board.as_ref()?.changes(&before));
        Panel {
            title: play.map_or(registry.title, |play| play.deal.listing.title),
            status: printable(&shell.short_status().unwrap_or_default()).into(),
            scene: format!("{attempt} {name} {:?}", shell.status()),
            changes: changes.map(|changes| (name, changes)),
            stage: shell.status(),
            is_asking: shell.is_asking(),
            can_undo: play.is_some_and(|play| play.timeline.cursor() > 0),
            taps: taps::next(&self.offers, shell, board.as_ref(), &names),
            is_new: subject.is_some_and(|subject| self.explain(subject)),
            guide,
            board,
            boards: names,
        }
    }

    /// Notes that `subject` is explained, and tells whether this is the first time.
    fn explain(&mut self, subject: String) -> bool {
        if self.explained.contains(&subject) {
            return false;
        }
        let kept = browser::get(EXPLAINED).unwrap_or_default();
        let is_new = kept.lines().all(|line| line != subject);
        if is_new {
            browser::set(EXPLAINED, &format!("{kept}\n{subject}"));
        }
        self.explained.push(subject);
        is_new
    }
}

/// The board's own, or else the prose that opens `help`.
fn guide(play: &Playthrough, board: Option<&Board>) -> Vec<String> {
    if let Some(board) = board.filter(|board| !board.guide.is_empty()) {
        return board.guide.clone();
    }
    let mut reply = Reply::new();
    play.game().explain(&mut reply);
    let prose = reply.lines().filter(|(kind, text)| *kind == Kind::Prose && !text.is_empty());
    prose.map(|(_, text)| text.replace('`', "")).collect()
}
