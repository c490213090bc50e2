//! The days and months that may follow a game's name in `daily` and `calendar`.

use std::iter::successors;
use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate, Weekday};

use super::game_named;
use crate::engine::{Listing, Refusal, Registry, normalised};
use crate::kit::beginnings;
use crate::shell::rule;

#[rustfmt::skip]
pub const DAYS: [&str; 8] =
    ["yesterday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

#[rustfmt::skip]
pub const MONTHS: [&str; 12] = [
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
];

/// A year must have four figures, or `27-03-04` would be played as a day of the first century.
pub const YEARS: RangeInclusive<i32> = 1000..=9999;

/// How far back a 31st may be, and a 29 February.
const DAYS_IN_TWO_MONTHS: usize = 62;
const LEAP_YEARS: i32 = 8;

/// The game that `text` begins with, if any, and the rest of it. With no game, it must all be a month
/// or a day.
pub fn game_and_date(
    registry: &Registry,
    text: &str,
    command: &str,
    today: NaiveDate,
) -> Result<(Option<Listing>, String), Refusal> {
    let text = normalised(text);
    let named = beginnings(&text).find_map(|name| Some((registry.called(name)?, name.len())));
    match named {
        Some((game, end)) => Ok((Some(game), text[end..].trim().into())),
        None if read_month(&text, today).is_some() => Ok((None, text)),
        None => {
            let first_word = text.split(' ').next().unwrap_or_default();
            Ok((game_named(registry, first_word, command)?, String::new()))
        }
    }
}

/// The day that `text` names, for a daily of `game`.
pub fn past_day(text: &str, game: &str, today: NaiveDate) -> Result<NaiveDate, Refusal> {
    let reason = match read_day(text, today) {
        Some(date) if date <= today => return Ok(date),
        Some(date) => format!(
            "{date} is yet to come, and so is its daily. `daily {game}` plays today's, and \
             `calendar {game}` shows the days before."
        ),
        None => format!(
            "I know no day called \"{text}\". Type `daily {game} yesterday`, `daily {game} monday` \
             or `daily {game} {today}`."
        ),
    };
    Err(Refusal::new(rule::BAD_DATE, reason))
}

/// The first day of the month that `text` names, for the calendar of `game`.
pub fn past_month(text: &str, game: &str, today: NaiveDate) -> Result<NaiveDate, Refusal> {
    let reason = match read_month(text, today) {
        Some(first) if first <= today => return Ok(first),
        Some(first) => {
            format!("{} is yet to come. `calendar {game}` shows this month.", first.format("%B %Y"))
        }
        None => format!(
            "I know no month called \"{text}\". Type `calendar {game} march` or `calendar {game} {}`.",
            today.format("%Y-%m")
        ),
    };
    Err(Refusal::new(rule::BAD_DATE, reason))
}

/// Whatever `text` leaves out is taken to be the latest that has come.
fn read_day(text: &str, today: NaiveDate) -> Option<NaiveDate> {
    let back_from = |date| successors(Some(date), NaiveDate::pred_opt).take(DAYS_IN_TWO_MONTHS);
    let words = text.split([' ', ',']).filter(|word| !["", "of", "on"].contains(word));
    match words.map(without_ordinal).collect::<Vec<_>>()[..] {
        [] | ["today"] => Some(today),
        ["yesterday"] => today.pred_opt(),
        ["tomorrow"] => today.succ_opt(),
        [name] if let Ok(day) = name.parse::<Weekday>() => {
            back_from(today).find(|it| it.weekday() == day)
        }
        ["last", name] if let Ok(day) = name.parse::<Weekday>() => {
            back_from(today).skip(1).find(|it| it.weekday() == day)
        }
        [number] if let Ok(day) = number.parse::<u32>() => {
            back_from(today).find(|it| it.day() == day)
        }
        [name, ref date @ ..]
            if date.len() <= 3
                && let Ok(day) = name.parse::<Weekday>() =>
        {
            read_day(&date.join(" "), today).filter(|it| it.weekday() == day)
        }
        ref words => {
            let text = words.join(" ");
            let years = (today.year() - LEAP_YEARS..=today.year()).rev();
            let mut dates = years.filter_map(|year| full_date(&format!("{text} {year}")));
            full_date(&text).or_else(|| dates.find(|date| *date <= today))
        }
    }
}

/// The first day of a month, which may also be named by one of its days.
fn read_month(text: &str, today: NaiveDate) -> Option<NaiveDate> {
    let date = match text {
        "last" | "last month" => today.with_day(1)?.pred_opt(),
        _ if let Ok(number @ 1..=12) = text.parse::<usize>() => {
            read_month(MONTHS[number - 1], today)
        }
        _ => [text.into(), format!("1 {text}"), format!("{text}-01")]
            .iter()
            .find_map(|day| read_day(day, today)),
    };
    date?.with_day(1)
}

fn full_date(text: &str) -> Option<NaiveDate> {
    let forms = ["%Y-%m-%d", "%Y/%m/%d", "%d %B %Y", "%B %d %Y"].into_iter();
    let mut dates = forms.filter_map(|form| NaiveDate::parse_from_str(text, form).ok());
    dates.find(|date| YEARS.contains(&date.year()))
}

/// "4" for "4th".
fn without_ordinal(word: &str) -> &str {
    let number = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
    number.filter(|it| it.parse::<u8>().is_ok()).unwrap_or(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A Wednesday.
    const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 3, 10).unwrap();

    #[test]
    fn a_day_is_the_latest_that_fits() {
        for (texts, date) in [
            (&["", "today", "wednesday", "10", "10 march"][..], "2027-03-10"),
            (&["yesterday", "tue", "last tuesday", "9th", "tuesday 9 march"], "2027-03-09"),
            (
                &["last wednesday", "2027-3-3", "mar 3", "3rd of march", "march 3, 2027"],
                "2027-03-03",
            ),
            (&["31"], "2027-01-31"),
            (&["11 march"], "2026-03-11"),
            (&["29 february"], "2024-02-29"),
            (&["tomorrow", "11 march 2027"], "2027-03-11"),
        ] {
            for text in texts {
                assert_eq!(read_day(text, TODAY), date.parse().ok(), "{text}");
            }
        }
        for text in [
            "teatime",
            "0",
            "32",
            "2027-02-30",
            "27-03-04",
            "3/4/2027",
            "march",
            "march 2027",
            "monday 9 march",
        ] {
            assert_eq!(read_day(text, TODAY), None, "{text}");
        }
    }

    #[test]
    fn a_month_is_the_latest_that_fits() {
        for (texts, first) in [
            (&["", "march", "3", "2027-03", "yesterday"][..], "2027-03-01"),
            (&["last month", "feb", "february 2027", "2027-02-14"], "2027-02-01"),
            (&["april", "2026-4"], "2026-04-01"),
        ] {
            for text in texts {
                assert_eq!(read_month(text, TODAY), first.parse().ok(), "{text}");
            }
        }
        for text in ["smarch", "2027-13", "2026"] {
            assert_eq!(read_month(text, TODAY), None, "{text}");
        }
    }
}
