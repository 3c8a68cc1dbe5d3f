//! How long a schedule takes by the day. It is counted in closings, at two a day.

use garnet_core::{Seat, Setup, Tempo};
use garnet_daily::SITTING;
use garnet_match::Catalogue;

use crate::plan::{Fixture, Plan};

/// A Main Match's recap, and the ceremony.
const BETWEEN: u32 = 2;
/// The giving of the final's items, and a turn for each of void, copy and order.
const ITEMS: u32 = 4;

impl Fixture {
    fn closings(&self, competitors: usize, games: &Catalogue) -> u32 {
        let size = self.seats(competitors, Seat::LIMIT - competitors, games).unwrap_or(competitors);
        let seats = (0..size).map(|at| format!("?{at}")).collect();
        let setup = Setup { seats, tempo: Tempo::Daily, ..self.setup(Tempo::Daily) };
        let contest = games.find(&self.game).and_then(|game| game.start(&setup));
        contest.map_or(SITTING, |mut contest| garnet_daily::closings(&mut *contest))
    }
}

impl Plan {
    /// For each episode, and then for the final if there is one. Each match runs as long as it does when nobody moves.
    pub(crate) fn closings(&self, games: &Catalogue) -> Vec<u32> {
        let episodes = self.episodes.iter().enumerate().map(|(at, episode)| {
            // The token's round comes between the picker and the duel, so each is booked on its own.
            let token = match (self.has_token_in(at), episode.death.is_picked()) {
                (false, _) => 0,
                (true, false) => 1,
                (true, true) => 1 + SITTING,
            };
            episode.main.closings(self.seats - at, games) + BETWEEN + token + episode.death.closings(2, games)
        });
        let finale = self.finale.as_ref().map(|_| SITTING + if self.has_items() { ITEMS } else { 0 });
        episodes.chain(finale).collect()
    }
}
