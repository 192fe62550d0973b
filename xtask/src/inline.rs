//! Scripts, styles and other texts as they stand inside the page.

use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::project::read;

/// Without its comments and spare white space.
pub fn script(source: &str) -> Result<String> {
    Ok(minifier::js::minify(source)
        .map_err(Error::msg)?
        .to_string())
}

/// A style sheet, with each file that it imports in that line's place.
pub fn style(path: &str) -> Result<String> {
    let mut style = String::new();
    for line in read(path)?.split_inclusive('\n') {
        match line.strip_prefix("@import ") {
            Some(rest) => {
                let name = rest.split('"').nth(1);
                let name = name.context("an @import needs a path in quotes")?;
                style += &read(&Path::new(path).with_file_name(name).to_string_lossy())?;
            }
            None => style += line,
        }
    }
    Ok(minifier::css::minify(&style)
        .map_err(Error::msg)?
        .to_string())
}

/// Lets this very text run inline, in a Content-Security-Policy.
pub fn allowance(text: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)))
}

/// Text that is not run.
pub fn kept_text(id: &str, text: &str) -> Result<String> {
    inline("script", &format!(r#" id="{id}" type="text/plain""#), text)
}

pub fn inline(tag: &str, attributes: &str, text: &str) -> Result<String> {
    ensure!(
        !text.contains(&format!("</{tag}")),
        "an inlined {tag} would end its own element"
    );
    Ok(format!("<{tag}{attributes}>{text}</{tag}>"))
}
