//! What a match by the day holds, beside its game.

use garnet_contest::{
    Contest, ContestOutput, DayPhase, FeedEntry, FeedTopic, GameContest, Hour, StandingOrder,
};
use garnet_core::notation::{Phrase, Timing};
use garnet_core::values::Set;
use garnet_core::{Audience, BySeat, Chance, Message, Millis, Seat, Seats, Seed};
use garnet_referee::Referee;

/// The match time between two closings.
pub const ROUND: Millis = Millis::minutes(12 * 60);
/// Check-in opens this long before a booked hour, and closes this long after it.
pub const GRACE: Millis = Millis::minutes(GRACE_MINUTES);
pub(crate) const GRACE_MINUTES: u64 = 15;
/// The most sealed moves, and the most standing orders, that one seat can have.
pub(crate) const MOST_KEPT: usize = 30;
/// A bot plays for a seat that was wanted in this many rounds in a row, and did nothing.
const SILENCES_ALLOWED: u8 = 4;

/// How a match is laid over the days.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayFormat {
    /// Each phase takes a round, and a long open floor several.
    Rounds,
    /// A poll books an hour, at which it is played live.
    Live,
    /// One round in which to give standing orders, by which it is then played out.
    Orders,
    /// One round between two matches.
    Break,
    /// A break between two matches that lasts only for what is left of a round.
    Pause,
}

impl DayFormat {
    /// The format that a game's rules and options give it.
    pub fn of(game: &GameContest) -> Self {
        if game.referee.is_live_by_day() { Self::Live } else { Self::Rounds }
    }

    pub(crate) fn takes_orders(self) -> bool {
        !matches!(self, Self::Break | Self::Pause)
    }
}

/// A move that waits for the closing.
#[derive(Clone, Debug)]
pub(crate) struct SealedMove {
    pub(crate) seat: Seat,
    pub(crate) phrase: Phrase,
    pub(crate) timing: Timing,
}

pub(crate) struct DailyContest {
    pub(crate) game: GameContest,
    pub(crate) format: DayFormat,
    pub(crate) phase: DayPhase,
    pub(crate) now: Millis,
    /// When the phase began.
    pub(crate) began: Millis,
    /// Counts the phases begun here. With the referee's own count, it is the id of the open prompts.
    pub(crate) steps: u32,
    /// The referee's step, when it was last looked at.
    pub(crate) game_step: u32,
    /// In the order in which they were sealed.
    pub(crate) sealed: Vec<SealedMove>,
    pub(crate) orders: BySeat<Vec<StandingOrder>>,
    /// Seats that have made one of the game's moves in this round or step, by hand or by an order.
    pub(crate) moved: Seats,
    /// Seats that have answered the poll, or have no more orders to give.
    pub(crate) done: Seats,
    /// Seats whose players have done anything at all in this round.
    pub(crate) active: Seats,
    /// How many commands each seat, or a bot in its place, has given in this round.
    pub(crate) commands_given: BySeat<u32>,
    /// For each seat, the rounds in a row in which it was wanted and did nothing.
    pub(crate) silences: BySeat<u8>,
    /// The hours that each seat gave in the poll.
    pub(crate) free_hours: BySeat<Set<Hour>>,
    pub(crate) checked_in: Seats,
    /// What the game reported as it was set up, such as the cards dealt. Nobody sees it until a live match begins.
    pub(crate) held_back: Vec<ContestOutput>,
    pub(crate) reports: Vec<ContestOutput>,
    pub(crate) chance: Chance,
}

