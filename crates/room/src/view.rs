//! The room as one viewer knows it.

use garnet_core::{Reason, Role, Seats, Viewer};
use garnet_match::Scene;
use garnet_protocol::{ChannelView, PersonView, RoomView, Status};

use crate::live::LiveMatch;
use crate::{Archive, Key, Room, RoomError, RoomState};

impl Room {
    /// The room as the holder of `key` knows it, or else as a spectator does.
    pub fn view(&self, key: Option<&Key>) -> Result<RoomView, RoomError> {
        Ok(self.view_for(self.viewer(key)?, key))
    }

    /// `key` is the viewer's own. It tells a host apart from a spectator.
    pub(crate) fn view_for(&self, viewer: Viewer, key: Option<&Key>) -> RoomView {
        let (status, scene) = match &self.state {
            RoomState::Lobby => (Status::Lobby, None),
            RoomState::Playing(live) => (Status::Playing, Some(live.scene(viewer))),
            RoomState::Finished(archive) => (Status::Finished, Some(final_scene(archive, viewer))),
        };
        let problem = if status == Status::Lobby { self.start_problem_for(key) } else { None };
        let live = self.live();
        let setup = &self.config.setup;

        let channels = self.channels_view(viewer, scene.as_ref().map_or(&setup.game, |scene| &scene.game));
        RoomView {
            game: setup.game.clone(),
            summary: self.listing().summary_with(setup),
            lang: self.language().tag().to_owned(),
            status,
            terms: self.shown_terms(),
            option_values: self.option_values(),
            people: self.people_view(),
            you: viewer.seat(),
            problem: problem.map(|problem| problem.message()),
            commitment: setup.seed.commitment(),
            seed: (status == Status::Finished).then(|| setup.seed.to_string()),
            scene,
            countdown: live.and_then(LiveMatch::running_countdown),
            can_hurry: viewer != Viewer::Spectator && live.is_some_and(LiveMatch::can_hurry),
            is_practice: self.is_practice(),
            is_paused: live.is_some_and(LiveMatch::is_paused),
            beat: live.map_or(self.services.pace, LiveMatch::reveal_pace).beats(1),
            reading: live.map_or(Seats::EMPTY, LiveMatch::reading),
            reading_time: live.and_then(LiveMatch::reading_countdown),
            minded: live.map_or(Seats::EMPTY, |live| live.bots().stood_in_for()),
            channels,
            is_rematch: status == Status::Lobby && self.config.is_rematch,
            rematch: self.config.rematch.clone(),
            is_listed: status == Status::Lobby && !self.config.openness.is_private(),
            seeks_opponent: self.seeks_opponent(),
            is_rated: status == Status::Playing && self.is_rated(),
            removable: viewer.seat().map_or(Seats::EMPTY, |seat| self.removable_by(seat)),
            muted: viewer.seat().map(|seat| self.person(seat).muted_names.clone()).unwrap_or_default(),
            hosts: self.config.hosts().iter().map(|host| host.name.clone()).collect(),
            alerts: self.alerts_view(viewer),
            console: key.and_then(|key| self.console(key)).map(Box::new),
        }
    }

    fn people_view(&self) -> Vec<PersonView> {
        // Parts are shared out as if any missing seats were filled. With too many people for the variant, nobody has one.
        let variant = self.variant();
        let parts = Role::share(&variant.roles, self.config.people.len().max(variant.fewest_seats())).ok();
        let people = self.config.people.iter().enumerate().map(|(at, person)| PersonView {
            name: person.name.clone(),
            bot: person.bot(),
            is_owner: person.is_owner,
            is_online: self.is_online(person),
            part: parts.as_ref().map(|parts| parts[at]),
            wins: person.wins,
            portrait: person.shown_portrait(),
            character: person.character().map(|character| character.id.clone()),
        });
        people.collect()
    }

    /// `game` is the id of the game on the table.
    fn channels_view(&self, viewer: Viewer, game: &str) -> Vec<ChannelView> {
        let heard = self.open_channels().into_iter().filter(|channel| channel.audience.includes(viewer));
        let channels = heard.map(|channel| ChannelView {
            name: channel.id.name().to_owned(),
            label: channel.id.label(game),
            kind: channel.id.kind(),
            can_speak: viewer.seat().is_some_and(|seat| channel.speakers.contains(seat)),
            speakers: channel.speakers,
        });
        channels.collect()
    }
}

/// Everyone gets the same last scene, marked with their own seat.
pub(crate) fn final_scene(archive: &Archive, viewer: Viewer) -> Scene {
    let mut scene = Scene { you: viewer.seat(), ..archive.scene.clone() };
    if let Some(programme) = &mut scene.programme {
        programme.you = viewer.seat().filter(|&seat| programme.names.get(seat).is_some());
    }
    scene
}
