//! A game that a host has invented. The referee keeps its secrets and its time, and the host applies its rules.

mod draw;
mod text;

use garnet_bots::prelude::*;
use garnet_core::Seed;
use garnet_parts::Sealed;

use self::draw::VerifiableDraw;
pub(crate) use self::text::{HostGameText, LONGEST_RULES};

const WEEK_IN_MINUTES: u32 = 7 * 24 * 60;
/// How long the game waits for its host, so that a season ends even if the host has gone.
const HOST_TIME_LIMIT: Clock = Clock::TURN.exactly(Millis::minutes(WEEK_IN_MINUTES as u64));
const MOST_ENTRIES: usize = 300;
const WORDS: FreeText = FreeText { longest: 250, candidates: &["pass"] };

#[notation]
pub(crate) enum Move {
    #[say("submit WORDS")]
    #[sealed]
    Submit(Text),
    #[sealed]
    #[minor]
    Abstain,
    #[say("ask for MINUTES minutes WORDS")]
    #[minor]
    Ask(u32, Text),
    #[minor]
    Unseal,
    #[say("note SEAT WORDS")]
    #[minor]
    Note(Seat, Text),
    #[say("post WORDS")]
    #[minor]
    Post(Text),
    #[say("draw COUNT from ITEMS")]
    #[minor]
    Draw(u8, Text),
    #[say("allot ITEMS")]
    #[minor]
    Allot(Text),
    #[say("award GARNETS to SEAT")]
    #[minor]
    Award(u32, Seat),
}

#[events]
pub(crate) enum Event {
    Asked {
        question: Text,
    },
    Closed,
    Unsealed {
        answers: Message,
    },
    Noted {
        seat: Seat,
        words: Text,
    },
    Posted {
        words: Text,
    },
    Drawn {
        items: Text,
        results: Vec<Text>,
    },
    Allotted {
        items: Text,
    },
    Dealt {
        seat: Seat,
        item: Text,
    },
    #[say(message!("event-committed", start = format!("{:.12}", hash.as_str())))]
    Committed {
        hash: Text,
    },
}

/// Something on the board.
#[view]
#[schemars(rename = "Entry")]
pub(crate) enum BoardEntry {
    Post {
        words: Text,
    },
    Note {
        seat: Seat,
        words: Text,
    },
    /// An answer is null where the viewer may not know it, and empty where none was given.
    Round {
        question: Text,
        answers: BySeat<Option<Text>>,
        is_unsealed: bool,
    },
    Draw {
        draw: VerifiableDraw,
    },
}

#[view]
pub(crate) struct View {
    #[last(0)]
    entries: Vec<BoardEntry>,
    /// The question of the round that is open.
    question: Option<Text>,
    sealed: BySeat<Option<Text>>,
    /// Of the next draw's seed.
    hash: Text,
}

#[options]
pub(crate) struct Options {}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HostGame {
    players: Vec<Text>,
    entries: Vec<BoardEntry>,
    round: Option<OpenRound>,
    /// The seed of the next draw, whose `hash` is on show.
    seed: Seed,
    hash: Text,
}

/// A question from the host that players can still answer.
#[derive(Clone, Debug, PartialEq)]
struct OpenRound {
    question: Text,
    answers: Sealed<Text>,
}

fn answers_in_words(answers: &BySeat<Option<Text>>, cast: &Cast) -> Message {
    let known = answers.iter().filter_map(|(seat, answer)| Some((seat, answer.clone()?)));
    Message::commas(known.map(|(seat, answer)| {
        if answer.as_str().is_empty() {
            message!(cast, "no-answer", seat)
        } else {
            message!(cast, "answer", seat, answer)
        }
    }))
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let round = |question: &Text, answers| {
            Message::spaced([question.clone().into(), answers_in_words(answers, cast)])
        };
        let entries = self.entries.iter().map(|entry| match entry {
            BoardEntry::Post { words } => words.clone().into(),
            BoardEntry::Note { seat, words } => message!(cast, "view-note", seat = *seat, words = *words),
            BoardEntry::Round { question, answers, .. } => round(question, answers),
            BoardEntry::Draw { draw } => {
                message!("view-draw", results = Message::all_of(draw.results.iter().flatten().cloned()))
            }
        });
        let open = match &self.question {
            Some(question) => round(question, &self.sealed),
            None => message!("view-waiting"),
        };
        Message::lines(entries.chain([open]))
    }
}

