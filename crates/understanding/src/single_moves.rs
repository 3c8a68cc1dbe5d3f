//! Reading talk of one move that is no bargain: what the writer means to do, or would have the hearer do.

use garnet_core::Seat;
use garnet_core::notation::Pattern;
use garnet_match::{Act, Bargain, Command, DealMove, Speech, Term};

use crate::commands::Utterance;
use crate::game_words::{Particulars, best_reading, speaks_of_move};
use crate::sentence::has;

/// Words that make a move conditional, or put it off. To leave them out would misquote the writer.
const RESERVATIONS: [&str; 6] = ["if", "unclear", "garnet", "instead", "later", "they"];

impl Utterance<'_> {
    /// "I am going to the forest."
    pub(crate) fn intention(&self) -> Option<Command> {
        let hearer = self.address.seat().filter(|_| self.has("you"));
        let term = self.only_move(hearer)?.into();
        Some(Command::Speech(Speech::new(self.address, Act::Intend).with_term(term)))
    }

    /// "You should bid 3."
    pub(crate) fn advice(&self) -> Option<Command> {
        let term = self.only_move(self.has("me").then_some(self.seat))?.into();
        Some(Command::Speech(Speech::new(self.address, Act::Advise).with_term(term)))
    }

    /// "Do not touch Opal." A deal needs a hearer, so to a whole room it is advice.
    pub(crate) fn request(&self) -> Option<Command> {
        let Some(to) = self.address.seat() else { return self.advice() };
        Some(request_for(self.only_move(self.has("me").then_some(self.seat))?.into(), to))
    }

    /// "How much for your vote?" A bot answers a request that offers nothing by naming its price.
    pub(crate) fn request_for_price(&self) -> Option<Command> {
        let to = self.address.seat()?;
        let tokens = &self.sentence.tokens;
        if self.has("my") || self.has("ally") || self.has("invites-bid") {
            return None;
        }
        let term = if tokens.iter().any(speaks_of_move) {
            let numbers = tokens.iter().filter_map(|token| token.number).collect();
            self.promised_move(tokens, numbers, to, self.seat)?.into()
        } else if self.has("any-price") && self.has("short") {
            self.played.requests(self.seat, to).into_iter().next()?
        } else {
            return None;
        };
        Some(request_for(term, to))
    }

    /// The move that the text speaks of, if it speaks of one alone. `object` fills a slot for a seat that is not named.
    fn only_move(&self, object: Option<Seat>) -> Option<Pattern> {
        let tokens = &self.sentence.tokens;
        let parts = tokens.split(|token| token.is_any(&["pause", "stop"]));
        let mut with_moves = parts.filter(|part| part.iter().any(speaks_of_move));
        let part = with_moves.next()?;
        let negations = part.iter().filter(|token| token.is("not")).count();
        let has_reservation = RESERVATIONS.iter().any(|tag| self.has(tag));
        if with_moves.next().is_some() || negations > 1 || has(part, "cant") || has_reservation {
            return None;
        }
        let particulars = Particulars {
            cast: self.played.cast(),
            numbers: part.iter().filter_map(|token| token.number).collect(),
            named: part.iter().filter(|token| token.is("name")).filter_map(|token| token.seat).collect(),
            beneficiary: object,
            is_negative: negations == 1,
        };
        // "I am going to play" says nothing, but "I am not going to bid" does.
        let says_something = |pattern: &Pattern| {
            pattern.is_negative || pattern.args.is_empty() || pattern.args.iter().any(Option::is_some)
        };
        // A plain "pass" does not mean the one that costs a garnet.
        let is_plausible =
            |pattern: &Pattern| says_something(pattern) && !pattern.verb.usage.contains("garnet");
        best_reading(&self.moves, part, &particulars, is_plausible, &[])
    }
}

fn request_for(take: Term, to: Seat) -> Command {
    Command::Deal(DealMove::Offer { to, bargain: Bargain { give: Term::Nothing, take } })
}
