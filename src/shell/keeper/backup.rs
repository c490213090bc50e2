//! `backup` and `merge`, which take scores, streaks and saves from one place to another.

use super::Keeper;
use crate::engine::{Refusal, Reply, Rule, printable, quoted_for_sh};
use crate::keep::backup::{self, Contents};
use crate::keep::{Error, as_argument};
use crate::kit::{counted, listed};
use crate::shell::input::line;
use crate::shell::rule;
use crate::shell::table::Table;

const WHICH_FILE: &str = "Name the file that `backup` wrote, as in `merge backup.json`.";

impl Keeper {
    pub fn back_up(&self, file: &str, table: &Table, reply: &mut Reply) -> Result<(), Refusal> {
        let clock = &self.host.clock;
        let usual = format!("{}-backup-{}.json", table.registry.program, clock.today());
        let file = if file.is_empty() { &usual } else { file };
        let written = backup::write(&self.players_attempts(table), file, clock.now());
        let written = written.map_err(|error| Refusal::new(rule::ARCHIVE, error))?;
        reply.fire(rule::ARCHIVE);
        reply.say(format_args!(
            "Backed up {}. `merge {}` adds them to what you have elsewhere.",
            told(&written),
            for_either_shell(file)
        ));
        whole(written.left_out, rule::ARCHIVE, "back up")
    }

    pub fn merge(&self, file: &str, table: &Table, reply: &mut Reply) -> Result<(), Refusal> {
        if file.is_empty() {
            return Err(Refusal::new(rule::USAGE, WHICH_FILE));
        }
        let ids: Vec<_> = table.registry.ids().collect();
        let streaks = || {
            let known = self.players_attempts(table).known(None);
            let each = ids.chunks(1).chain([&ids[..]]);
            each.map(|games| known.streak(games, self.host.clock.stamp())).collect::<Vec<_>>()
        };
        let before = streaks();
        let merged =
            backup::merge(&self.store, file).map_err(|error| Refusal::new(rule::MERGE, error))?;
        reply.fire(rule::MERGE);
        match merged.results + merged.saves + merged.unfinished + merged.left_out.len() {
            0 => reply.say("You already have every result and save in that backup."),
            _ => reply.say(format_args!("Merged {} with your own.", told(&merged))),
        }
        for (name, free) in &merged.renamed {
            reply.say(format_args!("The save \"{}\" is called \"{free}\" here.", printable(name)));
        }
        for name in &merged.unloadable {
            reply.warn(format_args!("The save \"{name}\" cannot be loaded."), "`saves` says why.");
        }
        let titles = table.registry.listings().iter().map(|game| game.title).chain(["any game"]);
        for ((title, before), after) in titles.zip(before).zip(streaks()) {
            if before != after {
                reply.say(format_args!("Your streak in {title} was {before}, and is now {after}."));
            }
        }
        merged.repair.iter().for_each(|repair| reply.warn(repair, super::REPAIRED));
        whole(merged.left_out, rule::MERGE, "merge")
    }
}

/// `merge` is typed both here and after the program's name, where a space would split the file's.
fn for_either_shell(file: &str) -> String {
    let quoted = Some(quoted_for_sh(file)).filter(|it| it != file && line::unquoted(it) == file);
    quoted.unwrap_or_else(|| as_argument(file).into())
}

fn told(Contents { results, saves, unfinished, .. }: &Contents) -> String {
    let games = (*unfinished > 0).then(|| counted(*unfinished, "unfinished game"));
    listed([counted(*results, "result"), counted(*saves, "save")].into_iter().chain(games), "and")
}

/// A job that is only partly done has failed. Each cause is told once.
fn whole(mut left_out: Vec<Error>, rule: Rule, job: &str) -> Result<(), Refusal> {
    let count = counted(left_out.len(), "file");
    left_out.dedup_by(|a, b| a.has_same_cause(b));
    let causes: String = left_out.iter().map(|error| format!("{error} ")).collect();
    let reason = format_args!("{causes}That leaves out {count}. Put it right, and {job} again.");
    if left_out.is_empty() { Ok(()) } else { Err(Refusal::new(rule, reason)) }
}
