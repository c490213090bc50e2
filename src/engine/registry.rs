//! The list of games that a shell offers.

use super::adapter::Adapter;
use super::{AnyGame, Game, GameOption, Options, Reply, Rng, Rule, Turn};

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
    pub deal: fn(&Options, Rng, &mut Reply) -> Box<dyn AnyGame>,
    /// Parses and validates a state written as JSON.
    pub restore: fn(&str, Rng) -> Restored,
}

impl Listing {
    fn of<G: Game>() -> Self {
        Self {
            id: G::ID,
            title: G::TITLE,
            blurb: G::BLURB,
            rules: G::RULES,
            options: G::OPTIONS,
            state_version: G::STATE_VERSION,
            verb_names: || G::VERBS.iter().flat_map(|verb| verb.names).copied().collect(),
            deal: |options, mut rng, reply| {
                let game = G::new(options, &mut Turn::new(reply, &mut rng));
                Box::new(Adapter { game, rng })
            },
            restore: |json, rng| {
                // By way of a `Value`, so that no error counts its lines from inside the save.
                let game: G = serde_json::from_str(json)
                    .and_then(serde_json::from_value)
                    .map_err(|error| error.to_string())?;
                game.validate()?;
                Ok(Box::new(Adapter { game, rng }))
            },
        }
    }
}

/// The games that a shell offers, in the order that it lists them.
#[derive(Clone, Debug)]
pub struct Registry {
    pub(crate) program: &'static str,
    listings: Vec<Listing>,
}

impl Registry {
    /// No games yet, for a binary called `program`. That name is used in messages and for the data
    /// folder. To add to Parlour's own games, start from [`games`](crate::games()) instead.
    pub fn new(program: &'static str) -> Self {
        Self { program, listings: Vec::new() }
    }

    /// Adds the game `G`, in place of any with the same id.
    #[must_use]
    pub fn with<G: Game>(mut self) -> Self {
        self.listings.retain(|listing| listing.id != G::ID);
        self.listings.push(Listing::of::<G>());
        self
    }

    /// The id of each game.
    pub fn ids(&self) -> impl Iterator<Item = &'static str> {
        self.listings.iter().map(|listing| listing.id)
    }

    pub(crate) fn listings(&self) -> &[Listing] {
        &self.listings
    }

    pub(crate) fn get(&self, id: &str) -> Option<Listing> {
        self.listings.iter().find(|listing| listing.id == id).copied()
    }
}
