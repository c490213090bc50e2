//! Lists, plurals and capitals.

use std::fmt::{Display, Write};

/// Joins items as a sentence would.
///
/// ```
/// assert_eq!(parlour::kit::listed(["tea", "milk", "sugar"], "or"), "tea, milk or sugar");
/// ```
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let (mut list, mut items) = (String::new(), items.into_iter().enumerate().peekable());
    while let Some((place, item)) = items.next() {
        let _ = match (place, items.peek()) {
            (0, _) => write!(list, "{item}"),
            (_, Some(_)) => write!(list, ", {item}"),
            (_, None) => write!(list, " {conjunction} {item}"),
        };
    }
    list
}

/// A number and a regular noun that agrees with it.
///
/// ```
/// use parlour::kit::counted;
/// assert_eq!([counted(1, "guess"), counted(2, "guess")], ["1 guess", "2 guesses"]);
/// assert_eq!([counted(0, "try"), counted(3, "key")], ["0 tries", "3 keys"]);
/// ```
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let hisses = ["s", "x", "z", "ch", "sh"].iter().any(|ending| noun.ends_with(ending));
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        _ if count == "1" => format!("{count} {noun}"),
        Some(stem) => format!("{count} {stem}ies"),
        None if hisses => format!("{count} {noun}es"),
        None => format!("{count} {noun}s"),
    }
}

/// `words` as they would begin a sentence.
///
/// ```
/// use parlour::kit::capitalised;
/// assert_eq!(["the lamp", "élan", ""].map(capitalised), ["The lamp", "Élan", ""]);
/// ```
pub fn capitalised(words: impl Display) -> String {
    let mut words = words.to_string();
    // There is no such slice unless the first letter is ASCII.
    if let Some(initial) = words.get_mut(..1) {
        initial.make_ascii_uppercase();
        return words;
    }
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
