use garnet_core::prelude::*;

use super::ImageGame;
use super::words::Event;

impl Explain for ImageGame {
    fn cause(&self, end: &MatchEnd) -> Message {
        let hand = self.last.as_ref().expect("a match that is played out has had a hand");
        let guessers = hand.laid.seats().without(hand.giver);
        let right = guessers.filter(|seat| hand.guesses[seat] == hand.laid[hand.giver]);
        let finders = if right.is_empty() {
            "nobody"
        } else if right == guessers {
            "everyone"
        } else if hand.payer == hand.giver {
            "rival"
        } else {
            "others"
        };
        message!(end.cast, "cause", winner = end.best, loser = end.best.rival(), finders)
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        let mut by_clues = 0;
        let mut by_guesses = 0;
        for event in end.events() {
            match *event {
                Event::Settled { giver, payer, garnets, .. } if payer == seat && giver == seat => {
                    by_clues += garnets
                }
                Event::Settled { payer, garnets, .. } if payer == seat => by_guesses += garnets,
                _ => {}
            }
        }
        message!(end.cast, "reason", seat, points = self.score(seat), by_clues, by_guesses)
    }
}
