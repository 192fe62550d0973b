//! Turns each file of `src/i18n/languages/` into the two that `www/language.js` loads: one for the
//! first screen, and one for the parts that arrive later.

use std::collections::BTreeSet;

use anyhow::{Context, Result, anyhow};
use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::serializer::serialize;
use serde_json::{Map, Value, json};
use tictactoe::internal::{Catalogue, english};

use crate::phrases::Phrases;
use crate::project::{files_in, read};

const FOLDER: &str = "src/i18n/languages";
const ENGLISH: &str = "en";

struct Language {
    /// Its file's name, which is its BCP 47 tag.
    tag: &'static str,
    entries: Vec<Entry<&'static str>>,
    catalogue: Catalogue,
}

/// All but English.
pub struct Languages(Vec<Language>);

impl Languages {
    pub fn read() -> Result<Self> {
        let languages = files_in(FOLDER, "ftl")?.into_iter().map(|(tag, path)| {
            let (tag, source): (&str, &str) = (tag.leak(), read(&path)?.leak());
            Ok(Language {
                tag,
                entries: entries_of(source).with_context(|| format!("could not read {path}"))?,
                catalogue: english().with_translation(tag, source),
            })
        });
        languages.collect::<Result<_>>().map(Self)
    }

    fn with_english(&self) -> impl Iterator<Item = (&str, &Catalogue)> {
        let others = self.0.iter().map(|it| (it.tag, &it.catalogue));
        [(ENGLISH, english())].into_iter().chain(others)
    }

    /// English first.
    pub fn tags(&self) -> String {
        Vec::from_iter(self.with_english().map(|(tag, _)| tag)).join(" ")
    }

    /// For the choice in Settings.
    pub fn options(&self) -> String {
        let option = |(tag, catalogue): (&str, &Catalogue)| {
            let name = catalogue.fill("LanguageName", &[]).unwrap_or_default();
            format!(r#"<option value="{tag}" lang="{tag}">{name}</option>"#)
        };
        self.with_english().map(option).collect()
    }

    /// The web app's manifest, with its name in every language.
    pub fn manifest(&self) -> Result<String> {
        let mut manifest: Map<_, _> = serde_json::from_str(&read("www/manifest.json")?)?;
        let names = self
            .0
            .iter()
            .map(|it| (it.tag, it.catalogue.fill("Title", &[])));
        manifest.insert("name_localized".into(), Value::from_iter(names));
        for (member, key) in [("name", "Title"), ("description", "Description")] {
            manifest.insert(member.into(), english().fill(key, &[]).into());
        }
        Ok(Value::from(manifest).to_string())
    }

    /// Each file's name, without `.json`, and its text.
    pub fn files(&self, phrases: &Phrases, stamp: &str) -> Result<Vec<(String, String)>> {
        let (first, of_markup) = (keys_in("en.ftl")?, keys_in("markup.ftl")?);
        let mut files = Vec::new();
        for language in &self.0 {
            let is_message =
                |entry: &Entry<_>| key_of(entry).is_some_and(|it| !of_markup.contains(it));
            let messages = language.entries.iter().filter(|it| is_message(it)).cloned();
            let (early, late) =
                messages.partition(|entry| key_of(entry).is_some_and(|it| first.contains(it)));
            let [early_markup, late_markup] = phrases
                .in_language(&language.catalogue)
                .with_context(|| format!("in {FOLDER}/{}.ftl", language.tag))?;
            for (suffix, markup, body) in [("", early_markup, early), (".later", late_markup, late)]
            {
                let words = json!({
                    "stamp": stamp,
                    "direction": language.catalogue.fill("Direction", &[]),
                    "markup": markup,
                    "messages": serialize(&Resource { body }),
                });
                files.push((format!("{}{suffix}", language.tag), words.to_string()));
            }
        }
        Ok(files)
    }
}

fn entries_of(source: &str) -> Result<Vec<Entry<&str>>> {
    let resource = parse_runtime(source).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].split('\n').count();
        anyhow!("line {line}: {}", errors[0])
    })?;
    Ok(resource.body)
}

fn key_of<'a>(entry: &Entry<&'a str>) -> Option<&'a str> {
    match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    }
}

/// Those of one of the English files.
fn keys_in(file: &str) -> Result<BTreeSet<String>> {
    let source = read(&format!("src/i18n/{file}"))?;
    let entries = entries_of(&source)?;
    Ok(entries
        .iter()
        .filter_map(key_of)
        .map(String::from)
        .collect())
}

#[cfg(test)]
mod tests {
    use super::entries_of;

    #[test]
    fn a_broken_entry_stops_the_build_with_its_line() {
        let error = entries_of("Yes = Oui\nTurn = { $player\nNo = Non").unwrap_err();
        assert!(error.to_string().starts_with("line 3: "), "{error}");
    }
}
