use garnet_core::prelude::*;

use super::View;

#[events]
pub enum Event {
    Captains { first: Seat, second: Seat },
    Joined { seat: Seat, captain: Seat },
    Planned { seat: Seat, crossers: Seats },
    Darkened { round: u8, defender: Seat },
    Lit { defender: Seat, called: bool, crossers: Seats },
    Freed { seat: Seat },
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let member = |&seat: &Seat| match self.caught.contains(seat) {
            true => message!(cast, "view-caught", seat),
            false => message!(cast, "view-crossed", seat, times = self.crossings[seat]),
        };
        let teams = self.teams.iter().filter(|team| !team.members.is_empty()).map(|team| {
            let members = Message::all_of(team.members.iter().map(member));
            message!("view-team", points = team.points, calls = team.calls, members)
        });
        let round = message!("view-round", round = self.round);
        let chair = self.defender.map(|defender| message!(cast, "view-chair", defender));
        let plan = self.plan.map(|crossers| message!(cast, "view-plan", crossers));
        Message::lines([round].into_iter().chain(teams).chain(chair).chain(plan))
    }
}
