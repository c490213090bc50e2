//! Starting a game: `play` with its options, `restart`, and making way for the new game.

use super::{Session, Shell, Trace, line, needed, rule};
use crate::engine::{
    Deal, GameOption, Listing, OptionKind, Options, Playthrough, Refusal, Reply, Seed, Status,
    Timeline, listed, nearest, normalised,
};

/// A drawn seed stays below this, to be easy to read out to a friend.
const DRAWN_SEEDS: u64 = 1_000_000_000;

/// What follows `play`, as yet unchecked.
pub(crate) struct Request {
    pub game: String,
    /// Names without their dashes, and values. The seed is one of them.
    pub options: Vec<(String, String)>,
}

impl Request {
    pub(super) fn parse(text: &str) -> Result<Self, Refusal> {
        let (mut title, mut options) = (Vec::new(), Vec::new());
        // A command copied from a web page may have no-break spaces.
        let text = text.replace(char::is_whitespace, " ");
        let mut words = line::arguments(&text);
        while let Some(word) = words.next() {
            let Some(option) = word.strip_prefix("--") else {
                title.push(word);
                continue;
            };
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
}

impl Shell {
    pub(super) fn play(&mut self, request: &Request, reply: &mut Reply) -> Result<Trace, Refusal> {
        let current = self.current().map(|play| play.deal.listing);
        let listing = current
            .filter(|_| normalised(&request.game) == "again")
            .or_else(|| self.game_called(&request.game));
        let listing = listing.ok_or_else(|| self.no_such(&request.game))?;
        let seed = request.options.iter().rfind(|(name, _)| name == "seed");
        let seed = self.choose_seed(seed.map(|(_, value)| value.as_str()), reply)?;
        let mut deal = Deal { listing, seed, options: Options::default() };
        for (name, value) in request.options.iter().filter(|(name, _)| name != "seed") {
            self.set_option(&mut deal, name, value)?;
        }
        reply.fire(rule::PLAY);
        let play = self.begin(deal, false, reply);
        Ok(if play.deal.options.came_from_a_file() {
            Trace::State
        } else {
            Trace::As(play.command())
        })
    }

    pub(super) fn restart(&mut self, reply: &mut Reply) -> Result<Trace, Refusal> {
        let play = needed(self.current())?;
        // What a walkthrough gave away still holds for the same deal.
        let (deal, helped) = (play.deal.clone(), play.helped);
        reply.fire(rule::RESTART);
        self.begin(deal, helped, reply);
        Ok(Trace::AsTyped)
    }

    /// The game with this id or title.
    pub(super) fn game_called(&self, name: &str) -> Option<Listing> {
        let name = normalised(name);
        let called = |listing: &&Listing| listing.id == name || normalised(listing.title) == name;
        self.registry.listings().iter().find(called).copied()
    }

    pub(super) fn no_such(&self, game: &str) -> Refusal {
        let choices = listed(self.registry.ids().map(|id| format!("`play {id}`")), "or");
        let first_word = game.split(' ').next().unwrap_or_default().to_lowercase();
        bad_play(match nearest(&first_word, self.registry.ids()) {
            _ if game.is_empty() => format!("Play which game? Type {choices}."),
            Some(id) if id == first_word => {
                format!("Only options can follow the game's name, as in `play {id} --seed 7`.")
            }
            Some(id) => format!("There is no game called \"{game}\". Did you mean `{id}`?"),
            None => format!("There is no game called \"{game}\". Type {choices}."),
        })
    }

    fn choose_seed(&self, given: Option<&str>, reply: &mut Reply) -> Result<Seed, Refusal> {
        let text = match given {
            None => {
                reply.fire(rule::SEED_DRAWN);
                return Ok(Seed::Number((self.host.luck)() % DRAWN_SEEDS));
            }
            Some(text) if text.eq_ignore_ascii_case("today") => {
                reply.fire(rule::SEED_TODAY);
                &(self.host.today)()
            }
            Some(text) => text,
        };
        text.parse().map_err(|why| bad_play(format!("\"{text}\" will not do: {why}.")))
    }

    fn set_option(&self, deal: &mut Deal, name: &str, value: &str) -> Result<(), Refusal> {
        let Listing { title, options, .. } = deal.listing;
        let Some(option) = options.iter().find(|option| option.name == name) else {
            let known = ["`--seed S`".into()].into_iter().chain(options.iter().map(usage));
            let known = listed(known, "and");
            return Err(bad_play(format!(
                "`--{name}` is no option of {title} (it takes {known})."
            )));
        };
        match option.kind {
            OptionKind::Number { least, most } => {
                let number = value.parse().ok().filter(|number| (least..=most).contains(number));
                let number = number.ok_or_else(|| {
                    bad_play(format!(
                        "`--{name}` takes a number from {least} to {most}, not \"{value}\"."
                    ))
                })?;
                deal.options.set_number(name, number);
            }
            OptionKind::Words { usable, wanted } => {
                let sample = self.host.store.word_sample(value, &deal.seed, usable, wanted);
                let sample = sample.map_err(|error| Refusal::new(rule::BAD_WORD_LIST, error))?;
                deal.options.set_words(name, value, sample);
            }
        }
        Ok(())
    }

    fn begin(&mut self, deal: Deal, helped: bool, reply: &mut Reply) -> &Playthrough {
        self.make_way(reply);
        reply.heading(format_args!("{} (seed {})", deal.listing.title, deal.seed));
        reply.gap();
        let timeline = Timeline::new(deal.begin(reply));
        timeline.now().prompt(reply);
        let id = format!("{:016x}", (self.host.luck)());
        let play = Playthrough { deal, timeline, starts_late: false, id, helped };
        &self.session.insert(Session { unsaved: true, ..Session::new(play) }).play
    }

    /// Takes the current game off the table, keeping it for `resume` if it is unfinished.
    pub(super) fn make_way(&mut self, reply: &mut Reply) {
        self.last_command.clear();
        if let Some(session) = self.session.take()
            && session.play.game().status() == Status::Playing
            && session.play.has_progress()
        {
            reply.fire(rule::SET_ASIDE);
            reply.say("Your unfinished game is set aside. `resume` goes back to it.");
            reply.gap();
            self.set_aside = Some(session);
        }
    }
}

impl Session {
    pub(super) fn new(play: Playthrough) -> Self {
        Self { play, slot: None, unsaved: false, scored: None }
    }
}

pub(super) fn usage(option: &GameOption) -> String {
    format!("`--{} {}`", option.name, option.placeholder())
}

fn bad_play(reason: String) -> Refusal {
    Refusal::new(rule::BAD_PLAY, reason)
}
