use garnet_core::prelude::*;

use super::View;

#[events]
pub enum Event {
    Began { zombies: u8 },
    Cast { seat: Seat, is_zombie: bool },
    Reached { from: Seat, to: Seat },
    Touched { from: Seat, to: Seat },
    Cured { seat: Seat },
    Counted { period: u8, humans: u8, zombies: u8 },
    Unmasked { first: Seats, zombies: Seats },
}

#[reasons]
pub(super) enum Objection {
    AlreadyTouched,
    NoCure { price: u32 },
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let periods = (1..=self.periods.min(self.census.len() as u8 + 1)).map(|period| {
            let touches = self.touches.iter().filter(|touch| touch.period == period);
            let pairs = Message::all_of(
                touches
                    .map(|touch| message!(cast, "view-pair", first = touch.pair[0], second = touch.pair[1])),
            );
            let touched = message!("view-period", period, periods = self.periods, pairs);
            let census =
                self.census.get(usize::from(period) - 1).map(|&zombies| message!("view-census", zombies));
            Message::spaced([touched].into_iter().chain(census))
        });
        let players = self.players.iter().filter_map(|(seat, player)| {
            let player = player.as_ref()?;
            let role = Event::Cast { seat, is_zombie: player.began_as_zombie }.message(cast);
            let cures = message!("view-cures", cures = player.cures);
            let fate = self
                .fates
                .get(seat)
                .map(|fate| message!("view-fate", is_zombie = fate.is_zombie, points = fate.points));
            Some(Message::spaced([role, cures].into_iter().chain(fate)))
        });
        let offers =
            self.offers.iter().map(|offer| Event::Reached { from: offer.from, to: offer.to }.message(cast));
        Message::lines(periods.chain(players).chain(offers))
    }
}
