//! Anagrams: two chemical symbols and a vowel make five letters. Race to find a word in them, or to say that there is none.

mod bot;
mod elements;
mod explain;
mod genius;
mod lexicon;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Reruns, Sealed};

pub use self::elements::Element;
use self::lexicon::Lexicon;
pub use self::words::Event;
use self::words::Objection;

/// The most rounds that are added while the points are level.
const EXTRA_ROUNDS: usize = 3;
const SHORTEST: usize = 4;
const EFFORT: Millis = Millis::seconds(20);
const WORD: FreeText = FreeText { longest: 40, candidates: &["near", "rain", "tone"] };

#[piece]
pub enum Vowel {
    A,
    E,
    I,
    O,
    U,
}

#[options]
pub struct Options {
    #[read(number(7, 1..=21))]
    rounds: u8,
    #[read(duration(Millis::minutes(3)))]
    round_time: Millis,
    #[read(word_list(Lexicon::read))]
    words: Option<Lexicon>,
}

#[notation]
pub enum Move {
    #[say("element ELEMENT")]
    #[sealed]
    #[seen]
    Element(Element),
    #[say("word WORD")]
    Word(Text),
    None,
    Pass,
}

#[piece]
pub enum Fault {
    Short,
    Letters,
    Unlisted,
    /// There was a word after all.
    Overlooked,
}

/// The answer that ended a round.
#[view]
pub struct Call {
    pub seat: Seat,
    /// Null if they said that there is none.
    pub word: Option<Text>,
    pub fault: Option<Fault>,
    /// Who gets the point.
    #[unobserved]
    pub scorer: Seat,
}

#[view]
pub struct Round {
    pub letters: Text,
    pub call: Option<Call>,
    #[last(0)]
    pub missed: Vec<Text>,
}

#[view]
pub struct View {
    pub round: u8,
    pub rounds: u8,
    /// The fewest letters in a word.
    #[unobserved]
    pub shortest: u8,
    pub vowel: Vowel,
    pub points: Pair<u8>,
    /// The elements of earlier rounds.
    pub used: Set<Element>,
    pub elements: Pair<Option<Element>>,
    /// Set during the race.
    pub letters: Option<Text>,
    pub stuck: Seats,
    #[last(10)]
    pub past: Vec<Round>,
}

