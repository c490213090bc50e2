//! Which tiles a line speaks of, so that a board can answer it as it is typed.

use super::Board;
use super::tile::Tile;

impl Board {
    /// Lights just the tiles that `line` names or that a tap would play it on, and reads out the
    /// one that it names most exactly. If there are none, it changes nothing.
    pub(crate) fn point_at(&mut self, line: &str) -> Option<String> {
        let plays = |tile: &Tile| tile.meaning().commands().any(|it| it.eq_ignore_ascii_case(line));
        let is_a_tap = self.tiles().any(plays);
        let words = format!(" {} ", line.to_lowercase().replace([',', '/', '\\'], " "));
        // A longer name is more exact, and a tile's own outranks the same name on another.
        let exactness = |tile: &Tile| match is_a_tap {
            true => plays(tile).then_some((0, true)),
            false => ([&tile.meaning().name].into_iter().chain(&tile.meaning().aliases))
                .filter(|name| {
                    !name.is_empty() && words.contains(&format!(" {} ", name.to_lowercase()))
                })
                .map(|name| (name.len(), *name == tile.meaning().name))
                .max(),
        };
        let (_, tile) =
            self.tiles().filter_map(|it| Some((exactness(it)?, it))).max_by_key(|it| it.0)?;
        let reading = tile.reading();
        self.tiles_mut().for_each(|tile| tile.lit = exactness(tile).is_some());
        Some(reading)
    }
}
