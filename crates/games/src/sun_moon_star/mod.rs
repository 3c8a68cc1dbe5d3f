//! Sun Moon Star: bet on what each onlooker has hidden under a cup, on their word or in spite of it.

mod bargaining;
mod bot;
mod explain;
mod genius;
mod odds;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Reruns, Sealed};

pub use self::words::Event;
use self::words::Objection;

#[piece]
pub enum Symbol {
    Sun,
    Moon,
    Star,
}

/// The chips on each symbol.
type SymbolStakes = [u32; 3];

#[options]
pub struct Options {
    #[read(number(4, 1..=100))]
    chips: u32,
    #[read(duration(Millis::minutes(10)))]
    talk_time: Millis,
    #[read(switch(false))]
    wagers: bool,
    #[read(seats(Control::Text))]
    order: Vec<Seat>,
}

#[notation]
pub enum Move {
    #[say("hide SYMBOL")]
    #[sealed]
    #[helpers]
    Hide(Symbol),
    #[say("wager GARNETS on SEAT")]
    #[sealed]
    #[seen]
    #[helpers]
    Wager(u32, Seat),
    #[sealed]
    #[seen]
    #[helpers]
    Abstain,
    #[say("bet CHIPS on SYMBOL")]
    #[seen]
    #[competitors]
    Bet(u32, Symbol),
    #[seen]
    #[competitors]
    Done,
}

#[notation]
pub enum Fact {
    #[say("hid SYMBOL")]
    Hid(Symbol),
}

#[piece]
pub enum Stage {
    Hiding,
    Talking,
    Wagering,
    Betting,
}

#[view]
#[derive(Copy)]
pub struct Wager {
    pub on: Seat,
    pub garnets: u32,
}

#[view]
pub struct View {
    pub stage: Stage,
    pub game: u8,
    #[last(14)]
    pub order: Vec<Seat>,
    /// How many cups have been lifted.
    pub lifted: u8,
    /// By whose cup it is: those that have been lifted, and the viewer's own.
    pub cups: BySeat<Option<Symbol>>,
    /// Not counting what is staked.
    pub chips: Pair<u32>,
    pub stakes: Pair<SymbolStakes>,
    /// Who bets first in this round, and who is betting now.
    pub leader: Seat,
    pub turn: Seat,
    /// The least and the most that the one who is betting may stake in all.
    pub least: u32,
    pub most: u32,
    pub wagers: BySeat<Option<Wager>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SunMoonStar {
    options: Options,
    reruns: Reruns,
    stage: Stage,
    order: Vec<Seat>,
    cups: Sealed<Symbol>,
    lifted: usize,
    wagers: Sealed<Option<Wager>>,
    /// With what is staked.
    chips: Pair<u32>,
    stakes: Pair<SymbolStakes>,
    leader: Seat,
    turn: Seat,
}

impl SunMoonStar {
    fn new_game(
        options: Options,
        reruns: Reruns,
        leader: Seat,
        wagers: Sealed<Option<Wager>>,
        table: &mut Table,
    ) -> Self {
        let onlookers = table.cast().everyone() - Seats::DUEL;
        let order = if options.order.is_empty() {
            table.chance.shuffled(onlookers.iter())
        } else {
            options.order.clone()
        };
        table.announce(Event::Lined { order: order.clone() });
        table.begin(Clock::WINDOW);
        let (cups, chips, stakes) = (Sealed::new(onlookers), Pair::both(options.chips), Pair::default());
        Self {
            options,
            reruns,
            stage: Stage::Hiding,
            order,
            cups,
            lifted: 0,
            wagers,
            chips,
            stakes,
            leader,
            turn: leader,
        }
    }

    fn staked(&self, seat: Seat) -> u32 {
        self.stakes[seat].iter().sum()
    }

    /// The first may stake up to half of the other's chips, and the second must at least double that stake.
    fn limits(&self) -> (u32, u32) {
        let (own, rival) = (self.chips[self.turn], self.turn.rival());
        if self.turn == self.leader {
            (0, own.min(self.chips[rival] / 2))
        } else {
            (2 * self.staked(rival), own)
        }
    }

