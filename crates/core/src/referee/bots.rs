//! How bots are asked for their moves.

use super::{HouseMove, Referee};
use crate::deals::haggle::Haggler;
use crate::genius::{Advice, AdviceTask, Weighed};
use crate::notation::{Notation, Prompt};
use crate::{
    Bot, BotSeat, BotTask, Chance, ClockKind, Game, GeniusSeat, Millis, Relationships, Seat, Seats, Viewer,
};

/// Whether a seat could say `ready`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Floor {
    Closed,
    Open,
    Ready,
}

impl Floor {
    /// The random bot's move. On an open floor it sometimes stops, or talk without a clock would never end.
    #[inline(always)]
    fn random<M: Notation>(self, prompt: &Prompt<M>, chance: &mut Chance) -> Option<M> {
        match self {
            Self::Ready => None,
            Self::Open if chance.percent(10) => None,
            Self::Open | Self::Closed => prompt.random(chance),
        }
    }
}

impl<G: Game> Referee<G> {
    /// The kind of clock and the seats awaited, until the match is over.
    #[inline]
    pub(crate) fn phase(&self) -> Option<(ClockKind, Seats)> {
        (!self.over).then(|| (self.table.timer.running.clock.kind, self.awaited()))
    }

    pub(crate) fn time_left(&self) -> Option<Millis> {
        Some(self.table.timer.next_due()? - self.table.timer.now)
    }

    /// Readies an imagined match for bots to play out at once.
    pub(crate) fn for_playouts(mut self) -> Self {
        (self.is_held, self.notes_deeds, self.table.not_waited_for) = (false, false, self.table.said_ready);
        self
    }

    /// Lets a bot act for `seat`, and says whether it made a move other than `ready`.
    #[inline(always)]
    pub(crate) fn let_bot_act(
        &mut self,
        seat: Seat,
        bot: Bot,
        prompt: &mut Prompt<G::Move>,
        chance: &mut Chance,
    ) -> bool {
        if self.game.is_none() {
            self.choose_opener_by_lot(chance);
            return true;
        }
        let action = self.bots_move(seat, bot, prompt, chance);
        self.make_or_rest(seat, action)
    }

    #[inline(always)]
    pub(super) fn bots_move(
        &self,
        seat: Seat,
        bot: Bot,
        prompt: &mut Prompt<G::Move>,
        chance: &mut Chance,
    ) -> Option<G::Move> {
        self.prompt(seat, prompt);
        match bot {
            Bot::Random => self.floor(seat).random(prompt, chance),
            Bot::Casual => self.ask(seat, prompt, &mut |sight| G::casual(sight, chance)),
            Bot::Genius => self.ask(seat, prompt, &mut |sight| {
                G::genius(&GeniusSeat { sight, world: self, asked: None }, chance).choice
            }),
        }
    }

    /// Makes a bot's move, or has it say `ready`. Says whether it moved.
    #[inline(always)]
    pub(crate) fn make_or_rest(&mut self, seat: Seat, action: Option<G::Move>) -> bool {
        let Some(action) = action else {
            if self.floor(seat) == Floor::Open {
                self.house_move(seat, HouseMove::Ready);
            }
            return false;
        };
        self.play(seat, action);
        true
    }

    /// The legal move that a bot without deals makes of the seat's sight.
    #[inline(never)]
    pub(crate) fn ask(
        &self,
        seat: Seat,
        prompt: &Prompt<G::Move>,
        bot: &mut dyn FnMut(&BotSeat<G>) -> Option<G::Move>,
    ) -> Option<G::Move> {
        let view = self.game.as_ref().filter(|_| !prompt.is_empty())?.view(Viewer::Seat(seat));
        let sight = BotSeat {
            seat,
            cast: &self.table.cast,
            view: &view,
            prompt,
            is_ready: self.floor(seat) == Floor::Ready,
            purse: self.purse(seat),
            rapport: &Relationships::default(),
            log: &self.table.log,
        };
        bot(&sight).filter(|action| prompt.allows(action))
    }

