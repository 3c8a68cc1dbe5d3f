//! The `#[options]` attribute: a description of each option, and the code that reads them all.

use heck::ToKebabCase;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, Expr, ItemStruct};

use crate::catalogue::LangFolder;

pub(crate) fn expand(mut item: ItemStruct) -> syn::Result<TokenStream> {
    let mut specs = vec![];
    let mut reads = vec![];
    for field in &mut item.fields {
        if crate::take_attribute(&mut field.attrs, "shared").is_some() {
            let name = &field.ident;
            let ty = &field.ty;
            specs.push(quote! { specs.extend(<#ty>::specs()); });
            reads.push(quote! { #name: <#ty>::read(settings)? });
            continue;
        }
        let (Some(name), Some(read)) = (&field.ident, crate::take_attribute(&mut field.attrs, "read")) else {
            return Err(Error::new_spanned(field, "an option needs a name and #[read(…)]"));
        };
        let reader: Expr = read.parse_args()?;
        let key = name.to_string().to_kebab_case();
        let help = LangFolder::nearest()?.label(&format!("option-{key}"), &[], name.span())?;
        let ty = &field.ty;
        specs.push(quote! { OptionReader::<#ty>::spec(&#reader, #key, #help).push_to(&mut specs); });
        reads.push(quote! { #name: settings.read(#key, &#reader)? });
    }
    let name = &item.ident;
    Ok(quote! {
        #[derive(Clone, Debug, PartialEq)]
        #item

        const _: () = {
            use ::garnet_core::options::*;

            #[allow(unused_mut, unused_variables, reason = "a game need have no options")]
            impl OptionSet for #name {
                fn specs() -> Vec<OptionSpec> {
                    let mut specs = Vec::new();
                    #(#specs)*
                    specs
                }

                fn read(settings: &Settings) -> Result<Self, ::garnet_core::SetupError> {
                    Ok(Self { #(#reads),* })
                }
            }
        };
    })
}
