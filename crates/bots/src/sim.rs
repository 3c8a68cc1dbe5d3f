//! Bots playing each other at one game, without deals.

use std::ops::{Add, Range};

use garnet_core::notation::{Menu, Prompt};
use garnet_core::{Chance, Ending, Game, Millis, Outcome, Seat, Seats, Setup, SetupError};
use garnet_referee::{Floor, HouseMove, Referee, TypedReferee};

use crate::any_bots::{AnyBots, choose_move, is_random_bot_idle};
use crate::drive::{BotMatch, NextUp, drive, move_or_rest};
use crate::level::Bot;

/// A run of matches. A simulation is cut into batches of a fixed size, each with streams of its own, so
/// that one seed gives one result on any number of threads.
#[derive(Clone, Debug)]
pub struct SimBatch<'a> {
    pub setup: &'a Setup,
    /// Takes one competitor's seat.
    pub challenger: Bot,
    /// Fills all the other seats.
    pub field: Bot,
    /// Keeps the challenger in the first seat.
    pub fixed_seats: bool,
    /// The matches' numbers within the whole simulation.
    pub matches: Range<u64>,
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
    pub challenger: WinCount,
    pub field: WinCount,
}

/// A bot's competitor seats, and how many of them won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinCount {
    pub seats: u64,
    pub wins: u64,
}

impl Add for WinCount {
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

impl SimBatch<'_> {
    /// The challenger's seat in the match with this number.
    pub fn challenger_seat(&self, number: u64, competitors: Seats) -> Seat {
        let turn = if self.fixed_seats { 0 } else { number % competitors.len() as u64 };
        competitors.iter().nth(turn as usize).expect("a game has competitors")
    }

    pub fn bot(&self, seat: Seat, challenger: Seat) -> Bot {
        if seat == challenger { self.challenger } else { self.field }
    }

    /// The draws that all of its bots share.
    pub fn bots_chance(&self) -> Chance {
        Chance::new(self.setup.seed.derive(&format!("bots {}", self.matches.start)))
    }

    /// The set-up of the match with this number.
    pub fn setup_of(&self, number: u64) -> Setup {
        let seed = self.setup.seed.derive(&format!("match {number}"));
        Setup { seed, bots: self.setup.seats.clone(), ..self.setup.clone() }
    }
}

impl Tally {
    /// Adds a match that has been played as far as it would go.
    #[inline]
    pub fn count(&mut self, outcome: Option<&Outcome>, competitors: Seats, challenger: Seat) {
        let winners = outcome.map_or(Seats::EMPTY, |outcome| outcome.winners);
        let won = u64::from(winners.contains(challenger));
        self.finished += u64::from(outcome.is_some());
        self.capped += u64::from(outcome.is_some_and(|outcome| outcome.ending == Ending::Capped));
        self.challenger = self.challenger + WinCount { seats: 1, wins: won };
        self.field =
            self.field + WinCount { seats: competitors.len() as u64 - 1, wins: winners.len() as u64 - won };
    }
}

/// One referee that is restarted for each match of a batch.
trait BatchPlayer {
    fn referee(&mut self) -> &mut Referee;
    /// Plays the match out, and returns how many moves were made.
    fn play(&mut self, challenger: Seat, chance: &mut Chance) -> u64;
}

fn play_batch(batch: &SimBatch, player: &mut dyn BatchPlayer) -> Tally {
    let competitors = player.referee().cast().competitors();
    let mut tally = Tally::default();
    let mut chance = batch.bots_chance();
    // The seats repeat, and working each out afresh would show in a game of a few moves.
    let one_round = (batch.matches.start..).take(competitors.len());
    let challengers: Vec<Seat> = one_round.map(|number| batch.challenger_seat(number, competitors)).collect();
    for (_, &challenger) in batch.matches.clone().zip(challengers.iter().cycle()) {
        tally.moves += player.play(challenger, &mut chance);
        let referee = player.referee();
        tally.count(referee.outcome(), competitors, challenger);
        referee.restart();
    }
    tally
}

/// Random bots at a referee with the game's own types. It keeps no log, and a move allocates nothing.
struct RandomBots<G: Game> {
    referee: TypedReferee<G>,
    prompt: Prompt<G::Move>,
}

impl<G: Game> BotMatch for RandomBots<G> {
    #[inline(always)]
    fn next_up(&self) -> Option<NextUp> {
        NextUp::at(&self.referee)
    }

    fn time_left(&self) -> Option<Millis> {
        self.referee.time_left()
    }

    fn wait(&mut self, length: Millis) {
        self.referee.untyped().wait(length);
    }

    #[inline(always)]
    fn act(&mut self, seat: Seat, chance: &mut Chance) -> bool {
        if self.referee.typed_game().is_none() {
            self.referee.untyped().choose_opener_by_lot(chance);
            return true;
        }
        let floor = self.referee.floor(seat);
        if !is_random_bot_idle(floor, chance) {
            self.referee.prompt(seat, &mut self.prompt);
            if let Some(action) = self.prompt.random(chance) {
                self.referee.play_typed(seat, action);
                return true;
            }
        }
        if floor == Floor::Open {
            self.referee.untyped().play_house_move(seat, HouseMove::Ready);
        }
        false
    }
}

impl<G: Game> BatchPlayer for RandomBots<G> {
    fn referee(&mut self) -> &mut Referee {
        self.referee.untyped()
    }

    fn play(&mut self, _: Seat, chance: &mut Chance) -> u64 {
        drive(self, chance)
    }
}

pub(crate) fn play_at_random<G: Game>(batch: &SimBatch) -> Result<Tally, SetupError> {
    let mut referee = TypedReferee::<G>::start(&batch.setup_of(batch.matches.start))?;
    referee.untyped().simplify(false);
    Ok(play_batch(batch, &mut RandomBots { referee: *referee, prompt: Prompt::default() }))
}

/// The bots that a batch names, at a referee of any game.
struct NamedBots<'a> {
    referee: Box<Referee>,
    bots: &'a dyn AnyBots,
    batch: &'a SimBatch<'a>,
    challenger: Seat,
    menu: Menu,
}

impl BotMatch for NamedBots<'_> {
    fn next_up(&self) -> Option<NextUp> {
        NextUp::at(&self.referee)
    }

    fn time_left(&self) -> Option<Millis> {
        self.referee.time_left()
    }

    fn wait(&mut self, length: Millis) {
        self.referee.wait(length);
    }

    fn act(&mut self, seat: Seat, chance: &mut Chance) -> bool {
        if self.referee.game().is_none() {
            self.referee.choose_opener_by_lot(chance);
            return true;
        }
        let bot = self.batch.bot(seat, self.challenger);
        let action = choose_move(self.bots, bot, &self.referee, seat, &mut self.menu, chance);
        move_or_rest(&mut self.referee, seat, action.as_ref())
    }
}

impl BatchPlayer for NamedBots<'_> {
    fn referee(&mut self) -> &mut Referee {
        &mut self.referee
    }

    fn play(&mut self, challenger: Seat, chance: &mut Chance) -> u64 {
        self.challenger = challenger;
        drive(self, chance)
    }
}

/// `referee` has been started with the set-up of the batch's first match.
pub(crate) fn play_with_bots(batch: &SimBatch, mut referee: Box<Referee>, bots: &dyn AnyBots) -> Tally {
    referee.simplify(true);
    play_batch(batch, &mut NamedBots { referee, bots, batch, challenger: Seat::FIRST, menu: Menu::default() })
}
