//! What a seat is shown of its alliance, its plan and its open invitations.

use garnet_bots::Term;
use garnet_contest::{
    Act, Address, AllianceView, Contest, DutyView, OpenProposal, PlanView, ProposalKind, Speech,
};
use garnet_core::{Cast, Message, Seat, Seats, message};

use crate::proposals::Proposal;
use crate::state::Deals;

fn names(seats: Seats, cast: &Cast) -> Vec<String> {
    seats.iter().map(|seat| cast[seat].to_owned()).collect()
}

impl Deals {
    pub(crate) fn alliance_view(&self, cast: &Cast, seat: Seat) -> Option<AllianceView> {
        let alliance = self.book.alliances.of(seat)?;
        Some(AllianceView { name: alliance.name.clone(), members: names(alliance.members, cast) })
    }

    pub(crate) fn plan_view(&self, contest: &dyn Contest, seat: Seat) -> Option<PlanView> {
        let cast = contest.cast();
        let table = contest.table();
        let group = self.plans.group_of(seat)?;
        let plan = table.bots.plan()?;
        let duty = |term: Term| {
            let pattern =
                term.pattern().filter(|pattern| !pattern.is_negative && table.is_free_to(seat, pattern));
            let settle = pattern.and_then(|pattern| pattern.exact()).map(|action| action.write(cast));
            let words = match term.pattern().filter(|pattern| pattern.is_negative) {
                Some(avoided) => message!("duty-to-avoid", action = avoided.without_not().words(cast)),
                None => self.term_writer(cast).term(&term, &[]),
            };
            DutyView { words, settle }
        };
        Some(PlanView {
            name: plan.name.into(),
            pitch: plan.pitch.into(),
            leader: cast[group.leader].to_owned(),
            members: names(group.members, cast),
            duties: self.plans.duties_of(seat).map(duty).collect(),
        })
    }

    /// Those that were made to the seat, and those that it has made to be allies.
    pub(crate) fn proposal_views(&self, contest: &dyn Contest, seat: Seat) -> Vec<OpenProposal> {
        // A plan can be put to a whole room, and a card for each hearer would bury the rest.
        let is_shown =
            |open: &&Proposal| open.to == seat || (open.from == seat && open.kind == ProposalKind::Alliance);
        self.book
            .proposals
            .iter()
            .filter(is_shown)
            .map(|open| self.proposal_view(contest, seat, open))
            .collect()
    }

    fn proposal_view(&self, contest: &dyn Contest, seat: Seat, proposal: &Proposal) -> OpenProposal {
        let cast = contest.cast();
        let Proposal { kind, from, to, members, ref name } = *proposal;
        let name = name.clone();
        let own = self.book.alliances.of(seat).filter(|_| to == seat).map(|alliance| alliance.name.clone());
        let has_ceremony = self.situation.ceremony.is_some();
        let (words, answers) = match (kind, own) {
            (ProposalKind::Plan, _) => {
                let pitch: Message =
                    contest.table().bots.plan().map(|plan| plan.pitch.into()).unwrap_or_default();
                (message!(cast, "proposal-plan", name, members, pitch), [Act::FollowPlan, Act::RejectPlan])
            }
            (_, Some(own)) if members.len() == 1 => {
                (message!(cast, "proposal-to-admit", from, own), [Act::Join, Act::Rebuff])
            }
            (_, Some(own)) => {
                (message!(cast, "proposal-to-change-sides", name, members, own), [Act::Join, Act::Rebuff])
            }
            (_, None) => (
                message!(cast, "proposal-alliance", name, members = members | to.into(), has_ceremony),
                [Act::Join, Act::Rebuff],
            ),
        };
        let [accept, decline] =
            answers.map(|act| (to == seat).then(|| Speech::new(Address::Private(from), act).write(cast)));
        OpenProposal { kind, from: cast[from].to_owned(), to: cast[to].to_owned(), words, accept, decline }
    }
}
