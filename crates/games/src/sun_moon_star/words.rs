use garnet_core::prelude::*;

use super::{Stage, Symbol, SymbolStakes, View};

#[events]
pub enum Event {
    #[say("The cups will be lifted in this order: {order}.")]
    Lined { order: Vec<Seat> },
    #[say("{seat} wagers on {on}.")]
    Wagered { seat: Seat, on: Seat },
    #[say("{seat} stakes {}.", spread(stakes))]
    Staked { seat: Seat, stakes: SymbolStakes },
    #[say("{seat} hid the {symbol}. Chips: {chips}.")]
    Lifted { seat: Seat, symbol: Symbol, stakes: Pair<SymbolStakes>, chips: Pair<u32> },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("You must stake at least {least} in all.")]
    StakeTooLow { least: u32 },
    #[error("You can stake at most {most} in all.")]
    StakeTooHigh { most: u32 },
}

impl Reason for Objection {}

fn spread(stakes: SymbolStakes) -> String {
    let backed: Vec<String> = Symbol::every()
        .zip(stakes)
        .filter(|&(_, chips)| chips > 0)
        .map(|(symbol, chips)| format!("{chips} on the {symbol}"))
        .collect();
    if backed.is_empty() { "nothing".to_owned() } else { list(backed, "and") }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let cup = |&seat: &Seat| {
            format!("{} {}", &cast[seat], self.cups[seat].map_or("?".to_owned(), |symbol| symbol.to_string()))
        };
        let cups = format!("Cups: {}.", self.order.iter().map(cup).collect::<Vec<_>>().join(", "));
        let sides = Seats::DUEL.iter().map(|seat| {
            format!(
                "{} has {} in hand, and has staked {}.",
                &cast[seat],
                count(self.chips[seat], "chip"),
                spread(self.stakes[seat])
            )
        });
        let limits = (self.stage == Stage::Betting)
            .then(|| format!("{} may stake from {} to {} in all.", &cast[self.turn], self.least, self.most));
        lines([cups].into_iter().chain(sides).chain(limits))
    }
}
