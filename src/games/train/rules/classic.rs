//! How the classic case gives up its clues, and what it tells of the passengers' habits.

use super::*;

const COCOA_MINUTES: u32 = 8;

impl Train {
    /// What the special action of this place turns up, besides its own reward.
    pub(super) fn find_in_classic(&mut self, case: &ClassicCase, reply: &mut Reply) {
        match self.place {
            Place::Saloon => self.items.receive(Item::Key, self.place, reply),
            Place::Sleeper => {
                reply.say(format_args!(
                    "You go through fourteen hatboxes and find fourteen hats. But under the berth \
                     lies a travelling clock, swept off the jewel case by the thief's sleeve. It \
                     stopped at {}.",
                    case.time_of(case.scene)
                ));
                reply.gap();
                reply.say(text::SO_THAT_IS_WHEN);
                self.notebook.add(Clue::Clock, reply);
            }
            Place::Mail => {
                reply.say("THREE JEWEL THIEVES WORK YOUR LINE. FACES UNKNOWN.");
                for alias in Alias::ALL {
                    reply.say(case.wanted_notice(alias).to_uppercase());
                }
                reply.gap();
                reply.say(text::intercepted(self));
                self.notebook.add(Clue::Telegram, reply);
            }
            _ => {}
        }
    }

    pub(super) fn read_clue(&mut self, clue: Clue, reply: &mut Reply) {
        reply.say(self.narrator().evidence(clue));
        self.notebook.add(clue, reply);
    }

    pub(super) fn watch(&mut self, suspect: Suspect, reply: &mut Reply) {
        let Some(case) = self.classic() else { return };
        let [hand, smoke, ..] = case.dossier(suspect).habits;
        let pronoun = suspect.voice().pronoun;
        let light = if smoke == Habit::Cigars { "cigar" } else { "cigarette" };
        let side = if hand == Habit::LeftHanded { "left" } else { "right" };
        reply.say(format_args!("{pronoun} lights a {light}, {side}-handed."));
        self.notebook.learn(&[suspect], DossierFact::Looks, reply);
    }

    pub(super) fn read_orders(&mut self, reply: &mut Reply) {
        let Some(case) = self.classic() else { return };
        for suspect in Suspect::CLASSIC {
            let [_, _, drink, sweet] = case.dossier(suspect).habits;
            reply.say(format_args!("{suspect} {drink} and {sweet}."));
        }
        self.notebook.learn(&Suspect::CLASSIC, DossierFact::Tastes, reply);
    }

    pub(super) fn gossip(&mut self, speaker: Suspect, subject: Suspect, reply: &mut Reply) {
        reply.say(speaker.voice().gossip[subject as usize]);
        let Some(case) = self.classic() else { return };
        let [_, _, drink, sweet] = case.dossier(subject).habits;
        reply.say(format_args!("It also comes out that {subject} {drink} and {sweet}."));
        self.notebook.learn(&[subject], DossierFact::Tastes, reply);
    }

    pub(super) fn soothe(&mut self, token: &str, reply: &mut Reply) -> MoveResult {
        if !self.lit() {
            return refuse(
                rule::SOOTHE,
                "\"I do not drink what I cannot see. That is how we lost my uncle.\" The lights \
                 come first, then, and the fuse box is under your pantry.",
            );
        }
        reply.fire(rule::SOOTHE);
        reply.say(format_args!(
            "The Countess drinks, and thaws by about a degree. \"The creature left something in \
             my jewel case. As a tip, I suppose.\" She shows you {token}."
        ));
        reply.gap();
        reply.say(
            "\"The police will know whose mark that is. There is a mail van with a wireless at \
             Orlo Junction. We do not stop there, so we shall.\" She writes a letter to the driver.",
        );
        self.items.use_up(Item::Cocoa);
        self.notebook.add(Clue::Token, reply);
        self.items.receive(Item::Letter, self.place, reply);
        Ok(COCOA_MINUTES)
    }
}
