//! Assembles the page in its two forms. Both hold their style and scripts, which saves the site a
//! round trip before its first paint, and both allow just those texts in their policy.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::inline::{allowance, inline, kept_text, script};
use crate::markup::Markup;
use crate::module::Bound;
use crate::project::read;
use crate::relay::Relay;
use crate::sources::Sources;
use crate::split::Split;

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

fn assemble(form: &Form, page: &Bound, split: &Split, sources: &Sources) -> Result<Markup> {
    // They would import the splitter's own loader, which knows neither stamps nor the single file.
    let bindings = script(&page.js().replace("= require(", "= parts.imports("))?;
    let mut loader = String::new();
    let markup = (sources.page.clone())
        .replace("[data-cause=unbuilt]", "")?
        .set("html", "data-build", form.name)?
        .set("html", "data-parts", &split.manifest())?
        .set("html", "data-languages", &sources.languages.tags())?
        .append("#language", &sources.languages.options())?
        .edit("script[src]", |element| {
            loader += &read(&element.get_attribute("src").unwrap_or_default())?;
            element.remove();
            Ok(())
        })?;
    let loader = script(&loader)?;
    let scripts = [form.scripts, &allowance(&loader), &allowance(&bindings)].join(" ");
    let markup = markup
        .append("head", &inline("script", "", &loader)?)?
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
