//! Getting books into the library.

pub(crate) mod choose;
pub(crate) mod fetch;
mod http;
pub(crate) mod packages;

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use takhrij::{Catalog, Edition, SourceFile, Tier, Update, Work};

use crate::context::Context;
use crate::output::{self, Tone, count, progress};
use fetch::Shortfall;

/// The files wanted of one work.
pub(crate) struct Wanted<'a> {
    pub(crate) work: &'a Work,
    pub(crate) files: Vec<&'a SourceFile>,
}

impl<'a> Wanted<'a> {
    pub(crate) fn up_to(tier: Tier, work: &'a Work, catalog: &'a Catalog) -> Self {
        let files = work.editions.iter().flat_map(|edition| catalog.files(&edition.id));
        Self { work, files: files.filter(|file| file.tier <= tier).collect() }
    }

    pub(crate) fn tier(tier: Tier, catalog: &'a Catalog) -> Vec<Self> {
        let works = catalog.works().iter().map(|work| Self::up_to(tier, work, catalog));
        works.filter(|wanted| !wanted.files.is_empty()).collect()
    }
}

/// Stores the wanted files that can be had, after showing any terms that are new to the library.
pub(crate) fn fetch(context: &Context, update: &Update, wanted: &[Wanted]) -> Result<Shortfall> {
    let editions = wanted.iter().flat_map(|Wanted { work, files }| {
        let needed = |id: &str| files.iter().any(|file| file.edition == id && !update.has(file));
        work.editions.iter().filter(move |edition| needed(&edition.id))
    });
    let files = wanted.iter().flat_map(|wanted| wanted.files.iter().copied());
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
    terms.retain(|&(credit, licence)| {
        !update.holdings().iter().any(|held| {
            let same =
                held.work.editions.iter().filter(|e| e.credit == credit && e.licence == licence);
            same.into_iter().any(|edition| held.files.iter().any(|file| file.edition == edition.id))
        })
    });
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

/// Sets up the starter tier, or failing that the books that come in packages.
pub(crate) fn first_run(context: &Context) -> Result<()> {
    let (folder, catalog) = (context.folder()?, context.catalog()?);
    let mut update = Update::begin(&folder)?;
    if !update.holdings().is_empty() {
        return Ok(());
    }
    output::note(&format!(
        "There is no library yet. Setting up the starter library in {}; this happens once.",
        folder.display()
    ));
    let wanted = Wanted::tier(Tier::Starter, catalog);
    let shortfall = fetch(context, &update, &wanted)?;
    shortfall.refuse_wrong_files()?;
    add(&mut update, catalog, &wanted);

    let from_packages = update.holdings().is_empty();
    if from_packages && context.offline {
        bail!(
            "there is no library, and no mirror has the books; pass --mirror DIR, or leave out \
             --offline to download them"
        );
    } else if from_packages {
        let cause = shortfall.cause();
        let packages: Vec<_> = catalog.packages().iter().collect();
        output::note(&format!("The books cannot be downloaded: {cause}."));
        if let Err(error) = packages::add(&mut update, catalog, &packages) {
            bail!(
                "no books could be had: {cause}; and {error:#}. Check the network and proxy \
                 settings, or pass --mirror with a copy of the files"
            );
        }
    }
    let titles: Vec<_> = update.holdings().iter().map(|held| held.work.title.clone()).collect();
    update.commit(progress::indexing())?;

    let rest = "To get the rest, run `takhrij library add starter` with a network or a --mirror.";
    if from_packages {
        output::warn(&format!("only these are held: {}. {rest}", titles.join(", ")));
    } else if shortfall.missing > 0 {
        let (works, files) = (count(titles.len(), "work"), count(shortfall.missing, "file"));
        output::warn(&format!("the library holds {works}, but {files} could not be had. {rest}"));
    } else {
        let works = count(titles.len(), "work");
        output::note(&format!("Installed {works}. `takhrij library add core` gets more."));
    }
    Ok(())
}
