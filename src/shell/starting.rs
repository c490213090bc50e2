//! Starting a game: `play` with its options, and `restart`.

use std::rc::Rc;

use super::help::Guide;
use super::table::{Session, needed};
use super::{Clock, Shell, line, rule};
use crate::engine::{
    Deal, GameOption, Listing, OptionKind, Playthrough, Refusal, Registry, Reply, Seed, Timeline,
    nearest, normalised,
};
use crate::kit::listed;
use crate::save::Help;
use crate::storage::{Sifted, Wanted};

/// A drawn seed stays below this, to be easy to read out to a friend.
const DRAWN_SEEDS: u64 = 1_000_000_000;

/// Where seeds come from when the player names none.
pub(super) struct Dealer {
    pub luck: fn() -> u64,
    pub clock: Rc<dyn Clock>,
}

/// What follows `play`, as yet unchecked.
#[derive(Clone)]
pub(crate) struct Request {
    pub game: String,
    /// Names without their dashes, and values. The seed is one of them. A flag's is empty.
    pub options: Vec<(String, String)>,
}

impl Request {
    pub(super) fn parse(text: &str, guide: Guide<'_>) -> Result<Self, Refusal> {
        let (mut title, mut options) = (Vec::new(), Vec::new());
        // A command copied from a web page may have no-break spaces.
        let text = text.replace(char::is_whitespace, " ");
        let mut words = line::arguments(&text);
        while let Some(word) = words.next() {
            let Some(option) = line::option_name(word) else {
                title.push(word);
                continue;
            };
            if guide.is_flag(&title.join(" "), &option.to_lowercase()) {
                options.push((option.to_lowercase(), String::new()));
                continue;
            }
            let (name, value) = match option.split_once('=') {
                Some((name, value)) => (name, line::unquoted(value)),
                None => (option, words.next().unwrap_or_default()),
            };
            if value.is_empty() {
                return Err(bad_play(format!("`--{name}` needs a value after it.")));
            }
            options.push((name.to_lowercase(), value.into()));
        }
        Ok(Self { game: title.join(" "), options })
    }

    /// What was given last for an option.
    pub(super) fn value(&self, name: &str) -> Option<&str> {
        self.options.iter().rfind(|(given, _)| given == name).map(|(_, value)| value.as_str())
    }
}

impl Guide<'_> {
    /// Whether `--name` takes no value in `game`, or in some game if none is named yet.
    fn is_flag(&self, game: &str, name: &str) -> bool {
        let has_flag = |listing: &Listing| listing.option(name).is_some_and(GameOption::is_flag);
        let former = self.current.filter(|_| normalised(game) == "again");
        match former.map(|play| play.deal.listing).or_else(|| self.registry.called(game)) {
            Some(listing) => has_flag(&listing),
            None => self.registry.listings().iter().any(has_flag),
        }
    }
}

impl Shell {
    pub(super) fn play(&mut self, request: &Request, reply: &mut Reply) -> Result<(), Refusal> {
        let deal = self.deal_asked_for(request, reply)?;
        let advice = stray_stop(&deal.seed);
        self.begin(deal, false, reply);
        advice.into_iter().for_each(|advice| reply.aside(advice));
        Ok(())
    }

    pub(super) fn game_asked_for(&self, request: &Request) -> Option<Listing> {
        let former = self.current().filter(|_| normalised(&request.game) == "again");
        former.map(|play| play.deal.listing).or_else(|| self.registry.called(&request.game))
    }

