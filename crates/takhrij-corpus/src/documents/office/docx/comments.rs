//! A Word document given back with comments in it (ECMA-376, part 1, 17.13.4). Nothing else in it changes.

use std::io::{Cursor, Write};
use std::ops::Range;

use quick_xml::escape::escape;
use takhrij_messages::{Locale, msg};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Piece, read_placed};
use crate::documents::office::main_part;
use crate::documents::office::package::{Package, relations_of};
use crate::documents::office::xml::{Node, attribute, walk, walk_placed};
use crate::documents::{Document, Position, Result, damaged, refuse};

const TYPES: &str = "[Content_Types].xml";
const TYPE: &str = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml";
const AUTHOR: &str = "takhrij";
/// LibreOffice 7 loses the text of footnotes where comments have ids as low as theirs.
const FIRST_ID: u64 = 100_000;

/// A remark on some words of a document.
#[doc(hidden)]
pub struct Comment {
    /// The code points of the words in the document's text.
    pub words: Range<usize>,
    /// Its paragraphs.
    pub lines: Vec<String>,
}

/// Text that takes the place of some bytes of a part.
type Edit = (Range<usize>, String);

/// The DOCX `file` with these `comments` added to any that it has.
#[doc(hidden)]
pub fn with_comments(file: &[u8], comments: &[Comment]) -> Result<Vec<u8>> {
    let mut package = Package::open(file)?;
    let main = main_part(&mut package)?;
    let body = package.text(&main)?.unwrap_or_default();
    let Some(dialect) = Dialect::of(&body)? else { return refuse(msg!(comments_need_docx)) };
    let mut pieces = Vec::new();
    let document =
        read_placed(&main, &body, &mut package, Locale::default(), |piece| pieces.push(piece))?;
    // An equation has runs too, in which no comment can start.
    pieces.retain(|piece| {
        body[piece.tags.text.clone()].starts_with(&format!("<{}t", dialect.prefix))
    });

    let mut parts = Vec::new();
    let known = package.relations(&main)?.into_iter().find(|part| part.kind == "comments");
    let (name, old) = match known {
        Some(part) => (part.target.clone(), package.part(&part.target)?),
        None => add_part(&mut package, &main, &dialect, &mut parts)?,
    };
    let first = highest_id(&old)?.map_or(0, |id| id + 1).max(FIRST_ID);
    let (mut edits, mut written) = (Vec::new(), String::new());
    let calls = calls(&document);
    for (id, comment) in (first..).zip(comments) {
        // Not every program shows a comment in a footnote, so it goes to the note's call.
        let note =
            calls[..calls.partition_point(|note| note.0.start <= comment.words.start)].last();
        let words = note.map_or(&comment.words, |note| &note.1);
        edits.extend(dialect.anchors(&body, &pieces, words, id));
        written += &dialect.comment(id, &comment.lines);
    }
    parts.push((main, edited(&body, edits)));
    parts.push((name, appended(&old, &written)?));
    repacked(&mut package, &parts).map_err(damaged)
}

/// For each paragraph of a note, its code points and those of the character that its call follows.
fn calls(document: &Document) -> Vec<(Range<usize>, Range<usize>)> {
    let bytes: Vec<usize> = document.text.char_indices().map(|(byte, _)| byte).collect();
    let point = |byte: usize| bytes.partition_point(|&own| own < byte);
    let notes = document.paragraphs.iter().filter_map(|paragraph| {
        let Position::Note(_, call) = paragraph.position else { return None };
        let call = point(call.unwrap_or(0)).max(1);
        Some((point(paragraph.span.start)..point(paragraph.span.end), call - 1..call))
    });
    notes.collect()
}

/// How a document names the elements of WordprocessingML, which has a strict and a transitional form.
struct Dialect {
    /// With its colon.
    prefix: String,
    namespace: String,
}

impl Dialect {
    /// `None` if `body` is not that of a Word document.
    fn of(body: &str) -> Result<Option<Self>> {
        let mut dialect = None;
        walk(body, |node| {
            if let Node::Open(b"document", root) = node
                && let Some(prefix) = root.name().prefix()
            {
                let prefix = String::from_utf8_lossy(prefix.as_ref());
                let namespace = attribute(root, &prefix).map(|own| escape(own).into_owned());
                dialect =
                    namespace.map(|namespace| Self { prefix: format!("{prefix}:"), namespace });
            }
            Ok(())
        })?;
        Ok(dialect)
    }

