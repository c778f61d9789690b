//! `library add` and `library remove`.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail};
use serde_json::json;
use takhrij::{Catalog, DocumentFormat, Error, Library, Tier, Update, Work};

use super::own;
use crate::context::Context;
use crate::install::{self, Wanted, choose};
use crate::output::{self, Tone, count, progress};

const MOST_NAMED: usize = 8;

/// What an add came to.
pub(crate) struct Installed<'a> {
    added: Vec<&'a Work>,
    partial: Vec<&'a Work>,
    missing: Vec<&'a Work>,
    held: usize,
    lacks_files: bool,
}

/// Adds works of the catalog. No name is taken for a path.
pub(crate) fn install<'a>(context: &'a Context, names: &[String]) -> Result<Installed<'a>> {
    install_and(context, names, |_| Ok(false))
}

/// `more` may change the library too, and says whether it did.
fn install_and<'a>(
    context: &'a Context,
    names: &[String],
    more: impl FnOnce(&mut Update) -> Result<bool>,
) -> Result<Installed<'a>> {
    let catalog = context.catalog()?;
    let wanted = wanted(catalog, names)?;
    let mut update = Update::begin(context.folder()?)?;
    let changed = more(&mut update)?;
    let shortfall = install::fetch(context, &update, &wanted)?;
    shortfall.refuse_wrong_files()?;
    if shortfall.missing > 0 && !context.offline {
        bail!(
            "{} could not be had: {}. The library is unchanged. Check the network and proxy \
             settings and run this again, or pass --offline to install only what is at hand",
            count(shortfall.missing, "file"),
            shortfall.cause()
        );
    }
    let added = install::add(&mut update, catalog, &wanted);
    let lacking = wanted.iter().filter(|wanted| !wanted.files.iter().all(|file| update.has(file)));
    let is_held = |work: &&Work| update.holdings().iter().any(|held| held.work.id == work.id);
    let (partial, missing): (Vec<_>, Vec<_>) = lacking.map(|wanted| wanted.work).partition(is_held);
    let held = update.holdings().len();
    if changed || !added.is_empty() {
        update.commit(progress::indexing())?;
    }
    Ok(Installed { added, partial, missing, held, lacks_files: shortfall.missing > 0 })
}

/// The names that are the catalog's, and the books that the others are the paths of.
fn sort_out(catalog: &Catalog, names: &[OsString]) -> Result<(Vec<String>, Vec<own::Source>)> {
    let (mut works, mut sources) = (Vec::new(), Vec::new());
    for name in names {
        let (path, text) = (Path::new(name), name.to_string_lossy().into_owned());
        let is_plainly_a_path =
            text.contains(std::path::is_separator) || DocumentFormat::of_name(&text).is_some();
        if path.exists()
            && (is_plainly_a_path || wanted(catalog, std::slice::from_ref(&text)).is_err())
        {
            sources.extend(own::sources(path)?);
        } else if is_plainly_a_path {
            bail!("there is no file or folder {text}; check the path");
        } else {
            works.push(text);
        }
    }
    Ok((works, sources))
}

