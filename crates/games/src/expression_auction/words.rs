use garnet_core::prelude::*;
use garnet_parts::ExpressionToken;

use super::{Cube, Fate, Sum, View};

#[events]
pub enum Event {
    #[say("Lot {lot}: {}.", if tiles.is_empty() { "the mystery is a cube worth 11, sold for garnets".to_owned() } else { written(tiles) })]
    Offered { lot: u8, tiles: Bag<ExpressionToken> },
    #[say("{seat} bids {amount}.")]
    Bid { seat: Seat, amount: u32 },
    #[say("Lot {lot} {fate}.")]
    Hammered { lot: u8, fate: Fate },
    #[say("The auction breaks.")]
    Break,
    #[say("{seat}: {}.", self::sum(sum.as_ref()))]
    Worked { seat: Seat, sum: Option<Sum> },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("There is a new bid. Look again.")]
    NewBid,
    #[error("The standing bid is your own.")]
    OwnBid,
    #[error("Bid more than {}.", count(standing, "garnet"))]
    TooFewGarnets { standing: u32 },
    #[error("Your cubes are: {}.", held.narrate(&Cast::default()))]
    NoSuchCube { held: Set<Cube> },
    #[error("Match or beat the standing bid of {standing}.")]
    CubeTooLow { standing: u32 },
}

impl Reason for Objection {}

fn written(tiles: Bag<ExpressionToken>) -> String {
    if tiles.is_empty() {
        "none".to_owned()
    } else {
        ExpressionToken::write(&tiles.iter().collect::<Vec<_>>())
    }
}

pub(super) fn sum(sum: Option<&Sum>) -> String {
    sum.map_or("no expression".to_owned(), |sum| {
        format!("{} = {}", ExpressionToken::write(&sum.tiles), sum.value)
    })
}

impl Narrate for Fate {
    fn narrate(&self, cast: &Cast) -> String {
        match *self {
            Self::Sold { to } => format!("goes to {}", &cast[to]),
            Self::Void => "is void".to_owned(),
            Self::Unsold => "gets no bid".to_owned(),
        }
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let bidders = self.bidders.iter().map(|(seat, bidder)| {
            let cubes = bidder.cubes.iter().collect::<Bag<_>>().narrate(cast);
            format!("{}: tiles {}; cubes {cubes}.", &cast[seat], written(bidder.tiles))
        });
        let name = |&tiles: &Bag<ExpressionToken>| {
            format!("[{}]", if tiles.is_empty() { "?".to_owned() } else { written(tiles) })
        };
        let coming: Vec<String> = self.lots[self.fates.len()..].iter().map(name).collect();
        let coming =
            (!coming.is_empty()).then(|| format!("From lot {}: {}", self.fates.len() + 1, coming.join(" ")));
        let bid = self.bid.map(|bid| format!("The standing bid is {}'s {}.", &cast[bid.seat], bid.amount));
        lines(bidders.chain(coming).chain(bid))
    }
}