    /// The marks of where a comment on some `words` starts and ends. Each cuts a run in two.
    fn anchors(&self, body: &str, pieces: &[Piece], words: &Range<usize>, id: u64) -> Vec<Edit> {
        let w = &self.prefix;
        let first = pieces.partition_point(|piece| piece.text.end <= words.start);
        let last = pieces.partition_point(|piece| piece.text.start < words.end).saturating_sub(1);
        let marks = [
            (first.min(last), words.start, format!(r#"<{w}commentRangeStart {w}id="{id}"/>"#)),
            (
                last,
                words.end,
                format!(
                    r#"<{w}commentRangeEnd {w}id="{id}"/><{w}r><{w}commentReference {w}id="{id}"/></{w}r>"#
                ),
            ),
        ];
        let open = format!(r#"<{w}t xml:space="preserve">"#);
        let cut = |(piece, point, mark): (usize, usize, String)| {
            let Piece { text, xml, tags } = pieces.get(piece)?;
            // An entity, or a stretch of CDATA, is a piece that cannot be cut.
            let written = &body[xml.clone()];
            let inside = written.char_indices().nth(point.saturating_sub(text.start));
            let inside = inside.filter(|own| own.0 == 0 || !written.starts_with(['&', '<']));
            let at = inside.map_or(xml.end, |(at, _)| xml.start + at);
            let properties = &body[tags.properties.clone()];
            let cut = format!("</{w}t></{w}r>{mark}<{w}r>{properties}{open}");
            Some([(tags.text.clone(), open.clone()), (at..at, cut)])
        };
        marks.into_iter().filter_map(cut).flatten().collect()
    }

    fn comment(&self, id: u64, lines: &[String]) -> String {
        let is_arabic = |c: char| matches!(c, '\u{600}'..='\u{8FF}' | '\u{FB50}'..='\u{FEFC}');
        let paragraph = |line: &String| {
            let line =
                line.replace(|c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'), " ");
            // Word shows the marks that isolate a direction as boxes.
            let line = line.replace(|c| matches!(c, '\u{2066}'..='\u{2069}'), "");
            let is_rtl = line.chars().find(|c| c.is_alphabetic()).is_some_and(is_arabic);
            let (bidi, rtl) = if is_rtl {
                ("<w:pPr><w:bidi/></w:pPr>", "<w:rPr><w:rtl/></w:rPr>")
            } else {
                ("", "")
            };
            format!(
                r#"<w:p>{bidi}<w:r>{rtl}<w:t xml:space="preserve">{}</w:t></w:r></w:p>"#,
                escape(line)
            )
        };
        let (namespace, text) = (&self.namespace, lines.iter().map(paragraph).collect::<String>());
        format!(
            r#"<w:comment xmlns:w="{namespace}" w:id="{id}" w:author="{AUTHOR}" w:initials="T">{text}</w:comment>"#
        )
    }
}

/// The name and the text of a new part for comments. The `parts` that must tell of it are added.
fn add_part(
    package: &mut Package,
    main: &str,
    dialect: &Dialect,
    parts: &mut Vec<(String, String)>,
) -> Result<(String, String)> {
    let folder = &main[..main.rfind('/').map_or(0, |slash| slash + 1)];
    let (name, relations) = (format!("{folder}comments.xml"), relations_of(main));
    let kinds = match dialect.namespace.contains("purl.oclc.org") {
        true => "http://purl.oclc.org/ooxml/officeDocument/relationships",
        false => "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
    };
    let none =
        r#"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>"#;
    let old = package.text(&relations)?.unwrap_or(none.to_owned());
    let relation = format!(
        r#"<Relationship Id="{AUTHOR}Comments" Type="{kinds}/comments" Target="comments.xml"/>"#
    );
    parts.push((relations, appended(&old, &relation)?));
    let (types, path) = (package.part(TYPES)?, format!(r#""/{}""#, escape(&name)));
    if !types.contains(&path) {
        let own = format!(r#"<Override PartName={path} ContentType="{TYPE}"/>"#);
        parts.push((TYPES.to_owned(), appended(&types, &own)?));
    }
    Ok((name, format!(r#"<w:comments xmlns:w="{}"/>"#, dialect.namespace)))
}

fn highest_id(comments: &str) -> Result<Option<u64>> {
    let mut highest = None;
    walk(comments, |node| {
        if let Node::Open(b"comment", element) = node {
            let id = attribute(element, "id").and_then(|id| id.parse::<u32>().ok());
            highest = highest.max(id.map(u64::from));
        }
        Ok(())
    })?;
    Ok(highest)
}

/// `xml` with `children` at the end of its root.
fn appended(xml: &str, children: &str) -> Result<String> {
    let (mut root, mut end) = (None, 0..0);
    walk_placed(xml, |node, bytes| {
        match node {
            Node::Open(_, element) if root.is_none() => {
                root = Some(String::from_utf8_lossy(element.name().as_ref()).into_owned());
            }
            Node::Close(_) => end = bytes,
            _ => {}
        }
        Ok(())
    })?;
    let root = root.ok_or_else(|| damaged("one of its parts is empty"))?;
    let edit = match end.is_empty() {
        true => (end.start - "/>".len()..end.start, format!(">{children}</{root}>")),
        false => (end.start..end.start, children.to_owned()),
    };
    Ok(edited(xml, vec![edit]))
}

/// `xml` after some `edits`, declared as UTF-8 whatever it was.
fn edited(xml: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| (edit.0.start, edit.0.end));
    edits.dedup();
    let mut done = if xml.starts_with("<?xml") { xml.find("?>").map_or(0, |at| at + 2) } else { 0 };
    let mut new = String::from(r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#);
    for (bytes, text) in edits {
        new.extend([xml.get(done..bytes.start).unwrap_or_default(), &text]);
        done = bytes.end;
    }
    new + &xml[done..]
}

/// The archive with these `parts` in the place of its own. The rest is copied as it is packed.
fn repacked(package: &mut Package, parts: &[(String, String)]) -> zip::result::ZipResult<Vec<u8>> {
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    let mut left: Vec<&(String, String)> = parts.iter().collect();
    let write = |new: &mut ZipWriter<_>, (name, xml): &(String, String)| {
        new.start_file(name, SimpleFileOptions::default())?;
        new.write_all(xml.as_bytes()).map_err(zip::result::ZipError::from)
    };
    for index in 0..package.zip.len() {
        let old = package.zip.by_index_raw(index)?;
        match left.iter().position(|part| part.0.as_bytes() == old.name_raw()) {
            Some(at) => write(&mut new, left.swap_remove(at))?,
            None => new.raw_copy_file(old)?,
        }
    }
    left.into_iter().try_for_each(|part| write(&mut new, part))?;
    Ok(new.finish()?.into_inner())
}
