//! An answer as a program sees it.

use serde::{Serialize, Serializer};

use crate::engine::{Score, Status};

/// The answer to a line. It serialises as the object that `--json` prints.
#[derive(Clone, Debug, Eq, Serialize)]
#[non_exhaustive]
pub struct Response {
    /// What the player would read, not wrapped.
    pub text: String,
    /// The id of the current game.
    pub game: Option<&'static str>,
    /// The seed that dealt it.
    pub seed: Option<String>,
    /// How the current game stands, or `None` if there is none.
    #[serde(serialize_with = "status_name")]
    pub status: Option<Status>,
    /// Whether a command of the line was refused.
    pub error: bool,
    /// Game commands that would be accepted now, or the answers to a question of the shell's. There is at least one
    /// during play.
    pub actions: Vec<String>,
    /// The ids of the rules that the line fired.
    pub rules: Vec<&'static str>,
    /// The result, once the game has ended. Before that, par could give something away.
    pub score: Option<Score>,
    /// Whether a win of the current game counts as helped.
    pub helped: bool,
    /// Whether the program ends with this answer.
    pub exit: bool,
}

/// `game`, `seed` and `helped` describe the playthrough and are not compared. So a move gets an equal
/// answer when it is undone and made again.
impl PartialEq for Response {
    fn eq(&self, other: &Self) -> bool {
        let Self { text, status, error, actions, rules, score, exit, game: _, seed: _, helped: _ } =
            self;
        (text, actions, rules) == (&other.text, &other.actions, &other.rules)
            && (*status, *error, *score, *exit)
                == (other.status, other.error, other.score, other.exit)
    }
}

fn status_name<S: Serializer>(status: &Option<Status>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(Status::name(*status))
}
