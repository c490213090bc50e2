//! What is kept for a person, tried through the shell with a clock and a shelf of the test's own.

mod book;
mod calendar;
mod coin;
mod dailies;
mod help;
mod merging;
mod player;
mod three_stores;
mod tutorial;
mod upgrade;
mod windows;
