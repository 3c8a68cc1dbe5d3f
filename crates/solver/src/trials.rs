//! Finds the best of a few options by trying them all in the same sampled worlds, and dropping the worse half as it
//! goes: sequential halving, after Karnin, Koren and Somekh (2013).

/// Samples worlds, and tries the options in them.
pub trait TrialRunner {
    /// Draws the next world.
    fn sample(&mut self);

    /// What an option comes to in the latest world, and the steps that it took to find out.
    fn attempt(&mut self, option: usize) -> (f64, u64);
}

/// What each option came to in the first worlds, for as long as it was kept.
#[derive(Clone, Debug)]
pub struct TrialResults(Vec<Vec<f64>>);

/// Tries the options for about `budget` steps. The first `kept` of them are never dropped.
pub fn run(runner: &mut dyn TrialRunner, options: usize, kept: usize, budget: u64) -> TrialResults {
    let mut results = TrialResults(vec![vec![]; options]);
    let mut alive = Vec::from_iter(0..options);
    let rounds = u64::from(options.max(2).ilog2());
    let mut spent = 0;
    for round in 1..=rounds {
        while spent < budget * round / rounds {
            runner.sample();
            for &option in &alive {
                let (value, steps) = runner.attempt(option);
                results.0[option].push(value);
                spent += steps.max(1);
            }
        }
        alive[kept..].sort_by(|&a, &b| results.mean(b).total_cmp(&results.mean(a)));
        alive.truncate(kept + (alive.len() - kept).div_ceil(2));
    }
    results
}

impl TrialResults {
    pub fn mean(&self, option: usize) -> f64 {
        self.0[option].iter().sum::<f64>() / self.0[option].len().max(1) as f64
    }

    /// An option's mean lead over the first in the worlds that they shared, and its standard error.
    pub fn lead(&self, option: usize) -> (f64, f64) {
        let leads = || self.0[option].iter().zip(&self.0[0]).map(|(own, first)| own - first);
        let count = leads().count() as f64;
        let mean = leads().sum::<f64>() / count.max(1.0);
        if count < 2.0 {
            return (mean, f64::INFINITY);
        }
        let variance = leads().map(|lead| (lead - mean).powi(2)).sum::<f64>() / (count - 1.0);
        (mean, (variance / count).sqrt())
    }

    /// The best option that was never dropped, if it leads option 0 by `doubt` standard errors. Otherwise option 0.
    pub fn best(&self, doubt: f64) -> usize {
        let merit = |option: usize| {
            let (lead, error) = self.lead(option);
            lead - doubt * error
        };
        let lasted = (1..self.0.len()).filter(|&option| self.0[option].len() == self.0[0].len());
        lasted
            .filter(|&option| merit(option) > 0.0)
            .max_by(|&a, &b| merit(a).total_cmp(&merit(b)))
            .unwrap_or(0)
    }
}