    pub(super) fn deal_asked_for(
        &self,
        request: &Request,
        reply: &mut Reply,
    ) -> Result<Deal, Refusal> {
        let former = self.current().filter(|_| normalised(&request.game) == "again");
        let former = former.map(|play| &play.deal);
        let listing = self.game_asked_for(request);
        let listing = listing.ok_or_else(|| self.registry.no_such(&request.game))?;
        let seed = self.dealer.choose_seed(request.value("seed"), reply)?;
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

    pub(super) fn restart(&mut self, reply: &mut Reply) -> Result<(), Refusal> {
        let play = needed(self.current())?;
        // The score book knows this too, but a script has none.
        let (deal, is_known) = (play.deal.clone(), play.helped || play.has_progress());
        reply.fire(rule::RESTART);
        self.begin(deal, is_known, reply);
        Ok(())
    }

    /// A sample of words goes with its seed, so a new seed draws a new one from the same file.
    fn draw_words_again(&self, deal: &mut Deal, request: &Request, notes: &mut Vec<String>) {
        let is_replaced =
            |option: &GameOption| request.options.iter().any(|it| it.0 == option.name);
        for option in deal.listing.options.iter().filter(|option| !is_replaced(option)) {
            let OptionKind::Words { usable, wanted: description } = option.kind else { continue };
            let Some((file, _)) = deal.options.word_file(option.name) else { continue };
            let file = file.to_owned();
            match self.keeper.store.word_list_again(
                &file,
                &deal.seed,
                Wanted { usable, description },
            ) {
                Some(Sifted { sample, .. }) => deal.options.set_words(option.name, &file, sample),
                None => notes.push(format!(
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
                let sifted = self.keeper.store.word_list(value, &deal.seed, wanted);
                let Sifted { sample, account, is_literal } =
                    sifted.map_err(|error| Refusal::new(rule::BAD_WORD_LIST, error))?;
                // Scripts and transcripts hold the answer to a plain list as it has always been.
                if self.keeper.attended || !is_literal {
                    notes.push(account);
                }
                deal.options.set_words(name, value, sample);
            }
        }
        Ok(())
    }

    fn begin(&mut self, deal: Deal, is_known: bool, reply: &mut Reply) {
        // Strict play has no `resume` to go back by.
        if !self.is_strict() {
            self.table.make_way(reply);
        }
        reply.heading(format_args!("{} (seed {})", deal.listing.title, deal.seed));
        reply.gap();
        let is_known = is_known || self.keeper.has_seen(&deal);
        if is_known {
            reply.aside("You have seen this deal before, so a win will count as helped.");
        }
        let timeline = Timeline::new(deal.begin(reply));
        let id = format!("{:016x}", (self.dealer.luck)());
        let play = Playthrough { deal, timeline, starts_late: false, id, helped: false };
        let mut session = Session::new(play);
        session.keeping.unsaved = true;
        if is_known {
            session.mark(Help::SeenBefore);
        }
        self.table.lay(session);
        self.table.close_turn(reply);
    }
}

impl Dealer {
    pub(super) fn choose_seed(
        &self,
        given: Option<&str>,
        reply: &mut Reply,
    ) -> Result<Seed, Refusal> {
        let Some(text) = given else {
            reply.fire(rule::SEED_DRAWN);
            return Ok(Seed::Number((self.luck)() % DRAWN_SEEDS));
        };
        if text.eq_ignore_ascii_case("today") {
            reply.fire(rule::SEED_TODAY);
        }
        self.named_seed(text)
    }

    pub(super) fn named_seed(&self, text: &str) -> Result<Seed, Refusal> {
        let today = text.eq_ignore_ascii_case("today").then(|| self.clock.today().to_string());
        let seed = today.as_deref().unwrap_or(text).parse();
        seed.map_err(|why| bad_play(format!("\"{text}\" will not do: {why}.")))
    }
}

/// Advice for a seed that seems to have been copied along with the end of its sentence.
fn stray_stop(seed: &Seed) -> Option<String> {
    let seed = seed.to_string();
    let bare = line::without_closing_marks(&seed);
    (bare != seed && !bare.is_empty()).then(|| {
        format!(
            "The \"{}\" counts as part of this seed. If it only ended a sentence, you want `--seed {bare}`.",
            &seed[bare.len()..]
        )
    })
}

impl Registry {
    /// The game with this id or title.
    pub(super) fn called(&self, name: &str) -> Option<Listing> {
        let name = normalised(name);
        let called = |listing: &&Listing| listing.id == name || normalised(listing.title) == name;
        self.listings().iter().find(called).copied()
    }

    /// As [`Registry::called`], for a command that may name a game or leave it out.
    pub(super) fn named(&self, name: &str, command: &str) -> Result<Option<Listing>, Refusal> {
        let unknown = || {
            let choices = listed(self.ids().map(|id| format!("`{command} {id}`")), "or");
            Refusal::new(
                rule::USAGE,
                format!("There is no game called \"{name}\". Type {choices}."),
            )
        };
        (!name.is_empty()).then(|| self.called(name).ok_or_else(unknown)).transpose()
    }

    pub(super) fn no_such(&self, game: &str) -> Refusal {
        let choices = listed(self.ids().map(|id| format!("`play {id}`")), "or");
        let first_word = game.split(' ').next().unwrap_or_default().to_lowercase();
        bad_play(match nearest(&first_word, self.ids()) {
            _ if game.is_empty() => format!("Play which game? Type {choices}."),
            _ if game.eq_ignore_ascii_case("again") => {
                format!("No game is open to play again. Type {choices}.")
            }
            Some(id) if id == first_word => {
                format!("Only options can follow the game's name, as in `play {id} --seed 7`.")
            }
            Some(id) => format!("There is no game called \"{game}\". Did you mean `{id}`?"),
            None => format!("There is no game called \"{game}\". Type {choices}."),
        })
    }
}

pub(super) fn usage(option: &GameOption) -> String {
    match (option.placeholder(), option.choices()) {
        (None, _) => format!("`--{}`", option.name),
        (Some(value), []) => format!("`--{} {value}`", option.name),
        (_, choices) => format!("`--{} {}`", option.name, choices.join("|")),
    }
}

fn bad_play(reason: String) -> Refusal {
    Refusal::new(rule::BAD_PLAY, reason)
}
