//! Bots playing each other.

mod length;

use std::ops::Add;

use crate::notation::Prompt;
use crate::{
    Bot, BySeat, Chance, ClockKind, DayPhase, Ending, Game, Match, Millis, Outcome, Referee, Relationships,
    Seat, Seats, Setup, SetupError, Tempo, TextInput,
};

/// The match time that passes while each seat has one chance to act on an open floor.
const LAP: Millis = Millis::seconds(20);

/// A match that is still going after this many chances to act is stuck.
const PATIENCE: u32 = 1_000_000;

/// A run of matches. A simulation is cut into batches of a fixed size, each with streams of its own, so
/// that one seed gives one result on any number of threads.
#[derive(Clone, Debug)]
pub struct Batch<'a> {
    pub setup: &'a Setup,
    /// Takes one competitor's seat.
    pub challenger: Bot,
    /// Fills all the other seats.
    pub field: Bot,
    /// Keeps the challenger in the first seat.
    pub fixed_seats: bool,
    /// The matches' numbers within the whole simulation.
    pub matches: std::ops::Range<u64>,
}

/// What a run of matches came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub finished: u64,
    /// Matches that a safety cap ended.
    pub capped: u64,
    /// Players' decisions.
    pub moves: u64,
    /// Under a tempo, how long people would have taken over them all.
    pub length: Millis,
    pub challenger: Record,
    pub field: Record,
}

/// A bot's competitor seats, and how many of them won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub seats: u64,
    pub wins: u64,
}

impl Add for Record {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { seats: self.seats + other.seats, wins: self.wins + other.wins }
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            finished: self.finished + other.finished,
            capped: self.capped + other.capped,
            moves: self.moves + other.moves,
            length: self.length + other.length,
            challenger: self.challenger + other.challenger,
            field: self.field + other.field,
        }
    }
}

/// A match that bots can be driven through, typed or by text.
pub(crate) trait Arena {
    /// The kind of clock and the seats awaited, or `None` once the match is over.
    fn phase(&self) -> Option<(ClockKind, Seats)>;
    fn everyone(&self) -> Seats;
    /// How long until time alone changes something, if it will.
    fn time_left(&self) -> Option<Millis>;
    fn wait(&mut self, length: Millis);
    /// Whether the floor waits for a closing, so that no time passes while there are moves to make.
    fn is_by_calendar(&self) -> bool {
        false
    }
    /// Gives a seat's bot a chance to act, and says whether it moved.
    fn act(&mut self, seat: Seat, chance: &mut Chance) -> bool;
}

/// Plays a match out, and returns the moves made. Seats that may act at once go in a random order.
#[inline]
pub(crate) fn drive(arena: &mut (impl Arena + ?Sized), chance: &mut Chance) -> u64 {
    let mut moves = 0;
    for _ in 0..PATIENCE {
        let Some((kind, awaited)) = arena.phase() else { break };
        if kind == ClockKind::Talk {
            moves += lap(arena, chance);
        } else if chance.among(awaited).is_some_and(|seat| arena.act(seat, chance)) {
            moves += 1;
        } else if let Some(left) = arena.time_left() {
            arena.wait(left);
        } else {
            break;
        }
    }
    moves
}

fn lap(arena: &mut (impl Arena + ?Sized), chance: &mut Chance) -> u64 {
    let is_open = |phase: Option<(ClockKind, Seats)>| matches!(phase, Some((ClockKind::Talk, _)));
    let (mut waiting, mut moves) = (arena.everyone(), 0);
    while let Some(seat) = chance.among(waiting).filter(|_| is_open(arena.phase())) {
        waiting.remove(seat);
        moves += u64::from(arena.act(seat, chance));
    }
    if arena.is_by_calendar() {
        arena.time_left().filter(|_| moves == 0).into_iter().for_each(|left| arena.wait(left));
    } else if is_open(arena.phase()) {
        arena.wait(LAP);
    }
    moves
}

impl Batch<'_> {
    fn challenger_seat(&self, number: u64, competitors: Seats) -> Seat {
        let turn = if self.fixed_seats { 0 } else { number % competitors.len() as u64 };
        competitors.iter().nth(turn as usize).unwrap_or(Seat::FIRST)
    }

    fn bot(&self, seat: Seat, challenger: Seat) -> Bot {
        if seat == challenger { self.challenger } else { self.field }
    }

    fn bots_chance(&self) -> Chance {
        Chance::new(self.setup.seed.derive(&format!("bots {}", self.matches.start)))
    }

    fn seeded(&self, number: u64) -> Setup {
        let seed = self.setup.seed.derive(&format!("match {number}"));
        Setup { seed, bots: self.setup.seats.clone(), ..self.setup.clone() }
    }
}

impl Tally {
    #[inline]
    fn count(&mut self, outcome: Option<&Outcome>, competitors: Seats, challenger: Seat) {
        let winners = outcome.map_or(Seats::EMPTY, |outcome| outcome.winners);
        let won = u64::from(winners.contains(challenger));
        self.finished += u64::from(outcome.is_some());
        self.capped += u64::from(outcome.is_some_and(|outcome| outcome.ending == Ending::Capped));
        self.challenger = self.challenger + Record { seats: 1, wins: won };
        self.field =
            self.field + Record { seats: competitors.len() as u64 - 1, wins: winners.len() as u64 - won };
    }
}

