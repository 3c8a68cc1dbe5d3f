//! Truth Detector: find your rival's password by questions that they must answer with lies.

mod bot;
mod explain;
mod genius;
mod words;

use garnet_core::prelude::*;

pub use self::words::Event;
use self::words::Objection;
use crate::password_duel::{LONGEST_QUESTION, Passwords, Reply, checked_fact, with_statement};

pub type Password = Code<10>;
type Question = garnet_parts::PasswordQuestion<10>;

const SHIELD: Item = Item { id: "shield", help: label!("item-shield") };
const DOUBLE: Item = Item { id: "double", help: label!("item-double") };

const CHECKED: FreeText = FreeText {
    longest: LONGEST_QUESTION,
    candidates: &[
        "first > 4",
        "second > 4",
        "third > 4",
        "fourth > 4",
        "first is even",
        "fourth is odd",
        "sum > 18",
        "contains 7",
    ],
};
const FREE_QUESTION: FreeText = FreeText { longest: LONGEST_QUESTION, candidates: &["Is it a date?"] };
const FREE_ANSWER: FreeText = FreeText { longest: 100, candidates: &["No."] };

#[piece(0..=9)]
pub struct Digit(u8);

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
    #[say("answer REPLY")]
    Answer(Reply),
    #[say("guess CODE")]
    Guess(Password),
    #[say("show DIGIT")]
    Show(Digit),
    #[say("question TEXT")]
    Question(Text),
    #[say("reply TEXT")]
    Reply(Text),
    Decline,
    Accept,
    Challenge,
    Concede,
    Deny,
    Shield,
    Double,
    #[say("penalise SEAT")]
    Penalise(Seat),
}

#[view]
#[derive(Copy)]
pub enum Phase {
    Choosing,
    Asking,
    Answering,
    /// The three steps after a free question.
    Replying,
    Weighing,
    Pleading,
    Paying {
        seat: Seat,
    },
}

/// A question with its answer, or a guess.
#[view]
pub struct Exchange {
    pub by: Seat,
    #[serde(flatten, serialize_with = "with_statement::<10, _>")]
    #[cfg_attr(feature = "schemas", schemars(with = "crate::password_duel::SentQuestion"))]
    pub question: Text,
    pub is_free: bool,
    pub answer: Option<Text>,
    /// What the answer shows to be so, where the referee has checked it.
    pub truth: Option<bool>,
    pub slipped: bool,
    pub guess: Option<Password>,
}

impl Exchange {
    fn new(by: Seat, question: Text, is_free: bool) -> Self {
        Self { by, question, is_free, answer: None, truth: None, slipped: false, guess: None }
    }

    fn fact(&self) -> Option<(Question, bool)> {
        checked_fact(&self.question, self.truth?)
    }
}

#[view]
pub struct View {
    pub phase: Phase,
    pub turn: Seat,
    pub passwords: Pair<Option<Password>>,
    /// The digits that each has shown not to be in their password.
    pub excluded: Pair<Set<Digit>>,
    #[last(30)]
    pub exchanges: Vec<Exchange>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TruthDetector {
    options: Options,
    phase: Phase,
    turn: Seat,
    turns: u32,
    /// In a doubled turn, the questions that are left.
    doubled: u8,
    /// Whether a free question has been declined in this turn.
    is_declined: bool,
    /// The digits that the player who is paying must still name.
    owed: u8,
    /// Those who can be asked in free words.
    people: Seats,
    /// Under the first revision of the rules, declining cost nothing and a time-out answered at random.
    is_evasion_free: bool,
    passwords: Passwords<10>,
    excluded: Pair<Set<Digit>>,
    exchanges: Vec<Exchange>,
}

impl TruthDetector {
    /// The digits that a seat could name as a penalty.
    fn payable(&self, seat: Seat) -> Set<Digit> {
        Set::all() - self.excluded[seat] - self.passwords.characters(seat).map(Digit).into_iter().collect()
    }

    /// Every password that a seat could have, for all that is public.
    fn candidates(&self, seat: Seat) -> impl Iterator<Item = Password> {
        let asked = || self.exchanges.iter().filter(|exchange| exchange.by != seat);
        let facts: Vec<(Question, bool)> = asked().filter_map(Exchange::fact).collect();
        let guesses: Vec<Password> = asked().filter_map(|exchange| exchange.guess).collect();
        let excluded = self.excluded[seat];
        Password::every().filter(move |code| {
            let digits = code.digits();
            digits.iter().all(|&digit| !excluded.contains(Digit(digit)))
                && facts.iter().all(|(question, truth)| question.holds(digits) == *truth)
                && !guesses.contains(code)
        })
    }

