//! The reports themselves, compressed a few at a time.

use std::io;
use std::ops::Range;

use takhrij_corpus::report::Report;

use super::DocId;
use super::file::{Array, Lists, Reader, damaged};
use crate::error::Result;

/// Large enough to compress well, small enough to unpack in some tens of microseconds.
const PACK_BYTES: usize = 24 << 10;

/// Some reports in a row.
pub(super) struct Pack {
    pub(super) reports: u32,
    pub(super) bytes: Vec<u8>,
}

pub(super) fn pack(reports: &[Report]) -> io::Result<Vec<Pack>> {
    let mut compressor = zstd::bulk::Compressor::new(1)?;
    compressor.include_checksum(true)?;
    let (mut packs, mut plain, mut count) = (Vec::new(), Vec::new(), 0);
    for (at, report) in reports.iter().enumerate() {
        plain = postcard::to_extend(report, plain).map_err(io::Error::other)?;
        count += 1;
        if plain.len() >= PACK_BYTES || at + 1 == reports.len() {
            packs.push(Pack { reports: count, bytes: compressor.compress(&plain)? });
            plain.clear();
            count = 0;
        }
    }
    Ok(packs)
}

pub(super) struct Store {
    packs: Lists<u8>,
    first_docs: Array<DocId>,
}

impl Store {
    pub(super) fn open(file: &Reader) -> Result<Self> {
        Ok(Self { packs: file.lists("packs")?, first_docs: file.array("packs.first")? })
    }

    /// The packs of a whole work.
    pub(super) fn packs(&self, docs: Range<DocId>) -> Vec<Pack> {
        let firsts = self.first_docs.all();
        let place = |id: DocId| firsts.partition_point(|&first| first < id);
        let pack = |at: usize| Pack {
            reports: firsts.get(at + 1).unwrap_or(&docs.end) - firsts[at],
            bytes: self.packs.at(at as u32).to_vec(),
        };
        (place(docs.start)..place(docs.end)).map(pack).collect()
    }

    pub(super) fn report(&self, id: DocId) -> Result<Report> {
        let read = || {
            let pack =
                self.first_docs.all().partition_point(|&first| first <= id).checked_sub(1)? as u32;
            let plain = zstd::decode_all(self.packs.at(pack)).ok()?;
            let mut rest = &plain[..];
            for _ in self.first_docs.at(pack)..id {
                rest = postcard::take_from_bytes::<Report>(rest).ok()?.1;
            }
            postcard::from_bytes(rest).ok()
        };
        read().ok_or_else(|| damaged("reports"))
    }
}
