//! Blackout: one team may cross a line in the dark, and one player of the other guesses whether they did.

mod bargaining;
mod bot;
mod explain;
mod genius;
mod raid;
mod words;

use garnet_core::prelude::*;
use garnet_parts::{Reruns, Sealed, plurality};

pub use self::words::Event;

#[options]
pub struct Options {
    #[read(switch(true))]
    chain_pick: bool,
    #[read(duration(Millis::minutes(1)))]
    dark_time: Millis,
    #[read(optional(0..=8))]
    calls: Option<u8>,
    #[read(number(1, 0..=100))]
    prize: u32,
}

#[notation]
pub enum Move {
    #[say("tip SEAT")]
    #[sealed]
    Tip(Seat),
    #[say("choose SEAT")]
    #[seen]
    #[competitors]
    Choose(Seat),
    #[say("plan SEATS")]
    #[minor]
    Plan(Bag<Seat>),
    #[sealed]
    #[seen]
    Cross,
    #[sealed]
    #[seen]
    Stay,
    #[sealed]
    #[seen]
    Call,
    #[sealed]
    #[seen]
    Clear,
    #[say("free SEAT")]
    #[sealed]
    Free(Seat),
}

#[notation]
pub enum Fact {
    #[say("crossing in round ROUND")]
    Crossing(u8),
    #[say("staying in round ROUND")]
    Staying(u8),
}

#[piece]
pub enum Stage {
    Polling,
    Picking,
    Huddle,
    Dark,
    Freeing,
}

#[view]
#[derive(Default)]
pub struct Team {
    /// The captain first. They take the chair in this order.
    #[last(8)]
    pub members: Vec<Seat>,
    pub points: u32,
    pub calls: u8,
}

impl Team {
    fn seats(&self) -> Seats {
        self.members.iter().copied().collect()
    }
}

#[view]
pub struct View {
    pub stage: Stage,
    /// Each team attacks once in a round.
    pub round: u8,
    pub teams: [Team; 2],
    pub defender: Option<Seat>,
    pub caught: Seats,
    pub crossings: BySeat<u8>,
    /// What each seat's next crossing would score.
    #[unobserved]
    pub crossing_points: BySeat<u8>,
    /// Who the viewer's team plans to send across.
    pub plan: Option<Seats>,
    pub votes: BySeat<Option<Seat>>,
    /// Yes is to cross, or from the chair to call.
    pub choices: BySeat<Option<bool>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Blackout {
    options: Options,
    stage: Stage,
    teams: [Team; 2],
    /// How many have had their turn in the chair.
    turn: usize,
    caught: Seats,
    crossings: BySeat<u8>,
    plans: [Option<Seats>; 2],
    votes: Sealed<Seat>,
    choices: Sealed<bool>,
    reruns: Reruns,
}

impl Blackout {
    fn side(&self, seat: Seat) -> Option<usize> {
        self.teams.iter().position(|team| team.members.contains(&seat))
    }

    fn round(&self) -> u8 {
        (self.turn / 2 + 1) as u8
    }

    fn unpicked(&self) -> Seats {
        self.crossings.seats() - self.teams[0].seats() - self.teams[1].seats()
    }

    fn picking_side(&self) -> usize {
        usize::from(self.teams[1].members.len() < self.teams[0].members.len())
    }

    fn defender(&self) -> Option<Seat> {
        let members = &self.teams[self.turn % 2].members;
        members.get(self.turn / 2).copied().filter(|_| self.stage >= Stage::Dark)
    }

    fn attacking_side(&self) -> usize {
        1 - self.turn % 2
    }

    /// The attacking team's players who have not been caught.
    fn attackers(&self) -> Seats {
        self.teams[self.attacking_side()].seats() - self.caught
    }

    fn appoint(&mut self, captains: [Seat; 2], table: &mut Table) {
        self.teams = captains.map(|captain| Team { members: vec![captain], ..Team::default() });
        (self.stage, self.votes) = (Stage::Picking, Sealed::new(Seats::EMPTY));
        table.begin(Clock::TURN);
    }

    fn count_poll(&mut self, table: &mut Table) {
        let (votes, everyone): (Vec<Seat>, _) =
            (self.votes.open().map(|(_, vote)| vote).collect(), self.crossings.seats());
        let mut favourite = |among| {
            plurality(among, votes.iter().copied(), &mut table.chance)
                .expect("a poll has at least two candidates")
        };
        let first = favourite(everyone);
        let second = favourite(everyone.without(first));
        table.reveal(Event::Captains { first, second });
        self.appoint([first, second], table);
    }

