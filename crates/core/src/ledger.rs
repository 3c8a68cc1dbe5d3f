//! The only way in which garnets move.

use serde::{Deserialize, Serialize};

use crate::setup::MOST_GARNETS;
use crate::{Audience, BySeat, Refusal, Seat, Viewer};

/// Where garnets come from or go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Account {
    Bank,
    Seat(Seat),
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
    /// Others' view of the balances leaves the transfer out until the match ends.
    pub audience: Audience,
}

impl Transfer {
    /// A transfer that everyone sees.
    pub fn new(from: impl Into<Account>, to: impl Into<Account>, amount: u32, reason: &'static str) -> Self {
        Self { from: from.into(), to: to.into(), amount, reason, audience: Audience::Everyone }
    }

    pub fn gift(from: Seat, to: Seat, amount: u32) -> Self {
        Self::new(from, to, amount, "as a gift")
    }

    pub fn known_to(self, audience: impl Into<Audience>) -> Self {
        Self { audience: audience.into(), ..self }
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
}

impl From<&Transfer> for Posting {
    fn from(transfer: &Transfer) -> Self {
        let [from, to] = [transfer.from, transfer.to]
            .map(|account| if let Account::Seat(seat) = account { Some(seat) } else { None });
        Self { during: None, from, to, amount: transfer.amount, reason: transfer.reason.to_owned() }
    }
}

/// Opening balances and every transfer since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger {
    opening: BySeat<u32>,
    balances: BySeat<u32>,
    transfers: Vec<Transfer>,
}

impl Ledger {
    pub fn new(opening: BySeat<u32>) -> Self {
        Self { balances: opening.clone(), opening, transfers: Vec::new() }
    }

    /// Moves as much of the amount as the payer has, and returns what moved.
    pub fn post(&mut self, transfer: Transfer) -> Transfer {
        let amount = match transfer.from {
            Account::Bank => transfer.amount,
            Account::Seat(payer) => transfer.amount.min(self.balance(payer)),
        };
        let posted = Transfer { amount, ..transfer };
        if amount > 0 {
            self.transfers.push(posted);
            if let Account::Seat(payer) = posted.from {
                self.balances[payer] -= amount;
            }
            if let Account::Seat(payee) = posted.to {
                self.balances[payee] = self.balances[payee].saturating_add(amount);
            }
        }
        posted
    }

    /// The transfer by which a host changes a seat's garnets.
    pub fn correction(&self, seat: Seat, change: i32) -> Result<Transfer, Refusal> {
        self.opening.get(seat).ok_or("There is no such seat.")?;
        let (amount, reason) = (change.unsigned_abs(), "by the host's ruling");
        match change {
            ..=0 => Ok(Transfer::new(seat, Account::Bank, amount, reason)),
            _ if self.balance(seat).saturating_add(amount) > MOST_GARNETS => {
                Err(format!("A ruling cannot take a seat past {MOST_GARNETS} garnets.").into())
            }
            _ => Ok(Transfer::new(Account::Bank, seat, amount, reason)),
        }
    }

    #[inline]
    pub fn balance(&self, seat: Seat) -> u32 {
        self.balances[seat]
    }

    /// A seat's garnets as far as `viewer` knows.
    #[inline]
    pub fn balance_seen(&self, seat: Seat, viewer: Viewer) -> u32 {
        let account = Account::Seat(seat);
        let known = self.transfers.iter().filter(|transfer| transfer.audience.includes(viewer));
        known.fold(self.opening[seat], |balance, transfer| {
            let gained = if transfer.to == account { transfer.amount } else { 0 };
            let paid = if transfer.from == account { transfer.amount } else { 0 };
            balance.saturating_add(gained).saturating_sub(paid)
        })
    }

    pub fn balances(&self) -> BySeat<u32> {
        self.balances.clone()
    }

    pub fn transfers(&self) -> &[Transfer] {
        &self.transfers
    }

    /// Whether the seats hold exactly their opening garnets plus what the bank paid out on balance.
    pub fn adds_up(&self) -> bool {
        let total =
            |balances: &BySeat<u32>| balances.values().map(|&garnets| i64::from(garnets)).sum::<i64>();
        let issued = self.transfers.iter().map(|transfer| {
            i64::from(transfer.amount)
                * (i64::from(transfer.from == Account::Bank) - i64::from(transfer.to == Account::Bank))
        });
        total(&self.balances()) == total(&self.opening) + issued.sum::<i64>()
    }

    pub(crate) fn as_known_to(&self, viewer: Viewer) -> Self {
        let known = self.transfers.iter().filter(|transfer| transfer.audience.includes(viewer));
        let balances = self.opening.map(|seat, _| self.balance_seen(seat, viewer));
        Self { opening: self.opening.clone(), balances, transfers: known.copied().collect() }
    }

    pub(crate) fn reset(&mut self) {
        if !self.transfers.is_empty() {
            self.transfers.clear();
            self.balances.clone_from(&self.opening);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANN: Seat = Seat::FIRST;
    const BO: Seat = Seat::SECOND;

    #[test]
    fn a_penalty_takes_what_there_is() {
        let mut ledger = Ledger::new([2, 0].into_iter().collect());
        assert_eq!(ledger.post(Transfer::new(ANN, BO, 5, "as a penalty")).amount, 2);
        assert_eq!((ledger.balance(ANN), ledger.balance(BO)), (0, 2));
        assert!(ledger.adds_up());
    }

    #[test]
    fn secret_spending_shows_only_to_the_spender() {
        let mut ledger = Ledger::new([7, 0].into_iter().collect());
        ledger.post(Transfer::new(ANN, Account::Bank, 5, "for a cure").known_to(ANN));
        assert_eq!(ledger.balance_seen(ANN, Viewer::Seat(ANN)), 2);
        assert_eq!(ledger.balance_seen(ANN, Viewer::Seat(BO)), 7);
        assert_eq!(ledger.balance_seen(ANN, Viewer::Spectator), 7);
    }
}
