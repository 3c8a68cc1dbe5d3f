//! Reading a typed move into a command. No other code looks at a move's text.

use garnet_bots::{Bargain, Term};
use garnet_core::log::Mover;
use garnet_core::notation::{
    self, Arg, LONGEST_MOVE, Notation, Pattern, Phrase, ReadError, ValueError, Verb,
};
use garnet_core::values::Atom;
use garnet_core::words::{self, Unknown, fold};
use garnet_core::{Cast, Gauge, MOST_GARNETS, Refusal, Seat, message, reasons};
use garnet_referee::{HouseMove, MoveRefusal, Referee};

use crate::command::Command;
use crate::day::{Condition, DayMove, StandingOrder};
use crate::deal_move::DealMove;
use crate::input::{Input, TextInput};
use crate::remark::Remark;
use crate::seating::InMatch;
use crate::speech::{Act, Address, Motive, Speech};
use crate::table::{DayCommands, GameOnTable};
use crate::traits::{Contest, DealOptions};

const COLONS: [char; 2] = [':', '：'];

/// Why a command cannot be given, whatever the position.
#[reasons]
pub enum CommandError {
    #[say(message!("command-error-malformed", usage = value.usage))]
    Malformed(&'static Verb),
    NotAtTable,
    NotBegun,
    #[say(message!("command-error-bad-amount", most = MOST_GARNETS))]
    BadAmount,
    NothingToTell,
    NothingQuoted,
    NothingToOrder,
    NegativeOrder,
    NoGauges,
    BadCondition,
    UnknownInCondition(#[from] Unknown),
    NoDeals,
    NotByTheDay,
}

/// Reads a stored or typed input, for the contest as it stands now.
pub fn read_input(contest: &dyn Contest, input: &TextInput) -> Result<Input, Refusal> {
    let command =
        |seat, mover, text| Ok(Input::Command { seat, mover, command: read_command(contest, seat, text)? });
    match input {
        TextInput::Move(seat, text) => command(*seat, Mover::Player, text),
        TextInput::Proxy(seat, text) => command(*seat, Mover::StandIn, text),
        TextInput::Wait(length) => Ok(Input::Wait(*length)),
        TextInput::Ruling(ruling) => ruling.convert(|text| read_hosts_move(contest, text)).map(Input::Ruling),
    }
}

/// Reads what a seat has typed. It checks that the text is a command, but not that the command can be given now.
pub fn read_command(contest: &dyn Contest, seat: Seat, text: &str) -> Result<Command, Refusal> {
    if !contest.cast().everyone().contains(seat) {
        return Err(MoveRefusal::NoSuchSeat.into());
    }
    let text = text.trim();
    let (first_word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let first_word = fold(first_word);
    let command = match DealMove::VERBS.into_iter().find(|verb| verb.name() == first_word) {
        Some(verb) => read_deal(contest, seat, verb, rest).map(Command::Deal),
        None => match speech_verb(text) {
            Some((verb, rest)) => read_speech(contest, seat, verb, rest).map(Command::Speech),
            None => read_other(contest, seat, MoveText { text, first_word: &first_word, rest }),
        },
    };
    command.map_err(|refusal| {
        let overview = contest.overview();
        if overview.outcome.is_some() {
            MoveRefusal::MatchOver.into()
        } else if overview.resigned.contains(seat) {
            MoveRefusal::Resigned.into()
        } else {
            refusal
        }
    })
}

/// A move's text, with its first word split off and folded.
#[derive(Clone, Copy)]
struct MoveText<'a> {
    text: &'a str,
    first_word: &'a str,
    rest: &'a str,
}

/// Reads anything but a deal.
fn read_other(contest: &dyn Contest, seat: Seat, typed: MoveText) -> Result<Command, Refusal> {
    let table = contest.table();
    let Some(table_seat) = table.seating.seat_of(seat) else {
        return read_as::<HouseMove>(typed.text, contest.cast())
            .map(Command::House)
            .map_err(|_| CommandError::NotAtTable.into());
    };
    let command = match read_day_command(table, table_seat.unconverted(), typed)? {
        Some(command) => command,
        None => read_move(table, table_seat.unconverted(), typed)?,
    };
    Ok(table.seating.to_season(InMatch::new(command)))
}

/// Reads a house move or one of the game's own, in the game's seats.
fn read_move(table: GameOnTable, seat: Seat, typed: MoveText) -> Result<Command, Refusal> {
    let referee = table.referee.unconverted();
    let verbs: Vec<&Verb> = referee.moves().iter().chain(HouseMove::VERBS).collect();
    let phrase = match notation::read(typed.text, &verbs, referee.cast()) {
        Ok(phrase) => phrase,
        // A more exact refusal could give away the position, which nobody has seen yet.
        Err(_) if table.is_covered => return Err(CommandError::NotBegun.into()),
        Err(error) => complete_or_explain(referee, seat, typed, &verbs, error)?,
    };
    if HouseMove::VERBS.contains(phrase.verb) {
        Ok(Command::House(build(&phrase)?))
    } else {
        Ok(Command::Game(phrase))
    }
}

/// Reads a move again with any ending that was left off as obvious, or else gives the most useful refusal.
fn complete_or_explain(
    referee: &Referee,
    seat: Seat,
    typed: MoveText,
    verbs: &[&'static Verb],
    error: ReadError,
) -> Result<Phrase, Refusal> {
    let menu = referee.menu(seat);
    for ending in menu.obvious_endings(referee.cast()) {
        if let Ok(phrase) = notation::read(&format!("{} {ending}", typed.text), verbs, referee.cast()) {
            return Ok(phrase);
        }
    }
    match referee.moves().iter().find(|verb| verb.name() == typed.first_word) {
        Some(verb) if menu.is_empty() => Err(referee.out_of_turn(seat, verb)),
        _ => Err(error.into()),
    }
}

fn read_as<M: Notation>(text: &str, cast: &Cast) -> Result<M, Refusal> {
    build(&notation::read(text, &Vec::from_iter(M::VERBS), cast)?)
}

/// The typed move for a phrase of one of its verbs. That fails only for a number that its slot cannot hold.
fn build<M: Notation>(phrase: &Phrase) -> Result<M, Refusal> {
    M::from_phrase(phrase).ok_or_else(|| match phrase.args[0] {
        Arg::One(number) => ValueError::OutOfRange(number).into(),
        Arg::Several(_) | Arg::Text(_) => CommandError::Malformed(phrase.verb).into(),
    })
}

/// Reads a command of play by the day, in the game's seats. `None` if the text is not one.
fn read_day_command(table: GameOnTable, seat: Seat, typed: MoveText) -> Result<Option<Command>, Refusal> {
    let referee = table.referee.unconverted();
    if table.day_commands == DayCommands::None {
        return Ok(None);
    }
    if typed.first_word == StandingOrder::VERB.name() {
        let verbs = DealOptions::at(referee, seat).own;
        if table.day_commands != DayCommands::All || verbs.is_empty() {
            return Err(CommandError::NothingToOrder.into());
        }
        let order = read_order(typed.rest, &verbs, referee.info().by_day.gauges, referee.cast())?;
        return Ok(Some(Command::Order(order)));
    }
    if DayMove::VERBS.iter().any(|verb| verb.name() == typed.first_word) {
        return Ok(Some(Command::Day(read_as(typed.text, referee.cast())?)));
    }
    // Revision 1 ignored any words after `ready` and `here`, so a stored match can hold some.
    if referee.table().began_before(2) {
        for action in [HouseMove::Ready, HouseMove::Here] {
            if action.phrase().verb.name() == typed.first_word {
                return Ok(Some(Command::House(action)));
            }
        }
    }
    Ok(None)
}

/// Reads `take if cost under 5`.
fn read_order(
    text: &str,
    verbs: &[&'static Verb],
    gauges: &[Gauge],
    cast: &Cast,
) -> Result<StandingOrder, Refusal> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let last_if = words.iter().rposition(|word| fold(word) == "if");
    // A name can hold the word "if" too, so the whole text is tried as a move first.
    let order = match (Pattern::read(text, verbs, cast), last_if) {
        (Err(_), Some(at)) => StandingOrder {
            pattern: Pattern::read(&words[..at].join(" "), verbs, cast)?,
            condition: Some(read_condition(&words[at + 1..], gauges)?),
        },
        (whole, _) => StandingOrder { pattern: whole?, condition: None },
    };
    if order.pattern.is_negative { Err(CommandError::NegativeOrder.into()) } else { Ok(order) }
}

fn read_condition(text: &[&str], gauges: &[Gauge]) -> Result<Condition, CommandError> {
    if gauges.is_empty() {
        return Err(CommandError::NoGauges);
    }
    let &[gauge, comparison, number] = text else { return Err(CommandError::BadCondition) };
    let named_gauges: Vec<_> = gauges.iter().map(|&gauge| (gauge, gauge.name)).collect();
    Ok(Condition {
        gauge: words::choose("measure", gauge, &named_gauges)?,
        comparison: words::choose("comparison", comparison, &Condition::COMPARISONS)?,
        number: fold(number).parse().map_err(|_| CommandError::BadCondition)?,
    })
}

/// Reads what follows one of [`DealMove::VERBS`].
fn read_deal(
    contest: &dyn Contest,
    seat: Seat,
    verb: &'static Verb,
    text: &str,
) -> Result<DealMove, Refusal> {
    if text.chars().nth(LONGEST_MOVE).is_some() {
        return Err(ReadError::TooLong.into());
    }
    let (name, terms) = text.split_once(COLONS).unwrap_or((text, ""));
    let needs_terms = verb != DealMove::REFUSE && verb != DealMove::RETRACT;
    if name.trim().is_empty() || (needs_terms && terms.trim().is_empty()) {
        return Err(CommandError::Malformed(verb).into());
    }
    let cast = contest.cast();
    let other = cast.find(name)?;
    if verb == DealMove::REFUSE {
        return Ok(DealMove::Refuse { from: other, remark: Remark::read(words::tidy(terms)) });
    }
    if verb == DealMove::RETRACT {
        return Ok(DealMove::Retract { to: other });
    }
    let options = contest.deal_options(seat);
    if verb == DealMove::PROMISE {
        Ok(DealMove::Promise { to: other, term: read_term(terms, &options.promisable, cast)? })
    } else if verb == DealMove::OFFER {
        Ok(DealMove::Offer { to: other, bargain: read_bargain(terms, &options.promisable, cast)? })
    } else if options.tellable.is_empty() {
        Err(CommandError::NothingToTell.into())
    } else {
        let table = contest.table();
        let fact =
            notation::read(terms, &Vec::from_iter(options.tellable), table.referee.unconverted().cast())?;
        Ok(DealMove::Tell { to: other, fact: table.seating.to_season(InMatch::new(fact)) })
    }
}

/// The one of [`Speech::VERBS`] that a move starts with, and the rest of the move. A colon can follow it at once.
fn speech_verb(text: &str) -> Option<(&'static Verb, &str)> {
    let end = text.find(|c: char| c.is_whitespace() || COLONS.contains(&c)).unwrap_or(text.len());
    let (first_word, rest) = text.split_at(end);
    let first_word = fold(first_word);
    Speech::VERBS.into_iter().find(|verb| verb.name() == first_word).map(|verb| (verb, rest))
}

fn read_speech(
    contest: &dyn Contest,
    seat: Seat,
    verb: &'static Verb,
    text: &str,
) -> Result<Speech, Refusal> {
    if text.chars().nth(LONGEST_MOVE).is_some() {
        return Err(ReadError::TooLong.into());
    }
    let cast = contest.cast();
    let (name, said) = match text.split_once(COLONS) {
        Some((name, said)) if verb != Speech::CONFESS || name.trim().is_empty() => (name.trim(), said),
        _ => ("", text),
    };
    let to = if name.is_empty() { None } else { Some(cast.find(name)?) };
    let address = match to {
        _ if said.trim().is_empty() => return Err(CommandError::Malformed(verb).into()),
        _ if verb == Speech::ALOUD => Address::Hall(to),
        _ if verb == Speech::HUDDLE => Address::Alliance(to),
        _ if verb == Speech::CONFESS => Address::Confessional,
        Some(to) => Address::Private(to),
        None => return Err(CommandError::Malformed(verb).into()),
    };
    let read = |said: &str| read_act(contest, seat, address, said);
    // A name can hold the word "because" too, so the whole text is tried first.
    let words: Vec<&str> = said.split_whitespace().collect();
    match (read(said), &words[..]) {
        (Err(_), [act @ .., because, motive]) if fold(because) == "because" => {
            let motives: Vec<_> = Motive::every().map(|motive| (motive, motive.to_string())).collect();
            let motives: Vec<_> = motives.iter().map(|(motive, word)| (*motive, word.as_str())).collect();
            Ok(read(&act.join(" "))?.because(words::choose("reason", motive, &motives)?))
        }
        (whole, _) => whole,
    }
}

/// Reads an act without its motive. Any term that it has comes after a colon.
fn read_act(contest: &dyn Contest, seat: Seat, address: Address, text: &str) -> Result<Speech, Refusal> {
    let cast = contest.cast();
    let (act, term) = text.split_once(COLONS).unwrap_or((text, ""));
    let act: Act = read_as(act, cast)?;
    if !act.has_term() {
        return Ok(Speech::new(address, read_as(text, cast)?));
    }
    if term.trim().is_empty() {
        return Err(CommandError::NothingQuoted.into());
    }
    Ok(Speech::new(address, act).with_term(read_term(term, &contest.deal_options(seat).promisable, cast)?))
}

/// Reads one side of a bargain, whose move must have one of these verbs.
pub fn read_term(text: &str, verbs: &[&'static Verb], cast: &Cast) -> Result<Term, Refusal> {
    let folded = fold(text);
    let amount = |number: &str| number.parse().map_err(|_| CommandError::BadAmount);
    Ok(match folded.split(' ').collect::<Vec<_>>()[..] {
        ["nothing"] => Term::Nothing,
        [number, "garnet" | "garnets"] => Term::Garnets(amount(number)?),
        [number, "garnet" | "garnets", "later"] => Term::Debt(amount(number)?),
        _ => Pattern::read(text, verbs, cast)?.into(),
    })
}

/// Reads `TERM for TERM`. A term can hold the word "for" too, so the text is split at each in turn. If no split can be
/// read, the refusal is that of the last.
fn read_bargain(text: &str, verbs: &[&'static Verb], cast: &Cast) -> Result<Bargain, Refusal> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let term = |words: &[&str]| read_term(&words.join(" "), verbs, cast);
    let mut refusal = CommandError::Malformed(DealMove::OFFER).into();
    for middle in (0..words.len()).filter(|&at| fold(words[at]) == "for") {
        match (term(&words[..middle]), term(&words[middle + 1..])) {
            (Ok(give), Ok(take)) => return Ok(Bargain { give, take }),
            (Err(error), _) | (_, Err(error)) => refusal = error,
        }
    }
    Err(refusal)
}

/// Reads one of the moves that the game gives its host.
fn read_hosts_move(contest: &dyn Contest, text: &str) -> Result<Phrase, Refusal> {
    let GameOnTable { referee, seating, .. } = contest.table();
    let referee = referee.unconverted();
    if referee.is_over() {
        return Err(MoveRefusal::MatchOver.into());
    }
    referee.open_host_menu()?;
    let action = notation::read(text, &Vec::from_iter(referee.moves()), referee.cast())?;
    Ok(seating.to_season(InMatch::new(action)))
}
