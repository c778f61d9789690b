//! Word documents, with their footnotes and endnotes. A paragraph counts as a line.

pub(in crate::documents) mod comments;
mod numbering;
mod styles;

use std::ops::Range;

use rustc_hash::FxHashMap;
use takhrij_messages::{Locale, msg, say};

use super::package::Package;
use super::xml::{NOT_CURRENT, Node, attribute, walk_current, walk_placed_without};
use crate::documents::glyphs::{self, Font};
use crate::documents::{Builder, Document, Format, Position, Result};
use numbering::Numbering;
use styles::{Properties, Styles};

/// The text of a paragraph so far.
#[derive(Default)]
struct Draft {
    text: String,
    code_points: usize,
    /// The notes that it calls: the element, the note's id, and the byte.
    calls: Vec<(&'static str, String, usize)>,
    own: Properties,
    /// Those of the run that is open.
    run: Option<Properties>,
    has_hidden_text: bool,
    /// Whether it stands for a file that Word takes in on opening the document.
    is_embedded: bool,
    pieces: Vec<Piece>,
    /// Where the open run's tags stand.
    tags: Tags,
}

/// Some words of a run, and where the XML has them.
#[derive(Clone)]
struct Piece {
    /// Their code points: in their paragraph, and once that is written, in the document.
    text: Range<usize>,
    xml: Range<usize>,
    tags: Tags,
}

/// The bytes of a run's properties, and of the tag that opens its text.
#[derive(Clone, Default)]
struct Tags {
    properties: Range<usize>,
    text: Range<usize>,
}

const NOTES: [&str; 2] = ["footnote", "endnote"];

/// Reads the document whose main part is called `main`, and holds `body`.
pub(super) fn read(
    main: &str,
    body: &str,
    package: &mut Package,
    locale: Locale,
) -> Result<Document> {
    read_placed(main, body, package, locale, |_| {})
}

/// As [`read`], and tells where in `body` each piece of the text stands.
fn read_placed(
    main: &str,
    body: &str,
    package: &mut Package,
    locale: Locale,
    mut placed: impl FnMut(Piece),
) -> Result<Document> {
    let relations = package.relations(main)?;
    let mut part = |kind: &str| {
        let named = relations.iter().find(|relation| relation.kind == kind);
        let name = named.map_or(format!("word/{kind}.xml"), |relation| relation.target.clone());
        package.text(&name).map(Option::unwrap_or_default)
    };
    let styles = Styles::read(&part("styles")?)?;
    let mut numbering = Numbering::read(&part("numbering")?)?;
    let mut builder = Builder::new(Format::Docx, locale);
    let mut line = 0_usize;
    // Notes are numbered in the order of their calls.
    let mut calls: [FxHashMap<String, (usize, usize)>; 2] = Default::default();
    paragraphs(body, &styles, |draft, _| {
        line += 1;
        if draft.is_embedded {
            builder.document.unread.push(say!(locale, embedded_unread, line));
        } else if draft.has_hidden_text {
            builder.document.warn(msg!(hidden_text));
        }
        let is_empty = draft.text.trim().is_empty();
        let properties = styles.complete(&draft.own);
        let is_gone = is_empty && properties.hidden == Some(true);
        let number = if is_gone { None } else { numbering.next(&properties, &styles) };
        let number = number.filter(|_| !is_empty).map(|it| it + " ").unwrap_or_default();
        for (kind, id, byte) in draft.calls {
            let calls = &mut calls[usize::from(kind != NOTES[0])];
            calls.insert(id, (calls.len() + 1, builder.document.text.len() + number.len() + byte));
        }
        let (before, start) = (builder.code_points, builder.code_points + number.chars().count());
        builder.push(&(number + &draft.text), line, properties.heading(), Position::Body)?;
        for piece in draft.pieces.into_iter().filter(|_| builder.code_points > before) {
            placed(Piece { text: start + piece.text.start..start + piece.text.end, ..piece });
        }
        Ok(())
    })?;
    for (kind, calls) in NOTES.into_iter().zip(calls) {
        paragraphs(&part(&format!("{kind}s"))?, &styles, |draft, id| {
            line += usize::from(!draft.text.is_empty());
            let (name, byte) = calls.get(id).copied().unzip();
            let position = Position::Note(say!(locale, position_note[kind], name), byte);
            builder.push(&draft.text, line, None, position)
        })?;
    }
    Ok(builder.document)
}

impl Draft {
    /// Adds `words` as the open run shows them, in its font unless they have their own.
    fn write(&mut self, words: &str, font: Option<Font>, styles: &Styles) {
        let run = styles.complete(self.run.as_ref().unwrap_or(&Properties::default()));
        let mut inherited = Properties::default();
        inherited.style.clone_from(&self.own.style);
        let inherited = styles.complete(&inherited);
        if run.hidden.or(inherited.hidden) == Some(true) {
            self.has_hidden_text |= !words.trim().is_empty();
        } else {
            let font = font.or(run.font).or(inherited.font).unwrap_or(Font::Ordinary);
            let before = self.text.len();
            font.write(words, &mut self.text);
            self.code_points += self.text[before..].chars().count();
        }
    }
}

/// Hands over each paragraph, with the id of the note that it is in.
fn paragraphs(
    xml: &str,
    styles: &Styles,
    mut take: impl FnMut(Draft, &str) -> Result<()>,
) -> Result<()> {
    // A text box holds paragraphs within a paragraph.
    let mut open: Vec<Draft> = Vec::new();
    let (mut note, mut in_text) = (String::new(), false);
    walk_placed_without(xml, &NOT_CURRENT, |node, bytes| {
        match (node, open.last_mut()) {
            (Node::Open(b"footnote" | b"endnote", element), _) => {
                note = attribute(element, "id").unwrap_or_default();
            }
            (Node::Open(b"altChunk", _), _) => {
                take(Draft { is_embedded: true, ..Draft::default() }, &note)?
            }
            (Node::Open(b"p", _), _) => open.push(Draft::default()),
            (Node::Close(b"p"), _) => take(open.pop().unwrap_or_default(), &note)?,
            (Node::Open(b"r", _), Some(draft)) => {
                (draft.run, draft.tags) = (Some(Properties::default()), Tags::default());
            }
            (Node::Open(b"rPr", _), Some(draft)) => draft.tags.properties = bytes,
            (Node::Close(b"rPr"), Some(draft)) => draft.tags.properties.end = bytes.end,
            (Node::Close(b"r"), Some(draft)) => draft.run = None,
            (Node::Open(b"t", _), Some(draft)) => (in_text, draft.tags.text) = (true, bytes),
            (Node::Close(b"t"), _) => in_text = false,
            (Node::Text(text), Some(draft)) if in_text => {
                let start = draft.code_points;
                draft.write(text, None, styles);
                let (text, tags) = (start..draft.code_points, draft.tags.clone());
                draft.pieces.extend((!text.is_empty()).then_some(Piece { text, xml: bytes, tags }));
            }
            (Node::Open(b"tab", _), Some(draft)) => draft.write("\t", None, styles),
            (Node::Open(b"br" | b"cr", _), Some(draft)) => draft.write("\n", None, styles),
            (Node::Open(b"noBreakHyphen", _), Some(draft)) => draft.write("-", None, styles),
            (Node::Open(b"sym", element), Some(draft)) => {
                let font = Font::called(&attribute(element, "font").unwrap_or_default());
                let code =
                    attribute(element, "char").and_then(|it| u32::from_str_radix(&it, 16).ok());
                let symbol = match code.and_then(char::from_u32) {
                    _ if font == Font::Ornaments => " ".to_owned(),
                    Some(c) if !glyphs::is_private(c) => c.to_string(),
                    _ => glyphs::UNKNOWN.to_owned(),
                };
                draft.write(&symbol, Some(font), styles);
            }
            (
                Node::Open(name @ (b"footnoteReference" | b"endnoteReference"), element),
                Some(draft),
            ) => {
                let kind = NOTES[usize::from(name.starts_with(b"end"))];
                let id = attribute(element, "id").unwrap_or_default();
                draft.calls.push((kind, id, draft.text.len()));
            }
            // Outside a run, this is the style of the paragraph's closing mark alone.
            (Node::Open(b"rStyle", _), Some(Draft { run: None, .. })) => {}
            (Node::Open(name, element), Some(draft)) => {
                draft.run.as_mut().unwrap_or(&mut draft.own).set(name, element);
            }
            _ => {}
        }
        Ok(())
    })
}
