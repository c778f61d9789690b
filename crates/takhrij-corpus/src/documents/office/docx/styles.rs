//! The properties of Word's paragraphs and runs, and the styles that hand them down.

use quick_xml::events::BytesStart;
use rustc_hash::FxHashMap;

use super::{Node, attribute, walk_current};
use crate::documents::Result;
use crate::documents::glyphs::Font;

/// Styles may be based on each other in a circle.
const MOST_ANCESTORS: usize = 20;

/// Those that bear on the text. `None` leaves one to the style.
#[derive(Default, Clone)]
pub(super) struct Properties {
    pub(super) style: Option<String>,
    /// From 0. Running text has 9.
    outline: Option<u8>,
    pub(super) hidden: Option<bool>,
    pub(super) font: Option<Font>,
    pub(super) list: Option<u32>,
    pub(super) level: Option<usize>,
}

impl Properties {
    pub(super) fn set(&mut self, name: &[u8], element: &BytesStart) {
        let value = || attribute(element, "val");
        match name {
            b"pStyle" | b"rStyle" | b"basedOn" => self.style = value(),
            b"name" => self.outline = value().and_then(|name| outline_of(&name)),
            b"outlineLvl" => self.outline = value().and_then(|level| level.parse().ok()),
            b"numId" => self.list = value().and_then(|id| id.parse().ok()),
            b"ilvl" => self.level = value().and_then(|level| level.parse().ok()),
            b"vanish" => {
                self.hidden = Some(!matches!(value().as_deref(), Some("0" | "false" | "off")));
            }
            b"rFonts" => {
                let named = ["ascii", "hAnsi", "cs"].map(|script| attribute(element, script));
                self.font = Font::among(named);
            }
            _ => {}
        }
    }

    pub(super) fn heading(&self) -> Option<u8> {
        self.outline.filter(|&level| level < 9).map(|level| level + 1)
    }
}

/// Word stores the names of its own styles in English, whatever language it shows them in.
fn outline_of(style: &str) -> Option<u8> {
    style.to_lowercase().strip_prefix("heading")?.trim().parse::<u8>().ok()?.checked_sub(1)
}

#[derive(Default)]
pub(super) struct Styles(FxHashMap<String, Properties>);

impl Styles {
    pub(super) fn read(xml: &str) -> Result<Self> {
        let (mut styles, mut open) = (Self::default(), None);
        walk_current(xml, |node| {
            match (node, &mut open) {
                (Node::Open(b"style", style), _) => {
                    open = attribute(style, "styleId").map(|id| (id, Properties::default()));
                }
                (Node::Close(b"style"), _) => styles.0.extend(open.take()),
                (Node::Open(name, element), Some((_, style))) => style.set(name, element),
                _ => {}
            }
            Ok(())
        })?;
        Ok(styles)
    }

    /// With what `own` leaves to its style filled in.
    pub(super) fn complete(&self, own: &Properties) -> Properties {
        let (mut all, mut next) = (own.clone(), own.style.as_ref());
        for _ in 0..MOST_ANCESTORS {
            let Some(id) = next else { break };
            let Some(style) = self.0.get(id) else {
                all.outline = all.outline.or(outline_of(id));
                break;
            };
            all.outline = all.outline.or(style.outline);
            all.hidden = all.hidden.or(style.hidden);
            all.font = all.font.or(style.font);
            all.list = all.list.or(style.list);
            all.level = all.level.or(style.level);
            next = style.style.as_ref();
        }
        all
    }
}
