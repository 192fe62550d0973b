//! The catalogue against the code, the markup and Project Fluent's own formatter.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser::parse_runtime;

use super::catalogue::ENGLISH;
use super::facts::Term;
use super::finding::Finding;
use super::{
    Caption, Catalogue, LiveMessage, Message, MyGamesMessage, PuzzleMessage, TerminalMessage,
    Words, english,
};
use crate::error::{Fault, Given, RecordFault, Restriction};
use crate::rules::{Player, Status};

/// Each placeholder of an entry, with the values that it selects by.
type Placeholders = BTreeMap<&'static str, BTreeSet<&'static str>>;

fn in_code() -> Vec<(&'static str, &'static [&'static str])> {
    [
        Message::ENTRIES,
        Finding::ENTRIES,
        LiveMessage::ENTRIES,
        MyGamesMessage::ENTRIES,
        PuzzleMessage::ENTRIES,
        Caption::ENTRIES,
        Term::ENTRIES,
        TerminalMessage::ENTRIES,
        Fault::ENTRIES,
        Given::ENTRIES,
        RecordFault::ENTRIES,
        Restriction::ENTRIES,
    ]
    .concat()
}

fn in_markup() -> impl Iterator<Item = &'static str> {
    let files = [
        include_str!("../../index.html"),
        include_str!("../../www/extras.html"),
        include_str!("../../www/puzzles.html"),
    ];
    let attributes = files
        .into_iter()
        .flat_map(|file| file.split(" data-text").skip(1));
    attributes.map(|attribute| attribute.split('"').nth(1).unwrap())
}

fn in_catalogue() -> BTreeMap<&'static str, Placeholders> {
    let mut entries = BTreeMap::new();
    for entry in ENGLISH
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
    let used: BTreeSet<_> = keys.chain(in_markup()).collect();
    let present: BTreeSet<_> = in_catalogue().into_keys().collect();
    let (missing, unused) = (&used - &present, &present - &used);
    assert!(missing.is_empty(), "no entry for {missing:?}");
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

#[test]
fn an_entry_belongs_to_one_message_and_has_just_its_facts() {
    let mut entries = in_catalogue();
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
    let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
    bundle.set_use_isolating(false);
    for &text in ENGLISH {
        bundle
            .add_resource(FluentResource::try_new(text.into()).unwrap())
            .unwrap();
    }
    for (key, placeholders) in in_catalogue() {
        let mut cases = vec![Vec::new()];
        for (name, selected) in placeholders {
            let values = selected.into_iter().chain(["1", "2"]);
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
                english().fill(key, &facts).unwrap(),
                expected,
                "{key} {case:?}"
            );
        }
    }
}

#[test]
fn plurals_follow_the_catalogues_language() {
    let source = "UndosLeft = { $count ->\n [one] одна\n [few] две\n *[many] пять\n}";
    let russian = Catalogue::new("ru", &[source]);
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
