//! Reading a text by its passages, so that a lead-in or an afterthought does not hide what matters in it.

use garnet_match::{Act, ActKind, Command, DealMove, Term};

use crate::bargain::{is_history, is_quotation};
use crate::commands::Utterance;
use crate::game_words::speaks_of_move;
use crate::sentence::{Token, has};

/// A text with more pieces than this is read only as a whole, which bounds the work.
const MOST_PIECES: usize = 6;
/// Words that qualify the rest of a text, so that no deal can be read without them.
const QUALIFIERS: [&str; 4] = ["if", "unclear", "trade", "instead"];

/// How much hangs on a reading.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Unread,
    Courtesy,
    Statement,
    Business,
}

/// The text's sentences and clauses, without its `start` and `end`.
fn pieces(tokens: &[Token]) -> Vec<&[Token]> {
    let is_joined = |token: &Token, next: &Token| {
        let is_closed = token.is_any(&["stop", "pause", "ends-reason"]);
        next.is_any(&["stop", "pause"]) || !(is_closed || next.is_any(&["starts-reason", "turn"]))
    };
    tokens[1..tokens.len() - 1].chunk_by(is_joined).collect()
}

/// Whether the writer would be held to something by a command.
fn commits_writer(command: &Command) -> bool {
    match command {
        Command::Deal(DealMove::Offer { bargain, .. }) => bargain.give != Term::Nothing,
        Command::Deal(DealMove::Refuse { .. }) => false,
        Command::Speech(speech) => speech.is_binding(),
        _ => true,
    }
}

/// Whether a command still says what the writer meant if this piece of the text is left out.
fn can_omit(piece: &[Token], command: &Command) -> bool {
    let is_qualifier = |token: &Token| token.is_any(&QUALIFIERS);
    let is_price = |token: &Token| token.is_any(&["number", "garnet"]);
    match command {
        Command::Speech(speech) if !speech.is_binding() => !has(piece, "if"),
        _ if piece.iter().any(is_qualifier) => false,
        _ if is_quotation(piece) && commits_writer(command) => false,
        _ if is_history(piece) => true,
        _ if piece.iter().any(is_price) => false,
        _ if commits_writer(command) => !piece
            .iter()
            .any(|token| speaks_of_move(token) || token.is_any(&["yours", "question", "turn", "advises"])),
        _ => true,
    }
}

impl Utterance<'_> {
    /// The reading of the whole text, unless a passage of it has one on which more hangs.
    pub(crate) fn weightiest_meaning(&self) -> (ActKind, Option<Command>) {
        let mut best = self.meaning();
        let mut best_weight = self.weight(best.0, best.1.as_ref());
        let pieces = pieces(&self.sentence.tokens);
        if pieces.len() > MOST_PIECES {
            return best;
        }
        // Longer passages come first, and then later ones, since people lead up to their point.
        for length in (1..pieces.len()).rev() {
            for first in (0..=pieces.len() - length).rev() {
                let (before, rest) = pieces.split_at(first);
                let (kept, after) = rest.split_at(length);
                let passage = self.passage(&before.concat(), kept.concat());
                let (kind, Some(command)) = passage.meaning() else { continue };
                let weight = self.weight(kind, Some(&command));
                // A yes counts only if it is the whole answer, and a bare no may be to anything.
                let is_doubtful = kind == ActKind::Accept
                    || (kind == ActKind::Refuse && (first > 0 || !passage.has("refusal")));
                let is_faithful = before.iter().chain(after).all(|piece| can_omit(piece, &command));
                if weight > best_weight.max(Weight::Courtesy) && is_faithful && !is_doubtful {
                    (best, best_weight) = ((kind, Some(command)), weight);
                }
            }
        }
        best
    }

    fn weight(&self, kind: ActKind, command: Option<&Command>) -> Weight {
        let Some(command) = command.filter(|command| self.played.talk_option(self.seat, command).is_some())
        else {
            return Weight::Unread;
        };
        let Command::Speech(speech) = command else {
            return if kind == ActKind::Tell { Weight::Statement } else { Weight::Business };
        };
        match speech.act {
            Act::Mumble => Weight::Unread,
            Act::Chat | Act::Greet | Act::Farewell | Act::Flatter => Weight::Courtesy,
            Act::Thank | Act::Apologise | Act::Forgive | Act::Reassure => Weight::Courtesy,
            Act::Agree | Act::Disagree | Act::ProposePlan => Weight::Statement,
            _ if matches!(kind, ActKind::Accept | ActKind::Refuse | ActKind::Offer) => Weight::Business,
            _ => Weight::Statement,
        }
    }

    /// Some of the text, as if it had been typed alone. "He" or "she" is the one player who was named `before` it.
    fn passage(&self, before: &[Token], mut tokens: Vec<Token>) -> Self {
        let antecedent = before.iter().find(|token| token.is("name"));
        if let Some(name) = antecedent.filter(|_| self.about().only().is_some()) {
            for token in tokens.iter_mut().filter(|token| token.is("he")) {
                *token = name.clone();
            }
        }
        if tokens.first().is_some_and(|token| token.is_any(&["starts-reason", "turn"])) {
            tokens.remove(0);
        }
        let mut sentence = self.sentence.with_tokens(tokens);
        sentence.drop_preamble();
        Self { sentence, moves: self.moves.clone(), facts: self.facts.clone(), ..*self }
    }
}
