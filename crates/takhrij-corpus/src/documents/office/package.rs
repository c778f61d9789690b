//! The parts of a zip archive, unpacked within a limit.

use std::io::{Cursor, Read};

use takhrij_messages::msg;
use zip::ZipArchive;

use super::xml::{Node, attribute, walk};
use crate::documents::{Result, damaged, refuse};

/// The most that a file may unpack to. XML is several times its text.
pub(super) const LARGEST_INFLATED: u64 = 128 << 20;

pub(super) struct Package<'a> {
    pub(super) zip: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unpacked.
    left: u64,
}

/// A part that another one refers to.
pub(super) struct Relation {
    pub(super) id: String,
    /// The last word of its type, which the two dialects of the format share.
    pub(super) kind: String,
    pub(super) target: String,
}

impl<'a> Package<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self> {
        // An archive lists its parts at its end, which a broken download lacks.
        let zip =
            ZipArchive::new(Cursor::new(bytes)).or_else(|_| refuse(msg!(archive_cut_short)))?;
        Ok(Self { zip, left: LARGEST_INFLATED })
    }

    /// Those of the `part`, or of the whole package if that is empty.
    pub(super) fn relations(&mut self, part: &str) -> Result<Vec<Relation>> {
        let mut relations = Vec::new();
        walk(&self.text(&relations_of(part))?.unwrap_or_default(), |node| {
            if let Node::Open(b"Relationship", element) = node {
                let [id, kind, target] =
                    ["Id", "Type", "Target"].map(|key| attribute(element, key).unwrap_or_default());
                let kind = kind.rsplit('/').next().unwrap_or_default().to_owned();
                relations.push(Relation { id, kind, target: beside(part, &target) });
            }
            Ok(())
        })?;
        Ok(relations)
    }

    /// The text of a part that must be there.
    pub(super) fn part(&mut self, name: &str) -> Result<String> {
        self.text(name)?.ok_or_else(|| damaged(format!("it lacks {name}")))
    }

    pub(super) fn text(&mut self, name: &str) -> Result<Option<String>> {
        let Some(index) = self.zip.index_for_name(name) else { return Ok(None) };
        Ok(Some(takhrij_text::input::decode(&self.unpack(index)?, None)?.text))
    }

    pub(super) fn unpack(&mut self, index: usize) -> Result<Vec<u8>> {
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

/// The name of the file that has the relations of a `part`.
pub(super) fn relations_of(part: &str) -> String {
    let (folder, file) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    format!("{folder}_rels/{file}.rels")
}

/// The name in the archive of an address that stands in the file `from`.
pub(super) fn beside(from: &str, href: &str) -> String {
    let href = percent_encoding::percent_decode_str(href).decode_utf8_lossy();
    let mut path: Vec<&str> = from.split('/').collect();
    path.pop();
    for step in href.split('/') {
        match step {
            "." => {}
            "" => path.clear(),
            ".." => drop(path.pop()),
            _ => path.push(step),
        }
    }
    path.join("/")
}
