//! The verbs that players expect of any adventure, each with an answer for when nothing happens.

use crate::engine::Verb;

/// The ways to say yes, as names for a row of a game's [`Verb`] table.
pub const YES: &[&str] =
    &["yes", "y", "ok", "okay", "sure", "yes please", "of course", "certainly"];

/// The ways to say no.
pub const NO: &[&str] = &["no", "n", "no thanks"];

/// What may follow a verb.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Object {
    Optional,
    Needed,
    /// A noun, and a second after this word unless the player chooses another.
    Two(&'static str),
    /// Somebody, and then any words.
    Listener,
    /// Any words.
    Words,
}

macro_rules! stock {
    ($($verb:ident $object:expr, [$first:literal $(, $name:literal)*], $answer:literal;)+) => {
        /// A verb that any adventure should know. [`with_stock!`](crate::with_stock) adds them all
        /// to a game's own.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Stock {
            $(#[doc = concat!("`", $first, "`" $(, ", `", $name, "`")*)] $verb),+
        }

        impl Stock {
            /// Every stock verb.
            pub const ALL: &[Self] = &[$(Self::$verb),+];

            /// What it answers to. The first name is the one that journals keep.
            pub const fn names(self) -> &'static [&'static str] {
                match self {
                    $(Self::$verb => &[$first $(, $name)*]),+
                }
            }

            pub(super) fn object(self) -> Object {
                use Object::{Listener, Needed, Optional, Two, Words};
                match self {
                    $(Self::$verb => $object),+
                }
            }

            /// `{}` stands for the noun.
            pub(super) fn answer(self) -> &'static str {
                match self {
                    $(Self::$verb => $answer),+
                }
            }
        }
    };
}

