//! What every game must do, checked by seeded random play through the real shell.

use crate::engine::{
    Context, Kind, Listing, OptionKind, Registry, Reply, Rng, Status, Timeline, normalised,
};
use crate::keep::Error;
use crate::shell::{Response, SHELL, Shell, reaches_game};

const SEEDS: [&str; 4] = ["0", "7", "teapot", "18446744073709551615"];
const MOVES_PER_GAME: usize = 120;
const WIDEST_DRAWING: usize = 40;
const NONSENSE: [&str; 8] =
    ["frobnicate", "0", "-1", "99999999999999999999", "a1", "z", "\u{e9}t\u{e9}", "it"];

/// Ends a check with a message, unless a condition holds.
macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        if !$holds {
            return Err(format!($($message)+));
        }
    };
}

mod boards;
mod edits;

/// Plays every game of `registry` at random from a few seeds, with each choice of its options, and
/// checks that:
///
/// - its declarations agree with each other, and leave the shell its commands;
/// - every state passes `validate`, and plays on the same after a save and a load;
/// - `undo` and then the same command gives the same result;
/// - a refused line changes nothing, and neither do looking, help and completion;
/// - its `actions` are accepted, its drawings fit 40 columns, and its solver wins;
/// - its boards offer only what is accepted, and show nothing that its text does not;
/// - a save with one value of its state edited is refused, or plays on without a panic.
///
/// # Errors
/// The first thing that does not hold, with the commands that led to it.
///
/// # Panics
/// If a game does, other than after an edit.
pub fn check_conformance(registry: &Registry) -> Result<(), Error> {
    for listing in registry.listings() {
        check_game(registry, listing)
            .map_err(|error| Error::new(format!("{}: {error}", listing.id)))?;
    }
    Ok(())
}

fn check_game(registry: &Registry, listing: &Listing) -> Result<(), String> {
    check_declarations(listing)?;
    for (place, choice) in choices(listing).iter().enumerate() {
        // The choices take turns at the rounds, two each.
        let rounds =
            SEEDS.iter().enumerate().filter(|(round, _)| place == 0 || round / 2 == place % 2);
        for (round, seed) in rounds {
            let (shell, rng) = (Shell::new(registry.clone()), Rng::seeded(round as u64));
            let mut trial = Trial { registry, listing, shell, rng, sent: Vec::new() };
            let result = trial.run(&format!("--seed {seed}{choice}"), round);
            result.map_err(|error| format!("{error}, after: {}", trial.sent.join("; ")))?;
        }
    }
    Ok(())
}

/// No choice at all, and then each value of each option that has few.
fn choices(listing: &Listing) -> Vec<String> {
    let each = listing.options.iter().flat_map(|option| {
        option.few_values().into_iter().map(|value| format!(" --{} {value}", option.name))
    });
    let tutorial = listing.tutorial().map(|flag| format!(" --{flag}"));
    [String::new()].into_iter().chain(each).chain(tutorial).collect()
}

fn check_declarations(listing: &Listing) -> Result<(), String> {
    let id = listing.id;
    let is_word = !id.is_empty() && id.bytes().all(|c| c.is_ascii_lowercase());
    ensure!(is_word && id != SHELL, "the id must be one lower-case word, and not \"shell\"");
    for (place, rule) in listing.rules.iter().enumerate() {
        let is_first = listing.rules[..place].iter().all(|other| other.id != rule.id);
        ensure!(
            rule.id.starts_with(&format!("{id}.")) && is_first,
            "the rule {} must begin with \"{id}.\" and be declared once",
            rule.id
        );
    }
    for option in listing.options {
        ensure!(!option.is_reserved(), "--{} is the shell's", option.name);
        for choice in option.choices() {
            let is_word = !choice.is_empty() && !choice.contains(' ');
            ensure!(
                is_word && normalised(choice) == *choice,
                "the choice \"{choice}\" must be one lower-case word"
            );
        }
    }
    for name in (listing.verb_names)() {
        ensure!(normalised(name) == name, "the verb `{name}` can never be matched");
        // `exit` alone is the shell's, but `exit car` can be the game's.
        if !reaches_game(&format!("{name} car")) {
            check_unreserved(name)?;
        }
    }
    Ok(())
}

fn check_unreserved(command: &str) -> Result<(), String> {
    ensure!(reaches_game(&normalised(command)), "`{command}` would go to the shell");
    Ok(())
}

/// One game, played at random.
struct Trial<'a> {
    registry: &'a Registry,
    listing: &'a Listing,
    shell: Shell,
    rng: Rng,
    sent: Vec<String>,
}

