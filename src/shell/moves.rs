//! Playing the current game: its own commands, and the shell's for looking, undoing and repeating.

use super::{Outcome, Session, Shell, Step, Trace, Word, needed, rule};
use crate::engine::{Played, Playthrough, Refusal, Reply, Score, Status, not_understood};

impl Shell {
    pub(super) fn game_command(&mut self, typed: &str, line: &str, reply: &mut Reply) -> Step {
        let playing = |session: &&mut Session| session.play.game().status() == Status::Playing;
        let Some(session) = self.session.as_mut().filter(playing) else {
            return self.idle_command(line, reply);
        };
        let played = session.play.timeline.play(line, reply);
        if played.not_understood {
            reply.fire(rule::SUGGEST);
            reply.error(not_understood(line, &self.phrases()));
        }
        if !played.refused {
            typed.clone_into(&mut self.last_command);
        }
        if !played.quit {
            self.close_turn(played, reply);
        }
        Step { outcome: Outcome { refused: played.refused, exit: played.quit }, ..Step::default() }
    }

    /// Answers what is no shell command, in the lobby or after an ending.
    fn idle_command(&mut self, line: &str, reply: &mut Reply) -> Step {
        if self.game_called(line).is_some() {
            return self.shell_command(Word::Play, line, reply);
        }
        let refusal = match self.session {
            Some(_) => Refusal::new(rule::GAME_OVER, GAME_OVER),
            None => Refusal::new(rule::SUGGEST, not_understood(line, &self.phrases())),
        };
        Step::refused(refusal, reply)
    }

    fn close_turn(&mut self, played: Played, reply: &mut Reply) {
        let Some(session) = &mut self.session else { return };
        session.unsaved |= played.moved || played.helped;
        session.play.helped |= played.helped;
        match session.play.game().status() {
            Status::Playing => session.play.game().prompt(reply),
            _ => ending(&session.play, self.registry.program, reply),
        }
    }

    /// Shows the game as it stands.
    pub(super) fn show(&mut self, reply: &mut Reply) {
        if let Some(play) = self.current() {
            play.game().describe(reply);
        }
        self.close_turn(Played::default(), reply);
    }

    pub(super) fn look(&mut self, reply: &mut Reply) -> Result<Trace, Refusal> {
        needed(self.current())?;
        reply.fire(rule::LOOK);
        self.show(reply);
        Ok(Trace::AsTyped)
    }

    pub(super) fn undo(&mut self, reply: &mut Reply) -> Result<Trace, Refusal> {
        let session = needed(self.session.as_mut())?;
        let undone = session.play.timeline.undo();
        let undone = undone.ok_or(Refusal::new(rule::NO_UNDO, "There is no move to undo."))?;
        reply.fire(rule::UNDO);
        reply.say(format_args!("Undone: `{undone}`."));
        reply.gap();
        session.play.helped = true;
        session.unsaved = true;
        "undo".clone_into(&mut self.last_command);
        self.show(reply);
        Ok(Trace::AsTyped)
    }

    pub(super) fn redo(&mut self, reply: &mut Reply) -> Result<Trace, Refusal> {
        let timeline = &mut needed(self.session.as_mut())?.play.timeline;
        let undone = timeline.redoable();
        let undone =
            undone.ok_or(Refusal::new(rule::NO_REDO, "There is no undone move to redo."))?;
        reply.fire(rule::REDO);
        reply.say(format_args!("Redone: `{undone}`."));
        reply.gap();
        let played = timeline.redo(reply);
        "redo".clone_into(&mut self.last_command);
        self.close_turn(played, reply);
        Ok(Trace::AsTyped)
    }

    pub(super) fn again(&mut self, reply: &mut Reply) -> Step {
        let command = self.last_command.clone();
        if command.is_empty() {
            let refusal = Refusal::new(rule::NO_AGAIN, "There is no move to repeat yet.");
            return Step { trace: Trace::LeftOut(Word::Again), ..Step::refused(refusal, reply) };
        }
        reply.fire(rule::AGAIN);
        // Emptied first: a `g` that was the game's in one phase would repeat itself in the next.
        self.last_command.clear();
        let step = self.command(&command, reply);
        self.last_command.clone_from(&command);
        match step.trace {
            Trace::AsTyped => Step { trace: Trace::As(command), ..step },
            _ => step,
        }
    }

    pub(super) fn no_hint(&self) -> Result<Trace, Refusal> {
        let reason = match needed(self.current())?.game().status() {
            Status::Playing => "There is no hint here. `walkthrough` shows the whole way.",
            _ => GAME_OVER,
        };
        Err(Refusal::new(rule::NO_HINT, reason))
    }

    pub(super) fn walkthrough(&mut self, reply: &mut Reply) -> Result<Trace, Refusal> {
        let session = needed(self.session.as_mut())?;
        if session.play.game().status() != Status::Playing {
            return Err(Refusal::new(rule::GAME_OVER, GAME_OVER));
        }
        reply.fire(rule::WALKTHROUGH);
        match session.play.game().solve() {
            Some(commands) => {
                reply.say("These commands win from here:");
                commands.iter().for_each(|command| reply.say(command));
            }
            None => reply.say("No win can be found from here. Try `undo` or `restart`."),
        }
        session.play.helped = true;
        session.unsaved = true;
        Ok(Trace::AsTyped)
    }

    pub(super) fn seed(&self, reply: &mut Reply) -> Result<Trace, Refusal> {
        let play = needed(self.current())?;
        reply.fire(rule::SEED);
        reply.say(format_args!("The seed is {}.", play.deal.seed));
        share(play, self.registry.program, reply);
        Ok(Trace::AsTyped)
    }
}

const GAME_OVER: &str = "This game is over. You can `undo`, `restart` or `play` another.";

fn ending(play: &Playthrough, program: &str, reply: &mut Reply) {
    reply.fire(rule::ENDING);
    reply.gap();
    let won = play.game().status() == Status::Won;
    let verdict = if won { "You won" } else { "You lost" };
    match play.game().score() {
        Some(Score { label, taken, par }) if won => reply.status(format_args!(
            "{verdict}, {}. {label}: {taken}. Par: {par}.",
            against_par(taken, par)
        )),
        Some(Score { label, taken, par }) => {
            reply.status(format_args!("{verdict}. {label}: {taken}. Par: {par}."));
        }
        None => reply.status(format_args!("{verdict}.")),
    }
    share(play, program, reply);
}

pub(super) fn against_par(taken: u32, par: u32) -> String {
    match taken.cmp(&par) {
        std::cmp::Ordering::Less => format!("{} under par", par - taken),
        std::cmp::Ordering::Equal => "level with par".into(),
        std::cmp::Ordering::Greater => format!("{} over par", taken - par),
    }
}

fn share(play: &Playthrough, program: &str, reply: &mut Reply) {
    reply.say("To deal the same game for a friend:");
    reply.say(format_args!("`{program} {}`", play.command()));
}
