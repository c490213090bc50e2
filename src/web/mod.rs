//! The front end for a browser. It decides all that is said and offered, and hands that to the
//! script in `web/`. Only `browser` reaches the world.

mod answer;
mod blocks;
mod browser;
mod dealing;
mod files;
mod home;
mod link;
mod panel;
mod recording;
mod shelf;
mod taps;

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::{AnyGame, Deal, Kind, Playthrough, Registry, Reply, normalised};
use crate::keep::BACKUP;
use crate::keep::limits::SAVE_BYTES;
use crate::keep::{FileError, text};
use crate::shell::{Calendar, Dealt, Host, Opening, Request, Shell, clean};
use answer::Answer;
use files::{Files, News, plain_name};
use home::Home;
use panel::{Panel, View};
use recording::Log;
use shelf::BrowserShelf;
use taps::Tap;

const MISSED: &str =
    "A page sees only the files that you give it, with \"Open a file\" in the menu.";
const DOWNLOADED: &str =
    "The file is among your downloads. On another day, use \"Open a file\" in the menu.";

/// What the program's `main` has handed over, before the script makes its [`Page`].
static GAMES: OnceLock<Registry> = OnceLock::new();

/// In a page, this stands in for the terminal program. So any program's `main` makes a page too.
#[cfg(target_family = "wasm")]
pub fn run(registry: Registry) -> std::process::ExitCode {
    GAMES.get_or_init(|| registry);
    std::process::ExitCode::SUCCESS
}

/// One tab's shell.
#[wasm_bindgen]
pub struct Page {
    shell: Shell,
    registry: Registry,
    files: Files,
    log: Log,
    view: View,
    /// The deal that the last line stopped short of, and then what has been made of it.
    wanted: Option<Deal>,
    dealt: Option<Dealt>,
}

/// What a tab keeps over a reload.
#[derive(Serialize, Deserialize)]
struct Place<B> {
    bookmark: B,
    transcript: String,
}

#[wasm_bindgen]
impl Page {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let registry = games().clone();
        let (files, log) = (Files::recalled(), Log::default());
        let host = Host {
            shelf: Arc::new(BrowserShelf::new(files.clone())),
            attended: true,
            luck: browser::luck,
            clock: Arc::new(browser::BrowserClock),
            record: Some(recording::open),
        };
        let mut shell = Shell::hosted(registry.clone(), host);
        shell.keep_log(Box::new(log.clone()));
        Self { shell, registry, files, log, view: View::default(), wanted: None, dealt: None }
    }

    pub fn home(&self) -> Ts<Home> {
        for_script(&Home::of(&self.shell, &self.registry))
    }

    /// What `calendar` shows for this `argument`, unless the score book cannot be read.
    pub fn calendar(&self, argument: &str) -> Option<Ts<Calendar>> {
        self.shell.calendar(argument).ok().as_ref().map(for_script)
    }

    /// The game is out of sight, so no time is spent on it until [`Page::come_back`] or a command.
    pub fn step_away(&mut self) {
        self.shell.step_away();
    }

    /// Shows the board with this name.
    pub fn turn_to(&mut self, name: &str) -> Ts<Panel> {
        for_script(&self.view.turn_to(name, &self.shell, &self.registry))
    }

    /// Goes back to what [`Page::place`] gave before a reload, if that is sound.
    pub fn reopen(&mut self, place: &str) -> Option<Ts<Answer>> {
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
        let place = Place { bookmark: self.shell.bookmark(), transcript: self.log.recent() };
        serde_json::to_string(&place).ok()
    }

    /// Catches up on the player's return to the game, if it has gone on in another tab.
    pub fn come_back(&mut self) -> Option<Ts<Answer>> {
        let mut reply = Reply::new();
        self.shell.catch_up(&mut reply).then(|| self.answer(reply))
    }

    /// The deal that a line or a link has stopped short of, for the worker to [`Page::fill`].
    pub fn order(&self) -> Option<String> {
        Some(dealing::order(self.wanted.as_ref()?).unwrap_or_default())
    }

    pub fn fill(order: &str) -> Option<String> {
        dealing::fill(order, games())
    }

    /// Takes what the worker made, after which the line or the link is to be given again.
    pub fn receive(&mut self, delivery: Option<String>) {
        self.dealt = self.wanted.take().map(|deal| dealing::receive(deal, delivery.as_deref()));
    }

    /// Deals or resumes the game that a link's fragment names, unless it leaves a [`Page::order`].
    pub fn follow(&mut self, fragment: &str) -> Option<Ts<Answer>> {
        let (request, mut reply) = (link::request(fragment, &self.registry), Reply::new());
        let opened = self.unless_it_deals(|shell| {
            shell.open(&Opening::Link(request?), &mut reply).map_err(|error| error.to_string())
        })?;
        if let Err(why) = opened {
            reply.error(format_args!("That link deals no game. {why}"));
        }
        Some(self.answer(reply))
    }

    /// Plays a line, unless it leaves a [`Page::order`]. If it was not typed and has a flag in it,
    /// the story does not repeat it.
    pub fn send(&mut self, typed: &str, was_typed: bool) -> Option<Ts<Answer>> {
        let (line, mut reply) = (clean(typed), Reply::new());
        let is_pencil =
            !was_typed && self.game().is_some_and(|it| it.is_pencil(&normalised(&line)));
        let outcome = self.unless_it_deals(|shell| shell.play_line(&line, &mut reply))?;
        if outcome.exit {
            // A replay would end there, and a page cannot.
            self.log.strike_last();
            reply.aside("You can close this tab, or play on.");
            self.shell.stay(&mut reply);
        }
        if self.log.begin_part() {
            self.shell.stay(&mut Reply::muted());
        }
        // Storage that fails gets one warning, and that is better spent on the game.
        self.shell.remember(&line, &mut Reply::muted());
        match self.files.take_news() {
            Some(News::Missed) if outcome.refused => reply.aside(MISSED),
            Some(News::Downloaded) => reply.aside(DOWNLOADED),
            _ => {}
        }
        let panel = self.view.follow(&reply, &self.shell, &self.registry);
        let shown = Some(&*line).filter(|line| was_typed || !line.contains(" --"));
        let has_news = reply.lines().any(|(kind, _)| matches!(kind, Kind::Error | Kind::Aside));
        let mut answer = Answer::of(shown, reply, panel);
        answer.is_pencil = is_pencil && !has_news;
        Some(for_script(&answer))
    }

    /// The game's warning, if `line` can lose it at once.
    pub fn risk(&self, line: &str) -> Option<String> {
        self.game()?.risk(&normalised(line)).map(String::from)
    }

    pub fn title() -> String {
        games().title.into()
    }

    /// Takes a file that the player chose: a save is loaded, a backup is merged, and a word list is offered.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) -> Option<Ts<Answer>> {
        let mut reply = Reply::new();
        let text = match bytes.len() > SAVE_BYTES {
            true => Err(FileError::TooLarge(SAVE_BYTES)),
            false => text::from_bytes(bytes),
        };
        let text = match text {
            Ok(text) => text,
            Err(fault) => {
                reply.error(fault.at("open", name));
                return Some(self.answer(reply));
            }
        };
        let is_json = name.to_lowercase().ends_with(".json");
        if is_json || text.trim_start().starts_with('{') {
            // Any other name would be looked for among the saves.
            let name = format!("{}{}", if is_json { "" } else { "./" }, plain_name(name));
            self.files.add(&name, &text);
            let is_backup = BACKUP.version_of(&text, self.registry.title).is_ok();
            let verb = if is_backup { "merge" } else { "load" };
            return self.send(&format!("{verb} {name}"), false);
        }
        let offers = self.offer_word_list(name, &text, &mut reply);
        let panel = self.view.offer(offers, &self.shell, &self.registry);
        Some(for_script(&Answer::of(None, reply, panel)))
    }

    /// How much of a file is worth reading: enough to tell that it is too large.
    pub fn file_limit() -> usize {
        SAVE_BYTES + 1
    }

    /// Saves the game to a file that is named after it.
    pub fn save_file(&mut self) -> Option<Ts<Answer>> {
        let name = self.file_name();
        self.send(&format!("save {name}.json"), false)
    }

    /// Hands over all that has been played in this tab.
    pub fn download_transcript(&mut self) -> Ts<Answer> {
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
    pub fn taps(&self, typed: &str) -> Vec<Ts<Tap>> {
        taps::after(&self.shell, typed).iter().map(for_script).collect()
    }

    /// `typed`, as far as Tab can take it.
    pub fn tab(&self, typed: &str) -> String {
        taps::completed(&self.shell, typed)
    }
}

