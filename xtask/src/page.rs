//! Assembles the page in its two forms. Both hold their style and scripts, which saves the site a
//! round trip before its first paint, and both allow just those texts in their policy.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use lol_html::html_content::ContentType;
use sha2::{Digest, Sha256};

use crate::icons;
use crate::languages::Languages;
use crate::markup::Markup;
use crate::module::Bound;
use crate::phrases::Phrases;
use crate::project::{files_in, read};
use crate::relay::Relay;
use crate::split::{EXTRAS, STORED_PARTS, Split};

const ALWAYS_FORBIDDEN: &str = "object-src 'none'; base-uri 'none'; form-action 'self'";

/// What the forms do not share.
struct Form<'a> {
    /// For the scripts.
    name: &'static str,
    /// What may be loaded besides the inlined texts: scripts, and all else.
    scripts: &'static str,
    policy: &'static str,
    relay: Option<&'a Relay>,
}

/// The markup, with its English, icons and styles in it, and the other languages.
pub struct Sources {
    page: Markup,
    /// By part.
    later: BTreeMap<&'static str, Markup>,
    /// What the page's policy must allow for the styles.
    styles: String,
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

pub fn for_site(
    page: &Bound,
    split: &Split,
    sources: &Sources,
    relay: Option<&Relay>,
) -> Result<Markup> {
    let form = Form {
        name: "site",
        scripts: "'self'",
        policy: "default-src 'self'; worker-src 'self' blob:",
        relay,
    };
    assemble(&form, page, split, sources)
}

/// From disk, browsers refuse module scripts and `fetch`, so this form holds its modules too.
pub fn as_single_file(
    page: &mut Bound,
    split: &Split,
    engine: &mut Bound,
    sources: &Sources,
) -> Result<Markup> {
    let form = Form {
        name: "single-file",
        scripts: "",
        policy: "default-src 'none'; img-src data:; worker-src blob:",
        relay: None,
    };
    let icon = BASE64_STANDARD.encode(read("www/icon.svg")?);
    let bindings = script(engine.js())? + "\nconst { answer_question, initSync } = wasm_bindgen;";
    let mut embedded = vec![
        kept_text("page-wasm", &BASE64_STANDARD.encode(page.wasm()))?,
        kept_text("engine-wasm", &BASE64_STANDARD.encode(engine.wasm()))?,
        kept_text("engine-bindings", &bindings)?,
        kept_text("icons-licence", &read("www/LICENSE-ICONS")?)?,
    ];
    let later = sources.later_markup(false)?;
    for piece in split.stored_pieces() {
        let wasm = BASE64_STANDARD.encode(split.stamped_piece(piece, form.name, &later)?);
        embedded.push(kept_text(&format!("{piece}-wasm"), &wasm)?);
    }
    for (name, words) in sources.word_files(form.name)? {
        embedded.push(kept_text(&format!("words-{name}"), &words)?);
    }
    assemble(&form, page, split, sources)?
        .set(
            "[rel=icon]",
            "href",
            &format!("data:image/svg+xml;base64,{icon}"),
        )?
        .replace("[rel=apple-touch-icon], [rel=manifest]", "")?
        .append("body", &embedded.concat())
}

/// Without its comments and spare white space.
pub fn script(source: &str) -> Result<String> {
    Ok(minifier::js::minify(source)
        .map_err(Error::msg)?
        .to_string())
}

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

fn assemble(form: &Form, page: &Bound, split: &Split, sources: &Sources) -> Result<Markup> {
    // They would import the splitter's own loader, which knows neither stamps nor the single file.
    let bindings = script(&page.js().replace("= require(", "= parts.imports("))?;
    let mut scripts = format!("{} {}", form.scripts, allowance(&bindings));
    let markup = (sources.page.clone())
        .replace("[data-cause=unbuilt]", "")?
        .set("html", "data-build", form.name)?
        .set("html", "data-parts", &split.manifest())?
        .set("html", "data-languages", &sources.languages.tags())?
        .append("#language", &sources.languages.options())?
        .edit("script[src]", |element| {
            let text = script(&read(&element.get_attribute("src").unwrap_or_default())?)?;
            scripts += &format!(" {}", allowance(&text));
            element.replace(&inline("script", "", &text)?, ContentType::Html);
            Ok(())
        })?
        // Last, as the first paint does not need them.
        .append("body", &inline("script", "", &bindings)?)?
        .append(
            "body",
            &kept_text("worker", &script(&read("www/worker.js")?)?)?,
        )?;
    let mut policy = format!(
        "{}; style-src{}; script-src {scripts} 'wasm-unsafe-eval'; {ALWAYS_FORBIDDEN}",
        form.policy, sources.styles,
    );
    let markup = match form.relay {
        Some(relay) => {
            policy += &format!("; connect-src 'self' {}", relay.source());
            markup.set("html", "data-relay", &relay.address())?
        }
        None => markup,
    };
    markup.set("[http-equiv=Content-Security-Policy]", "content", &policy)
}

/// A style sheet, with each file that it imports in that line's place.
fn style(path: &str) -> Result<String> {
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
fn allowance(text: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)))
}

/// Text that is not run.
fn kept_text(id: &str, text: &str) -> Result<String> {
    inline("script", &format!(r#" id="{id}" type="text/plain""#), text)
}

fn inline(tag: &str, attributes: &str, text: &str) -> Result<String> {
    ensure!(
        !text.contains(&format!("</{tag}")),
        "an inlined {tag} would end its own element"
    );
    Ok(format!("<{tag}{attributes}>{text}</{tag}>"))
}
