//! What is said of each obstacle. `{name}` is the passenger whom it has befallen.

use parlour::kit::listed;

use crate::games::mystery::filled;
use crate::games::train::world::{Errand, Item, Obstacle};

pub struct ObstacleText {
    /// As `goal` and the notebook have it.
    pub task: &'static str,
    /// What anybody can see on the spot.
    sign: &'static str,
    /// What stops the porter, with a nudge towards both remedies.
    refusal: &'static str,
    /// For each remedy. A job of the classic case has its own words.
    outcomes: [&'static str; 2],
    /// How `{item}` comes to light.
    reward: &'static str,
}

impl Errand {
    pub fn sign(self) -> String {
        self.say(self.obstacle.text().sign)
    }

    pub fn refusal(self) -> String {
        self.say(self.obstacle.text().refusal)
    }

    pub fn unmoved_by(self, item: Item) -> String {
        format!("The {item} will not do. {}", self.refusal())
    }

    pub fn outcome(self, remedy: usize) -> String {
        self.say(self.obstacle.text().outcomes[remedy])
    }

    pub fn rewarding(self, item: Item) -> String {
        filled(&self.say(self.obstacle.text().reward), &[("item", &item.text().listed)])
    }

    /// "Wake the sleeper, with the gong, or the siphon."
    pub fn plan(self) -> String {
        let remedy = |needs: &[Item]| match needs {
            [] => "hard work".into(),
            _ => listed(needs.iter().map(|item| format!("the {item}")), "and"),
        };
        let [one, other] = self.obstacle.spec().remedies.map(|it| remedy(it.needs()));
        format!("{}, with {one}, or {other}.", self.obstacle.text().task)
    }

