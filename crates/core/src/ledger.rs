//! The only way in which garnets move.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::seat::{Audience, BySeat, Seat, Viewer};
use crate::{Message, message, reasons};

/// The most garnets that a seat can start with, or be given by a ruling.
pub const MOST_GARNETS: u32 = 10_000;

/// Why garnets moved. Its message completes a sentence such as "Ann receives 2 garnets".
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "Message")]
pub enum PaymentReason {
    /// The garnets that a seat began with.
    Opening,
    Prize,
    Gift,
    Promised,
    Ruling,
    /// A payment that followed from a result is undone.
    ResultCorrected,
    /// The prize for being safe is handed back.
    PickedAfterAll,
    AvoidedDeathMatch,
    LostDeathMatch,
    LeftSeason,
    LostFinal,
    FinalBonus,
    GuestsWinnings,
    /// One of a game's own reasons, such as "for a cure".
    Game(Message),
}

impl PaymentReason {
    const SHARED: [Self; 13] = [
        Self::Opening,
        Self::Prize,
        Self::Gift,
        Self::Promised,
        Self::Ruling,
        Self::ResultCorrected,
        Self::PickedAfterAll,
        Self::AvoidedDeathMatch,
        Self::LostDeathMatch,
        Self::LeftSeason,
        Self::LostFinal,
        Self::FinalBonus,
        Self::GuestsWinnings,
    ];

    /// A reason of a game's own.
    pub fn game(reason: impl Into<Message>) -> Self {
        Self::Game(reason.into())
    }

    /// How a shared reason is stored. Released checkpoints hold these words, so changing one needs a migration.
    fn stored(&self) -> Message {
        Message::verbatim(match self {
            Self::Opening => "to start with",
            Self::Prize => "as a prize",
            Self::Gift => "as a gift",
            Self::Promised => "as promised",
            Self::Ruling => "by the host's ruling",
            Self::ResultCorrected => "as the result is corrected",
            Self::PickedAfterAll => "on being picked after all",
            Self::AvoidedDeathMatch => "for avoiding the death match",
            Self::LostDeathMatch => "after the death match",
            Self::LeftSeason => "on leaving",
            Self::LostFinal => "after the final",
            Self::FinalBonus => "for the final",
            Self::GuestsWinnings => "as a guest's winnings",
            Self::Game(reason) => return reason.clone(),
        })
    }

    pub fn message(&self) -> Message {
        match self {
            Self::Opening => message!("paid-opening"),
            Self::Prize => message!("paid-prize"),
            Self::Gift => message!("paid-gift"),
            Self::Promised => message!("paid-promised"),
            Self::Ruling => message!("paid-ruling"),
            Self::ResultCorrected => message!("paid-result-corrected"),
            Self::PickedAfterAll => message!("paid-picked-after-all"),
            Self::AvoidedDeathMatch => message!("paid-avoided-death-match"),
            Self::LostDeathMatch => message!("paid-lost-death-match"),
            Self::LeftSeason => message!("paid-left-season"),
            Self::LostFinal => message!("paid-lost-final"),
            Self::FinalBonus => message!("paid-final-bonus"),
            Self::GuestsWinnings => message!("paid-guests-winnings"),
            Self::Game(reason) => reason.clone(),
        }
    }
}

impl fmt::Display for PaymentReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl From<Message> for PaymentReason {
    fn from(stored: Message) -> Self {
        Self::SHARED.into_iter().find(|reason| reason.stored() == stored).unwrap_or(Self::Game(stored))
    }
}

impl Serialize for PaymentReason {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.stored().serialize(serializer)
    }
}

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transfer {
    pub from: Account,
    pub to: Account,
    pub amount: u32,
    pub reason: PaymentReason,
    /// A payment to the bank that only the payer knows of until the match ends.
    pub is_secret: bool,
}

impl Transfer {
    /// A transfer that everyone sees.
    pub fn new(from: impl Into<Account>, to: impl Into<Account>, amount: u32, reason: PaymentReason) -> Self {
        Self { from: from.into(), to: to.into(), amount, reason, is_secret: false }
    }

