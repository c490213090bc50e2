//! A game of a liars' case, played through the real shell.

use parlour::{Response, Shell};

use super::notebook::Notebook;

pub const CASES: [&str; 2] = ["short", "full"];

pub struct Player {
    pub shell: Shell,
    pub passengers: Vec<String>,
    /// The command that dealt it.
    pub deal: String,
}

impl Player {
    pub fn new(case: &str, seed: u64) -> Self {
        let (mut shell, deal) =
            (Shell::new(parlour::games()), format!("play train --seed {seed} --case {case}"));
        let story = shell.send(&deal).text.replace('\n', " ");
        let names = story.split_once("are aboard: ").unwrap().1.split('.').next().unwrap();
        let passengers = names.replace(" and ", ", ").split(", ").map(String::from).collect();
        Self { shell, passengers, deal }
    }

    pub fn at_inquest(level: usize, seed: u64) -> Self {
        Self::with_evidence("plain", level, seed)
    }

    pub fn with_evidence(kind: &str, level: usize, seed: u64) -> Self {
        let deal = format!("play inquest --seed {seed} --level {level} --evidence {kind}");
        let mut shell = Shell::new(parlour::games());
        shell.send(&deal);
        let notebook = shell.send("notebook").text;
        let speaker = |line: &str| {
            let (number, rest) = line.strip_prefix('S')?.split_once(' ')?;
            number.parse::<u8>().ok()?;
            Some(rest.split_once(", ")?.0.to_owned())
        };
        let mut passengers: Vec<String> = notebook.lines().filter_map(speaker).collect();
        passengers.dedup();
        Self { shell, passengers, deal }
    }

    pub fn copy(&self) -> Self {
        let mut shell = Shell::new(parlour::games());
        shell.import(&self.shell.export().unwrap()).unwrap();
        Self { shell, passengers: self.passengers.clone(), deal: self.deal.clone() }
    }

    /// Sends a command that must be accepted.
    pub fn send(&mut self, command: &str) -> Response {
        let response = self.shell.send(command);
        assert!(!response.error, "{}, {command}: {}", self.deal, response.text);
        response
    }

    pub fn notebook(&mut self) -> Notebook {
        Notebook::read(&self.send("notebook").text, &self.passengers)
    }

    /// Follows the solver as far as its first confrontation.
    pub fn gather(&mut self) {
        let commands = self.shell.solution().unwrap();
        for command in commands.iter().take_while(|command| !command.starts_with("confront")) {
            self.send(command);
        }
    }
}