    fn ask(&mut self, seat: Seat, text: &Text, table: &mut Table) {
        let Ok(question) = Question::read(text.as_str()) else { return };
        let question = question.text();
        table.announce(Event::Asked { seat, question: question.clone() });
        self.exchanges.push(Exchange::new(seat, question, false));
        if self.phase != Phase::Asking {
            // The digit that is owed waits until the question has been answered.
            table.begin(Clock::TURN);
        }
        self.phase = Phase::Answering;
    }

    fn note_answer(&mut self, seat: Seat, answer: Text, table: &mut Table) {
        table.announce(Event::Answered { seat, answer: answer.clone() });
        self.exchanges.last_mut().into_iter().for_each(|exchange| exchange.answer = Some(answer.clone()));
    }

    fn answer(&mut self, seat: Seat, reply: Reply, table: &mut Table) {
        self.note_answer(seat, reply.to_string().as_str().into(), table);
        let digits = self.passwords.characters(seat);
        let Some(exchange) = self.exchanges.last_mut() else { return };
        exchange.truth =
            Question::read(exchange.question.as_str()).ok().map(|question| question.holds(digits));
        let slipped = exchange.truth == Some(reply == Reply::Yes);
        self.end_question(slipped, table);
    }

    fn end_question(&mut self, slipped: bool, table: &mut Table) {
        let answerer = self.turn.rival();
        self.exchanges.last_mut().into_iter().for_each(|exchange| exchange.slipped = slipped);
        self.doubled = self.doubled.saturating_sub(1);
        if slipped {
            self.penalise(answerer, table);
        }
        self.collect_from(answerer);
        if self.doubled == 0 {
            self.end_turn(table);
        }
    }

    /// An evaded question is struck from the record. One that the referee could check still uses up its turn.
    fn evade(&mut self, seat: Seat, table: &mut Table) {
        table.announce(Event::Declined { seat });
        if !self.is_evasion_free {
            self.penalise(seat, table);
        }
        if self.phase == Phase::Answering {
            self.end_question(false, table);
        } else {
            self.is_declined = true;
            self.collect_from(seat);
        }
        self.exchanges.pop();
    }

    fn penalise(&mut self, seat: Seat, table: &mut Table) {
        table.reveal(Event::Slipped { seat });
        self.owed += 1;
    }

    /// Has a seat name the next digit that it owes, or else goes on to the next question.
    fn collect_from(&mut self, seat: Seat) {
        if self.payable(seat).is_empty() {
            self.owed = 0;
        }
        self.phase = if self.owed > 0 { Phase::Paying { seat } } else { Phase::Asking };
    }

    fn settle_penalty(&mut self, seat: Seat, table: &mut Table) {
        self.owed -= 1;
        self.collect_from(seat);
        self.check_cap(table);
    }

    fn end_turn(&mut self, table: &mut Table) {
        (self.turn, self.turns, self.is_declined) = (self.turn.rival(), self.turns + 1, false);
        self.check_cap(table);
    }

    /// A penalty that is owed comes first.
    fn check_cap(&self, table: &mut Table) {
        let is_due = self.phase == Phase::Asking && self.doubled == 0 && self.turns.is_multiple_of(2);
        if is_due && table.capped(self.turns / 2, self.options.turn_cap, CapUnit::Turn) {
            let progress = Pair::from_fn(|seat| self.progress(seat));
            table.finish_at_cap(|seat| progress[seat]);
        }
    }

    fn guess(&mut self, seat: Seat, guess: Password, table: &mut Table) {
        let is_right = self.passwords.of(seat.rival()) == Some(guess);
        self.exchanges.push(Exchange { guess: Some(guess), ..Exchange::new(seat, Text::default(), false) });
        table.reveal(Event::Guessed { seat, guess, is_right });
        if is_right { table.finish(Outcome::won_by(seat)) } else { self.end_turn(table) }
    }
}

impl Game for TruthDetector {
    const INFO: Info = Info {
        minutes: 12,
        has_opener: true,
        is_open_ended: true,
        variants: &[Variant {
            items: &[Item::FIRST, SHIELD, DOUBLE],
            ..Variant::duel("s2e12", label!("variant-s2e12"))
        }],
        ..Info::DEATH_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        Self {
            options: options.clone(),
            phase: Phase::Choosing,
            turn: table.first(),
            turns: 0,
            doubled: 0,
            is_declined: false,
            owed: 0,
            people: table.cast().members().such_that(|member| !member.is_bot),
            is_evasion_free: table.began_before(2),
            passwords: Passwords::begin_choosing(table),
            excluded: Pair::default(),
            exchanges: vec![],
        }
    }

