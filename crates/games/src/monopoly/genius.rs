//! Collects what it can finish soonest, allowing for who else is after it: often the bombs, which are few and which
//! everyone is glad to lose. It remembers who wants what and who has run dry, and holds back the last card of a rival's set.

use garnet_bots::prelude::*;

use super::bot::STAMINA;
use super::{Event, Fact, Good, Monopoly, Move, Parcel};

/// What it has learnt of another trader.
#[derive(Clone, Copy, Default)]
struct Contact {
    /// What they last asked for, and how often they have asked for it.
    wish: Option<(Good, usize)>,
    /// Kinds that they have offered, been given or been found to hold, and have not since failed to supply.
    stock: Set<Good>,
    /// What it last asked them for, and how many offers it had made by then.
    asked: Option<(Good, usize)>,
}

struct Trader<'a> {
    bot: &'a GeniusSeat<'a, Monopoly>,
    hand: Bag<Good>,
    contacts: BySeat<Contact>,
    /// How many offers it has made.
    offers: usize,
    target: Good,
}

impl<'a> Trader<'a> {
    fn new(bot: &'a GeniusSeat<Monopoly>) -> Option<Self> {
        let (me, deck, hand) = (bot.seat, bot.view.deck, bot.view.hands[bot.seat]?);
        let mut contacts = BySeat::filled(bot.cast.size(), Contact::default());
        let (mut offers, mut in_vain, resigned) = (0, Vec::new(), bot.resigned());
        for event in bot.heard() {
            match *event {
                Event::Offered { from, to, pitch: Some(pitch), .. } if from == me => {
                    offers += 1;
                    in_vain.push(pitch.wish);
                    contacts[to].asked = Some((pitch.wish, offers));
                    contacts[to].stock.remove(pitch.wish);
                }
                Event::Offered { from, pitch: Some(pitch), .. } => {
                    let before = contacts[from].wish.filter(|&(good, _)| good == pitch.wish);
                    contacts[from].wish = Some((pitch.wish, before.map_or(1, |(_, times)| times + 1)));
                    contacts[from].stock.insert(pitch.claim);
                }
                Event::Traded { other, gave, got, .. } => {
                    in_vain.retain(|&good| got.count(good) <= gave.count(good));
                    contacts[other].stock = contacts[other].stock | gave.kinds() | got.kinds();
                    // The dealer trades for a leaver at once, so there is no offer to remember.
                    if resigned.contains(other) {
                        offers += 1;
                        contacts[other] = Contact { asked: Some((Good::Bomb, offers)), ..Contact::default() };
                    }
                }
                _ => {}
            }
        }
        let effort = |good| {
            let rivals =
                contacts.such_that(|contact| contact.wish.is_some_and(|(wish, _)| wish == good)).len();
            let weariness = in_vain.iter().filter(|&&wish| wish == good).count() / bot.cast.size();
            // Nobody clings to a bomb, so one is easier to come by than any other card.
            let each = if good == Good::Bomb { 2 } else { 3 };
            each * usize::from(deck.count(good) - hand.count(good)) + 5 * rivals + 2 * weariness
        };
        let within_reach = deck.kinds().filter(|good| usize::from(deck.count(good)) <= hand.len());
        Some(Self { bot, hand, offers, target: within_reach.lowest(effort).first()?, contacts })
    }

    fn wish_of(&self, seat: Seat) -> Option<Good> {
        self.contacts[seat].wish.map(|(good, _)| good)
    }

    /// While it keeps one card of a kind, nobody can complete that set. There is no need at first, and if everyone
    /// kept it up nobody would ever win.
    fn is_blocking(&self) -> bool {
        (1..4).contains(&(self.offers / self.bot.cast.size()))
    }