    pub fn gift(from: Seat, to: Seat, amount: u32) -> Self {
        Self::new(from, to, amount, PaymentReason::Gift)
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
    pub during: Option<(usize, Message)>,
    pub from: Option<Seat>,
    pub to: Option<Seat>,
    pub amount: u32,
    pub reason: PaymentReason,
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
            reason: transfer.reason.clone(),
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
    pub fn correction(&self, seat: Seat, change: i32) -> Result<Transfer, BadCorrection> {
        self.0.get(seat).ok_or(BadCorrection::NoSuchSeat)?;
        let amount = change.unsigned_abs();
        let reason = PaymentReason::Ruling;
        if change <= 0 {
            return Ok(Transfer::new(seat, Account::Bank, amount, reason));
        }
        if self.held(seat).saturating_add(amount) > MOST_GARNETS {
            return Err(BadCorrection::TooMany);
        }
        Ok(Transfer::new(Account::Bank, seat, amount, reason))
    }
}

/// Why a host cannot change a seat's garnets.
#[reasons]
#[derive(Copy)]
pub enum BadCorrection {
    NoSuchSeat,
    #[say(message!("bad-correction-too-many", most = MOST_GARNETS))]
    TooMany,
}

/// One match's balances, and the transfers that led to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger {
    opening: Balances,
    balances: Balances,
    transfers: Vec<Transfer>,
}

impl Ledger {
    pub fn new(opening: &BySeat<u32>) -> Self {
        let opening = Balances::new(opening);
        Self { balances: opening.clone(), opening, transfers: Vec::new() }
    }

    /// Moves as much of the amount as the payer has, and returns what moved, if anything did.
    pub fn post(&mut self, mut transfer: Transfer) -> Option<&Transfer> {
        transfer.amount = self.balances.shift(transfer.from.seat(), transfer.to.seat(), transfer.amount);
        if transfer.amount == 0 {
            return None;
        }
        if let Account::Seat(payer) = transfer.from
            && transfer.is_secret
        {
            self.balances.0[payer].spent_in_secret += transfer.amount;
        }
        self.transfers.push(transfer);
        self.transfers.last()
    }

    #[inline]
    pub fn balances(&self) -> &Balances {
        &self.balances
    }

    pub fn transfers(&self) -> &[Transfer] {
        &self.transfers
    }

    /// Undoes the secret spending of everyone but `seat`.
    pub fn forget_secrets_from(&mut self, seat: Seat) {
        self.transfers.retain(|transfer| transfer.audience().includes(Viewer::Seat(seat)));
        for other in self.balances.0.seats().without(seat).iter() {
            let held = self.balances.seen(other, Viewer::Seat(seat));
            self.balances.0[other] = Balance { held, spent_in_secret: 0 };
        }
    }

    #[inline]
    pub fn reset(&mut self) {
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
        let mut ledger = Ledger::new(&[2, 0].into_iter().collect());
        assert_eq!(
            ledger.post(Transfer::new(ANN, BO, 5, PaymentReason::game("as a penalty"))).unwrap().amount,
            2
        );
        assert_eq!((ledger.balances().held(ANN), ledger.balances().held(BO)), (0, 2));
    }

    #[test]
    fn a_stored_reason_is_read_back_as_itself() {
        for reason in PaymentReason::SHARED.into_iter().chain([PaymentReason::game("for a cure")]) {
            let stored = message::as_data(|| serde_json::to_value(&reason)).unwrap();
            assert_eq!(serde_json::from_value::<PaymentReason>(stored).unwrap(), reason);
        }
    }

    #[test]
    fn secret_spending_shows_only_to_the_spender() {
        let mut ledger = Ledger::new(&[7, 0].into_iter().collect());
        ledger.post(Transfer {
            is_secret: true,
            ..Transfer::new(ANN, Account::Bank, 5, PaymentReason::game("for a cure"))
        });
        assert_eq!(ledger.balances().seen(ANN, Viewer::Seat(ANN)), 2);
        assert_eq!(ledger.balances().seen(ANN, Viewer::Seat(BO)), 7);
        assert_eq!(ledger.balances().seen(ANN, Viewer::Spectator), 7);
    }
}
