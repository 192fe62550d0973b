//! The plural form of a number, by Unicode's rules for a language: `one`, `few`, `other`…

/// The browser has these rules, so the page need not download them.
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub(super) fn plural_form(language: &str, count: u32) -> Option<String> {
    use js_sys::{Array, Intl::PluralRules, Object};

    let rules = PluralRules::new(&Array::of1(&language.into()), &Object::new());
    rules.select(count.into()).as_string()
}

#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
pub(super) fn plural_form(language: &str, count: u32) -> Option<String> {
    use intl_pluralrules::{PluralRuleType, PluralRules};

    let language: unic_langid::LanguageIdentifier = language.parse().ok()?;
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
    Some(format!("{:?}", rules.select(count).ok()?).to_lowercase())
}
