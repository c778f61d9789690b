//! Zip archives: Word documents, Excel workbooks, EPUB, and the chats that WhatsApp exports from a phone.

mod docx;
mod epub;
mod xlsx;

use std::io::{Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use takhrij_messages::msg;
use zip::ZipArchive;

pub(crate) use self::epub::Epub;
use super::{Content, DocumentError, ReadOptions, Result, refuse};

/// The most that a file may unpack to. XML is several times its text.
const LARGEST_INFLATED: u64 = 128 << 20;
const DEEPEST: usize = 200;

pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Content> {
    let zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut package = Package { zip, left: LARGEST_INFLATED };
    if let Some(body) = package.text("word/document.xml")? {
        docx::read(&body, &mut package, options.locale).map(Content::Document)
    } else if package.zip.index_for_name("xl/workbook.xml").is_some() {
        xlsx::read(bytes, &mut package, options).map(Content::Table)
    } else if let Some(container) = package.text("META-INF/container.xml")? {
        epub::read(&container, &mut package).map(Content::Epub)
    } else if let Some(chat) = package.text("_chat.txt")? {
        super::lines::read(&chat, options.locale).map(Content::Document)
    } else {
        refuse(msg!(archive_unknown))
    }
}

fn damaged(cause: impl std::fmt::Display) -> DocumentError {
    DocumentError(msg!(file_damaged, cause = cause.to_string()))
}

struct Package<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unpacked.
    left: u64,
}

impl Package<'_> {
    fn text(&mut self, name: &str) -> Result<Option<String>> {
        let Some(index) = self.zip.index_for_name(name) else { return Ok(None) };
        Ok(Some(takhrij_text::input::decode(&self.unpack(index)?, None)?.text))
    }

    fn unpack(&mut self, index: usize) -> Result<Vec<u8>> {
        let part = self.zip.by_index(index).map_err(damaged)?;
        // The size that it states refuses most at once; the reading is capped in case that lies.
        let (stated, mut bytes) = (part.size(), Vec::new());
        if stated <= self.left {
            part.take(self.left + 1).read_to_end(&mut bytes).map_err(damaged)?;
        }
        let Some(left) = self.left.checked_sub(stated.max(bytes.len() as u64)) else {
            return refuse(msg!(archive_too_large, limit = LARGEST_INFLATED >> 20));
        };
        self.left = left;
        Ok(bytes)
    }
}

/// One step through XML. Names are without their prefixes.
enum Node<'a> {
    Open(&'a [u8], &'a BytesStart<'a>),
    Close(&'a [u8]),
    Text(&'a str),
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let attributes = attributes.with_checks(false).flatten();
    let found = { attributes }.find(|own| own.key.local_name().as_ref() == name.as_bytes())?;
    let value = String::from_utf8_lossy(&found.value);
    Some(quick_xml::escape::unescape(&value).ok()?.into_owned())
}

/// Visits the nodes of `xml`. Entities other than XML's own are not expanded.
fn walk(xml: &str, mut visit: impl FnMut(Node) -> Result<()>) -> Result<()> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0usize;
    loop {
        match reader.read_event().map_err(damaged)? {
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
