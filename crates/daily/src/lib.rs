//! Play by the day, for people who are never all awake. It wraps any game, so no game writes its own.
//!
//! A match knows no calendar. To it, a closing is [`ROUND`] of waiting, and a room makes that wait at the right hour.

mod bots;
mod commands;
mod contest;
mod phases;
mod poll;
mod refusal;
mod sealed;
mod state;

garnet_core::catalogues!();

use garnet_contest::{Contest, DayPhase, GameContest, Input};
use garnet_core::{Seats, Setup, Tempo};

pub use self::refusal::DayRefusal;
use self::state::DailyContest;
pub use self::state::{DayFormat, GRACE, ROUND};

/// The closings that a live match takes at most: one for its poll, and a day in which to play.
pub const SITTING: u32 = 3;

/// A game at its set-up's tempo. By the day, it is played in rounds or in one sitting, as its rules say.
pub fn at_tempo(game: GameContest, setup: &Setup) -> Box<dyn Contest> {
    let format = DayFormat::of(&game);
    in_format(game, setup, format, None)
}

/// A game at its set-up's tempo, with the format that it has by the day. If it goes straight on from another game of
/// the same sitting, `checked_in` is who came to that.
pub fn in_format(
    game: GameContest,
    setup: &Setup,
    format: DayFormat,
    checked_in: Option<Seats>,
) -> Box<dyn Contest> {
    if setup.tempo != Tempo::Daily {
        return Box::new(game);
    }
    let mut daily = DailyContest::new(game, format, setup.seed);
    daily.open();
    if let Some(checked_in) = checked_in {
        daily.continue_sitting(checked_in);
    }
    Box::new(daily)
}

/// How many closings a match by the day takes if nobody moves, at two a day.
pub fn closings(contest: &mut dyn Contest) -> u32 {
    let mut closings = 0;
    loop {
        let overview = contest.overview();
        let (Some(phase), Some(due)) = (overview.day, overview.due) else { return closings };
        if phase == DayPhase::Poll {
            return closings + SITTING;
        }
        contest.apply(&Input::Wait(due - overview.now)).expect("a match with something due is not over");
        closings += u32::from(phase.is_by_calendar());
    }
}