pub(super) fn add(context: &Context, names: &[OsString], book: &own::Arguments) -> Result<()> {
    let catalog = context.catalog()?;
    let (names, sources) = sort_out(catalog, names)?;
    if book.names_a_book() && sources.len() != 1 {
        bail!("--title and --edition are for one file, and {} were given", sources.len());
    }
    let mut books = Vec::new();
    let Installed { added, partial, missing, held, lacks_files } =
        install_and(context, &names, |update| {
            for source in &sources {
                books.push(source.add(update, catalog, book)?);
            }
            if !books.is_empty() && books.iter().all(|book| book.work.is_none()) {
                output::aside(|page| books.iter().for_each(|book| book.render(page)));
                bail!("none of the files could be read as a book");
            }
            Ok(books.iter().any(|book| book.changed))
        })?;
    let own = books.iter().filter(|book| book.changed).filter_map(|book| book.work.as_deref());
    let all: BTreeSet<&str> = ids(&added).into_iter().chain(own).collect();
    let answer = json!({"added": all, "partial": ids(&partial), "missing": ids(&missing), "held": held, "books": books});
    output::show(context, &answer, |page| {
        books.iter().for_each(|book| book.render(page));
        let done = match (&added[..], all.len()) {
            (_, 0) => "Nothing was added.".into(),
            ([work], 1) => format!("Added {}.", work.title),
            (_, works) => format!("Added {}.", count(works, "work")),
        };
        page.line(0, Tone::Plain, &format!("{done} The library holds {}.", count(held, "work")));
        for (works, what) in
            [(&missing, "Not in the mirror"), (&partial, "Held, without some files")]
        {
            if !works.is_empty() {
                page.hanging(
                    0,
                    2,
                    &[(Tone::Strong, what), (Tone::Plain, ": "), (Tone::Plain, &titles(works))],
                );
            }
        }
        if lacks_files {
            page.line(0, Tone::Plain, "Run this again without --offline to download the rest.");
        }
    })
}

fn wanted<'a>(catalog: &'a Catalog, names: &[String]) -> Result<Vec<Wanted<'a>>> {
    let works: Vec<_> = catalog.works().iter().collect();
    let mut wanted = Vec::new();
    for name in names {
        if let Some(tier) = choose::tier(name) {
            wanted.extend(Wanted::tier(tier, catalog));
            continue;
        }
        let unknown = "the catalog has no tier or work called";
        let work = choose::work(name, &works, unknown, "takhrij library list --all")?;
        let work = Wanted::up_to(Tier::Full, work, catalog);
        if work.files.is_empty() {
            bail!("the catalog has no files for {}; add them to its files.tsv", work.work.title);
        }
        wanted.push(work);
    }
    // Tiers nest, so of two wishes for one work the longer includes the other.
    wanted.sort_by_key(|wanted| (&wanted.work.id, std::cmp::Reverse(wanted.files.len())));
    wanted.dedup_by_key(|wanted| &wanted.work.id);
    Ok(wanted)
}

/// The works removed, and how many are still held.
pub(crate) fn take_out(context: &Context, names: &[String]) -> Result<(Vec<Work>, usize)> {
    let folder = context.folder()?;
    let holdings = Library::holdings(&folder)?;
    if holdings.is_empty() {
        return Err(Error::NoLibrary(folder).into());
    }
    let works: Vec<_> = holdings.iter().map(|held| &held.work).collect();
    let unknown = "the library holds no work called";
    let chosen =
        names.iter().map(|name| choose::work(name, &works, unknown, "takhrij library list"));
    let mut removed = chosen.collect::<Result<Vec<_>>>()?;

    let mut update = Update::begin(&folder)?;
    removed.retain(|work| update.remove(&work.id).is_some());
    let held = update.holdings().len();
    update.commit(progress::indexing())?;
    Ok((removed.into_iter().cloned().collect(), held))
}

pub(super) fn remove(context: &Context, names: &[String]) -> Result<()> {
    let (removed, held) = take_out(context, names)?;
    let removed: Vec<&Work> = removed.iter().collect();
    output::show(context, &json!({"removed": ids(&removed), "held": held}), |page| {
        let (removed, held) = (titles(&removed), count(held, "work"));
        page.line(0, Tone::Plain, &format!("Removed {removed}. The library holds {held}."));
    })
}

fn ids<'a>(works: &[&'a Work]) -> Vec<&'a str> {
    works.iter().map(|work| work.id.as_str()).collect()
}

/// The most cited few, and how many more there are.
fn titles(works: &[&Work]) -> String {
    let mut works = works.to_vec();
    works.sort_by_key(|work| std::cmp::Reverse(work.cited));
    let named: Vec<_> = works.iter().take(MOST_NAMED).map(|work| work.title.as_str()).collect();
    match works.len() - named.len() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}
