//! Options that change how a game is dealt, such as `--mirrors 2`.

use std::collections::BTreeMap;
use std::sync::Arc;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

const FEW_NUMBERS: u32 = 5;

/// An option that a game accepts after `play GAME`.
#[derive(Clone, Copy, Debug)]
pub struct GameOption {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) kind: OptionKind,
    daily: Option<Daily>,
    /// The choice that is the same as leaving it out, if the game has said.
    pub(crate) default: Option<&'static str>,
    pub(crate) is_tutorial: bool,
    pub(crate) changes_difficulty: bool,
}

/// An option's value in the daily game, as it would be typed.
#[derive(Clone, Copy, Debug)]
enum Daily {
    Always(&'static str),
    ByDate(fn(Date) -> &'static str),
}

/// The date of a daily game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date(pub(crate) NaiveDate);

impl Date {
    /// From 1 for Monday to 7 for Sunday.
    pub fn weekday(self) -> u32 {
        self.0.weekday().number_from_monday()
    }

    /// A number that grows by one each day, and is 0 on 1 January 1970.
    pub fn day_number(self) -> i32 {
        self.0.to_epoch_days()
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum OptionKind {
    Flag,
    Number { least: u32, most: u32 },
    Choice { choices: &'static [&'static str] },
    Words(Wanted),
}

/// The words of a list that a game can use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wanted {
    pub usable: fn(&str) -> bool,
    /// Such as "words of 4 to 9 letters".
    pub description: &'static str,
}

/// The names that the program has for itself.
#[rustfmt::skip]
const RESERVED: [&str; 10] = [
    "seed", "help", "data-dir", "record", "json", "with-boards", "strict", "episodic", "plain", "color",
];

impl GameOption {
    const fn new(name: &'static str, help: &'static str, kind: OptionKind) -> Self {
        Self {
            name,
            help,
            kind,
            daily: None,
            default: None,
            is_tutorial: false,
            changes_difficulty: true,
        }
    }

    /// `--name`, with no value.
    pub const fn flag(name: &'static str, help: &'static str) -> Self {
        Self::new(name, help, OptionKind::Flag)
    }

    /// `--name N`, where N is from `least` to `most`. Help shows that range.
    pub const fn number(name: &'static str, help: &'static str, least: u32, most: u32) -> Self {
        Self::new(name, help, OptionKind::Number { least, most })
    }

    /// `--name CHOICE`, where CHOICE is one of `choices`: lower-case words, which Tab completes.
    pub const fn choice(
        name: &'static str,
        help: &'static str,
        choices: &'static [&'static str],
    ) -> Self {
        Self::new(name, help, OptionKind::Choice { choices })
    }

    /// `--name FILE`, a word list. The shell reads it, and hands the game a sample of the
    /// lower-case words that are `usable`. If there are none, its error asks for `wanted`, such as
    /// "words of 4 to 9 letters".
    pub const fn words(
        name: &'static str,
        help: &'static str,
        usable: fn(&str) -> bool,
        wanted: &'static str,
    ) -> Self {
        Self::new(name, help, OptionKind::Words(Wanted { usable, description: wanted }))
    }

    /// Gives the daily game this option, with `value` as a player would type it, or `""` for a
    /// flag. Any other option is left out there.
    #[must_use]
    pub const fn daily(self, value: &'static str) -> Self {
        Self { daily: Some(Daily::Always(value)), ..self }
    }

    /// As [`GameOption::daily`], with a value that depends on the date.
    #[must_use]
    pub const fn daily_by_date(self, value: fn(Date) -> &'static str) -> Self {
        Self { daily: Some(Daily::ByDate(value)), ..self }
    }

    pub(crate) fn goes_by_date(&self) -> bool {
        matches!(self.daily, Some(Daily::ByDate(_)))
    }

    pub(crate) fn daily_value(&self, date: NaiveDate) -> Option<&'static str> {
        self.daily
            .map(|daily| match daily {
                Daily::Always(value) => value,
                Daily::ByDate(value) => value(Date(date)),
            })
            .filter(|value| Some(*value) != self.default)
    }

    /// Names the choice that means the same as leaving the option out. The game is then never given it.
    #[must_use]
    pub const fn by_default(self, choice: &'static str) -> Self {
        Self { default: Some(choice), ..self }
    }

    /// Says that this flag deals a game that teaches. `tutorial` then plays it, and so does a
    /// person's very first `play` with no seed or option.
    #[must_use]
    pub const fn tutorial(self) -> Self {
        Self { is_tutorial: true, ..self }
    }

    /// Says that the option makes the game neither easier nor harder. Otherwise `scores` keeps a
    /// table for each of its values.
    #[must_use]
    pub const fn same_difficulty(self) -> Self {
        Self { changes_difficulty: false, ..self }
    }

