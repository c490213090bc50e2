//! What each of the shell's own commands does. Most are handed straight to one of its parts.

use super::dealer::stray_stop;
use super::input::verbs::Word;
use super::input::{Request, bad_play, game_named, line};
use super::question::{Held, Question};
use super::recorder::Trace;
use super::scores::Standing;
use super::table::{Session, needed};
use super::{Shell, archive, rule};
use crate::engine::{Deal, Playthrough, Refusal, Reply, Rule, Timeline};
use crate::save::{Help, Record};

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
            Word::Games => self.guide().games(reply),
            Word::Help => self.guide().help(name, reply)?,
            Word::Rules => self.guide().rules(name, reply)?,
            Word::Look => self.table.look(reply)?,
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
            Word::Save => self.saver.save(name, &self.table, reply)?,
            Word::Load => self.saver.load(name, &mut self.table, reply)?,
            Word::Resume => self.saver.resume(name, &mut self.table, reply)?,
            Word::Saves => self.saver.list(reply)?,
            Word::Delete => self.question = Some(self.saver.ask_to_delete(name, &mut self.table)?),
            Word::Scores => self.scorer.list(name, reply)?,
            Word::Share => self.scorer.share(name, &self.table, reply)?,
            Word::Backup => archive::back_up(&self.archiver(), name, self.today(), reply)?,
            Word::Merge => {
                archive::merge(&self.archiver(), name, reply)?;
                self.saver.catch_up(&mut self.table);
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
        let deal = self.dealer().deal(request, reply)?;
        let advice = stray_stop(&deal.seed);
        self.begin(deal, false, reply);
        advice.into_iter().for_each(|advice| reply.aside(advice));
        Ok(Trace::accepted(Word::Play, &self.table))
    }

    fn restart(&mut self, reply: &mut Reply) -> Result<(), Refusal> {
        let play = needed(self.current())?;
        // The score book knows this too, but a script has none.
        let (deal, is_known) = (play.deal.clone(), play.helped || play.has_progress());
        reply.fire(rule::RESTART);
        self.begin(deal, is_known, reply);
        Ok(())
    }

    fn begin(&mut self, deal: Deal, is_known: bool, reply: &mut Reply) {
        // Strict play has no `resume` to go back by.
        if !self.is_strict() {
            self.table.make_way(reply);
        }
        reply.title(deal.listing.title, format_args!("seed {}", deal.seed));
        reply.gap();
        let is_known = is_known || self.scorer.has_seen(&deal);
        if is_known {
            reply.aside("You have seen this deal before, so a win will count as helped.");
        }
        let timeline = Timeline::new(deal.begin(reply));
        let id = format!("{:016x}", (self.host.luck)());
        let play = Playthrough { deal, timeline, starts_late: false, id, helped: false };
        let mut session = Session::new(play);
        session.unsaved = true;
        if is_known {
            session.mark(Help::SeenBefore);
        }
        self.table.lay(session);
        self.table.close_turn(reply);
    }

    pub(super) fn daily(&mut self, asked: &Request, reply: &mut Reply) -> Result<Trace, Refusal> {
        let Some(game) = game_named(&self.registry, &asked.game, "daily")? else {
            self.scorer.list_dailies(reply)?;
            return Ok(Trace::LeftOut(Word::Daily));
        };
        let today = self.host.clock.today();
        let options = game
            .options
            .iter()
            .filter_map(|it| Some((it.name.into(), it.daily_value(today)?.into())));
        let options = options.chain([("seed".into(), today.to_string())]).collect();
        let request = Request { game: game.id.into(), options };
        for (name, value) in &asked.options {
            let is_today = name == "seed" && value.eq_ignore_ascii_case("today");
            if !is_today && !request.value(name).is_some_and(|it| it.eq_ignore_ascii_case(value)) {
                let reason = format!(
                    "The daily is the same for everyone, so `--{name}` cannot change it. \
                     `daily {0}` deals it, and `play {0}` takes options.",
                    game.id
                );
                return Err(bad_play(reason));
            }
        }
        reply.fire(rule::DAILY);
        // A script is always dealt the game. A damaged book is warned of once play begins.
        let book = self.host.attended.then(|| self.scorer.book().ok()).flatten();
        match book.as_ref().map_or(Standing::Unplayed, |book| Standing::of(game.id, today, book)) {
            Standing::Finished(record) => {
                reply.say(format_args!(
                    "You have played today's game. There is a new one tomorrow, and `{}` \
                     deals another now.",
                    game.like_the_daily(today)
                ));
                self.scorer.offer_lines(record, reply);
                self.scorer.tell_of_waiting_result(reply);
                self.scorer.offer_dailies(reply);
                return Ok(Trace::LeftOut(Word::Daily));
            }
            Standing::Begun(record) if self.go_back_to(record, reply) => {
                return Ok(Trace::State);
            }
            Standing::Begun(_) => {
                reply.aside("Your first attempt is no longer kept, so this one is only practice.");
            }
            Standing::Spoilt => reply.aside("Today's game is only practice for you."),
            Standing::Unplayed | Standing::Dealt(_) => {}
        }
        let trace = self.play(&request, reply)?;
        if let Some(session) = self.table.session.as_mut() {
            session.attempt.is_daily = true;
        }
        Ok(trace)
    }

    /// Makes an unfinished attempt the current game, if it is still kept anywhere.
    fn go_back_to(&mut self, record: &Record, reply: &mut Reply) -> bool {
        self.saver.catch_up(&mut self.table);
        if let Some(session) = self.table.take(|it| it.record().is_same_attempt(record)) {
            self.table.take_up(session, "Resumed", reply);
            return true;
        }
        let autosave = self.scorer.autosave_of(record);
        autosave.is_some_and(|it| self.saver.bring_back(&it, false, &mut self.table, reply).is_ok())
    }
}

fn say(rule: Rule, text: &str, reply: &mut Reply) {
    reply.fire(rule);
    reply.say(text);
}