    fn unbacked(&self) -> Set<Symbol> {
        Set::all().filter(|symbol| self.stakes[self.turn][symbol as usize] == 0)
    }

    fn end_turn(&mut self, table: &mut Table) {
        let seat = self.turn;
        table.announce(Event::Staked { seat, stakes: self.stakes[seat] });
        if seat == self.leader { self.turn = seat.rival() } else { self.lift(table) }
    }

    fn lift(&mut self, table: &mut Table) {
        let (seat, stakes) = (self.order[self.lifted], self.stakes);
        let symbol = self.cups.of(seat).expect("every cup is set before the betting");
        self.chips =
            Pair::from_fn(|side| self.chips[side] - self.staked(side) + 3 * stakes[side][symbol as usize]);
        table.reveal(Event::Lifted { seat, symbol, stakes, chips: self.chips });
        (self.lifted, self.stakes, self.leader, self.turn) =
            (self.lifted + 1, Pair::default(), self.turn, self.turn);
        if self.lifted < self.order.len() && Seats::DUEL.iter().all(|side| self.chips[side] > 0) {
            return;
        }
        if let Some(winner) = self.chips.leader() {
            table.finish(Outcome::won_by(winner));
        } else if self.reruns.after_draw(table) {
            let opener = if self.reruns.game() % 2 == 1 { table.first() } else { table.first().rival() };
            *self = Self::new_game(self.options.clone(), self.reruns, opener, self.wagers.clone(), table);
        }
    }

