//! From what the player typed to an action. Each trial reads its own moves.

use parlour::kit::{Cell, Deed, Miss, Noun, Reach, Scope, Stock, is_among};
use parlour::{Command, Refusal};

use super::action::{Action, Parsed, Word};
use super::noun::Named;
use super::sight::Sight;
use super::world::{Direction, World};
use super::{Gungnir, Phase, intent, rule, text};

/// Directions that no path ever takes.
const OFF_THE_COMPASS: &str = "up down u d ne nw se sw northeast northwest southeast southwest";

pub fn action(game: &Gungnir, command: Command<'_, Word>) -> Parsed {
    // Answers come first and a trial's moves next, so `n` is no at the question, and `q` is
    // a letter in hangman.
    match (command.verb, command.rest) {
        (Some(Word::Yes), "") => Ok(Action::Yes),
        (Some(Word::No), "") => Ok(Action::No),
        _ if let Some(parsed) = trial_move(game, command) => parsed,
        (None | Some(Word::Go), way) if let Some(way) = Direction::named(way) => {
            intent::on_foot(game, Ok(Action::Go(way)))
        }
        (Some(Word::GiveUp), "") => Ok(Action::GiveUp),
        (Some(Word::Hint), "") => Ok(Action::Hint),
        (Some(Word::Bag), "") => Ok(Action::Bag),
        (Some(Word::Map), "") => Ok(Action::Map),
        (Some(Word::Take), "" | "please" | "now") if game.phase == Phase::Roaming => {
            Ok(Action::Take)
        }
        (Some(Word::Attack), "" | "please" | "now") => Ok(Action::Attack(None)),
        (Some(Word::Challenge), _) if is_one_plain_command(command) => Ok(Action::Challenge),
        (Some(Word::Begun), "") => Err(Refusal::new(rule::INVALID, text::TRIAL_BEGUN)),
        (Some(Word::Go | Word::Move), "") => Err(Refusal::new(rule::INVALID, text::WHICH_WAY)),
        (Some(Word::TrialMove), _) if !command.runs_on() => Err(too_soon(game)),
        (None | Some(Word::Stock(Stock::Open)), words)
            if game.phase == Phase::Roaming && is_figure_or_cell(words) =>
        {
            Err(too_soon(game))
        }
        _ => Reader { game, command, scope: scope(game, command) }.read(),
    }
}

/// `challenge` passes over the words after it, as in "accept Brokk's challenge".
fn is_one_plain_command(command: Command<'_, Word>) -> bool {
    let is_joined = command.rest.contains(',') || is_among("and", command.rest);
    !is_joined && !command.runs_on() && command.hedge().is_none()
}

fn too_soon(game: &Gungnir) -> Refusal {
    let reason = game.trial_in(game.room).map_or(text::NO_TRIAL, |_| text::CHALLENGE_FIRST);
    Refusal::new(rule::INVALID, reason)
}

fn is_figure_or_cell(words: &str) -> bool {
    words.parse::<u8>().is_ok() || Cell::parse(words).is_some()
}

fn trial_move(game: &Gungnir, command: Command<'_, Word>) -> Option<Parsed> {
    let names_a_noun = || scope(game, command).find(command.rest, |_| true).is_ok();
    match (game.trial_in_play()?.parse(command)?, command.verb) {
        (Ok(Action::Word(word)), None) if is_meant_as_command(game, command, &word) => None,
        (Err(_), Some(Word::Slide | Word::Open)) if names_a_noun() => None,
        (parsed, _) => Some(parsed),
    }
}

/// A bare word in hangman may cost a miss, so a command is spared even with two letters swapped.
fn is_meant_as_command(game: &Gungnir, command: Command<'_, Word>, word: &str) -> bool {
    let is_slip = (1..word.len()).any(|at| {
        let swapped =
            [&word[..at - 1], &word[at..=at], &word[at - 1..at], &word[at + 1..]].concat();
        !matches!(Command::of(game, &swapped).verb, None | Some(Word::Stock(_)))
    });
    is_slip || command.is_shell_word() || Direction::named(word).is_some()
}

/// A world not yet seen is in scope wherever it lies, so that naming one gives nothing away.
fn scope<'a>(game: &Gungnir, command: Command<'a, Word>) -> Scope<'a, Named> {
    let unseen = World::ALL.into_iter().filter(|world| !game.visited.contains(*world));
    let nouns = game.nouns().chain(unseen.map(|world| (Named::World(world), Reach::Far)));
    let scope = nouns.fold(Scope::new(command), |scope, (noun, reach)| scope.with(reach, [noun]));
    // After `undo` or `load`, `it` may stand for nothing that is here.
    match game.focus() {
        Some(focus) if scope.find("it", |_| true).ok().is_none_or(|it| game.is_far(it)) => {
            scope.recalling(Some(focus.name().id()), Some(focus).filter(|it| it.is_folk()))
        }
        _ => scope,
    }
}

