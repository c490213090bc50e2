//! One player's way through one dealt game: everything that a save holds.

use chrono::NaiveDate;

use super::{
    AnyGame, Context, Effect, GameOption, Item, Listing, OptionKind, Options, Registry, Reply,
    Score, Seed, Status, Timeline, Value,
};

/// All that decides how a game begins.
#[derive(Clone, Debug)]
pub(crate) struct Deal {
    pub listing: Listing,
    pub seed: Seed,
    pub options: Options,
}

impl Deal {
    pub fn begin(&self, reply: &mut Reply) -> Box<dyn AnyGame> {
        (self.listing.deal)(&self.options, &self.seed, reply)
    }

    /// Whether `asked` is this deal's choice for `option`. To leave it out is to ask for the default.
    pub fn has_choice(&self, option: &GameOption, asked: Option<&str>) -> bool {
        let is_default = |deal: &Self| deal.is_default(option, || deal.begin(&mut Reply::muted()));
        match (asked, self.options.choice(option.name)) {
            (Some(asked), Some(given)) => asked.eq_ignore_ascii_case(given),
            (None, given) => given.is_none() || is_default(self),
            (Some(asked), None) => option.choice_called(asked).is_some_and(|choice| {
                let mut spelt_out = self.clone();
                spelt_out.options.set(option.name, Value::Choice(choice.into()));
                is_default(&spelt_out)
            }),
        }
    }

    /// Whether `option` is given the very choice that the game makes without it, by the game
    /// as it is `dealt` with it.
    fn is_default(&self, option: &GameOption, dealt: impl FnOnce() -> Box<dyn AnyGame>) -> bool {
        if option.default.is_some() {
            return self.options.choice(option.name) == option.default;
        }
        self.options.choice(option.name).is_some() && {
            let mut without = self.clone();
            without.options.unset(option.name);
            without.begin(&mut Reply::muted()).same_as(dealt().as_ref())
        }
    }
}

#[derive(Clone)]
pub(crate) struct Playthrough {
    pub deal: Deal,
    pub timeline: Timeline,
    /// The timeline starts later than the deal, because the moves before that were lost.
    pub starts_late: bool,
}

impl Playthrough {
    pub fn game(&self) -> &dyn AnyGame {
        self.timeline.now()
    }

    pub fn as_dealt(&self) -> Box<dyn AnyGame> {
        match self.starts_late {
            true => self.deal.begin(&mut Reply::muted()),
            false => self.timeline.start().duplicate(),
        }
    }

    /// The score of a finished game. Until then par is a secret: it can tell where the key is.
    pub fn final_score(&self) -> Option<Score> {
        self.game().score().filter(|_| self.game().status() != Status::Playing)
    }

    /// Whether anything would be lost with it that dealing again cannot bring back.
    pub fn has_progress(&self) -> bool {
        self.starts_late || self.timeline.journal().len() > 0
    }

