use garnet_core::notice::Notice;
use garnet_core::{Outcome, Seats, Table};

/// Counts the games of a duel that is replayed when drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reruns(u8);

impl Reruns {
    const MOST_GAMES: u8 = 5;

    /// The number of the game in play, from 1.
    pub fn game(self) -> u8 {
        self.0 + 1
    }

    /// Records a draw, and says whether to play again. After the last game the match goes to lot.
    pub fn after_draw(&mut self, table: &mut Table) -> bool {
        let again = self.game() < Self::MOST_GAMES;
        if again {
            self.0 += 1;
            table.notice(Notice::Rerun { game: self.game(), most: Self::MOST_GAMES });
        } else {
            table.finish_by_lot(Outcome::by(Seats::DUEL, |_| ()));
        }
        again
    }
}
