//! The King Game: the king splits the court in two, and whoever is in their group's minority scores.

mod bargaining;
mod bot;
mod explain;
mod genius;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Sealed, plurality};

pub use self::words::Event;

const SMALLEST_GROUP: usize = 2;

#[piece]
#[serde(rename = "Signal")]
pub enum UpOrDown {
    Up,
    Down,
}

#[options]
pub struct Options {
    #[read(duration(Millis::minutes(5)))]
    talk_time: Millis,
    #[read(number(2, 0..=100))]
    treason: u32,
    #[read(number(1, 0..=100))]
    prize: u32,
}

#[notation]
pub enum Move {
    #[say("elect SEAT")]
    #[sealed]
    Elect(Seat),
    #[say("signal SIGNAL")]
    #[sealed]
    Signal(UpOrDown),
    #[say("split SEATS")]
    #[seen]
    Split(Bag<Seat>),
    #[seen]
    #[first_come]
    Treason,
    #[seen]
    Obey,
    #[say("crown SEAT")]
    #[seen]
    Crown(Seat),
}

#[notation]
pub enum Fact {
    #[say("showing SIGNAL")]
    Showing(UpOrDown),
}

#[piece]
pub enum Stage {
    Electing,
    Talking,
    Signalling,
    Splitting,
    Defying,
    Crowning,
}

/// A round that has been scored.
#[view]
#[derive(Copy)]
pub struct Round {
    /// One of the groups. Everyone else was in the other.
    pub group: Seats,
    pub scorers: Seats,
}

#[view]
pub struct View {
    pub stage: Stage,
    pub king: Option<Seat>,
    /// Everyone who has been king, this one too.
    pub crowned: Seats,
    /// The group that the king named, after any treason. Empty before the split.
    pub group: Seats,
    pub traitors: Seats,
    pub price: u32,
    #[last(13)]
    pub rounds: Vec<Round>,
    pub points: BySeat<u8>,
    /// Those that the viewer may know.
    pub signals: BySeat<Option<UpOrDown>>,
    pub votes: BySeat<Option<Seat>>,
}

/// Those in the minority of their own group, if `ups` are the seats that signal up. A tie has none.
fn minorities(everyone: Seats, group: Seats, ups: Seats) -> Seats {
    let minority = |group: Seats| match (group & ups, group - ups) {
        (up, down) if up.len() == down.len() => Seats::EMPTY,
        (up, down) => {
            if up.len() < down.len() {
                up
            } else {
                down
            }
        }
    };
    minority(group) | minority(everyone - group)
}

#[derive(Clone, Debug, PartialEq)]
pub struct KingGame {
    options: Options,
    stage: Stage,
    everyone: Seats,
    /// Those who have not resigned.
    present: Seats,
    votes: Sealed<Seat>,
    signals: Sealed<UpOrDown>,
    king: Option<Seat>,
    crowned: Seats,
    group: Seats,
    /// Those who have yet to obey or defy this split.
    undecided: Seats,
    traitors: Seats,
    rounds: Vec<Round>,
}

impl KingGame {
    fn price(&self) -> u32 {
        self.options.treason + self.traitors.len() as u32
    }

    fn ups(&self) -> Seats {
        self.everyone.filter(|seat| self.signals.of(seat) == Some(UpOrDown::Up))
    }

    fn crown(&mut self, king: Seat, table: &mut Table) {
        (self.king, self.group) = (Some(king), Seats::EMPTY);
        self.crowned.insert(king);
        table.announce(Event::Crowned { king, round: self.rounds.len() as u8 + 1 });
        if self.rounds.len().is_multiple_of(2) {
            (self.stage, self.signals) = (Stage::Talking, Sealed::new(self.everyone));
            table.begin(Clock::TALK.of(self.options.talk_time));
        } else {
            self.stage = Stage::Splitting;
        }
    }

    /// Those who still have their treason, and whose group could spare them.
    fn free_to_defy(&self) -> Seats {
        let spare =
            [self.group, self.everyone - self.group].into_iter().filter(|group| group.len() > SMALLEST_GROUP);
        spare.fold(Seats::EMPTY, |all, group| all | group) - self.traitors - self.king.into_iter().collect()
    }

    fn able_to_defy(&self, table: &Table) -> Seats {
        self.free_to_defy().filter(|seat| table.garnets(seat) >= self.price())
    }

    fn defy(&mut self, seat: Seat, table: &mut Table) {
        table.transfer(Transfer::new(
            seat,
            Account::Bank,
            self.price(),
            PaymentReason::game(label!("paid-treason")),
        ));
        self.traitors.insert(seat);
        self.group =
            if self.group.contains(seat) { self.group.without(seat) } else { self.group | seat.into() };
        table.announce(Event::Defied { seat });
        // The groups have changed, so those who had obeyed may think again.
        self.undecided = self.able_to_defy(table);
        table.begin(Clock::RACE);
    }

    fn score_round(&mut self, table: &mut Table) {
        let round = Round { group: self.group, scorers: minorities(self.everyone, self.group, self.ups()) };
        self.rounds.push(round);
        table.reveal(Event::Scored { scorers: round.scorers });
        self.pass_crown(table);
    }

