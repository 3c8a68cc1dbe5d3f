//! Who fills a match's other roles, as a guest, a partner or an onlooker, and on whose side.

use garnet_core::{Part, Role, Seat, Seats};

use crate::state::SeasonState;

/// Somebody who has a seat in a match without competing in it.
#[derive(Clone, Copy)]
pub(crate) struct SeatedHelper {
    pub(crate) seat: Seat,
    /// The competitor whose side they take.
    pub(crate) backs: Seat,
}

impl SeasonState {
    /// Fills `roles`, in order. `purpose` names the match, so that each match has a draw of its own.
    pub(crate) fn choose_helpers(
        &self,
        roles: &[Role],
        competitors: &[Seat],
        purpose: &str,
    ) -> Vec<SeatedHelper> {
        let progress = &self.progress;
        let is_final = self.alive().len() == 2;
        let guest_places: usize =
            roles.iter().filter(|role| role.part == Part::Guest).map(|role| role.usual).sum();

        // Players who are still in the season, but not in this match, can only be onlookers.
        let still_in = self.alive() - competitors.iter().copied().collect();
        let mut still_in = self.chance(&format!("{purpose} casting")).shuffled(still_in.iter());

        // The season's guests come before the eliminated, the latest of those first, and anyone who has quit last.
        let mut outsiders: Vec<Seat> = self.cast.playing(Part::Guest).iter().collect();
        outsiders.extend(progress.eliminated.iter().rev());
        outsiders.sort_by_key(|&seat| progress.quitters.contains(seat));

        let mut helpers = vec![];
        for role in roles {
            let mut seats = vec![];
            let mut outsiders_wanted = role.usual;
            if role.part == Part::Onlooker {
                let places = if is_final { role.most } else { role.usual.max(still_in.len()).min(role.most) };
                seats.extend(still_in.drain(..places.min(still_in.len())));
                // Enough outsiders are held back to fill the guests' places.
                let spare_outsiders = outsiders.len().saturating_sub(guest_places);
                outsiders_wanted = (places - seats.len()).min(spare_outsiders);
            }

            // A partner needs a side, and so does an onlooker at a final, who has one by the gift of an item.
            let watches_final = role.part == Part::Onlooker && is_final;
            if role.part == Part::Partner || watches_final {
                outsiders.sort_by_key(|&seat| self.side_of(seat, competitors).is_none());
            }
            if (role.is_for_eliminated || watches_final) && !self.setup.began_before(2) {
                let eliminated: Seats = self.givers().collect();
                outsiders.sort_by_key(|&seat| !eliminated.contains(seat));
                outsiders_wanted = outsiders_wanted.min(eliminated.len().max(role.usual));
            }
            seats.extend(outsiders.drain(..outsiders_wanted.min(outsiders.len())));
            helpers.extend(self.assign_sides(role.part, &seats, competitors));
        }
        helpers
    }

    /// The one of `competitors` whose side a seat last took, if any.
    fn side_of(&self, seat: Seat, competitors: &[Seat]) -> Option<Seat> {
        self.progress.loyalties[seat].filter(|side| competitors.contains(side))
    }

    /// Helpers are shared among the competitors in turn. But an onlooker keeps the side that they last took, and so do
    /// partners if that leaves one for each competitor.
    fn assign_sides(&self, part: Part, seats: &[Seat], competitors: &[Seat]) -> Vec<SeatedHelper> {
        let backed: Seats = seats.iter().filter_map(|&seat| self.side_of(seat, competitors)).collect();
        let keeps_side =
            part == Part::Onlooker || (part == Part::Partner && backed.len() == competitors.len());
        let mut helpers = vec![];
        for (&seat, &in_turn) in seats.iter().zip(competitors.iter().cycle()) {
            let backs = match self.side_of(seat, competitors) {
                Some(side) if keeps_side => side,
                _ => in_turn,
            };
            helpers.push(SeatedHelper { seat, backs });
        }
        helpers
    }
}
