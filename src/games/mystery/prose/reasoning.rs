//! Puts a proof into words. All of it comes from the notebook alone.

use parlour::kit::listed;

use crate::games::mystery::casebook::Casebook;
use crate::games::mystery::logic::{
    Argument, Charge, Company, Finding, Ground, Inference, Line, LineSet, Proof, Prover, Seat,
    Statement, Time, grounds,
};

impl Casebook<'_> {
    /// The lines that prove `charge`, which the notebook must uphold.
    pub fn proving_lines(&self, charge: Charge) -> LineSet {
        let proof = Prover::new(&self.papers).prove(charge);
        proof.map_or_else(|| grounds(&self.papers, charge), |proof| proof.lines())
    }

    /// Paragraphs that prove `charge`. A player may have seen further than the prover can, and then
    /// only the lines can be named.
    pub fn reasoning(&self, charge: Charge) -> Vec<String> {
        self.told_reasoning(charge, &[])
    }

    fn told_reasoning(&self, charge: Charge, told: &[Finding]) -> Vec<String> {
        match Prover::new(&self.papers).prove(charge) {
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
            let prover = Prover::new(&book.papers);
            let lies =
                book.papers.open().filter(|(number, _)| needed.has(Line::Statement(*number)));
            let proofs = lies
                .filter_map(|(_, lie)| Some((lie, prover.prove(Charge::Lied(lie.who, lie.time))?)));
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
            paragraphs.extend(book.told_reasoning(charge, &told));
        }
        paragraphs
    }

    fn proof(&self, proof: &Proof, told: &[Finding]) -> Vec<String> {
        let mut told = told.to_vec();
        let mut paragraphs: Vec<String> = (proof.arguments.iter())
            .flat_map(|argument| self.argument(argument, proof.charge, &mut told))
            .collect();
        if let (Charge::Stole(thief), [_, _, ..]) = (proof.charge, &proof.arguments[..]) {
            paragraphs.push(self.leaving(thief));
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
        let opening = argument.supposing.map(|it| format!("Suppose that {}.", self.clause(it)));
        let (mut paragraphs, mut sentences) = (Vec::new(), Vec::from_iter(opening));
        for inference in &argument.chain {
            if told.contains(&inference.finding) {
                continue;
            }
            told.push(inference.finding);
            told.extend(too_far_together(inference, argument).map(|other| other.finding));
            let sentence = match (inference.finding, inference.ground) {
                (Finding::In(who, time, car), Ground::NoOther)
                    if told.contains(&Finding::NotIn(who, time, car)) =>
                {
                    Some(format!(
                        "That leaves {} nowhere to be at {}.",
                        self.name(who),
                        self.hour(time)
                    ))
                }
                _ => self.sentence(inference, argument),
            };
            let Some(sentence) = sentence else { continue };
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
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

    fn sentence(&self, inference: &Inference, argument: &Argument) -> Option<String> {
        let (clause, theft) = (self.clause(inference.finding), self.theft());
        Some(match (inference.finding, inference.ground) {
            (_, Ground::Supposed | Ground::Confessed | Ground::Elsewhere) => return None,
            (Finding::Innocent(_), _) if inference.lines.len() == 0 => return None,
            (Finding::NotIn(_, time, car), Ground::Written(line)) => {
                let (hour, car) = (self.hour(time), self.carriage(car));
                match line {
                    Line::Fact(_) => format!("By {line}, the {car} was empty at {hour}."),
                    Line::Statement(number) => {
                        let name = self.name(self.papers.statements[number].who);
                        format!("By {line}, {name} was alone in the {car} at {hour}.")
                    }
                }
            }
            (_, Ground::Written(line)) => format!("By {line}, {clause}."),
            (Finding::NotIn(who, time, _), Ground::TooFar(then)) => {
                let cars =
                    too_far_together(inference, argument).filter_map(|it| match it.finding {
                        Finding::NotIn(.., car) => Some(self.carriage(car)),
                        _ => None,
                    });
                let cars = listed(cars.map(|car| format!("the {car}")), "or");
                let (name, hour) = (self.name(who), self.hour(time));
                match then < time {
                    true => format!("That is too far for {name} to have reached {cars} by {hour}."),
                    false => {
                        format!("That is too far for {name} to have come from {cars} since {hour}.")
                    }
                }
            }
            (Finding::Thief(who), Ground::NoOther) => self.leaving(who),
            (_, Ground::NoOther) => format!("No other car is left, so {clause}."),
            (Finding::Lie(who, time), _) => {
                let said = self.papers.statements[self.papers.said(who, time)?];
                let (name, hour, claim) = (self.name(who), self.hour(time), self.claimed(said));
                format!("So {name} lied about being {claim} at {hour} ({}).", self.label(who, time))
            }
            (Finding::True(..), _)
                if second_lie(argument).is_some_and(|it| it.finding == inference.finding) =>
            {
                return None;
            }
            (Finding::True(who, _), Ground::OneLieEach) => {
                format!("{} cannot lie twice, so {clause}.", self.name(who))
            }
            (Finding::True(_, time), Ground::OneLiarATime) => {
                format!("Somebody else has lied about {}, so {clause}.", self.hour(time))
            }
            (_, Ground::OneLieEach) => format!("Nobody lies twice, so {clause}."),
            (_, Ground::Alibi) => format!("Only the thief lies about {theft}, so {clause}."),
            (Finding::Absurd, _) => {
                let objection = match second_lie(argument).map(|it| (it.finding, it.ground)) {
                    Some((Finding::True(_, time), Ground::OneLiarATime)) => {
                        format!("But no two lie about {}", self.hour(time))
                    }
                    Some(_) => "But nobody lies twice".into(),
                    None => "That cannot all be so".into(),
                };
                format!("{objection}. {}", self.refuted(argument.supposing?)?)
            }
            _ => format!("So {clause}."),
        })
    }

    fn refuted(&self, supposed: Finding) -> Option<String> {
        Some(match supposed {
            Finding::True(who, time) if time == self.papers.givens.theft => {
                format!("So {} lies about {}, and is the thief.", self.name(who), self.theft())
            }
            Finding::True(who, time) => format!("So the lie is {}.", self.label(who, time)),
            Finding::Thief(who) => format!("That clears {}.", self.name(who)),
            _ => return None,
        })
    }

    fn leaving(&self, thief: Seat) -> String {
        format!("Apart from those who have confessed, that leaves only {}.", self.name(thief))
    }

    fn clause(&self, finding: Finding) -> String {
        match finding {
            Finding::In(who, time, car) | Finding::NotIn(who, time, car) => format!(
                "{} was {}in the {} at {}",
                self.name(who),
                if matches!(finding, Finding::In(..)) { "" } else { "not " },
                self.carriage(car),
                self.hour(time)
            ),
            Finding::True(who, time) => format!("{} is true", self.label(who, time)),
            Finding::Lie(who, time) => format!("{} is a lie", self.label(who, time)),
            Finding::Innocent(who) => format!("{} is not the thief", self.name(who)),
            Finding::Thief(who) => format!("{} is the thief", self.name(who)),
            Finding::Absurd => String::new(),
        }
    }

    fn label(&self, who: Seat, time: Time) -> String {
        self.papers.said(who, time).map_or(String::new(), |it| Line::Statement(it).to_string())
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

/// The cars that are too far for the same reason as that of `inference`. One sentence has them all.
fn too_far_together<'a>(
    inference: &'a Inference,
    argument: &'a Argument,
) -> impl Iterator<Item = &'a Inference> {
    let square = |it: &Inference| match (it.finding, it.ground) {
        (Finding::NotIn(who, time, _), Ground::TooFar(from)) => Some((who, time, from)),
        _ => None,
    };
    argument.chain.iter().filter(move |it| square(it).is_some() && square(it) == square(inference))
}

/// The inference that a statement is true because another is a lie, where both are shown to be lies.
fn second_lie(argument: &Argument) -> Option<&Inference> {
    argument.chain.iter().find(|inference| match (inference.finding, inference.ground) {
        (Finding::True(who, time), Ground::OneLieEach | Ground::OneLiarATime) => {
            argument.chain.iter().any(|other| other.finding == Finding::Lie(who, time))
        }
        _ => false,
    })
}
