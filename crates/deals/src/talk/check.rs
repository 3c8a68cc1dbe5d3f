//! Whether a speech act can be made now, and who would hear it.

use garnet_contest::{Act, Address, Contest, ProposalKind, Speech};
use garnet_core::notation::Notation;
use garnet_core::{ChannelId, Seat, Seats, talk};

use crate::alliances::MOST_ALLIES;
use crate::refusal::{DealRefusal, LONGEST_ALLIANCE_NAME, MOST_DEALS, TalkRefusal};
use crate::state::Deals;

impl Deals {
    /// Gives the other seats that would hear it. Nothing that the speaker cannot know changes the answer.
    pub(crate) fn check_speech(
        &self,
        contest: &dyn Contest,
        from: Seat,
        speech: &Speech,
    ) -> Result<Seats, TalkRefusal> {
        if self.utterances[from].len() >= MOST_DEALS {
            return Err(TalkRefusal::TooMuch);
        }
        let hearers = self.hearers(contest, from, speech.address)?;
        let named = speech.act.phrase().seats();
        let to = speech.address.seat();
        let name = |seat| contest.cast().people(seat);
        match &speech.act {
            Act::AllyAs(alliance) if alliance.as_str().chars().count() > LONGEST_ALLIANCE_NAME => {
                Err(TalkRefusal::NameTooLong)
            }
            Act::Ally | Act::AllyAs(_) => {
                self.check_invitation(contest, from, to.ok_or(TalkRefusal::NeedsHearer)?)
            }
            Act::Join | Act::Rebuff => self.check_answer(contest, ProposalKind::Alliance, from, to),
            Act::Leave if self.book.alliances.of(from).is_none() => Err(TalkRefusal::NoAlliance),
            Act::ProposePlan if self.invited_to_plan(contest, from, speech.address, hearers).is_empty() => {
                Err(TalkRefusal::NoPlan)
            }
            Act::FollowPlan if self.plans.group_of(from).is_some() => Err(TalkRefusal::HasPlan),
            Act::FollowPlan | Act::RejectPlan => self.check_answer(contest, ProposalKind::Plan, from, to),
            Act::AlliedWith(_) if named.without(from).is_empty() => Err(TalkRefusal::NeedsOthers),
            Act::ReportAllies(one, other) | Act::ReportTarget(one, other) if one == other => {
                Err(TalkRefusal::NeedsOthers)
            }
            Act::Target(seat) | Act::Accuse(seat) | Act::Quote(seat) if *seat == from => {
                Err(TalkRefusal::NeedsOthers)
            }
            &Act::Target(seat) if !self.situation.contenders.contains(seat) => {
                Err(TalkRefusal::IsOut { name: name(seat) })
            }
            _ => Ok(()),
        }?;
        Ok(hearers)
    }

    /// The other seats that hear what is said at an address.
    pub(crate) fn hearers(
        &self,
        contest: &dyn Contest,
        from: Seat,
        address: Address,
    ) -> Result<Seats, TalkRefusal> {
        let channels = contest.channels();
        let can_speak_in =
            |id| channels.iter().any(|channel| channel.id == id && channel.speakers.contains(from));
        let hearers = match address {
            Address::Private(to) => talk::reach(&channels, from) & to.into(),
            Address::Hall(_) if can_speak_in(ChannelId::Hall) => contest.cast().everyone(),
            Address::Confessional if can_speak_in(ChannelId::Confessional) => Seats::EMPTY,
            Address::Hall(_) | Address::Confessional => return Err(TalkRefusal::Closed),
            Address::Alliance(_) if self.book.alliances.of(from).is_none() => {
                return Err(TalkRefusal::NoAlliance);
            }
            Address::Alliance(_) => {
                let rooms = self.book.alliances.rooms(&channels);
                rooms.iter().find(|room| room.speakers.contains(from)).ok_or(TalkRefusal::Closed)?.speakers
            }
        };
        let hearers = hearers.without(from);
        match address.seat() {
            Some(to) if !hearers.contains(to) => {
                Err(DealRefusal::OutOfReach { name: contest.cast().people(to) }.into())
            }
            _ => Ok(hearers),
        }
    }

    fn check_invitation(&self, contest: &dyn Contest, from: Seat, to: Seat) -> Result<(), TalkRefusal> {
        let candidates = self.alliance_candidates(contest.cast().everyone());
        let allies = self.book.alliances.allies_of(from);
        if !candidates.contains(from) || !candidates.contains(to) {
            return Err(TalkRefusal::NoAlliancesNow);
        }
        if allies.contains(to) {
            return Err(TalkRefusal::AlreadyAllies { name: contest.cast().people(to) });
        }
        let is_acceptance = self.book.proposals.between(ProposalKind::Alliance, to, from).is_some();
        if allies.len() + 1 >= MOST_ALLIES && !is_acceptance {
            return Err(TalkRefusal::AllianceFull);
        }
        Ok(())
    }

    /// Those who can be in an alliance. Two players alone have nobody to ally against.
    pub(crate) fn alliance_candidates(&self, everyone: Seats) -> Seats {
        let candidates = if self.is_season() { self.situation.contenders } else { everyone };
        if candidates.len() > 2 { candidates } else { Seats::EMPTY }
    }

    fn check_answer(
        &self,
        contest: &dyn Contest,
        kind: ProposalKind,
        from: Seat,
        to: Option<Seat>,
    ) -> Result<(), TalkRefusal> {
        let to = to.ok_or(TalkRefusal::NeedsHearer)?;
        match self.book.proposals.between(kind, to, from) {
            Some(_) => Ok(()),
            None => Err(TalkRefusal::NoProposal { name: contest.cast().people(to) }),
        }
    }

    /// Whom a seat would invite by proposing the plan to these hearers. Only a group's leader invites more.
    pub(crate) fn invited_to_plan(
        &self,
        contest: &dyn Contest,
        from: Seat,
        address: Address,
        hearers: Seats,
    ) -> Seats {
        let Some((plan, partners)) = contest.table().plan_led_by(from) else { return Seats::EMPTY };
        let members = match self.plans.group_of(from) {
            Some(group) if group.leader != from || group.members.len() >= plan.most_members => {
                return Seats::EMPTY;
            }
            Some(group) => group.members,
            None => Seats::EMPTY,
        };
        let addressed = address.seat().map_or(hearers, Seats::one);
        (addressed & partners & talk::reach(&contest.channels(), from)) - members
    }
}
