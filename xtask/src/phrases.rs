//! The markup's words. The build fills in the English, and numbers each phrase so that
//! `www/language.js` can put another language in its place.

use anyhow::{Context, Result};
use lol_html::html_content::ContentType;
use tictactoe::Settings;
use tictactoe::internal::{Catalogue, Words, english};

use crate::markup::Markup;

/// Names the entry for an element's content. With `-NAME` after it, that for an attribute.
const TEXT: &str = "data-text";

#[derive(PartialEq)]
struct Phrase {
    key: String,
    /// The element's own.
    cell: Option<String>,
}

impl Phrase {
    /// The other facts are those of a first visit.
    fn words(&self, catalogue: &Catalogue) -> Result<String> {
        let (key, game) = (&self.key, Settings::default());
        let facts: [(&str, &dyn Words); 4] = [
            ("player", &game.first()),
            ("width", &game.width()),
            ("height", &game.height()),
            ("cell", &self.cell),
        ];
        catalogue.fill(key, &facts).with_context(|| {
            format!("the markup names {key}, which the catalogue lacks or cannot fill in")
        })
    }
}

/// In the order of their numbers.
#[derive(Default)]
pub struct Phrases {
    all: Vec<Phrase>,
    /// How many the first markup has, which is the page's own.
    first_count: Option<usize>,
}

impl Phrases {
    pub fn fill_in(&mut self, markup: Markup) -> Result<Markup> {
        let markup = markup.edit("*", |element| {
            let attributes = element.attributes().iter();
            for (name, key) in Vec::from_iter(attributes.map(|it| (it.name(), it.value()))) {
                let Some(place) = name.strip_prefix(TEXT) else {
                    continue;
                };
                let cell = element.get_attribute("data-cell");
                let phrase = Phrase { key, cell };
                let words = phrase.words(english())?;
                match place.strip_prefix('-') {
                    Some(attribute) => element.set_attribute(attribute, &words)?,
                    None => element.set_inner_content(&words, ContentType::Html),
                }
                element.set_attribute(&name, &self.number(phrase).to_string())?;
            }
            Ok(())
        })?;
        self.first_count.get_or_insert(self.all.len());
        Ok(markup)
    }

    /// Those of the page, and those of the later parts.
    pub fn in_language(&self, catalogue: &Catalogue) -> Result<[Vec<String>; 2]> {
        let words = self.all.iter().map(|phrase| phrase.words(catalogue));
        let mut first: Vec<_> = words.collect::<Result<_>>()?;
        let later = first.split_off(self.first_count.unwrap_or_default());
        Ok([first, later])
    }

    fn number(&mut self, phrase: Phrase) -> usize {
        let known = self.all.iter().position(|other| *other == phrase);
        known.unwrap_or_else(|| {
            self.all.push(phrase);
            self.all.len() - 1
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Markup, Phrases, english};

    #[test]
    fn the_markup_has_english_and_the_numbers_of_its_phrases() {
        let mut phrases = Phrases::default();
        let mut filled = |html: &str| phrases.fill_in(Markup(html.into())).unwrap().0;
        assert_eq!(
            filled(r#"<p data-cell="b2" data-text-title="EmptyCell"></p><p data-text="Yes"></p>"#),
            r#"<p data-cell="b2" data-text-title="0" title="b2, empty"></p><p data-text="1">Yes</p>"#
        );
        assert_eq!(
            filled(r#"<p data-text="KeyDigits"></p><p data-text="Yes"></p>"#),
            r#"<p data-text="2"><kbd>1</kbd> to <kbd>4</kbd></p><p data-text="1">Yes</p>"#
        );
        let source = "EmptyCell = { $cell }, vide\nYes = Oui\nKeyDigits = 1 à 4";
        let french = english().with_translation("fr", source);
        assert_eq!(
            phrases.in_language(&french).unwrap(),
            [vec!["b2, vide", "Oui"], vec!["1 à 4"]]
        );
    }

    #[test]
    fn a_missing_entry_stops_the_build() {
        let markup = Markup(r#"<p data-text="Absent"></p>"#.into());
        let error = Phrases::default().fill_in(markup).err().unwrap();
        assert!(error.to_string().contains("Absent"), "{error}");
    }
}
