//! The Scamming Horse Race: the result is fixed, and everyone holds one piece of it.

mod bargaining;
mod bot;
mod clue;
mod explain;
mod genius;
mod knowledge;
mod odds;
mod puzzle;
mod race;
mod setup;
mod view;
mod words;

use garnet_core::prelude::*;
use garnet_parts::Sealed;

pub use self::clue::Clue;
use self::puzzle::{FOR_SALE, Puzzle};
use self::race::{CLOSED, Field, Horse, ROUNDS};
pub use self::setup::Options;
pub use self::view::View;
pub use self::words::Event;
use self::words::Objection;

/// One chip for each time that a horse is named.
type HorseBet = Bag<Horse>;

#[piece(1..=3)]
pub struct Envelope(u8);

#[notation]
pub enum Move {
    #[say("bet HORSES")]
    #[sealed]
    #[competitors]
    Bet(HorseBet),
    #[say("buy CLUE")]
    #[first_come]
    #[competitors]
    Buy(Envelope),
    #[say("order HORSES and HORSES")]
    #[sealed]
    #[competitors]
    Order(HorseBet, HorseBet),
    #[say("place HORSES and HORSES")]
    #[sealed]
    #[helpers]
    Place(HorseBet, HorseBet),
    #[say("visit SEAT")]
    #[seen]
    #[helpers]
    Visit(Seat),
    #[say("shield SEAT")]
    #[seen]
    #[competitors]
    Shield(Seat),
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Talking,
    Ordering(Sealed<[HorseBet; 2]>),
    /// One bet for each seat's chips, whoever makes it.
    Betting(Sealed<HorseBet>),
    Shielding(Seat),
    Run,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HorseRace {
    options: Options,
    puzzle: Puzzle,
    /// The first space on which a horse takes no bets.
    closed_from: u8,
    /// How many rounds have been run.
    round: usize,
    competitors: Seats,
    /// Those of them who have not resigned.
    present: Seats,
    /// The competitor on whose side each seat is.
    sides: BySeat<Seat>,
    /// Whose room each seat is in.
    rooms: BySeat<Seat>,
    buyers: [Seats; FOR_SALE],
    /// What each competitor has asked their guest to bet this round.
    orders: BySeat<[HorseBet; 2]>,
    /// Each round's bets, by whose chips they were.
    bets: Vec<BySeat<HorseBet>>,
    phase: Phase,
    shielded: Option<Seat>,
}

impl HorseRace {
    fn everyone(&self) -> Seats {
        self.sides.seats()
    }

    fn guests(&self) -> Seats {
        self.everyone() - self.competitors
    }

    /// A competitor with their guest, if they have one.
    fn party(&self, seat: Seat) -> Seats {
        self.sides.such_that(|&side| side == self.sides[seat])
    }

    fn run(&self) -> &[Field] {
        &self.puzzle.race.0[..self.round]
    }

    fn open_horses(&self) -> Set<Horse> {
        Set::all().filter(|horse: Horse| {
            self.run().last().is_some_and(|field| field[horse.at()] < self.closed_from)
        })
    }

    fn staked(&self, seats: Seats) -> HorseBet {
        self.bets
            .iter()
            .flat_map(|round| seats.iter().map(|seat| round[seat]))
            .fold(Bag::EMPTY, |all, bet| all + bet)
    }

    fn chips(&self, seat: Seat) -> u32 {
        self.options.chips.saturating_sub(self.staked(Seats::one(seat)).len() as u32)
    }

    fn total(&self, horse: Horse) -> u32 {
        self.bets.iter().flat_map(BySeat::values).map(|bet| u32::from(bet.count(horse))).sum()
    }

    fn price(&self) -> u32 {
        self.options.price
            + self.options.price_rise * self.buyers.iter().map(|buyers| buyers.len() as u32).sum::<u32>()
    }

    fn choices(&self, purse: Seat) -> Several<Horse> {
        let most = self.chips(purse).min(self.options.limit) as usize;
        Several(
            self.open_horses().iter().flat_map(|horse| std::iter::repeat_n(horse, most)).collect(),
            0..=most,
        )
    }

    fn winnings(&self, seat: Seat) -> u32 {
        let (mine, pot) =
            (self.staked(Seats::one(seat)), Horse::every().map(|horse| self.total(horse)).sum::<u32>());
        let [first, second, ..] = self.puzzle.race.order().horses;
        let [(a, on_a), (b, on_b)] =
            [first, second].map(|horse| (u32::from(mine.count(horse)), self.total(horse)));
        if self.options.split_pot {
            let (on_a, on_b) = (on_a.max(1), on_b.max(1));
            pot * (a * on_b + b * on_a) / (2 * on_a * on_b)
        } else {
            (pot * (a + b)).checked_div(on_a + on_b).unwrap_or(0)
        }
    }

