//! Plays a line: hands each of its commands to the shell or to the game.

use super::input::verbs::{Takes, Word};
use super::input::{Sentence, is_plainly_one, line};
use super::question::{Held, Question};
use super::recorder::Trace;
use super::table::GAME_OVER;
use super::{Conduct, Shell, rule};
use crate::engine::{Effect, Reading, Refusal, Reply, folded, normalised};

const NOT_PLAYED: &str = "(The rest of the line was not played.)";
const ONE_AT_A_TIME: &str = "That is several commands, so none was played. Send one at a time.";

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
    /// Plays a line that has been through [`line::clean`].
    pub(crate) fn play_line(&mut self, line: &str, reply: &mut Reply) -> Outcome {
        if is_plainly_one(line) {
            return self.turn(line, line, reply);
        }
        if let Err(refusal) = line::check(line) {
            return self.refuse_line(line, refusal, reply);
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
            let is_save = |name: &str| {
                self.keeper.store.saves.names().iter().any(|it| folded(it) == folded(name))
            };
            let free_text = self.guide().free_text(sentence, line);
            let (typed, rest) = match free_text {
                Some(whole) => (whole, None),
                None => self.guide().first_command(sentence, is_save),
            };
            // What follows a command that is held back was meant to come after it.
            let is_held = matches!(self.question, Some(Question { on_yes: Held::Command(_), .. }));
            if is_chain && is_held && Question::answer(&normalised(typed)).is_none() {
                reply.say(NOT_PLAYED);
                break;
            }
            next = rest.filter(|rest| !rest.text.starts_with('#')).or_else(|| sentences.next());
            next = next.filter(|_| free_text.is_none());
            is_chain |= next.is_some();
            if is_chain && self.conduct == Conduct::Episodic {
                return self.refuse_line(line, Refusal::new(rule::STRICT, ONE_AT_A_TIME), reply);
            }
            if is_chain && self.host.attended {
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

    fn refuse_line(&mut self, line: &str, refusal: Refusal, reply: &mut Reply) -> Outcome {
        self.drop_question(reply);
        let mark = reply.mark();
        let step = Step::refused(refusal, reply);
        self.conclude(line, &step.trace, mark, reply);
        step.outcome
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
            (None, Some(_)) if is_deletion => Step::accepted(Trace::LeftOut(Word::Delete)),
            (None, Some(_)) => Step::accepted(Trace::Nothing),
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

    fn go_ahead(&mut self, held: Held, reply: &mut Reply) -> Step {
        match held {
            Held::Command(typed) => {
                self.command(&typed, &normalised(&typed), Consent::Given, reply).of(typed)
            }
            Held::Deal(request) => Step::of_shell(Word::Play, self.play(&request, reply), reply),
            Held::Deletion(deletion) => {
                let done = self.keeper.delete(deletion, &mut self.table, reply);
                Step::of_shell(Word::Delete, done.map(|()| Trace::LeftOut(Word::Delete)), reply)
            }
        }
    }

    fn command(&mut self, typed: &str, line: &str, consent: Consent, reply: &mut Reply) -> Step {
        let verb = self.guide().shell_verb(line);
        // The command was meant for the game as it was, so it must not be played on another.
        if self.host.attended
            && verb.is_none_or(|(verb, _)| verb.word.acts_on_the_game())
            && self.keeper.catch_up(&mut self.table, reply)
        {
            reply.gap();
            reply.error(format_args!("So `{typed}` is not played."));
            return Step { outcome: Outcome { refused: true, exit: false }, trace: Trace::State };
        }
        let stakes = self.stakes().filter(|_| consent == Consent::Needed);
        let warning = match verb {
            Some((verb, rest)) => {
                let argument = if verb.takes == Takes::Text { line::argument(typed) } else { rest };
                match stakes.and_then(|stakes| stakes.warning_of_command(verb.word, argument)) {
                    Some(warning) => warning,
                    None => return self.shell_command(verb.word, argument, reply),
                }
            }
            None => {
                let whole = self.guide().answered(line);
                let (typed, line) = whole.as_deref().map_or((typed, line), |it| (it, it));
                match stakes.and_then(|stakes| stakes.warning_of_move(line)) {
                    Some(warning) => warning,
                    None => return self.game_command(typed, line, reply),
                }
            }
        };
        Step::accepted(self.hold(&warning, Held::Command(typed.into())))
    }

    fn shell_command(&mut self, word: Word, argument: &str, reply: &mut Reply) -> Step {
        let was_asked = self.table.question().is_some();
        let done = if !argument.is_empty() && word.verb().takes == Takes::Nothing {
            let name = word.name();
            let usage =
                format!("`{name}` takes nothing after it. `help {name}` says what it does.");
            Err(Refusal::new(rule::USAGE, usage))
        } else if let Some(ruling) = self.conduct.on_command(word, argument, self.dealer()) {
            ruling.enforce(&mut self.table, reply).map(|()| Trace::accepted(word, &self.table))
        } else {
            match word {
                Word::Again => return self.again(reply),
                Word::Quit | Word::Exit => return Step::exit(reply),
                _ => self.obey(word, argument, reply),
            }
        };
        if was_asked && self.table.question().is_some() {
            reply.fire(rule::QUESTION);
        }
        Step::of_shell(word, done, reply)
    }

    fn game_command(&mut self, typed: &str, line: &str, reply: &mut Reply) -> Step {
        let (mark, rules) = (reply.mark(), reply.rules().len());
        let effect = self.table.play_move(typed, line, !self.is_strict(), reply);
        if let Some(ruling) = effect.and_then(|effect| self.conduct.on_move(line, effect)) {
            reply.unsay(mark, rules);
            let refusal = ruling.enforce(&mut self.table, reply).err();
            return refusal.map(|refusal| Step::refused(refusal, reply)).unwrap_or_default();
        }
        let step = match effect {
            Some(effect) => self.close_move(typed, line, effect, reply),
            None => self.idle_command(line, reply),
        };
        if step.outcome.refused {
            self.table.last_refused = Some(line.into());
        }
        step
    }

    fn close_move(&mut self, typed: &str, line: &str, effect: Effect, reply: &mut Reply) -> Step {
        if effect.not_understood {
            reply.fire(rule::SUGGEST);
            reply.error(self.guide().not_understood(line));
        }
        if !effect.refused {
            typed.clone_into(&mut self.table.last_command);
        }
        if !effect.quit {
            self.table.close_turn(reply);
        }
        Step { outcome: Outcome { refused: effect.refused, exit: effect.quit }, ..Step::default() }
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
            return Step::of_shell(Word::Again, Err(refusal), reply);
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

    fn accepted(trace: Trace) -> Self {
        Self { trace, ..Self::default() }
    }

    /// What came of one of the shell's own commands.
    fn of_shell(word: Word, done: Result<Trace, Refusal>, reply: &mut Reply) -> Self {
        match done {
            Ok(trace) => Self::accepted(trace),
            Err(refusal) => {
                Self { trace: Trace::refused(word, &refusal), ..Self::refused(refusal, reply) }
            }
        }
    }

    fn exit(reply: &mut Reply) -> Self {
        reply.fire(rule::QUIT);
        reply.say("Goodbye.");
        Self { outcome: Outcome { refused: false, exit: true }, ..Self::default() }
    }
}
