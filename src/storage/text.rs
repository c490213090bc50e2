//! Reads text as people save it: UTF-8, UTF-16 or Windows-1252, with any line ends.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::FileError;

const BUFFER_BYTES: usize = 64 * 1024;

/// The lines of a file or a pipe. It never waits for more input than the next line needs, so a
/// program on the other end of a pipe can take turns with it.
pub struct LineReader<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    /// The whole lines that came in together, decoded, each ending in `\n`.
    batch: String,
    /// How many bytes of them have been handed out.
    taken: usize,
    longest: usize,
    sniffed: bool,
    /// The last line ended in a CR, so an LF that comes next is part of that line end.
    after_cr: bool,
}

impl<'a> LineReader<'a> {
    /// Reads `source`, giving up on a line that has no end within `longest` bytes.
    pub fn new(source: impl Read + 'a, longest: usize) -> Self {
        Self {
            source: BufReader::with_capacity(BUFFER_BYTES, Box::new(source)),
            batch: String::new(),
            taken: 0,
            longest,
            sniffed: false,
            after_cr: false,
        }
    }

    /// Whether [`LineReader::next_line`] may have to wait for input.
    pub fn may_wait(&self) -> bool {
        self.taken == self.batch.len()
    }

    /// The next line without its end, or `None` when there are no more.
    pub fn next_line(&mut self) -> Result<Option<&str>, FileError> {
        if self.may_wait() {
            (self.batch, self.taken) = (decode_lines(&self.whole_lines()?), 0);
        }
        let unread = &self.batch[self.taken..];
        let line = unread.split_once('\n').map(|(line, _)| line);
        self.taken += line.map_or(0, |line| line.len() + 1);
        Ok(line)
    }

    /// Waits for a line, and takes any more that are at hand. At the end there are none.
    fn whole_lines(&mut self) -> Result<Vec<u8>, FileError> {
        let mut lines = Vec::new();
        if !std::mem::replace(&mut self.sniffed, true) {
            // A terminal reports its end just once.
            if self.source.fill_buf()?.is_empty() {
                return Ok(lines);
            }
            self.sniff()?;
        }
        loop {
            let bytes = self.source.fill_buf()?;
            if bytes.is_empty() {
                return Ok(lines);
            }
            let start = usize::from(std::mem::take(&mut self.after_cr) && bytes[0] == b'\n');
            let bytes = &bytes[start..];
            if lines.len() + bytes.iter().position(is_line_end).unwrap_or(bytes.len())
                > self.longest
            {
                return Err(FileError::TooLarge(self.longest));
            }
            let last_end = bytes.iter().rposition(is_line_end);
            let length = last_end.map_or(bytes.len(), |end| end + 1);
            lines.extend_from_slice(&bytes[..length]);
            self.source.consume(start + length);
            if last_end.is_some() {
                self.after_cr = lines.ends_with(b"\r");
                return Ok(lines);
            }
        }
    }

    /// Has UTF-16 turned into UTF-8 on the way in.
    fn sniff(&mut self) -> io::Result<()> {
        let Some(encoding) = utf16(self.source.fill_buf()?) else { return Ok(()) };
        let raw = std::mem::replace(&mut self.source, BufReader::new(Box::new(io::empty())));
        *self.source.get_mut() =
            Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(raw));
        Ok(())
    }
}

/// The kind of UTF-16 that a text with this `start` is in, if any.
fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [0xff] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0xfe] => Some(UTF_16BE),
        _ if !start.contains(&0) => None,
        _ => {
            let little = likeness(start, u16::from_le_bytes);
            let big = likeness(start, u16::from_be_bytes);
            little.or(big).map(|_| if little >= big { UTF_16LE } else { UTF_16BE })
        }
    }
}

/// How well `bytes` read as UTF-16 in one byte order, if they do at all: how many line ends they
/// then have, and how many letters of Latin-1. Text in any script has the former.
fn likeness(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<(usize, usize)> {
    let (pairs, _) = bytes.as_chunks();
    let count = |test: fn([u8; 2]) -> bool| {
        pairs.iter().filter(|pair| test(unit(**pair).to_be_bytes())).count()
    };
    let line_ends = count(|[high, low]| high == 0 && is_line_end(&low));
    // A stray zero in other text makes one line end, but the rest do not line up with it.
    let false_ends = count(|[high, low]| high != 0 && is_line_end(&low));
    let latin = count(|[high, low]| high == 0 && low != 0);
    let is_text = count(|pair| pair == [0, 0]) * 2 < pairs.len();
    (is_text && (line_ends > false_ends || latin * 2 > pairs.len())).then_some((line_ends, latin))
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// How many bytes the first line takes, with its end.
pub(crate) fn first_line_length(bytes: &[u8]) -> usize {
    let end = bytes.iter().position(is_line_end);
    end.map_or(bytes.len(), |end| end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 })
}

/// A file's bytes, turned into UTF-8 if they are UTF-16 and otherwise as they are.
pub(crate) fn without_utf16(bytes: Vec<u8>) -> Result<Vec<u8>, FileError> {
    let Some(encoding) = utf16(&bytes[..bytes.len().min(BUFFER_BYTES)]) else { return Ok(bytes) };
    match encoding.decode_with_bom_removal(&bytes) {
        (text, false) => Ok(text.into_owned().into_bytes()),
        _ => Err(FileError::Other("some of it is not valid UTF-16. Save it as UTF-8.".into())),
    }
}

/// Each line of `bytes` as text that ends in `\n`.
fn decode_lines(bytes: &[u8]) -> String {
    // Most input needs no change. To take it all at once saves a fifth of checking a transcript.
    if bytes.is_ascii() && bytes.ends_with(b"\n") && !bytes.contains(&b'\r') {
        return decode(bytes).into();
    }
    let (mut text, mut rest) = (String::new(), bytes);
    while !rest.is_empty() {
        let (line, after) = rest.split_at(first_line_length(rest));
        let line = line.split(is_line_end).next().unwrap_or(line);
        text.extend([&decode(line), "\n"]);
        rest = after;
    }
    text
}

/// Text in Windows-1252 is almost never valid UTF-8 by accident, so that is the test.
fn decode(line: &[u8]) -> Cow<'_, str> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    match std::str::from_utf8(line) {
        Ok(text) => text.into(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
    }
}

