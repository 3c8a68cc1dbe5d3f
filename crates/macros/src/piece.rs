//! The `#[piece]` attribute: a small value's range, its spellings and how it is sent.

use heck::ToKebabCase;
use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Data, DeriveInput, Error, Expr, ExprRange, Fields, Token};

pub(crate) fn expand(range: TokenStream, item: DeriveInput) -> syn::Result<TokenStream> {
    let sent = crate::derive_serialise();
    if matches!(&item.data, Data::Struct(data) if matches!(data.fields, Fields::Named(_))) {
        return Ok(quote! { #[derive(Clone, Copy, Debug, PartialEq, Eq)] #sent #item });
    }
    let (sending, atom) = match &item.data {
        Data::Struct(_) => {
            let given = Punctuated::<Expr, Token![,]>::parse_terminated.parse2(range)?;
            let as_text = quote! { #sent #[serde(into = "String")] };
            match Vec::from_iter(&given)[..] {
                [Expr::Range(range)] => (sent, number(range)),
                [words] => (as_text, spelled(words, quote! { Word(&#words) })),
                [words, aliases] => (as_text, spelled(words, quote! { Aliased(&#words, &#aliases) })),
                _ => return Err(Error::new_spanned(&item, "give a range, or spellings and any aliases")),
            }
        }
        Data::Enum(words) => (quote! { #sent #[serde(rename_all = "kebab-case")] }, word(words)),
        Data::Union(_) => return Err(Error::new_spanned(&item, "a piece is a newtype or an enum")),
    };
    let name = &item.ident;
    Ok(quote! {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #sending
        #item

        const _: () = {
            use ::garnet_core::values::Atom;

            impl Atom for #name { #atom }

            impl From<#name> for String {
                #[inline]
                fn from(piece: #name) -> Self {
                    piece.to_string()
                }
            }

            impl ::std::fmt::Display for #name {
                #[inline]
                fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                    Self::KIND.write(self.index(), f)
                }
            }
        };
    })
}

fn number(ExprRange { start, end, .. }: &ExprRange) -> TokenStream {
    newtype(quote! { ::garnet_core::values::AtomKind::Number }, quote! { #start }, quote! { #end })
}

fn spelled(spellings: &Expr, kind: TokenStream) -> TokenStream {
    newtype(
        quote! { ::garnet_core::values::AtomKind::#kind },
        quote! { 0 },
        quote! { #spellings.len() as i32 - 1 },
    )
}

fn newtype(kind: TokenStream, low: TokenStream, high: TokenStream) -> TokenStream {
    quote! {
        const KIND: ::garnet_core::values::AtomKind = #kind;
        const LOW: i32 = #low;
        const HIGH: i32 = #high;

        #[inline]
        fn index(self) -> i32 {
            self.0 as i32
        }

        #[inline]
        fn from_index(index: i32) -> Option<Self> {
            (Self::LOW..=Self::HIGH).contains(&index).then_some(Self(index as _))
        }
    }
}

fn word(words: &syn::DataEnum) -> TokenStream {
    let names: Vec<_> = words.variants.iter().map(|variant| &variant.ident).collect();
    let spellings = names.iter().map(|name| name.to_string().to_kebab_case());
    let high = names.len() as i32 - 1;
    let indices = 0..=high;
    quote! {
        const KIND: ::garnet_core::values::AtomKind = ::garnet_core::values::AtomKind::Word(&[#(#spellings),*]);
        const LOW: i32 = 0;
        const HIGH: i32 = #high;

        #[inline]
        fn index(self) -> i32 {
            self as i32
        }

        #[inline]
        fn from_index(index: i32) -> Option<Self> {
            match index { #(#indices => Some(Self::#names),)* _ => None }
        }
    }
}
