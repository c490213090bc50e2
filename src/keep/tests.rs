//! The rules for names. The rest is tested through the shell, in `shell/tests`.

use super::as_argument;
use super::shelf::files::is_device;

#[test]
fn only_what_windows_cannot_have_is_a_device() {
    assert!(["con", "Nul.json", "AUX .a.b", "conout$", "LPT³.txt"].into_iter().all(is_device));
    assert!(!["console", "con 2", "my.con", " nul", "com10", "lpt0"].into_iter().any(is_device));
}

#[test]
fn a_name_is_quoted_only_if_it_must_be() {
    for name in ["My first go", "v1.2", "sandy athens", "it’s mine", "./a\"b", "end."] {
        assert_eq!(as_argument(name), name);
    }
    for name in ["a;b", "a,b", "Mr. X", "this AND that", "then", " a", "'a'", "“a”", "‘a’"]
    {
        assert_eq!(as_argument(name), format!("\"{name}\""));
    }
}
