//! The three endings, and `goal`.

use parlour::Reply;
use parlour::kit::listed;

use crate::games::mystery::{Charge, Suspect};
use crate::games::train::prose::Scene;
use crate::games::train::prose::narrator::Endings;
use crate::games::train::prose::text;
use crate::games::train::rule;
use crate::games::train::world::{Case, Entry, Episode, Inquiry};

const GATHERINGS: [&str; 3] = [
    "You gather them all in the saloon, as you understand is usual.",
    "You announce free coffee in the dining car, and when they are all inside you stand in \
     front of the door.",
    "You call them to the saloon, take the place on the hearthrug, and wish that you had a \
     pipe.",
];

impl Endings for Inquiry {
    fn accusation(&self, accused: Suspect, reply: &mut Reply) {
        reply.say(self.telling().of(Episode::Telegram, GATHERINGS));
        reply.gap();
        if accused == self.thief() { won(self, reply) } else { lost(self, accused, reply) }
    }

    fn frontier(&self, game: &Scene, reply: &mut Reply) {
        reply.say(format_args!(
            "The train stops. Lamps, snow, a striped pole: the frontier. The passengers step down, and \
             {} presses a surprisingly large tip into your hand. You are out of time.",
            self.thief()
        ));
        reply.gap();
        reply.say("It comes to you a week later, in the bath.");
        if !game.knows_time_of_theft() {
            reply.say(format_args!("The theft was at {}.", self.theft()));
        }
        self.casebook().tell_answer(self.plot(), reply);
        if let Some(hideout) = game.case.hideout().filter(|_| !game.recovered()) {
            reply.say(text::hiding_place(hideout));
        }
    }

    fn goal(&self, game: &Scene, reply: &mut Reply) {
        reply.fire(rule::GOAL);
        reply.say("Prove who took the sapphire, and accuse the thief before the frontier.");
        reply.gap();
        let sources = listed(self.sources.iter().map(|source| source.text().title), "and");
        let mut steps = vec![format!("Talk to every passenger, and get the facts from {sources}.")];
        steps.extend(game.errands().map(|errand| errand.plan()));
        if let Some(hideout) = self.hunt.map(|hunt| hunt.hideout) {
            steps.extend([
                "Search the compartment. Unlock the luggage van, cross the roof, read the log and brake.".into(),
                "Uncouple the observation car with the crowbar, crawl to the mail van and send a telegram.".into(),
                format!("Search the {hideout} {} with the {}.", hideout.place().within(), hideout.tool()),
            ]);
        }
        let (book, plot) = (self.casebook(), self.plot());
        let lies = plot.revelations.iter().filter_map(|(who, _)| plot.lie(*who));
        let lies = lies.take(self.dealt.size.plot().confessions());
        let lies: Vec<_> = lies
            .map(|lie| format!("{} about {}", book.name(lie.who), book.hour(lie.time)))
            .collect();
        steps.push(format!("Confront {}.", lies.join(", then ")));
        steps.push(format!("Accuse {}.", self.thief()));
        for (place, step) in steps.iter().enumerate() {
            reply.numbered(format_args!("{}. {step}", place + 1));
        }
    }
}

fn won(inquiry: &Inquiry, reply: &mut Reply) {
    let (book, plot) = (inquiry.casebook(), inquiry.plot());
    let caught = inquiry.entries.iter().enumerate().filter_map(|(place, entry)| {
        let Entry::Confession(who) = *entry else { return None };
        let (time, book) = (plot.lie(who)?.time, inquiry.casebook_at(place));
        let lines = book.proving_lines(Charge::Lied(who, time));
        Some(format!("{} lied about {}, as {lines} showed.", book.name(who), book.hour(time)))
    });
    let caught = caught.collect::<Vec<_>>().join(" ");
    reply.say(format_args!(
        "\"{caught} Their reasons are safe with me.\" There is a grateful silence. \"But nobody \
         lies twice, so what they say of {} is true.\"",
        inquiry.theft()
    ));
    for paragraph in last_step(inquiry) {
        reply.gap();
        reply.say(format_args!("\"{paragraph}\""));
    }
    reply.gap();
    if let Some(alibi) = plot.lie(plot.thief).filter(|_| inquiry.has(Entry::Story(plot.thief))) {
        reply.say(format_args!(
            "\"You told me that at {} you were in the {}, {}. You were in the sleeping car, with \
             your hand in the jewel case.\"",
            inquiry.theft(),
            book.carriage(alibi.car),
            inquiry.thief()
        ));
        reply.gap();
    }
    reply.say(book.motive(plot.thief));
    reply.gap();
    let wording = inquiry.wording();
    reply.say(inquiry.telling().of(Episode::Ending, wording.wins));
    wording.sequel.into_iter().for_each(|sequel| reply.aside(sequel));
}

fn lost(inquiry: &Inquiry, accused: Suspect, reply: &mut Reply) {
    reply.say(format_args!("\"{accused},\" you say. {}", accused.part().wronged));
    reply.gap();
    reply.say(
        "That is the wrong passenger, and one wrong accusation loses. The frontier police borrow \
         your notebook, and read you the part that you missed.",
    );
    let confessed = inquiry.confessors().any(|who| inquiry.cast().name(who) == accused);
    let obvious =
        confessed.then(|| format!("{accused} confessed to another lie, and nobody lies twice."));
    for paragraph in obvious.into_iter().chain(last_step(inquiry)) {
        reply.gap();
        reply.say(format_args!("\"{paragraph}\""));
    }
    reply.gap();
    reply.say(format_args!(
        "By the time that they have finished, {} has strolled through the barrier.",
        inquiry.thief()
    ));
}

fn last_step(inquiry: &Inquiry) -> Vec<String> {
    inquiry.casebook().reasoning(Charge::Stole(inquiry.plot().thief))
}
