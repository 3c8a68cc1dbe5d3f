//! The `message!` macro, and the messages that an enum's variants get by their names.

use heck::ToKebabCase;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::parse::{Parse, ParseStream};
use syn::{Error, Expr, Fields, Ident, ItemEnum, LitStr, Token, Variant, parse_quote};

use crate::catalogue::LangFolder;

pub(crate) struct MessageCall {
    cast: Option<Expr>,
    key: LitStr,
    args: Vec<(Ident, Expr)>,
}

impl Parse for MessageCall {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let mut cast = None;
        if !input.peek(LitStr) {
            cast = Some(input.parse()?);
            input.parse::<Token![,]>()?;
        }
        let key = input.parse()?;
        let mut args = vec![];
        while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            let name: Ident = input.parse()?;
            let has_value = input.parse::<Option<Token![=]>>()?.is_some();
            let value = if has_value { input.parse()? } else { parse_quote!(#name) };
            args.push((name, value));
        }
        Ok(Self { cast, key, args })
    }
}

impl MessageCall {
    pub(crate) fn expand(&self, catalogue: &LangFolder) -> syn::Result<TokenStream> {
        let key = self.key.value();
        let names: Vec<String> = self.args.iter().map(|(name, _)| name.to_string()).collect();
        let full_key = catalogue.check(&key, &names, self.key.span())?;
        let used = catalogue.arguments(&key);
        if let Some((name, _)) = self.args.iter().find(|(name, _)| !used.contains(&*name.to_string())) {
            return Err(Error::new_spanned(name, format!("`{key}` uses this in no language")));
        }
        let values = self.args.iter().map(|(_, value)| value);
        Ok(match &self.cast {
            Some(cast) => quote! {
                ::garnet_core::Message::narrated(#full_key, &[#(#names),*], &[#(&(#values)),*], #cast)
            },
            None => quote! {
                ::garnet_core::Message::keyed(#full_key, &[#(#names),*], [#(::garnet_core::Message::from(#values)),*])
            },
        })
    }
}

/// The names by which a variant's fields are in scope. Those of a tuple are `value`, `value2` and so on.
fn field_names(variant: &Variant) -> Vec<Ident> {
    let unnamed = |at| if at == 0 { format_ident!("value") } else { format_ident!("value{}", at + 1) };
    let fields = variant.fields.iter().enumerate();
    fields.map(|(at, field): (usize, _)| field.ident.clone().unwrap_or_else(|| unnamed(at))).collect()
}

/// A match arm that gives a variant's message: its `#[say(…)]`, or else the one with the key `enum-name-variant-name`.
pub(crate) fn arm(enum_name: &Ident, variant: &mut Variant, cast: Option<Expr>) -> syn::Result<TokenStream> {
    let name = &variant.ident;
    let fields = field_names(variant);
    let pattern = match variant.fields {
        Fields::Unnamed(_) => quote! { Self::#name(#(#fields),*) },
        _ => quote! { Self::#name { #(#fields),* } },
    };
    if let Some(say) = crate::take_attribute(&mut variant.attrs, "say") {
        let message: Expr = say.parse_args()?;
        return Ok(quote! { #pattern => #message });
    }
    if variant.fields.iter().flat_map(|field| &field.attrs).any(|attribute| attribute.path().is_ident("from"))
    {
        return Ok(quote! { #pattern => value.message() });
    }
    let catalogue = LangFolder::nearest()?;
    let key = format!("{enum_name}{name}").to_kebab_case();
    let used = catalogue.arguments(&key);
    let spoken = fields.iter().filter(|field| used.contains(&*field.to_string()));
    let args = spoken.map(|field| (field.clone(), parse_quote!(#field))).collect();
    let message = MessageCall { cast, key: LitStr::new(&key, name.span()), args }.expand(&catalogue)?;
    Ok(quote! { #pattern => #message })
}

pub(crate) fn label(key: &LitStr) -> syn::Result<TokenStream> {
    LangFolder::nearest()?.label(&key.value(), &[], key.span())
}

pub(crate) fn reasons(mut item: ItemEnum) -> syn::Result<TokenStream> {
    let name = item.ident.clone();
    let arms = item.variants.iter_mut().map(|variant| arm(&name, variant, None));
    let arms = arms.collect::<syn::Result<Vec<_>>>()?;
    Ok(quote! {
        #[derive(Clone, Debug, ::thiserror::Error)]
        #item

        impl ::garnet_core::Reason for #name {
            #[allow(unused_variables, reason = "a reason's words need not use every field")]
            fn message(&self) -> ::garnet_core::Message {
                match self.clone() { #(#arms),* }
            }
        }

        impl ::std::fmt::Display for #name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                ::std::fmt::Display::fmt(&::garnet_core::Reason::message(self), f)
            }
        }
    })
}
