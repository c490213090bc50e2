//! Checks a state that came from a file.

use super::thing::Thing;
use super::trial::hangman::{self, Hangman};
use super::trial::mines::{self, Mines};
use super::trial::number::{self, Number};
use super::trial::puzzle::Puzzle;
use super::world::World;
use super::{FULL_HEALTH, Gungnir, Phase};

type Checked = Result<(), String>;

fn require(holds: bool, otherwise: &str) -> Checked {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

pub fn game(game: &Gungnir) -> Checked {
    require(game.health <= FULL_HEALTH, "your health is above 100")?;
    require(
        game.phase == Phase::Roaming || (game.trial_in(game.room).is_some() && game.health > 0),
        "you are in a trial that is not on offer",
    )?;
    journey(game)?;
    deeds(game)?;

    let passed = |world| game.trial_in(world).is_none();
    puzzle(&game.trials.puzzle, passed(World::Jotunheim))?;
    number(&game.trials.number)?;
    hangman(&game.trials.hangman, passed(World::Helheim))?;
    mines(&game.trials.mines, passed(World::Muspelheim))
}

fn journey(game: &Gungnir) -> Checked {
    require(game.visited.contains(game.room), "you stand in a world that you have not visited")?;
    for world in game.visited.iter() {
        let Some(before) = world.route(World::Midgard).first().and_then(|way| world.towards(*way))
        else {
            continue;
        };
        let lets_by = game.trial_in(before).is_none() && !game.monster_in(before);
        require(game.visited.contains(before) && lets_by, "no open path leads to a visited world")?;
    }
    require(
        game.room == World::Asgard || !game.visited.contains(World::Asgard),
        "you have left Asgard, where the quest ends",
    )
}

fn deeds(game: &Gungnir) -> Checked {
    let visited = |world| game.visited.contains(world);
    let earned = |thing: Thing| match thing {
        Thing::Brisingamen => visited(World::Alfheim),
        Thing::Draupnir => {
            game.bag.contains(Thing::Mjolnir) || game.failed.contains(World::Jotunheim)
        }
        Thing::Mjolnir => visited(World::Jotunheim),
        Thing::Laevateinn => visited(World::Helheim),
        Thing::Gleipnir => visited(World::Svartalfheim),
        Thing::Svalinn => visited(World::Muspelheim),
        Thing::Gjallarhorn => game.monster_slain,
    };
    require(game.bag.iter().all(earned), "the bag holds something that you cannot have found")?;
    require(
        game.failed.iter().all(|world| visited(world) && game.trials.of(world).is_some()),
        "you have failed a trial that you cannot have tried",
    )?;
    require(!game.potion_drunk || visited(World::Vanaheim), "the potion was drunk from afar")?;
    require(
        !game.monster_slain || (visited(World::Niflheim) && game.is_armed()),
        "the monster is dead, but you cannot have slain it",
    )
}

fn puzzle(puzzle: &Puzzle, passed: bool) -> Checked {
    let tiles = puzzle.board.0;
    require((0..9).all(|tile| tiles.contains(&tile)), "the puzzle lacks a tile")?;
    // No slide changes whether the count of pairs out of order is even, as it is when solved.
    let out_of_order = |(place, tile): (usize, &u8)| {
        tiles[place..].iter().filter(|later| (1..*tile).contains(later)).count()
    };
    let pairs: usize = tiles.iter().enumerate().map(out_of_order).sum();
    require(pairs.is_multiple_of(2), "the puzzle cannot be solved")?;
    require(puzzle.board.is_solved() == passed, "the puzzle and its prize disagree")
}

fn number(trial: &Number) -> Checked {
    let mut numbers = trial.wrong.iter().chain([&trial.secret]);
    require(numbers.all(|n| number::RANGE.contains(n)), "a number is not from 1 to 100")?;
    require(
        trial.wrong.len() < number::TRIES && !trial.wrong.contains(&trial.secret),
        "the wrong guesses at the number would have ended its trial",
    )
}

fn hangman(trial: &Hangman, passed: bool) -> Checked {
    let list = trial.own_words.iter().flat_map(|list| list.iter());
    let mut words = list.chain(trial.wrong_words.iter().map(String::as_str));
    require(
        hangman::usable(&trial.word) && words.all(hangman::usable),
        "hangman has a word that it cannot use",
    )?;
    require(
        trial.untried().count() + trial.letters.len() == ('a'..='z').count(),
        "hangman's guesses are not different letters from a to z",
    )?;
    require(
        trial.misses().count() < hangman::MISSES && (passed || !trial.is_spelt_out()),
        "hangman's guesses would have ended its trial",
    )
}

fn mines(field: &Mines, passed: bool) -> Checked {
    require((field.open & field.flags).is_empty(), "an open cell has a flag")?;
    require(field.is_cleared() == passed, "the minefield and its prize disagree")?;
    if field.mines.is_empty() {
        return require(field.open.is_empty(), "a cell is open before the mines are laid");
    }
    require(field.mines.len() == mines::MINE_COUNT, "the field does not have ten mines")?;
    require((field.open & field.mines).is_empty(), "a mine is open")?;
    require(field.yields_to_reason(), "the minefield cannot be cleared by reasoning")
}
