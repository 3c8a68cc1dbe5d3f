//! The `#[events]` attribute: a message and a type for each event.

use heck::ToKebabCase;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{ItemEnum, parse_quote};

pub(crate) fn expand(item: &mut ItemEnum) -> syn::Result<TokenStream> {
    let name = item.ident.clone();
    let arms =
        item.variants.iter_mut().map(|variant| crate::message::arm(&name, variant, Some(parse_quote!(cast))));
    let arms = arms.collect::<syn::Result<Vec<_>>>()?;
    let (bounded, parameters, clause) = item.generics.split_for_impl();
    let types = item.variants.iter().map(|variant| variant.ident.to_string().to_kebab_case());
    Ok(quote! {
        impl #bounded ::garnet_core::Narrate for #name #parameters #clause {
            #[allow(unused_variables, reason = "an event's words need not use every field")]
            fn message(&self, cast: &::garnet_core::Cast) -> ::garnet_core::Message {
                match self.clone() { #(#arms),* }
            }
        }

        impl #bounded ::garnet_core::GameEvent for #name #parameters #clause {
            fn types() -> &'static [&'static str] {
                &[#(#types),*]
            }

            fn to_json(&self) -> ::garnet_core::Json {
                ::garnet_core::Json::of(self)
            }
        }
    })
}
