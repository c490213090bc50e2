//! The commands and flags. They are put together at run time, since the games and their options are.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, Command, value_parser};

use crate::engine::{GameOption, Listing, Registry};
use crate::shell::SHELL;

pub(super) struct Grammar<'a> {
    pub registry: &'a Registry,
    /// The game that the command line names. Its options mean what it says they do.
    pub named: Option<Listing>,
}

impl Grammar<'_> {
    pub fn command(&self) -> Command {
        let registry = self.registry;
        let mut program = Command::new(registry.program)
            .version(registry.version)
            .about(registry.about)
            .args(self.global_flags());
        if let Some(game) = registry.front_game() {
            let options = game.options.iter().filter(|option| option.is_free_at_front());
            program = program
                .arg(seed())
                .args(options.map(|option| argument(option, option.explained())));
        }
        program.subcommands(self.subcommands().into_iter().map(|it| it.args(self.global_flags())))
    }

    /// The options of `play`, each name once. The shell checks which game takes which.
    pub fn options(&self) -> Vec<GameOption> {
        let own = self.named.iter().flat_map(|game| game.options);
        let others = self.registry.listings().iter().flat_map(|game| game.options);
        let mut options: Vec<GameOption> = own.chain(others).copied().collect();
        options.retain(|option| !option.is_reserved());
        options.sort_by_key(|option| option.name);
        options.dedup_by_key(|option| option.name);
        options
    }

    fn subcommands(&self) -> Vec<Command> {
        let owners = PossibleValuesParser::new(self.games().chain([PossibleValue::new(SHELL)]));
        let paths =
            |name| Arg::new(name).required(true).num_args(1..).value_parser(value_parser!(PathBuf));
        vec![
            self.dealing("play", "Play one game, and exit when it ends", seed()),
            Command::new("daily")
                .about("Show today's games and your streaks, or play one of them")
                .arg(self.game())
                .arg(words("DATE", "A day that you missed: `yesterday`, a weekday or a date"))
                // They change nothing, but a player may well spell the daily's own out.
                .arg(seed().hide(true))
                .args(self.options().iter().map(|option| self.option(option).hide(true))),
            Command::new("calendar")
                .about("Show a month of a game's dailies, and your figures")
                .args([self.game(), words("MONTH", "Such as `march` or `2027-03`")]),
            Command::new("resume").about("Go on with the newest unfinished game").args([
                Arg::new("SAVE")
                    .value_name("GAME|SAVE")
                    .help("Only a game of this kind; or else a named save or a save file"),
                seed().help("Only a game with this seed"),
                flag("attempt")
                    .value_name("N")
                    .requires("seed")
                    .help("Which of several, as `saves` numbers them"),
            ]),
            Command::new("replay")
                .about("Play transcripts or lists of commands, and print the result")
                .args([
                    switch("check", "Compare files or folders with their recorded output"),
                    switch("assertions", "Check only the `# rule:` and `# status:` lines")
                        .requires("check")
                        .conflicts_with("update"),
                    switch(
                        "update",
                        "Rewrite files or folders with today's output, and keep backups",
                    )
                    .conflicts_with("check"),
                    paths("PATH"),
                ]),
            self.dealing("solve", "Print a list of commands that wins", seed().required(true)),
            self.dealing(
                "grade",
                "Play lists of commands on one deal, and print their results",
                seed().required(true),
            )
            .arg(paths("FILE").help("Lists of commands or recordings, one for each player")),
            Command::new("games").about("List the games"),
            Command::new("saves")
                .about("List the unfinished games and the saves")
                .arg(switch("all", "List every moment of a deal, and not just the newest")),
            Command::new("scores")
                .about("Show games played and won, and the best results")
                .arg(self.game()),
            Command::new("backup")
                .about("Write your scores, streaks and saves to one new file")
                .arg(Arg::new("FILE").help("By default, one that is named after the date")),
            Command::new("merge")
                .about("Add the scores, streaks and saves of a backup to your own")
                .arg(Arg::new("FILE").required(true)),
            Command::new("rules")
                .about("Print an id and a sentence for each rule")
                .arg(self.game().value_parser(owners)),
            Command::new("completions").about("Print a completion script for your own shell").arg(
                Arg::new("SHELL").required(true).value_parser(value_parser!(clap_complete::Shell)),
            ),
        ]
    }

    fn global_flags(&self) -> Vec<Arg> {
        let path = |name, value| flag(name).value_name(value).value_parser(value_parser!(PathBuf));
        let variable = self.registry.variable();
        let flags = [
            path("data-dir", "DIR")
                .help(format!("Keep saves, scores and history here [env: {variable}]")),
            path("record", "FILE").help("Write a transcript to a new file"),
            switch("json", "Answer each line with one JSON object"),
            switch("with-boards", "With `--json`: add the game's boards to each object"),
            switch(
                "strict",
                "For bots: allow no help and no disk, and let `quit` end only the game",
            ),
            switch("episodic", "As `--strict`, but a line is one move, and to quit is to lose"),
            switch(
                "plain",
                "For screen readers: sentences, with no drawings, colour or cursor tricks",
            ),
            flag("color")
                .help("When to use colour")
                .value_name("WHEN")
                .value_parser(["auto", "always", "never"]),
        ];
        flags.map(|flag| flag.help_heading("Global options")).into()
    }

    fn dealing(&self, name: &'static str, about: &'static str, seed: Arg) -> Command {
        let options = self.options().into_iter().map(|option| self.option(&option));
        let usual = self.registry.front_game().map(|it| format!("If left out, {}", it.id));
        let game = usual.into_iter().fold(self.game().required(true), Arg::help);
        Command::new(name).about(about).args([game, seed]).args(options)
    }

    fn option(&self, option: &GameOption) -> Arg {
        if self.named.is_some_and(|game| game.option(option.name).is_some()) {
            return argument(option, option.explained());
        }
        let games = self.registry.listings().iter();
        let uses: Vec<_> =
            games.filter_map(|game| Some((game.id, game.option(option.name)?))).collect();
        let help: Vec<_> =
            uses.iter().map(|(id, it)| format!("{id}: {}", it.explained())).collect();
        let arg = argument(option, help.join("\n")).hide(self.named.is_some());
        // For completion, which does not know the game.
        let lists: Vec<_> = uses.iter().map(|(_, option)| option.choices()).collect();
        match lists.iter().all(|list| !list.is_empty()) {
            true => arg.value_parser(lists.concat()),
            false => arg.value_parser(clap::builder::Resettable::Reset),
        }
    }

    fn games(&self) -> impl Iterator<Item = PossibleValue> {
        self.registry.listings().iter().map(|game| PossibleValue::new(game.id).help(game.title))
    }

    fn game(&self) -> Arg {
        Arg::new("GAME").value_parser(PossibleValuesParser::new(self.games())).ignore_case(true)
    }
}

fn argument(option: &GameOption, help: String) -> Arg {
    let arg = flag(option.name).help(help);
    match (option.placeholder(), option.choices()) {
        (None, _) => arg.action(ArgAction::SetTrue),
        (Some(value), []) => arg.value_name(value),
        (Some(value), choices) => {
            arg.value_name(value).value_parser(choices.to_vec()).ignore_case(true)
        }
    }
}

fn seed() -> Arg {
    flag("seed").value_name("S").help("A number, a word, or `today` for the date")
}

fn words(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).num_args(1..).help(help)
}

fn flag(name: &'static str) -> Arg {
    Arg::new(name).long(name)
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    flag(name).help(help).action(ArgAction::SetTrue)
}
