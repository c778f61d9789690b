//! OpenDocument text, as LibreOffice writes it.

mod lists;

use rustc_hash::FxHashMap;
use takhrij_messages::{Locale, msg};

use super::package::Package;
use super::xml::{Node, attribute, walk, walk_without};
use crate::documents::flow::{Draft, Flow, Note};
use crate::documents::glyphs::Font;
use crate::documents::{Document, Format, Result, refuse};
use lists::Lists;

/// Comments, deleted text, the marks of notes and items, and the descriptions of pictures.
const SKIPPED: [&str; 7] =
    ["annotation", "tracked-changes", "note-citation", "number", "desc", "binary-data", "forms"];

/// What a style says of its text.
#[derive(Default, Clone, Copy)]
struct Look {
    hidden: Option<bool>,
    font: Option<Font>,
}

impl Look {
    fn or(self, outer: Self) -> Self {
        Self { hidden: self.hidden.or(outer.hidden), font: self.font.or(outer.font) }
    }
}

/// Adds the styles of a part. One comes after the style that it is based on.
fn add_styles(xml: &str, looks: &mut FxHashMap<String, Look>, lists: &mut Lists) -> Result<()> {
    let mut open = None;
    walk(xml, |node| {
        lists.define(&node);
        match node {
            Node::Open(b"style", style) => {
                open = attribute(style, "name");
                let parent =
                    attribute(style, "parent-style-name").and_then(|it| looks.get(&it).copied());
                looks.extend(open.clone().zip(parent));
            }
            Node::Close(b"style") => open = None,
            Node::Open(b"text-properties", own) => {
                let Some(name) = open.clone() else { return Ok(()) };
                let font =
                    Font::among(["font-name", "font-name-complex"].map(|key| attribute(own, key)));
                let look = looks.entry(name).or_default();
                *look = Look { hidden: attribute(own, "display").map(|it| it == "none"), font }
                    .or(*look);
            }
            _ => {}
        }
        Ok(())
    })
}

pub(super) fn read(package: &mut Package, locale: Locale) -> Result<Document> {
    if package.text("META-INF/manifest.xml")?.is_some_and(|it| it.contains("encryption-data")) {
        return refuse(msg!(file_with_password));
    }
    let (content, mut looks) = (package.part("content.xml")?, FxHashMap::default());
    let mut lists = Lists::default();
    add_styles(&package.text("styles.xml")?.unwrap_or_default(), &mut looks, &mut lists)?;
    add_styles(&content, &mut looks, &mut lists)?;

    let mut flow = Flow::new(Format::Odt, locale);
    // Notes and frames hold paragraphs within a paragraph.
    let (mut open, mut notes) = (Vec::<Draft>::new(), Vec::<Note>::new());
    let (mut styled, mut has_hidden_text) = (Vec::<Look>::new(), false);
    walk_without(&content, &SKIPPED, |node| {
        let look = styled.last().copied().unwrap_or_default();
        if notes.is_empty() {
            lists.follow(&node);
        }
        let words = match node {
            Node::Open(name @ (b"p" | b"h" | b"span"), element) => {
                let own = attribute(element, "style-name").and_then(|it| looks.get(&it).copied());
                styled.push(own.unwrap_or_default().or(if name == b"span" {
                    look
                } else {
                    Look::default()
                }));
                let level = attribute(element, "outline-level").and_then(|it| it.parse().ok());
                let heading = (name == b"h").then(|| level.unwrap_or(1));
                if name != b"span" {
                    let text = lists.next().map(|number| number + " ").unwrap_or_default();
                    open.push(Draft { text, heading, ..Draft::default() });
                }
                return Ok(());
            }
            Node::Close(name @ (b"p" | b"h" | b"span")) => {
                styled.pop();
                match (open.pop_if(|_| name != b"span"), notes.last_mut()) {
                    (Some(draft), Some(note)) => note.paragraphs.push(draft.text),
                    (Some(draft), None) => flow.push(draft)?,
                    (None, _) => {}
                }
                return Ok(());
            }
            Node::Open(b"note", note) => {
                let is_endnote = attribute(note, "note-class").is_some_and(|it| it == "endnote");
                notes.push(Note { is_endnote, ..Note::default() });
                return Ok(());
            }
            Node::Close(b"note") => {
                if let (Some(note), Some(draft)) = (notes.pop(), open.last_mut()) {
                    draft.notes.push((draft.text.len(), note));
                }
                return Ok(());
            }
            Node::Open(b"s", _) => " ".to_owned(),
            Node::Open(b"tab", _) => "\t".to_owned(),
            Node::Open(b"line-break", _) => "\n".to_owned(),
            Node::Text(text) => text.replace(['\n', '\r'], " "),
            _ => return Ok(()),
        };
        match open.last_mut() {
            Some(_) if look.hidden == Some(true) => has_hidden_text = true,
            Some(draft) => look.font.unwrap_or(Font::Ordinary).write(&words, &mut draft.text),
            None => {}
        }
        Ok(())
    })?;
    flow.finish(has_hidden_text)
}
