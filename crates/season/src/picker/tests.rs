use std::collections::BTreeSet;

use garnet_core::Setup;
use garnet_core::log::Mover;
use garnet_referee::{Referee, TypedReferee};

use super::*;

fn open(remaining: &RemainingGames) -> Box<Referee> {
    let games = vec![PickableGame { id: "game".into(), name: "Game".into(), minutes: 1, edge: 50 }; 9];
    let options = PickerOptions { games, remaining: remaining.clone() };
    let mut supply = |supplied: &mut SuppliedOptions<_>| supplied.set(options.clone());
    let mut referee: Box<Referee> =
        TypedReferee::<Picker>::start_with(&Setup::new("picker", ["Ann", "Bo"]), &mut supply).unwrap();
    referee.simplify(false);
    referee
}

/// Tries every move from every position, and returns the games that can come of it and the most bans by one player.
fn explore(remaining: &RemainingGames) -> (Set<GameNumber>, usize) {
    let mut games = Set::EMPTY;
    let mut most_bans = 0;
    let mut seen = BTreeSet::new();
    let mut open = vec![open(remaining)];
    let every_move: Vec<Move> = GameNumber::every()
        .take(9)
        .flat_map(|game| [Move::Propose(game), Move::Ban(game)])
        .chain([Move::Pass])
        .collect();
    while let Some(referee) = open.pop() {
        let picker = referee.game_as::<Picker>().unwrap();
        most_bans = most_bans.max(picker.banned[Seat::FIRST].len());
        if referee.is_over() {
            let game = picker.choice().unwrap();
            let is_drawn = picker.proposed == Pair::both(Set::EMPTY);
            assert!(Seats::DUEL.iter().all(|seat| !picker.banned[seat].contains(game)));
            assert!(!is_drawn || remaining.fresh().is_empty() || remaining.fresh().contains(game));
            games.insert(game);
        } else if seen
            .insert(format!("{:?}", (picker.phase, picker.turn, Vec::from_iter(picker.drawable().iter()))))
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
    let whole = RemainingGames::new(&PlayCounts::unplayed([true; 9].into_iter()), 2);
    let mut level = BTreeSet::from([whole.clone()]);
    let mut states = 0;
    let mut shapes = BTreeSet::new();
    for played in 0..11 {
        for remaining in &level {
            let fresh = remaining.fresh().len();
            let twice = remaining.played(2).len();
            assert_eq!(fresh + remaining.replays_left(), 11 - played);
            let allowed = if twice < 2 { remaining.fresh() | remaining.played(1) } else { remaining.fresh() };
            assert!(
                !allowed.is_empty()
                    && remaining.choices() == allowed
                    && !remaining.drawable(Set::EMPTY).is_empty()
            );
            if shapes.insert((fresh, twice)) {
                let bans = [3, 3, 2, 2, 2, 1, 1, 1, 0, 0, 0][played].min(fresh.saturating_sub(1));
                assert_eq!(explore(remaining), (allowed, bans), "{remaining:?}");
            }
        }
        states += level.len();
        let next = |remaining: &RemainingGames| {
            Vec::from_iter(
                remaining.choices().iter().map(|game| RemainingGames::new(&remaining.counts_after(game), 2)),
            )
        };
        level = level.iter().flat_map(next).collect();
    }
    // With none, one or two games played twice, each of the rest is fresh or not. The 36 spent pools start afresh.
    assert_eq!(states, 512 + 9 * 256 + 36 * 128 - 36);
    assert_eq!(level, BTreeSet::from([whole]));
}
