//! The Elevator Game: everyone's secret presses add up to each move, and tokens pay whoever placed them.

mod bargaining;
mod bot;
mod explain;
mod genius;
mod tower;
mod words;

use garnet_core::prelude::*;
use garnet_parts::Sealed;

use self::tower::{LIFTS, Lift, TowerRoom};
pub use self::words::Event;

/// What a token pays.
#[piece(1..=2)]
pub struct Points(u8);

impl From<Points> for i32 {
    fn from(points: Points) -> Self {
        points.0.into()
    }
}

const MOVING_PIECE: Gauge = Gauge { name: "piece", help: label!("gauge-piece") };
const NEAREST_TOKEN: Gauge = Gauge { name: "token", help: label!("gauge-token") };

#[options]
pub struct Options {
    #[read(number(8, 0..=12))]
    singles: u8,
    #[read(number(2, 0..=6))]
    doubles: u8,
    #[read(number(20, 0..=100))]
    prize: u32,
    #[read(number(200, 1..=500))]
    turn_cap: u32,
}

#[notation]
pub enum Move {
    #[say("place POINTS on ROOM")]
    #[seen]
    #[competitors]
    Place(Points, TowerRoom),
    #[sealed]
    Go,
    #[sealed]
    Stay,
}

#[notation]
pub enum Fact {
    #[say("going")]
    Going,
    #[say("staying")]
    Staying,
}

#[view]
#[derive(Copy)]
pub struct Token {
    pub owner: Seat,
    pub room: TowerRoom,
    pub points: Points,
}

#[view]
pub struct View {
    pub lifts: [Lift; 16],
    /// The players' piece, and then the rival one.
    pub pieces: [TowerRoom; 2],
    /// Which of them moves next.
    pub moving: u8,
    #[last(45)]
    pub tokens: Vec<Token>,
    /// The tokens that each competitor has yet to place.
    pub in_hand: BySeat<Bag<Points>>,
    pub points: BySeat<u32>,
    /// Yes is for a step.
    pub presses: BySeat<Option<bool>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Elevator {
    options: Options,
    /// The order of placing.
    order: Vec<Seat>,
    in_hand: BySeat<Bag<Points>>,
    tokens: Vec<Token>,
    pieces: [TowerRoom; 2],
    moves: u32,
    presses: Sealed<bool>,
    points: BySeat<u32>,
}

impl Elevator {
    fn placer(&self) -> Option<Seat> {
        Some(self.order[self.tokens.len() % self.order.len()]).filter(|&seat| !self.in_hand[seat].is_empty())
    }

    fn moving(&self) -> u8 {
        (self.moves % 2) as u8
    }

