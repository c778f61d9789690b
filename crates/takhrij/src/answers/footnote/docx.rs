//! A takhrij paragraph as a Word document: the fewest parts that ECMA-376 asks for.

use std::io::{self, Cursor, Write};

use maud::{PreEscaped, html};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::Footnote;
use crate::answers::printable::printable;

const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;

/// Runs of Arabic and of other words. Word lays a run out in the direction that it is marked with.
fn runs(text: &str, is_rtl: bool) -> Vec<(bool, String)> {
    let mut runs: Vec<(bool, String)> = Vec::new();
    let is_arabic = |c: char| matches!(c, '\u{600}'..='\u{8FF}' | '\u{FB50}'..='\u{FEFC}');
    for (at, c) in text.char_indices() {
        let next = text[at..].chars().find(|c| c.is_alphabetic()).map(is_arabic);
        // What is no letter takes the paragraph's direction, unless it stands inside the other's.
        let is_inside = runs.last().map(|run| run.0) == next;
        let own = match c.is_alphabetic() || is_arabic(c) {
            true => is_arabic(c),
            false => next.filter(|_| is_inside).unwrap_or(is_rtl),
        };
        match runs.last_mut().filter(|run| run.0 == own) {
            Some(run) => run.1.push(c),
            None => runs.push((own, c.into())),
        }
    }
    runs
}

impl Footnote {
    /// The paragraph as the bytes of a DOCX file.
    pub fn to_docx(&self) -> io::Result<Vec<u8>> {
        let is_rtl = self.language == "ar";
        let document = html! {
            w:document xmlns:w={ (SCHEMAS) "/wordprocessingml/2006/main" } { w:body { w:p {
                @if is_rtl { w:pPr { w:bidi {} } }
                @for (is_arabic, text) in runs(&printable(&self.text), is_rtl) {
                    w:r {
                        @if is_arabic { w:rPr { w:rtl {} w:lang w:bidi="ar-SA" {} } }
                        w:t xml:space="preserve" { (text) }
                    }
                }
            } } }
        };
        let types = html! {
            Types xmlns={ (SCHEMAS) "/package/2006/content-types" } {
                Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml" {}
                Override PartName="/word/document.xml"
                    ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml" {}
            }
        };
        let relations = html! {
            Relationships xmlns={ (SCHEMAS) "/package/2006/relationships" } {
                Relationship Id="rId1" Target="word/document.xml"
                    Type={ (SCHEMAS) "/officeDocument/2006/relationships/officeDocument" } {}
            }
        };
        let mut file = ZipWriter::new(Cursor::new(Vec::new()));
        let parts = [
            ("[Content_Types].xml", types),
            ("_rels/.rels", relations),
            ("word/document.xml", document),
        ];
        for (name, PreEscaped(xml)) in parts {
            file.start_file(
                name,
                SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
            )?;
            write!(file, "{DECLARATION}{xml}")?;
        }
        Ok(file.finish()?.into_inner())
    }
}
