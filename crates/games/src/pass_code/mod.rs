//! Pass Code: find four letters or digits by honest questions, never asking about a range twice running.

mod bot;
mod explain;
mod genius;
mod words;

use garnet_core::prelude::*;

pub use self::words::Event;
use self::words::Objection;
use crate::password_duel::{LONGEST_QUESTION, Passwords, Reply, checked_fact, with_statement};

const BASE: u32 = 36;
pub type Password = Code<BASE>;
type Question = garnet_parts::PasswordQuestion<BASE>;

/// The second player's turn with this number is two questions.
const DOUBLED: u32 = 12;

/// How many passwords a re-deal tries against the questions that span several places.
const GUESSES: usize = 200;

const CHECKED: FreeText = FreeText {
    longest: LONGEST_QUESTION,
    candidates: &["first in A E S", "second in 1 3 7", "contains E", "third is fourth"],
};
const FREE: FreeText = FreeText { longest: LONGEST_QUESTION, candidates: &["Does it spell a word?"] };

#[options]
pub struct Options {
    #[read(switch(true))]
    free_questions: bool,
    #[read(number(100, 1..=200))]
    turn_cap: u32,
}

#[notation]
pub enum Move {
    #[say("password CODE")]
    #[sealed]
    Password(Password),
    #[say("ask QUESTION")]
    Ask(Text),
    #[say("guess CODE")]
    Guess(Password),
    #[say("question TEXT")]
    Question(Text),
    #[say("answer REPLY")]
    Answer(Reply),
    #[say("answer REPLY as range")]
    AnswerRange(Reply),
    Decline,
    #[say("correct SEAT")]
    Correct(Seat),
}

#[piece]
pub enum Phase {
    Choosing,
    Asking,
    Replying,
}

/// A question with its answer, or a guess with its marks.
#[view]
pub struct Exchange {
    pub by: Seat,
    #[serde(flatten, serialize_with = "with_statement::<BASE, _>")]
    #[cfg_attr(feature = "schemas", schemars(with = "crate::password_duel::SentQuestion"))]
    pub question: Text,
    pub is_free: bool,
    pub answer: Option<bool>,
    pub guess: Option<Password>,
    pub marks: [bool; 4],
}

#[view]
pub struct View {
    pub phase: Phase,
    pub round: u32,
    /// The round in which the second player has two questions.
    #[unobserved]
    pub doubled_round: u32,
    pub turn: Seat,
    pub passwords: Pair<Option<Password>>,
    /// Those whose last question was about a range.
    pub range_banned: Seats,
    #[last(60)]
    pub exchanges: Vec<Exchange>,
}

impl Exchange {
    fn new(by: Seat) -> Self {
        Self { by, question: Text::default(), is_free: false, answer: None, guess: None, marks: [false; 4] }
    }

    fn fact(&self) -> Option<(Question, bool)> {
        if self.is_free {
            return None;
        }
        checked_fact(&self.question, self.answer?)
    }
}

