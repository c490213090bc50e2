//! A window's place, for a front end that can be ended at any moment and begun again.

use serde::{Deserialize, Serialize};

use super::saving::take_up;
use super::table::Session;
use super::{Shell, Trace};
use crate::engine::Reply;
use crate::save::{Help, decode, encode};
use crate::storage::Location;

/// It holds the game itself, which may have no autosave, or may lose that to another window.
#[derive(Serialize, Deserialize)]
pub(crate) struct Bookmark {
    save: String,
    /// Where the game was last kept.
    autosave: Option<String>,
    /// It has changed since then.
    unsaved: bool,
}

impl Shell {
    pub(crate) fn bookmark(&self) -> Option<Bookmark> {
        let Session { keeping, attempt, .. } = self.table.session()?;
        let autosave = keeping.autosave().map(|location| location.as_str().into());
        let autosave = autosave.or_else(|| attempt.came_from.clone());
        Some(Bookmark { save: self.export()?, autosave, unsaved: keeping.unsaved })
    }

    /// Takes up the game of a bookmark, and tells whether it could.
    pub(crate) fn reopen(&mut self, bookmark: Bookmark, reply: &mut Reply) -> bool {
        let Bookmark { save, autosave, unsaved } = bookmark;
        let Ok(loaded) = decode(&save, &self.registry) else { return false };
        let (mut session, store) = (Session::new(loaded.play), &self.keeper.store);
        if let Some(location) = autosave.clone().map(Location::Name)
            && let Ok(kept) = store.load(&location)
            && kept.play.id == session.play.id
        {
            let is_ours = unsaved || encode(&kept.play).is_ok_and(|kept| kept.text == save);
            match store.claim(&location) {
                Ok(Some(slot)) if is_ours => session.keeping.slot = Some(slot).filter(|_| !unsaved),
                _ => {
                    session.mark(Help::Copy);
                    reply.aside(COPIED);
                }
            }
        }
        session.keeping.unsaved = unsaved;
        session.attempt.came_from = autosave;
        take_up(session, "Resumed", &mut self.table, reply);
        self.conclude("", &Trace::State, 0, reply);
        true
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

const COPIED: &str =
    "Another window has this game too. A move here makes a win in either count as helped.";
