//! What happens on every night is told in one of several ways, so that a second case reads afresh.

/// The scenes that have several tellings. Each takes its cue from a passenger of its own, so they
/// vary apart.
#[derive(Clone, Copy)]
pub enum Episode {
    Opening,
    Search,
    Junction,
    Fire,
    Telegram,
    Ending,
}

#[derive(Clone, Copy, Default)]
pub struct Telling(pub [u8; 6]);

impl Telling {
    /// The first of `ways` is the classic's.
    pub fn of<T: Copy, const N: usize>(self, episode: Episode, ways: [T; N]) -> T {
        ways[usize::from(self.0[episode as usize]) % N]
    }
}
