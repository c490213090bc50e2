//! Keeps the look of a timetable from giving an answer away.
//!
//! Left to itself, the first lie would clash more than any other statement. The thief would have
//! either the only alibi that clashes, or the story that clashes least.

use crate::games::mystery::deal::Plot;
use crate::games::mystery::logic::{Company, Fact, Givens, Papers, Seat, Statement};

/// Whether so many others look as much like the first liar, and somebody as much like the thief.
/// Were the thief never allowed to be quietest, that would be a tell too.
pub fn has_rivals(plot: &Plot, of_first_liar: usize, may_be_quietest: bool) -> bool {
    let clashes =
        |said: &Statement| plot.statements.iter().filter(|it| it.clashes_with(*said)).count();
    let in_worst = |who| plot.story(who).iter().map(clashes).max();
    let in_story = |who| plot.story(who).iter().map(clashes).sum::<usize>();
    let in_alibi =
        |who| plot.story(who).iter().find(|said| said.time == plot.givens.theft).map(clashes);
    let (liar, thief) = (plot.revelations[0].0, plot.thief);
    let rivals = |who, is_rival: &dyn Fn(Seat) -> bool| {
        plot.givens.others(who).filter(|it| is_rival(*it)).count()
    };
    rivals(liar, &|other| in_worst(other) >= in_worst(liar)) >= of_first_liar
        && rivals(thief, &|other| in_alibi(other) >= in_alibi(thief)) > 0
        && (may_be_quietest || rivals(thief, &|other| in_story(other) <= in_story(thief)) > 0)
}

/// How many mistakes a player would make who always confronts whatever looks most suspect. No more than
/// three count in a step. Those who are caught by a statement that is `ticked` can be caught a step early.
pub fn habits_misses(plot: &Plot, ticked: &[Seat]) -> usize {
    let liars: Vec<Seat> = plot.revelations.iter().map(|(who, _)| *who).collect();
    let misses = |step: usize| {
        let papers = plot.papers_after(step);
        let early = liars.get(step + 1).filter(|who| ticked.contains(who));
        let lies = [&liars[step]].into_iter().chain(early).filter_map(|who| plot.lie(*who));
        let hit = lies.map(|lie| suspicion(lie, &papers)).max();
        let doubtful = papers.open().filter(|(_, said)| !papers.is_ticked(*said));
        doubtful.filter(|(_, said)| Some(suspicion(*said, &papers)) > hit).take(3).count()
    };
    (0..liars.len()).map(misses).sum()
}

/// How much `said` looks like the next lie. The weights are near those that a fitted model finds.
fn suspicion(said: Statement, papers: &Papers) -> usize {
    let claim = match said.company {
        Company::Alone => 5,
        Company::With(_) if matches!(said.car.0, 0 | 3) => 4,
        _ => 0,
    };
    let all: usize = papers.facts.iter().map(|fact| nearness(said, *fact, papers.givens)).sum();
    let clashes = papers.statements.iter().filter(|it| it.clashes_with(said)).count();
    match papers.facts.last().filter(|_| !papers.confessed.is_empty()) {
        Some(newest) => claim + all + 5 * nearness(said, *newest, papers.givens),
        None => claim + 3 * all / 2 + [0, 10, 16][clashes.min(2)],
    }
}

fn nearness(said: Statement, fact: Fact, givens: Givens) -> usize {
    let gap = fact.span(givens).times().map(|it| it.0.abs_diff(said.time.0)).min().unwrap_or(0);
    let companion = if let Company::With(other) = said.company { Some(other) } else { None };
    let is_named = fact.people().iter().any(|who| *who == said.who || Some(*who) == companion);
    let behind_door = matches!(fact, Fact::Door(car, _) if said.car > car);
    let distance = fact.car().map(|car| car.0.abs_diff(said.car.0) - u8::from(behind_door));
    let is_in_reach = distance == Some(gap) && said.company != Company::Unsaid;
    let signs = [(gap == 0, 1), (gap <= 1, 1), (gap <= 1 && is_named, 2), (is_in_reach, 2)];
    signs.into_iter().filter_map(|(is_shown, weight)| is_shown.then_some(weight)).sum()
}
