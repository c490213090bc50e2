//! What can be wrong with a line of a transcript, and how it is shown.

/// One slip tends to upset every later step, and the first few show it as well as all would.
pub const PROBLEMS_SHOWN: usize = 5;

/// What is wrong at a line.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub line: usize,
    pub text: String,
}

/// Adds a problem, unless there are enough to show already.
pub fn note(problems: &mut Vec<Problem>, line: usize, text: String) {
    if problems.len() < PROBLEMS_SHOWN {
        problems.push(Problem { line, text });
    }
}

/// `text` with a code such as `<U+00A0>` for each character that the eye would miss.
pub fn visible(text: &str) -> String {
    const BLANK_LETTERS: [char; 5] = ['\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}'];
    let is_plain = |c: char| match c.is_ascii() {
        true => !c.is_ascii_control(),
        // That escapes spaces, controls, marks of no width and accents that stand apart.
        false => c.escape_debug().len() == 1 && !BLANK_LETTERS.contains(&c),
    };
    let show = |c| if is_plain(c) { String::from(c) } else { format!("<U+{:04X}>", u32::from(c)) };
    text.chars().map(show).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_cannot_be_seen_is_spelt_out() {
        assert_eq!(visible("a\u{a0}b\u{200b}\te\u{301}"), "a<U+00A0>b<U+200B><U+0009>e<U+0301>");
        assert_eq!(visible("café “鍵” \\ '"), "café “鍵” \\ '");
    }
}
