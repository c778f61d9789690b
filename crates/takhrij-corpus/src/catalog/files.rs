//! Reading `files.tsv`.

use rustc_hash::FxHashMap;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use super::{CatalogError, SourceFile, Work, is_hex};

pub(super) type ByEdition = FxHashMap<String, Vec<SourceFile>>;

pub(super) fn parse(text: &str, works: &[Work]) -> Result<ByEdition, CatalogError> {
    let editions = works.iter().flat_map(|work| &work.editions);
    let mut by_edition: ByEdition = editions.map(|e| (e.id.clone(), Vec::new())).collect();
    let mut above = SourceFile::default();
    for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        if line.trim().is_empty() || line.starts_with('#') || line.starts_with("edition\tpart\t") {
            continue;
        }
        let error = |cause| CatalogError { file: "files.tsv", line: index + 1, cause };
        above = row(line, &above).map_err(error)?;
        insert(&mut by_edition, above.clone()).map_err(error)?;
    }
    Ok(by_edition)
}

fn insert(by_edition: &mut ByEdition, file: SourceFile) -> Result<(), String> {
    let files = by_edition
        .get_mut(&file.edition)
        .ok_or_else(|| format!("no work has the edition `{}`", file.edition))?;
    match files.binary_search_by_key(&file.part, |other| other.part) {
        Ok(_) => Err(format!("`{}` already has a part {}", file.edition, file.part)),
        Err(place) => {
            files.insert(place, file);
            Ok(())
        }
    }
}

fn row(line: &str, above: &SourceFile) -> Result<SourceFile, String> {
    let cells: Vec<&str> = line.split('\t').collect();
    let (&[edition, part, format, tier, repo, commit, path, blob], sizes) = cells
        .split_first_chunk()
        .filter(|(_, sizes)| sizes.len() <= 2)
        .ok_or_else(|| format!("expected 8 to 10 columns between tabs, found {}", cells.len()))?;
    if !is_hex(blob, 40) {
        return Err(format!("the blob id `{blob}` is not 40 lower-case hexadecimal digits"));
    }
    let size = |column: usize| match sizes.get(column).copied() {
        None | Some("" | "-") => Ok(None),
        Some(cell) => cell.parse().map(Some).map_err(|_| format!("`{cell}` is not a size")),
    };
    let ditto = |cell: &str, above: &str| match cell.strip_prefix('"') {
        Some(rest) => format!("{above}{rest}"),
        None => cell.to_owned(),
    };
    let folder = above.path.rsplit_once('/').unwrap_or_default().0;
    Ok(SourceFile {
        edition: edition.to_owned(),
        part: part.parse().map_err(|_| format!("the part `{part}` is not a number"))?,
        format: variant("format", format)?,
        tier: variant("tier", tier)?,
        repo: relative("repo", ditto(repo, &above.repo))?,
        commit: relative("commit", ditto(commit, &above.commit))?,
        path: relative("path", ditto(path, folder))?,
        blob: blob.to_owned(),
        bytes: size(0)?,
        estimate: size(1)?,
    })
}

fn variant<T: DeserializeOwned>(column: &str, cell: &str) -> Result<T, String> {
    T::deserialize(cell.into_deserializer()).map_err(|e: value::Error| format!("{column}: {e}"))
}

/// These cells are joined to a mirror's folder or address, so they must not lead out of it.
fn relative(column: &str, cell: String) -> Result<String, String> {
    if cell.contains(['\\', ':']) || cell.split('/').any(|step| matches!(step, "" | "." | "..")) {
        return Err(format!("the {column} `{cell}` is not a plain relative path"));
    }
    Ok(cell)
}
