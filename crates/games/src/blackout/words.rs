use garnet_core::prelude::*;

use super::View;

#[events]
pub enum Event {
    #[say("The favourites are {first} and {second}, and they pick the teams.")]
    Captains { first: Seat, second: Seat },
    #[say("{seat} joins {captain}'s team.")]
    Joined { seat: Seat, captain: Seat },
    #[say("{seat}'s plan: {}.", crossing(crossers, cast))]
    Planned { seat: Seat, crossers: Seats },
    #[say("Round {round}: {defender} takes the chair, and the lights go out.")]
    Darkened { round: u8, defender: Seat },
    #[say("{defender} says that {} crossed. {}", if called { "somebody" } else { "nobody" }, result(called, crossers, cast))]
    Lit { defender: Seat, called: bool, crossers: Seats },
    #[say("{seat} crosses for free.")]
    Freed { seat: Seat },
}

fn crossing(crossers: Seats, cast: &Cast) -> String {
    if crossers.is_empty() {
        "nobody crosses".to_owned()
    } else {
        format!("{} to cross", cast.names(crossers))
    }
}

fn result(called: bool, crossers: Seats, cast: &Cast) -> String {
    match (called, crossers.is_empty()) {
        (_, true) => "Nobody did.".to_owned(),
        (true, false) => format!("Caught: {}.", cast.names(crossers)),
        (false, false) => format!("Across, and scoring: {}.", cast.names(crossers)),
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let member = |&seat: &Seat| match self.caught.contains(seat) {
            true => format!("{} (caught)", &cast[seat]),
            false => format!("{} (crossed {})", &cast[seat], self.crossings[seat]),
        };
        let teams = self.teams.iter().filter(|team| !team.members.is_empty()).map(|team| {
            let members = list(team.members.iter().map(member), "and");
            format!("{}, {} left: {members}.", count(team.points, "point"), count(team.calls, "call"))
        });
        let chair = self.defender.map(|defender| format!("{} is in the chair.", &cast[defender]));
        let plan = self.plan.map(|crossers| format!("Your team's plan: {}.", crossing(crossers, cast)));
        lines([format!("Round {}.", self.round)].into_iter().chain(teams).chain(chair).chain(plan))
    }
}
