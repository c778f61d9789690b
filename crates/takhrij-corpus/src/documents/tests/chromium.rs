//! Screenshots and PDFs as Chromium makes them.

use super::*;
use crate::documents::program::run;

/// The file that Chromium writes of a `page`, when given this `flag`.
pub(super) fn made(flag: &str, name: &str, page: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    std::fs::write(path("a.html"), format!("<!doctype html><meta charset=utf-8>{page}")).unwrap();
    let files = [
        format!("--user-data-dir={}", path("profile")),
        format!("{flag}={}", path(name)),
        path("a.html"),
    ];
    let mut arguments = vec![
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        "--window-size=1100,900",
    ];
    // It will not start as root with its sandbox.
    arguments.extend((run("id", &["-u"], b"").unwrap().0 == b"0\n").then_some("--no-sandbox"));
    arguments.extend(files.iter().map(String::as_str));
    run("chromium", &arguments, b"").unwrap();
    std::fs::read(path(name)).unwrap()
}

fn screenshot(messages: &str) -> Document {
    let style = "body { font: 46px/1.4 'Noto Sans', 'Noto Sans Arabic'; background: #eee8e0 }
        p { background: white; width: 900px; padding: 30px } small { display: block }";
    read("a.png", made("--screenshot", "a.png", &format!("<style>{style}</style>{messages}")))
}

#[test]
#[ignore = "needs Chromium, its fonts and Tesseract"]
fn a_chats_messages_are_read_whole_without_their_times_and_emoji() {
    let arabic = "قال صاحب الطاحونة: «وصلت السفينة إلى الميناء قبل طلوع الشمس وعليها خشب كثير»";
    let document = screenshot(&format!(
        "<p>The miller went down to the Old Harbour with his cart and bought salt 😀<small>10:42 AM</small>
        <p dir=rtl>{arabic}<small dir=ltr>10:43 AM</small>
        <p style='color: #d00'>It is <b>so</b> at 49 mills"
    ));
    let paragraphs: Vec<_> = document.paragraphs.iter().map(|it| document.text_of(it)).collect();
    let english = "The miller went down to the Old Harbour with his cart and bought salt";
    assert_eq!(paragraphs, [english, "10:42 AM", arabic, "10:43 AM", "It is so at 49 mills"]);
}

#[test]
#[ignore = "needs Chromium, its fonts and Tesseract"]
fn a_cramped_word_is_unsure_and_the_clear_ones_are_sure() {
    let document = screenshot(
        "<p>The miller went down to the harbour with his cart and bought \
        <span style='letter-spacing: -9px; margin: 12px'>saffron</span> from the captain",
    );
    let at = |word| document.text.find(word).expect(&document.text);
    assert_eq!(document.reading(0..at(" bought")), Reading::Sure);
    assert_eq!(document.reading(at("bought")..at(" from")), Reading::Unsure);
    assert_eq!(document.reading(at("from")..document.text.len()), Reading::Sure);
    assert_eq!(read("a.txt", "The miller").reading(0..3), Reading::Written);
}
