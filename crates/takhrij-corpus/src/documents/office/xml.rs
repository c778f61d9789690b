//! Walking through the XML of a part.

use std::ops::Range;

use quick_xml::events::{BytesStart, Event};
use takhrij_messages::msg;

use crate::documents::{Result, damaged, refuse};

const DEEPEST: usize = 200;

/// One step through XML. Names are without their prefixes.
pub(super) enum Node<'a> {
    Open(&'a [u8], &'a BytesStart<'a>),
    Close(&'a [u8]),
    Text(&'a str),
}

pub(super) fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let attributes = attributes.with_checks(false).flatten();
    let found = { attributes }.find(|own| own.key.local_name().as_ref() == name.as_bytes())?;
    let value = String::from_utf8_lossy(&found.value);
    Some(quick_xml::escape::unescape(&value).ok()?.into_owned())
}

/// Visits the nodes of `xml`. Entities other than XML's own are not expanded.
pub(super) fn walk(xml: &str, mut visit: impl FnMut(Node) -> Result<()>) -> Result<()> {
    walk_placed(xml, |node, _| visit(node))
}

/// As [`walk`], with the bytes of each node. An empty element closes with none.
pub(super) fn walk_placed(
    xml: &str,
    mut visit: impl FnMut(Node, Range<usize>) -> Result<()>,
) -> Result<()> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0usize;
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(damaged)?;
        let mut visit = |node: Node| visit(node, start..reader.buffer_position() as usize);
        match event {
            Event::Start(_) if depth == DEEPEST => {
                return refuse(msg!(xml_too_deep, limit = DEEPEST));
            }
            Event::Start(element) => {
                depth += 1;
                visit(Node::Open(element.local_name().as_ref(), &element))?;
            }
            Event::End(element) => {
                depth = depth.saturating_sub(1);
                visit(Node::Close(element.local_name().as_ref()))?;
            }
            Event::Text(text) => visit(Node::Text(&text.decode().map_err(damaged)?))?,
            Event::CData(text) => visit(Node::Text(&text.decode().map_err(damaged)?))?,
            Event::GeneralRef(name) => {
                let entity = format!("&{};", name.decode().map_err(damaged)?);
                visit(Node::Text(&quick_xml::escape::unescape(&entity).map_err(damaged)?))?;
            }
            Event::Eof if depth > 0 => return Err(damaged("its XML breaks off")),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// As [`walk`], without the elements that have one of these `names`.
pub(super) fn walk_without(
    xml: &str,
    names: &[&str],
    mut visit: impl FnMut(Node) -> Result<()>,
) -> Result<()> {
    walk_placed_without(xml, names, |node, _| visit(node))
}

pub(super) fn walk_placed_without(
    xml: &str,
    names: &[&str],
    mut visit: impl FnMut(Node, Range<usize>) -> Result<()>,
) -> Result<()> {
    let is_skipped = |name: &[u8]| names.iter().any(|own| own.as_bytes() == name);
    let mut skipped = 0usize;
    walk_placed(xml, |node, bytes| {
        match node {
            Node::Open(name, _) if is_skipped(name) => skipped += 1,
            Node::Close(name) if is_skipped(name) => skipped = skipped.saturating_sub(1),
            _ if skipped > 0 => {}
            node => visit(node, bytes)?,
        }
        Ok(())
    })
}

/// In Microsoft Office: copies for old programs, tab stops, and what tracked changes have replaced.
pub(super) const NOT_CURRENT: [&str; 7] =
    ["Fallback", "tabs", "tabLst", "del", "moveFrom", "rPrChange", "pPrChange"];

pub(super) fn walk_current(xml: &str, visit: impl FnMut(Node) -> Result<()>) -> Result<()> {
    walk_without(xml, &NOT_CURRENT, visit)
}
