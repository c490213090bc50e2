//! Compares a step's expected output with today's, where a line of `...` stands for any lines.

use std::mem::replace;
use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::format::{ANYTHING, COMMAND, Step};
use super::problem::{Problem, visible};
use crate::shell::clean;

const LINES_COMPARED: usize = 200;
const CONTEXT: usize = 3;

/// Lines of the expected output, and those of today's that stand in their place.
pub struct Stretch {
    pub old: Range<usize>,
    pub new: Range<usize>,
    pub agrees: bool,
}

/// The lines of today's `output` that count.
pub fn counted(output: &str) -> impl Iterator<Item = &str> + Clone {
    output.lines().map(str::trim_end).filter(|line| !line.is_empty())
}

pub fn agrees(step: &Step<'_>, output: &str) -> bool {
    let (mut above, actual) = ("", counted(output).collect::<Vec<_>>());
    let expected = step.expected().map(|(_, line)| line);
    // A run of dots means no more than one, and then any more lines than these cannot fit.
    let needed = expected.filter(|line| replace(&mut above, line) != ANYTHING || *line != ANYTHING);
    fits(&needed.take(2 * actual.len() + 2).collect::<Vec<_>>(), &actual)
}

fn fits(expected: &[&str], actual: &[&str]) -> bool {
    let mut runs = expected.split(|line| *line == ANYTHING);
    let Some(rest) = runs.next().and_then(|first| actual.strip_prefix(first)) else { return false };
    let Some(last) = runs.next_back() else { return rest.is_empty() };
    let mut between = runs.filter(|run| !run.is_empty());
    let found = rest.strip_suffix(last).and_then(|middle| {
        between.try_fold(middle, |rest, run| {
            let at = rest.windows(run.len()).position(|window| window == run)?;
            Some(&rest[at + run.len()..])
        })
    });
    found.is_some()
}

/// All of `old` and `new`, in order, cut where they begin or cease to agree.
pub fn stretches(old: &[&str], new: &[&str]) -> Vec<Stretch> {
    let changes = capture_diff_slices(Algorithm::Myers, old, new);
    let is_equal = |change: &similar::DiffOp| change.tag() == DiffTag::Equal;
    let (mut old_end, mut new_end) = (0, 0);
    let runs = changes.chunk_by(|one, next| is_equal(one) == is_equal(next));
    runs.map(|run| {
        let starts = (old_end, new_end);
        old_end += run.iter().map(|change| change.old_range().len()).sum::<usize>();
        new_end += run.iter().map(|change| change.new_range().len()).sum::<usize>();
        let (was, is) = (starts.0..old_end, starts.1..new_end);
        Stretch { agrees: fits(&old[was.clone()], &new[is.clone()]), old: was, new: is }
    })
    .collect()
}

/// A diff of a step that does not agree with `output`.
pub fn difference(step: &Step<'_>, output: &str) -> Problem {
    // Lines that agree are skipped but for a few, so that the limit cannot hide the difference.
    let same = step.expected().zip(counted(output)).take_while(|((_, old), new)| old == new);
    let skipped = same.count().saturating_sub(CONTEXT);
    let (numbers, old): (Vec<_>, Vec<_>) =
        step.expected().skip(skipped).take(LINES_COMPARED).unzip();
    let new: Vec<&str> = counted(output).skip(skipped).take(LINES_COMPARED).collect();
    let stretches = stretches(&old, &new);
    let first = stretches.iter().find(|stretch| !stretch.agrees);
    let line = first.and_then(|it| numbers.get(it.old.start)).or(numbers.last());

    let mut text = String::from("the output differs (- recorded, + now)");
    if let Some(command) = step.command {
        text += &format!("\n  {COMMAND}{}", visible(&clean(command)));
    }
    let mut show = |sign: char, lines: &[&str]| {
        text.extend(lines.iter().map(|line| format!("\n{sign} {}", visible(line))));
    };
    for Stretch { old: was, new: is, agrees } in stretches.iter() {
        show(if *agrees { ' ' } else { '-' }, &old[was.clone()]);
        show('+', if *agrees { &[] } else { &new[is.clone()] });
    }
    Problem { line: line.map_or(step.line, |line| *line), text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dots_stand_for_any_lines_or_none_and_the_rest_must_come_in_order() {
        let fit =
            |expected: &str| fits(&expected.split(' ').collect::<Vec<_>>(), &["a", "b", "a", "c"]);
        for expected in ["...", "a ...", "... c", "... a c", "a ... b a c", "... b ... ... c ..."] {
            assert!(fit(expected), "{expected}");
        }
        for expected in ["a b a", "b ...", "... a", "... c ... b ...", "a b a ... a c", "... b c"] {
            assert!(!fit(expected), "{expected}");
        }
    }
}
