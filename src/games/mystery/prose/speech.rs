//! Fits a passenger's lines to the case.
//!
//! Which line is spoken depends on the notebook and on the passenger's `take`, and never on what
//! is true.

use parlour::Reply;

use crate::games::mystery::casebook::Casebook;
use crate::games::mystery::cast::Part;
use crate::games::mystery::deal::Plot;
use crate::games::mystery::logic::{Car, Company, Fact, Line, Seat, Sighting, Statement};

impl Casebook<'_> {
    pub fn part(&self, who: Seat) -> &'static Part {
        self.name(who).part()
    }

    /// One of `lines`. Choices made with different values of `stride` are independent.
    fn pick(&self, who: Seat, stride: usize, lines: &[&'static str]) -> &'static str {
        lines[usize::from(self.cast.0[who.index()].take) / stride % lines.len()]
    }

    pub fn story(&self, plot: &Plot, who: Seat) -> String {
        let part = self.part(who);
        let sentence = |(place, said): (usize, &Statement)| {
            let (mut ways, other) = match said.company {
                Company::Unsaid => (part.plain, None),
                Company::Alone => (part.alone, None),
                Company::With(other) => (part.with, Some(other)),
            };
            ways.rotate_left(place);
            self.about(
                self.pick(who, 3, &ways),
                Sighting { who: other, time: said.time, car: said.car },
            )
        };
        let sentences: Vec<_> = plot.story(who).iter().enumerate().map(sentence).collect();
        format!("\"{} {}\"", self.pick(who, 1, &part.openers), sentences.join(" "))
    }

    /// For a confrontation that fails. Each `occasion` has the line after that of the last.
    pub fn bluster(&self, who: Seat, occasion: usize) -> &'static str {
        let blusters = self.part(who).blusters;
        blusters[occasion % blusters.len()]
    }

    pub fn confession(&self, plot: &Plot, lie: Statement, reply: &mut Reply) {
        let who = lie.who;
        let (part, truth) = (self.part(who), plot.night.whereabouts(who, lie.time));
        reply.say(self.about(self.pick(who, 9, &part.cracks), truth));
        reply.gap();
        reply.say(self.pick(who, 18, part.secrets.of(self.carriage(truth.car))));
        if let Some(Fact::Seen(fact)) = plot.revelation(who) {
            reply.gap();
            let ways = if fact.who.is_some() { part.saw } else { part.empty };
            reply.say(self.about(self.pick(who, 108, &ways), fact));
        }
    }

    /// What `who` was doing in `car`. Each `occasion` has the secret after that of the last.
    pub fn secret(&self, who: Seat, car: Car, occasion: usize) -> &'static str {
        let secrets = &self.part(who).secrets;
        let all = [secrets.of(self.carriage(car)), &secrets.anywhere].concat();
        all[occasion % all.len()]
    }

    pub fn motive(&self, thief: Seat) -> &'static str {
        self.pick(thief, 36, &self.part(thief).motives)
    }

    /// What `who` says on being shown `line`.
    pub fn on_line(&self, who: Seat, line: Line) -> &'static str {
        let (part, papers) = (self.part(who), &self.papers);
        let names_them = match line {
            Line::Statement(number) => match papers.statements[number] {
                said if said.who != who => said.company == Company::With(who),
                said if papers.confessed.contains(&said) => return part.afterwards,
                _ => return part.stands,
            },
            Line::Fact(number) => papers.facts[number].people().contains(&who),
        };
        match papers.at_odds_with(line, who).next() {
            Some(own) if papers.confessed.contains(&own) => part.afterwards,
            Some(_) if matches!(line, Line::Fact(_)) => {
                "It is read twice, and handed back by one corner, in case it goes off."
            }
            Some(_) => part.differs,
            None if names_them && papers.story(who).next().is_some() => part.agrees,
            None if names_them => {
                "\"Perhaps you had better hear my side first,\" is the gist of the reply."
            }
            None => part.unconcerned,
        }
    }
}
