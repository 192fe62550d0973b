//! Each file of `languages/` against the English.

use std::collections::BTreeSet;

use fluent_syntax::parser::parse_runtime;
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::{Placeholders, english_parts, entries_in, files_in, read};
use crate::i18n::{AllOf, Caption, Catalogue, Message, PlayedMark, ReviewMessage, Words, english};
use crate::record::{Name, Names};
use crate::rules::{Cell, Player};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Each translation's tag, and its file's text.
fn languages() -> Vec<(&'static str, &'static str)> {
    let mut languages = Vec::from_iter(files_in("src/i18n/languages").map(|path| {
        let tag = path.file_stem().unwrap().to_string_lossy().into_owned();
        (&*tag.leak(), read(&path))
    }));
    languages.retain(|(tag, _)| *tag != "en");
    assert!(languages.len() >= 6);
    languages
}

/// What is wrong with a translation of these English texts.
fn faults(tag: &str, source: &'static str, originals: &[&'static str]) -> Vec<String> {
    if let Err((_, errors)) = parse_runtime(source) {
        let line = source[..errors[0].pos.start].split('\n').count();
        return vec![format!("line {line}: {}", errors[0])];
    }
    let (mut translated, mut faults) = (entries_in(&[source]), Vec::new());
    for (key, original) in entries_in(originals) {
        let fault = match translated.remove(key) {
            None => Some("is missing".into()),
            Some(own) => mismatch(tag, &own, &original),
        };
        faults.extend(fault.map(|fault| format!("{key} {fault}")));
    }
    faults.extend(translated.keys().map(|key| format!("{key} is unknown")));
    faults
}

fn mismatch(tag: &str, own: &Placeholders, original: &Placeholders) -> Option<String> {
    if !own.keys().eq(original.keys()) {
        return Some(format!("needs the placeholders {:?}", original.keys()));
    }
    // The rules are listed without scripts, such as that of `zh-Hans`.
    let language = tag.split('-').next().unwrap();
    let language: LanguageIdentifier = language.parse().unwrap();
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).unwrap();
    let form = |count: u32| format!("{:?}", rules.select(count).unwrap()).to_lowercase();
    let forms = BTreeSet::from_iter((0..1000).map(form));
    own.iter().find_map(|(name, variants)| {
        let is_count = |key: &str| PLURAL_FORMS.contains(&key) || key.parse::<u32>().is_ok();
        // A selector with no plural form, such as that of the nine small boards, counts nothing.
        let counts = original[name].is_empty() || original[name].contains("other");
        let cases = |keys: &BTreeSet<&'static str>| {
            Vec::from_iter(
                keys.iter()
                    .copied()
                    .filter(|key| !(counts && is_count(key))),
            )
        };
        let has_plurals = (variants.iter()).any(|it| *it != "other" && PLURAL_FORMS.contains(it));
        if cases(variants) != cases(&original[name]) {
            Some(format!("needs the variants {:?}", original[name]))
        } else if has_plurals && !forms.iter().all(|form| variants.contains(&**form)) {
            Some(format!("needs the plural forms {forms:?}"))
        } else {
            None
        }
    })
}

#[test]
fn every_language_has_every_entry_with_its_placeholders_variants_and_plural_forms() {
    let originals = &english_parts()[..3];
    for (tag, source) in languages() {
        assert_eq!(faults(tag, source, originals), [""; 0], "{tag}.ftl");
    }
}

