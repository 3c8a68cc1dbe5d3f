use heck::ToKebabCase;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Error, ExprRange};

pub(crate) fn expand(range: TokenStream, item: DeriveInput) -> syn::Result<TokenStream> {
    let (rename, atom) = match &item.data {
        Data::Struct(_) => (None, number(&syn::parse2(range)?)),
        Data::Enum(words) => (Some(quote! { #[serde(rename_all = "kebab-case")] }), word(words)),
        Data::Union(_) => return Err(Error::new_spanned(&item, "a piece is a newtype or an enum")),
    };
    let name = &item.ident;
    Ok(quote! {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ::serde::Serialize, ::schemars::JsonSchema)]
        #rename
        #item

        const _: () = {
            use ::garnet_core::notation::{Atom, Kind};

            impl Atom for #name { #atom }

            impl ::std::fmt::Display for #name {
                fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                    f.write_str(&Self::KIND.spell(self.index(), &::garnet_core::Cast::default()))
                }
            }
        };
    })
}

fn number(ExprRange { start, end, .. }: &ExprRange) -> TokenStream {
    quote! {
        const KIND: Kind = Kind::Number;
        const LOW: i32 = #start;
        const HIGH: i32 = #end;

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
    quote! {
        const KIND: Kind = Kind::Word(&[#(#spellings),*]);
        const LOW: i32 = 0;
        const HIGH: i32 = #high;

        #[inline]
        fn index(self) -> i32 {
            self as i32
        }

        #[inline]
        fn from_index(index: i32) -> Option<Self> {
            [#(Self::#names),*].get(usize::try_from(index).ok()?).copied()
        }
    }
}
