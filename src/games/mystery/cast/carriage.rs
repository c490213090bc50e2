//! The four cars that count, by name. A game deals their order, which gives each its `Car` number.

table! {
    pub enum Carriage;

    /// Its name, and the other words that it answers to.
    pub fn names(self) -> (&'static str, &'static str) {
        Diner => ("dining car", "diner restaurant room carriage"),
        Saloon => ("saloon", "salon lounge bar car carriage"),
        Sleeper => ("sleeping car", "sleeper compartment carriage"),
        Pantry => ("pantry", "porter's kitchen car"),
    }
}

display_as!(Carriage, |carriage| carriage.names().0);

impl Carriage {
    /// In one word.
    pub fn short_name(self) -> &'static str {
        match self {
            Self::Diner => "diner",
            Self::Sleeper => "sleeper",
            Self::Saloon | Self::Pantry => self.names().0,
        }
    }

    /// What heads its place in a timetable. The saloon has the s, so the sleeper snores.
    pub fn letter(self) -> &'static str {
        if self == Self::Sleeper { "z" } else { &self.short_name()[..1] }
    }
}
