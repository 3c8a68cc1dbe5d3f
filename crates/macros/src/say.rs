//! Narration from `#[say("…")]` on each event.

use heck::ToKebabCase;
use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::ParseStream;
use syn::{Error, ItemEnum, LitStr};

pub(crate) fn expand(item: &mut ItemEnum) -> syn::Result<TokenStream> {
    let mut arms = vec![];
    for variant in &mut item.variants {
        let name = &variant.ident;
        let say = crate::take_attribute(&mut variant.attrs, "say")
            .ok_or_else(|| Error::new_spanned(name, "an event needs #[say(\"…\")]"))?;
        let (template, extra): (LitStr, TokenStream) =
            say.parse_args_with(|input: ParseStream| Ok((input.parse()?, input.parse()?)))?;
        let fields: Vec<_> = variant.fields.iter().filter_map(|field| field.ident.as_ref()).collect();
        let spoken = fields.iter().filter(|field| template.value().contains(&format!("{{{field}}}")));
        arms.push(quote! {
            Self::#name { #(#fields),* } => format!(#template #extra #(, #spoken = #spoken.narrate(cast))*)
        });
    }
    let name = &item.ident;
    let (bounded, parameters, clause) = item.generics.split_for_impl();
    let types = item.variants.iter().map(|variant| variant.ident.to_string().to_kebab_case());
    Ok(quote! {
        impl #bounded ::garnet_core::Narrate for #name #parameters #clause {
            #[allow(unused_variables, reason = "an event's words need not use every field")]
            fn narrate(&self, cast: &::garnet_core::Cast) -> String {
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
