//! Tactical Yutnori: a race round the board in which the four players choose how the sticks fall.

mod bargaining;
mod board;
mod bot;
mod explain;
mod genius;
mod race;
mod setup;
mod view;
mod words;

use garnet_core::prelude::*;
use garnet_parts::Sealed;

use self::board::{Board, Piece, Station, Step, Steps};
pub use self::setup::Options;
pub use self::view::View;
pub use self::words::Event;
use self::words::Objection;

#[piece]
pub enum Face {
    Blank,
    Marked,
}

#[notation]
pub enum Move {
    #[say("partner SEAT")]
    #[seen]
    #[competitors]
    Partner(Seat),
    #[say("wager on SEAT")]
    #[sealed]
    #[helpers]
    Wager(Seat),
    #[sealed]
    #[helpers]
    Abstain,
    #[say("throw FACE")]
    #[seen]
    #[sealed]
    Throw(Face),
    #[say("move STATION by THROW")]
    #[seen]
    Go(Station, Steps),
    #[say("cut STATION by THROW")]
    #[seen]
    Cut(Station, Steps),
}

impl From<Step> for Move {
    fn from(Step { from, steps, short, .. }: Step) -> Self {
        if short { Self::Cut(from, steps) } else { Self::Go(from, steps) }
    }
}

#[notation]
pub enum Fact {
    #[say("threw FACE")]
    Threw(Face),
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Choosing(Seat),
    Wagering(Sealed<Option<Seat>>),
    Throwing(Sealed<Face>),
    Moving,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TacticalYutnori {
    options: Options,
    everyone: Seats,
    opener: Seat,
    partners: Pair<Option<Seat>>,
    stakes: u32,
    /// Who has wagered on each competitor.
    backers: Pair<Seats>,
    board: Board,
    /// A place in the order of play.
    turn: usize,
    bank: Bag<Steps>,
    throws: u32,
    phase: Phase,
}

impl TacticalYutnori {
    /// The order of play, once both have a partner. Each player's ally is as far from the other end.
    fn order(&self) -> Option<[Seat; 4]> {
        let (first, second) = (self.opener, self.opener.rival());
        Some([first, self.partners[second]?, second, self.partners[first]?])
    }

    fn mover(&self) -> Seat {
        self.order().map_or(self.opener, |order| order[self.turn])
    }

    fn team(&self, competitor: Seat) -> Seats {
        self.partners[competitor].into_iter().chain([competitor]).collect()
    }

    fn players(&self) -> Seats {
        self.team(Seat::FIRST) | self.team(Seat::SECOND)
    }

    fn pieces(&self, competitor: Seat) -> [Piece; 2] {
        self.board.pieces[if competitor == self.opener { 0 } else { 2 }]
    }

    fn steps(&self) -> impl Iterator<Item = Step> {
        self.board.steps(self.turn, if self.phase == Phase::Moving { self.bank.kinds() } else { Set::EMPTY })
    }

    fn take_stakes(&mut self, table: &mut Table) {
        for partner in (self.players() - Seats::DUEL).iter() {
            let stake = self.options.stake.min(table.garnets(partner));
            table.transfer(Transfer::new(
                partner,
                Account::Bank,
                stake,
                PaymentReason::game(label!("paid-stake")),
            ));
            self.stakes += stake;
        }
        let onlookers = (self.everyone - self.players()).filter(|seat| table.garnets(seat) > 0);
        if self.options.wagers && !onlookers.is_empty() {
            self.phase = Phase::Wagering(Sealed::new(onlookers));
            table.begin(Clock::WINDOW);
        } else {
            self.call_throw(table);
        }
    }

    fn call_throw(&mut self, table: &mut Table) {
        if table.capped(self.throws, self.options.throw_cap, CapUnit::Throw) {
            return table.finish_at_cap(|seat| self.progress(seat));
        }
        self.phase = Phase::Throwing(Sealed::new(self.players()));
        table.begin(Clock::WINDOW);
    }

