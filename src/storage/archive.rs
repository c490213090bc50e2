//! Writes all that a player has to one file, and merges such a file with what is here.

use super::limits::SAVE_BYTES;
use super::{Error, FileError, Key, Location, SaveStore, ScoreStore};
use crate::engine::{Playthrough, Status};
use crate::save::{Archive, MIB, NamedSave, ScoreBook, decode};

pub(crate) struct Archiver<'a> {
    pub saves: &'a SaveStore,
    pub scores: &'a ScoreStore,
}

/// What was written or merged.
pub(crate) struct Contents {
    pub results: usize,
    pub saves: usize,
    /// Each save that had to take another name: its own, and the new one.
    pub renamed: Vec<(String, Location)>,
    /// Why each save that is left out could not be read or written.
    pub left_out: Vec<Error>,
}

/// What becomes of a save in a file that is merged.
enum Fate {
    /// It is here already, or its game has gone further here.
    Known,
    /// It goes into this place. For an autosave, the attempt is then to be found there.
    Goes { to: Location, attempt: Option<String> },
}

impl Archiver<'_> {
    pub fn write(&self, file: &str) -> Result<Contents, Error> {
        let (shelf, key) = (&self.saves.shelf, Key::File(file));
        let cannot = |fault| shelf.cannot("back up to", key, fault);
        if shelf.replaces(key) && shelf.holds(key) {
            let why = "there is such a file already, and it is left as it is. Choose another name.";
            return Err(cannot(FileError::Other(why.into())));
        }
        let book = ScoreBook::clone(&*self.scores.book()?);
        let (mut saves, mut left_out) = (Vec::new(), Vec::new());
        for name in self.saves.list()?.into_iter().rev().map(|listed| listed.name) {
            match shelf.read(Key::Save(&name), SAVE_BYTES) {
                Ok(text) => saves.push(NamedSave { name, text }),
                Err(fault) => left_out.push(shelf.cannot("read", Key::Save(&name), fault)),
            }
        }
        let contents =
            Contents { results: book.results(), saves: saves.len(), renamed: Vec::new(), left_out };
        let text = Archive { book, saves }.encode().map_err(|error| cannot(error.into()))?;
        if text.len() > SAVE_BYTES {
            let limit = SAVE_BYTES / MIB;
            let why = format!("it would be over the limit of {limit} MiB. `delete` some saves.");
            return Err(cannot(FileError::Other(why)));
        }
        shelf.write(key, &text, None).map_err(cannot)?;
        Ok(contents)
    }

    /// Nothing that is here is lost, and to merge the same file again changes nothing.
    pub fn merge(&self, file: &str) -> Result<Contents, Error> {
        let (shelf, title) = (&self.saves.shelf, self.saves.registry.title);
        let text = shelf.read(Key::Stream(file), SAVE_BYTES);
        let archive = text.and_then(|text| Ok(Archive::decode(&text, title)?));
        let archive = archive.map_err(|fault| shelf.cannot("merge", Key::Stream(file), fault))?;

        let before = self.scores.book()?;
        let mut merged = Contents { results: 0, saves: 0, renamed: vec![], left_out: vec![] };
        let mut autosaves = Vec::new();
        for save in archive.saves {
            let placed = self.fate(&save, &before).and_then(|fate| {
                let Fate::Goes { to, attempt } = fate else { return Ok(()) };
                let written = shelf.write(to.key(), &save.text, None);
                written.map_err(|fault| shelf.cannot("save to", to.key(), fault))?;
                merged.saves += 1;
                autosaves.extend(attempt.map(|id| (id, to.as_str().to_owned())));
                if to.as_str() != save.name && !to.is_autosave() {
                    merged.renamed.push((save.name, to));
                }
                Ok(())
            });
            merged.left_out.extend(placed.err());
        }
        self.scores.merge(&archive.book, &autosaves)?;
        merged.results = self.scores.book()?.results().saturating_sub(before.results());
        Ok(merged)
    }

    fn fate(&self, save: &NamedSave, book: &ScoreBook) -> Result<Fate, Error> {
        // The name comes from a file, and must not lead out of the saves.
        let location = Location::parse(&save.name, &['/'])?;
        if let Location::File(_) = location {
            return Err(FileError::Other("no save has such a name.".into()).at("merge", &save.name));
        }
        let loaded = location.is_autosave().then(|| decode(&save.text, &self.saves.registry).ok());
        if let Some(loaded) = loaded.flatten() {
            return Ok(self.fate_of_autosave(&loaded.play, book));
        }
        let names = (1..).map(|number| match number {
            1 => location.clone(),
            _ => Location::Name(format!("{}-{number}", save.name)),
        });
        for to in names {
            match self.saves.shelf.read(to.key(), SAVE_BYTES) {
                Ok(text) if text.split_whitespace().eq(save.text.split_whitespace()) => break,
                _ if self.saves.holds(&to) => {}
                _ => return Ok(Fate::Goes { to, attempt: None }),
            }
        }
        Ok(Fate::Known)
    }

    fn fate_of_autosave(&self, theirs: &Playthrough, book: &ScoreBook) -> Fate {
        let (game, attempt) = (theirs.deal.listing.id, Some(theirs.id.clone()));
        let copies = self.saves.autosaves_of(game).filter(|(_, kept)| kept.id == theirs.id);
        let copies: Vec<_> = copies
            .filter_map(|(at, _)| self.saves.load(&at).ok().map(|it| (at, it.play)))
            .collect();
        let has_ended = book.records.iter().any(|it| it.id == theirs.id && it.stands());
        if copies.iter().any(|(_, ours)| leads_to(theirs, ours)) {
            Fate::Known
        } else if let Some((to, _)) = copies.iter().find(|(_, ours)| leads_to(ours, theirs)) {
            Fate::Goes { to: to.clone(), attempt }
        } else if has_ended || theirs.game().status() == Status::Won {
            // The score book has all that is worth keeping of it.
            Fate::Known
        } else {
            let to = Location::autosave(game, self.saves.first_free(game));
            Fate::Goes { to, attempt: attempt.filter(|_| copies.is_empty()) }
        }
    }
}

/// Whether `later` has all that `earlier` has, and perhaps more moves.
fn leads_to(earlier: &Playthrough, later: &Playthrough) -> bool {
    let (past, future) = (&earlier.timeline, &later.timeline);
    let is_shared = |turn| past.journal().get(turn) == future.journal().get(turn);
    past.start().same_as(future.start())
        && past.cursor() <= future.cursor()
        && (0..past.cursor()).all(is_shared)
        && (later.helped || !earlier.helped)
}
