use garnet_core::prelude::*;

use super::{Phase, View};

#[events]
pub enum Event {
    Nominations,
    Stood {
        seat: Seat,
    },
    Drafted {
        seats: Seats,
    },
    Opened {
        candidates: Seats,
        chips: u32,
    },
    Handed {
        from: Seat,
        to: Seat,
        colour: Seat,
        chips: u32,
    },
    Favoured {
        seat: Seat,
        candidate: Seat,
    },
    Quit {
        seat: Seat,
    },
    #[say(message!("event-polled", support = cast.with_values(candidates, |seat| support[seat])))]
    Polled {
        candidates: Seats,
        support: BySeat<u8>,
    },
    Ballot {
        candidates: Seats,
    },
    #[say(message!("event-counted", votes = cast.with_values(candidates, |seat| votes[seat])))]
    Counted {
        candidates: Seats,
        votes: BySeat<u8>,
    },
}

#[reasons]
pub(super) enum Objection {
    LastCandidate,
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let tally = |counts: &BySeat<u8>| cast.with_values(self.standing, |seat| counts[seat]);
        let phase = match self.phase {
            Phase::Talk => message!("view-talk"),
            Phase::Nominations => message!("view-nominations"),
            Phase::Campaign { period } => message!("view-campaign", period, periods = self.periods),
            Phase::Ballot => message!("view-ballot"),
            Phase::Counted => message!("view-votes", votes = tally(&self.votes)),
        };
        let heading = Message::spaced([phase, message!(cast, "view-candidates", candidates = self.standing)]);
        let poll = self.polls.last().map(|poll| message!("view-poll", support = tally(poll)));
        let holdings = self.voters.iter().filter_map(|(seat, voter)| {
            let by_colour = &voter.as_ref()?.chips;
            let held = by_colour.such_that(|&chips| chips > 0);
            let chips = cast.with_values(held, |colour| by_colour[colour]);
            (!held.is_empty()).then(|| message!(cast, "view-holding", seat, chips))
        });
        Message::lines([heading].into_iter().chain(poll).chain(holdings))
    }
}
