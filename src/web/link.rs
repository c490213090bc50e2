//! The fragment of a link, such as `train?seed=7&case=short`. It can deal a game and do no more.

use percent_encoding::percent_decode_str;

use crate::engine::Registry;
use crate::kit::listed;
use crate::shell::{Request, without_closing_marks};

/// Room for the longest seed and every option.
const LONGEST: usize = 200;
/// How the names begin that mail and social media add to a link.
#[rustfmt::skip]
const TRACKERS: [&str; 14] = [
    "utm_", "mc_", "mtm_", "pk_", "_ga", "_gl", "_hs", "gad_", "gbraid", "wbraid", "igsh", "mkt_tok",
    "mibextid", "srsltid",
];

/// What a fragment asks for. The shell judges the seed and the options, as it does for `play`.
pub fn request(fragment: &str, registry: &Registry) -> Result<Request, String> {
    let example = registry.ids().next().unwrap_or_default();
    let form = format!("A link ends in a game and its seed, like #{example}?seed=7.");
    // It is decoded whole, as some programs escape even the `?`. A `+` is part of a seed.
    let fragment = percent_decode_str(fragment).decode_utf8().unwrap_or(fragment.into());
    // Whatever adds a tracker may not know that there is a `?` already.
    let mut parts = without_closing_marks(fragment.trim_end()).split(['?', '&']);
    let id = parts.next().unwrap_or_default();
    let is_option = |name: &str| registry.get(id).is_some_and(|game| game.option(name).is_some());
    let pairs =
        parts.filter(|pair| !pair.is_empty()).map(|it| it.split_once('=').unwrap_or((it, "")));
    let pairs = pairs.map(|(name, value)| (name.to_lowercase(), value.to_owned()));
    let options: Vec<_> = pairs.filter(|(name, _)| is_option(name) || !is_tracker(name)).collect();

    // A message repeats part of the link, which must not be able to pose as advice.
    let kept = || id.chars().chain(options.iter().flat_map(|(a, b)| a.chars().chain(b.chars())));
    let is_stray = |c: char| c.is_whitespace() || c.is_control() || "`;\"<>".contains(c);
    if kept().count() > LONGEST || kept().any(is_stray) {
        return Err(format!("{form} Ask for it again."));
    }
    let Some(game) = registry.get(&id.to_lowercase()) else {
        let games = listed(registry.ids(), "and");
        return Err(format!("There is no game called \"{id}\", only {games}. {form}"));
    };
    let names_a_file = |name: &str| game.option(name).is_some_and(|option| option.names_a_file());
    if let Some((name, _)) = options.iter().find(|(name, _)| names_a_file(name)) {
        return Err(format!("It cannot name a file. Take \"{name}\" out of it."));
    }
    Ok(Request { game: game.id.into(), options })
}

fn is_tracker(name: &str) -> bool {
    TRACKERS.iter().any(|start| name.starts_with(start))
        || name.ends_with("clid")
        || ["msclkid", "ref", "ref_src", "si", "source", "trk"].contains(&name)
}

/// A fragment to send. A seed that really ends in a stop must not be taken for the end of a sentence.
pub fn guarded(fragment: &str) -> String {
    let guard = if without_closing_marks(fragment) == fragment { "" } else { "&" };
    format!("{fragment}{guard}")
}
