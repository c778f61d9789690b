//! `library verify`.

use anyhow::{Result, bail};
use takhrij::questions::{Question, Verify};
use takhrij::{Health, Holding, Update};

use crate::Status;
use crate::context::Context;
use crate::install::{fetch, packages};
use crate::output::{self, Tone, count, progress};
use crate::query::Terminal;

pub(super) fn run(context: &Context, repair: bool) -> Result<Status> {
    let mut health = Verify {}.ask(&Terminal { context, library: None })?;
    if repair && !health.intact {
        mend(context)?;
        (health.intact, health.repaired) = (true, true);
    }
    let Health { intact, files, repaired, ref problems, .. } = health;
    output::show(context.json, &health, |page| {
        problems.iter().for_each(|problem| page.hanging(0, 2, &[(Tone::Plain, problem)]));
        let (tone, outcome) = match (repaired, intact) {
            (true, _) => (Tone::Good, "The library is repaired."),
            (_, true) => {
                (Tone::Good, &*format!("The index and {} are intact.", count(files, "file")))
            }
            _ => (Tone::Alert, "The library is damaged; run `takhrij library verify --repair`."),
        };
        page.line(0, tone, outcome);
    })?;
    Ok(Status::done_if(intact))
}

fn mend(context: &Context) -> Result<()> {
    let catalog = context.catalog()?;
    let mut update = Update::begin_repair(context.folder()?, catalog)?;
    let held = update.holdings().iter().flat_map(|held| &held.files);
    let mut lost: Vec<_> = held.filter(|file| !update.has(file)).cloned().collect();

    let is_own = |held: &&Holding| {
        held.work.editions.iter().any(|e| e.is_own() && lost.iter().any(|f| f.edition == e.id))
    };
    if let Some(Holding { work, .. }) = update.holdings().iter().find(is_own) {
        bail!(
            "the library's copy of your book {} is damaged; add its file again, or run \
             `takhrij library remove {}`",
            work.title,
            work.id
        );
    }
    let from_pip =
        catalog.packages().iter().filter(|p| lost.iter().any(|f| f.edition == p.edition));
    let from_pip: Vec<_> = from_pip.collect();
    if !from_pip.is_empty() && !context.offline {
        packages::add(&mut update, catalog, &from_pip)?;
        lost.retain(|file| !from_pip.iter().any(|package| package.edition == file.edition));
    }
    let shortfall = fetch::files(context, &update, lost.iter(), || {})?;
    shortfall.refuse_wrong_files()?;
    if shortfall.missing > 0 {
        let hit = update.holdings().iter().filter(|held| !held.files.iter().all(|f| update.has(f)));
        bail!(
            "{} could not be had again: {}. Run this again with a network or a --mirror, or run \
             `takhrij library remove {}`",
            count(shortfall.missing, "file"),
            shortfall.cause(),
            hit.map(|held| held.work.id.as_str()).collect::<Vec<_>>().join(" ")
        );
    }
    Ok(update.commit(progress::indexing())?)
}
