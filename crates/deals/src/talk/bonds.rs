//! Making and ending alliances, and gathering a group for the game's plan.

use garnet_contest::{Act, Address, Contest, FeedTopic, ProposalKind, Speech};
use garnet_core::{Cast, GARNET, Message, Seat, Seats, message};

use crate::alliances::{Alliance, MOST_ALLIES};
use crate::cues::Cue;
use crate::deeds::{Deed, DeedKind};
use crate::proposals::Proposal;
use crate::state::Deals;

impl Deals {
    /// Whether it answers the hearer's invitation.
    pub(super) fn answers_proposal(&self, from: Seat, speech: &Speech) -> bool {
        let is_invited_by = |to| self.book.proposals.between(ProposalKind::Alliance, to, from).is_some();
        match speech.act {
            Act::Join | Act::Rebuff | Act::FollowPlan | Act::RejectPlan => true,
            Act::Ally | Act::AllyAs(_) => speech.address.seat().is_some_and(is_invited_by),
            _ => false,
        }
    }

    /// Does what an act that has been checked does to alliances and plans.
    pub(super) fn change_bonds(
        &mut self,
        contest: &dyn Contest,
        from: Seat,
        speech: &Speech,
        hearers: Seats,
    ) {
        let cast = contest.cast();
        match (&speech.act, speech.address.seat()) {
            (Act::Ally | Act::AllyAs(_) | Act::Join, Some(to)) => {
                match self.book.proposals.take(ProposalKind::Alliance, to, from) {
                    Some(invitation) => self.form_alliance(cast, invitation),
                    None => self.invite(from, to, &speech.act),
                }
            }
            (Act::Rebuff, Some(to)) => drop(self.book.proposals.take(ProposalKind::Alliance, to, from)),
            (Act::Leave, _) => self.leave_alliance(cast, from),
            (Act::ProposePlan, _) => self.propose_plan(contest, from, speech.address, hearers),
            (Act::FollowPlan, Some(to)) => self.join_plan(contest, from, to),
            (Act::RejectPlan, Some(to)) => drop(self.book.proposals.take(ProposalKind::Plan, to, from)),
            (&Act::Target(target), _) if !self.book.named_targets.contains(&(from, target)) => {
                self.book.named_targets.push((from, target))
            }
            _ => {}
        }
    }

    fn invite(&mut self, from: Seat, to: Seat, act: &Act) {
        let episode = self.episode.unwrap_or(0);
        let (name, members) = match (self.book.alliances.of(from), act) {
            (Some(alliance), _) => (alliance.name.clone(), alliance.members),
            (None, Act::AllyAs(name)) => (Message::from(name.as_str()), from.into()),
            (None, _) => {
                (Alliance::stock_name(self.first_alliance_name + from.at() + 7 * episode), from.into())
            }
        };
        self.book.proposals.add(Proposal { kind: ProposalKind::Alliance, from, to, members, name });
        self.book.impression_mut(from, to).invited_in = Some(episode);
    }

    /// The invited seat joins the inviter's alliance, and leaves any of its own. But an inviter who is alone joins theirs.
    fn form_alliance(&mut self, cast: &Cast, Proposal { from, to, name, .. }: Proposal) {
        let alliances = &self.book.alliances;
        let is_asking_in = alliances.of(from).is_none() && alliances.of(to).is_some();
        let (host, newcomer) = if is_asking_in { (to, from) } else { (from, to) };
        let allies = alliances.allies_of(host);
        if allies.contains(newcomer) {
            return;
        }
        if allies.len() + 1 >= MOST_ALLIES {
            self.tell(FeedTopic::Invitation, from, to, message!(cast, "alliance-filled-up", newcomer));
            return;
        }
        self.leave_alliance(cast, newcomer);
        let Alliance { name, members } = self.book.alliances.admit(host, newcomer, name);
        self.book.proposals.update_invitations(members, &name);
        let text = if allies.is_empty() {
            message!(cast, "alliance-formed", members, name)
        } else {
            message!(cast, "alliance-joined", newcomer, host, name, members)
        };
        self.tell_all(FeedTopic::Alliance, members, text);
        for member in members.without(newcomer).iter() {
            self.note_conversation(member, newcomer);
            self.show_feeling(newcomer, member);
        }
        let is_among_members = |open: &Proposal| members.contains(open.from) && members.contains(open.to);
        self.book.proposals.retain(|open| open.kind != ProposalKind::Alliance || !is_among_members(open));
        self.lapse_invitations(cast, |open| members.contains(open.from) && members.len() >= MOST_ALLIES);
        if let Some(greeter) = self.mind(host).foremost(allies).filter(|_| self.is_person(newcomer)) {
            self.cues.add(greeter, Cue::passing(Address::Alliance(None), Act::Welcome(newcomer)));
        }
    }

    fn leave_alliance(&mut self, cast: &Cast, seat: Seat) {
        let Some(Alliance { name, members }) = self.book.alliances.remove(seat) else { return };
        let text = message!(cast, "alliance-left", seat, name, is_over = members.len() == 2);
        self.tell_all(FeedTopic::Alliance, members, text);
        for member in members.without(seat).iter() {
            self.book.credit(seat, member, -GARNET);
            self.show_feeling(member, seat);
            self.book.impression_mut(seat, member).left_in = Some(self.episode.unwrap_or(0));
        }
        // Its invitations were to the alliance that it has left.
        self.lapse_invitations(cast, |open| open.from == seat);
    }

