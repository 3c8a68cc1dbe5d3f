//! Gathering what one bot knows, for it to decide what to say.

use garnet_bots::{Bot, GroupPlan, SeatedBot, Term};
use garnet_contest::{Address, Command, Contest, GameOnTable};
use garnet_core::notation::{Pattern, Phrase};
use garnet_core::{BySeat, Chance, ClockKind, MapSeats, Seat, Seats};

use crate::book::Statement;
use crate::cues::Cue;
use crate::refusal::MOST_DEALS;
use crate::state::{Deals, reach};
use crate::talker::{GameKnowledge, Talker};

/// How many of its game's own choices a bot draws, in search of one to claim in place of the one that it has sealed.
const FEINT_DRAWS: usize = 8;

impl Deals {
    /// What a bot has to say now, if anything. `busy` are the people who want no more approaches.
    pub(crate) fn bot_speech(
        &self,
        contest: &dyn Contest,
        seat: Seat,
        bot: Bot,
        busy: Seats,
    ) -> Option<Command> {
        let is_at_limit = self.utterances[seat].len().max(self.approaches[seat].len()) >= MOST_DEALS;
        if self.is_over || is_at_limit || self.resigned.contains(seat) {
            return None;
        }
        // An offer that waits is answered before anything is said unasked.
        let has_offer = self.offers.iter().any(|offer| offer.to == seat);
        let is_pressed = has_offer || bot == Bot::Random;
        let cue = self.next_cue(contest, seat, busy).filter(|cue| !is_pressed || cue.asker().is_some());
        // In a race every moment counts, and the random bot has nothing on its mind.
        let only_answers = self.clock == ClockKind::Race || bot == Bot::Random;
        let is_open_floor = self.clock == ClockKind::Talk;
        let has_proposal = self.book.proposals.iter().any(|open| open.to == seat);
        let table = contest.table();
        if cue.is_none() && !has_proposal && (only_answers || (!is_open_floor && table.bots.plan().is_none()))
        {
            return None;
        }
        let in_reach = reach(contest, seat);
        let everyone = contest.cast().everyone();
        let mut facts_told = BySeat::filled(everyone.len(), vec![]);
        for entry in self.book.current.iter().filter(|entry| entry.from == seat) {
            if let Statement::Fact(fact) = &entry.statement {
                facts_told[entry.to].push(&fact.phrase);
            }
        }
        let promises_from =
            |giver| self.exclusive_promises(giver, seat).into_iter().map(move |term| (giver, term));
        let talker = Talker {
            mind: self.mind(seat),
            cue,
            proposals: self
                .book
                .proposals
                .iter()
                .filter(|open| open.from == seat || (open.to == seat && in_reach.contains(open.from)))
                .collect(),
            utterances: &self.utterances[seat],
            deeds: self.book.deeds.iter().filter(|deed| deed.by == seat).copied().collect(),
            exclusive_promises: everyone.iter().flat_map(promises_from).collect(),
            facts_told,
            group: self.plans.group_of(seat),
            is_open_floor,
            occasion: self.first_step_of_game,
            in_reach,
            left_alone: self.left_alone(seat, busy),
            game: &SeatAtGame { deals: self, contest, table, seat },
            can_give: &|command| self.passes_checks(contest, seat, command),
        };
        talker.answer().or_else(|| if only_answers || has_offer { None } else { talker.initiative() })
    }

    /// Whether a bot has made a proposal that another bot has yet to answer.
    pub(crate) fn awaits_answer(&self, contest: &dyn Contest, seat: Seat, busy: Seats) -> bool {
        let asked: Seats =
            self.book.proposals.iter().filter(|open| open.from == seat).map(|open| open.to).collect();
        let bots = (asked - busy - self.resigned).filter(|other| !self.is_person(other));
        !bots.is_empty() && !(bots & reach(contest, seat)).is_empty()
    }

    /// The first cue that a bot can take now. An answer comes first and is always given, but a remark waits for room.
    fn next_cue(&self, contest: &dyn Contest, seat: Seat, busy: Seats) -> Option<&Cue> {
        let cues = self.cues.of(seat);
        let can_take = |&(at, cue): &(usize, &Cue)| {
            // Speaking at an address answers the earliest cue there.
            let is_first_there = cues[..at].iter().all(|earlier| earlier.address != cue.address);
            let has_room = match cue.address {
                _ if cue.asker().is_some() => true,
                _ if self.clock == ClockKind::Race => false,
                Address::Hall(_) => !self.is_hall_full(),
                Address::Private(to) => !(busy | self.crowded()).contains(to),
                Address::Alliance(_) | Address::Confessional => true,
            };
            is_first_there && has_room && self.hearers(contest, seat, cue.address).is_ok()
        };
        cues.iter().enumerate().filter(can_take).map(|(_, cue)| cue).min_by_key(|cue| cue.asker().is_none())
    }

