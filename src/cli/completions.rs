//! Completion scripts for the player's own shell.

use clap::{Arg, Command};
use clap_complete::Shell;

use super::grammar::Grammar;
use crate::engine::Registry;

pub fn script(registry: &Registry, shell: Shell) -> String {
    let mut program = Grammar { registry, named: None }.command();
    // For the other shells, clap_complete offers commands and flags but no argument's values.
    if !matches!(shell, Shell::Bash | Shell::Zsh) {
        // First, so that `help` is given only the real commands.
        program.build();
        program = program.mut_subcommands(|command| with_values_as_commands(registry, command));
    }
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, registry.program, &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// Makes a command of each value that can follow `command`, as of `key` in `play key`.
fn with_values_as_commands(registry: &Registry, command: Command) -> Command {
    let name = command.get_name();
    let values = command.get_positionals().next().map(Arg::get_possible_values);
    let Some(values) = values.filter(|values| !values.is_empty()) else { return command };
    let values = values.iter().filter_map(|value| {
        // After a game's name, only that game's options are offered.
        let program = Grammar { registry, named: registry.get(value.get_name()) }.command();
        let about = value.get_help().cloned().unwrap_or(value.get_name().to_owned().into());
        Some(flags_of(program.find_subcommand(name)?, value.get_name()).about(about))
    });
    let about = command.get_about().cloned().unwrap_or_default();
    flags_of(&command, name).about(about).subcommands(values).disable_help_subcommand(true)
}

/// A command called `name`, with the flags that the help of `model` shows.
fn flags_of(model: &Command, name: &str) -> Command {
    let is_own = |arg: &&Arg| !arg.is_positional() && !arg.is_hide_set() && arg.get_id() != "help";
    Command::new(name.to_owned()).args(model.get_arguments().filter(is_own))
}
