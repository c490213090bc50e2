//! An adventure on Parlour's kit, with no parsing by hand. Try `cargo run --example lighthouse`.

use parlour::kit::{self, Compass, Deed, Name, Noun, Reach, Scope, Stock};
use parlour::{Command, Game, Options, Refusal, Registry, Reply, Rng, Rule, Status, Turn, Verb};
use serde::{Deserialize, Serialize};

use Compass::{Down, Up};
use Thing::{BrassKey, Cat, Gallery, Hatch, Hook, IronKey, Kitchen, Lamp, Matches, Store, Way};

mod rule {
    parlour::rules! {
        GO "lighthouse.go" "A stair joins the three rooms, and a locked hatch bars its top.";
        CARRY "lighthouse.carry" "What you take stays with you, and what you drop stays where it fell.";
        UNLOCK "lighthouse.unlock" "The hatch opens with the iron key, and no other.";
        LIGHT "lighthouse.light" "Lighting the lamp with the matches wins.";
        LOG "lighthouse.log" "The log can be read anywhere, and says what is left to do.";
        IDLE "lighthouse.idle" "Anything else changes nothing.";
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[rustfmt::skip]
enum Thing { Store, Kitchen, Gallery, Way(Compass), Matches, BrassKey, IronKey, Cat, Hatch, Lamp, Hook }

fn all() -> impl Iterator<Item = Thing> {
    let things = [Matches, BrassKey, IronKey, Cat, Hatch, Lamp, Hook];
    ROOMS.into_iter().chain(Compass::ALL.map(Way)).chain(things)
}

/// From the bottom of the tower.
const ROOMS: [Thing; 3] = [Store, Kitchen, Gallery];

impl Noun for Thing {
    fn name(self) -> Name {
        match self {
            Store => Name::new("store", "room").place(),
            Kitchen => Name::new("kitchen", "room").place(),
            Gallery => Name::new("gallery", "room").place(),
            Way(way) => way.name(),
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
        Way(Up | Down) => "The stair winds out of sight.",
        Way(_) => "Wall, and then a great deal of sea.",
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

/// One verb of the game's own, beside the kit's.
#[derive(Clone, Copy, PartialEq)]
enum Word {
    Log,
    Stock(Stock),
}

enum Action {
    Log,
    Deed(Deed<Thing>),
}

impl std::fmt::Display for Action {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Log => f.write_str("log"),
            Self::Deed(deed) => deed.fmt(f),
        }
    }
}

const fn listed(verb: Stock, usage: &'static str, help: &'static str) -> Verb<Word> {
    Verb::new(Word::Stock(verb), verb.names(), usage, help)
}

const LISTED: &[Verb<Word>] = &[
    listed(Stock::Go, "up, down", "Take the stair."),
    listed(Stock::Examine, "examine THING", "Look closely."),
    listed(Stock::Take, "take THING", "Also `drop` and `inventory`."),
    listed(Stock::Unlock, "unlock A with B", "Other verbs work too."),
    Verb::new(Word::Log, &["log", "read log"], "log", "Read the last keeper's last entry."),
];

impl Game for Lighthouse {
    type Verb = Word;
    type Action = Action;

    const ID: &str = "lighthouse";
    const TITLE: &str = "The Relief Keeper";
    const BLURB: &str = "The lamp is out, and a ship is due. Light it.";
    const VERBS: &[Verb<Word>] = parlour::with_stock!(LISTED, Word::Stock);
    const RULES: &[Rule] = rule::ALL;

    fn new(_: &Options, turn: &mut Turn<'_>) -> Self {
        let things = [(Matches, Some(1)), (BrassKey, Some(0)), (IronKey, Some(0))];
        let game = Self { floor: 1, things, unlocked: false, lit: false };
        turn.say(Self::BLURB);
        game.describe(turn);
        game
    }

    fn parse(&self, command: Command<'_, Word>) -> Result<Action, Refusal> {
        let verb = match command.verb {
            Some(Word::Log) if command.rest.is_empty() => return Ok(Action::Log),
            Some(Word::Log) => return Err(Refusal::not_understood(rule::LOG)),
            Some(Word::Stock(verb)) => Some(verb),
            None => None,
        };
        let fixtures: [&[Thing]; 3] = [&[Hook], &[Cat, Hatch], &[Lamp]];
        let hanging = self.lying(Some(0)).filter(|thing| matches!(thing, BrassKey | IronKey));
        Scope::new(command)
            .with(Reach::Held, self.lying(None))
            .with(Reach::Loose, self.lying(Some(self.floor)))
            .with(Reach::Here, fixtures[self.floor].iter().copied())
            .with(Reach::Around, Compass::ALL.map(Way).into_iter().chain([ROOMS[self.floor]]))
            .with(Reach::Far, all())
            .with_contents(Hook, hanging)
            .with_topics()
            .deed(verb, rule::IDLE)
            .map(Action::Deed)
    }

    fn recall(&self, entry: &str) -> Option<Action> {
        // The log changes nothing, so no journal holds it.
        Deed::recall(entry, &Vec::from_iter(all())).map(Action::Deed)
    }

    fn apply(&mut self, action: Action, turn: &mut Turn<'_>) {
        let Action::Deed(deed) = action else {
            turn.fire(rule::LOG);
            let job = if self.unlocked { "Light lamp" } else { "Find key to hatch" };
            return turn.say(format_args!("\"Wind rising. Sardines again. To do: {job}.\""));
        };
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

    fn actions(&self) -> Vec<Action> {
        let (floor, is_barred) = (self.floor, self.floor == 1 && !self.unlocked);
        let with = |verb, thing, tool| Deed::new(verb, [thing]).and("with", tool);
        let offers = [
            (floor < 2 && !is_barred, Deed::new(Stock::Go, [Way(Up)])),
            (floor > 0, Deed::new(Stock::Go, [Way(Down)])),
            (is_barred && self.holds(IronKey), with(Stock::Unlock, Hatch, IronKey)),
            (floor == 2 && self.holds(Matches), with(Stock::Burn, Lamp, Matches)),
        ];
        let takings = self.lying(Some(floor)).map(|thing| Deed::new(Stock::Take, [thing]));
        let deeds = offers.into_iter().filter_map(|(is_open, deed)| is_open.then_some(deed));
        takings.chain(deeds).map(Action::Deed).chain([Action::Log]).collect()
    }

    fn solve(&self, rng: Rng) -> Option<Vec<Action>> {
        kit::search(self, rng, 1000)
    }

    fn validate(&self) -> Result<(), String> {
        let mut floors = self.things.iter().filter_map(|(_, floor)| *floor).chain([self.floor]);
        floors.all(|floor| floor < ROOMS.len()).then_some(()).ok_or("no such floor".into())
    }
}

impl Lighthouse {
    fn act(&mut self, deed: &Deed<Thing>, turn: &mut Turn<'_>) {
        match (deed.verb(), deed.noun(), deed.second()) {
            (Stock::Go, Some(Way(Up)), _) if self.floor == 1 && !self.unlocked => {
                turn.refuse(rule::GO, "The hatch is locked.");
            }
            (Stock::Go, Some(Way(Up)), _) if self.floor < 2 => self.climb(self.floor + 1, turn),
            (Stock::Go, Some(Way(Down)), _) if self.floor > 0 => self.climb(self.floor - 1, turn),
            (Stock::Go, ..) => turn.refuse(rule::GO, "Follow the stair, `up` or `down`."),
            (Stock::Examine, Some(thing), _) => turn.say(look(thing)),
            (Stock::Inventory, ..) => turn.say(format_args!("You have {}.", self.list(None))),
            (Stock::Take, Some(thing @ (Matches | BrassKey | IronKey)), _) => {
                self.put(thing, None, "You have", turn);
            }
            (Stock::Drop, Some(thing), _) if self.holds(thing) => {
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
            (Stock::Burn, Some(Lamp), _) if self.holds(Matches) => {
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

    fn holds(&self, thing: Thing) -> bool {
        self.things.contains(&(thing, None))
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
    let deed = Deed::recall(entry, &[Cat, Lamp]).unwrap();
    assert_eq!((deed.noun(), deed.second(), deed.topic()), (Some(Cat), None, Some("lamp")));
    assert_eq!(deed.to_string(), entry);
}

#[test]
fn the_search_finds_the_shortest_way_or_gives_up_at_its_bound() {
    let things = [(Matches, Some(1)), (BrassKey, Some(0)), (IronKey, Some(0))];
    let game = Lighthouse { floor: 1, things, unlocked: false, lit: false };
    let length = |most| kit::search(&game, Rng::seeded(0), most).map(|way| way.len());
    assert_eq!([1000, 7, 0].map(length), [Some(7), None, None]);
}
