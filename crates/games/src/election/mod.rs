//! The Election: stand if you dare, and buy votes with chips that are worth something only if you win.

mod bargaining;
mod bot;
mod explain;
mod genius;
mod view;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Sealed, spread};

pub use self::view::View;
pub use self::words::Event;
use self::words::Objection;

#[options]
pub struct Options {
    #[read(duration(Millis::minutes(10)))]
    talk_time: Millis,
    #[read(duration(Millis::minutes(5)))]
    nomination_time: Millis,
    #[read(number(3, 1..=10))]
    periods: u8,
    #[read(duration(Millis::minutes(30)))]
    period_time: Millis,
    #[read(number(20, 1..=100))]
    chips: u32,
    #[read(number(20, 0..=1000))]
    prize: u32,
}

#[notation]
pub enum Move {
    #[seen]
    #[first_come]
    Stand,
    #[say("hand CHIPS of CANDIDATE to SEAT")]
    #[first_come]
    #[adds_up]
    Hand(u32, Seat, Seat),
    #[say("poll CANDIDATE")]
    Poll(Seat),
    #[seen]
    #[first_come]
    Quit,
    #[say("vote CANDIDATE")]
    #[sealed]
    Vote(Seat),
}

#[notation]
pub enum Fact {
    #[say("holding CHIPS of CANDIDATE")]
    Holding(u32, Seat),
    #[say("voted CANDIDATE")]
    Voted(Seat),
}

#[view]
#[derive(Copy)]
pub enum Phase {
    Talk,
    Nominations,
    Campaign { period: u8 },
    Ballot,
    Counted,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Election {
    options: Options,
    phase: Phase,
    standing: Seats,
    quit: Seats,
    /// By holder, and then by candidate.
    chips: BySeat<BySeat<u32>>,
    /// What each has told the pollster.
    favours: BySeat<Option<Seat>>,
    polls: Vec<BySeat<u8>>,
    ballots: Sealed<Seat>,
    votes: BySeat<u8>,
}

impl Election {
    fn everyone(&self) -> Seats {
        self.chips.seats()
    }

    fn tally(&self, voters: Seats, choice: impl Fn(Seat) -> Option<Seat>) -> BySeat<u8> {
        self.chips.map(|seat, _| voters.filter(|voter| choice(voter) == Some(seat)).len() as u8)
    }

    fn draft(&mut self, table: &mut Table) {
        let contenders = table.contenders();
        self.standing = table.chance.some(contenders, 2);
        self.quit = self.quit - self.standing;
        table.announce(Event::Drafted { seats: self.standing });
        self.issue_chips();
    }

    fn issue_chips(&mut self) {
        self.standing.iter().for_each(|seat| self.chips[seat][seat] = self.options.chips);
    }

    fn open_campaign(&mut self, table: &mut Table) {
        if self.standing.is_empty() {
            self.draft(table)
        } else {
            self.issue_chips()
        }
        table.announce(Event::Opened { candidates: self.standing, chips: self.options.chips });
        self.campaign(1, table);
    }

    fn open_ballot(&mut self, table: &mut Table) {
        self.phase = Phase::Ballot;
        table.announce(Event::Ballot { candidates: self.standing });
        table.begin(Clock::WINDOW);
    }

    fn campaign(&mut self, period: u8, table: &mut Table) {
        self.phase = Phase::Campaign { period };
        table.begin(Clock::TALK.of(self.options.period_time));
    }

    fn withdraw(&mut self, seat: Seat, table: &mut Table) {
        self.standing.remove(seat);
        self.quit.insert(seat);
        self.chips.values_mut().for_each(|held| held[seat] = 0);
        self.favours.values_mut().for_each(|favour| *favour = favour.filter(|&favoured| favoured != seat));
        table.announce(Event::Quit { seat });
        table.withdraw_deals(seat);
        table.rouse(self.everyone());
    }

    fn count(&mut self, table: &mut Table) {
        (self.phase, self.votes) =
            (Phase::Counted, self.tally(table.contenders(), |voter| self.ballots.of(voter)));
        table.reveal(Event::Counted { candidates: self.standing, votes: self.votes.clone() });
        let (standing, votes) = (self.standing, |seat| self.votes[seat]);
        table.finish(Outcome::between(
            self.everyone(),
            standing.highest(votes),
            standing.lowest(votes),
            |seat| (standing.contains(seat), votes(seat)),
        ));
    }
}

impl Game for Election {
    const INFO: Info = Info {
        minutes: 20,
        variants: &[
            Variant::new("s1e2", label!("variant-aired"), &[Role::competitors(12, 3..=16)]).with_allowance(1)
        ],
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        let seats = table.cast().size();
        table.begin(Clock::TALK.of(options.talk_time));
        Self {
            options: options.clone(),
            phase: Phase::Talk,
            standing: Seats::EMPTY,
            quit: Seats::EMPTY,
            chips: BySeat::filled(seats, BySeat::filled(seats, 0)),
            favours: BySeat::filled(seats, None),
            polls: vec![],
            ballots: Sealed::new(table.cast().everyone()),
            votes: BySeat::filled(seats, 0),
        }
    }