    /// Whether the two have come to one place by the same moves.
    pub fn is_same_moment(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|play| &play.timeline);
        ours.cursor() == theirs.cursor()
            && self.game().same_as(other.game())
            && (0..ours.cursor()).all(|turn| ours.journal().get(turn) == theirs.journal().get(turn))
    }

    /// Whether only pencil marks have been made since `earlier`.
    pub fn is_same_but_for_pencil(&self, earlier: &Self) -> bool {
        let mut past = self.clone();
        while past.timeline.cursor() > earlier.timeline.cursor() && past.timeline.ends_in_pencil() {
            past.timeline.undo();
        }
        past.is_same_moment(earlier)
    }

    /// Plays a normalised `line` on a copy, unheard. Tells what came of it, and whether the copy
    /// then has the options of the daily.
    pub fn try_out(&self, line: &str, context: Context<'_>) -> (Effect, bool) {
        let mut timeline = Timeline::new(self.game().duplicate());
        timeline.conversation = self.timeline.conversation.clone();
        let effect = timeline.play(line, context, &mut Reply::muted());
        let copy = Self { deal: self.deal.clone(), timeline, ..*self };
        (effect, copy.daily_date().is_some())
    }

    /// Whether this is a game that `deal` could have led to. A number may be chosen during play.
    pub fn is_of(&self, deal: &Deal) -> bool {
        let (ours, theirs) = (&self.deal.options, &deal.options);
        let agrees = |option: &GameOption| match (option.kind, option.name) {
            (OptionKind::Flag, name) => ours.flag(name) == theirs.flag(name),
            (OptionKind::Number { .. }, name) => {
                theirs.number(name).is_none_or(|asked| self.number(name) == Some(asked))
            }
            (OptionKind::Choice { .. }, name) => self.deal.has_choice(option, theirs.choice(name)),
            (OptionKind::Words(_), name) => ours.words(name) == theirs.words(name),
        };
        self.deal.listing.id == deal.listing.id
            && self.deal.seed.key() == deal.seed.key()
            && deal.listing.options.iter().all(agrees)
    }

    fn number(&self, name: &str) -> Option<u32> {
        self.deal.options.number(name).or_else(|| self.game().chosen_option(name))
    }

    /// The `play` command that deals this game again.
    pub fn command(&self) -> String {
        format!("play {}{}", self.deal.listing.id, self.arguments(quoted))
    }

    /// What deals this game again in the player's own shell.
    pub fn command_line(&self, registry: &Registry) -> String {
        registry.launcher(self.deal.listing) + &self.arguments(quoted_for_sh)
    }

    /// This game, as it is offered to a friend.
    pub fn invitation(&self) -> Item {
        Item::Deal { command: self.command(), link: self.link() }
    }

    /// The end of the link that deals this game, unless it takes a file.
    pub fn link(&self) -> Option<String> {
        let Deal { listing, seed, options } = &self.deal;
        (!options.came_from_a_file()).then(|| listing.link(seed, |it| self.value(it, quoted)))
    }

    fn arguments(&self, quoted: fn(&str) -> String) -> String {
        let Deal { listing, seed, .. } = &self.deal;
        flag("seed", &quoted(&seed.to_string())) + &self.flags(listing.options.iter(), quoted)
    }

    /// The options that make this game harder or easier than with none, as they are typed.
    pub fn difficulty(&self) -> String {
        let options = self.deal.listing.options.iter();
        let is_default = |option| self.deal.is_default(option, || self.as_dealt());
        let options = options.filter(|it| it.changes_difficulty && !is_default(*it));
        self.flags(options, quoted).trim_start().into()
    }

    /// The date whose daily this is: it has that seed, the daily's options and no others.
    pub fn daily_date(&self) -> Option<NaiveDate> {
        let (date, options) = (self.deal.seed.date()?, self.deal.listing.options);
        options
            .iter()
            .all(|it| self.value(it, quoted).as_deref() == it.daily_value(date))
            .then_some(date)
    }

    fn flags<'a>(
        &self,
        options: impl Iterator<Item = &'a GameOption>,
        quoted: fn(&str) -> String,
    ) -> String {
        options.filter_map(|it| Some(flag(it.name, &self.value(it, quoted)?))).collect()
    }

    fn value(&self, option: &GameOption, quoted: fn(&str) -> String) -> Option<String> {
        let options = &self.deal.options;
        match option.kind {
            OptionKind::Flag => options.flag(option.name).then(String::new),
            OptionKind::Number { .. } => self.number(option.name).map(|number| number.to_string()),
            OptionKind::Choice { .. } => options.choice(option.name).map(String::from),
            OptionKind::Words(_) => options.word_file(option.name).map(|(file, _)| quoted(file)),
        }
    }
}

impl Listing {
    /// The command that deals this game with one option.
    pub fn with_option(&self, option: &GameOption, value: &str) -> String {
        format!("play {}{}", self.id, flag(option.name, &quoted(value)))
    }

    pub fn daily_link(&self, date: NaiveDate) -> String {
        self.link(&Seed::of_date(date), |option| option.daily_value(date).map(String::from))
    }

    fn link(&self, seed: &Seed, value: impl Fn(&GameOption) -> Option<String>) -> String {
        let pairs = self.options.iter().filter_map(|option| {
            let value = value(option)?;
            Some(format!("&{}{}{value}", option.name, if value.is_empty() { "" } else { "=" }))
        });
        format!("{}?seed={seed}{}", self.id, pairs.collect::<String>())
    }

    /// The command that deals a game like the daily, but with a seed of its own.
    pub fn like_the_daily(&self, date: NaiveDate) -> String {
        let flags = self
            .options
            .iter()
            .filter_map(|it| Some(flag(it.name, &quoted(it.daily_value(date)?))));
        format!("play {}{}", self.id, flags.collect::<String>())
    }
}

/// An option and any value, joined if the value would pass for another option.
pub(crate) fn flag(name: &str, value: &str) -> String {
    let joint = match value {
        "" => "",
        _ if value.trim_start_matches(['"', '\'']).starts_with("--") => "=",
        _ => " ",
    };
    format!(" --{name}{joint}{value}")
}

/// Double quotes do not stop a Unix shell from reading these characters in its own way.
pub(crate) fn quoted_for_sh(argument: &str) -> String {
    let escapes = argument.contains(r"\\") || argument.ends_with('\\');
    match escapes || argument.contains(['$', '`', '"', '!']) {
        true => format!("'{}'", argument.replace('\'', r"'\''")),
        false => quoted(argument),
    }
}

/// Quotes an argument if Parlour or the player's own shell might otherwise split it.
fn quoted(argument: &str) -> String {
    match argument.chars().all(|c| c.is_alphanumeric() || "-_.:+/".contains(c)) {
        true => argument.into(),
        false => format!("\"{argument}\""),
    }
}
