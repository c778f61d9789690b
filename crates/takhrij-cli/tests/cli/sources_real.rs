//! The real library shows only what its books say. `TAKHRIJ_LIBRARY` must name the full library.

use serde_json::{Value, json};

use crate::real::{each, takhrij};

fn show(place: &str) -> Vec<Value> {
    let shown = takhrij(&["show", place]).exits(0).json();
    shown["reports"].as_array().unwrap().clone()
}

fn one(place: &str) -> Value {
    let mut reports = show(place);
    assert_eq!(reports.len(), 1, "{place}");
    reports.remove(0)
}

fn has_words(report: &Value, words: &str) -> bool {
    let fold = takhrij_text::token::fold;
    fold(report["arabic"].as_str().unwrap()).contains(&fold(words))
}

fn translation<'a>(report: &'a Value, language: &str) -> &'a str {
    let translations = report["translations"].as_array().unwrap();
    let found = translations.iter().find(|translation| translation["language"] == language);
    found.and_then(|translation| translation["text"].as_str()).expect(language)
}

fn graders(report: &Value) -> Value {
    each(&report["grades"], "author")
}

#[test]
#[ignore = "needs the full library"]
fn no_grade_is_borrowed_from_another_report_or_another_scholar() {
    assert_eq!(graders(&one("Ahmad 2006")), json!([]));
    assert_eq!(graders(&one("Tirmidhi 2")), json!(["Zubair Ali Zai", "Al-Albani"]));
    assert!(has_words(&one("Tirmidhi 3723"), "دار الحكمة"));
    let mended = one("Tirmidhi 3273");
    assert!(has_words(&mended, "وافد عاد") && !mended["grades"].to_string().contains("Daif"));
}

#[test]
#[ignore = "needs the full library"]
fn the_muwattas_languages_render_its_arabic() {
    let report = one("Muwatta 600");
    assert!(has_words(&report, "الكنز") && translation(&report, "id").contains("kanz"));
}

#[test]
#[ignore = "needs the full library"]
fn a_cut_record_says_so_or_gives_way_to_a_whole_copy() {
    assert_eq!(one("Ahmad 11104")["incomplete"], true);
    let whole = one("Ahmad 1");
    assert_eq!((&whole["incomplete"], &whole["number"]), (&json!(false), &json!("1")));
    assert!(has_words(&whole, "إذا رأوا المنكر"));
    assert_eq!(one("Ahmad 2006")["incomplete"], false);
}

#[test]
#[ignore = "needs the full library"]
fn a_citation_is_not_denied_on_a_cut_text() {
    let paste = "إني تارك فيكم الثقلين أحدهما أكبر من الآخر كتاب الله حبل ممدود (مسند أحمد 11104)";
    let citation = &takhrij(&["trace", paste]).json()["citations"][0];
    assert_eq!(citation["status"], "unchecked");
    assert_eq!(citation["found"]["incomplete"], true);
}