/// All of `source`, with each line ending in `\n` and in no space.
pub(super) fn read(source: impl Read, limit: usize) -> Result<String, FileError> {
    let mut lines = LineReader::new(source, limit);
    let mut text = String::new();
    while let Some(line) = lines.next_line()? {
        text.extend([line.trim_end(), "\n"]);
    }
    Ok(text)
}

/// The text of a file that holds `bytes`, just as it would be read from the disk.
#[cfg_attr(not(feature = "web"), allow(dead_code))]
pub(crate) fn from_bytes(bytes: &[u8]) -> String {
    // Memory cannot fail to be read, and no line is over this limit.
    read(bytes, usize::MAX).unwrap_or_default()
}

/// Refuses the file of a word processor or a spreadsheet, given its bytes or those of its text.
pub(crate) fn ensure_plain(bytes: &[u8]) -> Result<(), FileError> {
    // .docx, .xlsx and .odt; .doc and .xls, before and after decoding; RTF; PDF.
    const DOCUMENTS: [&[u8]; 5] =
        [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", "ÐÏ\x11à".as_bytes(), b"{\\rtf", b"%PDF-"];
    let advice = "it is a document, not plain text. Save it as a .txt file.";
    match DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        true => Err(FileError::Other(advice.into())),
        false => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A pipe at its worst.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            Read::take(&mut self.0, 1).read(buffer)
        }
    }

    fn in_utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn every_common_form_gives_the_same_text_however_it_arrives() {
        for bytes in [
            "café\n\ngo\n".into(),
            "café\r\n\r\ngo\r\n".into(),
            "café\r\rgo\r".into(),
            "\u{feff}café \n\t\ngo".into(),
            b"caf\xe9\r\n\r\ngo\r\n".to_vec(),
            in_utf16("\u{feff}café\r\n\r\ngo\r\n", u16::to_le_bytes),
            in_utf16("\u{feff}café\n\ngo", u16::to_be_bytes),
        ] {
            assert_eq!(from_bytes(&bytes), "café\n\ngo\n", "{bytes:?}");
            assert_eq!(read(Trickle(&bytes), 99).unwrap(), "café\n\ngo\n", "{bytes:?}");
        }
    }

    #[test]
    fn where_the_input_is_cut_makes_no_difference() {
        let pieces: [&[u8]; 7] =
            [b"go", b"\n", b"\r", b"\r\n", b"\xe9", b"\xc3\xa9", b"\xef\xbb\xbf"];
        let mut rng = crate::engine::Rng::seeded(1);
        for _ in 0..2000 {
            let bytes: Vec<u8> = (0..8).flat_map(|_| *rng.pick(&pieces)).copied().collect();
            let (early, late) = bytes.split_at(rng.index(bytes.len()));
            let whole = read(&bytes[..], 99).unwrap();
            assert_eq!(read(early.chain(late), 99).unwrap(), whole, "{early:?} {late:?}");
            assert_eq!(read(Trickle(&bytes), 99).unwrap(), whole, "{bytes:?}");
        }
    }

    #[test]
    fn utf16_is_known_without_its_mark() {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            for text in ["go\n", "“go”\n", "дом\nкот\n", "一\n", "上海\n鍵\n", "• a\n", "🎲\n"]
            {
                assert_eq!(read(&in_utf16(text, order)[..], 99).unwrap(), text);
            }
            assert_eq!(read(&in_utf16("“go”, go", order)[..], 99).unwrap(), "“go”, go\n");
        }
    }

    #[test]
    fn a_stray_zero_does_not_make_utf16() {
        for text in ["look\ngo\0\nmap\nhint\n", "look\n\0go\nmap\nhint\n", "go\n\0\0\0\0\0\n"] {
            assert_eq!(read(text.as_bytes(), 99).unwrap(), text);
        }
    }

    #[test]
    fn a_document_is_known_before_and_after_it_is_decoded() {
        for start in [&b"PK\x03\x04\x14\0"[..], b"\xd0\xcf\x11\xe0\xa1", b"{\\rtf1", b"%PDF-1.7"] {
            assert!(ensure_plain(start).is_err());
            assert!(ensure_plain(from_bytes(start).as_bytes()).is_err());
        }
        assert!(ensure_plain(b"PK\nrtf\n").is_ok());
    }

    #[test]
    fn an_endless_line_is_given_up_on() {
        assert!(matches!(read(io::repeat(0), 99), Err(FileError::TooLarge(99))));
    }

    #[test]
    fn half_a_line_end_is_not_taken_for_another_line() {
        let mut lines = LineReader::new(&b"a\r\nb\r\n"[..], 99);
        lines.next_line().unwrap();
        assert!(!lines.may_wait());
        lines.next_line().unwrap();
        assert!(lines.may_wait());
    }
}
