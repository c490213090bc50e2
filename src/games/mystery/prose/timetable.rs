//! Shows the timetable in a reply: as its board, in sentences, or a part at a time.

use parlour::Reply;
use parlour::kit::listed;

use super::board::Timetable;
use crate::games::mystery::casebook::{Casebook, Extract};
use crate::games::mystery::logic::{Fact, Line, Time};

pub const HOW_TO_READ: &str = "In the timetable, time runs down, and each passenger has a place for \
    each car. A number is a statement, set where it puts them. From one time to the next, nobody moves more than one place.";

impl Casebook<'_> {
    /// Marks the time of the `theft`, if that is known.
    pub fn draw(&self, theft: Option<Time>, reply: &mut Reply) {
        reply.board(|| Timetable::of(self, theft).board(None), self.in_words(theft));
    }

    /// Draws it after a pencil mark, of which a listener has been told already.
    pub fn redraw(&self, theft: Option<Time>, reply: &mut Reply) {
        reply.board(|| Timetable::of(self, theft).board(None), "");
    }

    /// Draws it when the player asks, who may also need to be told how it is read.
    pub fn draw_with_key(&self, theft: Option<Time>, reply: &mut Reply) {
        reply.legend(format_args!(
            "{HOW_TO_READ} `t NAME` and `t TIME` put a part of it into words."
        ));
        reply.gap();
        self.draw(theft, reply);
    }

    pub fn read_out(&self, extract: Extract, reply: &mut Reply) {
        let lines = self.lines_about(extract);
        if lines.is_empty() {
            reply.say("Your notebook has nothing about that.");
        }
        for line in lines {
            reply.numbered(self.written(line) + self.standing(line));
        }
    }

    /// What is known of a statement, as a sentence to follow it.
    pub(super) fn standing(&self, line: Line) -> &'static str {
        let Line::Statement(number) = line else { return "" };
        match self.papers.statements[number] {
            said if self.papers.confessed.contains(&said) => " A confessed lie.",
            said if self.papers.is_ticked(said) => " Known to be true.",
            _ => "",
        }
    }

    /// A time to a paragraph.
    fn in_words(&self, theft: Option<Time>) -> String {
        let papers = &self.papers;
        let told = |line: Line| match line {
            Line::Statement(number) => {
                let said = papers.statements[number];
                let verb = if papers.confessed.contains(&said) { "lied in saying" } else { "says" };
                format!("{} {verb} {} ({line}).", self.name(said.who), self.claim(said))
            }
            Line::Fact(number) => match papers.facts[number] {
                Fact::Seen(it) => {
                    format!("{} ({line}).", self.about("In fact {other} was in the {car}", it))
                }
                fact => format!("In fact {} ({line}).", self.stated(fact)),
            },
        };
        let paragraph = |time: Time| {
            let lines: Vec<_> =
                papers.lines().filter(|it| papers.time_of(*it) == time).map(told).collect();
            let lines = if lines.is_empty() { "Nothing yet.".into() } else { lines.join(" ") };
            let theft = if theft == Some(time) { ", the time of the theft" } else { "" };
            format!("At {}{theft}. {lines}", self.hour(time))
        };
        let ticked = papers.numbered().filter(|(_, said)| papers.is_ticked(*said));
        let ticked = listed(ticked.map(|(number, _)| Line::Statement(number)), "and");
        [format!("The cars, from the front, are the {}.", listed(self.cars, "and"))]
            .into_iter()
            .chain(papers.givens.times().map(paragraph))
            .chain(self.jottings.marks().map(|mark| format!("In pencil: {}", mark.sentence())))
            .chain((!papers.confessed.is_empty()).then(|| format!("Known to be true: {ticked}.")))
            .collect::<Vec<_>>()
            .join("\n")
    }
}
