//! A season is a game made of games: a [`Contest`](garnet_contest::Contest) that runs one match after another.
//!
//! Each episode is a Main Match, a ceremony that picks two players, and their death match. The last two players
//! meet in a final.
//!
//! - Before play, `file` reads a `schedule`, `check` finds its `faults`, and `season` lists it in the catalogue.
//! - In play, `contest` passes inputs to the `current_match`. When that ends, `flow` chooses the next `step`, `results`
//!   acts on the outcome, and `starting` seats the next match. All three work on the season's `state`.
//! - What happens between matches is played as small games: `interval`, `ceremony`, `picker` and `items`.

mod applied_result;
mod builder;
mod ceremony;
mod check;
mod checkpoint;
mod contest;
mod current_match;
mod custom;
mod days;
mod draw_pool;
mod explain;
mod faults;
mod file;
mod flow;
mod helpers;
mod highlights;
mod host_game;
mod ids;
mod interval;
mod items;
mod key_path;
mod listings;
mod negotiable;
mod options;
mod picker;
mod progress;
mod results;
mod retry;
mod review;
mod schedule;
mod season;
mod start_error;
mod starting;
mod state;
mod step;
mod supplied;
mod token;
pub mod typed_toml;

use garnet_core::Setup;
use garnet_match::Catalogue;

pub use self::builder::builder_constants;
use self::custom::CustomSeason;
pub use self::faults::{FaultCause, ScheduleError, ScheduleFault};
pub use self::ids::CUSTOM;
pub use self::key_path::KeyPath;
pub use self::review::ScheduleReview;
pub use self::schedule::OptionValue;
use self::schedule::{PickerPool, Schedule};
use self::season::ScheduleSource;
pub use self::season::Season;

garnet_core::catalogues!();

const AIRED: [&str; 2] = [include_str!("../seasons/season-1.toml"), include_str!("../seasons/season-2.toml")];
const FAN: &str = include_str!("../seasons/fan-season.toml");
/// A schedule that the season builder offers as a starting point. It is not in the catalogue.
const SIX_WEEKS: &str = include_str!("../seasons/six-weeks.toml");
const SERIES: &str = include_str!("../seasons/best-of.toml");
const PARTY: &str = include_str!("../seasons/party.toml");

/// The games, followed by the seasons that come with them. Those seasons' files are checked by the tests and not here,
/// so that commands start quickly.
pub fn with_seasons(games: Catalogue) -> Result<Catalogue, ScheduleError> {
    let fan_season: Schedule = toml::from_str(FAN)?;
    let fan_duels = fan_season.picker.clone().expect("the fan season has a picker");
    let mut all_duels = fan_duels.clone();
    all_duels.games.extend(toml::from_str::<PickerPool>(SERIES)?.games);

    let mut sources = vec![];
    for text in AIRED {
        sources.push(ScheduleSource::Fixed(toml::from_str(text)?));
    }
    sources.push(ScheduleSource::Fixed(Box::new(fan_season)));
    sources.push(ScheduleSource::Drawn(toml::from_str(PARTY)?));
    sources.push(ScheduleSource::Series { all: all_duels, fan: fan_duels });

    let mut catalogue = games.clone();
    for source in sources {
        catalogue = catalogue.with(Season::new(source, &games));
    }
    Ok(catalogue.with(CustomSeason::new(games)?))
}

/// A set-up with no seats, for a game's id or for the name of a season's `.toml` file, whose text `read` gives.
pub fn setup_for<E>(id: &str, read: impl FnOnce() -> Result<String, E>) -> Result<Setup, E> {
    let setup = |id: &str| Setup { game: id.to_owned(), ..Setup::default() };
    if id.to_lowercase().ends_with(".toml") {
        Ok(setup(CUSTOM).with(custom::FILE_KEY, read()?))
    } else {
        Ok(setup(id))
    }
}

/// The file of a season that comes with Garnet, if it has a fixed schedule.
pub fn shipped(id: &str) -> Option<&'static str> {
    let has_id =
        |text: &&str| toml::from_str::<Schedule>(text).expect("a shipped schedule can be read").id == id;
    AIRED.into_iter().chain([FAN, SIX_WEEKS, custom::STARTER]).find(has_id)
}

/// The schemas of the boards that only a season has.
#[cfg(feature = "schemas")]
pub fn board_schemas() -> Vec<garnet_core::BoardSchema> {
    use garnet_core::BoardSchema;

    vec![
        BoardSchema::of::<interval::IntervalGame>(ids::BRIEFING),
        BoardSchema::of::<ceremony::Ceremony>(ids::CEREMONY),
        BoardSchema::of::<picker::Picker>(ids::PICKER),
        BoardSchema::of::<items::FinalItems>(ids::ITEMS),
        BoardSchema::of::<host_game::HostGame>(ids::HOST_GAME),
    ]
}

#[cfg(test)]
mod tests {
    use garnet_core::notation::Notation;

    use super::*;

    #[test]
    fn the_shipped_files_pass_the_checks_that_any_other_gets() {
        let games = garnet_match::Catalogue::of(garnet_games::all());
        for schedule in AIRED.into_iter().chain([FAN, SIX_WEEKS, custom::STARTER]) {
            Season::read(schedule, &games).unwrap();
        }
        Season::read_pool(PARTY, &games).unwrap();
    }

    /// A promise is kept as text, and must not be taken for another game's move.
    #[test]
    fn no_game_has_a_move_that_is_spelled_like_the_ceremonys() {
        let games = garnet_match::Catalogue::of(garnet_games::all());
        let mut moves = games.entries().flat_map(|game| game.listing().moves);
        assert_eq!(
            moves.find(|verb| ceremony::Move::VERBS.iter().any(|own| own.name() == verb.name())),
            None
        );
    }
}
