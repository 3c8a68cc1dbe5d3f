//! Each method on a game whose answer is in the textbooks.
#![cfg(test)]

use garnet_solver::efg::Efg;
use garnet_solver::merged::{self, Exploiter, ObservablePosition, Training};
use garnet_solver::stages::{self, MatrixStage, StageResult};
use garnet_solver::{
    Book, GameTree, Node, RandomSource, SequenceForm, StopCondition, TreePosition, alphabeta, ismcts, matrix,
    trials,
};

const GOAL: StopCondition = StopCondition { exploitability: 1e-5, iterations: 20_000 };

struct Dice(u64);

impl RandomSource for Dice {
    fn below(&mut self, bound: u32) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * u64::from(bound)) >> 32) as u32
    }
}

#[track_caller]
fn near(found: f64, expected: f64, slack: f64) {
    assert!((found - expected).abs() <= slack, "{found} is not {expected}");
}

/// Kuhn poker. Each action is `p` for pass or `b` for bet.
#[derive(Clone, Default)]
struct Kuhn(Option<[u64; 2]>, String);

impl TreePosition for Kuhn {
    fn node(&self) -> Node {
        let Some(cards) = self.0 else { return Node::Chance { branches: 6 } };
        let showdown = if cards[0] > cards[1] { 1.0 } else { -1.0 };
        match self.1.as_str() {
            "pp" => Node::Over(showdown),
            "bb" | "pbb" => Node::Over(2.0 * showdown),
            "bp" => Node::Over(1.0),
            "pbp" => Node::Over(-1.0),
            bets => {
                let (player, place) =
                    (bets.len() % 2, ["", "p", "b", "pb"].iter().position(|&known| known == bets));
                Node::Decision {
                    player,
                    knows: cards[player] * 4 + place.expect("a known round of bets") as u64,
                    branches: 2,
                }
            }
        }
    }

    fn child(&self, branch: usize) -> Self {
        match self.0 {
            None => Self(Some([[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]][branch]), String::new()),
            cards => Self(cards, format!("{}{}", self.1, ["p", "b"][branch])),
        }
    }

    fn odds(&self, _: usize) -> f64 {
        1.0 / 6.0
    }
}

#[test]
fn kuhn_poker_costs_the_first_player_an_eighteenth() {
    let solution = Kuhn::default().solve(GOAL, &mut |_| {}).unwrap();
    near(solution.value, -1.0 / 18.0, 2e-5);
    assert!(solution.reached.exploitability <= 1e-5);
    // The second player's strategy is unique. Their second set is the queen facing a bet, which calls a third of the time.
    let queen = solution.decisions().find(|set| (set.player, set.infoset) == (2, 2)).unwrap();
    near(queen.probabilities[1], 1.0 / 3.0, 1e-3);
}

#[test]
fn the_best_responses_to_random_kuhn_poker_earn_a_half_and_five_twelfths() {
    let form = SequenceForm::new(&Kuhn::default()).unwrap();
    near(form.best_response(0, |_, policy| policy.fill(0.5)), 0.5, 1e-12);
    near(form.best_response(1, |_, policy| policy.fill(0.5)), 5.0 / 12.0, 1e-12);
}

#[test]
fn a_written_file_reads_back_as_the_same_game() {
    let mut file = vec![];
    Kuhn::default().write_efg("A \"quoted\" title", &mut file).unwrap();
    let game = Efg::read(&String::from_utf8(file).unwrap()).unwrap();
    let [direct, read] =
        [&Kuhn::default() as &dyn GameTree, &game.root()].map(|game| game.solve(GOAL, &mut |_| {}).unwrap());
    for (direct, read) in direct.decisions().zip(read.decisions()) {
        assert_eq!((direct.player, direct.infoset), (read.player, read.infoset));
        near(direct.probabilities[0], read.probabilities[0], 1e-3);
    }
}

const HEADER: &str = "EFG 2 R \"\" { \"A\" \"B\" }\n";

