//! The plural form of a number, by Unicode's rules for a language: `one`, `few`, `other`…

/// JavaScript has these rules, so neither module need carry them.
#[cfg(target_arch = "wasm32")]
pub(super) fn plural_form(language: &str, count: u32) -> Option<String> {
    use js_sys::{Array, Intl::PluralRules, Object};

    let rules = PluralRules::new(&Array::of1(&language.into()), &Object::new());
    rules.select(count.into()).as_string()
}

#[cfg(not(target_arch = "wasm32"))]
pub(super) fn plural_form(language: &str, count: u32) -> Option<String> {
    use intl_pluralrules::{PluralRuleType, PluralRules};

    // The rules are listed without scripts, such as that of `zh-Hans`.
    let mut language: unic_langid::LanguageIdentifier = language.parse().ok()?;
    (language.script, language.region) = (None, None);
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
    Some(format!("{:?}", rules.select(count).ok()?).to_lowercase())
}
