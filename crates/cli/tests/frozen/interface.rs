//! The names that programs rely on: the API's schemas, the commands' flags, and each game's moves and options.

use garnet_core::VariantListing;
use garnet_match::Listing;
use serde_json::{Map, Value, json};

use crate::sample::{Lists, Release, assert_kept, without_prose};
use crate::{catalogue, garnet};

const FILE: &str = "interface.json.gz";

fn flags() -> Map<String, Value> {
    let help = garnet(&["--help"]);
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands = listed.map_while(|line| line.split_whitespace().next()).filter(|&name| name != "help");
    let flags_of = |command: &str| {
        let help = garnet(&[command, "--help"]);
        let rows = help.lines().filter(|line| line.trim_start().starts_with('-'));
        rows.filter_map(|row| row.split_whitespace().find(|word| word.starts_with("--"))).collect()
    };
    commands.map(|command| (command.to_owned(), flags_of(command))).collect()
}

fn names_in(listing: &Listing) -> Value {
    let options = |variant: &VariantListing| {
        let keys = Vec::from_iter(variant.options.iter().map(|option| option.key));
        (variant.id.clone(), json!(keys))
    };
    json!({
        "first variant": listing.variants[0].id,
        "options": Map::from_iter(listing.variants.iter().map(options)),
        "verbs": Vec::from_iter(listing.moves.iter().chain(listing.facts).map(|verb| verb.usage)),
    })
}

fn interface() -> Value {
    let catalogue = catalogue();
    let games = catalogue.entries().map(|entry| (entry.listing().id.clone(), names_in(entry.listing())));
    let schema = without_prose(&garnet(&["schema"]).parse().unwrap());
    json!({ "schema": schema, "flags": flags(), "games": Map::from_iter(games) })
}

/// A client cannot tell a plain string from a reference to the schema `Text`, which is one.
fn with_text_inline(value: Value) -> Value {
    match value {
        Value::Object(fields) if fields.get("$ref").is_some_and(|path| path == "#/definitions/Text") => {
            json!({ "type": "string" })
        }
        Value::Object(fields) => {
            let kept = fields.into_iter().filter(|(name, _)| name != "Text");
            kept.map(|(name, field)| (name, with_text_inline(field))).collect()
        }
        Value::Array(items) => items.into_iter().map(with_text_inline).collect(),
        other => other,
    }
}

pub(crate) fn freeze(release: &Release) {
    release.write_json(FILE, &interface());
}

#[test]
fn no_name_is_lost() {
    let now = with_text_inline(interface());
    for release in Release::all() {
        let released = with_text_inline(release.read_json(FILE));
        assert_kept("the interface", &released, &now, Lists::Open);
    }
}
