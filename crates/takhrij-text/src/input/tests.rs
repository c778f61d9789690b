use encoding_rs::{UTF_8, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254, WINDOWS_1256};
use proptest::prelude::*;

use super::*;

const ARABIC: &str = "وصل القطار إلى المحطة";

fn check(given: &str, expected: &str, repairs: &[Repair]) {
    let repaired = repair(given).unwrap();
    assert_eq!(repaired.text.replace(FILLER, ""), expected);
    assert_eq!(repaired.text.chars().count(), given.chars().count());
    assert_eq!(repaired.repairs, repairs);
}

fn misread(bytes: &[u8], encoding: &'static encoding_rs::Encoding) -> String {
    encoding.decode(bytes).0.into_owned()
}

#[test]
fn windows_encodings_are_told_apart_and_named() {
    for (text, encoding) in [
        (ARABIC, WINDOWS_1256),
        ("The word قطار means “train”, à peu près", WINDOWS_1256),
        ("“It’s the café’s” — señor Müller, ça va", WINDOWS_1252),
        ("a café", WINDOWS_1252),
        ("تم", WINDOWS_1256),
        (&"Поезд пришёл на станцию утром. ".repeat(10), WINDOWS_1251),
        (&"Değirmenci kışın çarşıya taşındı. ".repeat(30), WINDOWS_1254),
    ] {
        let read = read(&encoding.encode(text).0, None).unwrap();
        assert_eq!(
            (&*read.text, &*read.repairs),
            (text, &[Repair::Guessed(Encoding(encoding))][..])
        );
    }
}

#[test]
fn a_given_encoding_is_not_guessed_at() {
    let read = read(b"\xE6", "cp1256".parse().ok()).unwrap();
    assert_eq!((&*read.text, read.repairs.len()), ("و", 0));
    assert!("klingon".parse::<Encoding>().is_err());
}

#[test]
fn utf16_is_read_with_or_without_its_mark() {
    for text in [ARABIC, "the train"] {
        for mark in ["", "\u{FEFF}"] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = [mark, text].concat().encode_utf16().flat_map(order).collect();
                assert_eq!(read(&bytes, None).unwrap().text, text);
            }
        }
    }
}

#[test]
fn utf8_survives_a_cut_and_a_stray_byte() {
    let cut = read(&ARABIC.as_bytes()[..5], None).unwrap();
    assert_eq!((&*cut.text, &*cut.repairs), ("وص", &[Repair::CutShort][..]));
    let stray = read(&[ARABIC.as_bytes(), b" \xFF end"].concat(), None).unwrap();
    assert!(stray.text.starts_with(ARABIC));
    assert_eq!(stray.repairs, [Repair::BadBytes]);
}

#[test]
fn mojibake_is_repaired_in_place() {
    let utf8 = [Repair::Mojibake(Encoding(UTF_8))];
    let once = misread(ARABIC.as_bytes(), WINDOWS_1252);
    check(&once, ARABIC, &utf8);
    check(&misread(once.as_bytes(), WINDOWS_1252), ARABIC, &utf8);
    check(&misread(ARABIC.as_bytes(), WINDOWS_1256), ARABIC, &utf8);
    check("itâ€™s a cafÃ©, قطار", "it’s a café, قطار", &utf8);
    let western = misread(&WINDOWS_1256.encode(ARABIC).0, WINDOWS_1252);
    let arabic = [Repair::Mojibake(Encoding(WINDOWS_1256))];
    check(&format!("café: {western}"), &format!("café: {ARABIC}"), &arabic);
}

#[test]
fn honest_text_is_left_alone() {
    for text in [
        "«خط» «ط» ظ، حظ؟",
        "«ÉTÉ» à côté, Ça, üçü, öğün",
        "1 < 2 & 3 > 2; <a good deed> <<قطار>> R&D; 2\\45",
    ] {
        check(text, text, &[]);
    }
}

#[test]
fn markup_gives_way_to_its_text() {
    check("<p class=\"x\">t<b>rai</b>n&nbsp;&#1593;&#x639;<BR/>", "\ntrain\u{A0}عع\n", &[]);
    check("<?xml?><!DOCTYPE html><a title=\"a>b\">train</a> <b <i>x", "train <b x", &[]);
    check("\u{1B}[1;31mtrain\u{1B}[0m", "train", &[]);
    check("a<script>if (1 < 2) {}</script><!-- b -->c &amp;quot;", "a\nc \"", &[]);
    check(r#"\u0642\u0637\n\"a\" \ud83d\ude00"#, "قط\n\"a\" 😀", &[]);
}

#[test]
fn what_is_not_text_is_refused_by_name() {
    let cases: [(&[u8], Unreadable); 7] = [
        (b" \r\n", Unreadable::Empty),
        ("🌹 ... <br>".as_bytes(), Unreadable::NoWords),
        (b"%PDF-1.7 text", Unreadable::Format("a PDF")),
        (b"\x89PNG\r\n", Unreadable::Format("an image")),
        (b"\x7FELF\x02\x01\x01\0\0\0\0\0\0\0\0\0", Unreadable::Format("a binary file")),
        (b"https://example.org/page\n", Unreadable::Address),
        (b"????? ???", Unreadable::Lost),
    ];
    for (bytes, expected) in cases {
        assert_eq!(read(bytes, None), Err(expected));
    }
    check("train: ??? ????", "train: ??? ????", &[Repair::PartlyLost]);
}

proptest! {
    #[test]
    fn repairs_move_no_code_point(text in "(<|>|&|;|#|\\\\|u|0627|amp|br|b|!--|Ø|§|Ã|©|ط|Ç|á| |\\PC){0,40}") {
        if let Ok(repaired) = repair(&text) {
            prop_assert_eq!(repaired.text.chars().count(), text.chars().count());
        }
    }

    #[test]
    fn any_bytes_are_read_or_refused(bytes: Vec<u8>) {
        prop_assert!(read(&bytes, None).map_or(true, |read| !read.text.is_empty()));
    }
}
