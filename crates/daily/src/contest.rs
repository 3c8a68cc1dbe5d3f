//! A match by the day as a contest: what it takes, and what it shows.

use garnet_contest::{
    Contest, ContestOutput, ContestOverview, DayCommands, DayPhase, DayView, DealOptions, GameOnTable,
    HostAccess, Hour, HouseMove, InMatch, Input, MoveRefusal, Negotiable, PromiseScope, PromptView, Scene,
    Situation,
};
use garnet_core::notation::Verb;
use garnet_core::values::Atom;
use garnet_core::{
    Cast, Channel, ClockFace, ClockKind, Json, Millis, OpenResult, Posting, Refusal, Seat, Seats, Viewer,
};
use garnet_referee::Referee;

use crate::state::{DailyContest, GRACE};

impl DailyContest {
    /// The game's prompt, with the moves of play by the day.
    fn prompt_for(&self, seat: Seat, mut prompt: PromptView, step: u32) -> PromptView {
        if self.phase.is_covered() {
            prompt.moves.clear();
            prompt.house.retain(|offered| offered.is(HouseMove::GIVE) || offered.is(HouseMove::RESIGN));
        }
        if self.has_own_floor() && !self.done.contains(seat) {
            prompt.house.insert(0, HouseMove::READY.into());
        }
        let is_sitting = matches!(self.phase, DayPhase::CheckIn | DayPhase::Live);
        if (is_sitting && !self.checked_in.contains(seat)) || self.absent().contains(seat) {
            prompt.offer_return();
        }
        prompt.house.extend(self.day_menu(seat).offered(self.cast()));
        PromptView { id: step, ..prompt }
    }

    fn day_view(&self, viewer: Viewer) -> DayView {
        let cast = self.cast();
        let mut view = DayView {
            phase: self.phase,
            sealed: vec![],
            orders: vec![],
            orderable: vec![],
            free: self.free_hours.map(|_, hours| hours.iter().map(|hour| hour.0).collect()),
            present: self.checked_in,
            hours: Hour::every().map(|hour| hour.0).collect(),
            grace: GRACE,
        };
        if let Some(seat) = viewer.seat() {
            view.sealed = self.sealed_by(seat).map(|sealed| sealed.phrase.words(cast)).collect();
            view.orders = self.orders[seat].iter().map(|order| order.words(cast)).collect();
            if self.format.takes_orders() {
                view.orderable =
                    self.game.deal_options(seat).own.iter().map(|verb| verb.usage.to_owned()).collect();
            }
        }
        view
    }
}

impl Contest for DailyContest {
    fn cast(&self) -> &Cast {
        self.game.cast()
    }

    fn apply(&mut self, input: &Input) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(MoveRefusal::MatchOver.into());
        }
        match input {
            Input::Command { seat, mover, command } => self.take_command(*mover, *seat, command)?,
            Input::Wait(length) => self.wait(*length),
            Input::Ruling(ruling) => self.rule(ruling)?,
        }
        self.settle();
        Ok(())
    }

    fn drain(&mut self) -> Vec<ContestOutput> {
        self.reports.extend(self.game.drain());
        std::mem::take(&mut self.reports)
    }

    fn overview(&self) -> ContestOverview {
        let mut overview = self.game.overview();
        if !self.is_over() {
            match self.phase {
                DayPhase::Poll => set_floor(&mut overview, ClockKind::Talk, Seats::EMPTY, self.done),
                DayPhase::Booked { .. } => {
                    set_floor(&mut overview, ClockKind::Window, Seats::EMPTY, Seats::EMPTY)
                }
                DayPhase::CheckIn => {
                    set_floor(&mut overview, ClockKind::Window, self.missing(), Seats::EMPTY)
                }
                DayPhase::Orders => {
                    set_floor(&mut overview, ClockKind::Talk, self.referee().awaited(), self.done)
                }
                DayPhase::Round { .. } | DayPhase::Pause | DayPhase::Live | DayPhase::Playout => {}
            }
        }
        let game_clock = overview.clock;
        if let Some(deadline) = self.deadline() {
            overview.effort = None;
            overview.clock = ClockFace {
                is_stated: false,
                began: self.began,
                deadline: Some(deadline),
                is_soft: false,
                ..game_clock
            };
        } else {
            // The game's own time has stood still in every phase that went by the calendar.
            let game_now = overview.now;
            let own_time = |moment: Millis| self.now + moment - game_now;
            overview.clock.deadline = game_clock.deadline.map(own_time);
            overview.clock.began = own_time(game_clock.began);
        }
        if self.phase.is_covered() {
            overview.may_pass = Seats::EMPTY;
        }
        let is_sitting = matches!(self.phase, DayPhase::CheckIn | DayPhase::Live);
        ContestOverview {
            now: self.now,
            step: self.steps + overview.step,
            awaited: overview.awaited - self.sealed.iter().map(|sealed| sealed.seat).collect(),
            due: self.due(),
            absent: overview.absent | self.absent(),
            away: overview.away | self.away(),
            day: Some(self.phase),
            checked_in: if is_sitting { Some(self.checked_in) } else { None },
            ..overview
        }
    }

    fn scene(&self, viewer: Viewer) -> Scene {
        let mut scene = self.game.scene(viewer);
        if self.is_over() {
            return scene;
        }
        if self.phase.is_covered() {
            scene.view = Json::default();
            scene.description = Default::default();
        }
        let overview = self.overview();
        let prompt = viewer.seat().zip(scene.prompt.take());
        Scene {
            awaited: overview.awaited_for(viewer),
            hides_who_has_chosen: overview.hides_who_has_chosen(),
            ready: overview.said_ready,
            clock: Some(overview.clock),
            prompt: prompt.map(|(seat, prompt)| self.prompt_for(seat, prompt, overview.step)),
            day: Some(self.day_view(viewer)),
            ..scene
        }
    }

    fn channels(&self) -> Vec<Channel> {
        if self.phase.is_covered() {
            vec![Channel::hall(self.cast().everyone())]
        } else {
            self.game.channels()
        }
    }

    fn table(&self) -> GameOnTable<'_> {
        GameOnTable {
            is_covered: self.phase.is_covered(),
            day_commands: if self.format.takes_orders() {
                DayCommands::All
            } else {
                DayCommands::WithoutOrders
            },
            ..self.game.table()
        }
    }

    fn referee_mut(&mut self) -> InMatch<&mut Referee> {
        self.game.referee_mut()
    }
}

/// Puts a phase of play by the day in place of the game's own.
fn set_floor(overview: &mut ContestOverview, clock: ClockKind, awaited: Seats, ready: Seats) {
    overview.clock.kind = clock;
    overview.awaited = awaited;
    overview.said_ready = ready;
    overview.not_waited_for = ready;
}

impl HostAccess for DailyContest {
    fn open_result(&self) -> Option<OpenResult> {
        self.game.open_result()
    }

    fn postings(&self) -> Vec<Posting> {
        self.game.postings()
    }
}

impl Negotiable for DailyContest {
    fn deal_options(&self, seat: Seat) -> DealOptions {
        let options = self.game.deal_options(seat);
        if self.phase.is_covered() { DealOptions { tellable: &[], ..options } } else { options }
    }

    fn scope_of(&self, verb: &Verb) -> PromiseScope {
        self.game.scope_of(verb)
    }

    fn situation(&self) -> Situation {
        self.game.situation()
    }
}
