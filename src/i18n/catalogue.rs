//! One language's sentences, and filling them in.
//!
//! Libraries parse the catalogue and choose plural forms. Project Fluent's `fluent-bundle` would
//! also fill in the placeholders, but takes a third of the first download's budget. So that is
//! done here, and a test holds every entry to what `fluent-bundle` makes of it.

use std::sync::{Arc, LazyLock};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::parser::parse_runtime;

use super::direction::Direction;
use super::facts::Term;
use super::name::{Name, Names};
use super::plurals::plural_form;
use crate::rules::Player;

/// The part of English that the page's module leaves to `pkg/`.
#[cfg(any(not(target_arch = "wasm32"), feature = "api"))]
pub const COACH_IN_ENGLISH: &str = include_str!("coach.ftl");

/// The part that arrives with the page's extras.
#[cfg(any(not(target_arch = "wasm32"), feature = "page"))]
pub const EXTRAS_IN_ENGLISH: &str = concat!(
    include_str!("extras.ftl"),
    include_str!("my_games.ftl"),
    include_str!("records.ftl")
);

pub(super) const ENGLISH: &[&str] = &[
    include_str!("en.ftl"),
    #[cfg(any(not(target_arch = "wasm32"), feature = "api"))]
    COACH_IN_ENGLISH,
    #[cfg(any(not(target_arch = "wasm32"), feature = "api"))]
    include_str!("api.ftl"),
    #[cfg(all(target_arch = "wasm32", feature = "api"))]
    include_str!("records.ftl"),
    #[cfg(not(target_arch = "wasm32"))]
    EXTRAS_IN_ENGLISH,
    #[cfg(not(target_arch = "wasm32"))]
    super::live::LIVE_IN_ENGLISH,
    #[cfg(not(target_arch = "wasm32"))]
    super::puzzles::PUZZLES_IN_ENGLISH,
    #[cfg(not(target_arch = "wasm32"))]
    include_str!("markup.ftl"),
    #[cfg(not(target_arch = "wasm32"))]
    include_str!("terminal.ftl"),
];

/// The compiled-in catalogue.
pub fn english() -> &'static Catalogue {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(ENGLISH));
    &CATALOGUE
}

/// A message, or a fact that fills a placeholder.
pub trait Words {
    /// In the catalogue's language.
    fn words(&self, catalogue: &Catalogue) -> String;
}

type Facts<'a> = &'a [(&'a str, &'a dyn Words)];
type Source = &'static str;
type Entries = Arc<Vec<(Source, Pattern<Source>)>>;

/// Entries by key. They may hold placeholders and selectors.
#[derive(Clone)]
pub struct Catalogue {
    /// The first is the translation, which may be empty. The rest are English.
    parts: Vec<Entries>,
    language: &'static str,
    /// For the page. What a program or a terminal gets has no isolates.
    direction: Option<Direction>,
    names: Names,
}

/// As Fluent asks, a broken entry is left out and the rest are kept.
fn read(source: Source) -> Entries {
    let mut entries = Vec::new();
    for entry in parse_runtime(source).unwrap_or_else(|(rest, _)| rest).body {
        if let Entry::Message(message) = entry {
            entries.extend(message.value.map(|value| (message.id.name, value)));
        }
    }
    Arc::new(entries)
}

impl Catalogue {
    fn new(sources: &[Source]) -> Self {
        let mut catalogue = Self {
            parts: vec![Entries::default()],
            language: "en",
            direction: None,
            names: Names::default(),
        };
        sources.iter().for_each(|source| catalogue.add(source));
        catalogue
    }

    /// Reads more English, as Fluent text.
    pub fn add(&mut self, source: Source) {
        self.parts.push(read(source));
    }

    /// In the language with this tag. What its Fluent text lacks stays English.
    pub fn with_translation(&self, language: &'static str, source: Source) -> Self {
        let mut translated = self.clone();
        (translated.parts[0], translated.language) = (read(source), language);
        translated.direction = Some(Direction::named(&Term::Direction.words(&translated)));
        translated
    }

    /// The same sentences, calling the players by these names.
    pub fn with_names(&self, names: Names) -> Self {
        let parts = self.parts.clone();
        Self {
            parts,
            names,
            ..*self
        }
    }

    /// A name, a title or the like, ready to stand in a sentence.
    pub(super) fn free_text(&self, text: &str) -> String {
        self.direction
            .map_or_else(|| text.into(), |direction| direction.of_free_text(text))
    }

    pub(super) fn name_of(&self, player: Player) -> Option<&Name> {
        self.names[player.index()].as_ref()
    }

    /// The entry with this key, filled in. `None` if it is missing, or needs a fact that is.
    pub fn fill(&self, key: &str, facts: Facts) -> Option<String> {
        let mut entries = self.parts.iter().flat_map(|part| part.iter());
        let (_, pattern) = entries.find(|(other, _)| *other == key)?;
        self.fill_pattern(pattern, facts)
    }

    /// The key stands in for a missing entry, which the tests rule out.
    pub(super) fn fill_or_name(&self, key: &str, facts: Facts) -> String {
        self.fill(key, facts).unwrap_or_else(|| key.into())
    }

    fn fill_pattern(&self, pattern: &Pattern<Source>, facts: Facts) -> Option<String> {
        let mut text = String::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text += value,
                PatternElement::Placeable { expression } => {
                    let value = self.evaluate(expression, facts)?;
                    match self.direction.filter(|_| pattern.elements.len() > 1) {
                        Some(direction) => text += &direction.of_fact(value),
                        None => text += &value,
                    }
                }
            }
        }
        Some(text)
    }

    fn evaluate(&self, expression: &Expression<Source>, facts: Facts) -> Option<String> {
        match expression {
            Expression::Inline(inline) => self.look_up(inline, facts),
            Expression::Select { selector, variants } => {
                let chosen = self.select(&self.look_up(selector, facts)?, variants)?;
                self.fill_pattern(&chosen.value, facts)
            }
        }
    }

    fn look_up(&self, inline: &InlineExpression<Source>, facts: Facts) -> Option<String> {
        let InlineExpression::VariableReference { id } = inline else {
            return None;
        };
        let (_, fact) = facts.iter().find(|(name, _)| *name == id.name)?;
        Some(fact.words(self))
    }

    /// The first variant for this value or for its plural form, or else the default.
    fn select<'a>(
        &self,
        value: &str,
        variants: &'a [Variant<Source>],
    ) -> Option<&'a Variant<Source>> {
        let form = value
            .parse()
            .ok()
            .and_then(|count| plural_form(self.language, count));
        let fits = |variant: &&Variant<Source>| match variant.key {
            VariantKey::Identifier { name } => name == value || Some(name) == form.as_deref(),
            VariantKey::NumberLiteral { value: number } => number == value,
        };
        let default = || variants.iter().find(|variant| variant.default);
        variants.iter().find(fits).or_else(default)
    }
}
