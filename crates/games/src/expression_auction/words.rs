use garnet_core::prelude::*;
use garnet_parts::ExpressionToken;

use super::{Cube, Fate, Sum, View};

#[events]
pub enum Event {
    #[say(offered(lot, tiles))]
    Offered {
        lot: u8,
        tiles: Bag<ExpressionToken>,
    },
    Bid {
        seat: Seat,
        amount: u32,
    },
    #[say(hammered(lot, fate, cast))]
    Hammered {
        lot: u8,
        fate: Fate,
    },
    Break,
    #[say(message!(cast, "event-worked", seat, sum = self::sum(sum.as_ref())))]
    Worked {
        seat: Seat,
        sum: Option<Sum>,
    },
}

#[reasons]
pub(super) enum Objection {
    NewBid,
    OwnBid,
    TooFewGarnets { standing: u32 },
    NoSuchCube { held: Set<Cube> },
    CubeTooLow { standing: u32 },
}

fn written(tiles: Bag<ExpressionToken>) -> String {
    ExpressionToken::write(&tiles.iter().collect::<Vec<_>>())
}

fn offered(lot: u8, tiles: Bag<ExpressionToken>) -> Message {
    if tiles.is_empty() {
        message!("event-offered-mystery", lot)
    } else {
        message!("event-offered", lot, tiles = written(tiles))
    }
}

fn hammered(lot: u8, fate: Fate, cast: &Cast) -> Message {
    match fate {
        Fate::Sold { to } => message!(cast, "event-lot-sold", lot, to),
        Fate::Void => message!("event-lot-void", lot),
        Fate::Unsold => message!("event-lot-unsold", lot),
    }
}

pub(super) fn sum(sum: Option<&Sum>) -> Message {
    match sum {
        Some(sum) => message!("sum", tiles = ExpressionToken::write(&sum.tiles), value = sum.value.clone()),
        None => message!("no-sum"),
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let bidders = self.bidders.iter().map(|(seat, bidder)| {
            let tiles =
                if bidder.tiles.is_empty() { message!("no-tiles") } else { written(bidder.tiles).into() };
            let cubes: Bag<Cube> = bidder.cubes.iter().collect();
            message!(cast, "view-bidder", seat, tiles, cubes)
        });
        let bracketed = |&tiles: &Bag<ExpressionToken>| {
            if tiles.is_empty() { "[?]".to_owned() } else { format!("[{}]", written(tiles)) }
        };
        let lots = Message::spaced(self.lots[self.fates.len()..].iter().map(bracketed));
        let coming = (!lots.is_empty()).then(|| message!("view-coming", lot = self.fates.len() + 1, lots));
        let bid = self.bid.map(|bid| message!(cast, "view-bid", seat = bid.seat, amount = bid.amount));
        Message::lines(bidders.chain(coming).chain(bid))
    }
}
