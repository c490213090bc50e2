//! What players of parser games type.

/// Each line of the file is a command as players type it, with N for a noun, and how often they do.
/// The counts are ClubFloyd's, from microsoft/jericho, less directions.
pub fn live_play() -> impl Iterator<Item = (&'static str, f64)> {
    include_str!("live-play.txt").lines().map(|line| {
        let (uses, command) = line.split_once(' ').unwrap();
        (command, uses.parse().unwrap())
    })
}
