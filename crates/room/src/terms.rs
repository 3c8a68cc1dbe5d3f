//! A room's variant, tempo and options, and what they ask of its hosts.

use garnet_core::options::Control;
use garnet_core::words::{self, count};
use garnet_core::{Refusal, Setup, Tempo};

use crate::protocol::Terms;
use crate::{Key, Room};

/// A longer option, such as a word list, is not sent back to clients.
const LONGEST_SHOWN: usize = 1000;

const NEEDS_HOST: &str = "A game of your own, or a real token, needs a host who does not play.";

impl Room {
    fn control(&self, key: &str) -> Option<&Control> {
        let mut specs = self.listing().variants.iter().flat_map(|variant| &variant.options);
        specs.find(|spec| spec.key == key).map(|spec| &spec.control)
    }

    /// An option's value as clients get it. Sending that back leaves the option as it is.
    fn shown(&self, key: &str, value: &str) -> String {
        match self.control(key) {
            Some(Control::Secret) => "(fixed)".to_owned(),
            // It changes when the file does. The seed keeps anyone from testing guesses at a secret in the file.
            Some(Control::Plan) => format!("(file {:.8})", self.charter.setup.seed.derive(value).to_string()),
            _ if value.len() > LONGEST_SHOWN => format!("({})", count(value.split(' ').count(), "word")),
            _ => value.to_owned(),
        }
    }

    fn plan(&self) -> Option<(&String, &String)> {
        self.charter.setup.options.iter().find(|(key, _)| self.control(key) == Some(&Control::Plan))
    }

    /// The season's file, for its owner or a host.
    pub fn plan_for(&self, key: &Key) -> Result<&str, Refusal> {
        self.require_owner(key)?;
        Ok(self.plan().ok_or("This room has no file of its own.")?.1)
    }

    /// Takes terms whose values may not fit the people yet. [`Self::problem`] says so until they do.
    pub(crate) fn set_terms(
        &mut self,
        Terms { variant, tempo, mut options, calendar }: Terms,
    ) -> Result<(), Refusal> {
        let calendar = calendar.or_else(|| self.charter.calendar.clone());
        let calendar = (tempo == Tempo::Daily).then(|| calendar.unwrap_or_default().checked()).transpose()?;
        for (key, value) in &mut options {
            match self.charter.setup.options.get(key).filter(|kept| self.shown(key, kept) == *value) {
                Some(kept) => value.clone_from(kept),
                None if self.control(key) == Some(&Control::Plan) => {}
                None => *value = words::tidy(value),
            }
        }
        options.retain(|_, value| !value.is_empty());
        if let Some((key, plan)) = self.plan() {
            options.entry(key.clone()).or_insert_with(|| plan.clone());
        }
        let mut setup = Setup { variant, tempo, options, ..self.charter.setup.clone() };
        let entry = self.venue.catalogue.find(&setup.game)?;
        let tailored = entry.tailor(&mut setup)?;
        let variant = tailored.listings.first().unwrap_or(entry.listing()).variant(&setup)?;
        let known = || variant.options.iter().map(|spec| spec.key);
        if let Some(key) = setup.options.keys().find(|key| known().all(|known| known != *key)) {
            return Err(words::unknown("option", key, known()).into());
        }
        let is_secret = |key: &&String| {
            variant.options.iter().any(|spec| spec.key == *key && spec.control == Control::Secret)
        };
        let secret = setup.options.keys().find(is_secret);
        if self.charter.hosting.is_none() {
            if let Some(key) = secret.or(tailored.secrets.first()) {
                return Err(
                    format!("A room without a host does not take \"{key}\", which fixes a secret.").into()
                );
            } else if tailored.needs_host {
                return Err(NEEDS_HOST.into());
            }
        }
        setup.variant = Some(variant.id.clone());
        (self.charter.setup, self.charter.calendar, self.tailored) = (setup, calendar, tailored);
        Ok(())
    }

    pub(crate) fn terms(&self) -> Terms {
        let Setup { variant, tempo, options, .. } = &self.charter.setup;
        let options = options.iter().map(|(key, value)| (key.clone(), self.shown(key, value))).collect();
        Terms { variant: variant.clone(), tempo: *tempo, options, calendar: self.charter.calendar.clone() }
    }

    /// The options that fix a secret.
    pub(crate) fn fixed_secrets(&self) -> Vec<String> {
        let own = self.charter.setup.options.keys().filter(|key| self.control(key) == Some(&Control::Secret));
        own.chain(&self.tailored.secrets).cloned().collect()
    }

    /// Why these hosts cannot run these terms. Any of them could have read a secret that is fixed.
    pub(crate) fn want_of_host(&self) -> Option<String> {
        if !self.fixed_secrets().is_empty() && self.hosts_play().any(|plays| plays) {
            Some("A secret has been fixed, so no host can play.".to_owned())
        } else if self.tailored.needs_host && self.hosts_play().all(|plays| plays) {
            Some(NEEDS_HOST.to_owned())
        } else {
            None
        }
    }
}
