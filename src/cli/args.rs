//! From the command line to a task and its settings.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::ArgMatches;
use clap::parser::ValueSource;

use super::grammar::Grammar;
use super::{Failure, completions};
use crate::engine::{GameOption, Listing, Registry};
use crate::keep::shelf::files::expand_home;
use crate::keep::{Error, as_argument};
use crate::shell::{Conduct, Opening, Request, option_name};
use crate::transcript::Job;

/// The commands that name a game and take its options.
const DEALING: [&str; 4] = ["play", "daily", "solve", "grade"];

pub enum Task {
    /// Help, the version or a completion script.
    Print(String),
    Open(Opening),
    /// One shell command that needs no game.
    List(String),
    Solve(Request),
    Grade(Request, Vec<PathBuf>),
    Replay(Vec<PathBuf>),
    /// A check or an update of transcripts.
    Review(Job, Vec<PathBuf>),
}

/// The global flags.
#[derive(Default)]
pub struct Settings {
    pub data_dir: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub json: bool,
    pub with_boards: bool,
    pub conduct: Conduct,
    pub plain: bool,
    /// `None` leaves it to the terminal and the environment.
    pub colour: Option<bool>,
}

pub(super) fn parse(registry: &Registry) -> Result<(Task, Settings), Failure> {
    // On Windows it is for the program to expand `class/*.txt`.
    let given: Vec<OsString> = wild::args_os().collect();
    let (grammar, matches) = match read(registry, &given).or_else(|error| {
        with_front_game(registry, &given).map_or(Err(error), |named| read(registry, &named))
    }) {
        Ok(read) => read,
        Err(error) if error.use_stderr() => return Err(Error::new(error.to_string()).into()),
        Err(help) => return Ok((Task::Print(help.to_string()), Settings::default())),
    };
    let (task, settings) = (task(&grammar, &matches), settings(&matches));
    if settings.with_boards && !settings.json {
        return Err(Error::new("`--with-boards` adds to the JSON, so give `--json` too.").into());
    }
    if settings.conduct == Conduct::Episodic && settings.record.is_some() {
        return Err(Error::new("A replay cannot be episodic. To record, use `--strict`.").into());
    }
    let Some(command) = matches.subcommand_name() else { return Ok((task, settings)) };
    let front_option =
        front_game(registry, &matches).and_then(|game| game.options.into_iter().next());
    if let Some((name, _)) = front_option {
        let advice = format!("`--{name}` cannot go before `{command}`. Move it, or leave it out.");
        return Err(Error::new(advice).into());
    }
    match misplaced(&task, &settings) {
        Some(flag) => {
            Err(Error::new(format!("`{flag}` has no use with `{command}`. Leave it out.")).into())
        }
        None => Ok((task, settings)),
    }
}

fn read<'a>(
    registry: &'a Registry,
    given: &[OsString],
) -> Result<(Grammar<'a>, ArgMatches), clap::Error> {
    let grammar = Grammar { registry, named: named_game(registry, given) };
    let matches = grammar.command().try_get_matches_from(joined(given, &grammar.options()))?;
    Ok((grammar, matches))
}

/// The arguments of a program with no lobby, with its game's name put in where that is left out.
fn with_front_game(registry: &Registry, given: &[OsString]) -> Option<Vec<OsString>> {
    let game = registry.front_game().filter(|_| named_game(registry, given).is_none())?;
    let command = given.iter().position(|it| DEALING.iter().any(|command| it == command))?;
    Some([&given[..=command], &[game.id.into()], &given[command + 1..]].concat())
}

fn misplaced(task: &Task, settings: &Settings) -> Option<&'static str> {
    let (record, json, strict) = match task {
        Task::Open(Opening::Resume(_)) => (true, true, false),
        Task::Open(_) => (true, true, true),
        Task::Grade(..) => (false, true, true),
        Task::List(_) => (false, true, false),
        _ => (false, false, false),
    };
    let flags = [
        ("--record", settings.record.is_some() && !record),
        ("--json", settings.json && !json),
        ("--with-boards", settings.with_boards && !matches!(task, Task::Open(_))),
        ("--strict", settings.conduct == Conduct::Strict && !strict),
        ("--episodic", settings.conduct == Conduct::Episodic && !(strict && record)),
    ];
    flags.into_iter().find(|(_, is_misplaced)| *is_misplaced).map(|(flag, _)| flag)
}

/// The game that follows `play` or the like. It must be known before the line can be parsed, as two
/// games may mean different things by one option.
fn named_game(registry: &Registry, arguments: &[OsString]) -> Option<Listing> {
    let words: Vec<&str> = arguments.iter().filter_map(|argument| argument.to_str()).collect();
    let dealt = &words[words.iter().position(|word| DEALING.contains(word))?..];
    let games =
        dealt.windows(2).filter_map(|pair| Some((pair[0], registry.get(&pair[1].to_lowercase())?)));
    // In `play --seed key train`, the first is a value.
    games
        .min_by_key(|(before, _)| before.starts_with("--") && !before.contains('='))
        .map(|(_, game)| game)
}

