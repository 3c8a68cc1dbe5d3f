//! Seven Commandments: vote on the rules by which your chips will be scored.

mod bargaining;
mod bill;
mod bot;
mod explain;
mod genius;
mod moves;
mod score;
mod senate;
mod words;

use garnet_core::prelude::*;
use garnet_parts::Sealed;

use self::bill::{Bill, Charter, Colour, Personal, Price, Reform};
pub use self::moves::Move;
use self::score::Reckoner;
use self::senate::{Law, Senate, Senator, Vote};
pub use self::words::Event;
use self::words::Objection;

const CHIPS: usize = 4;

#[options]
pub struct Options {
    #[read(duration(Millis::minutes(120)))]
    time: Millis,
    #[read(number(60, 1..=100))]
    bill_cap: u32,
    #[read(number(7, 0..=100))]
    prize: u32,
    #[read(fixed(|_| Ok(())))]
    colours: Vec<Colour>,
    #[read(fixed(|bills| different(bills.len())(bills)))]
    personal: Vec<Charter>,
}

#[notation]
pub enum Fact {
    #[say("bill NAME")]
    Bill(Charter),
}

#[piece]
pub enum Stage {
    Opening,
    Proposing,
    Voting,
    /// Chips are chosen or given away, as the last vote requires.
    Settling,
    Closing,
}

#[view]
pub struct Line {
    #[unobserved]
    pub words: Message,
    pub points: i32,
}

/// A score as the viewer can work it out.
#[view]
pub struct Sum {
    #[last(0)]
    pub lines: Vec<Line>,
}

#[view]
pub struct View {
    pub stage: Stage,
    pub proposer: Seat,
    pub is_last_round: bool,
    /// As of the start of this turn.
    pub minutes_left: u32,
    /// The last round also begins once this many more bills have been put.
    #[unobserved]
    pub bills_left: u32,
    pub senate: Senate,
    /// How many bills can be in force at once.
    #[unobserved]
    pub most_tablets: u8,
    pub on_floor: Option<Law>,
    pub votes: BySeat<Option<Vote>>,
    pub personal: BySeat<Option<Personal>>,
    pub sums: BySeat<Sum>,
    /// The tablets and the bill on the floor, in words.
    #[unobserved]
    pub tablets: Vec<Message>,
    #[unobserved]
    pub motion: Message,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SevenCommandments {
    options: Options,
    /// For the words in a view.
    cast: Cast,
    stage: Stage,
    senate: Senate,
    personal: BySeat<Personal>,
    /// Whether the bailiff's bill has been seen to act.
    is_bailiff_known: bool,
    proposer: Seat,
    bills: u32,
    passes: usize,
    /// When the time for bills runs out, and when this turn began.
    deadline: Millis,
    now: Millis,
    /// In the last round, the turns that are left after this one.
    last_turns: Option<usize>,
    on_floor: Option<Law>,
    votes: Sealed<Vote>,
}

impl SevenCommandments {
    fn everyone(&self) -> Seats {
        self.personal.seats()
    }

    fn known_to(&self, viewer: Viewer) -> BySeat<Option<Personal>> {
        self.personal.map(|seat, &bill| viewer.sees(seat).then_some(bill))
    }

    fn sum(&self, seat: Seat, known: &BySeat<Option<Personal>>) -> Sum {
        let reckoner = Reckoner { senate: &self.senate, known };
        Sum {
            lines: reckoner
                .lines(seat)
                .map(|(reason, points)| Line { words: reason.message(&self.cast), points })
                .collect(),
        }
    }

    fn next_turn(&mut self, table: &mut Table) {
        let size = self.personal.len();
        (self.stage, self.on_floor, self.now) = (Stage::Proposing, None, table.now());
        self.proposer = self.everyone().after(self.proposer);
        match self.last_turns {
            Some(0) => {
                self.stage = Stage::Closing;
                table.resume();
                return table.begin(Clock::TALK);
            }
            Some(left) => self.last_turns = Some(left - 1),
            None if self.now >= self.deadline
                || self.passes == size
                || self.bills >= self.options.bill_cap =>
            {
                self.last_turns = Some(size - 1);
                table.announce(Event::LastRound);
            }
            None => {}
        }
        table.interrupt(Clock::RACE);
    }

