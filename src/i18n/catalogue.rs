//! One language's sentences, which `fluent-bundle` fills in.

use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::direction::{isolate_fact, isolate_if_mixed};
use crate::record::Names;
use crate::rules::Look;

#[cfg(not(target_arch = "wasm32"))]
pub(super) const ENGLISH: &str = include_str!("languages/en.ftl");
/// The library needs only the last two parts of the file, which `concat!` copies out.
#[cfg(all(target_arch = "wasm32", feature = "api"))]
const ENGLISH: &str = {
    const PARTS: &[&str] = &const_str::split!(include_str!("languages/en.ftl"), "\n###");
    const_str::concat!("###", PARTS[2], "\n###", PARTS[3])
};
/// The page downloads English like any other language.
#[cfg(all(target_arch = "wasm32", not(feature = "api")))]
const ENGLISH: &str = "";

/// The compiled-in catalogue, for programs and the terminal. Its text has no bidi isolates.
pub fn english() -> &'static Catalogue {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue {
        isolates_free_text: false,
        ..Catalogue::new("en", ENGLISH.into())
    });
    &CATALOGUE
}

/// A message, or a fact that fills a placeholder.
pub trait Words {
    /// Words it in the catalogue's language.
    fn words(&self, catalogue: &Catalogue) -> String;
}

/// Any entry may select by this fact, to speak of points or squares, and of stones or marks.
pub(super) const LOOK: &str = "look";

type Facts<'a> = &'a [(&'a str, &'a dyn Words)];

/// A language's entries by key, and what the players and their pieces are called.
#[derive(Clone)]
pub struct Catalogue {
    pub(super) bundle: Arc<FluentBundle<FluentResource>>,
    pub(super) is_right_to_left: bool,
    isolates_free_text: bool,
    names: Names,
    look: Look,
}

impl Catalogue {
    /// Reads a language's Fluent text, for the page. As Fluent asks, a broken entry is left out.
    pub fn new(tag: &str, source: String) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        let resource = FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
        bundle.set_use_isolating(false);
        let is_right_to_left = fill(&bundle, "Direction", &[]).is_some_and(|it| it == "rtl");
        if is_right_to_left {
            bundle.set_formatter(Some(|fact, _| match fact {
                FluentValue::String(text) => Some(isolate_fact(text)),
                FluentValue::Number(number) => Some(isolate_fact(&number.as_string())),
                _ => None,
            }));
        }
        Self {
            bundle: Arc::new(bundle),
            is_right_to_left,
            isolates_free_text: !is_right_to_left,
            names: Names::default(),
            look: Look::default(),
        }
    }

    /// Returns the same sentences, calling the players by these names.
    pub fn with_names(&self, names: Names) -> Self {
        let bundle = self.bundle.clone();
        Self {
            bundle,
            names,
            ..*self
        }
    }

    /// Returns the same sentences, for a game that has this look.
    pub fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// The look whose pieces it names.
    pub fn look(&self) -> Look {
        self.look
    }

    /// The names by which the players are called.
    pub fn names(&self) -> &Names {
        &self.names
    }

    /// Readies a name, a title or the like to stand in a sentence.
    pub(super) fn free_text(&self, text: &str) -> String {
        match self.isolates_free_text {
            true => isolate_if_mixed(text),
            false => text.into(),
        }
    }

    /// Fills in the entry with this key. `None` if it is missing, or needs a fact that is.
    pub fn fill(&self, key: &str, facts: Facts) -> Option<String> {
        fill(&self.bundle, key, &self.worded(facts))
    }

    /// Fills in an entry. Its key and its facts stand in for a missing one, so that the page's
    /// module, which holds no English, can still tell two messages apart.
    pub(super) fn sentence(&self, key: &str, facts: Facts) -> String {
        let worded = self.worded(facts);
        let spelt =
            || (worded.iter()).fold(key.into(), |text: String, (_, fact)| text + " " + fact);
        fill(&self.bundle, key, &worded).unwrap_or_else(spelt)
    }

    fn worded<'a>(&self, facts: Facts<'a>) -> Vec<(&'a str, String)> {
        let facts = facts.iter().map(|(name, fact)| (*name, fact.words(self)));
        Vec::from_iter(facts.chain([(LOOK, self.look.key().into())]))
    }
}

fn fill(
    bundle: &FluentBundle<FluentResource>,
    key: &str,
    facts: &[(&str, String)],
) -> Option<String> {
    let mut arguments = FluentArgs::new();
    for (name, text) in facts {
        // A count selects its plural form. A name such as "007" must stay as it was typed.
        match text.parse::<u32>() {
            Ok(count) if count.to_string() == *text => arguments.set(*name, count),
            _ => arguments.set(*name, text),
        }
    }
    let pattern = bundle.get_message(key)?.value()?;
    let (mut text, mut errors) = (String::new(), Vec::new());
    // `format_pattern` would hand the whole sentence to the formatter, as if it were a fact.
    let written = bundle.write_pattern(&mut text, pattern, Some(&arguments), &mut errors);
    (written.is_ok() && errors.is_empty()).then_some(text)
}
