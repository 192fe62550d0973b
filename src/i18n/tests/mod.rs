//! The catalogue against the code and the markup.

mod languages;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser::parse_runtime;

use super::catalogue::{ENGLISH, LOOK};
use super::facts::Term;
use super::finding::Finding;
use super::{
    AllOf, ByEarMessage, Caption, Catalogue, LiveMessage, Message, MyGamesMessage, ProgressMessage,
    PuzzleMessage, ReviewMessage, SheetMessage, StudyMessage, TerminalMessage, TreeMessage, Words,
    english,
};
use crate::error::{ErrorKind, Given, RecordErrorKind, Restriction};
use crate::record::Name;
use crate::rules::{Player, Status};

/// Each placeholder of an entry, with the values that it selects by.
type Placeholders = BTreeMap<&'static str, BTreeSet<&'static str>>;

fn in_code() -> Vec<(&'static str, &'static [&'static str])> {
    [
        Message::ENTRIES,
        Finding::ENTRIES,
        ByEarMessage::ENTRIES,
        ReviewMessage::ENTRIES,
        SheetMessage::ENTRIES,
        LiveMessage::ENTRIES,
        ProgressMessage::ENTRIES,
        MyGamesMessage::ENTRIES,
        PuzzleMessage::ENTRIES,
        StudyMessage::ENTRIES,
        TreeMessage::ENTRIES,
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

fn files_in(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    fs::read_dir(folder).unwrap().map(|it| it.unwrap().path())
}

fn read(path: &Path) -> &'static str {
    fs::read_to_string(path).unwrap().leak()
}

/// The parts of the English file: for the markup, the page, the library too, and programs alone.
fn english_parts() -> [&'static str; 4] {
    let parts = ENGLISH
        .split("\n### ")
        .map(|it| it.split_once('\n').unwrap().1);
    Vec::from_iter(parts).try_into().unwrap()
}

fn in_markup() -> impl Iterator<Item = &'static str> {
    let folders = files_in("www").filter(|path| path.is_dir());
    let later = folders.flat_map(files_in);
    let later = later.filter(|path| path.extension().is_some_and(|it| it == "html"));
    let attributes = (later.map(|path| read(&path)))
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
        let looks = placeholders.remove(LOOK).unwrap_or_default();
        assert!(
            looks.is_subset(&["paper", "stones", "discs"].into()),
            "{key}"
        );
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
    let used: BTreeSet<_> = keys
        .chain(in_markup())
        .chain(["LanguageName", "Direction"])
        .collect();
    let present: BTreeSet<_> = entries_in(&[ENGLISH]).into_keys().collect();
    let (missing, unused) = (&used - &present, &present - &used);
    assert!(missing.is_empty(), "no entry for {missing:?}");
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

#[test]
fn an_entry_belongs_to_one_message_and_has_just_its_facts() {
    let mut entries = entries_in(&[ENGLISH]);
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
fn each_module_gets_the_entries_that_it_needs() {
    let [markup, page, shared, _] = english_parts().map(|part| entries_in(&[part]));
    for (key, _) in in_code() {
        assert!(!markup.contains_key(key), "only the markup gets {key}");
    }
    let errors = [ErrorKind::ENTRIES, RecordErrorKind::ENTRIES, Given::ENTRIES];
    let others = [Restriction::ENTRIES, Finding::ENTRIES, Term::ENTRIES];
    for (key, _) in [errors, others].concat().concat() {
        assert!(!page.contains_key(key), "pkg/ lacks {key}");
    }
    for key in ["Sentences", "Later", "NoLineLeft"] {
        assert!(shared.contains_key(key), "a hint in pkg/ needs {key}");
    }
}

#[test]
fn plurals_follow_the_catalogues_language() {
    let source = "UndosLeft = { $count ->\n [one] одна\n [few] две\n *[many] пять\n}";
    let russian = Catalogue::new("ru", source.into());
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

#[test]
fn a_name_of_digits_stays_as_typed_and_a_list_has_one_last_joint() {
    let names = ["007", "7", "1e3", "+1"].map(|name| Name::read(name).unwrap());
    let players = AllOf(Player::all().collect());
    let words = players.words(&english().with_names(names));
    assert_eq!(words, "007, 7, 1e3 and +1");
    let names = [Name::read("007").unwrap(), None, None, None];
    let turn = Message::Turn { player: Player::A };
    assert_eq!(turn.words(&english().with_names(names)), "Turn: 007");
}
