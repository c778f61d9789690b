//! What the arguments of `audit` name: files, the files in folders, standard input, or a text.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use takhrij::{Document, DocumentFormat, ReadOptions};

use crate::{input, output};

/// Documents that cannot be read. In a folder they are errors, where other files are passed over.
const OTHER_DOCUMENTS: [&str; 6] = ["doc", "xls", "ods", "odp", "pages", "ppt"];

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

    /// The document, and the bytes that it was read from.
    pub(super) fn read(&self, options: &ReadOptions) -> Result<(Document, Vec<u8>)> {
        let bytes = match self {
            Self::Text(text) => text.as_encoded_bytes().to_vec(),
            Self::Path(path) => input::bytes(path)?,
        };
        let name = self.name();
        let read = Document::read(&name, &bytes, options);
        let mut document = read.with_context(|| format!("cannot read {name}"))?;
        input::show_if_picture(&document);
        document.name.take_if(|_| !matches!(self, Self::Path(path) if path != "-"));
        Ok((document, bytes))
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
            || [".png", ".jpg", ".jpeg", ".webp", ".zip", ".json"]
                .iter()
                .any(|ending| text.to_lowercase().ends_with(ending))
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
        let is_document = |path: &PathBuf| {
            DocumentFormat::of_name(&path.to_string_lossy()).is_some() || is_other_document(path)
        };
        let (before, files) = (paths.len(), input::walk(&path)?);
        let passed = files.iter().filter(|path| !is_document(path)).count();
        paths.extend(files.into_iter().filter(is_document));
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
