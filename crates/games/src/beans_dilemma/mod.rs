//! The Beans Dilemma: your team needs your beans, and so do you.

mod bargaining;
mod bot;
mod explain;
mod genius;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Sealed, split, spread};

pub use self::words::Event;

#[piece]
pub enum Team {
    Red,
    Blue,
}

/// A value for the red team, then the blue.
type ByTeam<T> = [T; 2];

#[options]
pub struct Options {
    #[read(seats(Control::Text))]
    red: Vec<Seat>,
    #[read(number(10, 1..=50))]
    beans: u32,
    #[read(number(3, 1..=9))]
    wins: u8,
    #[read(duration(Millis::minutes(15)))]
    round_time: Millis,
    #[read(number(9, 1..=30))]
    round_cap: u32,
}

#[notation]
pub enum Move {
    #[say("beans BEANS")]
    #[sealed]
    Beans(u32),
}

#[notation]
pub enum Fact {
    #[say("left BEANS")]
    Left(u32),
    #[say("sealed BEANS")]
    Sealed(u32),
}

/// What is made known of a round.
#[view]
#[derive(Copy)]
pub struct Round {
    pub winner: Option<Team>,
    /// The losing team's beans, or in a tie each team's.
    pub told: u32,
}

#[view]
pub struct Locker {
    pub beans: u32,
    pub sealed: Option<u32>,
    /// What went into the jar in each round.
    #[last(9)]
    pub given: Vec<u32>,
}

#[view]
pub struct View {
    pub teams: ByTeam<Seats>,
    /// What each member started with.
    pub allotted: ByTeam<u32>,
    pub points: ByTeam<u8>,
    pub goal: u8,
    #[last(9)]
    pub rounds: Vec<Round>,
    /// Only those that the viewer may look into.
    pub lockers: BySeat<Option<Locker>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BeansDilemma {
    options: Options,
    teams: ByTeam<Seats>,
    rounds: Vec<Round>,
    /// Each seat's beans in each round.
    given: BySeat<Vec<u32>>,
    jar: Sealed<u32>,
}

impl BeansDilemma {
    fn team(&self, seat: Seat) -> usize {
        usize::from(!self.teams[0].contains(seat))
    }

    fn allotted(&self) -> ByTeam<u32> {
        let sizes = self.teams.map(|team| team.len() as u32);
        sizes.map(|size| (self.options.beans * sizes[0].max(sizes[1]) + size / 2) / size)
    }

    fn beans(&self, seat: Seat) -> u32 {
        self.allotted()[self.team(seat)].saturating_sub(self.given[seat].iter().sum())
    }

    fn beans_left(&self) -> ByTeam<u32> {
        self.teams.map(|team| team.iter().map(|seat| self.beans(seat)).sum())
    }

    fn points(&self) -> ByTeam<u8> {
        [Team::Red, Team::Blue]
            .map(|team| self.rounds.iter().filter(|round| round.winner == Some(team)).count() as u8)
    }

