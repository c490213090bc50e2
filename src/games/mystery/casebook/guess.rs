//! What the player has pencilled into one square: the cars that are chosen, and those crossed out.

use std::fmt;

use parlour::kit::listed;
use serde::{Deserialize, Serialize};

use crate::games::mystery::cast::Carriage;

/// It displays as it is typed, as in "saloon or dining car not pantry". No car is in it twice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Guess {
    pub chosen: Vec<Carriage>,
    pub crossed: Vec<Carriage>,
}

impl Guess {
    /// Reads `words` such as "not", "pantry", "or" and "diner", with `car` to tell a car's name.
    pub fn read<'a>(
        words: impl IntoIterator<Item = &'a str>,
        car: impl Fn(&str) -> Option<Carriage>,
    ) -> Option<Self> {
        let (mut guess, mut is_denied, mut is_whole) = (Self::default(), false, false);
        for word in words {
            is_whole = false;
            match word {
                "not" | "neither" | "wasn't" if !is_denied => is_denied = true,
                "not" | "nor" if !guess.crossed.is_empty() => {}
                "or" | "either" | "but" | "car" => {}
                _ => {
                    let car = car(word).filter(|car| !guess.has(*car))?;
                    if is_denied { &mut guess.crossed } else { &mut guess.chosen }.push(car);
                }
            }
            is_whole |= word == "car" || car(word).is_some();
        }
        (is_whole && !guess.is_empty()).then_some(guess)
    }

    /// Reads what it displays as, or is stored as.
    pub fn recall(text: &str) -> Option<Self> {
        let is_called = |car: &Carriage, word: &str| {
            car.short_name() == word || car.names().0.strip_suffix(" car") == Some(word)
        };
        Self::read(text.split(' '), |word| Carriage::ALL.into_iter().find(|it| is_called(it, word)))
    }

    pub fn has(&self, car: Carriage) -> bool {
        self.chosen.contains(&car) || self.crossed.contains(&car)
    }

    pub fn is_empty(&self) -> bool {
        self.chosen.is_empty() && self.crossed.is_empty()
    }

    pub fn rub_out(&mut self, car: Carriage) {
        self.chosen.retain(|it| *it != car);
        self.crossed.retain(|it| *it != car);
    }

    /// Crosses add up, while a new choice takes the place of the old one.
    pub fn amend(&mut self, new: Self) {
        new.chosen.iter().chain(&new.crossed).for_each(|car| self.rub_out(*car));
        self.crossed.extend(new.crossed);
        if !new.chosen.is_empty() {
            self.chosen = new.chosen;
        }
    }

    /// Such as "in the saloon, and not in the pantry".
    pub fn clause(&self) -> String {
        let any_of = |cars: &[Carriage]| listed(cars.iter().map(|car| format!("the {car}")), "or");
        match (&self.chosen[..], &self.crossed[..]) {
            (chosen, []) => format!("in {}", any_of(chosen)),
            ([], crossed) => format!("not in {}", any_of(crossed)),
            (chosen, crossed) => format!("in {}, and not in {},", any_of(chosen), any_of(crossed)),
        }
    }

    fn spelt(&self, name: fn(&Carriage) -> &'static str) -> String {
        let any_of = |cars: &[Carriage]| cars.iter().map(name).collect::<Vec<_>>().join(" or ");
        let not = if self.crossed.is_empty() { "" } else { "not" };
        format!("{} {not} {}", any_of(&self.chosen), any_of(&self.crossed)).trim().into()
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelt(|car| car.names().0))
    }
}

impl TryFrom<String> for Guess {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::recall(&text).ok_or_else(|| format!("\"{text}\" is not a choice of cars"))
    }
}

impl From<Guess> for String {
    fn from(guess: Guess) -> Self {
        guess.spelt(|car| car.short_name())
    }
}
