//! A light copy of a deal, which both competitors play out by rule of thumb.

use garnet_core::prelude::*;

use super::cards::{self, Card};
use super::{HAND, Move, Options};

/// A card that fits is shown, and so kept for good, from this number up.
const HIGH: u8 = 7;

#[derive(Clone)]
pub(super) struct Rehearsal<'a> {
    pub(super) options: &'a Options,
    pub(super) hands: [Set<Card>; Seat::LIMIT],
    pub(super) shown: Pair<Set<Card>>,
    /// The helpers that each has yet to trade with.
    pub(super) open: Pair<Seats>,
    pub(super) trades_left: Pair<u8>,
    /// The helpers that each counts on, and those who will in fact do the opposite of what is expected of them.
    pub(super) friends: Pair<Seats>,
    pub(super) turncoats: Seats,
    /// A card that a friend is known to hold, and that is left for the last trade.
    pub(super) reserves: Pair<Option<(Seat, Card)>>,
    /// Those who can still swap a card for the 0.
    pub(super) zero_swaps: Seats,
    /// Those who have not stopped since the last cards were shown.
    pub(super) busy: Seats,
    /// Which of several equal helpers comes first.
    pub(super) after: Seat,
}

impl Rehearsal<'_> {
    pub(super) fn hidden(&self, seat: Seat) -> Set<Card> {
        self.hands[seat.at()] - self.shown[seat]
    }

    pub(super) fn suiting(&self, kept: Set<Card>) -> Set<Card> {
        let suiting = cards::suiting(kept);
        if self.options.zero_loses { suiting.without(Card::ZERO) } else { suiting }
    }

    fn reserve(&self, seat: Seat) -> Option<(Seat, Card)> {
        self.reserves[seat].filter(|&(friend, card)| {
            self.open[seat].contains(friend) && self.suiting(self.shown[seat]).contains(card)
        })
    }

    /// The highest hidden cards that go with each other, with those shown and with the one in reserve.
    pub(super) fn keepers(&self, seat: Seat) -> Set<Card> {
        let reserved = self.reserve(seat).filter(|_| self.trades_left[seat] > 0).map(|(_, card)| card);
        let (fixed, mut kept) = (self.shown[seat] | reserved.into_iter().collect(), Set::EMPTY);
        while let Some(card) = (self.hidden(seat) & self.suiting(fixed | kept)).iter().last() {
            kept.insert(card);
        }
        kept
    }

    pub(super) fn card_to_show(&self, seat: Seat) -> Option<Card> {
        self.keepers(seat).iter().last().or_else(|| self.hidden(seat).iter().last())
    }

    /// Trades that must be made go to the rival's friends first, while there is a poor card to spare.
    pub(super) fn next_move(&self, seat: Seat) -> Move {
        let (hidden, kept, open) = (self.hidden(seat), self.keepers(seat), self.open[seat]);
        let (is_forced, friends) = (self.options.trades.is_none(), open & self.friends[seat]);
        let (last, left) = (self.reserve(seat).map(|(friend, _)| friend), self.trades_left[seat]);
        let is_stalling = is_forced && friends != open;
        let would_show = left == 1 || (!is_stalling && kept.iter().any(|card| card.value() >= HIGH));
        if left == 0 || (hidden.len() > 1 && would_show) || (!is_forced && kept == hidden) {
            return Move::Stop;
        }
        let early = if is_stalling { open - friends } else { friends - last.into_iter().collect() };
        let helper = match last {
            Some(friend) if left == 1 || early.is_empty() => friend,
            _ => if early.is_empty() { open } else { early }.after(self.after),
        };
        (hidden - kept).first().or(hidden.first()).map_or(Move::Stop, |card| Move::Trade(card, helper))
    }

    /// A friend gives the highest card that suits those shown. Anyone else gives the lowest that does not.
    pub(super) fn trade(&mut self, seat: Seat, card: Card, helper: Seat) {
        let (held, suiting) = (self.hands[helper.at()], self.suiting(self.shown[seat]));
        let given = if self.friends[seat].contains(helper) != self.turncoats.contains(helper) {
            (held & suiting).iter().last().or_else(|| held.iter().last())
        } else {
            (held - suiting).first().or(held.first())
        };
        let Some(given) = given else { return };
        self.hands[helper.at()] = held.without(given) | Set::one(card);
        self.hands[seat.at()] = self.hands[seat.at()].without(card) | Set::one(given);
    }

    pub(super) fn play(&mut self, seat: Seat, action: &Move) {
        if let Move::Trade(card, helper) = *action {
            self.trade(seat, card, helper);
            self.open[seat].remove(helper);
            self.trades_left[seat] -= 1;
        } else {
            self.busy.remove(seat);
        }
    }

    /// Has a competitor show a card, unless they are a card ahead.
    fn show(&mut self, seat: Seat, size: usize) {
        if let Some(card) = self.card_to_show(seat).filter(|_| self.shown[seat].len() < size) {
            self.shown[seat].insert(card);
        }
    }

    /// Plays on to the showdown, from the turn of `mover`.
    pub(super) fn finish(&mut self, mut mover: Seat) {
        loop {
            while !self.busy.is_empty() {
                if self.busy.contains(mover) {
                    self.play(mover, &self.next_move(mover));
                }
                mover = mover.rival();
            }
            let size = 1 + self.shown[mover].len().min(self.shown[mover.rival()].len());
            if size == HAND {
                return;
            }
            Seats::DUEL.iter().for_each(|seat| self.show(seat, size));
            self.busy = Seats::DUEL;
        }
    }

    /// Ranks a final hand as the showdown does.
    fn standing(&self, seat: Seat) -> (bool, u8, u32) {
        let (mut hand, shown) = (self.hands[seat.at()], self.shown[seat]);
        if self.zero_swaps.contains(seat) && !cards::is_quattro(hand) {
            hand = shown | Set::one(Card::ZERO);
        }
        let is_quattro = hand.len() == HAND && cards::is_quattro(hand);
        let highs = hand.iter().fold(0, |highs, card| highs >> 4 | u32::from(card.value()) << 12);
        (
            !(self.options.zero_loses && hand.contains(Card::ZERO)),
            if is_quattro { cards::total(hand) } else { 0 },
            if is_quattro || !self.options.needs_quattro { highs } else { 0 },
        )
    }

    /// 1 for a win, and a half for a game that is played again.
    pub(super) fn result(&self, seat: Seat) -> f64 {
        0.5 + 0.5 * f64::from(self.standing(seat).cmp(&self.standing(seat.rival())) as i8)
    }
}
