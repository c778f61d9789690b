//! The witnesses' texts side by side. `docs/json.md` describes the JSON.

use std::ops::Range;

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::report::Role;
use takhrij_text::collation::{self, Variant};

use super::parallels::bytes_of;
use super::wording::Seed;
use super::{Family, Member, Reader, died, resolve};
use crate::error::{Error, Result};
use crate::index::{DocId, Index};
use crate::offsets::CodePoints;
use crate::witness::is_critical;
use crate::{Library, Span, Witness};

/// The table grows with the square of the witnesses.
const MOST_WITNESSES: usize = 500;
/// A report in a longer passage is located by this many of the others.
const GUIDES: usize = 4;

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

/// A doc, and the words of it to compare.
type Text = (DocId, Range<usize>);

impl Library {
    /// [`Self::compare`] where `text` is a list of `ref`s, and else [`Self::compare_family`].
    pub fn compare_typed(&self, text: &str, most: usize) -> Result<Collation> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let refs = words.iter().filter(|word| word.find('@').is_some_and(|at| at > 0)).count();
        match words.len() > 1 && 2 * refs >= words.len() {
            true => self.compare(&words),
            false => self.compare_family(text, most),
        }
    }

    /// Aligns the reports at two `ref`s or more. Their order makes no difference.
    pub fn compare(&self, refs: &[&str]) -> Result<Collation> {
        self.index.vouch(|| {
            let index = &self.index;
            if refs.len() > MOST_WITNESSES {
                return Err(Error::Input(format!("compare {MOST_WITNESSES} refs at most")));
            }
            let not_a_ref = || Error::Input("give several refs, or one text, but not both".into());
            let docs = refs.iter().map(|text| resolve(index, text)?.ok_or_else(not_a_ref));
            let mut docs = docs.collect::<Result<Vec<_>>>()?;
            docs.sort_unstable();
            docs.dedup();
            if docs.len() < 2 {
                return Err(Error::Input("give the refs of two different reports or more".into()));
            }
            collate(index, texts_at(index, &docs)?, "")
        })
    }

    /// Aligns up to `most` witnesses of the report that a `ref` or a text stands for.
    pub fn compare_family(&self, text: &str, most: usize) -> Result<Collation> {
        self.index.vouch(|| {
            if !(2..=MOST_WITNESSES).contains(&most) {
                return Err(Error::Input(format!("the limit must be from 2 to {MOST_WITNESSES}")));
            }
            let nothing = |summary| Ok(Collation { summary, ..Collation::default() });
            let family = match self.family(text)? {
                Ok(family) => family,
                Err(summary) => return nothing(summary),
            };
            let mut texts = family.texts(&self.index);
            if texts.len() < 2 {
                return nothing(
                    "No other witness of this report was found to compare it with.".into(),
                );
            }
            let left = texts.len().saturating_sub(most);
            texts.truncate(most);
            let more = if left > 0 {
                format!(" The limit leaves out {left} more.")
            } else {
                String::new()
            };
            collate(&self.index, texts, &more)
        })
    }
}

impl Family {
    /// The anchor, then a witness from each work, the most cited and the earliest first, and so on.
    fn texts(&self, index: &Index) -> Vec<Text> {
        let mut members: Vec<&Member> = self.same().filter(|m| m.follows.is_none()).collect();
        members.sort_by(|a, b| b.closeness.total_cmp(&a.closeness));
        members.sort_by_key(|member| member.doc != self.anchor);
        let earliest = self.earliest(index, |member| self.may_share_top(member)).map(|m| m.doc);
        let mut taken = vec![0; index.works.len()];
        let mut ranked = Vec::new();
        for member in members {
            let (doc, turn) = (member.doc, &mut taken[index.held_edition(member.doc).work]);
            let cited = std::cmp::Reverse(index.work(doc).cited);
            ranked.push((
                (doc != self.anchor, Some(doc) != earliest, *turn, cited, died(index, doc)),
                member,
            ));
            *turn += 1;
        }
        ranked.sort_by_key(|(rank, _)| *rank);
        let text = |member: &Member| {
            // Without a chain to open it, a quotation cannot be told from the prose around it.
            let bounded = member.lead.end == member.text.start && !member.narrators.is_empty();
            let slight = member.text.len() <= member.shared.len() + 6;
            let start = if slight || bounded { member.text.start } else { member.shared.start };
            // An author who quotes a report within his own words may go on after it without a mark.
            let is_entry =
                index.doc(member.doc).chain > 0 && !is_critical(index.work(member.doc).kind);
            let ends = slight || (bounded && is_entry);
            (member.doc, start..if ends { member.text.end } else { member.shared.end })
        };
        ranked.into_iter().map(|(_, member)| text(member)).collect()
    }
}

