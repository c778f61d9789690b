//! A collation as CSV and TEI. Whatever a book holds stays text.

use maud::{PreEscaped, html};
use takhrij_text::collation::Variant;

use super::{Collated, Collation, Reading};
use crate::answers::printable::printable;
use crate::answers::spreadsheet;

const NOTE: &str = "Variants are named against the witness that agrees most with the others, \
    which need not be the original. Spelling, vowels, punctuation and honorifics are not compared.";

fn kind(reading: &Reading) -> &'static str {
    match reading.variant {
        None => "base",
        Some(Variant::Addition) => "addition",
        Some(Variant::Omission) => "omission",
        Some(Variant::MovedHere | Variant::MovedAway) => "moved",
        Some(_) => "substitution",
    }
}

impl Collated {
    fn description(&self) -> String {
        let witness = &self.witness;
        format!("{} · {} [{}]", witness.short_citation(), witness.byline(), witness.reference)
    }
}

impl Collation {
    /// A column for each witness, and one that names the variants. It opens with a byte order
    /// mark, without which spreadsheets misread Arabic.
    pub fn to_csv(&self) -> String {
        let head =
            self.witnesses.iter().map(|one| format!("{}: {}", one.siglum, one.description()));
        let against = format!("Variants against {}", self.base.as_deref().unwrap_or("the base"));
        let rows = self.rows.iter().map(|row| {
            let named = |one: &Reading| format!("{}: {}", one.witnesses.join(" "), one.label());
            let variants: Vec<String> = row.readings.iter().skip(1).map(named).collect();
            row.cells.iter().cloned().chain([variants.join("; ")]).collect()
        });
        let head: Vec<String> = head.chain([against]).collect();
        spreadsheet::csv([head].into_iter().chain(rows), csv::QuoteStyle::Always)
    }

    /// A TEI P5 document with an apparatus in parallel segmentation.
    pub fn to_tei(&self) -> String {
        let document = html! {
            (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"))
            TEI xmlns="http://www.tei-c.org/ns/1.0" {
                teiHeader {
                    fileDesc {
                        titleStmt { title { "Collation" } }
                        publicationStmt { p { "Aligned by takhrij. " (NOTE) } }
                        sourceDesc { listWit { "\n" @for one in &self.witnesses {
                            witness xml:id=(one.siglum) { (printable(&one.description())) } "\n"
                        } } }
                    }
                    encodingDesc { variantEncoding method="parallel-segmentation" location="internal" {} }
                }
                text xml:lang="ar" { body { p { "\n" @for row in &self.rows {
                    @if let [all] = &row.readings[..] { (printable(&all.text)) } @else {
                        // No reading is a <lem>: that would be an editor's choice.
                        app { @for one in &row.readings {
                            rdg wit={ "#" (one.witnesses.join(" #")) } type=(kind(one)) { (printable(&one.text)) }
                        } }
                    }
                    "\n"
                } } } }
            }
        };
        document.into_string() + "\n"
    }
}
