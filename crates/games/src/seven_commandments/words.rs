use garnet_core::prelude::*;

use super::bill::{Colour, Personal, signed};
use super::senate::{Law, Senator, Vote};
use super::{Line, Sum, View};

#[events]
pub enum Event {
    Briefed {
        seat: Seat,
        bill: Personal,
    },
    #[say(message!(cast, "event-proposed", author = law.author, bill = law.bill))]
    Proposed {
        law: Law,
    },
    Passed {
        seat: Seat,
    },
    #[say(message!("event-voted", passed, tally = tally(&votes, cast)))]
    Voted {
        passed: bool,
        votes: BySeat<Vote>,
    },
    #[say(message!(cast, "event-repealed", bill = law.bill))]
    Repealed {
        law: Law,
    },
    Seized {
        seat: Seat,
        colour: Colour,
    },
    #[say(changed(seat, member, cast))]
    Changed {
        seat: Seat,
        member: Senator,
    },
    LastRound,
    Scored {
        seat: Seat,
        points: i32,
        sum: Message,
    },
}

#[reasons]
pub(super) enum Objection {
    BillInForce,
}

fn tally(votes: &BySeat<Vote>, cast: &Cast) -> Message {
    let side = |vote: Vote| {
        let voters = votes.such_that(|&theirs| theirs == vote);
        (!voters.is_empty()).then(|| message!(cast, "voters", vote, voters))
    };
    Message::spaced(Vote::every().filter_map(side))
}

fn changed(seat: Seat, Senator { chips, wilds, .. }: Senator, cast: &Cast) -> Message {
    message!(cast, "event-changed", seat, chips, held = chips.len(), wilds)
}

impl Sum {
    pub(super) fn in_words(self) -> Message {
        let line = |Line { words, points }| message!("score-line", source = words, points = signed(points));
        self.lines
            .into_iter()
            .map(line)
            .reduce(|earlier, line| message!("score-lines", earlier, line))
            .unwrap_or_default()
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let tablets = (1_usize..)
            .zip(&self.senate.tablets)
            .map(|(number, law)| message!(cast, "view-tablet", number, bill = law.bill));
        let members = self.senate.members.iter().map(|(seat, &Senator { chips, wilds, .. })| {
            let total: i32 = self.sums[seat].lines.iter().map(|line| line.points).sum();
            let holdings = message!(cast, "view-member", seat, chips, held = chips.len(), wilds, total);
            let bill = self.personal[seat].map(|bill| message!(cast, "view-personal", bill));
            Message::spaced([holdings].into_iter().chain(bill))
        });
        let floor = self.on_floor.map(|law| message!(cast, "view-floor", bill = law.bill));
        Message::lines(tablets.chain(members).chain(floor))
    }
}
