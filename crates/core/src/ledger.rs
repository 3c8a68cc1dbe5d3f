//! The only way in which garnets move.

use serde::{Deserialize, Serialize};

use crate::setup::MOST_GARNETS;
use crate::{Audience, BySeat, Match, Refusal, Seat, Viewer};

/// Where garnets come from or go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Account {
    Bank,
    Seat(Seat),
}

impl Account {
    /// `None` is the bank.
    pub fn seat(self) -> Option<Seat> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }
}

impl From<Seat> for Account {
    fn from(seat: Seat) -> Self {
        Self::Seat(seat)
    }
}

/// One movement of garnets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    pub from: Account,
    pub to: Account,
    pub amount: u32,
    /// Completes a sentence after "as" or "for": "as the prize".
    pub reason: &'static str,
    /// A payment to the bank that only the payer knows of until the match ends.
    pub is_secret: bool,
}

impl Transfer {
    /// A transfer that everyone sees.
    pub fn new(from: impl Into<Account>, to: impl Into<Account>, amount: u32, reason: &'static str) -> Self {
        Self { from: from.into(), to: to.into(), amount, reason, is_secret: false }
    }

    pub fn gift(from: Seat, to: Seat, amount: u32) -> Self {
        Self::new(from, to, amount, "as a gift")
    }

    /// Who is told of it.
    pub fn audience(&self) -> Audience {
        match self.from {
            Account::Seat(payer) if self.is_secret => payer.into(),
            _ => Audience::Everyone,
        }
    }
}

/// A transfer as the public record keeps it. `None` is the bank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posting {
    /// In a season, the episode's number and what was on.
    pub during: Option<(usize, String)>,
    pub from: Option<Seat>,
    pub to: Option<Seat>,
    pub amount: u32,
    pub reason: String,
    /// Whether it was hidden until its match ended.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_secret: bool,
}

impl From<&Transfer> for Posting {
    fn from(transfer: &Transfer) -> Self {
        Self {
            during: None,
            from: transfer.from.seat(),
            to: transfer.to.seat(),
            amount: transfer.amount,
            reason: transfer.reason.to_owned(),
            was_secret: transfer.is_secret,
        }
    }
}

/// What each seat holds. Its size does not depend on how many transfers there have been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Balances(BySeat<Balance>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Balance {
    held: u32,
    spent_in_secret: u32,
}

impl Balances {
    pub fn new(garnets: &BySeat<u32>) -> Self {
        Self(garnets.map(|_, &held| Balance { held, spent_in_secret: 0 }))
    }

    #[inline]
    pub fn held(&self, seat: Seat) -> u32 {
        self.0[seat].held
    }

    /// A seat's garnets as far as `viewer` knows.
    pub fn seen(&self, seat: Seat, viewer: Viewer) -> u32 {
        let Balance { held, spent_in_secret } = self.0[seat];
        if viewer.sees(seat) { held } else { held.saturating_add(spent_in_secret) }
    }

    pub fn all(&self) -> BySeat<u32> {
        self.0.map(|_, balance| balance.held)
    }

    /// Moves as much of the amount as the payer has, and returns what moved. `None` is the bank.
    pub fn shift(&mut self, from: Option<Seat>, to: Option<Seat>, amount: u32) -> u32 {
        let moved = from.map_or(amount, |payer| amount.min(self.held(payer)));
        if let Some(payer) = from {
            self.0[payer].held -= moved;
        }
        if let Some(payee) = to {
            self.0[payee].held = self.held(payee).saturating_add(moved);
        }
        moved
    }

    /// Takes the balances of a match whose seats are these `seats` here.
    pub fn overlay(&mut self, of_match: &Self, seats: &[Seat]) {
        for (&seat, &balance) in seats.iter().zip(of_match.0.values()) {
            self.0[seat] = balance;
        }
    }

