//! The train as a collection of spaces, and the links that join them.

use std::collections::BTreeMap;
use std::sync::Arc;

use parlour::kit;
use serde::{Deserialize, Serialize};

use super::space::JobResult;
use super::{AnySpace, Barrier, Item, JobContext, Place, Space, Way};

const ON_THE_TRAIN: &str = "it is on the train";

/// The cars stand in order from the front. The roof and the crawlway follow them.
///
/// Every move is tried on a copy of the game, and few change this, so copies share it until one does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout(Arc<Vec<Node>>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    space: AnySpace,
    pub known: Known,
    /// A way that is left out leads nowhere.
    pub links: BTreeMap<Way, Link>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Known {
    Unseen,
    Glimpsed,
    Visited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub to: Place,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub barrier: Option<Barrier>,
}

impl Node {
    fn new(place: Place, known: Known) -> Self {
        Self { space: AnySpace::new(place), known, links: BTreeMap::new() }
    }

    pub fn place(&self) -> Place {
        self.space.place()
    }
}

impl Layout {
    pub fn new(middle: [Place; 3]) -> Self {
        use Place::{Cab, Crawlway, Luggage, Observation, Pantry, Roof, Tender};
        use Way::{Back, Down, Forward, Up};
        let [first, second, third] = middle;
        let places =
            [Cab, Tender, Luggage, first, second, third, Pantry, Observation, Roof, Crawlway];
        let mut layout = Self::of(&places, Known::Unseen);
        layout.join((Tender, Forward), (Cab, Back), None);
        layout.join((Roof, Forward), (Tender, Back), None);
        layout.join((Luggage, Up), (Roof, Down), Some(Barrier::Trunks));
        layout.join((first, Forward), (Luggage, Back), Some(Barrier::Lock));
        for pair in [first, second, third, Pantry, Observation].windows(2) {
            layout.join((pair[1], Forward), (pair[0], Back), None);
        }
        layout.join((Pantry, Down), (Crawlway, Up), None);
        layout
    }

    /// Just these cars, with nothing above or below them.
    pub fn corridor(cars: [Place; 4]) -> Self {
        let mut layout = Self::of(&cars, Known::Glimpsed);
        for pair in cars.windows(2) {
            layout.join((pair[1], Way::Forward), (pair[0], Way::Back), None);
        }
        layout
    }

    /// Puts the mail van behind the tender. The jolt is felt in every space.
    pub fn couple_mail_van(&mut self) {
        let behind_tender = self.0.iter().take_while(|node| node.place() != Place::Luggage).count();
        self.nodes_mut().insert(behind_tender, Node::new(Place::Mail, Known::Glimpsed));
        self.join((Place::Luggage, Way::Forward), (Place::Mail, Way::Back), Some(Barrier::Seal));
        self.join((Place::Crawlway, Way::Forward), (Place::Mail, Way::Down), Some(Barrier::Sparks));
        self.nodes_mut().iter_mut().for_each(|node| node.space.lend_mut().jolt());
    }

    pub fn remove(&mut self, place: Place) {
        self.nodes_mut().retain(|node| node.place() != place);
        for node in self.nodes_mut() {
            node.links.retain(|_, link| link.to != place);
        }
    }

    pub fn bar(&mut self, from: Place, way: Way, barrier: Barrier) {
        self.node_mut(from).links.entry(way).and_modify(|link| link.barrier = Some(barrier));
    }

    pub fn lift(&mut self, barrier: Barrier) {
        for link in self.nodes_mut().iter_mut().flat_map(|node| node.links.values_mut()) {
            link.barrier.take_if(|standing| *standing == barrier);
        }
    }

    /// Notes that the player has stood in `place` and seen what lies next to it.
    pub fn visit(&mut self, place: Place) {
        if self.known(place) == Known::Visited {
            return;
        }
        let neighbours: Vec<Place> = self.links(place).map(|(_, link)| link.to).collect();
        for node in self.nodes_mut() {
            if node.place() == place {
                node.known = Known::Visited;
            } else if neighbours.contains(&node.place()) {
                node.known = node.known.max(Known::Glimpsed);
            }
        }
    }

