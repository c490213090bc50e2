//! What the shell says about itself and its games: the welcome, `games`, `help` and `rules`.

use super::Guide;
use super::request::{no_such_game, usage};
use super::verbs::{VERBS, Word};
use crate::engine::{Item, Listing, Refusal, Registry, Reply, Rule, Verb, nearest, normalised};
use crate::kit::listed;
use crate::shell::rule;

/// What `rules` and the transcripts call the shell itself.
pub const SHELL: &str = "shell";

/// What `help` lists in the lobby.
#[rustfmt::skip]
const FIRST_NEEDS: [Word; 13] = [
    Word::Play, Word::Daily, Word::Calendar, Word::Games, Word::Resume, Word::Look,
    Word::Hint, Word::Undo, Word::Save, Word::Load, Word::Scores, Word::Share, Word::Quit,
];

/// The rules of the game with this id, or of the shell.
pub fn rules_of(registry: &Registry, owner: &str) -> Option<&'static [Rule]> {
    if owner == SHELL { Some(rule::ALL) } else { registry.get(owner).map(|listing| listing.rules) }
}

impl Guide<'_> {
    pub fn welcome(&self, is_strict: bool, reply: &mut Reply) {
        let title = self.registry.title;
        reply.heading(format_args!("Welcome to {title}{}", stop_after(title)));
        reply.gap();
        self.list_games(reply);
        if is_strict {
            return reply.say("`help` lists the commands, and `exit` leaves.");
        }
        reply.say("`daily` has today's games, the same for everyone.");
        reply.say("`help` lists the commands, and `quit` leaves.");
    }

    pub fn games(&self, reply: &mut Reply) {
        reply.fire(rule::GAMES);
        self.list_games(reply);
    }

    fn list_games(&self, reply: &mut Reply) {
        for &Listing { id, title, blurb, .. } in self.registry.listings() {
            reply.entry(id, format_args!("{title}{} {blurb}", stop_after(title)));
            reply.stands_for(|| Item::Game { id, title, blurb });
        }
        if let Some(id) = self.registry.ids().next() {
            reply.gap();
            reply.say(format_args!("To start a game, give its name, as in `play {id}`."));
        }
    }

    pub fn help(&self, typed: &str, reply: &mut Reply) -> Result<(), Refusal> {
        let topic = normalised(typed);
        match (&*topic, self.current) {
            ("", None) => {
                list_verbs(FIRST_NEEDS.map(|word| word.row().erased()), reply);
                reply.gap();
                reply
                    .say("In a game, `help` explains that game. `help shell` lists every command.");
            }
            (SHELL, _) => {
                list_verbs(VERBS.iter().map(Verb::erased), reply);
                reply.gap();
                reply.say("Several commands can share a line, with `;`, `then` or a full stop between them.");
            }
            ("", Some(play)) => {
                reply.heading(play.deal.listing.title);
                play.game().explain(reply);
                let verbs = play.game().featured_verbs();
                // A long list does without its margins, to fit 24 rows.
                let has_room = verbs.iter().filter(|verb| verb.help.is_some()).count() <= 15;
                has_room.then(|| reply.gap());
                list_verbs(verbs, reply);
                has_room.then(|| reply.gap());
                reply.say(
                    "In every game: `look`, `undo`, `save`, `load`, `exit` and more, in `help shell`.",
                );
            }
            _ => self.help_on(&topic, reply)?,
        }
        reply.fire(rule::HELP);
        reply.gap();
        Ok(())
    }

    fn help_on(&self, topic: &str, reply: &mut Reply) -> Result<(), Refusal> {
        let verbs = self.listed_verbs();
        if let Some(verb) = verbs.iter().find(|verb| verb.names.contains(&topic)) {
            list_verbs([*verb], reply);
            if let synonyms @ [_, ..] = &verb.names[1..] {
                let synonyms = listed(synonyms.iter().map(|name| format!("`{name}`")), "or");
                reply.say(format_args!("You can also type {synonyms}."));
            }
            if topic == Word::Play.name() {
                self.list_options(reply);
            }
        } else if let Some(listing) = self.registry.called(topic) {
            reply.heading(listing.title);
            reply.say(format_args!("{} `play {}` starts it.", listing.blurb, listing.id));
        } else {
            let way_out = match nearest(topic, verbs.iter().flat_map(|verb| verb.names).copied()) {
                Some(name) => format!("Did you mean `help {name}`?"),
                None => "`help` only explains commands; alone, it lists them.".into(),
            };
            let reason = format!("There is no help on \"{topic}\". {way_out}");
            return Err(Refusal::new(rule::USAGE, reason));
        }
        Ok(())
    }

    pub fn is_topic(&self, topic: &str) -> bool {
        topic == SHELL || self.listed_verbs().iter().any(|verb| verb.names.contains(&topic))
    }

    fn list_options(&self, reply: &mut Reply) {
        for listing in self.registry.listings() {
            for option in listing.options {
                let (id, usage) = (listing.id, usage(option));
                reply.say(format_args!("`play {id}` also takes {usage}: {}.", option.explained()));
            }
        }
    }

    /// The verbs understood now: the game's first, since it may claim the shell's.
    pub fn verbs(&self) -> Vec<Verb<()>> {
        let mut verbs = self.current.map(|play| play.game().verbs()).unwrap_or_default();
        verbs.extend(VERBS.iter().map(Verb::erased));
        verbs
    }

    /// Those that help and Tab offer.
    pub fn listed_verbs(&self) -> Vec<Verb<()>> {
        self.verbs().into_iter().filter(|verb| verb.help.is_some()).collect()
    }

    pub fn rules(&self, name: &str, reply: &mut Reply) -> Result<(), Refusal> {
        let owners = match (name, self.current) {
            ("", Some(play)) => vec![play.deal.listing.id],
            ("", None) => self.registry.ids().chain([SHELL]).collect(),
            _ if name.eq_ignore_ascii_case(SHELL) => vec![SHELL],
            _ if let Some(game) = self.registry.called(name) => vec![game.id],
            _ => return Err(no_such_game(self.registry, name)),
        };
        reply.fire(rule::RULES);
        let rules = owners.into_iter().filter_map(|owner| rules_of(self.registry, owner));
        rules.flatten().for_each(|rule| reply.entry(rule.id, rule.sentence));
        reply.aside("These are the rules that transcripts cite. `help` says how to play.");
        Ok(())
    }
}

fn stop_after(title: &str) -> &'static str {
    if title.ends_with(['?', '!', '.']) { "" } else { "." }
}

fn list_verbs(verbs: impl IntoIterator<Item = Verb<()>>, reply: &mut Reply) {
    for (usage, help) in verbs.into_iter().filter_map(|verb| verb.help) {
        reply.entry(usage, help);
    }
}
