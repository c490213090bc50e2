//! `calendar`: a month of one game's dailies, with the player's figures under it.

use chrono::{Datelike, Months, NaiveDate};
use serde::Serialize;

use super::Scoreboard;
use super::chart::Chart;
use super::share::{outcome, time_taken};
use crate::engine::board::{Board, Ink, Label, Look, Tile};
use crate::engine::{Item, Listing, Reply, Status};
use crate::keep::Record;
use crate::kit::{capitalised, listed};
use crate::shell::input::dates::YEARS;
use crate::shell::rule;

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/// All that a calendar shows. The page draws this same value.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Calendar {
    title: &'static str,
    month: String,
    weekdays: Vec<&'static str>,
    /// How many days of its first week come before it.
    gap: usize,
    days: Vec<Day>,
    legend: Vec<Mark>,
    /// What follows `calendar` for this month, the one before, and the one after if that has begun.
    #[serde(skip)]
    argument: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    later: Option<String>,
    chart: Chart,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
struct Day {
    number: u32,
    is_today: bool,
    /// `None` if it is yet to come.
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<Mark>,
    /// Its date, and how its daily went.
    name: String,
    news: String,
    /// What plays or resumes it, unless it is finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    command: Option<String>,
}

/// How a day stands.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
struct Mark {
    word: &'static str,
    sign: char,
    #[serde(skip)]
    colour: Option<usize>,
}

impl Mark {
    const WON: Self = Self { word: "won", sign: '✓', colour: Some(3) };
    const HELPED: Self = Self { word: "helped", sign: '+', colour: Some(0) };
    const LATE: Self = Self { word: "late", sign: '~', colour: Some(1) };
    const LOST: Self = Self { word: "lost", sign: '×', colour: Some(5) };
    const BEGUN: Self = Self { word: "begun", sign: '…', colour: Some(2) };
    const UNPLAYED: Self = Self { word: "unplayed", sign: '·', colour: None };
    const ALL: [Self; 6] =
        [Self::WON, Self::HELPED, Self::LATE, Self::LOST, Self::BEGUN, Self::UNPLAYED];

    fn of(attempt: Option<&Record>) -> Self {
        attempt.map_or(Self::UNPLAYED, |it| match it.status {
            Status::Playing => Self::BEGUN,
            Status::Lost => Self::LOST,
            Status::Won if it.late => Self::LATE,
            Status::Won if it.helped => Self::HELPED,
            Status::Won => Self::WON,
        })
    }
}

impl Scoreboard<'_> {
    /// The month that begins on `first`.
    pub fn calendar(&self, game: Listing, first: NaiveDate) -> Calendar {
        let (today, played) = (self.now.date_naive(), self.known.days(game.id));
        let dates = first.iter_days().take(first.num_days_in_month().into());
        let argument = |first: NaiveDate| format!("{} {}", game.id, first.format("%Y-%m"));
        let turn_to = |first: Option<NaiveDate>| {
            first.filter(|it| *it <= today && YEARS.contains(&it.year())).map(argument)
        };
        Calendar {
            title: game.title,
            month: first.format("%B %Y").to_string(),
            weekdays: WEEKDAYS.into(),
            gap: first.weekday().num_days_from_monday() as usize,
            days: dates.map(|it| Day::of(game, it, played.get(&it).copied(), today)).collect(),
            legend: Mark::ALL.into(),
            argument: argument(first),
            earlier: turn_to(first.checked_sub_months(Months::new(1))),
            later: turn_to(first.checked_add_months(Months::new(1))),
            chart: Chart::of(game, &played, self.known.streak(&[game.id], self.now)),
        }
    }
}

impl Day {
    fn of(game: Listing, date: NaiveDate, attempt: Option<&Record>, today: NaiveDate) -> Self {
        let news = match attempt {
            Some(it) if it.is_over() => outcome(it) + &time_taken(it),
            Some(_) => "Begun.".into(),
            None if date > today => "Yet to come.".into(),
            None => "Unplayed.".into(),
        };
        let is_open = date <= today && attempt.is_none_or(|it| !it.is_over());
        Self {
            number: date.day(),
            is_today: date == today,
            mark: (date <= today).then(|| Mark::of(attempt)),
            name: date.format("%A %-d %B").to_string(),
            news,
            command: is_open.then(|| format!("daily {} {date}", game.id)),
        }
    }

    fn tile(&self) -> Tile {
        let label = match self.mark {
            Some(Mark { sign, colour, .. }) => {
                colour.into_iter().fold(format!("{:3}{sign}", self.number).into(), Label::colour)
            }
            None => Label::new(format_args!("{:3} ", self.number), Ink::Faint),
        };
        Tile::new(&self.name, &self.news).label(label).lit(self.is_today)
    }
}

impl Calendar {
    pub fn show(&self, reply: &mut Reply) {
        reply.fire(rule::CALENDAR);
        reply.board(|| self.board(), self.sentences());
        self.chart.show(reply);
        if let Some(today) = self.days.iter().find(|it| it.is_today && it.command.is_none()) {
            reply.say(format_args!("Today: {}", today.news));
        }
        let missed = self.days.iter().filter(|it| !it.is_today);
        if let Some(command) = missed.rev().find_map(|it| it.command.as_ref()) {
            reply.say(format_args!("To play a day that you missed, name it: `{command}`."));
        }
        if let Some(earlier) = &self.earlier {
            reply.say(format_args!("`calendar {earlier}` shows the month before."));
        }
        reply.gap();
        reply.stands_for(|| Item::Calendar(self.argument.clone()));
    }

    fn board(&self) -> Board {
        let header = |name| Tile::new(name, "").label(Label::new(name, Ink::Faint)).header();
        let mut tiles = vec![Tile::blank(); self.gap];
        tiles.extend(self.days.iter().map(Day::tile));
        tiles.resize(tiles.len().next_multiple_of(WEEKDAYS.len()), Tile::blank());
        let board = Board::new("Calendar", Look::Tiles)
            .caption(format_args!("{}: {}", self.month, self.title))
            .row(WEEKDAYS.map(header));
        let board = tiles.chunks(WEEKDAYS.len()).map(<[_]>::to_vec).fold(board, Board::row);
        self.legend.iter().map(|it| format!("{} {}", it.sign, it.word)).fold(board, Board::legend)
    }

    /// A sentence for each mark, with its days in runs, as in "Won: 1 to 4 and 6."
    fn sentences(&self) -> String {
        let sentence = |mark: &Mark| {
            let runs = self.days.chunk_by(|one, next| one.mark == next.mark);
            let runs = runs.filter(|run| run[0].mark == Some(*mark)).map(|run| match run {
                [first, .., last] => format!("{} to {}", first.number, last.number),
                _ => run[0].number.to_string(),
            });
            let days = listed(runs, "and");
            (!days.is_empty()).then(|| format!("\n{}: {days}.", capitalised(mark.word)))
        };
        let marks: String = self.legend.iter().filter_map(sentence).collect();
        format!("{}, {}. It begins on {}.{marks}", self.title, self.month, self.days[0].name)
    }
}
