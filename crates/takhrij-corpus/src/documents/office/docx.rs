//! Word documents, with their footnotes and endnotes. A paragraph counts as a line.

use rustc_hash::FxHashMap;
use takhrij_messages::{Locale, say};

use super::{Node, Package, attribute, walk};
use crate::documents::{Builder, Document, Format, Position, Result};

/// The text of a paragraph so far.
#[derive(Default)]
struct Draft {
    text: String,
    heading: Option<u8>,
    /// The notes that it calls: the element, the note's id, and the byte.
    calls: Vec<(&'static str, String, usize)>,
}

const NOTES: [&str; 2] = ["footnote", "endnote"];

pub(super) fn read(body: &str, package: &mut Package, locale: Locale) -> Result<Document> {
    let mut builder = Builder::new(Format::Docx, locale);
    let mut line = 0;
    // Notes are numbered in the order of their calls.
    let mut calls: [FxHashMap<String, (usize, usize)>; 2] = Default::default();
    paragraphs(body, |draft, _| {
        line += 1;
        for (kind, id, byte) in draft.calls {
            let calls = &mut calls[usize::from(kind != NOTES[0])];
            calls.insert(id, (calls.len() + 1, builder.document.text.len() + byte));
        }
        builder.push(&draft.text, line, draft.heading, Position::Body)
    })?;
    for (kind, calls) in NOTES.into_iter().zip(calls) {
        let Some(notes) = package.text(&format!("word/{kind}s.xml"))? else { continue };
        paragraphs(&notes, |draft, id| {
            line += usize::from(!draft.text.is_empty());
            let (name, byte) = calls.get(id).copied().unzip();
            let position = Position::Note(say!(locale, position_note[kind], name), byte);
            builder.push(&draft.text, line, None, position)
        })?;
    }
    Ok(builder.document)
}

/// Hands over each paragraph, with the id of the note that it is in.
fn paragraphs(xml: &str, mut take: impl FnMut(Draft, &str) -> Result<()>) -> Result<()> {
    // A text box holds paragraphs within a paragraph.
    let mut open: Vec<Draft> = Vec::new();
    let (mut note, mut in_text, mut skipped) = (String::new(), false, 0usize);
    walk(xml, |node| {
        match (node, open.last_mut()) {
            // A copy for old programs, text that was deleted or moved away, and tab stops.
            (Node::Open(b"Fallback" | b"del" | b"moveFrom" | b"tabs", _), _) => skipped += 1,
            (Node::Close(b"Fallback" | b"del" | b"moveFrom" | b"tabs"), _) => skipped -= 1,
            _ if skipped > 0 => {}
            (Node::Open(b"footnote" | b"endnote", element), _) => {
                note = attribute(element, "id").unwrap_or_default();
            }
            (Node::Open(b"p", _), _) => open.push(Draft::default()),
            (Node::Close(b"p"), _) => take(open.pop().unwrap_or_default(), &note)?,
            (Node::Open(b"t", _), _) => in_text = true,
            (Node::Close(b"t"), _) => in_text = false,
            (Node::Text(text), Some(draft)) if in_text => draft.text += text,
            (Node::Open(b"tab", _), Some(draft)) => draft.text.push('\t'),
            (Node::Open(b"br" | b"cr", _), Some(draft)) => draft.text.push('\n'),
            (Node::Open(b"noBreakHyphen", _), Some(draft)) => draft.text.push('-'),
            (Node::Open(b"pStyle", element), Some(draft)) => {
                let style = attribute(element, "val").unwrap_or_default().to_lowercase();
                draft.heading = style.strip_prefix("heading").and_then(|level| level.parse().ok());
            }
            (
                Node::Open(name @ (b"footnoteReference" | b"endnoteReference"), element),
                Some(draft),
            ) => {
                let kind = NOTES[usize::from(name.starts_with(b"end"))];
                let id = attribute(element, "id").unwrap_or_default();
                draft.calls.push((kind, id, draft.text.len()));
            }
            _ => {}
        }
        Ok(())
    })
}
