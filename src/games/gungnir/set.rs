//! A set of worlds or of things. The state is copied on every move, and this needs no allocation.

use std::marker::PhantomData;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::thing::Thing;
use super::world::World;

/// An enum of at most sixteen values.
pub trait Member: Copy + 'static {
    const MEMBERS: &[Self];

    fn bit(self) -> u16;
}

impl Member for World {
    const MEMBERS: &[Self] = &Self::ALL;

    fn bit(self) -> u16 {
        1 << self as u16
    }
}

impl Member for Thing {
    const MEMBERS: &[Self] = &Self::ALL;

    fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// A save holds it as a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Set<T>(u16, PhantomData<T>);

impl<T: Member> Set<T> {
    pub fn of(members: &[T]) -> Self {
        Self(members.iter().fold(0, |bits, member| bits | member.bit()), PhantomData)
    }

    pub fn insert(&mut self, member: T) {
        self.0 |= member.bit();
    }

    pub fn contains(self, member: T) -> bool {
        self.0 & member.bit() != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// In the order of the enum.
    pub fn iter(self) -> impl Iterator<Item = T> + Clone {
        T::MEMBERS.iter().copied().filter(move |member| self.contains(*member))
    }
}

impl<T: Member + Serialize> Serialize for Set<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Member + Deserialize<'de>> Deserialize<'de> for Set<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(|members| Self::of(&members))
    }
}
