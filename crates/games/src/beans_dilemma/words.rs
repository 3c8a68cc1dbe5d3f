use garnet_core::prelude::*;

use super::{Round, Team, View};

#[events]
pub enum Event {
    #[say("Red: {red}. Blue: {blue}.")]
    Teams { red: Seats, blue: Seats },
    #[say("{round}")]
    Weighed { round: Round },
    #[say("The {team} team wins.")]
    Won { team: Team },
}

impl Narrate for Round {
    fn narrate(&self, _: &Cast) -> String {
        let beans = count(self.told, "bean");
        match self.winner {
            Some(Team::Red) => format!("Red takes the round. Blue put in {beans}."),
            Some(Team::Blue) => format!("Blue takes the round. Red put in {beans}."),
            None => format!("The round is tied, at {beans} each."),
        }
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let teams = ["Red", "Blue"].into_iter().enumerate().map(|(at, name)| {
            format!("{name} ({}): {}.", cast.names(self.teams[at]), count(self.points[at], "point"))
        });
        let lockers = (self.lockers.iter()).filter_map(|(seat, locker)| {
            Some(format!("{} has {}.", &cast[seat], count(locker.as_ref()?.beans, "bean")))
        });
        lines(teams.chain(self.rounds.iter().map(|round| round.narrate(cast))).chain(lockers))
    }
}
