//! Files as real programs write them.

use super::*;
use crate::documents::program::run;

const SOURCE: &str = "# Mills\n\nThe old mill[^1] turns.\n\nوصلت السفينة[^2] إلى الميناء\n\n[^1]: Wheat\n\n[^2]: خشب الساج\n";

fn pandoc(format: &str) -> Vec<u8> {
    pandoc_of(SOURCE, format)
}

pub(super) fn pandoc_of(source: &str, format: &str) -> Vec<u8> {
    run(
        "pandoc",
        &["-f", "markdown", "-t", format, "-o", "-", "-s", "-M", "pagetitle= "],
        source.as_bytes(),
    )
    .unwrap()
    .0
}

pub(super) fn libreoffice(docx: &[u8], format: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    std::fs::write(path("a.docx"), docx).unwrap();
    let profile = format!("-env:UserInstallation=file://{}", path("profile"));
    let (out, file) = (path("out"), path("a.docx"));
    let arguments = [&profile, "--headless", "--convert-to", format, "--outdir", &out, &file];
    run("soffice", &arguments, b"").unwrap();
    std::fs::read(path(&format!("out/a.{format}"))).unwrap()
}

#[track_caller]
fn is_like_the_source(format: &str, file: &[u8]) {
    let document = read(&format!("a.{format}"), file);
    assert_eq!(
        called(&document),
        ["mill|footnote 1|Wheat", "السفينة|footnote 2|خشب الساج"],
        "{format}"
    );
    let lines = outline(&document);
    for end in ["||1|Mills", "|||The old mill turns.", "|||وصلت السفينة إلى الميناء"]
    {
        assert!(lines.iter().any(|line| line.ends_with(end)), "{format}: {lines:?}");
    }
    assert!(document.unread.is_empty(), "{format}");
}

#[test]
#[ignore = "needs pandoc"]
fn what_pandoc_writes_is_read_alike() {
    for format in ["docx", "odt", "html", "epub"] {
        is_like_the_source(format, &pandoc(format));
    }
    let slides = outline(&read("a.pptx", pandoc("pptx")));
    assert!(slides[0].starts_with("1|slide 1||Mills The old mill"), "{slides:?}");
}

#[test]
#[ignore = "needs pandoc and LibreOffice"]
fn what_libreoffice_writes_is_read_alike() {
    for format in ["docx", "odt", "rtf", "html"] {
        is_like_the_source(format, &libreoffice(&pandoc("docx"), format));
    }
}

#[test]
#[ignore = "needs pandoc and LibreOffice"]
fn automatic_numbers_are_counted_alike_in_odt() {
    let source = "7. Wheat\n\n   It is ground.\n8. Salt\n    a. Fine\n    b. Coarse\n9. Oil\n\nA break\n\n1) Tar\n\n- Rope";
    let expected = [
        "7. Wheat",
        "It is ground.",
        "8. Salt",
        "Fine",
        "Coarse",
        "9. Oil",
        "A break",
        "1) Tar",
        "Rope",
    ];
    for file in [pandoc_of(source, "odt"), libreoffice(&pandoc_of(source, "docx"), "odt")] {
        let document = read("a.odt", file);
        let texts: Vec<_> = document.paragraphs.iter().map(|it| document.text_of(it)).collect();
        assert_eq!(texts, expected);
    }
}
