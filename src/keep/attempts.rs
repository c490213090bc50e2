//! Every attempt that a window knows of, and what that makes of a new deal or a loaded save.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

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
    /// The attempts at one game or at all, newest first and blank ones last. A moment that another
    /// continues is left out.
    pub fn list(&self, game: Option<&str>) -> Vec<Kept> {
        let ((filed, _), book) = (self.store.survey(game), self.store.scores.as_last_read());
        let open = self.open.iter().filter(|it| game.is_none_or(|id| id == it.record.game));
        let open = open.map(|Attempt { play, record, .. }| {
            Kept::new(play.deal.listing, record.clone(), play.timeline.cursor(), &book)
        });
        let mut seeds = BTreeMap::<_, Vec<Kept>>::new();
        for kept in filed.into_iter().chain(open) {
            let twins = seeds.entry((kept.listing.id, kept.record.seed.clone())).or_default();
            if twins.iter().all(|it| !kept.record.leads_to(&it.record)) {
                twins.retain(|it| !it.record.leads_to(&kept.record));
                twins.push(kept);
            }
        }
        for twins in
            seeds.values_mut().filter(|it| it.iter().filter(|it| !it.is_finished).count() > 1)
        {
            twins.sort_by_key(|it| {
                (it.is_finished, it.record.is_blank(), it.record.begun, it.record.clone())
            });
            twins.iter_mut().zip(1..).for_each(|(kept, number)| kept.number = Some(number));
        }
        let mut all: Vec<_> = seeds.into_values().flatten().collect();
        all.sort_by_key(|it| (it.record.is_blank(), it.file.is_some(), Reverse(it.written)));
        all
    }

    pub fn unfinished(&self, game: Option<&str>) -> Vec<Kept> {
        self.list(game).into_iter().filter(|it| !it.is_finished).collect()
    }

    /// The unfinished games that a player is shown: `all` that are begun, or the newest of each deal.
    pub fn shown(&self, all: bool) -> Vec<Kept> {
        let (mut kept, mut deals) = (self.unfinished(None), BTreeSet::new());
        kept.retain(|it| !it.record.is_blank() && (deals.insert(it.record.deal.clone()) || all));
        kept
    }

    pub fn known(&self, game: Option<&str>) -> Known {
        Known { unfinished: self.unfinished(game), book: self.store.scores.as_last_read() }
    }

    /// Opens one of those listed.
    pub fn resume(&self, kept: &Kept) -> Result<Attempt, Error> {
        match (self.open.iter().find(|it| it.record == kept.record), &kept.file) {
            (Some(open), _) => Ok(Attempt::clone(open)),
            (None, file) => self.store.open(file.as_ref().map_or("", |file| &file.name)),
        }
    }

    /// The attempt that a person begins by dealing `play`. It replaces any other blank but a daily.
    pub fn begin(&self, play: Playthrough, now: Stamp) -> Attempt {
        let mut attempt = Attempt::begin(play, self.store.draw(), now);
        attempt.describe();
        let (known, record) = (self.known(Some(&attempt.record.game)), &mut attempt.record);
        for blank in known.unfinished.iter().filter(|it| it.record.is_blank()) {
            if blank.record.daily.is_none() && !blank.record.help.contains(&Help::Early) {
                self.store.discard(blank);
            } else if blank.record.daily.is_some() && blank.record.deal == record.deal {
                // To deal a daily again before any move is to go on with it, even after midnight.
                (*record, attempt.file) = (blank.record.clone(), blank.file.clone());
                return attempt;
            }
        }
        // Neither of these is a step, as the attempt is still blank.
        if known.at(record.puzzle()).any(Record::has_shown_more) {
            record.mark(Help::SeenBefore);
        } else if record.seed.date().is_some_and(|date| date > now.date_naive()) {
            record.mark(Help::Early);
        }
        // The book may know that it was dealt on its date, though it has no file.
        let dealt = known.at(record.puzzle()).find(|it| it.is_blank() && it.deal == record.deal);
        if let Some(Record { daily: Some(date), begun, .. }) = dealt.cloned() {
            (record.daily, record.late, record.begun) = (Some(date), false, begun);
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
            saved.help.iter().for_each(|help| same.note_help(*help));
            return loading(same, false);
        }
        let is_finished = book.ends(&saved)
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
            self.open.last().filter(|it| it.is_playing() && it.play.is_of(&attempt.play.deal));
        for Attempt { record, .. } in passed.iter().chain(current).copied() {
            attempt.record.left.join(&record.trail);
            attempt.record.left.join(&record.left);
        }
        for Attempt { record, .. } in passed {
            attempt.record.helped |= record.helped;
            attempt.record.help.extend(&record.help);
            attempt.record.seconds = attempt.record.seconds.max(record.seconds);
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
