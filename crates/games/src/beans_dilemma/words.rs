use garnet_core::prelude::*;

use super::{Round, Team, View};

#[events]
pub enum Event {
    Teams {
        red: Seats,
        blue: Seats,
    },
    #[say(round.message(cast))]
    Weighed {
        round: Round,
    },
    Won {
        team: Team,
    },
}

impl Narrate for Round {
    fn message(&self, _: &Cast) -> Message {
        match self.winner {
            Some(Team::Red) => message!("round-to-red", beans = self.told),
            Some(Team::Blue) => message!("round-to-blue", beans = self.told),
            None => message!("round-tied", beans = self.told),
        }
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let teams = Team::every().enumerate().map(|(at, team)| {
            message!(cast, "view-team", team, members = self.teams[at], points = self.points[at])
        });
        let rounds = self.rounds.iter().map(|round| round.message(cast));
        let lockers = self.lockers.iter().filter_map(|(seat, locker)| {
            let beans = locker.as_ref()?.beans;
            Some(message!(cast, "view-locker", seat, beans))
        });
        Message::lines(teams.chain(rounds).chain(lockers))
    }
}
