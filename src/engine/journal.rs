//! The commands that changed a game, kept in one buffer so that a million of them stay small.

use std::fmt;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug, Default)]
pub(crate) struct Journal {
    text: String,
    ends: Vec<usize>,
}

impl Journal {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&self, index: usize) -> Option<&str> {
        let end = *self.ends.get(index)?;
        Some(&self.text[self.start_of(index)..end])
    }

    pub fn push(&mut self, command: &str) {
        self.text.push_str(command);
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

impl Serialize for Journal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.len()).filter_map(|index| self.get(index)))
    }
}

impl<'de> Deserialize<'de> for Journal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

/// Reads the list a command at a time: as a `Vec<String>` it would take thrice the memory.
impl<'de> Visitor<'de> for Journal {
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