    fn finish(&self, won: usize, ending: Ending, table: &mut Table) {
        let (winners, losers, beans) = (self.teams[won], self.teams[1 - won], |seat| self.beans(seat));
        table.announce(Event::Won { team: [Team::Red, Team::Blue][won] });
        let best = (winners & table.contenders()).highest(beans);
        let place = |seat| (winners.contains(seat), beans(seat));
        table.finish(Outcome::between(winners | losers, best, losers.lowest(beans), place).ended(ending));
    }
}

fn leader<T: Ord>([red, blue]: ByTeam<T>) -> Option<Team> {
    (red != blue).then_some(if red > blue { Team::Red } else { Team::Blue })
}

impl Game for BeansDilemma {
    const INFO: Info = Info {
        variants: &[Variant::new("s1e8", label!("variant-aired"), &[Role::competitors(6, 4..=12)])],
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn check(options: &Options, cast: &Cast) -> Result<(), SetupError> {
        let is_half = options.red.is_empty() || (2 * options.red.len()).abs_diff(cast.size()) <= 1;
        SetupError::unless(is_half, "red", label!("fault-red"))
    }

    fn start(options: &Options, table: &mut Table) -> Self {
        let everyone = table.cast().everyone();
        let teams = split(everyone, &options.red, everyone.len() / 2, &mut table.chance);
        table.announce(Event::Teams { red: teams[0], blue: teams[1] });
        table.begin(Clock::WINDOW.of(options.round_time));
        Self {
            options: options.clone(),
            teams,
            rounds: vec![],
            given: BySeat::filled(everyone.len(), vec![]),
            jar: Sealed::new(everyone),
        }
    }

    fn awaited(&self) -> Seats {
        self.jar.missing()
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        prompt.offer(Move::Beans, 0..=self.beans(seat));
        prompt.fallback(Move::Beans(0));
    }

    fn play(&mut self, seat: Seat, Move::Beans(beans): Move, _: &mut Table) {
        self.jar.put(seat, beans);
    }

    fn close(&mut self, table: &mut Table) {
        let totals: ByTeam<u32> =
            self.teams.map(|team| team.iter().filter_map(|seat| self.jar.of(seat)).sum());
        self.jar.open().for_each(|(seat, beans)| self.given[seat].push(beans));
        let round = Round { winner: leader(totals), told: totals[0].min(totals[1]) };
        self.rounds.push(round);
        table.reveal(Event::Weighed { round });

        let points = self.points();
        let left = self.beans_left();
        if let Some(won) = points.iter().position(|&points| points == self.options.wins) {
            self.finish(won, Ending::Played, table);
        } else if table.capped(self.rounds.len() as u32, self.options.round_cap, CapUnit::Round)
            || left == [0; 2]
        {
            let ahead = leader([0, 1].map(|team| (points[team], left[team])));
            let won = ahead.map_or_else(|| table.chance.below(2) as usize, |team| team as usize);
            self.finish(won, Ending::Capped, table);
        } else {
            table.begin(Clock::WINDOW.of(self.options.round_time));
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.beans(seat) as i32
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        if let Some(winner) = outcome.winners.first() {
            table.award_each(self.teams[self.team(winner)] & table.contenders(), |seat| self.beans(seat));
        }
    }

    fn amounts(&self, _: &Verb) -> RangeInclusive<u32> {
        let [red, blue] = self.allotted();
        0..=red.max(blue)
    }

    fn view(&self, viewer: Viewer) -> View {
        let locker = |seat, given: &Vec<u32>| {
            viewer.sees(seat).then(|| Locker {
                beans: self.beans(seat),
                sealed: self.jar.of(seat),
                given: given.clone(),
            })
        };
        View {
            teams: self.teams,
            allotted: self.allotted(),
            points: self.points(),
            goal: self.options.wins,
            rounds: self.rounds.clone(),
            lockers: self.given.map(locker),
        }
    }

    /// A losing total is known exactly, and a winning one only to be larger.
    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let seats = self.given.len();
        for (team, colour) in self.teams.into_iter().zip([Team::Red, Team::Blue]) {
            let (others, mine) = (team.without(seat), self.given[seat].clone());
            others.iter().for_each(|other| self.given[other] = vec![0; self.rounds.len()]);
            let won = |round: &Round| round.winner == Some(colour);
            let least = self.rounds.iter().zip(mine).map(|(round, mine)| {
                (round.told + u32::from(won(round))).saturating_sub(if team.contains(seat) {
                    mine
                } else {
                    0
                })
            });
            let margins: Vec<u32> =
                self.rounds.iter().map(|round| if won(round) { chance.below(4) } else { 0 }).collect();
            let totals: Vec<(usize, u32)> =
                least.enumerate().chain(margins.into_iter().enumerate()).collect();
            for (at, total) in totals {
                let total = total.min(others.iter().map(|other| self.beans(other)).sum());
                let shares = spread(total, others, seats, |other| self.beans(other), chance);
                others.iter().for_each(|other| self.given[other][at] += shares[other]);
            }
        }
        let beans = self.given.map(|other, _| self.beans(other));
        self.jar.redeal(seat, |other| Some(chance.between(0, beans[other])));
    }

    fn talk(&self, cast: &Cast) -> Vec<Channel> {
        let [red, blue] = self.teams;
        vec![
            Channel::private("Red team", red),
            Channel::private("Blue team", blue),
            Channel::hall(cast.everyone()),
        ]
    }
}

impl Tellable<BeansDilemma> for Fact {
    fn is_true(&self, game: &BeansDilemma, teller: Seat) -> bool {
        match *self {
            Fact::Left(beans) => game.beans(teller) == beans,
            Fact::Sealed(beans) => game.jar.of(teller) == Some(beans),
        }
    }

    fn known(view: &View, seat: Seat) -> Vec<Self> {
        let Some(locker) = &view.lockers[seat] else { return vec![] };
        [Fact::Left(locker.beans)].into_iter().chain(locker.sealed.map(Fact::Sealed)).collect()
    }
}
