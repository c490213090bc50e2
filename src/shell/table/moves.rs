//! Playing the current game: its own commands, and the shell's for looking and undoing.

use super::{Table, needed};
use crate::engine::{Context, Effect, Playthrough, Refusal, Reply, Score, Status};
use crate::keep::Help;
use crate::shell::input::verbs::is_shell_verb;
use crate::shell::rule;

impl Table {
    /// Hands a command to the game, unless none is being played.
    pub fn play_move(
        &mut self,
        typed: &str,
        line: &str,
        may_help: bool,
        reply: &mut Reply,
    ) -> Option<Effect> {
        let attempt = self.current.as_mut().filter(|attempt| attempt.is_playing())?;
        let context = Context { is_shell_verb, typed: Some(typed), may_help, ..Context::none() };
        let effect = attempt.play.timeline.play(line, context, reply);
        if effect.helped && !may_help {
            return Some(effect);
        }
        if effect.helped && !attempt.record.helped {
            reply.aside("(A win now counts as helped.)");
        }
        attempt.note(effect);
        Some(effect)
    }

    /// Says what follows any answer: the game's prompt, or its ending.
    pub fn close_turn(&self, reply: &mut Reply) {
        let Some(play) = self.play() else { return };
        match play.game().status() {
            Status::Playing => {
                let mark = reply.mark();
                play.game().prompt(reply);
                reply.cue = mark..reply.mark();
                if self.attended && play.game().short_status().is_some() {
                    reply.recap_since(mark);
                }
            }
            _ => ending(play, reply),
        }
    }

    /// Shows the game as it stands.
    pub fn show(&self, reply: &mut Reply) {
        if let Some(play) = self.play() {
            play.game().describe(reply);
        }
        self.close_turn(reply);
    }

    pub fn look(&self, reply: &mut Reply) -> Result<(), Refusal> {
        needed(self.play())?;
        reply.fire(rule::LOOK);
        self.show(reply);
        Ok(())
    }

    pub fn board(&mut self, switch: &str, reply: &mut Reply) -> Result<(), Refusal> {
        match &*switch.to_lowercase() {
            "" => match needed(self.play())?.game().boards().into_iter().next() {
                Some(board) => {
                    let sentences = board.sentences();
                    reply.board(|| board, sentences);
                }
                None => reply.say("This game has no board. `look` shows how it stands."),
            },
            "on" => {
                self.hides_board = false;
                reply.say("A terminal keeps the board under the prompt, where there is room.");
            }
            "off" => {
                self.hides_board = true;
                reply.say("The board is now printed in the story. `board on` brings it back.");
            }
            _ => return Err(Refusal::new(rule::USAGE, "Type `board`, `board on` or `board off`.")),
        }
        reply.fire(rule::BOARD);
        Ok(())
    }

    pub fn undo(&mut self, reply: &mut Reply) -> Result<(), Refusal> {
        let attempt = needed(self.current.as_mut())?;
        let is_pencil = attempt.play.timeline.ends_in_pencil();
        let undone = attempt.play.timeline.undo();
        let undone = undone.ok_or(Refusal::new(rule::NO_UNDO, "There is no move to undo."))?;
        reply.fire(rule::UNDO);
        reply.say(format_args!("Undone: `{undone}`."));
        reply.gap();
        attempt.step();
        if !is_pencil {
            attempt.note_help(Help::Undo);
        }
        "undo".clone_into(&mut self.last_command);
        self.show(reply);
        Ok(())
    }

    pub fn redo(&mut self, reply: &mut Reply) -> Result<(), Refusal> {
        let attempt = needed(self.current.as_mut())?;
        let undone = attempt.play.timeline.redoable();
        let undone =
            undone.ok_or(Refusal::new(rule::NO_REDO, "There is no undone move to redo."))?;
        reply.fire(rule::REDO);
        reply.say(format_args!("Redone: `{undone}`."));
        reply.gap();
        let effect = attempt.play.timeline.redo(reply);
        attempt.note(effect);
        "redo".clone_into(&mut self.last_command);
        self.close_turn(reply);
        Ok(())
    }

    pub fn no_hint(&self) -> Result<(), Refusal> {
        let reason = match needed(self.play())?.game().status() {
            Status::Playing => "There is no hint here. `walkthrough` shows the whole way.",
            _ => GAME_OVER,
        };
        Err(Refusal::new(rule::NO_HINT, reason))
    }

    pub fn walkthrough(&mut self, reply: &mut Reply) -> Result<(), Refusal> {
        let attempt = needed(self.current.as_mut())?;
        let (solution, lead) = match attempt.play.game().status() {
            Status::Playing => (attempt.play.game().solve(), "These commands win from here:"),
            Status::Lost => (
                attempt.play.as_dealt().solve(),
                "This game is lost. After `restart`, these commands win:",
            ),
            Status::Won => return Err(Refusal::new(rule::GAME_OVER, GAME_OVER)),
        };
        reply.fire(rule::WALKTHROUGH);
        match solution {
            Some(commands) => {
                reply.say(lead);
                commands.iter().for_each(|command| reply.say(command));
            }
            None => reply.say("No win can be found from here. Try `undo` or `restart`."),
        }
        attempt.note_help(Help::Answer);
        Ok(())
    }

    pub fn seed(&self, reply: &mut Reply) -> Result<(), Refusal> {
        let play = needed(self.play())?;
        reply.fire(rule::SEED);
        reply.say(format_args!("The seed is {}.", play.deal.seed));
        reply.say("To deal the same game for a friend:");
        reply.say(format_args!("`{}`", play.command_line(&self.registry)));
        reply.stands_for(|| play.invitation());
        Ok(())
    }

    /// Par is kept back until the end, since it can tell where the key is.
    pub fn score(&self, reply: &mut Reply) -> Result<(), Refusal> {
        let play = needed(self.play())?;
        reply.fire(rule::CUSTOM);
        match play.game().status() {
            Status::Playing => reply.say("This game is scored at its end."),
            _ => verdict(play, reply),
        }
        reply.say("`scores` lists your results.");
        Ok(())
    }

    pub fn about(&self, reply: &mut Reply) {
        reply.fire(rule::CUSTOM);
        if let Some(listing) = self.play().map(|play| play.deal.listing) {
            reply.heading(listing.title);
            reply.say(listing.blurb);
        }
        reply.say("`help` explains how to play, `rules` lists every rule, and `games` every game.");
    }
}

pub const GAME_OVER: &str = "This game is over. You can `undo`, `restart` or `play` another.";

fn ending(play: &Playthrough, reply: &mut Reply) {
    reply.fire(rule::ENDING);
    reply.gap();
    let mark = reply.mark();
    verdict(play, reply);
    reply.cue = mark..reply.mark();
    // Only a page makes anything of this: a link to the game.
    reply.gap();
    reply.stands_for(|| play.invitation());
}

fn verdict(play: &Playthrough, reply: &mut Reply) {
    let won = play.game().status() == Status::Won;
    let verdict = if won { "You won" } else { "You lost" };
    match play.game().score() {
        Some(score) if won && score.is_perfect() => {
            reply.status(format_args!("{verdict}, with no {}.", score.label.to_lowercase()));
        }
        Some(score @ Score { label, taken, par, .. }) => {
            let margin = if won { format!(", {}", score.against_par()) } else { String::new() };
            reply.status(format_args!("{verdict}{margin}. {label}: {taken}. Par: {par}."));
        }
        None => reply.status(format_args!("{verdict}.")),
    }
}
