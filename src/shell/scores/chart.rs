//! The player's figures for one game's dailies: the streaks, and a bar for each level.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::Serialize;

use super::share::duration;
use crate::engine::board::{Board, Ink, Label, Look, Tile};
use crate::engine::{Listing, Reply, Status};
use crate::keep::{Record, Streak};
use crate::kit::{capitalised, counted};

/// How many characters a bar takes.
const LENGTH: usize = 12;
/// The parts of a bar, and what each is drawn with.
const PARTS: [(&str, &str); 3] = [("unaided", "█"), ("helped", "▒"), ("lost", "·")];
const HEADERS: [&str; 4] = ["", "results", "won", "time"];
const TIME: &str = "time: median of wins";

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(super) struct Chart {
    streaks: Vec<String>,
    headers: Vec<&'static str>,
    bars: Vec<Bar>,
    /// The names of a bar's parts.
    parts: Vec<&'static str>,
    note: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
struct Bar {
    level: String,
    /// How many results each part has.
    counts: [usize; 3],
    /// Such as "4/5" and "12:05".
    won: String,
    time: String,
    sentence: String,
}

impl Chart {
    pub fn of(game: Listing, played: &BTreeMap<NaiveDate, &Record>, streak: Streak) -> Self {
        // The level is the first option that changes from day to day.
        let option = game.options.iter().find(|it| it.changes_difficulty && it.goes_by_date());
        let mut levels = BTreeMap::<_, Vec<&Record>>::new();
        for (date, record) in played.iter().filter(|(_, it)| it.is_over()) {
            let value = option.and_then(|it| it.daily_value(*date).or(it.default)).unwrap_or("");
            levels.entry((value.parse::<u32>().ok(), value)).or_default().push(record);
        }
        let bar = |((_, value), results): ((_, &str), Vec<_>)| {
            let level = option.map_or("dailies".into(), |it| format!("{} {value}", it.name));
            Bar::of(capitalised(level), &results)
        };
        let figure = |(name, days)| format!("{name}: {}.", counted(days, "day"));
        Self {
            streaks: [("Streak", streak.days), ("Best streak", streak.best)].map(figure).into(),
            headers: HEADERS.into(),
            bars: levels.into_iter().map(bar).collect(),
            parts: PARTS.map(|(name, _)| name).into(),
            note: TIME,
        }
    }

    pub fn show(&self, reply: &mut Reply) {
        let bars: String = self.bars.iter().map(|bar| format!("\n{}", bar.sentence)).collect();
        reply.board(|| self.board(), self.streaks.join(" ") + &bars);
    }

    fn board(&self) -> Board {
        let board = self.streaks.iter().fold(Board::new("Figures", Look::Map), Board::caption);
        if self.bars.is_empty() {
            return board;
        }
        let tile = |text: &str, ink| Tile::new(text, "").label(Label::new(text, ink));
        let rows = (self.bars.iter())
            .map(|it| [&it.level, &it.drawn(), &it.won, &it.time].map(|it| tile(it, Ink::Plain)));
        let board = rows.fold(board.row(HEADERS.map(|it| tile(it, Ink::Faint))), Board::row);
        let signs = PARTS.iter().map(|(name, sign)| format!("{sign} {name}"));
        signs.fold(board, Board::legend).legend(TIME)
    }
}

impl Bar {
    fn of(level: String, results: &[&Record]) -> Self {
        let wins = || results.iter().filter(|it| it.status == Status::Won);
        let (played, won) = (results.len(), wins().count());
        let helped = wins().filter(|it| it.helped).count();
        let mut times: Vec<u32> = wins().map(|it| it.seconds).filter(|it| *it > 0).collect();
        times.sort_unstable();
        let median = times.get(times.len() / 2).map(|it| it.midpoint(times[(times.len() - 1) / 2]));

        let mut sentence = format!("{level}: won {won} of {played}");
        sentence.extend((helped > 0).then(|| format!(", {helped} with help")));
        sentence.extend(median.map(|it| format!(", in a median of {}", duration(it))));
        Self {
            level,
            counts: [won - helped, helped, played - won],
            won: format!("{won}/{played}"),
            time: median.map(|it| format!("{}:{:02}", it / 60, it % 60)).unwrap_or_default(),
            sentence: sentence + ".",
        }
    }

    /// No part is rounded away, so the largest gives up what the others need.
    fn drawn(&self) -> String {
        let played: usize = self.counts.iter().sum();
        let mut lengths = self.counts.map(|count| (count * LENGTH).div_ceil(played));
        let excess = lengths.iter().sum::<usize>() - LENGTH;
        lengths.iter_mut().max().into_iter().for_each(|largest| *largest -= excess);
        PARTS.iter().zip(lengths).map(|((_, sign), length)| sign.repeat(length)).collect()
    }
}
