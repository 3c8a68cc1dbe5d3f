//! What a bot says unasked. Each thing is said at most once in a game, so a bot always runs out of them.

use garnet_characters::Habit;
use garnet_contest::{Act, Address, Command, DealMove, Moment, ProposalKind, Selection, Speech};
use garnet_core::{Seat, Seats};

use super::Talker;

/// How many seats a bot asks to be allies in one game, and to follow its plan.
const MOST_INVITATIONS: usize = 5;
/// How many facts it tells each member of a group that pools them.
const MOST_FACTS_POOLED: usize = 4;
/// About how many bots strike up a conversation with each person in a briefing or a recap, in hundredths.
const VISITS: u32 = 110;

impl Talker<'_> {
    pub(crate) fn initiative(&self) -> Option<Command> {
        let about_game = || self.propose_plan().or_else(|| self.pool_fact());
        if !self.is_open_floor {
            return about_game();
        }
        self.walk_out()
            .or_else(|| self.compare_notes())
            .or_else(|| self.recruit())
            .or_else(about_game)
            .or_else(|| self.name_target())
            .or_else(|| self.flatter_victim())
            .or_else(|| self.visit_person())
    }

    /// Those to whom it can turn unasked.
    fn approachable(&self) -> Seats {
        self.in_reach - self.left_alone
    }

    fn times_said(&self, act: &Act) -> usize {
        self.utterances.iter().filter(|said| said.act == *act).count()
    }

    /// Whether a bot has yet to answer one of its proposals. It does not wait for a person, who may never answer.
    fn awaits_answer(&self, kind: ProposalKind) -> bool {
        let is_awaited = |to| !self.mind.is_person(to) && self.in_reach.contains(to);
        self.proposals.iter().any(|open| open.kind == kind && open.from == self.seat() && is_awaited(open.to))
    }

    fn walk_out(&self) -> Option<Command> {
        let culprit = self.mind.estranged_ally()?;
        self.try_saying(
            Speech::new(Address::Alliance(Some(culprit)), Act::Leave).because(self.mind.grievance(culprit)),
        )
    }

    /// Tells its allies of a promise that could have been given to them too. A bot with none tells its best friend.
    fn compare_notes(&self) -> Option<Command> {
        let mind = &self.mind;
        let is_news = |giver| {
            !self.has_said(|act| *act == Act::Quote(giver))
                && !mind.reputations[giver].impression.is_two_faced
        };
        let &(giver, term) = self.exclusive_promises.iter().find(|&&(giver, _)| is_news(giver))?;
        // A promise for a ceremony stays open through several games, and is news only once.
        if term.is_for_ceremony() && mind.situation.moment == Moment::Playing {
            return None;
        }
        let address = if mind.allies.is_empty() || mind.allies.contains(giver) {
            let friends = (self.approachable() & mind.situation.contenders)
                .without(giver)
                .filter(|seat| !mind.is_person(seat));
            Address::Private(
                friends.filter(|seat| mind.trust(seat) > 1).highest(|seat| mind.trust(seat)).first()?,
            )
        } else {
            Address::Alliance(None)
        };
        self.try_saying(Speech::quote(address, giver, term.clone()))
    }

    /// A founder fills its bloc. After the first episode, a bot that is still alone asks one founder or old ally.
    fn recruit(&self) -> Option<Command> {
        let mind = &self.mind;
        let situation = mind.situation;
        let is_time = match mind.episode {
            Some(_) => situation.moment == Moment::Briefing,
            None => situation.is_main_match,
        };
        if !is_time
            || !situation.contenders.contains(self.seat())
            || self.awaits_answer(ProposalKind::Alliance)
        {
            return None;
        }
        let founders = mind.founders();
        let episode = mind.episode.unwrap_or(0);
        let impression = |seat: Seat| &mind.reputations[seat].impression;
        // It neither pesters anybody nor goes straight back to those whom it has left.
        let is_fresh = |seat| {
            let latest = impression(seat).invited_in.max(impression(seat).left_in);
            latest.is_none_or(|then| then + 2 <= episode)
        };
        let mut candidates = (self.approachable() & situation.contenders)
            .filter(|seat| is_fresh(seat) && mind.trust(seat) >= -1)
            - mind.allies;
        let leads = founders.contains(self.seat())
            && mind.foremost(mind.allies | self.seat().into()) == Some(self.seat());
        if leads && self.times_said(&Act::Ally) < MOST_INVITATIONS {
            let is_free = |seat| !founders.contains(seat) && !impression(seat).has_other_allies;
            candidates = candidates
                .filter(|seat| mind.has_room_for(seat) && (is_free(seat) || impression(seat).was_loyal_ally));
        } else if mind.allies.is_empty()
            && episode > 0
            && self.times_said(&Act::Ally) == 0
            && situation.contenders.len() > 3
        {
            candidates = candidates.filter(|seat| founders.contains(seat) || impression(seat).was_loyal_ally);
        } else {
            return None;
        }
        // Nobody knows what a person can do. The foremost founder wants one before anyone else has them.
        let curiosity = if mind.foremost(founders) == Some(self.seat()) { 6 } else { 1 };
        let best =
            candidates.highest(|seat| mind.worth_as_ally(seat) + curiosity * i32::from(mind.is_person(seat)));
        let chosen = mind.whim("recruit").among(best)?;
        self.try_saying(Speech::new(Address::Private(chosen), Act::Ally))
    }

    /// Of these seats, the bot that is best at the game and can lead its plan.
    fn plan_leader(&self, among: Seats) -> Option<Seat> {
        let mind = &self.mind;
        let mut bots = (among & mind.situation.competitors).filter(|seat| !mind.is_person(seat));
        loop {
            let best = mind.foremost(bots.highest(|seat| mind.skill_of(seat, &mind.situation.game)))?;
            if self.game.plan_led_by(best).is_some_and(|(_, partners)| !(partners & among).is_empty()) {
                return Some(best);
            }
            bots.remove(best);
        }
    }

    fn propose_plan(&self) -> Option<Command> {
        let mind = &self.mind;
        let seat = self.seat();
        let plan = self.game.plan()?;
        let proposed = self.times_said(&Act::ProposePlan);
        if proposed >= MOST_INVITATIONS || self.group.is_some_and(|group| group.leader != seat) {
            return None;
        }
        let to_room = |address, members| {
            let is_leader = proposed == 0 && self.group.is_none() && self.plan_leader(members) == Some(seat);
            if is_leader { self.try_saying(Speech::new(address, Act::ProposePlan)) } else { None }
        };
        let competitors = mind.situation.competitors;
        let is_unasked = |other| !self.has_said_at(Address::Private(other), &Act::ProposePlan);
        if plan.is_for_everyone {
            // In a game with no hall, the leader goes to each in turn.
            return to_room(Address::Hall(None), competitors).or_else(|| {
                let has_announced = self.has_said_at(Address::Hall(None), &Act::ProposePlan);
                let next = (competitors & self.approachable()).filter(is_unasked).first()?;
                if has_announced || self.plan_leader(competitors) != Some(seat) {
                    return None;
                }
                self.try_saying(Speech::new(Address::Private(next), Act::ProposePlan))
            });
        }
        let is_cut_off = competitors.contains(seat) && (competitors & self.in_reach).is_empty();
        if !mind.allies.is_empty() && !is_cut_off {
            return to_room(Address::Alliance(None), mind.allies | seat.into());
        }
        // With no alliance to turn to, a founder asks around. So does a competitor who can reach only helpers.
        let size = self.group.map_or(1, |group| group.members.len());
        if !(is_cut_off || mind.founders().contains(seat))
            || size >= plan.most_members.min(mind.wanted_size())
            || self.awaits_answer(ProposalKind::Plan)
        {
            return None;
        }
        let (_, partners) = self.game.plan_led_by(seat)?;
        let candidates = ((partners & self.approachable()) - mind.founders())
            .filter(|other| is_unasked(other) && mind.trust(other) >= 0);
        let chosen =
            candidates.highest(|other| mind.trust(other) + i32::from(mind.is_person(other))).first()?;
        self.try_saying(Speech::new(Address::Private(chosen), Act::ProposePlan))
    }

    /// Tells its group what it knows. A bot that means to betray the plan tells each member one lie, if the game has one.
    fn pool_fact(&self) -> Option<Command> {
        let members = self.group?.members.without(self.seat()) & self.in_reach;
        let owed = members.filter(|member| self.facts_told[member].len() < MOST_FACTS_POOLED);
        if !self.game.plan()?.pools_facts || owed.is_empty() {
            return None;
        }
        let lie = if self.mind.would_betray_plan() && !self.mind.has(Habit::NeverLies) {
            self.game.lie()
        } else {
            None
        };
        let facts = lie.clone().map_or_else(|| self.game.secrets(), |lie| vec![lie]);
        for to in owed.filter(|member| lie.is_none() || self.facts_told[member].is_empty()).iter() {
            if let Some(fact) = facts.iter().find(|fact| !self.facts_told[to].contains(fact)) {
                return Some(Command::Deal(DealMove::Tell { to, fact: fact.clone() })).filter(self.can_give);
            }
        }
        None
    }

    /// Whether the Main Match is over, and its ceremony is next.
    fn is_eve_of_ceremony(&self) -> bool {
        self.mind.situation.moment == Moment::Recap && self.mind.situation.is_main_match
    }

    /// When an ally is about to choose, the alliance's foremost bot says whom it should be.
    fn name_target(&self) -> Option<Command> {
        let mind = &self.mind;
        let ceremony = mind.situation.ceremony.as_ref().filter(|_| self.is_eve_of_ceremony())?;
        let members = mind.allies | self.seat().into();
        let has_say = members.iter().any(|member| ceremony.could_make(member, Selection::Pick));
        if !has_say
            || mind.foremost(members) != Some(self.seat())
            || self.has_said(|act| matches!(act, Act::Target(_)))
        {
            return None;
        }
        let (target, motive) = mind.declared_target()?;
        self.try_saying(Speech::new(Address::Alliance(None), Act::Target(target)).because(motive))
    }

    fn flatter_victim(&self) -> Option<Command> {
        if !self.mind.has(Habit::FlattersFirst)
            || !self.is_eve_of_ceremony()
            || self.times_said(&Act::Flatter) > 0
        {
            return None;
        }
        let victim = self.mind.intended_victim().filter(|&victim| self.approachable().contains(victim))?;
        self.try_saying(Speech::new(Address::Private(victim), Act::Flatter))
    }

    /// Now and then between matches, it turns to a person, to sound them out or to warn them.
    fn visit_person(&self) -> Option<Command> {
        let mind = &self.mind;
        let situation = mind.situation;
        let is_time =
            situation.is_main_match && (situation.moment != Moment::Playing || mind.episode.is_none());
        if !is_time || !situation.contenders.contains(self.seat()) {
            return None;
        }
        let rate = VISITS / situation.contenders.len().saturating_sub(1).max(2) as u32;
        let is_due = |seat: Seat| {
            let has_spoken = self.utterances.iter().any(|said| said.address == Address::Private(seat));
            mind.is_person(seat) && !has_spoken && self.is_inclined(&format!("visit {}", seat.at()), rate)
        };
        let person = (self.approachable() & situation.contenders).filter(is_due).first()?;
        let others = situation.contenders.without(self.seat()).without(person);
        let enemy = others.filter(|seat| mind.trust(seat) <= -3).lowest(|seat| mind.trust(seat)).first();
        let mut whim = mind.whim(&format!("{} subject", self.occasion));
        let (act, motive) = match enemy {
            Some(enemy) if mind.trust(person) >= 0 && whim.percent(60) => {
                (Act::WarnOf(enemy), Some(mind.grievance(enemy)))
            }
            _ if !mind.allies.contains(person) && whim.percent(50) => (Act::AskSide, None),
            _ => (Act::AskAbout(whim.among(others - mind.allies)?), None),
        };
        self.try_saying(Speech::new(Address::Private(person), act).because(motive))
    }
}