impl HostGame {
    fn everyone(&self) -> Seats {
        Seat::range(self.players.len()).collect()
    }

    /// Chooses the next draw's seed, and publishes its hash.
    fn commit(&mut self, table: &mut Table) {
        self.seed = draw::fresh_seed(&mut table.chance);
        self.hash = self.seed.commitment().as_str().into();
        table.announce(Event::Committed { hash: self.hash.clone() });
    }

    /// Draws `count` items in public, or with no count deals one to each player in secret.
    fn draw(&mut self, text: Text, count: Option<u8>, table: &mut Table) {
        let wanted = count.map_or(self.players.len(), usize::from);
        let items = draw::items(&text, &self.players, wanted).expect("a draw from a bad list is refused");
        let draw = VerifiableDraw::new(self.seed, items, wanted, count.is_none());
        let results = draw.results.iter().flatten().cloned();
        if draw.is_secret {
            table.announce(Event::Allotted { items: text });
            for (seat, item) in self.everyone().iter().zip(results) {
                table.tell(seat, Event::Dealt { seat, item });
            }
        } else {
            table.reveal(Event::Drawn { items: text, results: results.collect() });
        }
        self.entries.push(BoardEntry::Draw { draw });
        self.commit(table);
    }

    /// The place of the last round, if its answers are still sealed.
    fn last_sealed(&self) -> Option<usize> {
        let at = self.entries.iter().rposition(|entry| matches!(entry, BoardEntry::Round { .. }))?;
        matches!(self.entries[at], BoardEntry::Round { is_unsealed: false, .. }).then_some(at)
    }

    fn unseal(&mut self, table: &mut Table) {
        let last = self.last_sealed().map(|at| &mut self.entries[at]);
        let Some(BoardEntry::Round { answers, is_unsealed, .. }) = last else {
            unreachable!("the host can unseal only a round that is sealed")
        };
        *is_unsealed = true;
        let answers = answers_in_words(answers, table.cast());
        table.reveal(Event::Unsealed { answers });
    }
}

/// The referee words a result that the host enters. The game ends by itself only if the host falls silent.
impl Explain for HostGame {
    fn cause(&self, _: &MatchEnd) -> Message {
        message!("cause-no-result")
    }

    fn cause_at_cap(&self, end: &MatchEnd) -> Message {
        self.cause(end)
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        end.unsettled(seat)
    }

    fn figure(&self, _: Seat, _: &MatchEnd) -> Figure {
        Figure::Blank
    }
}

