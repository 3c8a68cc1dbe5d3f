//! Invitations to an alliance or a plan that have not been answered. One to a plan lapses with its game, and one
//! to an alliance with its episode.

use garnet_contest::ProposalKind;
use garnet_core::{Message, Seat, Seats};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Proposal {
    pub(crate) kind: ProposalKind,
    pub(crate) from: Seat,
    pub(crate) to: Seat,
    /// Those who are in the alliance or the group, with `from`. The invited seat is told of them.
    pub(crate) members: Seats,
    /// The alliance's name, or the plan's.
    pub(crate) name: Message,
}

/// At most one of each kind from any seat to another, oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Proposals(Vec<Proposal>);

impl Proposals {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Proposal> {
        self.0.iter()
    }

    pub(crate) fn between(&self, kind: ProposalKind, from: Seat, to: Seat) -> Option<&Proposal> {
        self.0.iter().find(|open| open.kind == kind && open.from == from && open.to == to)
    }

    pub(crate) fn add(&mut self, proposal: Proposal) {
        self.take(proposal.kind, proposal.from, proposal.to);
        self.0.push(proposal);
    }

    pub(crate) fn take(&mut self, kind: ProposalKind, from: Seat, to: Seat) -> Option<Proposal> {
        self.0.extract_if(.., |open| open.kind == kind && open.from == from && open.to == to).next()
    }

    /// Has the invitations that an alliance's members have made say who is in it now.
    pub(crate) fn update_invitations(&mut self, members: Seats, name: &Message) {
        for open in &mut self.0 {
            if open.kind == ProposalKind::Alliance && members.contains(open.from) {
                open.members = members;
                open.name = name.clone();
            }
        }
    }

    pub(crate) fn take_all(&mut self) -> Vec<Proposal> {
        std::mem::take(&mut self.0)
    }

    pub(crate) fn retain(&mut self, keeps: impl FnMut(&Proposal) -> bool) {
        self.0.retain(keeps);
    }
}
