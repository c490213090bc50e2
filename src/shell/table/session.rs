//! A game on the table, and how far the autosave and the score book have kept up with it.

use std::collections::BTreeSet;

use crate::engine::{Effect, Playthrough, Status};
use crate::save::{Exposure, Help, Record};
use crate::storage::{Location, Slot};

pub struct Session {
    pub play: Playthrough,
    /// Where it is autosaved.
    pub slot: Option<Slot>,
    /// It has changed since it was last autosaved.
    pub unsaved: bool,
    /// The player knows that it was set aside unsaved.
    pub known_at_risk: bool,
    /// The player knows that it has gone on in another window.
    pub known_behind: bool,
    pub attempt: Attempt,
}

/// What has happened to a game since it came to the table.
#[derive(Default)]
pub struct Attempt {
    /// `None` until it has seen more than its opening.
    reached: Option<Exposure>,
    pub help: BTreeSet<Help>,
    /// The autosave that it was resumed from, or that the book last heard of.
    pub came_from: Option<String>,
    /// It was asked for with `daily`, so that even a script gets its lines to share.
    pub is_daily: bool,
    /// It is among the deals that scripts have seen.
    pub is_listed: bool,
    /// A second copy has just cost it its standing as unaided, and the player is yet to hear.
    has_news_of_copy: bool,
    /// How it had ended after the last command.
    ending: Option<Status>,
    /// What the score book last heard of it.
    pub entered: Option<Progress>,
}

/// The book need hear of a game only when one of these changes, and not at every move.
#[derive(PartialEq)]
pub struct Progress {
    stage: Exposure,
    status: Status,
    help: usize,
    command: String,
    autosave: Option<String>,
}

impl Session {
    pub fn new(play: Playthrough) -> Self {
        let attempt = Attempt { ending: ending_of(&play), ..Attempt::default() };
        Self {
            play,
            slot: None,
            unsaved: false,
            known_at_risk: false,
            known_behind: false,
            attempt,
        }
    }

    pub fn autosave(&self) -> Option<&Location> {
        self.slot.as_ref().map(|slot| &slot.location)
    }

    pub fn autosave_name(&self) -> Option<String> {
        self.autosave().map(|save| save.as_str().into())
    }

    pub fn exposure(&self) -> Exposure {
        self.attempt.reached.unwrap_or(Exposure::Dealt)
    }

    pub fn reach(&mut self, stage: Exposure) {
        self.attempt.reached = Some(self.exposure().max(stage));
    }

    pub fn is_playing(&self) -> bool {
        self.play.game().status() == Status::Playing
    }

    /// Takes note of what a command did to the game.
    pub fn note(&mut self, effect: Effect) {
        if effect.moved {
            self.note_move();
        }
        if effect.helped {
            self.note_help(if effect.hint { Help::Hint } else { Help::Answer });
        }
    }

    pub fn note_move(&mut self) {
        self.reach(Exposure::Played);
        self.unsaved = true;
    }

    /// Takes note of help that was given just now.
    pub fn note_help(&mut self, help: Help) {
        self.mark(help);
        self.reach(Exposure::Peeked);
        self.unsaved = true;
    }

    /// Makes a win count as helped.
    pub fn mark(&mut self, help: Help) {
        self.attempt.has_news_of_copy |= help == Help::Copy && !self.play.helped;
        self.play.helped = true;
        self.attempt.help.insert(help);
    }

    pub fn take_news_of_copy(&mut self) -> bool {
        std::mem::take(&mut self.attempt.has_news_of_copy)
    }

    pub fn progress(&self) -> Progress {
        Progress {
            stage: self.exposure(),
            status: self.play.game().status(),
            help: self.attempt.help.len(),
            command: self.play.command(),
            autosave: self.autosave_name(),
        }
    }

    /// Whether the last command ended the game. It says so once.
    pub fn take_ending(&mut self) -> bool {
        let ending = ending_of(&self.play);
        std::mem::replace(&mut self.attempt.ending, ending) != ending && ending.is_some()
    }

    /// The game as it stands, before the book has had its say.
    pub fn record(&self) -> Record {
        let daily = self.play.daily_date();
        Record { help: self.attempt.help.clone(), daily, ..Record::of(&self.play) }
    }
}

fn ending_of(play: &Playthrough) -> Option<Status> {
    Some(play.game().status()).filter(|status| *status != Status::Playing)
}