    fn awaited(&self) -> Seats {
        match self.phase {
            Phase::Choosing => self.passwords.missing(),
            Phase::Asking | Phase::Weighing => self.turn.into(),
            Phase::Answering | Phase::Replying | Phase::Pleading => self.turn.rival().into(),
            Phase::Paying { seat } => seat.into(),
        }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        match self.phase {
            Phase::Choosing => prompt.offer(Move::Password, Password::any()),
            Phase::Paying { seat: payer }
                if self.is_declined && !self.is_evasion_free && seat == self.turn && seat != payer =>
            {
                prompt.extras(|prompt| prompt.offer(Move::Ask, CHECKED))
            }
            _ if !self.awaited().contains(seat) => {}
            Phase::Asking => {
                prompt.offer(Move::Ask, CHECKED);
                if self.doubled == 0 {
                    prompt.offer(Move::Guess, Password::any());
                }
                prompt.extras(|prompt| {
                    if self.options.free_questions && !self.is_declined && self.people.contains(seat.rival())
                    {
                        prompt.offer(Move::Question, FREE_QUESTION);
                    }
                    if prompt.has(DOUBLE) && self.doubled == 0 {
                        prompt.allow(Move::Double);
                    }
                });
            }
            Phase::Answering => {
                prompt.offer(Move::Answer, Set::all());
                if !self.is_evasion_free {
                    prompt.fallback(Move::Decline);
                }
            }
            Phase::Replying => {
                prompt.offer(Move::Reply, FREE_ANSWER);
                prompt.fallback(Move::Decline);
            }
            Phase::Weighing => {
                prompt.pass(Move::Accept);
                prompt.allow(Move::Challenge);
            }
            Phase::Pleading => {
                prompt.fallback(Move::Concede);
                prompt.allow(Move::Deny);
            }
            Phase::Paying { .. } => {
                prompt.offer(Move::Show, self.payable(seat));
                if prompt.has(SHIELD) {
                    prompt.extras(|prompt| prompt.allow(Move::Shield));
                }
            }
        }
    }

    fn objection(&self, seat: Seat, action: &Move) -> Option<Refusal> {
        match action {
            Move::Ask(text) => Question::read(text.as_str()).err().map(Refusal::from),
            Move::Question(_) if !self.people.contains(seat.rival()) => {
                Some(Objection::FreeQuestionToBot.into())
            }
            _ => None,
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Password(password) => self.passwords.choose(seat, password),
            Move::Ask(text) => self.ask(seat, &text, table),
            Move::Answer(reply) => self.answer(seat, reply, table),
            Move::Guess(guess) => self.guess(seat, guess, table),
            Move::Show(digit) => {
                self.excluded[seat].insert(digit);
                table.announce(Event::Paid { seat, digit });
                self.settle_penalty(seat, table);
            }
            Move::Question(question) => {
                table.announce(Event::Questioned { seat, question: question.clone() });
                self.exchanges.push(Exchange::new(seat, question, true));
                self.phase = Phase::Replying;
            }
            Move::Reply(answer) => {
                self.note_answer(seat, answer, table);
                self.phase = Phase::Weighing;
            }
            Move::Decline => self.evade(seat, table),
            Move::Accept => self.end_question(false, table),
            Move::Challenge => {
                table.announce(Event::Challenged { seat });
                self.phase = Phase::Pleading;
            }
            Move::Concede => self.end_question(true, table),
            Move::Deny => {
                table.announce(Event::Denied { seat });
                self.end_question(false, table);
            }
            Move::Shield => {
                table.spend(seat, SHIELD);
                table.announce(Event::Shielded { seat });
                self.settle_penalty(seat, table);
            }
            Move::Double => {
                table.spend(seat, DOUBLE);
                table.announce(Event::Doubled { seat });
                self.doubled = 2;
            }
            Move::Penalise(_) => {}
        }
    }

    fn close(&mut self, _: &mut Table) {
        if self.phase == Phase::Choosing {
            self.phase = Phase::Asking;
        }
    }

    fn rulings(&self, prompt: &mut Prompt<Move>) {
        prompt.offer(Move::Penalise, Seats::DUEL.filter(|_| self.phase == Phase::Asking));
    }

    fn rule(&mut self, action: Move, table: &mut Table) {
        let Move::Penalise(seat) = action else { return };
        self.penalise(seat, table);
        self.collect_from(seat);
        table.begin(Clock::TURN);
    }

    fn score(&self, seat: Seat) -> i32 {
        let last = self.exchanges.last().filter(|last| last.by == seat).and_then(|last| last.guess);
        (last.is_some() && last == self.passwords.of(seat.rival())).into()
    }

    fn progress(&self, seat: Seat) -> i32 {
        -(self.candidates(seat.rival()).count() as i32)
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            phase: self.phase,
            turn: self.turn,
            passwords: self.passwords.seen_by(viewer),
            excluded: self.excluded,
            exchanges: self.exchanges.clone(),
        }
    }

    #[inline]
    fn constants() -> Constants {
        Constants::default().with("QUESTION_MENU", Question::menu())
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let candidates: Vec<Password> = self.candidates(seat.rival()).collect();
        self.passwords.redeal(seat, || chance.pick(&candidates).copied());
    }
}
