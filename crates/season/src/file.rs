//! Reading a season's file, and tracing each mistake to its line.

use std::fmt;

use garnet_core::{Catalogue, SetupError, Stakes, words};
use toml::de::{DeTable, DeValue};

use crate::Fault;
use crate::plan::{Casting, Fixture, Plan};

/// In bytes.
const LARGEST: usize = 200 << 10;

/// Why a season's file cannot be played: each of its mistakes.
#[derive(Debug, thiserror::Error)]
pub struct PlanError(pub Vec<Fault>);

impl fmt::Display for PlanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&words::lines(self.0.iter().map(Fault::to_string)))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let episode = self
            .place
            .strip_prefix("episodes.")
            .and_then(|rest| rest.split('.').next()?.parse::<usize>().ok());
        self.line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        episode.map_or(Ok(()), |at| write!(f, "Episode {}: ", at + 1))?;
        f.write_str(&self.cause)
    }
}

impl PlanError {
    fn at(line: Option<usize>, cause: impl ToString) -> Self {
        Self(vec![Fault { place: String::new(), line, cause: words::tidy(&cause.to_string()) }])
    }
}

impl From<toml::de::Error> for PlanError {
    fn from(error: toml::de::Error) -> Self {
        Self::at(None, error)
    }
}

impl From<SetupError> for PlanError {
    fn from(error: SetupError) -> Self {
        Self::at(None, error)
    }
}

/// A schedule that can be played.
pub(crate) fn read_sound(text: &str, games: &Catalogue, casting: Casting) -> Result<Plan, PlanError> {
    let (plan, faults) = read(text, games, casting)?;
    if faults.is_empty() { Ok(plan) } else { Err(PlanError(faults)) }
}

/// A schedule in TOML or JSON, with what is wrong with it. It fails only if the text is no schedule at all.
pub(crate) fn read(text: &str, games: &Catalogue, casting: Casting) -> Result<(Plan, Vec<Fault>), PlanError> {
    let (plan, text) = parse(text, games)?;
    let (mut faults, root) = (plan.faults(&plan.with_own(games), casting), DeTable::parse(&text).ok());
    for fault in &mut faults {
        fault.line =
            root.as_ref().and_then(|root| offset(root.get_ref(), &fault.place)).map(|at| line_of(&text, at));
    }
    faults.sort_by_key(|fault| fault.line);
    Ok((plan, faults))
}

/// A schedule that has not been checked, and its text with plain line ends.
pub(crate) fn parse(text: &str, games: &Catalogue) -> Result<(Plan, String), PlanError> {
    if text.len() > LARGEST {
        return Err(PlanError::at(None, format!("A season's file is at most {} KiB.", LARGEST >> 10)));
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let mut plan: Plan = match text.trim_start().starts_with('{') {
        true => serde_json::from_str(&text).map_err(|error| PlanError::at(None, error))?,
        false => toml::from_str(&text).map_err(|error| unreadable(&text, &error))?,
    };
    plan.name = words::tidy(&plan.name);
    plan.own.values_mut().for_each(|invention| invention.name = words::tidy(&invention.name));
    plan.spell_out(&plan.with_own(games));
    Ok((plan, text))
}

fn unreadable(text: &str, error: &toml::de::Error) -> PlanError {
    let line = error.span().map_or(1, |span| line_of(text, span.start));
    let is_typeset =
        text.lines().nth(line - 1).is_some_and(|line| line.contains(['“', '”', '‘', '’', '\u{a0}']));
    let advice = if is_typeset { " Use straight quotation marks and plain spaces." } else { "" };
    PlanError::at(Some(line), format!("{}.{advice}", error.message().trim_end_matches(['.', '\n'])))
}

fn line_of(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

/// Where the last of the keys in `place` that the file has begins.
fn offset(root: &DeTable, place: &str) -> Option<usize> {
    let mut keys = place.split('.');
    let mut found = root.get(keys.next()?)?;
    for key in keys {
        let inner = match found.get_ref() {
            DeValue::Array(_) => key.parse::<usize>().ok().and_then(|at| found.get_ref().get(at)),
            value => value.get(key),
        };
        let Some(inner) = inner else { break };
        found = inner;
    }
    Some(found.span().start)
}

impl Plan {
    /// Gives each match its game's exact id, and the variant that suits its place if the game's first does not.
    fn spell_out(&mut self, games: &Catalogue) {
        let spell = |fixture: &mut Fixture, stakes: Stakes| {
            let Ok(game) = games.find(&fixture.game) else {
                return fixture.game = words::fold(&fixture.game);
            };
            let (id, variants) = (&game.listing().id, &game.listing().variants);
            let suited = variants
                .iter()
                .find(|variant| variant.stakes == stakes)
                .filter(|_| variants[0].stakes != stakes);
            fixture.variant =
                fixture.variant.as_deref().map(words::fold).or(suited.map(|variant| variant.id.clone()));
            fixture.game.clone_from(id);
        };
        for episode in &mut self.episodes {
            spell(&mut episode.main, Stakes::MainMatch);
            spell(&mut episode.death, Stakes::DeathMatch);
        }
        let finals = self.finale.iter_mut().flat_map(|finale| &mut finale.games);
        let pool = self.picker.iter_mut().flat_map(|roster| &mut roster.games);
        finals.chain(pool).for_each(|duel| spell(duel, Stakes::DeathMatch));
    }
}