    pub fn nodes(&self) -> &[Node] {
        &self.0
    }

    pub fn has(&self, place: Place) -> bool {
        self.node(place).is_some()
    }

    pub fn known(&self, place: Place) -> Known {
        self.node(place).map_or(Known::Unseen, |node| node.known)
    }

    /// The places that the player has been in or next to.
    pub fn seen(&self) -> impl Iterator<Item = Place> {
        self.0.iter().filter(|node| node.known != Known::Unseen).map(Node::place)
    }

    pub fn space(&self, place: Place) -> Option<&dyn Space> {
        self.node(place).map(|node| node.space.lend())
    }

    pub fn space_mut(&mut self, place: Place) -> &mut dyn Space {
        self.node_mut(place).space.lend_mut()
    }

    /// Performs the special action of a place. One that fails leaves the layout shared.
    pub fn special(&mut self, job: JobContext<'_>) -> JobResult {
        let here = job.here;
        let mut space = self.node(here).expect(ON_THE_TRAIN).space.clone();
        let outcome = space.lend_mut().special(job)?;
        self.node_mut(here).space = space;
        Ok(outcome)
    }

    /// The items that the special action of `place` calls for.
    pub fn tools(&self, place: Place) -> &'static [Item] {
        self.space(place).map_or(&[], Space::tools)
    }

    /// Whether the special action of `place` has been performed.
    pub fn done(&self, place: Place) -> bool {
        self.space(place).is_some_and(Space::done)
    }

    pub fn links(&self, from: Place) -> impl Iterator<Item = (Way, Link)> {
        self.node(from).into_iter().flat_map(|node| &node.links).map(|(way, link)| (*way, *link))
    }

    pub fn link(&self, from: Place, way: Way) -> Option<Link> {
        self.node(from)?.links.get(&way).copied()
    }

    /// The space whose way out `barrier` bars, if it still stands.
    pub fn barred_by(&self, barrier: Barrier) -> Option<Place> {
        let barred = |node: &&Node| node.links.values().any(|link| link.barrier == Some(barrier));
        self.0.iter().find(barred).map(Node::place)
    }

    /// The places that can be walked to, with no barrier on the way.
    pub fn reachable(&self, from: Place) -> Vec<Place> {
        let (mut reached, mut next) = (vec![from], 0);
        while let Some(&place) = reached.get(next) {
            for (_, link) in self.links(place) {
                if link.is_open() && !reached.contains(&link.to) {
                    reached.push(link.to);
                }
            }
            next += 1;
        }
        reached
    }

    /// The shortest way over the links that are `usable`.
    pub fn route(&self, from: Place, to: Place, usable: fn(Link) -> bool) -> Option<Vec<Way>> {
        kit::route(from, to, |place| {
            self.links(place).filter(|(_, link)| usable(*link)).map(|(way, link)| (way, link.to))
        })
    }

    fn of(places: &[Place], known: Known) -> Self {
        Self(Arc::new(places.iter().map(|place| Node::new(*place, known)).collect()))
    }

    fn nodes_mut(&mut self) -> &mut Vec<Node> {
        Arc::make_mut(&mut self.0)
    }

    /// Links two spaces both ways. The barrier faces the first, from which it is always met.
    fn join(&mut self, near: (Place, Way), far: (Place, Way), barrier: Option<Barrier>) {
        self.node_mut(near.0).links.insert(near.1, Link { to: far.0, barrier });
        self.node_mut(far.0).links.insert(far.1, Link { to: near.0, barrier: None });
    }

    fn node(&self, place: Place) -> Option<&Node> {
        self.0.iter().find(|node| node.place() == place)
    }

    fn node_mut(&mut self, place: Place) -> &mut Node {
        self.nodes_mut().iter_mut().find(|node| node.place() == place).expect(ON_THE_TRAIN)
    }
}

impl Link {
    pub fn is_open(self) -> bool {
        self.barrier.is_none()
    }
}