impl Call {
    fn new(seat: Seat, word: Option<&str>, fault: Option<Fault>) -> Self {
        let scorer = if fault.is_some() { seat.rival() } else { seat };
        Self { seat, word: word.map(Text::from), fault, scorer }
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Choosing(Sealed<Element>),
    Racing { elements: Pair<Element>, letters: Text, stuck: Seats },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Anagrams {
    options: Options,
    phase: Phase,
    used: Set<Element>,
    points: Pair<u8>,
    past: Vec<Round>,
    reruns: Reruns,
}

fn letters(first: Element, second: Element, vowel: Vowel) -> String {
    format!("{first}{second}{vowel}").to_lowercase()
}

fn bare(word: &Text) -> String {
    lexicon::bare(&garnet_core::words::fold(word.as_str())).to_owned()
}

impl Anagrams {
    fn deal(options: &Options, reruns: Reruns, table: &mut Table) -> Self {
        table.begin(Clock::WINDOW);
        Self {
            options: options.clone(),
            phase: Phase::Choosing(Sealed::new(Seats::DUEL)),
            used: Set::EMPTY,
            points: Pair::default(),
            past: vec![],
            reruns,
        }
    }

    fn vowel(&self) -> Vowel {
        Vowel::every().cycle().nth(self.past.len()).expect("the vowels repeat without end")
    }

    fn lexicon(&self) -> &Lexicon {
        self.options.words.as_ref().unwrap_or_else(|| Lexicon::standard())
    }

    fn open(&mut self, elements: Pair<Element>, table: &mut Table) {
        let (first, second) = (elements[Seat::FIRST], elements[Seat::SECOND]);
        let letters: Text = letters(first, second, self.vowel()).as_str().into();
        table.announce(Event::Opened { elements, letters: letters.clone() });
        table.begin(
            Clock::RACE.of(self.options.round_time).taking(EFFORT.min(self.options.round_time.percent(50))),
        );
        self.phase = Phase::Racing { elements, letters, stuck: Seats::EMPTY };
    }

    fn fault(&self, word: Option<&str>, letters: &str) -> Option<Fault> {
        match word {
            None => (!self.lexicon().within(letters).is_empty()).then_some(Fault::Overlooked),
            Some(word) if !lexicon::fits(word, letters) => Some(Fault::Letters),
            Some(word) if word.len() < SHORTEST => Some(Fault::Short),
            Some(word) => (!self.lexicon().has(word)).then_some(Fault::Unlisted),
        }
    }

    /// Ends the race on a seat's word, on its call that there is none, or in silence.
    fn judge(&mut self, answer: Option<(Seat, Option<&str>)>, table: &mut Table) {
        let Phase::Racing { elements, letters, .. } = self.phase.clone() else { return };
        let call = answer.map(|(seat, word)| Call::new(seat, word, self.fault(word, letters.as_str())));
        let said = answer.and_then(|(_, word)| word);
        let missed = self.lexicon().within(letters.as_str()).into_iter().filter(|&word| Some(word) != said);
        let round = Round { missed: missed.map(Text::from).collect(), letters, call };
        if let Some(call) = &round.call {
            self.points[call.scorer] += 1;
        }
        table.reveal(Event::Judged { round: round.clone() });
        self.past.push(round);
        Seats::DUEL.iter().for_each(|seat| self.used.insert(elements[seat]));
        self.next_round(table);
    }

    fn next_round(&mut self, table: &mut Table) {
        let (played, rounds) = (self.past.len(), usize::from(self.options.rounds));
        let has_won = |&leader: &Seat| played >= rounds || 2 * usize::from(self.points[leader]) > rounds;
        self.phase = Phase::Choosing(Sealed::new(Seats::DUEL));
        match self.points.leader().filter(has_won) {
            Some(winner) => table.finish(Outcome::won_by(winner)),
            None if played < rounds + EXTRA_ROUNDS => table.begin(Clock::WINDOW),
            None if self.reruns.after_draw(table) => *self = Self::deal(&self.options, self.reruns, table),
            None => {}
        }
    }
}

impl Game for Anagrams {
    const INFO: Info =
        Info { minutes: 6, on_your_honour: true, variants: &[Variant::FAN], ..Info::DEATH_MATCH };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        Self::deal(options, Reruns::default(), table)
    }

    fn awaited(&self) -> Seats {
        match &self.phase {
            Phase::Choosing(elements) => elements.missing(),
            Phase::Racing { stuck, .. } => Seats::DUEL - *stuck,
        }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        let Phase::Racing { stuck, .. } = self.phase else {
            return prompt.offer(Move::Element, Element::playable() - self.used);
        };
        prompt.offer(Move::Word, WORD);
        prompt.allow(Move::None);
        if !stuck.contains(seat) {
            prompt.pass(Move::Pass);
        }
    }

    fn objection(&self, _: Seat, action: &Move) -> Option<Refusal> {
        match (action, &self.phase) {
            (&Move::Element(element), Phase::Choosing(_)) if self.used.contains(element) => {
                Some(Objection::ElementUsed(element).into())
            }
            (&Move::Element(element), Phase::Choosing(_)) if !Element::playable().contains(element) => {
                Some(Objection::SymbolNotTwoLetters(element).into())
            }
            (Move::Word(word), Phase::Racing { .. }) => {
                let word = bare(word);
                let is_one_word = !word.is_empty() && word.chars().all(char::is_alphabetic);
                if is_one_word { None } else { Some(Objection::NotOneWord.into()) }
            }
            _ => None,
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match (action, &mut self.phase) {
            (Move::Element(element), Phase::Choosing(elements)) => elements.put(seat, element),
            (Move::Word(word), _) => self.judge(Some((seat, Some(&bare(&word)))), table),
            (Move::None, _) => self.judge(Some((seat, None)), table),
            (Move::Pass, Phase::Racing { stuck, .. }) => {
                stuck.insert(seat);
                if !table.is_time_up() {
                    table.announce(Event::Passed { seat });
                }
            }
            (Move::Element(_) | Move::Pass, _) => {}
        }
    }

    fn close(&mut self, table: &mut Table) {
        let Phase::Choosing(elements) = &mut self.phase else { return self.judge(None, table) };
        if let Some(elements) = elements.open_pair() {
            self.open(elements, table);
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.points[seat].into()
    }

    fn view(&self, viewer: Viewer) -> View {
        let (elements, letters, stuck) = match &self.phase {
            Phase::Choosing(sealed) => {
                (Pair::from_fn(|seat| sealed.seen_by(viewer, seat)), None, Seats::EMPTY)
            }
            Phase::Racing { elements, letters, stuck } => {
                (Pair::from_fn(|seat| Some(elements[seat])), Some(letters.clone()), *stuck)
            }
        };
        View {
            round: self.past.len() as u8 + 1,
            rounds: self.options.rounds,
            shortest: SHORTEST as u8,
            vowel: self.vowel(),
            points: self.points,
            used: self.used,
            elements,
            letters,
            stuck,
            past: self.past.clone(),
        }
    }

    #[inline]
    fn constants() -> Constants {
        Constants::default().with("WORD_LENGTHS", lexicon::LENGTHS)
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        if let Phase::Choosing(elements) = &mut self.phase {
            elements.redeal(seat, |_| chance.among(Element::playable() - self.used));
        }
    }
}
