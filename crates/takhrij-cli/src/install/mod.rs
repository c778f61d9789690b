//! Getting books into the library.

pub(crate) mod addition;
mod archive;
pub(crate) mod choose;
pub(crate) mod fetch;
mod first_run;
mod http;
mod language;
mod limit;
pub(crate) mod packages;
pub(crate) mod pending;
mod source;
#[cfg(test)]
mod tests;
mod wanted;

use std::collections::BTreeSet;

use anyhow::Result;
use takhrij::{
    Catalog, Edition, Error, Holding, IncompleteTier, Library, SkippedFile, Update, Work,
};
use takhrij_messages::json_name;

use crate::context::Context;
use crate::output::{self, Tone, progress};
use fetch::Shortfall;
pub(crate) use http::client;
pub(crate) use wanted::Wanted;

const MOST_NAMED: usize = 8;

/// Opens the library, after setting one up if there is none, and says what it lacks.
pub(crate) fn open(context: &Context) -> Result<Library> {
    let library = match open_current(context) {
        Err(error) if matches!(error.downcast_ref(), Some(Error::NoLibrary(_))) => {
            first_run::run(context)?;
            open_current(context)?
        }
        opened => {
            let library = opened?;
            let due = library.incomplete().filter(|i| !context.offline && first_run::is_due(i));
            match due.map(|due| first_run::resume(context, due)) {
                Some(Ok(())) => open_current(context)?,
                // What is held still answers.
                Some(Err(error)) => {
                    output::warn(&format!("{error:#}"));
                    library
                }
                None => library,
            }
        }
    };
    library.incomplete().into_iter().for_each(warn_of);
    Ok(library)
}

/// Opens the library, after building its index anew if that is out of date.
fn open_current(context: &Context) -> Result<Library> {
    let folder = context.folder()?;
    if let Some(library) = Library::open_current(&folder)? {
        return Ok(library);
    }
    begin(context)?.commit(progress::indexing())?;
    name_skipped(Library::holdings(&folder)?.iter().flat_map(|held| &held.skipped));
    Ok(Library::open(folder)?)
}

pub(crate) fn begin(context: &Context) -> Result<Update> {
    Ok(Update::begin_with(context.folder()?, context.catalog()?)?)
}

/// Commits what has changed, and returns what is then held.
pub(crate) fn commit(context: &Context, update: Update) -> Result<Vec<Holding>> {
    update.commit_changes(progress::indexing())?;
    Ok(Library::holdings(context.folder()?)?)
}

pub(crate) fn name_skipped<'a>(files: impl Iterator<Item = &'a SkippedFile>) {
    let named = files.map(|one| format!("{}, which cannot be read: {}", one.file, one.cause));
    let more = |more| format!("{more} more; `takhrij library list --all --json` names them");
    for what in output::first_of(named, MOST_NAMED, more) {
        output::warn(&format!("skipped {what}"));
    }
}

pub(crate) fn warn_of(incomplete: &IncompleteTier) {
    let tier = json_name(incomplete.tier);
    let sentence = incomplete.sentence().replacen("The", "the", 1);
    output::warn(&format!("{sentence} `takhrij library add {tier}` fetches the rest."));
}

/// Stores the wanted files that can be had, after showing any terms that are new to the library.
pub(crate) fn fetch(context: &Context, update: &Update, wanted: &[Wanted]) -> Result<Shortfall> {
    let editions = wanted.iter().flat_map(|Wanted { work, files }| {
        let needed = |id: &str| files.iter().any(|file| file.edition == id && !update.has(file));
        work.editions.iter().filter(move |edition| needed(&edition.id))
    });
    let files = wanted::in_order(wanted).into_iter();
    fetch::files(context, update, files, || show_terms(update, editions))
}

/// Adds what is stored of the wanted files, and returns the works that this changed.
pub(crate) fn add<'a>(
    update: &mut Update,
    catalog: &Catalog,
    wanted: &[Wanted<'a>],
) -> Vec<&'a Work> {
    let mut changed = Vec::new();
    for Wanted { work, files } in wanted {
        let stored: Vec<_> =
            files.iter().copied().filter(|file| update.has(file)).cloned().collect();
        if update.add(catalog, work, &stored) {
            changed.push(*work);
        }
    }
    changed
}

fn show_terms<'a>(update: &Update, editions: impl Iterator<Item = &'a Edition>) {
    let mut terms: BTreeSet<_> =
        editions.map(|e| (e.credit.as_str(), e.licence.as_str())).collect();
    for held in update.holdings().iter().flat_map(Holding::editions) {
        terms.remove(&(&*held.credit, &*held.licence));
    }
    if terms.is_empty() {
        return;
    }
    output::aside(|page| {
        page.line(0, Tone::Plain, "The books are not part of takhrij. They come on these terms:");
        for (credit, licence) in terms {
            let credit = if credit.is_empty() { "No credit given" } else { credit };
            let licence = if licence.is_empty() { "None stated" } else { licence };
            page.hanging(2, 4, &[(Tone::Faint, credit)]);
            page.spans(4, &[(Tone::Plain, "Licence: "), (Tone::Plain, licence)]);
        }
    });
}
