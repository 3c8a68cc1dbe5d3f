//! Games that are a chain of simultaneous choices, with nothing else hidden. Each stage is a matrix game whose
//! payoffs are the values of the stages after it.

use crate::matrix::{self, Equilibrium};
use crate::sign;

const DEEPEST: u32 = 12;

/// A position in which both players choose at once.
pub trait MatrixStage: Sized {
    type Action;

    /// A player's actions, of which there is at least one.
    fn actions(&self, player: usize) -> Vec<Self::Action>;

    /// What a player with no plan might do, in groups that are equally likely. It can go beyond [`Self::actions`].
    fn stray_actions(&self, player: usize) -> Vec<Vec<Self::Action>> {
        vec![self.actions(player)]
    }

    fn after(&self, actions: [&Self::Action; 2]) -> StageResult<Self>;

    /// A guess at the payoff, for where the search stops.
    fn estimate(&self) -> f64;
}

/// What a pair of actions leads to: a payoff to player 0, or another stage.
pub enum StageResult<S> {
    Over(f64),
    Stage(S),
}

pub struct SolvedStage<'a, S: MatrixStage> {
    root: &'a S,
    depth: u32,
    pub actions: [Vec<S::Action>; 2],
    pub equilibrium: Equilibrium,
}

/// Solves `root`, looking as many stages ahead as about `budget` pairs of actions allow, and at least one.
pub fn solve<S: MatrixStage>(root: &S, budget: u64) -> SolvedStage<'_, S> {
    let deepen = |depth| {
        let mut search = StageSearch::default();
        let (actions, equilibrium) = search.stage(root, depth);
        (SolvedStage { root, depth, actions, equilibrium }, search)
    };
    let (mut solved, mut search) = deepen(1);
    // The next depth is expected to multiply the pairs by as much as the last one did.
    let mut previous_pairs = 1;
    while search.has_estimated
        && solved.depth < DEEPEST
        && search.pairs * search.pairs / previous_pairs <= budget
    {
        previous_pairs = search.pairs;
        (solved, search) = deepen(solved.depth + 1);
    }
    solved
}

impl<S: MatrixStage> SolvedStage<'_, S> {
    /// What any action earns `player` against the other's equilibrium mix.
    pub fn worth(&self, player: usize, action: &S::Action) -> f64 {
        let answers = self.actions[1 - player].iter().zip(&self.equilibrium.mixes[1 - player]);
        let against = |(answer, chance): (&S::Action, &f64)| {
            let pair = if player == 0 { [action, answer] } else { [answer, action] };
            chance * StageSearch::default().value(self.root.after(pair), self.depth - 1)
        };
        sign(player) * answers.filter(|&(_, &chance)| chance > 0.0).map(against).sum::<f64>()
    }

    /// What an action earns `player` against [`MatrixStage::stray_actions`]. They are many, so each is searched less deeply.
    pub fn worth_against_strays(&self, player: usize, action: &S::Action) -> f64 {
        let against = |answer: &S::Action| {
            let pair = if player == 0 { [action, answer] } else { [answer, action] };
            StageSearch::default().value(self.root.after(pair), self.depth.saturating_sub(2))
        };
        let mut groups = self.root.stray_actions(1 - player);
        groups.retain(|group| !group.is_empty());
        let mean = |group: &Vec<S::Action>| group.iter().map(against).sum::<f64>() / group.len() as f64;
        sign(player) * groups.iter().map(mean).sum::<f64>() / groups.len() as f64
    }
}

#[derive(Default)]
struct StageSearch {
    /// How many pairs of actions it has tried.
    pairs: u64,
    /// Whether any value was an estimate, so that a deeper search could change it.
    has_estimated: bool,
}

impl StageSearch {
    fn stage<S: MatrixStage>(&mut self, at: &S, depth: u32) -> ([Vec<S::Action>; 2], Equilibrium) {
        let [rows, columns] = [0, 1].map(|player| at.actions(player));
        let pairs = rows.iter().flat_map(|row| columns.iter().map(move |column| [row, column]));
        let payoffs: Vec<f64> = pairs.map(|pair| self.value(at.after(pair), depth - 1)).collect();
        self.pairs += payoffs.len() as u64;
        let equilibrium = matrix::solve(&payoffs, columns.len());
        ([rows, columns], equilibrium)
    }

    fn value<S: MatrixStage>(&mut self, next: StageResult<S>, depth: u32) -> f64 {
        match next {
            StageResult::Over(payoff) => payoff,
            StageResult::Stage(stage) if depth > 0 => self.stage(&stage, depth).1.value,
            StageResult::Stage(stage) => {
                self.has_estimated = true;
                stage.estimate()
            }
        }
    }
}
