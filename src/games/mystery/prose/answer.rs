//! The whole answer, for a player who has lost.

use parlour::Reply;

use crate::games::mystery::casebook::Casebook;
use crate::games::mystery::deal::Plot;
use crate::games::mystery::logic::{Charge, Papers, Prover};

impl Casebook<'_> {
    /// Goes on from this notebook to the thief: any lines that it lacks, each lie with what its
    /// confession would have added, and the last proof.
    pub fn tell_answer(mut self, plot: &Plot, reply: &mut Reply) {
        self.add_lines("These are the lines that you never gathered:", reply, |papers| {
            let unheard: Vec<_> =
                plot.statements.iter().filter(|it| !papers.statements.contains(it)).collect();
            papers.statements.extend(unheard);
            plot.exhibits.iter().for_each(|fact| papers.note(*fact));
        });
        while let Some(charge @ Charge::Lied(who, _)) =
            Prover::new(&self.papers).next_step().map(|proof| proof.charge)
        {
            self.tell_proof(charge, reply);
            let lead = format!("{} would have confessed, and you would have had:", self.name(who));
            let before = self.papers.confessed.len();
            self.add_lines(&lead, reply, |papers| plot.confess(who, papers));
            // Only an edited save can prove a lie that its plot does not have.
            if self.papers.confessed.len() == before {
                break;
            }
        }
        self.tell_proof(Charge::Stole(plot.thief), reply);
        reply.say(format_args!("The thief was {}.", self.name(plot.thief)));
    }

    pub fn tell_proof(&self, charge: Charge, reply: &mut Reply) {
        reply.gap();
        for paragraph in self.reasoning_in_steps(charge) {
            reply.say(paragraph);
            reply.gap();
        }
    }

    /// Shows under `lead` whatever lines `add` puts in the notebook.
    fn add_lines(&mut self, lead: &str, reply: &mut Reply, add: impl FnOnce(&mut Papers)) {
        let before = self.papers.clone();
        add(&mut self.papers);
        if self.papers != before {
            reply.gap();
            reply.say(lead);
            self.show_lines_since(&before, reply);
        }
    }
}
