//! What scholars said of a saying, and the footnote that is written from it.

use takhrij::{Catalog, Judgment, JudgmentClass, Standing, Subject};

use crate::library;

fn standing(text: &str) -> Standing {
    library().trace(text).unwrap().standing.expect(text)
}

#[test]
#[ignore = "needs the full library"]
fn a_saying_that_critics_reject_says_who_does() {
    let china = standing("Seek knowledge even in China");
    let is_ibn_hibbans = |own: &&Judgment| own.by == "Ibn Hibban" && own.about == Subject::Saying;
    let judgment = china.judgments.iter().find(is_ibn_hibbans).unwrap();
    assert_eq!((judgment.class, judgment.died), (Some(JudgmentClass::Rejects), Some(354)));
    assert!(judgment.quoted_by.is_some() && judgment.meaning.as_ref().unwrap().contains("basis"));
    assert!(china.caution.unwrap().contains("Ibn Hibban"));
    assert_eq!(china.included_in.len(), 1);

    let text = "The Prophet said: “Seek knowledge even in China.”";
    let audit = library().audit(text).unwrap();
    assert!(audit.quotes[0].caution().is_some() && !audit.quotes[0].problem);
    assert!(audit.to_csv().contains("rejected by Ibn Hibban"));
}

#[test]
#[ignore = "needs the full library"]
fn one_weak_chain_does_not_hide_where_else_the_saying_stands() {
    let cheats = standing("Whoever cheats us is not one of us");
    assert_eq!(cheats.included_in[0].citation, "Sahih Muslim, no. 101");
    assert!(cheats.judgments.iter().any(|own| own.words == "Very Daif"));
    assert_eq!(cheats.caution, None);
}

#[test]
#[ignore = "needs the full library"]
fn a_saying_that_only_critics_have_has_no_source_and_is_a_problem() {
    let text = "الباذنجان لما أكل له";
    let trace = library().trace(text).unwrap();
    let standing = trace.standing.unwrap();
    assert!(standing.only_in_critics_books && trace.family.unwrap().earliest.is_none());
    assert!(standing.caution.unwrap().starts_with("It was seen only in critics' books"));
    let audit = library().audit(&format!("قال رسول الله صلى الله عليه وسلم: «{text}»")).unwrap();
    assert!(audit.quotes[0].problem && audit.quotes[0].only_in_critics_books);
}

#[test]
#[ignore = "needs the full library"]
fn a_report_is_not_called_absent_without_a_word_of_its_parts() {
    let shown = library().show("Ibn Majah 121", Catalog::builtin()).unwrap();
    let summary = &shown.reports[0].standing.as_ref().unwrap().summary;
    assert!(summary.starts_with("As a whole") && summary.contains("Sahih Muslim"), "{summary}");
}

#[test]
#[ignore = "needs the full library"]
fn every_sentence_of_a_footnote_rests_on_reports_that_open() {
    let library = library();
    for (language, opening) in [
        ("en", "Reported by al-Bukhari (1, 54, 2529), Muslim (1907a), "),
        ("ar", "أخرجه البخاري (1، 54، 2529)، ومسلم (1907a)، "),
    ] {
        let footnote = library.footnote("إنما الأعمال بالنيات", language).unwrap();
        assert!(footnote.text.starts_with(opening), "{}", footnote.text);
        assert!(!footnote.text.contains("رواية أبو"));
        for clause in &footnote.clauses {
            assert!(!clause.refs.is_empty(), "{}", clause.text);
            for reference in &clause.refs {
                assert_eq!(library.show(reference, Catalog::builtin()).unwrap().total, 1);
            }
        }
    }
}

#[test]
#[ignore = "needs the full library"]
fn the_judgments_of_the_labelled_sample_are_right() {
    let (library, mut given, mut right) = (library(), 0, 0);
    for row in include_str!("judgments.tsv").lines().filter(|row| !row.starts_with('#')) {
        let [saying, place, by, class, label] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let is_it = |own: &Judgment| {
            own.reference == place
                && own.by == by
                && serde_json::json!(own.class).as_str().unwrap_or("-") == class
        };
        if library.parallels(saying).unwrap().standing.unwrap().judgments.iter().any(is_it) {
            given += 1;
            right += usize::from(label == "yes");
        }
    }
    // If many are no longer given, the sample says little and must be drawn again.
    assert!(given >= 270 && 100 * right >= 96 * given, "{right} of {given}");
}
