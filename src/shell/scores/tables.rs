//! `scores`: a table for each game and difficulty.

use std::collections::BTreeMap;

use super::Scoreboard;
use crate::engine::{Refusal, Reply, Score, Status};
use crate::keep::{Figures, Record};
use crate::shell::input::game_named;
use crate::shell::rule;

/// How many wins a table lists: among all the games, and when its game is asked for.
const BEST_OF_EACH: usize = 3;
const BEST_OF_ONE: usize = 10;

const UNDATED: &str =
    "An undated game was scored by easier rules, so it is not counted as unaided.";

impl Scoreboard<'_> {
    pub fn list(&self, name: &str, reply: &mut Reply) -> Result<(), Refusal> {
        let registry = self.registry;
        let game = game_named(registry, name, "scores")?;
        reply.fire(rule::SCORES);
        let (mut shown, most) = (Vec::new(), game.map_or(BEST_OF_EACH, |_| BEST_OF_ONE));
        for listing in game.as_ref().map_or(registry.listings(), std::slice::from_ref) {
            let mut tables = BTreeMap::<&str, Vec<&Record>>::new();
            for record in self.known.played(listing.id) {
                tables.entry(&record.table).or_default().push(record);
            }
            for (options, games) in tables {
                reply.gap();
                match options {
                    "" => reply.heading(listing.title),
                    _ => reply.title(listing.title, options),
                }
                figures(&games, reply);
                best_wins(&games, most, reply);
                shown.extend(games);
            }
        }
        if shown.is_empty() {
            reply.say("No scores yet. Games that you play count; scripts and replays do not.");
        } else if shown.iter().any(|game| game.begun.is_none()) {
            reply.gap();
            reply.say(UNDATED);
        }
        Ok(())
    }
}

fn figures(games: &[&Record], reply: &mut Reply) {
    let wins = || games.iter().filter(|game| game.status == Status::Won);
    let helped = wins().filter(|game| game.helped).count();
    let with_help = if helped > 0 { format!(" ({helped} helped)") } else { String::new() };
    reply.say(format_args!("Played {}, won {}{with_help}.", games.len(), wins().count()));

    let unaided = || wins().filter(|game| !game.helped && game.begun.is_some());
    let percent = |count: usize| (100 * count + games.len() / 2) / games.len();
    let mut line = match (wins().count(), unaided().count()) {
        (0, _) => return,
        (won, unaided) if won == unaided => format!("Won {}%.", percent(won)),
        (won, unaided) => {
            format!("Won {}% of games, and {}% unaided.", percent(won), percent(unaided))
        }
    };
    let scores: Vec<Score> = unaided().flat_map(|game| &game.result).map(Figures::score).collect();
    if let Some(mean) = Score::mean_against_par(&scores) {
        line += &format!(" Mean unaided win: {mean}.");
    }
    reply.say(line);
}

/// Undated wins are listed after the others, so that neither kind crowds the other out.
fn best_wins(games: &[&Record], most: usize, reply: &mut Reply) {
    let mut wins: Vec<_> = games.iter().filter_map(|it| Some((it, it.result.as_ref()?))).collect();
    wins.sort_by_key(|(game, result)| (game.helped, result.score().behind_par(), game.begun));
    let best = |dated| wins.iter().filter(move |(it, _)| it.begun.is_some() == dated).take(most);
    for (game, result) in best(true).chain(best(false)) {
        let helped = if game.helped { ", helped" } else { "" };
        let date = game.begun.map_or("undated".into(), |begun| begun.date_naive().to_string());
        reply.entry(
            format_args!("{}{helped}", result.score().against_par()),
            format_args!("{}: {}. `{}` ({date})", result.label, result.taken, game.deal),
        );
    }
}
