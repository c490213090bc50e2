//! Breaks a paragraph into rows. Words stay whole, so that a path or a command can be copied.
//!
//! `textwrap` finds the same rows, but with it a move of Gungnir costs four times as much.

use textwrap::core::display_width;

/// A longer command may be broken across rows, or it would not fit a narrow window.
const LONGEST_WHOLE_COMMAND: usize = 26;

/// The words of printable `text` that fit in `width` columns, or else its first word, and the rest.
pub fn first_row(text: &str, width: usize) -> (&str, &str) {
    if text.len() <= width {
        return (text, "");
    }
    // No character has more columns than bytes, so the words in `near` surely fit. To measure them
    // would add up to a quarter to the cost of a move.
    let near = &text[..text.floor_char_boundary(width + 1)];
    let near = &near[..near.find('`').unwrap_or(near.len())];
    let mut end = near.bytes().rposition(|byte| byte == b' ').unwrap_or(0);
    loop {
        let rest = text[end..].trim_ascii_start();
        let start = text.len() - rest.len();
        let next = start + first_word(rest).len();
        if rest.is_empty() || (start > 0 && columns(&text[..next]) > width) {
            return (&text[..end], rest);
        }
        end = next;
    }
}

pub fn columns(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { display_width(text) }
}

/// As much of `text` as fits in `width` columns, and the columns that it takes.
pub fn cut(mut text: &str, width: usize) -> (&str, usize) {
    loop {
        match columns(text) {
            taken if taken <= width => return (text, taken),
            // A character takes two columns at most, so this cuts no more than it must.
            taken => {
                text = &text[..text.floor_char_boundary(text.len() - (taken - width).div_ceil(2))]
            }
        }
    }
}

/// Up to the first space that is not within a short command in backticks.
fn first_word(text: &str) -> &str {
    let command = text.strip_prefix('`').and_then(|inside| inside.find('`'));
    let from =
        command.filter(|length| *length <= LONGEST_WHOLE_COMMAND).map_or(0, |length| length + 1);
    let length = text.bytes().skip(from).position(|byte| byte == b' ');
    length.map_or(text, |length| &text[..from + length])
}

#[cfg(test)]
mod tests {
    use textwrap::core::Word;
    use textwrap::wrap_algorithms::wrap_first_fit;

    use super::*;

    #[test]
    fn a_row_ends_just_where_textwrap_would_end_it() {
        let pieces =
            ["a", "word", "a long command", "é", "鍵", "\u{301}", " ", " ", " ", "`", " `"];
        let mut rng = crate::engine::Rng::seeded(1);
        for _ in 0..20_000 {
            let text: String = (0..rng.below(24)).map(|_| *rng.pick(&pieces)).collect();
            let (mut words, mut rest, width) = (Vec::new(), text.as_str(), rng.index(40));
            while !rest.is_empty() {
                let next = rest[first_word(rest).len()..].trim_start();
                words.push(Word::from(&rest[..rest.len() - next.len()]));
                rest = next;
            }
            let row = wrap_first_fit(&words, &[width as f64])[0];
            let (row, rest) =
                text.split_at(row.iter().map(|it| it.len() + it.whitespace.len()).sum());
            let ours = first_row(&text, width);
            assert_eq!((ours.0.trim_end(), ours.1), (row.trim_end(), rest), "{width} {text:?}");
        }
    }
}
