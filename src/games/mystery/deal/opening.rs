//! A quick estimate of how well a plot opens, which steers the search before the judge is troubled.

use super::{Plot, PlotPreset};
use crate::games::mystery::logic::{Company, Seat, Statement};

/// Worse than a few defects, so that a variation does not give up a first lie to mend them.
const NO_FIRST_LIE: usize = 3;

/// How many defects the opening has. It should have enough clashing statements, no exhibit that
/// settles anything by itself, and one lie that can be caught, which brings down no other.
pub fn defects(
    plot: &Plot,
    preset: &PlotPreset,
    may_be_first: impl Fn(Statement) -> bool,
) -> usize {
    let mut clashes = Vec::with_capacity(2 * plot.statements.len());
    for (place, &one) in plot.statements.iter().enumerate() {
        for &other in plot.statements[..place].iter().filter(|it| it.clashes_with(one)) {
            clashes.extend([(one, other), (other, one)]);
        }
    }
    let against = |said| clashes.iter().filter(move |(one, _)| *one == said).map(|(_, it)| *it);
    let is_doubtful =
        |said: &&Statement| said.time != plot.givens.theft && against(**said).next().is_some();
    let is_settled =
        |said: &&Statement| plot.exhibits.iter().any(|it| it.belies(**said, plot.givens));
    let is_cornered = |lie: &Statement| {
        against(*lie).any(|one| against(*lie).any(|other| one.vouches_for(other)))
    };
    let mut cornered = plot.white_lies().filter(is_cornered);
    let defects_of_first = |lie: Statement| {
        let falling_too =
            clashes.iter().filter(|(one, other)| lie.vouches_for(*one) && *other != lie);
        let suspects = plot.givens.others(lie.who).filter(|who| could_reach_the_scene(plot, *who));
        // Against an alibi, a lie is caught in two lines, which is too easy.
        let too_easy = against(lie).filter(|it| it.time == plot.givens.theft);
        falling_too.count()
            + too_easy.count()
            + preset.fewest_suspects.saturating_sub(suspects.count())
    };
    preset.clashing.saturating_sub(plot.statements.iter().filter(is_doubtful).count())
        + plot.statements.iter().filter(is_settled).count()
        + cornered.next().filter(|lie| may_be_first(*lie)).map_or(NO_FIRST_LIE, defects_of_first)
        + cornered.count()
}

fn could_reach_the_scene(plot: &Plot, who: Seat) -> bool {
    let (theft, deed) =
        (plot.givens.theft, Statement { company: Company::Unsaid, ..plot.givens.deed(who) });
    plot.story(who).iter().all(|said| said.time == theft || !said.clashes_with(deed))
        && !plot.exhibits.iter().any(|fact| fact.belies(deed, plot.givens))
}
