//! Autosaves. Each game in play holds a locked slot, so no other game or process writes over it.

use std::fs::{File, TryLockError};

use super::{Error, Fault, Location, Store, Summary, durable, encode};
use crate::engine::{Playthrough, Registry, Status};

/// The right to write one autosave, for as long as this is kept.
pub(crate) struct Slot {
    pub location: Location,
    _lock: File,
}

impl Store {
    /// The slot of an autosave, unless a game in play holds it.
    pub fn claim(&self, location: &Location) -> Result<Option<Slot>, Fault> {
        let Some(data_dir) = self.data_dir() else { return Ok(None) };
        let lock = durable::lock_file(data_dir, &location.to_string())?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Slot { location: location.clone(), _lock: lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    /// Writes `play` to its slot, first claiming one if it has none.
    pub fn autosave(
        &mut self,
        play: &Playthrough,
        slot: &mut Option<Slot>,
        registry: &Registry,
    ) -> Result<(), Error> {
        let mut write = || {
            self.files.make_folder(&self.folder)?;
            let slot = match slot {
                Some(slot) => slot,
                None => slot.insert(self.spare_slot(play.deal.listing.id, registry)?),
            };
            self.files.replace(&[(&slot.location.path(&self.folder), &encode(play)?.text)])
        };
        write().map_err(|fault| fault.at("autosave in", &self.folder))
    }

    /// The first slot that holds nothing, or nothing that anyone would miss.
    fn spare_slot(&self, game: &str, registry: &Registry) -> Result<Slot, Fault> {
        let mut number = 0;
        loop {
            number += 1;
            let Some(slot) = self.claim(&Location::autosave(game, number))? else { continue };
            match self.summary(&slot.location, registry) {
                Ok(Summary { status: Status::Playing, has_progress: true, .. }) => {}
                Ok(_) => return Ok(slot),
                Err(fault) if fault.is_missing() => return Ok(slot),
                // If the folder is at fault, every slot would fail like this one.
                Err(fault) if !self.list().is_ok_and(|saves| saves.contains(&slot.location)) => {
                    return Err(fault);
                }
                Err(_) => {}
            }
        }
    }
}
