//! The `#[notation]` attribute: a verb for each variant, and the conversions between a variant and its slots.

use heck::{ToKebabCase, ToShoutySnakeCase};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Error, Expr, ExprLit, Fields, ItemEnum, Lit, LitStr, parse_quote};

use crate::catalogue::LangFolder;

/// The arguments by which a move's words name its slots.
const SLOTS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];

pub(crate) fn expand(mut item: ItemEnum) -> syn::Result<TokenStream> {
    let mut verbs = vec![];
    let mut builds = vec![];
    let mut indices = vec![];
    let mut arguments = vec![];
    let mut constants = vec![];
    let enum_name = item.ident.clone();
    let shared_help: Option<LitStr> =
        crate::take_attribute(&mut item.attrs, "help").map(|help| help.parse_args()).transpose()?;
    for (index, variant) in item.variants.iter_mut().enumerate() {
        let name = &variant.ident;
        if matches!(variant.fields, Fields::Named(_)) {
            return Err(Error::new_spanned(name, "use a tuple variant, so that it can be offered by name"));
        }
        let own = name.to_string().to_kebab_case();
        let usage: Expr = match crate::take_attribute(&mut variant.attrs, "say") {
            Some(say) => say.parse_args()?,
            None => parse_quote!(#own),
        };
        let is_slot = |word: &&str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_uppercase());
        let misfits = |words: &Expr| match words {
            Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => {
                text.value().split(' ').filter(is_slot).count() != variant.fields.len()
            }
            _ => false,
        };
        if misfits(&usage) {
            return Err(Error::new_spanned(name, "#[say] needs one word in capitals for each field"));
        }
        let mut has_mark = |mark| crate::take_attribute(&mut variant.attrs, mark).is_some();
        let sealed = has_mark("sealed");
        let seen = has_mark("seen");
        let minor = has_mark("minor");
        let first_come = has_mark("first_come");
        let afterwards = has_mark("afterwards");
        let competitors = has_mark("competitors");
        let helpers = has_mark("helpers");
        let secret_choices = has_mark("secret_choices");
        let adds_up = has_mark("adds_up");
        let withdraws_offer = has_mark("withdraws_offer");
        let declines_offer = has_mark("declines_offer");
        let timing = if first_come {
            quote! { FirstCome }
        } else if afterwards {
            quote! { Afterwards }
        } else {
            quote! { AtOnce }
        };
        let part = if competitors || helpers {
            quote! { Some(#competitors) }
        } else {
            quote! { None }
        };
        let key = format!("{enum_name}{name}").to_kebab_case();
        let catalogue = LangFolder::nearest()?;
        let help_key = shared_help.as_ref().map_or_else(|| format!("{key}-help"), LitStr::value);
        let help = catalogue.label(&help_key, &[], name.span())?;
        let given = SLOTS[..variant.fields.len()].iter().chain(&["verb"]).map(|&name| name.to_owned());
        let reads = catalogue.label(&key, &Vec::from_iter(given), name.span())?;
        let names_verb = catalogue.arguments(&key).contains("verb");
        let types: Vec<_> = variant.fields.iter().map(|field| &field.ty).collect();
        let fields: Vec<_> = (0..types.len()).map(|at| format_ident!("field{at}")).collect();
        let pattern = if fields.is_empty() {
            quote! { Self::#name }
        } else {
            quote! { Self::#name(#(#fields),*) }
        };
        verbs.push(quote! { Verb {
            usage: #usage, reads: Reading { usage: #usage, blanks: &[#(<#types as Slot>::BLANK),*], label: Some(#reads), names_verb: #names_verb }, help: #help, is_sealed: #sealed, is_seen: #seen,
            has_secret_choices: #secret_choices, adds_up: #adds_up, withdraws_offer: #withdraws_offer,
            declines_offer: #declines_offer, is_minor: #minor, timing: Timing::#timing, for_competitors: #part,
            blanks: &[#(<#types as Slot>::BLANK),*], slots: &[#(<#types as Slot>::SHAPE),*],
        } });
        builds.push(quote! { #index => {
            #(let #fields = <#types as Slot>::take(source)?;)*
            Some(#pattern)
        } });
        let constant = format_ident!("{}", name.to_string().to_shouty_snake_case());
        constants.push(quote! { pub const #constant: &'static Verb = &<Self as Notation>::VERBS[#index]; });
        indices.push(quote! { Self::#name { .. } => #index });
        arguments.push(quote! { #pattern => { #(take(Slot::to_arg(#fields));)* } });
    }
    let name = &item.ident;
    let (bounded, parameters, clause) = item.generics.split_for_impl();
    // A `#[view]` below this attribute adds the same derives.
    let is_view = item.attrs.iter().any(|attribute| attribute.path().is_ident("view"));
    let derive = (!is_view).then(|| quote! { #[derive(Clone, Debug, PartialEq)] });
    Ok(quote! {
        #derive
        #item

        const _: () = {
            use ::garnet_core::notation::{Arg, Notation, Reading, Slot, SlotSource, Timing, Verb};

            #[allow(dead_code, unreachable_pub, reason = "few verbs are ever named")]
            impl #bounded #name #parameters #clause { #(#constants)* }

            impl #bounded Notation for #name #parameters #clause {
                const VERBS: &'static [Verb] = &[#(#verbs),*];

                #[inline(always)]
                fn build(verb: usize, source: &mut impl SlotSource) -> Option<Self> {
                    match verb { #(#builds)* _ => None }
                }

                #[inline]
                fn verb(&self) -> usize {
                    match *self { #(#indices),* }
                }

                #[inline]
                #[allow(unused_mut, unused_variables, reason = "no verb need have a slot")]
                fn for_each_arg(&self, mut take: impl FnMut(Arg)) {
                    match self { #(#arguments),* }
                }
            }
        };
    })
}
