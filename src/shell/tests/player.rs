//! A person at one window, with a clock that the test sets and a shelf that it can break.

use std::path::Path;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use chrono::{DateTime, NaiveDateTime};

use super::coin::Coin;
use crate::engine::hash;
use crate::keep::{FileError, Key, Listed, Memory, Moment, Record, Shelf, Stamp, Writing};
use crate::shell::{Clock, Host, Shell};

struct Watch(Mutex<Stamp>);

impl Clock for Watch {
    fn now(&self) -> Moment {
        self.0.lock().unwrap().to_utc()
    }

    fn local(&self, moment: Moment) -> NaiveDateTime {
        moment.with_timezone(self.0.lock().unwrap().offset()).naive_local()
    }
}

/// A shelf that takes only so many more changes. Files are elsewhere, and always taken.
pub struct Brittle {
    memory: Memory,
    changes_left: AtomicUsize,
}

impl Brittle {
    pub fn take_only(&self, changes: usize) {
        self.changes_left.store(changes, Ordering::Relaxed);
    }

    fn change(&self, key: Key<'_>) -> Result<&Memory, FileError> {
        let spend = |left: usize| left.checked_sub((!matches!(key, Key::File(_))).into());
        let spent = self.changes_left.fetch_update(Ordering::Relaxed, Ordering::Relaxed, spend);
        spent.map(|_| &self.memory).map_err(|_| FileError::NoRoom)
    }

    pub fn put(&self, key: Key<'_>, text: &str) {
        self.memory.write(key, text, Writing::default()).unwrap();
    }

    pub fn get(&self, key: Key<'_>) -> String {
        self.read(key, usize::MAX).unwrap()
    }
}

impl Shelf for Brittle {
    fn saves_place(&self) -> String {
        self.memory.saves_place()
    }

    fn place(&self, key: Key<'_>) -> String {
        self.memory.place(key)
    }

    fn holds(&self, key: Key<'_>) -> bool {
        self.memory.holds(key)
    }

    fn read(&self, key: Key<'_>, limit: usize) -> Result<String, FileError> {
        self.memory.read(key, limit)
    }

    fn write(&self, key: Key<'_>, text: &str, how: Writing<'_>) -> Result<(), FileError> {
        self.change(key)?.write(key, text, how)
    }

    fn remove(&self, key: Key<'_>) -> Result<(), FileError> {
        self.change(key)?.remove(key)
    }

    fn saves(&self) -> Result<Vec<Listed>, FileError> {
        self.memory.saves()
    }
}

pub struct Player {
    pub shell: Shell,
    pub shelf: Arc<Brittle>,
    watch: Arc<Watch>,
}

impl Player {
    pub fn new() -> Self {
        let shelf = Brittle { memory: Memory::new(Path::new("")), changes_left: usize::MAX.into() };
        let mut player = Self::seated(Arc::new(shelf), Arc::new(Watch(Mutex::default())));
        player.on(1);
        player
    }

    fn seated(shelf: Arc<Brittle>, watch: Arc<Watch>) -> Self {
        thread_local!(static DRAWN: AtomicU64 = const { AtomicU64::new(0) });
        let luck = || hash(&DRAWN.with(|it| it.fetch_add(1, Ordering::Relaxed)).to_string());
        let host =
            Host { shelf: shelf.clone(), attended: true, luck, clock: watch.clone(), record: None };
        Self { shell: Shell::hosted(crate::games::games().with::<Coin>(), host), shelf, watch }
    }

    /// Another window on the same shelf.
    pub fn window(&self) -> Self {
        Self::seated(self.shelf.clone(), self.watch.clone())
    }

    /// Ends the program with no warning, and starts it again.
    pub fn restarts(&mut self) -> &mut Self {
        *self = self.window();
        self
    }

    /// Backs up, and hands the file to `other` as `from.json`.
    pub fn hands_backup_to(&mut self, other: &Self) {
        self.types("backup all.json");
        other.shelf.put(Key::File("from.json"), &self.shelf.get(Key::File("all.json")));
        self.shelf.remove(Key::File("all.json")).unwrap();
    }

    /// Merges a backup of `other`, and returns what is said.
    #[track_caller]
    pub fn merges(&mut self, other: &mut Self) -> String {
        other.hands_backup_to(self);
        self.says("merge from.json")
    }

    pub fn results(&self) -> Vec<Record> {
        self.shell.keeper.store.scores.book().records().to_vec()
    }

    /// The name of every unfinished game, newest first.
    pub fn unfinished(&self) -> Vec<String> {
        let games = self.shell.keeper.attempts(&self.shell.table).shown(true);
        games.iter().map(|it| it.name()).collect()
    }

    #[track_caller]
    pub fn says(&mut self, line: &str) -> String {
        let response = self.shell.send(line);
        assert!(!response.error, "{line}: {}", response.text);
        response.text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn is_helped(&mut self) -> bool {
        self.shell.send("seed").helped
    }

    /// Sets the watch to a day of March 2027, a time and a zone, as in "01 23:59 +09:00".
    pub fn at(&mut self, time: &str) -> &mut Self {
        let time = DateTime::parse_from_str(&format!("2027-03-{time}"), "%F %R %:z");
        *self.watch.0.lock().unwrap() = time.unwrap();
        self
    }

    pub fn on(&mut self, day: u32) -> &mut Self {
        self.at(&format!("{day:02} 12:00 +00:00"))
    }

    #[track_caller]
    pub fn types(&mut self, line: &str) -> &mut Self {
        self.reads(line, "")
    }

    #[track_caller]
    pub fn reads(&mut self, line: &str, expected: &str) -> &mut Self {
        let text = self.says(line);
        assert!(text.contains(expected), "no {expected:?} in:\n{text}");
        self
    }

    /// Finishes the current game, and returns its ending.
    pub fn wins(&mut self) -> String {
        let solution = self.shell.solution().unwrap();
        solution.iter().map(|command| self.shell.send(command).text).last().unwrap()
    }

    /// Loses the current inquest by confronting whoever cannot be proved a liar.
    pub fn loses(&mut self) -> &mut Self {
        for statement in (1..).take(40) {
            let mut copy = Shell::new(crate::games::games());
            copy.import(&self.shell.export().unwrap()).unwrap();
            let confront = format!("confront s{statement}");
            if copy.send(&confront).rules.contains(&"inquest.rebuffed") {
                self.types(&confront);
            }
        }
        assert_eq!(self.shell.status(), Some(crate::Status::Lost));
        self
    }

    pub fn wins_daily(&mut self) -> &mut Self {
        self.types("daily key").wins();
        self
    }

    #[track_caller]
    pub fn has_streak(&mut self, streak: &str) -> &mut Self {
        self.reads("daily", &format!("Streak in any game: {streak}."))
    }
}
