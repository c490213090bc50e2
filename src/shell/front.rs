//! What only a front end asks of the shell: how a sitting opens, goes on after a reload, and ends.

use serde::{Deserialize, Serialize};

use super::Shell;
use super::host::Recording;
use super::input::Request;
use super::input::verbs::Word;
use super::question::Held;
use super::recorder::Trace;
use super::scores::Daily;
use super::table::Session;
use crate::engine::{Refusal, Reply, Status};
use crate::save::{Exposure, Report, Summary, decode};
use crate::storage::{Error, Fingerprint, Location, as_argument};

/// How a program begins.
pub(crate) enum Opening {
    Lobby,
    Play(Request),
    /// As `Play`, in place of a lobby.
    FrontGame(Request),
    /// As `Play`, but a game of that deal goes on if there is one.
    Link(Request),
    Daily(Request),
    Resume(Option<String>),
}

/// A window's place, for a front end that can be ended at any moment and begun again.
///
/// It holds the game itself, which may have no autosave, or may lose that to another window.
#[derive(Serialize, Deserialize)]
pub(crate) struct Bookmark {
    save: String,
    /// Where the game was last kept.
    autosave: Option<String>,
    /// What was last seen there. Release 1.1 did not note it.
    #[serde(default)]
    seen: Option<Fingerprint>,
    /// It has changed since then.
    unsaved: bool,
    #[serde(default)]
    unentered: Vec<Report>,
}

impl Shell {
    pub(crate) fn open(&mut self, opening: &Opening, reply: &mut Reply) -> Result<(), Error> {
        self.question = None;
        let done = match opening {
            Opening::Lobby => {
                self.guide().welcome(self.is_strict(), reply);
                self.saver.offer_unfinished(None, &self.table, reply);
                return Ok(());
            }
            Opening::Play(request) | Opening::FrontGame(request) => {
                self.ask_or_play(request, reply)
            }
            Opening::Link(request) => self.follow_link(request, reply),
            Opening::Daily(request) => self.daily(request, reply),
            Opening::Resume(name) => self.ask_or_resume(name.as_deref().unwrap_or_default(), reply),
        };
        let trace = done.map_err(|refusal| Error::new(refusal.reason.unwrap_or_default()))?;
        self.conclude("", &trace, 0, reply);
        if matches!(opening, Opening::FrontGame(_)) {
            self.saver.offer_unfinished(None, &self.table, reply);
        }
        Ok(())
    }

    fn follow_link(&mut self, request: &Request, reply: &mut Reply) -> Result<Trace, Refusal> {
        let deal = self.dealer().deal(request, &mut Reply::muted())?;
        match self.saver.resume_deal(&deal, &mut self.table, reply) {
            true => Ok(Trace::State),
            false => self.ask_or_play(request, reply),
        }
    }

    fn ask_or_play(&mut self, request: &Request, reply: &mut Reply) -> Result<Trace, Refusal> {
        match self.stakes().and_then(|stakes| stakes.warning_of_deal(request)) {
            Some(warning) => Ok(self.hold(&warning, Held::Deal(request.clone()))),
            None => self.play(request, reply),
        }
    }

    fn ask_or_resume(&mut self, name: &str, reply: &mut Reply) -> Result<Trace, Refusal> {
        let held = Held::Command(format!("resume {}", as_argument(name)));
        match self.stakes().and_then(|stakes| stakes.warning_of_command(Word::Resume, name)) {
            Some(warning) => Ok(self.hold(&warning, held)),
            None => self.saver.resume(name, &mut self.table, reply).map(|()| Trace::State),
        }
    }

    /// Makes a last try at keeping each open game, and tells a departing player how to come back.
    /// `flags` are those that the next run needs to find the same saves.
    pub(crate) fn farewell(&mut self, flags: &str, reply: &mut Reply) {
        self.saver.check_autosaves(&mut self.table);
        self.keep(reply);
        if self.scorer.has_result_waiting() {
            reply.error("A result could not be entered in the score book.");
        }
        self.saver.farewell(&self.table, flags, reply);
    }

    /// What the prompt says of the game, unless a question of the shell's own is waiting.
    pub(crate) fn short_status(&self) -> Option<String> {
        self.current().filter(|_| !self.is_asking())?.game().short_status()
    }

    pub(crate) fn start_recording(&mut self, path: &std::path::Path) -> Result<(), Error> {
        self.recorder.start(path)?;
        if self.is_strict() { self.recorder.note_strictness() } else { Ok(()) }
    }

