//! The numbers and bullets that people put before the items of a list.

/// The last three are what word processors leave when their own bullets are saved as text.
const BULLETS: &str = "-*+>•◦‣⁃▪▫■□●○·–—☐✓➢\u{f0b7}\u{f0a7}\u{f0d8}";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// A bullet, or a number or letter with its stop or bracket.
    Clear,
    /// A number and a space, which could as well begin a date.
    BareNumber,
}

/// The mark that begins a trimmed line, and what follows it.
pub fn split(line: &str) -> Option<(Mark, &str)> {
    let after_bullet = after_bullet(line);
    let labelled = after_label(after_bullet.unwrap_or(line));
    let found = match after_bullet {
        Some(rest) => Some((Mark::Clear, labelled.map_or(rest, |(_, rest)| rest))),
        None => labelled,
    };
    found.filter(|(_, rest)| !rest.is_empty())
}

/// The items of a line whose own mark is gone. A worksheet may have several side by side.
pub fn items(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let line = rest?;
        let next = line.match_indices([' ', '\t']).find_map(|(gap, _)| {
            let after = &line[gap + 1..];
            // A dash here would begin a meaning, and a letter an initial.
            let may_be_mark = after.starts_with(|c: char| c.is_ascii_digit() || c == '•');
            let (mark, item) = may_be_mark.then(|| split(after))??;
            (mark == Mark::Clear).then_some((gap, item))
        });
        rest = next.map(|(_, item)| item);
        Some(next.map_or(line, |(gap, _)| &line[..gap]))
    })
}

fn after_bullet(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|c| BULLETS.contains(c)).trim_start();
    let unboxed = ["[ ]", "[x]", "o\t"].iter().find_map(|other| rest.strip_prefix(other));
    Some(unboxed.unwrap_or(rest).trim_start()).filter(|rest| rest.len() < line.len())
}

fn after_label(line: &str) -> Option<(Mark, &str)> {
    let line = line.strip_prefix('(').unwrap_or(line);
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_number.len() < line.len() {
        let rest =
            after_number.trim_start_matches(|c: char| c.is_whitespace() || ".):-–".contains(c));
        let between = &after_number[..after_number.len() - rest.len()];
        let mark = if between.trim().is_empty() { Mark::BareNumber } else { Mark::Clear };
        // `25.12.2030` and `3-4` number nothing.
        let numbers_it = !between.is_empty() && !rest.starts_with(|c: char| c.is_ascii_digit());
        return numbers_it.then_some((mark, rest));
    }
    let rest = line.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let (label, rest) = (&line[..line.len() - rest.len()], rest.strip_prefix(['.', ')'])?);
    let is_roman = !label.is_empty() && label.chars().all(|c| "ivxIVX".contains(c));
    let numbers_it = (label.len() == 1 || is_roman) && rest.starts_with(char::is_whitespace);
    numbers_it.then(|| (Mark::Clear, rest.trim_start()))
}
