//! Erases a game's type, so that it is an [`AnyGame`].

use std::any::Any;

use super::board::Board;
use super::{
    AnyGame, Command, Commands, Context, Conversation, Effect, Game, Gap, Lexicon, Proof, Reading,
    Refusal, Reply, Rng, Score, Sequel, Status, Turn, Verb, after_phrase,
};

/// The [`Lexicon`] of a game.
const fn lexicon<'a, G: Game>() -> &'a Lexicon<'a, G::Verb> {
    const { &Lexicon::of(G::VERBS) }
}

impl<'a, V: Copy> Command<'a, V> {
    /// Finds `game`'s verb in `line`, which must be in the form of [`Command::line`] already. For
    /// tests, and for reading part of a command as one of its own.
    pub fn of<G: Game<Verb = V>>(game: &G, line: &'a str) -> Self {
        Self::split(line, lexicon::<G>(), |verb| game.offers(verb))
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Adapter<G> {
    pub game: G,
    pub rng: Rng,
}

impl<G: Game> Adapter<G> {
    fn offered(&self) -> impl Iterator<Item = &'static Verb<G::Verb>> {
        G::VERBS.iter().filter(|verb| self.game.offers(verb.meaning))
    }

    fn playing(&self) -> Option<&G> {
        (self.game.status() == Status::Playing).then_some(&self.game)
    }

    /// `None` once the game is over.
    fn parse(&self, line: &str, context: Context<'_>) -> Option<Result<G::Action, Refusal>> {
        self.playing().map(|game| game.parse(Command::of(game, line).within(context)))
    }

    /// A move that is refused is put back, and so is help unless it `may_help`.
    fn apply(&mut self, action: G::Action, may_help: bool, reply: &mut Reply) -> Effect {
        let (before, pencil) = (self.clone(), self.game.is_pencil(&action));
        let mut turn = Turn::new(reply, &mut self.rng);
        self.game.apply(action, &mut turn);
        let Turn { refused, quit, helped, .. } = turn;
        if refused || (helped && !may_help) {
            *self = before;
            return Effect { refused, helped: !refused, ..Effect::default() };
        }
        Effect { moved: *self != before, pencil, quit, helped, ..Effect::default() }
    }

    /// As [`Adapter::apply`], but it also spells the action, and so can tell a hint.
    fn perform(
        &mut self,
        action: G::Action,
        may_help: bool,
        reply: &mut Reply,
    ) -> (Effect, String) {
        let spelling = action.to_string();
        let mut effect = self.apply(action, may_help, reply);
        effect.hint = after_phrase(&spelling, "hint").is_some();
        // A hint that changes nothing cannot have cost anything, so it is help.
        effect.helped |= effect.hint && !effect.moved && !effect.refused;
        (effect, spelling)
    }

    /// Plays `action` on a copy, unheard.
    fn try_out(&self, action: G::Action) -> (Effect, String) {
        self.clone().perform(action, true, &mut Reply::muted())
    }

    /// Says why a command is refused, and returns the question that it leaves waiting.
    fn refuse(&self, refusal: Refusal, context: Context<'_>, reply: &mut Reply) -> Option<Gap> {
        reply.fire(refusal.rule);
        let reason = refusal.reason?;
        match refusal.sequel.map(|sequel| *sequel) {
            None => reply.error(reason),
            Some(Sequel::Typo { mended, otherwise }) => {
                match mended.iter().find(|line| self.would_accept(line, context)) {
                    Some(better) => reply.error(format_args!("{reason} Did you mean `{better}`?")),
                    None => reply.error(format_args!("{reason} {otherwise}")),
                }
            }
            Some(Sequel::Question(gap)) => {
                reply.question(reason);
                return Some(gap);
            }
        }
        None
    }
}

impl<G: Game> AnyGame for Adapter<G> {
    fn play(
        &mut self,
        line: &str,
        conversation: &mut Conversation,
        context: Context<'_>,
        reply: &mut Reply,
    ) -> (Effect, String) {
        let context = Context { referents: &conversation.referents, ..context };
        let refused = |not_understood| {
            (Effect { refused: true, not_understood, ..Effect::default() }, String::new())
        };
        match self.parse(line, context) {
            None => refused(true),
            Some(Err(refusal)) => {
                let not_understood = refusal.reason.is_none();
                // A slip in the answer to a question leaves the question standing.
                let asked = self.refuse(refusal, context, reply);
                conversation.waiting = asked.or(conversation.waiting.take());
                refused(not_understood)
            }
            Some(Ok(action)) => {
                let (effect, spelling) = self.perform(action, context.may_help, reply);
                let mentioned = std::mem::take(&mut reply.mentioned);
                if effect.helped && !context.may_help {
                    return (effect, spelling);
                }
                conversation.waiting = None;
                if !effect.refused {
                    conversation.referents.update(mentioned);
                }
                (effect, spelling)
            }
        }
    }

    fn replay(&mut self, entry: &str, reply: &mut Reply) -> Effect {
        let action = self.playing().and_then(|game| game.recall(entry));
        action.map(|action| self.apply(action, true, reply)).unwrap_or_default()
    }

    fn state_version(&self) -> u32 {
        G::STATE_VERSION
    }

    fn migrate_move(&self, version: u32, entry: &str) -> String {
        self.game.migrate_move(version, entry)
    }

    fn read(&self, line: &str, context: Context<'_>) -> Reading {
        self.parse(line, context).as_ref().map_or(Reading::NotUnderstood, Reading::of)
    }

