//! One player's way through one dealt game: everything that a save holds.

use super::{AnyGame, Listing, OptionKind, Options, Reply, Rng, Seed, Timeline};

/// All that decides how a game begins.
#[derive(Clone, Debug)]
pub(crate) struct Deal {
    pub listing: Listing,
    pub seed: Seed,
    pub options: Options,
}

impl Deal {
    pub fn begin(&self, reply: &mut Reply) -> Box<dyn AnyGame> {
        (self.listing.deal)(&self.options, Rng::new(&self.seed), reply)
    }
}

pub(crate) struct Playthrough {
    pub deal: Deal,
    pub timeline: Timeline,
    /// The timeline starts later than the deal, because the moves before that were lost.
    pub starts_late: bool,
    /// Tells playthroughs of the same deal apart, so that each is scored once.
    pub id: String,
    pub helped: bool,
}

impl Playthrough {
    pub fn game(&self) -> &dyn AnyGame {
        self.timeline.now()
    }

    /// Whether anything would be lost with it that dealing again cannot bring back.
    pub fn has_progress(&self) -> bool {
        self.starts_late || self.timeline.journal().len() > 0
    }

    /// The `play` command that deals this game again.
    pub fn command(&self) -> String {
        let Deal { listing, seed, options } = &self.deal;
        let mut command = format!("play {} --seed {}", listing.id, quoted(&seed.to_string()));
        for option in listing.options {
            let value = match option.kind {
                OptionKind::Number { .. } => (options.number(option.name))
                    .or_else(|| self.game().chosen_option(option.name))
                    .map(|number| number.to_string()),
                OptionKind::Words { .. } => {
                    options.word_file(option.name).map(|(file, _)| quoted(file))
                }
            };
            if let Some(value) = value {
                command += &format!(" --{} {value}", option.name);
            }
        }
        command
    }
}

/// Quotes an argument if Parlour or the player's own shell might otherwise split it.
fn quoted(argument: &str) -> String {
    match argument.chars().all(|c| c.is_alphanumeric() || "-_.:+/".contains(c)) {
        true => argument.into(),
        false => format!("\"{argument}\""),
    }
}
