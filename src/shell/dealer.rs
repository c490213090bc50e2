//! Turns a request into a deal: chooses its seed, and checks its options.

use super::host::Host;
use super::input::{Guide, Request, bad_play, line, usage};
use super::rule;
use crate::engine::{Deal, GameOption, Listing, OptionKind, Refusal, Reply, Seed};
use crate::keep::limits::WORD_LIST_BYTES;
use crate::keep::{Error, FileError, Key};
use crate::kit::listed;
use crate::kit::word_list::{Sifted, Wanted, sift};

/// A drawn seed stays below this, to be easy to read out to a friend.
const DRAWN_SEEDS: u64 = 1_000_000_000;

#[derive(Clone, Copy)]
pub(super) struct Dealer<'a> {
    pub guide: Guide<'a>,
    pub host: &'a Host,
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
            self.draw_words_again(&mut deal, request, &mut notes);
        }
        for (name, value) in request.options.iter().filter(|(name, _)| name != "seed") {
            self.set_option(&mut deal, name, value, &mut notes)?;
        }
        reply.fire(rule::PLAY);
        for note in notes {
            reply.fire(rule::WORD_LIST);
            reply.say(note);
            reply.gap();
        }
        Ok(deal)
    }

    /// A sample of words goes with its seed, so a new seed draws a new one from the same file.
    fn draw_words_again(&self, deal: &mut Deal, request: &Request, notes: &mut Vec<String>) {
        let is_replaced =
            |option: &GameOption| request.options.iter().any(|it| it.0 == option.name);
        for option in deal.listing.options.iter().filter(|option| !is_replaced(option)) {
            let OptionKind::Words { usable, wanted: description } = option.kind else { continue };
            let Some((file, _)) = deal.options.word_file(option.name) else { continue };
            let file = file.to_owned();
            // As a file, so that a pipe is not waited on again.
            let wanted = Wanted { usable, description };
            match self.read_words(Key::File(&file), &deal.seed, wanted) {
                Ok(Sifted { sample, account }) => {
                    notes.push(account);
                    deal.options.set_words(option.name, &file, sample);
                }
                Err(_) => notes.push(format!(
                    "The word list {file} cannot be read again, so the last game's words are used."
                )),
            }
        }
    }

    /// What there is to say about the value is added to `notes`.
    fn set_option(
        &self,
        deal: &mut Deal,
        name: &str,
        value: &str,
        notes: &mut Vec<String>,
    ) -> Result<(), Refusal> {
        let Listing { title, options, .. } = deal.listing;
        let Some(option) = options.iter().find(|option| option.name == name) else {
            let known = ["`--seed S`".into()].into_iter().chain(options.iter().map(usage));
            let known = listed(known, "and");
            return Err(bad_play(format!(
                "`--{name}` is no option of {title} (it takes {known})."
            )));
        };
        match option.kind {
            OptionKind::Flag if value.is_empty() => deal.options.set_flag(name),
            OptionKind::Flag => return Err(bad_play(format!("`--{name}` takes no value."))),
            OptionKind::Number { least, most } => {
                let number = value.parse().ok().filter(|number| (least..=most).contains(number));
                let number = number.ok_or_else(|| {
                    bad_play(format!(
                        "`--{name}` takes a number from {least} to {most}, not \"{value}\"."
                    ))
                })?;
                deal.options.set_number(name, number);
            }
            OptionKind::Choice { choices } => {
                let choice = option.choice_called(value).ok_or_else(|| {
                    let choices = listed(choices.iter().map(|choice| format!("`{choice}`")), "or");
                    bad_play(format!("`--{name}` takes {choices}, not \"{value}\"."))
                })?;
                deal.options.set_choice(name, choice);
            }
            OptionKind::Words { usable, wanted: description } => {
                let wanted = Wanted { usable, description };
                let sifted = self.read_words(Key::Stream(value), &deal.seed, wanted);
                let Sifted { sample, account } =
                    sifted.map_err(|error| Refusal::new(rule::BAD_WORD_LIST, error))?;
                notes.push(account);
                deal.options.set_words(name, value, sample);
            }
        }
        Ok(())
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
            return Ok(Seed::Number((self.host.luck)() % DRAWN_SEEDS));
        };
        if text.eq_ignore_ascii_case("today") {
            reply.fire(rule::SEED_TODAY);
        }
        self.named_seed(text)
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
