//! `library verify`.

use anyhow::{Result, bail};
use serde_json::json;
use takhrij::{Error, Library, Update};

use crate::Status;
use crate::context::Context;
use crate::install::{fetch, packages};
use crate::output::{self, Tone, count, progress};

pub(super) fn run(context: &Context, repair: bool) -> Result<Status> {
    let (files, problems) = check(context)?;
    let repaired = repair && !problems.is_empty();
    if repaired {
        mend(context)?;
    }
    let intact = repaired || problems.is_empty();
    let answer =
        json!({"intact": intact, "files": files, "problems": problems, "repaired": repaired});
    output::show(context, &answer, |page| {
        problems.iter().for_each(|problem| page.hanging(0, 2, &[(Tone::Plain, problem)]));
        if repaired {
            page.line(0, Tone::Good, "The library is repaired.");
        } else if intact {
            page.line(
                0,
                Tone::Good,
                &format!("The index and {} are intact.", count(files, "file")),
            );
        } else {
            page.line(
                0,
                Tone::Alert,
                "The library is damaged; run `takhrij library verify --repair`.",
            );
        }
    })?;
    Ok(Status::done_if(intact))
}

/// How many files were checked, and what is wrong.
fn check(context: &Context) -> Result<(usize, Vec<String>)> {
    let found = match Library::verify(context.folder()?) {
        Err(Error::Damaged(cause)) => {
            return Ok((0, vec![format!("The list of works cannot be read: {cause}")]));
        }
        found => found?,
    };
    let files = found.damaged.iter().map(|file| format!("{}/{}", file.repo, file.path));
    let names = files.chain((!found.index_intact).then(|| "the index".into()));
    Ok((found.files, names.map(|name| format!("Missing or changed: {name}")).collect()))
}

fn mend(context: &Context) -> Result<()> {
    let catalog = context.catalog()?;
    let mut update = Update::begin_repair(context.folder()?, catalog)?;
    let held = update.holdings().iter().flat_map(|held| &held.files);
    let mut lost: Vec<_> = held.filter(|file| !update.has(file)).cloned().collect();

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
