//! A hand of Spades for two. Everything here goes by the hand's owner, though it is their rival who plays it.

use std::sync::LazyLock;

use garnet_core::prelude::*;
use serde::Serialize;

#[rustfmt::skip]
const NAMES: [&str; 52] = [
    "2D", "3D", "4D", "5D", "6D", "7D", "8D", "9D", "10D", "JD", "QD", "KD", "AD",
    "2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C", "10C", "JC", "QC", "KC", "AC",
    "2H", "3H", "4H", "5H", "6H", "7H", "8H", "9H", "10H", "JH", "QH", "KH", "AH",
    "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S", "10S", "JS", "QS", "KS", "AS",
];

pub(super) const HAND: u8 = 13;
pub(super) const TRICKS_TO_WIN: u8 = 7;

static SUITS: LazyLock<[Set<Card>; 4]> =
    LazyLock::new(|| [0, 1, 2, 3].map(|suit| Set::all().filter(|card: Card| card.suit() == suit)));

#[piece(NAMES)]
pub struct Card(u8);

#[derive(Serialize)]
pub(super) struct CardFace {
    rank: &'static str,
    suit: &'static str,
}

impl Card {
    pub(super) const DECK: [Self; 52] = {
        let (mut deck, mut at) = ([Self(0); 52], 0);
        while at < deck.len() {
            deck[at] = Self(at as u8);
            at += 1;
        }
        deck
    };

    fn suit(self) -> u8 {
        self.0 / 13
    }

    /// From 0 for a two.
    pub(super) fn rank(self) -> u8 {
        self.0 % 13
    }

    pub(super) fn face(self) -> CardFace {
        const RANKS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
        const SUIT_NAMES: [&str; 4] = ["diamonds", "clubs", "hearts", "spades"];
        CardFace { rank: RANKS[usize::from(self.rank())], suit: SUIT_NAMES[usize::from(self.suit())] }
    }

    pub(super) fn is_spade(self) -> bool {
        self.suit() == 3
    }

    pub(super) fn beats(self, lead: Self) -> bool {
        if self.suit() == lead.suit() { self > lead } else { self.is_spade() }
    }
}

/// What everyone can see of the play.
#[view]
#[derive(Copy)]
pub struct Tricks {
    /// Whose hand plays next.
    pub owner: Seat,
    pub lead: Option<Card>,
    pub won: Pair<u8>,
    pub played: Pair<Set<Card>>,
    /// The cards that each hand has shown that it lacks, by not following suit.
    pub lacks: Pair<Set<Card>>,
}

impl Tricks {
    pub(super) fn new(owner: Seat) -> Self {
        Self { owner, lead: None, won: Pair::default(), played: Pair::default(), lacks: Pair::default() }
    }

    /// The cards that a hand must play from, if it has any of them.
    fn required(&self) -> Set<Card> {
        let spades = SUITS[3];
        match self.lead {
            Some(lead) => SUITS[usize::from(lead.suit())],
            None if ((self.played[Seat::FIRST] | self.played[Seat::SECOND]) & spades).is_empty() => {
                SUITS[0] | SUITS[1] | SUITS[2]
            }
            None => SUITS[0] | SUITS[1] | SUITS[2] | spades,
        }
    }

    pub(super) fn playable(&self, hand: Set<Card>) -> Set<Card> {
        Some(hand & self.required()).filter(|cards| !cards.is_empty()).unwrap_or(hand)
    }

    /// Returns the owner who takes the trick, if this completes one.
    pub(super) fn play(&mut self, card: Card) -> Option<Seat> {
        let (owner, required) = (self.owner, self.required());
        if !required.contains(card) {
            self.lacks[owner] = self.lacks[owner] | required;
        }
        self.played[owner].insert(card);
        let Some(lead) = self.lead.take() else {
            (self.lead, self.owner) = (Some(card), owner.rival());
            return None;
        };
        self.owner = if card.beats(lead) { owner } else { owner.rival() };
        self.won[self.owner] += 1;
        Some(self.owner)
    }

    /// The winning owner once that is settled, and whether it is by taking no trick.
    pub(super) fn winner(&self) -> Option<(Seat, bool)> {
        let ahead = self.won.leader()?;
        match (self.won[ahead], self.won[ahead.rival()]) {
            (HAND, _) => Some((ahead.rival(), true)),
            (TRICKS_TO_WIN.., 1..) => Some((ahead, false)),
            _ => None,
        }
    }
}
