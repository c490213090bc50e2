//! What only a front end asks of the shell: its opening words, its prompt and its history.

use super::question::Held;
use super::{Keeper, Request, Shell, Trace, Word};
use crate::engine::{Refusal, Reply};
use crate::storage::{Error, as_argument};

/// How a program begins.
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) enum Opening {
    Lobby,
    Play(Request),
    /// As `Play`, in place of a lobby.
    FrontGame(Request),
    /// As `Play`, but a game of that deal goes on if there is one.
    #[cfg(feature = "web")]
    Link(Request),
    Daily(Request),
    Resume(Option<String>),
}

impl Shell {
    pub(crate) fn open(&mut self, opening: &Opening, reply: &mut Reply) -> Result<(), Error> {
        self.question = None;
        let done = match opening {
            Opening::Lobby => {
                self.guide().welcome(self.is_strict(), reply);
                self.keeper.offer_unfinished(None, &self.table, reply);
                return Ok(());
            }
            Opening::Play(request) | Opening::FrontGame(request) => {
                self.ask_or_deal(request, reply)
            }
            #[cfg(feature = "web")]
            Opening::Link(request) => match self.deal_asked_for(request, &mut Reply::muted()) {
                Ok(deal) if self.keeper.resume_deal(&deal, &mut self.table, reply) => {
                    Ok(Trace::State)
                }
                Ok(_) => self.ask_or_deal(request, reply),
                Err(refusal) => Err(refusal),
            },
            Opening::Daily(game) => self.daily(game, reply),
            Opening::Resume(name) => {
                let name = name.as_deref().unwrap_or_default();
                match self.warning_of_command(Word::Resume, name) {
                    Some(warning) => {
                        Ok(self
                            .hold(&warning, Held::Command(format!("resume {}", as_argument(name)))))
                    }
                    None => self.keeper.resume(name, &mut self.table, reply).map(|()| Trace::State),
                }
            }
        };
        let trace = done.map_err(|refusal| Error::new(refusal.reason.unwrap_or_default()))?;
        self.conclude("", &trace, 0, reply);
        if matches!(opening, Opening::FrontGame(_)) {
            self.keeper.offer_unfinished(None, &self.table, reply);
        }
        Ok(())
    }

    fn ask_or_deal(&mut self, request: &Request, reply: &mut Reply) -> Result<Trace, Refusal> {
        match self.warning_of_deal(request) {
            Some(warning) => Ok(self.hold(&warning, Held::Deal(request.clone()))),
            None => self.play(request, reply).map(|()| Trace::accepted(Word::Play, &self.table)),
        }
    }

    /// What the prompt says of the game, unless a question of the shell's own is waiting.
    pub(crate) fn short_status(&self) -> Option<String> {
        self.current().filter(|_| !self.is_asking())?.game().short_status()
    }

    #[cfg(feature = "cli")]
    pub(crate) fn start_recording(&mut self, path: &std::path::Path) -> Result<(), Error> {
        self.recorder.start(path)?;
        if self.is_strict() { self.recorder.note_strictness() } else { Ok(()) }
    }

    /// Takes down all play from here on, whatever `record` is told.
    #[cfg(feature = "web")]
    pub(crate) fn keep_log(&mut self, log: Box<dyn super::Recording>) {
        self.recorder.log = Some(log);
    }

    /// The lines that a person typed in earlier runs.
    pub(crate) fn recall(&mut self, reply: &mut Reply) -> Vec<String> {
        self.keeper.recall(reply)
    }

    /// Adds a line to those that a later run recalls.
    pub(crate) fn remember(&mut self, line: &str, reply: &mut Reply) {
        self.keeper.remember(line, reply);
    }
}

impl Keeper {
    /// The lines typed in earlier runs.
    fn recall(&mut self, reply: &mut Reply) -> Vec<String> {
        let (lines, damage) = self.store.history();
        self.warn(damage, "What could be read of it is kept.", reply);
        lines
    }

    fn remember(&mut self, line: &str, reply: &mut Reply) {
        let failure = self.store.add_to_history(line).err();
        self.warn(failure, "Play goes on.", reply);
    }

    fn warn(&mut self, error: Option<Error>, outlook: &str, reply: &mut Reply) {
        if let Some(error) = error {
            self.warnings.once(error, outlook, reply);
        }
    }
}
