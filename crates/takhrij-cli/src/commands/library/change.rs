//! `library add` and `library remove`.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail};
use serde_json::json;
use takhrij::{Catalog, DocumentFormat, Error, Holding, Library, SkippedFile, Tier, Update, Work};

use super::own;
use crate::context::Context;
use crate::filter::by_name;
use crate::install::{self, Wanted, choose, language};
use crate::output::{self, Tone, count, progress};

const MOST_NAMED: usize = 8;

/// What an add came to.
pub(crate) struct Installed<'a> {
    added: Vec<&'a Work>,
    partial: Vec<&'a Work>,
    missing: Vec<&'a Work>,
    held: usize,
    lacks_files: bool,
    skipped: Vec<SkippedFile>,
}

/// Adds works of the catalog. No name is taken for a path.
/// `more` may change the library too.
pub(crate) fn install<'a>(
    context: &'a Context,
    names: &[String],
    languages: &[String],
    more: impl FnOnce(&mut Update) -> Result<()>,
) -> Result<Installed<'a>> {
    let catalog = context.catalog()?;
    let mut wanted = wanted(catalog, names)?;
    for language in languages {
        wanted.extend(language::wanted(language, catalog)?);
    }
    let wanted = Wanted::merged(wanted);
    let mut update = install::begin(context)?;
    more(&mut update)?;
    let shortfall = install::fetch(context, &update, &wanted)?;
    shortfall.refuse_wrong_files()?;
    let (files, cause) = (count(shortfall.missing, "file"), shortfall.cause());
    // Waiting gets the rest from a host that throttles, so what it gave is worth having meanwhile.
    if shortfall.missing > 0 && !context.offline && shortfall.limit().is_none() {
        bail!(
            "{files} could not be had: {cause}. The library is unchanged. Check the network and \
             proxy settings and run this again, or pass --offline to install only what is at hand"
        );
    }
    let mut added = install::add(&mut update, catalog, &wanted);
    if let Some(tier) = names.iter().filter_map(|name| by_name(name).ok()).max() {
        update.expect(catalog, tier);
    }
    let lacking = wanted.iter().filter(|wanted| !wanted.files.iter().all(|file| update.has(file)));
    let mut lacking: Vec<_> = lacking.map(|wanted| wanted.work).collect();

    let holdings = install::commit(context, update)?;
    let holding = |work: &Work| holdings.iter().find(|held| held.work.id == work.id);
    let is_held = |work: &&Work| holding(work).is_some_and(Holding::is_searched);
    let held = holdings.iter().filter(|held| held.is_searched()).count();
    let mut skipped = Vec::new();
    for Wanted { work, .. } in &wanted {
        let files = holding(work).map_or(&[][..], |held| &held.skipped);
        skipped.extend_from_slice(files);
        lacking.extend((!files.is_empty() && !lacking.contains(work)).then_some(work));
    }
    install::name_skipped(skipped.iter());
    if shortfall.limit().is_some() {
        bail!(
            "{files} could not be had: {cause}. What was fetched is kept, and the library holds \
             {}. {}; only the rest is then fetched",
            count(held, "work"),
            shortfall.advice()
        );
    }
    if !skipped.is_empty() && !wanted.iter().any(|wanted| is_held(&wanted.work)) {
        bail!("none of the files could be read; a later release of takhrij may read them");
    }
    added.retain(is_held);
    let (partial, missing) = lacking.into_iter().partition(is_held);
    Ok(Installed { added, partial, missing, held, lacks_files: shortfall.missing > 0, skipped })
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

pub(super) fn add(
    context: &Context,
    names: &[OsString],
    languages: &[String],
    book: &own::Arguments,
) -> Result<()> {
    let catalog = context.catalog()?;
    let is_language_alone = names.is_empty();
    let (mut names, sources) = names_and_paths(catalog, names)?;
    // A library of one language's books would never get its first run.
    if is_language_alone && !Library::holdings(context.folder()?)?.iter().any(Holding::is_searched)
    {
        names.push("starter".into());
    }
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
    let Installed { added, partial, missing, held, lacks_files, skipped } =
        install(context, &names, languages, |update| {
            for source in &sources {
                books.push(source.add(update, catalog, &book)?);
            }
            if !books.is_empty() && books.iter().all(|book| book.work.is_none()) {
                output::aside(|page| books.iter().for_each(|book| book.render(page)));
                bail!("none of the files could be read as a book");
            }
            Ok(())
        })?;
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

fn wanted<'a>(catalog: &'a Catalog, names: &[String]) -> Result<Vec<Wanted<'a>>> {
    let works: Vec<_> = catalog.works().iter().collect();
    let mut wanted = Vec::new();
    for name in names {
        if let Ok(tier) = by_name(name) {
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
