//! The notes of PDFs, and the order of their Arabic.

use super::chromium::made;
use super::converted::{libreoffice, pandoc_of};
use super::*;

/// The PDFs that LibreOffice and Chromium make of some Markdown, and what each calls a note.
fn printed(source: &str) -> [(Document, &str); 2] {
    let page = String::from_utf8(pandoc_of(source, "html")).unwrap();
    [
        (read("a.pdf", libreoffice(&pandoc_of(source, "docx"), "pdf")), "footnote"),
        (read("a.pdf", made("--print-to-pdf", "a.pdf", &page)), "endnote"),
    ]
}

fn notes(document: &Document) -> Vec<String> {
    let plain = |note: &String| note.replace(['↩', '\u{FE0E}'], "").trim().to_owned();
    called(document).iter().map(plain).collect()
}

/// A PDF of `pages`, in which an empty line leaves a gap.
fn typed(pages: &[&str]) -> Document {
    let line =
        |line: &str| format!("({line}) Tj 0 {} Td ", if line.is_empty() { -60 } else { -14 });
    let page = |page: &&str| {
        format!("BT /F 12 Tf 20 380 Td {}ET", page.lines().map(line).collect::<String>())
    };
    let pages: Vec<String> = pages.iter().map(page).collect();
    read("a.pdf", pdf(&Vec::from_iter(pages.iter().map(String::as_str))))
}

#[test]
#[ignore = "needs pandoc, LibreOffice, Chromium and Poppler"]
fn notes_go_with_their_calls_and_not_with_other_raised_numbers() {
    let source = "He said: “The mill is old.”[^1] It has 40 m^2^ of floor and 3 stones.\n\n\
        She said: “The ship is late.”[^2] So it was[^3] that year.\n\n\
        [^1]: Annals 7.\n\n[^2]: Gazette 12.\n\n[^3]: Letters.";
    for (document, kind) in printed(source) {
        assert_eq!(
            notes(&document),
            [
                format!("old.”|page 1, {kind} 1|Annals 7."),
                format!("late.”|page 1, {kind} 2|Gazette 12."),
                format!("was|page 1, {kind} 3|Letters."),
            ]
        );
    }
}

#[test]
#[ignore = "needs pandoc, LibreOffice, Chromium and Poppler"]
fn arabic_is_in_order_whichever_way_its_page_runs() {
    let arabic = "::: {dir=rtl lang=ar}\nقال الطحان: «وصلت السفينة»[^1] وقال: «نفد القمح»[^2].\n:::\n\n\
        [^1]: أخبار السوق 1/12\n\n[^2]: دفتر الميناء 57";
    let english = "The miller went down to the harbour with his cart, and there he asked the captain \
        about the wheat that he had been promised in the spring.\n\n";
    for before in ["---\nlang: ar\ndir: rtl\n---\n", english] {
        for (document, kind) in printed(&format!("{before}{arabic}")) {
            let text = document.text.split_whitespace().collect::<Vec<_>>().join(" ");
            assert!(text.contains("قال الطحان: «وصلت السفينة» وقال: «نفد القمح» ."), "{text}");
            assert_eq!(
                notes(&document),
                [
                    format!("السفينة»|page 1, {kind} 1|أخبار السوق 1/12"),
                    format!("القمح»|page 1, {kind} 2|دفتر الميناء 57"),
                ]
            );
        }
    }
}

#[test]
#[ignore = "needs pandoc, LibreOffice, Chromium and Poppler"]
fn every_note_of_several_pages_has_its_own_call() {
    let paragraph = |number| {
        format!(
            "The miller went down to the harbour with his cart, and there he asked about the wheat that \
             he had been promised, in year 18{number}. The captain said: “None of you shall have any \
             until he has paid for what he had in the spring of y{number}x.”[^{number}] So it was told.\n\n\
             [^{number}]: Annals {number}.\n\n"
        )
    };
    for (document, _) in printed(&(10..40).map(paragraph).collect::<String>()) {
        let notes = notes(&document);
        assert_eq!(notes.len(), 30, "{notes:?}");
        for (number, note) in (10..).zip(notes) {
            let (call, words) = (format!("y{number}x.”|"), format!("|Annals {number}."));
            assert!(note.starts_with(&call) && note.contains(&words), "{note}");
        }
    }
}

#[test]
#[ignore = "needs Poppler"]
fn a_sentence_runs_past_the_notes_of_its_page() {
    let document = typed(&[
        "The mill(1) is very\n\n(1) Annals 7.\n\n1",
        "old, as is the ship(1).\n\n(1) Annals 9.\n\n2",
    ]);
    assert_eq!(
        notes(&document),
        ["mill|page 1, footnote 1|Annals 7.", "ship|page 2, footnote 1|Annals 9."]
    );
    let text = document.text.replace(FILLER, "");
    assert!(!text[text.find("very").unwrap()..text.find("old").unwrap()].contains(['\n', 'A']));
    assert_eq!(place_of(&document, "Annals 7"), (3, 5));
}

#[test]
#[ignore = "needs Poppler"]
fn a_note_whose_call_is_in_doubt_is_joined_to_nothing() {
    for page in [
        // Either may be the call.
        "The mill(1) and the ship(1).\n\n(1) Annals.",
        // They are out of order.
        "The mill(2) and the ship(1).\n\n(1) Annals.\n(2) Letters.",
        // The call is lost in a year.
        "The mill was built in 18901.\n\n1 Annals.",
        // The second note has lost its number.
        "The mill1 and the ship2.\n\n1 Annals.\nLetters.",
        // These may be the numbers of verses, and a list.
        "The mill (1) and the ship (2).\n\n1. Annals.\n2. Letters.",
    ] {
        let document = typed(&[page]);
        let last = &document.paragraphs.last().unwrap().position;
        assert!(matches!(last, Position::Note(_, None)) && notes(&document).is_empty(), "{page}");
    }
}

#[test]
#[ignore = "needs Poppler"]
fn a_list_is_not_taken_for_notes() {
    let list = "\n1. Wheat\n2. Salt";
    let document =
        typed(&[&format!("The mill1 and the ship2 had:{list}"), "1. Annals.\n2. Letters."]);
    assert_eq!(
        notes(&document),
        ["mill|page 2, endnote 1|Annals.", "ship|page 2, endnote 2|Letters."]
    );
    for document in [document, typed(&[&format!("They had:\n{list}")])] {
        assert!(outline(&document).iter().any(|line| line.ends_with("|page 1||2. Salt")));
    }
}

#[test]
#[ignore = "needs Poppler"]
fn a_number_that_a_wrap_puts_first_in_its_line_opens_no_note() {
    let document = typed(&["The mill1 had only\n1 stone, says the Gazette.", "1. Annals."]);
    assert_eq!(notes(&document), ["mill|page 2, endnote 1|Annals."]);
}
