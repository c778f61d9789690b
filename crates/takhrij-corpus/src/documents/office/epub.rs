//! EPUB: its pages in reading order, and what it says of itself.

use rustc_hash::FxHashMap;
use takhrij_messages::{Locale, msg};

use super::{Node, Package, attribute, damaged, walk};
use crate::documents::{Builder, Document, Format, Position, Result, html, refuse};

pub(crate) struct Epub {
    /// Lines of `name: value`.
    pub(crate) facts: Vec<String>,
    /// In HTML.
    pub(crate) parts: Vec<String>,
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
    let mut part =
        |name: &str| package.text(name)?.ok_or_else(|| damaged(format!("it lacks {name}")));

    let (mut facts, mut files, mut spine) =
        (Vec::<String>::new(), FxHashMap::default(), Vec::new());
    let mut in_fact = false;
    walk(&part(&root)?, |node| {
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
    let names = spine.iter().filter_map(|id| files.remove(id));
    let parts = names.map(|href| part(&beside(&root, &href))).collect::<Result<_>>()?;
    Ok(Epub { facts, parts })
}

/// The name in the archive of an address that stands in the file `from`.
fn beside(from: &str, href: &str) -> String {
    let href = percent_encoding::percent_decode_str(href).decode_utf8_lossy();
    let mut path: Vec<&str> = from.split('/').collect();
    path.pop();
    for step in href.split('/') {
        match step {
            "." => {}
            ".." => drop(path.pop()),
            _ => path.push(step),
        }
    }
    path.join("/")
}

impl Epub {
    /// A paragraph counts as a line.
    pub(crate) fn into_document(self, locale: Locale) -> Result<Document> {
        let mut builder = Builder::new(Format::Epub, locale);
        // A cover has no words.
        for part in self.parts.iter().filter_map(|part| html::read(part, locale).ok()) {
            for paragraph in &part.paragraphs {
                let line = builder.document.paragraphs.len() + 1;
                builder.push(&part.text_of(paragraph), line, paragraph.heading, Position::Body)?;
            }
        }
        Ok(builder.document)
    }
}
