//! Lists, plurals and capitals.

use std::fmt::Display;

/// Joins items as a sentence would.
///
/// ```
/// assert_eq!(parlour::kit::listed(["tea", "milk", "sugar"], "or"), "tea, milk or sugar");
/// ```
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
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
/// assert_eq!(parlour::kit::capitalised("the lamp"), "The lamp");
/// ```
pub fn capitalised(words: impl Display) -> String {
    let words = words.to_string();
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
