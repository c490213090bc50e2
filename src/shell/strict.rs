//! `--strict`, for bots and for grading: no help, no disk, and a `quit` that ends only the game.

use super::verbs::{Recorded, Word};
use super::{Request, Shell, rule};
use crate::engine::{Deal, GameOption, OptionKind, Refusal, Reply, normalised};

/// How much a player may do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Conduct {
    Free,
    Strict,
    /// Strict, and held to the deal on the table: there is no next game for `quit` to wait for.
    Graded,
}

/// What became of a command that strict play does not pass on. `None` passes it on.
type Ruling = Option<Result<(), Refusal>>;

const IS_HELP: &str = "would count as help";
const USES_DISK: &str = "uses the disk";

impl Shell {
    pub(crate) fn be_strict(&mut self) {
        self.conduct = Conduct::Strict;
    }

    /// Strict, and with no other deal than the current one.
    #[cfg(feature = "cli")]
    pub(crate) fn hold_to_deal(&mut self) {
        self.conduct = Conduct::Graded;
    }

    pub(super) fn is_strict(&self) -> bool {
        self.conduct != Conduct::Free
    }

    pub(super) fn strict_ruling(
        &mut self,
        word: Word,
        argument: &str,
        reply: &mut Reply,
    ) -> Ruling {
        if !self.is_strict() {
            return None;
        }
        let is_kept = matches!(word.verb().recorded, Recorded::AsState | Recorded::LeftOut);
        match word {
            Word::Play => self.strict_play(argument),
            Word::Quit if self.conduct == Conduct::Strict => Some(self.give_up(reply)),
            Word::Hint | Word::Walkthrough | Word::Undo | Word::Redo | Word::Restart => {
                forbid(word.name(), IS_HELP)
            }
            _ if is_kept => forbid(word.name(), USES_DISK),
            _ => None,
        }
    }

    /// The ruling on a normalised `line` that is meant for the game.
    pub(super) fn strict_move(&mut self, line: &str, reply: &mut Reply) -> Ruling {
        if !self.is_strict() {
            return None;
        }
        let guide = self.guide();
        match guide.game()?.foresee(line, guide.setting()) {
            played if played.helped => forbid(line, IS_HELP),
            played if played.quit && self.conduct == Conduct::Strict => Some(self.give_up(reply)),
            _ => None,
        }
    }

    fn strict_play(&self, argument: &str) -> Ruling {
        let request = Request::parse(argument, self.guide()).ok()?;
        if self.conduct == Conduct::Graded {
            return Some(self.confirm_deal(&request));
        }
        let former = self.current().filter(|_| normalised(&request.game) == "again");
        let listing = self.game_asked_for(&request)?;
        let mut files = listing.options.iter().filter(|option| option.names_a_file());
        let read = files.find(|option| {
            former.is_some_and(|play| play.deal.options.word_file(option.name).is_some())
                || request.value(option.name).is_some()
        });
        forbid(&format!("--{}", read?.name), USES_DISK)
    }

    /// A list may open with the `play` line of its own deal, which changes nothing.
    fn confirm_deal(&self, request: &Request) -> Result<(), Refusal> {
        match self.current() {
            Some(play) if !play.has_progress() && self.asks_for(request, &play.deal) => Ok(()),
            _ => Err(Refusal::new(
                rule::STRICT,
                "Only the deal that is being graded can be played, and only once.",
            )),
        }
    }

    /// A word list goes by its presence alone, since each student has it in another folder.
    fn asks_for(&self, request: &Request, deal: &Deal) -> bool {
        let Deal { listing, seed, options } = deal;
        let agrees = |option: &GameOption| {
            let (name, asked) = (option.name, request.value(option.name));
            match option.kind {
                OptionKind::Flag => asked.is_some() == options.flag(name),
                OptionKind::Number { .. } => asked.map(str::parse) == options.number(name).map(Ok),
                OptionKind::Choice { .. } => deal.has_choice(option, asked),
                OptionKind::Words { .. } => asked.is_some() == options.word_file(name).is_some(),
            }
        };
        let asked_seed = request.value("seed").and_then(|it| self.dealer.named_seed(it).ok());
        self.registry.called(&request.game).is_some_and(|asked| asked.id == listing.id)
            && asked_seed.as_ref() == Some(seed)
            && listing.options.iter().all(agrees)
            && request
                .options
                .iter()
                .all(|(name, _)| name == "seed" || listing.option(name).is_some())
    }

    fn give_up(&mut self, reply: &mut Reply) -> Result<(), Refusal> {
        reply.fire(rule::STRICT_QUIT);
        let news =
            if self.current().is_some() { "The game is put away" } else { "No game is open" };
        reply.say(format_args!("{news}. `play GAME` begins the next, and `exit` leaves."));
        self.table.clear();
        Ok(())
    }
}

fn forbid(command: &str, why: &str) -> Ruling {
    let reason = format_args!("`{command}` {why}, so strict play does not allow it.");
    Some(Err(Refusal::new(rule::STRICT, reason)))
}
