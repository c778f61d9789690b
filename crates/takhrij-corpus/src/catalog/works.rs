//! Reading `works.toml`.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::Deserialize;
use toml::Spanned;

use super::{CatalogError, Edition, Package, Work, is_hex};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Document {
    sources: BTreeMap<String, Source>,
    packages: Vec<Spanned<Package>>,
    works: Vec<Spanned<Work>>,
}

/// The terms that the editions from one source share.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Source {
    licence: String,
    credit: String,
}

pub(super) fn parse(text: &str) -> Result<(Vec<Work>, Vec<Package>), CatalogError> {
    let error = |offset: usize, cause: String| CatalogError {
        file: "works.toml",
        line: 1 + text.bytes().take(offset).filter(|&b| b == b'\n').count(),
        cause,
    };
    let document: Document = toml::from_str(text)
        .map_err(|e| error(e.span().map_or(0, |span| span.start), e.message().to_owned()))?;

    let mut ids = Ids::default();
    let mut works = Vec::new();
    for work in document.works {
        let (at, mut work) = (work.span().start, work.into_inner());
        ids.claim(&work).map_err(|cause| error(at, cause))?;
        for edition in &mut work.editions {
            fill_terms(edition, &document.sources).map_err(|cause| error(at, cause))?;
        }
        works.push(work);
    }

    let mut packages = Vec::new();
    for package in document.packages {
        let (at, package) = (package.span().start, package.into_inner());
        if !ids.editions.contains(&package.edition) {
            return Err(error(at, format!("no work has the edition `{}`", package.edition)));
        }
        if !is_hex(&package.sha256, 64) {
            return Err(error(at, "`sha256` must be 64 lower-case hexadecimal digits".into()));
        }
        packages.push(package);
    }
    Ok((works, packages))
}

/// The ids taken so far.
#[derive(Default)]
struct Ids {
    works: FxHashSet<String>,
    editions: FxHashSet<String>,
}

impl Ids {
    fn claim(&mut self, work: &Work) -> Result<(), String> {
        for id in std::iter::once(&work.id).chain(&work.other_ids) {
            if id.is_empty() {
                return Err("a work needs an `id`".into());
            }
            if !self.works.insert(id.clone()) {
                return Err(format!("the work id `{id}` is used twice"));
            }
        }
        for Edition { id, .. } in &work.editions {
            if id.is_empty() || !id.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-') {
                return Err(format!(
                    "the edition id `{id}` must be ASCII letters, digits and dashes"
                ));
            }
            if !self.editions.insert(id.clone()) {
                return Err(format!("the edition id `{id}` is used twice"));
            }
        }
        Ok(())
    }
}

fn fill_terms(edition: &mut Edition, sources: &BTreeMap<String, Source>) -> Result<(), String> {
    let Some(name) = &edition.source else { return Ok(()) };
    let source = sources
        .get(name)
        .ok_or_else(|| format!("the edition `{}` names an unknown source `{name}`", edition.id))?;
    if edition.licence.is_empty() {
        edition.licence.clone_from(&source.licence);
    }
    if edition.credit.is_empty() {
        edition.credit.clone_from(&source.credit);
    }
    Ok(())
}
