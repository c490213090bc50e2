//! Rules as data, so that a test can tell which of them a transcript proves.

/// One rule of a game. Declare rules with [`rules!`](crate::rules).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    pub(crate) id: &'static str,
    pub(crate) sentence: &'static str,
}

impl Rule {
    /// A rule with an id such as `key.move`, and a sentence saying what holds.
    pub const fn new(id: &'static str, sentence: &'static str) -> Self {
        Self { id, sentence }
    }
}

/// Declares a constant for each rule, and `ALL`, the table for [`Game::RULES`](crate::Game::RULES).
///
/// ```
/// mod rule {
///     parlour::rules! {
///         TAKE "nim.take" "You take one, two or three matches.";
///         WIN "nim.win" "Whoever takes the last match wins.";
///     }
/// }
/// assert_eq!(rule::ALL, [rule::TAKE, rule::WIN]);
/// ```
#[macro_export]
macro_rules! rules {
    ($($name:ident $id:literal $sentence:literal;)+) => {
        $(
            #[doc = $sentence]
            pub const $name: $crate::Rule = $crate::Rule::new($id, $sentence);
        )+
        /// Every rule, in the order declared.
        pub const ALL: &[$crate::Rule] = &[$($name),+];
    };
}