/// The chances of a file's one draw, as they are written back.
fn rewritten(chances: &[String]) -> Vec<String> {
    let actions: String = chances.iter().map(|chance| format!("\"\" {chance} ")).collect();
    let endings = "t \"\" 0\n".repeat(chances.len());
    let game = Efg::read(&format!("{HEADER}c \"\" 1 \"\" {{ {actions}}} 0\n{endings}")).unwrap();
    let mut file = vec![];
    game.root().write_efg("", &mut file).unwrap();
    let file = String::from_utf8(file).unwrap();
    let (_, listed) = file.lines().nth(1).unwrap().split_once('{').unwrap();
    listed.split_whitespace().skip(1).step_by(2).take(chances.len()).map(str::to_owned).collect()
}

#[test]
fn chances_are_written_as_the_fractions_that_they_stand_for() {
    for (read, written) in [
        ("0.333 0.333 0.333", "1/3 1/3 1/3"),
        ("0.1 0.2 0.7", "1/10 1/5 7/10"),
        ("0 1", "0 1"),
        ("1/2193360 2193359/2193360", "1/2193360 2193359/2193360"),
    ] {
        assert_eq!(rewritten(&Vec::from_iter(read.split(' ').map(str::to_owned))).join(" "), written);
    }
}

#[test]
fn the_rounding_in_a_sum_of_many_chances_does_not_hide_their_fraction() {
    // The 10,000 deals of Indian Hold'em: how many there are of each weight.
    let deals = [(10, 24), (270, 144), (360, 96), (4320, 192), (5040, 256)];
    let chances = deals.map(|(count, weight)| vec![format!("{weight}/2193360"); count]).concat();
    assert_eq!(rewritten(&chances)[0], "1/91390");
}

#[test]
fn any_chances_are_written_to_add_up_to_exactly_one() {
    let mut dice = Dice(1);
    for size in 2..60 {
        let weights = Vec::from_iter((0..size).map(|_| f64::from(1 + dice.below(1000)).sqrt()));
        let chances = Vec::from_iter(weights.iter().map(|weight| weight / weights.iter().sum::<f64>()));
        let written = rewritten(&Vec::from_iter(chances.iter().map(f64::to_string)));
        let mut sum = [0_u128, 1];
        for (fraction, chance) in written.iter().zip(chances) {
            let (above, below) = fraction.split_once('/').unwrap();
            let [above, below] = [above, below].map(|number| number.parse::<u128>().unwrap());
            near(above as f64 / below as f64, chance, 1e-12);
            sum = in_lowest_terms([sum[0] * below + above * sum[1], sum[1] * below]);
        }
        assert_eq!(sum, [1, 1], "{written:?}");
    }
}

fn in_lowest_terms(fraction: [u128; 2]) -> [u128; 2] {
    let [mut divisor, mut remainder] = fraction;
    while remainder > 0 {
        (divisor, remainder) = (remainder, divisor % remainder);
    }
    fraction.map(|number| number / divisor)
}

#[test]
fn a_file_can_leave_out_what_it_has_said_and_pay_along_the_way() {
    // Matching pennies for 3 and 1 or else nothing is worth 3/4. The root pays a further half.
    let nodes = r#"p "" 1 7 "" { "H" "T" } 9 "toll" { 1/2, -0.5 }
        p "" 2 4 "" { "H" "T" } 0  t "" 1 "" { 3, -3 }  t "" 0
        p "" 2 4 0  t "" 0  t "" 2 "" {1 -1}"#;
    let game = Efg::read(&format!("\u{feff}{HEADER}{nodes}").replace('\n', "\r\n")).unwrap();
    let solution = game.root().solve(GOAL, &mut |_| {}).unwrap();
    near(solution.value, 1.25, 1e-4);
    assert_eq!(Vec::from_iter(solution.decisions().map(|set| (set.player, set.infoset))), [(1, 7), (2, 4)]);
}

