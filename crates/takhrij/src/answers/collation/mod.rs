//! The witnesses' texts side by side. `docs/json.md` describes the JSON.

mod apparatus;

use std::ops::Range;

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_messages::msg;
use takhrij_text::collation::{self, Variant};

use super::meaning::Meaning;
use crate::error::Result;
use crate::matching::passage::Passage;
use crate::offsets::{CodePoints, Span};
use crate::rendering::Renderer;
use crate::storage::index::Index;
use crate::storage::witness::Witness;

/// A larger table is for a program, and not for a reader.
const MOST_RENDERED: usize = 24;

/// Witnesses aligned word by word.
#[derive(Debug, Clone, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Collation {
    /// The answer in plain words.
    pub summary: String,
    /// The witnesses, by the compiler's death. Empty where there are not two to compare.
    pub witnesses: Vec<Collated>,
    /// The siglum of the witness that agrees most with the others. Variants are named against it,
    /// which does not make it the original.
    pub base: Option<String>,
    /// Stretches over which the witnesses agree and differ in one way, in reading order.
    pub rows: Vec<CollationRow>,
}

/// A witness in a collation.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Collated {
    /// The letters that stand for it.
    pub siglum: String,
    /// The report.
    #[serde(flatten)]
    pub witness: Witness,
    /// The stretch of `arabic` that was compared.
    pub compared: Span,
    /// What that stretch says in English. Empty in a collation of more than 24 witnesses.
    pub meanings: Vec<Meaning>,
}

/// One stretch of all the witnesses.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CollationRow {
    /// Each witness's words, as its edition spells them.
    pub cells: Vec<String>,
    /// The different wordings, the base's first.
    pub readings: Vec<Reading>,
}

/// One wording of a stretch.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Reading {
    /// The words as the base spells them, or else the first of `witnesses`. It may be empty.
    pub text: String,
    /// The sigla of the witnesses that have it.
    pub witnesses: Vec<String>,
    /// How it differs from the base. `None` for the base's own.
    pub variant: Option<Variant>,
}

impl Reading {
    /// How it differs from the base, in a word or two.
    pub fn label(&self) -> &'static str {
        match self.variant {
            None => "",
            Some(Variant::Addition) => "adds",
            Some(Variant::Omission) => "lacks",
            Some(Variant::MovedHere) => "moved here",
            Some(Variant::MovedAway) => "moved away",
            Some(_) => "instead",
        }
    }
}

/// A to Z, then AA, AB and so on.
fn siglum(at: usize) -> String {
    let head = (at / 26).checked_sub(1).map(siglum).unwrap_or_default();
    format!("{head}{}", char::from(b'A' + (at % 26) as u8))
}

pub(crate) fn collate(
    index: &Index,
    mut texts: Vec<Passage>,
    left_out: usize,
) -> Result<Collation> {
    texts.sort_by_key(|text| (index.died(text.doc), text.doc));
    let (mut witnesses, mut stretches) = (Vec::new(), Vec::new());
    for (at, text) in texts.iter().enumerate() {
        let witness = Witness::read(index, text.doc)?;
        let bytes = text.bytes(&witness.arabic).unwrap_or_default();
        let compared = CodePoints::new(&witness.arabic).span(bytes.clone());
        let others = texts.iter().map(|other| other.doc).filter(|&doc| doc != text.doc);
        let report = (texts.len() <= MOST_RENDERED)
            .then(|| Renderer::new(index, &witness, "en").among(others));
        let meanings = report.map_or(Vec::new(), |it| Meaning::of(index, &it, text.words.clone()));
        witnesses.push(Collated { siglum: siglum(at), witness, compared, meanings });
        stretches.push(bytes);
    }
    let texts = witnesses.iter().zip(stretches).map(|(one, bytes)| &one.witness.arabic[bytes]);
    let texts: Vec<&str> = texts.collect();
    index.stop.check()?;
    let table = collation::collate(&texts);

    // The parts of a word that an edition fuses share one span, which is shown once.
    let mut shown = vec![0; texts.len()];
    let mut rows = Vec::new();
    for row in &table.rows {
        let cell = |(at, spans): (usize, &Vec<Range<usize>>)| {
            let mut spans = spans.clone();
            spans.dedup();
            let alone = spans.len() == 1;
            spans.retain(|span| alone || span.start >= shown[at]);
            shown[at] = spans.last().map_or(shown[at], |span| span.end);
            let words: Vec<&str> = spans.into_iter().map(|span| &texts[at][span]).collect();
            // A bracket may stand between a word and its conjunction.
            words.join(" ").replace(|c: char| c.is_ascii_punctuation() || "«»،؛".contains(c), "")
        };
        let cells: Vec<String> = row.cells.iter().enumerate().map(cell).collect();
        let reading = |reading: &collation::Reading| Reading {
            text: cells[reading.variant.map_or(table.base, |_| reading.texts[0])].clone(),
            witnesses: reading.texts.iter().map(|&at| siglum(at)).collect(),
            variant: reading.variant,
        };
        rows.push(CollationRow { readings: row.readings.iter().map(reading).collect(), cells });
    }
    let places = rows.iter().filter(|row| row.readings.len() > 1).count();
    let summary = msg!(collation_size, witnesses = witnesses.len(), places);
    Ok(Collation {
        summary: index
            .say(&summary.then(msg!(collation_left_out, count = left_out).when(left_out > 0))),
        base: Some(siglum(table.base)),
        witnesses,
        rows,
    })
}
