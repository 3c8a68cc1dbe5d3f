//! Checking and making a game's own moves.

use garnet_core::log::{FinalMove, MoveContext, Mover};
use garnet_core::notation::{Arg, Menu, NotOffered, Phrase, Verb};
use garnet_core::notice::Notice;
use garnet_core::{ClockKind, OfferResult, Refusal, Seat, Table, Viewer};

use crate::refusals::MoveRefusal;
use crate::secrets::visibly_awaited;
use crate::state::{Referee, Rules};

/// What a move would do, if it were made now.
pub struct MoveEffect {
    pub ends_phase: bool,
    /// Set if it makes an offer or takes one up.
    pub proposal: Option<OfferResult>,
}

impl<R: Rules + ?Sized> Referee<R> {
    /// Has the game `play` a seat's move. If that was the seat's turn, the next turn gets a fresh clock.
    #[inline(always)]
    pub(crate) fn take_turn(&mut self, seat: Seat, play: impl FnOnce(&mut R, &mut Table)) {
        let step = self.table.timer.step;
        let is_turn = self.clock().kind == ClockKind::Turn && self.awaited().contains(seat);
        play(&mut self.rules, &mut self.table);
        if is_turn && self.table.timer.step == step {
            self.table.begin(self.clock());
        }
    }
}

impl Referee {
    /// Fills `menu` with the game's moves that `seat` may make.
    pub fn fill_menu(&self, seat: Seat, menu: &mut Menu) {
        if self.reset_menu(seat, menu)
            && let Some(game) = self.rules.game()
        {
            game.prompt(seat, menu);
        }
    }

    /// The game's moves that `seat` may make.
    pub fn menu(&self, seat: Seat) -> Menu {
        let mut menu = Menu::default();
        self.fill_menu(seat, &mut menu);
        menu
    }

    /// Makes one of the game's moves, unless it cannot be made now.
    pub fn try_move(&mut self, mover: Mover, seat: Seat, action: &Phrase) -> Result<(), Refusal> {
        self.check_move(seat, action)?;
        self.note_return(mover, seat);
        self.play(mover, seat, action);
        Ok(())
    }

    /// Refuses one of the game's moves that cannot be made now.
    pub fn check_move(&self, seat: Seat, action: &Phrase) -> Result<(), Refusal> {
        self.check_seat(seat)?;
        if !(action.seats() - self.cast().everyone()).is_empty() {
            return Err(MoveRefusal::NoSuchSeat.into());
        }
        self.check_against_prompt(seat, action).map_err(|refusal| self.mention_set_aside(seat, refusal))
    }

    /// Refuses every move of a seat that is not playing.
    pub fn check_seat(&self, seat: Seat) -> Result<(), MoveRefusal> {
        if self.is_over {
            Err(MoveRefusal::MatchOver)
        } else if !self.cast().everyone().contains(seat) {
            Err(MoveRefusal::NoSuchSeat)
        } else if self.table.resigned.contains(seat) {
            Err(MoveRefusal::Resigned)
        } else {
            Ok(())
        }
    }

    fn check_against_prompt(&self, seat: Seat, action: &Phrase) -> Result<(), Refusal> {
        let Some(game) = self.rules.game() else {
            return Err(MoveRefusal::OpenerNotChosen { chooser: self.cast().people(self.awaited()) }.into());
        };
        let menu = self.menu(seat);
        if menu.is_empty() && !self.awaited().is_empty() {
            return Err(self.out_of_turn(seat, action.verb));
        }
        if let Some(objection) = game.objection(seat, action) {
            return Err(objection);
        }
        Ok(menu.check(action, self.cast())?)
    }

    /// The refusal for a seat that has none of the game's moves now.
    pub fn out_of_turn(&self, seat: Seat, verb: &'static Verb) -> Refusal {
        let awaited = visibly_awaited(self.clock().kind, self.awaited(), self.may_pass(), Viewer::Seat(seat));
        if awaited.is_empty() {
            NotOffered::Nothing(verb).into()
        } else {
            MoveRefusal::NotYourMove { awaited: self.cast().people(awaited) }.into()
        }
    }

    /// Adds to a refusal that some of the seat's garnets are not its to spend, if that is so.
    pub(crate) fn mention_set_aside(&self, seat: Seat, refusal: Refusal) -> Refusal {
        match self.set_aside.get(seat) {
            Some(&garnets) if garnets > 0 => MoveRefusal::GarnetsSetAside { refusal, garnets }.into(),
            _ => refusal,
        }
    }

    /// A player's own move takes their seat back from a bot.
    pub(crate) fn note_return(&mut self, mover: Mover, seat: Seat) {
        if mover == Mover::Player && self.away.contains(seat) {
            self.away.remove(seat);
            self.table.notice(Notice::Back(seat));
        }
    }

    /// Makes a move from the seat's menu, without checking it.
    pub fn play(&mut self, mover: Mover, seat: Seat, action: &Phrase) {
        self.missed[seat.at()] = 0;
        self.make(mover, seat, action);
        self.settle();
    }

    /// The same in a match without deals, for a move that is given by its place among the game's verbs.
    pub fn play_numbered(&mut self, seat: Seat, verb: usize, args: &[Arg]) {
        self.missed[seat.at()] = 0;
        self.pass_to_game(seat, verb, args);
        self.settle();
    }

    pub(crate) fn make(&mut self, mover: Mover, seat: Seat, action: &Phrase) {
        let context = self.signals_moves.then(|| self.context_of(seat, action));
        self.pass_to_game(seat, self.number_of(action.verb), &action.args);
        if let Some(context) = context {
            self.pending.note(FinalMove { seat, phrase: action.clone(), context }, mover, &mut self.table);
        }
    }

    /// A verb's place among the game's.
    pub fn number_of(&self, verb: &Verb) -> usize {
        self.moves().iter().position(|own| own == verb).expect("the move is one of this game's")
    }

    fn pass_to_game(&mut self, seat: Seat, verb: usize, args: &[Arg]) {
        self.take_turn(seat, |rules, table| {
            rules.game_mut().expect("a menu is empty before the deal").play(seat, verb, args, table);
        });
    }

    fn context_of(&self, seat: Seat, action: &Phrase) -> MoveContext {
        if self.awaited().contains(seat) || action.verb.is_sealed {
            MoveContext::of_decision(&self.menu(seat), action.verb)
        } else {
            MoveContext::Free
        }
    }

    /// Checks a move, and tries it on a copy of the match.
    pub fn effect_of(&self, seat: Seat, action: &Phrase) -> Result<MoveEffect, Refusal> {
        self.check_move(seat, action)?;
        let mut trial = self.copy_with_log(vec![]);
        trial.table.proposal = None;
        trial.pass_to_game(seat, self.number_of(action.verb), &action.args);
        let ends_phase = trial.table.timer.step != self.table.timer.step || trial.table.outcome.is_some();
        Ok(MoveEffect { ends_phase, proposal: trial.table.proposal })
    }

    /// A seat's moves that can still be changed: its sealed choice, and its offers that have had no answer.
    pub fn pending_moves(&self, seat: Seat) -> Vec<Phrase> {
        self.pending.of(seat)
    }
}
