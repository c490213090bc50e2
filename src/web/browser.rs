//! What the page borrows from the browser, through `web/src/host.ts`.

use chrono::{NaiveDateTime, TimeDelta};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::keep::Moment;
use crate::shell::Clock;

#[wasm_bindgen(raw_module = "parlour-host")]
extern "C" {
    /// `None` also where storage is blocked.
    pub fn get(key: &str) -> Option<String>;
    /// Gives the name of the browser's error, if there is one.
    pub fn set(key: &str, value: &str) -> Option<String>;
    pub fn remove(key: &str);
    pub fn keys() -> Vec<String>;
    pub fn download(name: &str, text: &str);
    /// Keeps a value in this tab over a reload, and tells whether there was room.
    pub fn keep(name: &str, value: &str) -> bool;
    pub fn recall(name: &str) -> Option<String>;
    pub fn luck() -> u64;
    /// Milliseconds since 1970.
    fn now() -> f64;
    /// How far local time was ahead of Greenwich at that moment.
    #[wasm_bindgen(js_name = minutesAhead)]
    fn minutes_ahead(moment: f64) -> i32;
}

pub struct BrowserClock;

impl Clock for BrowserClock {
    fn now(&self) -> Moment {
        Moment::from_timestamp_millis(now() as i64).unwrap_or_default()
    }

    fn local(&self, moment: Moment) -> NaiveDateTime {
        let ahead = TimeDelta::minutes(minutes_ahead(moment.timestamp_millis() as f64).into());
        moment.checked_add_signed(ahead).unwrap_or(moment).naive_utc()
    }
}
