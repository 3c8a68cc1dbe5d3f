//! How a bot answers what is said to it, and what has happened to it.

use garnet_bots::Temperament;
use garnet_characters::Habit;
use garnet_contest::{Act, Address, Command, DealMove, Moment, Motive, ProposalKind, Speech};
use garnet_core::{Seat, Seats};

use super::Talker;
use crate::cues::{Cue, CueKind};
use crate::deeds::{Deed, DeedKind};
use crate::proposals::Proposal;

/// How far a bot must trust a seat to tell it where it stands, and to tell it a secret.
const TRUST_FOR_CANDOUR: i32 = 1;
const TRUST_FOR_SECRETS: i32 = 3;

/// An act, and the reason that is given for it.
type Answer = (Act, Option<Motive>);

impl Talker<'_> {
    /// It is always said at the cue's address, which takes the cue off the list.
    pub(super) fn reply(&self, cue: &Cue) -> Command {
        let address = cue.address;
        let (act, motive) = match &cue.kind {
            &CueKind::Heard { from, ref speech, was_moved } => {
                if let Some(command) = self.reply_in_kind(address, from, &speech.act) {
                    return command;
                }
                self.answer_to(address, from, speech, was_moved)
            }
            &CueKind::Given { from, .. } if self.mind.trust(from) < -1 => {
                (Act::Doubt, Some(self.mind.grievance(from)))
            }
            &CueKind::Given { is_favour, .. } => (if is_favour { Act::Thank } else { Act::Believe }, None),
            &CueKind::Quarrel { accused, was_moved: true } => (Act::Condemn(accused), None),
            &CueKind::Quarrel { accused, .. } if self.mind.trust(accused) > 1 => (Act::Defend(accused), None),
            &CueKind::Quarrel { accused, .. } => (Act::UnsureOf(accused), None),
            &CueKind::Did(deed) => {
                let is_hidden = matches!(address, Address::Hall(_)) && self.is_ashamed_of(deed);
                (deed.act(), (!is_hidden).then_some(deed.motive))
            }
            CueKind::Remark(act, motive) => (act.clone(), *motive),
        };
        let shrug = Command::Speech(Speech::new(address, Act::Shrug));
        self.try_saying(Speech::new(address, act).because(motive)).unwrap_or(shrug)
    }

    /// A question that is best answered by doing the thing: with an invitation, a plan or a fact.
    fn reply_in_kind(&self, address: Address, from: Seat, act: &Act) -> Option<Command> {
        match act {
            Act::SoundOut if self.mind.objection_to_alliance(from, from.into()).is_none() => {
                self.try_saying(Speech::new(address, Act::Ally))
            }
            Act::AskPlan => {
                let is_for_everyone = self.game.plan()?.is_for_everyone;
                let is_willing = self.mind.objection_to_plan(from, is_for_everyone).is_none();
                self.try_saying(Speech::new(address, Act::ProposePlan)).filter(|_| is_willing)
            }
            Act::AskMove if self.has_company() => {
                let term = if self.is_candid(address, from) {
                    self.game.intention(from)
                } else if self.would_lie_to(from) {
                    self.game.feint()
                } else {
                    None
                };
                match term {
                    Some(term) => self.try_saying(Speech::new(address, Act::Intend).with_term(term)),
                    // Where moves are made as they come, what it has done so far is the best answer.
                    None => self.reply_in_kind(address, from, &Act::AskSecret),
                }
            }
            Act::AskAdvice if self.mind.trust(from) >= -1 => {
                let advice = || {
                    self.try_saying(Speech::new(address, Act::Advise).with_term(self.game.advice_for(from)?))
                };
                self.reply_in_kind(address, from, &Act::AskPlan).or_else(advice)
            }
            Act::AskSecret if address == Address::Private(from) => {
                let fact = if self.shares_secrets_with(from) {
                    self.game.secrets().into_iter().find(|fact| !self.facts_told[from].contains(&fact))?
                } else if self.would_lie_to(from) && self.facts_told[from].is_empty() {
                    self.game.lie()?
                } else {
                    return None;
                };
                Some(Command::Deal(DealMove::Tell { to: from, fact })).filter(self.can_give)
            }
            _ => None,
        }
    }

    /// Two players alone are rivals, and tell each other nothing of their moves.
    fn has_company(&self) -> bool {
        self.mind.situation.competitors.len() > 2
    }

    /// What is said in the hall is said to its enemies too.
    fn is_candid(&self, address: Address, hearer: Seat) -> bool {
        !matches!(address, Address::Hall(_))
            && (self.mind.trust(hearer) >= TRUST_FOR_CANDOUR || self.mind.has(Habit::NeverLies))
    }

    fn shares_secrets_with(&self, other: Seat) -> bool {
        self.mind.trust(other) >= TRUST_FOR_SECRETS
            || self.group.is_some_and(|group| group.members.contains(other))
    }

    fn would_lie_to(&self, other: Seat) -> bool {
        !self.mind.has(Habit::NeverLies)
            && self.is_inclined(&format!("lie to {}", other.at()), self.mind.treachery() * 3 / 2)
    }

    fn answer_to(&self, address: Address, from: Seat, speech: &Speech, was_moved: bool) -> Answer {
        let mind = &self.mind;
        let reputation = &mind.reputations[from];
        let is_candid = self.is_candid(address, from);
        let if_moved = |yes, no| (if was_moved { yes } else { no }, None);
        match speech.act {
            Act::SoundOut if mind.allies.contains(from) => {
                (Act::AlliedWith(mind.allies.iter().collect()), None)
            }
            Act::SoundOut => match mind.objection_to_alliance(from, from.into()) {
                Some(motive) => (Act::Rebuff, Some(motive)),
                None => (Act::Shrug, None),
            },
            Act::AskSide => self.own_side(from, is_candid),
            Act::AskTarget => self.own_target(from, is_candid),
            Act::AskBacking => self.own_favourite(is_candid || mind.trust(from) >= 0),
            // A fact is told to one player at a time.
            Act::AskSecret if address != Address::Private(from) && !self.game.secrets().is_empty() => {
                (Act::Withhold, None)
            }
            Act::AskSecret
                if self.game.secrets().is_empty() || (is_candid && self.shares_secrets_with(from)) =>
            {
                (Act::Shrug, None)
            }
            Act::AskPlan if self.game.plan().is_none() && mind.situation.ceremony.is_some() => {
                self.own_target(from, is_candid)
            }
            Act::AskPlan if self.group.is_some_and(|group| group.members.contains(from)) => {
                (Act::ProposePlan, None)
            }
            Act::AskPlan if self.group.is_none() && mind.allies.is_empty() => (Act::Shrug, None),
            Act::AskPlan if self.group.is_none() && mind.allies.contains(from) => (Act::Undecided, None),
            Act::AskMove | Act::AskAdvice if mind.situation.moment != Moment::Playing => {
                self.own_target(from, is_candid)
            }
            Act::AskMove if is_candid && self.has_company() => (Act::Undecided, None),
            Act::AskAdvice if mind.trust(from) >= -1 => (Act::Undecided, None),
            Act::AskPlan if is_candid => (Act::Withhold, Some(Motive::Taken)),
            Act::AskSecret | Act::AskPlan | Act::AskMove | Act::AskAdvice => (
                Act::Withhold,
                mind.trust(from).is_negative().then(|| mind.grievance(from)).or(Some(Motive::Unproven)),
            ),
            Act::AskWhy => self.explanation(from, is_candid),
            Act::AskAbout(other) if other == self.seat() => (Act::Introduce, None),
            Act::AskAbout(other) => self.opinion_of(other),
            Act::Target(target) | Act::WarnOf(target) | Act::Accuse(target) if target == self.seat() => {
                self.defence(from, &speech.act, was_moved)
            }
            Act::Target(target) if !was_moved && mind.trust(target) > 2 => {
                (Act::Praise(target), Some(mind.attachment(target)))
            }
            Act::Target(_) | Act::Praise(_) | Act::Back(_) => if_moved(Act::Agree, Act::Disagree),
            Act::WarnOf(other) | Act::Accuse(other) | Act::ReportTarget(other, _)
                if !was_moved && other != self.seat() && mind.trust(other) > 2 =>
            {
                (Act::Defend(other), None)
            }
            Act::ReportTarget(hunter, _) if hunter == self.seat() => if_moved(Act::Admit, Act::Deny),
            Act::Quote(_) => (if mind.credence(from) > 0 { Act::Believe } else { Act::Doubt }, None),
            Act::WarnOf(_)
            | Act::Accuse(_)
            | Act::ReportTarget(..)
            | Act::ReportAllies(..)
            | Act::AlliedWith(_)
            | Act::Alone => if_moved(Act::Believe, Act::Doubt),
            Act::Apologise if reputation.is_offended() => (Act::Resent, None),
            Act::Apologise => if_moved(Act::Forgive, Act::Reassure),
            Act::Protest => {
                match self.deeds.iter().rev().find(|deed| deed.on == from && deed.kind != DeedKind::Spared) {
                    Some(_) => self.defence(from, &speech.act, true),
                    None => (Act::Deny, None),
                }
            }
            Act::Intend => (if mind.credence(from) > 0 { Act::Believe } else { Act::Doubt }, None),
            Act::Thank => (Act::Reassure, None),
            Act::Forgive | Act::Agree | Act::Believe => (Act::Agree, None),
            Act::Mumble => (Act::Puzzled, None),
            // Advice moves a bot no more than a hint does, so it asks for the offer behind it.
            Act::Hint | Act::Advise => (Act::AskConfirmation, None),
            Act::Greet | Act::Introduce | Act::Chat if mind.trust(from) < -5 => {
                (Act::WarnOf(from), Some(mind.grievance(from)))
            }
            Act::Greet | Act::Introduce if self.is_first_meeting(from) => (Act::Introduce, None),
            Act::Greet | Act::Introduce => (Act::Greet, None),
            _ => (Act::Chat, None),
        }
    }

    fn is_first_meeting(&self, other: Seat) -> bool {
        self.mind.reputations[other].impression.shown_feeling.is_none()
    }

    fn own_side(&self, asker: Seat, is_candid: bool) -> Answer {
        let allies = self.mind.allies;
        let act = if allies.is_empty() {
            Act::Alone
        } else if is_candid {
            Act::AlliedWith(allies.iter().collect())
        } else if self.would_lie_to(asker) {
            Act::Alone
        } else {
            Act::Withhold
        };
        (act, None)
    }

    fn own_target(&self, asker: Seat, is_candid: bool) -> Answer {
        match self.mind.declared_target() {
            None => (Act::Shrug, None),
            // Only the bold and the honest say it to somebody's face.
            Some((target, motive)) if target == asker => {
                let is_blunt =
                    self.mind.has(Habit::NeverLies) || self.mind.character().temperament == Temperament::Bold;
                if is_blunt { (Act::Target(target), Some(motive)) } else { (Act::Withhold, None) }
            }
            Some((target, motive)) if is_candid => (Act::Target(target), Some(motive)),
            Some(_) => (Act::Withhold, None),
        }
    }

    /// Whom it is helping in this game, or else which of the other competitors it likes best.
    fn own_favourite(&self, is_candid: bool) -> Answer {
        let mind = &self.mind;
        let others = mind.situation.competitors.without(self.seat());
        let liked = others.highest(|other| mind.trust(other)).first().filter(|_| others.len() > 1);
        match self.game.backs().or(liked) {
            None => (Act::Shrug, None),
            Some(_) if !is_candid => (Act::Withhold, None),
            Some(favourite) if favourite == self.seat() => (Act::Confident, None),
            Some(favourite) if mind.trust(favourite) > 0 => {
                (Act::Back(favourite), Some(mind.attachment(favourite)))
            }
            Some(favourite) => (Act::Back(favourite), Some(Motive::Gain)),
        }
    }

    pub(super) fn opinion_of(&self, other: Seat) -> Answer {
        let mind = &self.mind;
        match mind.trust(other) {
            3.. => (Act::Praise(other), Some(mind.attachment(other))),
            ..=-2 => (Act::WarnOf(other), Some(mind.grievance(other))),
            _ => (Act::UnsureOf(other), None),
        }
    }

    /// Its last decision about the asker, or else its last at a ceremony. The one whom it was done to gets the truth.
    fn explanation(&self, asker: Seat, is_candid: bool) -> Answer {
        let mind = &self.mind;
        let to_asker = self.deeds.iter().rev().find(|deed| deed.on == asker && deed.is_recent(mind.episode));
        // Once another Main Match is on, the question is more likely to be about that.
        let has_moved_on = mind.situation.is_main_match && mind.situation.moment != Moment::Briefing;
        let public = self.deeds.iter().rev().find(|deed| {
            matches!(deed.kind, DeedKind::Spared | DeedKind::Sent)
                && deed.is_recent(mind.episode)
                && !has_moved_on
        });
        let has_just_left = self.utterances.iter().any(|said| said.act == Act::Leave);
        let least_trusted = mind.situation.contenders.without(self.seat()).lowest(|other| mind.trust(other));
        if has_just_left && let Some(culprit) = least_trusted.first() {
            return self.opinion_of(culprit);
        }
        match (to_asker, public) {
            (Some(&deed), _) => (deed.act(), Some(deed.motive)),
            (None, _) if mind.trust(asker) < -1 => self.opinion_of(asker),
            (None, Some(&deed)) if is_candid || !self.is_ashamed_of(deed) => (deed.act(), Some(deed.motive)),
            (None, Some(_)) => (Act::Withhold, None),
            // In a game it plays to win, unless its plan says otherwise.
            (None, None) if mind.situation.is_main_match && mind.situation.moment != Moment::Briefing => {
                let follows_plan = self.group.is_some() && !mind.would_betray_plan();
                (Act::Justify, Some(if follows_plan { Motive::Promised } else { Motive::Gain }))
            }
            (None, None) => (Act::Shrug, None),
        }
    }

    /// Whether it would rather that everyone did not know why.
    fn is_ashamed_of(&self, deed: Deed) -> bool {
        let is_selfish = matches!(
            deed.motive,
            Motive::Gain | Motive::Rich | Motive::Strong | Motive::Agreed | Motive::Promised
        );
        is_selfish && self.mind.character().temperament == Temperament::Ruthless
    }

    /// Its answer to being accused or threatened. `is_guilty` if it has betrayed the speaker.
    fn defence(&self, from: Seat, act: &Act, is_guilty: bool) -> Answer {
        if let Act::Target(_) = act {
            return (Act::WarnOf(from), Some(Motive::Hunted));
        }
        let motive = self.deeds.iter().rev().find(|deed| deed.on == from).map(|deed| deed.motive);
        match self.mind.character().temperament {
            _ if !is_guilty => (Act::Deny, None),
            Temperament::Loyal | Temperament::Steady => (Act::Apologise, motive),
            Temperament::Bold | Temperament::Greedy | Temperament::Ruthless => (Act::Admit, motive),
        }
    }

    /// People's proposals come first, and then those of the seats that it trusts most.
    pub(super) fn answer_proposal(&self) -> Option<Command> {
        let mind = &self.mind;
        let waiting = self.proposals.iter().filter(|open| open.to == self.seat());
        let &&Proposal { kind, from, members, .. } =
            waiting.max_by_key(|open| (mind.is_person(open.from), mind.trust(open.from)))?;
        let (objection, [yes, no]) = match kind {
            ProposalKind::Alliance => (mind.objection_to_alliance(from, members), [Act::Join, Act::Rebuff]),
            ProposalKind::Plan => (self.objection_to_plan(from, members), [Act::FollowPlan, Act::RejectPlan]),
        };
        // An ally's plan was most likely put to the whole alliance, and is answered there.
        let is_among_allies = kind == ProposalKind::Plan && mind.allies.contains(from);
        let act = if objection.is_none() { yes } else { no };
        let say_at = |address| self.try_saying(Speech::new(address, act.clone()).because(objection));
        say_at(Address::Alliance(Some(from)))
            .filter(|_| is_among_allies)
            .or_else(|| say_at(Address::Private(from)))
    }

    fn objection_to_plan(&self, leader: Seat, members: Seats) -> Option<Motive> {
        if self.group.is_some() {
            return Some(Motive::Taken);
        }
        if members.iter().any(|member| member != leader && self.mind.trust(member) < -5) {
            return Some(Motive::Company);
        }
        self.mind.objection_to_plan(leader, self.game.plan().is_some_and(|plan| plan.is_for_everyone))
    }
}
