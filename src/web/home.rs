//! The first screen: today's dailies, the unfinished games, and each game with its choices.

use serde::Serialize;
use tsify::Tsify;

use super::blocks::curled;
use super::taps::Tap;
use crate::engine::{GameOption, Listing, Registry};
use crate::keep::Record;
use crate::kit::capitalised;
use crate::shell::{Daily, Shell};

#[derive(Serialize, Tsify)]
pub struct Home {
    title: &'static str,
    date: String,
    dailies: Vec<Card>,
    unfinished: Vec<Card>,
    games: Vec<Shelved>,
    /// Why there are no dailies, if the score book cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    trouble: Option<String>,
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
        Self {
            title: registry.title,
            date: shell.today().format("%A %-d %B").to_string(),
            unfinished: unfinished.collect(),
            dailies: dailies.into_iter().map(daily_card).collect(),
            games: registry.listings().iter().map(shelved).collect(),
            trouble,
        }
    }
}

fn daily_card(Daily { game, news, streak, attempt }: Daily) -> Card {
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
        let tap = |value: &str| {
            Tap::labelled(
                if value.is_empty() { "on" } else { value },
                game.with_option(option, value),
            )
        };
        let values = if option.is_flag() { vec![String::new()] } else { option.few_values() };
        let taps: Vec<_> = values.iter().map(|value| tap(value)).collect();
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