#[test]
fn each_kind_of_fault_in_a_translation_is_found() {
    let original = "Put = { $mark } on { $cell }
Left = { $count } left
Who = { $is_named ->\n [yes] you\n *[no] it\n}";
    let sound = "Put = { $cell }: { $mark }
Left = { $count ->\n [one] a\n [few] b\n *[many] c\n}
Who = { $is_named ->\n [yes] d\n *[no] e\n}";
    assert_eq!(faults("ru", sound, &[original]), [""; 0]);
    for (right, wrong, fault) in [
        ("Put =", "Putt =", "Put is missing"),
        ("Put =", "More = x\nPut =", "More is unknown"),
        ("$cell", "$cel", "Put needs the placeholders"),
        (": { $mark }", "", "Put needs the placeholders"),
        (" [few] b\n", "", "Left needs the plural forms"),
        ("[yes]", "[da]", "Who needs the variants"),
        ("{ $cell }", "{ $cell", "line 1: "),
    ] {
        let found = faults("ru", sound.replace(right, wrong).leak(), &[original]);
        assert!(found[0].starts_with(fault), "{found:?}");
    }
}

#[test]
fn every_language_keeps_the_tags_of_the_markup() {
    let tags = |html: Option<String>| {
        let html = html.unwrap();
        let tags = html.split('<').skip(1).map(|it| it.split('>').next());
        let mut tags = Vec::from_iter(tags.flatten().map(String::from));
        tags.sort();
        tags
    };
    for (tag, source) in languages() {
        let catalogue = Catalogue::new(tag, source.into());
        for key in entries_in(&english_parts()[..1]).into_keys() {
            let (own, original) = (catalogue.fill(key, &[]), english().fill(key, &[]));
            assert_eq!(tags(own), tags(original), "{tag}.ftl: {key}");
        }
    }
}

#[test]
fn every_language_has_a_direction_and_a_word_of_its_own_for_each_command() {
    let commands = &entries_in(&english_parts())["TypedCommand"]["command"];
    for (tag, source) in languages() {
        let catalogue = Catalogue::new(tag, source.into());
        let direction = catalogue.fill("Direction", &[]).unwrap();
        assert!(matches!(&*direction, "ltr" | "rtl"), "{tag}.ftl");
        let word = |command: &&str| {
            let command = command.to_string();
            Caption::TypedCommand { command }.words(&catalogue)
        };
        let words = BTreeSet::from_iter(commands.iter().map(word));
        assert_eq!(words.len(), commands.len(), "{tag}.ftl: {words:?}");
    }
}

#[test]
fn from_right_to_left_each_fact_is_isolated_once_and_a_list_runs_with_the_text() {
    let source = "Direction = rtl
PersonPut = { $player }: { $mark } على { $cell }
Undone = تراجع: { $cells }
PlayedMark = X";
    let mut names = Names::default();
    names[0] = Name::read("Ann 2!").unwrap();
    let arabic = Catalogue::new("ar", source.into()).with_names(names);
    let shown = |message: Message| {
        message
            .words(&arabic)
            .replace('\u{2068}', "[")
            .replace('\u{2069}', "]")
    };
    let (player, mark, cell) = (Player::A, PlayedMark(Player::A), Cell::new(1, 1));
    assert_eq!(
        shown(Message::PersonPut { player, mark, cell }),
        "[Ann 2!]: [X] على [b2]"
    );
    let cells = AllOf(vec![Cell::new(0, 0), cell]);
    assert_eq!(shown(Message::Undone { cells }), "تراجع: [a1] and [b2]");
}

#[test]
fn from_left_to_right_only_the_page_isolates_and_only_what_mixes_directions() {
    let mut names = Names::default();
    (names[0], names[1]) = (Name::read("علي 3B").unwrap(), Name::read("محمد").unwrap());
    let page = Catalogue::new("en", english_parts().concat()).with_names(names.clone());
    let turn = |player| Message::Turn { player };
    assert_eq!(turn(Player::A).words(&page), "Turn: \u{2068}علي 3B\u{2069}");
    let sentences =
        Message::from(ReviewMessage::PlayerWon { player: Player::B }).then(turn(Player::B));
    assert_eq!(sentences.words(&page), "محمد wins! Turn: محمد");
    assert_eq!(
        turn(Player::A).words(&english().with_names(names)),
        "Turn: علي 3B"
    );
}
