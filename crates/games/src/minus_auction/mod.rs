//! The Minus Auction: pay to pass on a cube that costs points, or take it with all that has been paid.

mod bargaining;
mod bot;
mod explain;
mod genius;
mod words;

use garnet_core::prelude::*;
use garnet_parts::Deck;

pub use self::words::Event;
use self::words::Objection;

const LOTS: usize = 32;
const LOTS_BETWEEN_BREAKS: usize = 8;

#[piece(-35..=-3)]
pub struct Cube(i8);

/// What a player's cubes cost: of each run, only the one closest to zero counts.
fn cost(cubes: Set<Cube>) -> i32 {
    cubes.ends_of_runs().iter().map(Cube::index).sum()
}

const COST: Gauge = Gauge { name: "cost", help: label!("gauge-cost") };
const CHIPS: Gauge = Gauge { name: "chips", help: label!("gauge-chips") };

#[options]
pub struct Options {
    #[read(number(9, 0..=50))]
    chips: u32,
    #[read(duration(Millis::minutes(10)))]
    break_time: Millis,
    #[read(number(5, 0..=100))]
    prize: u32,
    #[read(fixed(different(LOTS)))]
    cubes: Vec<Cube>,
}

#[notation]
pub enum Move {
    #[seen]
    Take,
    #[seen]
    Pass,
    #[say("pass garnet")]
    #[seen]
    PassGarnet,
}

#[view]
#[derive(Copy, Default)]
pub struct Pot {
    pub chips: u32,
    pub garnets: u32,
}

#[view]
#[derive(Copy)]
pub struct Bidder {
    pub chips: u32,
    pub cubes: Set<Cube>,
    pub score: i32,
}

/// Nothing is secret but the cubes still to come.
#[view]
pub struct View {
    /// How many have been taken.
    pub sold: u8,
    /// How many are sold in all, and how many between two breaks.
    #[unobserved]
    pub lots: u8,
    #[unobserved]
    pub lots_between_breaks: u8,
    /// Every cube in the game, sold or not.
    #[unobserved]
    pub all_cubes: Set<Cube>,
    /// None in a break, or at the end.
    pub lot: Option<Cube>,
    pub pot: Pot,
    pub turn: Seat,
    pub bidders: BySeat<Bidder>,
    /// For the host: the cubes in the bag, next first. The last is the one that was removed.
    #[last(0)]
    pub to_come: Vec<Cube>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MinusAuction {
    options: Options,
    bag: Deck<Cube>,
    lot: Option<Cube>,
    pot: Pot,
    turn: Seat,
    chips: BySeat<u32>,
    cubes: BySeat<Set<Cube>>,
}

impl MinusAuction {
    fn sold(&self) -> usize {
        self.bag.dealt().len() - usize::from(self.lot.is_some())
    }

    fn draw(&mut self, table: &mut Table) {
        let cube = self.bag.deal();
        self.lot = Some(cube);
        table.announce(Event::Drawn { lot: self.sold() as u8 + 1, cube });
    }

    fn take(&mut self, seat: Seat, table: &mut Table) {
        let (Some(cube), pot) = (self.lot.take(), std::mem::take(&mut self.pot)) else { return };
        self.cubes[seat].insert(cube);
        self.chips[seat] += pot.chips;
        table.announce(Event::Taken { seat, cube, chips: pot.chips, score: self.score(seat) });
        table.transfer(Transfer::new(
            Account::Bank,
            seat,
            pot.garnets,
            PaymentReason::game(label!("paid-from-pot")),
        ));
        if self.sold() == LOTS {
            self.finish(table);
        } else if self.sold().is_multiple_of(LOTS_BETWEEN_BREAKS) {
            table.announce(Event::Break);
            table.begin(Clock::TALK.of(self.options.break_time));
        } else {
            self.draw(table);
        }
    }

