//! Gambit's `.efg` files, for two players whose payoffs always have the same sum.

mod fractions;
mod read;
mod tokens;

use std::io::{self, Write};

use rustc_hash::FxHashMap;

pub use self::read::{Efg, EfgPosition};
pub use self::tokens::EfgError;
use crate::{Node, TreePosition};

/// Actions are labelled by their places, which is the only labelling that OpenSpiel reads correctly.
pub(crate) fn write(root: &impl TreePosition, title: &str, out: &mut dyn Write) -> io::Result<()> {
    let title = title.replace('\\', "\\\\").replace('"', "\\\"");
    writeln!(out, "EFG 2 R \"{title}\" {{ \"Player 1\" \"Player 2\" }} \"\"")?;
    EfgWriter { out, numbers: Default::default(), draws: 0, endings: 0 }.visit(root)
}

struct EfgWriter<'a> {
    out: &'a mut dyn Write,
    /// For each player, the number in the file of each information set's key.
    numbers: [FxHashMap<u64, u64>; 2],
    draws: u64,
    endings: u64,
}

impl EfgWriter<'_> {
    fn visit<P: TreePosition>(&mut self, at: &P) -> io::Result<()> {
        let branches = match at.node() {
            Node::Over(payoff) => {
                self.endings += 1;
                // Adding to zero keeps "-0" out of the file.
                return writeln!(
                    self.out,
                    "t \"\" {} \"\" {{ {} {} }}",
                    self.endings,
                    payoff + 0.0,
                    0.0 - payoff
                );
            }
            Node::Chance { branches } => {
                self.draws += 1;
                write!(self.out, "c \"\" {} \"\" {{", self.draws)?;
                let chances = (0..branches).map(|branch| at.odds(branch)).collect();
                for (branch, chance) in fractions::adding_to_one(chances).iter().enumerate() {
                    write!(self.out, " \"{branch}\" {chance}")?;
                }
                branches
            }
            Node::Decision { player, knows, branches } => {
                let next = if P::IS_NUMBERED { knows } else { self.numbers[player].len() as u64 + 1 };
                let number = *self.numbers[player].entry(knows).or_insert(next);
                write!(self.out, "p \"\" {} {number} \"{number}\" {{", player + 1)?;
                for branch in 0..branches {
                    write!(self.out, " \"{branch}\"")?;
                }
                branches
            }
        };
        writeln!(self.out, " }} 0")?;
        (0..branches).try_for_each(|branch| self.visit(&at.child(branch)))
    }
}
