//! Puts a proof into words. All of it comes from the notebook alone.

use super::pronouns::with_pronouns;
use super::telling::Teller;
use crate::games::mystery::casebook::Casebook;
use crate::games::mystery::logic::{
    Argument, Charge, Company, Finding, Line, LineSet, Method, Proof, Prover, Seat, Statement,
    grounds,
};

impl Casebook<'_> {
    /// The lines that prove `charge`, which the notebook must uphold.
    pub fn proving_lines(&self, charge: Charge) -> LineSet {
        self.proof_of(charge, LineSet::ALL)
            .map_or_else(|| grounds(&self.papers, charge), |it| it.lines())
    }

    /// The kind of argument that proves `charge`, if the prover can see one.
    pub fn method(&self, charge: Charge) -> Option<Method> {
        Some(Method::of(&self.proof_of(charge, LineSet::ALL)?, &self.papers))
    }

    /// From the `usable` lines, and with none that it does not need.
    fn proof_of(&self, charge: Charge, usable: LineSet) -> Option<Proof> {
        Some(Prover::within(&self.papers, usable).prove(charge)?.tidied(&self.papers))
    }

    /// Paragraphs that prove `charge`. A player may have seen further than the prover can, and then
    /// only the lines can be named.
    pub fn reasoning(&self, charge: Charge) -> Vec<String> {
        self.told_reasoning(charge, LineSet::ALL, &[])
    }

    fn told_reasoning(&self, charge: Charge, usable: LineSet, told: &[Finding]) -> Vec<String> {
        match self.proof_of(charge, usable) {
            Some(proof) => self.proof(&proof, told),
            None => vec![format!(
                "Set {} side by side, and the night can have gone no other way.",
                grounds(&self.papers, charge)
            )],
        }
    }

    /// As [`Casebook::reasoning`], but each lie on the way to the thief gets a paragraph of its own.
    pub fn reasoning_in_steps(&self, charge: Charge) -> Vec<String> {
        let Charge::Stole(thief) = charge else { return self.reasoning(charge) };
        let (needed, mut paragraphs) = (self.proving_lines(charge), Vec::new());
        let mut book = Casebook { papers: self.papers.clone(), ..*self };
        // The timetable has ticked these already.
        let ticked = self.papers.numbered().filter(|(_, said)| self.papers.is_ticked(*said));
        let told: Vec<_> = ticked.map(|(_, said)| Finding::True(said.who, said.time)).collect();
        loop {
            let lies =
                book.papers.open().filter(|(number, _)| needed.has(Line::Statement(*number)));
            let proofs = lies.filter_map(|(_, lie)| {
                Some((lie, book.proof_of(Charge::Lied(lie.who, lie.time), needed)?))
            });
            let Some((lie, proof)) = proofs.min_by_key(|(_, proof)| proof.lines().len()) else {
                break;
            };
            let sentences = book.proof(&proof, &told).join(" ");
            paragraphs.push(format!("{sentences} That clears {}.", self.name(lie.who)));
            book.papers.confessed.push(lie);
        }
        if book.papers.confessed.len() + 1 == self.cast.0.len() {
            paragraphs.push(format!("That leaves only {}.", self.name(thief)));
        } else {
            paragraphs.extend(book.told_reasoning(charge, needed, &told));
        }
        paragraphs
    }

    fn proof(&self, proof: &Proof, told: &[Finding]) -> Vec<String> {
        let mut told = told.to_vec();
        let mut paragraphs: Vec<String> = (proof.arguments.iter())
            .flat_map(|argument| self.argument(argument, proof.charge, &mut told))
            .map(|paragraph| with_pronouns(&paragraph, self.cast))
            .collect();
        if let (Charge::Stole(thief), [_, _, ..]) = (proof.charge, &proof.arguments[..]) {
            paragraphs.push(self.leaving(thief) + ".");
        }
        paragraphs
    }

    /// Leaves out what has been told already, and ends a paragraph at each acquittal.
    fn argument(
        &self,
        argument: &Argument,
        charge: Charge,
        told: &mut Vec<Finding>,
    ) -> Vec<String> {
        let acquits = matches!(charge, Charge::Stole(_)) && argument.supposing.is_none();
        // What follows from a supposition holds no longer than it does.
        let told = if argument.supposing.is_some() { &mut told.clone() } else { told };
        let (mut paragraphs, mut sentences) = (Vec::new(), Vec::new());
        let mut teller = Teller::new(self, argument);
        // What is supposed is said first, wherever the chain first needs it.
        let mut chain: Vec<_> = argument.chain.iter().collect();
        chain.sort_by_key(|inference| Some(inference.finding) != argument.supposing);
        for inference in chain {
            if told.contains(&inference.finding) && Some(inference.finding) != argument.supposing {
                continue;
            }
            told.push(inference.finding);
            let Some(sentence) = teller.sentence(inference) else { continue };
            sentences.push(sentence);
            match inference.finding {
                Finding::Lie(who, _) if told.contains(&Finding::Innocent(who)) => continue,
                Finding::Lie(who, time) if acquits && time != self.papers.givens.theft => {
                    told.push(Finding::Innocent(who));
                    sentences.push(format!("That clears {}.", self.name(who)));
                }
                Finding::Innocent(_) if acquits => {}
                _ => continue,
            }
            paragraphs.push(std::mem::take(&mut sentences).join(" "));
        }
        paragraphs.extend((!sentences.is_empty()).then(|| sentences.join(" ")));
        paragraphs
    }

    pub(super) fn leaving(&self, thief: Seat) -> String {
        format!("Apart from those who have confessed, that leaves only {}", self.name(thief))
    }

    /// "alone in the saloon".
    pub(super) fn claimed(&self, said: Statement) -> String {
        let car = self.carriage(said.car);
        match said.company {
            Company::Unsaid => format!("in the {car}"),
            Company::Alone => format!("alone in the {car}"),
            Company::With(other) => format!("in the {car} with {}", self.name(other)),
        }
    }
}
