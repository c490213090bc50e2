//! Picks out the times and the labels of lines from among other words.

use parlour::kit::{self, after_phrase};

use crate::games::mystery::logic::{Hour, Line};

pub struct Mentions<'a> {
    pub lines: Vec<Line>,
    pub hours: Vec<Hour>,
    /// The other words that count.
    pub words: Vec<&'a str>,
}

/// The longest come first.
const SPOKEN: [(&str, Hour); 15] = [
    ("quarter to eleven", Hour::new(10, 45)),
    ("quarter past eleven", Hour::new(11, 15)),
    ("half past eleven", Hour::new(11, 30)),
    ("quarter to twelve", Hour::new(11, 45)),
    ("quarter to midnight", Hour::new(11, 45)),
    ("quarter to 11", Hour::new(10, 45)),
    ("quarter past 11", Hour::new(11, 15)),
    ("half past 11", Hour::new(11, 30)),
    ("quarter to 12", Hour::new(11, 45)),
    ("eleven fifteen", Hour::new(11, 15)),
    ("eleven thirty", Hour::new(11, 30)),
    ("eleven forty-five", Hour::new(11, 45)),
    ("eleven", Hour::new(11, 0)),
    ("twelve", Hour::MIDNIGHT),
    ("midnight", Hour::MIDNIGHT),
];

impl<'a> Mentions<'a> {
    /// Passes over the words in `idle`, which add nothing to this command.
    pub fn of(mut rest: &'a str, idle: &str) -> Self {
        let mut mentions = Self { lines: Vec::new(), hours: Vec::new(), words: Vec::new() };
        while !rest.is_empty() {
            if let Some((hour, after)) =
                SPOKEN.iter().find_map(|(words, hour)| Some((*hour, after_phrase(rest, words)?)))
            {
                mentions.hours.push(hour);
                rest = after;
                continue;
            }
            let (word, after) = rest.split_once(' ').unwrap_or((rest, ""));
            let (word, next) =
                (word.trim_end_matches([',', ':']), after.split(' ').next().unwrap_or_default());
            rest = after;
            if let Some(line) = Line::parse(word) {
                mentions.lines.push(line);
            } else if let Some(hour) =
                Hour::parse(&format!("{word}.{next}")).filter(|_| next.len() == 2)
            {
                mentions.hours.push(hour);
                rest = after[next.len()..].trim_start();
            } else if let Some(hour) = Hour::parse(word) {
                mentions.hours.push(hour);
            } else if !idle.split(' ').chain(["o'clock", "pm", "p.m"]).any(|it| it == word) {
                mentions.words.extend(kit::words(word));
            }
        }
        mentions
    }
}

impl Line {
    /// `s9` or `f2`.
    pub fn parse(word: &str) -> Option<Self> {
        let (kind, number) = word.split_at_checked(1)?;
        let number = usize::from(digits(number)?.checked_sub(1)?);
        match kind {
            "s" => Some(Self::Statement(number)),
            "f" => Some(Self::Fact(number)),
            _ => None,
        }
    }
}

impl Hour {
    /// `11.15`, `11:15`, `1115`, `23.15` or `11`.
    pub fn parse(word: &str) -> Option<Self> {
        let word = word.strip_suffix("pm").unwrap_or(word);
        let (hour, minute) = match word.split_once(['.', ':']) {
            Some(parts) => parts,
            None if word.len() == 4 => word.split_at_checked(2)?,
            None if word.len() == 2 => (word, "00"),
            None => return None,
        };
        let (hour, minute) = (digits(hour)?, digits(minute).filter(|_| minute.len() == 2)?);
        (hour <= 24 && minute < 60).then(|| Self::new(hour, minute))
    }
}

/// A number with no sign.
pub fn digits(word: &str) -> Option<u8> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}
