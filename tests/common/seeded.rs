//! Property tests run the same cases every time.

use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
