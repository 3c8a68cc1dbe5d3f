//! How a bot deals, in any game: it answers offers, pays debts, keeps its word or not, and makes approaches.

use super::rapport::Relation;
use super::{Approach, Bargain, DealOptions, GARNET, PromisedMove, Relationships, Term};
use crate::notation::{Notation, Pattern, Phrase};
use crate::words::count;
use crate::{BotSeat, Cast, Chance, Game, GeniusSeat, MoveContext, RatedChoice, Referee, Seat, Temperament};

/// A genius bot names no higher price than this, in garnets.
const DEAREST: u32 = 10;

const NO_USE: &str = "There's nothing in it for me.";

/// Who makes a move that is being valued, in a deal with another seat: the bot, or that seat.
#[derive(Clone, Copy)]
pub(crate) enum Mover {
    Me(Seat),
    Other(Seat),
}

/// The game's opinion of a move, if it has one.
type Worth<'a> = &'a dyn Fn(Mover, &Phrase) -> Option<i32>;

struct Scales<'a> {
    rapport: &'a Relationships,
    cast: &'a Cast,
    means: &'a DealOptions,
    worth: Worth<'a>,
    is_genius: bool,
    /// Whether it weighs deals that it has already struck, and not one on offer.
    is_struck: bool,
}

impl Scales<'_> {
    fn pattern(&self, vow: &PromisedMove) -> Option<Pattern> {
        vow.pattern_among(&self.means.promisable, self.cast)
    }

    /// A deal that has been struck is itself among the other seat's open promises, and must not count against itself.
    fn doubts(&self, other: Seat, term: &Term) -> bool {
        let relation = &self.rapport.relations[other];
        if self.is_struck { relation.has_betrayed } else { relation.doubts(term) }
    }

    /// Without the game's opinion, its own word costs it a garnet, and another's is worth nothing.
    fn weigh(&self, term: &Term, mover: Mover) -> i32 {
        let is_mine = matches!(mover, Mover::Me(_));
        let is_doubted = matches!(mover, Mover::Other(other) if self.doubts(other, term));
        match term {
            Term::Nothing => 0,
            Term::Garnets(garnets) | Term::Debt(garnets) if is_mine => -GARNET * *garnets as i32,
            Term::Garnets(garnets) => GARNET * *garnets as i32,
            _ if is_doubted => 0,
            // Talk is cheap, so a larger promise is worth little more.
            Term::Debt(garnets) => 1 + (*garnets).min(3) as i32,
            Term::Move(vow) => {
                let worth = self.pattern(vow).and_then(|pattern| (self.worth)(mover, &pattern.exact()?));
                worth.map_or(if is_mine { -GARNET } else { 0 }, |worth| {
                    if vow.is_negative() { -worth } else { worth }
                })
            }
        }
    }

    /// How much the bot likes giving one term for the other.
    fn appeal(&self, other: Seat, Bargain { give, take }: &Bargain) -> i32 {
        let (cost, gain) = (self.weigh(give, Mover::Me(other)), self.weigh(take, Mover::Other(other)));
        let is_like_for_like =
            matches!((give, take), (Term::Move(mine), Term::Move(theirs)) if mine.usage == theirs.usage);
        let relation = &self.rapport.relations[other];
        let gain =
            if is_like_for_like && !self.doubts(other, take) { gain.max(-cost.max(-GARNET)) } else { gain };
        // Friendship sways a promise, but does not open its purse.
        let leaning =
            if matches!(give, Term::Move(_)) { relation.goodwill / 2 } else { relation.goodwill.min(0) };
        cost + gain + leaning
    }

    /// Whether it has promised somebody a different move for the same decision.
    fn clashes(&self, term: &Term) -> bool {
        let pattern = |term: &Term| if let Term::Move(vow) = term { self.pattern(vow) } else { None };
        let given = self.rapport.relations.values().flat_map(|relation| &relation.mine);
        pattern(term)
            .is_some_and(|new| given.filter_map(|old| pattern(&old.give)).any(|old| old.rules_out(&new)))
    }

    /// A promise that it never liked is a bluff, and it seldom keeps one.
    fn honours(&self, other: Seat, bargain: &Bargain) -> bool {
        let times = match (Scales { is_struck: true, ..*self }).appeal(other, bargain) {
            _ if matches!(bargain.give, Term::Debt(_)) => 80 + 10 * self.rapport.relations[other].goodwill,
            // It means to keep its word, and thinks again when it sees the cost.
            0.. if self.is_genius => 100,
            appeal @ 0.. => (84 + 3 * appeal).min(97),
            appeal => 45 + 8 * appeal,
        };
        self.rapport.is_minded(&format!("keep {} {}", &self.cast[other], bargain.give.write()), times)
    }

    fn answer(&self) -> Option<String> {
        let waiting = |(seat, relation): (Seat, &Relation)| Some((seat, relation.offer.as_ref()?.reversed()));
        let (other, bargain) = self.rapport.relations.iter().find_map(waiting)?;
        let (name, relation, appeal) =
            (&self.cast[other], &self.rapport.relations[other], self.appeal(other, &bargain));
        let is_minded = |times| self.rapport.is_minded(&format!("agree {name}"), times);
        let can_bluff = matches!(bargain.give, Term::Move(_));
        let is_liar = !self.is_genius || self.rapport.temperament == Temperament::Ruthless;
        let price = bargain.take.cash() + appeal.unsigned_abs().div_ceil(GARNET as u32);
        let remark = match () {
            // It costs nothing to give the same word again.
            () if can_bluff && relation.mine.iter().any(|given| given.give == bargain.give) => {
                return Some(bargain.write(name));
            }
            () if !can_bluff && matches!(bargain.take, Term::Debt(_)) => "I don't lend.",
            () if !relation.in_reach => "Enough deals.",
            () if self.clashes(&bargain.give) && !is_minded(20) => "I've given my word elsewhere.",
            // Being short changes no remark, or the remarks would show what it has spent in secret.
            () if (appeal >= 0 && bargain.give.cash() <= self.means.purse)
                || (can_bluff && is_liar && is_minded(25 + 5 * appeal)) =>
            {
                return Some(bargain.write(name));
            }
            () if relation.has_betrayed => "You crossed me before.",
            () if relation.goodwill < -GARNET => "Not after what you did.",
            () if self.is_genius && can_bluff && price <= DEAREST => {
                return Some(format!("refuse {name}: For that I want {} now.", count(price, "garnet")));
            }
            () if appeal >= -GARNET => "Make it a little sweeter.",
            () => NO_USE,
        };
        Some(format!("refuse {name}: {remark}"))
    }

    fn pay_debt(&self) -> Option<String> {
        self.rapport.relations.iter().filter(|(_, relation)| relation.in_reach).find_map(
            |(other, relation)| {
                relation.mine.iter().find_map(|bargain| {
                    let Term::Debt(owed) = bargain.give else { return None };
                    (owed <= self.means.purse && self.honours(other, bargain))
                        .then(|| format!("give {owed} to {}", &self.cast[other]))
                })
            },
        )
    }
}

