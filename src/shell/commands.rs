//! What each of the shell's own commands does. Most are handed straight to one of its parts.

use super::dealer::stray_stop;
use super::input::dates::{game_and_date, past_day, past_month};
use super::input::verbs::Word;
use super::input::{Request, bad_play, line};
use super::question::{Held, Question};
use super::recorder::Trace;
use super::scores::{Calendar, Scoreboard};
use super::table::needed;
use super::{Conduct, Shell, rule};
use crate::engine::{Deal, Playthrough, Refusal, Reply, Rule, Timeline, Value};
use crate::keep::{Attempt, Help};

const OOPS: &str =
    "`oops WORD` corrects one word of a line that was just refused. `undo` takes back a move.";
const REMARK: &str = "(Remark noted. It goes into a recording, if you are making one.)";
// For words that players bring along from other interpreters.
const TRANSCRIPT: &str =
    "`record FILE` writes a transcript of your play, and `record off` stops it.";
const VERBOSE: &str =
    "There is one length of description. `look` shows all of it again, at no cost.";

impl Shell {
    /// Carries out a command, and tells how it goes into a recording.
    pub(super) fn obey(
        &mut self,
        word: Word,
        argument: &str,
        reply: &mut Reply,
    ) -> Result<Trace, Refusal> {
        let name = line::unquoted(argument);
        match word {
            Word::Play => return self.play(&Request::parse(argument, self.guide())?, reply),
            Word::Daily => return self.daily(&Request::parse(argument, self.guide())?, reply),
            Word::Calendar => self.calendar(name)?.show(reply),
            Word::Tutorial => return self.tutorial(reply),
            Word::Games => self.guide().games(reply),
            Word::Help => self.guide().help(name, reply)?,
            Word::Rules => self.guide().rules(name, reply)?,
            Word::Look => self.table.look(reply)?,
            Word::Board => self.table.board(name, reply)?,
            Word::Hint => self.table.no_hint()?,
            Word::Walkthrough => self.table.walkthrough(reply)?,
            Word::Undo => self.table.undo(reply)?,
            Word::Redo => self.table.redo(reply)?,
            Word::Seed => self.table.seed(reply)?,
            Word::Score => self.table.score(reply)?,
            Word::About => self.table.about(reply),
            Word::Version => {
                reply.say(self.registry.edition());
                self.table.about(reply);
                // A recording that held it would fail with the next release.
                return Ok(Trace::Nothing);
            }
            Word::Restart => self.restart(reply)?,
            Word::Save => self.keeper.save(name, &mut self.table, reply)?,
            Word::Load => self.keeper.load(name, &mut self.table, reply)?,
            Word::Resume => self.keeper.resume(argument, &mut self.table, reply)?,
            Word::Saves => self.keeper.list(name, &self.table, reply)?,
            Word::Delete => self.question = Some(self.keeper.ask_to_delete(argument, &self.table)?),
            Word::Scores => self.scoreboard(rule::SCORES)?.list(name, reply)?,
            Word::Share => {
                self.scoreboard(rule::NO_SHARE)?.share(name, self.table.current.as_ref(), reply)?;
            }
            Word::Backup => self.keeper.back_up(name, &self.table, reply)?,
            Word::Merge => {
                self.keeper.merge(name, &self.table, reply)?;
                if self.host.attended && self.keeper.catch_up(&mut self.table, reply) {
                    return Ok(Trace::State);
                }
            }
            Word::Record => self.recorder.switch(name, reply)?,
            Word::Remark => say(rule::REMARK, REMARK, reply),
            Word::Transcript => say(rule::CUSTOM, TRANSCRIPT, reply),
            Word::Verbose => say(rule::CUSTOM, VERBOSE, reply),
            // With something to correct, it has become that command already.
            Word::Oops => return Err(Refusal::new(rule::NO_OOPS, OOPS)),
            Word::Again | Word::Quit | Word::Exit => unreachable!("dispatch answers these"),
        }
        Ok(Trace::accepted(word, &self.table))
    }

    /// Holds something back until the player has said yes to `warning`.
    pub(super) fn hold(&mut self, warning: &str, held: Held) -> Trace {
        self.question = Some(Question::new(warning, held));
        Trace::Nothing
    }

    pub(super) fn play(&mut self, request: &Request, reply: &mut Reply) -> Result<Trace, Refusal> {
        let mut deal = self.dealer().deal(request, reply)?;
        let (advice, flag) = (stray_stop(&deal.seed), self.tutorial_for_a_newcomer(&deal));
        if let Some(flag) = flag.filter(|_| request.options.is_empty()) {
            deal.options.set(flag, Value::Flag(true));
        }
        let is_untaught = flag.is_some_and(|flag| !deal.options.flag(flag));
        self.begin(deal, false, reply)?;
        if is_untaught {
            reply.aside(
                "New to this game? `tutorial` teaches it in a few moves, and this one will wait.",
            );
            reply.offers.push("tutorial".into());
        }
        let attempt = self.table.current.as_ref().filter(|_| self.host.attended);
        let of_date = attempt.and_then(|it| self.dealer().date_advice(it));
        advice.into_iter().chain(of_date).for_each(|advice| reply.aside(advice));
        Ok(Trace::accepted(Word::Play, &self.table))
    }

