use std::collections::BTreeSet;

use garnet_core::Setup;
use garnet_core::log::Mover;
use garnet_referee::{Referee, TypedReferee};

use super::*;

fn open(stock: &Stock) -> Box<Referee> {
    let titles = vec![Title { id: "game".into(), name: "Game".into(), minutes: 1, edge: 50 }; 9];
    let mut hand = |handed: &mut Handed<_>| handed.0 = Some((titles.clone(), stock.clone()));
    let mut referee: Box<Referee> =
        TypedReferee::<Picker>::start_with(&Setup::new("picker", ["Ann", "Bo"]), &mut hand).unwrap();
    referee.simplify(false);
    referee
}

/// Tries every move from every position, and returns the games that can come of it and the most bans by one player.
fn explore(stock: &Stock) -> (Set<Number>, usize) {
    let (mut games, mut most_bans, mut seen, mut open) = (Set::EMPTY, 0, BTreeSet::new(), vec![open(stock)]);
    let every_move: Vec<Move> = Number::every()
        .take(9)
        .flat_map(|game| [Move::Propose(game), Move::Ban(game)])
        .chain([Move::Pass])
        .collect();
    while let Some(referee) = open.pop() {
        let picker = referee.game_as::<Picker>().unwrap();
        most_bans = most_bans.max(picker.banned[Seat::FIRST].len());
        if referee.is_over() {
            let (game, is_drawn) = (picker.choice().unwrap(), picker.proposed == Pair::both(Set::EMPTY));
            assert!(Seats::DUEL.iter().all(|seat| !picker.banned[seat].contains(game)));
            assert!(!is_drawn || stock.fresh().is_empty() || stock.fresh().contains(game));
            games.insert(game);
        } else if seen
            .insert(format!("{:?}", (picker.phase, picker.turn, Vec::from_iter(picker.hat().iter()))))
        {
            let mut prompt = Prompt::default();
            picker.prompt(picker.turn, &mut prompt);
            assert!(prompt.allows(&Move::Pass));
            for action in every_move.iter().filter(|action| prompt.allows(action)) {
                let mut next = referee.copy();
                next.play(Mover::Player, picker.turn, &action.phrase());
                open.push(next);
            }
        }
    }
    (games, most_bans)
}

/// The picker treats its games alike, so each shape of pool has its moves explored once.
#[test]
fn every_state_of_the_pool_reaches_a_game() {
    let whole = Stock::new(&Plays::none([true; 9].into_iter()), 2);
    let (mut level, mut states, mut shapes) = (BTreeSet::from([whole.clone()]), 0, BTreeSet::new());
    for played in 0..11 {
        for stock in &level {
            let (fresh, twice) = (stock.fresh().len(), stock.played(2).len());
            assert_eq!(fresh + stock.slots(), 11 - played);
            let allowed = if twice < 2 { stock.fresh() | stock.played(1) } else { stock.fresh() };
            assert!(!allowed.is_empty() && stock.choices() == allowed && !stock.hat(Set::EMPTY).is_empty());
            if shapes.insert((fresh, twice)) {
                let bans = [3, 3, 2, 2, 2, 1, 1, 1, 0, 0, 0][played].min(fresh.saturating_sub(1));
                assert_eq!(explore(stock), (allowed, bans), "{stock:?}");
            }
        }
        states += level.len();
        let next = |stock: &Stock| {
            Vec::from_iter(stock.choices().iter().map(|game| Stock::new(&stock.after(game), 2)))
        };
        level = level.iter().flat_map(next).collect();
    }
    // With none, one or two games played twice, each of the rest is fresh or not. The 36 spent pools start afresh.
    assert_eq!(states, 512 + 9 * 256 + 36 * 128 - 36);
    assert_eq!(level, BTreeSet::from([whole]));
}
