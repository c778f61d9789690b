//! What the arguments of `audit` name: files, the files in folders, standard input, or a text.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use takhrij::{Document, DocumentFormat, ReadOptions};

use crate::{input, output};

/// Documents that cannot be read. In a folder they are errors, where other files are passed over.
const OTHER_DOCUMENTS: [&str; 9] =
    ["doc", "xls", "odt", "ods", "rtf", "epub", "pages", "ppt", "pptx"];

pub(super) enum Source {
    Text(OsString),
    /// `-` is standard input.
    Path(PathBuf),
}

impl Source {
    pub(super) fn name(&self) -> String {
        match self {
            Self::Text(_) => "the text".into(),
            Self::Path(path) => input::name(path),
        }
    }

    pub(super) fn is(&self, other: &Path) -> bool {
        let Self::Path(path) = self else { return false };
        other.canonicalize().is_ok_and(|other| path.canonicalize().is_ok_and(|own| own == other))
    }

    pub(super) fn read(&self, options: &ReadOptions) -> Result<Document> {
        let bytes = match self {
            Self::Text(text) => text.as_encoded_bytes().to_vec(),
            Self::Path(path) => input::bytes(path)?,
        };
        let name = self.name();
        let read = Document::read(&name, &bytes, options);
        let mut document = read.with_context(|| format!("cannot read {name}"))?;
        document.name.take_if(|_| !matches!(self, Self::Path(path) if path != "-"));
        Ok(document)
    }
}

pub(super) fn sources(words: &[OsString], files: &[PathBuf]) -> Result<Vec<Source>> {
    // A mistyped name must not pass as a text with no quotation in it.
    let is_path = |word: &OsString| {
        let text = word.to_string_lossy();
        let short = text.split_whitespace().count() <= 4;
        Path::new(word).exists()
            || text == "-"
            || DocumentFormat::of_name(&text).is_some()
            || is_other_document(Path::new(word))
            || short && (text.contains(['/', '\\']) || text.is_ascii() && !text.contains(' '))
    };
    if files.is_empty() && !words.is_empty() && !words.iter().any(is_path) {
        return Ok(vec![Source::Text(words.join(" ".as_ref()))]);
    }
    let mut paths = Vec::new();
    for path in words.iter().map(PathBuf::from).chain(files.iter().cloned()) {
        if !path.is_dir() {
            paths.push(path);
            continue;
        }
        let (before, mut passed) = (paths.len(), 0);
        walk(&path, &mut paths, &mut passed)?;
        if paths.len() == before {
            bail!("{} has no document that can be read", path.display());
        } else if passed > 0 {
            let passed = output::count(passed, "other file");
            output::note(&format!("Passed over {passed} in {}.", path.display()));
        }
    }
    if paths.is_empty() {
        paths.push("-".into());
    }
    let mut seen = std::collections::HashSet::new();
    paths.retain(|path| seen.insert(path.clone()));
    Ok(paths.into_iter().map(Source::Path).collect())
}

fn is_other_document(path: &Path) -> bool {
    path.extension()
        .is_some_and(|own| OTHER_DOCUMENTS.iter().any(|other| own.eq_ignore_ascii_case(other)))
}

/// Hidden files and Word's lock files are not documents. Links to folders may loop, and are not followed.
fn walk(folder: &Path, paths: &mut Vec<PathBuf>, passed: &mut usize) -> Result<()> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
    let mut entries = entries.with_context(|| format!("cannot list {}", folder.display()))?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        let is_document = DocumentFormat::of_name(&name).is_some() || is_other_document(&path);
        if name.starts_with('.') || name.starts_with("~$") {
            continue;
        } else if entry.file_type()?.is_dir() {
            walk(&path, paths, passed)?;
        } else if is_document && (path.is_file() || !path.exists()) {
            paths.push(path);
        } else {
            *passed += 1;
        }
    }
    Ok(())
}
