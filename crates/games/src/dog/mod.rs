//! DOG: a sentence is barked in code, and its letters are revealed one by one. Be the first to say it in English.

mod bot;
mod cipher;
mod explain;
mod genius;
mod words;

use garnet_core::prelude::*;

use self::cipher::SENTENCES;
pub use self::cipher::{Letter, Noise, Puzzle};
pub use self::words::Event;
use self::words::Objection;

/// After this many letters, the rest come twice as fast.
const SLOW_LETTERS: usize = 4;
const ANSWER: FreeText = FreeText { longest: 200, candidates: &["Somebody has buried my other slipper"] };

#[options]
pub struct Options {
    #[read(number(2, 1..=5))]
    wins: u8,
    #[read(duration(Millis::minutes(2)))]
    letter_time: Millis,
    #[read(optional(1..=20))]
    round_cap: Option<u8>,
    #[read(secret(cipher::read_sentences))]
    sentences: Option<Vec<Text>>,
    #[read(fixed(different(26)))]
    noises: Vec<Noise>,
}

#[notation]
pub enum Move {
    #[say("answer SENTENCE")]
    Answer(Text),
    Pass,
}

#[view]
pub struct Round {
    pub sentence: Text,
    pub winner: Option<Seat>,
}

#[view]
pub struct View {
    pub wins: u8,
    pub points: Pair<u8>,
    pub puzzle: Puzzle,
    /// Those who have answered wrongly since the last letter.
    pub locked: Seats,
    /// Those who have asked for the next.
    pub asking: Seats,
    /// For the host, and once the match is over.
    pub sentence: Option<Text>,
    #[last(5)]
    pub past: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dog {
    options: Options,
    sentence: Text,
    puzzle: Puzzle,
    locked: Seats,
    asking: Seats,
    points: Pair<u8>,
    past: Vec<Round>,
}

impl Dog {
    fn pose(&mut self, table: &mut Table) {
        let (options, chance) = (&self.options, &mut table.chance);
        let is_fresh = |sentence: &&str| self.past.iter().all(|round| round.sentence.as_str() != *sentence);
        let own = options.sentences.iter().flatten().nth(self.past.len()).cloned();
        self.sentence = own
            .or_else(|| chance.weighted(SENTENCES.iter().copied().filter(is_fresh), |_| 1).map(Text::from))
            .expect("the bank has more sentences than a match has rounds");
        let noises =
            if options.noises.is_empty() { chance.shuffled(Noise::every()) } else { options.noises.clone() };
        self.puzzle = Puzzle::new(self.sentence.as_str(), &noises);
        table.announce(Event::Posed { round: self.past.len() as u8 + 1, puzzle: self.puzzle.clone() });
        self.open_race(table);
    }

    /// One race lasts the whole round, so that an answer that crosses with a letter is not late.
    fn open_race(&mut self, table: &mut Table) {
        let (wait, letters) = (self.options.letter_time, self.puzzle.code.len() as u64);
        table.begin(Clock::RACE.of(Millis(wait.0 * (letters + 1))).taking(wait.percent(50)));
        self.await_letter(table);
    }

    fn await_letter(&mut self, table: &mut Table) {
        let share = if self.puzzle.shown.len() < SLOW_LETTERS { 100 } else { 50 };
        (self.locked, self.asking) = (Seats::EMPTY, Seats::EMPTY);
        table.count_down(self.options.letter_time.percent(share));
    }

    fn end_round(&mut self, winner: Option<Seat>, table: &mut Table) {
        let round = Round { sentence: self.sentence.clone(), winner };
        winner.into_iter().for_each(|winner| self.points[winner] += 1);
        table.reveal(Event::Ended { round: round.clone() });
        self.past.push(round);
        let cap = self.options.round_cap.unwrap_or(2 * self.options.wins + 1);
        match winner.filter(|&winner| self.points[winner] == self.options.wins) {
            Some(winner) => table.finish(Outcome::won_by(winner)),
            None if table.capped(self.past.len() as u32, cap.into(), CapUnit::Round) => {
                table.finish_at_cap(|seat| self.points[seat])
            }
            None => self.pose(table),
        }
    }
}

impl Game for Dog {
    const INFO: Info =
        Info { minutes: 20, on_your_honour: true, variants: &[Variant::FAN], ..Info::DEATH_MATCH };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        let mut game = Self {
            options: options.clone(),
            sentence: Text::default(),
            puzzle: Puzzle { code: vec![], shown: vec![] },
            locked: Seats::EMPTY,
            asking: Seats::EMPTY,
            points: Pair::default(),
            past: vec![],
        };
        game.pose(table);
        game
    }

    fn awaited(&self) -> Seats {
        Seats::DUEL - self.asking
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        if !self.locked.contains(seat) {
            prompt.offer(Move::Answer, ANSWER);
        }
        if !self.asking.contains(seat) {
            prompt.pass(Move::Pass);
        }
    }

    fn objection(&self, seat: Seat, action: &Move) -> Option<Refusal> {
        if matches!(action, Move::Answer(_)) && self.locked.contains(seat) {
            return Some(Objection::LockedOut.into());
        }
        None
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Answer(answer) if cipher::is_same(answer.as_str(), self.sentence.as_str()) => {
                self.end_round(Some(seat), table)
            }
            Move::Answer(answer) => {
                self.locked.insert(seat);
                table.tell(seat, Event::Tried { seat, answer });
                table.announce(Event::Wrong { seat });
            }
            Move::Pass => {
                self.asking.insert(seat);
                table.announce(Event::Passed { seat });
                if self.asking == Seats::DUEL {
                    self.ring(table);
                }
            }
        }
    }

    /// Only a host ends the race, and the two passes that this makes have brought the next letter.
    fn close(&mut self, table: &mut Table) {
        self.open_race(table);
    }

    fn ring(&mut self, table: &mut Table) {
        let letters = cipher::spell(self.sentence.as_str()).flatten();
        let mut hidden =
            self.puzzle.code.iter().flatten().copied().zip(letters).skip(self.puzzle.shown.len());
        let (next, is_last) = (hidden.next(), hidden.next().is_none());
        drop(hidden);
        if let Some((noise, letter)) = next {
            self.puzzle.shown.push(letter);
            table.announce(Event::Shown { place: self.puzzle.shown.len() as u8, noise, letter });
        }
        if is_last { self.end_round(None, table) } else { self.await_letter(table) }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.points[seat].into()
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            wins: self.options.wins,
            points: self.points,
            puzzle: self.puzzle.clone(),
            locked: self.locked,
            asking: self.asking,
            sentence: (viewer == Viewer::Host).then(|| self.sentence.clone()),
            past: self.past.clone(),
        }
    }

    /// Any key that agrees with the revealed letters will do, whether or not it gives English.
    fn redeal(&mut self, _: Seat, chance: &mut Chance) {
        let known = self.puzzle.key();
        let mut free = chance.shuffled(Letter::every().filter(|&letter| !known.contains(&Some(letter))));
        self.sentence =
            self.puzzle.decode(&known.map(|letter| letter.or_else(|| free.pop()))).as_str().into();
        (self.options.sentences, self.options.noises) = (None, vec![]);
    }
}