    /// Runs rounds until there is something to bet on, or the race is over.
    fn gallop(&mut self, table: &mut Table) {
        self.round += 1;
        table.reveal(Event::Ran { round: self.round as u8, field: self.puzzle.race.0[self.round - 1] });
        if let Some(&clue) =
            self.puzzle.later.get((self.round - 1) / 3).filter(|_| self.round.is_multiple_of(3))
        {
            table.announce(Event::Announced { clue });
        }
        if self.round == ROUNDS {
            return self.settle(table);
        } else if self.open_horses().is_empty() || self.puzzle.race.home_after(self.round) >= 2 {
            return self.gallop(table);
        }
        self.phase = match self.guests().is_empty() {
            true => Phase::Betting(Sealed::new(self.everyone())),
            false => Phase::Ordering(Sealed::new(self.competitors)),
        };
        table.begin(Clock::WINDOW);
    }

    fn settle(&mut self, table: &mut Table) {
        self.phase = Phase::Run;
        let chips = self.sides.map(|seat, _| self.winnings(seat));
        table.reveal(Event::Finished {
            order: self.puzzle.race.order().horses.to_vec(),
            chips: chips.clone(),
        });
        if self.guests().is_empty() {
            return table.finish(Outcome::by(self.competitors, |seat| chips[seat]));
        }
        self.rank_confined(table);
    }

    fn rank_confined(&mut self, table: &mut Table) {
        let mut ranked =
            table.chance.shuffled(self.sides.such_that(|&side| self.present.contains(side)).iter());
        ranked.sort_short_by_key(|&seat| {
            std::cmp::Reverse((self.winnings(seat), table.garnets(self.sides[seat])))
        });
        let winners: Seats = ranked.iter().take(2).map(|&seat| self.sides[seat]).collect();
        match winners.only() {
            Some(winner) => {
                self.phase = Phase::Shielding(winner);
                table.begin(Clock::TURN);
            }
            None => self.finish_confined(winners, winners, table),
        }
    }