    /// The transfer by which a host changes a seat's garnets.
    pub fn correction(&self, seat: Seat, change: i32) -> Result<Transfer, Refusal> {
        self.0.get(seat).ok_or("There is no such seat.")?;
        let amount = change.unsigned_abs();
        let reason = "by the host's ruling";
        if change <= 0 {
            return Ok(Transfer::new(seat, Account::Bank, amount, reason));
        }
        if self.held(seat).saturating_add(amount) > MOST_GARNETS {
            return Err(format!("A ruling cannot take a seat past {MOST_GARNETS} garnets.").into());
        }
        Ok(Transfer::new(Account::Bank, seat, amount, reason))
    }
}

/// One match's balances, and the transfers that led to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ledger {
    opening: Balances,
    balances: Balances,
    transfers: Vec<Transfer>,
}

impl Ledger {
    pub(crate) fn new(opening: &BySeat<u32>) -> Self {
        let opening = Balances::new(opening);
        Self { balances: opening.clone(), opening, transfers: Vec::new() }
    }

    /// Moves as much of the amount as the payer has, and returns what moved.
    pub(crate) fn post(&mut self, transfer: Transfer) -> Transfer {
        let amount = self.balances.shift(transfer.from.seat(), transfer.to.seat(), transfer.amount);
        let posted = Transfer { amount, ..transfer };
        if amount > 0 {
            self.transfers.push(posted);
        }
        if let Account::Seat(payer) = transfer.from
            && transfer.is_secret
        {
            self.balances.0[payer].spent_in_secret += amount;
        }
        posted
    }

    #[inline]
    pub(crate) fn balances(&self) -> &Balances {
        &self.balances
    }

    pub(crate) fn transfers(&self) -> &[Transfer] {
        &self.transfers
    }

    /// Undoes the secret spending of everyone but `seat`.
    pub(crate) fn forget_secrets_from(&mut self, seat: Seat) {
        self.transfers.retain(|transfer| transfer.audience().includes(Viewer::Seat(seat)));
        for other in self.balances.0.seats().without(seat).iter() {
            let held = self.balances.seen(other, Viewer::Seat(seat));
            self.balances.0[other] = Balance { held, spent_in_secret: 0 };
        }
    }

    pub(crate) fn reset(&mut self) {
        if !self.transfers.is_empty() {
            self.transfers.clear();
            self.balances.clone_from(&self.opening);
        }
    }
}

/// Whether a match's public record leads from each seat's opening garnets to those that it is seen to hold.
pub fn garnets_add_up(contest: &dyn Match) -> bool {
    let mut expected = contest.cast().members().map(|_, member| i64::from(member.garnets));
    for posting in contest.postings() {
        if let Some(payer) = posting.from {
            expected[payer] -= i64::from(posting.amount);
        }
        if let Some(payee) = posting.to {
            expected[payee] += i64::from(posting.amount);
        }
    }
    let standing = contest.standing();
    let viewer = if standing.outcome.is_some() { Viewer::Host } else { Viewer::Spectator };
    expected.iter().all(|(seat, &garnets)| garnets == i64::from(standing.garnets.seen(seat, viewer)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANN: Seat = Seat::FIRST;
    const BO: Seat = Seat::SECOND;

    #[test]
    fn a_penalty_takes_what_there_is() {
        let mut ledger = Ledger::new(&[2, 0].into_iter().collect());
        assert_eq!(ledger.post(Transfer::new(ANN, BO, 5, "as a penalty")).amount, 2);
        assert_eq!((ledger.balances().held(ANN), ledger.balances().held(BO)), (0, 2));
    }

    #[test]
    fn secret_spending_shows_only_to_the_spender() {
        let mut ledger = Ledger::new(&[7, 0].into_iter().collect());
        ledger.post(Transfer { is_secret: true, ..Transfer::new(ANN, Account::Bank, 5, "for a cure") });
        assert_eq!(ledger.balances().seen(ANN, Viewer::Seat(ANN)), 2);
        assert_eq!(ledger.balances().seen(ANN, Viewer::Seat(BO)), 7);
        assert_eq!(ledger.balances().seen(ANN, Viewer::Spectator), 7);
    }
}
