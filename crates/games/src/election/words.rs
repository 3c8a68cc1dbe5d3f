use garnet_core::prelude::*;

use super::{Phase, View};

#[events]
pub enum Event {
    #[say("Nominations are open.")]
    Nominations,
    #[say("{seat} stands for election.")]
    Stood { seat: Seat },
    #[say("There is no candidate, so {seats} are drawn by lot.")]
    Drafted { seats: Seats },
    #[say("The campaign opens, with {chips} chips for each candidate: {candidates}.")]
    Opened { candidates: Seats, chips: u32 },
    #[say("{from} hands {to} {chips} of {colour}'s chips.")]
    Handed { from: Seat, to: Seat, colour: Seat, chips: u32 },
    #[say("{seat} tells the pollster: {candidate}.")]
    Favoured { seat: Seat, candidate: Seat },
    #[say("{seat} quits the race, and their chips are void.")]
    Quit { seat: Seat },
    #[say("The poll says: {}.", cast.each(candidates, |seat| support[seat]))]
    Polled { candidates: Seats, support: BySeat<u8> },
    #[say("The campaign is over. On the ballot: {candidates}.")]
    Ballot { candidates: Seats },
    #[say("The votes are counted: {}.", cast.each(candidates, |seat| votes[seat]))]
    Counted { candidates: Seats, votes: BySeat<u8> },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("The last candidate cannot quit.")]
    LastCandidate,
}

impl Reason for Objection {}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let phase = match self.phase {
            Phase::Talk => "Talk before nominations".to_owned(),
            Phase::Nominations => "Nominations".to_owned(),
            Phase::Campaign { period } => format!("Campaign, period {period} of {}", self.periods),
            Phase::Ballot => "The ballot".to_owned(),
            Phase::Counted => format!("Votes: {}", cast.each(self.standing, |seat| self.votes[seat])),
        };
        let poll = self
            .polls
            .last()
            .map(|poll| format!("Last poll: {}.", cast.each(self.standing, |seat| poll[seat])));
        let holdings = self.voters.iter().filter_map(|(seat, voter)| {
            let chips = &voter.as_ref()?.chips;
            let held = chips.such_that(|&chips| chips > 0);
            (!held.is_empty())
                .then(|| format!("{} holds chips: {}.", &cast[seat], cast.each(held, |colour| chips[colour])))
        });
        let heading = format!("{phase}. Candidates: {}.", cast.names(self.standing));
        lines([heading].into_iter().chain(poll).chain(holdings))
    }
}