    fn call_presses(&mut self, table: &mut Table) {
        if self.placer().is_none() {
            self.presses = Sealed::new(table.cast().everyone());
            table.begin(Clock::WINDOW);
        }
    }
}

impl Game for Elevator {
    const INFO: Info = Info {
        minutes: 18,
        is_open_ended: true,
        variants: &[
            Variant::new(
                "s2e11",
                label!("variant-s2e11"),
                &[Role::competitors(3, 3..=3), Role::new(Part::Guest, 3, 3..=3).for_eliminated()],
            ),
            Variant {
                options: &[("singles", "4"), ("doubles", "1"), ("prize", "5")],
                ..Variant::new("open", label!("variant-open"), &[Role::competitors(6, 5..=9)])
            },
        ],
        by_day: ByDay { gauges: &[MOVING_PIECE, NEAREST_TOKEN], ..ByDay::LIVE },
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn check(options: &Options, cast: &Cast) -> Result<(), SetupError> {
        let (tokens, rooms) = (
            usize::from(options.singles + options.doubles) * cast.competitors().len(),
            TowerRoom::plain().len(),
        );
        SetupError::unless(tokens <= rooms, "singles", message!("too-many-tokens", tokens, rooms))
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        let mut order = table.chance.shuffled(table.cast().competitors().iter());
        order.sort_short_by_key(|&seat| std::cmp::Reverse(table.garnets(seat)));
        let hand = [(1, options.singles), (2, options.doubles)]
            .into_iter()
            .flat_map(|(points, copies)| std::iter::repeat_n(Points(points), copies.into()));
        let mut game = Self {
            options: options.clone(),
            in_hand: BySeat::filled(order.len(), hand.collect()),
            points: BySeat::filled(order.len(), 0),
            order,
            tokens: vec![],
            pieces: [TowerRoom::LOBBY; 2],
            moves: 0,
            presses: Sealed::new(Seats::EMPTY),
        };
        game.call_presses(table);
        game
    }

    fn awaited(&self) -> Seats {
        self.placer().map_or_else(|| self.presses.missing(), Seats::one)
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        match self.placer() {
            Some(placer) if placer == seat => {
                let free = TowerRoom::plain() - self.tokens.iter().map(|token| token.room).collect();
                prompt.offer(Move::Place, (self.in_hand[seat].kinds(), free));
            }
            Some(_) => {}
            None => [Move::Go, Move::Stay].into_iter().for_each(|press| prompt.allow(press)),
        }
    }

    fn play(&mut self, owner: Seat, action: Move, table: &mut Table) {
        let Move::Place(points, room) = action else { return self.presses.put(owner, action == Move::Go) };
        let token = Token { owner, room, points };
        self.in_hand[owner] = self.in_hand[owner] - Bag::one(points);
        self.tokens.push(token);
        table.announce(Event::Placed { token });
        self.call_presses(table);
    }

    fn close(&mut self, table: &mut Table) {
        let (piece, steps) = (self.moving(), self.presses.open().filter(|&(_, goes)| goes).count() as u8);
        let [stop, to] = self.pieces[usize::from(piece)].advance(steps);
        (self.pieces[usize::from(piece)], self.moves) = (to, self.moves + 1);
        let moved = Event::Moved { piece, steps, stop, to };
        // There are a hundred moves or so, and only the rides are worth a pause.
        if stop == to {
            table.announce(moved)
        } else {
            table.reveal(moved)
        }
        if let Some(&token) = self.tokens.iter().find(|token| token.room == to && steps > 0) {
            self.points[token.owner] += u32::from(token.points.0);
            table.announce(Event::Scored { token });
        }
        let is_capped = to != TowerRoom::ROOF
            && piece == 1
            && table.capped(self.moves / 2, self.options.turn_cap, CapUnit::Turn);
        if to == TowerRoom::ROOF || is_capped {
            let standing = Outcome::by(table.contenders(), |seat| (self.points[seat], table.garnets(seat)));
            let mut outcome = if standing.winners.len() > 1 { table.break_ties(standing) } else { standing };
            let rest = table.cast().competitors() - outcome.winners;
            if rest.len() == 2 && !table.began_before(2) {
                outcome.losers = rest;
                outcome.exceptions = Exceptions { no_spare: true, condemned: rest, ..Exceptions::default() };
            }
            table.finish(if is_capped { outcome.ended(Ending::Capped) } else { outcome });
        } else {
            table.begin(Clock::WINDOW);
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.points[seat] as i32
    }

    /// The order of placing is that of the garnets.
    fn progress(&self, seat: Seat) -> i32 {
        self.score(seat) * Seat::LIMIT as i32
            - self.order.iter().take_while(|&&other| other != seat).count() as i32
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        table.award(outcome.winners.filter(|_| self.pieces[0] == TowerRoom::ROOF), self.options.prize);
    }

    fn gauge(view: &View, seat: Seat, gauge: Gauge) -> Option<i32> {
        let ahead = |token: &Token| token.room.index() - view.pieces[usize::from(view.moving)].index();
        match gauge {
            MOVING_PIECE => Some(i32::from(view.moving) + 1),
            _ => view
                .tokens
                .iter()
                .filter(|token| token.owner == seat)
                .map(ahead)
                .filter(|&rooms| rooms > 0)
                .min(),
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            lifts: LIFTS,
            pieces: self.pieces,
            moving: self.moving(),
            tokens: self.tokens.clone(),
            in_hand: self.in_hand.clone(),
            points: self.points.clone(),
            presses: self.presses.all_seen_by(viewer),
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        self.presses.redeal(seat, |_| Some(chance.percent(50)));
    }
}

impl Tellable<Elevator> for Fact {
    fn is_true(&self, game: &Elevator, teller: Seat) -> bool {
        game.presses.of(teller) == Some(*self == Fact::Going)
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        let press = view.presses.get(seat).copied().flatten();
        press.map(|goes| if goes { Fact::Going } else { Fact::Staying }).into_iter().collect()
    }
}
