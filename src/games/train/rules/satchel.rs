//! The rules for taking and dropping.

use super::*;

const HANDLING_MINUTES: u32 = 1;

impl Train {
    /// Takes as many of `items` as will fit.
    pub(super) fn take(&mut self, items: &[Item], reply: &mut Reply) -> MoveResult {
        let (mut taken, mut error) = (Vec::new(), None);
        for &item in items {
            if self.items.spot(item) != Some(Spot::At(self.place)) {
                error = Some(MoveError::new(rule::TAKE, text::whereabouts(self, item)));
            } else if self.items.satchel_is_full() {
                error = Some(MoveError::new(rule::BAG_FULL, text::no_room(self, item)));
            } else {
                self.items.put(item, Spot::Satchel);
                self.attend(Noun::Item(item), reply);
                taken.push(Noun::Item(item));
            }
        }
        if taken.is_empty() {
            return Err(error.unwrap_or(MoveError::new(rule::TAKE, text::NOTHING_TO_TAKE)));
        }
        reply.fire(rule::TAKE);
        reply.say(format_args!("You take {}.", listed(taken, "and")));
        if let Some(error) = error {
            error.tell(reply);
        }
        Ok(HANDLING_MINUTES)
    }

    pub(super) fn drop(&mut self, items: &[Item], reply: &mut Reply) -> MoveResult {
        if items.is_empty() || !items.iter().all(|item| self.items.carried(*item)) {
            return refuse(rule::DROP, text::NOT_IN_SATCHEL);
        }
        for &item in items {
            self.items.put(item, Spot::At(self.place));
            self.attend(Noun::Item(item), reply);
        }
        reply.fire(rule::DROP);
        let titles = items.iter().copied().map(Noun::Item);
        reply.say(format_args!("You leave {} {}.", listed(titles, "and"), self.place.within()));
        Ok(HANDLING_MINUTES)
    }
}
