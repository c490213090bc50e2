//! The rules for getting about.

use super::*;

const STEP_MINUTES: u32 = 1;
const UNLOCK_MINUTES: u32 = 2;

impl Train {
    pub(super) fn go(&mut self, way: Way, reply: &mut Reply) -> MoveResult {
        let minutes = self.step(way, reply)?;
        self.arrive(reply);
        Ok(minutes)
    }

    /// Walks towards `target`, and stops early at a barrier or a place not yet visited.
    pub(super) fn walk(&mut self, target: Place, reply: &mut Reply) -> MoveResult {
        let next_door = self.layout.links(self.place).find(|(_, link)| link.to == target);
        if let Some((way, _)) = next_door {
            return self.go(way, reply);
        }
        let route = (self.layout.route(self.place, target, Link::is_open))
            .or_else(|| self.layout.route(self.place, target, |_| true));
        let Some([first, further @ ..]) = route.as_deref() else {
            return refuse(rule::NO_WAY, text::no_route(self, target));
        };
        let mut minutes = self.step(*first, reply)?;
        reply.fire(rule::WALK);
        for &way in further {
            if self.layout.known(self.place) != Known::Visited {
                self.narrator().pause(self.place, target, reply);
                break;
            }
            match self.step(way, reply) {
                Ok(more) => minutes += more,
                Err(error) => {
                    reply.say(format_args!(
                        "You get as far as the {}. {}",
                        self.place, error.reason
                    ));
                    break;
                }
            }
        }
        self.arrive(reply);
        Ok(minutes)
    }

    fn step(&mut self, way: Way, reply: &mut Reply) -> MoveResult {
        let Some(link) = self.layout.link(self.place, way) else {
            return refuse(rule::NO_WAY, text::no_way(self, way));
        };
        let delay = match link.barrier {
            None => 0,
            Some(Barrier::Lock) => self.unlock(reply)?,
            Some(barrier @ (Barrier::Trunks | Barrier::Ice)) => {
                self.unhindered(Guarded::Passage(barrier))?;
                return refuse(rule::BARRED, text::TRUNKS);
            }
            Some(Barrier::Seal) => return refuse(rule::BARRED, text::SEAL),
            Some(Barrier::Sparks) => return refuse(rule::BARRED, text::SPARKS),
        };
        reply.fire(rule::MOVE);
        self.place = link.to;
        Ok(delay + STEP_MINUTES)
    }

    pub(super) fn arrive(&mut self, reply: &mut Reply) {
        let place = self.place;
        let new = self.layout.known(place) != Known::Visited;
        if new && place == Place::Mail {
            reply.say(text::UNSEALED);
            self.layout.lift(Barrier::Seal);
        }
        self.layout.visit(place);
        view::space(self, if new { Detail::Full } else { Detail::Brief }, reply);
    }

    pub(super) fn unlock(&mut self, reply: &mut Reply) -> MoveResult {
        if !self.at_hand(Item::Key) {
            let reason = format!("{} {}", text::LOCKED, text::whereabouts(self, Item::Key));
            return refuse(rule::LOCKED_DOOR, reason);
        }
        reply.fire(rule::LOCKED_DOOR);
        reply.say(text::UNLOCKED);
        self.items.use_up(Item::Key);
        self.layout.lift(Barrier::Lock);
        Ok(UNLOCK_MINUTES)
    }
}
