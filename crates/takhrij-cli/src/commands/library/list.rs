//! `library list`.

use anyhow::Result;
use takhrij::questions::{ListWorks, Question};
use takhrij::{Catalog, Library, ListedWork, Tier};
use takhrij_messages::json_name;

use crate::context::Context;
use crate::install::{self};
use crate::output::{self, Page, Tone, count, size};
use crate::query::Terminal;

pub(super) fn run(context: &Context, all: bool) -> Result<()> {
    let (folder, catalog) = (context.folder()?, context.catalog()?);
    let entries = ListWorks { all }.ask(&Terminal { context, library: None })?;
    install::name_skipped(Library::holdings(&folder)?.iter().flat_map(|held| &held.skipped));
    Library::incomplete_in(&folder).iter().for_each(install::warn_of);
    output::show(context.json, &entries, |page| {
        let (held, rest) = entries.split_at(entries.partition_point(|entry| entry.held));
        let heading =
            format!("The library in {} holds {}.", folder.display(), count(held.len(), "work"));
        page.line(0, Tone::Strong, &heading);
        table(page, held);
        if !rest.is_empty() {
            page.heading(0, &format!("The catalog has {} more.", rest.len()));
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

fn table(page: &mut Page, entries: &[ListedWork]) {
    let row = |entry: &ListedWork| {
        let remark = match entry.held {
            true if entry.whole => String::new(),
            true => "in part".into(),
            false => entry.tier.map(json_name).unwrap_or_default(),
        };
        let bytes = if entry.held { entry.bytes } else { entry.bytes_to_add };
        [entry.title.clone(), format!("{:>6}", size(bytes)), remark, entry.work.clone()]
    };
    let rows: Vec<[String; 4]> = entries.iter().map(row).collect();
    page.table([Tone::Plain, Tone::Plain, Tone::Plain, Tone::Faint], &rows);
}

fn tiers(catalog: &Catalog) -> String {
    let sizes = Tier::ALL.map(|tier| format!("{} {}", json_name(tier), size(catalog.size(tier))));
    format!("Tiers: {}. Sizes are of unpacked text; a download is smaller.", sizes.join(", "))
}
