//! A trace as a document to send on. One outline serves both formats.

mod html;
mod markdown;

pub(crate) use html::escaped;
use takhrij_text::clip::{ends, head, slice};

use super::{Match, Trace};
use crate::matching::changes::ChangeKind;
use crate::matching::verdict::Verdict;
use crate::offsets::Span;

enum Block {
    Heading(String),
    Paragraph(Vec<Run>),
    /// Someone's words: the paste, the Arabic or a translation.
    Quotation(Vec<Run>),
    List(Vec<Vec<Run>>),
}

struct Run(Style, String);

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Plain,
    Strong,
    /// A few words in either direction, within a sentence.
    Quoted,
    Added,
    Omitted,
}

fn plain(text: impl Into<String>) -> Run {
    Run(Style::Plain, text.into())
}

/// `text`, with its rising `spans` in `style`.
fn marked(text: &str, spans: &[Span], style: Style) -> Block {
    let (mut runs, mut end) = (Vec::new(), 0);
    for &span in spans {
        runs.extend([plain(slice(text, [end, span[0]])), Run(style, slice(text, span))]);
        end = span[1];
    }
    runs.push(plain(slice(text, [end, usize::MAX])));
    Block::Quotation(runs)
}

/// Control characters have no place in either format.
fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| c == '\n' || !c.is_control() && c != takhrij_text::input::FILLER)
}

impl Trace {
    /// The whole answer as Markdown. `paste` is the text that was traced.
    pub fn to_markdown(&self, paste: &str) -> String {
        markdown::write(&self.outline(paste))
    }

    /// The whole answer as one HTML page that loads nothing. `paste` is the text that was traced.
    pub fn to_html(&self, paste: &str) -> String {
        html::write(&self.outline(paste))
    }

    fn outline(&self, paste: &str) -> Vec<Block> {
        let first = self
            .matches
            .first()
            .filter(|_| matches!(self.verdict, Verdict::Found | Verdict::Similar));
        let mut blocks = vec![Block::Paragraph(vec![Run(Style::Strong, self.summary.clone())])];
        blocks.extend(self.notices.iter().map(|notice| Block::Paragraph(vec![plain(notice)])));
        blocks.extend(first.map(|first| Block::List(self.sources(first))));
        let citations = self.citations.iter().map(|checked| {
            let status = checked.status.map_or("not checked", |status| status.label());
            let rest = [&checked.summary]
                .into_iter()
                .chain(&checked.alternatives)
                .map(|line| plain(format!(" {line}")));
            let opening = [
                Run(Style::Quoted, checked.citation.text.clone()),
                plain(": "),
                Run(Style::Strong, status.into()),
                plain("."),
            ];
            opening.into_iter().chain(rest).collect()
        });
        blocks.extend(list("Its citations", citations.collect()));
        blocks.push(Block::Heading("The text as it was received".into()));
        blocks.push(marked(paste, first.map_or(&[], |first| &first.unsupported), Style::Added));
        if let Some(first) = first {
            blocks.extend(report(first));
            blocks.extend(list("The text against the book", differences(paste, first)));
            self.splices.iter().for_each(|splice| blocks.extend(report(&splice.source)));
            let others =
                self.matches.iter().skip(1).filter(|other| other.same_as_first).map(|other| {
                    let witness = &other.witness;
                    let mut runs = vec![
                        Run(Style::Strong, witness.short_citation()),
                        plain(format!(". {}. ", witness.about())),
                    ];
                    runs.extend(
                        other.comment.map(|span| Run(Style::Quoted, slice(&witness.arabic, span))),
                    );
                    runs
                });
            blocks.extend(list("Also in", others.collect()));
        }

        let mut searched = format!("Works searched: {}.", self.searched.works);
        for (label, titles) in
            [("", &self.searched.titles), ("Large works not held: ", &self.searched.not_held)]
        {
            searched
                .extend((!titles.is_empty()).then(|| format!(" {label}{}.", titles.join(", "))));
        }
        searched
            .extend(self.searched.incomplete.iter().map(|tier| format!(" {}", tier.sentence())));
        blocks.push(Block::Heading("What this does and does not say".into()));
        blocks.push(Block::Paragraph(vec![plain(searched)]));
        blocks.push(Block::Paragraph(vec![plain(
            "This answer was made by the program takhrij, which reports what the books say. “Found” does not mean authentic, and “not found” does not mean fabricated.",
        )]));
        blocks
    }

    fn sources(&self, first: &Match) -> Vec<Vec<Run>> {
        let closest =
            if self.verdict == Verdict::Found { "Closest wording" } else { "Similar text" };
        let family = self.family.as_ref().filter(|family| family.counts.same() > 1);
        let earliest = family.and_then(|family| family.earliest.as_ref());
        let named = [(closest, Some(&first.witness)), ("Earliest source held", earliest)];
        let named = named.into_iter().filter_map(|(label, witness)| {
            let (citation, by) = (witness?.short_citation(), witness?.byline());
            let by = if by.is_empty() { by } else { format!(", by {by}") };
            let by = witness?.cautions().iter().fold(by, |by, caution| format!("{by} ({caution})"));
            Some(vec![plain(format!("{label}: ")), Run(Style::Strong, citation), plain(by)])
        });
        named.chain(family.map(|family| vec![plain(family.sentence())])).collect()
    }
}

fn list(heading: &str, items: Vec<Vec<Run>>) -> Vec<Block> {
    if items.is_empty() {
        Vec::new()
    } else {
        vec![Block::Heading(heading.into()), Block::List(items)]
    }
}

fn report(found: &Match) -> Vec<Block> {
    let witness = &found.witness;
    let mut blocks = vec![
        Block::Heading(witness.short_citation()),
        Block::Paragraph(vec![plain(format!("{}. {}.", witness.about(), witness.editions()))]),
        marked(&witness.arabic, &found.omitted, Style::Omitted),
    ];
    for translation in
        witness.translations.iter().filter(|translation| translation.language == "en").take(1)
    {
        let by = translation
            .translator
            .as_ref()
            .map_or("Translator unknown:".into(), |name| format!("Translated by {name}:"));
        blocks.extend([
            Block::Paragraph(vec![plain(by)]),
            Block::Quotation(vec![plain(&translation.text)]),
        ]);
    }
    let grades = witness.grades.iter().map(|grade| {
        vec![plain(format!("{}: ", grade.author)), Run(Style::Quoted, grade.grade.clone())]
    });
    blocks.extend(list("Grades, as quoted", grades.collect()));
    blocks
}

fn differences(paste: &str, found: &Match) -> Vec<Vec<Run>> {
    let changes = found.changes.iter().filter(|change| change.kind != ChangeKind::Spelling);
    let item =
        |change: &super::Change| {
            let style =
                if change.kind <= ChangeKind::Speaker { Style::Strong } else { Style::Plain };
            let mut runs = vec![Run(style, change.summary.clone())];
            for (label, text, span) in [
                (" The text: ", paste, change.paste),
                (" The book: ", &found.witness.arabic[..], change.arabic),
            ] {
                runs.extend(span.into_iter().flat_map(|span| {
                    [plain(label), Run(Style::Quoted, ends(&slice(text, span), 24))]
                }));
            }
            runs.extend(
                change.machine_gloss.iter().map(|gloss| {
                    plain(format!(" Machine gloss, word by word: {}", head(gloss, 31)))
                }),
            );
            runs
        };
    changes.map(item).collect()
}