/// Reads the commands that may have nouns.
struct Reader<'a> {
    game: &'a Gungnir,
    command: Command<'a, Word>,
    scope: Scope<'a, Named>,
}

impl Reader<'_> {
    fn read(&self) -> Parsed {
        let (game, Command { verb, rest, line, .. }) = (self.game, self.command);
        let stock = match verb {
            _ if let Some(deed) = idiom(line) => return Ok(Action::Try(deed)),
            _ if line.starts_with("look up at ") => Some(Stock::Examine),
            None | Some(Word::Take) if self.is_a_walk() => Some(Stock::Go),
            None => None,
            Some(Word::Back) if rest.is_empty() => return intent::back(game),
            Some(Word::Move) if !rest.is_empty() && !self.names_a_place() => Some(Stock::Push),
            Some(word) => Some(word.stock().ok_or(Refusal::not_understood(rule::INVALID))?),
        };
        match (stock, rest) {
            (None | Some(Stock::Go), way) if is_among(way, OFF_THE_COMPASS) => {
                intent::on_foot(game, Err(Refusal::new(rule::WALL, text::OFF_THE_COMPASS)))
            }
            (Some(verb), _) if let Some(deed) = self.short_for(verb) => intent::of(game, deed),
            _ => intent::of(game, self.scope.deed(stock, rule::INVALID)?),
        }
    }

    fn names_a_place(&self) -> bool {
        matches!(self.scope.find(self.command.rest, |_| true), Ok(Named::Way(_) | Named::World(_)))
    }

    /// A world's name alone goes there, and so does "take the south path".
    fn is_a_walk(&self) -> bool {
        match self.scope.find(self.command.rest, |_| true) {
            Ok(Named::World(_)) => self.command.verb.is_none(),
            Ok(Named::Way(_)) => self.command.rest.contains("path"),
            _ => false,
        }
    }

    /// Wordings in which the quest's one obvious noun need not be named, or told from its like.
    fn short_for(&self, verb: Stock) -> Option<Deed<Named>> {
        let rest = self.command.rest;
        let (target, tool) = match rest.split_once("with ") {
            Some((target, tool)) => (target.trim_end(), Some(tool)),
            None => (rest, None),
        };
        let is_no_scenery = || match self.scope.find("it", |_| true) {
            // What holds the prize is described with "you can take it".
            Ok(Named::Sight(Sight::Branch | Sight::Carcass)) => verb == Stock::Take,
            Ok(Named::Sight(sight)) => sight.world() != Some(self.game.room),
            _ => true,
        };
        let is_obvious = target.is_empty() || (target == "it" && is_no_scenery());
        let dragon = Named::Sight(Sight::Dragon);
        let is_dragon = || is_obvious || self.scope.find(target, |_| true) == Ok(dragon);
        match (verb, tool) {
            (Stock::Examine, None) => self.first_at_hand(rest).map(|it| Deed::new(verb, [it])),
            (Stock::Take, None) if is_obvious || rest == "all" => Some(Deed::new(verb, [])),
            (Stock::Drink, None) if is_obvious => Some(Deed::new(verb, [])),
            (Stock::Attack, _) if !self.game.monster_in(self.game.room) || !is_dragon() => None,
            (Stock::Attack, None) => Some(Deed::new(verb, [dragon])),
            (Stock::Attack, Some(tool)) => {
                Some(Deed::new(verb, [dragon]).and("with", self.first_at_hand(tool)?))
            }
            _ => None,
        }
    }

    /// Any weapon will do for "weapon", and any item for "item".
    fn first_at_hand(&self, phrase: &str) -> Option<Named> {
        match self.scope.find(phrase, |noun| matches!(noun, Named::Thing(_))) {
            Err(Miss::Unclear(..)) | Ok(Named::Thing(_)) => (self.game.things_at_hand())
                .map(Named::Thing)
                .find(|thing| thing.name().answers_to(phrase)),
            _ => None,
        }
    }
}

/// Tries whose words mean something else together.
fn idiom(line: &str) -> Option<Deed<Named>> {
    let (verb, sight) = match line {
        "look up" | "l up" => (Stock::Examine, Some(Sight::Sky)),
        "look down" | "l down" => (Stock::Examine, Some(Sight::Ground)),
        "x here" | "examine here" | "turn around" => (Stock::Examine, Some(Sight::Place)),
        "who am i" => (Stock::Examine, Some(Sight::Hero)),
        "run away" | "go away" | "walk away" => (Stock::Leave, None),
        "take nap" | "take rest" => (Stock::Sleep, None),
        _ => return None,
    };
    Some(Deed::new(verb, sight.map(Named::Sight)))
}
