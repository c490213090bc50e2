//! The passengers.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Suspect {
    Major,
    Actress,
    Professor,
    Nun,
    Salesman,
    Doctor,
    Novelist,
    Peer,
}

impl Suspect {
    /// All from whom a liars' case is drawn.
    #[rustfmt::skip]
    pub const CAST: [Self; 8] = [
        Self::Major, Self::Actress, Self::Professor, Self::Nun, Self::Salesman, Self::Doctor,
        Self::Novelist, Self::Peer,
    ];

    pub const CLASSIC: [Self; 5] =
        [Self::Major, Self::Actress, Self::Professor, Self::Nun, Self::Salesman];

    /// As prose has it.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Major => "Major Thrupp",
            Self::Actress => "Miss Lark",
            Self::Professor => "Professor Quill",
            Self::Nun => "Sister Agathe",
            Self::Salesman => "Mr Dimmock",
            Self::Doctor => "Dr Voss",
            Self::Novelist => "Mrs Gudgeon",
            Self::Peer => "Lord Ebbing",
        }
    }
}

impl fmt::Display for Suspect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.title())
    }
}
