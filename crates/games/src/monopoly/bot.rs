//! It collects whatever it is nearest to completing, asks round for it, and pays in what others have asked for.
//! Now and then it slips a bomb in.

use garnet_bots::prelude::*;

use super::bargaining::said_to_hold;
use super::{Event, Good, Monopoly, Move, Parcel, Pitch};

/// It gives up after this many offers.
pub(super) const STAMINA: usize = 150;

impl Bots for Monopoly {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let trader = Trader::new(bot)?;
        if let Some(offer) = bot.view.offers.iter().find(|offer| offer.to == bot.seat) {
            return Some(trader.answer(offer.from, offer.terms, chance));
        }
        // Only a set of seven can be completed with seven cards.
        let is_laden = trader.hand.count(Good::Bomb) > 1
            && trader.hand.len() > 7
            && trader.asked.len() > bot.cast.size();
        if is_laden && bot.prompt.allows(&Move::Void) && chance.percent(10) {
            return Some(Move::Void);
        }
        trader.offer(chance).filter(|_| trader.asked.len() < STAMINA)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance).into()
    }
}

struct Trader<'a> {
    bot: &'a BotSeat<'a, Monopoly>,
    hand: Bag<Good>,
    target: Good,
    /// Whom it has asked, and for what, latest first.
    asked: Vec<(Seat, Good)>,
    /// What the others in its plan are collecting.
    saved: Set<Good>,
}

impl<'a> Trader<'a> {
    fn new(bot: &'a BotSeat<Monopoly>) -> Option<Self> {
        let (hand, deck) = (bot.view.hands[bot.seat]?, bot.view.deck);
        let own = |event: &Event| match *event {
            Event::Offered { from, to, pitch: Some(pitch), .. } if from == bot.seat => Some((to, pitch.wish)),
            // The dealer trades for a leaver at once, so there is no offer to remember.
            Event::Traded { other, .. } if bot.resigned().contains(other) => Some((other, Good::Bomb)),
            _ => None,
        };
        let asked: Vec<_> = bot.heard().rev().filter_map(own).collect();
        // A long hunt for one thing makes the next best look better.
        let weariness =
            |good| asked.iter().filter(|&&(_, wish)| wish == good).count() / (2 * bot.cast.size());
        let distance = |good| usize::from(deck.count(good) - hand.count(good)) + weariness(good);
        let target = deck.kinds().without(Good::Bomb).lowest(distance).first()?;
        let mut trader = Self { bot, hand, target, asked, saved: Set::EMPTY };
        trader.saved = bot.plan_mates().iter().filter_map(|mate| trader.wish_of(mate)).collect();
        Some(trader)
    }

    fn wish_of(&self, seat: Seat) -> Option<Good> {
        self.bot.heard().rev().find_map(|event| match *event {
            Event::Offered { from, pitch, .. } if from == seat => Some(pitch?.wish),
            _ => None,
        })
    }

    /// `size` cards that it can spare: those that are `wanted`, and then the least useful.
    fn parcel(&self, size: usize, wanted: Good, to: Seat, chance: &mut Chance) -> Option<Bag<Good>> {
        let cheats = self.bot.goodwill(to) <= 0 && chance.percent(25);
        let is_mate = self.bot.plan_mates().contains(to);
        let is_kept_back = |card| card == self.target || (is_mate && card == Good::Bomb);
        let mut cards: Vec<Good> =
            self.hand.iter().filter(|&card| !is_kept_back(card) || card == wanted).collect();
        cards.sort_short_by_key(|&card| {
            let is_saved = !is_mate && self.saved.contains(card);
            (
                !(cheats && card == Good::Bomb),
                is_saved,
                card != wanted,
                card != Good::Bomb,
                self.hand.count(card),
            )
        });
        (cards.len() >= size).then(|| cards.into_iter().take(size).collect())
    }

    fn answer(&self, from: Seat, Parcel { size, pitch, .. }: Parcel, chance: &mut Chance) -> Move {
        let Pitch { claim, wish } = pitch.unwrap_or(Pitch { claim: Good::Bomb, wish: Good::Bomb });
        let times = match i32::from(self.hand.count(wish)) {
            0 => {
                if claim == self.target {
                    40
                } else {
                    0
                }
            }
            held if wish == self.target => 45 - 10 * held,
            _ if claim == self.target => 95,
            _ if claim == Good::Bomb => 15,
            // In a plan, it does outsiders no favours.
            _ if self.bot.plan().is_some() => 10,
            _ => 45,
        };
        let is_bought = self.bot.promised_by(from).any(|action| matches!(action, Move::Trade(..)));
        let is_owed = self.bot.plan_mates().contains(from)
            && self.hand.count(wish) > 0
            && (wish != self.target || said_to_hold(self.bot, from, wish) > self.hand.count(wish));
        let agrees = is_bought
            || is_owed
            || chance.percent((times + 6 * self.bot.goodwill(from).min(times)).max(0) as u32);
        let parcel = self.parcel(size.into(), wish, from, chance).filter(|_| agrees);
        parcel.map_or(Move::Decline(from), |cards| Move::Trade(cards, from))
    }

    fn offer(&self, chance: &mut Chance) -> Option<Move> {
        let spare = self.hand.kinds().without(self.target);
        let mut others = self.bot.cast.everyone().without(self.bot.seat);
        if spare.only() == Some(Good::Bomb) {
            others = others - self.bot.plan_mates();
        }
        // It goes first to those who have said that they hold what it wants, once for each card, and to its plan.
        let is_stocked = |other| {
            let held =
                said_to_hold(self.bot, other, self.target).max(self.bot.plan_mates().contains(other).into());
            let held = usize::from(held);
            held > 0 && self.asked.iter().filter(|&&asked| asked == (other, self.target)).count() < held
        };
        let wait = |other| self.asked.iter().position(|&(to, _)| to == other).unwrap_or(STAMINA);
        let to = chance.among(others.highest(|other| (is_stocked(other), wait(other))))?;
        let claim = self.wish_of(to).filter(|&wish| spare.contains(wish));
        let claim = claim
            .or(chance.among(spare.without(Good::Bomb)))
            .or(chance.among(self.bot.view.deck.kinds().without(self.target).without(Good::Bomb)))?;
        let cards = match spare.only() {
            Some(last) => Bag::one(last),
            None => self.parcel(self.hand.count(claim).clamp(1, 2).into(), claim, to, chance)?,
        };
        Some(Move::Offer(cards, claim, self.target, to))
    }
}
