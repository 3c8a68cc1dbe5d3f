//! Winning Streak: rock, paper, scissors down a line of people who have chosen sides.

mod bargaining;
mod bot;
mod explain;
mod genius;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Reruns, Sealed};

pub use self::words::Event;

/// This many drawn throws in a row lose the hand.
const MOST_DRAWS: u8 = 10;

#[piece]
pub enum Throw {
    Rock,
    Paper,
    Scissors,
}

impl Throw {
    fn victor(self) -> Self {
        self.victim().victim()
    }

    fn victim(self) -> Self {
        match self {
            Self::Rock => Self::Scissors,
            Self::Paper => Self::Rock,
            Self::Scissors => Self::Paper,
        }
    }
}

#[options]
pub struct Options {
    #[read(duration(Millis::minutes(30)))]
    talk_time: Millis,
    #[read(seats(Control::Text))]
    order: Vec<Seat>,
}

#[notation]
pub enum Move {
    #[say("throw THROW against SEAT")]
    #[sealed]
    #[seen]
    Throw(Throw, Seat),
}

#[notation]
pub enum Fact {
    #[say("threw THROW")]
    Threw(Throw),
}

/// A hand that has been decided.
#[view]
#[derive(Copy)]
pub struct Hand {
    pub throw: Throw,
    pub answer: Throw,
    pub won: bool,
}

/// One competitor's way down the line.
#[view]
#[derive(Default)]
pub struct Run {
    #[last(20)]
    pub hands: Vec<Hand>,
    pub streak: u8,
    pub best: u8,
    /// The competitor's latest throw, drawn ones included.
    pub last: Option<Throw>,
}

#[view]
pub struct View {
    pub game: u8,
    #[last(20)]
    pub order: Vec<Seat>,
    /// Those who join the line when the talking ends. Only they know it until then.
    pub returning: Seats,
    pub runs: Pair<Run>,
    /// Whose run it is, or nobody's while they talk.
    pub runner: Option<Seat>,
    /// Drawn throws in the hand under way.
    pub draws: u8,
    /// This many drawn throws in a row lose the hand.
    #[unobserved]
    pub most_draws: u8,
    pub sealed: BySeat<Option<Throw>>,
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Talking,
    Throwing { runner: Seat, draws: u8, throws: Sealed<Throw> },
}

#[derive(Clone, Debug, PartialEq)]
pub struct WinningStreak {
    options: Options,
    reruns: Reruns,
    opener: Seat,
    order: Vec<Seat>,
    returning: Seats,
    runs: Pair<Run>,
    phase: Phase,
}

impl WinningStreak {
    fn new_game(options: Options, reruns: Reruns, opener: Seat, table: &mut Table) -> Self {
        let cast = table.cast();
        let returning = if reruns.game() == 1 { cast.playing(Part::Guest) } else { Seats::EMPTY };
        let lined_up = cast.everyone() - Seats::DUEL - returning;
        let order = match &options.order[..] {
            [] => table.chance.shuffled(lined_up.iter()),
            fixed => fixed.iter().copied().filter(|&seat| lined_up.contains(seat)).collect(),
        };
        table.announce(Event::Lined { order: order.clone() });
        table.begin(Clock::TALK.of(options.talk_time));
        Self { options, reruns, opener, order, returning, runs: Pair::default(), phase: Phase::Talking }
    }

    fn slot_in_returning(&mut self, table: &mut Table) {
        let seats = std::mem::take(&mut self.returning);
        if seats.is_empty() {
            return;
        }
        for seat in seats.iter() {
            self.order.insert(table.chance.between(0, self.order.len() as u32) as usize, seat);
        }
        if !self.options.order.is_empty() {
            self.order.clone_from(&self.options.order);
        }
        table.reveal(Event::Returned { seats, order: self.order.clone() });
    }

    fn opponent(&self, runner: Seat) -> Option<Seat> {
        self.order.get(self.runs[runner].hands.len()).copied()
    }

    fn call_throws(&mut self, runner: Seat, draws: u8, table: &mut Table) {
        let throws = Sealed::new(self.opponent(runner).into_iter().chain([runner]).collect());
        self.phase = Phase::Throwing { runner, draws, throws };
        table.begin(Clock::WINDOW);
    }

    fn score_throws(&mut self, runner: Seat, draws: u8, throws: Pair<Throw>, table: &mut Table) {
        let (throw, answer) = (throws[Seat::FIRST], throws[Seat::SECOND]);
        let opponent = self.opponent(runner).expect("two throws were made, so the runner has an opponent");
        let run = &mut self.runs[runner];
        run.last = Some(throw);
        if throw == answer && draws + 1 < MOST_DRAWS {
            table.reveal(Event::Drew { runner, opponent, throw });
            return self.call_throws(runner, draws + 1, table);
        }
        let hand = Hand { throw, answer, won: throw.victim() == answer };
        run.streak = if hand.won { run.streak + 1 } else { 0 };
        run.best = run.best.max(run.streak);
        run.hands.push(hand);
        table.reveal(Event::Thrown { runner, opponent, hand, streak: run.streak });
        self.go_on(runner, table);
    }

