//! Turns a request into a deal: chooses its seed, and checks its options.

use super::host::Host;
use super::input::dates::DAYS;
use super::input::{Guide, Request, bad_play, line, usage};
use super::rule;
use crate::engine::{Deal, GameOption, Listing, OptionKind, Refusal, Reply, Seed, Value, Wanted};
use crate::keep::limits::WORD_LIST_BYTES;
use crate::keep::{Attempt, Error, FileError, Key};
use crate::kit::listed;
use crate::kit::word_list::{Sifted, sift};

/// A drawn seed stays below this, to be easy to read out to a friend.
const DRAWN_SEEDS: u64 = 1_000_000_000;

#[derive(Clone, Copy)]
pub(super) struct Dealer<'a> {
    pub guide: Guide<'a>,
    pub host: &'a Host,
    /// A seed that has been drawn for this command already.
    pub drawn: Option<&'a Seed>,
}

impl Dealer<'_> {
    pub fn deal(&self, request: &Request, reply: &mut Reply) -> Result<Deal, Refusal> {
        let listing = self.guide.game_to_play(&request.game)?;
        let former = self.guide.former_deal(&request.game);
        let seed = self.choose_seed(request.value("seed"), reply)?;
        let options = former.map(|deal| deal.options.clone()).unwrap_or_default();
        let (mut deal, mut notes) = (Deal { listing, seed, options }, Vec::new());
        if former.is_some() {
            reply.fire(rule::PLAY_AGAIN);
            listing.tutorial().into_iter().for_each(|flag| deal.options.unset(flag));
            let kept = listing.options.iter().filter(|it| request.value(it.name).is_none());
            notes.extend(kept.filter_map(|option| self.draw_words_again(&mut deal, option)));
        }
        for (name, typed) in request.options.iter().filter(|(name, _)| name != "seed") {
            let value = self.value(&deal, name, typed, &mut notes)?;
            deal.options.set(name, value);
        }
        let is_default =
            |it: &&GameOption| it.default.is_some() && deal.options.choice(it.name) == it.default;
        let left_out: Vec<_> = listing.options.iter().filter(is_default).collect();
        left_out.into_iter().for_each(|option| deal.options.unset(option.name));
        (listing.check_options)(&deal.options).map_err(bad_play)?;
        reply.fire(rule::PLAY);
        for note in notes {
            reply.fire(rule::WORD_LIST);
            reply.say(note);
            reply.gap();
        }
        Ok(deal)
    }

    /// A sample of words goes with its seed, so a new seed draws a new one from the same file.
    /// It gives what there is to say of that.
    fn draw_words_again(&self, deal: &mut Deal, option: &GameOption) -> Option<String> {
        let OptionKind::Words(wanted) = option.kind else { return None };
        let file = deal.options.word_file(option.name)?.0.to_owned();
        // As a file, so that a pipe is not waited on again.
        let Ok(Sifted { sample, account }) = self.read_words(Key::File(&file), &deal.seed, wanted)
        else {
            return Some(format!(
                "The word list {file} cannot be read again, so the last game's words are used."
            ));
        };
        deal.options.set(option.name, Value::Words { file, sample });
        Some(account)
    }

    /// Reads what is `typed` after an option. What there is to say about it is added to `notes`.
    fn value(
        &self,
        deal: &Deal,
        name: &str,
        typed: &str,
        notes: &mut Vec<String>,
    ) -> Result<Value, Refusal> {
        let Listing { title, options, .. } = deal.listing;
        let Some(option) = deal.listing.option(name) else {
            let known = ["`--seed S`".into()].into_iter().chain(options.iter().map(usage));
            let known = listed(known, "and");
            return Err(bad_play(format!(
                "`--{name}` is no option of {title} (it takes {known})."
            )));
        };
        let takes = |what: String| bad_play(format!("`--{name}` takes {what}, not \"{typed}\"."));
        match option.kind {
            OptionKind::Flag if typed.is_empty() => Ok(Value::Flag(true)),
            OptionKind::Flag => Err(bad_play(format!("`--{name}` takes no value."))),
            OptionKind::Number { least, most } => {
                let number = typed.parse().ok().filter(|number| (least..=most).contains(number));
                number
                    .map(Value::Number)
                    .ok_or_else(|| takes(format!("a number from {least} to {most}")))
            }
            OptionKind::Choice { choices } => {
                let choice = option.choice_called(typed).map(|it| Value::Choice(it.into()));
                choice
                    .ok_or_else(|| takes(listed(choices.iter().map(|it| format!("`{it}`")), "or")))
            }
            OptionKind::Words(wanted) => {
                let sifted = self.read_words(Key::Stream(typed), &deal.seed, wanted);
                let Sifted { sample, account } =
                    sifted.map_err(|error| Refusal::new(rule::BAD_WORD_LIST, error))?;
                notes.push(account);
                Ok(Value::Words { file: typed.into(), sample })
            }
        }
    }

    fn read_words(&self, key: Key<'_>, seed: &Seed, wanted: Wanted) -> Result<Sifted, Error> {
        let text = self.host.shelf.read(key, WORD_LIST_BYTES);
        let file = self.host.shelf.place(key);
        let sifted =
            text.and_then(|text| sift(&text, &file, seed, wanted).map_err(FileError::Other));
        sifted.map_err(|fault| self.host.shelf.cannot("use the word list", key, fault))
    }

    fn choose_seed(&self, given: Option<&str>, reply: &mut Reply) -> Result<Seed, Refusal> {
        let Some(text) = given else {
            reply.fire(rule::SEED_DRAWN);
            let draw = || Seed::Number((self.host.luck)() % DRAWN_SEEDS);
            return Ok(self.drawn.cloned().unwrap_or_else(draw));
        };
        if text.eq_ignore_ascii_case("today") {
            reply.fire(rule::SEED_TODAY);
        }
        self.named_seed(text)
    }

    /// What a person should know of a new game whose seed is a day: whether it is that day's daily.
    pub fn date_advice(&self, Attempt { play, record, .. }: &Attempt) -> Option<String> {
        let (game, seed) = (&record.game, &record.seed);
        if DAYS.contains(&&*seed.to_string()) {
            return Some(format!(
                "\"{seed}\" is only a word here. `daily {game} {seed}` plays that day's daily."
            ));
        }
        let date = seed.date().filter(|date| *date <= self.host.clock.today())?;
        let day = date.format("%A %-d %B %Y");
        match play.daily_date() {
            None => Some(format!(
                "The daily for {day} has other options, and `daily {game} {date}` deals it. A move \
                 in a different deal of its seed makes it count as helped."
            )),
            Some(_) if record.late => {
                Some(format!("This is the daily for {day}. It is late, so it mends no streak."))
            }
            Some(_) => None,
        }
    }

    pub fn named_seed(&self, text: &str) -> Result<Seed, Refusal> {
        let today = text.eq_ignore_ascii_case("today").then(|| self.host.clock.today().to_string());
        let seed = today.as_deref().unwrap_or(text).parse();
        seed.map_err(|why| bad_play(format!("\"{text}\" will not do: {why}.")))
    }
}

/// Advice for a seed that seems to have been copied along with the end of its sentence.
pub fn stray_stop(seed: &Seed) -> Option<String> {
    let seed = seed.to_string();
    let bare = line::without_closing_marks(&seed);
    (bare != seed && !bare.is_empty()).then(|| {
        format!(
            "The \"{}\" counts as part of this seed. If it only ended a sentence, you want `--seed {bare}`.",
            &seed[bare.len()..]
        )
    })
}