    /// Drops the cues that bots have no way to take in this phase. They would wake a bot for nothing, and go stale.
    pub(crate) fn drop_idle_cues(&mut self, contest: &dyn Contest) {
        let is_hall_full = self.is_hall_full();
        for seat in self.dispositions.seats().filter(|seat| !self.is_person(seat)).iter() {
            let is_idle = |address| {
                (is_hall_full && address == Address::Hall(None))
                    || self.hearers(contest, seat, address).is_err()
            };
            let idle: Vec<Address> = self
                .cues
                .of(seat)
                .iter()
                .map(|cue| cue.address)
                .filter(|&address| is_idle(address))
                .collect();
            self.cues.retain(seat, |cue| !idle.contains(&cue.address));
        }
    }

    /// The seats whose bots have something to answer or to remark on, and those of them for whom a person is waiting.
    pub fn seats_with_cues(&self) -> (Seats, Seats) {
        let mut cued = Seats::EMPTY;
        let mut urgent = Seats::EMPTY;
        let mut note = |seat, asker: Option<Seat>| {
            cued.insert(seat);
            if asker.is_none_or(|asker| self.is_person(asker)) {
                urgent.insert(seat);
            }
        };
        for seat in self.dispositions.seats().iter() {
            self.cues.of(seat).iter().for_each(|cue| note(seat, cue.asker()));
        }
        self.book.proposals.iter().for_each(|open| note(open.to, Some(open.from)));
        let offered_by_people = self.offers.iter().filter(|offer| self.is_person(offer.from));
        (cued, urgent | self.newly_bound | offered_by_people.map(|offer| offer.to).collect())
    }
}

fn is_move_to_make(term: &Term) -> bool {
    term.pattern().is_some_and(|pattern| !pattern.is_negative)
}

struct SeatAtGame<'a> {
    deals: &'a Deals,
    contest: &'a dyn Contest,
    table: GameOnTable<'a>,
    seat: Seat,
}

impl SeatAtGame<'_> {
    /// Asks the game's own bot, if the seat can see the game.
    fn ask<T: MapSeats>(&self, question: impl FnOnce(&dyn SeatedBot) -> Option<T>) -> Option<T> {
        let seating = self.table.seating;
        let knowledge = self.deals.knowledge(self.contest, self.seat, Seats::EMPTY).at_table(seating);
        let relationships = knowledge.as_ref().map(|knowledge| &knowledge.relationships);
        seating.to_season(self.table.ask_bot(self.seat, relationships, question)?)
    }
}

impl GameKnowledge for SeatAtGame<'_> {
    fn plan_led_by(&self, leader: Seat) -> Option<(GroupPlan, Seats)> {
        self.table.plan_led_by(leader)
    }

    fn plan(&self) -> Option<GroupPlan> {
        self.table.bots.plan()
    }

    fn secrets(&self) -> Vec<Phrase> {
        self.table.known_facts(self.seat).into_iter().map(|fact| fact.phrase).collect()
    }

    fn lie(&self) -> Option<Phrase> {
        let mut whim: Chance = self.deals.mind(self.seat).whim("lie");
        self.ask(|bot| bot.lie(&mut whim))
    }

    fn backs(&self) -> Option<Seat> {
        self.ask(|bot| bot.backs())
    }

    fn intention(&self, asker: Seat) -> Option<Term> {
        if let Some(sealed) = self.table.sealed_choice(self.seat) {
            return Some(Pattern::from(sealed).into());
        }
        let promised = self.deals.book.open_promises_between(self.seat, asker).cloned();
        let mut bound = self.deals.plans.duties_of(self.seat).chain(promised);
        bound.find(|term| is_move_to_make(term) && !term.is_for_ceremony())
    }

    fn feint(&self) -> Option<Term> {
        let sealed = self.table.sealed_choice(self.seat)?;
        let mut whim = self.deals.mind(self.seat).whim(&format!("feint {}", self.deals.step));
        let draws =
            self.ask(|bot| (0..FEINT_DRAWS).map(|_| bot.casual(&mut whim)).collect::<Option<Vec<_>>>())?;
        let other = draws.into_iter().find(|drawn| drawn.verb == sealed.verb && *drawn != sealed)?;
        Some(Pattern::from(other).into())
    }

    fn advice_for(&self, other: Seat) -> Option<Term> {
        let plans = &self.deals.plans;
        let group = plans.group_of(self.seat).filter(|group| group.members.contains(other));
        // The duties are worked out afresh from what everyone knows, since which are still to do can be a secret.
        let duties = group.map(|group| self.table.duties(group)).unwrap_or_default();
        let theirs = duties.into_iter().filter(|(member, _)| *member == other).map(|(_, duty)| duty);
        theirs.chain(self.table.requests(self.seat, other)).find(is_move_to_make)
    }
}
