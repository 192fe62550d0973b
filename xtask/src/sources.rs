//! Reads the markup of the page and of its later parts, and fills in what every form of them has.

use std::collections::BTreeMap;

use anyhow::Result;
use lol_html::html_content::ContentType;

use crate::icons;
use crate::inline::{allowance, inline, style};
use crate::languages::Languages;
use crate::markup::Markup;
use crate::phrases::Phrases;
use crate::project::{files_in, read};
use crate::split::{EXTRAS, STORED_PARTS};

/// The markup, with its English, icons and styles in it, and the other languages.
pub struct Sources {
    pub page: Markup,
    /// By part.
    later: BTreeMap<&'static str, Markup>,
    /// What the page's policy must allow for the styles.
    pub styles: String,
    phrases: Phrases,
    pub languages: Languages,
}

impl Sources {
    pub fn read() -> Result<Self> {
        let (mut phrases, mut styles) = (Phrases::default(), String::new());
        let mut prepare = |html| prepared(html, &mut phrases, &mut styles);
        let (page, mut later) = (prepare(read("index.html")?)?, BTreeMap::new());
        for part in STORED_PARTS {
            let mut html = format!(
                r#"<template data-into="head"><link rel="stylesheet" href="www/{part}.css"></template>"#
            );
            for (_, path) in files_in(&format!("www/{part}"), "html")? {
                html += &read(&path)?;
            }
            later.insert(part, prepare(html)?);
        }
        Ok(Self {
            page,
            later,
            styles,
            phrases,
            languages: Languages::read()?,
        })
    }

    pub fn later_markup(&self, has_relay: bool) -> Result<LaterMarkup> {
        let html_of = |(&part, markup): (_, &Markup)| match !has_relay && part == EXTRAS {
            true => Ok((part, markup.clone().replace("#live-offer", "")?.0)),
            false => Ok((part, markup.0.clone())),
        };
        self.later.iter().map(html_of).collect()
    }

    /// See [`Languages::files`].
    pub fn word_files(&self, stamp: &str) -> Result<Vec<(String, String)>> {
        self.languages.files(&self.phrases, stamp)
    }
}

/// What each later part carries.
pub type LaterMarkup = BTreeMap<&'static str, String>;

/// With its words, icons and styles in it. Adds the allowances for those to `styles`.
fn prepared(html: String, phrases: &mut Phrases, styles: &mut String) -> Result<Markup> {
    let source = Markup(html).without_indents().without_comments()?;
    icons::inline(phrases.fill_in(source)?)?.edit("[rel=stylesheet]", |element| {
        let text = style(&element.get_attribute("href").unwrap_or_default())?;
        let media = element.get_attribute("media");
        let media = media.map(|media| format!(r#" media="{media}""#));
        *styles += &format!(" {}", allowance(&text));
        let html = inline("style", &media.unwrap_or_default(), &text)?;
        element.replace(&html, ContentType::Html);
        Ok(())
    })
}