/// The arguments, with `--seed -5` as `--seed=-5`. clap would take `-5` for a flag, or if told not
/// to, `--json` for a seed. A phone's `—seed` gets its two dashes back.
fn joined(given: &[OsString], options: &[GameOption]) -> Vec<OsString> {
    let takes_value = |flag: &OsString| {
        let name = flag.to_str().and_then(|flag| flag.strip_prefix("--"));
        name == Some("seed") || options.iter().any(|it| name == Some(it.name) && !it.is_flag())
    };
    let mut arguments: Vec<OsString> = Vec::new();
    for argument in given.iter().cloned() {
        let is_option =
            |flag: &String| takes_value(&flag.split('=').next().unwrap_or_default().into());
        let mended = argument.to_str().and_then(option_name).map(|name| format!("--{name}"));
        let is_value = arguments.last().is_some_and(takes_value);
        let argument =
            mended.filter(|it| is_option(it) && !is_value).map_or(argument, OsString::from);
        let has_one_dash = matches!(argument.as_encoded_bytes(), [b'-', next, ..] if *next != b'-');
        match arguments.last_mut().filter(|flag| has_one_dash && takes_value(flag)) {
            Some(flag) => flag.extend(["=".into(), argument]),
            None => arguments.push(argument),
        }
    }
    arguments
}

fn settings(before: &ArgMatches) -> Settings {
    // A global flag may stand before the command or after it.
    let place_of = |name: &str| match before.subcommand() {
        Some((_, after)) if is_given(after, name) => after,
        _ => before,
    };
    let colour = text(place_of("color"), "color").filter(|when| when != "auto");
    Settings {
        data_dir: place_of("data-dir").get_one("data-dir").cloned(),
        record: place_of("record").get_one("record").cloned(),
        json: place_of("json").get_flag("json"),
        with_boards: place_of("with-boards").get_flag("with-boards"),
        conduct: match ["episodic", "strict"].map(|name| place_of(name).get_flag(name)) {
            [true, _] => Conduct::Episodic,
            [_, true] => Conduct::Strict,
            _ => Conduct::Free,
        },
        plain: place_of("plain").get_flag("plain"),
        colour: colour.map(|when| when == "always"),
    }
}

fn task(grammar: &Grammar<'_>, matches: &ArgMatches) -> Task {
    let registry = grammar.registry;
    let Some((name, matches)) = matches.subcommand() else {
        return Task::Open(
            front_game(registry, matches).map_or(Opening::Lobby, Opening::FrontGame),
        );
    };
    let game = || text(matches, "GAME").unwrap_or_default();
    let dealt = || request(game(), grammar.options(), matches);
    let game_and = |name| {
        let words = matches.get_many::<String>(name).into_iter().flatten();
        words.fold(game(), |line, word| format!("{line} {word}"))
    };
    let paths = |name| {
        matches.get_many::<PathBuf>(name).into_iter().flatten().map(|it| expand_home(it)).collect()
    };
    match name {
        "play" => Task::Open(Opening::Play(dealt())),
        "resume" => Task::Open(Opening::Resume(to_resume(matches))),
        "saves" if matches.get_flag("all") => Task::List("saves all".into()),
        "solve" => Task::Solve(dealt()),
        "grade" => Task::Grade(dealt(), paths("FILE")),
        "replay" if matches.get_flag("update") => Task::Review(Job::Update, paths("PATH")),
        "replay" if matches.get_flag("assertions") => Task::Review(Job::Assertions, paths("PATH")),
        "replay" if matches.get_flag("check") => Task::Review(Job::Check, paths("PATH")),
        "replay" => Task::Replay(paths("PATH")),
        "daily" if !game().is_empty() => {
            Task::Open(Opening::Daily(Request { game: game_and("DATE"), ..dealt() }))
        }
        "calendar" => Task::List(format!("calendar {}", game_and("MONTH"))),
        "rules" | "scores" => Task::List(format!("{name} {}", game())),
        "backup" | "merge" => Task::List(format!(
            "{name} {}",
            as_argument(&text(matches, "FILE").unwrap_or_default())
        )),
        "completions" => {
            let script = |&shell| completions::script(registry, shell);
            Task::Print(matches.get_one("SHELL").map(script).unwrap_or_default())
        }
        _ => Task::List(name.into()),
    }
}

/// What would follow `resume` on a line.
fn to_resume(matches: &ArgMatches) -> String {
    let flag = |name| Some(format!(" --{name}={}", text(matches, name)?));
    let flags: String = ["seed", "attempt"].into_iter().filter_map(flag).collect();
    format!("{}{flags}", as_argument(&text(matches, "SAVE").unwrap_or_default()))
}

/// What a program with no lobby is asked to deal.
fn front_game(registry: &Registry, matches: &ArgMatches) -> Option<Request> {
    let game = registry.front_game()?;
    let options = game.options.iter().copied().filter(GameOption::is_free_at_front);
    Some(request(game.id.into(), options.collect(), matches))
}

fn request(game: String, options: Vec<GameOption>, matches: &ArgMatches) -> Request {
    let given = options.iter().filter(|option| is_given(matches, option.name)).map(|option| {
        let value = (!option.is_flag()).then(|| text(matches, option.name)).flatten();
        (option.name.into(), value.unwrap_or_default())
    });
    let seed = text(matches, "seed").map(|seed| ("seed".into(), seed));
    Request { game, options: given.chain(seed).collect() }
}

fn is_given(matches: &ArgMatches, name: &str) -> bool {
    matches.value_source(name) == Some(ValueSource::CommandLine)
}

fn text(matches: &ArgMatches, name: &str) -> Option<String> {
    matches.get_one(name).cloned()
}
