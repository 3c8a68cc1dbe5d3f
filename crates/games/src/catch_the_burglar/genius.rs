//! Narrows the suspects by the tallies and by confessions, and counts everyone's gold for each of them. It then tries
//! each vote in quick sketches of the rounds to come, and near the end asks its neighbours to vote with it.

use garnet_bots::prelude::*;
use garnet_parts::plurality;
use garnet_solver::RandomSource;

use super::bargaining::{ENDGAME, rounds_left};
use super::record::{rob, swap};
use super::{CatchTheBurglar, Fact, Move};

const SKETCHES: u32 = 500;
/// How many votes in a hundred are cast with the last swap in mind.
const FORESIGHT: u32 = 25;
/// How many times in a hundred a neighbour votes as they said.
const GOOD_FAITH: u32 = 80;

#[derive(Clone)]
struct Sketch {
    burglar: Seat,
    villages: [Seats; 2],
    gold: BySeat<u32>,
    rounds_left: usize,
    /// Those whom the others take for the burglar.
    suspects: Seats,
}

impl Sketch {
    fn home(&self, seat: Seat) -> usize {
        usize::from(!self.villages[0].contains(seat))
    }

    /// A known burglar is thrown back and forth, so the rounds left tell which village will be left with them.
    fn shrewd_vote(&self, voter: Seat) -> Option<Seat> {
        let home = self.villages[self.home(voter)];
        match () {
            () if home.contains(self.burglar) => Some(self.burglar),
            () if self.rounds_left % 2 == 1 => Some(voter),
            () => home.without(voter).highest(|seat| self.gold[seat]).first(),
        }
    }

    fn likely_vote(&self, voter: Seat, chance: &mut Chance) -> Option<Seat> {
        let (home, suspects) = (self.villages[self.home(voter)], self.suspects.without(voter));
        match () {
            () if voter == self.burglar && self.home(voter) == 1 => Some(voter),
            () if voter == self.burglar => chance.among(home.without(voter)),
            () if !(suspects & home).is_empty() => chance.among(suspects & home),
            () if self.rounds_left == 1 || chance.percent(FORESIGHT) => self.shrewd_vote(voter),
            () => chance.among(home.without(voter)),
        }
    }

    fn play_round(&mut self, known: &[(Seat, Seat)], spares_exile: bool, chance: &mut Chance) {
        let exiles = self.villages.map(|village| {
            let mut votes = [self.burglar; Seat::LIMIT];
            for (vote, voter) in votes.iter_mut().zip(village.iter()) {
                let given = known.iter().find(|(by, _)| *by == voter).map(|&(_, vote)| vote);
                *vote = given.or(self.likely_vote(voter, chance)).unwrap_or(voter);
            }
            plurality(village, votes[..village.len()].iter().copied(), chance).unwrap_or(self.burglar)
        });
        let home = self.home(self.burglar);
        rob(&mut self.gold, self.burglar, self.villages[home], exiles[home], spares_exile);
        self.villages = swap(self.villages, exiles);
        self.rounds_left -= 1;
        if self.rounds_left.is_multiple_of(2) {
            self.suspects = Seats::one(self.burglar);
        }
    }

    fn merit(&self, bot: &GeniusSeat<CatchTheBurglar>) -> f64 {
        let (seat, temperament, gold) = (bot.seat, bot.temperament(), |seat| self.gold[seat]);
        let home = self.villages[self.home(seat)];
        if seat == self.burglar {
            // Short of a win, more gold at least brings one nearer.
            let gets_away = self.gold.seats().highest(gold).only() == Some(seat);
            f64::from(gets_away) + 0.002 * f64::from(gold(seat))
        } else if home.contains(self.burglar) {
            -temperament.caution() * f64::from(home.without(self.burglar).lowest(gold).contains(seat))
        } else {
            f64::from(home.highest(gold).contains(seat)) + 2.0 * temperament.greed()
        }
    }
}

