use heck::ToKebabCase;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Error, Fields, ItemEnum, LitStr};

pub(crate) fn expand(mut item: ItemEnum) -> syn::Result<TokenStream> {
    let (mut verbs, mut builds, mut indices, mut arguments) = (vec![], vec![], vec![], vec![]);
    for (index, variant) in item.variants.iter_mut().enumerate() {
        let name = &variant.ident;
        if matches!(variant.fields, Fields::Named(_)) {
            return Err(Error::new_spanned(name, "use a tuple variant, so that it can be offered by name"));
        }
        let usage = match crate::take(&mut variant.attrs, "say") {
            Some(say) => say.parse_args::<LitStr>()?.value(),
            None => name.to_string().to_kebab_case(),
        };
        let capitals = usage.split(' ').filter(|word| word.starts_with(char::is_uppercase)).count();
        if capitals != variant.fields.len() {
            return Err(Error::new_spanned(name, "#[say(\"…\")] needs one word in capitals for each field"));
        }
        let sealed = crate::take(&mut variant.attrs, "sealed").is_some();
        let help = crate::help(&variant.attrs, name)?;
        let types: Vec<_> = variant.fields.iter().map(|field| &field.ty).collect();
        let fields: Vec<_> = (0..types.len()).map(|at| format_ident!("field{at}")).collect();
        let pattern = if fields.is_empty() {
            quote! { Self::#name }
        } else {
            quote! { Self::#name(#(#fields),*) }
        };
        verbs.push(quote! { Verb { usage: #usage, help: #help, sealed: #sealed, slots: &[#(<#types as Slot>::SHAPE),*] } });
        builds.push(quote! { #index => {
            #(let #fields = <#types as Slot>::take(source)?;)*
            Some(#pattern)
        } });
        indices.push(quote! { Self::#name { .. } => #index });
        arguments.push(quote! { #pattern => vec![#(Slot::to_arg(#fields)),*] });
    }
    let name = &item.ident;
    let is_view = item.attrs.iter().any(|attribute| attribute.path().is_ident("view"));
    let derive = (!is_view).then(|| quote! { #[derive(Clone, Debug, PartialEq)] });
    Ok(quote! {
        #derive
        #item

        const _: () = {
            use ::garnet_core::notation::{Arg, Notation, Slot, Source, Verb};

            impl Notation for #name {
                const VERBS: &'static [Verb] = &[#(#verbs),*];

                #[inline(always)]
                fn build(verb: usize, source: &mut impl Source) -> Option<Self> {
                    match verb { #(#builds)* _ => None }
                }

                #[inline]
                fn verb(&self) -> usize {
                    match *self { #(#indices),* }
                }

                fn args(&self) -> Vec<Arg> {
                    match self { #(#arguments),* }
                }
            }
        };
    })
}
