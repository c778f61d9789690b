use biblatex::{Bibliography, ChunksExt};
use biblib::{CitationParser, RisParser};
use citationberg::json::{Item, NameValue, Value};

use super::*;

const TITLE: &str = "Figs} & 5% of $2 #a_b \\input{x ~^\nER  - \n@book{y, \"z\"";

fn entry() -> Entry {
    Entry {
        key: "suq-1f".into(),
        author: "Zayd and Sons, the Copyist".into(),
        title: one_line(TITLE),
        editor: "عمرو".into(),
        place: "Basra".into(),
        publisher: "Dar al-Suq".into(),
        year: "1985".into(),
        volume: "2".into(),
        pages: "4-6".into(),
        note: "no. 7".into(),
        ..Entry::default()
    }
}

#[test]
fn a_footnote_has_only_what_is_stated() {
    let full = Entry { author: "Zayd".into(), title: "al-Suq".into(), ..entry() };
    assert_eq!(full.chicago(), "Zayd, al-Suq, ed. عمرو (Basra: Dar al-Suq, 1985), 2:4–6, no. 7.");
    let bare = Entry { title: "al-Suq".into(), volume: "2".into(), ..Entry::default() };
    assert_eq!(bare.chicago(), "al-Suq, vol. 2.");
}

#[test]
fn bibtex_reads_back() {
    let read = Bibliography::parse(&write(&[entry()], CitationStyle::Bibtex)).unwrap();
    assert_eq!(read.len(), 1);
    let book = read.get("suq-1f").unwrap();
    assert_eq!(book.title().unwrap().format_verbatim(), one_line(TITLE));
    assert_eq!(book.author().unwrap().len(), 1);
    assert_eq!(book.volume().unwrap(), biblatex::PermissiveType::Typed(2));
}

#[test]
fn ris_reads_back() {
    let read = RisParser::new().parse(&write(&[entry(), entry()], CitationStyle::Ris)).unwrap();
    assert_eq!(read.len(), 2);
    assert_eq!(read[0].title, one_line(TITLE));
    assert_eq!(read[0].volume.as_deref(), Some("2"));
}

#[test]
fn the_pages_cited_are_not_given_as_the_books_length() {
    let (ris, bibtex) = (records::ris(&entry()), records::bibtex(&entry()));
    assert!(ris.contains("N1  - pp. 4-6; no. 7\n") && !ris.contains("SP  -"), "{ris}");
    assert!(bibtex.contains("note = {pp. 4--6; no. 7}") && !bibtex.contains("pages"), "{bibtex}");
}

#[test]
fn csl_json_reads_back() {
    let read: Vec<Item> = serde_json::from_str(&write(&[entry()], CitationStyle::CslJson)).unwrap();
    assert_eq!(read[0].0["title"].to_str().unwrap(), one_line(TITLE));
    assert!(matches!(read[0].0["issued"], Value::Date(_)));
    let Value::Names(names) = &read[0].0["editor"] else { panic!("the editor is not a name") };
    assert!(matches!(&names[..], [NameValue::Literal(name)] if name.literal == "عمرو"));
}

#[test]
fn a_year_that_may_be_hijri_is_not_made_a_date() {
    let entry = Entry { year: "1405".into(), ..entry() };
    let (ris, bibtex) = (records::ris(&entry), records::bibtex(&entry));
    assert!(ris.contains("; published 1405 Hijri\n") && !ris.contains("PY  -"), "{ris}");
    assert!(bibtex.contains("year = {1405 Hijri}"), "{bibtex}");
    assert_eq!(records::csl(&[entry])[0]["issued"], serde_json::json!({ "literal": "1405 Hijri" }));
}

#[test]
fn the_gregorian_year_is_taken_where_it_is_stated_and_never_worked_out() {
    use year::Year;
    let hijri = |year: &str| Year::Hijri(year.into());
    for (stated, year) in [
        ("1404هـ - 1984م", Year::Gregorian(1984)),
        ("الثانية، ١٣٩٥ ه - ١٩٧٥ م", Year::Gregorian(1975)),
        ("1396هـ", hijri("1396 AH")),
        ("1368 ش", hijri("1368 SH")),
        ("1368 هـ.ش", hijri("1368 SH")),
        ("18 ذي القعدة 1403 - 1362 ش", hijri("1403 Hijri")),
        ("١", Year::Unknown),
    ] {
        assert_eq!(Year::of(stated), year, "{stated}");
    }
    assert!(
        records::ris(&Entry { year: "1405 - 1985".into(), ..entry() }).contains("PY  - 1985\n")
    );
}
