//! One game with numbers for its moves and views. It has no deals and no text.

use std::sync::Arc;

use garnet_bots::{choose_move, choose_opener};
use garnet_contest::GameContest;
use garnet_core::notation::{Arg, Choices, Menu, Notation, Phrase, Verb};
use garnet_core::observe::Observation;
use garnet_core::{Cast, Chance, ClockKind, Millis, Outcome, Refusal, Seat, Seed, Showing, Stakes, Viewer};
use garnet_match::{Bot, HouseMove};
use garnet_referee::{Floor, Referee};

use crate::phase::OpenPhase;

/// A match of one game. A move is a place in [`Self::verbs`] and the values of its slots.
#[derive(Clone)]
pub(super) struct NumericGame {
    contest: GameContest,
    /// The game's own verbs, and then those of `ready`, `give` and `first` that it can have.
    verbs: Arc<[&'static Verb]>,
    /// How many numbers a seat's view has.
    view_width: usize,
    /// How many numbers there are for what a seat has been shown once.
    glimpse_width: usize,
    /// For each seat, how long the log was when it last moved. Empty in a game that shows nothing once.
    moved_at: Vec<usize>,
}

impl NumericGame {
    /// `has_listeners` says whether any bot will read the game's events.
    pub(super) fn new(mut contest: GameContest, has_listeners: bool) -> Self {
        let size = contest.referee.cast().size();
        let (view_width, glimpse_width) = contest.referee.rules().observation_widths(size);
        contest.referee.simplify(has_listeners || glimpse_width > 0);
        let referee = &contest.referee;
        let mut verbs = Vec::from_iter(referee.moves());
        verbs.push(HouseMove::READY);
        if referee.stakes() != Stakes::DeathMatch || referee.cast().everyone() != referee.cast().competitors()
        {
            verbs.push(HouseMove::GIVE);
        }
        if referee.opener_chooser().is_some() {
            verbs.push(HouseMove::FIRST);
        }
        let moved_at = vec![0; if glimpse_width > 0 { size } else { 0 }];
        Self { contest, verbs: verbs.into(), view_width, glimpse_width, moved_at }
    }

    pub(super) fn contest(&self) -> &GameContest {
        &self.contest
    }

    #[inline]
    fn referee(&self) -> &Referee {
        &self.contest.referee
    }

    pub(super) fn cast(&self) -> &Cast {
        self.referee().cast()
    }

    /// Begins the match that its set-up would give with this seed.
    pub(super) fn restart(&mut self, seed: Seed) {
        self.contest.referee.restart_with(seed);
        self.moved_at.fill(0);
    }

    pub(super) fn verbs(&self) -> &[&'static Verb] {
        &self.verbs
    }

    /// A verb's place in [`Self::verbs`], if it has one.
    pub(super) fn number_of(&self, verb: &Verb) -> Option<usize> {
        self.verbs.iter().position(|&known| known == verb)
    }

    /// A move in the script notation.
    pub(super) fn write_move(&self, verb: usize, args: Vec<Arg>) -> String {
        Phrase { verb: self.verbs[verb], args }.write(self.cast())
    }

    /// `None` once the match is over.
    #[inline]
    pub(super) fn phase(&self) -> Option<OpenPhase> {
        let referee = self.referee();
        if referee.is_over() {
            return None;
        }
        let table = referee.table();
        Some(OpenPhase {
            now: table.timer.now,
            step: table.timer.step,
            clock: table.timer.face(),
            due: table.timer.next_due(),
            awaited: referee.awaited(),
            seated: table.cast.everyone() - table.resigned,
            resting: referee.resting(),
        })
    }

    pub(super) fn outcome(&self) -> Option<&Outcome> {
        self.referee().outcome()
    }

