//! The few moves of a death match that tell how it went, for those who did not watch it.

use garnet_contest::{ContestOutput, FeedEntry, Highlight};
use garnet_core::Showing;

/// How many are kept besides the last.
const MOST_TURNING_POINTS: usize = 3;

/// How much a move mattered. The fields are compared in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Importance {
    changes_leader: bool,
    /// The most that any score changed by.
    swing: u32,
    is_reveal: bool,
}

#[derive(Default)]
pub(crate) struct Highlights {
    /// Oldest first.
    turning_points: Vec<(Importance, Highlight)>,
    latest: Option<(Importance, Highlight)>,
    /// The last competitor to have led alone, by their place in the scores.
    leader: Option<usize>,
}

impl Highlights {
    /// Takes in what one input has led to, and the competitors' scores after it.
    pub(crate) fn note(&mut self, reports: &[ContestOutput], scores: Vec<i32>) {
        let Some(event) = chief_event(reports) else { return };
        // A drawn game is played again from nothing, and only the game that decides is told.
        let is_blank = |scores: &[i32]| scores.iter().all(|&score| score == 0);
        if is_blank(&scores) && self.latest.as_ref().is_some_and(|(_, last)| !is_blank(&last.scores)) {
            *self = Self::default();
        }
        let before = self.latest.as_ref().map_or(&scores, |(_, highlight)| &highlight.scores);
        let swing = before.iter().zip(&scores).map(|(&before, &after)| before.abs_diff(after)).max();
        let leader = sole_leader(&scores).or(self.leader);
        let importance = Importance {
            changes_leader: self.latest.is_some() && leader != self.leader,
            swing: swing.unwrap_or(0),
            is_reveal: event.showing == Showing::Reveal,
        };
        self.leader = leader;
        let highlight = Highlight { text: event.text.clone(), scores };
        if let Some(previous) = self.latest.replace((importance, highlight)) {
            self.consider(previous);
        }
    }

    fn consider(&mut self, moment: (Importance, Highlight)) {
        if moment.0 == Importance::default() {
            return;
        }
        let kept = &mut self.turning_points;
        kept.push(moment);
        if kept.len() > MOST_TURNING_POINTS {
            // Of equals the earliest goes, since a match is decided late.
            let least = (0..kept.len()).min_by_key(|&at| kept[at].0).expect("there are several");
            kept.remove(least);
        }
    }

    /// The turning points and the last move, in order. It is then ready for another match.
    pub(crate) fn take(&mut self) -> Vec<Highlight> {
        let Self { turning_points, latest, .. } = std::mem::take(self);
        turning_points.into_iter().chain(latest).map(|(_, highlight)| highlight).collect()
    }
}

/// The last reveal among these reports, or else the first public event, which is the move itself.
fn chief_event(reports: &[ContestOutput]) -> Option<&FeedEntry> {
    let mut events = reports.iter().filter_map(|report| match report {
        ContestOutput::Feed(entry) if entry.is_public_event() => Some(entry),
        _ => None,
    });
    events.clone().rfind(|entry| entry.showing == Showing::Reveal).or_else(|| events.next())
}

fn sole_leader(scores: &[i32]) -> Option<usize> {
    let best = scores.iter().max()?;
    let mut leaders = (0..scores.len()).filter(|&at| scores[at] == *best);
    let first = leaders.next();
    if leaders.next().is_none() { first } else { None }
}

#[cfg(test)]
mod tests {
    use garnet_core::{Audience, Json};

    use super::*;

    /// The scores of the moves that are kept, from a match with these scores after each move.
    fn kept(scores: &[[i32; 2]]) -> Vec<Vec<i32>> {
        let mut highlights = Highlights::default();
        for after in scores {
            let event =
                FeedEntry { event: Some(Json::default()), ..FeedEntry::notice(Audience::Everyone, "") };
            highlights.note(&[ContestOutput::Feed(event)], after.to_vec());
        }
        highlights.take().into_iter().map(|highlight| highlight.scores).collect()
    }

    #[test]
    fn changes_of_leader_come_first_then_the_largest_swing_and_the_last_move_is_always_kept() {
        let scores = [[20, 20], [21, 19], [22, 18], [30, 10], [29, 11], [19, 21], [18, 22], [18, 22]];
        assert_eq!(kept(&scores), [[21, 19], [30, 10], [19, 21], [18, 22]]);
    }

    #[test]
    fn a_game_that_is_played_again_forgets_the_first() {
        assert_eq!(kept(&[[0, 0], [1, 0], [4, 4], [0, 0], [0, 1], [2, 1]]), [[0, 1], [2, 1]]);
    }

    #[test]
    fn a_move_that_changes_nothing_is_no_turning_point() {
        assert_eq!(kept(&[[0, 0], [0, 0], [0, 0]]), [[0, 0]]);
    }
}