    #[inline]
    fn floor(&self, seat: Seat) -> Floor {
        match self.table.timer.running.clock.kind {
            ClockKind::Talk if (self.table.not_waited_for & self.table.said_ready).contains(seat) => {
                Floor::Ready
            }
            ClockKind::Talk if !self.awaited().contains(seat) => Floor::Open,
            _ => Floor::Closed,
        }
    }

    /// A copy for a genius bot to take to another thread. It reaches the bot only through a [`GeniusSeat`].
    fn lent_to(&self, seat: Seat) -> Self {
        let mut lent = self.clone();
        lent.table.log.retain(|logged| logged.audience.includes(Viewer::Seat(seat)));
        lent
    }

    pub(super) fn bots_thought(&self, seat: Seat, bot: Bot, rapport: Relationships) -> Option<BotTask> {
        if self.over || self.table.resigned.contains(seat) {
            return None;
        }
        let cast = self.table.cast.clone();
        let Some(game) = &self.game else {
            let favourite = G::best_opener(seat).filter(|_| bot == Bot::Genius);
            let choose = move |chance: &mut Chance| {
                let first = favourite.or_else(|| chance.among(cast.competitors()))?;
                Some(HouseMove::First(first).phrase().write(&cast))
            };
            return self.awaited().contains(seat).then(|| Box::new(choose) as BotTask);
        };
        let (prompt, floor) = (self.fresh_prompt(seat), self.floor(seat));
        let (is_awaited, is_open_floor) =
            (self.awaited().contains(seat), self.table.timer.running.clock.kind == ClockKind::Talk);
        let (is_asked, means) =
            (is_awaited || is_open_floor, rapport.means_or(|| crate::Match::means(self, seat)));
        let known = (bot != Bot::Random)
            .then(|| (game.view(Viewer::Seat(seat)), self.heard(seat), self.pending.of(seat)));
        let world = (bot == Bot::Genius).then(|| self.lent_to(seat));
        Some(Box::new(move |chance| {
            let text = match known {
                None => floor
                    .random(&prompt, chance)
                    .filter(|_| is_asked)
                    .map(|action| action.phrase().write(&cast)),
                Some((view, log, pending)) => {
                    let (is_ready, purse, world) = (floor == Floor::Ready, means.purse, world.as_ref());
                    let (cast, view, prompt, rapport, log) = (&*cast, &view, &prompt, &rapport, &log[..]);
                    let sight = BotSeat::<G> { seat, cast, view, prompt, is_ready, purse, rapport, log };
                    Haggler { sight, world, means, is_asked, is_awaited, is_open_floor, pending }.act(chance)
                }
            };
            text.or_else(|| (floor == Floor::Open).then(|| HouseMove::Ready.phrase().write(&cast)))
        }))
    }

    pub(super) fn coach(&self, seat: Seat, asked: Option<G::Move>) -> AdviceTask {
        let world = self.lent_to(seat);
        Box::new(move |chance| {
            let (mut values, cast) = (vec![], &*world.table.cast);
            let choice = world.ask(seat, &world.fresh_prompt(seat), &mut |sight| {
                let counsel = G::genius(&GeniusSeat { sight, world: &world, asked: asked.as_ref() }, chance);
                values = counsel.values;
                counsel.choice
            })?;
            let weigh = |action: G::Move| {
                let value = values
                    .iter()
                    .find(|(valued, _)| *valued == action)
                    .filter(|_| cast.competitors().len() == 2);
                let (phrase, chance) = (action.phrase(), value.map(|(_, value)| value.clamp(0.0, 1.0)));
                Weighed { text: phrase.write(cast), words: phrase.words(cast), chance }
            };
            Some(Advice { choice: weigh(choice), asked: asked.map(weigh) })
        })
    }
}
