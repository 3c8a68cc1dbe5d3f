//! Laser Chess: move or turn one mirror, and then both lasers fire.

mod board;
mod bot;
mod explain;
mod genius;
mod layout;
mod words;

use garnet_core::prelude::*;
use garnet_parts::grid_constants;

use self::board::{Board, Piece, PieceKind, Ray, Side, Square};
pub use self::words::Event;
use self::words::Objection;

#[options]
pub struct Options {
    #[read(switch(false))]
    one_beam: bool,
    #[read(number(200, 1..=1000))]
    turn_cap: u32,
    #[read(secret(layout::read))]
    layout: Option<Layout>,
}

/// An opening position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout(Board);

#[notation]
#[derive(Copy)]
pub enum Move {
    #[say("move SQUARE SQUARE")]
    #[seen]
    Go(Square, Square),
    #[say("turn SQUARE SIDE")]
    #[seen]
    Turn(Square, Side),
}

#[view]
#[derive(Copy)]
pub struct Placed {
    pub square: Square,
    pub piece: Piece,
}

#[view]
pub struct View {
    pub turn: Seat,
    /// Both players' moves so far.
    pub moves: u32,
    pub one_beam: bool,
    #[last(20)]
    pub pieces: Vec<Placed>,
    /// The last shot, or at the start where the beams would go.
    #[last(0)]
    pub rays: Vec<Ray>,
    /// What that shot took off the board.
    #[last(0)]
    pub struck: Vec<Placed>,
}

/// All that the bot needs to look ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Position {
    board: Board,
    turn: Seat,
    one_beam: bool,
}

impl Position {
    fn own(&self) -> impl Iterator<Item = Square> {
        self.board.owned(self.turn).iter()
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.own().flat_map(|from| {
            let steps = self.board.steps(from).iter().map(move |to| Move::Go(from, to));
            steps.chain(self.board.turns(from).iter().map(move |side| Move::Turn(from, side)))
        })
    }

    /// Moves a piece, and says whose lasers then fire.
    fn aim(&mut self, action: Move) -> Seats {
        match action {
            Move::Go(from, to) => self.board.shift(from, to),
            Move::Turn(square, side) => self.board.turn(square, side),
        }
        let mover = self.turn;
        self.turn = mover.rival();
        if self.one_beam { mover.into() } else { Seats::DUEL }
    }

    fn after(mut self, action: Move, watch: impl FnMut(Ray)) -> Self {
        let firing = self.aim(action);
        self.board.remove(self.board.fire(firing, watch));
        self
    }

    /// If both kings have gone, whoever moved last has lost.
    fn winner(&self) -> Option<Seat> {
        let mover = self.turn.rival();
        [mover, self.turn].into_iter().find(|&seat| self.board.king(seat).is_none()).map(Seat::rival)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LaserChess {
    position: Position,
    /// The board as the lasers last found it, and whose they were.
    shot: (Board, Seats),
    moves: u32,
    cap: u32,
}

impl Game for LaserChess {
    const INFO: Info = Info {
        minutes: 15,
        has_opener: true,
        is_open_ended: true,
        variants: &[Variant::duel("s2e5", label!("variant-s2e5"))],
        ..Info::DEATH_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = View;

    fn start(options: &Options, table: &mut Table) -> Self {
        let Layout(board) = options.layout.unwrap_or(*layout::AIRED);
        let position = Position { board, turn: table.first(), one_beam: options.one_beam };
        Self { position, shot: (board, Seats::DUEL), moves: 0, cap: options.turn_cap }
    }

    fn awaited(&self) -> Seats {
        self.position.turn.into()
    }

    fn prompt(&self, seat: Seat, prompt: &mut Prompt<Move>) {
        let board = &self.position.board;
        for square in self.position.own().filter(|_| seat == self.position.turn) {
            prompt.offer(Move::Go, (Set::one(square), board.steps(square)));
            prompt.offer(Move::Turn, (Set::one(square), board.turns(square)));
        }
    }

    fn objection(&self, seat: Seat, action: &Move) -> Option<Refusal> {
        let (Move::Go(square, _) | Move::Turn(square, _)) = *action;
        let objection = match (self.position.board.at(square).filter(|piece| piece.owner == seat), *action) {
            (None, _) => Objection::NoPiece(square),
            (Some(Piece { kind: PieceKind::Laser, .. }), Move::Go(..)) => Objection::LaserMoved,
            (_, Move::Turn(_, side)) if !self.position.board.turns(square).contains(side) => {
                Objection::LaserFacesOut
            }
            _ => return None,
        };
        Some(objection.into())
    }

    fn play(&mut self, seat: Seat, action: Move, table: &mut Table) {
        let firing = self.position.aim(action);
        let board = self.position.board;
        let hit = board.fire(firing, |_| {});
        (self.shot, self.moves) = ((board, firing), self.moves + 1);
        self.position.board.remove(hit);
        table.announce(match action {
            Move::Go(from, to) => Event::Moved { seat, from, to },
            Move::Turn(square, side) => Event::Turned { seat, square, side },
        });
        for (square, Piece { kind, owner, .. }) in
            hit.iter().filter_map(|square| Some((square, board.at(square)?)))
        {
            table.reveal(Event::Struck { owner, kind, square });
        }
        if let Some(winner) = self.position.winner() {
            table.finish(Outcome::won_by(winner));
        } else if self.moves.is_multiple_of(2) && table.capped(self.moves / 2, self.cap, CapUnit::Move) {
            table.finish_at_cap(|seat| self.score(seat));
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        self.position.board.count(seat)
    }

    fn view(&self, _: Viewer) -> View {
        let (Position { board, turn, one_beam }, (aimed, firing), mut rays) =
            (self.position, self.shot, vec![]);
        aimed.fire(firing, |ray| rays.push(ray));
        let placed = |(square, piece)| Placed { square, piece };
        let struck = aimed.pieces().filter(|&(square, _)| board.at(square).is_none()).map(placed).collect();
        View { turn, moves: self.moves, one_beam, pieces: board.pieces().map(placed).collect(), rays, struck }
    }

    #[inline]
    fn constants() -> Constants {
        grid_constants::<Square>()
    }

    fn redeal(&mut self, _: Seat, _: &mut Chance) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(position: Position, depth: u32) -> usize {
        let below = |next: Position| if next.winner().is_some() { 0 } else { count(next, depth - 1) };
        position
            .moves()
            .map(|action| if depth == 1 { 1 } else { below(position.after(action, |_| {})) })
            .sum()
    }

    #[test]
    fn move_counts_match_the_data_file() {
        let position = Position { board: layout::AIRED.0, turn: Seat::FIRST, one_beam: false };
        let expected = include_str!("move-counts.txt").lines().filter(|line| !line.starts_with('#'));
        assert_eq!(
            (1..=3).map(|depth| count(position, depth).to_string()).collect::<Vec<_>>(),
            expected.collect::<Vec<_>>()
        );
    }

    #[test]
    fn the_first_beam_passes_e1_e4_and_d4_and_leaves_southward() {
        let mut way = vec![];
        let hit =
            layout::AIRED.0.fire(Seat::FIRST.into(), |ray| way.push(format!("{} {}", ray.from, ray.heading)));
        let expected = "A1 east, B1 east, C1 east, D1 east, E1 north, E2 north, E3 north, E4 west, D4 south, D3 south, D2 south, D1 south";
        assert_eq!((way.join(", ").as_str(), hit), (expected, Set::EMPTY));
    }
}
