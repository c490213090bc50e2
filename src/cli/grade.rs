//! `grade`: plays each player's list of commands on one deal, and prints how each came out.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::Serialize;
use textwrap::core::display_width;

use super::piped::write_json;
use super::{BAD_USE, Failure, Settings, complain, host, verdict};
use crate::engine::{Registry, Reply, Score, Status};
use crate::keep::{Error, shown};
use crate::kit::listed;
use crate::shell::{Host, Opening, Request, Shell};
use crate::transcript::{Grade, grade};

/// Stands for the status of a file that could not be played.
const UNREADABLE: &str = "unreadable";

struct Paper<'a> {
    file: &'a Path,
    grade: Result<Grade, Error>,
}

pub(super) fn run(
    registry: &Registry,
    request: Request,
    files: &[PathBuf],
    settings: &Settings,
    out: &mut impl Write,
) -> Result<ExitCode, Failure> {
    // The real clock, for `--seed today`.
    let host = || Host { clock: host(Path::new("")).clock, ..Host::sealed(Path::new("")) };
    // Dealt once, so that neither midnight nor a change to a word list can come between two files.
    let mut dealer = Shell::hosted(registry.clone(), host());
    dealer.open(&Opening::Play(request), &mut Reply::muted())?;
    let seed = dealer.current().map(|play| play.deal.seed.to_string()).unwrap_or_default();
    let deal =
        dealer.export().ok_or(Error::new("This game cannot be saved, so it cannot be graded."))?;

    let mark = |file| {
        let mut shell = Shell::hosted(registry.clone(), host());
        shell.import(&deal)?;
        grade(shell, file)
    };
    // Each paper is written out or summed up at once, as its refused lines may be millions.
    let (mut papers, mut rows, mut written) = (Vec::new(), Vec::new(), Ok(()));
    for file in files {
        let mut paper = Paper { file, grade: mark(file) };
        match settings.json {
            true => written = written.and_then(|()| paper.write_json(&seed, out)),
            false => rows.push(paper.cells()),
        }
        paper.grade.iter_mut().for_each(|grade| grade.refused = Vec::new());
        papers.push(paper);
    }
    let mut code = ExitCode::SUCCESS;
    for error in papers.iter().filter_map(|paper| paper.grade.as_ref().err()) {
        complain(error);
        code = ExitCode::from(BAD_USE);
    }
    warnings(&papers).iter().for_each(complain);
    verdict(if settings.json { written } else { write_table(rows, out) }, code)
}

/// What the table alone would not tell.
fn warnings(papers: &[Paper<'_>]) -> Vec<String> {
    let (mut warnings, mut choices) = (Vec::new(), BTreeSet::new());
    for Paper { file, grade } in papers {
        match grade {
            Ok(Grade { has_moved: false, .. }) => warnings.push(format!(
                "{} makes no move. It needs one command to a line, with no bullet or number.",
                shown(file)
            )),
            Ok(Grade { options, .. }) if !options.is_empty() => {
                choices.insert(format!("`{options}`"));
            }
            _ => {}
        }
    }
    if choices.len() > 1 {
        let choices = listed(choices, "and");
        warnings.push(format!("The files chose different games: {choices}. Give one to `grade`."));
    }
    warnings
}

#[derive(Serialize)]
struct Row<'a> {
    file: &'a str,
    seed: &'a str,
    options: &'a str,
    status: &'a str,
    score: Option<Score>,
    refused: &'a [usize],
    error: Option<String>,
}

impl Paper<'_> {
    fn status(&self) -> &'static str {
        self.grade.as_ref().map_or(UNREADABLE, |grade| Status::name(Some(grade.status)))
    }

    fn score(&self) -> Option<Score> {
        self.grade.as_ref().ok()?.score
    }

    fn write_json(&self, seed: &str, out: &mut impl Write) -> io::Result<()> {
        let row = Row {
            file: &self.file.to_string_lossy(),
            seed,
            options: self.grade.as_ref().map_or("", |grade| &grade.options),
            status: self.status(),
            score: self.score(),
            refused: self.grade.as_ref().map_or(&[], |grade| &grade.refused),
            error: self.grade.as_ref().err().map(Error::to_string),
        };
        write_json(&row, out)
    }

    fn cells(&self) -> [String; 5] {
        let figure =
            |of: fn(&Score) -> u32| self.score().map_or("-".into(), |it| of(&it).to_string());
        let refused = match self.grade.as_ref().map(|grade| &grade.refused[..]) {
            Err(_) => "-".into(),
            Ok([]) => "0".into(),
            Ok([only]) => format!("1 (line {only})"),
            Ok(all @ [first, ..]) => format!("{} (from line {first})", all.len()),
        };
        [shown(self.file), self.status().into(), figure(Score::taken), figure(Score::par), refused]
    }
}

fn write_table(mut rows: Vec<[String; 5]>, out: &mut impl Write) -> io::Result<()> {
    rows.insert(0, ["File", "Status", "Score", "Par", "Refused"].map(String::from));
    let width =
        |column: usize| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
    let [names, statuses, scores, pars] = [0, 1, 2, 3].map(width);
    rows.iter().try_for_each(|[file, status, score, par, refused]| {
        let padding = " ".repeat(names - display_width(file));
        writeln!(
            out,
            "{file}{padding}  {status:statuses$}  {score:>scores$}  {par:>pars$}  {refused}"
        )
    })
}