    fn score_throw(&mut self, blank: Seats, table: &mut Table) {
        let steps = Steps::of(blank.len());
        (self.bank, self.throws) = (self.bank + Bag::one(steps), self.throws + 1);
        table.reveal(Event::Thrown { seat: self.mover(), blank, steps });
        if steps.throws_again() { self.call_throw(table) } else { self.go_on(table) }
    }

    fn take_step(&mut self, step: Step, table: &mut Table) {
        let (seat, order) = (self.mover(), self.order().expect("pieces move only once both have a partner"));
        self.bank = self.bank - Bag::one(step.steps);
        let capture = self.board.advance(self.turn, step);
        table.announce(if step.to == Some(step.from) {
            Event::Wasted { seat }
        } else {
            Event::Moved { seat, step }
        });
        if let Some((victim, pieces)) = capture {
            table.announce(Event::Captured { seat, victim: order[victim], pieces });
        }
        if Seats::DUEL.contains(seat) && self.board.is_home(self.turn) {
            table.finish(Outcome::won_by(seat));
        } else if capture.is_some() && self.options.capture_throws_again {
            self.call_throw(table);
        } else {
            self.go_on(table);
        }
    }

    /// Has the mover spend another throw if any is of use, and otherwise passes the turn.
    fn go_on(&mut self, table: &mut Table) {
        let usable = if self.board.is_on_board(self.turn) {
            self.bank.kinds()
        } else {
            self.bank.kinds().without(Steps::BACK)
        };
        if !usable.is_empty() && !self.board.is_home(self.turn) {
            self.phase = Phase::Moving;
            return table.begin(Clock::TURN);
        }
        if !std::mem::take(&mut self.bank).is_empty() {
            table.announce(Event::Wasted { seat: self.mover() });
        }
        self.turn = self.board.next_player(self.turn);
        self.call_throw(table);
    }
}

impl Game for TacticalYutnori {
    const INFO: Info = Info {
        minutes: 20,
        has_opener: true,
        is_open_ended: true,
        variants: setup::VARIANTS,
        by_day: ByDay { gauges: &[Gauge { name: "ours", help: label!("gauge-ours") }], ..ByDay::LIVE },
        ..Info::DEATH_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn check(_: &Options, cast: &Cast) -> Result<(), SetupError> {
        SetupError::unless(cast.is_paired(Part::Partner), "backs", label!("fault-unpaired"))
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        let mut game = Self {
            options: options.clone(),
            everyone: table.cast().everyone(),
            opener: table.first(),
            partners: Pair::from_fn(|seat| {
                (table.cast().side(seat) & table.cast().playing(Part::Partner)).first()
            }),
            stakes: 0,
            backers: Pair::default(),
            board: Board::EMPTY,
            turn: 0,
            bank: Bag::EMPTY,
            throws: 0,
            phase: Phase::Choosing(table.first()),
        };
        if game.order().is_some() {
            game.take_stakes(table);
        }
        game
    }

    fn awaited(&self) -> Seats {
        match &self.phase {
            Phase::Choosing(seat) => Seats::one(*seat),
            Phase::Wagering(wagers) => wagers.missing(),
            Phase::Throwing(sticks) => sticks.missing(),
            Phase::Moving => Seats::one(self.mover()),
        }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        match &self.phase {
            Phase::Choosing(chooser) if *chooser == seat => {
                prompt.offer(Move::Partner, self.everyone - self.players())
            }
            Phase::Wagering(wagers) if wagers.choosers().contains(seat) => {
                prompt.pass(Move::Abstain);
                prompt.offer(Move::Wager, if prompt.garnets() > 0 { Seats::DUEL } else { Seats::EMPTY });
            }
            Phase::Throwing(sticks) if sticks.choosers().contains(seat) => {
                prompt.offer(Move::Throw, Set::all())
            }
            Phase::Moving if self.mover() == seat => self.steps().for_each(|step| prompt.allow(step.into())),
            _ => {}
        }
    }

    fn objection(&self, _: Seat, action: &Move) -> Option<Refusal> {
        let (Move::Go(from, steps) | Move::Cut(from, steps)) = *action else { return None };
        if self.phase != Phase::Moving || self.steps().any(|step| Move::from(step) == *action) {
            return None;
        }
        let objection = if self.bank.count(steps) == 0 {
            Objection::NoSuchThrow { throws: self.bank }
        } else if self.steps().all(|step| step.from != from) {
            Objection::NoPieceCanMove(from)
        } else if steps == Steps::BACK {
            Objection::BackNeedsMove
        } else {
            Objection::NoShortWay
        };
        Some(objection.into())
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match (action, &mut self.phase) {
            (Move::Partner(partner), _) => {
                self.partners[seat] = Some(partner);
                table.announce(Event::Partnered { seat, partner });
                if seat == self.opener {
                    self.phase = Phase::Choosing(seat.rival())
                } else {
                    self.take_stakes(table)
                }
            }
            (Move::Wager(on), Phase::Wagering(wagers)) => wagers.put(seat, Some(on)),
            (Move::Abstain, Phase::Wagering(wagers)) => wagers.put(seat, None),
            (Move::Throw(face), Phase::Throwing(sticks)) => sticks.put(seat, face),
            (action, _) => {
                let step = self.steps().find(|&step| Move::from(step) == action);
                step.into_iter().for_each(|step| self.take_step(step, table));
            }
        }
    }

    fn close(&mut self, table: &mut Table) {
        match &mut self.phase {
            Phase::Wagering(wagers) => {
                for (seat, on) in wagers.open() {
                    if let Some(on) = on.filter(|_| table.garnets(seat) > 0) {
                        table.transfer(Transfer::new(
                            seat,
                            Account::Bank,
                            1,
                            PaymentReason::game(label!("paid-wager")),
                        ));
                        self.backers[on].insert(seat);
                    }
                }
                table.announce(Event::Wagered { backers: self.backers });
                self.call_throw(table);
            }
            Phase::Throwing(sticks) => {
                let blank =
                    sticks.open().filter(|&(_, face)| face == Face::Blank).map(|(seat, _)| seat).collect();
                self.score_throw(blank, table);
            }
            Phase::Choosing(_) | Phase::Moving => {}
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.pieces(seat).iter().filter(|&&piece| piece == Piece::Home).count() as i32
    }

    fn progress(&self, seat: Seat) -> i32 {
        -(self.pieces(seat).map(Piece::steps_left).iter().sum::<u32>() as i32)
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        for winner in outcome.winners.iter() {
            table.award(self.team(winner).without(winner), self.stakes);
            table.award(self.backers[winner], 2);
        }
    }

    fn gauge(view: &View, seat: Seat, _: Gauge) -> Option<i32> {
        let (order, turn) = (view.order?, usize::from(view.turn));
        Some([order[turn], order[3 - turn]].contains(&seat).into())
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self, viewer)
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        match &mut self.phase {
            Phase::Wagering(wagers) => wagers.redeal(seat, |_| Some(chance.among(Seats::DUEL))),
            Phase::Throwing(sticks) => sticks.redeal(seat, |_| chance.among(Set::all())),
            Phase::Choosing(_) | Phase::Moving => {}
        }
    }

    fn talk(&self, cast: &Cast) -> Vec<Channel> {
        if self.order().is_none() {
            return vec![Channel::hall(cast.everyone())];
        }
        let teams = Seats::DUEL.iter().map(|seat| Channel::private("Team", self.team(seat)));
        teams
            .chain([
                Channel::hall(self.players()),
                Channel::private("Gallery", self.everyone - self.players()),
            ])
            .collect()
    }
}

impl Tellable<TacticalYutnori> for Fact {
    fn is_true(&self, game: &TacticalYutnori, teller: Seat) -> bool {
        let &Fact::Threw(face) = self;
        matches!(&game.phase, Phase::Throwing(sticks) if sticks.of(teller) == Some(face))
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        view.sticks.get(seat).into_iter().flatten().map(|&face| Fact::Threw(face)).collect()
    }
}
