//! What `takhrij` is measured against.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;
use takhrij_corpus::catalog::{Catalog, SourceFile};
use tantivy::schema::{Schema, TEXT};
use tantivy::{Index, IndexWriter, doc};

/// Every file of the mirror, unpacked into one.
pub(crate) fn unpack(mirror: &Path, scratch: &Path) -> Result<PathBuf> {
    let path = scratch.join("mirror.txt");
    let (all, mut folders) = (File::create(&path)?, vec![mirror.to_owned()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder)? {
            match entry?.path() {
                path if path.is_dir() => folders.push(path),
                path if path.extension() == Some("zst".as_ref()) => {
                    zstd::stream::copy_decode(File::open(path)?, &all)?
                }
                _ => {}
            }
        }
    }
    all.sync_all()?;
    Ok(path)
}

/// The milliseconds that tantivy takes to index the mirror's Arabic, already cut into reports.
pub(crate) fn tantivy_ms(mirror: &Path, scratch: &Path) -> Result<f64> {
    let reports = arabic(mirror)?;
    let folder = scratch.join("tantivy");
    fs::create_dir(&folder)?;
    let start = Instant::now();
    let mut schema = Schema::builder();
    let text = schema.add_text_field("text", TEXT);
    // The budget of tantivy's own examples, for each of two threads.
    let mut writer: IndexWriter =
        Index::create_in_dir(&folder, schema.build())?.writer(100_000_000)?;
    for report in reports {
        writer.add_document(doc!(text => report))?;
    }
    writer.commit()?;
    writer.wait_merging_threads()?;
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

/// The mirror's reports and passages.
pub(crate) fn arabic(mirror: &Path) -> Result<Vec<String>> {
    let catalog = Catalog::builtin();
    let mut texts = Vec::new();
    for work in catalog.works() {
        for edition in &work.editions {
            let mut files: Vec<(&SourceFile, Vec<u8>)> = Vec::new();
            for file in catalog.files(&edition.id) {
                if let Ok(packed) =
                    File::open(mirror.join(format!("{}/{}.zst", file.repo, file.path)))
                {
                    files.push((file, zstd::decode_all(packed)?));
                }
            }
            let files: Vec<_> = files.iter().map(|(file, bytes)| (*file, &bytes[..])).collect();
            let reports = takhrij_corpus::read_edition(work, edition, &files)?;
            texts.extend(reports.into_iter().map(|report| report.arabic));
        }
    }
    Ok(texts)
}