    /// Takes down all play from here on, whatever `record` is told.
    pub(crate) fn keep_log(&mut self, log: Box<dyn Recording>) {
        self.recorder.log = Some(log);
    }

    /// The lines that a person typed in earlier runs.
    pub(crate) fn recall(&mut self, reply: &mut Reply) -> Vec<String> {
        let (lines, damage) = self.history.latest();
        if let Some(damage) = damage {
            self.warnings.once(damage, "What could be read of it is kept.", reply);
        }
        lines
    }

    /// Adds a line to those that a later run recalls.
    pub(crate) fn remember(&mut self, line: &str, reply: &mut Reply) {
        if let Err(error) = self.history.add(line) {
            self.warnings.once(error, "Play goes on.", reply);
        }
    }

    pub(crate) fn bookmark(&self) -> Option<Bookmark> {
        let session = self.table.session.as_ref()?;
        Some(Bookmark {
            save: self.export()?,
            autosave: session.autosave_name().or_else(|| session.attempt.came_from.clone()),
            seen: session.slot.as_ref().map(|slot| slot.seen),
            unsaved: session.unsaved,
            unentered: self.scorer.unentered.clone(),
        })
    }

    /// Takes up the game of a bookmark, and tells whether it could.
    pub(crate) fn reopen(&mut self, bookmark: Bookmark, reply: &mut Reply) -> bool {
        let Bookmark { save, autosave, seen, unsaved, unentered } = bookmark;
        self.scorer.unentered = unentered;
        let Ok(loaded) = decode(&save, &self.registry) else { return false };
        let mut session = Session::new(loaded.play);
        let slot =
            autosave.clone().and_then(|name| self.saver.store.claim(&Location::Name(name)).ok());
        session.slot = slot.and_then(|mut slot| {
            slot.seen = seen.or((!unsaved).then(|| Fingerprint::of(&save)))?;
            Some(slot)
        });
        session.unsaved = unsaved;
        if unsaved && session.play.has_progress() {
            session.reach(Exposure::Played);
        }
        session.attempt.came_from = autosave;
        self.table.take_up(session, "Resumed", reply);
        self.conclude("", &Trace::State, 0, reply);
        self.warn_if_behind(reply);
        self.scorer.tell_of_waiting_result(reply);
        true
    }

    /// Tells a player who comes back to this window, once, that its game has gone on in another.
    pub(crate) fn warn_if_behind(&mut self, reply: &mut Reply) -> bool {
        let session = self.table.session.as_mut().filter(|it| it.is_playing() && !it.known_behind);
        let Some(session) = session else { return false };
        let Some(later) = self.saver.later_copy(session) else { return false };
        reply.aside(format_args!(
            "This game has gone on in another window. `resume {later}` catches up with it. If you \
             move from here instead, a win in either counts as helped."
        ));
        reply.offers.push(format!("resume {later}"));
        session.known_behind = true;
        true
    }

    /// Why a game cannot be dealt as `request` asks, if it cannot.
    pub(crate) fn check_deal(&self, request: &Request) -> Result<(), String> {
        let deal = self.dealer().deal(request, &mut Reply::muted());
        deal.map(drop).map_err(|refusal| refusal.reason.unwrap_or_default())
    }

    pub(crate) fn today(&self) -> chrono::NaiveDate {
        self.host.clock.today()
    }

    pub(crate) fn dailies(&self) -> Result<Vec<Daily>, Error> {
        Ok(self.scorer.dailies(&*self.scorer.book()?))
    }

    /// The autosaves of the games with a move in them, newest first, but for today's dailies.
    pub(crate) fn unfinished(&self) -> impl Iterator<Item = (Location, Summary)> {
        let book = self.scorer.book().unwrap_or_default();
        let todays = book.dailies().filter(|(date, _)| *date == self.today());
        let todays: Vec<_> = todays.map(|(_, record)| record.id.clone()).collect();
        let kept = self.saver.store.autosaves();
        let kept =
            kept.filter_map(|save| self.saver.store.summary(&save).ok().map(|it| (save, it)));
        kept.filter(move |(_, it)| {
            it.status == Status::Playing && it.has_progress && !todays.contains(&it.id)
        })
    }

    /// The autosaves that other windows must leave alone.
    pub(crate) fn autosaves_in_use(&self) -> Vec<String> {
        let open = self.table.set_aside.iter().chain(&self.table.session);
        open.filter_map(Session::autosave_name).collect()
    }

    /// Goes on after `quit`, from a state that a recording can name.
    pub(crate) fn stay(&mut self, reply: &mut Reply) {
        self.conclude("", &Trace::State, reply.mark(), reply);
    }
}
