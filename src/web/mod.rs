//! The front end for a browser. It decides all that is said and offered, and hands that to the
//! script in `web/` as JSON. Only `browser` reaches the world.

mod answer;
mod blocks;
mod browser;
mod link;
mod recording;
mod shelf;
mod taps;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::{Registry, Reply};
use crate::shell::{Bookmark, Host, Opening, Shell, clean, rule};
use crate::storage::limits::SAVE_BYTES;
use answer::Answer;
use recording::Log;
use shelf::{BrowserShelf, Files, News};

const MISSED: &str =
    "A page sees only the files that you give it, with \"Open a file\" in the menu.";
const DOWNLOADED: &str =
    "The file is among your downloads. On another day, use \"Open a file\" in the menu.";

/// One tab's shell.
#[wasm_bindgen]
pub struct Page {
    shell: Shell,
    registry: Registry,
    files: Files,
    log: Log,
}

/// What a tab keeps over a reload.
#[derive(Serialize, Deserialize)]
struct Place {
    bookmark: Bookmark,
    transcript: String,
}

#[wasm_bindgen]
impl Page {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let (registry, files, log) = (crate::games(), Files::default(), Log::default());
        let host = Host {
            shelf: Box::new(BrowserShelf::new(files.clone())),
            attended: true,
            luck: browser::luck,
            clock: Rc::new(browser::BrowserClock),
            record: Some(recording::open),
        };
        let mut shell = Shell::hosted(registry.clone(), host);
        shell.keep_log(Box::new(log.clone()));
        Self { shell, registry, files, log }
    }

    /// The first answer of a new tab.
    pub fn welcome(&mut self) -> String {
        let mut reply = Reply::new();
        self.lobby(&mut reply);
        self.answer(reply)
    }

    /// Goes back to what [`Page::place`] gave before a reload, if that is sound.
    pub fn reopen(&mut self, place: &str) -> Option<String> {
        let Place { bookmark, transcript } = serde_json::from_str(place).ok()?;
        let mut reply = Reply::new();
        self.log.replace(transcript);
        if !self.shell.reopen(bookmark, &mut reply) {
            self.log.replace(String::new());
            return None;
        }
        Some(self.answer(reply))
    }

    pub fn place(&self) -> Option<String> {
        let place = Place { bookmark: self.shell.bookmark()?, transcript: self.log.text() };
        Some(json(&place))
    }

    /// Deals the game that a link's fragment names.
    pub fn follow(&mut self, fragment: &str) -> String {
        let mut reply = Reply::new();
        let opened = link::request(fragment, &self.registry).and_then(|request| {
            self.shell.open(&Opening::Play(request), &mut reply).map_err(|error| error.to_string())
        });
        if let Err(why) = opened {
            reply.error(format_args!("That link deals no game. {why}"));
            if self.shell.current().is_none() {
                reply.gap();
                self.lobby(&mut reply);
            }
        }
        self.answer(reply)
    }

    /// Plays a line as it was typed.
    pub fn send(&mut self, typed: &str) -> String {
        let (line, mut reply) = (clean(typed), Reply::new());
        if self.shell.play_line(&line, &mut reply).exit {
            // A replay would end there, and a page cannot.
            self.log.strike_last();
            reply.aside("You can close this tab, or play on.");
            self.shell.stay(&mut reply);
        }
        // Storage that fails gets one warning, and that is better spent on the game.
        self.shell.remember(&line, &mut Reply::muted());
        let is_unread = |id: &&str| [rule::LOAD_REFUSED.id, rule::BAD_WORD_LIST.id].contains(id);
        match self.files.take_news() {
            Some(News::Missed) if reply.rules().iter().any(is_unread) => reply.aside(MISSED),
            Some(News::Downloaded) => reply.aside(DOWNLOADED),
            _ => {}
        }
        json(&Answer { command: Some(line.into()), ..self.compose(reply) })
    }

    /// Takes a file that the player chose, and loads it if it is meant for a save.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) -> String {
        let (name, is_save) = self.files.add(name, bytes);
        if is_save {
            return self.send(&format!("load {name}"));
        }
        let mut reply = Reply::new();
        reply.say(format_args!("{name} is not a save."));
        for game in self.registry.listings() {
            for option in game.options.iter().filter(|option| option.names_a_file()) {
                let (id, option) = (game.id, option.name);
                reply.say(format_args!(
                    "If it is a word list, `play {id} --{option} {name}` uses it."
                ));
            }
        }
        self.answer(reply)
    }

    /// How much of a file is worth reading: enough to tell that it is too large.
    pub fn file_limit() -> usize {
        SAVE_BYTES + 1
    }

    /// Saves the game to a file that is named after it.
    pub fn save_file(&mut self) -> String {
        let name = self.file_name();
        self.send(&format!("save {name}.json"))
    }

    /// Hands over all that has been played in this tab.
    pub fn download_transcript(&self) -> String {
        let (name, mut reply) = (format!("{}.txt", self.file_name()), Reply::new());
        match self.log.text() {
            text if self.shell.current().is_some() => {
                browser::download(&name, &text);
                reply.say(format_args!("The transcript is among your downloads, as {name}."));
            }
            _ => reply.error("There is no transcript until you play. `games` lists the games."),
        }
        self.answer(reply)
    }

    /// The lines typed before, oldest first.
    pub fn history(&mut self) -> Vec<String> {
        self.shell.recall(&mut Reply::muted())
    }

    /// What can be tapped after `typed`. With nothing typed, it is every verb.
    pub fn taps(&self, typed: &str) -> String {
        json(&taps::after(&self.shell, typed))
    }

    /// `typed`, as far as Tab can take it.
    pub fn tab(&self, typed: &str) -> String {
        taps::completed(&self.shell, typed)
    }

    pub fn autosaves_in_use(&self) -> Vec<String> {
        self.shell.autosaves_in_use()
    }
}

impl Page {
    fn lobby(&mut self, reply: &mut Reply) {
        // The lobby always opens.
        let _ = self.shell.open(&Opening::Lobby, reply);
    }

    fn file_name(&self) -> String {
        let deal = self.shell.current().map(|play| &play.deal);
        let name = deal.map(|deal| format!("{}-{}", deal.listing.id, deal.seed));
        shelf::plain_name(name.as_deref().unwrap_or(self.registry.program))
    }

    fn compose(&self, reply: Reply) -> Answer {
        Answer::of(reply, &self.shell, &self.registry)
    }

    fn answer(&self, reply: Reply) -> String {
        json(&self.compose(reply))
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it holds only text, flags and lists")
}