    fn take_wagers(&mut self, table: &mut Table) {
        for seat in self.wagers.choosers().iter() {
            let wager = self
                .wagers
                .of(seat)
                .flatten()
                .map(|wager| Wager { garnets: wager.garnets.min(table.garnets(seat)), ..wager });
            self.wagers.put(seat, wager.filter(|wager| wager.garnets > 0));
            if let Some(Some(Wager { on, garnets })) = self.wagers.of(seat) {
                table.announce(Event::Wagered { seat, on });
                table.transfer(Transfer::new(
                    seat,
                    Account::Bank,
                    garnets,
                    PaymentReason::game(label!("paid-wager")),
                ));
            }
        }
    }
}

impl Game for SunMoonStar {
    const INFO: Info = Info {
        has_opener: true,
        variants: &[
            Variant {
                options: &[("wagers", "yes")],
                helpers_wager: true,
                ..Variant::new(
                    "s2e2",
                    label!("variant-ten-cups"),
                    &[Role::DUELLISTS, Role::new(Part::Onlooker, 10, 2..=14)],
                )
                .with_allowance(3)
            },
            Variant::new(
                "s2e4",
                label!("variant-eight-cups"),
                &[Role::DUELLISTS, Role::new(Part::Onlooker, 8, 2..=14)],
            )
            .with_allowance(3),
        ],
        ..Info::DEATH_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn check(options: &Options, cast: &Cast) -> Result<(), SetupError> {
        let named: Seats = options.order.iter().copied().collect();
        SetupError::unless(
            named.is_empty() || named == cast.everyone() - Seats::DUEL,
            "order",
            label!("fault-order"),
        )
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        Self::new_game(options.clone(), Reruns::default(), table.first(), Sealed::new(Seats::EMPTY), table)
    }

    fn awaited(&self) -> Seats {
        match self.stage {
            Stage::Hiding => self.cups.missing(),
            Stage::Talking => Seats::EMPTY,
            Stage::Wagering => self.wagers.missing(),
            Stage::Betting => self.turn.into(),
        }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        match self.stage {
            Stage::Hiding if self.cups.choosers().contains(seat) => prompt.offer(Move::Hide, Set::all()),
            Stage::Wagering if self.wagers.choosers().contains(seat) => {
                prompt.pass(Move::Abstain);
                prompt.offer(Move::Wager, (1..=prompt.garnets(), Seats::DUEL));
            }
            Stage::Betting if seat == self.turn => {
                let ((least, most), staked, open) = (self.limits(), self.staked(seat), self.unbacked());
                let short = least.saturating_sub(staked);
                match open.first().filter(|_| short > 0) {
                    Some(symbol) => prompt.fallback(Move::Bet(short, symbol)),
                    None => prompt.pass(Move::Done),
                }
                // The last symbol must make up whatever the stake still lacks.
                let fewest = if open.len() == 1 { short.max(1) } else { 1 };
                prompt.offer(Move::Bet, (fewest..=most - staked, open));
            }
            _ => {}
        }
    }

    fn objection(&self, seat: Seat, action: &Move) -> Option<Refusal> {
        let (least, most) = self.limits();
        let is_betting = self.stage == Stage::Betting && seat == self.turn;
        match *action {
            Move::Done if is_betting && self.staked(seat) < least => {
                Some(Objection::StakeTooLow { least }.into())
            }
            Move::Bet(chips, _) if is_betting && chips > most - self.staked(seat) => {
                Some(Objection::StakeTooHigh { most }.into())
            }
            _ => None,
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Hide(symbol) => self.cups.put(seat, symbol),
            Move::Wager(garnets, on) => self.wagers.put(seat, Some(Wager { on, garnets })),
            Move::Abstain => self.wagers.put(seat, None),
            Move::Done => self.end_turn(table),
            Move::Bet(chips, symbol) => {
                self.stakes[seat][symbol as usize] = chips;
                if self.unbacked().is_empty() || self.staked(seat) == self.limits().1 {
                    self.end_turn(table);
                }
            }
        }
    }

    fn close(&mut self, table: &mut Table) {
        let solvent = self.cups.choosers().filter(|seat| table.garnets(seat) > 0);
        self.stage = match self.stage {
            Stage::Hiding => {
                table.begin(Clock::TALK.of(self.options.talk_time));
                Stage::Talking
            }
            Stage::Talking if self.options.wagers && self.reruns.game() == 1 && !solvent.is_empty() => {
                self.wagers = Sealed::new(solvent);
                table.begin(Clock::WINDOW);
                Stage::Wagering
            }
            Stage::Wagering => {
                self.take_wagers(table);
                Stage::Betting
            }
            Stage::Talking | Stage::Betting => Stage::Betting,
        };
    }

    fn score(&self, seat: Seat) -> i32 {
        self.chips[seat] as i32
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        let won = |seat| self.wagers.of(seat).flatten().filter(|wager| outcome.winners.contains(wager.on));
        let taken = self.wagers.choosers().filter(|_| self.stage != Stage::Wagering);
        table.award_each(taken, |seat| won(seat).map_or(0, |wager| 2 * wager.garnets));
    }

    fn view(&self, viewer: Viewer) -> View {
        let (least, most) = self.limits();
        let knower = |is_open| if is_open { Viewer::Host } else { viewer };
        let cups = self.cups.all_seen_by(Viewer::Host);
        View {
            stage: self.stage,
            game: self.reruns.game(),
            order: self.order.clone(),
            lifted: self.lifted as u8,
            cups: cups
                .map(|seat, _| self.cups.seen_by(knower(self.order[..self.lifted].contains(&seat)), seat)),
            chips: Pair::from_fn(|seat| self.chips[seat] - self.staked(seat)),
            stakes: self.stakes,
            leader: self.leader,
            turn: self.turn,
            least,
            most,
            wagers: self
                .wagers
                .all_seen_by(knower(self.stage != Stage::Wagering))
                .map(|_, wager| wager.flatten()),
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let (known, lifted) = (self.cups.clone(), &self.order[..self.lifted]);
        self.cups.redeal(seat, |other| {
            if lifted.contains(&other) { known.of(other) } else { chance.among(Set::all()) }
        });
        if self.stage == Stage::Wagering {
            self.wagers.redeal(seat, |_| Some(chance.among(Seats::DUEL).map(|on| Wager { on, garnets: 1 })));
        }
    }
}

impl Tellable<SunMoonStar> for Fact {
    fn is_true(&self, game: &SunMoonStar, teller: Seat) -> bool {
        let &Fact::Hid(symbol) = self;
        game.cups.of(teller) == Some(symbol)
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        let is_hidden = |_: &&Symbol| !view.order[..view.lifted.into()].contains(&seat);
        view.cups.get(seat).into_iter().flatten().filter(is_hidden).map(|&symbol| Fact::Hid(symbol)).collect()
    }
}