    fn count_votes(&mut self, law: Law, table: &mut Table) {
        let votes: BySeat<Vote> = self.votes.open().map(|(_, vote)| vote).collect();
        let passed = if table.began_before(2) {
            self.senate.passes_by_first_rules(&votes)
        } else {
            self.senate.passes(&votes)
        };
        let before = self.senate.members.clone();
        self.votes = Sealed::new(Seats::EMPTY);
        table.reveal(Event::Voted { passed, votes: votes.clone() });
        if let Some(law) = passed.then(|| self.senate.inscribe(law)).flatten() {
            table.announce(Event::Repealed { law });
        }
        self.senate.charge(&votes, &mut table.chance);
        if passed {
            self.senate.enact(law.bill, &mut table.chance);
            self.seize(table);
        }
        self.senate.reward(law.author, &votes, passed, &mut table.chance);
        self.announce_changes(&before, table);
        self.stage = Stage::Settling;
        table.begin(Clock::RACE);
    }

    fn seize(&mut self, table: &mut Table) {
        let Some(seat) =
            self.personal.values().find(|bill| bill.charter == Charter::Bailiff).map(|bill| bill.target)
        else {
            return;
        };
        let Some(colour) = self.senate.members[seat].chips.draw(&mut table.chance) else { return };
        table.announce(Event::Seized { seat, colour });
        self.senate.lose(seat, Bag::one(colour), &mut table.chance);
        self.is_bailiff_known = true;
    }

    fn announce_changes(&self, before: &BySeat<Senator>, table: &mut Table) {
        for (seat, &member) in self.senate.members.iter() {
            if (member.chips, member.wilds) != (before[seat].chips, before[seat].wilds) {
                table.announce(Event::Changed { seat, member });
            }
        }
    }

    /// A move of chips or wild cards.
    fn transact(&mut self, seat: Seat, action: &Move, table: &mut Table) {
        let (before, senate) = (self.senate.members.clone(), &mut self.senate);
        let member = &mut senate.members[seat];
        match *action {
            Move::Take(colour) => {
                member.to_take -= 1;
                senate.gain(seat, colour);
            }
            Move::Hand(colour, to) => {
                member.to_hand -= 1;
                senate.lose(seat, Bag::one(colour), &mut table.chance);
                senate.add(to, colour);
            }
            Move::Exchange(chips, colour) => {
                (member.chips, member.has_exchanged) = (member.chips - chips, true);
                senate.add(seat, colour);
            }
            Move::CashIn(colour) => {
                (member.wilds, member.has_exchanged) = (member.wilds - 1, true);
                senate.add(seat, colour);
            }
            Move::Share(to) => {
                member.wilds -= 1;
                senate.members[to].wilds += 1;
                table.favour(seat, to, 1);
            }
            _ => {}
        }
        self.announce_changes(&before, table);
    }

    /// What a seat may do at any time between votes.
    fn offer_business(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        let (member, charter, others) =
            (self.senate.members[seat], self.personal[seat].charter, self.everyone().without(seat));
        prompt.offer(Move::Name, Set::all().filter(|_| charter.takes_colour()));
        prompt.offer(Move::Target, others.filter(|_| charter.takes_target()));
        prompt.offer(
            Move::Share,
            others.filter(|_| member.wilds > 0 && self.senate.has(Bill::Reform(Reform::Share))),
        );
        for price in
            Price::every().filter(|&price| !member.has_exchanged && self.senate.has(Bill::Exchange(price)))
        {
            match price {
                Price::WILD => prompt.offer(Move::CashIn, Set::all().filter(|_| member.wilds > 0)),
                _ => prompt.offer(
                    Move::Exchange,
                    (Several(member.chips, price.chips()..=price.chips()), Set::all()),
                ),
            }
        }
    }

