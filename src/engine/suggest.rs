//! Answers a typo by naming it and offering the nearest thing that would work.

/// The candidate that `word` is most likely a slip for, if any is close.
pub(crate) fn nearest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let slips_allowed = match word.chars().count() {
        0..=2 => return None,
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
    candidates
        .into_iter()
        .filter(|candidate| candidate.len() > 1 && begins_alike(candidate))
        .map(|candidate| (slips(candidate), candidate))
        .filter(|(slips, _)| *slips <= slips_allowed)
        .min_by_key(|(slips, _)| *slips)
        .map(|(_, candidate)| candidate)
}

/// The answer to a normalised `line` that made no sense, given the phrases that would have.
pub(crate) fn not_understood(line: &str, phrases: &[String]) -> String {
    let vocabulary = || phrases.iter().flat_map(|phrase| phrase.split(' '));
    let words: Vec<&str> = line.split(' ').collect();
    let mut strangers = words.iter().filter(|word| !vocabulary().any(|known| known == **word));
    let stranger = strangers.next();
    let suggestion = match stranger {
        // Mending one word in the middle of several strange ones would only give other nonsense.
        Some(stranger) if *stranger != words[0] && strangers.next().is_some() => None,
        Some(stranger) => nearest(stranger, vocabulary()).map(|mended| {
            let words = words.iter().map(|word| if word == stranger { mended } else { word });
            words.collect::<Vec<_>>().join(" ")
        }),
        None if line.len() > 2 => {
            phrase_holding(&words, phrases).filter(|phrase| *phrase != line).cloned()
        }
        None => None,
    };
    let culprit = stranger.unwrap_or(&line);
    match suggestion {
        Some(better) => format!("I don't understand \"{culprit}\". Did you mean `{better}`?"),
        None => format!("I don't understand \"{culprit}\" here. `help` lists what you can type."),
    }
}

/// The shortest phrase with all of `words` in it, as "give up" is for "give".
fn phrase_holding<'a>(words: &[&str], phrases: &'a [String]) -> Option<&'a String> {
    phrases
        .iter()
        .filter(|phrase| words.iter().all(|word| phrase.split(' ').any(|known| known == *word)))
        .min_by_key(|phrase| phrase.len())
}
