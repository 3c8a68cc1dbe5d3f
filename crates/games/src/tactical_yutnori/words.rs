use garnet_core::prelude::*;

use super::View;
use super::board::{Piece, Station, Step, Steps};

#[events]
pub enum Event {
    #[say("{seat} takes {partner} as a partner.")]
    Partnered { seat: Seat, partner: Seat },
    #[say("{}", Seats::DUEL.iter().map(|on| format!("Wagers on {}: {}.", &cast[on], cast.names(backers[on]))).collect::<Vec<_>>().join(" "))]
    Wagered { backers: Pair<Seats> },
    #[say("{seat}'s throw is {}. Blank: {blank}.", throw(steps))]
    Thrown { seat: Seat, blank: Seats, steps: Steps },
    #[say("{seat} moves from {} to {}.", step.from, step.to.map_or("home".to_owned(), String::from))]
    Moved { seat: Seat, step: Step },
    #[say("{seat} sends {pieces} of {victim}'s pieces back to the start.")]
    Captured { seat: Seat, victim: Seat, pieces: u8 },
    #[say("{seat} has no piece to move, and the throw is lost.")]
    Wasted { seat: Seat },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("Your throws are: {}.", throws.narrate(&Cast::default()))]
    NoSuchThrow { throws: Bag<Steps> },
    #[error("No piece of yours can move from {0}.")]
    NoPieceCanMove(Station),
    #[error("A piece on the board goes back, with \"move\".")]
    BackNeedsMove,
    #[error("A short way starts only at 5, 10 or the centre.")]
    NoShortWay,
}

impl Reason for Objection {}

fn throw(steps: Steps) -> String {
    match steps {
        Steps::BACK => "one back".to_owned(),
        _ if steps.throws_again() => format!("{steps}, and another throw"),
        _ => steps.to_string(),
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let Some(order) = self.order else { return "The competitors are choosing partners.".to_owned() };
        let players = (0..4).map(|at| {
            let place = |piece: Piece| piece.station().map_or("home".to_owned(), String::from);
            let side = if at % 2 == 1 { format!(" (for {})", &cast[order[3 - at]]) } else { String::new() };
            format!("{}{side}: {}.", &cast[order[at]], list(self.board.pieces[at].map(place), "and"))
        });
        let turn = format!(
            "It is {}'s turn. Throws in hand: {}.",
            &cast[order[usize::from(self.turn)]],
            self.bank.narrate(cast)
        );
        lines(players.chain([turn]))
    }
}
