//! Plays a line: hands each of its commands to the shell or to the game.

use super::moves::GAME_OVER;
use super::question::{Held, Question};
use super::sentence::{Sentence, is_plainly_one};
use super::verbs::{Takes, Word};
use super::{Request, Shell, Trace, customs, line, rule};
use crate::engine::{Played, Reading, Refusal, Reply, folded, normalised};

const NOT_PLAYED: &str = "(The rest of the line was not played.)";

/// What a front end must know about a line, besides the reply.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outcome {
    pub refused: bool,
    pub exit: bool,
}

/// Whether the player has agreed to what a command may cost a daily.
#[derive(Clone, Copy, PartialEq)]
enum Consent {
    Needed,
    Given,
}

/// What came of one command.
#[derive(Default)]
struct Step {
    outcome: Outcome,
    trace: Trace,
}

impl Shell {
    /// Plays a line that has been through [`clean`].
    pub(crate) fn play_line(&mut self, line: &str, reply: &mut Reply) -> Outcome {
        if let Err(refusal) = line::check(line) {
            self.drop_question(reply);
            let mark = reply.mark();
            let step = Step::refused(refusal, reply);
            self.conclude(line, &step.trace, mark, reply);
            return step.outcome;
        }
        if is_plainly_one(line) {
            return self.turn(line, line, reply);
        }
        if line.starts_with('*') && self.guide().reading(&normalised(line)) != Reading::Action {
            self.drop_question(reply);
            let mark = reply.mark();
            let step = self.shell_command(Word::Remark, "", reply);
            self.conclude(line, &step.trace, mark, reply);
            return step.outcome;
        }
        let mut sentences = line::commands(line).map(Sentence::new);
        let (mut outcome, mut next) = (Outcome::default(), sentences.next());
        let mut is_chain = false;
        while let Some(sentence) = next {
            let is_save =
                |name: &str| self.keeper.names().iter().any(|it| folded(it) == folded(name));
            let (typed, rest) = self.guide().first_command(sentence, is_save);
            // What follows a command that is held back was meant to come after it.
            let is_held = matches!(self.question, Some(Question { on_yes: Held::Command(_), .. }));
            if is_chain && is_held && Question::answer(&normalised(typed)).is_none() {
                reply.say(NOT_PLAYED);
                break;
            }
            next = rest.filter(|rest| !rest.text.starts_with('#')).or_else(|| sentences.next());
            is_chain |= next.is_some();
            if is_chain && self.keeper.attended {
                reply.echo(typed);
            }
            outcome = self.turn(typed, &normalised(typed), reply);
            if next.is_some() && !outcome.exit {
                reply.fire(if rest.is_some() { rule::SENTENCE } else { rule::CHAIN });
                match outcome.refused {
                    true => reply.say(NOT_PLAYED),
                    false => reply.gap(),
                }
            }
            if outcome.refused || outcome.exit {
                break;
            }
        }
        outcome
    }

    /// Plays one command, given both as it was `typed` and as a normalised `line`.
    fn turn(&mut self, typed: &str, line: &str, reply: &mut Reply) -> Outcome {
        if let Some(corrected) = self.correction(line) {
            reply.fire(rule::OOPS);
            return self.play_line(&corrected, reply);
        }
        let answer = self.question.as_ref().and_then(|_| Question::answer(line));
        let is_deletion =
            matches!(self.question, Some(Question { on_yes: Held::Deletion(..), .. }));
        let held = self.question.take_if(|_| answer == Some(true)).map(|question| question.on_yes);
        // Before the mark, since what became of a question has no place in a recording.
        self.drop_question(reply);
        let mark = reply.mark();
        let step = match (held, answer) {
            (Some(held), _) => self.go_ahead(held, reply),
            (None, Some(_)) if is_deletion => self.step_of(Word::Delete, Ok(()), reply),
            (None, Some(_)) => Step { trace: Trace::Nothing, ..Step::default() },
            (None, None) => self.command(typed, line, Consent::Needed, reply),
        };
        match step.outcome.exit {
            true => self.recorder.take_down(typed, &step.trace, &self.table, mark, reply),
            false => self.conclude(typed, &step.trace, mark, reply),
        }
        step.outcome
    }

