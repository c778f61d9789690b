//! Findings on two invented books.

use std::sync::LazyLock;

use itertools::Itertools;
use takhrij_corpus::catalog::{Catalog, Kind};
use takhrij_corpus::own::{Book, BookOptions};

use super::books::Books;
use super::changes::{ChangeKind, Comparison};
use super::check::{Checked, CitationStatus};
use super::finding::Finding;
use super::message::Message;
use super::score::Feature;
use super::verdict::{Reason, Verdict};
use crate::storage::filter::Filter;
use crate::storage::layout::Layout;
use crate::storage::update::Update;

const WEAVER: &str = "نسج الحائك ثوبا من الكتان وصبغه بالنيل ثم علقه على الجدار حتى جف";
const POTTER: &str = "صنع الخزاف جرة من الطين وأحرقها في الفرن يومين ثم باعها للسقاء";
const SMITH: &str = "لا يطرق الحداد السيف باردا بعد خروجه من الكور ويسقيه بالزيت";
const SAILOR: &str =
    "من ركب البحر في الشتاء فليوقد سراجه ومن ركب البحر في الشتاء فليحمل معطفا من الصوف";

static BOOKS: LazyLock<(Books, tempfile::TempDir)> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let mut update = Update::begin(&folder).unwrap();
    let books = [
        ("Naqd al-Hiraf", 300, Kind::Fabrications, vec![WEAVER]),
        ("Tuhfat al-Sunna", 420, Kind::Hadith, vec![WEAVER, POTTER, SMITH, SAILOR]),
    ];
    for (title, died, kind, texts) in books {
        let report = |(at, text)| format!("{at} - حدثنا سعد عن بكر قال: {text}.\n(1/{})\n", at + 4);
        let text: String = (1..).zip(texts).map(report).collect();
        let mut options = BookOptions::default();
        (options.title, options.author) = (Some(title.into()), Some("al-Warraq".into()));
        (options.died, options.kind) = (Some(died), Some(kind));
        let book = Book::read("book.txt", text.as_bytes(), &options).unwrap();
        update.add_book(Catalog::builtin(), &book).unwrap();
    }
    update.commit(|_| {}).unwrap();
    (Books::new(Layout::new(folder.path()).open_index().unwrap().unwrap()), folder)
});

fn find(text: &str) -> Finding {
    read(text).quotations.remove(0).finding
}

fn read(text: &str) -> Message {
    Message::read(&BOOKS.0, text, &Filter::default(), 10).unwrap()
}

#[test]
fn a_collection_comes_before_an_earlier_critic_with_the_same_words() {
    let finding = find(WEAVER);
    let titles: Vec<&str> = finding.witnesses().map(|found| &*found.witness.title).collect();
    assert_eq!(titles, ["Tuhfat al-Sunna", "Naqd al-Hiraf"]);
    let source = finding.source().unwrap();
    assert_eq!(&source.witness.arabic[source.matched.clone()], WEAVER);
}

#[test]
fn a_text_that_is_not_there_has_no_source() {
    assert!(find("طار النسر فوق الوادي من الصباح حتى غابت الشمس").source().is_none());
    assert_eq!(find("الكتان").reason, Some(Reason::TooShort));
}

#[test]
fn a_lost_negation_is_the_gravest_edit() {
    let finding = find(SMITH.trim_start_matches("لا "));
    assert_eq!(finding.source().unwrap().edits[0].kind, ChangeKind::Negation);
}

#[test]
fn a_paste_of_two_reports_names_both() {
    let text = format!("{WEAVER} {POTTER}");
    let finding = find(&text);
    assert_eq!(finding.verdict, Verdict::Found);
    let [joined] = &finding.joined[..] else { panic!("one part is joined on") };
    assert!([WEAVER, POTTER].contains(&&text[joined.paste.clone()]));
    assert_ne!(joined.source.passage.doc, finding.matches[0].passage.doc);
}

#[test]
fn two_words_from_within_another_report_are_no_second_source() {
    assert!(find(&format!("{WEAVER} الحداد السيف")).joined.is_empty());
}

#[test]
fn one_speech_does_not_vouch_for_a_dialogue() {
    let story = "مر تاجر بالسوق فسأله صبي «من أين جئت بهذا الحرير الناعم» فضحك التاجر طويلا ورد عليه \
        «جئت به من وراء الجبال البعيدة». قال رسول الملك: «وأحرقها في الفرن يومين» وانصرف الجميع";
    assert!(!find(story).is_found());
}

#[test]
fn a_citation_holds_only_if_its_page_and_its_number_do() {
    use CitationStatus::{Absent, Confirmed, Elsewhere};
    for (cited, status) in [
        ("Tuhfat al-Sunna, vol. 1, p. 6, no. 2", Confirmed),
        ("Tuhfat al-Sunna, vol. 1, p. 6, no. 3", Elsewhere),
        ("Tuhfat al-Sunna, vol. 1, p. 60, no. 2", Elsewhere),
        ("Naqd al-Hiraf, no. 1", Absent),
    ] {
        let finding = find(&format!("{POTTER} ({cited})"));
        assert_eq!(finding.citations[0].outcome.status(), Some(status), "{cited}");
    }
}

