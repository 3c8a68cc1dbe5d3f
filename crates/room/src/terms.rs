//! A room's variant, tempo and options, and what they ask of its hosts.

use std::collections::BTreeMap;

use garnet_core::options::{Control, OptionSpec, ShownOption};
use garnet_core::words;
use garnet_core::{Message, Setup, Tempo, VariantListing};
use garnet_match::CheckedEntry;
use garnet_protocol::RoomTerms;

use crate::{Key, LobbyError, Room, RoomError, calendar};

/// A longer option, such as a word list, is not sent back to clients.
const LONGEST_SHOWN: usize = 1000;

impl Room {
    fn option_spec(&self, key: &str) -> Option<&OptionSpec> {
        self.listing().variants.iter().flat_map(|variant| &variant.options).find(|spec| spec.key == key)
    }

    /// What kind of value the option with this key takes.
    fn option_control(&self, key: &str) -> Option<&Control> {
        self.option_spec(key).map(|spec| &spec.control)
    }

    /// An option's value as clients get it. Sending that back leaves the option as it is.
    fn shown_value(&self, key: &str, value: &str) -> String {
        match self.option_control(key) {
            Some(Control::Secret) => "(fixed)".to_owned(),
            // This hash changes when the file does. The seed keeps anyone from testing guesses at a secret in the file.
            Some(Control::Plan) => format!("(file {:.8})", self.config.setup.seed.derive(value).to_string()),
            _ if value.len() > LONGEST_SHOWN => format!("({} words)", value.split(' ').count()),
            _ => value.to_owned(),
        }
    }

    /// The key and the value of the option that holds a season's file.
    fn plan_option(&self) -> Option<(&String, &String)> {
        self.config.setup.options.iter().find(|(key, _)| self.option_control(key) == Some(&Control::Plan))
    }

    /// The season's file, for its owner or a host.
    pub fn plan_for(&self, key: &Key) -> Result<&str, RoomError> {
        self.require_owner(key)?;
        let (_, file) = self.plan_option().ok_or(RoomError::NoSeasonFile)?;
        Ok(file)
    }

    /// Takes terms whose values may not fit the people yet. The lobby shows that as a problem until they do.
    pub(crate) fn set_terms(&mut self, terms: RoomTerms) -> Result<(), RoomError> {
        let RoomTerms { variant, tempo, options, calendar } = terms;
        let calendar = if tempo == Tempo::Daily {
            Some(calendar::checked(calendar.or_else(|| self.config.calendar.clone()))?)
        } else {
            None
        };
        let options = self.read_options(options);
        let mut setup = Setup { variant, tempo, options, ..self.config.setup.clone() };
        let entry = self.services.catalogue.find(&setup.game)?;
        let checked_entry = entry.prepare(&mut setup)?;
        let variant = checked_entry.listings.first().unwrap_or(entry.listing()).variant(&setup)?;
        check_options_exist(&setup, variant)?;
        if !self.is_hosted() {
            check_needs_no_host(&setup, variant, &checked_entry)?;
        }
        setup.variant = Some(variant.id.clone());
        self.config.setup = setup;
        self.config.calendar = calendar;
        self.checked_entry = checked_entry;
        Ok(())
    }

    /// The options that a client means. A value that is sent back as it was shown is kept, and so is a season's file
    /// that is left out.
    fn read_options(&self, mut options: BTreeMap<String, String>) -> BTreeMap<String, String> {
        for (key, value) in &mut options {
            if let Some(current) = self.config.setup.options.get(key)
                && self.shown_value(key, current) == *value
            {
                value.clone_from(current);
            } else if self.option_control(key) != Some(&Control::Plan) {
                *value = words::tidy(value);
            }
        }
        options.retain(|_, value| !value.is_empty());
        if let Some((key, file)) = self.plan_option() {
            options.entry(key.clone()).or_insert_with(|| file.clone());
        }
        options
    }

    /// The terms as clients get them.
    pub fn shown_terms(&self) -> RoomTerms {
        let Setup { variant, tempo, options, .. } = &self.config.setup;
        RoomTerms {
            variant: variant.clone(),
            tempo: *tempo,
            options: options.iter().map(|(key, value)| (key.clone(), self.shown_value(key, value))).collect(),
            calendar: self.config.calendar.clone(),
        }
    }

    /// The same options as data. Nothing is in them that [`Self::shown_value`] keeps back.
    pub(crate) fn option_values(&self) -> BTreeMap<String, ShownOption> {
        let mut values = BTreeMap::new();
        for (key, text) in &self.config.setup.options {
            let value = match self.variant().shown_option(key, text) {
                ShownOption::Text { .. } => ShownOption::Text { text: self.shown_value(key, text) },
                value => value,
            };
            values.insert(key.clone(), value);
        }
        values
    }

    /// The titles of the options that fix a secret, with those inside a season's file.
    pub(crate) fn fixed_secrets(&self) -> Vec<Message> {
        let specs = self.config.setup.options.keys().filter_map(|key| self.option_spec(key));
        let titles = specs.filter(|spec| spec.control == Control::Secret).map(|spec| &spec.title);
        titles.chain(&self.checked_entry.secrets).cloned().collect()
    }

    pub(crate) fn check_hosts_suit_terms(&self) -> Result<(), LobbyError> {
        // Any host could have read a secret that is fixed.
        if !self.fixed_secrets().is_empty() && self.has_host_with_seat() {
            return Err(LobbyError::SecretWithPlayingHost);
        }
        if self.checked_entry.needs_host && !self.has_host_without_seat() {
            return Err(LobbyError::NeedsHostWithoutSeat);
        }
        Ok(())
    }
}

fn check_options_exist(setup: &Setup, variant: &VariantListing) -> Result<(), LobbyError> {
    let known: Vec<&'static str> = variant.options.iter().map(|spec| spec.key).collect();
    match setup.options.keys().find(|key| !known.contains(&key.as_str())) {
        Some(key) => Err(LobbyError::UnknownOption { key: key.clone(), known }),
        None => Ok(()),
    }
}

fn check_needs_no_host(
    setup: &Setup,
    variant: &VariantListing,
    entry: &CheckedEntry,
) -> Result<(), LobbyError> {
    let is_fixed =
        |spec: &&OptionSpec| spec.control == Control::Secret && setup.options.contains_key(spec.key);
    let title = variant.options.iter().find(is_fixed).map(|spec| &spec.title);
    if let Some(option) = title.or(entry.secrets.first()) {
        return Err(LobbyError::SecretWithoutHost { option: option.clone() });
    }
    if entry.needs_host {
        return Err(LobbyError::NeedsHostWithoutSeat);
    }
    Ok(())
}