    /// Ends some invitations to alliances, and tells the two seats of each.
    pub(crate) fn lapse_invitations(&mut self, cast: &Cast, lapses: impl Fn(&Proposal) -> bool) {
        for open in self.book.proposals.take_all() {
            if open.kind == ProposalKind::Alliance && lapses(&open) {
                let Proposal { from, to, .. } = open;
                self.tell(FeedTopic::Invitation, from, to, message!(cast, "invitation-lapsed", from, to));
            } else {
                self.book.proposals.add(open);
            }
        }
    }

    /// Ends the alliance of a seat that has broken its terms, at the cost of these members.
    pub(super) fn betray_alliance(&mut self, cast: &Cast, deed: Deed, victims: Seats) {
        let traitor = deed.by;
        let Some(Alliance { name, members }) = self.book.alliances.dissolve(traitor) else { return };
        let text = if deed.kind == DeedKind::Spared {
            message!(cast, "alliance-betrayed-by-spare", traitor, name, victims)
        } else {
            message!(cast, "alliance-betrayed-by-choice", traitor, name, victims)
        };
        self.record_betrayal(cast, deed, members, text.clone());
        self.tell_all(FeedTopic::Betrayal, members, text);
        self.lapse_invitations(cast, |open| members.contains(open.from));
        let loyal = members.without(traitor);
        for member in loyal.iter() {
            self.book.credit(traitor, member, -2 * GARNET);
            self.book.reputations[member][traitor].betrayals += 1;
            self.show_feeling(member, traitor);
            self.show_feeling(traitor, member);
            for other in loyal.without(member).iter() {
                self.book.impression_mut(member, other).was_loyal_ally = true;
                self.book.impression_mut(member, other).invited_in = None;
            }
        }
    }

    /// Takes those who are out of a season out of their alliances. The last two have none.
    pub(super) fn trim_alliances(&mut self, cast: &Cast) {
        let staying = self.alliance_candidates(cast.everyone());
        self.lapse_invitations(cast, |open| !staying.contains(open.from) || !staying.contains(open.to));
        for seat in (cast.everyone() - staying).iter() {
            let Some(Alliance { name, members }) = self.book.alliances.remove(seat) else { continue };
            if members.len() == 2 {
                self.tell_all(FeedTopic::Alliance, members, message!("alliance-ended", name));
            }
        }
    }

    fn propose_plan(&mut self, contest: &dyn Contest, from: Seat, address: Address, hearers: Seats) {
        let plan = contest.table().bots.plan().expect("a plan is proposed only in a game that has one");
        let members = self.plans.group_of(from).map_or(from.into(), |group| group.members);
        for to in self.invited_to_plan(contest, from, address, hearers).iter() {
            self.book.proposals.add(Proposal {
                kind: ProposalKind::Plan,
                from,
                to,
                members,
                name: plan.name.into(),
            });
        }
    }

    fn join_plan(&mut self, contest: &dyn Contest, seat: Seat, host: Seat) {
        let cast = contest.cast();
        let proposal =
            self.book.proposals.take(ProposalKind::Plan, host, seat).expect("the proposal has been checked");
        if !self.could_join_plan(contest, host).contains(seat) {
            self.tell(FeedTopic::Plan, host, seat, message!(cast, "plan-closed", seat));
            return;
        }
        let members = self.plans.admit(host, seat).members;
        self.tell_all(
            FeedTopic::Plan,
            members,
            message!(cast, "plan-joined", seat, name = proposal.name, members),
        );
        // A follower leads nobody, and neither of the two can follow anyone else.
        self.book.proposals.retain(|open| {
            open.kind != ProposalKind::Plan || (open.from != seat && open.to != seat && open.to != host)
        });
        self.lapse_plan_proposals(contest);
        self.plans.assign_duties(contest.table());
    }

    /// Who could join the plan of `host` now. A place is kept for each person who has yet to answer, since bots answer
    /// sooner.
    fn could_join_plan(&self, contest: &dyn Contest, host: Seat) -> Seats {
        let Some((plan, partners)) = contest.table().plan_led_by(host) else { return Seats::EMPTY };
        let size = self.plans.group_of(host).map_or(1, |group| group.members.len());
        let people = partners.filter(|seat| self.is_person(seat));
        let undecided =
            people.filter(|seat| self.book.proposals.between(ProposalKind::Plan, host, seat).is_some());
        if size + undecided.len() < plan.most_members {
            partners
        } else if size < plan.most_members {
            people
        } else {
            Seats::EMPTY
        }
    }

    /// Ends each proposal of a plan that could no longer be taken up: its group is full, or its leader cannot lead.
    pub(crate) fn lapse_plan_proposals(&mut self, contest: &dyn Contest) {
        let plans = self.book.proposals.iter().filter(|open| open.kind == ProposalKind::Plan);
        let too_late: Vec<(Seat, Seat)> = plans
            .filter(|open| !self.could_join_plan(contest, open.from).contains(open.to))
            .map(|open| (open.from, open.to))
            .collect();
        for (from, to) in too_late {
            self.book.proposals.take(ProposalKind::Plan, from, to);
        }
    }
}
