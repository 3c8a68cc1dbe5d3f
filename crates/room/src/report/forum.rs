//! The results as a post for a forum or a chat.

use garnet_core::words::{count, lines, list};
use garnet_match::SeasonView;
use garnet_match::season_view::{EpisodeResult, EpisodeView};

use super::{PublicRecord, StandingsRow};
use crate::markdown;

#[derive(Clone, Copy)]
pub(super) enum ForumMarkup {
    Markdown,
    BbCode,
}

impl ForumMarkup {
    /// Text that is shown as it is, whatever markup it seems to have.
    fn literal(self, text: &str) -> String {
        match self {
            Self::Markdown => markdown::literal(text),
            Self::BbCode => markdown::without_mentions(text).replace('[', "［").replace(']', "］"),
        }
    }

    /// A title with a list under it.
    fn section(self, title: &str, points: &[String]) -> String {
        match self {
            Self::Markdown => {
                let items = lines(points.iter().map(|point| format!("- {point}")));
                format!("## {title}\n\n{items}\n")
            }
            Self::BbCode => {
                let items = lines(points.iter().map(|point| format!("[*]{point}")));
                format!("[b]{title}[/b]\n[list]\n{items}\n[/list]\n")
            }
        }
    }
}

impl PublicRecord<'_> {
    /// The standings, and then each of a season's episodes in which something has happened.
    pub(super) fn forum_post(&self, markup: ForumMarkup) -> String {
        let standings = self.standings().into_iter().map(|row| self.standings_point(row, markup)).collect();
        let mut sections: Vec<(String, Vec<String>)> =
            vec![(markup.literal(&self.room.listing().name), standings)];
        if let Some(programme) = &self.scene.programme {
            for (number, episode) in (programme.first_episode..).zip(&programme.episodes) {
                let title = format!("Episode {number}: {}", self.game_name(&episode.main, markup));
                sections.push((title, self.episode_points(episode, markup)));
            }
            sections.push(("The final".to_owned(), self.final_points(programme, markup)));
            sections.retain(|(_, points)| !points.is_empty());
        }
        lines(sections.iter().map(|(title, points)| markup.section(title, points)))
    }

    fn game_name(&self, id: &str, markup: ForumMarkup) -> String {
        markup.literal(&self.room.game_name(id))
    }

    fn standings_point(&self, row: StandingsRow, markup: ForumMarkup) -> String {
        let name = markup.literal(self.name(row.seat));
        let garnets = count(self.garnets(row.seat), "garnet");
        let entry = match row.status {
            Some(status) => format!("{name} ({status}, {garnets})"),
            None => format!("{name} ({garnets})"),
        };
        match row.place {
            Some(place) => format!("No. {place}: {entry}"),
            None => entry,
        }
    }

    fn episode_points(&self, episode: &EpisodeView, markup: ForumMarkup) -> Vec<String> {
        let survived = format!("Survived {}", self.game_name(&episode.death, markup));
        let labels = [
            (EpisodeResult::Won, "Won"),
            (EpisodeResult::Spared, "Spared"),
            (EpisodeResult::Token, "Played the token"),
            (EpisodeResult::Named, "In the death match"),
            (EpisodeResult::Survived, &survived),
            (EpisodeResult::Eliminated, "Eliminated"),
            (EpisodeResult::Quit, "Quit"),
        ];
        let mut points = vec![];
        for (mark, label) in labels {
            let seats = episode.marks.such_that(|&given| given == Some(mark));
            if !seats.is_empty() {
                let names = list(seats.iter().map(|seat| markup.literal(self.name(seat))), "and");
                points.push(format!("{label}: {names}"));
            }
        }
        points
    }

    fn final_points(&self, programme: &SeasonView, markup: ForumMarkup) -> Vec<String> {
        let decided = programme.finale.iter().filter_map(|game| {
            let winner = markup.literal(self.name(game.winner?));
            Some(format!("{}: won by {winner}", self.game_name(&game.game, markup)))
        });
        decided.collect()
    }
}