    fn finish(&self, table: &mut Table) {
        let (everyone, score) = (table.contenders(), |seat| self.score(seat));
        let eligible = Some(everyone.filter(|seat| score(seat) <= 0))
            .filter(|seats| !seats.is_empty())
            .unwrap_or(everyone);
        let winners = eligible.highest(score);
        table.finish(Outcome::between(everyone, winners, (everyone - winners).lowest(score), score));
    }
}

impl Game for MinusAuction {
    const INFO: Info = Info {
        minutes: 18,
        has_opener: true,
        variants: &[
            Variant::new("s2e8", label!("variant-s2e8"), &[Role::competitors(6, 3..=10)]).with_allowance(4)
        ],
        by_day: ByDay { gauges: &[COST, CHIPS], ..ByDay::LIVE },
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        let (seats, mut stacked) = (table.cast().size(), options.cubes.clone());
        stacked.extend(Cube::every().find(|cube| !options.cubes.is_empty() && !options.cubes.contains(cube)));
        let mut game = Self {
            options: Options { cubes: vec![], ..options.clone() },
            bag: Deck::new(Cube::every(), &stacked, &mut table.chance),
            lot: None,
            pot: Pot::default(),
            turn: table.first(),
            chips: BySeat::filled(seats, options.chips),
            cubes: BySeat::filled(seats, Set::EMPTY),
        };
        game.draw(table);
        game
    }

    fn awaited(&self) -> Seats {
        self.lot.map(|_| self.turn).into_iter().collect()
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        if !self.awaited().contains(seat) {
            return;
        }
        if self.chips[seat] > 0 {
            prompt.fallback(Move::Pass);
        }
        prompt.fallback(Move::Take);
        if prompt.garnets() > 0 {
            prompt.allow(Move::PassGarnet);
        }
    }

    fn objection(&self, seat: Seat, action: &Move) -> Option<Refusal> {
        if *action == Move::Pass && self.lot.is_some() && self.chips[seat] == 0 {
            return Some(Objection::NoChips.into());
        }
        None
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Take => return self.take(seat, table),
            Move::Pass => {
                (self.chips[seat], self.pot.chips) = (self.chips[seat] - 1, self.pot.chips + 1);
                table.announce(Event::Passed { seat });
            }
            Move::PassGarnet => {
                self.pot.garnets += 1;
                table.transfer(Transfer::new(
                    seat,
                    Account::Bank,
                    1,
                    PaymentReason::game(label!("paid-to-pass")),
                ));
            }
        }
        self.turn = self.chips.seats().after(seat);
    }

    fn close(&mut self, table: &mut Table) {
        self.draw(table);
    }

    fn score(&self, seat: Seat) -> i32 {
        self.chips[seat] as i32 + cost(self.cubes[seat])
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        table.award(outcome.sole_winner(), self.options.prize);
    }

    fn gauge(view: &View, seat: Seat, gauge: Gauge) -> Option<i32> {
        let Bidder { chips, cubes, .. } = view.bidders[seat];
        match gauge {
            CHIPS => Some(chips as i32),
            _ => Some(cost(cubes) - cost(cubes | Set::one(view.lot?)) - view.pot.chips as i32),
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            sold: self.sold() as u8,
            lots: LOTS as u8,
            lots_between_breaks: LOTS_BETWEEN_BREAKS as u8,
            all_cubes: Set::all(),
            lot: self.lot,
            pot: self.pot,
            turn: self.turn,
            bidders: self.chips.map(|seat, &chips| Bidder {
                chips,
                cubes: self.cubes[seat],
                score: self.score(seat),
            }),
            to_come: if viewer == Viewer::Host { self.bag.undealt().to_vec() } else { vec![] },
        }
    }

    fn redeal(&mut self, _: Seat, chance: &mut Chance) {
        self.bag.redeal(std::iter::empty(), chance);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn minus_7_8_9_and_20_with_four_chips_score_minus_23() {
        assert_eq!(cost([-7, -8, -9, -20].map(Cube).into_iter().collect()) + 4, -23);
    }
}
