//! A game as a registry holds it, and its saved states.

use super::adapter::Adapter;
use super::{AnyGame, Date, Game, GameOption, OldState, Options, Reply, Rng, Rule, Seed, Turn};

type Restored = Result<Box<dyn AnyGame>, String>;

/// A game's declarations and constructors, with its type erased.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Listing {
    pub id: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    pub rules: &'static [Rule],
    pub options: &'static [GameOption],
    pub state_version: u32,
    /// Every name of every verb, in any phase.
    pub verb_names: fn() -> Vec<&'static str>,
    pub check_options: fn(&Options) -> Result<(), String>,
    pub deal: fn(&Options, &Seed, &mut Reply) -> Box<dyn AnyGame>,
    /// Parses and validates a state written as JSON, under that version of the state.
    pub restore: fn(&str, u32, Rng) -> Restored,
}

impl Listing {
    pub(super) fn of<G: Game>() -> Self {
        Self {
            id: G::ID,
            title: G::TITLE,
            blurb: G::BLURB,
            rules: G::RULES,
            options: G::OPTIONS,
            state_version: G::STATE_VERSION,
            verb_names: || G::VERBS.iter().flat_map(|verb| verb.names).copied().collect(),
            check_options: G::check_options,
            deal: |options, seed, reply| {
                let mut rng = Rng::new(seed);
                let mut turn = Turn::new(reply, &mut rng);
                turn.date = seed.date().map(Date);
                let game = G::new(options, &mut turn);
                Box::new(Adapter { game, rng })
            },
            restore: |json, version, rng| {
                let game: G = match version < G::STATE_VERSION {
                    true => G::migrate(version, OldState(json))?,
                    false => OldState(json).read()?,
                };
                game.validate()?;
                Ok(Box::new(Adapter { game, rng }))
            },
        }
    }

    /// The flag that deals its tutorial.
    pub fn tutorial(&self) -> Option<&'static str> {
        self.options.iter().find(|option| option.is_tutorial).map(|option| option.name)
    }

    pub fn option(&self, name: &str) -> Option<&'static GameOption> {
        self.options.iter().find(|option| option.name == name)
    }
}