stock! {
    Go Needed, ["go", "go to", "walk", "walk to", "run", "head", "travel", "move to", "approach", "visit", "cross"], "There is no way there from here.";
    Enter Optional, ["enter", "in", "inside", "go in", "go into", "go inside", "get in", "get into"], "There is no way in.";
    Leave Optional, ["exit", "out", "outside", "leave", "go out", "go outside", "get out", "get off", "flee", "escape"], "Name the way that you want to go.";
    Exits Optional, ["exits", "ways", "directions"], "`look` shows the ways out.";
    Find Needed, ["find", "where is", "where are", "seek"], "You will have to look for {} yourself.";
    Follow Needed, ["follow", "chase"], "You would not get far by following {}.";
    Inventory Optional, ["inventory", "i", "inv", "take inventory"], "You are carrying nothing worth a mention.";
    Examine Needed, ["examine", "x", "look at", "l at", "look through", "inspect", "check", "study", "watch", "describe", "observe", "admire", "what is", "who is"], "A closer look at {} tells you nothing new.";
    Read Needed, ["read", "consult", "look up"], "You find no writing on {}.";
    Search Optional, ["search", "look in", "look inside", "look under", "look behind", "look for", "rummage", "explore", "investigate"], "Your search turns up nothing.";
    Take Needed, ["take", "get", "pick up", "pick", "grab", "collect", "steal", "carry", "catch", "hold", "pluck", "gather"], "You cannot carry {} off.";
    Drop Needed, ["drop", "put down", "set down", "discard", "release"], "You are not carrying {}.";
    Put Two("in"), ["put", "place", "insert", "set", "lay", "hang", "stow"], "That is no place for {}.";
    Give Two("to"), ["give", "offer", "hand", "donate"], "Your offer of {} is not taken up.";
    Show Two("to"), ["show", "present", "display"], "Nobody makes much of {}.";
    Throw Needed, ["throw", "toss", "hurl", "fling"], "You weigh up throwing {}, and decide against it.";
    Use Needed, ["use", "apply", "operate", "wield"], "You can think of no use for {} here.";
    Open Needed, ["open", "pry", "prise", "unwrap"], "There is no opening {}.";
    Close Needed, ["close", "shut", "cover"], "There is no closing {}.";
    Lock Needed, ["lock"], "You find no lock on {}.";
    Unlock Needed, ["unlock"], "You find no lock on {}.";
    Push Needed, ["push", "press", "move", "shove", "nudge", "slide", "roll"], "You lean on {}, to no effect.";
    Pull Needed, ["pull", "drag", "tug", "yank", "lift", "raise", "lower"], "You heave at {}, to no effect.";
    Turn Needed, ["turn", "twist", "rotate", "spin", "flip", "screw", "unscrew"], "Turning {} changes nothing.";
    SwitchOn Needed, ["switch on", "turn on", "activate"], "You find no switch on {}.";
    SwitchOff Needed, ["switch off", "turn off", "deactivate"], "You find no switch on {}.";
    Wear Needed, ["wear", "put on", "don", "try on", "dress"], "You would look odd in {}.";
    Remove Needed, ["remove", "take off", "doff", "undress"], "You are not wearing {}.";
    Eat Needed, ["eat", "bite", "chew", "swallow", "consume"], "You are not hungry enough for {}.";
    Drink Optional, ["drink", "sip", "quaff"], "That is no drink for you.";
    Taste Needed, ["taste", "lick"], "You keep your tongue away from {}.";
    Smell Optional, ["smell", "sniff", "breathe"], "Your nose has nothing to report.";
    Listen Optional, ["listen", "hear", "eavesdrop"], "Your ears have nothing to report.";
    Touch Needed, ["touch", "feel", "poke", "prod", "squeeze", "tickle"], "Your fingers learn nothing from {}.";
    Rub Needed, ["rub", "scratch", "scrape", "brush", "wipe"], "You rub {}. No genie comes.";
    Clean Needed, ["clean", "polish", "wash", "scrub", "dust", "sweep", "tidy"], "You leave {} as clean as need be.";
    Mend Needed, ["mend", "fix", "repair", "heal"], "You find nothing in {} to put right.";
    Climb Optional, ["climb", "scale", "mount", "get on", "stand on", "ride", "board"], "You are better off with your feet on the ground.";
    Jump Optional, ["jump", "leap", "hop", "fly"], "You go up, and come down in the same place.";
    Swim Optional, ["swim", "dive", "wade", "bathe"], "This is no time for a swim.";
    Hide Optional, ["hide", "duck", "crouch", "sneak"], "You have nothing to hide, or to hide from.";
    Sit Optional, ["sit", "lie", "kneel", "lean"], "You take the weight off your feet for a moment.";
    Stand Optional, ["stand", "stand up", "get up", "get down", "rise", "stretch"], "You are on your feet already.";
    Sleep Optional, ["sleep", "rest", "nap", "go to sleep", "relax", "dream"], "There is too much to do for that.";
    Wake Optional, ["wake", "awake", "awaken", "rouse"], "Nobody here is asleep.";
    Wait Words, ["wait", "z", "stay", "pause"], "A little while goes by.";
    Attack Needed, ["attack", "hit", "kick", "kill", "fight", "punch", "strike", "stab", "slay", "slap", "beat", "swing", "murder"], "You have no quarrel with {}.";
    Shoot Needed, ["shoot"], "You have nothing to shoot {} with.";
    Break Needed, ["break", "smash", "destroy", "crush", "crack", "bend", "tear", "rip"], "You leave {} in one piece.";
    Cut Needed, ["cut", "chop", "slice", "carve", "saw"], "You leave {} in one piece.";
    Burn Needed, ["light", "burn", "ignite", "kindle", "set fire to", "melt", "cook"], "Setting fire to {} would help nobody.";
    Extinguish Needed, ["extinguish", "put out", "douse", "blow out", "snuff"], "There is no need to put {} out.";
    Dig Optional, ["dig", "bury"], "Digging would only make a hole.";
    Fill Needed, ["fill", "refill"], "There is no filling {}.";
    Pour Needed, ["pour", "empty", "spill", "tip", "spray"], "Nothing would pour out of {}.";
    Tie Needed, ["tie", "attach", "fasten", "bind", "connect", "wrap", "plug", "join"], "You see no good in tying {} to anything.";
    Untie Needed, ["untie", "unfasten", "loosen", "free", "unplug"], "You find no knot on {}.";
    Knock Optional, ["knock", "tap", "bang", "rap"], "You knock. Nobody comes.";
    Shake Needed, ["shake", "rattle"], "Nothing falls out of {}.";
    Ring Needed, ["ring"], "You get no note out of {}.";
    Blow Optional, ["blow", "sound"], "You run out of breath first.";
    Play Needed, ["play", "juggle"], "You get no tune and no sport out of {}.";
    Wave Optional, ["wave", "beckon", "salute"], "You wave. It goes unreturned.";
    Point Optional, ["point", "aim"], "It is rude to point.";
    Count Optional, ["count", "measure", "weigh"], "It comes to the same as before.";
    Write Words, ["write", "draw", "paint", "type"], "You have nothing worth setting down yet.";
    Buy Optional, ["buy", "purchase", "sell", "pay", "trade", "bribe"], "Nobody here is doing business.";
    Feed Needed, ["feed"], "You have nothing that would tempt {}.";
    Help Needed, ["help", "assist", "aid", "rescue"], "You can be of no help to {} just now.";
    Kiss Needed, ["kiss", "hug", "embrace", "pet", "stroke", "pat"], "You and {} are not on such terms.";
    Talk Listener, ["talk to", "talk", "speak", "chat", "greet", "hello", "hi", "say hello"], "You get no answer from {}.";
    Ask Listener, ["ask", "question"], "You get no answer from {}.";
    Tell Listener, ["tell", "inform", "warn"], "Your news makes no impression on {}.";
    Say Words, ["say", "answer", "reply", "whisper"], "Your words hang in the air.";
    Shout Words, ["shout", "scream", "yell", "call"], "That clears your throat, at least.";
    Sing Words, ["sing", "hum", "whistle", "chant", "recite"], "You get through the first verse, and forget the second.";
    Dance Words, ["dance"], "You try a few steps.";
    Emote Words, ["smile", "laugh", "cry", "weep", "nod", "bow", "shrug", "sigh", "wink", "frown", "cough", "yawn", "clap"], "You feel a little better for that.";
    Thank Words, ["thank", "thanks"], "That is good of you.";
    Apologise Words, ["sorry", "apologise", "apologize"], "No harm is done.";
    Swear Words, ["swear", "curse", "damn", "insult"], "Feelings are running high.";
    Think Words, ["think", "remember", "recall", "ponder", "consider", "meditate"], "You turn it over in your mind.";
    Pray Words, ["pray", "worship"], "If you are heard, there is no sign of it.";
    Magic Words, ["xyzzy", "plugh", "plover", "abracadabra", "cast"], "That word has worn out from too much use.";
    Answer Optional, ["yes", "no"], "Nobody asked, but it is noted.";
}