    /// How loath it is to hand `to` a card of this kind out of `hand`.
    fn reluctance(&self, card: Good, hand: Bag<Good>, to: Seat) -> i32 {
        let is_last = hand.count(card) == 1;
        let is_sought = self.contacts.seats().iter().any(|seat| self.wish_of(seat) == Some(card));
        let is_mate = self.bot.plan_mates().contains(to);
        match self.wish_of(to) == Some(card) {
            true if is_last && self.is_blocking() && !is_mate => 4,
            false if card == Good::Bomb && is_mate => 5,
            true => -2,
            false if card == Good::Bomb => {
                if is_last && is_sought {
                    2
                } else {
                    -1
                }
            }
            false => i32::from(is_last) + i32::from(is_last && is_sought),
        }
    }

    fn parcel(&self, size: u8, to: Seat) -> Option<Bag<Good>> {
        (0..size).try_fold(Bag::EMPTY, |parcel, _| {
            let left = self.hand - parcel;
            let card =
                left.kinds().without(self.target).lowest(|card| self.reluctance(card, left, to)).first()?;
            Some(parcel + Bag::one(card))
        })
    }

    /// The trade, if an offer may bring it nearer.
    fn accept(&self, from: Seat, Parcel { size, pitch, .. }: Parcel) -> Option<Move> {
        let cards = self.parcel(size, from)?;
        let is_safe = cards
            .iter()
            .all(|card| self.wish_of(from) != Some(card) || self.hand.count(card) > cards.count(card));
        // Whatever is said of it, a parcel is where people hide their bombs.
        let is_useful = pitch.is_some_and(|pitch| pitch.claim == self.target) || self.target == Good::Bomb;
        let is_owed =
            self.bot.plan_mates().contains(from) && pitch.is_some_and(|pitch| cards.count(pitch.wish) > 0);
        let is_bought = self.bot.promised_by(from).any(|action| matches!(action, Move::Trade(..)));
        let is_good =
            (is_safe || !self.is_blocking()) && is_useful && self.wish_of(from) != Some(self.target);
        (is_owed || is_bought || is_good).then_some(Move::Trade(cards, from))
    }

    fn offer(&self, chance: &mut Chance) -> Option<Move> {
        let (bot, size) = (self.bot, self.bot.cast.size());
        let is_pending = |to| bot.view.offers.iter().any(|offer| offer.from == to || offer.to == to);
        let promise = |to: Seat| {
            let Contact { stock, asked, .. } = self.contacts[to];
            let wait = asked.map_or(2 * size, |(_, when)| self.offers - when);
            let says_so = |(Fact::Holding(held, good), _)| good == self.target && held > 0;
            let is_stocked =
                stock.contains(self.target) || (asked.is_none() && bot.heard_from(to).any(says_so));
            let is_rival = self.wish_of(to) == Some(self.target);
            wait + size * (2 * usize::from(is_stocked && !is_rival) + usize::from(!is_rival))
        };
        let others = bot.cast.everyone().without(bot.seat);
        let to = chance.among(others.filter(|to| !is_pending(to)).highest(promise))?;
        let cards = self.parcel(1, to)?;
        let honest = cards.kinds().without(Good::Bomb).first();
        let claim = self.wish_of(to).filter(|&wish| wish != self.target).or(honest);
        Some(Move::Offer(
            cards,
            claim.or(bot.view.deck.kinds().without(self.target).iter().last())?,
            self.target,
            to,
        ))
    }
}

pub(super) fn think(bot: &GeniusSeat<Monopoly>, chance: &mut Chance) -> Option<Move> {
    let trader = Trader::new(bot)?;
    let waiting = || bot.view.offers.iter().filter(|offer| offer.to == bot.seat);
    let decline = waiting().next().map(|offer| Move::Decline(offer.from));
    // Declining takes time, so it lets a few offers wait while it has asking to do.
    let offer = trader.offer(chance).filter(|_| trader.offers < STAMINA && waiting().count() < 3);
    waiting().find_map(|offer| trader.accept(offer.from, offer.terms)).or(offer).or(decline)
}
