//! A match's score, and what it shows. The two games of an opening count as one sample.

use std::fmt::{self, Display};

/// The standard deviations either side of the mean that cover 95%.
const CONFIDENCE: f64 = 1.96;
/// How often the sequential test may be wrong, either way.
const ERROR_RATE: f64 = 0.05;
/// The test takes the scores' spread from the games, and a few games may have next to none. So each
/// result of a pair starts with this much of a count.
const PRIOR_PAIRS: f64 = 0.2;

#[derive(Default)]
pub struct Tally {
    /// The counts of games and of pairs, indexed by their half points.
    games: [u32; 3],
    pairs: [u32; 5],
}

impl Tally {
    pub fn add(&mut self, half_points: [usize; 2]) {
        self.pairs[half_points[0] + half_points[1]] += 1;
        half_points.iter().for_each(|&half| self.games[half] += 1);
    }

    pub fn games(&self) -> u32 {
        self.games.iter().sum()
    }

    /// Whether the gain is `gain` Elo and not 0, once the games show it.
    pub fn decision(&self, gain: f64) -> Option<bool> {
        let evidence = self.evidence(gain);
        (evidence.abs() >= bound()).then_some(evidence > 0.0)
    }

    pub fn describe_test(&self, gain: f64) -> String {
        let decision = match self.decision(gain) {
            Some(true) => "a gain",
            Some(false) => "no gain",
            None => "undecided",
        };
        let (evidence, bound) = (self.evidence(gain), bound());
        format!(
            "{gain} Elo against 0: {decision} (log-likelihood ratio {evidence:.2}, bounds ±{bound:.2})"
        )
    }

    /// The log-likelihood ratio, in the normal approximation.
    fn evidence(&self, gain: f64) -> f64 {
        let (mean, variance) = self.mean_and_its_variance(PRIOR_PAIRS);
        let hoped = 1.0 / (1.0 + 10f64.powf(-gain / 400.0));
        (hoped - 0.5) * (2.0 * mean - 0.5 - hoped) / (2.0 * variance)
    }

    fn mean_and_its_variance(&self, prior: f64) -> (f64, f64) {
        let counts = self.pairs.map(|count| f64::from(count) + prior);
        let pairs: f64 = counts.iter().sum();
        let average = |of: &dyn Fn(f64) -> f64| {
            let each = (0..)
                .zip(counts)
                .map(|(half, count)| of(f64::from(half) / 4.0) * count);
            each.sum::<f64>() / pairs
        };
        let mean = average(&|score| score);
        (mean, average(&|score| (score - mean).powi(2)) / pairs)
    }
}

impl Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [lost, drawn, won] = self.games;
        let (score, _) = self.mean_and_its_variance(0.0);
        let (mean, variance) = self.mean_and_its_variance(PRIOR_PAIRS);
        let [low, high] = [-1.0, 1.0].map(|side| elo(mean + side * CONFIDENCE * variance.sqrt()));
        let (percent, elo) = (100.0 * score, elo(score));
        write!(f, "{percent:.1}% (+{won} ={drawn} -{lost}), ")?;
        write!(f, "Elo {elo:+.0}, 95% within {low:+.0} and {high:+.0}")
    }
}

fn bound() -> f64 {
    ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[([usize; 2], u32)]) -> Tally {
        let mut tally = Tally::default();
        for &(half_points, count) in pairs {
            (0..count).for_each(|_| tally.add(half_points));
        }
        tally
    }

    #[test]
    fn the_score_comes_with_its_elo_and_error_bars() {
        let tally = tally(&[([2, 2], 60), ([2, 0], 20), ([1, 1], 10), ([0, 0], 10)]);
        let expected = "75.0% (+140 =20 -40), Elo +191, 95% within +132 and +255";
        assert_eq!(tally.to_string(), expected);
    }

    #[test]
    fn a_few_games_decide_nothing_however_they_went() {
        for half_points in [[2, 2], [2, 0], [0, 0]] {
            assert_eq!(tally(&[(half_points, 3)]).decision(20.0), None);
        }
    }

    #[test]
    fn the_sequential_test_errs_about_as_often_as_it_says() {
        let mut random = fastrand::Rng::with_seed(1);
        // 35 Elo is a score of 55%.
        for (score, truth) in [(0.5, false), (0.55, true)] {
            let decisions = (0..400).map(|_| {
                let mut tally = Tally::default();
                while tally.decision(35.0).is_none() {
                    tally.add([(); 2].map(|()| 2 * usize::from(random.f64() < score)));
                }
                tally.decision(35.0)
            });
            let errors = decisions
                .filter(|&decision| decision != Some(truth))
                .count();
            assert!((8..=32).contains(&errors), "{errors} of 400");
        }
    }
}
