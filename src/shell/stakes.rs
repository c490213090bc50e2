//! What a command would cost a daily that still counts, so that the player can be asked first.

use super::dealer::Dealer;
use super::input::verbs::{Role, Word};
use super::input::{Request, line};
use super::keeper::Keeper;
use super::table::Table;
use crate::engine::Seed;
use crate::keep::{Attempt, Record};

/// A daily that can still be won without help.
#[derive(PartialEq)]
enum Stake {
    /// Its date is yet to come.
    Future,
    Undealt,
    /// It was dealt, and has had no move.
    Dealt,
    Begun,
}

const ONLY_UNAIDED: &str = "and only an unaided win of a daily keeps up a streak";

/// All that it takes to tell.
pub(super) struct Stakes<'a> {
    pub dealer: Dealer<'a>,
    pub keeper: &'a Keeper,
    pub table: &'a Table,
}

impl Stakes<'_> {
    /// What to ask before one of the shell's own commands, if anything.
    pub fn warning_of_command(&self, word: Word, argument: &str) -> Option<String> {
        let is_help = |Attempt { play, record, .. }: &Attempt| match word {
            // The shell has no hint or move of its own to give.
            Word::Hint | Word::Redo => false,
            Word::Undo => play.timeline.cursor() > 0 && !play.timeline.ends_in_pencil(),
            Word::Restart => !record.unmoved,
            _ => word.role() == Role::Helps,
        };
        match word {
            Word::Play => self.warning_of_deal(&Request::parse(argument, self.dealer.guide).ok()?),
            Word::Load => self.warning_of_load(line::unquoted(argument)),
            Word::Resume if self.keeper.names_a_save(argument, self.table) => {
                self.warning_of_load(line::unquoted(argument))
            }
            _ => {
                let attempt = self.unaided().filter(|it| argument.is_empty() && is_help(it))?;
                self.would_help_cost(&attempt.record).then(|| counts_as_help(word.name()))
            }
        }
    }

    fn warning_of_load(&self, name: &str) -> Option<String> {
        let (_, loading) =
            self.keeper.loading(name, self.table).ok().filter(|(_, it)| it.is_help)?;
        self.stake(loading.attempt.record.puzzle())?;
        Some(format!(
            "You have played on past that save, so loading it counts as help, {ONLY_UNAIDED}. Load \
             it anyway?"
        ))
    }

    pub fn warning_of_deal(&self, request: &Request) -> Option<String> {
        let game = self.dealer.guide.game_to_play(&request.game).ok()?.id;
        let seed = self.dealer.named_seed(request.value("seed")?).ok()?;
        match self.stake((game, &seed))? {
            Stake::Future => Some(format!(
                "That is the daily game for {seed}, which is yet to come. If you look at it now, it \
                 will be only practice on the day. Deal it anyway?"
            )),
            Stake::Undealt | Stake::Dealt => None,
            Stake::Begun => Some(format!(
                "You have begun this daily, and `resume {game} --seed {seed}` goes back to it. A \
                 second attempt counts as helped. Deal it afresh anyway?"
            )),
        }
    }

    /// What to ask before a normalised `line` goes to the game, if anything.
    pub fn warning_of_move(&self, line: &str) -> Option<String> {
        let Attempt { play, record, .. } = self.unaided()?;
        let (effect, has_daily_options) = play.try_out(line, self.dealer.guide.context());
        if effect.helped {
            return self.would_help_cost(record).then(|| counts_as_help(line));
        }
        let is_first_move = effect.moved && !effect.pencil && record.unmoved;
        let spoils =
            is_first_move && !has_daily_options && self.stake(record.puzzle())? == Stake::Undealt;
        spoils.then(|| {
            format!(
                "This is the daily's seed with other options, so `daily {}` would then be only \
                 practice. Go on anyway?",
                record.game
            )
        })
    }

    /// The game in play, if it has a date for its seed and has had no help.
    fn unaided(&self) -> Option<&Attempt> {
        let attempt = self.table.current.as_ref().filter(|it| it.record.seed.date().is_some());
        attempt.filter(|it| it.is_playing() && !it.record.helped)
    }

    fn would_help_cost(&self, record: &Record) -> bool {
        let Some(date) = record.daily else {
            return self.stake(record.puzzle()) == Some(Stake::Undealt);
        };
        let known = self.keeper.attempts(self.table).known(Some(&record.game));
        known.daily(&record.game, date).is_none_or(|daily| !daily.is_unaided_win())
    }

    fn stake(&self, puzzle @ (game, seed): (&str, &Seed)) -> Option<Stake> {
        let (date, today) = (seed.date()?, self.dealer.host.clock.today());
        let known = self.keeper.attempts(self.table).known(Some(game));
        match known.daily(game, date) {
            Some(daily) if daily.helped || known.kept(&daily).is_none() => None,
            Some(daily) => Some(if daily.unmoved { Stake::Dealt } else { Stake::Begun }),
            None if date < today || known.at(puzzle).any(Record::has_shown_more) => None,
            None => Some(if date > today { Stake::Future } else { Stake::Undealt }),
        }
    }
}

fn counts_as_help(command: &str) -> String {
    format!("`{command}` counts as help, {ONLY_UNAIDED}. Go ahead anyway?")
}
