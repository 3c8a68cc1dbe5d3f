//! The log of a match's inputs: adding to it, and opening the match from it again.

use garnet_core::{Millis, Seat, Seats};
use garnet_match::TextInput;

use super::LiveMatch;
use crate::{Change, LoggedInput, RoomConfig, RoomError, RoomServices, SeasonSegment};

impl LiveMatch {
    /// Opens a stored match. Only the inputs since the last segment are played again.
    pub(crate) fn restore(
        services: &RoomServices,
        config: &RoomConfig,
        log: Vec<LoggedInput>,
        segments: Vec<SeasonSegment>,
        now: Millis,
    ) -> Result<Self, RoomError> {
        let mut live = Self::new(services, config, segments)?;
        let first = live.segment_start.inputs;
        let recent = log.get(first..).ok_or(RoomError::StoredInputsMissing)?;
        for (number, logged) in (first + 1..).zip(recent) {
            let refused = |_| RoomError::StoredInputRefused { number };
            let input = live.contest.read(&logged.input).map_err(refused)?;
            live.give_to_match(&input, logged.id.as_deref()).map_err(refused)?;
        }
        // The chat already has what these inputs led to.
        live.talk.clear();
        let last = log.last().expect("a room with no inputs opens as a lobby");
        live.resumes = last.resumes;
        live.reading = last.reading;
        if let Some(schedule) = &mut live.schedule
            && let Some(dates) = last.phase_dates
        {
            schedule.dates = dates;
        }
        live.log = log;
        // Nobody is connected yet, so a season's only person is away.
        live.is_paused = live.is_paused_by_host || live.lone_player().is_some();
        live.bots.plan(&live.overview, now.max(live.resumes), Seats::EMPTY);
        Ok(live)
    }

    /// Whether the seat has already made a move with this id.
    pub(crate) fn has_moved(&self, seat: Seat, id: &str) -> bool {
        self.move_ids.has(seat, id)
    }

    pub(crate) fn take_unsaved(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.unsaved)
    }

    /// Logs an input, after any time that passed before it. The two are stored together.
    pub(super) fn log_input(&mut self, input: TextInput, id: Option<&str>) {
        let passed = std::mem::take(&mut self.unlogged_time);
        if passed > Millis::ZERO {
            self.append(TextInput::Wait(passed), None);
        }
        self.append(input, id);
    }

    /// Stores the state of the clock after a change that was no input. Each logged input carries that state, so this
    /// logs a wait of no length.
    pub(super) fn save_clock(&mut self) {
        self.log_input(TextInput::Wait(Millis::ZERO), None);
    }

    fn append(&mut self, input: TextInput, id: Option<&str>) {
        let logged = LoggedInput {
            input,
            id: id.map(str::to_owned),
            resumes: self.resumes,
            reading: self.reading,
            phase_dates: self.schedule.as_ref().map(|schedule| schedule.dates),
        };
        self.unsaved.push(Change::Input(logged.clone()));
        self.log.push(logged);
    }
}
