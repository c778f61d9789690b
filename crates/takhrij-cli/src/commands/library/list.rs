//! `library list`.

use anyhow::Result;
use serde::Serialize;
use takhrij::{Catalog, Holding, Kind, Library, SourceFile, Tier, Tradition, Work};

use crate::context::Context;
use crate::install::choose::TIERS;
use crate::output::{self, Page, Tone, count, size};

#[derive(Serialize)]
struct Entry<'a> {
    work: &'a str,
    title: &'a str,
    title_arabic: &'a str,
    author: &'a str,
    died: Option<u32>,
    died_about: bool,
    tradition: Tradition,
    kind: Kind,
    /// The smallest tier that has any of it.
    tier: Option<Tier>,
    held: bool,
    /// Whether one edition has the whole work, and is held whole.
    whole: bool,
    /// The unpacked size of the files held.
    bytes: u64,
    /// The unpacked size of the files that adding it would fetch.
    bytes_to_add: u64,
    editions: Vec<EditionEntry<'a>>,
}

#[derive(Serialize)]
struct EditionEntry<'a> {
    id: &'a str,
    name: &'a str,
    licence: &'a str,
    credit: &'a str,
    lacks: Option<&'a str>,
    held: bool,
    complete: bool,
}

pub(super) fn run(context: &Context, all: bool) -> Result<()> {
    let (folder, catalog) = (context.folder()?, context.catalog()?);
    let holdings = Library::holdings(&folder)?;
    let mut entries: Vec<_> =
        holdings.iter().map(|held| entry(&held.work, Some(held), catalog)).collect();
    let rest =
        catalog.works().iter().filter(|work| all && !holdings.iter().any(|h| h.work.id == work.id));
    entries.extend(rest.map(|work| entry(work, None, catalog)));

    output::show(context, &entries, |page| {
        let (held, rest) = entries.split_at(holdings.len());
        let heading =
            format!("The library in {} holds {}.", folder.display(), count(held.len(), "work"));
        page.line(0, Tone::Strong, &heading);
        table(page, held);
        if !rest.is_empty() {
            page.blank();
            page.line(0, Tone::Strong, &format!("The catalog has {} more.", rest.len()));
            table(page, rest);
        }
        page.blank();
        if all {
            page.line(0, Tone::Plain, &tiers(catalog));
        }
        let next = if all { "" } else { " `takhrij library list --all` shows what can be had." };
        page.line(0, Tone::Faint, &format!("`takhrij library add` takes a tier or a work.{next}"));
    })
}

fn entry<'a>(work: &'a Work, holding: Option<&Holding>, catalog: &Catalog) -> Entry<'a> {
    let held = holding.map_or(&[][..], |holding| &holding.files);
    let editions = catalog.work(&work.id).into_iter().flat_map(|work| &work.editions);
    let pinned = editions.flat_map(|edition| catalog.files(&edition.id));
    let editions = work.editions.iter().map(|edition| EditionEntry {
        id: &edition.id,
        name: &edition.name,
        licence: &edition.licence,
        credit: &edition.credit,
        lacks: edition.lacks.as_deref(),
        held: held.iter().any(|file| file.edition == edition.id),
        complete: holding.is_some_and(|holding| holding.complete.contains(&edition.id)),
    });
    Entry {
        work: &work.id,
        title: &work.title,
        title_arabic: &work.title_arabic,
        author: &work.author,
        died: work.died,
        died_about: work.died_about,
        tradition: work.tradition,
        kind: work.kind,
        tier: pinned.clone().map(|file| file.tier).min(),
        held: holding.is_some(),
        whole: holding.is_some_and(Holding::is_whole),
        bytes: bytes(held.iter()),
        bytes_to_add: bytes(pinned.filter(|file| !held.iter().any(|held| held.blob == file.blob))),
        editions: editions.collect(),
    }
}

fn bytes<'a>(files: impl Iterator<Item = &'a SourceFile>) -> u64 {
    files.fold(0, |sum, file| sum.saturating_add(file.size()))
}

fn table(page: &mut Page, entries: &[Entry]) {
    let row = |entry: &Entry| {
        let remark = match entry.held {
            true if entry.whole => "",
            true => "in part",
            false => {
                TIERS.iter().find(|(_, tier)| Some(*tier) == entry.tier).map_or("", |tier| tier.0)
            }
        };
        let bytes = if entry.held { entry.bytes } else { entry.bytes_to_add };
        [entry.title.into(), format!("{:>6}", size(bytes)), remark.into(), entry.work.into()]
    };
    let rows: Vec<[String; 4]> = entries.iter().map(row).collect();
    page.table([Tone::Plain, Tone::Plain, Tone::Plain, Tone::Faint], &rows);
}

fn tiers(catalog: &Catalog) -> String {
    let sizes = TIERS.map(|(name, tier)| {
        let editions = catalog.works().iter().flat_map(|work| &work.editions);
        let files = editions.flat_map(|edition| catalog.files(&edition.id));
        format!("{name} {}", size(bytes(files.filter(|file| file.tier <= tier))))
    });
    format!("Tiers: {}. Sizes are of unpacked text; a download is smaller.", sizes.join(", "))
}
