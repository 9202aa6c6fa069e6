//! Timing, and the statistics of a list of measurements.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

const REPEATS: usize = 3;
/// Work that takes longer gains nothing from warm caches, and is run once.
const REPEAT_BELOW_SECONDS: f64 = 0.02;

#[derive(Default)]
pub struct Sample(Vec<f64>);

impl FromIterator<f64> for Sample {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut values = Vec::from_iter(values);
        values.sort_by(f64::total_cmp);
        Self(values)
    }
}

/// Every figure of an empty sample is NaN.
impl Sample {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.count() as f64
    }

    pub fn standard_error(&self) -> f64 {
        let (mean, count) = (self.mean(), self.count() as f64);
        let squares: f64 = self.0.iter().map(|value| (value - mean).powi(2)).sum();
        (squares / (count - 1.0) / count).sqrt()
    }

    /// The least value that at least this share of the sample does not pass.
    pub fn quantile(&self, share: f64) -> f64 {
        let rank = (share * self.count() as f64).ceil() as usize;
        self.0.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
    }

    pub fn min(&self) -> f64 {
        self.quantile(0.0)
    }

    pub fn max(&self) -> f64 {
        self.quantile(1.0)
    }
}

/// The result and its time in seconds.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    let result = black_box(work());
    (result, began.elapsed().as_secs_f64())
}

/// The result of a first run, and the times of up to three.
pub fn timed_repeatedly<T>(mut work: impl FnMut() -> T) -> (T, Sample) {
    let (result, first) = timed(&mut work);
    let runs = if first < REPEAT_BELOW_SECONDS { REPEATS } else { 1 };
    (result, (1..runs).map(|_| timed(&mut work).1).chain([first]).collect())
}

/// Ends `items` once the time is up. The item in hand is finished, so slow ones are not dropped.
pub fn during<T>(time: Duration, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    let began = Instant::now();
    items.take_while(move |_| began.elapsed() < time)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_of_a_known_sample() {
        let sample: Sample = [9.0, 1.0, 1.0, 1.0].into_iter().collect();
        assert_eq!((sample.mean(), sample.standard_error()), (3.0, 2.0));
        assert_eq!([0.0, 0.75, 0.76].map(|share| sample.quantile(share)), [1.0, 1.0, 9.0]);
        assert!(Sample::default().max().is_nan());
    }
}