    fn say(self, template: &str) -> String {
        filled(template, &[("name", &self.witness.map_or("", |who| who.title()))])
    }
}

impl Obstacle {
    #[rustfmt::skip]
    pub fn text(self) -> ObstacleText {
        match self {
            Self::Slumber => ObstacleText {
                task: "Wake the sleeper",
                sign: "{name} has taken a sleeping draught, and is getting full value.",
                refusal: "{name} has slept through a robbery and a Countess, and is not going to \
                    wake for you. It would take something very loud, or very wet.",
                outcomes: [
                    "You sound the gong as for a banquet. {name} rises, still asleep, takes your \
                     arm, and wakes up halfway to a dinner that is not there.",
                    "\"Say when,\" you murmur, from habit. {name} says it at about a pint.",
                ],
                reward: "It turns out that {name} has been lying on {item}.",
            },
            Self::Hiccups => ObstacleText {
                task: "Cure the hiccups",
                sign: "{name} has the hiccups, in time with the rails.",
                refusal: "\"I was in the hic,\" says {name}. \"At a quarter past hic.\" This will \
                    never stand up in court. It calls for a bad fright, or something very sour.",
                outcomes: [
                    "You present the bill, on a salver. {name} reads down as far as the total. \
                     There is a long, white, perfect silence.",
                    "{name} bites the lemon, and for a time has no face at all. When it comes back \
                     the hiccups have gone.",
                ],
                reward: "In gratitude {name} presses on you {item}, having nothing smaller.",
            },
            Self::Washroom => ObstacleText {
                task: "Open the washroom",
                sign: "{name} is in the washroom, and has been trying for an hour to make it look \
                    like a choice.",
                refusal: "The bolt has rusted, and {name} declines to be interviewed through a \
                    washroom door. It must be eased, or else forced.",
                outcomes: [
                    "Three drops, and the bolt slides back like a head waiter. {name} comes out, \
                     remarking on the view.",
                    "The door comes off with a crack. {name} steps over it, and neither of you will \
                     ever refer to this.",
                ],
                reward: "Behind the basin somebody has left {item}.",
            },
            Self::Hoarseness => ObstacleText {
                task: "Bring back the lost voice",
                sign: "{name} has talked about the robbery for an hour, and has no voice left.",
                refusal: "{name} gives you a full and frank account, of which you hear a noise like \
                    a slow puncture. That throat needs something to suck, or something off a spoon.",
                outcomes: [
                    "{name} takes one lozenge. Both eyes water, a little smoke comes out, and then \
                     a word that shows the voice to be quite restored.",
                    "You administer the honey, saying that here comes the train. {name} swallows, \
                     and tells you aloud never to do that again.",
                ],
                reward: "\"And I have been trying for an hour to hand this in,\" says {name}. It \
                    is {item}.",
            },
            Self::Strike => ObstacleText {
                task: "End the steward's strike",
                sign: "The steward has mislaid his corkscrew, and has withdrawn his conversation \
                    until it is found.",
                refusal: "The steward looks through you at the wall. A card on his tray reads: \
                    \"No corkscrew, no evidence. Gold is also accepted.\"",
                outcomes: [
                    "\"Thirty-one years,\" says the steward, and turns away to be alone with it for \
                     a moment. When he turns back he is on speaking terms.",
                    "You do not see the sovereign go. There is merely a moment after which it has \
                     always been the steward's. \"One bears up,\" he says.",
                ],
                reward: "He lifts a silver dome, with the compliments of the house, on {item}.",
            },
            Self::Shock => ObstacleText {
                task: "Revive the Countess",
                sign: "The Countess is having a shock, and does not wish to be interrupted.",
                refusal: "\"I have had a shock, porter. Until I have had cocoa, I shall go on having \
                    it. I do not touch spirits, unless they are brought.\"",
                outcomes: [
                    "The Countess drinks the cocoa, and thaws by about a degree. \"You may now \
                     address me,\" she says. \"Briefly.\"",
                    "\"For medicinal purposes,\" says the Countess, and takes the full course. \"You \
                     may now address me. Both of you.\"",
                ],
                reward: "By way of a tip she gives you {item}, which she had been going to throw.",
            },
            Self::Fuse => ObstacleText {
                task: "Mend the fuse",
                sign: "",
                refusal: "Nothing can be made out in the sleeping car until its fuse is mended, under \
                    the pantry. That takes a lamp to see by, and fuse wire or some other thin metal.",
                outcomes: [
                    "",
                    "With the lamp in your teeth you bridge the terminals with the hairpin, against \
                     eleven separate rules. There is a blue flash, and from the sleeping car a \
                     distant \"And about time.\" You will not need the lamp again.",
                ],
                reward: "The flash shows up {item}, wedged behind the dynamo.",
            },
            Self::Parrot => ObstacleText {
                task: "Get the key from the parrot",
                sign: "The parrot is clutching the key of the luggage van.",
                refusal: "The parrot tightens its grip on the key. It cares for only two things in \
                    the world: biscuits, and the sight of itself.",
                outcomes: [
                    "",
                    "The parrot looks in the mirror, and sees at last somebody worthy of it. It \
                     puts out a trembling foot. The key hits the carpet.",
                ],
                reward: "",
            },
            Self::Trunks => ObstacleText {
                task: "Shift the trunks",
                sign: "",
                refusal: "The ladder is buried in trunks. You will have to `shift` them, which \
                    would be quicker with a lever.",
                outcomes: [
                    "",
                    "You put the crowbar under the bottom trunk, and the other ten see reason. The \
                     way `up` is clear, and the bear has not seen anything.",
                ],
                reward: "Under the last trunk, rather flat, is {item}.",
            },
            Self::Ice => ObstacleText {
                task: "Deal with the ice on the roof",
                sign: "The cistern has slopped over, and the way forward is one sheet of ice.",
                refusal: "You put one foot on the ice, and get it back with difficulty. It needs \
                    gritting, or melting.",
                outcomes: [
                    "You sow the sand before you like a figure in a parable. Most of it falls on \
                     Switzerland, but enough remains. The way `forward` is safe.",
                    "On hands and knees, at sixty miles an hour, you season the roof of the \
                     Meridian Express. It takes a lot of shaking. The way `forward` is safe.",
                ],
                reward: "Frozen to the catwalk, and now coming loose, is {item}.",
            },
            Self::Fireman => ObstacleText {
                task: "Give the fireman a rest",
                sign: "The gradient is one in forty, and the fireman has no breath to spare.",
                refusal: "\"Can't,\" says the fireman. \"Talk. Hill.\" He might, if you would `stoke` \
                    for a spell, or if he had something to stop for.",
                outcomes: [
                    "",
                    "The fireman takes the top off the beer with his eye socket. The train slows \
                     perceptibly. \"Now then,\" he says. \"What was it?\"",
                ],
                reward: "\"And have this. Came in with the coal.\" It is {item}.",
            },
            Self::Handwriting => ObstacleText {
                task: "Make out the driver's log",
                sign: "The Company issues one log a year, so the driver writes very small.",
                refusal: "Tonight's entries are the grey smudge in the corner. The driver cannot \
                    read them either. You need some sort of lens.",
                outcomes: [
                    "Under the glass the smudge breaks up into words, like pond life. The driver \
                     keeps it, to see what he has been writing.",
                    "You prop the log on the boiler, back away as far as the coal, and focus the \
                     opera glasses. It is like having a box for it.",
                ],
                reward: "The driver has been keeping his place with {item}.",
            },
            Self::Driver => ObstacleText {
                task: "Persuade the driver",
                sign: "The driver has not made an unscheduled stop since 1919, and has his foot on \
                    the brake to see that nobody does.",
                refusal: "The driver lifts your hand off the brake. \"I stop for the owner, and I \
                    stop for red. Bring me a letter from the Countess, or show me a signal.\"",
                outcomes: [
                    "",
                    "You lean out ahead of the driver and wave the petticoat. \"That's red,\" he \
                     says slowly. \"I don't ask whose.\" He takes his foot away. You may `pull brake`.",
                ],
                reward: "Something rolls out from under the driver's seat: {item}.",
            },
            Self::Aerial => ObstacleText {
                task: "Rig an aerial on the roof",
                sign: "The first tunnel has taken the aerial off the mail van, and left the socket.",
                refusal: "The wireless only hisses. Its aerial, up on the roof, has been left in a \
                    tunnel. Any long piece of metal would do, with a hook or with prongs.",
                outcomes: [
                    "You stand the coat hanger in the socket. Under your feet, faintly, Vienna \
                     begins to dance. You feel that there may be a future in this.",
                    "You jam the toasting fork in the socket. It gets Vienna on one prong, and on \
                     the others Hilversum and a smell of crumpets.",
                ],
                reward: "Caught on the stump of the old one is {item}.",
            },
            Self::Goose => ObstacleText {
                task: "Move the goose",
                sign: "A goose, travelling by registered post, has got out and is sitting on the \
                    wireless.",
                refusal: "You reach for the Morse key, and the goose shows you how it would break \
                    your arm. It must be bribed, or else met by something that opens wider.",
                outcomes: [
                    "You bowl the bun into a sack for Trieste. The goose follows it in, and you \
                     pull the string. It is Trieste's problem.",
                    "You open the umbrella. The goose, which had thought itself the largest bird \
                     in the postal system, goes quietly and sits in a pigeonhole.",
                ],
                reward: "It had been trying to hatch {item}.",
            },
            Self::Cat => ObstacleText {
                task: "Move the cat",
                sign: "Bradshaw, the Company's cat, has found out where you want to look, and gone \
                    to sleep on it.",
                refusal: "Bradshaw opens one eye and eighteen claws. He moves for fish, and he has \
                    a weakness, of which he is ashamed, for things that roll.",
                outcomes: [
                    "Bradshaw inspects the kipper, finds its papers in order, and takes it into \
                     custody.",
                    "You roll the wool past him. He is eleven years old, and above all that. He is \
                     above it for nearly four seconds.",
                ],
                reward: "He had also been sleeping on {item}.",
            },
        }
    }
}