    fn go_on(&mut self, runner: Seat, table: &mut Table) {
        let (run, target) = (&self.runs[runner], self.runs[runner.rival()].best);
        let left = (self.order.len() - run.hands.len()) as u8;
        if runner == self.opener {
            self.call_throws(if left > 0 { runner } else { runner.rival() }, 0, table);
        } else if run.best > target {
            table.finish(Outcome::won_by(runner));
        } else if run.best.max(run.streak + left) < target {
            table.finish(Outcome::won_by(self.opener));
        } else if left > 0 {
            self.call_throws(runner, 0, table);
        } else if self.reruns.after_draw(table) {
            *self = Self::new_game(self.options.clone(), self.reruns, runner, table);
        }
    }

    fn throws(&self) -> Option<&Sealed<Throw>> {
        if let Phase::Throwing { throws, .. } = &self.phase { Some(throws) } else { None }
    }
}

impl Game for WinningStreak {
    const INFO: Info = Info {
        minutes: 12,
        has_opener: true,
        variants: &[
            Variant::new(
                "s1e1",
                label!("variant-eleven"),
                &[Role::DUELLISTS, Role::new(Part::Onlooker, 11, 1..=14)],
            )
            .with_allowance(3),
            Variant::new(
                "s1e2",
                label!("variant-ten"),
                &[Role::DUELLISTS, Role::new(Part::Onlooker, 10, 1..=14)],
            )
            .with_allowance(3),
            Variant::new(
                "s1e5",
                label!("variant-returning"),
                &[
                    Role::DUELLISTS,
                    Role::new(Part::Onlooker, 7, 1..=13),
                    Role::new(Part::Guest, 4, 1..=7).for_eliminated(),
                ],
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
        let is_whole = named.is_empty() || named == cast.everyone() - Seats::DUEL;
        SetupError::unless(is_whole, "order", label!("fault-order"))
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        Self::new_game(options.clone(), Reruns::default(), table.first(), table)
    }

    fn awaited(&self) -> Seats {
        self.throws().map_or(Seats::EMPTY, Sealed::missing)
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        if let Some(pair) = self.throws().map(Sealed::choosers).filter(|pair| pair.contains(seat)) {
            prompt.offer(Move::Throw, (Set::all(), pair.without(seat)));
        }
    }

    fn play(&mut self, seat: Seat, Move::Throw(throw, _): Move, _: &mut Table) {
        if let Phase::Throwing { throws, .. } = &mut self.phase {
            throws.put(seat, throw);
        }
    }

    fn close(&mut self, table: &mut Table) {
        match self.phase {
            Phase::Talking => {
                self.slot_in_returning(table);
                self.call_throws(self.opener, 0, table);
            }
            Phase::Throwing { runner, draws, ref mut throws } => {
                if let Some(throws) = throws.open_pair() {
                    self.score_throws(runner, draws, throws, table);
                }
            }
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.runs[seat].best.into()
    }

    fn view(&self, viewer: Viewer) -> View {
        let (runner, draws) = match self.phase {
            Phase::Talking => (None, 0),
            Phase::Throwing { runner, draws, .. } => (Some(runner), draws),
        };
        View {
            game: self.reruns.game(),
            order: self.order.clone(),
            returning: if Audience::from(self.returning).includes(viewer) {
                self.returning
            } else {
                Seats::EMPTY
            },
            runs: self.runs.clone(),
            runner,
            draws,
            most_draws: MOST_DRAWS,
            sealed: self.throws().map(|throws| throws.all_seen_by(viewer)).unwrap_or_default(),
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        if let Phase::Throwing { throws, .. } = &mut self.phase {
            throws.redeal(seat, |_| chance.among(Set::all()));
        }
    }

    fn talk(&self, cast: &Cast) -> Vec<Channel> {
        let mut channels = vec![Channel::hall(cast.everyone() - self.returning)];
        channels.extend((!self.returning.is_empty()).then(|| Channel::private("Wings", self.returning)));
        channels
    }
}

impl Tellable<WinningStreak> for Fact {
    fn is_true(&self, game: &WinningStreak, teller: Seat) -> bool {
        let &Fact::Threw(throw) = self;
        game.throws().and_then(|throws| throws.of(teller)) == Some(throw)
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        view.sealed.get(seat).into_iter().flatten().map(|&throw| Fact::Threw(throw)).collect()
    }
}
