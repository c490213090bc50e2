//! The program on a real pseudo-terminal, and the screen that a person would see.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use rustix::process::{Pid, Signal, kill_process};

use crate::sandbox::{PARLOUR, PATIENCE, Sandbox};

/// So many that nothing scrolls away.
const ROWS: u16 = 2000;

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    screen: vt100::Parser,
    modes_before: String,
    /// Every byte written so far.
    pub raw: Vec<u8>,
}

impl Pty {
    /// Starts the program, and waits for its prompt.
    pub fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::start_after("", sandbox, arguments, 80)
    }

    /// As [`Pty::start`], after a line of shell script and in a window of some width.
    pub fn start_after(setup: &str, sandbox: &Sandbox, arguments: &str, cols: u16) -> Self {
        let mut pty = Self::spawn(setup, sandbox, arguments, (cols, ROWS));
        pty.await_prompt("");
        pty
    }

    /// Starts the program in a window of this size, and waits for nothing.
    pub fn spawn(
        setup: &str,
        sandbox: &Sandbox,
        arguments: &str,
        (cols, rows): (u16, u16),
    ) -> Self {
        let size = PtySize { rows, cols, ..PtySize::default() };
        let pair = portable_pty::native_pty_system().openpty(size).unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios().unwrap());
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", &format!("{setup} exec $0 {arguments}"), PARLOUR]);
        command.cwd(sandbox.path(""));
        command.env("PARLOUR_DATA_DIR", "data");
        command.env("TERM", "xterm");
        command.env("LC_ALL", "C.UTF-8");
        // Each of these has a say in colour, whatever the terminal.
        for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "CI"] {
            command.env_remove(name);
        }

        let (sender, output) = channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let pty = Self {
            child: pair.slave.spawn_command(command).unwrap(),
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            screen: vt100::Parser::new(rows, cols.max(20), 0),
            modes_before,
            raw: Vec::new(),
        };
        drop(pair.slave);
        pty
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.screen.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn press(&mut self, keys: impl AsRef<[u8]>) {
        self.keys.write_all(keys.as_ref()).unwrap();
    }

    /// Types a line, and waits until the screen has `answer` and the next prompt.
    #[track_caller]
    pub fn enter(&mut self, line: &str, answer: &str) {
        self.press(format!("{line}\r"));
        self.await_prompt(answer);
    }

    #[track_caller]
    pub fn await_prompt(&mut self, answer: &str) {
        self.wait(|screen| screen.contains(answer) && being_typed(screen) == Some(""));
    }

    /// Waits until the line being edited is `line`.
    #[track_caller]
    pub fn await_line(&mut self, line: &str) {
        self.wait(|screen| being_typed(screen).and_then(|it| it.strip_prefix(' ')) == Some(line));
    }

    /// The screen down to the row with the cursor: the story and the prompt.
    pub fn screen(&self) -> String {
        let (screen, (row, _)) = (self.screen.screen(), self.screen.screen().cursor_position());
        screen.contents_between(0, 0, row, screen.size().1).trim_end().into()
    }

    /// What is below that row: the live board.
    pub fn below(&self) -> String {
        let (screen, (row, _)) = (self.screen.screen(), self.screen.screen().cursor_position());
        let rows: Vec<_> = screen.rows(0, screen.size().1).skip(usize::from(row) + 1).collect();
        rows.join("\n").trim_end().into()
    }

    /// The whole screen, with the codes for its colours.
    pub fn in_colour(&self) -> String {
        let (screen, (rows, columns)) = (self.screen.screen(), self.screen.screen().size());
        let cell = |row, column| {
            let cell = screen.cell(row, column).unwrap();
            let mut style = anstyle::Style::new();
            if let vt100::Color::Idx(colour) = cell.fgcolor() {
                style = style.fg_color(anstyle::Ansi256Color(colour).into_ansi().map(Into::into));
            }
            let effects = [
                (cell.bold(), anstyle::Effects::BOLD),
                (cell.dim(), anstyle::Effects::DIMMED),
                (cell.underline(), anstyle::Effects::UNDERLINE),
                (cell.inverse(), anstyle::Effects::INVERT),
            ];
            let style = effects.iter().filter(|it| it.0).fold(style, |style, it| style | it.1);
            format!("{style}{:1}{style:#}", cell.contents())
        };
        let row = |row| (0..columns).map(|column| cell(row, column)).collect::<String>() + "\n";
        (0..rows).map(row).collect()
    }

    /// Waits until the line being edited is `line`, and `sign` is below it.
    #[track_caller]
    pub fn await_board(&mut self, line: &str, sign: &str) {
        let is_typed = |pty: &Self| being_typed(&pty.screen()).map(str::trim) == Some(line);
        self.wait_until(|pty| is_typed(pty) && pty.below().contains(sign));
    }

    /// Waits for the program to end, checks that it left the terminal as it found it, and tells
    /// whether it ended well.
    #[track_caller]
    pub fn finish(&mut self) -> bool {
        while self.read() {}
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.modes_before);
        assert!(!self.screen.screen().bracketed_paste());
        self.child.wait().unwrap().success()
    }

    /// Types `exit`, and returns the last screen.
    #[track_caller]
    pub fn leave(&mut self) -> String {
        self.press("exit\r");
        assert!(self.finish());
        self.screen()
    }

    pub fn signal(&self, signal: Signal) {
        let id = Pid::from_raw(self.child.process_id().unwrap().cast_signed()).unwrap();
        kill_process(id, signal).unwrap();
    }

    pub fn end_with(&mut self, signal: Signal) {
        self.signal(signal);
        self.child.wait().unwrap();
    }

    #[track_caller]
    pub fn wait(&mut self, done: impl Fn(&str) -> bool) {
        self.wait_until(|pty| done(&pty.screen()));
    }

    #[track_caller]
    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        while !done(self) {
            assert!(self.read(), "the program ended:\n{}", self.screen());
        }
    }

    /// Takes in some output, or tells that the program has ended.
    #[track_caller]
    fn read(&mut self) -> bool {
        match self.output.recv_timeout(PATIENCE) {
            Ok(bytes) => {
                self.screen.process(&bytes);
                self.raw.extend(bytes);
                true
            }
            Err(RecvTimeoutError::Disconnected) => false,
            Err(RecvTimeoutError::Timeout) => {
                panic!("stuck at:\n{}\n{}", self.screen(), self.below())
            }
        }
    }
}

/// What follows the prompt, which may open with a status, if the last row is one.
fn being_typed(screen: &str) -> Option<&str> {
    let row = screen.rsplit('\n').next()?;
    let after_status = row.strip_prefix('[').and_then(|row| row.split_once("] "));
    after_status.map_or(row, |(_, rest)| rest).strip_prefix('>')
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.end_with(Signal::KILL);
        }
    }
}