#[test]
fn a_bad_file_names_its_line_and_cause() {
    let deep = "p \"\" 1 1 \"\" { \"a\" } 0 ".repeat(600);
    for (nodes, expected) in [
        ("p \"\" 3 1", "line 2: Expected player 1 or 2, not 3."),
        (
            "p \"\" 1 1 \"\" { \"a\" \"b\" } 0\nt \"\" 0",
            "line 3: The file ends where a node (p, c or t) should be.",
        ),
        ("c \"\" 1 \"\" { \"a\" 1/2 \"b\" 1/3 } 0", "add up to 1"),
        ("p \"\" 1 1 \"\" { \"a\" \"b\" } 0 t \"\" 0 t \"\" 1 \"\" { 1 1 }", "not zero-sum"),
        ("t \"\" 1 \"\" { 1/0 1 }", "Expected a payoff"),
        ("t \"\" 1 \"\" { inf 1 }", "Expected a payoff"),
        ("t \"\" 1 \"\" { -20000000000000000000 1 }", "too large: a payoff must be under 1e15"),
        ("t \"\" 1 \"\" { 1e400/1e400 1 }", "too large"),
        ("t \"\" 1 \"\" { 1,5 -1,5 }", "A comma separates numbers"),
        ("t \"\" 1", "Outcome 1 needs its payoffs."),
        ("t \"\" 0 t \"\" 0", "the file goes on"),
        ("t \"", "never closed"),
        (&deep, "at most 500 nodes"),
    ] {
        let fault = Efg::read(&format!("{HEADER}{nodes}")).unwrap_err().to_string();
        assert!(fault.contains(expected), "{fault}");
    }
    let forgetful =
        Efg::read(&format!("{HEADER}p \"\" 1 1 \"\" {{ \"a\" }} 0 p \"\" 1 1 0 t \"\" 0")).unwrap();
    assert!(forgetful.root().solve(GOAL, &mut |_| {}).unwrap_err().to_string().contains("perfect recall"));
}

#[test]
fn neither_side_of_a_matrix_game_can_do_better() {
    let mut dice = Dice(1);
    for _ in 0..500 {
        let (rows, columns) = (1 + dice.below(12) as usize, 1 + dice.below(12) as usize);
        let payoffs: Vec<f64> = (0..rows * columns).map(|_| f64::from(dice.below(3)) - 1.0).collect();
        let matrix::Equilibrium { value, mixes: [down, across] } = matrix::solve(&payoffs, columns);
        let row =
            |row| (0..columns).map(|column| payoffs[row * columns + column] * across[column]).sum::<f64>();
        let column = |column| (0..rows).map(|row| payoffs[row * columns + column] * down[row]).sum::<f64>();
        near((0..rows).map(row).fold(f64::MIN, f64::max), value, 1e-8);
        near((0..columns).map(column).fold(f64::MAX, f64::min), value, 1e-8);
    }
}

/// The inspection game: one inspection in this many days, and a smuggler who must cross on one of them.
struct Inspection(u32);

impl MatrixStage for Inspection {
    type Action = bool;

    fn actions(&self, _: usize) -> Vec<bool> {
        if self.0 == 1 { vec![true] } else { vec![true, false] }
    }

    fn after(&self, [&inspects, &crosses]: [&bool; 2]) -> StageResult<Self> {
        if inspects || crosses {
            StageResult::Over(f64::from(inspects && crosses))
        } else {
            StageResult::Stage(Self(self.0 - 1))
        }
    }

    fn estimate(&self) -> f64 {
        0.0
    }
}

#[test]
fn an_inspector_with_five_days_to_cover_catches_one_smuggler_in_five() {
    let solved = stages::solve(&Inspection(5), 1000);
    near(solved.equilibrium.value, 0.2, 1e-9);
    near(solved.equilibrium.mixes[0][0], 0.2, 1e-9);
    near(solved.worth(1, &true), -0.2, 1e-9);
}

/// Take one to three, and whoever takes the last wins. The second number is the mover.
#[derive(Clone, Copy)]
struct Nim(u32, usize);

impl alphabeta::AlternatingGame for Nim {
    type Move = u32;
    const MOVES: usize = 4;

    fn moves(&self) -> impl Iterator<Item = u32> {
        1..=self.0.min(3)
    }

    fn after(&self, taken: u32) -> Self {
        Self(self.0 - taken, 1 - self.1)
    }

