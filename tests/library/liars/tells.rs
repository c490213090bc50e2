//! Ways to guess at an inquest without reasoning, to show that they do not pay.

use std::collections::BTreeMap;

use parlour::Rng;

use super::notebook::{Line, Notebook};

/// How often each guess has been right. One that fits several passengers gets a share.
#[derive(Default)]
pub struct Guesses(BTreeMap<String, f64>);

impl Guesses {
    /// Scores each way to guess `what` from the opening notebook, where `right` is the answer.
    pub fn score(&mut self, what: &str, notebook: &Notebook, right: usize) {
        let said = || notebook.lines.iter().filter(|line| line.is_statement());
        let story = |who| said().filter(move |line| line.who == Some(who));
        let clashes: BTreeMap<&str, usize> = said()
            .map(|line| (line.label.as_str(), said().filter(|it| notebook.clash(line, it)).count()))
            .collect();
        let against = |line: &Line| clashes[line.label.as_str()];
        let named = |who: usize| {
            said().filter(|it| it.company.ends_with(&notebook.passengers[who])).count()
        };
        let patterns: [(&str, &dyn Fn(usize) -> usize); 7] = [
            ("clashes in a story", &|who| story(who).map(against).sum()),
            ("clashes in one statement", &|who| story(who).map(against).max().unwrap()),
            ("clashes in an alibi", &|who| {
                story(who).filter(|it| Some(it.time) == notebook.theft).map(against).sum()
            }),
            ("mentions by others", &named),
            ("times alone", &|who| story(who).filter(|it| it.company == "alone").count()),
            ("times with company", &|who| {
                story(who).filter(|it| it.company.starts_with("with")).count()
            }),
            ("facts", &|who| {
                notebook.lines.iter().filter(|it| !it.is_statement() && it.who == Some(who)).count()
            }),
        ];
        let mut credit =
            |guess: String, share| *self.0.entry(format!("{what}: {guess}")).or_default() += share;
        credit(format!("seat {right}"), 1.0);
        credit(notebook.passengers[right].clone(), 1.0);
        for (pattern, count) in patterns {
            let counts: Vec<usize> = (0..notebook.passengers.len()).map(count).collect();
            for (end, best) in [("most", counts.iter().max()), ("fewest", counts.iter().min())] {
                if Some(&counts[right]) == best {
                    let ties = counts.iter().filter(|count| Some(*count) == best).count();
                    credit(format!("{end} {pattern}"), 1.0 / ties as f64);
                }
            }
        }
    }

    /// The best few over so many games, each with the share of them in which it was right.
    pub fn best(self, games: usize) -> Vec<(f64, String)> {
        let mut shares: Vec<_> =
            self.0.into_iter().map(|(guess, wins)| (wins / games as f64, guess)).collect();
        shares.sort_by(|one, other| other.0.total_cmp(&one.0));
        shares.truncate(6);
        shares
    }
}

/// Confronts a side of a random clash, never twice in a step, and then accuses one who has not confessed.
#[derive(Default)]
pub struct Bot {
    mistakes: usize,
}

impl Bot {
    pub fn guess(&mut self, notebook: &Notebook, lie: &Line, rng: &mut Rng) {
        let confessed = || notebook.lines.iter().filter(|line| line.confessed);
        let is_ticked =
            |line: &Line| confessed().any(|it| it.who == line.who || it.time == line.time);
        let clashes =
            |line: &Line| notebook.lines.iter().any(|it| !it.confessed && notebook.clash(line, it));
        let mut sides: Vec<&Line> =
            notebook.open().filter(|line| !is_ticked(line) && clashes(line)).collect();
        rng.shuffle(&mut sides);
        self.mistakes += sides.iter().position(|side| side.label == lie.label).unwrap_or(3);
    }

    pub fn chance_of_winning(&self) -> f64 {
        if self.mistakes < 3 { 1.0 / 3.0 } else { 0.0 }
    }
}
