//! What a command would cost a daily that still counts, so that the player can be asked first.

use super::dealer::Dealer;
use super::input::verbs::Word;
use super::input::{Request, line};
use super::saves::Saver;
use super::scores::{Scorer, Standing};
use crate::engine::{Seed, Status};
use crate::storage::Location;

/// A daily that can still be won without help.
#[derive(PartialEq)]
enum Stake {
    /// Its date is yet to come.
    Future,
    Fresh,
    /// By the playthrough with this id.
    Begun(String),
}

const ONLY_UNAIDED: &str = "and only an unaided win of a daily keeps up a streak";

/// All that it takes to tell.
pub(super) struct Stakes<'a> {
    pub dealer: Dealer<'a>,
    pub saver: &'a Saver,
    pub scorer: &'a Scorer,
}

impl Stakes<'_> {
    /// What to ask before one of the shell's own commands, if anything.
    pub fn warning_of_command(&self, word: Word, argument: &str) -> Option<String> {
        let (guide, name) = (self.dealer.guide, line::unquoted(argument));
        let is_help = match word {
            Word::Play => {
                return self.warning_of_deal(&Request::parse(argument, guide).ok()?);
            }
            Word::Load | Word::Resume => {
                let save = self.saver.save_to_load(name).ok();
                let is_by_hand = |it: &Location| !name.is_empty() && !it.is_autosave();
                let save = save.filter(|it| word == Word::Load || is_by_hand(it))?;
                let kept = self.saver.store.summary(&save).ok()?;
                self.stake(kept.listing.id, &kept.seed)?;
                return Some(format!(
                    "Loading a save counts as help, {ONLY_UNAIDED}. Load it anyway?"
                ));
            }
            _ if !argument.is_empty() => false,
            Word::Walkthrough => true,
            Word::Undo => guide.current?.timeline.cursor() > 0,
            Word::Restart => guide.current?.has_progress(),
            _ => false,
        };
        let play = guide.current.filter(|play| is_help && !play.helped)?;
        self.stake(play.deal.listing.id, &play.deal.seed)?;
        Some(counts_as_help(word.name()))
    }

    pub fn warning_of_deal(&self, request: &Request) -> Option<String> {
        let game = self.dealer.guide.game_to_play(&request.game).ok()?.id;
        let seed = self.dealer.named_seed(request.value("seed")?).ok()?;
        match self.stake(game, &seed)? {
            Stake::Future => Some(format!(
                "That is the daily game for {seed}, which is yet to come. If you look at it now, it \
                 will be only practice on the day. Deal it anyway?"
            )),
            Stake::Fresh => None,
            Stake::Begun(_) => Some(format!(
                "You have begun this daily, and `resume {game}` goes back to it. A second attempt \
                 makes both count as helped. Deal it afresh anyway?"
            )),
        }
    }

    /// What to ask before a normalised `line` goes to the game, if anything.
    pub fn warning_of_move(&self, line: &str) -> Option<String> {
        let play = self.dealer.guide.current.filter(|play| !play.helped)?;
        play.deal.seed.date().filter(|_| play.game().status() == Status::Playing)?;
        let (effect, has_daily_options) = play.try_out(line, self.dealer.guide.context());
        let is_first_move = effect.moved && !play.has_progress();
        if !effect.helped && !is_first_move {
            return None;
        }
        let game = play.deal.listing.id;
        match self.stake(game, &play.deal.seed)? {
            Stake::Begun(id) if id != play.id => Some(format!(
                "You have begun this daily elsewhere, and `daily {game}` goes back to it. A second \
                 attempt makes both count as helped. Go on here anyway?"
            )),
            _ if effect.helped => Some(counts_as_help(line)),
            _ if has_daily_options => None,
            _ => Some(format!(
                "This is the daily's seed with other options, so `daily {game}` would then be only \
                 practice. Go on anyway?"
            )),
        }
    }

    fn stake(&self, game: &str, seed: &Seed) -> Option<Stake> {
        let (date, today) = (seed.date()?, self.dealer.host.clock.today());
        match Standing::of(game, date, &*self.scorer.book().ok()?) {
            Standing::Unplayed if date > today => Some(Stake::Future),
            Standing::Unplayed if date < today => None,
            Standing::Unplayed | Standing::Dealt(_) => Some(Stake::Fresh),
            Standing::Begun(record) if !record.helped => Some(Stake::Begun(record.id.clone())),
            Standing::Begun(_) | Standing::Spoilt | Standing::Finished(_) => None,
        }
    }
}

fn counts_as_help(command: &str) -> String {
    format!("`{command}` counts as help, {ONLY_UNAIDED}. Go ahead anyway?")
}
