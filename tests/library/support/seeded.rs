//! Makes a property test come out the same on every run.

use proptest::test_runner::{Config as ProptestConfig, RngSeed};

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make a longer or a different run.
pub fn config(cases: u32) -> ProptestConfig {
    proptest::test_runner::contextualize_config(ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })
}
