//! How a bot deals, in any game: it answers offers, pays debts, keeps its word or not, and makes approaches.

use garnet_bots::{Approach, Bargain, Bot, RatedChoice, SeatedBot, Term};
use garnet_characters::Habit;
use garnet_contest::{BotTask, BotTurn, Command, Contest, DealMove, Negotiator};
use garnet_core::log::{MoveContext, Mover};
use garnet_core::notation::{Menu, Pattern, Phrase, Slot, Verb};
use garnet_core::{Chance, ClockKind, GARNET, Seat, Seats};

use crate::appraisal::{Appraiser, Giver};
use crate::knowledge::BotKnowledge;
use crate::patterns::PromisePattern;
use crate::state::Deals;

/// How many moves a bot draws in search of one that keeps its promises.
const DRAWS: usize = 32;
/// The first of those draws are the casual bot's own choices. The rest are random.
const CASUAL_DRAWS: usize = 8;

impl Deals {
    /// A bot's work on its next command. `busy` are the people who want no more offers.
    ///
    /// As a stand-in for a person it keeps their word and makes deals, but says nothing for them.
    pub fn bot_task(
        &self,
        contest: &dyn Contest,
        seat: Seat,
        bot: Bot,
        busy: Seats,
        mover: Mover,
    ) -> Option<BotTask> {
        if mover == Mover::Player
            && let Some(command) = self.bot_speech(contest, seat, bot, busy)
        {
            return Some(Box::new(|_| Some(command)));
        }
        if bot == Bot::Random {
            return contest.bot_task(seat, bot, None);
        }
        let knowledge = self.knowledge(contest, seat, busy);
        let table = contest.table();
        let at_table = knowledge.at_table(table.seating);
        let negotiator: Negotiator = Box::new(move |turn, chance| {
            DealingBot::new(turn, at_table.as_ref().unconverted(), mover).act(chance)
        });
        if let Some(task) = contest.bot_task(seat, bot, Some(negotiator)) {
            let is_free = self.clock == ClockKind::Talk && !table.awaits(seat);
            if !is_free || !self.awaits_answer(contest, seat, busy) {
                return Some(task);
            }
            // Until it knows who is with it, it only deals and trades. It does not let the floor close.
            return Some(Box::new(move |chance| task(chance).filter(is_with_another_seat)));
        }
        // A seat with no part in the game on the table still answers what it is offered.
        if !knowledge.has_offer() {
            return None;
        }
        Some(Box::new(move |_| {
            Appraiser { knowledge: &knowledge, worth: &|_, _, _| None, is_genius: false }.answer()
        }))
    }
}

fn is_with_another_seat(command: &Command) -> bool {
    match command {
        Command::Game(action) => !action.verb.is_sealed && !action.seats().is_empty(),
        command => matches!(command, Command::Deal(_)),
    }
}

/// A promised move that the bot means to make, or to avoid.
struct Commitment<'a> {
    pattern: &'a Pattern,
    /// The bot's goodwill to whoever holds the promise.
    goodwill: i32,
    /// Whether a genius bot would break it for enough gain.
    is_negotiable: bool,
}

/// A game's own bot, with its deals in mind. It works in the seats of the game on the table.
struct DealingBot<'a> {
    seat: Seat,
    knowledge: &'a BotKnowledge,
    own: Box<dyn SeatedBot + 'a>,
    verbs: &'static [Verb],
    is_genius: bool,
    is_awaited: bool,
    is_open_floor: bool,
    /// A stand-in does not, since its person would be blamed for a lie.
    tells_facts: bool,
    /// Its sealed choice, and the offers that it has made within the game.
    pending: Vec<Phrase>,
}

impl<'a> DealingBot<'a> {
    fn new(turn: &'a BotTurn, knowledge: &'a BotKnowledge, mover: Mover) -> Self {
        let referee = &turn.referee;
        Self {
            seat: turn.seat,
            knowledge,
            own: turn.bots.seated(referee, turn.seat, &knowledge.relationships),
            verbs: referee.moves(),
            is_genius: turn.level == Bot::Genius,
            is_awaited: referee.awaited().contains(turn.seat),
            is_open_floor: referee.clock().kind == ClockKind::Talk,
            tells_facts: mover == Mover::Player,
            pending: referee.pending_moves(turn.seat),
        }
    }

    fn menu(&self) -> &Menu {
        self.own.menu()
    }

    /// Whether the game's own bot is to be asked for a move.
    fn is_asked(&self) -> bool {
        self.is_awaited || self.is_open_floor
    }

