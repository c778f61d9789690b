//! Mafatih al-Jinan as MafatihDecoder has it: printed lines of Arabic, each with its Persian.

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::text::{has_arabic, tidy};
use super::{Field, File, ReadError, translation};
use crate::report::Report;

/// The book, a section or an article.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Part {
    #[serde(alias = "articles")]
    sections: Vec<Part>,
    #[serde(alias = "articleItems")]
    items: Vec<Item>,
}

#[derive(Deserialize)]
struct Item {
    content: Field,
    #[serde(rename = "type")]
    kind: String,
}

/// A prayer is a run of lines between two passages of the author's Persian prose. A line's Persian
/// may spill into the next, so only the whole run is a sure pair.
pub(super) fn read(file: &File) -> Result<Vec<Report>, ReadError> {
    let mut runs = Vec::new();
    let book: Part = file.json()?;
    book.runs(&mut runs);
    // The source repeats whole articles, under titles that are not theirs.
    let mut seen = FxHashSet::default();
    let report = |(position, run): (usize, &[Item])| {
        let [arabic, persian] = ["Text", "Translated"].map(|kind| {
            let lines = run.iter().filter(|item| item.kind == kind).map(|item| &*item.content);
            tidy(&lines.collect::<Vec<_>>().join(" "))
        });
        let translations = translation("fa", persian, None).into_iter().collect();
        (has_arabic(&arabic) && seen.insert(arabic.clone())).then(|| Report {
            anchor: file.anchor(position),
            arabic,
            translations,
            ..Report::default()
        })
    };
    Ok(runs.into_iter().enumerate().filter_map(report).collect())
}

impl Part {
    fn runs<'a>(&'a self, runs: &mut Vec<&'a [Item]>) {
        let prose = |item: &Item| item.kind == "About" && !item.content.trim().is_empty();
        runs.extend(self.items.split(prose).filter(|run| !run.is_empty()));
        self.sections.iter().for_each(|part| part.runs(runs));
    }
}
