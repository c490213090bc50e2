//! What a typo may have been meant as.

/// The candidate that `word` is most likely a slip for, if any is close.
pub(crate) fn nearest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    near(word, candidates).first().copied()
}

/// The candidates that `word` may be a slip for, the likeliest first.
pub(crate) fn near<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let slips_allowed = match word.chars().count() {
        0..=2 => return Vec::new(),
        3..=6 => 1,
        _ => 2,
    };
    let slips = |candidate: &str| match candidate.starts_with(word) {
        true => 1,
        false => strsim::osa_distance(word, candidate),
    };
    // People seldom miss a first letter, except by swapping it: "talk" is no slip for "walk".
    let begins_alike = |candidate: &str| {
        let starts = |one: &str, other: &str| one.chars().take(2).any(|c| other.starts_with(c));
        starts(word, candidate) && starts(candidate, word)
    };
    let mut close = Vec::new();
    for candidate in candidates.into_iter().filter(|it| it.len() > 1 && begins_alike(it)) {
        if slips(candidate) <= slips_allowed && !close.contains(&candidate) {
            close.push(candidate);
        }
    }
    close.sort_by_key(|candidate| slips(candidate));
    close
}

/// `line` with `better` in place of the last `word` in it. The marks around that word stay.
pub(crate) fn replaced(line: &str, word: &str, better: &str) -> String {
    let is_whole = |at: &usize| {
        !line[..*at].ends_with(char::is_alphanumeric)
            && !line[at + word.len()..].starts_with(char::is_alphanumeric)
    };
    match line.rmatch_indices(word).map(|(at, _)| at).find(is_whole) {
        Some(at) => [&line[..at], better, &line[at + word.len()..]].concat(),
        None => line.into(),
    }
}
