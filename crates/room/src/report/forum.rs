//! The results as a post for a forum or a chat.

use garnet_core::{Message, message};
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
                let items: String = points.iter().flat_map(|point| ["- ", point, "\n"]).collect();
                format!("## {title}\n\n{items}")
            }
            Self::BbCode => {
                let items: String = points.iter().flat_map(|point| ["[*]", point, "\n"]).collect();
                format!("[b]{title}[/b]\n[list]\n{items}[/list]\n")
            }
        }
    }
}

impl PublicRecord<'_> {
    /// The standings, and then each of a season's episodes in which something has happened.
    pub(super) fn forum_post(&self, markup: ForumMarkup) -> String {
        let standings = self.standings().into_iter().map(|row| self.standings_point(row, markup)).collect();
        let mut sections: Vec<(Message, Vec<Message>)> =
            vec![(self.game_name(self.room.game_id(), markup), standings)];
        if let Some(programme) = &self.scene.programme {
            for (number, episode) in (programme.first_episode..).zip(&programme.episodes) {
                let title = message!("episode-title", number, game = self.game_name(&episode.main, markup));
                sections.push((title, self.episode_points(episode, markup)));
            }
            sections.push((message!("final-title"), self.final_points(programme, markup)));
            sections.retain(|(_, points)| !points.is_empty());
        }
        let sections = sections.iter().map(|(title, points)| {
            let points: Vec<String> = points.iter().map(|point| self.reader.word(point)).collect();
            markup.section(&self.reader.word(title), &points)
        });
        Vec::from_iter(sections).join("\n")
    }

    /// A host can name a game, so its name is escaped as a player's is.
    fn game_name(&self, id: &str, markup: ForumMarkup) -> Message {
        markup.literal(&self.reader.word(&self.room.game_name(id))).into()
    }

    fn standings_point(&self, row: StandingsRow, markup: ForumMarkup) -> Message {
        let name = markup.literal(self.name(row.seat));
        let garnets = self.garnets(row.seat);
        let standing = match row.status {
            Some(status) => message!("standing-with-status", name, status, garnets),
            None => message!("standing", name, garnets),
        };
        match row.place {
            Some(place) => message!("standing-with-place", place, standing),
            None => standing,
        }
    }

    fn episode_points(&self, episode: &EpisodeView, markup: ForumMarkup) -> Vec<Message> {
        let marked = |mark| {
            let seats = episode.marks.such_that(|&given| given == Some(mark));
            let names = seats.iter().map(|seat| markup.literal(self.name(seat)));
            (!seats.is_empty()).then(|| Message::all_of(names))
        };
        let game = self.game_name(&episode.death, markup);
        let points = [
            marked(EpisodeResult::Won).map(|names| message!("point-won", names)),
            marked(EpisodeResult::Spared).map(|names| message!("point-spared", names)),
            marked(EpisodeResult::Token).map(|names| message!("point-token", names)),
            marked(EpisodeResult::Named).map(|names| message!("point-named", names)),
            marked(EpisodeResult::Survived).map(|names| message!("point-survived", game, names)),
            marked(EpisodeResult::Eliminated).map(|names| message!("point-eliminated", names)),
            marked(EpisodeResult::Quit).map(|names| message!("point-quit", names)),
        ];
        points.into_iter().flatten().collect()
    }

    fn final_points(&self, programme: &SeasonView, markup: ForumMarkup) -> Vec<Message> {
        let decided = programme.finale.iter().filter_map(|game| {
            let winner = markup.literal(self.name(game.winner?));
            Some(message!("final-game", game = self.game_name(&game.game, markup), winner))
        });
        decided.collect()
    }
}
