//! Attributes that turn a game's plain types into its notation, options, views and events.
//!
//! Use them through `garnet_core::prelude`.

mod catalogue;
mod events;
mod message;
mod notation;
mod observe;
mod options;
mod piece;
mod pseudo;

use proc_macro::TokenStream;
use proc_macro2::TokenStream as TokenStream2;
use quote::quote;
use syn::{Attribute, Data, DeriveInput, Fields, parse_macro_input};

/// Makes an enum of moves or facts readable and printable.
///
/// `#[say("trade CARDS for CARDS")]` spells a variant: capitals are the fields in order, and the rest are keywords. One
/// without fields defaults to its own name. For `Move::Trade`, the catalogue's `move-trade-help` is its help, and
/// `move-trade` puts it in plain words for deals, with `$first` and `$second` for its fields.
/// `#[sealed]` marks a choice that stays secret and can be changed until its window closes. `#[seen]` marks
/// one that everyone sees once it is final. Add `#[secret_choices]` if it is a secret which such moves the mover could
/// have made. `#[adds_up]` marks a payment that can be made in parts. `#[withdraws_offer]` marks one that ends the
/// mover's open offer, and `#[declines_offer]` one that turns down another seat's. `#[minor]` marks one that nobody would promise.
/// `#[competitors]` and `#[helpers]` mark one that only they can make. By the day, `#[first_come]` moves wait for
/// the closing, and `#[afterwards]` moves come after those.
/// `#[help("key")]` on the enum gives all of its verbs one help.
/// Put `#[view]` below it for facts that a view holds. Where games share an enum, the words can be a constant,
/// and the catalogue can select on the first of them as `$verb`.
///
/// Each variant's verb is also a constant of the enum: `Move::RAISE` for `Move::Raise`.
#[proc_macro_attribute]
pub fn notation(_: TokenStream, item: TokenStream) -> TokenStream {
    finish(notation::expand(parse_macro_input!(item)))
}

/// Makes a struct a game's options.
///
/// The catalogue's `option-tiles` is the help for the field `tiles`, and `#[read(number(9, 2..=9))]` names its reader from
/// `garnet_core::options`. A `#[shared]` field brings in the options of its own type.
#[proc_macro_attribute]
pub fn options(_: TokenStream, item: TokenStream) -> TokenStream {
    finish(options::expand(parse_macro_input!(item)))
}

/// Makes a small value that can fill a move's slot: `#[piece(0..=8)] struct Tile(u8)`, `#[piece]` on an
/// enum of words, or `#[piece(NAMES)] struct Station(u8)` for an index into a constant array of spellings.
/// A second array gives each value other spellings that are read too, with spaces between them. A struct with named
/// fields implements `Atom` by hand.
#[proc_macro_attribute]
pub fn piece(range: TokenStream, item: TokenStream) -> TokenStream {
    finish(piece::expand(range.into(), parse_macro_input!(item)))
}

/// Makes a type part of a view: it can be sent, has a schema, and flattens into numbers.
///
/// A `Vec` field needs `#[last(8)]`, the most entries that the numbers hold. `#[last(0)]` leaves it out, as
/// `#[unobserved]` does any other field.
#[proc_macro_attribute]
pub fn view(_: TokenStream, item: TokenStream) -> TokenStream {
    let mut item: DeriveInput = parse_macro_input!(item);
    finish(observe::expand(&mut item).map(|observe| {
        let item = sendable(&item);
        quote! { #item #observe }
    }))
}

/// Makes an enum a game's events: they can be sent, have a schema, and are narrated.
///
/// `Event::Laid` is worded by the catalogue's `event-laid`, which can use its fields as arguments. For anything else,
/// `#[say(…)]` takes an expression for the message, which can use the fields and `cast`.
#[proc_macro_attribute]
pub fn events(_: TokenStream, item: TokenStream) -> TokenStream {
    let mut item: syn::ItemEnum = parse_macro_input!(item);
    finish(events::expand(&mut item).map(|narrate| {
        let item = sendable(&item.into());
        quote! { #item #narrate }
    }))
}

/// Makes an enum the reasons for which something is refused: it is an error, and each variant has a message.
///
/// `Objection::NoCure` is worded by the catalogue's `objection-no-cure`, which can use its fields as arguments, or
/// `$value` for a tuple's. `#[say(…)]` works as it does for an event. A variant with a `#[from]` field has that
/// field's message.
#[proc_macro_attribute]
pub fn reasons(_: TokenStream, item: TokenStream) -> TokenStream {
    finish(message::reasons(parse_macro_input!(item)))
}

/// A message from the nearest `lang` folder: `message!("won", prize, points = 3)`.
///
/// With a cast before the key, the arguments are narrated, so they can be seats: `message!(cast, "won", winner)`.
#[proc_macro]
pub fn message(call: TokenStream) -> TokenStream {
    let call: message::MessageCall = parse_macro_input!(call);
    finish(catalogue::LangFolder::nearest().and_then(|catalogue| call.expand(&catalogue)))
}

/// A message without arguments from the nearest `lang` folder, as a constant.
#[proc_macro]
pub fn label(key: TokenStream) -> TokenStream {
    finish(message::label(&parse_macro_input!(key)))
}

/// Builds a crate's `lang` folders into it. A crate that has any calls this once, at its root.
#[proc_macro]
pub fn catalogues(_: TokenStream) -> TokenStream {
    finish(catalogue::register_all())
}

/// Stands in for the derive `JsonSchema` in builds without schemas, and accepts its attributes.
#[proc_macro_derive(NoSchema, attributes(schemars))]
pub fn no_schema(_: TokenStream) -> TokenStream {
    TokenStream::new()
}

/// The item with the derives and serde attributes that let it be sent to clients.
fn sendable(item: &DeriveInput) -> TokenStream2 {
    let tag = match &item.data {
        Data::Enum(data)
            if data.variants.iter().any(|variant| matches!(variant.fields, Fields::Unnamed(_))) =>
        {
            quote! { #[serde(tag = "type", content = "values", rename_all = "kebab-case")] }
        }
        Data::Enum(_) => quote! { #[serde(tag = "type", rename_all = "kebab-case")] },
        Data::Struct(_) | Data::Union(_) => quote! {},
    };
    let mut item = item.clone();
    if !cfg!(feature = "schemas") {
        item.attrs.retain(|attribute| !attribute.path().is_ident("schemars"));
    }
    let serialise = derive_serialise();
    quote! {
        #[derive(Clone, Debug, PartialEq)]
        #serialise
        #tag
        #item
    }
}

fn derive_serialise() -> TokenStream2 {
    if cfg!(feature = "schemas") {
        quote! { #[derive(::serde::Serialize, ::schemars::JsonSchema)] }
    } else {
        quote! { #[derive(::serde::Serialize)] }
    }
}

fn finish(expansion: syn::Result<TokenStream2>) -> TokenStream {
    expansion.unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Removes the attribute called `name` and returns it.
fn take_attribute(attributes: &mut Vec<Attribute>, name: &str) -> Option<Attribute> {
    let at = attributes.iter().position(|attribute| attribute.path().is_ident(name))?;
    Some(attributes.remove(at))
}
