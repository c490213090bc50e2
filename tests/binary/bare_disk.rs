//! A file system that refuses `flock` or `fsync`, as network and removable ones may.

use crate::pty::Pty;
use crate::sandbox::{Sandbox, says};

/// A library that answers in place of the system, with the error number in `REFUSAL`.
const REFUSALS: &str = r#"
    extern "C" { fn __errno_location() -> *mut i32; }
    fn refuse() -> i32 {
        unsafe { *__errno_location() = std::env::var("REFUSAL").unwrap().parse().unwrap() };
        -1
    }
    #[no_mangle] pub extern "C" fn flock(_: i32, _: i32) -> i32 { refuse() }
    #[no_mangle] pub extern "C" fn fsync(_: i32) -> i32 {
        if std::env::var("NO_SYNC").is_ok() { refuse() } else { 0 }
    }
"#;

#[test]
fn saving_goes_on_without_a_lock_and_any_other_refusal_is_told() {
    use rustix::io::Errno;
    let sandbox = Sandbox::new();
    sandbox.write("refuse.rs", REFUSALS);
    let mut rustc = std::process::Command::new("rustc");
    rustc.args(["--crate-type", "cdylib", "--out-dir"]).arg(sandbox.path(""));
    assert!(rustc.arg(sandbox.path("refuse.rs")).status().unwrap().success());
    let refusing =
        |error: Errno| format!("REFUSAL={} LD_PRELOAD=./librefuse.so", error.raw_os_error());

    sandbox.play("save a\n");
    sandbox.set_mode("data/saves/a.json", 0o600);
    for error in [Errno::NOTSUP, Errno::NOSYS, Errno::INVAL, Errno::PERM] {
        says(
            &sandbox.script(&format!("{} $0 play key", refusing(error)), "save a\n").ok(),
            &["Saved"],
        );
    }
    assert_eq!(
        ["a", "a.bak"].map(|name| sandbox.mode(&format!("data/saves/{name}.json"))),
        [0o600; 2]
    );
    let before = sandbox.read("data/saves/a.json");
    let script = format!("NO_SYNC=1 {} $0 play key", refusing(Errno::IO));
    says(&sandbox.script(&script, "save a\n").ok(), &["Cannot save", "Input/output error"]);
    assert_eq!(sandbox.read("data/saves/a.json"), before);

    let setup = format!("export {};", refusing(Errno::NOTSUP));
    let mut first = Pty::start_after(&setup, &sandbox, "play key --seed 7 --record r", 80);
    first.enter("h", "Elapsed time: 1");
    let mut second = Pty::start_after(&setup, &sandbox, "resume", 80);
    second.enter("conservatory", "in the conservatory");
    first.enter("library", "gone on elsewhere");
    assert!(!(first.leave() + &second.leave()).contains("Warning"));
    says(&sandbox.run("resume", "").ok(), &["in the conservatory"]);
    says(&sandbox.run("scores", "").ok(), &["Played 1"]);
}
