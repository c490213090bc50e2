//! `scores`.

use super::moves::against_par;
use super::{Shell, Trace, Word, rule};
use crate::engine::{Refusal, Reply, Status};
use crate::storage::{Record, ScoreBook};

const BEST_SHOWN: usize = 3;

impl Shell {
    pub(super) fn scores(&self, reply: &mut Reply) -> Result<Trace, Refusal> {
        let book = self.host.store.data_dir().map(|data_dir| ScoreBook { data_dir }.records());
        let records = book.transpose().map_err(|error| Refusal::new(rule::SCORES, error))?;
        let records = records.unwrap_or_default();
        reply.fire(rule::SCORES);
        if records.is_empty() {
            reply.say(
                "No scores yet. Games played at a terminal count; scripts and replays do not.",
            );
        }
        for listing in self.registry.listings() {
            let played: Vec<&Record> =
                records.iter().filter(|game| game.game == listing.id).collect();
            if !played.is_empty() {
                reply.gap();
                reply.heading(listing.title);
                table(played, reply);
            }
        }
        Ok(Trace::LeftOut(Word::Scores))
    }
}

fn table(mut games: Vec<&Record>, reply: &mut Reply) {
    let played = games.len();
    games.retain(|game| game.status == Status::Won);
    let helped = games.iter().filter(|game| game.helped).count();
    let with_help = if helped > 0 { format!(" ({helped} helped)") } else { String::new() };
    reply.say(format_args!("Played {played}, won {}{with_help}.", games.len()));

    let mut results: Vec<_> =
        games.iter().filter_map(|game| Some((game, game.result.as_ref()?))).collect();
    // Deals differ, so only the distance from par can be compared.
    results.sort_by_key(|(game, result)| {
        (game.helped, i64::from(result.taken) - i64::from(result.par))
    });
    for (game, result) in results.into_iter().take(BEST_SHOWN) {
        let helped = if game.helped { ", helped" } else { "" };
        reply.entry(
            format_args!("{}{helped}", against_par(result.taken, result.par)),
            format_args!("{}: {}. `{}`", result.label, result.taken, game.deal),
        );
    }
}
