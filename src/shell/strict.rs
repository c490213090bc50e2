//! Strict play, for bots and for grading: no help, no disk, and a `quit` that ends only the game.

use super::dealer::Dealer;
use super::input::verbs::{Role, Word};
use super::input::{Guide, Request};
use super::rule;
use super::table::Table;
use crate::engine::{Deal, Effect, GameOption, OptionKind, Refusal, Reply};

/// How much a player may do.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Conduct {
    #[default]
    Free,
    Strict,
    /// Strict, and held to the deal on the table: there is no next game for `quit` to wait for.
    Graded,
    /// Strict, with one command to a line. While a game goes on, nothing else can be reached.
    Episodic,
}

/// What becomes of a command that strict play does not pass on.
pub(super) enum Ruling {
    Forbid(Refusal),
    /// It would end the program, and ends only the game.
    GiveUp,
    /// As `GiveUp`, where that is a loss.
    Resign,
    /// It is accepted, and nothing comes of it.
    Ignore,
}

const IS_HELP: &str = "would count as help";
const USES_DISK: &str = "uses the disk";

impl Conduct {
    /// The ruling on one of the shell's own commands.
    pub(super) fn on_command(
        self,
        word: Word,
        argument: &str,
        dealer: Dealer<'_>,
    ) -> Option<Ruling> {
        let request = || Request::parse(argument, dealer.guide).ok();
        match (self, word) {
            (Self::Free, _) => None,
            (Self::Episodic, _) if !dealer.guide.is_playing() => {
                Self::Strict.on_command(word, argument, dealer)
            }
            (Self::Episodic, Word::Quit | Word::Exit) => Some(Ruling::Resign),
            (Self::Graded, Word::Play) => Some(only_the_graded_deal(&request()?, dealer)),
            (Self::Graded, Word::Tutorial) => Some(forbid(word.name(), "would deal another game")),
            (Self::Strict, Word::Play) => no_word_list(&request()?, dealer.guide),
            (Self::Strict, Word::Quit) => Some(Ruling::GiveUp),
            _ => match word.role() {
                Role::Helps => Some(forbid(word.name(), IS_HELP)),
                Role::Plays | Role::Explains => None,
                _ if self == Self::Episodic => Some(forbid(word.name(), "is no part of this game")),
                Role::Keeps => Some(forbid(word.name(), USES_DISK)),
                Role::Other => None,
            },
        }
    }

    /// The ruling on a normalised `line` that the game has just played, to this `effect`.
    pub(super) fn on_move(self, line: &str, effect: Effect) -> Option<Ruling> {
        match self {
            Self::Free => None,
            _ if effect.helped => Some(forbid(line, IS_HELP)),
            Self::Strict => effect.quit.then_some(Ruling::GiveUp),
            Self::Episodic => effect.quit.then_some(Ruling::Resign),
            Self::Graded => None,
        }
    }
}

impl Ruling {
    pub fn enforce(self, table: &mut Table, reply: &mut Reply) -> Result<(), Refusal> {
        const NEXT: &str = "`play GAME` begins the next, and `exit` leaves.";
        match self {
            Self::Forbid(refusal) => return Err(refusal),
            Self::Ignore => return Ok(()),
            Self::Resign => reply.say("You give up, and that is a loss."),
            Self::GiveUp if table.current.is_some() => {
                reply.say(format_args!("The game is put away. {NEXT}"));
            }
            Self::GiveUp => reply.say(format_args!("No game is open. {NEXT}")),
        }
        reply.fire(rule::STRICT_QUIT);
        table.clear();
        Ok(())
    }
}

fn no_word_list(request: &Request, guide: Guide<'_>) -> Option<Ruling> {
    let (listing, former) =
        (guide.game_to_play(&request.game).ok()?, guide.former_deal(&request.game));
    let read = listing.options.iter().filter(|option| option.names_a_file()).find(|option| {
        former.is_some_and(|deal| deal.options.word_file(option.name).is_some())
            || request.value(option.name).is_some()
    });
    Some(forbid(&format!("--{}", read?.name), USES_DISK))
}

/// A list may open with the `play` line of its own deal, which changes nothing.
fn only_the_graded_deal(request: &Request, dealer: Dealer<'_>) -> Ruling {
    match dealer.guide.current {
        Some(play) if !play.has_progress() && asks_for(request, &play.deal, dealer) => {
            Ruling::Ignore
        }
        _ => Ruling::Forbid(Refusal::new(
            rule::STRICT,
            "Only the deal that is being graded can be played, and only once.",
        )),
    }
}

/// A word list goes by its presence alone, since each student has it in another folder.
fn asks_for(request: &Request, deal: &Deal, dealer: Dealer<'_>) -> bool {
    let Deal { listing, seed, options } = deal;
    let agrees = |option: &GameOption| {
        let (name, asked) = (option.name, request.value(option.name));
        match option.kind {
            OptionKind::Flag => asked.is_some() == options.flag(name),
            OptionKind::Number { .. } => asked.map(str::parse) == options.number(name).map(Ok),
            OptionKind::Choice { .. } => deal.has_choice(option, asked),
            OptionKind::Words(_) => asked.is_some() == options.word_file(name).is_some(),
        }
    };
    let asked_seed = request.value("seed").and_then(|it| dealer.named_seed(it).ok());
    dealer.guide.registry.called(&request.game).is_some_and(|asked| asked.id == listing.id)
        && asked_seed.as_ref() == Some(seed)
        && listing.options.iter().all(agrees)
        && request.options.iter().all(|(name, _)| name == "seed" || listing.option(name).is_some())
}

fn forbid(command: &str, why: &str) -> Ruling {
    let reason = format_args!("`{command}` {why}, so strict play does not allow it.");
    Ruling::Forbid(Refusal::new(rule::STRICT, reason))
}