impl Page {
    /// The game that the next line is for.
    fn game(&self) -> Option<&dyn AnyGame> {
        self.shell.current().filter(|_| !self.shell.is_asking()).map(Playthrough::game)
    }

    fn unless_it_deals<T>(&mut self, deed: impl FnOnce(&mut Shell) -> T) -> Option<T> {
        let done = self.shell.deferring(self.dealt.take(), deed);
        done.map_err(|deal| self.wanted = Some(*deal)).ok()
    }

    fn offer_word_list(&self, name: &str, text: &str, reply: &mut Reply) -> Vec<Tap> {
        // No command could spell these out.
        let is_awkward = |c: char| c.is_control() || "\"“”„`".contains(c);
        let name = if name.contains(is_awkward) { plain_name(name) } else { name.into() };
        self.files.add(&name, text);
        let (mut taps, mut why_not) = (Vec::new(), String::new());
        for game in self.registry.listings() {
            for option in game.options.iter().filter(|option| option.names_a_file()) {
                let options = vec![(option.name.into(), name.clone())];
                let request = Request { game: game.id.into(), options };
                match self.shell.check_deal(&request) {
                    Ok(()) => {
                        let label = format!("Play {} with these words", game.title);
                        taps.push(Tap::labelled(label, game.with_option(option, &name)));
                    }
                    Err(why) => why_not = why,
                }
            }
        }
        self.files.take_news();
        if taps.is_empty() {
            reply.error(format_args!("{name} is not a save. {why_not}"));
            return taps;
        }
        reply.say(format_args!("{name} is a word list."));
        if !self.files.keep_list(&name, text) {
            reply.say("This tab has no room to keep it, so open it again after a reload.");
        }
        taps
    }

    fn file_name(&self) -> String {
        let deal = self.shell.current().map(|play| &play.deal);
        let name = deal.map(|deal| format!("{}-{}", deal.listing.id, deal.seed));
        plain_name(name.as_deref().unwrap_or(self.registry.program))
    }

    fn answer(&mut self, reply: Reply) -> Ts<Answer> {
        let panel = self.view.follow(&reply, &self.shell, &self.registry);
        for_script(&Answer::of(None, reply, panel))
    }
}

fn games() -> &'static Registry {
    GAMES.get().expect("`main` calls `parlour::run`")
}

fn for_script<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    value.into_ts().expect("it holds only text and lists")
}
