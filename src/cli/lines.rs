//! Reads a pipe line by line. It never waits for more than the next line needs, so a program at
//! the other end can take turns with it.

use std::io::{BufRead, BufReader, Read};

use encoding_rs::{Decoder, UTF_8};

use crate::keep::Error;
use crate::keep::limits::{ENDLESS_LINE_BYTES, MIB};

const BUFFER_BYTES: usize = 64 * 1024;

/// The lines of UTF-8 or marked UTF-16. Any other byte becomes U+FFFD, so the shell refuses its line.
pub struct LineReader<R> {
    source: BufReader<R>,
    /// `None` once the input has ended, which a terminal reports just once.
    decoder: Option<Decoder>,
    /// What has come in, with `\n` for every kind of line end.
    text: String,
    /// How many bytes of that have been handed out, and how many are in whole lines.
    taken: usize,
    whole: usize,
    /// The text so far ended in a CR, so an LF that comes next is part of that line end.
    after_cr: bool,
}

impl<R: Read> LineReader<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: BufReader::with_capacity(BUFFER_BYTES, source),
            decoder: Some(UTF_8.new_decoder()),
            text: String::new(),
            taken: 0,
            whole: 0,
            after_cr: false,
        }
    }

    /// Whether [`LineReader::next_line`] may have to wait for input.
    pub fn may_wait(&self) -> bool {
        self.taken == self.whole
    }

    /// The next line without its end, or `None` when there are no more.
    pub fn next_line(&mut self) -> Result<Option<&str>, Error> {
        if self.may_wait() {
            self.await_line()?;
        }
        let unread = &self.text[self.taken..self.whole];
        let Some(length) = unread.bytes().position(|byte| byte == b'\n') else { return Ok(None) };
        self.taken += length + 1;
        // Files that were joined keep the marks with which they began.
        Ok(Some(unread[..length].trim_start_matches('\u{feff}')))
    }

    /// Reads until there is a whole line, or the input ends.
    fn await_line(&mut self) -> Result<(), Error> {
        self.text.drain(..self.taken);
        (self.taken, self.whole) = (0, 0);
        let mut received = 0;
        while let Some(decoder) = self.decoder.as_mut().filter(|_| self.whole == 0) {
            if received > ENDLESS_LINE_BYTES {
                return Err(Error::new(format!(
                    "Cannot read the input: a line is too long, with no end in {} MiB. Send one \
                     command to a line.",
                    ENDLESS_LINE_BYTES / MIB
                )));
            }
            let bytes = self.source.fill_buf().map_err(|error| {
                Error::new(format!("Cannot read the input: {error}. Check where it comes from."))
            })?;
            // A byte makes at most three, and the decoder may hold the start of a character.
            let mut piece = String::with_capacity(3 * (bytes.len() + 4));
            let (_, length, _) = decoder.decode_to_string(bytes, &mut piece, bytes.is_empty());
            if bytes.is_empty() {
                self.decoder = None;
            }
            self.source.consume(length);
            received += length;
            self.take_in(&piece);
        }
        if self.whole == 0 && !self.text.is_empty() {
            self.text.push('\n');
            self.whole = self.text.len();
        }
        Ok(())
    }

    fn take_in(&mut self, piece: &str) {
        if piece.is_empty() {
            return;
        }
        let after_cr = std::mem::replace(&mut self.after_cr, piece.ends_with('\r'));
        let piece = piece.strip_prefix('\n').filter(|_| after_cr).unwrap_or(piece);
        let start = self.text.len();
        match piece.contains('\r') {
            true => self.text.push_str(&piece.replace("\r\n", "\n").replace('\r', "\n")),
            false => self.text.push_str(piece),
        }
        if let Some(last) = self.text[start..].rfind('\n') {
            self.whole = start + last + 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;

    /// A pipe at its worst.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            Read::take(&mut self.0, 1).read(buffer)
        }
    }

    /// A bot that has sent all that it will until it gets an answer.
    struct Waiting;

    impl Read for Waiting {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("this would wait for ever")
        }
    }

    fn lines(source: impl Read) -> Vec<String> {
        let mut reader = LineReader::new(source);
        std::iter::from_fn(|| reader.next_line().unwrap().map(String::from)).collect()
    }

    fn in_utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn every_form_gives_the_same_lines_however_it_arrives() {
        for bytes in [
            "café\n\ngo\n".into(),
            "café\r\n\r\ngo\r\n".into(),
            "café\r\rgo\r".into(),
            "\u{feff}café\n\n\u{feff}go".into(),
            in_utf16("\u{feff}café\r\n\r\ngo\r\n", u16::to_le_bytes),
            in_utf16("\u{feff}café\n\ngo", u16::to_be_bytes),
        ] {
            assert_eq!(lines(&bytes[..]), ["café", "", "go"], "{bytes:?}");
            assert_eq!(lines(Trickle(&bytes)), ["café", "", "go"], "{bytes:?}");
        }
    }

    #[test]
    fn a_byte_that_is_not_text_spoils_only_its_own_line() {
        let bytes = b"n\0\ncaf\xe9\ngo\n\xc3";
        let expected = ["n\0", "caf\u{fffd}", "go", "\u{fffd}"];
        assert_eq!(lines(&bytes[..]), expected);
        assert_eq!(lines(Trickle(bytes)), expected);
    }

    #[test]
    fn the_shortest_line_is_handed_over_without_waiting_for_more() {
        for (sent, line) in [("n\n", "n"), ("n\r", "n"), ("\n", ""), ("\u{feff}n\r\n", "n")] {
            let mut reader = LineReader::new(sent.as_bytes().chain(Waiting));
            assert_eq!(reader.next_line().unwrap(), Some(line));
            assert!(reader.may_wait());
        }
    }

    #[test]
    fn an_endless_line_is_given_up_on() {
        let error = LineReader::new(io::repeat(0)).next_line().unwrap_err();
        assert!(error.to_string().contains("no end in 16 MiB"), "{error}");
    }
}