impl Trial<'_> {
    fn run(&mut self, deal: &str, round: usize) -> Result<(), String> {
        let mut opening = format!("play {}{} {deal}", self.listing.id, self.options(round));
        let mut last = self.shell.send(&opening);
        // The options that were drawn may not go with the choice.
        if last.error {
            opening = format!("play {} {deal}", self.listing.id);
            last = self.shell.send(&opening);
        }
        let again = Shell::new(self.registry.clone()).send(&opening);
        ensure!(last == again, "the same seed deals another game");
        self.sent.push(opening);
        ensure!(self.shell.solution().is_some(), "the solver finds no win from the deal");
        let mut editor = self.rng.clone();
        for turn in 0..MOVES_PER_GAME {
            if last.status != Some(Status::Playing) {
                self.check_boards()?;
                self.sent.push("undo".into());
                last = self.shell.send("undo");
            }
            self.check_offers(&last)?;
            if turn % 5 == 0 {
                self.check_boards()?;
            }
            if turn % 20 == 0 {
                self.check_solver()?;
                self.check_looking()?;
                edits::check(self.registry, &self.save()?, &mut editor)?;
            }
            let line = self.choose(&last, round);
            last = self.check_move(&line)?;
        }
        Ok(())
    }

    /// Every other round sets each flag and each number.
    fn options(&mut self, round: usize) -> String {
        let given = self.listing.options.iter().filter_map(|option| match option.kind {
            OptionKind::Flag if round % 2 == 1 && !option.is_tutorial => {
                Some(format!(" --{}", option.name))
            }
            OptionKind::Number { least, most } if round % 2 == 1 => {
                let value = least + self.rng.below((most - least).saturating_add(1));
                Some(format!(" --{} {value}", option.name))
            }
            _ => None,
        });
        given.collect()
    }

    /// Later rounds follow the solver more often, to reach the depths of a long game.
    fn choose(&mut self, last: &Response, round: usize) -> String {
        if self.rng.index(SEEDS.len()) < round
            && let Some(next) =
                self.shell.solution().and_then(|commands| commands.into_iter().next())
        {
            return next;
        }
        let mut words = (self.listing.verb_names)();
        words.extend(NONSENSE);
        let action = self.rng.pick(&last.actions);
        let noun = action.rsplit(' ').next().unwrap_or_default();
        let line = match self.rng.below(8) {
            0 => self.rng.pick(&words).to_string(),
            1 => format!("{} {noun}", self.rng.pick(&words)),
            2 => format!("{} {}", self.rng.pick(&words), self.rng.pick(&words)),
            _ => action.clone(),
        };
        // A verb that is not on offer goes to the shell, where these recall a line or leave the game.
        let first = line.split(' ').next().unwrap_or_default();
        let leaves = ["g", "again", "exit", "play", "walkthrough"].contains(&first);
        if leaves { action.clone() } else { line }
    }

    fn check_move(&mut self, line: &str) -> Result<Response, String> {
        // A save does not keep what `it` stands for.
        self.shell.forget_conversation();
        let before = self.save()?;
        let mut loaded = self.reloaded()?;
        let moves = self.moves();
        self.sent.push(line.into());
        let response = self.shell.send(line);
        let agrees = loaded.send(line) == response && loaded.export() == self.shell.export();
        ensure!(agrees, "it plays differently after a save and a load");
        ensure!(!response.error || self.save()? == before, "a refused line changed the game");
        for id in response.rules.iter().filter(|id| !id.starts_with("shell.")) {
            let is_declared = self.listing.rules.iter().any(|rule| rule.id == *id);
            ensure!(is_declared, "the rule {id} fired but is not declared");
        }
        if self.moves() > moves {
            let mut rewound = self.reloaded()?;
            ensure!(
                !rewound.send("undo").error && rewound.send(line) == response,
                "undo and the same command give another result; does the action's spelling parse \
                 back to it?"
            );
        }
        Ok(response)
    }

    fn check_offers(&mut self, last: &Response) -> Result<(), String> {
        ensure!(!last.actions.is_empty(), "no action is offered during play");
        let Some(game) = self.shell.current().map(|play| play.game()) else { return Ok(()) };
        game.completions().iter().try_for_each(|command| check_unreserved(command))?;
        let mut reply = Reply::new();
        game.describe(&mut reply);
        let unaided = game.unaided_actions().to_vec();
        for action in &last.actions {
            check_unreserved(action)?;
            let mut trial = Timeline::new(game.duplicate());
            let effect = trial.play(&normalised(action), Context::none(), &mut reply);
            ensure!(!effect.refused, "the offered action `{action}` is refused");
            let is_help = !unaided.contains(action);
            ensure!(effect.helped == is_help, "`is_help` is wrong about `{action}`");
        }
        let drawings = reply.lines().filter(|(kind, _)| *kind == Kind::Drawing);
        for row in drawings.flat_map(|(_, picture)| picture.lines()) {
            let fits = row.trim_end().chars().count() <= WIDEST_DRAWING;
            ensure!(fits, "a drawing is wider than {WIDEST_DRAWING} columns: {row}");
        }
        Ok(())
    }

    fn check_boards(&self) -> Result<(), String> {
        self.shell.current().map_or(Ok(()), |play| boards::check(play.game()))
    }

    fn check_solver(&self) -> Result<(), String> {
        let Some(commands) = self.shell.solution() else { return Ok(()) };
        let mut shell = self.reloaded()?;
        let accepted = commands.iter().all(|command| !shell.send(command).error);
        let wins = accepted && shell.status() == Some(Status::Won);
        ensure!(wins, "the solver's commands ({}) do not win", commands.join("; "));
        Ok(())
    }

    fn check_looking(&mut self) -> Result<(), String> {
        let before = self.save()?;
        for line in ["look", "help", "rules", "seed"] {
            if line != "look" && (self.listing.verb_names)().contains(&line) && reaches_game(line) {
                continue;
            }
            self.shell.complete(&line[..1]);
            let is_harmless = !self.shell.send(line).error && self.save()? == before;
            ensure!(is_harmless, "`{line}` is refused, or changes the game");
        }
        Ok(())
    }

    fn save(&self) -> Result<String, String> {
        self.shell.export().ok_or_else(|| "the state cannot be written as JSON".into())
    }

    /// A fresh shell with a save of this game. Loading it runs `validate`.
    fn reloaded(&self) -> Result<Shell, String> {
        let mut shell = Shell::new(self.registry.clone());
        shell.import(&self.save()?).map_err(|error| error.to_string())?;
        let games = self.shell.current().zip(shell.current());
        let is_whole = games.is_some_and(|(ours, loaded)| ours.game().same_as(loaded.game()));
        ensure!(is_whole, "a save does not hold the whole state");
        Ok(shell)
    }

    fn moves(&self) -> usize {
        self.shell.current().map_or(0, |play| play.timeline.cursor())
    }
}