impl View {
    /// What each place of the rival's password could be, going by guesses and by questions about it alone.
    fn possibilities(&self, seat: Seat) -> [Vec<u8>; 4] {
        let mut open = [(); 4].map(|()| (0..BASE as u8).collect::<Vec<_>>());
        for exchange in self.exchanges.iter().filter(|exchange| exchange.by == seat) {
            for (place, guessed) in exchange.guess.into_iter().flat_map(Password::digits).enumerate() {
                open[place].retain(|&character| (character == guessed) == exchange.marks[place]);
            }
            let Some((question, answer)) = exchange.fact() else { continue };
            question
                .place()
                .into_iter()
                .for_each(|place| open[place].retain(|&character| question.holds([character; 4]) == answer));
        }
        open
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PassCode {
    options: Options,
    phase: Phase,
    round: u32,
    turn: Seat,
    has_doubled: bool,
    /// Whether a free question has been declined in this turn.
    is_declined: bool,
    passwords: Passwords<BASE>,
    range_banned: Seats,
    exchanges: Vec<Exchange>,
}

impl PassCode {
    fn is_doubled(&self) -> bool {
        (self.round, self.turn) == (DOUBLED, Seat::SECOND)
    }

    fn record(&mut self, exchange: Exchange, table: &mut Table) {
        let event = Event::Exchanged { exchange: exchange.clone() };
        if exchange.guess.is_some() {
            table.reveal(event)
        } else {
            table.announce(event)
        }
        self.exchanges.push(exchange);
    }

    fn end_question(&mut self, is_range: bool, table: &mut Table) {
        self.range_banned = if is_range {
            self.range_banned | self.turn.into()
        } else {
            self.range_banned.without(self.turn)
        };
        self.end_turn(table);
    }

    fn end_turn(&mut self, table: &mut Table) {
        (self.phase, self.is_declined) = (Phase::Asking, false);
        if self.turn == Seat::FIRST {
            self.turn = Seat::SECOND;
            if self.is_doubled() {
                table.announce(Event::Doubled { seat: self.turn });
            }
        } else if self.is_doubled() && !self.has_doubled {
            self.has_doubled = true;
        } else if table.capped(self.round, self.options.turn_cap, CapUnit::Turn) {
            table.finish_at_cap(|seat| self.score(seat));
        } else {
            (self.turn, self.round) = (Seat::FIRST, self.round + 1);
        }
    }

    fn guess(&mut self, seat: Seat, guess: Password, table: &mut Table) {
        let truth = self.passwords.characters(seat.rival());
        let marks = std::array::from_fn(|place| guess.digits()[place] == truth[place]);
        self.record(Exchange { guess: Some(guess), marks, ..Exchange::new(seat) }, table);
        if marks == [true; 4] { table.finish(Outcome::won_by(seat)) } else { self.end_turn(table) }
    }

    /// The latest question in a player's own words that this seat has answered.
    fn last_answered(&self, seat: Seat) -> Option<usize> {
        self.exchanges
            .iter()
            .rposition(|exchange| exchange.by != seat && exchange.is_free && exchange.answer.is_some())
    }
}

impl Game for PassCode {
    const INFO: Info =
        Info { minutes: 15, is_open_ended: true, variants: &[Variant::FAN], ..Info::DEATH_MATCH };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        Self {
            options: options.clone(),
            phase: Phase::Choosing,
            round: 1,
            turn: Seat::FIRST,
            has_doubled: false,
            is_declined: false,
            passwords: Passwords::begin_choosing(table),
            range_banned: Seats::EMPTY,
            exchanges: vec![],
        }
    }

    fn awaited(&self) -> Seats {
        match self.phase {
            Phase::Choosing => self.passwords.missing(),
            Phase::Asking => self.turn.into(),
            Phase::Replying => self.turn.rival().into(),
        }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        match self.phase {
            Phase::Choosing => prompt.offer(Move::Password, Password::any()),
            _ if !self.awaited().contains(seat) => {}
            Phase::Asking => {
                prompt.offer(Move::Ask, CHECKED);
                if !self.is_doubled() {
                    prompt.offer(Move::Guess, Password::any());
                }
                if self.options.free_questions && !self.is_declined {
                    prompt.extras(|prompt| prompt.offer(Move::Question, FREE));
                }
            }
            Phase::Replying => {
                prompt.offer(Move::Answer, Set::all());
                if !self.range_banned.contains(self.turn) {
                    prompt.offer(Move::AnswerRange, Set::all());
                }
                prompt.fallback(Move::Decline);
            }
        }
    }

    fn objection(&self, seat: Seat, action: &Move) -> Option<Refusal> {
        match action {
            Move::Ask(text) => match Question::read(text.as_str()) {
                Err(error) => Some(error.into()),
                Ok(question) if question.is_range() && self.range_banned.contains(seat) => {
                    Some(Objection::AskedSecondRange.into())
                }
                Ok(_) => None,
            },
            Move::AnswerRange(_)
                if self.phase == Phase::Replying && self.range_banned.contains(self.turn) =>
            {
                Some(Objection::AnsweredSecondRange.into())
            }
            _ => None,
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Password(password) => self.passwords.choose(seat, password),
            Move::Ask(text) => {
                let Ok(question) = Question::read(text.as_str()) else { return };
                let answer = Some(question.holds(self.passwords.characters(seat.rival())));
                self.record(Exchange { question: question.text(), answer, ..Exchange::new(seat) }, table);
                self.end_question(question.is_range(), table);
            }
            Move::Guess(guess) => self.guess(seat, guess, table),
            Move::Question(question) => {
                self.record(Exchange { question, is_free: true, ..Exchange::new(seat) }, table);
                self.phase = Phase::Replying;
            }
            Move::Answer(reply) | Move::AnswerRange(reply) => {
                let Some(asked) = self.exchanges.pop() else { return };
                self.record(Exchange { answer: Some(reply == Reply::Yes), ..asked }, table);
                self.end_question(matches!(action, Move::AnswerRange(_)), table);
            }
            Move::Decline => {
                self.exchanges.pop();
                table.announce(Event::Declined { seat });
                (self.phase, self.is_declined) = (Phase::Asking, true);
            }
            Move::Correct(_) => {}
        }
    }

    fn close(&mut self, _: &mut Table) {
        if self.phase == Phase::Choosing {
            self.phase = Phase::Asking;
        }
    }

    fn rulings(&self, prompt: &mut Prompt<Move>) {
        prompt.offer(Move::Correct, Seats::DUEL.filter(|seat| self.last_answered(seat).is_some()));
    }

    fn rule(&mut self, action: Move, table: &mut Table) {
        let Move::Correct(seat) = action else { return };
        let Some(exchange) = self.last_answered(seat).map(|at| &mut self.exchanges[at]) else { return };
        exchange.answer = exchange.answer.map(|yes| !yes);
        table.announce(Event::Corrected { exchange: exchange.clone() });
    }

    /// The places that its guesses have confirmed.
    fn score(&self, seat: Seat) -> i32 {
        (0..4)
            .filter(|&place| {
                self.exchanges.iter().any(|exchange| exchange.by == seat && exchange.marks[place])
            })
            .count() as i32
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            phase: self.phase,
            round: self.round,
            doubled_round: DOUBLED,
            turn: self.turn,
            passwords: self.passwords.seen_by(viewer),
            range_banned: self.range_banned,
            exchanges: self.exchanges.clone(),
        }
    }

    #[inline]
    fn constants() -> Constants {
        Constants::default().with("QUESTION_MENU", Question::menu())
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let open = self.view(Viewer::Seat(seat)).possibilities(seat);
        let facts: Vec<_> =
            self.exchanges.iter().filter(|exchange| exchange.by == seat).filter_map(Exchange::fact).collect();
        let tries = (0..GUESSES)
            .map(|_| open.each_ref().map(|characters| chance.pick(characters).copied().unwrap_or(0)));
        let best = tries.min_by_key(|&code| {
            facts.iter().filter(|(question, answer)| question.holds(code) != *answer).count()
        });
        self.passwords.redeal(seat, || best.map(Password::new));
    }
}