/// The vote that a neighbour has promised for this round, or says that they have sealed.
fn declared(bot: &GeniusSeat<CatchTheBurglar>, other: Seat) -> Option<Seat> {
    let told = bot.heard_from(other).find_map(|heard| match heard {
        (Fact::Voted(vote), true) => Some(vote),
        _ => None,
    });
    told.or(bot.promised_by(other).next().map(|Move::Exile(vote)| vote)).filter(|_| bot.trusts(other))
}

pub(super) fn think(bot: &GeniusSeat<CatchTheBurglar>, chance: &mut Chance) -> RatedChoice<Move> {
    let (seat, view, record) = (bot.seat, bot.view, &bot.view.record);
    let Some(home) = view.villages.into_iter().find(|village| village.contains(seat)) else {
        return None.into();
    };
    let (suspects, rounds_left) = (record.suspects(), rounds_left(view));
    let sketch = |burglar| {
        let gold = record.gold(burglar, record.exiles.len());
        Sketch { burglar, villages: view.villages, gold, rounds_left, suspects }
    };
    let worlds: Vec<Sketch> =
        view.burglar.map_or(suspects.without(seat), Seats::one).iter().map(sketch).collect();
    // Anyone would claim to be honest, so only a confession counts.
    let has_confessed = |other| bot.heard_from(other).any(|(fact, _)| fact == Fact::Burglar);
    let weights: Vec<f64> =
        worlds.iter().map(|world| if has_confessed(world.burglar) { 6.0 } else { 1.0 }).collect();
    let pledges: Vec<(Seat, Seat)> =
        home.without(seat).iter().filter_map(|other| Some((other, declared(bot, other)?))).collect();

    let mut values: Vec<(Move, f64)> = chance.shuffled(home.iter().map(|vote| (Move::Exile(vote), 0.0)));
    for _ in 0..SKETCHES {
        let Some(world) = worlds.get(chance.by_weight(&weights)) else { break };
        let mut known = vec![(seat, seat)];
        known.extend(pledges.iter().filter(|_| chance.percent(GOOD_FAITH)));
        let draws = chance.split();
        for (Move::Exile(vote), value) in &mut values {
            let (mut world, chance) = (world.clone(), &mut draws.clone());
            known[0] = (seat, *vote);
            world.play_round(&known, record.spares_exile, chance);
            while world.rounds_left > 0 {
                let own = world.shrewd_vote(seat).filter(|_| seat != world.burglar).map(|vote| (seat, vote));
                world.play_round(own.as_slice(), record.spares_exile, chance);
            }
            *value += world.merit(bot) / f64::from(SKETCHES);
        }
    }
    let choice = values.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(vote, _)| vote.clone());
    RatedChoice { choice, values }
}

pub(super) fn scheme(bot: &GeniusSeat<CatchTheBurglar>, to: Seat) -> Option<Approach> {
    let (seat, view) = (bot.seat, bot.view);
    let vote = view.votes[seat].filter(|_| rounds_left(view) <= ENDGAME && !bot.is_bound_to(to))?;
    let home = view.villages.into_iter().find(|village| village.contains(seat))?;
    // Nobody needs persuading to exile the burglar.
    let suspects = view.record.suspects();
    let allies = bot.best_friends((home - suspects).without(vote).filter(|other| bot.trusts(other)));
    let pledge = Term::will(&Move::Exile(vote));
    (allies.contains(to) && suspects.only() != Some(vote))
        .then(|| Approach::Offer { give: pledge.clone(), take: pledge })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_leaves_the_village_that_the_last_swap_will_hand_the_burglar() {
        let seats: Vec<Seat> = Seat::range(5).collect();
        let villages = [seats[..3].iter().copied().collect(), seats[3..].iter().copied().collect()];
        let (burglar, gold) = (seats[0], BySeat::filled(5, 10));
        let sketch = |rounds_left| Sketch {
            burglar,
            villages,
            gold: gold.clone(),
            rounds_left,
            suspects: burglar.into(),
        };
        assert_eq!(sketch(1).shrewd_vote(seats[3]), Some(seats[3]));
        assert_eq!(sketch(2).shrewd_vote(seats[3]), Some(seats[4]));
        assert_eq!(sketch(1).shrewd_vote(seats[1]), Some(burglar));
    }
}
