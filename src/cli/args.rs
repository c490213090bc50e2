//! The command line. It is built at run time, since the games and their options are.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::Failure;
use crate::engine::{GameOption, Registry};
use crate::shell::{Opening, Request, SHELL};
use crate::storage::Error;

pub enum Task {
    /// Help, the version or a completion script.
    Print(String),
    Open(Opening),
    /// One shell command that lists something.
    List(String),
    Solve(Request),
    Replay(Vec<PathBuf>),
    Check(Vec<PathBuf>),
}

/// The global flags.
#[derive(Default)]
pub struct Settings {
    pub data_dir: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub json: bool,
    pub plain: bool,
    /// `None` leaves it to the terminal and the environment.
    pub colour: Option<bool>,
}

pub(super) fn parse(registry: &Registry) -> Result<(Task, Settings), Failure> {
    let matches = match command(registry).try_get_matches() {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Err(Error::new(error.to_string()).into()),
        Err(help) => return Ok((Task::Print(help.to_string()), Settings::default())),
    };
    let settings = Settings {
        data_dir: matches.get_one("data-dir").cloned(),
        record: matches.get_one("record").cloned(),
        json: matches.get_flag("json"),
        plain: matches.get_flag("plain"),
        colour: text(&matches, "color").filter(|when| when != "auto").map(|when| when == "always"),
    };
    let task = task(registry, &matches);
    let misplaced = match task {
        Task::Open(_) => None,
        _ if settings.record.is_some() => Some("--record"),
        Task::List(_) => None,
        _ => settings.json.then_some("--json"),
    };
    match (misplaced, matches.subcommand_name()) {
        (Some(flag), Some(name)) => {
            Err(Error::new(format!("`{flag}` has no use with `{name}`. Leave it out.")).into())
        }
        _ => Ok((task, settings)),
    }
}

fn task(registry: &Registry, matches: &ArgMatches) -> Task {
    let Some((name, matches)) = matches.subcommand() else { return Task::Open(Opening::Lobby) };
    match name {
        "play" => Task::Open(Opening::Play(request(registry, matches))),
        "resume" => Task::Open(Opening::Resume(text(matches, "SAVE"))),
        "solve" => Task::Solve(request(registry, matches)),
        "replay" => {
            let paths = matches.get_many("PATH").into_iter().flatten().cloned().collect();
            if matches.get_flag("check") { Task::Check(paths) } else { Task::Replay(paths) }
        }
        "rules" => Task::List(format!("rules {}", text(matches, "GAME").unwrap_or_default())),
        "completions" => {
            let mut script = Vec::new();
            if let Some(&shell) = matches.get_one::<clap_complete::Shell>("SHELL") {
                clap_complete::generate(
                    shell,
                    &mut command(registry),
                    registry.program,
                    &mut script,
                );
            }
            Task::Print(String::from_utf8_lossy(&script).into_owned())
        }
        _ => Task::List(name.into()),
    }
}

fn request(registry: &Registry, matches: &ArgMatches) -> Request {
    let names = game_options(registry).into_iter().map(|option| option.name).chain(["seed"]);
    Request {
        game: text(matches, "GAME").unwrap_or_default(),
        options: names.filter_map(|name| Some((name.into(), text(matches, name)?))).collect(),
    }
}

fn text(matches: &ArgMatches, name: &str) -> Option<String> {
    matches.get_one(name).cloned()
}

/// The options of all games, each name once. The shell checks which game takes which.
fn game_options(registry: &Registry) -> Vec<GameOption> {
    let mut options: Vec<GameOption> =
        registry.listings().iter().flat_map(|listing| listing.options).copied().collect();
    options.sort_by_key(|option| option.name);
    options.dedup_by_key(|option| option.name);
    options
}

fn command(registry: &Registry) -> Command {
    let flag = |name: &'static str, help: &'static str| Arg::new(name).long(name).help(help);
    let switch = |name, help| flag(name, help).action(ArgAction::SetTrue);
    let path = |name, value: &'static str, help| {
        flag(name, help).value_name(value).value_parser(value_parser!(PathBuf))
    };
    let global = [
        path("data-dir", "DIR", "Keep saves, scores and history here [env: PARLOUR_DATA_DIR]"),
        path("record", "FILE", "Write a transcript to a new file"),
        switch("json", "Answer each line with one JSON object"),
        switch("plain", "For screen readers: sentences, with no drawings, colour or cursor tricks"),
        flag("color", "When to use colour")
            .value_name("WHEN")
            .value_parser(["auto", "always", "never"]),
    ];

    let games =
        || registry.listings().iter().map(|game| PossibleValue::new(game.id).help(game.title));
    let game = Arg::new("GAME").value_parser(PossibleValuesParser::new(games())).ignore_case(true);
    let owners = PossibleValuesParser::new(games().chain([PossibleValue::new(SHELL)]));
    let seed = flag("seed", "A number, a word, or `today` for the day's game");
    let dealing = |name, about: &'static str, needs_seed| {
        let options = game_options(registry).into_iter();
        Command::new(name)
            .about(about)
            .arg(game.clone().required(true))
            .arg(seed.clone().value_name("S").required(needs_seed))
            .args(
                options
                    .map(|option| flag(option.name, option.help).value_name(option.placeholder())),
            )
    };

    Command::new(registry.program)
        .version(env!("CARGO_PKG_VERSION"))
        .about("A shell for text games. With no command, it opens the shell.")
        .args(global.map(|arg| arg.global(true).help_heading("Global options")))
        .subcommands([
            dealing("play", "Play one game, and exit when it ends", false),
            Command::new("resume")
                .about("Go on with the newest unfinished game, a named save or a save file")
                .arg(Arg::new("SAVE")),
            Command::new("replay")
                .about("Play transcripts or lists of commands, and print the result")
                .arg(switch("check", "Compare files or folders with their recorded output"))
                .arg(
                    Arg::new("PATH")
                        .required(true)
                        .num_args(1..)
                        .value_parser(value_parser!(PathBuf)),
                ),
            dealing("solve", "Print a list of commands that wins", true),
            Command::new("games").about("List the games"),
            Command::new("saves").about("List the saves"),
            Command::new("scores").about("Show games played and won, and the best results"),
            Command::new("rules")
                .about("Print an id and a sentence for each rule")
                .arg(game.clone().value_parser(owners)),
            Command::new("completions").about("Print a completion script for your own shell").arg(
                Arg::new("SHELL").required(true).value_parser(value_parser!(clap_complete::Shell)),
            ),
        ])
}
