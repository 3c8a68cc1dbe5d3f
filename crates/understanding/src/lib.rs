//! Reading what a player types as a speech act or a deal. It uses no model.
//!
//! The text is cut into tokens, which carry the tags that the languages' files give their words. If it is one of the
//! things that the match offers the seat to say, it means that. A plain answer to the hearer's question comes next.
//! Otherwise the first of a language's rules that fits
//! those tags gives an intent. The intent, the names and the game's own verbs then give a command.
//! A text of several sentences or clauses is also read in passages, and the reading on which most hangs is taken.
//! `languages/README.md` describes the files.

mod answers;
mod bargain;
mod commands;
mod facts;
mod game_words;
mod intent;
mod language;
mod lexicon;
mod names;
mod offered;
mod passages;
mod rules;
mod sentence;
mod single_moves;
mod spelling;

use garnet_core::{Message, Seat, Seats};
use garnet_match::{Act, ActKind, Address, Command, Match, Speech};

use self::commands::Utterance;

/// What some words seem to mean.
#[derive(Clone, Debug, PartialEq)]
pub struct Understood {
    pub act: ActKind,
    /// The players whom they speak of, beside the writer.
    pub about: Seats,
    /// A deal, a speech act or a gift. `None` if the act could not be made now.
    pub command: Option<Command>,
    /// Why not, if the words were read as a deal.
    pub obstacle: Option<Message>,
}

/// Reads what `seat` has typed at an address. It changes nothing, and uses only what that seat knows.
/// Only the first 500 characters are read.
pub fn understand(played: &Match, seat: Seat, address: Address, text: &str) -> Understood {
    let utterance = Utterance::new(played, seat, address, text);
    let (act, command) = match utterance.offered_option(address, text) {
        Some(option) => (option.act, utterance.command_of(option.text)),
        None => match utterance.answer_to_question() {
            Some(answer) => (ActKind::Tell, Some(answer)),
            None => utterance.weightiest_meaning(),
        },
    };
    let option = command.as_ref().and_then(|command| played.talk_option(seat, command));
    let obstacle = match &command {
        Some(Command::Deal(deal)) => played.obstacle(seat, deal),
        _ => None,
    };
    Understood {
        act: option.as_ref().map_or(act, |option| option.act),
        about: utterance.about(),
        obstacle,
        command: command.filter(|_| option.is_some()),
    }
}

impl Understood {
    /// What the words come to when their writer has confirmed nothing: a speech act that binds nobody. `None` if the
    /// seat cannot speak at that address now.
    pub fn without_commitment(self, played: &Match, seat: Seat, address: Address) -> Option<Speech> {
        let speech = match self.command {
            Some(Command::Speech(speech)) if !speech.is_binding() => speech,
            Some(Command::Speech(Speech { address, act: Act::Ally | Act::AllyAs(_), .. })) => {
                Speech::new(address, Act::SoundOut)
            }
            Some(Command::Speech(speech)) => Speech::new(speech.address, Act::Hint),
            Some(Command::Deal(deal)) => Speech::new(address.to(deal.other_seat()), Act::Hint),
            Some(_) => Speech::new(address, Act::Hint),
            None => Speech::new(address, Act::Mumble),
        };
        played.talk_option(seat, &Command::Speech(speech.clone())).map(|_| speech)
    }
}

/// What bots hear of a line that reaches `hearers`, if they take it in at all. It binds the writer to nothing.
///
/// `room` is the hall or the alliance's room. Speech acts have no address in any other, so there one bot hears the line
/// and answers in private.
pub fn heard_by_bots(
    played: &Match,
    seat: Seat,
    room: Option<Address>,
    hearers: Seats,
    bots: Seats,
    text: &str,
) -> Option<Speech> {
    let hearers = hearers.without(seat);
    let bots = bots & hearers;
    let first_bot = bots.first()?;
    let address = room.unwrap_or_else(|| {
        let named = Utterance::new(played, seat, Address::Hall(None), text).named() & bots;
        Address::Private(named.only().unwrap_or(first_bot))
    });
    let speech = understand(played, seat, address, text).without_commitment(played, seat, address)?;
    // Where other people hear it too, bots keep out of it unless one of them is spoken to.
    let is_for_a_bot = match speech.address {
        Address::Private(_) => !matches!(speech.act, Act::Chat | Act::Mumble | Act::Hint),
        address => address.seat().is_some_and(|to| bots.contains(to)),
    };
    (hearers == bots || is_for_a_bot).then_some(speech)
}
