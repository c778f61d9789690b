//! EPUB: its pages in reading order, and what it says of itself.

use rustc_hash::FxHashMap;
use takhrij_messages::{Locale, msg, say};
use takhrij_text::input::FILLER;

use super::package::{Package, beside};
use super::xml::{Node, attribute, walk};
use crate::documents::html::{self, Notes};
use crate::documents::{Builder, Document, Format, Limit, Position, Result, damaged, refuse};

pub(crate) struct Epub {
    /// Lines of `name: value`.
    pub(crate) facts: Vec<String>,
    /// Each in XHTML, with its notes.
    pub(crate) parts: Vec<(String, Notes)>,
}

pub(super) fn read(container: &str, package: &mut Package) -> Result<Epub> {
    if package.text("META-INF/rights.xml")?.is_some() {
        return refuse(msg!(epub_protected));
    }
    let mut root = None;
    walk(container, |node| {
        if let Node::Open(b"rootfile", element) = node {
            root = root.take().or(attribute(element, "full-path"));
        }
        Ok(())
    })?;
    let root = root.ok_or_else(|| damaged("it does not say where its contents are"))?;

    let (mut facts, mut files, mut spine) =
        (Vec::<String>::new(), FxHashMap::default(), Vec::new());
    let mut in_fact = false;
    walk(&package.part(&root)?, |node| {
        match node {
            Node::Open(name @ (b"title" | b"creator"), _) => {
                facts.push(format!("{}: ", String::from_utf8_lossy(name)));
                in_fact = true;
            }
            Node::Text(text) if in_fact => {
                facts.last_mut().into_iter().for_each(|fact| *fact += text)
            }
            Node::Close(_) => in_fact = false,
            // The table of contents would repeat every heading.
            Node::Open(b"item", item)
                if attribute(item, "properties").is_none_or(|p| p != "nav") =>
            {
                files.extend(attribute(item, "id").zip(attribute(item, "href")));
            }
            Node::Open(b"itemref", item) => spine.extend(attribute(item, "idref")),
            _ => {}
        }
        Ok(())
    })?;
    let names: Vec<String> =
        spine.iter().filter_map(|id| Some(beside(&root, &files.remove(id)?))).collect();
    let sources = names.iter().map(|name| package.part(name)).collect::<Result<Vec<_>>>()?;
    Limit::Tags.allow(sources.iter().map(|source| source.matches('<').count()).sum())?;
    let pages: Vec<(&str, &str)> =
        names.iter().zip(&sources).map(|(name, source)| (&name[..], &source[..])).collect();
    let notes = Notes::of(&pages);
    Ok(Epub { facts, parts: sources.into_iter().zip(notes).collect() })
}

impl Epub {
    /// A paragraph counts as a line.
    pub(crate) fn into_document(self, locale: Locale) -> Result<Document> {
        let mut builder = Builder::new(Format::Epub, locale);
        let (mut calls, mut notes) = (FxHashMap::default(), Vec::new());
        for (source, own) in &self.parts {
            let page = match html::Page::read(source, own, locale) {
                Err(cause) if cause == Limit::Lines.error() => return Err(cause),
                // A cover has no words.
                Err(_) => continue,
                Ok(page) => page,
            };
            let mut waiting = page.calls.iter().zip(&own.calls).peekable();
            for (paragraph, note) in page.document.paragraphs.iter().zip(&page.notes) {
                let (mut read, mut written) = (paragraph.span.start, builder.document.text.len());
                while let Some((&byte, (_, mark, key))) =
                    waiting.next_if(|(byte, _)| **byte <= paragraph.span.end)
                {
                    let passed = page.document.text.get(read..byte).unwrap_or_default();
                    (read, written) = (read.max(byte), written + passed.replace(FILLER, "").len());
                    calls.entry(key).or_insert((mark, written));
                }
                let at = builder.document.paragraphs.len();
                builder.push(
                    &page.document.text_of(paragraph),
                    at + 1,
                    paragraph.heading,
                    Position::Body,
                )?;
                notes.extend(
                    note.filter(|_| builder.document.paragraphs.len() > at).map(|key| (at, key)),
                );
            }
        }
        for (at, key) in notes {
            let (name, byte) = calls.get(key).map(|&(mark, byte)| (mark.clone(), byte)).unzip();
            builder.document.paragraphs[at].position =
                Position::Note(say!(locale, position_note["footnote"], name), byte);
        }
        Ok(builder.document)
    }
}