    /// An offer is answered first. On an open floor the bot then talks before it moves, and otherwise after.
    fn act(&self, chance: &mut Chance) -> Option<Command> {
        let games_worth = |giver, other, action: &Phrase| {
            self.own.worth(if giver == Giver::Bot { self.seat } else { other }, other, action)
        };
        let appraiser =
            Appraiser { knowledge: self.knowledge, worth: &games_worth, is_genius: self.is_genius };
        let searched_worth = |giver, other, action: &Phrase| {
            let searched =
                if giver == Giver::Bot { self.worth_by_search(action, &mut chance.clone()) } else { None };
            searched.or_else(|| games_worth(giver, other, action))
        };
        if let Some(answer) = (Appraiser { worth: &searched_worth, ..appraiser }).answer() {
            return Some(answer);
        }
        let talks_first = self.is_open_floor && !self.is_awaited;
        if talks_first && let Some(command) = appraiser.pay_debt().or_else(|| self.approach(chance)) {
            return Some(command);
        }
        match self.faithful_move(&appraiser, chance) {
            Some(action) => Some(Command::Game(action)),
            None if talks_first => None,
            None => self.approach(chance),
        }
    }

    /// What a genius bot's search says that a move of its own is worth, if it could make it now.
    fn worth_by_search(&self, action: &Phrase, chance: &mut Chance) -> Option<i32> {
        if !self.is_genius || !self.is_asked() || !self.menu().allows(action) {
            return None;
        }
        let cost = self.own.genius(Some(action), chance).cost(action)?;
        let garnets = cost / self.knowledge.relationships.temperament.greed();
        Some(-(garnets.max(0.0) * f64::from(GARNET)).round() as i32)
    }

    /// Whether a genius bot gains enough by its own choice to break its word to someone that it likes this much.
    fn prefers_betrayal(&self, faithful: &Phrase, commitment: &Commitment, chance: &mut Chance) -> bool {
        let Commitment { goodwill, is_negotiable, .. } = *commitment;
        let temperament = self.knowledge.relationships.temperament;
        let scruple = temperament.scruple() + temperament.greed() * f64::from(goodwill.max(0) / GARNET);
        self.is_genius
            && is_negotiable
            && self.own.genius(Some(faithful), chance).cost(faithful).is_some_and(|cost| cost > scruple)
    }