    /// Lists the moves that `seat` may make. Garnets can be given only on an open floor.
    #[inline]
    pub(super) fn offer(&self, seat: Seat, legal_moves: &mut LegalMoves) {
        let referee = self.referee();
        referee.fill_menu(seat, &mut legal_moves.0);
        let is_floor = referee.clock().kind == ClockKind::Talk;
        if !is_floor && referee.game().is_some() {
            return;
        }
        for (house_verb, slots) in referee.house_menu(seat).numbered() {
            let verb = &HouseMove::VERBS[house_verb];
            if let Some(number) = self.number_of(verb)
                && (is_floor || verb != HouseMove::GIVE)
            {
                legal_moves.0.push_numbered(number, slots);
            }
        }
    }

    /// Makes a move that [`Self::offer`] lists. The game can still refuse free text.
    #[inline]
    pub(super) fn play(&mut self, seat: Seat, verb: usize, args: &[Arg]) -> Result<(), Refusal> {
        let referee = &mut self.contest.referee;
        let phrase = || Phrase { verb: self.verbs[verb], args: args.to_vec() };
        if verb >= referee.moves().len() {
            referee.play_house_move(seat, HouseMove::from_phrase(&phrase()).expect("the move was on offer"));
            return Ok(());
        }
        if let Some(Arg::Text(_)) = args.last()
            && let Some(objection) = referee.game().and_then(|game| game.objection(seat, &phrase()))
        {
            return Err(objection);
        }
        if let Some(moved_at) = self.moved_at.get_mut(seat.at()) {
            *moved_at = referee.table().log.len();
        }
        referee.play_numbered(seat, verb, args);
        Ok(())
    }

    /// The move that a bot would make for `seat`, or `None` if it would wait.
    pub(super) fn suggest(&self, seat: Seat, bot: Bot, chance: &mut Chance) -> Option<(usize, Vec<Arg>)> {
        let referee = self.referee();
        let phrase = if referee.game().is_none() {
            HouseMove::First(choose_opener(self.contest.bots, bot, referee, seat, chance)).phrase()
        } else if let Some(action) =
            choose_move(self.contest.bots, bot, referee, seat, &mut Menu::default(), chance)
        {
            action
        } else if referee.floor(seat) == Floor::Open {
            HouseMove::Ready.phrase()
        } else {
            return None;
        };
        Some((self.number_of(phrase.verb)?, phrase.args))
    }

    pub(super) fn wait(&mut self, length: Millis) {
        self.contest.referee.wait(length);
    }

    /// Writes the seat's view, what it has been shown once since its last move, and the garnets as it knows them.
    #[inline]
    pub(super) fn observe(&self, seat: Seat, out: &mut Observation) {
        let table = self.referee().table();
        let viewer = Viewer::Seat(seat);
        match self.referee().game() {
            None => out.skip(self.view_width + self.glimpse_width),
            Some(game) => {
                game.observe(seat, out);
                let numbers = out.take(self.glimpse_width);
                if !numbers.is_empty() {
                    for entry in &table.log[self.moved_at[seat.at()]..] {
                        if entry.showing == Showing::Once && entry.audience.includes(viewer) {
                            game.glimpse(entry, numbers);
                        }
                    }
                }
            }
        }
        for other in Seat::range(out.seats()) {
            out.push(table.ledger.balances().seen(other, viewer) as f32);
        }
    }
}

/// A seat's legal moves. Each form is a verb, and slots that can be filled independently.
#[derive(Clone, Debug, Default)]
pub(super) struct LegalMoves(Menu);

impl LegalMoves {
    /// Each form's place in [`NumericGame::verbs`], and its slots.
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = (usize, &[Choices])> {
        self.0.numbered()
    }

    /// The slots still to fill, in each form that begins with this verb and these values.
    #[inline]
    pub(super) fn after(&self, verb: usize, args: &[Arg]) -> impl Iterator<Item = &[Choices]> {
        self.iter().filter_map(move |(form_verb, slots)| {
            if form_verb != verb {
                return None;
            }
            let (filled, rest) = slots.split_at_checked(args.len())?;
            filled.iter().zip(args).all(|(choices, arg)| choices.allows(arg)).then_some(rest)
        })
    }

    pub(super) fn allows(&self, verb: usize, args: &[Arg]) -> bool {
        self.after(verb, args).any(<[Choices]>::is_empty)
    }
}
