//! The files of one `lang` folder. `catalogues!` builds them into the program.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

use super::{Language, agreement, finish};

pub(super) type Bundle = FluentBundle<FluentResource>;

/// The words of a game or a crate, in every language.
pub struct WordCatalogue {
    /// The name of the game's folder with hyphens, or of the crate without `garnet-`.
    pub id: &'static str,
    pub files: &'static [CatalogueFile],
}

inventory::collect!(WordCatalogue);

/// A catalogue in one language.
pub struct CatalogueFile {
    pub language: &'static str,
    /// In Fluent.
    pub messages: &'static str,
    /// A game's rule page, in Markdown.
    pub page: Option<&'static str>,
    /// The messages are parsed when they are first needed, so that no command waits for them all.
    bundle: OnceLock<Bundle>,
}

impl WordCatalogue {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        inventory::iter::<Self>.into_iter()
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        static BY_ID: LazyLock<HashMap<&str, &WordCatalogue>> =
            LazyLock::new(|| WordCatalogue::all().map(|catalogue| (catalogue.id, catalogue)).collect());
        BY_ID.get(id).copied()
    }

    pub fn has(&self, key: &str) -> bool {
        self.files_for(Language::ENGLISH).any(|file| file.bundle().has_message(key))
    }

    /// The one with the words that all messages need, such as "you" and "and".
    pub(super) fn core() -> &'static Self {
        Self::find("core").expect("this crate has a catalogue")
    }

    /// The file in this language, and then the English one, which stands in for whatever it lacks.
    pub(super) fn files_for(&self, language: Language) -> impl Iterator<Item = &'static CatalogueFile> {
        let files = self.files;
        [language, Language::ENGLISH]
            .into_iter()
            .filter_map(move |language| files.iter().find(|file| file.language == language.tag()))
    }
}

impl CatalogueFile {
    pub const fn new(language: &'static str, messages: &'static str, page: Option<&'static str>) -> Self {
        Self { language, messages, page, bundle: OnceLock::new() }
    }

    pub(super) fn bundle(&self) -> &Bundle {
        self.bundle.get_or_init(|| {
            let language = self.language.parse().expect("a catalogue's file is named after its language");
            let resource = FluentResource::try_new(self.messages.to_owned());
            let mut bundle = Bundle::new_concurrent(vec![language]);
            // The marks that isolate an argument's direction would reach terminals, scripts and agents.
            bundle.set_use_isolating(false);
            bundle.set_transform(Some(finish::mark));
            agreement::add_functions(&mut bundle);
            bundle.add_resource_overriding(resource.expect("the build has checked the syntax"));
            bundle
        })
    }
}
