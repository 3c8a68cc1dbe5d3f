use garnet_core::prelude::*;

use super::View;

#[events]
pub enum Event {
    #[say("Hidden among you: {}.", count(zombies, "zombie"))]
    Began { zombies: u8 },
    #[say("{seat} begins as a {}.", if is_zombie { "zombie" } else { "human" })]
    Cast { seat: Seat, is_zombie: bool },
    #[say("{from} holds out a hand to {to}.")]
    Reached { from: Seat, to: Seat },
    #[say("{from} and {to} touch.")]
    Touched { from: Seat, to: Seat },
    #[say("{seat} takes a cure.")]
    Cured { seat: Seat },
    #[say("After period {period}: {} and {}.", count(humans, "human"), count(zombies, "zombie"))]
    Counted { period: u8, humans: u8, zombies: u8 },
    #[say("It began with {first}. Zombies at the end: {zombies}.")]
    Unmasked { first: Seats, zombies: Seats },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("You two have already touched.")]
    AlreadyTouched,
    #[error("You have no cure. One costs {}.", count(price, "garnet"))]
    NoCure { price: u32 },
}

impl Reason for Objection {}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let periods = (1..=self.periods.min(self.census.len() as u8 + 1)).map(|period| {
            let touches = self.touches.iter().filter(|touch| touch.period == period);
            let pairs = list(
                touches.map(|touch| format!("{}–{}", &cast[touch.pair[0]], &cast[touch.pair[1]])),
                "and",
            );
            let census = self
                .census
                .get(usize::from(period) - 1)
                .map(|&zombies| format!(" Then {}.", count(zombies, "zombie")));
            format!("Period {period} of {}. Touches: {pairs}.{}", self.periods, census.unwrap_or_default())
        });
        let players = self.players.iter().filter_map(|(seat, player)| {
            let player = player.as_ref()?;
            let role = Event::Cast { seat, is_zombie: player.began_as_zombie }.narrate(cast);
            let fate = self.fates.get(seat).map(|fate| {
                format!(
                    " Now a {}, with {}.",
                    if fate.is_zombie { "zombie" } else { "human" },
                    count(fate.points, "point")
                )
            });
            Some(format!("{role} Cures: {}.{}", player.cures, fate.unwrap_or_default()))
        });
        let offers =
            self.offers.iter().map(|offer| Event::Reached { from: offer.from, to: offer.to }.narrate(cast));
        lines(periods.chain(players).chain(offers))
    }
}
