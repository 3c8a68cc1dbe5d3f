//! Reading the terms of an offer or a promise. A wrong term is worse than none, so any doubt gives none.

use garnet_core::Seat;
use garnet_core::notation::Pattern;
use garnet_match::{Bargain, Term};

use crate::commands::Utterance;
use crate::game_words::{Particulars, best_reading, speaks_of_move};
use crate::sentence::{Token, has};

/// A text with more terms than this is no bargain, and is not read further.
const MOST_CLAUSES: usize = 4;

/// A sentence in clauses. One starts at each token tagged `opens`, and after each that is tagged `closes`.
fn clauses(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.chunk_by(|token, next| !token.is_any(&["closes", "pause", "stop"]) && !next.is("opens"))
}

/// Whether a clause tells of what has already happened, which may be a reason for a deal but is no term of it.
pub(crate) fn is_history(clause: &[Token]) -> bool {
    clause.iter().any(|token| token.is("past") && !token.is("tenseless"))
        && !clause.iter().any(|token| token.is_any(&["will", "yours", "if"]))
}

/// Whether a clause gives somebody else's words or leads into them, as "Opal told me:" does.
pub(crate) fn is_quotation(clause: &[Token]) -> bool {
    let has_speaker =
        clause.windows(2).any(|pair| pair[0].is_any(&["name", "you", "they"]) && pair[1].is("said"));
    has_speaker && (clause.iter().any(speaks_of_move) || clause.last().is_some_and(|token| token.is("pause")))
}

/// Whether it is the writer who is to do what a clause says, if the clause shows who is.
fn is_writers(clause: &[Token]) -> Option<bool> {
    let cues = [("yours", false), ("mine", true), ("me", false), ("you", true)];
    let first_word = clause.iter().find(|token| !token.is("start"));
    if first_word.is_some_and(|token| token.is("you-subject")) && !has(clause, "mine") {
        return Some(false);
    }
    cues.into_iter().find(|(tag, _)| has(clause, tag)).map(|(_, is_writers)| is_writers)
}

/// The place of the number that counts a clause's garnets.
fn garnet_count(clause: &[Token]) -> Option<usize> {
    let numbers = || (0..clause.len()).filter(|&at| clause[at].number.is_some());
    match clause.iter().position(|token| token.is("garnet")) {
        Some(garnet) => numbers().filter(|at| at.abs_diff(garnet) <= 2).min_by_key(|at| at.abs_diff(garnet)),
        // A bare number, as in "2 for your vote", is of garnets.
        None if clause.iter().any(|token| speaks_of_move(token) || token.is("unknown")) => None,
        None => numbers().next(),
    }
}