struct Typed<'a, G: Game> {
    referee: Referee<G>,
    prompt: Prompt<G::Move>,
    batch: &'a Batch<'a>,
    challenger: Seat,
}

impl<G: Game> Arena for Typed<'_, G> {
    #[inline]
    fn phase(&self) -> Option<(ClockKind, Seats)> {
        self.referee.phase()
    }

    fn everyone(&self) -> Seats {
        self.referee.table.cast.everyone()
    }

    fn time_left(&self) -> Option<Millis> {
        self.referee.time_left()
    }

    fn wait(&mut self, length: Millis) {
        self.referee.wait(length);
    }

    #[inline(always)]
    fn act(&mut self, seat: Seat, chance: &mut Chance) -> bool {
        self.referee.let_bot_act(seat, self.batch.bot(seat, self.challenger), &mut self.prompt, chance)
    }
}

/// Runs a batch with the game's own types: no text, and no events unless a bot listens.
pub(crate) fn typed<G: Game>(batch: &Batch) -> Result<Tally, SetupError> {
    let mut referee = Referee::<G>::new(&batch.seeded(batch.matches.start))?.unrecorded();
    referee.table.recording = (batch.challenger, batch.field) != (Bot::Random, Bot::Random);
    let competitors = referee.table.cast.competitors();
    let mut arena = Typed { referee, prompt: Prompt::default(), batch, challenger: Seat::FIRST };
    let (mut tally, mut chance) = (Tally::default(), batch.bots_chance());
    for number in batch.matches.clone() {
        arena.challenger = batch.challenger_seat(number, competitors);
        tally.moves += drive(&mut arena, &mut chance);
        tally.count(arena.referee.table.outcome.as_ref(), competitors, arena.challenger);
        arena.referee.restart();
    }
    Ok(tally)
}

/// Bots at a [`Match`]. `watch` sees the match and each input before it is applied.
pub(crate) struct ByText<'a, M: ?Sized, F> {
    pub(crate) contest: &'a mut M,
    pub(crate) bots: BySeat<Bot>,
    pub(crate) watch: F,
}

impl<M: Match + ?Sized, F: FnMut(&M, &TextInput)> ByText<'_, M, F> {
    fn apply(&mut self, input: &TextInput) -> bool {
        (self.watch)(self.contest, input);
        self.contest.apply(input).is_ok()
    }
}

impl<M: Match + ?Sized, F: FnMut(&M, &TextInput)> Arena for ByText<'_, M, F> {
    fn phase(&self) -> Option<(ClockKind, Seats)> {
        let standing = self.contest.standing();
        standing.outcome.is_none().then_some((standing.clock.kind, standing.awaited))
    }

    fn everyone(&self) -> Seats {
        self.contest.cast().everyone()
    }

    fn time_left(&self) -> Option<Millis> {
        let standing = self.contest.standing();
        Some(standing.due? - standing.now)
    }

    fn wait(&mut self, length: Millis) {
        self.apply(&TextInput::Wait(length));
    }

    fn is_by_calendar(&self) -> bool {
        self.contest.standing().day.is_some_and(DayPhase::is_by_calendar)
    }

    fn act(&mut self, seat: Seat, chance: &mut Chance) -> bool {
        let text = self
            .contest
            .thought(seat, self.bots[seat], Relationships::default())
            .and_then(|thought| thought(chance));
        text.is_some_and(|text| self.apply(&TextInput::Move(seat, text)))
    }
}

type Starter<'a> = dyn Fn(&Setup) -> Result<Box<dyn Match>, SetupError> + 'a;

/// Runs a batch through [`Match`], with deals: for seasons, and for any match under a tempo.
pub(crate) fn by_text(batch: &Batch, start: &Starter<'_>) -> Result<Tally, SetupError> {
    let (mut tally, mut chance) = (Tally::default(), batch.bots_chance());
    for number in batch.matches.clone() {
        let mut contest = start(&batch.seeded(number))?;
        let competitors = contest.cast().competitors();
        let challenger = batch.challenger_seat(number, competitors);
        let bots = contest.cast().members().map(|seat, _| batch.bot(seat, challenger));
        let mut bots = ByText { contest: &mut *contest, bots, watch: |_: &_, _: &_| {} };
        if batch.setup.tempo == Tempo::Rules {
            tally.moves += drive(&mut bots, &mut chance);
        } else if batch.setup.tempo == Tempo::Daily {
            tally.moves += drive(&mut bots, &mut chance);
            tally.length = tally.length + contest.standing().now;
        } else {
            tally.moves += drive(&mut length::Unhurried { bots, talked: None }, &mut chance);
            tally.length = tally.length + length::of(&mut *contest);
        }
        if !crate::garnets_add_up(&*contest) {
            return Err(SetupError::new("seed", format!("The garnets do not balance in match {number}.")));
        }
        tally.count(contest.standing().outcome.as_ref(), competitors, challenger);
    }
    Ok(tally)
}
