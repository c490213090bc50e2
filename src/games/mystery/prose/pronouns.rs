//! Says "he" or "she" for a passenger whom a proof is already speaking of.

use parlour::kit::capitalised;

use crate::games::mystery::cast::{Cast, Suspect};

/// What follows a name that could be a pronoun, with the man's and the woman's.
const PLACES: [(&str, [&str; 2]); 6] = [
    (" was ", ["he", "she"]),
    (" lied ", ["he", "she"]),
    (" stayed ", ["he", "she"]),
    (" is not ", ["he", "she"]),
    (" only ", ["him", "her"]),
    ("'s ", ["his", "her"]),
];

/// A name stays if anybody else has been named since, so a pronoun is never in doubt.
pub fn with_pronouns(paragraph: &str, cast: &Cast) -> String {
    let (mut told, mut rest, mut subject) = (String::new(), paragraph, None);
    while let Some((at, who)) = first_named(rest, cast) {
        told += &rest[..at];
        rest = &rest[at + who.title().len()..];
        let is_one_of_two = told.ends_with(" or ");
        let place = PLACES.iter().find(|(next, _)| rest.starts_with(next) && !is_one_of_two);
        match place.filter(|_| subject == Some(who)) {
            Some((_, pronouns)) => {
                let pronoun = pronouns[usize::from(who.is_woman())];
                told += &if told.ends_with(". ") { capitalised(pronoun) } else { pronoun.into() };
                rest = rest.trim_start_matches("'s");
            }
            None => told += who.title(),
        }
        // To own a statement is not to be spoken of.
        subject = place.filter(|(next, _)| *next != "'s " || subject == Some(who)).and(Some(who));
    }
    told + rest
}

fn first_named(text: &str, cast: &Cast) -> Option<(usize, Suspect)> {
    let named = cast.passengers().filter_map(|who| Some((text.find(who.title())?, who)));
    named.min_by_key(|(at, _)| *at)
}
