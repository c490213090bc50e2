//! The kinds of evidence, each with its words.

table! {
    pub enum Clue;

    /// Its name, and the other words that it answers to.
    pub fn names(self) -> (&'static str, &'static str) {
        Clock => ("clock", "travelling stopped broken"),
        Log => ("log", "driver's book logbook times"),
        Token => ("token", "black feather playing calling card paper rose"),
        Telegram => ("telegram", "police reply message magpie joker florist thieves"),
        Note => ("note", "thief's oilskin packet"),
    }
}

table! {
    pub enum Alias;

    pub fn token(self) -> &'static str {
        Magpie => "a black feather",
        Joker => "a playing card",
        Florist => "a paper rose",
    }
}

display_as!(Alias, |alias| format_args!("{alias:?}"));

table! {
    pub enum Landmark;

    pub fn passing(self) -> &'static str {
        Viaduct => "all the way across the viaduct",
        Tunnel => "all the way through the tunnel",
        Lake => "all the way along the lake",
    }
}

display_as_saved!(Landmark);

table! {
    /// It displays so as to read on from a name: "Mr Dimmock smokes cigars".
    pub enum Habit;

    fn words(self) -> (&'static str, &'static str) {
        LeftHanded => ("is left-handed", "is smudged as only a left hand smudges"),
        RightHanded => ("is right-handed", "slopes as only a right hand slopes"),
        Cigars => ("smokes cigars", "has cigar ash in its folds"),
        Cigarettes => ("smokes cigarettes", "is pencilled on a cigarette paper"),
        Tea => ("drinks tea", "bears the ring of a teacup"),
        Coffee => ("drinks coffee", "bears the ring of a coffee cup"),
        Peppermints => ("eats peppermints", "was licked shut, and smells of peppermint"),
        Liquorice => ("eats liquorice", "was licked shut, and is black with liquorice"),
    }
}

impl Habit {
    /// The first two pairs can be seen. The others are in the steward's book.
    pub const PAIRS: [[Self; 2]; 4] = [
        [Self::LeftHanded, Self::RightHanded],
        [Self::Cigars, Self::Cigarettes],
        [Self::Tea, Self::Coffee],
        [Self::Peppermints, Self::Liquorice],
    ];

    /// How it shows on the thief's note.
    pub fn trace(self) -> &'static str {
        self.words().1
    }
}

display_as!(Habit, |habit| habit.words().0);