impl DailyContest {
    pub(crate) fn new(mut game: GameContest, format: DayFormat, seed: Seed) -> Self {
        let size = game.cast().size();
        Self {
            held_back: game.drain(),
            game_step: game.referee.table().timer.step,
            game,
            format,
            phase: DayPhase::Poll,
            now: Millis::ZERO,
            began: Millis::ZERO,
            steps: 0,
            sealed: vec![],
            orders: BySeat::filled(size, vec![]),
            moved: Seats::EMPTY,
            done: Seats::EMPTY,
            active: Seats::EMPTY,
            commands_given: BySeat::filled(size, 0),
            silences: BySeat::filled(size, 0),
            free_hours: BySeat::filled(size, Set::EMPTY),
            checked_in: Seats::EMPTY,
            reports: vec![],
            chance: Chance::new(seed.derive("closings")),
        }
    }

    pub(crate) fn referee(&self) -> &Referee {
        &self.game.referee
    }

    pub(crate) fn is_over(&self) -> bool {
        self.referee().is_over()
    }

    /// Whether the game is still in the phase in which it was last looked at.
    pub(crate) fn is_game_phase_open(&self) -> bool {
        !self.is_over() && self.referee().table().timer.step == self.game_step
    }

    /// Whether `ready` is said to the poll or the round of orders, and not to the game's own floor.
    pub(crate) fn has_own_floor(&self) -> bool {
        matches!(self.phase, DayPhase::Poll | DayPhase::Orders)
    }

    /// Seats for which orders and bots move, whatever their time limit.
    pub(crate) fn away(&self) -> Seats {
        match self.phase {
            DayPhase::Live => self.game.cast().everyone() - self.checked_in,
            DayPhase::Playout => self.game.cast().everyone(),
            _ => Seats::EMPTY,
        }
    }

    /// Seats that have been silent for so long that a bot plays for them.
    pub(crate) fn absent(&self) -> Seats {
        self.silences.such_that(|&silences| silences >= SILENCES_ALLOWED)
    }

    /// The competitors who have not checked in.
    pub(crate) fn missing(&self) -> Seats {
        self.referee().table().contenders() - self.checked_in
    }

    pub(crate) fn sealed_by(&self, seat: Seat) -> impl Iterator<Item = &SealedMove> {
        self.sealed.iter().filter(move |sealed| sealed.seat == seat)
    }

    /// When the phase ends, unless the game's own clock is running.
    pub(crate) fn deadline(&self) -> Option<Millis> {
        match self.phase {
            DayPhase::Live | DayPhase::Playout => None,
            DayPhase::Booked { hour } => Some(self.began + Millis::minutes(60 * u64::from(hour)) - GRACE),
            DayPhase::CheckIn => Some(self.began + GRACE + GRACE),
            DayPhase::Round { .. } | DayPhase::Orders | DayPhase::Pause | DayPhase::Poll => {
                Some(self.began + ROUND)
            }
        }
    }

    /// Tells a line of its own, after whatever the game has told so far.
    pub(crate) fn tell(&mut self, topic: FeedTopic, audience: impl Into<Audience>, text: Message) {
        self.reports.extend(self.game.drain());
        self.reports.push(ContestOutput::Feed(FeedEntry::notice(audience, text).about(topic)));
    }

    /// The move that a seat's standing orders call for now, if any. A part that an order left open is drawn.
    pub(crate) fn order_due(&self, seat: Seat, chance: &mut Chance) -> Option<Phrase> {
        let referee = self.referee();
        self.orders[seat].iter().find_map(|order| {
            if let Some(condition) = order.condition {
                let reading = referee.game()?.gauge(seat, condition.gauge)?;
                if reading.cmp(&condition.number) != condition.comparison {
                    return None;
                }
            }
            let action = referee.menu(seat).fitting(&order.pattern, chance)?;
            referee.check_move(seat, &action).ok()?;
            Some(action)
        })
    }

    /// Like [`Self::order_due`], with the draws of the match itself.
    pub(crate) fn take_order_due(&mut self, seat: Seat) -> Option<Phrase> {
        if self.orders[seat].is_empty() {
            return None;
        }
        let mut chance = self.chance.clone();
        let action = self.order_due(seat, &mut chance);
        self.chance = chance;
        action
    }
}
