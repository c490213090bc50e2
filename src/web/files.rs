//! The files that a page knows: those that the player opens, and those that it hands over.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::browser;

/// Where a tab keeps its word lists over a reload.
const LISTS: &str = "lists";
/// Room for a dictionary, and well within what a tab may keep.
const LIST_BYTES_KEPT: usize = 2 << 20;

/// A clone shares them.
#[derive(Clone)]
pub struct Files(Arc<Mutex<Held>>);

struct Held {
    /// Names and texts, oldest first.
    files: Vec<(String, String)>,
    news: Option<News>,
}

/// What a command did about files.
#[derive(Clone, Copy)]
pub enum News {
    Found,
    Missed,
    Downloaded,
}

impl Files {
    /// The word lists that this tab had before a reload.
    pub fn recalled() -> Self {
        Self(Arc::new(Mutex::new(Held { files: kept_lists(), news: None })))
    }

    fn held(&self) -> MutexGuard<'_, Held> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, name: &str) -> Option<String> {
        let held = &self.held().files;
        // Failing its own name, by any name that differs only in case and marks.
        let exact = held.iter().rfind(|(known, _)| known == name);
        let loose = |name: &str| plain_name(name).to_lowercase();
        let found = exact.or_else(|| held.iter().rfind(|(known, _)| loose(known) == loose(name)));
        found.map(|(_, text)| text.clone())
    }

    pub fn add(&self, name: &str, text: &str) {
        let held = &mut self.held().files;
        held.retain(|(known, _)| known != name);
        held.push((name.into(), text.into()));
    }

    /// Has a word list outlast a reload, if there is room.
    pub fn keep_list(&self, name: &str, text: &str) -> bool {
        let mut lists = kept_lists();
        lists.retain(|(known, _)| known != name);
        lists.extend((text.len() <= LIST_BYTES_KEPT).then(|| (name.into(), text.into())));
        while lists.iter().map(|(_, text)| text.len()).sum::<usize>() > LIST_BYTES_KEPT {
            lists.remove(0);
        }
        serde_json::to_string(&lists).is_ok_and(|json| browser::keep(LISTS, &json))
            && text.len() <= LIST_BYTES_KEPT
    }

    /// Only the first news of a command is kept: a damaged file is no missing one, even if its
    /// backup is then looked for.
    pub fn note(&self, news: News) {
        self.held().news.get_or_insert(news);
    }

    pub fn take_news(&self) -> Option<News> {
        self.held().news.take()
    }
}

fn kept_lists() -> Vec<(String, String)> {
    browser::recall(LISTS).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
}

/// `name` as one word that can only be a name, whatever a command makes of it.
pub fn plain_name(name: &str) -> String {
    name.replace(|c: char| !c.is_alphanumeric() && !"-_.".contains(c), "-")
}
