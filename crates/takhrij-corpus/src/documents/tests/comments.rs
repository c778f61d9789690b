//! Word documents that are given back with comments.

use std::io::Read;

use super::converted::{libreoffice, pandoc_of};
use super::*;
use crate::documents::program::run;

const W: &str = r#"xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main""#;

/// The `file` with a comment on each of these `words`, which repeats them.
fn commented(file: &[u8], words: &[&str]) -> Vec<u8> {
    let text = read("a.docx", file).text;
    let comment = |words: &&str| {
        let start = text[..text.find(words).unwrap()].chars().count();
        Comment {
            words: start..start + words.chars().count(),
            lines: vec![format!("On <{words}>\u{1}")],
        }
    };
    with_comments(file, &Vec::from_iter(words.iter().map(comment))).unwrap()
}

fn part(file: &[u8], name: &str) -> String {
    let mut text = String::new();
    zip::ZipArchive::new(Cursor::new(file))
        .unwrap()
        .by_name(name)
        .unwrap()
        .read_to_string(&mut text)
        .unwrap();
    text
}

/// The text of the body, with each comment's words in brackets.
fn marked(file: &[u8]) -> String {
    let body = part(file, "word/document.xml");
    let body = body.replace("<w:commentRangeStart", "[<").replace("<w:commentRangeEnd", "]<");
    body.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect()
}

#[test]
fn a_comment_holds_just_its_words_and_changes_nothing_else() {
    let body = format!(
        "<w:document {W}><w:p><w:r><w:rPr><w:b/></w:rPr><w:t>The old mill &amp; the</w:t></w:r>\
         <w:del><w:r><w:delText>gone</w:delText></w:r></w:del><w:r><w:t xml:space='preserve'> well are dry</w:t></w:r></w:p>\
         <w:p><w:r><w:t>وصلت السفينة</w:t></w:r></w:p></w:document>"
    );
    let file = zipped(&[
        ("[Content_Types].xml", "<Types/>"),
        ("word/document.xml", &body),
        ("word/media/a.png", "ink"),
    ]);
    let new = commented(&file, &["old", "& the well", "السفينة"]);
    assert_eq!(marked(&new), "The [old] mill [&amp; thegone well] are dryوصلت [السفينة]");
    assert_eq!(read("a.docx", &new).text, read("a.docx", &file).text);
    assert_eq!(part(&new, "word/document.xml").matches("<w:b/>").count(), 4);
    assert!(part(&new, "word/comments.xml").contains("On &lt;&amp; the well&gt; <"));
    assert!(part(&new, "[Content_Types].xml").contains("/word/comments.xml"));
    assert_eq!(part(&new, "word/media/a.png"), "ink");

    let again = part(&commented(&new, &["dry"]), "word/comments.xml");
    assert!(again.contains("On &lt;old") && again.contains(r#"w:id="100003""#), "{again}");
}

#[test]
fn only_a_word_document_takes_comments() {
    let cause = with_comments(&zipped(&[("mimetype", "text")]), &[]).unwrap_err().to_string();
    assert!(cause.contains("only a Word document"), "{cause}");
}

#[test]
#[ignore = "needs pandoc and LibreOffice"]
fn other_programs_read_the_comments() {
    let made = pandoc_of("The *old* mill[^1] turns.\n\n1. A dry well\n\n[^1]: Wheat", "docx");
    for file in [libreoffice(&made, "docx"), made] {
        let new = commented(&file, &["old mill", "dry", "Wheat"]);
        // LibreOffice keeps only the comments that it understands.
        for file in [libreoffice(&new, "docx"), new] {
            let arguments = ["-f", "docx", "-t", "markdown", "--track-changes=all", "--wrap=none"];
            let text = String::from_utf8(run("pandoc", &arguments, &file).unwrap().0).unwrap();
            assert_eq!(text.matches(".comment-start").count(), 3, "{text}");
            assert!(text.contains("}dry[") && text.contains("]: Wheat"), "{text}");
        }
    }
}
