use garnet_core::prelude::*;
use garnet_parts::Offer;

use super::outbreak::Incident;
use super::{Touch, Zombie};

#[view]
pub struct View {
    pub periods: u8,
    pub first_zombies: u8,
    pub cure_price: u32,
    /// The zombies counted after each period.
    #[last(3)]
    pub census: Vec<u8>,
    #[last(40)]
    pub touches: Vec<Contact>,
    #[last(8)]
    pub offers: Vec<Offer<Touch>>,
    /// Only those whose secrets the viewer may know.
    pub players: BySeat<Option<Player>>,
    /// Empty for all but the host: even a zombie may not know.
    pub fates: BySeat<Fate>,
}

#[view]
#[derive(Copy)]
pub struct Contact {
    pub pair: [Seat; 2],
    pub period: u8,
    /// Whether it is recent enough for a cure.
    pub is_fresh: bool,
}

#[view]
#[derive(Copy)]
pub struct Player {
    pub began_as_zombie: bool,
    pub cures: u8,
    /// Whom they have touched since their last cure, recently enough for another.
    pub uncovered: Seats,
}

#[view]
pub struct Fate {
    pub is_zombie: bool,
    pub points: u8,
}

impl View {
    pub(super) fn new(game: &Zombie, viewer: Viewer) -> Self {
        let (mut touches, mut period) = (vec![], 1);
        for &(time, deed) in &game.deeds {
            match deed {
                Incident::Touch(a, b) => {
                    touches.push(Contact { pair: [a, b], period, is_fresh: time >= game.stale_before })
                }
                Incident::Bell => period += 1,
                Incident::Cure(_) => {}
            }
        }
        let player = |seat, &cures: &u8| {
            let recent = game.deeds.iter().rev();
            let recent =
                recent.take_while(|&&(time, deed)| time >= game.stale_before && deed != Incident::Cure(seat));
            viewer.sees(seat).then(|| Player {
                began_as_zombie: game.first_zombies.contains(seat),
                cures,
                uncovered: recent.filter_map(|(_, deed)| deed.partner_of(seat)).collect(),
            })
        };
        let fates = (viewer == Viewer::Host).then(|| {
            let outbreak = game.outbreak();
            outbreak.points.map(|seat, &points| Fate { is_zombie: outbreak.zombies().contains(seat), points })
        });
        Self {
            periods: game.options.periods,
            first_zombies: game.first_zombies.len() as u8,
            cure_price: game.options.cure_price,
            census: game.census.clone(),
            touches,
            offers: game.offers.seen_by(viewer, |offer| offer.terms),
            players: game.cures.map(player),
            fates: fates.unwrap_or_default(),
        }
    }
}
