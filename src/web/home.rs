//! The first screen: today's dailies, the unfinished games, and each game with its choices.

use chrono::{NaiveDate, TimeDelta};
use serde::Serialize;
use tsify::Tsify;

use super::blocks::curled;
use super::browser::BrowserClock;
use super::shelf::last_backup;
use super::taps::Tap;
use crate::engine::{GameOption, Listing, Registry};
use crate::keep::Record;
use crate::kit::capitalised;
use crate::shell::{Clock, Daily, Shell};

const STREAK_WORTH_KEEPING: usize = 3;
/// How long a backup counts as recent.
const BACKUP_LASTS: TimeDelta = TimeDelta::days(14);

#[derive(Serialize, Tsify)]
pub struct Home {
    title: &'static str,
    date: String,
    /// What to do first: play a day that was missed, back up a streak, or learn.
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<Advice>,
    dailies: Vec<Card>,
    unfinished: Vec<Card>,
    games: Vec<Shelved>,
    /// Why there are no dailies, if the score book cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    trouble: Option<String>,
}

#[derive(Serialize, Tsify)]
struct Advice {
    text: String,
    tap: Tap,
}

#[derive(Serialize, Tsify)]
struct Card {
    title: &'static str,
    notes: Vec<String>,
    tap: Tap,
    /// What opens a daily's calendar.
    #[serde(skip_serializing_if = "Option::is_none")]
    calendar: Option<&'static str>,
}

#[derive(Serialize, Tsify)]
struct Shelved {
    card: Card,
    options: Vec<Choices>,
}

#[derive(Serialize, Tsify)]
struct Choices {
    /// Empty for a flag, whose one button says what it does.
    name: String,
    taps: Vec<Tap>,
}

impl Home {
    pub fn of(shell: &Shell, registry: &Registry) -> Self {
        let (dailies, trouble) = match shell.dailies() {
            Ok(dailies) => (dailies, None),
            Err(error) => (Vec::new(), Some(error.to_string())),
        };
        let has_card = |it: &Record| dailies.iter().any(|daily| daily.attempt.as_ref() == Some(it));
        let unfinished = shell.unfinished().into_iter().filter(|it| !has_card(&it.record));
        let unfinished = unfinished.map(|kept| Card {
            title: kept.listing.title,
            notes: vec![format!("Seed {}, at turn {}.", kept.record.seed, kept.turn)],
            tap: Tap::labelled("Go on", format!("resume {}", kept.name())),
            calendar: None,
        });
        let unfinished = unfinished.collect();
        let advice =
            missed(&dailies).or_else(|| reminder(shell)).or_else(|| welcome(shell, registry));
        let level = dailies.first().and_then(|first| daily_options(&first.game, shell.today()));
        let mut dailies: Vec<_> = dailies.into_iter().map(daily_card).collect();
        dailies.iter_mut().zip(level).for_each(|(first, level)| first.notes.push(level));
        Self {
            title: registry.title,
            date: shell.today().format("%A %-d %B").to_string(),
            advice,
            unfinished,
            dailies,
            games: registry.listings().iter().map(shelved).collect(),
            trouble,
        }
    }
}

fn missed(dailies: &[Daily]) -> Option<Advice> {
    let game = dailies.iter().find(|daily| daily.is_one_behind)?.game;
    let tap = Tap::labelled("Play it late", format!("daily {} yesterday", game.id));
    Some(Advice { text: format!("You missed {} yesterday.", game.title), tap })
}

fn reminder(shell: &Shell) -> Option<Advice> {
    let is_safe = last_backup().is_some_and(|then| BrowserClock.now() - then < BACKUP_LASTS);
    let days = if is_safe { 0 } else { shell.streak() };
    (days >= STREAK_WORTH_KEEPING).then(|| Advice {
        text: format!("A browser may erase your streak of {days} days."),
        tap: Tap::labelled("Back it up", "backup".into()),
    })
}

fn welcome(shell: &Shell, registry: &Registry) -> Option<Advice> {
    let game = registry.listings().first()?;
    let flag = game.option(game.tutorial()?).filter(|_| !shell.has_met(game.id))?;
    let tap = Tap::labelled("Learn to play", game.with_option(flag, ""));
    Some(Advice { text: format!("New to {}?", game.title), tap })
}

/// A daily's options, such as "Level 2, evidence: doors."
fn daily_options(game: &Listing, date: NaiveDate) -> Option<String> {
    let told = |option: &GameOption| {
        let value = option.daily_value(date).filter(|value| Some(*value) != option.default)?;
        let colon = if value.starts_with(char::is_alphabetic) { ":" } else { "" };
        Some(format!("{}{colon} {value}", option.name).trim_end().to_owned())
    };
    let options: Vec<_> = game.options.iter().filter_map(told).collect();
    (!options.is_empty()).then(|| capitalised(options.join(", ")) + ".")
}

fn daily_card(Daily { game, news, streak, attempt, .. }: Daily) -> Card {
    let (label, verb) = match attempt {
        Some(attempt) if attempt.is_over() => ("Share", "share"),
        Some(_) => ("Go on", "daily"),
        None => ("Play", "daily"),
    };
    Card {
        title: game.title,
        notes: [news].into_iter().chain(streak).collect(),
        tap: Tap::labelled(label, format!("{verb} {}", game.id)),
        calendar: Some(game.id),
    }
}

fn shelved(game: &Listing) -> Shelved {
    // The buttons stand for any sentence about an option.
    let blurb: String = game.blurb.split_inclusive(". ").filter(|it| !it.contains("--")).collect();
    let choices = |option: &GameOption| {
        let tap = |label: &str, value| Tap::labelled(label, game.with_option(option, value));
        if option.is_flag() {
            return Some(Choices { name: String::new(), taps: vec![tap(option.help, "")] });
        }
        let values = option.few_values();
        let taps: Vec<_> = values.iter().map(|value| tap(value, value)).collect();
        (!taps.is_empty()).then(|| Choices { name: capitalised(option.name), taps })
    };
    let tap = Tap::labelled("Play", format!("play {}", game.id));
    Shelved {
        card: Card {
            title: game.title,
            notes: vec![curled(blurb.trim_end(), ' ')],
            tap,
            calendar: None,
        },
        options: game.options.iter().filter_map(choices).collect(),
    }
}
