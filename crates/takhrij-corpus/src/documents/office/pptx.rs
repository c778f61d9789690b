//! PowerPoint's slides, with their diagrams and the speaker's notes. A slide counts as a line.

use rustc_hash::FxHashMap;
use takhrij_messages::{Locale, say};

use super::package::Package;
use super::xml::{Node, attribute, walk, walk_current};
use crate::documents::glyphs::Font;
use crate::documents::{Builder, Document, Format, Position, Result, damaged};

/// Reads the presentation whose main part is called `main`.
pub(super) fn read(main: &str, package: &mut Package, locale: Locale) -> Result<Document> {
    let relations = package.relations(main)?.into_iter();
    let targets: FxHashMap<_, _> = relations.map(|it| (it.id, it.target)).collect();
    let mut slides = Vec::new();
    walk(&package.part(main)?, |node| {
        if let Node::Open(b"sldId", slide) = node {
            // A slide has two ids, and that of its relation is the one with a prefix.
            let mut ids =
                slide.attributes().flatten().filter(|it| it.key.as_ref().ends_with(b":id"));
            slides.extend(ids.next().map(|id| String::from_utf8_lossy(&id.value).into_owned()));
        }
        Ok(())
    })?;
    let mut builder = Builder::new(Format::Pptx, locale);
    for (number, id) in (1_usize..).zip(slides) {
        let slide = targets.get(&id).ok_or_else(|| damaged(format!("it lacks slide {number}")))?;
        let relations = package.relations(slide)?;
        let of = |kind: &'static str| {
            relations.iter().filter(move |it| it.kind == kind).map(|it| &it.target)
        };
        let shown: Vec<&String> = [slide].into_iter().chain(of("diagramData")).collect();
        for (parts, notes) in [(shown, false), (of("notesSlide").collect(), true)] {
            // One item, since a lead-in, its quotation and its source may each have a box.
            let mut text = String::new();
            for part in parts {
                words(&package.part(part)?, &mut text)?;
            }
            let position = Position::Item(say!(locale, position_slide, number, notes));
            builder.push(text.trim(), number, None, position)?;
        }
    }
    Ok(builder.document)
}

fn words(xml: &str, text: &mut String) -> Result<()> {
    let (mut in_text, mut in_field, mut font) = (false, false, Font::Ordinary);
    walk_current(xml, |node| {
        match node {
            // The slide's number or date.
            Node::Open(b"fld", _) => in_field = true,
            Node::Close(b"fld") => in_field = false,
            Node::Open(b"r", _) => font = Font::Ordinary,
            Node::Open(b"latin" | b"cs" | b"sym", element) if font == Font::Ordinary => {
                font = Font::called(&attribute(element, "typeface").unwrap_or_default());
            }
            Node::Open(b"t", _) => in_text = true,
            Node::Close(b"t") => in_text = false,
            Node::Text(words) if in_text && !in_field => font.write(words, text),
            Node::Close(b"p" | b"br") => text.push('\n'),
            _ => {}
        }
        Ok(())
    })
}
