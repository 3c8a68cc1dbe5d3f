//! Catch the Burglar: two villages swap an exile each round, and one of the players is robbing the rest.

mod bargaining;
mod bot;
mod explain;
mod genius;
mod record;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Sealed, plurality, split};

use self::record::Record;
pub use self::words::Event;

#[options]
pub struct Options {
    #[read(number(10, 1..=20))]
    rounds: u8,
    #[read(number(10, 1..=30))]
    gold: u8,
    #[read(switch(false))]
    spare_exile: bool,
    #[read(number(2, 0..=100))]
    prize: u32,
    #[read(seats(Control::Text))]
    large: Vec<Seat>,
    #[read(seats(Control::Secret))]
    burglar: Vec<Seat>,
}

#[notation]
pub enum Move {
    #[say("exile SEAT")]
    #[sealed]
    Exile(Seat),
}

#[notation]
pub enum Fact {
    Burglar,
    Honest,
    #[say("voted SEAT")]
    Voted(Seat),
}

#[view]
pub struct View {
    pub rounds: u8,
    pub record: Record,
    /// The large village, then the small.
    pub villages: [Seats; 2],
    /// Known to the burglar alone.
    pub burglar: Option<Seat>,
    /// Everyone's gold, which only the burglar can count. Otherwise empty.
    pub gold: BySeat<u32>,
    pub votes: BySeat<Option<Seat>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CatchTheBurglar {
    rounds: u8,
    prize: u32,
    record: Record,
    burglar: Seat,
    votes: Sealed<Seat>,
}

impl CatchTheBurglar {
    fn village(&self, seat: Seat) -> Seats {
        let [large, small] = self.record.villages();
        if large.contains(seat) { large } else { small }
    }

    fn gold(&self) -> BySeat<u32> {
        self.record.gold(self.burglar, self.record.exiles.len())
    }

    fn judge(&self, table: &mut Table) {
        let (everyone, burglar, gold) = (self.votes.choosers(), self.burglar, self.gold());
        table.reveal(Event::Unmasked { burglar, gold: gold.clone() });
        let (robbed, gold) = (self.village(burglar), |seat| gold[seat]);
        let gets_away = everyone.highest(gold).only() == Some(burglar);
        let mut winners = ((everyone - robbed) & table.contenders()).highest(gold);
        if gets_away {
            winners.insert(burglar);
        }
        let losers = robbed.without(burglar).lowest(gold);
        let mut outcome = Outcome::between(everyone, winners, losers, |seat| {
            (!robbed.contains(seat), seat != burglar, gold(seat))
        });
        outcome.exceptions.condemned = if gets_away { Seats::EMPTY } else { Seats::one(burglar) };
        table.finish(outcome);
    }
}

impl Game for CatchTheBurglar {
    const INFO: Info = Info {
        variants: &[Variant::new("s1e6", label!("variant-aired"), &[Role::competitors(8, 5..=14)])],
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn check(options: &Options, cast: &Cast) -> Result<(), SetupError> {
        let fits = options.large.is_empty()
            || (cast.size().div_ceil(2)..=cast.size() - 2).contains(&options.large.len());
        SetupError::unless(fits, "large", label!("fault-large"))?;
        SetupError::unless(options.burglar.len() <= 1, "burglar", label!("fault-burglar"))
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        let everyone = table.cast().everyone();
        // Five in every eight, to the nearest player.
        let first = split(everyone, &options.large, (everyone.len() * 5 + 4) / 8, &mut table.chance);
        // The lot is drawn even if the set-up names the burglar, since stored matches depend on the draws after it.
        let drawn = table.chance.among(everyone).expect("a match has seats");
        let burglar = options.burglar.first().copied().unwrap_or(drawn);
        table.announce(Event::Settled { large: first[0], small: first[1] });
        everyone.iter().for_each(|seat| table.tell(seat, Event::Cast { seat, is_burglar: seat == burglar }));
        table.begin(Clock::WINDOW);
        Self {
            rounds: options.rounds,
            prize: options.prize,
            record: Record {
                first,
                purse: options.gold,
                spares_exile: options.spare_exile,
                exiles: vec![],
                tallies: vec![],
            },
            burglar,
            votes: Sealed::new(everyone),
        }
    }

    fn awaited(&self) -> Seats {
        self.votes.missing()
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        prompt.offer(Move::Exile, self.village(seat));
    }

    fn play(&mut self, seat: Seat, Move::Exile(choice): Move, _: &mut Table) {
        self.votes.put(seat, choice);
    }

    fn close(&mut self, table: &mut Table) {
        let votes: Vec<Seat> = self.votes.open().map(|(_, vote)| vote).collect();
        let exile = |village| {
            plurality(village, votes.iter().copied(), &mut table.chance)
                .expect("neither village is ever empty")
        };
        let [from_large, from_small] = self.record.villages().map(exile);
        self.record.exiles.push([from_large, from_small]);
        let round = self.record.exiles.len() as u8;
        table.reveal(Event::Exiled { round, from_large, from_small });
        if round.is_multiple_of(2) {
            let tally = self.record.tally(self.burglar, round.into());
            self.record.tallies.push(tally.clone());
            table.announce(Event::Tallied { gold: tally.gold });
        }
        if round < self.rounds { table.begin(Clock::WINDOW) } else { self.judge(table) }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.gold()[seat] as i32
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        let safe = self.votes.choosers() - self.village(self.burglar);
        table.award((safe | outcome.winners) & table.contenders(), self.prize);
    }

    fn view(&self, viewer: Viewer) -> View {
        let knows = viewer.sees(self.burglar);
        View {
            rounds: self.rounds,
            record: self.record.clone(),
            villages: self.record.villages(),
            burglar: knows.then_some(self.burglar),
            gold: if knows { self.gold() } else { BySeat::default() },
            votes: self.votes.all_seen_by(viewer),
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        if seat != self.burglar {
            self.burglar = chance.among(self.record.suspects().without(seat)).unwrap_or(self.burglar);
        }
        let [large, small] = self.record.villages();
        self.votes.redeal(seat, |voter| chance.among(if large.contains(voter) { large } else { small }));
    }

    fn talk(&self, _: &Cast) -> Vec<Channel> {
        let [large, small] = self.record.villages();
        vec![Channel::private("Large village", large), Channel::private("Small village", small)]
    }
}

impl Tellable<CatchTheBurglar> for Fact {
    fn is_true(&self, game: &CatchTheBurglar, teller: Seat) -> bool {
        match *self {
            Fact::Burglar => teller == game.burglar,
            Fact::Honest => teller != game.burglar,
            Fact::Voted(choice) => game.votes.of(teller) == Some(choice),
        }
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        let role = if view.burglar == Some(seat) { Fact::Burglar } else { Fact::Honest };
        [role]
            .into_iter()
            .chain(view.votes.get(seat).into_iter().flatten().map(|&vote| Fact::Voted(vote)))
            .collect()
    }
}
