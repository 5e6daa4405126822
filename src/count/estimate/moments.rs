//! Computes the weighted mean of independent runs, and its margin of error.

use crate::count::Approximate;

/// The running sums from which a weighted mean and its variance follow. Each run's weight is fixed
/// before the run is made, which keeps the mean unbiased.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Moments {
    /// The first value added. The sums use each value's deviation from it, which preserves their
    /// precision.
    first_value: f64,
    total_weight: f64,
    weighted_deviation_sum: f64,
    /// Entry `k` is the sum of `weight² * deviation^k` over all values.
    squared_weight_sums: [f64; 3],
}

impl Moments {
    pub fn add(&mut self, value: f64, weight: f64) {
        if self.total_weight == 0.0 {
            self.first_value = value;
        }
        let deviation = value - self.first_value;
        self.total_weight += weight;
        self.weighted_deviation_sum += weight * deviation;
        self.squared_weight_sums[0] += weight * weight;
        self.squared_weight_sums[1] += weight * weight * deviation;
        self.squared_weight_sums[2] += weight * weight * deviation * deviation;
    }

    pub fn mean(&self) -> f64 {
        self.first_value + self.weighted_deviation_sum / self.total_weight
    }

    /// Returns the mean with its 95% margin by Student's t-distribution. The margin is at least
    /// `min_margin`.
    pub fn mean_with_margin(&self, min_margin: f64) -> Approximate {
        let mean_deviation = self.weighted_deviation_sum / self.total_weight;
        let [squared_weight_sum, deviation_sum, squared_deviation_sum] = self.squared_weight_sums;
        let scatter = (squared_deviation_sum - 2.0 * mean_deviation * deviation_sum
            + mean_deviation * mean_deviation * squared_weight_sum)
            .max(0.0);
        let effective_runs = self.total_weight * self.total_weight / squared_weight_sum;
        let degrees_of_freedom = (effective_runs - 1.0).max(1.0);
        let standard_error =
            (scatter * effective_runs / degrees_of_freedom).sqrt() / self.total_weight;
        // These are the first terms of the series for the t-distribution's 97.5% quantile. They are
        // accurate to 0.1% from 10 degrees of freedom up.
        let quantile =
            1.96 + 2.372 / degrees_of_freedom + 2.82 / (degrees_of_freedom * degrees_of_freedom);
        Approximate {
            value: self.mean(),
            margin: (quantile * standard_error).max(min_margin),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_weights_give_the_textbook_interval() {
        let mut moments = Moments::default();
        for value in 1..=31 {
            moments.add(1e12 + f64::from(value), 64.0);
        }
        // The sample variance of 1..=31 is 31 * 32 / 12, and t(30) is 2.0423.
        let Approximate { value, margin } = moments.mean_with_margin(0.0);
        assert_eq!(value, 1e12 + 16.0);
        assert!((margin - 2.0423 * (32.0_f64 / 12.0).sqrt()).abs() < 1e-3);
        assert_eq!(moments.mean_with_margin(9.0).margin, 9.0);
    }
}
