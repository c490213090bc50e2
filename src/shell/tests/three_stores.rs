//! Three devices that play, merge and are interrupted in any order.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, contextualize_config};

use super::player::Player;
use crate::Status;
use crate::keep::{Key, Record, Shelf};

#[derive(Clone, Debug)]
enum Deed {
    Line(&'static str),
    Deal,
    Win,
    /// A kill, which comes after so many of the win's changes to the shelf.
    KillInWin(usize),
    Kill,
    /// Of this device's backup, cut short by a kill after so many changes.
    Merge(usize, Option<usize>),
    Midnight,
}

const HONEST: &[&str] = &[
    "daily key",
    "h",
    "h",
    "resume",
    "resume",
    "save tea",
    "save tea",
    "save cup-1",
    "save; load",
];
const HELPFUL: &[&str] = &["undo; yes", "walkthrough; yes", "load tea; yes", "restart; yes"];

fn deeds(lines: Vec<&'static str>) -> impl Strategy<Value = Vec<(usize, Deed)>> {
    let deed = prop_oneof![
        12 => proptest::sample::select(lines).prop_map(Deed::Line),
        2 => Just(Deed::Deal),
        2 => Just(Deed::Win),
        1 => (0..3usize).prop_map(Deed::KillInWin),
        1 => Just(Deed::Kill),
        5 => (0..3usize, proptest::option::of(0..4usize)).prop_map(|(a, b)| Deed::Merge(a, b)),
        1 => Just(Deed::Midnight),
    ];
    proptest::collection::vec((0..3usize, deed), 10..60)
}

/// Plays to the end, after catching up. The last move has only so many changes to the shelf.
fn win(player: &mut Player, changes: usize) {
    player.shell.send("look");
    let Some(mut moves) = player.shell.solution() else { return };
    let last = moves.pop().unwrap();
    moves.iter().for_each(|command| _ = player.types(command));
    player.shelf.take_only(changes);
    player.types(&last);
    assert_eq!(player.shell.status(), Some(Status::Won));
}

/// Does the deeds, and gives each result that was kept.
fn live(players: &mut [Player; 3], deeds: Vec<(usize, Deed)>) -> BTreeSet<Record> {
    let (mut results, mut day) = (BTreeSet::new(), 1);
    let is_helpful =
        deeds.iter().any(|it| matches!(it.1, Deed::Line(line) if HELPFUL.contains(&line)));
    for (seed, (who, deed)) in deeds.into_iter().enumerate() {
        let is_killed = matches!(deed, Deed::Kill | Deed::KillInWin(_) | Deed::Merge(_, Some(_)));
        match deed {
            Deed::Line(line) => _ = players[who].shell.send(line),
            Deed::Deal => _ = players[who].types(&format!("play key --seed {seed}")),
            Deed::Win => win(&mut players[who], usize::MAX),
            Deed::KillInWin(changes) => win(&mut players[who], changes),
            Deed::Kill => {}
            Deed::Merge(from, changes) => {
                let to = players[who].window();
                players[from].hands_backup_to(&to);
                to.shelf.take_only(changes.unwrap_or(usize::MAX));
                players[who].shell.send("merge from.json");
            }
            Deed::Midnight => {
                day = 28.min(day + 1);
                players.iter_mut().for_each(|player| _ = player.on(day));
            }
        }
        players[who].shelf.take_only(usize::MAX);
        // An honest player does not play on in a game that is finished elsewhere.
        let current = players[who].shell.table.current.as_ref();
        let is_practice =
            current.is_some_and(|it| it.record.helped && !it.is_unsaved && it.file.is_none());
        if is_killed || is_practice && !is_helpful {
            players[who].restarts().types("scores");
        }
        results.extend(players[who].results());
    }
    results
}

/// The first three letters of each save's name, and its text, in order.
fn saves(player: &Player) -> Vec<(String, String)> {
    let names = player.shell.keeper.store.saves.names().into_iter();
    let mut saves: Vec<_> =
        names.map(|it| (it[..3].into(), player.shelf.get(Key::Save(&it)))).collect();
    saves.sort();
    saves
}

fn moments(player: &Player) -> Vec<Record> {
    let kept = player.shell.keeper.attempts(&player.shell.table).unfinished(None);
    let mut moments: Vec<_> = kept.into_iter().map(|it| it.record).collect();
    moments.sort();
    moments
}

/// Merges all round, checks that the three end alike with nothing lost or made up, and gives the results.
fn reunite(deeds: Vec<(usize, Deed)>) -> Vec<Record> {
    let mut players = [(); 3].map(|()| Player::new());
    let results = Vec::from_iter(live(&mut players, deeds));
    players.iter_mut().for_each(|player| _ = player.restarts());
    let (saved, begun) = (players.each_ref().map(saves), players.each_ref().map(moments));
    let [a, b, c] = &mut players;
    for _ in 0..2 {
        [a.merges(b), a.merges(c), b.merges(a), c.merges(b)].concat();
    }

    // A save is there as often as any one device had it.
    let union = BTreeSet::from_iter(saved.concat()).into_iter().flat_map(|save| {
        let copies = saved.iter().map(|saves| saves.iter().filter(|it| **it == save).count());
        std::iter::repeat_n(save.clone(), copies.max().unwrap())
    });
    let union: Vec<_> = union.collect();
    let (unfinished, standing) = (moments(a), a.says("daily; scores"));
    for player in &mut players {
        assert_eq!(player.results(), results);
        assert_eq!(saves(player), union);
        assert_eq!(moments(player), unfinished);
        assert_eq!(player.says("daily; scores"), standing);
        // The files of the last results may be there too.
        let files = player.shelf.saves().unwrap().len();
        assert!(files <= union.len() + unfinished.len() + 2, "{files} files");
    }
    for moment in begun.concat() {
        let heirs = unfinished.iter().chain(&results).filter(|it| moment.leads_to(it));
        assert!(heirs.count() > 0, "{moment:?} is lost");
    }
    assert!(unfinished.iter().all(|it| begun.concat().contains(it)));
    results
}

proptest! {
    #![proptest_config(contextualize_config(Config {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }))]

    #[test]
    fn they_end_alike_whatever_is_played(deeds in deeds([HONEST, HELPFUL].concat())) {
        reunite(deeds);
    }

    #[test]
    fn no_honest_win_is_marked(deeds in deeds(HONEST.into())) {
        let marked = reunite(deeds).into_iter().find(|it| it.helped);
        prop_assert_eq!(marked, None);
    }
}
