//! Every attempt that a window knows of, and what that makes of a new deal or a loaded save.

use super::store::has_ended;
use super::{Attempt, Error, Help, Kept, Known, Location, Record, Stamp, Store};
use crate::engine::Playthrough;

pub struct Attempts<'a> {
    pub store: &'a Store,
    /// Those that this window has open, with the current one last. They may be ahead of their files.
    pub open: Vec<&'a Attempt>,
}

/// What comes of loading a save.
pub struct Loading {
    pub attempt: Attempt,
    /// Its attempt has gone past it.
    pub is_help: bool,
    /// Its moves do not lead to its state, so they cannot be undone.
    pub lost_journal: bool,
}

impl Attempts<'_> {
    /// The attempts at one game or at all, newest first. A moment that another continues is left out.
    pub fn list(&self, game: Option<&str>) -> Vec<Kept> {
        let ((filed, _), book) = (self.store.survey(game), self.store.scores.book());
        let open = self.open.iter().rev().filter(|it| game.is_none_or(|id| id == it.record.game));
        let open = open.filter(|it| !filed.iter().any(|kept| it.record.leads_to(&kept.record)));
        let all: Vec<_> = open.map(|it| Kept::of_open(it, &book)).chain(filed.clone()).collect();
        let overtakes = |later: &Kept, it: &Kept| {
            it.record.leads_to(&later.record) && !later.record.leads_to(&it.record)
        };
        all.iter().filter(|it| !all.iter().any(|later| overtakes(later, it))).cloned().collect()
    }

    pub fn unfinished(&self, game: Option<&str>) -> Vec<Kept> {
        self.list(game).into_iter().filter(|it| !it.is_finished).collect()
    }

    pub fn known(&self, game: Option<&str>) -> Known {
        let unfinished = self.unfinished(game).into_iter().map(|it| it.record).collect();
        Known { unfinished, book: self.store.scores.book() }
    }

    /// Opens one of those listed.
    pub fn resume(&self, kept: &Kept) -> Result<Attempt, Error> {
        let open = self
            .open
            .iter()
            .find(|it| it.record.leads_to(&kept.record) && kept.record.leads_to(&it.record));
        match (open, &kept.file) {
            (Some(open), _) => Ok(Attempt::clone(open)),
            (None, file) => self.store.open(file.as_ref().map_or("", |(file, _)| &file.name)),
        }
    }

    /// The attempt that a person begins by dealing `play`.
    pub fn begin(&self, play: Playthrough, now: Stamp) -> Attempt {
        let mut attempt = Attempt::begin(play, self.store.draw(), now);
        attempt.describe();
        let kept = self.unfinished(Some(&attempt.record.game));
        let unfinished = kept.iter().map(|it| it.record.clone()).collect();
        let known = Known { unfinished, book: self.store.scores.book() };
        let is_spare =
            |it: &Record| it.is_blank() && it.daily.is_none() && !it.help.contains(&Help::Early);
        self.store.discard(kept.iter().filter(|it| is_spare(&it.record)));

        // To deal a daily again before any move is to go on with it, even after midnight.
        let is_same_daily =
            |it: &&Record| it.is_blank() && it.daily.is_some() && it.deal == attempt.record.deal;
        let blank = known.at(attempt.record.puzzle()).find(is_same_daily).cloned();
        if let Some(blank) = blank {
            let file = kept.iter().find(|it| it.record == blank).and_then(|it| it.file.clone());
            (attempt.record, attempt.file) = (blank, file.map(|(file, _)| file));
            attempt.is_unsaved = attempt.file.is_none();
            if attempt.record.trail.is_empty() {
                attempt.step();
            }
            return attempt;
        }
        // Neither of these is a step, as the attempt is still blank.
        if known.at(attempt.record.puzzle()).any(Record::has_shown_more) {
            attempt.record.mark(Help::SeenBefore);
        } else if attempt.record.seed.date().is_some_and(|date| date > now.date_naive()) {
            attempt.record.mark(Help::Early);
        }
        attempt
    }

    /// Opens a save. It goes on as the attempt that it holds, unless that has gone past it.
    pub fn load(&self, location: &Location) -> Result<Loading, Error> {
        let saves = &self.store.saves;
        let save = saves.open(location).map_err(|fault| saves.unloadable(location, fault))?;
        let (mut attempt, lost_journal) = self.store.resume(save);
        let (saved, book) = (attempt.record.clone(), self.store.scores.book());
        let loading = |attempt, is_help| Ok(Loading { attempt, is_help, lost_journal });
        if saved.is_over() {
            return loading(attempt, false);
        }
        let is_kin = |it: &Record| it.id == saved.id && it.puzzle() == saved.puzzle();
        let kin = self.unfinished(Some(&saved.game)).into_iter().filter(|it| is_kin(&it.record));
        let mut kin = kin.map(|it| self.resume(&it)).collect::<Result<Vec<_>, _>>()?;
        if let Some(same) = kin.iter().position(|it| it.play.is_same_moment(&attempt.play)) {
            let mut same = kin.swap_remove(same);
            if saved.helped && !same.record.helped {
                saved.help.iter().for_each(|help| same.note_help(*help));
            }
            return loading(same, false);
        }
        let is_finished = has_ended(&saved, &book)
            || book.at(saved.puzzle()).iter().any(|it| it.is_over() && is_kin(it));
        let (earlier, passed): (Vec<_>, Vec<_>) =
            kin.iter().partition(|it| it.record.leads_to(&saved));
        // A save that has been edited must not take the place of the attempt that it came from.
        if passed.is_empty() && !is_finished && !lost_journal {
            attempt.file = earlier.first().and_then(|it| it.file.clone());
            attempt.is_unsaved = attempt.file.is_some();
            return loading(attempt, false);
        }

        let is_help =
            is_finished || passed.iter().any(|it| !it.play.is_same_but_for_pencil(&attempt.play));
        let current =
            self.open.last().filter(|it| it.is_playing() && it.record.puzzle() == saved.puzzle());
        for Attempt { record, .. } in passed.iter().chain(current).copied() {
            attempt.record.left.join(&record.trail);
            attempt.record.left.join(&record.left);
        }
        for Attempt { record, .. } in passed {
            attempt.record.helped |= record.helped;
            attempt.record.help.extend(&record.help);
        }
        attempt.branch(self.store.draw());
        if is_help {
            attempt.record.mark(Help::Load);
        }
        // Until it moves, the save has all of it.
        attempt.is_unsaved = false;
        loading(attempt, is_help)
    }
}