    fn drop_question(&mut self, reply: &mut Reply) {
        if let Some(question) = self.question.take() {
            question.decline(reply);
        }
    }

    /// Holds something back until the player has said yes to `warning`.
    pub(super) fn hold(&mut self, warning: &str, held: Held) -> Trace {
        self.question = Some(Question::new(warning, held));
        Trace::Nothing
    }

    fn go_ahead(&mut self, held: Held, reply: &mut Reply) -> Step {
        let (word, done) = match held {
            Held::Command(typed) => {
                return self.command(&typed, &normalised(&typed), Consent::Given, reply).of(typed);
            }
            Held::Deal(request) => (Word::Play, self.play(&request, reply)),
            Held::Deletion(save, seen) => {
                (Word::Delete, self.keeper.delete(&save, seen, &mut self.table, reply))
            }
        };
        self.step_of(word, done, reply)
    }

    fn command(&mut self, typed: &str, line: &str, consent: Consent, reply: &mut Reply) -> Step {
        let asks = consent == Consent::Needed;
        let warning = match self.guide().shell_verb(line) {
            Some((verb, rest)) => {
                let argument = match verb.takes {
                    Takes::Text => line::argument(typed),
                    Takes::Nothing => rest,
                };
                match self.warning_of_command(verb.word, argument).filter(|_| asks) {
                    Some(warning) => warning,
                    None => return self.shell_command(verb.word, argument, reply),
                }
            }
            None => {
                let whole = self.guide().answered(line);
                let (typed, line) = whole.as_deref().map_or((typed, line), |it| (it, it));
                match self.warning_of_move(line).filter(|_| asks) {
                    Some(warning) => warning,
                    None => return self.game_command(typed, line, reply),
                }
            }
        };
        Step { trace: self.hold(&warning, Held::Command(typed.into())), ..Step::default() }
    }

    fn shell_command(&mut self, word: Word, argument: &str, reply: &mut Reply) -> Step {
        let name = line::unquoted(argument);
        let asked = self.table.question().is_some();
        let done = match word {
            _ if !argument.is_empty() && word.verb().takes == Takes::Nothing => Err(Refusal::new(
                rule::USAGE,
                format_args!(
                    "`{0}` takes nothing after it. `help {0}` says what it does.",
                    word.name()
                ),
            )),
            _ if let Some(ruling) = self.strict_ruling(word, argument, reply) => ruling,
            Word::Play => {
                Request::parse(argument, self.guide()).and_then(|it| self.play(&it, reply))
            }
            Word::Games => self.guide().games(reply),
            Word::Look => self.table.look(reply),
            Word::Help => self.guide().help(name, reply),
            Word::Rules => self.guide().rules(name, reply),
            Word::Hint => self.table.no_hint(),
            Word::Walkthrough => self.table.walkthrough(reply),
            Word::Undo => self.table.undo(reply),
            Word::Redo => self.table.redo(reply),
            Word::Again => return self.again(reply),
            Word::Oops => Err(Refusal::new(rule::NO_OOPS, customs::OOPS)),
            Word::Restart => self.restart(reply),
            Word::Seed => self.table.seed(reply),
            Word::Save => self.keeper.save(name, &self.table, reply),
            Word::Load => self.keeper.load(name, &mut self.table, reply),
            Word::Resume => self.keeper.resume(name, &mut self.table, reply),
            Word::Saves => self.keeper.saves(reply),
            Word::Delete => (self.keeper.ask_to_delete(name, &mut self.table))
                .map(|question| self.question = Some(question)),
            Word::Scores => self.keeper.scores(name, reply),
            Word::Daily => {
                match Request::parse(argument, self.guide()).and_then(|it| self.daily(&it, reply)) {
                    Ok(trace) => return Step { trace, ..Step::default() },
                    Err(refusal) => Err(refusal),
                }
            }
            Word::Share => self.keeper.share(name, &self.table, reply),
            Word::Record => self.recorder.switch(name, reply),
            Word::Remark => customs::remark(reply),
            Word::Score => self.table.score(reply),
            Word::About => self.table.about(reply),
            Word::Transcript => customs::point_to(customs::TRANSCRIPT, reply),
            Word::Verbose => customs::point_to(customs::VERBOSE, reply),
            Word::Quit | Word::Exit => {
                reply.fire(rule::QUIT);
                reply.say("Goodbye.");
                return Step { outcome: Outcome { refused: false, exit: true }, ..Step::default() };
            }
        };
        if asked && self.table.question().is_some() {
            reply.fire(rule::QUESTION);
        }
        self.step_of(word, done, reply)
    }