/// The answer to the first offer that is waiting.
pub(crate) fn answer(
    rapport: &Relationships,
    cast: &Cast,
    means: &DealOptions,
    worth: impl Fn(Mover, &Phrase) -> Option<i32>,
) -> Option<String> {
    Scales { rapport, cast, means, worth: &worth, is_genius: false, is_struck: false }.answer()
}

/// A bot's position, beyond what its game's own bot sees.
pub(crate) struct Haggler<'a, G: Game> {
    pub(crate) sight: BotSeat<'a, G>,
    /// A genius bot's means to imagine.
    pub(crate) world: Option<&'a Referee<G>>,
    pub(crate) means: DealOptions,
    /// Whether the game's bot is to be asked for a move.
    pub(crate) is_asked: bool,
    pub(crate) is_awaited: bool,
    pub(crate) is_open_floor: bool,
    /// Its sealed choice, and the offers that it has made.
    pub(crate) pending: Vec<Phrase>,
}

impl<G: Game> Haggler<'_, G> {
    /// The bot's next move or deal, as text.
    pub(crate) fn act(&self, chance: &mut Chance) -> Option<String> {
        let sight = &self.sight;
        let worth = |mover, phrase: &Phrase| match mover {
            Mover::Me(other) => G::worth(sight, [sight.seat, other], phrase),
            Mover::Other(other) => G::worth(sight, [other, other], phrase),
        };
        let (rapport, cast, is_genius) = (sight.rapport, sight.cast, self.world.is_some());
        let scales = Scales { rapport, cast, means: &self.means, worth: &worth, is_genius, is_struck: false };
        let priced = |mover, phrase: &Phrase| {
            self.price(mover, phrase, &mut chance.clone()).or_else(|| worth(mover, phrase))
        };
        let talks_first = self.is_open_floor && !self.is_awaited;
        (Scales { worth: &priced, ..scales }.answer())
            .or_else(|| talks_first.then(|| scales.pay_debt().or_else(|| self.approach(chance))).flatten())
            .or_else(|| Some(self.faithful_move(&scales, chance)?.phrase().write(sight.cast)))
            .or_else(|| (!talks_first).then(|| self.approach(chance)).flatten())
    }

    fn counsel(&self, asked: Option<&G::Move>, chance: &mut Chance) -> RatedChoice<G::Move> {
        match self.world {
            Some(world) => G::genius(&GeniusSeat { sight: &self.sight, world, asked }, chance),
            None => G::casual(&self.sight, chance).into(),
        }
    }

    /// What a genius bot's search says that a move of its own is worth, if it could make it now.
    fn price(&self, mover: Mover, phrase: &Phrase, chance: &mut Chance) -> Option<i32> {
        let can_search = self.world.is_some() && self.is_asked && matches!(mover, Mover::Me(_));
        let action =
            G::Move::from_phrase(phrase).filter(|action| can_search && self.sight.prompt.allows(action))?;
        let garnets = self.counsel(Some(&action), chance).cost(&action)? / self.sight.temperament().greed();
        Some(-(garnets.max(0.0) * f64::from(GARNET)).round() as i32)
    }

    /// Whether a genius bot gains enough by its own choice to break its word to someone that it likes this much.
    fn betrays(&self, faithful: &G::Move, goodwill: i32, chance: &mut Chance) -> bool {
        let temperament = self.sight.temperament();
        let scruple = temperament.scruple() + temperament.greed() * f64::from(goodwill.max(0) / GARNET);
        self.world.is_some()
            && self.counsel(Some(faithful), chance).cost(faithful).is_some_and(|cost| cost > scruple)
    }

    /// The promised moves that the bot means to keep and that bear on its prompt, each with its goodwill to their
    /// holder. Its best friend's come first.
    fn vows_to_keep(&self, scales: &Scales) -> Vec<(i32, Pattern)> {
        let BotSeat { prompt, rapport, cast, .. } = self.sight;
        let mut vows = vec![];
        for (other, relation) in rapport.relations.iter() {
            for bargain in relation.mine.iter().filter(|bargain| scales.honours(other, bargain)) {
                let Term::Move(vow) = &bargain.give else { continue };
                let pattern = vow.pattern(G::Move::VERBS, cast);
                let bears = |pattern: &Pattern| prompt.menu().could(&pattern.with_total(None));
                vows.extend(pattern.filter(bears).map(|pattern| (relation.goodwill, pattern)));
            }
        }
        // This sort is compiled once for its key, and not once for each game.
        vows.sort_by_cached_key(|&(goodwill, _)| -goodwill);
        vows
    }

    fn has_offered(&self, vow: &Pattern) -> bool {
        self.pending.iter().any(|phrase| vow.matches(phrase))
    }

    /// Whether a promise needs a move that nothing will prompt the bot for.
    fn is_undone(&self, vow: &Pattern) -> bool {
        !vow.is_negative
            && !vow.verb.is_sealed
            && !self.has_offered(vow)
            && self.sight.prompt.menu().could(vow)
    }

    fn breaks(&self, vow: &Pattern, action: &G::Move) -> bool {
        let phrase = action.phrase();
        if !vow.is_negative && !vow.verb.is_sealed && self.has_offered(vow) {
            return vow.is_taken_back_by(&phrase);
        }
        if vow.total().is_some() {
            return vow.is_negative && vow.with_total(None).matches(&phrase);
        }
        let is_decision = self.is_awaited || phrase.verb.is_sealed;
        let manner = if is_decision { self.sight.prompt.manner(action) } else { MoveContext::Agreed };
        manner.keeps(vow, &phrase) == Some(false)
    }

    /// The game's own choice, bent to the promises that the bot means to keep.
    fn faithful_move(&self, scales: &Scales, chance: &mut Chance) -> Option<G::Move> {
        let prompt = self.sight.prompt;
        let own = if self.is_asked && !prompt.is_empty() { self.counsel(None, chance).choice } else { None };
        let own = own.filter(|action| prompt.allows(action));
        let vows = self.vows_to_keep(scales);
        let sealed = self.pending.iter().find(|phrase| phrase.verb.is_sealed).and_then(G::Move::from_phrase);
        let is_pressing = |vow: &Pattern| {
            let would_break = own.as_ref().or(sealed.as_ref()).is_some_and(|action| self.breaks(vow, action));
            would_break || (self.is_undone(vow) && !self.is_awaited)
        };
        // Of two promises that cannot both be kept, the one to the better friend counts.
        let is_outranked = |at: usize| vows[..at].iter().any(|(_, earlier)| earlier.rules_out(&vows[at].1));
        let binding: Vec<&(i32, Pattern)> =
            (0..vows.len()).filter(|&at| !is_outranked(at)).map(|at| &vows[at]).collect();
        let Some(&&(goodwill, ref vow)) = binding.iter().find(|(_, vow)| is_pressing(vow)) else {
            return own;
        };

        let must_make_it = !vow.is_negative && (vow.verb.is_sealed || !self.has_offered(vow));
        let mut draw = |attempt| match attempt {
            _ if must_make_it => prompt.fitting(vow, chance),
            ..8 if self.is_asked => G::casual(&self.sight, chance).filter(|action| prompt.allows(action)),
            _ if self.is_awaited || sealed.is_some() => prompt.random(chance),
            _ => None,
        };
        let breaches = |action: &G::Move| binding.iter().filter(|(_, vow)| self.breaks(vow, action)).count();
        let mut best: Option<G::Move> = None;
        for action in (0..32).filter_map(&mut draw).filter(|action| !self.breaks(vow, action)) {
            if best.as_ref().is_none_or(|best| breaches(&action) < breaches(best)) {
                best = Some(action);
            }
            if best.as_ref().is_some_and(|best| breaches(best) == 0) {
                break;
            }
        }
        // It changes a sealed choice only for a better one, or it would go back and forth.
        let best = best.filter(|best| {
            sealed
                .as_ref()
                .is_none_or(|sealed| breaches(best) < breaches(sealed) || !best.phrase().verb.is_sealed)
        });
        // Only a decision is weighed: on an open floor, asking again and again would make it waver.
        let best = best
            .filter(|action| !self.is_awaited || own.is_none() || !self.betrays(action, goodwill, chance));
        best.or(own.filter(|_| self.is_awaited))
    }

    fn approach(&self, chance: &mut Chance) -> Option<String> {
        let BotSeat { rapport, cast, .. } = self.sight;
        let open = rapport.relations.such_that(|relation| relation.in_reach && !relation.is_approached)
            - rapport.busy;
        let can_give = |term: &Term| match term {
            Term::Move(vow) => self.means.promisable.iter().any(|verb| verb.usage == vow.usage),
            term => term.cash() <= self.means.purse,
        };
        chance.shuffled(open.iter()).into_iter().find_map(|other| {
            let approach = match self.world {
                Some(world) => {
                    G::scheme(&GeniusSeat { sight: &self.sight, world, asked: None }, other, chance)
                }
                None => G::approach(&self.sight, other, chance),
            };
            match approach? {
                Approach::Tell(fact) => Some(format!("tell {}: {}", &cast[other], fact.write(cast))),
                Approach::Offer { give, take }
                    if !can_give(&give) || (take.cash() == 0 && !can_give(&take)) =>
                {
                    None
                }
                Approach::Offer { give, take: Term::Nothing } => {
                    Some(format!("promise {}: {}", &cast[other], give.write()))
                }
                Approach::Offer { give, take } => Some(Bargain { give, take }.write(&cast[other])),
            }
        })
    }
}
