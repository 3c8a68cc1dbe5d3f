//! The host's rulings.

use garnet_core::notation::{Menu, Phrase};
use garnet_core::notice::Notice;
use garnet_core::{Ending, MapSeats, Millis, OpenResult, Outcome, Placing, Refusal, Seat, Stakes};
use serde::{Deserialize, Serialize};

use crate::refusals::{MoveRefusal, RulingRefusal};
use crate::state::Referee;

/// A host's decision. One is undone by another. In a script or a room's log, a game's move in it is a `String`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ruling<M = Phrase> {
    /// Adds time to the clock that is running.
    Extend(Millis),
    /// Ends the phase as its deadline would.
    Close,
    /// Corrects a seat's garnets by this many.
    Garnets(Seat, i32),
    /// Ends the match that is being played. Between a season's matches, it corrects the last one's result.
    Result(Placing),
    /// One of the moves that the game gives its host.
    Call(M),
}

impl<M> Ruling<M> {
    /// The same ruling, with any move in it converted.
    pub fn convert<N, E>(&self, convert: impl FnOnce(&M) -> Result<N, E>) -> Result<Ruling<N>, E> {
        Ok(match *self {
            Self::Extend(extra) => Ruling::Extend(extra),
            Self::Close => Ruling::Close,
            Self::Garnets(seat, change) => Ruling::Garnets(seat, change),
            Self::Result(placing) => Ruling::Result(placing),
            Self::Call(ref action) => Ruling::Call(convert(action)?),
        })
    }
}

impl MapSeats for Ruling {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        match self {
            Self::Result(placing) => Self::Result(placing.map_seats(replace)),
            &Self::Garnets(seat, change) => Self::Garnets(replace(seat), change),
            Self::Call(action) => Self::Call(action.map_seats(replace)),
            Self::Extend(_) | Self::Close => self.clone(),
        }
    }
}

impl Referee {
    /// The moves that the game gives its host now.
    pub fn host_menu(&self) -> Menu {
        let mut menu = Menu::default();
        if let Some(game) = self.rules.game()
            && !self.is_over
        {
            game.rulings(&mut menu);
        }
        menu
    }

    /// The host's menu, unless there is nothing on it.
    pub fn open_host_menu(&self) -> Result<Menu, RulingRefusal> {
        self.rules.game().ok_or(RulingRefusal::NotStarted)?;
        let menu = self.host_menu();
        if menu.is_empty() { Err(RulingRefusal::NothingToRuleOn) } else { Ok(menu) }
    }

    /// The match, if a host can still enter its result. A season's own steps have none.
    pub fn open_result(&self) -> Option<OpenResult> {
        if self.is_over || self.stakes() == Stakes::Season {
            return None;
        }
        Some(OpenResult {
            stage: 0,
            game: self.id().to_owned(),
            competitors: self.cast().competitors(),
            is_duel: self.stakes() == Stakes::DeathMatch,
            entered: None,
        })
    }

    pub fn rule(&mut self, ruling: &Ruling) -> Result<(), Refusal> {
        if self.is_over {
            return Err(MoveRefusal::MatchOver.into());
        }
        match *ruling {
            Ruling::Extend(extra) => {
                if !self.table.timer.extend(extra) {
                    return Err(RulingRefusal::NoClock.into());
                }
                self.table.notice(Notice::Extended(extra));
            }
            Ruling::Close => {
                self.table.notice(Notice::Closed);
                self.expire();
            }
            Ruling::Garnets(seat, change) => {
                let correction = self.table.ledger.balances().correction(seat, change)?;
                self.table.transfer(correction);
            }
            Ruling::Result(placing) => self.enter_result(placing)?,
            Ruling::Call(ref action) => self.make_hosts_move(action)?,
        }
        Ok(())
    }

    fn enter_result(&mut self, placing: Placing) -> Result<(), Refusal> {
        let open = self.open_result().ok_or(RulingRefusal::NoOpenResult)?;
        open.check(placing)?;
        let outcome =
            Outcome::between(open.competitors, placing.winners, placing.losers, |seat| self.score(seat));
        self.table.finish(outcome.ended(Ending::Ruled));
        self.settle();
        Ok(())
    }

    fn make_hosts_move(&mut self, action: &Phrase) -> Result<(), Refusal> {
        self.open_host_menu()?.check(action, self.cast())?;
        let game = self.rules.game_mut().expect("only a game that has been dealt offers a ruling");
        if let Some(objection) = game.objection_to_ruling(action) {
            return Err(objection);
        }
        game.rule(action, &mut self.table);
        self.settle();
        Ok(())
    }
}