    fn step_of(&self, word: Word, done: Result<(), Refusal>, reply: &mut Reply) -> Step {
        match done {
            Ok(()) => Step { trace: Trace::accepted(word, &self.table), ..Step::default() },
            Err(refusal) => Step::refused_as(word, refusal, reply),
        }
    }

    fn game_command(&mut self, typed: &str, line: &str, reply: &mut Reply) -> Step {
        if let Some(ruling) = self.strict_move(line, reply) {
            return ruling
                .map_or_else(|refusal| Step::refused(refusal, reply), |()| Step::default());
        }
        let step = match self.table.play(typed, line, reply) {
            Some(played) => self.close_move(typed, line, played, reply),
            None => self.idle_command(line, reply),
        };
        if step.outcome.refused {
            self.table.last_refused = Some(line.into());
        }
        step
    }

    fn close_move(&mut self, typed: &str, line: &str, played: Played, reply: &mut Reply) -> Step {
        if played.not_understood {
            reply.fire(rule::SUGGEST);
            reply.error(self.guide().not_understood(line));
        }
        if !played.refused {
            typed.clone_into(&mut self.table.last_command);
        }
        if !played.quit {
            self.table.close_turn(reply);
        }
        Step { outcome: Outcome { refused: played.refused, exit: played.quit }, ..Step::default() }
    }

    /// Answers what is no shell command, in the lobby or after an ending.
    fn idle_command(&mut self, line: &str, reply: &mut Reply) -> Step {
        if self.registry.called(line).is_some() {
            return self.shell_command(Word::Play, line, reply);
        }
        let refusal = match self.current() {
            Some(_) => Refusal::new(rule::GAME_OVER, GAME_OVER),
            None => Refusal::new(rule::SUGGEST, self.guide().not_understood(line)),
        };
        Step::refused(refusal, reply)
    }

    fn again(&mut self, reply: &mut Reply) -> Step {
        // Emptied first: a `g` that was the game's in one phase would repeat itself in the next.
        let command = std::mem::take(&mut self.table.last_command);
        if command.is_empty() {
            let refusal = Refusal::new(rule::NO_AGAIN, "There is no move to repeat yet.");
            return Step::refused_as(Word::Again, refusal, reply);
        }
        reply.fire(rule::AGAIN);
        let step = self.command(&command, &normalised(&command), Consent::Needed, reply);
        self.table.last_command.clone_from(&command);
        step.of(command)
    }

    /// What a normalised `line` stands for, if it is an `oops` that has something to correct.
    fn correction(&mut self, line: &str) -> Option<String> {
        // Taken, so that it lasts for one command only.
        let refused = self.table.last_refused.take()?;
        let (verb, word) = self.guide().shell_verb(line)?;
        (verb.word == Word::Oops && !word.is_empty())
            .then(|| self.guide().corrected(&refused, word))
    }
}

impl Step {
    /// The step of a line that stood for another `command`.
    fn of(self, command: String) -> Self {
        match self.trace {
            Trace::AsTyped => Self { trace: Trace::As(command), ..self },
            _ => self,
        }
    }

    fn refused(refusal: Refusal, reply: &mut Reply) -> Self {
        reply.fire(refusal.rule);
        reply.error(refusal.reason.unwrap_or_default());
        Self { outcome: Outcome { refused: true, exit: false }, trace: Trace::AsTyped }
    }

    /// The refusal of one of the shell's own commands.
    fn refused_as(word: Word, refusal: Refusal, reply: &mut Reply) -> Self {
        Self { trace: Trace::refused(word, &refusal), ..Self::refused(refusal, reply) }
    }
}
