//! Rewrites a step with today's output, changing no more of it than it must.

use super::compare::{agrees, counted, stretches};
use super::format::{Step, is_output};

/// Adds `step` to `text` as it should now stand. Its notes stay where they are, and so does each
/// `...` unless a line next to it has changed.
pub fn rewrite(step: &Step<'_>, output: &str, text: &mut String) {
    if let Some(command) = step.command {
        text.extend([">", command, "\n"]);
    }
    if agrees(step, output) {
        return text.push_str(step.body);
    }
    let old: Vec<&str> = step.expected().map(|(_, line)| line).collect();
    let new: Vec<&str> = counted(output).collect();
    let ((old_passages, ending), (new_passages, _)) =
        (passages(step.body, is_output), passages(output, |line| !line.trim_end().is_empty()));
    for stretch in stretches(&old, &new) {
        let was = old_passages[stretch.old].iter().copied();
        if stretch.agrees {
            text.extend(was);
        } else {
            let lines = was.flat_map(|passage| passage.split_inclusive('\n'));
            text.extend(lines.filter(|line| line.starts_with('#')));
            text.extend(new_passages[stretch.new].iter().copied());
        }
    }
    text.push_str(ending);
}

/// Cuts `text` after each line that `counts`, and gives what is left over too.
fn passages(text: &str, counts: fn(&str) -> bool) -> (Vec<&str>, &str) {
    let (mut passages, mut start, mut end) = (Vec::new(), 0, 0);
    for line in text.split_inclusive('\n') {
        end += line.len();
        if counts(line.trim_end_matches('\n')) {
            passages.push(&text[start..end]);
            start = end;
        }
    }
    (passages, &text[start..])
}
