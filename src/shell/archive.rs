//! `backup` and `merge`, which take scores, streaks and saves from one place to another.

use chrono::NaiveDate;

use super::rule;
use crate::engine::{Refusal, Reply, printable};
use crate::kit::counted;
use crate::storage::{Archiver, Contents, as_argument};

const WHICH_FILE: &str = "Name the file that `backup` wrote, as in `merge backup.json`.";

pub(super) fn back_up(
    archiver: &Archiver<'_>,
    file: &str,
    today: NaiveDate,
    reply: &mut Reply,
) -> Result<(), Refusal> {
    let usual = format!("{}-backup-{today}.json", archiver.saves.registry.program);
    let file = if file.is_empty() { &usual } else { file };
    let written = archiver.write(file).map_err(|error| Refusal::new(rule::ARCHIVE, error))?;
    reply.fire(rule::ARCHIVE);
    reply.say(format_args!(
        "Backed up {}. `merge {}` adds them to what you have elsewhere.",
        told(&written),
        as_argument(file)
    ));
    warn(written, reply);
    Ok(())
}

pub(super) fn merge(archiver: &Archiver<'_>, file: &str, reply: &mut Reply) -> Result<(), Refusal> {
    if file.is_empty() {
        return Err(Refusal::new(rule::USAGE, WHICH_FILE));
    }
    let merged = archiver.merge(file).map_err(|error| Refusal::new(rule::MERGE, error))?;
    reply.fire(rule::MERGE);
    match merged.results + merged.saves + merged.left_out.len() {
        0 => reply.say("You already have every result and save in that backup."),
        _ => reply.say(format_args!("Merged {} with your own.", told(&merged))),
    }
    for (name, place) in &merged.renamed {
        let name = printable(name);
        reply.say(format_args!("You have another \"{name}\", so this one is called \"{place}\"."));
    }
    warn(merged, reply);
    Ok(())
}

fn told(contents: &Contents) -> String {
    format!("{} and {}", counted(contents.results, "result"), counted(contents.saves, "save"))
}

fn warn(contents: Contents, reply: &mut Reply) {
    contents.left_out.iter().for_each(|error| reply.warn(error, "That save is left out."));
}
