//! `share`, and the words for a result.

use super::Scoreboard;
use crate::engine::{Item, Refusal, Reply, Status};
use crate::keep::{Attempt, Help, Record};
use crate::kit::{counted, listed};
use crate::shell::input::game_named;
use crate::shell::rule;

impl Scoreboard<'_> {
    /// Shares the `current` game if it has ended, or else today's finished dailies.
    pub fn share(
        &self,
        name: &str,
        current: Option<&Attempt>,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        let game = game_named(self.registry, name, "share")?;
        let is_wanted = |id: &&str| game.is_none_or(|game| game.id == *id);
        let ended = current.filter(|it| it.record.is_over() && is_wanted(&it.play.deal.listing.id));
        let dailies = self.registry.ids().filter(is_wanted);
        let results: Vec<Record> = match ended {
            Some(ended) => vec![self.as_counted(&ended.record)],
            None => dailies
                .filter_map(|id| self.known.daily(id, self.now.date_naive()))
                .filter(Record::is_over)
                .collect(),
        };
        if results.is_empty() {
            let reason = "There is no result to share yet. Finish a game, such as one of `daily`.";
            return Err(Refusal::new(rule::NO_SHARE, reason));
        }
        reply.fire(rule::SHARE);
        for record in results {
            let text = self.lines_to_paste(&record, reply);
            let play = ended.filter(|_| record.day().is_none()).map(|it| &it.play);
            let daily = self.registry.get(&record.game).zip(record.day());
            let link = daily.map(|(game, date)| game.daily_link(date)).or_else(|| play?.link());
            reply.stands_for(|| Item::Result { text, link });
            if let Some(play) = play {
                let (program, command) = (self.registry.program, play.command());
                reply.say(format_args!("To try it in {program}: `{command}`"));
            }
        }
        Ok(())
    }

    /// Follows an ending, with what it has not said: how a daily counts, or why a win is helped.
    pub fn tell_result(&self, record: &Record, reply: &mut Reply) {
        if let Some(date) = record.day().filter(|_| self.as_counted(record) == *record) {
            reply.gap();
            record.marks.iter().for_each(|marks| reply.say(marks));
            let whose = match record.late {
                true => format!("the daily for {}", date.format("%-d %B")),
                false => "your daily".into(),
            };
            let (aid, postscript, time) =
                (aid(record), self.postscript(record), time_taken(record));
            reply.say(format_args!("That was {whose}{aid}.{postscript}{time}"));
            reply.say("`share` has the result for a friend, and `calendar` has your other days.");
        } else if record.status == Status::Won && record.helped {
            reply.aside(format_args!("This win is scored as {}.", helped_by(record)));
        }
    }

    /// The result that counts for an ending: its own, unless that day's daily has another.
    fn as_counted(&self, ended: &Record) -> Record {
        let daily = ended.day().and_then(|date| self.known.day(&ended.game, date));
        daily.filter(Record::is_over).unwrap_or_else(|| ended.clone())
    }

    /// Says a result, and returns all of it. Par itself is left out, since it can tell where the key is.
    pub fn lines_to_paste(&self, record: &Record, reply: &mut Reply) -> String {
        let title = self.registry.get(&record.game).map_or(record.game.as_str(), |game| game.title);
        let heading = match (record.day(), record.begun.filter(|_| self.known.has_result(record))) {
            (Some(date), _) => format!("{title} ({} daily, {date})", self.registry.program),
            (None, Some(begun)) => format!("{title} ({})", begun.date_naive()),
            (None, None) => title.into(),
        };
        let marks = record.marks.as_ref().map_or(String::new(), |marks| format!("{marks}\n"));
        let text = format!("{heading}\n{marks}{}{}", outcome(record), self.postscript(record));
        reply.gap();
        text.lines().for_each(|line| reply.say(line));
        text
    }

    fn postscript(&self, record: &Record) -> String {
        let streak = self.known.streak(&[&record.game], self.now).days;
        match record.daily {
            _ if !self.known.has_result(record) => " Not a scored game.".into(),
            Some(_) if record.is_unaided_win() && streak > 1 => format!(" Streak: {streak} days."),
            _ => String::new(),
        }
    }
}

/// Such as "Won, 2 over par, unaided."
pub(super) fn outcome(record: &Record) -> String {
    let verdict = match (record.status, &record.result) {
        (Status::Won, Some(result)) => format!("Won, {}", result.score().against_par()),
        (Status::Won, None) => "Won".into(),
        _ => "Lost".into(),
    };
    format!("{verdict}{}.", aid(record))
}

/// A sentence to follow another, if the game was timed.
pub(super) fn time_taken(record: &Record) -> String {
    match record.seconds {
        0 => String::new(),
        seconds => format!(" It took {}.", duration(seconds)),
    }
}

/// Such as "4 minutes 10 seconds".
pub(super) fn duration(seconds: u32) -> String {
    let parts = [(seconds / 3600, "hour"), (seconds / 60 % 60, "minute"), (seconds % 60, "second")];
    let parts = parts.into_iter().filter(|(count, _)| *count > 0);
    parts.map(|(count, unit)| counted(count, unit)).collect::<Vec<_>>().join(" ")
}

/// Whether it was late, and what help it had.
fn aid(record: &Record) -> String {
    let late = if record.late { ", played late" } else { "" };
    match record.begun {
        _ if record.helped => format!("{late}, {}", helped_by(record)),
        Some(_) => format!("{late}, unaided"),
        // Nothing has vouched for it.
        None => String::new(),
    }
}

/// Such as "helped by hints and undo".
fn helped_by(record: &Record) -> String {
    let names = record.help.iter().map(|help| match help {
        Help::Hint => "hints",
        Help::Answer => "a look at the answer",
        Help::Undo => "undo",
        Help::Load => "loading a save",
        Help::SeenBefore => "having seen the deal before",
        Help::Early => "a look before its date",
        Help::Copy => "a second copy of the game",
    });
    match record.help.is_empty() {
        true => "helped".into(),
        false => format!("helped by {}", listed(names, "and")),
    }
}