#[test]
fn the_features_of_the_first_report_add_up_to_its_score_and_its_citation() {
    let finding = find(&format!("{POTTER} (Tuhfat al-Sunna, no. 2)"));
    let (weights, (doc, features)) = (BOOKS.0.weights.report, &finding.ranked[0]);
    assert_eq!(*doc, finding.matches[0].passage.doc);
    let expected = finding.matches[0].score + weights.of(Feature::CitedPlace);
    assert!((weights.score(features) - expected).abs() < 0.1);
}

#[test]
fn lines_that_the_report_has_nothing_for_are_the_senders() {
    let (greeting, close) = ("كيف حالكم يا جيران الحارة", "نلتقي غدا عند البئر القديمة");
    let text = format!("{greeting}\n{WEAVER}\n{close}");
    let Message { quotations, own_words, .. } = read(&text);
    assert_eq!(Vec::from_iter(quotations.iter().map(|own| &text[own.bytes.clone()])), [WEAVER]);
    assert_eq!(Vec::from_iter(own_words.into_iter().map(|own| &text[own])), [greeting, close]);
    assert!(quotations[0].finding.source().unwrap().unsupported().is_empty());
}

#[test]
fn a_report_over_several_lines_is_one_quotation() {
    let message = read(&WEAVER.replace(" وصبغه", ".\nوصبغه").replace(" ثم", ".\nثم"));
    assert_eq!((message.quotations.len(), message.own_words.len()), (1, 0));
}

#[test]
fn each_citation_is_checked_against_its_own_quotation() {
    for text in [
        format!("1. «{POTTER}» (Tuhfat al-Sunna, no. 2)\n2. «{SMITH}» (Tuhfat al-Sunna, no. 3)"),
        format!("Tuhfat al-Sunna, no. 2: «{POTTER}»\nTuhfat al-Sunna, no. 3: «{SMITH}»"),
    ] {
        let statuses = |own: &super::message::Quotation| {
            Vec::from_iter(own.finding.citations.iter().map(|checked| checked.outcome.status()))
        };
        let statuses: Vec<_> = read(&text).quotations.iter().map(statuses).collect();
        assert_eq!(statuses, [[Some(CitationStatus::Confirmed)]; 2], "{text}");
    }
}

#[test]
fn headings_questions_and_gradings_are_no_part_of_a_quotation() {
    for text in [
        format!("Hadith 1\n{POTTER}"),
        format!("ما صحة حديث: {POTTER}؟ وجزاكم الله خيرا"),
        format!("«{POTTER}» (Tuhfat al-Sunna, no. 2) وصححه بكر"),
        format!("صباح الخير\nعن أبي بكار قال: {POTTER}\nسبحان الله"),
    ] {
        let Message { quotations, .. } = read(&text);
        let [quotation] = &quotations[..] else { panic!("{text} has one quotation") };
        assert_eq!(&text[quotation.bytes.clone()], POTTER, "{text}");
        assert!(quotation.finding.source().unwrap().unsupported().is_empty(), "{text}");
    }
}

#[test]
fn a_number_beyond_the_last_is_named() {
    let last = |number| {
        find(&format!("{POTTER} (Tuhfat al-Sunna, no. {number})")).citations[0].last_number
    };
    assert_eq!([last(3), last(40)], [None, Some(4)]);
}

#[test]
fn an_opening_that_the_report_repeats_is_no_omission() {
    let finding = find("من ركب البحر في الشتاء فليحمل معطفا من الصوف");
    assert!(finding.source().unwrap().edits.iter().all(|edit| edit.kind != ChangeKind::Omitted));
}

/// Every run of a report's words, and every such run with foreign words after it, under each citation.
#[test]
fn verdict_matches_and_citations_never_contradict_each_other() {
    use CitationStatus::{Absent, Confirmed, InWork};
    let runs = [POTTER, WEAVER].into_iter().flat_map(|text| {
        let words: Vec<&str> = text.split(' ').collect();
        let runs = (1..words.len()).flat_map(|length| words.windows(length));
        runs.map(|run| run.join(" ")).collect::<Vec<_>>()
    });
    for run in runs.flat_map(|run| [format!("{run} طار النسر فوق الوادي صباحا"), run])
    {
        let uncited = find(&run);
        for cited in ["Tuhfat al-Sunna, no. 2", "Tuhfat al-Sunna, no. 3", "Naqd al-Hiraf"] {
            let text = format!("{run} ({cited})");
            let finding = find(&text);
            let Checked { citation, outcome, .. } = &finding.citations[0];
            let is_cited = |found: &Comparison| Some(&found.witness.work) == citation.work.as_ref();
            let is_listed = finding.witnesses().any(is_cited);
            let is_held = outcome.status().is_some_and(|own| own <= InWork);
            assert_eq!(is_held, finding.is_found() && is_listed, "{text}");
            assert!(!(is_listed && outcome.status() == Some(Absent)), "{text}");
            assert!(uncited.is_found() || !finding.is_found(), "{text}");
            if let Some(there) = outcome.witness().filter(|_| outcome.status() == Some(Confirmed)) {
                assert!(
                    finding.witnesses().any(|own| own.witness.reference == there.reference),
                    "{text}"
                );
            }
            // What the answer lists under "Also in" has the first match's words.
            let wording = |own: &Comparison| own.witness.arabic[own.matched.clone()].to_owned();
            assert!(finding.witnesses().map(wording).all_equal(), "{text}");
        }
    }
}
