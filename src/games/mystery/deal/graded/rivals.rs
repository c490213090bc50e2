//! Keeps the look of a timetable from giving an answer away.
//!
//! Left to itself, the first lie would clash more than any other statement. The thief would have
//! either the only alibi that clashes, or the story that clashes least.

use crate::games::mystery::deal::Plot;
use crate::games::mystery::logic::{Seat, Statement};

/// Whether so many others look as much like the first liar, and somebody as much like the thief.
/// Were the thief never allowed to be quietest, that would be a tell too.
pub fn has_rivals(plot: &Plot, of_first_liar: usize, may_be_quietest: bool) -> bool {
    let clashes =
        |said: Statement| plot.statements.iter().filter(|it| it.clashes_with(said)).count();
    let counted: Vec<_> = plot.statements.iter().map(|said| (*said, clashes(*said))).collect();
    let story = |who| counted.iter().filter(move |(said, _)| said.who == who);
    let in_worst = |who| story(who).map(|(_, count)| count).max();
    let in_story = |who| story(who).map(|(_, count)| count).sum::<usize>();
    let in_alibi = |who| story(who).find(|(said, _)| said.time == plot.givens.theft).map(|it| it.1);
    let (liar, thief) = (plot.revelations[0].0, plot.thief);
    let rivals = |who, is_rival: &dyn Fn(Seat) -> bool| {
        plot.givens.others(who).filter(|it| is_rival(*it)).count()
    };
    rivals(liar, &|other| in_worst(other) >= in_worst(liar)) >= of_first_liar
        && rivals(thief, &|other| in_alibi(other) >= in_alibi(thief)) > 0
        && (may_be_quietest || rivals(thief, &|other| in_story(other) <= in_story(thief)) > 0)
}
