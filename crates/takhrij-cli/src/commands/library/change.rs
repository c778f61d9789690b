//! `library add` and `library remove`.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail};
use serde_json::json;
use takhrij::{Catalog, DocumentFormat, Error, Library, Update, Work};
use takhrij_server::Addition;

use super::own;
use crate::context::Context;
use crate::install::addition::{self, Installed};
use crate::install::fetch::Shortfall;
use crate::install::{self, choose};
use crate::output::{self, Tone, count, progress};

const MOST_NAMED: usize = 8;

/// Adds all that was asked for, or fails. Only `--offline` makes do with what is at hand.
fn install<'a>(
    context: &'a Context,
    addition: &Addition,
    more: impl FnOnce(&mut Update) -> Result<()>,
) -> Result<Installed<'a>> {
    let lacking = |shortfall: &Shortfall| {
        format!("{} could not be had: {}", count(shortfall.missing, "file"), shortfall.cause())
    };
    let done = addition::run(context, addition, more, |shortfall| {
        shortfall.refuse_wrong_files()?;
        if shortfall.is_failure(context) {
            bail!(
                "{}. The library is unchanged. Check the network and proxy settings and run this \
                 again, or pass --offline to install only what is at hand",
                lacking(shortfall)
            );
        }
        Ok(())
    })?;
    if done.shortfall.limit().is_some() {
        bail!(
            "{}. What was fetched is kept, and the library holds {}. {}; only the rest is then \
             fetched",
            lacking(&done.shortfall),
            count(done.held, "work"),
            done.shortfall.advice()
        );
    }
    if !done.skipped.is_empty() && !done.holds_any_wanted {
        bail!("none of the files could be read; a later release of takhrij may read them");
    }
    Ok(done)
}

/// The names that are the catalog's, and the books that the others are the paths of.
fn names_and_paths(
    catalog: &Catalog,
    names: &[OsString],
) -> Result<(Vec<String>, Vec<own::Source>)> {
    let (mut works, mut sources) = (Vec::new(), Vec::new());
    for name in names {
        let (path, text) = (Path::new(name), name.to_string_lossy().into_owned());
        let is_plainly_a_path =
            text.contains(std::path::is_separator) || DocumentFormat::of_name(&text).is_some();
        if path.exists() && (is_plainly_a_path || addition::named(catalog, &text).is_err()) {
            sources.extend(own::sources(path)?);
        } else if is_plainly_a_path {
            bail!("there is no file or folder {text}; check the path");
        } else {
            works.push(text);
        }
    }
    Ok((works, sources))
}

pub(super) fn add(
    context: &Context,
    names: &[OsString],
    languages: &[String],
    book: &own::Arguments,
) -> Result<()> {
    let catalog = context.catalog()?;
    let (names, sources) = names_and_paths(catalog, names)?;
    let mut book = book.clone();
    let languages = match languages {
        _ if sources.is_empty() => languages,
        [] | [_] => {
            book.language = languages.first().cloned();
            &[]
        }
        _ => bail!("with a file, --language is that of its translations, so give only one"),
    };
    if book.names_a_book() && sources.len() != 1 {
        bail!("--title and --edition are for one file, and {} were given", sources.len());
    }
    let mut books = Vec::new();
    let mut addition = Addition::default();
    (addition.names, addition.languages) = (names, languages.to_vec());
    addition.files = sources.iter().map(own::Source::name).collect();
    let Installed { added, partial, missing, held, skipped, shortfall, .. } =
        install(context, &addition, |update| {
            for source in &sources {
                books.push(source.add(update, catalog, &book)?);
            }
            if !books.is_empty() && books.iter().all(|book| book.work.is_none()) {
                output::aside(|page| books.iter().for_each(|book| book.render(page)));
                bail!("none of the files could be read as a book");
            }
            Ok(())
        })?;
    let [partial, missing] =
        [partial, missing].map(|all| Vec::from_iter(all.iter().map(|it| it.0)));
    let lacks_files = shortfall.missing > 0;
    let own = books.iter().filter(|book| book.changed).filter_map(|book| book.work.as_deref());
    let all: BTreeSet<&str> = ids(&added).into_iter().chain(own).collect();
    let answer = json!({"added": all, "partial": ids(&partial), "missing": ids(&missing), "held": held, "books": books, "skipped": skipped});
    output::show(context.json, &answer, |page| {
        books.iter().for_each(|book| book.render(page));
        let done = match (&added[..], all.len()) {
            (_, 0) => "Nothing was added.".into(),
            ([work], 1) => format!("Added {}.", work.title),
            (_, works) => format!("Added {}.", count(works, "work")),
        };
        page.line(0, Tone::Plain, &format!("{done} The library holds {}.", count(held, "work")));
        let absent = match (lacks_files, skipped.is_empty()) {
            (true, true) => "Not in the mirror",
            (true, false) => "Not in the mirror, or unreadable",
            (false, _) => "Unreadable",
        };
        for (works, what) in [(&missing, absent), (&partial, "Held, without some files")] {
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

/// The works removed, and how many are still held.
pub(super) fn take_out(context: &Context, names: &[String]) -> Result<(Vec<Work>, usize)> {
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

    let mut update = install::begin(context)?;
    removed.retain(|work| update.remove(&work.id).is_some());
    let held = update.holdings().iter().filter(|held| held.is_searched()).count();
    update.commit(progress::indexing())?;
    Ok((removed.into_iter().cloned().collect(), held))
}

pub(super) fn remove(context: &Context, names: &[String]) -> Result<()> {
    let (removed, held) = take_out(context, names)?;
    let removed: Vec<&Work> = removed.iter().collect();
    output::show(context.json, &json!({"removed": ids(&removed), "held": held}), |page| {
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
