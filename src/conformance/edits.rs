//! Edited saves: whatever `validate` lets through must be playable, and a board must not show
//! an edit that the text hides.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::{Value, json};

use super::boards;
use crate::engine::{Registry, Rng};
use crate::keep::Save;
use crate::shell::Shell;

const EDITS_PER_SAVE: usize = 16;
const MOVES_AFTER_EDIT: usize = 4;

/// Tries some edits of `save`, each of one value in its state.
pub fn check(registry: &Registry, save: &str, rng: &mut Rng) -> Result<(), String> {
    let sound = Save::open(save, registry).map_err(|error| error.to_string())?;
    let mut save: Value = serde_json::from_str(save).map_err(|error| error.to_string())?;
    // The moves would lead to the state before the edit, and only take time to find that out. The
    // journal's deal stays, or each edit would deal again.
    (save["journal"]["moves"], save["journal"]["cursor"]) = (json!([]), json!(0));
    let places = places("/state".into(), &save["state"]);
    for _ in 0..EDITS_PER_SAVE {
        let (pointer, old) = rng.pick(&places);
        let kin = rng.pick(&places).1;
        let new = rng.pick(&stand_ins(old, kin)).clone();
        let mut edited = save.clone();
        edited.pointer_mut(pointer).into_iter().for_each(|value| value.clone_from(&new));
        let mut shell = Shell::new(registry.clone());
        let trial = || {
            shell.import(&edited.to_string()).ok()?;
            let shows = boards::give_away(&*sound.game, shell.current()?.game());
            play_on(&mut shell, rng);
            Some(shows)
        };
        let edit = format!("a save with {pointer} edited to {new}");
        let shows = catch_unwind(AssertUnwindSafe(trial))
            .map_err(|_| format!("{edit} passes `validate`, and then panics"))?;
        ensure!(shows != Some(true), "{edit} reads the same, but has another board");
    }
    Ok(())
}

/// `value` and all that is in it, each with its JSON pointer.
fn places(pointer: String, value: &Value) -> Vec<(String, &Value)> {
    let items =
        value.as_array().into_iter().flatten().zip(0..).map(|(it, at)| (at.to_string(), it));
    let fields = value.as_object().into_iter().flatten();
    let fields = fields.map(|(key, it)| (key.replace('~', "~0").replace('/', "~1"), it));
    let inner = items.chain(fields).flat_map(|(key, it)| places(format!("{pointer}/{key}"), it));
    inner.chain([(pointer.clone(), value)]).collect()
}

/// What `old` might be changed to. `kin`, from elsewhere in the state, may be a name that fits.
fn stand_ins(old: &Value, kin: &Value) -> Vec<Value> {
    let mut values = match old {
        Value::Bool(truth) => vec![(!truth).into()],
        Value::Number(number) => {
            let near = number.as_i64().unwrap_or_default();
            [near.saturating_sub(1), near.saturating_add(1), 0, 99, 255].map(Value::from).into()
        }
        Value::Array(items) => {
            let shorter = items.get(1..).unwrap_or_default();
            [&[], shorter, &[items, shorter].concat()].map(Value::from).into()
        }
        Value::String(_) => vec!["".into()],
        Value::Null | Value::Object(_) => vec![Value::Null],
    };
    values.push(kin.clone());
    values
}

fn play_on(shell: &mut Shell, rng: &mut Rng) {
    shell.complete("");
    shell.solution();
    let mut last = shell.send("look");
    for _ in 0..MOVES_AFTER_EDIT {
        if !last.actions.is_empty() {
            last = shell.send(rng.pick::<String>(&last.actions));
        }
    }
}
