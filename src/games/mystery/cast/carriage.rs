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
    /// In one word of no more than so many `letters`, for a timetable. It takes four at least.
    pub fn short_name(self, letters: usize) -> &'static str {
        let [long, shorter, shortest] = match self {
            Self::Diner => ["diner", "diner", "din."],
            Self::Saloon => ["saloon", "saloon", "sal."],
            Self::Sleeper => ["sleeper", "sleep", "slp."],
            Self::Pantry => ["pantry", "pantry", "pan."],
        };
        match letters {
            7.. => long,
            6 => shorter,
            _ => shortest,
        }
    }
}
