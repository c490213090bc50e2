//! Rewrites a transcript with today's output. Every other line is copied byte for byte.

use std::collections::HashSet;
use std::path::Path;

use super::compare::{agrees, counted, stretches};
use super::format::{ANYTHING, Step, Transcript, is_output};
use crate::storage::limits::TRANSCRIPT_BYTES;
use crate::storage::{FileError, disk};

/// No command answers at such length, and a diff of more would be slow.
pub const LONGEST_OUTPUT_LINES: usize = 10_000;
/// Goes in front of a line that somebody may have written.
pub const KEPT: &str = "# Kept: ";

#[derive(Default)]
pub struct Update {
    stale: Vec<u8>,
    /// How many bytes and lines of that have been dealt with.
    done: (usize, usize),
    fresh: Vec<u8>,
    line_end: Vec<u8>,
    /// The file says that it is a transcript, so all its text is output.
    pub is_declared: bool,
    pub has_changed: bool,
    /// How many words stand in lines that are like today's output, and how many in the rest.
    pub like: usize,
    pub unlike: usize,
    /// How many lines have become comments.
    pub kept: usize,
}

impl Update {
    pub fn of(transcript: &Transcript) -> Result<Self, FileError> {
        if !transcript.path.is_file() {
            return Err(FileError::NotAFile);
        }
        let stale =
            encoding_rs::UTF_8.decode(&std::fs::read(&transcript.path)?).0.as_bytes().to_vec();
        let first = &stale[..first_line_length(&stale)];
        let line_end = ["\r\n", "\r"].into_iter().find(|end| first.ends_with(end.as_bytes()));
        let line_end = line_end.unwrap_or("\n").into();
        Ok(Self { stale, line_end, is_declared: transcript.is_declared(), ..Self::default() })
    }

    /// Notes stay where they are, and so does each `...` unless a line next to it has changed.
    pub fn rewrite(&mut self, step: &Step<'_>, output: &str) {
        if agrees(step, output) {
            return self.like += step.expected().map(|(_, line)| words(line).len()).sum::<usize>();
        }
        self.has_changed = true;
        let (numbers, old): (Vec<_>, Vec<_>) = step.expected().take(LONGEST_OUTPUT_LINES).unzip();
        let is_like = likeness(output);
        for line in &old {
            *(if is_like(line) { &mut self.like } else { &mut self.unlike }) += words(line).len();
        }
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
                while lines.next_if(|(_, line)| line.trim().is_empty()).is_some() {
                    self.next_line();
                }
                self.write(&passage[..passage.len() - passage.trim_start_matches('\n').len()]);
            }
            let last = numbers[stretch.old.clone()].last().copied().unwrap_or(0);
            // Lines that give way one for one, beside others that agree, were only reworded.
            let is_reworded =
                stretch.old.len() == stretch.new.len() && stretch.old.len() < old.len();
            while let Some((number, line)) = lines.next_if(|(number, _)| *number <= last) {
                if stretch.agrees || line.starts_with('#') {
                    self.copy_through(number);
                } else if self.is_declared || is_reworded || !is_output(line) || is_like(line) {
                    self.next_line();
                } else {
                    self.write(KEPT);
                    self.copy_through(number);
                    self.kept += 1;
                }
            }
            if !stretch.agrees {
                passages[stretch.new].iter().for_each(|passage| self.write(passage));
            }
        }
    }

    pub fn store(mut self, path: &Path) -> Result<(), FileError> {
        self.fresh.extend(&self.stale[self.done.0..]);
        match self.fresh.len() > TRANSCRIPT_BYTES {
            true => Err(FileError::TooLarge(TRANSCRIPT_BYTES)),
            false => disk::replace(path, &self.fresh),
        }
    }

    fn next_line(&mut self) -> std::ops::Range<usize> {
        let (start, lines) = self.done;
        self.done = (start + first_line_length(&self.stale[start..]), lines + 1);
        start..self.done.0
    }

    fn copy_through(&mut self, number: usize) {
        while self.done.1 < number {
            let line = self.next_line();
            self.fresh.extend(&self.stale[line]);
            if !matches!(self.fresh.last(), Some(b'\n' | b'\r')) {
                self.fresh.extend(&self.line_end);
            }
        }
    }

    fn write(&mut self, text: &str) {
        // Past the limit it will not be stored, so it need not fill the memory.
        if self.fresh.len() <= TRANSCRIPT_BYTES {
            let lines: Vec<_> = text.split('\n').map(str::as_bytes).collect();
            self.fresh.extend(lines.join(&self.line_end[..]));
        }
    }
}

/// The words of an expected line, or enough of them to judge it by.
fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().filter(|word| *word != ANYTHING).take(100).collect()
}

/// Tells if a line is like `output`, however that is wrapped: half its pairs of words are there.
fn likeness(output: &str) -> impl Fn(&str) -> bool {
    let all: Vec<&str> = output.split_whitespace().collect();
    let known: HashSet<String> =
        all.windows(2).chain(all.chunks(1)).map(|it| it.join(" ")).collect();
    move |line| {
        let words = words(line);
        let pairs = words.windows(words.len().clamp(1, 2));
        pairs.clone().filter(|pair| known.contains(&pair.join(" "))).count() * 2 >= pairs.len()
    }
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

/// How many bytes the first line takes, with its end.
fn first_line_length(bytes: &[u8]) -> usize {
    let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
    end.map_or(bytes.len(), |end| end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 })
}
