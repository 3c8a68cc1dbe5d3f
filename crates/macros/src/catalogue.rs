//! Finding and reading the `lang` folders, so that a key or an argument that is missing fails the build.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::Error;

use crate::pseudo;

const FOLDER: &str = "lang";

/// The arguments that each message of a file uses.
type Messages = BTreeMap<String, BTreeSet<String>>;

/// One `lang` folder.
pub(crate) struct LangFolder {
    id: String,
    folder: PathBuf,
    /// By language.
    files: BTreeMap<String, Arc<Messages>>,
}

impl LangFolder {
    /// The one beside the file that is being compiled, or in the nearest folder above it.
    pub(crate) fn nearest() -> syn::Result<Self> {
        let file = this_file()?;
        let folder = file.ancestors().map(|above| above.join(FOLDER)).find(|folder| folder.is_dir());
        Self::read(folder.ok_or_else(|| fault(format!("there is no `{FOLDER}` folder for this file")))?)
    }

    fn read(folder: PathBuf) -> syn::Result<Self> {
        let mut files = BTreeMap::new();
        for path in
            list(&folder)?.iter().filter(|path| path.extension().is_some_and(|ending| ending == "ftl"))
        {
            let language = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            files.insert(language, messages_in(path)?);
        }
        let owner = folder.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        let id = match &*owner {
            "src" => std::env::var("CARGO_PKG_NAME").map_err(fault)?.replace("garnet-", ""),
            name => name.replace('_', "-"),
        };
        Ok(Self { id, folder, files })
    }

    /// The arguments that a message uses in any language.
    pub(crate) fn arguments(&self, key: &str) -> BTreeSet<&str> {
        self.files.values().filter_map(|messages| messages.get(key)).flatten().map(String::as_str).collect()
    }

    /// The key as a message holds it, if every language has it and needs no argument but those `given`.
    pub(crate) fn check(&self, key: &str, given: &[String], span: Span) -> syn::Result<String> {
        for (language, messages) in &self.files {
            let file = self.folder.join(format!("{language}.ftl"));
            let Some(arguments) = messages.get(key) else {
                return Err(Error::new(span, format!("{} has no message `{key}`", file.display())));
            };
            if let Some(missing) = arguments.iter().find(|argument| !given.contains(argument)) {
                return Err(Error::new(span, format!("`{key}` in {} needs `${missing}`", file.display())));
            }
        }
        Ok(format!("{}.{key}", self.id))
    }

    /// An expression for the `Label` with this key.
    pub(crate) fn label(&self, key: &str, given: &[String], span: Span) -> syn::Result<TokenStream> {
        let key = self.check(key, given, span)?;
        Ok(quote! { ::garnet_core::Label::keyed(#key) })
    }

    fn registration(&self) -> syn::Result<TokenStream> {
        let id = &self.id;
        let mut files = vec![];
        for language in self.files.keys() {
            let [messages, page] =
                ["ftl", "md"].map(|ending| self.folder.join(format!("{language}.{ending}")));
            let page = match page.to_str() {
                Some(path) if page.exists() => quote! { Some(include_str!(#path)) },
                _ if self.folder.join("en.md").exists() => {
                    return Err(fault(format!("{} is missing", page.display())));
                }
                _ => quote! { None },
            };
            let messages = messages.to_string_lossy();
            files.push(quote! { CatalogueFile::new(#language, include_str!(#messages), #page) });
        }
        if cfg!(feature = "pseudo-language") {
            files.push(self.pseudo_file()?);
        }
        let count = files.len();
        Ok(quote! {
            const _: () = {
                use ::garnet_core::message::{CatalogueFile, WordCatalogue, register};
                static FILES: [CatalogueFile; #count] = [#(#files),*];
                register! { WordCatalogue { id: #id, files: &FILES } }
            };
        })
    }

    fn pseudo_file(&self) -> syn::Result<TokenStream> {
        let language = pseudo::LANGUAGE;
        let keys = self.files.values().flat_map(|messages| messages.keys());
        let english = fs::read_to_string(self.folder.join("en.ftl")).map_err(fault)?;
        let messages = pseudo::messages(&english, keys.filter_map(|key| key.strip_prefix("word-")));
        let page = match fs::read_to_string(self.folder.join("en.md")).map(|page| pseudo::page(&page)) {
            Ok(page) => quote! { Some(#page) },
            Err(_) => quote! { None },
        };
        Ok(quote! { CatalogueFile::new(#language, #messages, #page) })
    }
}

/// Registers every `lang` folder at or below the file that is being compiled.
pub(crate) fn register_all() -> syn::Result<TokenStream> {
    let mut registrations = TokenStream::new();
    let mut folders = Vec::from_iter(this_file()?.parent().map(Path::to_owned));
    while let Some(folder) = folders.pop() {
        if folder.ends_with(FOLDER) {
            registrations.extend(LangFolder::read(folder)?.registration()?);
        } else {
            folders.extend(list(&folder)?.into_iter().filter(|path| path.is_dir()));
        }
    }
    Ok(registrations)
}

fn fault(cause: impl ToString) -> Error {
    Error::new(Span::call_site(), cause.to_string())
}

fn this_file() -> syn::Result<PathBuf> {
    let file = proc_macro::Span::call_site().local_file().ok_or_else(|| fault("this code is in no file"))?;
    file.canonicalize().map_err(fault)
}

/// In order, so that a build is the same on every machine.
fn list(folder: &Path) -> syn::Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect()).map_err(fault)
}

fn messages_in(path: &Path) -> syn::Result<Arc<Messages>> {
    // A crate has hundreds of messages, and each would otherwise parse its catalogue again.
    static PARSED: Mutex<BTreeMap<String, Arc<Messages>>> = Mutex::new(BTreeMap::new());

    let source = fs::read_to_string(path).map_err(fault)?;
    let mut parsed = PARSED.lock().map_err(fault)?;
    if let Some(messages) = parsed.get(&source) {
        return Ok(messages.clone());
    }
    let resource = fluent_syntax::parser::parse(&*source).map_err(|(_, errors)| {
        let line = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
        fault(format!("{}, line {line}: {}", path.display(), errors[0]))
    })?;
    let mut messages = Messages::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut arguments = BTreeSet::new();
        if let Some(pattern) = &message.value {
            note_pattern(pattern, &mut arguments);
        }
        if messages.insert(message.id.name.to_owned(), arguments).is_some() {
            return Err(fault(format!("{} has `{}` twice", path.display(), message.id.name)));
        }
    }
    Ok(parsed.entry(source.clone()).or_insert(Arc::new(messages)).clone())
}

fn note_pattern(pattern: &Pattern<&str>, arguments: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                note_inline(inline, arguments)
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                note_inline(selector, arguments);
                for variant in variants {
                    note_pattern(&variant.value, arguments);
                }
            }
        }
    }
}

fn note_inline(inline: &InlineExpression<&str>, arguments: &mut BTreeSet<String>) {
    match inline {
        InlineExpression::VariableReference { id } => arguments.extend([id.name.to_owned()]),
        InlineExpression::FunctionReference { arguments: call, .. } => {
            for argument in &call.positional {
                note_inline(argument, arguments);
            }
        }
        _ => {}
    }
}