    fn awaited(&self) -> Seats {
        if self.phase == Phase::Ballot { self.ballots.missing() } else { Seats::EMPTY }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        match self.phase {
            Phase::Nominations if !self.standing.contains(seat) => prompt.allow(Move::Stand),
            Phase::Campaign { period } => {
                for colour in self.standing.iter() {
                    let others = self.everyone().without(seat);
                    prompt.offer(Move::Hand, (1..=self.chips[seat][colour], Seats::one(colour), others));
                }
                if period < self.options.periods {
                    prompt.offer(Move::Poll, self.standing);
                }
                if self.standing.contains(seat) && self.standing.len() > 1 {
                    prompt.allow(Move::Quit);
                }
            }
            Phase::Ballot => prompt.offer(Move::Vote, self.standing),
            Phase::Talk | Phase::Nominations | Phase::Counted => {}
        }
    }

    fn objection(&self, seat: Seat, action: &Move) -> Option<Refusal> {
        if *action == Move::Quit && self.standing.only() == Some(seat) {
            return Some(Objection::LastCandidate.into());
        }
        None
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Stand => {
                self.standing.insert(seat);
                table.announce(Event::Stood { seat });
                table.rouse(self.everyone().without(seat));
            }
            Move::Hand(chips, colour, to) => {
                self.chips[seat][colour] -= chips;
                self.chips[to][colour] += chips;
                table.tell([seat, to], Event::Handed { from: seat, to, colour, chips });
            }
            Move::Poll(candidate) => {
                self.favours[seat] = Some(candidate);
                table.tell(seat, Event::Favoured { seat, candidate });
            }
            Move::Quit => self.withdraw(seat, table),
            Move::Vote(candidate) => self.ballots.put(seat, candidate),
        }
    }

    fn leave(&mut self, seat: Seat, table: &mut Table) {
        if !self.standing.contains(seat) {
            return;
        }
        self.withdraw(seat, table);
        if self.standing.is_empty() && self.phase != Phase::Nominations {
            self.draft(table);
        }
        if self.phase == Phase::Ballot {
            self.ballots = Sealed::new(self.everyone());
            self.open_ballot(table);
        }
    }

    fn close(&mut self, table: &mut Table) {
        match self.phase {
            Phase::Talk => {
                self.phase = Phase::Nominations;
                table.announce(Event::Nominations);
                table.begin(Clock::TALK.of(self.options.nomination_time));
            }
            Phase::Nominations => self.open_campaign(table),
            Phase::Campaign { period } if period < self.options.periods => {
                let support = self.tally(table.contenders(), |voter| self.favours[voter]);
                self.polls.push(support.clone());
                table.reveal(Event::Polled { candidates: self.standing, support });
                self.campaign(period + 1, table);
            }
            Phase::Campaign { .. } => self.open_ballot(table),
            Phase::Ballot | Phase::Counted => self.count(table),
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.votes[seat].into()
    }

    fn amounts(&self, _: &Verb) -> RangeInclusive<u32> {
        1..=self.options.chips
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        let elected = outcome.winners & self.standing;
        let issued = self.options.chips * elected.len() as u32;
        table.award_each(table.contenders(), |seat| {
            let held: u32 = elected.iter().map(|colour| self.chips[seat][colour]).sum();
            (self.options.prize * held).checked_div(issued).unwrap_or(0)
        });
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self, viewer)
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let (others, seats) = (self.everyone().without(seat), self.chips.len());
        for colour in self.standing.iter() {
            let elsewhere = others.iter().map(|other| self.chips[other][colour]).sum();
            let shares = spread(elsewhere, others, seats, |_| elsewhere, chance);
            others.iter().for_each(|other| self.chips[other][colour] = shares[other]);
        }
        let has_opened = !matches!(self.phase, Phase::Talk | Phase::Nominations);
        others
            .iter()
            .for_each(|other| self.favours[other] = chance.among(self.standing).filter(|_| has_opened));
        self.ballots.redeal(seat, |_| chance.among(self.standing));
    }
}

impl Tellable<Election> for Fact {
    fn is_true(&self, game: &Election, teller: Seat) -> bool {
        match *self {
            Fact::Holding(chips, colour) => game.chips[teller][colour] >= chips,
            Fact::Voted(candidate) => game.ballots.of(teller) == Some(candidate),
        }
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        let Some(me) = &view.voters[seat] else { return vec![] };
        let held = me
            .chips
            .iter()
            .filter(|&(_, &chips)| chips > 0)
            .map(|(colour, &chips)| Fact::Holding(chips, colour));
        held.chain(me.vote.map(Fact::Voted)).collect()
    }
}
