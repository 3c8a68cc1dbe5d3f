use garnet_core::prelude::*;

use super::{BeansDilemma, ByTeam, Team, leader};

const TEAMS: ByTeam<Team> = [Team::Red, Team::Blue];

impl BeansDilemma {
    /// Where points and beans are level, only the ranking shows how the lot fell.
    fn winning_team(&self, end: &MatchEnd) -> usize {
        let ahead = leader(self.points()).or(leader(self.beans_left()));
        ahead.map_or(self.team(end.best), |team| team as usize)
    }
}

impl Explain for BeansDilemma {
    fn cause(&self, end: &MatchEnd) -> Message {
        let won = self.winning_team(end);
        let points = self.points();
        message!(
            end.cast,
            "cause",
            team = TEAMS[won],
            rounds = points[won],
            other = points[1 - won],
            winners = end.winners
        )
    }

    fn cause_at_cap(&self, end: &MatchEnd) -> Message {
        let team = TEAMS[self.winning_team(end)];
        if leader(self.points()).is_some() {
            message!(end.cast, "cause-ahead", team, winners = end.winners)
        } else if leader(self.beans_left()).is_some() {
            message!(end.cast, "cause-more-beans", team, winners = end.winners)
        } else {
            message!(end.cast, "cause-lot", team, winners = end.winners)
        }
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let team = self.team(seat);
        let place = if end.has_won(seat) {
            "first"
        } else if end.has_lost(seat) {
            "last"
        } else if team == self.winning_team(end) {
            "won"
        } else {
            "lost"
        };
        message!(
            end.cast,
            "reason",
            seat,
            kept = self.beans(seat),
            allotted = self.allotted()[team],
            team = TEAMS[team],
            place
        )
    }
}
