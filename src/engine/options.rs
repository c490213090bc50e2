//! Options that change how a game is dealt, such as `--mirrors 2`.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// An option that a game accepts after `play GAME`.
#[derive(Clone, Copy, Debug)]
pub struct GameOption {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) kind: OptionKind,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum OptionKind {
    Number { least: u32, most: u32 },
    Words { usable: fn(&str) -> bool, wanted: &'static str },
}

impl GameOption {
    /// `--name N`, where N is from `least` to `most`.
    pub const fn number(name: &'static str, help: &'static str, least: u32, most: u32) -> Self {
        Self { name, help, kind: OptionKind::Number { least, most } }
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
        Self { name, help, kind: OptionKind::Words { usable, wanted } }
    }

    /// What stands for the value in a line of help.
    pub(crate) fn placeholder(&self) -> &'static str {
        match self.kind {
            OptionKind::Number { .. } => "N",
            OptionKind::Words { .. } => "FILE",
        }
    }

    fn accepts(&self, value: &Value) -> bool {
        match (self.kind, value) {
            (OptionKind::Number { least, most }, Value::Number(number)) => {
                (least..=most).contains(number)
            }
            (OptionKind::Words { usable, .. }, Value::Words { sample, .. }) => {
                sample.iter().all(usable)
            }
            _ => false,
        }
    }
}

/// The options that the player gave, already checked against the game's [`GameOption`]s.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options(BTreeMap<String, Value>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "an option is a number or a word list")]
enum Value {
    Number(u32),
    Words { file: String, sample: WordList },
}

impl Options {
    /// The value of a [`GameOption::number`], if it was given.
    pub fn number(&self, name: &str) -> Option<u32> {
        match self.0.get(name)? {
            Value::Number(number) => Some(*number),
            Value::Words { .. } => None,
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
            Value::Number(_) => None,
        }
    }

    pub(crate) fn set_number(&mut self, name: &str, number: u32) {
        self.0.insert(name.into(), Value::Number(number));
    }

    pub(crate) fn set_words(&mut self, name: &str, file: &str, sample: WordList) {
        self.0.insert(name.into(), Value::Words { file: file.into(), sample });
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
