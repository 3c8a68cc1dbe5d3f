//! Black and White: nine tiles each, laid face down, with only their colours showing.

mod bot;
mod explain;
mod genius;
mod knowledge;
mod model;
mod view;
mod words;

use garnet_core::prelude::*;
use garnet_parts::Reruns;

pub use self::view::View;
pub use self::words::Event;
use self::words::Objection;

#[piece(0..=8)]
pub struct Tile(u8);

#[piece]
pub enum Colour {
    Black,
    White,
}

impl Tile {
    pub fn colour(self) -> Colour {
        if self.0.is_multiple_of(2) { Colour::Black } else { Colour::White }
    }
}

#[options]
pub struct Options {
    #[read(number(9, 2..=9))]
    tiles: u8,
}

#[notation]
pub enum Move {
    #[say("play TILE")]
    Play(Tile),
}

#[derive(Clone, Debug, PartialEq)]
pub struct BlackAndWhite {
    full_rack: Set<Tile>,
    reruns: Reruns,
    /// Who led the first hand of this game.
    opener: Seat,
    racks: Pair<Set<Tile>>,
    points: Pair<u8>,
    turn: Seat,
    /// The tile that is waiting for an answer.
    lead: Option<Tile>,
    /// This game's hands; only the first `played` are real.
    hands: [Pair<Tile>; 9],
    played: usize,
}

impl BlackAndWhite {
    fn new_game(full_rack: Set<Tile>, reruns: Reruns, opener: Seat) -> Self {
        Self {
            full_rack,
            reruns,
            opener,
            racks: Pair::both(full_rack),
            points: Pair::both(0),
            turn: opener,
            lead: None,
            hands: [Pair::both(Tile(0)); 9],
            played: 0,
        }
    }

    fn score_hand(&mut self, tiles: Pair<Tile>, table: &mut Table) {
        let (leader, winner) = (self.turn.rival(), tiles.leader());
        self.hands[self.played] = tiles;
        self.played += 1;
        self.turn = winner.unwrap_or(leader);
        self.points = Pair::from_fn(|seat| self.points[seat] + u8::from(tiles[seat] > tiles[seat.rival()]));
        table.reveal(Event::Scored { winner, points: self.points });

        let hands_left = self.racks[leader].len() as u8;
        let margin = self.points[leader].abs_diff(self.points[leader.rival()]);
        if margin > hands_left || hands_left == 0 {
            self.end_game(table);
        }
    }

    fn end_game(&mut self, table: &mut Table) {
        if let Some(winner) = self.points.leader() {
            table.finish(Outcome::won_by(winner));
        } else if self.reruns.after_draw(table) {
            *self = Self::new_game(self.full_rack, self.reruns, self.opener.rival());
        }
    }
}

impl Game for BlackAndWhite {
    const INFO: Info = Info {
        minutes: 5,
        has_opener: true,
        variants: &[Variant::duel("s2e9", label!("variant-s2e9"))],
        ..Info::DEATH_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        Self::new_game((0..options.tiles).map(Tile).collect(), Reruns::default(), table.first())
    }

    fn awaited(&self) -> Seats {
        Seats::one(self.turn)
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        if seat == self.turn {
            prompt.offer(Move::Play, self.racks[seat]);
        }
    }

    fn objection(&self, seat: Seat, &Move::Play(tile): &Move) -> Option<Refusal> {
        let played = self.full_rack - self.racks[seat];
        if played.contains(tile) {
            return Some(Objection::AlreadyPlayed(tile).into());
        }
        None
    }

    fn play(&mut self, seat: Seat, Move::Play(tile): Move, table: &mut Table) {
        self.racks[seat].remove(tile);
        table.announce(Event::Laid { seat, colour: tile.colour(), leads: self.lead.is_none() });
        table.tell(seat, Event::Chose { seat, tile });
        match self.lead.take() {
            None => (self.lead, self.turn) = (Some(tile), seat.rival()),
            Some(lead) => {
                self.score_hand(Pair::from_fn(|side| if side == seat { tile } else { lead }), table)
            }
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.points[seat].into()
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self, viewer)
    }

    fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        let rival = seat.rival();
        let possible = knowledge::rival_orders(&self.view(Viewer::Seat(seat)), seat);
        let Some(order) = chance.pick(&possible) else { return };
        self.racks[rival] = self.full_rack - order.iter().copied().collect();
        for (hand, &tile) in self.hands[..self.played].iter_mut().zip(order) {
            hand[rival] = tile;
        }
        self.lead = order.get(self.played).copied().or(self.lead);
    }
}

#[cfg(test)]
mod tests {
    use garnet_core::Setup;
    use garnet_core::log::Mover;
    use garnet_referee::{Referee, TypedReferee};

    use super::*;

    /// Counts the drawn games when the first seat plays its tiles in rising order and the second in any.
    fn draws(referee: &Referee) -> u32 {
        let Some(game) = referee.game_as::<BlackAndWhite>().filter(|_| !referee.is_over()) else { return 0 };
        if game.reruns.game() > 1 {
            return 1;
        }
        let tiles = game.racks[game.turn].iter().take(if game.turn == Seat::FIRST { 1 } else { 9 });
        let after = |tile| {
            let mut next = referee.copy();
            next.play(Mover::Player, game.turn, &Move::Play(tile).phrase());
            draws(&next)
        };
        tiles.map(after).sum()
    }

    #[test]
    fn of_all_pairings_83122_are_drawn() {
        let mut referee: Box<Referee> =
            TypedReferee::<BlackAndWhite>::start(&Setup::new("black-and-white", ["Ann", "Bo"])).unwrap();
        referee.simplify(false);
        assert_eq!(draws(&referee), 83_122);
    }
}