/// The text of each doc: the report in it that is most like the others, or else its first.
fn texts_at(index: &Index, docs: &[DocId]) -> Result<Vec<Text>> {
    let reader = Reader::new(index);
    let mut passages = Vec::new();
    for &id in docs {
        if reader.antecedent(id) != id {
            let (entry, report) = (index.reference(id), index.reference(reader.antecedent(id)));
            return Err(Error::Input(format!(
                "{entry} gives a chain and leaves its text to the report before it; compare {report}"
            )));
        }
        let doc = index.doc(id);
        let passage = reader.passage(index.forms(&doc), doc.chain as usize);
        let whole = reader.whole_text(&passage);
        passages.push((id, Seed::new(passage.words[whole.clone()].to_vec()), whole, passage));
    }
    let mut texts = Vec::new();
    for (id, _, whole, passage) in &passages {
        index.stop.check()?;
        let others = passages.iter().filter(|other| other.0 != *id).take(GUIDES);
        let overlaps = others.map(|other| other.1.overlap(&passage.words));
        let best =
            overlaps.filter(|o| o.phrased >= 10.0).max_by(|a, b| a.shared.total_cmp(&b.shared));
        let is_report =
            index.report(*id)?.role == Role::Report && !is_critical(index.work(*id).kind);
        texts.push(match best {
            Some(overlap) if is_report => (*id, reader.text_around(passage, &overlap.span)),
            Some(overlap) => (*id, overlap.span),
            None => (*id, whole.clone()),
        });
    }
    Ok(texts)
}

/// A to Z, then AA, AB and so on.
fn siglum(at: usize) -> String {
    let head = (at / 26).checked_sub(1).map(siglum).unwrap_or_default();
    format!("{head}{}", char::from(b'A' + (at % 26) as u8))
}

fn collate(index: &Index, mut texts: Vec<Text>, remark: &str) -> Result<Collation> {
    texts.sort_by_key(|(doc, _)| (died(index, *doc), *doc));
    let (mut witnesses, mut stretches) = (Vec::new(), Vec::new());
    let cues = Reader::new(index).cues;
    for (at, (doc, words)) in texts.iter_mut().enumerate() {
        // Editions differ on whether "he said" ends the chain or opens the text.
        let forms = index.forms(&index.doc(*doc)).get(words.clone()).unwrap_or_default();
        words.start += forms.iter().take_while(|form| cues.says.contains(form)).count();
        let witness = Witness::read(index, *doc)?;
        let bytes = bytes_of(&witness.arabic, words).unwrap_or_default();
        let compared = CodePoints::new(&witness.arabic).span(bytes.clone());
        witnesses.push(Collated { siglum: siglum(at), witness, compared });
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
    let differences = match rows.iter().filter(|row| row.readings.len() > 1).count() {
        0 => "agree in every word".to_owned(),
        1 => "differ at 1 place".to_owned(),
        places => format!("differ at {places} places"),
    };
    Ok(Collation {
        summary: format!("{} witnesses {differences}.{remark}", witnesses.len()),
        base: Some(siglum(table.base)),
        witnesses,
        rows,
    })
}