    /// The promises that the bot means to keep and that bear on its menu, with its best friend's first. Of two that
    /// cannot both be kept, only the one to the better friend counts.
    fn commitments(&self, appraiser: &Appraiser) -> Vec<Commitment<'a>> {
        let with = &self.knowledge.relationships.with;
        let mut all = vec![];
        for (other, relationship) in with.iter() {
            for bargain in &relationship.my_promises {
                if let Some(pattern) = bargain.give.pattern()
                    && self.menu().could(&pattern.with_amount(None))
                    && appraiser.honours(other, bargain)
                {
                    let is_negotiable =
                        !relationship.is_ally && self.knowledge.habit != Habit::KeepsEveryPromise;
                    all.push(Commitment { pattern, goodwill: relationship.goodwill, is_negotiable });
                }
            }
        }
        // A casual bot that would betray the plan plays as it likes. A genius first counts the gain.
        let is_negotiable = self.knowledge.would_betray_plan;
        if self.is_genius || !is_negotiable {
            let duties = self.knowledge.duties.iter().filter_map(Term::pattern);
            let pressing = duties.filter(|pattern| self.menu().could(&pattern.with_amount(None)));
            all.extend(pressing.map(|pattern| Commitment { pattern, goodwill: GARNET, is_negotiable }));
        }
        all.sort_by_key(|commitment| -commitment.goodwill);
        let patterns: Vec<&Pattern> = all.iter().map(|commitment| commitment.pattern).collect();
        let mut compatible = vec![];
        for (at, commitment) in all.into_iter().enumerate() {
            let is_outranked = patterns[..at].iter().any(|earlier| earlier.rules_out(commitment.pattern));
            if !is_outranked {
                compatible.push(commitment);
            }
        }
        compatible
    }

    fn has_offered(&self, promise: &Pattern) -> bool {
        self.pending.iter().any(|pending| promise.matches(pending))
    }

    /// Whether a promise needs a move that nothing will prompt the bot for.
    fn is_left_to_do(&self, promise: &Pattern) -> bool {
        let is_unprompted = !self.is_awaited && !promise.verb.is_sealed;
        is_unprompted && !promise.is_negative && !self.has_offered(promise) && self.menu().could(promise)
    }

    fn would_break(&self, promise: &Pattern, action: &Phrase) -> bool {
        if !promise.is_negative && !promise.verb.is_sealed && self.has_offered(promise) {
            return promise.is_taken_back_by(action);
        }
        if promise.amount().is_some() {
            return promise.is_negative && promise.with_amount(None).matches(action);
        }
        let context = if self.is_awaited || action.verb.is_sealed {
            MoveContext::of_decision(self.menu(), action.verb)
        } else {
            MoveContext::Agreed
        };
        promise.is_kept_by(action, &context) == Some(false)
    }

    /// The move that the game's own bot would make.
    fn own_choice(&self, chance: &mut Chance) -> Option<Phrase> {
        if !self.is_asked() || self.menu().is_empty() {
            return None;
        }
        let rated: RatedChoice<Phrase> =
            if self.is_genius { self.own.genius(None, chance) } else { self.own.casual(chance).into() };
        rated.choice.filter(|action| self.menu().allows(action))
    }

    /// The game's own choice, bent to the promises that the bot means to keep.
    fn faithful_move(&self, appraiser: &Appraiser, chance: &mut Chance) -> Option<Phrase> {
        let own = self.own_choice(chance);
        let commitments = self.commitments(appraiser);
        let sealed = self.pending.iter().find(|pending| pending.verb.is_sealed);
        let intended = own.as_ref().or(sealed);
        let is_pressing = |commitment: &&Commitment| {
            intended.is_some_and(|action| self.would_break(commitment.pattern, action))
                || self.is_left_to_do(commitment.pattern)
        };
        let Some(pressing) = commitments.iter().find(is_pressing) else { return own };

        let breaches = |action: &Phrase| {
            commitments.iter().filter(|commitment| self.would_break(commitment.pattern, action)).count()
        };
        let mut faithful = self.best_move_that_keeps(pressing.pattern, sealed.is_some(), &breaches, chance);
        // It changes a sealed choice only for a better one, or it would go back and forth.
        if let Some(sealed) = sealed {
            faithful =
                faithful.filter(|action| !action.verb.is_sealed || breaches(action) < breaches(sealed));
        }
        // Betrayal is weighed only at a decision. On an open floor, asking again and again would make the bot waver.
        if !self.is_awaited {
            return faithful.or_else(|| self.declining(own.as_ref()?));
        }
        match faithful {
            Some(action) if own.is_none() || !self.prefers_betrayal(&action, pressing, chance) => {
                Some(action)
            }
            _ => own,
        }
    }

    /// The move that turns down a game's own offer, which `acceptance` would take up. Without it, a bot that has promised
    /// not to accept would leave the other player waiting.
    fn declining(&self, acceptance: &Phrase) -> Option<Phrase> {
        let verb = self.verbs.iter().find(|verb| verb.declines_offer)?;
        let refusal = Phrase { verb, args: vec![acceptance.seats().only()?.to_arg()] };
        self.menu().allows(&refusal).then_some(refusal)
    }

    /// Draws moves that keep a promise, and gives the one with the fewest `breaches` of the bot's other promises.
    fn best_move_that_keeps(
        &self,
        promise: &Pattern,
        has_sealed: bool,
        breaches: &dyn Fn(&Phrase) -> usize,
        chance: &mut Chance,
    ) -> Option<Phrase> {
        let must_make_it = !promise.is_negative && (promise.verb.is_sealed || !self.has_offered(promise));
        let mut best: Option<Phrase> = None;
        for attempt in 0..DRAWS {
            let drawn = if must_make_it {
                self.menu().fitting(promise, chance)
            } else if attempt < CASUAL_DRAWS && self.is_asked() {
                self.own.casual(chance).filter(|action| self.menu().allows(action))
            } else if self.is_awaited || has_sealed {
                self.menu().random(chance)
            } else {
                None
            };
            let Some(action) = drawn.filter(|action| !self.would_break(promise, action)) else { continue };
            if breaches(&action) == 0 {
                return Some(action);
            }
            if best.as_ref().is_none_or(|best| breaches(&action) < breaches(best)) {
                best = Some(action);
            }
        }
        // Where it need not move at all, it does not break one promise to keep another.
        best.filter(|_| must_make_it || self.is_awaited || has_sealed)
    }

    /// An offer, a promise or a fact for one of the seats that the bot can turn to.
    fn approach(&self, chance: &mut Chance) -> Option<Command> {
        let options = &self.knowledge.options;
        let can_give = |term: &Term| match term.pattern() {
            Some(pattern) => options.promisable.contains(&pattern.verb),
            None => term.cash() <= options.purse,
        };
        for to in chance.shuffled((self.knowledge.in_reach - self.knowledge.left_alone).iter()) {
            let approach = if self.is_genius {
                self.own.genius_approach(to, chance)
            } else {
                self.own.approach(to, chance)
            };
            let action = match approach {
                None => continue,
                Some(Approach::Tell(_)) if !self.tells_facts => continue,
                Some(Approach::Tell(fact)) => DealMove::Tell { to, fact },
                Some(Approach::Offer { give, take })
                    if !can_give(&give) || (take.cash() == 0 && !can_give(&take)) =>
                {
                    continue;
                }
                Some(Approach::Offer { give, take: Term::Nothing }) => DealMove::Promise { to, term: give },
                Some(Approach::Offer { give, take }) => {
                    DealMove::Offer { to, bargain: Bargain { give, take } }
                }
            };
            return Some(Command::Deal(action));
        }
        None
    }
}
