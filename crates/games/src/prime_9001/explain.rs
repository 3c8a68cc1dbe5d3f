use garnet_core::prelude::*;

use super::Prime9001;
use super::words::Event;

/// "3 × 3 × 7".
fn factors(number: u32) -> Message {
    let mut primes = vec![];
    let mut rest = number;
    for divisor in 2..=number.isqrt() {
        while rest.is_multiple_of(divisor) {
            primes.push(divisor.to_string());
            rest /= divisor;
        }
    }
    if rest > 1 {
        primes.push(rest.to_string());
    }
    primes.join(" × ").into()
}

impl Prime9001 {
    /// Whoever has lost by a second mistake.
    fn eliminated(&self, end: &MatchEnd) -> Option<Seat> {
        let is_unfinished = self.amounts.len() < 2 * usize::from(self.options.rounds);
        is_unfinished.then(|| end.best.rival())
    }
}

impl Explain for Prime9001 {
    fn cause(&self, end: &MatchEnd) -> Message {
        if let Some(&Event::Erred { seat, amount, total, mistake, is_fatal: true }) = end.events().next_back()
        {
            return message!(
                end.cast,
                "cause-mistake",
                seat,
                amount,
                total,
                mistake,
                factors = factors(total)
            );
        }
        let near = self.distance(end.best);
        let far = self.distance(end.best.rival());
        let target = self.options.target;
        if near < far {
            message!(
                end.cast,
                "cause-nearer",
                winner = end.best,
                target,
                near,
                far,
                is_two_legs = self.first_leg.is_some()
            )
        } else if self.total(end.best) > self.total(end.best.rival()) {
            message!(end.cast, "cause-higher", winner = end.best, target, near)
        } else {
            message!(end.cast, "cause-second", winner = end.best, points = self.total(end.best))
        }
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        if let Some(erred) = self.eliminated(end) {
            return message!(end.cast, "reason-mistakes", seat, has_erred = seat == erred);
        }
        let target = self.options.target;
        let distance = self.distance(seat);
        let points = self.scores[seat];
        if let Some(first_leg) = self.first_leg {
            return message!(
                end.cast,
                "reason-legs",
                seat,
                first = first_leg[seat],
                points,
                distance,
                target
            );
        }
        let own: Vec<u32> =
            self.amounts.iter().copied().skip(usize::from(seat != self.opener())).step_by(2).collect();
        message!(end.cast, "reason", seat, sum = sum_of(&own), points, distance, target)
    }

    fn figure(&self, _: Seat, end: &MatchEnd) -> Figure {
        if self.eliminated(end).is_some() || self.first_leg.is_some() { Figure::Blank } else { Figure::Score }
    }
}
