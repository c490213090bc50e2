//! What follows `play`: the name of a game, and its options.

use chrono::NaiveDate;

use super::{Guide, line};
use crate::engine::{Deal, GameOption, Listing, Refusal, Registry, nearest, normalised};
use crate::kit::listed;
use crate::shell::rule;

/// What follows `play`, as yet unchecked.
#[derive(Clone)]
pub(crate) struct Request {
    pub game: String,
    /// Names without their dashes, and values. The seed is one of them. A flag's is empty.
    pub options: Vec<(String, String)>,
}

impl Request {
    pub(in crate::shell) fn parse(text: &str, guide: Guide<'_>) -> Result<Self, Refusal> {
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

    pub(in crate::shell) fn of_daily(game: Listing, date: NaiveDate) -> Self {
        let options = game
            .options
            .iter()
            .filter_map(|it| Some((it.name.into(), it.daily_value(date)?.into())));
        let options = options.chain([("seed".into(), date.to_string())]).collect();
        Self { game: game.id.into(), options }
    }

    /// What was given last for an option.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.options.iter().rfind(|(given, _)| given == name).map(|(_, value)| value.as_str())
    }
}

impl<'a> Guide<'a> {
    /// The current deal, if `game` stands for it, as in `play again`.
    pub fn former_deal(&self, game: &str) -> Option<&'a Deal> {
        self.current.filter(|_| normalised(game) == "again").map(|play| &play.deal)
    }

    /// The game that `play` is asked for.
    pub fn game_to_play(&self, game: &str) -> Result<Listing, Refusal> {
        let former = self.former_deal(game).map(|deal| deal.listing);
        former
            .or_else(|| self.registry.called(game))
            .or_else(|| self.registry.front_game().filter(|_| game.is_empty()))
            .ok_or_else(|| no_such_game(self.registry, game))
    }

    /// Whether `--name` takes no value in `game`, or in some game if none is named yet.
    fn is_flag(&self, game: &str, name: &str) -> bool {
        let has_flag = |listing: &Listing| listing.option(name).is_some_and(GameOption::is_flag);
        match self.game_to_play(game) {
            Ok(listing) => has_flag(&listing),
            Err(_) => self.registry.listings().iter().any(has_flag),
        }
    }
}

/// The game called `name`, for a `command` that may also leave it out.
pub fn game_named(
    registry: &Registry,
    name: &str,
    command: &str,
) -> Result<Option<Listing>, Refusal> {
    let unknown = || {
        let choices = listed(registry.ids().map(|id| format!("`{command} {id}`")), "or");
        Refusal::new(rule::USAGE, format!("There is no game called \"{name}\". Type {choices}."))
    };
    (!name.is_empty()).then(|| registry.called(name).ok_or_else(unknown)).transpose()
}

pub fn no_such_game(registry: &Registry, game: &str) -> Refusal {
    let choices = listed(registry.ids().map(|id| format!("`play {id}`")), "or");
    let first_word = game.split(' ').next().unwrap_or_default().to_lowercase();
    bad_play(match nearest(&first_word, registry.ids()) {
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

pub fn usage(option: &GameOption) -> String {
    match (option.placeholder(), option.choices()) {
        (None, _) => format!("`--{}`", option.name),
        (Some(value), []) => format!("`--{} {value}`", option.name),
        (_, choices) => format!("`--{} {}`", option.name, choices.join("|")),
    }
}

pub fn bad_play(reason: String) -> Refusal {
    Refusal::new(rule::BAD_PLAY, reason)
}