#[test]
#[ignore = "needs the full library"]
fn an_editors_index_is_no_source() {
    let answer = takhrij(&["trace", "I am the city of knowledge and Ali is its gate"]).json();
    for found in answer["matches"].as_array().unwrap() {
        assert!(!(found["work"] == "0203CaliRida.Sahifa" && found["page"] == 100), "{found}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_letter_is_one_text_with_its_pages_and_translations() {
    let letter = one("Nahj letter 53");
    assert_eq!(letter["page"], 82);
    assert!(translation(&letter, "en").len() > 20_000 && translation(&letter, "fa").len() > 20_000);
}

#[test]
#[ignore = "needs the full library"]
fn a_line_of_a_long_letter_is_confirmed_whatever_leads_in() {
    let line =
        "\"people are of two kinds, either your brother in religion or your equal in creation\"";
    for lead_in in ["", "Assalamu alaykum, Imam Ali (as) wrote to Malik:"] {
        let answer =
            takhrij(&["trace", &format!("{lead_in} {line} Nahj al-Balagha letter 53")]).json();
        assert_eq!(answer["citations"][0]["status"], "confirmed", "{lead_in}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn copies_give_each_other_what_they_lack() {
    let ghayba = one("Ghayba of al-Tusi no. 109");
    assert!(ghayba["page"] == 147 && translation(&ghayba, "en").contains("Talakbari"));
    let tirmidhi = one("Tirmidhi 2517");
    assert_eq!(
        (&tirmidhi["number_edition"], &tirmidhi["page"]),
        (&json!("sunnah.com"), &json!(668))
    );
    assert_eq!(graders(&tirmidhi), json!(["Zubair Ali Zai", "Al-Albani"]));
}

#[test]
#[ignore = "needs the full library"]
fn places_are_read_as_people_cite_them() {
    for (place, work, words) in [
        ("Nawawi 13", "0676Nawawi.ArbacunaNawawiyya", "لأخيه"),
        ("Riyad as-Salihin 1", "0676Nawawi.RiyadSalihin", "بالنيات"),
        ("Muslim 3", "0261Muslim.Sahih", "أبي حصين"),
        ("Muslim 2111b", "0261Muslim.Sahih", "فليخلقوا"),
        ("Bulugh al-Maram 1", "0852IbnHajarCasqalani.BulughMaram", "في البحر"),
        ("Sahifa Sajjadiyya dua 20", "0786ShahidAwwal.SahifaSajjadiyya", "أكمل الإيمان"),
        ("https://sunnah.com/bukhari:4434", "0256Bukhari.Sahih", "فاطمة"),
    ] {
        let report = one(place);
        assert!(report["work"] == work && has_words(&report, words), "{place}");
    }
    for sura in ["Quran 36", "Surah Yasin", "https://quran.com/36"] {
        assert_eq!(show(sura).len(), 83, "{sura}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn famous_prayers_are_known_by_name() {
    for (name, words) in [("Dua Kumayl", "وسعت كل شئ"), ("Ziyarat Ashura", "يا ثار الله")]
    {
        assert!(has_words(&one(name), words), "{name}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn an_editors_footnotes_are_parted_from_the_authors_text() {
    let report = one("Bulugh al-Maram 1");
    assert!(!has_words(&report, "صفوان بن سليم"));
    assert!(report["notes"][0]["text"].as_str().unwrap().contains("صفوان بن سليم"));
    // This record opens with a number, which is no footnote's.
    assert!(has_words(&one("json-bulugh-almaram@103110"), "وأم سلمة"));
}

#[test]
#[ignore = "needs the full library"]
fn a_locator_in_al_kafi_names_one_report() {
    let reports = show("Kafi vol 3 ch 2 no 1");
    assert_eq!(reports.len(), 5);
    for report in reports {
        let kitab = report["section"].as_str().unwrap();
        assert_eq!(one(&format!("al-Kafi, {kitab}, ch. 2, no. 1, vol. 3"))["ref"], report["ref"]);
    }
}

#[test]
#[ignore = "needs the full library"]
fn what_is_no_witness_is_never_found() {
    let lenders = ["shia-hadith", "Shamela0000782", "Shamela0001341", "Shamela0001346"];
    let teacher = one("shia-hadith@700000");
    let persian = translation(&teacher, "fa");
    for text in [teacher["arabic"].as_str().unwrap(), persian, "اعقلها وتوكل"] {
        for command in ["trace", "parallels", "search"] {
            let text = text.split(' ').take(25).collect::<Vec<_>>().join(" ");
            let answer = takhrij(&[command, &text]).json().to_string();
            assert!(lenders.iter().all(|id| !answer.contains(&format!("{id}@"))), "{command}");
        }
    }
}

#[test]
#[ignore = "needs the full library"]
fn faults_and_disputes_are_told() {
    let outline = takhrij(&["library", "show", "Musnad Ahmad"]).json();
    assert!(outline["known_faults"]["itqan-ahmad"][0].as_str().unwrap().contains("grades"));
    let family = takhrij(&["parallels", "نية المؤمن خير من عمله"]).json();
    assert!(
        family["family"]["earliest"]["disputed"].is_string(),
        "{}",
        family["family"]["earliest"]
    );
}

#[test]
#[ignore = "needs the full library"]
fn a_ref_to_a_piece_or_a_bare_translation_opens_the_whole() {
    assert_eq!(one("db-muslim@5c60")["edition"], "sunnah.com");
    assert_eq!(one("thaqalayn-nahj@105eb0")["ref"], one("Nahj letter 53")["ref"]);
}
