//! `share`, and the words for a result.

use super::{Scorer, Standing};
use crate::engine::{Item, Refusal, Registry, Reply, Status};
use crate::kit::listed;
use crate::save::{Help, Record, ScoreBook};
use crate::shell::input::game_named;
use crate::shell::rule;
use crate::shell::table::Table;

impl Scorer {
    /// Shares the game that has just ended, or else today's finished dailies.
    pub fn share(&self, name: &str, table: &Table, reply: &mut Reply) -> Result<(), Refusal> {
        let registry = &self.saves.registry;
        let game = game_named(registry, name, "share")?;
        let is_wanted = |id: &str| game.is_none_or(|game| game.id == id);
        let book = self.book().map_err(|error| Refusal::new(rule::NO_SHARE, error))?;
        let ended = table.session.as_ref().filter(|it| !it.is_playing()).map(|it| it.record());

        let results: Vec<&Record> = match ended.as_ref().filter(|it| is_wanted(&it.game)) {
            Some(ended) => vec![as_scored(ended, &book)],
            None => (registry.listings().iter().filter(|listing| is_wanted(listing.id)))
                .filter_map(|game| match Standing::of(game.id, self.host.clock.today(), &book) {
                    Standing::Finished(record) => Some(record),
                    _ => None,
                })
                .collect(),
        };
        if results.is_empty() {
            let reason = "There is no result to share yet. Finish a game, such as one of `daily`.";
            return Err(Refusal::new(rule::NO_SHARE, reason));
        }
        reply.fire(rule::SHARE);
        for record in results {
            reply.gap();
            let text = self.lines_to_paste(record, &book, reply);
            // What is no daily can only be the game that has just ended.
            let play = table.current().filter(|_| record.daily.is_none());
            let daily = registry.get(&record.game).zip(record.daily);
            let link = daily.map(|(game, date)| game.daily_link(date)).or_else(|| play?.link());
            reply.stands_for(|| Item::Result { text, link });
            if let Some(play) = play {
                reply.say(format_args!("To try it in {}: `{}`", registry.program, record.deal));
                reply.stands_for(|| play.invitation(false));
            }
        }
        Ok(())
    }

    /// Follows the ending of a daily game.
    pub fn offer_lines(&self, record: &Record, reply: &mut Reply) {
        let book = self.book().unwrap_or_default();
        reply.gap();
        reply.say("To share your result, with no spoiler:");
        reply.gap();
        self.lines_to_paste(record, &book, reply);
    }

    /// Says a result, and returns all of it. Par itself is left out, since it can tell where the key is.
    fn lines_to_paste(&self, record: &Record, book: &ScoreBook, reply: &mut Reply) -> String {
        let registry @ Registry { program, .. } = &self.saves.registry;
        let game = registry.get(&record.game);
        let title = game.map_or(record.game.as_str(), |game| game.title);
        let is_scored = book.records.contains(record);
        let streak = self.streak(Some(&record.game), book).days;
        let postscript = match record.daily {
            _ if !is_scored => " Not a scored game.".into(),
            Some(_) if record.is_unaided_win() && streak > 1 => format!(" Streak: {streak} days."),
            _ => String::new(),
        };
        let heading = match (record.daily, record.begun) {
            (Some(date), _) => format!("{title} ({program} daily, {date})"),
            (None, Some(begun)) => format!("{title} ({})", begun.date_naive()),
            (None, None) => title.into(),
        };
        let lines = [Some(heading), record.marks.clone(), Some(outcome(record) + &postscript)];
        let lines: Vec<_> = lines.into_iter().flatten().collect();
        lines.iter().for_each(|line| reply.say(line));
        lines.join("\n")
    }
}

/// The result that counts for a game: the daily at its deal, or else its own in the book.
fn as_scored<'a>(ended: &'a Record, book: &'a ScoreBook) -> &'a Record {
    let finished = || book.records.iter().rev().filter(|it| it.status != Status::Playing);
    let is_its_daily =
        |it: &&Record| ended.daily.is_some() && (&it.game, it.daily) == (&ended.game, ended.daily);
    let own = || finished().find(|it| it.is_same_attempt(ended));
    finished().find(is_its_daily).or_else(own).unwrap_or(ended)
}

/// Such as "Won, 2 over par, unaided."
pub(super) fn outcome(record: &Record) -> String {
    let verdict = match (record.status, &record.result) {
        (Status::Won, Some(result)) => format!("Won, {}", result.score().against_par()),
        (Status::Won, None) => "Won".into(),
        _ => "Lost".into(),
    };
    match record.begun {
        _ if record.helped => format!("{verdict}, {}.", helped_by(record)),
        Some(_) => format!("{verdict}, unaided."),
        // Nothing has vouched for it.
        None => format!("{verdict}."),
    }
}

/// Such as "helped by hints and undo".
pub(super) fn helped_by(record: &Record) -> String {
    let names = record.help.iter().map(|help| match help {
        Help::Hint => "hints",
        Help::Answer => "a look at the answer",
        Help::Undo => "undo",
        Help::Load => "loading a save",
        Help::SeenBefore => "having seen the deal before",
        Help::Copy => "a second copy of the game",
    });
    match record.help.is_empty() {
        true => "helped".into(),
        false => format!("helped by {}", listed(names, "and")),
    }
}