impl Game for HostGame {
    const INFO: Info = Info {
        minutes: 20,
        variants: &[
            Variant::new("main-match", label!("variant-main-match"), &[Role::competitors(6, 3..=16)]),
            Variant {
                stakes: Some(Stakes::DeathMatch),
                ..Variant::duel("death-match", label!("variant-death-match"))
            },
        ],
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(_: &Options, table: &mut Table) -> Self {
        let players = table.cast().members().values().map(|member| member.name.as_str().into()).collect();
        let mut game =
            Self { players, entries: vec![], round: None, seed: Seed::default(), hash: Text::default() };
        game.commit(table);
        table.begin(HOST_TIME_LIMIT);
        game
    }

    fn awaited(&self) -> Seats {
        self.round.as_ref().map_or(Seats::EMPTY, |round| round.answers.missing())
    }

    fn prompt(&self, _: Seat, prompt: &mut Prompt<Move>) {
        if self.round.is_some() {
            prompt.offer(Move::Submit, WORDS);
            prompt.pass(Move::Abstain);
        }
    }

    fn play(&mut self, seat: Seat, action: Move, _: &mut Table) {
        let answer = if let Move::Submit(words) = action { words } else { Text::default() };
        let round = self.round.as_mut().expect("players have moves only while a round is open");
        round.answers.put(seat, answer);
    }

    fn close(&mut self, table: &mut Table) {
        match self.round.take() {
            Some(OpenRound { question, answers }) => {
                let answers = answers.all_seen_by(Viewer::Host);
                self.entries.push(BoardEntry::Round { question, answers, is_unsealed: false });
                table.announce(Event::Closed);
            }
            None if table.is_time_up() => {
                table.finish(Outcome::by(table.contenders(), |_| ()).ended(Ending::Capped))
            }
            None => {}
        }
        table.begin(HOST_TIME_LIMIT);
    }

    fn rulings(&self, prompt: &mut Prompt<Move>) {
        if self.entries.len() < MOST_ENTRIES {
            if self.round.is_none() {
                prompt.offer(Move::Ask, (1..=WEEK_IN_MINUTES, WORDS));
            }
            prompt.offer(Move::Note, (self.everyone(), WORDS));
            prompt.offer(Move::Post, WORDS);
            prompt.offer(Move::Draw, (1..=100, WORDS));
            prompt.offer(Move::Allot, WORDS);
        }
        if self.last_sealed().is_some() {
            prompt.allow(Move::Unseal);
        }
        prompt.offer(Move::Award, (1..=100, self.everyone()));
    }

    fn objection_to_ruling(&self, action: &Move) -> Option<Refusal> {
        let checked = match action {
            Move::Draw(count, items) => draw::items(items, &self.players, usize::from(*count)),
            Move::Allot(items) => draw::items(items, &self.players, self.players.len()),
            _ => return None,
        };
        checked.err().map(Refusal::from)
    }

    fn rule(&mut self, action: Move, table: &mut Table) {
        if self.round.is_none() {
            table.rewind();
        }
        match action {
            Move::Ask(minutes, question) => {
                self.round =
                    Some(OpenRound { question: question.clone(), answers: Sealed::new(self.everyone()) });
                table.announce(Event::Asked { question });
                table.begin(Clock::WINDOW.exactly(Millis::minutes(minutes.into())).showing_who_has_chosen());
            }
            Move::Unseal => self.unseal(table),
            Move::Note(seat, words) => {
                self.entries.push(BoardEntry::Note { seat, words: words.clone() });
                table.tell(seat, Event::Noted { seat, words });
            }
            Move::Post(words) => {
                self.entries.push(BoardEntry::Post { words: words.clone() });
                table.announce(Event::Posted { words });
            }
            Move::Draw(count, items) => self.draw(items, Some(count), table),
            Move::Allot(items) => self.draw(items, None, table),
            Move::Award(garnets, seat) => table.award(seat.into(), garnets),
            Move::Submit(_) | Move::Abstain => unreachable!("the host is not offered the players' moves"),
        }
    }

    fn score(&self, _: Seat) -> i32 {
        0
    }

    fn view(&self, viewer: Viewer) -> View {
        let seen = |entry: &BoardEntry| match entry {
            BoardEntry::Note { seat, .. } if !viewer.sees(*seat) => None,
            BoardEntry::Round { question, answers, is_unsealed: false } => Some(BoardEntry::Round {
                question: question.clone(),
                answers: answers.map(|seat, answer| if viewer.sees(seat) { answer.clone() } else { None }),
                is_unsealed: false,
            }),
            BoardEntry::Draw { draw } => Some(BoardEntry::Draw { draw: draw.seen_by(viewer) }),
            entry => Some(entry.clone()),
        };
        View {
            entries: self.entries.iter().filter_map(seen).collect(),
            question: self.round.as_ref().map(|round| round.question.clone()),
            sealed: self.round.as_ref().map(|round| round.answers.all_seen_by(viewer)).unwrap_or_default(),
            hash: self.hash.clone(),
        }
    }

    /// Nothing can be guessed of what a host has written, so all that is unknown is forgotten.
    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        self.entries = self.view(Viewer::Seat(seat)).entries;
        self.seed = draw::fresh_seed(chance);
        if let Some(round) = &mut self.round {
            round.answers.redeal(seat, |_| Some(Text::default()));
        }
    }
}

impl Bots for HostGame {
    fn casual(_: &BotSeat<Self>, _: &mut Chance) -> Option<Move> {
        Some(Move::Abstain)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        Self::casual(bot, chance).into()
    }
}

impl Bargaining for HostGame {}