    fn finish(&self, table: &mut Table) {
        let known = self.known_to(Viewer::Host);
        for seat in self.everyone().iter() {
            let sum = self.sum(seat, &known).in_words();
            table.announce(Event::Scored { seat, points: self.score(seat), sum });
        }
        table.finish(Outcome::by(self.everyone(), |seat| self.score(seat)));
    }
}

impl Game for SevenCommandments {
    const INFO: Info = Info {
        minutes: 28,
        variants: &[Variant::new("s2e5", label!("variant-aired"), &[Role::competitors(9, 5..=9)])],
        by_day: ByDay::LIVE,
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn check(options: &Options, cast: &Cast) -> Result<(), SetupError> {
        SetupError::unless(
            [0, CHIPS * cast.size()].contains(&options.colours.len()),
            "colours",
            label!("fault-colours"),
        )?;
        SetupError::unless(
            [0, cast.size()].contains(&options.personal.len()),
            "personal",
            label!("fault-personal"),
        )
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        let (cast, chance) = (table.cast().clone(), &mut table.chance);
        let drawn: Vec<Colour> = (0..CHIPS * cast.size()).filter_map(|_| chance.among(Set::all())).collect();
        let hands = if options.colours.is_empty() { &drawn } else { &options.colours }.chunks(CHIPS);
        let members = hands
            .map(|hand| Senator { chips: hand.iter().copied().collect(), wilds: 1, ..Senator::default() })
            .collect();
        let charters = if options.personal.is_empty() {
            chance.shuffled(Charter::every())
        } else {
            options.personal.clone()
        };
        let personal = BySeat::from_fn(cast.size(), |seat| {
            Personal::draw(charters[seat.at()], cast.everyone().without(seat), chance)
        });
        personal.iter().for_each(|(seat, &bill)| table.tell(seat, Event::Briefed { seat, bill }));
        table.begin(Clock::TALK);
        Self {
            options: Options { personal: vec![], ..options.clone() },
            stage: Stage::Opening,
            senate: Senate { tablets: vec![], members },
            personal,
            is_bailiff_known: false,
            proposer: table.first(),
            bills: 0,
            passes: 0,
            deadline: options.time,
            now: Millis::ZERO,
            last_turns: None,
            on_floor: None,
            votes: Sealed::new(Seats::EMPTY),
            cast,
        }
    }

    fn awaited(&self) -> Seats {
        match self.stage {
            Stage::Opening | Stage::Closing => Seats::EMPTY,
            Stage::Proposing => self.proposer.into(),
            Stage::Voting => self.votes.missing(),
            Stage::Settling => self.senate.debtors(),
        }
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        let member = self.senate.members[seat];
        match self.stage {
            Stage::Voting => {
                prompt.allow(Move::Approve);
                prompt.fallback(Move::Oppose);
                if self.senate.can_insist(seat) {
                    [Move::Sign, Move::Veto].into_iter().for_each(|vote| prompt.allow(vote));
                }
            }
            Stage::Settling if member.to_take > 0 => prompt.offer(Move::Take, Set::all()),
            Stage::Settling if member.to_hand > 0 => {
                prompt.offer(Move::Hand, (member.chips.kinds(), self.everyone().without(seat)))
            }
            Stage::Settling => {}
            Stage::Opening | Stage::Proposing | Stage::Closing => {
                if self.awaited().contains(seat) {
                    prompt.pass(Move::Pass);
                    moves::offer_bills(&self.senate, prompt);
                }
                prompt.extras(|prompt| self.offer_business(seat, prompt));
            }
        }
    }

    fn objection(&self, _: Seat, action: &Move) -> Option<Refusal> {
        if self.senate.has(action.bill()?) {
            return Some(Objection::BillInForce.into());
        }
        None
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        if let Some(bill) = action.bill() {
            let law = Law { bill, author: seat };
            (self.stage, self.on_floor, self.votes) =
                (Stage::Voting, Some(law), Sealed::new(self.everyone()));
            (self.bills, self.passes) = (self.bills + 1, 0);
            table.announce(Event::Proposed { law });
            return table.begin(Clock::WINDOW);
        }
        match action {
            Move::Pass => {
                self.passes += 1;
                table.announce(Event::Passed { seat });
                self.next_turn(table);
            }
            Move::Approve => self.votes.put(seat, Vote::Approve),
            Move::Oppose => self.votes.put(seat, Vote::Oppose),
            Move::Sign => self.votes.put(seat, Vote::Sign),
            Move::Veto => self.votes.put(seat, Vote::Veto),
            Move::Name(colour) => self.personal[seat].colour = colour,
            Move::Target(target) => self.personal[seat].target = target,
            _ => self.transact(seat, &action, table),
        }
        if matches!(action, Move::Name(_) | Move::Target(_)) {
            table.tell(seat, Event::Briefed { seat, bill: self.personal[seat] });
        }
    }

    fn close(&mut self, table: &mut Table) {
        match (self.stage, self.on_floor) {
            (Stage::Opening, _) => {
                // Every turn and vote interrupts this clock, so a tempo that cuts it short speeds up the rules' time.
                table.begin(Clock::TALK.of(self.options.time));
                (self.deadline, self.proposer) = (
                    table.now() + self.options.time,
                    self.everyone().iter().last().expect("a match has seats"),
                );
                self.next_turn(table);
            }
            (Stage::Voting, Some(law)) => self.count_votes(law, table),
            (Stage::Settling, _) if !self.senate.debtors().is_empty() => table.begin(Clock::RACE),
            (Stage::Closing, _) => self.finish(table),
            _ => self.next_turn(table),
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        Reckoner { senate: &self.senate, known: &self.known_to(Viewer::Host) }.total(seat)
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        table.award(outcome.sole_winner(), self.options.prize);
    }

    fn view(&self, viewer: Viewer) -> View {
        let (personal, words) = (self.known_to(viewer), |law: &Law| law.bill.message(&self.cast));
        View {
            stage: self.stage,
            proposer: self.proposer,
            is_last_round: self.last_turns.is_some(),
            minutes_left: (self.deadline - self.now).0.div_ceil(60_000) as u32,
            bills_left: self.options.bill_cap.saturating_sub(self.bills),
            senate: self.senate.clone(),
            most_tablets: senate::TABLETS as u8,
            on_floor: self.on_floor,
            votes: self.votes.all_seen_by(viewer),
            sums: personal.map(|seat, _| self.sum(seat, &personal)),
            personal,
            tablets: self.senate.tablets.iter().map(words).collect(),
            motion: self.on_floor.as_ref().map(words).unwrap_or_default(),
        }
    }

    #[inline]
    fn constants() -> Constants {
        Constants::default().with_every::<Colour>("COLOURS").with_every::<Price>("PRICES")
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let (everyone, own) = (self.everyone(), self.personal[seat].charter);
        let mut charters = chance.shuffled(Set::all().without(own).iter());
        charters.sort_short_by_key(|&charter| !(self.is_bailiff_known && charter == Charter::Bailiff));
        for (other, charter) in chance.shuffled(everyone.without(seat).iter()).into_iter().zip(charters) {
            self.personal[other] = Personal::draw(charter, everyone.without(other), chance);
        }
        self.votes.redeal(seat, |_| Some(if chance.percent(50) { Vote::Approve } else { Vote::Oppose }));
    }
}

impl Tellable<SevenCommandments> for Fact {
    fn is_true(&self, game: &SevenCommandments, teller: Seat) -> bool {
        let &Fact::Bill(charter) = self;
        game.personal[teller].charter == charter
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        view.personal[seat].map(|bill| Fact::Bill(bill.charter)).into_iter().collect()
    }
}
