//! What each action does.

use parlour::Turn;

use super::state::{Action, Inquest, LAST_MISTAKE, Mark};
use super::{guided, lesson, rule, text};
use crate::games::mystery::{Charge, Judge, Line, Pencilling, Suspect, give_away};

/// The hint that gives the step away.
const PLAINEST_HINT: u8 = 2;

impl Inquest {
    pub fn play(&mut self, action: Action, turn: &mut Turn<'_>) {
        match action {
            Action::Confront(number) => self.confront(number, turn),
            Action::Accuse(who) => self.accuse(who, turn),
            Action::Hint => self.hint(turn),
            Action::Pencil(pencilling) => self.pencil(pencilling, turn),
            Action::Timetable => {
                turn.fire(rule::TIMETABLE);
                self.casebook().draw_with_key(self.theft(), turn);
            }
            Action::Extract(extract) => {
                turn.fire(rule::TIMETABLE);
                self.casebook().read_out(extract, turn);
            }
            Action::Notebook => {
                turn.fire(rule::NOTEBOOK);
                text::notebook(self, turn);
            }
            Action::Read(line) => {
                turn.fire(rule::NOTEBOOK);
                turn.numbered(self.casebook().written(line));
            }
            Action::Hear(who) => {
                turn.fire(rule::STORY);
                text::story(self, who, turn);
            }
            Action::Lesson(number) => {
                turn.fire(rule::LESSON);
                lesson::give(&self.casebook(), self.evidence(), number, turn);
            }
        }
    }

    /// The notebook alone decides what comes of it. What really happened is not consulted.
    fn confront(&mut self, number: usize, turn: &mut Turn<'_>) {
        let book = self.casebook();
        let Some(&said) = book.papers.statements.get(number) else {
            return turn.refuse(rule::NO_CONFRONTATION, book.no_such(Line::Statement(number)));
        };
        if let Err(reason) = book.to_confront(book.name(said.who), book.hour(said.time)) {
            return turn.refuse(rule::NO_CONFRONTATION, reason);
        }
        turn.mention(book.name(said.who));
        if Judge::new(&book.papers).upholds(Charge::Lied(said.who, said.time)) {
            turn.fire(rule::CONFESSION);
            let before = book.papers;
            self.confessions.push((said.who, self.mark));
            (self.mark, self.hints) = (Mark::Clean, 0);
            return text::confession(self, said, &before, turn);
        }
        turn.fire(rule::REBUFFED);
        turn.say(book.bluster(said.who, number + usize::from(self.mistakes)));
        turn.gap();
        turn.say(book.rebuff(number));
        turn.gap();
        if self.is_guided {
            turn.say(guided::NO_HARM);
            return text::next_task(self, turn);
        }
        self.mistakes += 1;
        self.mark = self.mark.max(Mark::AfterMistake);
        if self.mistakes == LAST_MISTAKE {
            turn.fire(rule::THIRD_MISTAKE);
        }
        text::mistake(self, turn);
    }

    fn accuse(&mut self, who: Suspect, turn: &mut Turn<'_>) {
        if !self.is_proved() {
            return turn.refuse(
                rule::ACCUSE_EARLY,
                if self.is_guided { guided::NOT_YET } else { text::TOO_EARLY },
            );
        }
        if self.is_guided && who != self.mystery.thief() {
            return turn.refuse(
                rule::GUIDED,
                format_args!(
                    "{who} has confessed, and so is innocent. In a real case, one wrong name loses."
                ),
            );
        }
        self.accused = Some(who);
        if who == self.mystery.thief() {
            turn.fire(rule::ACCUSE_RIGHT);
            text::victory(self, turn);
        } else {
            turn.fire(rule::ACCUSE_WRONG);
            self.mistakes += 1;
            text::miscarriage(self, who, turn);
        }
    }

    fn hint(&mut self, turn: &mut Turn<'_>) {
        // Only an edited save can be without one.
        let Some((charge, action)) = self.next_step() else {
            return turn.say("Nothing more follows from these statements.");
        };
        turn.fire(rule::HINT);
        turn.mark_helped();
        match self.hints {
            PLAINEST_HINT.. => give_away(self.casebook().reasoning_in_steps(charge), action, turn),
            grade => self.casebook().hint(charge, action, grade, turn),
        }
        if let Some(method) = self.casebook().method(charge).filter(|_| self.hints == 0) {
            lesson::point_to(method, turn);
        }
        self.hints = self.hints.saturating_add(1).min(PLAINEST_HINT);
        self.mark = Mark::AfterHint;
    }

    fn pencil(&mut self, pencilling: Pencilling, turn: &mut Turn<'_>) {
        match self.casebook().pencil(pencilling) {
            Ok((jottings, news)) => {
                turn.fire(rule::NOTE);
                turn.say(news);
                let is_on_the_board = !jottings.marks().eq(self.jottings.marks());
                self.jottings = jottings;
                if is_on_the_board {
                    self.casebook().redraw(self.theft(), turn);
                }
            }
            Err(reason) => turn.refuse(rule::NOTE, reason),
        }
    }
}