    fn spell(&self, line: &str, context: Context<'_>) -> Option<String> {
        let spelling = self.parse(line, context)?.ok()?.to_string();
        spelling.split('\t').next().map(String::from)
    }

    fn risk(&self, line: &str) -> Option<&'static str> {
        self.game.risk(&self.parse(line, Context::none())?.ok()?)
    }

    fn is_pencil(&self, line: &str) -> bool {
        matches!(self.parse(line, Context::none()), Some(Ok(it)) if self.game.is_pencil(&it))
    }

    fn would_accept(&self, line: &str, context: Context<'_>) -> bool {
        match self.parse(line, context) {
            Some(Ok(action)) => !self.try_out(action).0.refused,
            parsed => parsed.as_ref().map(Reading::of) == Some(Reading::Question),
        }
    }

    fn after_verb<'a>(&self, line: &'a str) -> Option<&'a str> {
        let command = Command::of(self.playing()?, line);
        command.verb.map(|_| command.rest)
    }

    fn has_verb(&self, line: &str) -> bool {
        Command::split(line, lexicon::<G>(), |_| true).verb.is_some()
    }

    fn takes_rest_of_line(&self, line: &str) -> bool {
        let verb = self.playing().and_then(|game| Command::of(game, line).verb);
        G::VERBS.iter().any(|row| row.takes_rest_of_line && Some(row.meaning) == verb)
    }

    fn knows(&self, word: &str) -> bool {
        self.playing().is_some_and(|game| game.knows(word))
    }

    fn synonyms(&self) -> Vec<&'static str> {
        self.playing().map(Game::synonyms).unwrap_or_default()
    }

    fn verbs(&self) -> Vec<Verb<()>> {
        let verbs = self.offered().filter(|_| self.playing().is_some());
        verbs.map(|verb| verb.erased()).collect()
    }

    fn featured_verbs(&self) -> Vec<Verb<()>> {
        let is_featured =
            |verb: &&Verb<_>| self.playing().is_some_and(|it| it.features(verb.meaning));
        self.offered().filter(is_featured).map(Verb::erased).collect()
    }

    fn is_slow_to_deal(&self) -> bool {
        self.game.is_slow_to_deal()
    }

    fn arguments<'a>(&self, line: &'a str) -> (Vec<String>, &'a str) {
        let typed = Command::of(&self.game, line);
        let names: Vec<_> = (self.offered())
            .filter(|verb| Some(verb.meaning) == typed.verb)
            .flat_map(|verb| verb.names)
            .collect();
        let argument = |completion: &String| {
            let rests = names.iter().filter_map(|name| after_phrase(completion, name));
            rests.min_by_key(|rest| rest.len()).filter(|rest| !rest.is_empty()).map(String::from)
        };
        (self.completions().iter().filter_map(argument).collect(), typed.rest)
    }

    fn describe(&self, reply: &mut Reply) {
        self.game.describe(reply);
    }

    fn prompt(&self, reply: &mut Reply) {
        if let Some(game) = self.playing() {
            game.prompt(reply);
        }
    }

    fn short_status(&self) -> Option<String> {
        self.playing()?.short_status()
    }

    fn boards(&self) -> Vec<Board> {
        self.game.boards()
    }

    fn explain(&self, reply: &mut Reply) {
        self.game.explain(reply);
    }

    fn brief(&self, reply: &mut Reply) {
        self.game.brief(reply);
    }

    fn proof(&self) -> Option<Proof> {
        self.playing()?.proof()
    }

    fn question(&self) -> Option<String> {
        self.playing()?.question()
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn marks(&self) -> Option<String> {
        self.game.marks()
    }

    fn score(&self) -> Option<Score> {
        self.game.score()
    }

    fn chosen_option(&self, name: &str) -> Option<u32> {
        self.game.chosen_option(name)
    }

    fn actions(&self) -> Commands {
        self.playing().map(G::actions).map(Commands::from_iter).unwrap_or_default()
    }

    fn unaided_actions(&self) -> Commands {
        let mut unaided = Commands::for_a_turn();
        for action in self.playing().into_iter().flat_map(G::actions) {
            match self.game.is_help(&action) {
                Some(true) => {}
                Some(false) => unaided.spell(action),
                None => match self.try_out(action) {
                    (Effect { helped: true, .. }, _) => {}
                    (_, spelling) => unaided.push(&spelling),
                },
            }
        }
        unaided
    }

    fn completions(&self) -> Vec<String> {
        self.playing().map(G::completions).unwrap_or_default()
    }

    fn solve(&self) -> Option<Vec<String>> {
        Some(self.playing()?.solve(self.rng.clone())?.iter().map(ToString::to_string).collect())
    }

    fn rng(&self) -> &Rng {
        &self.rng
    }

    fn state(&self) -> serde_json::Result<String> {
        serde_json::to_string_pretty(&self.game)
    }

    fn duplicate(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn same_as(&self, other: &dyn AnyGame) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }
}

impl Reading {
    fn of<Action>(parsed: &Result<Action, Refusal>) -> Self {
        match parsed {
            Ok(_) => Self::Action,
            Err(Refusal { reason: None, .. }) => Self::NotUnderstood,
            Err(Refusal { sequel, .. }) => match sequel.as_deref() {
                Some(Sequel::Question(_)) => Self::Question,
                _ => Self::Refused,
            },
        }
    }
}
