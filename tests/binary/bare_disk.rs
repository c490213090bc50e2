//! A file system that refuses `flock`, `fchmod` and `fsync`, as network and removable ones may.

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
    #[no_mangle] pub extern "C" fn fchmod(_: i32, _: u32) -> i32 { refuse() }
    #[no_mangle] pub extern "C" fn fsync(_: i32) -> i32 { refuse() }
"#;

#[test]
fn all_is_kept_as_well_as_it_can_be() {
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
    // A sync that was tried and failed is another matter.
    let failed = sandbox.script(&format!("{} $0 play key", refusing(Errno::IO)), "save a\n").ok();
    says(&failed, &["Cannot save"]);

    let setup = format!("export {};", refusing(Errno::NOTSUP));
    let mut first = Pty::start_after(&setup, &sandbox, "play key --seed 7 --record r", 80);
    first.enter("h", "Elapsed time: 1");
    let mut second = Pty::start_after(&setup, &sandbox, "resume", 80);
    second.enter("conservatory", "in the conservatory");
    first.enter("library", "in the library");
    assert!(!(first.leave() + &second.leave()).contains("Warning"));
    says(&sandbox.run("resume autosave-key", "").ok(), &["in the conservatory"]);
    says(&sandbox.run("resume autosave-key-2", "").ok(), &["in the library"]);
    says(&sandbox.run("scores", "").ok(), &["Played 1"]);
}
