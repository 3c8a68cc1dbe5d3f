//! The loop in which bots play a match to its end, with no people to wait for.

use garnet_core::log::Mover;
use garnet_core::notation::Phrase;
use garnet_core::{Chance, ClockKind, Millis, Seat, Seats};
use garnet_referee::{Floor, HouseMove, Referee, Rules};

/// The match time that passes while each seat has one chance to act on an open floor.
const LAP: Millis = Millis::seconds(20);

/// A match that is still going after this many chances to act is stuck.
const MOST_CHANCES: u32 = 1_000_000;

/// Who acts next.
#[derive(Clone, Copy)]
pub struct NextUp {
    /// On an open floor each of `seats` gets one chance. Otherwise one of them does.
    pub is_floor: bool,
    pub seats: Seats,
}

impl NextUp {
    /// `None` once the match is over.
    #[inline(always)]
    pub fn at<R: Rules + ?Sized>(referee: &Referee<R>) -> Option<Self> {
        if referee.is_over() {
            return None;
        }
        let is_floor = referee.clock().kind == ClockKind::Talk;
        Some(Self { is_floor, seats: if is_floor { referee.cast().everyone() } else { referee.awaited() } })
    }
}

/// A match with a bot in every seat.
pub trait BotMatch {
    /// `None` once the match is over.
    fn next_up(&self) -> Option<NextUp>;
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

/// Plays a match out, and returns how many moves were made. Seats that may act at once go in a random order.
#[inline]
pub fn drive(bots: &mut (impl BotMatch + ?Sized), chance: &mut Chance) -> u64 {
    let mut moves = 0;
    for _ in 0..MOST_CHANCES {
        let Some(NextUp { is_floor, seats: mut waiting }) = bots.next_up() else { break };
        let moves_before = moves;
        // Floors and turns share one call of `act`, since it is compiled into this loop for every game.
        while let Some(seat) = chance.among(waiting)
            && (!is_floor || is_floor_open(bots))
        {
            moves += u64::from(bots.act(seat, chance));
            if !is_floor {
                break;
            }
            waiting.remove(seat);
        }

        if is_floor && !bots.is_by_calendar() {
            if is_floor_open(bots) {
                bots.wait(LAP);
            }
        } else if moves == moves_before {
            match bots.time_left() {
                Some(left) => bots.wait(left),
                None if is_floor => {}
                None => break,
            }
        }
    }
    moves
}

#[inline]
fn is_floor_open(bots: &(impl BotMatch + ?Sized)) -> bool {
    bots.next_up().is_some_and(|next| next.is_floor)
}

/// Makes a bot's move, or with `None` has it say `ready` if it can. Says whether it moved.
pub(crate) fn move_or_rest(referee: &mut Referee, seat: Seat, action: Option<&Phrase>) -> bool {
    match action {
        Some(action) => referee.play(Mover::Player, seat, action),
        None if referee.floor(seat) == Floor::Open => referee.play_house_move(seat, HouseMove::Ready),
        None => {}
    }
    action.is_some()
}
