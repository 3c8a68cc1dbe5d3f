use garnet_core::prelude::*;

use super::{Stage, Symbol, SymbolStakes, View};

#[events]
pub enum Event {
    Lined {
        order: Vec<Seat>,
    },
    Wagered {
        seat: Seat,
        on: Seat,
    },
    #[say(staked(seat, stakes, cast))]
    Staked {
        seat: Seat,
        stakes: SymbolStakes,
    },
    Lifted {
        seat: Seat,
        symbol: Symbol,
        stakes: Pair<SymbolStakes>,
        chips: Pair<u32>,
    },
}

#[reasons]
pub(super) enum Objection {
    StakeTooLow { least: u32 },
    StakeTooHigh { most: u32 },
}

/// "2 on the sun and 1 on the star", if anything is staked.
fn spread(stakes: SymbolStakes) -> Option<Message> {
    let backed: Vec<Message> = Symbol::every()
        .zip(stakes)
        .filter(|&(_, chips)| chips > 0)
        .map(|(symbol, chips)| message!("stake", chips, symbol))
        .collect();
    (!backed.is_empty()).then(|| Message::all_of(backed))
}

fn staked(seat: Seat, stakes: SymbolStakes, cast: &Cast) -> Message {
    match spread(stakes) {
        Some(stakes) => message!(cast, "event-staked", seat, stakes),
        None => message!(cast, "event-staked-nothing", seat),
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let cup = |&seat: &Seat| {
            let symbol = self.cups[seat].map_or(Message::verbatim("?"), Message::from);
            message!(cast, "view-cup", seat, symbol)
        };
        let cups = message!("view-cups", cups = Message::commas(self.order.iter().map(cup)));
        let sides = Seats::DUEL.iter().map(|seat| match spread(self.stakes[seat]) {
            Some(stakes) => message!(cast, "view-staked", seat, chips = self.chips[seat], stakes),
            None => message!(cast, "view-staked-nothing", seat, chips = self.chips[seat]),
        });
        let limits = (self.stage == Stage::Betting)
            .then(|| message!(cast, "view-limits", seat = self.turn, least = self.least, most = self.most));
        Message::lines([cups].into_iter().chain(sides).chain(limits))
    }
}
