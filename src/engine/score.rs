//! The result of a game, and how it compares with par.

/// What a game took, against what it need have taken. Less is better, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Score {
    pub(crate) label: &'static str,
    pub(crate) taken: u32,
    pub(crate) par: u32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) more_is_better: bool,
}

impl Score {
    /// `Score::new("Beams", 9, 7)` is shown as "Beams: 9. Par: 7."
    pub const fn new(label: &'static str, taken: u32, par: u32) -> Self {
        Self { label, taken, par, more_is_better: false }
    }

    /// For points or treasure: the further above par, the higher it ranks.
    #[must_use]
    pub const fn more_is_better(self) -> Self {
        Self { more_is_better: true, ..self }
    }

    /// What is counted.
    pub const fn label(&self) -> &'static str {
        self.label
    }

    /// The player's count.
    pub const fn taken(&self) -> u32 {
        self.taken
    }

    /// The count to beat.
    pub const fn par(&self) -> u32 {
        self.par
    }

    /// By how much it is worse than par. Deals differ, so this is all that can be ranked.
    pub(crate) fn behind_par(&self) -> i64 {
        let over = i64::from(self.taken) - i64::from(self.par);
        if self.more_is_better { -over } else { over }
    }

    /// Whether there is nothing to count, where par is nothing too.
    pub(crate) fn is_perfect(&self) -> bool {
        (self.taken, self.par, self.more_is_better) == (0, 0, false)
    }

    /// Such as "2 under par".
    pub(crate) fn against_par(&self) -> String {
        self.in_words(self.behind_par() as f64)
    }

    /// Such as "1.5 over par", for scores of one game. `None` if there are none.
    pub(crate) fn mean_against_par(scores: &[Self]) -> Option<String> {
        let mean = scores.iter().map(Self::behind_par).sum::<i64>() as f64 / scores.len() as f64;
        Some(scores.first()?.in_words((mean * 10.0).round() / 10.0))
    }

    /// Golf's words would mislead where more is better.
    fn in_words(&self, behind: f64) -> String {
        let margin = behind.abs();
        match (behind > 0.0, self.more_is_better) {
            _ if margin == 0.0 && self.is_perfect() => "perfect score".into(),
            _ if margin == 0.0 => "level with par".into(),
            (false, false) => format!("{margin} under par"),
            (true, false) => format!("{margin} over par"),
            (false, true) => format!("{margin} better than par"),
            (true, true) => format!("{margin} short of par"),
        }
    }
}