    fn verdict(&self) -> Option<bool> {
        (self.0 == 0).then_some(false)
    }

    fn estimate(&self) -> i32 {
        0
    }

    fn hash(&self) -> u64 {
        self.0.into()
    }

    fn index(taken: u32) -> usize {
        taken as usize
    }
}

impl ismcts::SampledGame for Nim {
    type Move = u32;

    fn result(&self) -> Option<f64> {
        (self.0 == 0).then_some(self.1 as f64)
    }

    fn mover(&self) -> usize {
        self.1
    }

    fn moves(&self) -> impl Iterator<Item = u32> {
        alphabeta::AlternatingGame::moves(self)
    }

    fn guess(&self, random: &mut impl RandomSource) -> u32 {
        1 + random.below(self.0.min(3))
    }

    fn play(&mut self, taken: u32) {
        *self = alphabeta::AlternatingGame::after(self, taken);
    }
}

#[test]
fn both_searches_leave_a_multiple_of_four_in_nim() {
    for heap in 3..40 {
        let line = alphabeta::AlphaBetaSearch::new(20_000).best(&Nim(heap, 0), vec![1, 2, 3]).unwrap();
        let moves_to_end = (heap / 4 * 2 + u32::from(heap % 4 > 0)) as i32;
        assert_eq!(line.score.abs(), alphabeta::WON - moves_to_end, "{heap}");
        assert!(if heap % 4 == 0 { line.score < 0 } else { line.best == heap % 4 }, "{heap}");
    }
    for heap in [5, 6, 7, 9, 10, 11] {
        assert_eq!(ismcts::search(4000, &mut Dice(2), |_| Nim(heap, 1))[0].action, heap % 4, "{heap}");
    }
}

/// Coins of different weights, all tossed by one draw.
struct Coins(Dice, [u32; 6], u32);

impl trials::TrialRunner for Coins {
    fn sample(&mut self) {
        self.2 = self.0.below(100);
    }

    fn attempt(&mut self, coin: usize) -> (f64, u64) {
        (f64::from(self.2 < self.1[coin]), 1)
    }
}

#[test]
fn trials_find_the_best_coin_and_keep_the_first_among_equals() {
    let best = |coins| trials::run(&mut Coins(Dice(3), coins, 0), 6, 1, 3000).best(1.0);
    assert_eq!(best([50, 20, 55, 60, 45, 10]), 3);
    assert_eq!(best([50, 50, 50, 40, 50, 50]), 0);
}

/// Matching pennies in which heads pays the first player 1, and tails a half.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Pennies(Option<usize>, Option<usize>);

impl TreePosition for Pennies {
    fn node(&self) -> Node {
        match *self {
            Self(Some(first), Some(second)) => {
                Node::Over(if first == second { [1.0, 0.5][first] } else { 0.0 })
            }
            Self(first, _) => {
                Node::Decision { player: first.iter().len(), knows: first.iter().len() as u64, branches: 2 }
            }
        }
    }

    fn child(&self, branch: usize) -> Self {
        if self.0.is_none() { Self(Some(branch), None) } else { Self(self.0, Some(branch)) }
    }
}

impl ObservablePosition for Pennies {
    fn seen(&self, _: usize) -> u64 {
        0
    }
}

#[test]
fn a_trained_book_nears_the_equilibrium_and_survives_storage() {
    let gains = |book| [0, 1].map(|player| Exploiter { book, player }.exact(Pennies::default()));
    let empty = Book::default();
    assert_eq!(gains(&empty), [0.5, -0.25]);
    let book =
        merged::train(Pennies::default(), Training { iterations: 300, temperature: 0.03 }, &mut |_| {})
            .unwrap();
    let [first, second] = gains(&book);
    // The temperature costs up to 0.03 ln 2, and rounding up to a fortieth.
    near(first, 1.0 / 3.0, 0.046);
    near(second, -1.0 / 3.0, 0.046);
    assert_eq!(Book::from_bytes(&book.to_bytes()).as_ref(), Ok(&book));
}
