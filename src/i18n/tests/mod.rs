//! The catalogue against the code, the markup and Project Fluent's own formatter.

mod languages;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser::parse_runtime;

use super::catalogue::ENGLISH;
use super::facts::Term;
use super::finding::Finding;
use super::{
    Caption, Catalogue, ExtrasMessage, LiveMessage, Message, MyGamesMessage, PuzzleMessage,
    TerminalMessage, Words, english,
};
use crate::error::{ErrorKind, Given, RecordErrorKind, Restriction};
use crate::notation::sets_direction;
use crate::rules::{Player, Status};

/// Each placeholder of an entry, with the values that it selects by.
type Placeholders = BTreeMap<&'static str, BTreeSet<&'static str>>;

fn in_code() -> Vec<(&'static str, &'static [&'static str])> {
    [
        Message::ENTRIES,
        ExtrasMessage::ENTRIES,
        Finding::ENTRIES,
        LiveMessage::ENTRIES,
        MyGamesMessage::ENTRIES,
        PuzzleMessage::ENTRIES,
        Caption::ENTRIES,
        Term::ENTRIES,
        TerminalMessage::ENTRIES,
        ErrorKind::ENTRIES,
        Given::ENTRIES,
        RecordErrorKind::ENTRIES,
        Restriction::ENTRIES,
    ]
    .concat()
}

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    fs::read_dir(folder).unwrap().map(|it| it.unwrap().path())
}

fn read(path: &Path) -> &'static str {
    fs::read_to_string(path).unwrap().leak()
}

fn in_markup() -> impl Iterator<Item = &'static str> {
    let later = files_in("www/extras").chain(files_in("www/puzzles"));
    let files = later.map(|path| read(&path));
    let attributes = files
        .chain([include_str!("../../../index.html")])
        .flat_map(|file| file.split(" data-text").skip(1));
    attributes.map(|attribute| attribute.split('"').nth(1).unwrap())
}

fn entries_in(sources: &[&'static str]) -> BTreeMap<&'static str, Placeholders> {
    let mut entries = BTreeMap::new();
    for entry in sources
        .iter()
        .flat_map(|&text| parse_runtime(text).unwrap().body)
    {
        let Entry::Message(message) = entry else {
            panic!("{entry:?} is not a message");
        };
        let (key, mut placeholders) = (message.id.name, Placeholders::new());
        collect(&message.value.unwrap(), &mut placeholders);
        assert!(
            entries.insert(key, placeholders).is_none(),
            "{key} stands twice"
        );
    }
    entries
}

fn collect(pattern: &Pattern<&'static str>, found: &mut Placeholders) {
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => (inline, &[][..]),
                Expression::Select { selector, variants } => (selector, &variants[..]),
            },
        };
        let InlineExpression::VariableReference { id } = inline else {
            panic!("{inline:?} is not a fact");
        };
        found.entry(id.name).or_default();
        for variant in variants {
            let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) =
                variant.key;
            found.entry(id.name).or_default().insert(name);
            collect(&variant.value, found);
        }
    }
}

#[test]
fn every_message_has_an_entry_and_every_entry_a_use() {
    let keys = in_code().into_iter().map(|(key, _)| key);
    let used: BTreeSet<_> = keys.chain(in_markup()).chain(["LanguageName"]).collect();
    let present: BTreeSet<_> = entries_in(ENGLISH).into_keys().collect();
    let (missing, unused) = (&used - &present, &present - &used);
    assert!(missing.is_empty(), "no entry for {missing:?}");
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

#[test]
fn an_entry_belongs_to_one_message_and_has_just_its_facts() {
    let mut entries = entries_in(ENGLISH);
    for (key, facts) in in_code() {
        let placeholders = entries.remove(key).expect(key);
        let facts: BTreeSet<_> = facts.iter().copied().collect();
        assert_eq!(
            BTreeSet::from_iter(placeholders.into_keys()),
            facts,
            "{key}"
        );
    }
}

#[test]
fn every_entry_reads_as_fluent_bundle_makes_it() {
    compare_with_fluent_bundle("en", ENGLISH, english());
}

fn compare_with_fluent_bundle(language: &str, sources: &[&'static str], catalogue: &Catalogue) {
    let mut bundle = FluentBundle::new(vec![language.parse().unwrap()]);
    bundle.set_use_isolating(false);
    for &text in sources {
        bundle
            .add_resource(FluentResource::try_new(text.into()).unwrap())
            .unwrap();
    }
    for (key, placeholders) in entries_in(sources) {
        let mut cases = vec![Vec::new()];
        for (name, selected) in placeholders {
            let counts = match selected.is_empty() {
                true => &["1"][..],
                false => &["0", "1", "2", "3", "11", "21", "100"],
            };
            let values = selected.into_iter().chain(counts.iter().copied());
            let with = |value: &str| {
                let fact = [(name, value.to_owned())];
                Vec::from_iter(cases.iter().map(|case| [&case[..], &fact].concat()))
            };
            cases = values.flat_map(with).collect();
        }
        for case in cases {
            let arguments: FluentArgs = case
                .iter()
                .map(|(name, value)| (*name, FluentValue::try_number(value)))
                .collect();
            let pattern = bundle.get_message(key).unwrap().value().unwrap();
            let expected = bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());
            let facts = Vec::from_iter(
                case.iter()
                    .map(|(name, value)| (*name, value as &dyn Words)),
            );
            assert_eq!(
                catalogue
                    .fill(key, &facts)
                    .unwrap()
                    .replace(sets_direction, ""),
                expected.replace(sets_direction, ""),
                "{language} {key} {case:?}"
            );
        }
    }
}

#[test]
fn plurals_follow_the_catalogues_language() {
    let source = "UndosLeft = { $count ->\n [one] одна\n [few] две\n *[many] пять\n}";
    let russian = english().with_translation("ru", source);
    let forms = [21, 22, 11].map(|count| Message::UndosLeft { count }.words(&russian));
    assert_eq!(forms, ["одна", "две", "пять"]);
    assert_eq!(
        Message::UndosLeft { count: 21 }.to_string(),
        "21 undos left."
    );
}

#[test]
fn the_status_in_english_is_the_fixed_text() {
    let statuses = Player::all().flat_map(|player| [Status::Turn(player), Status::Winner(player)]);
    for status in statuses.chain([Status::Draw]) {
        assert_eq!(Message::from(status).to_string(), status.to_string());
    }
}
