//! The three endings, and `goal`. Only here is the thief named.

use parlour::Reply;
use parlour::kit::listed;

use crate::games::mystery::Suspect;
use crate::games::train::case::{ClassicCase, Clue, Defence};
use crate::games::train::prose::Scene;
use crate::games::train::prose::narrator::Endings;
use crate::games::train::prose::text;
use crate::games::train::rule;

impl Endings for ClassicCase {
    fn accusation(&self, accused: Suspect, reply: &mut Reply) {
        reply.say("You gather them all in the saloon, as you understand is usual.");
        reply.gap();
        if accused != self.thief {
            reply.say(format_args!("\"{accused},\" you say. {}", accused.part().wronged));
            reply.gap();
            reply.say(format_args!(
                "It takes the frontier police one minute to see that {accused} {}. While they are \
                 explaining this to you, {} strolls through the barrier. One wrong accusation \
                 loses.",
                defence(self, accused),
                self.thief
            ));
            return tell_answer(self, reply);
        }
        let ClassicCase { alias, thief, .. } = *self;
        for argument in arguments(self) {
            reply.say(format_args!("\"{argument}\""));
            reply.gap();
        }
        reply.say(format_args!("\"Which leaves you, {thief}. Or should I say, the {alias}?\""));
        reply.gap();
        reply.say(self.confession());
        reply.gap();
        reply.say(
            "At the frontier the Countess takes back the Blue Bishop, looks at you for the first \
             time, and tips you a shilling. The Company keeps it, towards the cost of the \
             observation car.",
        );
        reply.aside(
            "These passengers told you the truth. For some who will not, `play train --case short`, \
             and then `--case full`.",
        );
    }

    fn frontier(&self, game: &Scene, reply: &mut Reply) {
        reply.say(format_args!(
            "The train stops. Lamps, snow, a striped pole: the frontier. Five passengers step down, \
             and {} presses a surprisingly large tip into your hand. You are out of time.",
            self.thief
        ));
        tell_answer(self, reply);
        if !game.recovered() {
            reply.say(text::hiding_place(self.hideout));
        }
    }

    fn goal(&self, _: &Scene, reply: &mut Reply) {
        reply.fire(rule::GOAL);
        reply.say("Recover the sapphire and accuse the thief before the frontier.");
        reply.gap();
        reply.numbered(format_args!(
            "1. Mend the fuse with the lamp and wire, and give the Countess cocoa.\n\
             2. Ring for a biscuit, feed the parrot and unlock the luggage van.\n\
             3. Shift the trunks, cross the roof and brake, with the Countess's letter.\n\
             4. Uncouple the observation car with the crowbar.\n\
             5. Crawl forward to the mail van and send a telegram.\n\
             6. Search the {} {} with the {}.\n\
             7. Accuse {}.",
            self.hideout,
            self.hideout.place().within(),
            self.hideout.tool(),
            self.thief
        ));
    }
}

/// The three arguments, each with those whom it clears.
fn arguments(case: &ClassicCase) -> [String; 3] {
    let ClassicCase { scene, alias, trace, .. } = *case;
    let (time, token, habit) = (case.time_of(scene), alias.token(), case.habit_of(alias));
    let premises = [
        (
            Defence::Alibi,
            format!("The clock stopped at {time}, when the log puts us at the {scene}."),
        ),
        (
            Defence::NotTheAlias,
            format!("The thief left {token}. That is the {alias}, who {habit}."),
        ),
        (Defence::NotTheWriter, format!("And the note {}. So the thief {trace}.", trace.trace())),
    ];
    premises.map(|(argument, premise)| {
        let cleared = |suspect: &Suspect| case.defence(*suspect, &Clue::ALL) == Some(argument);
        let names = listed(Suspect::CLASSIC.into_iter().filter(cleared), "and");
        format!("{premise} That clears {names}.")
    })
}

fn tell_answer(case: &ClassicCase, reply: &mut Reply) {
    reply.gap();
    reply.say("It comes to you a week later, in the bath.");
    for argument in arguments(case) {
        reply.gap();
        reply.say(argument);
    }
    reply.gap();
    reply.say(format_args!("The thief was {}.", case.thief));
}

fn defence(case: &ClassicCase, suspect: Suspect) -> String {
    match case.defence(suspect, &Clue::ALL) {
        Some(Defence::Alibi) => {
            format!("was with the steward at the {}, when the clock stopped", case.scene)
        }
        Some(Defence::NotTheAlias) => {
            format!("cannot be the {}, who {}", case.alias, case.habit_of(case.alias))
        }
        _ => format!("did not write the note, whose writer {}", case.trace),
    }
}
