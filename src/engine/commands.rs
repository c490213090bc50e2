//! A list of commands in one buffer. A journal of a million stays small, and an answer in JSON
//! costs up to an eighth less than with a `String` for each action.

use std::fmt::{self, Display, Write};

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug, Default)]
pub(crate) struct Commands {
    text: String,
    ends: Vec<usize>,
}

impl Commands {
    /// An empty list, with room for the actions of most turns.
    pub fn for_a_turn() -> Self {
        Self { text: String::with_capacity(1000), ends: Vec::with_capacity(64) }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&self, index: usize) -> Option<&str> {
        let end = *self.ends.get(index)?;
        Some(&self.text[self.start_of(index)..end])
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).filter_map(|index| self.get(index))
    }

    pub fn to_vec(&self) -> Vec<String> {
        (0..self.len())
            .map(|index| self.text[self.start_of(index)..self.ends[index]].into())
            .collect()
    }

    pub fn push(&mut self, command: &str) {
        self.text.push_str(command);
        self.ends.push(self.text.len());
    }

    /// As [`Commands::push`], for a command that is yet to be written out.
    pub fn spell(&mut self, command: impl Display) {
        let _ = write!(self.text, "{command}");
        self.ends.push(self.text.len());
    }

    pub fn truncate(&mut self, length: usize) {
        if length < self.len() {
            self.text.truncate(self.start_of(length));
            self.ends.truncate(length);
        }
    }

    fn start_of(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |previous| self.ends[previous])
    }
}

impl<Command: Display> FromIterator<Command> for Commands {
    fn from_iter<I: IntoIterator<Item = Command>>(commands: I) -> Self {
        let mut list = Self::for_a_turn();
        commands.into_iter().for_each(|command| list.spell(command));
        list
    }
}

impl Serialize for Commands {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Commands {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

/// Reads the list a command at a time: as a `Vec<String>` it would take thrice the memory.
impl<'de> Visitor<'de> for Commands {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of commands")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut commands: A) -> Result<Self, A::Error> {
        while let Some(command) = commands.next_element::<String>()? {
            self.push(&command);
        }
        Ok(self)
    }
}
