//! The picker: two players agree on their game, or else ban some and have one drawn.

mod bot;
mod remaining;
#[cfg(test)]
mod tests;

use garnet_core::prelude::*;

pub(crate) use self::remaining::{GameNumber, PlayCounts, RemainingGames};
use crate::supplied::SuppliedOptions;

/// After this many turns without agreement, the bans begin.
const MOST_TURNS: u8 = 6;

#[notation]
pub(crate) enum Move {
    #[say("propose GAME")]
    #[minor]
    Propose(GameNumber),
    #[say("ban GAME")]
    #[minor]
    Ban(GameNumber),
    Pass,
}

#[view]
#[schemars(rename = "Title")]
pub(crate) struct PickableGame {
    pub(crate) id: Text,
    #[unobserved]
    pub(crate) name: Message,
    pub(crate) minutes: u32,
    /// How many matches in a hundred the genius bot wins against the casual one.
    pub(crate) edge: u8,
}

#[view]
#[derive(Copy)]
pub(crate) enum Phase {
    Agreeing {
        /// What the player whose turn it is can agree to.
        proposal: Option<GameNumber>,
        turns: u8,
    },
    Banning {
        left: Pair<u8>,
    },
    Over {
        game: GameNumber,
    },
}

/// Everything is in the open, so this is the state and the view.
#[view]
pub(crate) struct Picker {
    #[last(0)]
    #[serde(rename = "titles")]
    games: Vec<PickableGame>,
    #[serde(rename = "stock")]
    remaining: RemainingGames,
    phase: Phase,
    turn: Seat,
    proposed: Pair<Set<GameNumber>>,
    banned: Pair<Set<GameNumber>>,
}

#[derive(Clone, Debug)]
pub(crate) struct PickerOptions {
    /// The whole pool, in the order of the games' numbers.
    pub(crate) games: Vec<PickableGame>,
    pub(crate) remaining: RemainingGames,
}

#[events]
pub(crate) enum Event {
    Proposed { seat: Seat, game: Message },
    Agreed { seat: Seat, game: Message },
    Passed { seat: Seat },
    Disagreed { bans: u8 },
    Banned { seat: Seat, game: Message },
    Drawn { game: Message, among: u8 },
}

impl Picker {
    pub(crate) fn choice(&self) -> Option<GameNumber> {
        if let Phase::Over { game } = self.phase { Some(game) } else { None }
    }

    fn name(&self, game: GameNumber) -> Message {
        self.games[game.at()].name.clone()
    }

    fn drawable(&self) -> Set<GameNumber> {
        self.remaining.drawable(self.banned[Seat::FIRST] | self.banned[Seat::SECOND])
    }

    fn can_ban(&self) -> bool {
        !self.remaining.fresh().is_empty() && self.drawable().len() > 1
    }

    /// Ends a turn that has not brought agreement. `proposal` is `None` for a pass.
    fn answer(&mut self, proposal: Option<GameNumber>, table: &mut Table) {
        let Phase::Agreeing { proposal: overview, turns } = self.phase else {
            unreachable!("proposals are made only while the players try to agree")
        };
        let have_both_passed = turns > 0 && overview.is_none() && proposal.is_none();
        if !have_both_passed && turns + 1 < MOST_TURNS {
            self.phase = Phase::Agreeing { proposal, turns: turns + 1 };
            self.turn = self.turn.rival();
            return;
        }
        let bans = if self.can_ban() { self.remaining.bans() } else { 0 };
        if bans > 0 {
            table.announce(Event::Disagreed { bans });
        }
        self.ban_or_draw(Seat::FIRST, Pair::both(bans), table);
    }

    fn ban_or_draw(&mut self, turn: Seat, left: Pair<u8>, table: &mut Table) {
        if left[turn] > 0 && self.can_ban() {
            self.phase = Phase::Banning { left };
            self.turn = turn;
            return;
        }
        let drawable = self.drawable();
        let game = table.chance.among(drawable).expect("the bans always leave a game");
        table.announce(Event::Drawn { game: self.name(game), among: drawable.len() as u8 });
        self.settle(game, table);
    }

    fn settle(&mut self, game: GameNumber, table: &mut Table) {
        self.phase = Phase::Over { game };
        table.finish(Outcome::by(Seats::DUEL, |_| ()));
    }
}

impl Game for Picker {
    const INFO: Info = Info { stakes: Stakes::Season, ..Info::DEATH_MATCH };

    type Options = SuppliedOptions<PickerOptions>;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = Self;

    fn start(options: &Self::Options, table: &mut Table) -> Self {
        let PickerOptions { games, remaining } = options.get().clone();
        let none = Pair::both(Set::EMPTY);
        let phase = Phase::Agreeing { proposal: None, turns: 0 };
        let mut picker = Self { games, remaining, phase, turn: Seat::FIRST, proposed: none, banned: none };
        if picker.remaining.choices().len() == 1 {
            picker.ban_or_draw(Seat::FIRST, Pair::default(), table);
        }
        picker
    }

    fn awaited(&self) -> Seats {
        self.turn.into()
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        if seat != self.turn {
            return;
        }
        match self.phase {
            // A proposal in the last turn could not be answered.
            Phase::Agreeing { proposal, turns } if turns + 1 == MOST_TURNS => {
                prompt.offer(Move::Propose, Set::from_iter(proposal))
            }
            Phase::Agreeing { .. } => prompt.offer(Move::Propose, self.remaining.choices()),
            Phase::Banning { .. } => prompt.offer(Move::Ban, self.drawable()),
            Phase::Over { .. } => return,
        }
        prompt.pass(Move::Pass);
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        match (action, self.phase) {
            (Move::Propose(game), Phase::Agreeing { proposal, .. }) if proposal == Some(game) => {
                table.announce(Event::Agreed { seat, game: self.name(game) });
                self.settle(game, table);
            }
            (Move::Propose(game), _) => {
                self.proposed[seat].insert(game);
                table.announce(Event::Proposed { seat, game: self.name(game) });
                self.answer(Some(game), table);
            }
            (action, Phase::Banning { mut left }) => {
                if let Move::Ban(game) = action {
                    self.banned[seat].insert(game);
                    table.announce(Event::Banned { seat, game: self.name(game) });
                } else {
                    table.announce(Event::Passed { seat });
                }
                left[seat] -= 1;
                self.ban_or_draw(seat.rival(), left, table);
            }
            (Move::Pass | Move::Ban(_), _) => {
                table.announce(Event::Passed { seat });
                self.answer(None, table);
            }
        }
    }

    fn score(&self, _: Seat) -> i32 {
        0
    }

    fn view(&self, _: Viewer) -> Self {
        self.clone()
    }

    fn redeal(&mut self, _: Seat, _: &mut Chance) {}
}

impl Narrate for Picker {
    fn message(&self, cast: &Cast) -> Message {
        let games = self.remaining.choices().iter().map(|number| {
            let game = self.name(number);
            match Seats::DUEL.filter(|seat| self.banned[seat].contains(number)).first() {
                Some(seat) => message!(cast, "view-banned-game", number, game, seat),
                None if self.remaining.fresh().contains(number) => message!("view-game", number, game),
                None => message!("view-replay", number, game),
            }
        });
        Message::lines(games.chain([message!("view-replays-left", replays = self.remaining.replays_left())]))
    }
}
