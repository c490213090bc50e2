//! Rewrites a transcript with today's output. Every other line is copied as it stands.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use super::backup;
use super::compare::{agrees, counted, stretches};
use super::format::{Step, is_output};
use crate::engine::printable;
use crate::keep::FileError;
use crate::keep::limits::TRANSCRIPT_BYTES;
use crate::keep::shelf::{files, replace};

/// No command answers at such length, and a diff of more would be slow.
pub const LONGEST_OUTPUT_LINES: usize = 10_000;
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Update {
    former: Vec<u8>,
    /// The text of `former`, with its own line ends and spaces.
    stale: String,
    /// How many bytes and lines of that have been dealt with.
    done: (usize, usize),
    fresh: String,
    line_end: &'static str,
    pub has_changed: bool,
    /// The lines that are gone, as a diff shows them, and the number of the last.
    removed: (String, usize),
}

impl Update {
    pub fn of(path: &Path) -> Result<Self, FileError> {
        let former = files::read_ordinary(path, TRANSCRIPT_BYTES)?;
        let stale = encoding_rs::UTF_8.decode(&former).0.into_owned();
        let first = &stale[..first_line_length(&stale)];
        let line_end = ["\r\n", "\r"].into_iter().find(|end| first.ends_with(end)).unwrap_or("\n");
        let is_marked = former.starts_with(BYTE_ORDER_MARK.as_bytes());
        let fresh = if is_marked { BYTE_ORDER_MARK.into() } else { String::new() };
        let (done, removed) = Default::default();
        Ok(Self { former, stale, done, fresh, line_end, has_changed: false, removed })
    }

    /// Notes stay where they are, and so does each `...` unless a line next to it has changed.
    pub fn rewrite(&mut self, step: &Step<'_>, output: &str) {
        if agrees(step, output) {
            return;
        }
        self.has_changed = true;
        let (numbers, old): (Vec<_>, Vec<_>) = step.expected().take(LONGEST_OUTPUT_LINES).unzip();
        let (new, passages): (Vec<_>, _) = (counted(output).collect(), passages(output));
        let mut lines = step.lines().peekable();
        self.copy_through(step.line);
        let mut follows_change = false;
        for stretch in stretches(&old, &new) {
            // A line that comes or goes may move the start of a paragraph.
            if std::mem::replace(&mut follows_change, !stretch.agrees)
                && stretch.agrees
                && let Some(passage) = passages[stretch.new.clone()].first()
            {
                while lines.next_if(|(_, line)| line.is_empty()).is_some() {
                    self.next_line();
                }
                self.write(&passage[..passage.len() - passage.trim_start_matches('\n').len()]);
            }
            let last = numbers[stretch.old.clone()].last().copied().unwrap_or(0);
            while let Some((number, line)) = lines.next_if(|(number, _)| *number <= last) {
                match stretch.agrees || line.starts_with('#') {
                    true => self.copy_through(number),
                    false => self.remove(number, line),
                }
            }
            if !stretch.agrees {
                passages[stretch.new].iter().for_each(|passage| self.write(passage));
            }
        }
    }

    /// Replaces the file. Gives the name of its backup, and the lines that were removed.
    pub fn store(mut self, path: &Path) -> Result<(PathBuf, String), FileError> {
        self.fresh.push_str(&self.stale[self.done.0..]);
        if self.fresh.len() > TRANSCRIPT_BYTES {
            return Err(FileError::TooLarge(TRANSCRIPT_BYTES));
        }
        let backup = backup::keep(path, &self.former)?;
        // If the transcript stays as it was, it needs no backup.
        replace(path, self.fresh.as_bytes()).inspect_err(|_| _ = std::fs::remove_file(&backup))?;
        Ok((backup, self.removed.0))
    }

    fn next_line(&mut self) -> std::ops::Range<usize> {
        let (start, lines) = self.done;
        self.done = (start + first_line_length(&self.stale[start..]), lines + 1);
        start..self.done.0
    }

    fn copy_through(&mut self, number: usize) {
        while self.done.1 < number {
            let line = self.next_line();
            self.fresh.push_str(&self.stale[line]);
            if !self.fresh.ends_with(['\n', '\r']) {
                self.fresh.push_str(self.line_end);
            }
        }
    }

    fn remove(&mut self, number: usize, line: &str) {
        self.next_line();
        let (told, last) = &mut self.removed;
        if is_output(line) {
            if std::mem::replace(last, number) + 1 != number {
                let _ = write!(told, "\n  from line {number}:");
            }
            told.extend(["\n- ", &printable(line)]);
        } else if *last + 1 == number {
            *last = number;
        }
    }

    fn write(&mut self, text: &str) {
        // Past the limit it will not be stored, so it need not fill the memory.
        if self.fresh.len() <= TRANSCRIPT_BYTES {
            self.fresh.push_str(&text.replace('\n', self.line_end));
        }
    }
}

/// How many bytes the first line takes, with its end.
fn first_line_length(text: &str) -> usize {
    let end = text.find(['\n', '\r']);
    end.map_or(text.len(), |end| end + if text[end..].starts_with("\r\n") { 2 } else { 1 })
}

/// Each line of `output` that counts, with the empty lines above it.
fn passages(output: &str) -> Vec<&str> {
    let (mut passages, mut start, mut end) = (Vec::new(), 0, 0);
    for line in output.split_inclusive('\n') {
        end += line.len();
        if !line.trim_end().is_empty() {
            passages.push(&output[start..end]);
            start = end;
        }
    }
    passages
}