    fn pass_crown(&mut self, table: &mut Table) {
        let heirs = self.present - self.crowned;
        self.stage = Stage::Crowning;
        if heirs.is_empty() {
            let mut outcome = Outcome::by(self.present, |seat| self.score(seat));
            if outcome.losers.len() > 1 {
                outcome.exceptions.condemned = outcome.losers;
            }
            outcome.exceptions.safety_prize = self.options.prize;
            table.finish(outcome);
        } else if let Some(heir) = heirs.only() {
            self.crown(heir, table);
        }
    }
}

impl Game for KingGame {
    const INFO: Info = Info {
        minutes: 18,
        variants: &[
            Variant::new("s2e3", label!("variant-aired"), &[Role::competitors(11, 5..=13)]).with_allowance(3)
        ],
        by_day: ByDay { floor: FloorUse::Skipped, ..ByDay::ROUNDS },
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        let everyone = table.cast().everyone();
        table.begin(Clock::WINDOW);
        Self {
            options: options.clone(),
            stage: Stage::Electing,
            everyone,
            present: everyone,
            votes: Sealed::new(everyone),
            signals: Sealed::new(everyone),
            king: None,
            crowned: Seats::EMPTY,
            group: Seats::EMPTY,
            undecided: Seats::EMPTY,
            traitors: Seats::EMPTY,
            rounds: vec![],
        }
    }

    fn awaited(&self) -> Seats {
        match self.stage {
            Stage::Electing => self.votes.missing(),
            Stage::Talking => Seats::EMPTY,
            Stage::Signalling => self.signals.missing(),
            Stage::Splitting | Stage::Crowning => self.king.into_iter().collect(),
            Stage::Defying => self.undecided,
        }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        match self.stage {
            Stage::Electing => prompt.offer(Move::Elect, self.present),
            Stage::Signalling => prompt.offer(Move::Signal, Set::all()),
            // Someone who is not awaited may since have been given the price.
            Stage::Defying => {
                if self.undecided.contains(seat) {
                    prompt.pass(Move::Obey);
                }
                if self.free_to_defy().contains(seat) && prompt.garnets() >= self.price() {
                    prompt.allow(Move::Treason);
                }
            }
            _ if !self.awaited().contains(seat) => {}
            Stage::Splitting => {
                let sizes = SMALLEST_GROUP..=self.everyone.len() - SMALLEST_GROUP;
                prompt.offer(Move::Split, Several(self.everyone.iter().collect(), sizes));
            }
            Stage::Crowning => prompt.offer(Move::Crown, self.present - self.crowned),
            Stage::Talking => {}
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Elect(candidate) => self.votes.put(seat, candidate),
            Move::Signal(signal) => self.signals.put(seat, signal),
            Move::Split(group) => {
                (self.stage, self.group) = (Stage::Defying, group.kinds());
                table.announce(Event::Split {
                    king: seat,
                    group: self.group,
                    rest: self.everyone - self.group,
                });
                self.undecided = self.able_to_defy(table);
                table.begin(Clock::RACE);
            }
            Move::Treason => self.defy(seat, table),
            Move::Obey => self.undecided.remove(seat),
            Move::Crown(heir) => {
                table.favour(seat, heir, 1);
                self.crown(heir, table);
            }
        }
    }

    fn close(&mut self, table: &mut Table) {
        match self.stage {
            Stage::Electing => {
                let votes = self.present.iter().filter_map(|voter| self.votes.of(voter));
                let king = plurality(self.present, votes, &mut table.chance)
                    .expect("the match ends when fewer than two players are left");
                self.crown(king, table);
            }
            Stage::Talking => {
                self.stage = Stage::Signalling;
                table.begin(Clock::WINDOW);
            }
            Stage::Signalling => self.stage = Stage::Splitting,
            Stage::Defying => self.score_round(table),
            Stage::Splitting | Stage::Crowning => {}
        }
    }

    fn leave(&mut self, seat: Seat, table: &mut Table) {
        self.present.remove(seat);
        if self.stage == Stage::Crowning && (self.present - self.crowned).len() < 2 {
            table.begin(Clock::TURN);
            self.pass_crown(table);
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.rounds.iter().filter(|round| round.scorers.contains(seat)).count() as i32
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        table.award(self.present - outcome.losers, self.options.prize);
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            stage: self.stage,
            king: self.king,
            crowned: self.crowned,
            group: self.group,
            traitors: self.traitors,
            price: self.price(),
            rounds: self.rounds.clone(),
            points: BySeat::from_fn(self.everyone.len(), |seat| self.score(seat) as u8),
            signals: self.signals.all_seen_by(viewer),
            votes: self.votes.all_seen_by(viewer),
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let fitting = bot::worlds(&self.view(Viewer::Seat(seat)), seat);
        let ups = chance.pick(&fitting).copied().unwrap_or_default();
        self.signals
            .redeal(seat, |other| Some(if ups.contains(other) { UpOrDown::Up } else { UpOrDown::Down }));
        self.votes.redeal(seat, |_| {
            self.rounds.is_empty().then_some(self.king).flatten().or_else(|| chance.among(self.everyone))
        });
    }
}

impl Tellable<KingGame> for Fact {
    fn is_true(&self, game: &KingGame, teller: Seat) -> bool {
        let &Fact::Showing(signal) = self;
        game.signals.of(teller) == Some(signal)
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        view.signals[seat].map(Fact::Showing).into_iter().collect()
    }
}
