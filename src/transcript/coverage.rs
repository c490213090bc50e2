//! Rule coverage: the rules declared must be the rules that transcripts assert and fire.

use std::collections::BTreeSet;
use std::path::Path;

use super::check::verdict;
use super::files::{Found, transcripts_at};
use crate::engine::Registry;
use crate::keep::{Error, shown};
use crate::shell::rules_of;

/// Checks that the transcripts under `folder` prove every rule of `owner`, which is a game's id or
/// `"shell"`. A rule is proved by a `# rule: ID` line above a command that fires it.
///
/// Output is not compared, so a change of wording does not fail this check.
///
/// # Errors
/// If a declared rule is not proved, an asserted rule does not fire, a rule fires that is not
/// declared, or the transcripts cannot be read.
pub fn check_rule_coverage(
    registry: &Registry,
    owner: &str,
    folder: impl AsRef<Path>,
) -> Result<(), Error> {
    let rules = rules_of(registry, owner);
    let rules = rules.ok_or_else(|| Error::new(format!("No game has the id \"{owner}\".")))?;
    let declared: BTreeSet<&str> = rules.iter().map(|rule| rule.id).collect();
    let (mut proved, mut fired, mut problems) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for found in transcripts_at(folder.as_ref(), |transcript| transcript.has_output) {
        let Found::Transcript(transcript) = found? else { continue };
        let findings = transcript.play(registry, false, |step| {
            let asserted =
                |id: &&&str| step.asserted.iter().any(|assertion| assertion.rule == **id);
            fired.extend(step.fired);
            proved.extend(step.fired.iter().filter(asserted));
        })?;
        problems.extend(findings.failed.iter().map(|problem| transcript.told(problem)));
    }
    let folder = shown(folder.as_ref());
    for id in declared.difference(&proved) {
        problems
            .push(format!("No transcript in {folder} proves {id}. Add one with `# rule: {id}`."));
    }
    for id in fired.difference(&declared).filter(|id| id.split('.').next() == Some(owner)) {
        problems.push(format!("The rule {id} fires, but is not in the rule table."));
    }
    verdict(&problems)
}
