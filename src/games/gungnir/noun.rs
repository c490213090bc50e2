//! What the player can name, here and now. Nothing is in scope before the prose has shown it.

use parlour::kit::{Name, Noun, Reach};

use super::Gungnir;
use super::sight::{Sight, Sort};
use super::thing::Thing;
use super::world::{Direction, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Named {
    Way(Direction),
    World(World),
    Thing(Thing),
    Sight(Sight),
}

impl Noun for Named {
    fn name(self) -> Name {
        match self {
            Self::Way(way) => way.name(),
            Self::World(world) => world.name(),
            Self::Thing(thing) => thing.name(),
            Self::Sight(sight) => sight.name(),
        }
    }
}

impl Named {
    pub fn is_folk(self) -> bool {
        matches!(self, Self::Sight(sight) if sight.sort() == Sort::Folk)
    }
}

impl Gungnir {
    /// Every noun that the player has heard of. What is carried comes first.
    pub(super) fn nouns(&self) -> impl Iterator<Item = (Named, Reach)> {
        let held = self.bag.iter().map(|thing| (Named::Thing(thing), Reach::Held));
        let loose = self.loot_in(self.room).map(|thing| (Named::Thing(thing), Reach::Loose));
        let left_behind = (self.visited.iter().filter(|world| *world != self.room))
            .filter_map(|world| Some((Named::Thing(self.loot_in(world)?), Reach::Far)));
        let sights = Sight::ALL.iter().filter(|sight| self.has(**sight));
        let sights = sights.filter_map(|sight| Some((Named::Sight(*sight), self.reach(*sight)?)));
        let ways = Direction::ALL.map(|way| (Named::Way(way), Reach::Around));
        let worlds = (self.visited.iter().chain([World::Asgard]))
            .map(|world| (Named::World(world), Reach::Around));
        held.chain(loose).chain(sights).chain(ways).chain(worlds).chain(left_behind)
    }

    /// What the player is likeliest to call `it`, `him` or `her` on arriving.
    pub(super) fn focus(&self) -> Option<Named> {
        use Sight::{Brokk, Dragon, Hel, Potion, Surt, Thrym};
        let mut sights = [Dragon, Potion, Thrym, Brokk, Hel, Surt].into_iter();
        let sight = sights.find(|sight| sight.world() == Some(self.room) && self.has(*sight));
        self.loot_in(self.room).map(Named::Thing).or(sight.map(Named::Sight))
    }

    /// Of other worlds, only those sights are kept in mind that a player might ask after.
    fn reach(&self, sight: Sight) -> Option<Reach> {
        let is_memorable = sight.sort() == Sort::Folk
            || matches!(sight, Sight::Potion | Sight::Carcass | Sight::Bridge | Sight::Tree);
        match sight.world() {
            None => Some(Reach::Around),
            Some(world) if world == self.room => Some(Reach::Here),
            Some(world) => (is_memorable && self.visited.contains(world)).then_some(Reach::Far),
        }
    }

    /// Whether `sight` is to be seen as things stand.
    fn has(&self, sight: Sight) -> bool {
        let holds = |thing| self.bag.contains(thing);
        match sight {
            Sight::Trial => self.trials.of(self.room).is_some(),
            Sight::StolenHammer | Sight::Chest | Sight::Lock => !holds(Thing::Mjolnir),
            Sight::FrozenRing => self.is_ring_frozen(),
            Sight::Splinters => !self.is_ring_frozen(),
            Sight::Potion => !self.potion_drunk,
            Sight::Aftertaste => self.potion_drunk,
            Sight::Dragon => !self.monster_slain,
            Sight::Carcass | Sight::Bridge | Sight::Runes => self.monster_slain,
            Sight::HelsSword => !holds(Thing::Laevateinn),
            Sight::Freyja => self.visited.contains(World::Alfheim),
            Sight::Thor => holds(Thing::Mjolnir),
            Sight::Loki => holds(Thing::Laevateinn),
            Sight::Wolf => holds(Thing::Gleipnir),
            Sight::Heimdall => self.monster_slain,
            _ => true,
        }
    }
}