    /// What stands for the value in a line of help, if it takes one.
    pub(crate) fn placeholder(&self) -> Option<&'static str> {
        match self.kind {
            OptionKind::Flag => None,
            OptionKind::Number { .. } => Some("N"),
            OptionKind::Choice { .. } => Some("CHOICE"),
            OptionKind::Words(_) => Some("FILE"),
        }
    }

    /// Its help, with its range unless the author has given that.
    pub(crate) fn explained(&self) -> String {
        match self.kind {
            OptionKind::Number { least, most }
                if !self.help.contains(&format!("{least} to {most}")) =>
            {
                format!("{}, from {least} to {most}", self.help.trim_end_matches('.'))
            }
            _ => self.help.into(),
        }
    }

    /// Whether its name is one of the program's own, which no game may take.
    pub(crate) fn is_reserved(&self) -> bool {
        RESERVED.contains(&self.name)
    }

    /// Whether it can be given with no command, where `--version` is the program's too.
    pub(crate) fn is_free_at_front(&self) -> bool {
        !self.is_reserved() && self.name != "version"
    }

    pub(crate) fn is_flag(&self) -> bool {
        matches!(self.kind, OptionKind::Flag)
    }

    pub(crate) fn names_a_file(&self) -> bool {
        matches!(self.kind, OptionKind::Words(_))
    }

    pub(crate) fn choice_called(&self, typed: &str) -> Option<&'static str> {
        self.choices().iter().copied().find(|choice| choice.eq_ignore_ascii_case(typed))
    }

    /// The values that it takes, if they can be listed.
    pub(crate) fn choices(&self) -> &'static [&'static str] {
        match self.kind {
            OptionKind::Choice { choices } => choices,
            OptionKind::Flag | OptionKind::Number { .. } | OptionKind::Words(_) => &[],
        }
    }

    /// Each value that it takes, as it is typed, if they are few.
    pub(crate) fn few_values(&self) -> Vec<String> {
        match self.kind {
            OptionKind::Number { least, most } if most - least < FEW_NUMBERS => {
                (least..=most).map(|number| number.to_string()).collect()
            }
            _ => self.choices().iter().map(|choice| choice.to_string()).collect(),
        }
    }

    fn accepts(&self, value: &Value) -> bool {
        match (self.kind, value) {
            (OptionKind::Flag, Value::Flag(is_set)) => *is_set,
            (OptionKind::Number { least, most }, Value::Number(number)) => {
                (least..=most).contains(number)
            }
            (OptionKind::Choice { choices }, Value::Choice(choice)) => {
                choices.contains(&choice.as_str())
            }
            (OptionKind::Words(it), Value::Words { sample, .. }) => sample.iter().all(it.usable),
            _ => false,
        }
    }
}

/// The options that the player gave, already checked against the game's [`GameOption`]s.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options(BTreeMap<String, Value>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "an option is a flag, a number, a choice or a word list")]
pub(crate) enum Value {
    Flag(bool),
    Number(u32),
    Choice(String),
    Words { file: String, sample: WordList },
}

impl Options {
    /// Whether a [`GameOption::flag`] was given.
    pub fn flag(&self, name: &str) -> bool {
        self.0.get(name) == Some(&Value::Flag(true))
    }

    /// The value of a [`GameOption::number`], if it was given.
    pub fn number(&self, name: &str) -> Option<u32> {
        match self.0.get(name)? {
            Value::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// The value of a [`GameOption::choice`], if it was given.
    pub fn choice(&self, name: &str) -> Option<&str> {
        match self.0.get(name)? {
            Value::Choice(choice) => Some(choice),
            _ => None,
        }
    }

    /// The words of a [`GameOption::words`], if it was given.
    pub fn words(&self, name: &str) -> Option<WordList> {
        self.word_file(name).map(|(_, sample)| sample.clone())
    }

    /// The file that a word list came from, as the player named it, and its sample.
    pub(crate) fn word_file(&self, name: &str) -> Option<(&str, &WordList)> {
        match self.0.get(name)? {
            Value::Words { file, sample } => Some((file, sample)),
            _ => None,
        }
    }

    pub(crate) fn set(&mut self, name: &str, value: Value) {
        self.0.insert(name.into(), value);
    }

    pub(crate) fn unset(&mut self, name: &str) {
        self.0.remove(name);
    }

    pub(crate) fn came_from_a_file(&self) -> bool {
        self.0.values().any(|value| matches!(value, Value::Words { .. }))
    }

    pub(crate) fn validate(&self, declared: &[GameOption]) -> Result<(), String> {
        for (name, value) in &self.0 {
            if !declared.iter().any(|option| option.name == name && option.accepts(value)) {
                return Err(format!("the game takes no such value for the option \"{name}\""));
            }
        }
        Ok(())
    }
}

/// One or more words. A clone shares them, so a game can keep the list in its state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordList(Arc<str>);

impl WordList {
    pub(crate) fn new(words: &[&str]) -> Self {
        Self(words.join(" ").into())
    }

    /// The words, always in the same order.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split(' ')
    }
}
