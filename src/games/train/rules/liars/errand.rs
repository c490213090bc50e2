//! The rules for the errands of the full case. What each one needs and guards is in its `ObstacleSpec`.

use super::*;

/// These outlast their errands. Whatever else is used for one is good for nothing more.
const TOOLS: [Item; 2] = [Item::Lamp, Item::Crowbar];

impl Errand {
    pub fn error(self) -> MoveError {
        MoveError::new(self.obstacle.spec().rule, self.refusal())
    }
}

impl Train {
    pub fn unhindered(&self, wanted: Guarded) -> Result<(), MoveError> {
        self.hindrance(wanted).map_or(Ok(()), |errand| Err(errand.error()))
    }

    /// Uses `item` on the errand here that calls for it.
    pub fn employ(&mut self, item: Item, reply: &mut Reply) -> MoveResult {
        if !self.at_hand(item) {
            return refuse(rule::TAKE, text::whereabouts(self, item));
        }
        let errand = self.errand_for(item).ok_or(MoveError::new(rule::TAKE, item.text().nudge))?;
        let remedies = errand.obstacle.spec().remedies.into_iter().enumerate();
        let mut possible =
            remedies.filter(|(_, it)| it.needs().contains(&item) && self.is_equipped(*it));
        let (which, Remedy::Use(needs, minutes)) = possible.next().ok_or_else(|| errand.error())?
        else {
            return self.special(reply);
        };
        reply.say(errand.outcome(which));
        needs.iter().filter(|item| !TOOLS.contains(item)).for_each(|item| self.items.use_up(*item));
        self.finish(errand, reply);
        if errand.guards(Guarded::Log) {
            reply.gap();
            return Ok(minutes + self.study(Noun::Clue(Clue::Log), reply)?);
        }
        Ok(minutes)
    }

    pub fn finish(&mut self, errand: Errand, reply: &mut Reply) {
        let spec = errand.obstacle.spec();
        reply.fire(spec.rule);
        self.expect_inquiry_mut().errands.retain(|other| *other != errand);
        if matches!(errand.obstacle, Obstacle::Fuse | Obstacle::Trunks) {
            self.layout.space_mut(self.place).settle();
        }
        for guarded in spec.guards {
            if let Guarded::Passage(barrier) = guarded {
                self.layout.lift(*barrier);
            }
        }
        let is_wanted = |item: &Item| {
            Obstacle::ALL.iter().all(|it| !it.yields_to(*item))
                || *item == Item::Crowbar
                || self.errands().any(|other| other.obstacle.yields_to(*item))
        };
        // The remedy for something already put right would only fill the satchel.
        if let Some(item) = errand.reward.filter(is_wanted) {
            reply.gap();
            reply.say(errand.rewarding(item));
            self.items.receive(item, self.place, reply);
        }
    }
}
