//! Reading a season's file, and tracing each mistake to its line.

use garnet_core::{Stakes, words};
use garnet_match::Catalogue;
use toml::de::DeTable;

use crate::faults::{FaultCause, ScheduleError, ScheduleFault};
use crate::schedule::{Schedule, ScheduledGame, TrialNames};
use crate::typed_toml;

const LARGEST_FILE_KIB: usize = 200;

/// Reads a schedule, and refuses it if it has any fault.
pub(crate) fn read_playable(
    text: &str,
    games: &Catalogue,
    names: TrialNames,
) -> Result<Schedule, ScheduleError> {
    let (schedule, faults) = read(text, games, names)?;
    if faults.is_empty() { Ok(schedule) } else { Err(ScheduleError(faults)) }
}

/// Reads a schedule, with what is wrong with it. It fails only if the text is no schedule at all.
pub(crate) fn read(
    text: &str,
    games: &Catalogue,
    names: TrialNames,
) -> Result<(Schedule, Vec<ScheduleFault>), ScheduleError> {
    let schedule = parse(text, games)?;
    let mut faults = schedule.faults(&schedule.with_host_games(games), names);
    let text = typed_toml::plain(text);
    // This fails for a schedule in JSON, whose faults have no lines.
    if let Ok(file) = DeTable::parse(&text) {
        for fault in &mut faults {
            fault.line =
                fault.place.offset_in(file.get_ref()).map(|offset| typed_toml::line_of(&text, offset));
        }
    }
    faults.sort_by_key(|fault| fault.line);
    Ok((schedule, faults))
}

/// Reads a schedule from TOML or JSON, without checking it.
pub(crate) fn parse(text: &str, games: &Catalogue) -> Result<Schedule, ScheduleError> {
    if text.len() > LARGEST_FILE_KIB * 1024 {
        return Err(ScheduleError::of_file(FaultCause::FileTooLarge { most_kib: LARGEST_FILE_KIB }));
    }
    let text = typed_toml::plain(text);
    let mut schedule: Schedule = if text.trim_start().starts_with('{') {
        serde_json::from_str(&text).map_err(ScheduleError::bad_format)?
    } else {
        typed_toml::read(&text)?
    };
    schedule.name = words::tidy(&schedule.name);
    for game in schedule.host_games.values_mut() {
        game.name = words::tidy(&game.name);
    }
    let games = schedule.with_host_games(games);
    resolve_games(&mut schedule, &games);
    Ok(schedule)
}

fn resolve_games(schedule: &mut Schedule, games: &Catalogue) {
    for episode in &mut schedule.episodes {
        resolve_game(&mut episode.main, Stakes::MainMatch, games);
        resolve_game(&mut episode.death, Stakes::DeathMatch, games);
    }
    let finals = schedule.finale.iter_mut().flat_map(|finale| &mut finale.games);
    let pickable = schedule.picker.iter_mut().flat_map(|pool| &mut pool.games);
    for duel in finals.chain(pickable) {
        resolve_game(duel, Stakes::DeathMatch, games);
    }
}

/// Gives a match its game's exact id. If it names no variant, and the game's first is not played for these stakes, it
/// gets one that is.
fn resolve_game(scheduled: &mut ScheduledGame, stakes: Stakes, games: &Catalogue) {
    let Ok(game) = games.find(&scheduled.game) else {
        // This is the picker, or else a mistake that the check reports.
        scheduled.game = words::fold(&scheduled.game);
        return;
    };
    let listing = game.listing();
    scheduled.game.clone_from(&listing.id);
    if let Some(variant) = &mut scheduled.variant {
        *variant = words::fold(variant);
    } else if listing.variants[0].stakes != stakes {
        let suited = listing.variants.iter().find(|variant| variant.stakes == stakes);
        scheduled.variant = suited.map(|variant| variant.id.clone());
    }
}
