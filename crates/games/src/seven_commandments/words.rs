use garnet_core::prelude::*;

use super::View;
use super::bill::{Colour, Personal};
use super::senate::{Law, Senator, Vote};

#[events]
pub enum Event {
    #[say("{seat}'s personal bill: {bill}.")]
    Briefed { seat: Seat, bill: Personal },
    #[say("{} proposes: {}.", &cast[law.author], law.bill.narrate(cast))]
    Proposed { law: Law },
    #[say("{seat} proposes nothing.")]
    Passed { seat: Seat },
    #[say("The bill {}. {}", if passed { "passes" } else { "fails" }, tally(&votes, cast))]
    Voted { passed: bool, votes: BySeat<Vote> },
    #[say("The oldest tablet is broken: {}.", law.bill.narrate(cast))]
    Repealed { law: Law },
    #[say("A personal bill takes a {colour} chip from {seat}.")]
    Seized { seat: Seat, colour: Colour },
    #[say("{seat} now has {}.", holdings(&member, cast))]
    Changed { seat: Seat, member: Senator },
    #[say("Each player has one last chance to propose a bill.")]
    LastRound,
    #[say("{seat} scores {points}: {sum}.")]
    Scored { seat: Seat, points: i32, sum: Text },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("That bill is in force.")]
    BillInForce,
}

impl Reason for Objection {}

fn tally(votes: &BySeat<Vote>, cast: &Cast) -> String {
    let side = |(kind, name): (Vote, &str)| {
        let voters = votes.such_that(|&vote| vote == kind);
        (!voters.is_empty()).then(|| format!("{name}: {}.", cast.names(voters)))
    };
    Vote::every().zip(["For", "Against", "Signed", "Vetoed"]).filter_map(side).collect::<Vec<_>>().join(" ")
}

fn holdings(member: &Senator, cast: &Cast) -> String {
    let chips = if member.chips.is_empty() { "no chip".to_owned() } else { member.chips.narrate(cast) };
    format!("{chips}, and {}", count(member.wilds, "wild card"))
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let tablets = (1..).zip(&self.tablets).map(|(number, words)| format!("Tablet {number}: {words}."));
        let members = self.senate.members.iter().map(|(seat, member)| {
            let total: i32 = self.sums[seat].lines.iter().map(|line| line.points).sum();
            let bill = self.personal[seat]
                .map(|bill| format!(" Personal bill: {}.", bill.narrate(cast)))
                .unwrap_or_default();
            format!("{} has {}, for {total}.{bill}", &cast[seat], holdings(member, cast))
        });
        let floor = self.on_floor.map(|law| format!("On the floor: {}.", law.bill.narrate(cast)));
        lines(tablets.chain(members).chain(floor))
    }
}