    /// The flag that deals the game's tutorial, if it has one and the player has never met it.
    fn tutorial_for_a_newcomer(&self, deal: &Deal) -> Option<&'static str> {
        let flag = deal.listing.tutorial().filter(|_| self.host.attended)?;
        let known = self.keeper.attempts(&self.table).known(Some(deal.listing.id));
        (!known.has_met(deal.listing.id)).then_some(flag)
    }

    fn tutorial(&mut self, reply: &mut Reply) -> Result<Trace, Refusal> {
        let current = self.current().map(|play| play.deal.listing);
        let mut games = current.iter().chain(self.registry.listings());
        let (game, flag) = (games.find_map(|game| Some((game.id, game.tutorial()?)))).ok_or(
            Refusal::new(rule::TUTORIAL, "There is no tutorial here. `help` explains how to play."),
        )?;
        reply.fire(rule::TUTORIAL);
        self.play(
            &Request { game: game.into(), options: vec![(flag.into(), String::new())] },
            reply,
        )
    }

    fn restart(&mut self, reply: &mut Reply) -> Result<(), Refusal> {
        let Attempt { play, record, .. } = needed(self.table.current.as_ref())?;
        // The shelf knows this too, but a script keeps nothing there.
        let (deal, is_known) = (play.deal.clone(), record.has_shown_more());
        reply.fire(rule::RESTART);
        self.begin(deal, is_known, reply)
    }

    fn begin(&mut self, deal: Deal, is_known: bool, reply: &mut Reply) -> Result<(), Refusal> {
        self.deferral.check(&deal)?;
        // Strict play has no `resume` to go back by.
        if !self.is_strict() {
            self.table.make_way(reply);
        }
        reply.title(deal.listing.title, format_args!("seed {}", deal.seed));
        reply.gap();
        reply.is_strict = self.is_strict();
        let timeline = Timeline::new(self.deferral.begin(&deal, reply));
        if self.conduct == Conduct::Episodic {
            reply.gap();
            timeline.now().brief(reply);
        }
        let (play, now) =
            (Playthrough { deal, timeline, starts_late: false }, self.host.clock.stamp());
        let mut attempt = match self.host.attended {
            true => self.keeper.attempts(&self.table).begin(play, now),
            false => Attempt::begin(play, self.keeper.store.draw(), now),
        };
        if is_known {
            attempt.record.mark(Help::SeenBefore);
        }
        if attempt.record.help.contains(&Help::SeenBefore) {
            reply.aside("You have seen this deal before, so a win will count as helped.");
        }
        self.table.lay(attempt);
        self.table.close_turn(reply);
        Ok(())
    }

    /// The whole board, or a refusal under `rule` if the score book cannot be read.
    fn scoreboard(&self, rule: Rule) -> Result<Scoreboard<'_>, Refusal> {
        self.keeper.store.scores.check().map_err(|error| Refusal::new(rule, error))?;
        Ok(Scoreboard::new(&self.keeper, &self.table, None))
    }

    /// The calendar that `argument` asks for. With no game, it is that of the current one or the first.
    pub(crate) fn calendar(&self, argument: &str) -> Result<Calendar, Refusal> {
        let today = self.host.clock.today();
        let (game, month) = game_and_date(&self.registry, argument, "calendar", today)?;
        let game = game.or(self.current().map(|play| play.deal.listing));
        let game = needed(game.or(self.registry.listings().first().copied()))?;
        let first = past_month(&month, game.id, today)?;
        Ok(self.scoreboard(rule::CALENDAR)?.calendar(game, first))
    }

    pub(super) fn daily(&mut self, asked: &Request, reply: &mut Reply) -> Result<Trace, Refusal> {
        let today = self.host.clock.today();
        let (game, day) = game_and_date(&self.registry, &asked.game, "daily", today)?;
        let Some(game) = game else {
            if let Some(id) = self.registry.ids().next().filter(|_| !["", "today"].contains(&&*day))
            {
                past_day(&day, id, today)?;
                let usage = format!("Name a game before the day, as in `daily {id} {day}`.");
                return Err(Refusal::new(rule::USAGE, usage));
            }
            self.scoreboard(rule::DAILY)?.list_dailies(reply);
            return Ok(Trace::LeftOut(Word::Daily));
        };
        let date = past_day(&day, game.id, today)?;
        let request = Request::of_daily(game, date);
        for (name, value) in &asked.options {
            let is_today = name == "seed" && value.eq_ignore_ascii_case("today") && date == today;
            if !is_today && !request.value(name).is_some_and(|it| it.eq_ignore_ascii_case(value)) {
                let reason = format!(
                    "The daily is the same for everyone, so `--{name}` cannot change it. \
                     `daily {0}` deals it, `daily {0} yesterday` an earlier one, and `play {0}` takes options.",
                    game.id
                );
                return Err(bad_play(reason));
            }
        }
        reply.fire(if date == today { rule::DAILY } else { rule::LATE });
        // A script is always dealt the game.
        if !self.host.attended {
            return self.play(&request, reply);
        }
        let board = Scoreboard::new(&self.keeper, &self.table, Some(game.id));
        let daily = board.known.day(game.id, date);
        if let Some(result) = daily.as_ref().filter(|it| it.is_over()) {
            board.tell_played(game, date, result, reply);
            return Ok(Trace::LeftOut(Word::Daily));
        }
        let Some(begun) = daily.and_then(|it| board.known.kept(&it)) else {
            return self.play(&request, reply);
        };
        self.keeper.take_up(begun, &mut self.table, reply).map(|()| Trace::State)
    }
}

fn say(rule: Rule, text: &str, reply: &mut Reply) {
    reply.fire(rule);
    reply.say(text);
}
