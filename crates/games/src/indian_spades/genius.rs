//! Bets by solving the hand over grades of strength, and plays the cards by information-set tree search.

use std::sync::LazyLock;

use garnet_bots::prelude::*;
use garnet_core::Seed;
use garnet_parts::{Betting, PossibleDeal, solve_bet};
use garnet_solver::{RandomSource, ismcts};

use super::tricks::{Card, HAND, Tricks};
use super::{IndianSpades, Move, bot};

const GRADES: usize = 8;
const SAMPLED_DEALS: u32 = 6000;
const ITERATIONS: u32 = 400;
/// About how many chips change hands in a deal.
const SWING: f64 = 20.0;

fn grade(hand: Set<Card>) -> usize {
    (bot::strength(hand).saturating_sub(70) as usize / 10).min(GRADES - 1)
}

/// For the grades of the hand that leads and of the other: how often they meet, and how often the first wins.
static MEETINGS: LazyLock<[[[f64; 2]; GRADES]; GRADES]> = LazyLock::new(|| {
    // Each begins with a little of both results, so that no meeting is impossible.
    let (mut meetings, mut chance) = ([[[0.5, 0.25]; GRADES]; GRADES], Chance::new(Seed::default()));
    for _ in 0..SAMPLED_DEALS {
        let mut cards = chance.shuffled(Card::every()).into_iter();
        let hands = Pair::from_fn(|_| cards.by_ref().take(HAND.into()).collect());
        let (mut play, cell) = (
            Play { tricks: Tricks::new(Seat::FIRST), hands },
            &mut meetings[grade(hands[Seat::FIRST])][grade(hands[Seat::SECOND])],
        );
        while let Some(card) = play.sensible().filter(|_| play.tricks.winner().is_none()) {
            ismcts::SampledGame::play(&mut play, card);
        }
        *cell = [cell[0] + 1.0, cell[1] + ismcts::SampledGame::result(&play).unwrap_or(0.5)];
    }
    meetings
});

struct Play {
    tricks: Tricks,
    hands: Pair<Set<Card>>,
}

impl Play {
    fn sensible(&self) -> Option<Card> {
        bot::play(&self.tricks, self.hands[self.tricks.owner])
    }
}

impl ismcts::SampledGame for Play {
    type Move = Card;

    fn result(&self) -> Option<f64> {
        self.tricks.winner().map(|(winner, _)| f64::from(winner == Seat::FIRST))
    }

    fn mover(&self) -> usize {
        self.tricks.owner.rival().at()
    }

    fn moves(&self) -> impl Iterator<Item = Card> {
        self.tricks.playable(self.hands[self.tricks.owner]).iter()
    }

    fn guess(&self, random: &mut impl RandomSource) -> Card {
        let cards = self.tricks.playable(self.hands[self.tricks.owner]);
        let stray = (random.below(8) == 0)
            .then(|| cards.iter().nth(random.below(cards.len() as u32) as usize))
            .flatten();
        stray.or_else(|| self.sensible()).expect("a hand has cards until there is a winner")
    }

    fn play(&mut self, card: Card) {
        self.hands[self.tricks.owner].remove(card);
        self.tricks.play(card);
    }
}

/// The first seat's chance of winning the match with these chips and this many hands to come.
fn prospects(betting: &Betting, hands_left: u32) -> f64 {
    let [own, other] = [Seat::FIRST, Seat::SECOND].map(|seat| f64::from(betting.chips(seat)));
    let spread = 2.0 * SWING * f64::from(hands_left).sqrt() + 0.01;
    0.5 + 0.5 * ((own - other) / spread).tanh() / ((own + other) / spread).tanh()
}

pub(super) fn think(bot: &GeniusSeat<IndianSpades>, chance: &mut Chance) -> RatedChoice<Move> {
    let (seat, view) = (bot.seat, bot.view);
    let (hands_left, leader) = (view.last_hand - view.hand, view.dealer.rival());
    let Some(tricks) = view.tricks else {
        let deal = |cell: usize| {
            let grades = Pair::from_fn(|owner| if owner == leader { cell / GRADES } else { cell % GRADES });
            let [weight, won] = MEETINGS[grades[leader]][grades[leader.rival()]];
            PossibleDeal {
                weight,
                sees: Pair::from_fn(|seat| grades[seat.rival()] as u16),
                wins: Pair::from_fn(|seat| if seat == leader { won / weight } else { 1.0 - won / weight }),
                penalties: Pair::both(0),
            }
        };
        let deals = (0..GRADES * GRADES).map(deal);
        let sees = grade(view.hands[seat.rival()]) as u16;
        return solve_bet(bot, &view.betting, deals, sees, move |end| prospects(end, hands_left), chance);
    };
    if let Some(forced) = tricks.playable(view.hands[seat.rival()]).only() {
        return Some(Move::Play(forced)).into();
    }
    let tried =
        ismcts::search(ITERATIONS, chance, |chance| Play { tricks, hands: bot.imagine(chance).hands });
    let [won, lost] = [seat, seat.rival()].map(|winner| {
        let mut betting = view.betting;
        betting.settle(Some(winner));
        (prospects(&betting, hands_left) - seat.at() as f64).abs()
    });
    let values =
        tried.iter().map(|tried| (Move::Play(tried.action), lost + tried.value * (won - lost))).collect();
    RatedChoice { choice: tried.first().map(|tried| Move::Play(tried.action)), values }
}
