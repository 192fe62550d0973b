//! Edits to the markup on its way into `dist/`.

use anyhow::{Context, Result, ensure};
use lol_html::html_content::{ContentType, Element};
use lol_html::{RewriteStrSettings, doc_comments, element, rewrite_str};
use tictactoe::Settings;
use tictactoe::internal::{Catalogue, Words};

/// Names the entry for an element's content. With `-NAME` after it, that for an attribute.
const TEXT: &str = "data-text";

/// A page, from one edit to the next.
pub struct Markup(pub String);

impl Markup {
    /// Changes each element that matches. There must be one.
    pub fn edit(
        self,
        selector: &str,
        mut change: impl FnMut(&mut Element) -> Result<()>,
    ) -> Result<Self> {
        let mut is_found = false;
        let handler = element!(selector, |element| {
            is_found = true;
            Ok(change(element)?)
        });
        let settings = RewriteStrSettings::new().append_element_content_handler(handler);
        let html = rewrite_str(&self.0, settings)?;
        ensure!(is_found, "the markup has no `{selector}`");
        Ok(Self(html))
    }

    pub fn set(self, selector: &str, attribute: &str, value: &str) -> Result<Self> {
        self.edit(selector, |element| {
            Ok(element.set_attribute(attribute, value)?)
        })
    }

    pub fn append(self, selector: &str, html: &str) -> Result<Self> {
        self.edit(selector, |element| {
            element.append(html, ContentType::Html);
            Ok(())
        })
    }

    pub fn replace(self, selector: &str, html: &str) -> Result<Self> {
        self.edit(selector, |element| {
            element.replace(html, ContentType::Html);
            Ok(())
        })
    }

    pub fn without_comments(self) -> Result<Self> {
        let handler = doc_comments!(|comment| {
            comment.remove();
            Ok(())
        });
        let settings = RewriteStrSettings::new().append_document_content_handler(handler);
        Ok(Self(rewrite_str(&self.0, settings)?))
    }

    /// The line breaks stay, so the page reads the same. It has no preformatted text.
    pub fn without_indents(self) -> Self {
        Self(
            self.0
                .lines()
                .map(|line| line.trim_start().to_owned() + "\n")
                .collect(),
        )
    }

    /// Fills in the words. Their facts are those of a first visit, and the element's own cell.
    pub fn worded(self, catalogue: &Catalogue) -> Result<Self> {
        let game = Settings::default();
        self.edit("*", |element| {
            let facts: [(&str, &dyn Words); 4] = [
                ("player", &game.first()),
                ("width", &game.width()),
                ("height", &game.height()),
                ("cell", &element.get_attribute("data-cell")),
            ];
            let attributes = element
                .attributes()
                .iter()
                .map(|it| (it.name(), it.value()));
            for (name, key) in Vec::from_iter(attributes) {
                let Some(place) = name.strip_prefix(TEXT) else {
                    continue;
                };
                let words = catalogue.fill(&key, &facts).with_context(|| {
                    format!("the markup names {key}, which the catalogue lacks or cannot fill in")
                })?;
                match place.strip_prefix('-') {
                    Some(attribute) => element.set_attribute(attribute, &words)?,
                    None => element.set_inner_content(&words, ContentType::Html),
                }
                element.remove_attribute(&name);
            }
            Ok(())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Catalogue, Markup};

    fn worded(html: &str) -> anyhow::Result<String> {
        let source = "Goal = <b>{ $width }</b> gagnent\nCell = \"{ $cell }\" vide";
        Ok(Markup(html.into())
            .worded(&Catalogue::new("fr", &[source]))?
            .0)
    }

    #[test]
    fn content_and_attributes_come_from_the_catalogue() {
        let html = worded(r#"<p data-cell="b2" data-text="Goal" data-text-title="Cell"></p>"#);
        assert_eq!(
            html.unwrap(),
            r#"<p data-cell="b2" title="&quot;b2&quot; vide"><b>3</b> gagnent</p>"#
        );
    }

    #[test]
    fn a_missing_entry_or_element_stops_the_build() {
        let error = worded(r#"<p data-text="Absent"></p>"#).unwrap_err();
        assert!(error.to_string().contains("Absent"), "{error}");
        assert!(Markup("<p></p>".into()).replace("h1", "").is_err());
    }
}
