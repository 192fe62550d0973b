//! Edits to the markup on its way into `dist/`.

use anyhow::{Result, ensure};
use lol_html::html_content::{ContentType, Element};
use lol_html::{RewriteStrSettings, doc_comments, element, rewrite_str};

/// A page, from one edit to the next.
#[derive(Clone)]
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
}

#[cfg(test)]
mod tests {
    use super::Markup;

    #[test]
    fn a_missing_element_stops_the_build() {
        assert!(Markup("<p></p>".into()).replace("h1", "").is_err());
    }
}
