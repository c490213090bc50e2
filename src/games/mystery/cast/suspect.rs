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
    /// All from whom a mystery is drawn.
    #[rustfmt::skip]
    pub const CAST: [Self; 8] = [
        Self::Major, Self::Actress, Self::Professor, Self::Nun, Self::Salesman, Self::Doctor,
        Self::Novelist, Self::Peer,
    ];

    /// The id that commands and saves call them by, and the other words that they answer to.
    #[rustfmt::skip]
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Major => ("major", "thrupp man gentleman passenger passengers suspect moustache"),
            Self::Actress => ("miss lark", "vesper actress star woman lady passenger passengers suspect profile"),
            Self::Professor => ("professor", "quill prof man gentleman passenger passengers suspect beard"),
            Self::Nun => ("sister", "agathe agatha nun woman lady passenger passengers suspect wimple"),
            Self::Salesman => ("mr dimmock", "mister salesman man gentleman passenger passengers suspect"),
            Self::Doctor => ("dr voss", "doctor irma analyst woman lady passenger passengers suspect"),
            Self::Novelist => ("mrs gudgeon", "novelist author writer woman lady passenger passengers suspect"),
            Self::Peer => ("lord ebbing", "peer lordship man gentleman passenger passengers suspect"),
        }
    }

    pub fn id(self) -> &'static str {
        self.names().0
    }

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
