//! The mail van, which joins at the junction and has a wireless.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mail {
    wired: bool,
}

pub const AIR: (&str, &str) =
    ("Faintly, on the wireless, Vienna is dancing.", "Gum, string and sealing wax.");

pub const PROPS: &[Prop] = &[
    prop(
        "wireless",
        "radio set telegraph telegram morse key aerial valves",
        "Warm, and tuned to the police. You have just enough Morse to `send` a telegram.",
    )
    .with(Role::Special),
    prop(
        "sacks",
        "sack mail bags mailbags post letters",
        "Other people's news. You have enough of your own.",
    ),
    prop(
        "pigeonholes",
        "pigeonhole holes sandwich",
        "One for every town on the line. Somebody's sandwich is going to Trieste.",
    ),
    prop("hatch", "floor trapdoor", "It leads `down` to the crawlway.")
        .with(Role::Passage(Way::Down)),
];

const SENDINGS: [&str; 3] = [
    "You tap out the night's events. After a pause for dressing, the police reply.",
    "You tap out the night's events, and are told that this is a trawler. At the second \
     attempt, the police reply.",
    "Your Morse has no R, and you report the theft of a sapphie fom the Meidian Expess. The \
     police are used to porters, and reply.",
];

impl Space for Mail {
    fn special(&mut self, job: JobContext<'_>) -> JobResult {
        if self.wired {
            return Err("The police have gone back to bed. Their reply is in your `notebook`.");
        }
        job.reply.say(job.telling.of(Episode::Telegram, SENDINGS));
        job.reply.gap();
        self.wired = true;
        Ok(JobOutcome::taking(12))
    }

    fn done(&self) -> bool {
        self.wired
    }

    fn describe(&self, _: bool) -> &'static str {
        "Sacks and pigeonholes, and nobody in charge of them. On the far side of the floor hatch \
         glows a wireless set."
    }
}
