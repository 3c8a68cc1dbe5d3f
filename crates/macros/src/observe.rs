//! The part of `#[view]` that flattens a type into numbers.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Data, DeriveInput, Error, Fields, LitInt, parse_quote};

/// The code that measures and writes one struct's or variant's fields.
struct Flattened {
    pattern: TokenStream,
    width: TokenStream,
    write: TokenStream,
}

pub(crate) fn expand(item: &mut DeriveInput) -> syn::Result<TokenStream> {
    let (width, write) = match &mut item.data {
        Data::Struct(data) => {
            let Flattened { pattern, width, write } = flatten(&mut data.fields)?;
            (width, quote! { let Self #pattern = self; #write })
        }
        Data::Enum(data) => {
            // Each variant has a flag and numbers of its own, which stay zero for the other variants.
            let mut widths = vec![];
            let mut writes = vec![];
            for variant in &mut data.variants {
                let Flattened { pattern, width, write } = flatten(&mut variant.fields)?;
                let name = &variant.ident;
                writes.push(quote! {
                    if let Self::#name #pattern = self { out.push(1.0); #write } else { out.skip(1 + #width) }
                });
                widths.push(width);
            }
            (quote! { 0 #(+ 1 + #widths)* }, quote! { let seats = out.seats(); #(#writes)* })
        }
        Data::Union(_) => return Err(Error::new_spanned(&item.ident, "a view is a struct or an enum")),
    };
    let mut generics = item.generics.clone();
    for parameter in generics.type_params_mut() {
        parameter.bounds.push(parse_quote!(Observe));
    }
    let (bounded, parameters, clause) = generics.split_for_impl();
    let name = &item.ident;
    Ok(quote! {
        const _: () = {
            use ::garnet_core::observe::{Observation, Observe, Recent};

            impl #bounded Observe for #name #parameters #clause {
                #[inline]
                fn width(seats: usize) -> usize { #width }
                #[inline]
                fn observe(&self, out: &mut Observation) { #write }
            }
        };
    })
}

fn flatten(fields: &mut Fields) -> syn::Result<Flattened> {
    let members: Vec<_> = fields.members().collect();
    let names: Vec<_> = (0..members.len()).map(|at| format_ident!("field{at}")).collect();
    let mut widths = vec![];
    let mut writes = vec![];
    for (field, name) in fields.iter_mut().zip(&names) {
        let ty = &field.ty;
        if crate::take_attribute(&mut field.attrs, "unobserved").is_some() {
            writes.push(quote! { let _ = #name; });
        } else if let Some(last) = crate::take_attribute(&mut field.attrs, "last") {
            let most: LitInt = last.parse_args()?;
            widths.push(quote! { <#ty as Recent>::width(#most, seats) });
            writes.push(quote! { Recent::observe(#name, #most, out); });
        } else {
            widths.push(quote! { <#ty as Observe>::width(seats) });
            writes.push(quote! { Observe::observe(#name, out); });
        }
    }
    Ok(Flattened {
        pattern: quote! { { #(#members: #names),* } },
        width: quote! { (0 #(+ #widths)*) },
        write: quote! { #(#writes)* },
    })
}
