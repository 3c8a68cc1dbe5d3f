//! What each seat may know of the match.

use garnet_core::notation::{Menu, Phrase};
use garnet_core::{Chance, ClockKind, Seat, Seats, Viewer};

use crate::any_game::CheckedFact;
use crate::state::Referee;

/// Whom `viewer` is told that a match waits for. Where silence is a fair choice in a window, having acted would show
/// what was chosen, so the seats that `may_pass` stay on the list. On an open floor, a private question puts nobody on it.
pub fn visibly_awaited(clock: ClockKind, awaited: Seats, may_pass: Seats, viewer: Viewer) -> Seats {
    let hidden = may_pass.filter(|seat| !viewer.sees(seat));
    if clock == ClockKind::Talk { awaited - hidden } else { awaited | hidden }
}

impl Referee {
    /// Seats for which silence is a fair answer: in a window, whether or not they have sealed another choice, and on an
    /// open floor, to what they have been asked.
    pub fn may_pass(&self) -> Seats {
        let clock = self.clock();
        let choosers = match clock.kind {
            ClockKind::Window if !clock.shows_who_has_chosen() => self.cast().everyone(),
            ClockKind::Talk => self.awaited(),
            ClockKind::Window | ClockKind::Turn | ClockKind::Race => return Seats::EMPTY,
        };
        let mut menu = Menu::default();
        let mut seats = Seats::EMPTY;
        for seat in choosers.iter() {
            self.fill_menu(seat, &mut menu);
            if menu.can_pass() {
                seats.insert(seat);
            }
        }
        seats
    }

    /// A copy for a bot to take to another thread. Its log has only what the seat has been told.
    pub fn copy_for(&self, seat: Seat) -> Box<Self> {
        let told = self.table.log.iter().filter(|entry| entry.audience.includes(Viewer::Seat(seat)));
        self.copy_with_log(told.cloned().collect())
    }

    /// The match as it might be, for all that `seat` knows.
    pub fn imagine(&self, seat: Seat, chance: &mut Chance) -> Box<Self> {
        let mut imagined = self.copy_for(seat);
        imagined.redeal(seat, chance);
        imagined.table.chance = chance.split();
        imagined.set_aside = self.set_aside.map(|other, &garnets| if other == seat { garnets } else { 0 });
        imagined.pending.keep_only(seat);
        imagined
    }

    /// Readies an imagined match for bots to play out at once, without deals.
    pub fn prepare_for_playouts(&mut self) {
        self.is_held = false;
        self.signals_moves = false;
        // Who has had an offer since saying `ready` is a secret.
        self.table.not_waited_for = self.table.said_ready;
    }

    /// Draws afresh all that `seat` cannot know.
    pub fn redeal(&mut self, seat: Seat, chance: &mut Chance) {
        if let Some(game) = self.rules.game_mut() {
            game.redeal(seat, chance);
        }
        self.table.ledger.forget_secrets_from(seat);
    }

    /// Checks a fact that `teller` states. `None` if it could not be so in this game.
    pub fn check_fact(&self, teller: Seat, fact: &Phrase) -> Option<CheckedFact> {
        let game = self.rules.game()?;
        Some(CheckedFact {
            is_true: game.is_true(teller, fact)?,
            words: game.fact_words(fact, self.cast())?,
            phrase: fact.clone(),
        })
    }

    /// The true facts that a seat could tell.
    pub fn known_facts(&self, seat: Seat) -> Vec<CheckedFact> {
        let known = self.rules.game().map(|game| game.known_facts(seat)).unwrap_or_default();
        known.iter().map(|fact| self.check_fact(seat, fact).expect("the fact is the game's own")).collect()
    }
}
