//! The book as a season's checkpoint holds it. A move or a fact in it is text, with names in place of seats.

use garnet_bots::{PromisedMove, Term};
use garnet_contest::Act;
use garnet_core::message::as_data;
use garnet_core::notation::{self, Notation, Pattern, Verb};
use garnet_core::{Cast, Message, SetupError};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::book::{BookEntry, DealBook, Promise, Statement, ToldFact};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredStatement {
    Promise(Promise<StoredTerm>),
    Fact(StoredFact),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredTerm {
    Nothing,
    Garnets(u32),
    Debt(u32),
    Move(StoredMove),
}

#[derive(Serialize, Deserialize)]
struct StoredMove {
    usage: String,
    text: String,
    /// Several games can have a verb with the same usage. These tell which game's it was.
    words: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ceremony: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct StoredFact {
    text: String,
    words: Message,
    is_true: bool,
    #[serde(default)]
    outlasts_game: bool,
}

pub(crate) fn write(book: &DealBook, cast: &Cast) -> Value {
    let term = |term: &Term| match term {
        Term::Nothing => StoredTerm::Nothing,
        &Term::Garnets(amount) => StoredTerm::Garnets(amount),
        &Term::Debt(amount) => StoredTerm::Debt(amount),
        Term::Move(PromisedMove { pattern, ceremony }) => StoredTerm::Move(StoredMove {
            usage: pattern.verb.usage.to_owned(),
            text: pattern.write(cast),
            words: pattern.words(cast).to_string(),
            ceremony: *ceremony,
        }),
    };
    let stored = convert(book, |statement| {
        Some(match statement {
            Statement::Promise(promise) => {
                StoredStatement::Promise(promise.with_terms(term(&promise.term), term(&promise.price)))
            }
            Statement::Fact(fact) => StoredStatement::Fact(StoredFact {
                text: fact.phrase.write(cast),
                words: fact.words.clone(),
                is_true: fact.is_true,
                outlasts_game: fact.outlasts_game,
            }),
        })
    });
    as_data(|| serde_json::to_value(stored)).expect("the book is plain data")
}

pub(crate) fn read(checkpoint: &Value, verbs: &[&'static Verb], cast: &Cast) -> Result<DealBook, SetupError> {
    let stored = DealBook::<StoredStatement>::deserialize(checkpoint).map_err(SetupError::checkpoint)?;
    let term = |term: &StoredTerm| match term {
        StoredTerm::Nothing => Some(Term::Nothing),
        &StoredTerm::Garnets(amount) => Some(Term::Garnets(amount)),
        &StoredTerm::Debt(amount) => Some(Term::Debt(amount)),
        StoredTerm::Move(stored) => read_move(stored, verbs, cast).map(Term::Move),
    };
    let book = convert(&stored, |statement| match statement {
        StoredStatement::Promise(promise) => {
            Some(Statement::Promise(promise.with_terms(term(&promise.term)?, term(&promise.price)?)))
        }
        StoredStatement::Fact(fact) => read_fact(fact, verbs, cast).map(Statement::Fact),
    });
    let book =
        book.ok_or_else(|| SetupError::checkpoint("a promise or a fact in it is not one of any game's"))?;
    if book.is_about(cast) {
        Ok(book)
    } else {
        Err(SetupError::checkpoint("its deals are among other players"))
    }
}

fn read_move(stored: &StoredMove, verbs: &[&'static Verb], cast: &Cast) -> Option<PromisedMove> {
    let same_usage = verbs.iter().filter(|verb| verb.usage == stored.usage);
    let readings = same_usage.filter_map(|&verb| Pattern::read(&stored.text, &[verb], cast).ok());
    // A later release may have reworded the verb, and any reading is then as good.
    let pattern = readings.min_by_key(|pattern| pattern.words(cast).to_string() != stored.words)?;
    Some(PromisedMove { pattern, ceremony: stored.ceremony })
}

fn read_fact(stored: &StoredFact, verbs: &[&'static Verb], cast: &Cast) -> Option<ToldFact> {
    let same_name =
        verbs.iter().copied().chain(Act::VERBS).filter(|verb| stored.text.starts_with(verb.name()));
    let mut readings = same_name.filter_map(|verb| notation::read(&stored.text, &[verb], cast).ok());
    Some(ToldFact {
        phrase: readings.find(|phrase| phrase.write(cast) == stored.text)?,
        words: stored.words.clone(),
        is_true: stored.is_true,
        outlasts_game: stored.outlasts_game,
    })
}

/// The same book with what each entry says converted. `None` if any cannot be.
fn convert<A, B>(book: &DealBook<A>, convert_statement: impl Fn(&A) -> Option<B>) -> Option<DealBook<B>> {
    let convert_entry = |entry: &BookEntry<A>| {
        let BookEntry { from, to, episode, step, fate, is_known, is_excused, group, .. } = *entry;
        Some(BookEntry {
            from,
            to,
            statement: convert_statement(&entry.statement)?,
            episode,
            step,
            fate,
            is_known,
            is_excused,
            group,
        })
    };
    let convert_all = |entries: &[BookEntry<A>]| entries.iter().map(convert_entry).collect::<Option<_>>();
    Some(DealBook {
        current: convert_all(&book.current)?,
        withheld: convert_all(&book.withheld)?,
        past: convert_all(&book.past)?,
        reputations: book.reputations.clone(),
        alliances: book.alliances.clone(),
        deeds: book.deeds.clone(),
        named_targets: book.named_targets.clone(),
        proposals: book.proposals.clone(),
        story: book.story.clone(),
    })
}
