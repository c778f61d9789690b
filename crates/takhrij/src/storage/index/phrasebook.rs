//! The English of Arabic phrases, in a hash table: a lookup reads one short bucket.

use std::io;

use takhrij_text::phrases::Entry;

use super::file::{Lists, Reader, Writer};
use crate::error::Result;

const ENTRIES_IN_A_BUCKET: usize = 8;

/// A phrase's key, its agreement and its English.
type Stored<'a> = ([u8; 8], u8, &'a str);

pub(crate) struct Phrasebook {
    buckets: Lists<u8>,
}

/// Keys rise through the buckets.
fn bucket(key: u64, buckets: usize) -> usize {
    ((u128::from(key) * buckets as u128) >> 64) as usize
}

impl Phrasebook {
    pub(super) fn open(file: &Reader) -> Result<Self> {
        Ok(Self { buckets: file.lists("phrases")? })
    }

    fn entries(&self, bucket: usize) -> impl Iterator<Item = Stored<'_>> {
        let mut rest = self.buckets.at(bucket as u32);
        std::iter::from_fn(move || {
            let entry;
            (entry, rest) = postcard::take_from_bytes(rest).ok()?;
            Some(entry)
        })
    }

    /// How far the translators agree on a phrase, and its English.
    pub(crate) fn get(&self, key: u64) -> Option<(u8, &str)> {
        let mut entries = self.entries(bucket(key, self.buckets.len()));
        entries.find(|entry| entry.0 == key.to_le_bytes()).map(|entry| (entry.1, entry.2))
    }

    /// Writes the `new` phrases and the `earlier` ones, which rest on more translations and so stay.
    pub(super) fn write(
        new: &[Entry],
        earlier: Option<&Self>,
        file: &mut Writer,
    ) -> io::Result<()> {
        if let Some(Self { buckets }) = earlier.filter(|_| new.is_empty()) {
            return file.lists("phrases", (0..buckets.len() as u32).map(|at| buckets.at(at)));
        }
        let old = earlier.iter().flat_map(|it| (0..it.buckets.len()).flat_map(|at| it.entries(at)));
        let old = old
            .map(|(key, agreement, english)| (u64::from_le_bytes(key), false, agreement, english));
        let new = new.iter().map(|entry| (entry.key, true, entry.agreement, &*entry.english));
        let mut all: Vec<_> = old.chain(new).collect();
        rayon::slice::ParallelSliceMut::par_sort_unstable_by_key(&mut all[..], |it| (it.0, it.1));
        all.dedup_by_key(|entry| entry.0);
        let (count, mut rest) = (all.len().div_ceil(ENTRIES_IN_A_BUCKET), all.iter().peekable());
        let packed = |at: usize| {
            let own = std::iter::from_fn(|| rest.next_if(|entry| bucket(entry.0, count) == at));
            own.fold(Vec::with_capacity(512), |bytes, &(key, _, agreement, english)| {
                let entry: Stored = (key.to_le_bytes(), agreement, english);
                postcard::to_extend(&entry, bytes).unwrap_or_default()
            })
        };
        file.lists("phrases", (0..count).map(packed))
    }
}
