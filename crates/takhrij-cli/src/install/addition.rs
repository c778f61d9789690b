//! One add, from the names asked for to what came of each work.

use anyhow::{Result, bail};
use takhrij::{Catalog, Holding, Library, SkippedFile, Tier, Update, Work};
use takhrij_messages::json_name;
use takhrij_server::{Addition, Lack};

use super::fetch::Shortfall;
use super::pending::Pending;
use super::{Wanted, choose, language};
use crate::context::Context;
use crate::filter::by_name;

/// What an add came to.
pub(crate) struct Installed<'a> {
    /// The works that it changed, whole or not.
    pub(crate) added: Vec<&'a Work>,
    /// Those that are held without some files.
    pub(crate) partial: Vec<(&'a Work, Lack)>,
    pub(crate) missing: Vec<(&'a Work, Lack)>,
    pub(crate) held: usize,
    pub(crate) holds_any_wanted: bool,
    pub(crate) skipped: Vec<SkippedFile>,
    pub(crate) shortfall: Shortfall,
}

/// Adds works of the catalog. No name is taken for a path. `more` may change the library too.
/// If `accept` refuses what could not be fetched, the library stays as it was.
pub(crate) fn run<'a>(
    context: &'a Context,
    addition: &Addition,
    more: impl FnOnce(&mut Update) -> Result<()>,
    accept: impl FnOnce(&Shortfall) -> Result<()>,
) -> Result<Installed<'a>> {
    let (catalog, folder) = (context.catalog()?, context.folder()?);
    let mut addition = addition.clone();
    // A library of one language's books would never get its first run.
    let is_language_alone = addition.names.is_empty() && !addition.languages.is_empty();
    if is_language_alone && !Library::holdings(&folder)?.iter().any(Holding::is_searched) {
        addition.names.push(json_name(Tier::Starter));
    }
    let mut wanted = Vec::new();
    for name in &mut addition.names {
        let (id, works) = named(catalog, name)?;
        *name = id;
        wanted.extend(works);
    }
    for name in &mut addition.languages {
        *name = language::code(name, catalog)?.into();
        wanted.extend(language::wanted(name, catalog));
    }
    let wanted = Wanted::merged(wanted);

    let mut update = super::begin(context)?;
    let _pending = Pending::note(&folder, &addition);
    more(&mut update)?;
    let shortfall = super::fetch(context, &update, &wanted)?;
    accept(&shortfall)?;
    let mut added = super::add(&mut update, catalog, &wanted);
    // A dead network is no reason to head every answer with a caution.
    let is_futile = added.is_empty() && shortfall.is_failure(context);
    let tier = addition.names.iter().filter_map(|name| by_name(name).ok()).max();
    if let Some(tier) = tier.filter(|_| !is_futile) {
        update.expect(catalog, tier);
    }
    let lack = |wanted: &Wanted| {
        let absent = wanted.files.iter().filter(|file| !update.has(file));
        absent.map(|file| shortfall.lack(context, file)).max()
    };
    let lacks: Vec<_> = wanted.iter().map(lack).collect();

    let holdings = super::commit(context, update)?;
    let holding = |work: &Work| holdings.iter().find(|held| held.work.id == work.id);
    let is_held = |work: &Work| holding(work).is_some_and(Holding::is_searched);
    let (mut skipped, mut lacking) = (Vec::new(), Vec::new());
    for (&Wanted { work, .. }, lack) in wanted.iter().zip(lacks) {
        let files = holding(work).map_or(&[][..], |held| &held.skipped);
        skipped.extend_from_slice(files);
        lacking.extend(lack.or(files.first().map(|_| Lack::Unreadable)).map(|lack| (work, lack)));
    }
    super::name_skipped(skipped.iter());
    added.retain(|work| is_held(work));
    let (partial, missing) = lacking.into_iter().partition(|(work, _)| is_held(work));
    let held = holdings.iter().filter(|held| held.is_searched()).count();
    let holds_any_wanted = wanted.iter().any(|wanted| is_held(wanted.work));
    Ok(Installed { added, partial, missing, held, holds_any_wanted, skipped, shortfall })
}

/// The tier or the work that a user's `name` stands for: its id, and its files.
pub(crate) fn named<'a>(catalog: &'a Catalog, name: &str) -> Result<(String, Vec<Wanted<'a>>)> {
    if let Ok(tier) = by_name::<Tier>(name) {
        return Ok((json_name(tier), Wanted::tier(tier, catalog)));
    }
    let works: Vec<_> = catalog.works().iter().collect();
    let unknown = "the catalog has no tier or work called";
    let work = choose::work(name, &works, unknown, "takhrij library list --all")?;
    let wanted = Wanted::up_to(Tier::Full, work, catalog);
    if wanted.files.is_empty() {
        bail!("the catalog has no files for {}; add them to its files.tsv", work.title);
    }
    Ok((work.id.clone(), vec![wanted]))
}
