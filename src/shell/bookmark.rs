//! A window's place, for a front end that can be ended at any moment and begun again.

use serde::{Deserialize, Serialize};

use super::saving::take_up;
use super::table::Session;
use super::{Request, Shell, Trace};
use crate::engine::Reply;
use crate::save::{Report, Stage, decode};
use crate::storage::{Fingerprint, Location};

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
    pub(crate) fn bookmark(&self) -> Option<Bookmark> {
        let Session { keeping, attempt, .. } = self.table.session()?;
        let autosave = keeping.autosave().map(|location| location.as_str().into());
        Some(Bookmark {
            save: self.export()?,
            autosave: autosave.or_else(|| attempt.came_from.clone()),
            seen: keeping.slot.as_ref().map(|slot| slot.seen),
            unsaved: keeping.unsaved,
            unentered: self.keeper.unentered.clone(),
        })
    }

    /// Takes up the game of a bookmark, and tells whether it could.
    pub(crate) fn reopen(&mut self, bookmark: Bookmark, reply: &mut Reply) -> bool {
        let Bookmark { save, autosave, seen, unsaved, unentered } = bookmark;
        self.keeper.unentered = unentered;
        let Ok(loaded) = decode(&save, &self.registry) else { return false };
        let mut session = Session::new(loaded.play);
        let slot =
            autosave.clone().and_then(|name| self.keeper.store.claim(&Location::Name(name)).ok());
        session.keeping.slot = slot.and_then(|mut slot| {
            slot.seen = seen.or((!unsaved).then(|| Fingerprint::of(&save)))?;
            Some(slot)
        });
        session.keeping.unsaved = unsaved;
        if unsaved && session.play.has_progress() {
            session.attempt.reach(Stage::Played);
        }
        session.attempt.came_from = autosave;
        take_up(session, "Resumed", &mut self.table, reply);
        self.conclude("", &Trace::State, 0, reply);
        self.warn_if_behind(reply);
        self.keeper.tell_of_waiting_result(reply);
        true
    }

    /// Tells a player who comes back to this window, once, that its game has gone on in another.
    pub(crate) fn warn_if_behind(&mut self, reply: &mut Reply) -> bool {
        let session =
            self.table.session_mut().filter(|it| it.is_playing() && !it.keeping.known_behind);
        let Some(session) = session else { return false };
        let Some(later) = self.keeper.later_copy(session) else { return false };
        reply.aside(format_args!(
            "This game has gone on in another window. `resume {later}` catches up with it. If you \
             move from here instead, a win in either counts as helped."
        ));
        reply.offer(format_args!("resume {later}"));
        session.keeping.known_behind = true;
        true
    }

    /// Why a game cannot be dealt as `request` asks, if it cannot.
    pub(crate) fn check_deal(&self, request: &Request) -> Result<(), String> {
        let deal = self.deal_asked_for(request, &mut Reply::muted());
        deal.map(drop).map_err(|refusal| refusal.reason.unwrap_or_default())
    }

    /// The autosaves that other windows must leave alone.
    pub(crate) fn autosaves_in_use(&self) -> Vec<String> {
        let open = self.table.set_aside().into_iter().chain(self.table.session());
        open.filter_map(|session| Some(session.keeping.autosave()?.as_str().into())).collect()
    }

    /// Goes on after `quit`, from a state that a recording can name.
    pub(crate) fn stay(&mut self, reply: &mut Reply) {
        self.conclude("", &Trace::State, reply.mark(), reply);
    }
}
