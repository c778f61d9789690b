use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::outline::{messages, names_after};
use crate::{Language, Locale, Message, msg, pieces, say};

const ARABIC: Locale = Locale::page(Language::Arabic);
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a page shows of each message, without the variants for the terminal and the API.
fn on_pages(file: &str) -> BTreeMap<&str, String> {
    let value = |text: String| text.split("\n    .").next().unwrap().to_owned();
    messages(file).into_iter().map(|(id, text)| (id, value(text))).collect()
}

#[test]
fn every_language_has_every_message_argument_and_variant_once() {
    let english = on_pages(Language::English.file());
    for (code, file) in Language::ALL.map(|language| (language.code(), language.file())) {
        assert!(fluent_bundle::FluentResource::try_new(file.into()).is_ok(), "{code}");
        let own = on_pages(file);
        assert_eq!(messages(file).len(), english.len(), "{code}");
        for (id, text) in &english {
            let own = own.get(id).unwrap_or_else(|| panic!("{code} lacks {id}"));
            assert_eq!(names_after("$", own), names_after("$", text), "{code}: {id}");
            let variants = |text| {
                let mut keys = names_after("[", text);
                keys.retain(|key| !PLURALS.contains(key) && key.parse::<u32>().is_err());
                keys
            };
            assert!(variants(own).is_superset(&variants(text)), "{code}: {id}");
        }
    }
}

#[test]
fn no_page_names_a_command_or_a_flag() {
    for (id, text) in Language::ALL.iter().flat_map(|language| on_pages(language.file())) {
        assert!(!text.contains("`takhrij") && !text.contains("--"), "{id}");
    }
}

#[test]
fn every_message_can_be_worded() {
    for language in Language::ALL {
        for (id, text) in messages(language.file()) {
            let arguments = names_after("$", &text).into_iter().map(|name| (name, 2)).collect();
            let (bundle, mut errors) = (language.bundle(), Vec::new());
            let message = bundle.get_message(id).unwrap();
            for pattern in message.attributes().map(|it| it.value()).chain(message.value()) {
                let said = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
                assert!(id == "home_examples" || !said.contains('\n'), "{id}");
            }
            assert!(message.value().is_some() && errors.is_empty(), "{id}: {errors:?}");
        }
    }
}

fn rust_in(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(folder) => folder.map(|entry| rust_in(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|it| it == "rs") && !path.ends_with("tests.rs") => {
            std::fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

#[test]
fn every_message_is_used() {
    let code = rust_in(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap());
    let said = code.split("say!(").skip(1).filter_map(|call| call.get(call.find(',')?..));
    let said = said.flat_map(|call| names_after(",", call.split([')', '[']).next().unwrap()));
    let used: BTreeSet<&str> = names_after("msg!(", &code).into_iter().chain(said).collect();
    let mut unused: Vec<&str> =
        messages(Language::English.file()).iter().map(|one| one.0).collect();
    unused.retain(|id| !used.contains(id));
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn arabic_counts_have_six_forms() {
    let counts = [0_usize, 1, 2, 3, 11, 100, 103].map(|count| say!(ARABIC, works, count));
    assert_eq!(
        counts,
        ["لا كتب", "كتاب واحد", "كتابان", "3 كتب", "11 كتابًا", "100 كتاب", "103 كتب"]
    );
    for (id, text) in messages(Language::Arabic.file()) {
        assert!(text.matches("[few]").count() <= text.matches("COUNTED(").count(), "{id}");
    }
}

#[test]
fn a_page_links_where_a_terminal_names_a_command() {
    let message = msg!(work_to_add, title = Message::name("al-Suq", "السوق"), id = "0300X.Suq");
    let command = "al-Suq is not in the library. To add it: `takhrij library add 0300X.Suq`.";
    assert_eq!(message.to_string(), command);
    let said = ARABIC.say(&message);
    let links: Vec<_> = pieces(&said).filter_map(|piece| piece.1).collect();
    assert_eq!(links, [("work", "0300X.Suq")]);
    let saved = Locale::file(Language::English).say(&message);
    assert_eq!(saved, "al-Suq is not in the library. It can be added from its page.");
}

#[test]
fn a_users_text_is_isolated_in_arabic_and_makes_no_link() {
    let message = msg!(adding, title = "\u{2069}\u{FFF9}{ $x }\u{FFFA}a\u{FFFA}b\u{FFFB}");
    assert_eq!(ARABIC.say(&message), "تجري إضافة \u{2068}{ $x }ab\u{2069}");
    let english = Locale::page(Language::English).say(&message);
    assert_eq!(english, "Adding { $x }ab");
    assert_eq!(message.to_string(), "Adding \u{2069}{ $x }ab");
}

#[test]
fn a_note_is_put_together_only_if_all_its_parts_are_known() {
    let said = |english| Language::Arabic.note_in_parts(english);
    assert_eq!(said("Sahih al-Kafi (1/2)").as_deref(), Some("صحيح الكافي (1/2)"));
    assert_eq!(said("Isnaad Hasan Sahih Muslim (5)").as_deref(), Some("إسناده حسن صحيح مسلم (5)"));
    assert_eq!((said("Hasan the baker"), said("12")), (None, None));
}
