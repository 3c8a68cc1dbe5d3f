//! How long a schedule takes by the day. It is counted in closings, at two a day.

use garnet_core::{Seat, Setup, Tempo};
use garnet_daily::SITTING;
use garnet_match::Catalogue;

use crate::schedule::{Schedule, ScheduledGame, TrialNames};

/// The closings for a Main Match's recap and the ceremony.
const BETWEEN: u32 = 2;
/// The closings for the giving of the final's items, and a turn for each of void, copy and order.
const ITEMS: u32 = 4;

impl ScheduledGame {
    /// A game that cannot be started ahead of time, such as one that is still to be picked, counts as one live sitting.
    fn closings(&self, competitors: usize, games: &Catalogue) -> u32 {
        let size = self.seats(competitors, Seat::LIMIT - competitors, games).unwrap_or(competitors);
        let seats = TrialNames::Placeholders.take(size);
        let setup = Setup { seats, tempo: Tempo::Daily, ..self.setup(Tempo::Daily) };
        match games.find(&self.game).and_then(|game| game.start(&setup)) {
            Ok(mut contest) => garnet_daily::closings(&mut *contest),
            Err(_) => SITTING,
        }
    }
}

impl Schedule {
    /// The closings for each episode, and then for the final if there is one. Each match runs as long as it does when
    /// nobody moves.
    pub(crate) fn closings(&self, games: &Catalogue) -> Vec<u32> {
        let mut closings = vec![];
        for (index, episode) in self.episodes.iter().enumerate() {
            let mut total = episode.main.closings(self.seats - index, games) + BETWEEN;
            if self.has_token_in(index) {
                total += 1;
                // The token's round comes between the picker and the duel, so each needs a sitting of its own.
                if episode.death.is_picked() {
                    total += SITTING;
                }
            }
            closings.push(total + episode.death.closings(2, games));
        }
        if self.finale.is_some() {
            closings.push(if self.has_items() { ITEMS + SITTING } else { SITTING });
        }
        closings
    }
}