    fn finish_confined(&mut self, winners: Seats, immune: Seats, table: &mut Table) {
        let exposed = self.competitors - immune;
        let mut outcome = Outcome::between(self.competitors, winners, exposed, |_| ());
        outcome.exceptions =
            Exceptions { immune: Some(immune), no_spare: true, condemned: exposed, ..Exceptions::default() };
        table.finish(outcome);
    }
}

impl Game for HorseRace {
    const INFO: Info = Info {
        minutes: 12,
        spends_in_secret: true,
        variants: setup::VARIANTS,
        by_day: ByDay { note: Some(label!("by-day-note")), ..ByDay::ROUNDS },
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Clue;
    type Event = Event;
    type View = View;

    fn check(options: &Options, cast: &Cast) -> Result<(), SetupError> {
        options.check(cast)
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        let (competitors, sides) =
            (table.cast().competitors(), table.cast().members().map(|_, member| member.backs));
        let mut game = Self {
            options: options.clone(),
            puzzle: options.puzzle(competitors.len(), &mut table.chance),
            closed_from: if table.began_before(2) { CLOSED + 1 } else { CLOSED },
            round: 0,
            competitors,
            present: competitors,
            rooms: sides.clone(),
            buyers: [Seats::EMPTY; FOR_SALE],
            orders: BySeat::filled(competitors.len(), [Bag::EMPTY; 2]),
            sides,
            bets: vec![],
            phase: Phase::Talking,
            shielded: None,
        };
        if options.later_clues && !table.began_before(2) {
            game.puzzle.hold_back_clues(competitors.len(), &mut table.chance);
        }
        for (seat, &clue) in competitors.iter().cycle().zip(&game.puzzle.dealt) {
            table.tell(game.party(seat), Event::Shown { seat, clue });
        }
        table.begin(Clock::TALK.of(options.talk_time));
        game
    }

    fn awaited(&self) -> Seats {
        match &self.phase {
            Phase::Ordering(orders) => orders.missing(),
            Phase::Betting(bets) if self.guests().is_empty() => bets.missing(),
            Phase::Betting(bets) => bets.missing() & self.guests(),
            Phase::Shielding(winner) => Seats::one(*winner),
            Phase::Talking | Phase::Run => Seats::EMPTY,
        }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        let (side, guest) = (self.sides[seat], (self.party(seat) & self.guests()).first());
        match (&self.phase, guest) {
            (Phase::Shielding(winner), _) if *winner == seat => {
                return prompt.offer(Move::Shield, self.present.without(seat));
            }
            (Phase::Shielding(_) | Phase::Run, _) => return,
            (Phase::Betting(_), None) => {
                prompt.offer(Move::Bet, self.choices(seat));
                prompt.pass(Move::Bet(Bag::EMPTY));
            }
            (Phase::Ordering(_), Some(guest)) if seat == side => {
                prompt.offer(Move::Order, (self.choices(side), self.choices(guest)));
                prompt.pass(Move::Order(Bag::EMPTY, Bag::EMPTY));
            }
            (Phase::Betting(_), Some(guest)) if seat == guest => {
                prompt.offer(Move::Place, (self.choices(side), self.choices(guest)));
                prompt.fallback(Move::Place(self.orders[side][0], self.orders[side][1]));
            }
            _ => {}
        }
        prompt.extras(|prompt| {
            if seat != side {
                prompt.offer(Move::Visit, self.competitors.without(self.rooms[seat]));
            } else if prompt.garnets() >= self.price() {
                let is_unsold = |buyers: Seats| {
                    if self.options.one_buyer { buyers.is_empty() } else { !buyers.contains(seat) }
                };
                prompt.offer(
                    Move::Buy,
                    Set::all().filter(|Envelope(at)| is_unsold(self.buyers[usize::from(at - 1)])),
                );
            }
        });
    }

    fn objection(&self, seat: Seat, action: &Move) -> Option<Refusal> {
        let Move::Bet(bet) = action else { return None };
        if self.round > 0 && !(bet.kinds() - self.open_horses()).is_empty() {
            return Some(Objection::HorseClosed { from_space: self.closed_from }.into());
        }
        let most = self.chips(seat).min(self.options.limit);
        if bet.len() as u32 > most {
            return Some(Objection::TooManyChips { most }.into());
        }
        None
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match (action, &mut self.phase) {
            (Move::Bet(bet), Phase::Betting(bets)) => bets.put(seat, bet),
            (Move::Order(mine, theirs), Phase::Ordering(orders)) => orders.put(seat, [mine, theirs]),
            (Move::Place(theirs, mine), Phase::Betting(bets)) => {
                bets.put(self.sides[seat], theirs);
                bets.put(seat, mine);
            }
            (Move::Buy(envelope), _) => {
                let at = usize::from(envelope.0 - 1);
                table.charge_in_secret(seat, self.price(), PaymentReason::game(label!("paid-for-clue")));
                self.buyers[at].insert(seat);
                table.announce(Event::Sold { envelope });
                table.tell(self.party(seat), Event::Shown { seat, clue: self.puzzle.for_sale[at] });
            }
            (Move::Visit(host), _) => {
                self.rooms[seat] = host;
                table.announce(Event::Visited { seat, host });
            }
            (Move::Shield(other), _) => {
                table.announce(Event::Shielded { seat, other });
                self.shielded = Some(other);
                self.finish_confined(Seats::one(seat), [seat, other].into_iter().collect(), table);
            }
            (Move::Bet(_) | Move::Order(..) | Move::Place(..), _) => {}
        }
    }

    fn close(&mut self, table: &mut Table) {
        match &mut self.phase {
            Phase::Ordering(orders) => {
                orders.open().for_each(|(seat, order)| self.orders[seat] = order);
                for (seat, &[own, guests]) in self.orders.iter() {
                    table.tell(self.party(seat), Event::Ordered { seat, own, guests });
                }
                self.phase = Phase::Betting(Sealed::new(self.everyone()));
                table.begin(Clock::WINDOW);
            }
            Phase::Betting(bets) => {
                self.bets.push(self.sides.map(|seat, _| bets.of(seat).unwrap_or_default()));
                table.announce(Event::Backed {
                    totals: Horse::every().map(|horse| self.total(horse)).collect(),
                });
                self.gallop(table);
            }
            Phase::Talking => self.gallop(table),
            Phase::Shielding(_) | Phase::Run => {}
        }
    }

    fn leave(&mut self, seat: Seat, table: &mut Table) {
        self.present.remove(seat);
        if self.phase == Phase::Shielding(seat) {
            self.rank_confined(table);
        }
    }

    /// A party's best winnings, once the race is run.
    fn score(&self, seat: Seat) -> i32 {
        let best = self
            .party(seat)
            .iter()
            .filter(|_| self.round == ROUNDS)
            .map(|member| self.winnings(member))
            .max();
        best.unwrap_or(0) as i32
    }

    fn has_move(&self, verb: &Verb) -> bool {
        !self.guests().is_empty() || ![Move::ORDER, Move::PLACE, Move::VISIT, Move::SHIELD].contains(&verb)
    }

    fn pay(&self, _: &Outcome, table: &mut Table) {
        let paid = self.sides.such_that(|&side| self.round == ROUNDS && table.contenders().contains(side));
        table.award_each(paid, |seat| self.winnings(seat) / self.options.chips_per_garnet);
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self, viewer)
    }

    #[inline]
    fn constants() -> Constants {
        Constants::default().with_every::<Horse>("HORSES")
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        knowledge::redeal(self, seat, chance);
    }

    fn talk(&self, cast: &Cast) -> Vec<Channel> {
        if self.guests().is_empty() || self.round == ROUNDS {
            return vec![Channel::hall(cast.everyone())];
        }
        let rooms = self
            .competitors
            .iter()
            .map(|host| Channel::private("Room", self.rooms.such_that(|&room| room == host)));
        rooms.chain([Channel::private("Corridor", self.guests())]).collect()
    }
}

impl Tellable<HorseRace> for Clue {
    fn is_true(&self, game: &HorseRace, _: Seat) -> bool {
        let clue = self;
        clue.fits(&game.puzzle.race.order(), &game.puzzle.race.0)
    }

    fn known(view: &View, _: Seat) -> Vec<Clue> {
        view.clues.iter().map(|card| card.clue).collect()
    }

    fn words(&self, _: &Cast) -> Message {
        self.told()
    }
}
