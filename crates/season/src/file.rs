//! Reading a season's file, and tracing each mistake to its line.

use std::fmt;

use garnet_core::{SetupError, Stakes, words};
use garnet_match::Catalogue;
use toml::de::{DeTable, DeValue};

use crate::Fault;
use crate::plan::{Casting, Fixture, Plan};
use crate::typed_toml;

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
        fault.line = root
            .as_ref()
            .and_then(|root| offset(root.get_ref(), &fault.place))
            .map(|at| typed_toml::line_of(&text, at));
    }
    faults.sort_by_key(|fault| fault.line);
    Ok((plan, faults))
}

/// A schedule that has not been checked, and its text with plain line ends.
pub(crate) fn parse(text: &str, games: &Catalogue) -> Result<(Plan, String), PlanError> {
    if text.len() > LARGEST {
        return Err(PlanError::at(None, format!("A season's file is at most {} KiB.", LARGEST >> 10)));
    }
    let text = typed_toml::plain(text);
    let mut plan: Plan = match text.trim_start().starts_with('{') {
        true => serde_json::from_str(&text).map_err(|error| PlanError::at(None, error))?,
        false => typed_toml::read(&text).map_err(|(line, cause)| PlanError::at(Some(line), cause))?,
    };
    plan.name = words::tidy(&plan.name);
    plan.own.values_mut().for_each(|invention| invention.name = words::tidy(&invention.name));
    plan.spell_out(&plan.with_own(games));
    Ok((plan, text))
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