impl Stock {
    /// A row for a game's table that gives this verb's names a `meaning`. It is not in `help`.
    pub const fn unlisted<V: Copy>(self, meaning: V) -> Verb<V> {
        Verb::unlisted(meaning, self.names())
    }
}

/// A table for [`Game::VERBS`](crate::Game::VERBS): the game's own rows, which win a tie, and then
/// every [`Stock`](crate::kit::Stock) verb, made into one of the game's by `$wrap`.
///
/// ```
/// use parlour::{Verb, kit::Stock};
///
/// #[derive(Clone, Copy, PartialEq)]
/// enum Word {
///     Map,
///     Stock(Stock),
/// }
/// const OWN: &[Verb<Word>] = &[Verb::new(Word::Map, &["map"], "map", "See where you have been.")];
/// const VERBS: &[Verb<Word>] = parlour::with_stock!(OWN, Word::Stock);
/// assert_eq!(VERBS.len(), 1 + Stock::ALL.len());
/// ```
#[macro_export]
macro_rules! with_stock {
    ($own:expr, $wrap:path) => {
        &const {
            let stock = $crate::kit::Stock::ALL;
            let mut rows =
                [stock[0].unlisted($wrap(stock[0])); $own.len() + $crate::kit::Stock::ALL.len()];
            let mut row = 0;
            while row < rows.len() {
                rows[row] = match row.checked_sub($own.len()) {
                    Some(place) => stock[place].unlisted($wrap(stock[place])),
                    None => $own[row],
                };
                row += 1;
            }
            rows
        }
    };
}