    fn join(&mut self, seat: Seat, table: &mut Table) {
        let side = self.picking_side();
        self.teams[side].members.push(seat);
        table.announce(Event::Joined { seat, captain: self.teams[side].members[0] });
        match self.unpicked().only() {
            Some(last) if side == 0 => self.join(last, table),
            _ if side == 1 && self.unpicked().len() < 2 => self.begin_game(table),
            _ => {}
        }
    }

    fn begin_game(&mut self, table: &mut Table) {
        for team in &mut self.teams {
            (team.points, team.calls) = (0, self.options.calls.unwrap_or(team.members.len() as u8 - 1));
        }
        (self.turn, self.caught, self.crossings) = (0, Seats::EMPTY, self.crossings.map(|_, _| 0));
        self.huddle(table);
    }

    fn huddle(&mut self, table: &mut Table) {
        (self.stage, self.plans) = (Stage::Huddle, [None; 2]);
        table.begin(Clock::TALK);
        table.excuse(self.unpicked());
    }

    fn darken(&mut self, table: &mut Table) {
        self.stage = Stage::Dark;
        let Some(defender) = self.defender().filter(|_| !self.attackers().is_empty()) else {
            return self.next_turn(table);
        };
        self.choices = Sealed::new(self.attackers() | defender.into());
        table.announce(Event::Darkened { round: self.round(), defender });
        table.begin(Clock::WINDOW.of(self.options.dark_time));
    }

    fn light(&mut self, defender: Seat, table: &mut Table) {
        let yes: Seats = self.choices.open().filter_map(|(seat, yes)| yes.then_some(seat)).collect();
        let (called, crossers) = (yes.contains(defender), yes.without(defender));
        self.choices = Sealed::new(Seats::EMPTY);
        self.teams[self.turn % 2].calls -= u8::from(called);
        table.reveal(Event::Lit { defender, called, crossers });
        match (called, crossers.is_empty(), self.attackers().only()) {
            (false, ..) => crossers.iter().for_each(|seat| self.cross(seat)),
            (true, false, _) => self.caught = self.caught | crossers,
            (true, true, Some(last)) => self.free(last, table),
            (true, true, None) => {
                (self.stage, self.votes) =
                    (Stage::Freeing, Sealed::new(self.teams[self.attacking_side()].seats()));
                return table.begin(Clock::WINDOW);
            }
        }
        self.next_turn(table);
    }

    fn cross(&mut self, seat: Seat) {
        self.crossings[seat] += 1;
        self.teams[self.attacking_side()].points += u32::from(self.crossings[seat]);
    }

    fn free(&mut self, seat: Seat, table: &mut Table) {
        self.cross(seat);
        table.announce(Event::Freed { seat });
    }

    fn next_turn(&mut self, table: &mut Table) {
        let (competitors, is_level) =
            (table.cast().competitors(), self.teams[0].points == self.teams[1].points);
        if self.turn + 1 < 2 * self.teams[0].members.len() {
            self.turn += 1;
            if self.turn.is_multiple_of(2) { self.huddle(table) } else { self.darken(table) }
        } else if competitors.len() > 2 || !is_level {
            table.finish(Outcome::by(competitors, |seat| self.score(seat)));
        } else if self.reruns.after_draw(table) {
            self.begin_game(table);
        }
    }
}

impl Game for Blackout {
    const INFO: Info = Info {
        minutes: 16,
        variants: &[
            Variant::new("s2e4", label!("variant-main-match"), &[Role::competitors(10, 6..=16).even()]),
            Variant {
                stakes: Some(Stakes::DeathMatch),
                options: &[("chain-pick", "no"), ("prize", "0")],
                ..Variant::new(
                    "s2e6",
                    label!("variant-death-match"),
                    &[Role::DUELLISTS, Role::new(Part::Onlooker, 6, 4..=10)],
                )
            },
        ],
        by_day: ByDay::LIVE,
        ..Info::MAIN_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = Fact;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        let everyone = table.cast().everyone();
        let mut game = Self {
            options: options.clone(),
            stage: Stage::Polling,
            teams: Default::default(),
            turn: 0,
            caught: Seats::EMPTY,
            crossings: BySeat::filled(everyone.len(), 0),
            plans: [None; 2],
            votes: Sealed::new(everyone),
            choices: Sealed::new(Seats::EMPTY),
            reruns: Reruns::default(),
        };
        table.begin(Clock::WINDOW);
        if table.cast().competitors() == Seats::DUEL {
            let richer = Seats::DUEL.highest(|seat| table.garnets(seat));
            let first =
                table.chance.among(richer).expect("one of the two has at least as many garnets as the other");
            game.appoint([first, first.rival()], table);
        }
        game
    }

