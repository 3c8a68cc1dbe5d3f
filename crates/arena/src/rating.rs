//! Ratings on Elo's scale, by Weng and Lin's Bradley–Terry method.

use garnet_core::{Chance, Seed};
use garnet_match::Bot;
use serde::Serialize;
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

/// The mean of the three bots' ratings.
pub(crate) const ANCHOR: f64 = 1000.0;
/// The method takes one match at a time, so it is averaged over this many orders.
const ORDERS: usize = 32;

/// An estimate, and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rating {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// Rates `count` entrants, of whom the bots come first. Each match gives its entrants with their places.
pub(crate) fn rate(count: usize, matches: &[Vec<(usize, usize)>]) -> Vec<Rating> {
    let config = WengLinConfig::new();
    let mut chance = Chance::new(Seed::default());
    let mut means = vec![0.0; count];
    let mut variances = vec![0.0; count];
    for _ in 0..ORDERS {
        let mut ratings = vec![WengLinRating::new(); count];
        for places in chance.shuffled(matches) {
            let team = |&(entrant, place): &(usize, usize)| {
                (&ratings[entrant..=entrant], MultiTeamOutcome::new(place))
            };
            let rated = weng_lin_multi_team(&Vec::from_iter(places.iter().map(team)), &config);
            for (&(entrant, _), team) in places.iter().zip(rated) {
                ratings[entrant] = team[0];
            }
        }
        for (entrant, rating) in ratings.iter().enumerate() {
            means[entrant] += rating.rating / ORDERS as f64;
            variances[entrant] += rating.uncertainty.powi(2) / ORDERS as f64;
        }
    }
    // Between settled ratings, a gap of √2 β multiplies the odds by e. On Elo's scale, 400 multiplies them by 10.
    let scale = 400.0 / std::f64::consts::LN_10 / (std::f64::consts::SQRT_2 * config.beta);
    let bots = Bot::ALL.len();
    let anchor = means[..bots].iter().sum::<f64>() / bots as f64;
    let anchors_variance = variances[..bots].iter().sum::<f64>() / (bots * bots) as f64;
    let rating = |entrant: usize| {
        // A rating is measured from the bots' mean. A bot is itself part of that mean, which cancels some of its variance.
        let own = if entrant < bots { 1.0 - 2.0 / bots as f64 } else { 1.0 };
        let margin = 1.96 * scale * (own * variances[entrant] + anchors_variance).sqrt();
        let value = ANCHOR + scale * (means[entrant] - anchor);
        Rating { value, low: value - margin, high: value + margin }
    };
    (0..count).map(rating).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TRUTH: [f64; 4] = [800.0, 1050.0, 1150.0, 1300.0];

    /// Every pair plays this often, and wins as Elo's formula says.
    fn duels(each: usize, chance: &mut Chance) -> Vec<Vec<(usize, usize)>> {
        let pairs = (0..4).flat_map(|a| (0..a).map(move |b| (a, b)));
        let duel = |(a, b): (usize, usize)| {
            let odds = 10f64.powf((TRUTH[a] - TRUTH[b]) / 400.0);
            let is_won = f64::from(chance.below(10_000)) < 10_000.0 * odds / (1.0 + odds);
            vec![(a, if is_won { 1 } else { 2 }), (b, if is_won { 2 } else { 1 })]
        };
        pairs.flat_map(|pair| std::iter::repeat_n(pair, each)).map(duel).collect()
    }

    #[test]
    fn intervals_hold_the_true_ratings() {
        let mut chance = Chance::new(Seed::from_text("duels"));
        let mut held = 0;
        for _ in 0..25 {
            let ratings = rate(4, &duels(20, &mut chance));
            held += ratings
                .iter()
                .zip(TRUTH)
                .filter(|(rating, truth)| (rating.low..rating.high).contains(truth))
                .count();
        }
        assert!(held >= 93, "{held} of 100");
    }

    #[test]
    fn ratings_close_in_on_the_truth_around_the_bots_mean() {
        let ratings = rate(4, &duels(600, &mut Chance::new(Seed::default())));
        assert!((ratings[..3].iter().map(|rating| rating.value).sum::<f64>() - 3000.0).abs() < 1e-6);
        for (rating, truth) in ratings.iter().zip(TRUTH) {
            assert!((rating.value - truth).abs() < 30.0 && rating.high - rating.low < 130.0, "{rating:?}");
        }
    }
}
