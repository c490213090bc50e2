//! The fragment of a link, such as `train?seed=7&case=short`. It can deal a game and do no more.

use crate::engine::{Playthrough, Registry};
use crate::kit::listed;
use crate::shell::Request;

/// Room for the longest seed and every option.
const LONGEST: usize = 200;

/// What a decoded fragment asks for. The shell judges the seed and the options, as it does for `play`.
pub fn request(fragment: &str, registry: &Registry) -> Result<Request, String> {
    let example = registry.ids().next().unwrap_or_default();
    let form = format!("A link ends in a game and its seed, like #{example}?seed=7.");
    // A message repeats part of the link, which must not be able to pose as advice.
    let is_stray = |c: char| c.is_whitespace() || c.is_control() || "`;\"<>".contains(c);
    if fragment.chars().count() > LONGEST || fragment.contains(is_stray) {
        return Err(format!("{form} Ask for it again."));
    }
    let (id, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    let Some(game) = registry.get(&id.to_lowercase()) else {
        let games = listed(registry.ids(), "and");
        return Err(format!("There is no game called \"{id}\", only {games}. {form}"));
    };
    let mut options = Vec::new();
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        let name = name.to_lowercase();
        if game.option(&name).is_some_and(|option| option.names_a_file()) {
            return Err(format!("It cannot name a file. Take \"{name}\" out of it."));
        }
        options.push((name, value.into()));
    }
    Ok(Request { game: game.id.into(), options })
}

/// The fragment that deals `play` again, unless that takes a file.
pub fn fragment(play: &Playthrough) -> Option<String> {
    let deal = &play.deal;
    if deal.options.came_from_a_file() {
        return None;
    }
    // Only a seed or a file can need quotes, so the command's other options are bare words.
    let command = play.command();
    let options = command.split(" --").skip(2).map(|it| format!("&{}", it.replace(' ', "=")));
    Some(format!("{}?seed={}{}", deal.listing.id, deal.seed, options.collect::<String>()))
}