    fn awaited(&self) -> Seats {
        if self.stage != Stage::Picking {
            return self.votes.missing() | self.choices.missing();
        }
        let members = &self.teams[self.picking_side()].members;
        members[if self.options.chain_pick { members.len() - 1 } else { 0 }].into()
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        match (self.stage, self.side(seat)) {
            (Stage::Polling, _) => prompt.offer(Move::Tip, self.crossings.seats().without(seat)),
            (Stage::Picking, _) if self.awaited().contains(seat) => {
                prompt.offer(Move::Choose, self.unpicked())
            }
            (Stage::Huddle, Some(side)) => {
                let able = self.teams[side].seats() - self.caught;
                prompt.offer(Move::Plan, Several(able.iter().collect(), 0..=able.len()));
            }
            (Stage::Dark, Some(side)) if self.defender() == Some(seat) => {
                prompt.fallback(Move::Clear);
                if self.teams[side].calls > 0 {
                    prompt.allow(Move::Call);
                }
            }
            (Stage::Dark, _) if self.attackers().contains(seat) => {
                prompt.allow(Move::Cross);
                prompt.pass(Move::Stay);
            }
            (Stage::Freeing, _) if self.votes.choosers().contains(seat) => {
                prompt.offer(Move::Free, self.attackers())
            }
            _ => {}
        }
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match action {
            Move::Tip(vote) | Move::Free(vote) => self.votes.put(seat, vote),
            Move::Choose(other) => self.join(other, table),
            Move::Plan(crossers) => {
                let side = self.side(seat).expect("only a team's members are asked for a plan");
                let crossers = crossers.kinds();
                self.plans[side] = Some(crossers);
                table.tell(self.teams[side].seats(), Event::Planned { seat, crossers });
            }
            Move::Cross | Move::Call => self.choices.put(seat, true),
            Move::Stay | Move::Clear => self.choices.put(seat, false),
        }
    }

    fn close(&mut self, table: &mut Table) {
        match (self.stage, self.defender()) {
            (Stage::Polling, _) => self.count_poll(table),
            (Stage::Huddle, _) => self.darken(table),
            (Stage::Dark, Some(defender)) => self.light(defender, table),
            (Stage::Freeing, _) => {
                let votes: Vec<Seat> = self.votes.open().map(|(_, vote)| vote).collect();
                self.votes = Sealed::new(Seats::EMPTY);
                let chosen = plurality(self.attackers(), votes.into_iter(), &mut table.chance);
                chosen.into_iter().for_each(|seat| self.free(seat, table));
                self.next_turn(table);
            }
            _ => {}
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.side(seat).map_or(0, |side| self.teams[side].points as i32)
    }

    fn pay(&self, outcome: &Outcome, table: &mut Table) {
        table.award(outcome.winners, self.options.prize);
    }

    fn view(&self, viewer: Viewer) -> View {
        let side = if viewer == Viewer::Host {
            Some(self.attacking_side())
        } else {
            viewer.seat().and_then(|seat| self.side(seat))
        };
        View {
            stage: self.stage,
            round: self.round(),
            teams: self.teams.clone(),
            defender: self.defender(),
            caught: self.caught,
            crossings: self.crossings.clone(),
            crossing_points: self.crossings.map(|_, crossings| crossings + 1),
            plan: side.and_then(|side| self.plans[side]),
            votes: self.votes.all_seen_by(viewer),
            choices: self.choices.all_seen_by(viewer),
        }
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        self.plans = [0, 1].map(|side| self.plans[side].filter(|_| self.side(seat) == Some(side)));
        let candidates = if self.stage == Stage::Polling { self.crossings.seats() } else { self.attackers() };
        self.votes.redeal(seat, |_| chance.among(candidates));
        let unable = self.defender().filter(|_| self.teams[self.turn % 2].calls == 0);
        self.choices.redeal(seat, |other| Some(Some(other) != unable && chance.percent(50)));
    }

    /// In the dark the teams are apart, and the defender is alone.
    fn talk(&self, cast: &Cast) -> Vec<Channel> {
        let alone: Seats = self.defender().filter(|_| self.stage == Stage::Dark).into_iter().collect();
        let hall = alone.is_empty().then(|| Channel::hall(cast.everyone()));
        hall.into_iter()
            .chain(self.teams.iter().map(|team| Channel::private("Team", team.seats() - alone)))
            .collect()
    }
}

impl Tellable<Blackout> for Fact {
    fn is_true(&self, game: &Blackout, teller: Seat) -> bool {
        Self::known(&game.view(Viewer::Seat(teller)), teller).contains(self)
    }

    fn known(view: &View, _: Seat) -> Vec<Self> {
        view.plan
            .map(|plan| if plan.is_empty() { Fact::Staying } else { Fact::Crossing }(view.round))
            .into_iter()
            .collect()
    }
}
