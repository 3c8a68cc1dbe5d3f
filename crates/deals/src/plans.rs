//! The groups that follow the game's plan, and what it asks of their members.

use garnet_bots::{PlanGroup, Term};
use garnet_contest::GameOnTable;
use garnet_core::log::FinalMove;
use garnet_core::{Seat, Seats};

use crate::book::{Opportunity, Promise};
use crate::patterns::PromisePattern;

/// A move that the plan asks of one member under the clock that is running.
struct Duty {
    member: Seat,
    promise: Promise,
    is_settled: bool,
}

/// A duty that was not done.
pub(crate) struct Breach {
    pub(crate) member: Seat,
    pub(crate) group: PlanGroup,
    pub(crate) term: Term,
    /// Whether it follows from what everyone has seen.
    pub(crate) is_public: bool,
}

/// It lasts for one game. A seat is in at most one group.
#[derive(Default)]
pub(crate) struct Plans {
    groups: Vec<PlanGroup>,
    duties: Vec<Duty>,
    /// Those who have done a duty.
    dutiful: Seats,
    /// Those who have failed in one, in the open and in secret. Only the first of each is reported. They are counted
    /// apart, since silence about an open breach would give an earlier secret one away.
    broke_openly: Seats,
    broke_secretly: Seats,
}

impl Plans {
    pub(crate) fn group_of(&self, seat: Seat) -> Option<PlanGroup> {
        self.groups.iter().copied().find(|group| group.members.contains(seat))
    }

    /// Brings a seat that is in no group into the group of `host`, or else founds one that `host` leads.
    pub(crate) fn admit(&mut self, host: Seat, newcomer: Seat) -> PlanGroup {
        let mut group = self.group_of(host).unwrap_or(PlanGroup { leader: host, members: host.into() });
        group.members.insert(newcomer);
        self.groups.retain(|other| other.leader != group.leader);
        self.groups.push(group);
        group
    }

    /// What a member has still to do, or to go on avoiding. A payment is for what is left of it.
    pub(crate) fn duties_of(&self, seat: Seat) -> impl Iterator<Item = Term> {
        let open = self.duties.iter().filter(move |duty| duty.member == seat && !duty.is_settled);
        open.filter_map(|Duty { promise, .. }| {
            let pattern = promise.term.pattern()?;
            Some(
                pattern
                    .with_amount(pattern.amount().map(|amount| amount.saturating_sub(promise.paid)))
                    .into(),
            )
        })
    }

    /// Asks the game what each member is to do now. A duty that it has already asked for under this clock keeps its state.
    pub(crate) fn assign_duties(&mut self, table: GameOnTable) {
        let mut earlier = std::mem::take(&mut self.duties);
        for &group in &self.groups {
            for (member, term) in table.duties(group) {
                let same =
                    earlier.extract_if(.., |duty| duty.member == member && duty.promise.term == term).next();
                // The clock could end before a member had the time to change a choice that they have sealed.
                if same.is_none() && table.sealed_choice(member).is_some() {
                    continue;
                }
                self.duties.push(same.unwrap_or_else(|| {
                    let is_possible = term
                        .pattern()
                        .is_some_and(|wanted| table.is_free_to(member, &wanted.with_amount(None)));
                    let opportunity = if is_possible { Opportunity::Possible } else { Opportunity::NotYet };
                    Duty {
                        member,
                        promise: Promise { opportunity, ..Promise::new(term, Term::Nothing) },
                        is_settled: false,
                    }
                }));
            }
        }
    }

    pub(crate) fn judge(&mut self, made: &FinalMove) -> Vec<Breach> {
        let mut failed = vec![];
        for duty in self.duties.iter_mut().filter(|duty| duty.member == made.seat && !duty.is_settled) {
            let Some(judgement) = duty.promise.judge(made, &mut made.phrase.amount()) else { continue };
            duty.is_settled = true;
            if judgement.is_kept {
                self.dutiful.insert(made.seat);
            } else {
                failed.push((duty.promise.term.clone(), judgement.is_public));
            }
        }
        failed.into_iter().filter_map(|(term, is_public)| self.breach(made.seat, term, is_public)).collect()
    }

    /// The clock has ended. A member who was free to make a move that the plan asked for, and did not, has failed in it.
    pub(crate) fn close_clock(&mut self) -> Vec<Breach> {
        let mut breaches = vec![];
        for Duty { member, promise, is_settled } in std::mem::take(&mut self.duties) {
            let is_undone = !is_settled && promise.term.pattern().is_some_and(|wanted| !wanted.is_negative);
            if is_undone && promise.opportunity == Opportunity::Possible {
                // Whether the member could have made the move may be a secret.
                breaches.extend(self.breach(member, promise.term, false));
            }
        }
        breaches
    }

    fn breach(&mut self, member: Seat, term: Term, is_public: bool) -> Option<Breach> {
        let reported = if is_public { &mut self.broke_openly } else { &mut self.broke_secretly };
        if reported.contains(member) {
            return None;
        }
        reported.insert(member);
        Some(Breach { member, group: self.group_of(member)?, term, is_public })
    }

    /// Ends every group. Gives each member who always did their part, with the others in their group.
    pub(crate) fn end_game(&mut self) -> Vec<(Seat, Seats)> {
        let ended = std::mem::take(self);
        let faithful = ended.dutiful - ended.broke_openly - ended.broke_secretly;
        faithful.iter().filter_map(|seat| Some((seat, ended.group_of(seat)?.members.without(seat)))).collect()
    }
}
