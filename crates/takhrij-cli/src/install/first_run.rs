//! Setting up a library for a command that finds none, and going on where a host cut that short.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Result, bail};
use takhrij::{Holding, IncompleteTier, Tier};
use takhrij_server::Lack;

use super::fetch::Unfetched;
use super::{Wanted, packages};
use crate::context::Context;
use crate::output::{self, count};

/// How long GitHub shuts out an address that asked too much. Later commands do not try sooner.
const SHUT_OUT: Duration = Duration::from_secs(30 * 60);

/// Sets up the starter tier, or failing that the books that come in packages.
pub(crate) fn run(context: &Context) -> Result<()> {
    let (folder, catalog) = (context.folder()?, context.catalog()?);
    let mut update = super::begin(context)?;
    if update.holdings().iter().any(Holding::is_searched) {
        return Ok(());
    }
    output::note(&format!(
        "There is no library yet. Setting up the starter library in {}; this happens once.",
        folder.display()
    ));
    let wanted = Wanted::tier(Tier::Starter, catalog);
    let shortfall = super::fetch(context, &update, &wanted)?;
    shortfall.refuse_wrong_files()?;
    super::add(&mut update, catalog, &wanted);

    let (from_packages, cause) = (update.holdings().is_empty(), shortfall.cause());
    if from_packages && context.offline {
        let fault = "there is no library, and no mirror has the books".into();
        let advice = "; pass --mirror DIR, or leave out --offline to download them";
        bail!(Unfetched::new(Lack::Offline, fault, advice));
    } else if from_packages {
        let packages: Vec<_> = catalog.packages().iter().collect();
        output::note(&format!("The books cannot be downloaded: {cause}."));
        if let Err(error) = packages::add(&mut update, catalog, &packages) {
            let fault = format!("no books could be had: {cause}; and {error:#}. ");
            bail!(Unfetched::new(shortfall.gravest(), fault, shortfall.advice()));
        }
    }
    update.expect(catalog, Tier::Starter);
    if let Some(limit) = shortfall.limit() {
        update.resume_at(in_seconds(limit.wait.unwrap_or_default()));
    }
    let held = super::commit(context, update)?;
    super::name_skipped(held.iter().flat_map(|held| &held.skipped));
    let held = held.iter().filter(|held| held.is_searched());
    let titles: Vec<_> = held.map(|held| held.work.title.as_str()).collect();

    let rest = match shortfall.limit() {
        Some(_) => "A later command will go on from here",
        None if context.offline => "Leave out --offline to download the rest",
        None => shortfall.advice(),
    };
    let (works, files) = (count(titles.len(), "work"), count(shortfall.missing, "file"));
    if from_packages {
        output::warn(&format!("only these are held: {}. {rest}.", titles.join(", ")));
    } else if shortfall.missing > 0 {
        output::warn(&format!(
            "the library holds {works}, but {files} could not be had: {cause}. {rest}."
        ));
    } else {
        output::note(&format!("Installed {works}. `takhrij library add core` gets more."));
    }
    Ok(())
}

/// Whether a throttled first run has waited long enough.
pub(crate) fn is_due(incomplete: &IncompleteTier) -> bool {
    incomplete.resume_at.is_some_and(|time| time <= in_seconds(Duration::ZERO))
}

/// Fetches what the first run could not, but for works that have been removed since.
pub(crate) fn resume(context: &Context, incomplete: &IncompleteTier) -> Result<()> {
    let (mut update, catalog) = (super::begin(context)?, context.catalog()?);
    output::note("Going on with the starter library.");
    let mut wanted = Wanted::tier(incomplete.tier, catalog);
    wanted.retain(|wanted| incomplete.works.contains(&wanted.work.id));
    let shortfall = super::fetch(context, &update, &wanted)?;
    let added = super::add(&mut update, catalog, &wanted);
    update
        .resume_at(in_seconds(shortfall.limit().and_then(|limit| limit.wait).unwrap_or(SHUT_OUT)));
    let held = super::commit(context, update)?;
    let held = held.iter().filter(|held| added.iter().any(|work| work.id == held.work.id));
    super::name_skipped(held.flat_map(|held| &held.skipped));
    if shortfall.missing > 0 {
        let files = count(shortfall.missing, "file");
        output::warn(&format!("{files} could not be had: {}.", shortfall.cause()));
    }
    Ok(())
}

/// The time after `wait`, in seconds since 1970.
fn in_seconds(wait: Duration) -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().saturating_add(wait).as_secs()
}
