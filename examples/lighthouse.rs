//! An adventure on Parlour's kit, with no parsing by hand. Try `cargo run --example lighthouse`.

use parlour::kit::{self, Deed, Name, Noun, Reach, Scope, Stock};
use parlour::{Command, Game, Options, Refusal, Registry, Reply, Rng, Rule, Status, Turn, Verb};
use serde::{Deserialize, Serialize};

use Thing::{
    BrassKey, Cat, Down, Gallery, Hatch, Hook, IronKey, Kitchen, Lamp, Matches, Store, Up,
};

mod rule {
    parlour::rules! {
        GO "lighthouse.go" "A stair joins the three rooms, and a locked hatch bars its top.";
        CARRY "lighthouse.carry" "What you take stays with you, and what you drop stays where it fell.";
        UNLOCK "lighthouse.unlock" "The hatch opens with the iron key, and no other.";
        LIGHT "lighthouse.light" "Lighting the lamp with the matches wins.";
        IDLE "lighthouse.idle" "Anything else changes nothing.";
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[rustfmt::skip]
enum Thing { Store, Kitchen, Gallery, Up, Down, Matches, BrassKey, IronKey, Cat, Hatch, Lamp, Hook }

const ALL: &[Thing] =
    &[Store, Kitchen, Gallery, Up, Down, Matches, BrassKey, IronKey, Cat, Hatch, Lamp, Hook];
/// From the bottom of the tower.
const ROOMS: [Thing; 3] = [Store, Kitchen, Gallery];

impl Noun for Thing {
    fn name(self) -> Name {
        match self {
            Store => Name::new("store", "room").place(),
            Kitchen => Name::new("kitchen", "room").place(),
            Gallery => Name::new("gallery", "room").place(),
            Up => Name::new("up", "u upstairs").place(),
            Down => Name::new("down", "d downstairs").place(),
            Matches => Name::new("matches", "match box").plural(),
            BrassKey => Name::new("brass key", "small"),
            IronKey => Name::new("iron key", "big"),
            Cat => Name::new("cat", "nelson").titled("Nelson").creature(),
            Hatch => Name::new("hatch", "trapdoor lock"),
            Lamp => Name::new("lamp", "great wick"),
            Hook => Name::new("hook", "nail"),
        }
    }
}

fn look(thing: Thing) -> &'static str {
    match thing {
        Store => "Rope, a hook and forty years of sardines. The stair goes up.",
        Kitchen => "Nelson the cat has the chair. The stair goes down, and up to an iron hatch.",
        Gallery => "The great lamp stands dark. Out at sea, a ship is coming on regardless.",
        Up | Down => "The stair winds out of sight.",
        Matches => "Very nearly dry.",
        BrassKey => "It winds a clock that went ashore years ago.",
        IronKey => "As long as your hand, and as rusty as the hatch.",
        Cat => "He has one eye, and it is shut.",
        Hatch => "Iron, with a keyhole that you could post a sardine through.",
        Lamp => "Its wick is trimmed. It wants only a flame.",
        Hook => "Any key that is left in the store hangs here.",
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Lighthouse {
    floor: usize,
    /// Each thing that can be carried, and its floor unless it is in your hands.
    things: [(Thing, Option<usize>); 3],
    unlocked: bool,
    lit: bool,
}

#[rustfmt::skip]
const LISTED: &[Verb<Stock>] = &[
    Verb::new(Stock::Go, Stock::Go.names(), "up, down", "Take the stair."),
    Verb::new(Stock::Examine, Stock::Examine.names(), "examine THING", "Look closely."),
    Verb::new(Stock::Take, Stock::Take.names(), "take THING", "Also `drop` and `inventory`."),
    Verb::new(Stock::Unlock, Stock::Unlock.names(), "unlock A with B", "Other verbs work too."),
];

impl Game for Lighthouse {
    type Verb = Stock;
    type Action = Deed<Thing>;

    const ID: &str = "lighthouse";
    const TITLE: &str = "The Relief Keeper";
    const BLURB: &str = "The lamp is out, and a ship is due. Light it.";
    const VERBS: &[Verb<Stock>] = parlour::with_stock!(LISTED, std::convert::identity);
    const RULES: &[Rule] = rule::ALL;

    fn new(_: &Options, turn: &mut Turn<'_>) -> Self {
        let things = [(Matches, Some(1)), (BrassKey, Some(0)), (IronKey, Some(0))];
        let game = Self { floor: 1, things, unlocked: false, lit: false };
        turn.say(Self::BLURB);
        game.describe(turn);
        game
    }

    fn parse(&self, command: Command<'_, Stock>) -> Result<Deed<Thing>, Refusal> {
        let fixtures: [&[Thing]; 3] = [&[Hook], &[Cat, Hatch], &[Lamp]];
        let hanging = self.lying(Some(0)).filter(|thing| matches!(thing, BrassKey | IronKey));
        Scope::new(command)
            .with(Reach::Held, self.lying(None))
            .with(Reach::Loose, self.lying(Some(self.floor)))
            .with(Reach::Here, fixtures[self.floor].iter().copied())
            .with(Reach::Around, [Up, Down, ROOMS[self.floor]])
            .with(Reach::Far, ALL.iter().copied())
            .with_contents(Hook, hanging)
            .with_topics()
            .deed(command.verb, rule::IDLE)
    }

    fn recall(&self, entry: &str) -> Option<Deed<Thing>> {
        Deed::recall(entry, ALL)
    }

    fn apply(&mut self, deed: Deed<Thing>, turn: &mut Turn<'_>) {
        deed.mention(turn);
        deed.each().into_iter().for_each(|deed| self.act(&deed, turn));
    }

    fn describe(&self, reply: &mut Reply) {
        reply.heading(kit::capitalised(ROOMS[self.floor].name().id()));
        reply.say(look(ROOMS[self.floor]));
        if self.lying(Some(self.floor)).next().is_some() {
            reply.say(format_args!("You can take {}.", self.list(Some(self.floor))));
        }
    }

    fn status(&self) -> Status {
        if self.lit { Status::Won } else { Status::Playing }
    }

    fn actions(&self) -> Vec<Deed<Thing>> {
        let takings = self.lying(Some(self.floor)).map(|thing| Deed::new(Stock::Take, [thing]));
        takings.chain([Deed::new(Stock::Inventory, [])]).collect()
    }

    /// Fetches each tool from wherever it lies, and uses it.
    fn solve(&self, _: Rng) -> Option<Vec<Deed<Thing>>> {
        let (mut deeds, mut floor) = (Vec::new(), self.floor);
        let mut visit = |to: usize, deed| {
            let way = Deed::new(Stock::Go, [if to > floor { Up } else { Down }]);
            deeds.extend(std::iter::repeat_n(way, to.abs_diff(floor)).chain([deed]));
            floor = to;
        };
        let jobs = [(IronKey, Stock::Unlock, Hatch, 1), (Matches, Stock::Burn, Lamp, 2)];
        for (tool, verb, thing, at) in jobs.into_iter().skip(usize::from(self.unlocked)) {
            if let (_, Some(lies)) = self.things.iter().find(|(it, _)| *it == tool)? {
                visit(*lies, Deed::new(Stock::Take, [tool]));
            }
            visit(at, Deed::new(verb, [thing]).and("with", tool));
        }
        Some(deeds)
    }

    fn validate(&self) -> Result<(), String> {
        let mut floors = self.things.iter().filter_map(|(_, floor)| *floor).chain([self.floor]);
        floors.all(|floor| floor < ROOMS.len()).then_some(()).ok_or("no such floor".into())
    }
}

impl Lighthouse {
    fn act(&mut self, deed: &Deed<Thing>, turn: &mut Turn<'_>) {
        let holds = |thing| self.lying(None).any(|held| held == thing);
        match (deed.verb(), deed.noun(), deed.second()) {
            (Stock::Go, Some(Up), _) if self.floor == 1 && !self.unlocked => {
                turn.refuse(rule::GO, "The hatch is locked.");
            }
            (Stock::Go, Some(Up), _) if self.floor < 2 => self.climb(self.floor + 1, turn),
            (Stock::Go, Some(Down), _) if self.floor > 0 => self.climb(self.floor - 1, turn),
            (Stock::Go, ..) => turn.refuse(rule::GO, "Follow the stair, `up` or `down`."),
            (Stock::Examine, Some(thing), _) => turn.say(look(thing)),
            (Stock::Inventory, ..) => turn.say(format_args!("You have {}.", self.list(None))),
            (Stock::Take, Some(thing @ (Matches | BrassKey | IronKey)), _) => {
                self.put(thing, None, "You have", turn);
            }
            (Stock::Drop, Some(thing), _) if holds(thing) => {
                self.put(thing, Some(self.floor), "You put down", turn);
            }
            (Stock::Unlock | Stock::Open, Some(Hatch), Some(IronKey))
            | (Stock::Put | Stock::Use, Some(IronKey), Some(Hatch)) => {
                turn.fire(rule::UNLOCK);
                turn.say("The key grinds round, and the hatch swings up.");
                self.unlocked = true;
            }
            (Stock::Unlock | Stock::Open, Some(Hatch), _) if !self.unlocked => {
                turn.refuse(rule::UNLOCK, "It takes the right key: `unlock hatch with` one.");
            }
            (Stock::Burn, Some(Lamp), _) if holds(Matches) => {
                turn.fire(rule::LIGHT);
                turn.say("The third match catches. Far out, the ship thinks better of it.");
                self.lit = true;
            }
            (Stock::Burn, Some(Lamp), _) => turn.refuse(rule::LIGHT, "You need the matches."),
            (Stock::Kiss | Stock::Wake, Some(Cat), _) => turn.say("Nelson is not on duty."),
            (Stock::Ask, Some(Cat), Some(Lamp)) => turn.say("Nelson can see well enough without."),
            (Stock::Ask, Some(Cat), _) if deed.topic() == Some("weather") => {
                turn.say("Nelson washes behind one ear. That means rain.");
            }
            _ => {
                turn.fire(rule::IDLE);
                turn.say(deed.answer());
            }
        }
    }

    fn climb(&mut self, floor: usize, turn: &mut Turn<'_>) {
        turn.fire(rule::GO);
        self.floor = floor;
        self.describe(turn);
    }

    fn put(&mut self, thing: Thing, floor: Option<usize>, news: &str, turn: &mut Turn<'_>) {
        turn.fire(rule::CARRY);
        turn.say(format_args!("{news} {}.", thing.name()));
        self.things.iter_mut().filter(|(it, _)| *it == thing).for_each(|(_, at)| *at = floor);
    }

    fn lying(&self, floor: Option<usize>) -> impl Iterator<Item = Thing> {
        self.things.iter().filter(move |(_, at)| *at == floor).map(|(thing, _)| *thing)
    }

    fn list(&self, floor: Option<usize>) -> String {
        let names = kit::listed(self.lying(floor).map(Noun::name), "and");
        if names.is_empty() { "nothing".into() } else { names }
    }
}

fn main() -> std::process::ExitCode {
    parlour::run(Registry::new("lighthouse").with::<Lighthouse>())
}

#[test]
fn the_lighthouse_keeps_its_rules() -> Result<(), parlour::Error> {
    let games = Registry::new("lighthouse").with::<Lighthouse>();
    parlour::testing::check_conformance(&games)?;
    parlour::testing::check_transcripts(&games, "examples/lighthouse.txt")?;
    parlour::testing::check_rule_coverage(&games, "lighthouse", "examples/lighthouse.txt")
}

#[test]
fn a_topic_is_read_back_from_a_journal_as_words() {
    let entry = "ask cat about \"lamp\"";
    let deed = Deed::recall(entry, ALL).unwrap();
    assert_eq!((deed.noun(), deed.second(), deed.topic()), (Some(Cat), None, Some("lamp")));
    assert_eq!(deed.to_string(), entry);
}
