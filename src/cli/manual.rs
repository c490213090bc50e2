//! Writes the man page from the grammar that `--help` comes from. It is only a test, which keeps
//! `package/parlour.1` true, so the program needs no command for it.

use std::fs;

use clap::{Arg, Command};
use roff::{Inline, Roff, bold, italic, roman};

use super::grammar::Grammar;
use super::{BAD_USE, CHECK_DIFFERED};
use crate::engine::Registry;

const PAGE: &str = "package/parlour.1";

const DESCRIPTION: &str = "In the shell, `help` lists what you can type and Tab completes it. \
    Any moment of any game can be saved, undone and replayed exactly. At a terminal each move is \
    autosaved, so Ctrl-D loses nothing.";
const EXIT_CODES: [(u8, &str); 3] = [
    (0, "Fine, also after a lost game, the end of input or a closed pipe"),
    (CHECK_DIFFERED, "A check differed, or an update left a file alone"),
    (BAD_USE, "Bad usage, a bad file or nothing to check"),
];

/// `UPDATE_MANUAL=1` writes it afresh.
#[test]
fn the_man_page_says_what_the_help_does() {
    let page = page(&crate::games::games());
    if std::env::var_os("UPDATE_MANUAL").is_some() {
        fs::write(PAGE, &page).unwrap();
    }
    let is_current = fs::read_to_string(PAGE).unwrap() == page;
    assert!(is_current, "{PAGE} is stale. `UPDATE_MANUAL=1 cargo test --lib manual` rewrites it.");
}

fn page(registry: &Registry) -> String {
    let mut program = Grammar { registry, named: None }.command();
    program.build();
    let (name, mut page) = (registry.program, Page(Roff::new()));
    let (summary, with_no_command) = registry.about.split_once(". ").unwrap();
    let release = format!("{} {}", registry.title, registry.version);
    page.0.control("TH", [&name.to_uppercase(), "1", "\"\"", &release]);
    // A flag that is broken over two lines cannot be searched for.
    page.0.control("nh", []).control("ad", ["l"]);

    page.section("NAME").text([roman(format!("{name} - {}", summary.to_lowercase()))]);
    page.section("SYNOPSIS").text([bold(name), roman(" [OPTIONS] [COMMAND]")]);
    page.section("DESCRIPTION").text(marked(&format!("{with_no_command} {DESCRIPTION}")));

    page.section("GAMES");
    for game in registry.listings() {
        page.entry([bold(game.id)], &format!("{}\n{}", game.title, game.blurb));
    }
    page.section("COMMANDS");
    program.get_subcommands().for_each(|command| page.command(command, &program));
    page.section("OPTIONS");
    program.get_arguments().for_each(|flag| page.argument(flag));

    page.section("EXIT STATUS");
    for (code, meaning) in EXIT_CODES {
        page.entry([bold(code.to_string())], meaning);
    }
    page.section("ENVIRONMENT");
    page.entry([bold(registry.variable())], "The data folder, unless `--data-dir` is given");
    page.entry([bold("NO_COLOR")], "Turns colour off, unless `--color` is given");
    page.section("FILES");
    page.entry(
        [italic(format!("~/.local/share/{name}"))],
        "The usual data folder on Linux, with saves, scores and history. It follows `XDG_DATA_HOME`",
    );
    page.section("SEE ALSO").text([
        roman("The whole manual is in "),
        italic(format!("share/doc/{name}")),
        roman(", beside the program's "),
        italic("bin"),
        roman(" folder."),
    ]);
    page.0.render()
}

struct Page(Roff);

impl Page {
    fn section(&mut self, heading: &str) -> &mut Roff {
        self.0.control("SH", [heading])
    }

    fn entry(&mut self, term: impl Into<Vec<Inline>>, meaning: &str) {
        self.0.control("TP", []).text(term).text(marked(meaning));
    }

    /// With its own arguments, but not those that every command has from the `program`.
    fn command(&mut self, command: &Command, program: &Command) {
        let usage = command.clone().render_usage().to_string();
        let (_, rest) = usage.split_once(command.get_name()).unwrap();
        self.entry(
            [bold(command.get_name()), roman(rest)],
            &command.get_about().unwrap().to_string(),
        );
        let is_own = |arg: &&Arg| program.get_arguments().all(|it| it.get_id() != arg.get_id());
        self.0.control("RS", []);
        command
            .get_arguments()
            .filter(is_own)
            .filter(|arg| !arg.is_hide_set())
            .for_each(|arg| self.argument(arg));
        self.0.control("RE", []);
    }

    fn argument(&mut self, arg: &Arg) {
        let values = arg.get_possible_values();
        let values: Vec<_> = values.iter().map(|it| format!("`{}`", it.get_name())).collect();
        let choice = (!values.is_empty()).then(|| format!("One of {}", values.join(", ")));
        let lines: Vec<_> =
            arg.get_help().map(|it| it.to_string()).into_iter().chain(choice).collect();
        let short = arg.get_short().map(|short| format!("-{short}, ")).unwrap_or_default();
        if !lines.is_empty() {
            self.entry([bold(format!("{short}{arg}"))], &lines.join("\n"));
        }
    }
}

/// `text` with its lines kept apart, and what is between backticks in bold.
fn marked(text: &str) -> Vec<Inline> {
    let line = |line: &str| {
        let pieces = line.split('`').zip([false, true].into_iter().cycle());
        pieces.map(|(piece, is_typed)| if is_typed { bold(piece) } else { roman(piece) }).collect()
    };
    text.lines().map(line).collect::<Vec<Vec<_>>>().join(&Inline::LineBreak)
}
