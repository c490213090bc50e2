//! The passengers.

use parlour::kit::{Name, Noun};

table! {
    /// All from whom a mystery is drawn.
    pub enum Suspect;

    /// The id that commands and saves call them by, and the other words that they answer to.
    pub fn names(self) -> (&'static str, &'static str) {
        Major => ("major", "thrupp man gentleman passenger passengers suspect moustache"),
        Actress => ("miss lark", "vesper actress star woman lady passenger passengers suspect profile"),
        Professor => ("professor", "quill prof man gentleman passenger passengers suspect beard"),
        Nun => ("sister", "agathe agatha nun woman lady passenger passengers suspect wimple"),
        Salesman => ("mr dimmock", "mister salesman man gentleman passenger passengers suspect"),
        Doctor => ("dr voss", "doctor irma analyst woman lady passenger passengers suspect"),
        Novelist => ("mrs gudgeon", "novelist author writer woman lady passenger passengers suspect"),
        Peer => ("lord ebbing", "peer lordship man gentleman passenger passengers suspect"),
    }
}

impl Suspect {
    pub fn id(self) -> &'static str {
        self.names().0
    }

    /// The last word of the title. No two begin with the same letter.
    pub fn surname(self) -> &'static str {
        self.title().rsplit(' ').next().unwrap_or_default()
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

    pub fn is_woman(self) -> bool {
        let (id, synonyms) = self.names();
        Name::new(id, synonyms).answers_to("woman")
    }
}

display_as!(Suspect, |suspect| suspect.title());

impl Noun for Suspect {
    fn name(self) -> Name {
        let (id, synonyms) = self.names();
        let name = Name::new(id, synonyms).titled(self.title());
        if self.is_woman() { name.woman() } else { name.man() }
    }
}
