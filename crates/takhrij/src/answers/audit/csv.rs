//! An audit as a spreadsheet.

use itertools::Itertools;
use takhrij_messages::msg;

use crate::answers::audit::{Audit, Quote, QuoteGroup, Source, Untraced};
use crate::answers::spreadsheet;
use crate::answers::standing::Standing;

const HEADER: [&str; 20] = [
    "file",
    "line",
    "column",
    "position",
    "kind",
    "status",
    "problem",
    "quotation",
    "finding",
    "source",
    "ref",
    "book's wording",
    "differences",
    "citations",
    "remarks",
    "caution",
    "standing",
    "group",
    "reason",
    "cite as",
];

impl Audit {
    /// One row for each finding, and one for each file or page that could not be read.
    ///
    /// It starts with a byte order mark, without which Excel does not read UTF-8. A cell that would
    /// be taken for a formula starts with an apostrophe.
    pub fn to_csv(&self) -> String {
        let errors = self.files.iter().flat_map(|file| {
            file.errors.iter().map(|error| {
                let mut cells: [String; 20] = Default::default();
                cells[0] = file.name.clone().unwrap_or_default();
                (cells[5], cells[6], cells[8]) = ("unread".into(), "yes".into(), error.clone());
                cells
            })
        });
        let findings = self.quotes.iter().map(row).chain(self.untraced.iter().map(untraced));
        let rows = [HEADER.map(String::from)].into_iter().chain(errors).chain(findings);
        spreadsheet::csv(rows, csv::QuoteStyle::Necessary)
    }
}

fn row(quote: &Quote) -> [String; 20] {
    let source = |field: fn(&Source) -> &String| {
        quote.source.as_ref().map(field).cloned().unwrap_or_default()
    };
    [
        quote.file.clone().unwrap_or_default(),
        quote.line.to_string(),
        quote.column.to_string(),
        quote.position.clone().unwrap_or_default(),
        quote.kind.label().into(),
        quote.status.label().replace(' ', "_"),
        if quote.problem { "yes" } else { "no" }.into(),
        quote.text.clone(),
        quote.summary.clone(),
        source(|source| &source.citation),
        source(|source| &source.reference),
        source(|source| &source.wording),
        quote.differences.iter().join(" | "),
        quote.citations.iter().join(" | "),
        quote.remarks().iter().join(" | "),
        quote.caution().unwrap_or_default().into(),
        quote.standing.as_ref().map(standing).unwrap_or_default(),
        msg!(audit_group[quote.group]).to_string(),
        quote.label.clone(),
        quote.correction.as_ref().map(|own| own.citation.clone()).unwrap_or_default(),
    ]
}

fn untraced(words: &Untraced) -> [String; 20] {
    let mut cells: [String; 20] = Default::default();
    (cells[0], cells[1], cells[2]) =
        (words.file.clone().unwrap_or_default(), words.line.to_string(), words.column.to_string());
    (cells[5], cells[6], cells[7]) = ("untraced".into(), "no".into(), words.text.clone());
    [cells[8], cells[17], cells[18]] =
        [msg!(untraced), msg!(audit_group[QuoteGroup::ToLookAt]), msg!(untraced_label)]
            .map(|own| own.to_string());
    cells
}

fn standing(standing: &Standing) -> String {
    let (judgments, _) = standing.digest(usize::MAX);
    let judgments = judgments.into_iter().map(|digest| {
        format!("{}: “{}” {}", digest.first.by, digest.first.words, digest.first.whereabouts())
    });
    [standing.summary.clone()].into_iter().chain(judgments).join(" | ")
}