impl Utterance<'_> {
    /// What the writer would give `hearer`, and take from them.
    pub(crate) fn bargain(&self, hearer: Seat) -> Option<Bargain> {
        let is_term = |token: &Token| speaks_of_move(token) || token.is_any(&["number", "garnet"]);
        let all = || clauses(&self.sentence.tokens);
        let with_terms: Vec<&[Token]> = all().filter(|clause| clause.iter().any(is_term)).collect();
        let has_unread_condition = all().any(|clause| has(clause, "if") && !clause.iter().any(is_term));
        if with_terms.len() > MOST_CLAUSES || has_unread_condition || has(&self.sentence.tokens, "unclear") {
            return None;
        }
        let is_past_deed = |clause: &&[Token]| {
            is_history(clause) && clause.last().is_some_and(|token| token.is_any(&["pause", "stop"]))
        };
        if with_terms.iter().any(is_past_deed) || all().any(is_quotation) {
            return None;
        }
        let is_echoed = self.has("likewise") && with_terms.len() == 1;
        let buys_hearers_move = matches!(with_terms[..], [_, second] if second[0].is("for-yours"));
        // Each term, and whether it is the writer's if that is said.
        let mut terms: Vec<(Option<bool>, Term)> = vec![];
        for clause in with_terms {
            let count = garnet_count(clause);
            let has_move = clause.iter().any(speaks_of_move);
            let numbers = clause.iter().enumerate().filter(|&(at, _)| Some(at) != count);
            let numbers: Vec<u32> = numbers.filter_map(|(_, token)| token.number).collect();
            if has_move {
                // In a bare "this for that", the writer gives what comes first.
                let comes_first = count.is_some_and(|at| clause[..at].iter().any(speaks_of_move));
                let is_price = buys_hearers_move
                    && clause.iter().find(|token| !token.is("start")).is_some_and(|token| token.is("number"));
                let is_own = is_writers(clause).unwrap_or(comes_first || is_price);
                let sides = if has(clause, "mutual") || is_echoed { vec![true, false] } else { vec![is_own] };
                for is_own in sides {
                    let (mover, other) = if is_own { (self.seat, hearer) } else { (hearer, self.seat) };
                    terms.push((
                        Some(is_own),
                        self.promised_move(clause, numbers.clone(), mover, other)?.into(),
                    ));
                }
            } else if !numbers.is_empty() || has(clause, "not") || has(clause, "name") {
                return None;
            }
            if count.is_some() || has(clause, "garnet") {
                let garnets = clause[count?].number?;
                let is_later =
                    has(clause, "later") || all().any(|own| has(own, "later") && !own.iter().any(is_term));
                let term = if is_later { Term::Debt(garnets) } else { Term::Garnets(garnets) };
                terms.push((is_writers(clause).filter(|_| !has_move), term));
            }
        }
        terms.dedup();
        let (is_own, one, other) = match &terms[..] {
            [(Some(is_own), term)] if self.has_unread_side(*is_own, term) => return None,
            [(Some(false), Term::Garnets(garnets))] if has(&self.sentence.tokens, "loan") => {
                (true, Term::Debt(*garnets), Term::Garnets(*garnets))
            }
            // "Do not pick me, pick Jade" asks above all for the first.
            [(Some(false), first), (Some(false), Term::Move(_))]
                if self.played.requests(self.seat, hearer).contains(first)
                    && !self.has_unread_side(false, first) =>
            {
                (false, first.clone(), Term::Nothing)
            }
            [(is_own, term)] => ((*is_own)?, term.clone(), Term::Nothing),
            [(first, one), (second, other)] if first != second => {
                (first.or(second.map(|is_own| !is_own))?, one.clone(), other.clone())
            }
            _ => return None,
        };
        Some(if is_own { Bargain { give: one, take: other } } else { Bargain { give: other, take: one } })
    }

    /// "Please help me" asks for the most pressing thing that `hearer` could do for the writer.
    pub(crate) fn plea_for_help(&self, hearer: Seat) -> Option<Bargain> {
        let tokens = &self.sentence.tokens;
        let is_more = |token: &Token| {
            token.is_any(&["number", "garnet", "name", "not", "mine", "mutual", "trade", "if", "you"])
                && !token.is("ask-you")
        };
        if !has(tokens, "help") || !has(tokens, "me") || tokens.iter().any(is_more) {
            return None;
        }
        let take = self.played.requests(self.seat, hearer).into_iter().next()?;
        Some(Bargain { give: Term::Nothing, take })
    }

    /// Whether the words speak of an exchange, of which only this term has been read.
    fn has_unread_side(&self, is_writers: bool, term: &Term) -> bool {
        let signs: &[&str] = match term {
            _ if !is_writers => &["trade", "instead", "will", "and", "mutual"],
            Term::Garnets(_) => &["trade", "instead", "suggest", "question", "yours", "for", "if", "advises"],
            _ => &["trade", "instead", "suggest", "advises"],
        };
        let is_exchange = term
            .pattern()
            .is_some_and(|pattern| self.moves.iter().any(|verb| verb.is_of(pattern) && verb.is_exchange));
        self.sentence.tokens.iter().any(|token| token.is_any(signs) && !(is_exchange && token.is("trade")))
    }

    /// The move that a clause says `mover` will make, or will not, for the sake of `other`.
    pub(crate) fn promised_move(
        &self,
        clause: &[Token],
        numbers: Vec<u32>,
        mover: Seat,
        other: Seat,
    ) -> Option<Pattern> {
        let negations = clause.iter().filter(|token| token.is("not")).count();
        let named = clause.iter().filter(|token| token.is("name")).filter_map(|token| token.seat);
        let named: Vec<Seat> = named.filter(|&seat| seat != mover).collect();
        if negations > 1
            || has(clause, "cant")
            || (has(clause, "they") && named.is_empty() && !self.about().contains(mover))
        {
            return None;
        }
        let cast = self.played.cast();
        let particulars =
            Particulars { cast, numbers, named, beneficiary: Some(other), is_negative: negations == 1 };
        let requests = self.played.requests(other, mover);
        let expected: Vec<Pattern> = requests.iter().filter_map(Term::pattern).cloned().collect();
        // Nobody promises a player to send them to the death match.
        let is_plausible = |pattern: &Pattern| {
            pattern.is_negative
                || !pattern.seats().contains(other)
                || !self.moves.iter().any(|verb| verb.is_of(pattern) && verb.is_hostile())
        };
        best_reading(&self.moves, clause, &particulars, is_plausible, &expected)
    }
}
