//! What a viewer is shown of the story.

use garnet_contest::{Moment, Motive, StoryKind, StoryMoment};
use garnet_core::{Cast, Seat, Viewer};

use crate::state::Deals;
use crate::story::{Incident, MOST_MOMENTS, Reason};

/// How much of the story a viewer may be shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    /// What they saw, and the reasons that they were given.
    Own,
    /// Also what bots did among themselves, which is all over and done with. It is for the only person in a season.
    Plot,
    Everything,
}

/// Whether a motive would give away who is in an alliance that may still stand.
fn tells_of_alliance(motive: Motive) -> bool {
    matches!(motive, Motive::Ally | Motive::Agreed | Motive::Rival | Motive::Taken | Motive::Company)
}

impl Incident {
    fn reason_for(&self, viewer: Viewer, access: Access) -> Option<Reason> {
        let given =
            self.given_reason.filter(|(_, hearers)| hearers.includes(viewer)).map(|(reason, _)| reason);
        match access {
            Access::Own => given,
            Access::Plot => given.or(self.true_reason.filter(|reason| !tells_of_alliance(reason.motive))),
            Access::Everything => self.true_reason.or(self.given_reason.map(|(reason, _)| reason)),
        }
    }

    fn view(&self, cast: &Cast, viewer: Viewer, access: Access) -> StoryMoment {
        StoryMoment {
            kind: self.kind,
            episode: self.episode,
            by: cast[self.by].to_owned(),
            on: self.on.iter().map(|seat| cast[seat].to_owned()).collect(),
            text: self.text.clone(),
            reason: self
                .reason_for(viewer, access)
                .map(|reason| reason.motive.words(cast.people(reason.about))),
            was_unseen: !self.known_to.includes(viewer),
        }
    }
}

impl Deals {
    /// Whether an episode's death match is over, and its recap is on.
    pub(crate) fn is_end_of_episode(&self) -> bool {
        let situation = &self.situation;
        situation.moment == Moment::Recap && !(situation.losers - situation.contenders).is_empty()
    }

    /// At the end of an episode, the moments that decided it. Once everything is over, those of every episode.
    pub fn flashback(&self, cast: &Cast, viewer: Viewer) -> Vec<StoryMoment> {
        let story = &self.book.story;
        let people = self.dispositions.such_that(|disposition| disposition.is_person);
        let (access, episodes) = if self.is_over {
            let mut episodes: Vec<_> = story.incidents.iter().map(|incident| incident.episode).collect();
            episodes.sort_unstable();
            episodes.dedup();
            (Access::Everything, episodes)
        } else if !self.is_end_of_episode() {
            return vec![];
        } else if people.only().is_some_and(|person| viewer == Viewer::Seat(person)) {
            (Access::Plot, vec![self.episode])
        } else {
            (Access::Own, vec![self.episode])
        };
        let mut moments = vec![];
        for episode in episodes {
            let is_shown = |incident: &Incident| {
                incident.episode == episode && (access != Access::Own || incident.known_to.includes(viewer))
            };
            for at in story.most_important(MOST_MOMENTS, is_shown) {
                moments.push(story.incidents[at].view(cast, viewer, access));
            }
        }
        moments
    }

    pub(crate) fn wrongs_done_to(&self, cast: &Cast, seat: Seat) -> Vec<StoryMoment> {
        self.recent_wrongs(cast, seat, |incident| incident.on.contains(seat))
    }

    pub(crate) fn wrongs_done_by(&self, cast: &Cast, seat: Seat) -> Vec<StoryMoment> {
        self.recent_wrongs(cast, seat, |incident| incident.by == seat)
    }

    /// The worst wrongs of this episode and the last that pass a test, oldest first, as a seat knows of them.
    fn recent_wrongs(
        &self,
        cast: &Cast,
        seat: Seat,
        is_wanted: impl Fn(&Incident) -> bool,
    ) -> Vec<StoryMoment> {
        let mut wrongs: Vec<&Incident> = vec![];
        for incident in &self.book.story.incidents {
            let is_wrong =
                matches!(incident.kind, StoryKind::Betrayal | StoryKind::BrokenPromise | StoryKind::Lie);
            let is_recent = incident.episode.map(|then| then + 1) >= self.episode;
            if !is_wrong || !is_recent || !is_wanted(incident) {
                continue;
            }
            match wrongs.iter_mut().find(|earlier| earlier.overlaps(incident)) {
                Some(earlier) if earlier.weight < incident.weight => *earlier = incident,
                Some(_) => {}
                None => wrongs.push(incident),
            }
        }
        wrongs.into_iter().map(|incident| incident.view(cast, Viewer::Seat(seat), Access::Own)).collect()
    }
}
