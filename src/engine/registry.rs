//! The list of games that a shell offers.

use super::{Game, GameOption, Listing, normalised};

/// The games that a shell offers, in the order that it lists them, and the program that they make.
///
/// ```
/// let program = parlour::Registry::new("inn")
///     .title("The Three Tuns")
///     .version("0.3.1")
///     .about("Games for a wet evening.")
///     .data_dir_variable("INN_HOME");
/// ```
#[derive(Clone, Debug)]
pub struct Registry {
    pub(crate) program: &'static str,
    pub(crate) title: &'static str,
    pub(crate) version: &'static str,
    pub(crate) about: &'static str,
    pub(crate) has_lobby: bool,
    variable: Option<&'static str>,
    listings: Vec<Listing>,
}

const PARLOUR: &str = "Parlour";

impl Registry {
    /// No games yet, for a binary called `program`. That name is used in messages and for the data
    /// folder. To add to Parlour's own games, start from [`games`](crate::games()) instead.
    pub fn new(program: &'static str) -> Self {
        Self {
            program,
            title: PARLOUR,
            version: env!("CARGO_PKG_VERSION"),
            about: "A shell for text games. With no command, it opens the shell.",
            has_lobby: true,
            variable: None,
            listings: Vec::new(),
        }
    }

    /// Makes the program your own: the lobby and every message say `title` in place of "Parlour".
    /// The variable for the data folder is then named after the binary, as `INN_DATA_DIR` is.
    #[must_use]
    pub fn title(self, title: &'static str) -> Self {
        Self { title, ..self }
    }

    /// What `--version` prints, usually your `env!("CARGO_PKG_VERSION")`.
    #[must_use]
    pub fn version(self, version: &'static str) -> Self {
        Self { version, ..self }
    }

    /// The line that opens `--help`.
    #[must_use]
    pub fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }

    /// The environment variable that names the data folder.
    #[must_use]
    pub fn data_dir_variable(self, name: &'static str) -> Self {
        Self { variable: Some(name), ..self }
    }

    /// With no command, the program plays its first game, and takes that game's options.
    #[must_use]
    pub fn without_lobby(self) -> Self {
        Self { has_lobby: false, ..self }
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

    pub(crate) fn variable(&self) -> String {
        let owner = if self.title == PARLOUR { PARLOUR } else { self.program };
        let owner = owner.to_uppercase().replace(|c: char| !c.is_alphanumeric(), "_");
        self.variable.map_or(format!("{owner}_DATA_DIR"), String::from)
    }

    /// The game that the program opens with, if it has no lobby.
    pub(crate) fn front_game(&self) -> Option<Listing> {
        self.listings.first().filter(|_| !self.has_lobby).copied()
    }

    /// How a command line that deals `game` begins.
    pub(crate) fn launcher(&self, game: Listing) -> String {
        let is_front = self.front_game().is_some_and(|front| front.id == game.id);
        match is_front && game.options.iter().all(GameOption::is_free_at_front) {
            true => self.program.into(),
            false => format!("{} play {}", self.program, game.id),
        }
    }

    /// As `--version` prints it.
    pub(crate) fn edition(&self) -> String {
        format!("{} {}", self.program, self.version)
    }

    pub(crate) fn listings(&self) -> &[Listing] {
        &self.listings
    }

    /// The game with this id or title, however it is typed.
    pub(crate) fn called(&self, name: &str) -> Option<Listing> {
        let name = normalised(name);
        let called = |listing: &&Listing| listing.id == name || normalised(listing.title) == name;
        self.listings.iter().find(called).copied()
    }

    pub(crate) fn get(&self, id: &str) -> Option<Listing> {
        self.listings.iter().find(|listing| listing.id == id).copied()
    }
}
