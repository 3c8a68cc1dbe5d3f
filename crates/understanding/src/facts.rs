//! Reading a claim that the writer makes about themselves as one of the game's facts.

use garnet_core::notation::Pattern;
use garnet_match::{Command, DealMove};

use crate::commands::Utterance;
use crate::game_words::{Particulars, best_reading, is_part_of, speaks_of_move};
use crate::sentence::{Token, has};

/// Words that make a wish, a request or an opinion of what names a fact, as in "I need the lion".
const NOT_CLAIMS: [&str; 8] = ["wanna", "need", "lets", "yours", "think", "feeling", "danger", "go"];

/// The numbers of a claim. That of a round goes last, as it does in a fact, wherever the language puts it.
fn numbers(tokens: &[Token]) -> Vec<u32> {
    let is_round = |at: usize| {
        tokens[..at].last().is_some_and(|token| token.is("before-round"))
            || tokens.get(at + 1).is_some_and(|token| token.is("after-round"))
    };
    let mut places: Vec<usize> = (0..tokens.len()).collect();
    places.sort_by_key(|&at| is_round(at));
    places.into_iter().filter_map(|at| tokens[at].number).collect()
}

impl Utterance<'_> {
    /// The fact that the whole text states, or else its opening.
    pub(crate) fn fact(&self) -> Option<Command> {
        self.fact_in(&self.sentence.tokens).or_else(|| self.opening_fact())
    }

    /// "I am human, I swear" or "I am the eagle. What are you?": a fact, and then words that hold no terms.
    pub(crate) fn opening_fact(&self) -> Option<Command> {
        let tokens = &self.sentence.tokens;
        let (opening, rest) =
            tokens.split_at(tokens.iter().position(|token| token.is_any(&["stop", "pause"]))?);
        let is_term =
            |token: &Token| speaks_of_move(token) || token.is_any(&["number", "garnet", "not", "if"]);
        let is_claim = (has(opening, "i") || has(opening, "my"))
            && !opening.iter().any(|token| token.is_any(&["will", "wanna", "wh", "if"]))
            && !rest[0].is("question");
        self.fact_in(opening).filter(|_| is_claim && !rest.iter().any(is_term))
    }

    fn fact_in(&self, tokens: &[Token]) -> Option<Command> {
        let to = self.address.seat()?;
        if has(tokens, "not") || has(tokens, "question") || has(tokens, "mine") && has(tokens, "future") {
            return None;
        }
        if tokens.iter().any(|token| token.is_any(&NOT_CLAIMS)) {
            return None;
        }
        let known = self.played.contest().table().known_facts(self.seat);
        let known: Vec<Pattern> = known.into_iter().map(|fact| fact.phrase.into()).collect();
        let subject = tokens.iter().find(|token| token.is_any(&["i", "my", "we", "you", "name", "they"]));
        let is_of_another = tokens.windows(2).any(|pair| pair[0].is("name") && pair[1].is("subject"));
        if is_of_another || subject.is_some_and(|token| !token.is_any(&["i", "my", "we"])) {
            return None;
        }
        let particulars = Particulars {
            cast: self.played.cast(),
            numbers: numbers(tokens),
            named: tokens.iter().filter(|token| token.is("name")).filter_map(|token| token.seat).collect(),
            beneficiary: has(tokens, "you").then_some(to),
            is_negative: false,
        };
        // "My clue says" tells where a fact comes from, even in a game whose moves speak of clues.
        let mut stated = tokens.to_vec();
        for token in stated.iter_mut().filter(|token| token.is("knowledge")) {
            token.tags.retain(|&tag| tag != "game-word");
        }
        let said = best_reading(&self.facts, &stated, &particulars, |_| true, &known)?;
        // What goes without saying, such as the round, is taken from the one true fact that agrees with the rest.
        let fact = said.exact().or_else(|| {
            let mut agreeing = known.iter().filter(|fact| is_part_of(&said, fact));
            let only = agreeing.next().filter(|_| agreeing.next().is_none())?;
            only.exact().filter(|_| said.args.iter().any(Option::is_some))
        })?;
        Some(Command::Deal(DealMove::Tell { to, fact }))
    }
}
