//! What some Arabic words say, in the reader's language. `docs/translations.md` describes its JSON.

use std::ops::Range;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use takhrij_messages::{Message, msg};
use takhrij_text::phrases::{Glossed, Idiom, honorific};

use crate::offsets::{CodePoints, Span};
use crate::rendering::{Arabic, By, MOST_GLOSSED, Rendered, Renderer};
use crate::storage::index::Index;

/// What one stretch of Arabic says, and on whose word.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Meaning {
    /// Where it comes from.
    pub source: MeaningSource,
    /// That, in a plain phrase. It is to be shown wherever `text` is.
    pub label: String,
    /// The ISO 639-1 code of `text`.
    pub language: String,
    /// The translator's own words, or the gloss, in which `[?]` stands for an unknown word.
    pub text: String,
    /// The Arabic that it stands for. A translation is cut only at its pauses, so this may be more
    /// than was asked about.
    pub arabic: Span,
    /// For another witness's translation, that witness's `ref`.
    #[serde(rename = "ref")]
    pub reference: Option<String>,
    /// For a gloss, all its phrases. For another witness's translation, the words that it lacks.
    pub phrases: Vec<Phrase>,
}

/// Where a [`Meaning`] comes from, the most trustworthy first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MeaningSource {
    /// The report's own published translation.
    Translation,
    /// The translation of another witness, which has these words too.
    OtherWitness,
    /// A machine's gloss, phrase by phrase. It is no translation, and must not be quoted as one.
    Gloss,
}

/// A few Arabic words and their machine gloss.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Phrase {
    /// The words, as the edition has them.
    pub arabic: String,
    /// `None` where it is not known.
    pub gloss: Option<String>,
}

impl Phrase {
    fn new(arabic: &Arabic, Glossed { words, english }: Glossed) -> Self {
        // The parts of a word that an edition fuses share one span, which is shown once.
        let start = words.start.checked_sub(1).map_or(0, |at| arabic.words[at].span.end);
        let bytes = arabic.bytes(&words);
        Self { arabic: arabic.text[bytes.start.max(start)..bytes.end].to_owned(), gloss: english }
    }
}

impl Meaning {
    /// What these `words` of a report say.
    pub(crate) fn of(index: &Index, report: &Renderer, words: Range<usize>) -> Vec<Self> {
        let all = report.render(words.clone()).into_iter();
        all.map(|rendered| Self::new(index, &report.arabic, rendered, words.len())).collect()
    }

    /// The report from its text on, row by row. Empty where its translation cannot be aligned.
    pub(crate) fn rows(index: &Index, report: &Renderer, words: Range<usize>) -> Vec<Self> {
        let rows = report.rows(words).into_iter().flatten();
        rows.map(|row| Self::new(index, &report.arabic, row, MOST_GLOSSED)).collect()
    }

    /// The machine gloss of any `text`. `None` where too little of it is known.
    pub(crate) fn gloss(index: &Index, text: &str, idiom: Idiom) -> Option<Self> {
        let arabic = Arabic::new(text, idiom);
        Self::gloss_within(index, &arabic, 0..arabic.words.len())
    }

    pub(crate) fn gloss_within(
        index: &Index,
        arabic: &Arabic,
        words: Range<usize>,
    ) -> Option<Self> {
        let words = words.start..words.end.min(words.start + MOST_GLOSSED);
        let by = By::Gloss(arabic.gloss(index, words.clone())?);
        Some(Self::new(index, arabic, Rendered { words, by }, 0))
    }

    fn new(index: &Index, arabic: &Arabic, rendered: Rendered, asked: usize) -> Self {
        let span = CodePoints::new(&arabic.text).span(arabic.bytes(&rendered.words));
        let is_wider = rendered.words.len() > asked + (asked / 2).max(2);
        let phrases = |all: Vec<Glossed>| all.into_iter().map(|it| Phrase::new(arabic, it));
        let translator = |name: &Option<String>| {
            name.as_deref().map_or(msg!(translator_unknown), |name| {
                msg!(translated_by, name = Message::note(name))
            })
        };
        let meaning = |source, label: Message, language: &str, text: &str| Self {
            source,
            label: index.say(&label),
            language: language.to_owned(),
            text: text.to_owned(),
            arabic: span,
            reference: None,
            phrases: Vec::new(),
        };
        match rendered.by {
            By::Own { translated, words } => {
                let by = translator(&translated.translation.translator);
                let (label, language) =
                    (msg!(meaning_own, is_wider, by), &translated.translation.language);
                meaning(MeaningSource::Translation, label, language, translated.text(&words))
            }
            By::Lender { lender, words, unshared, is_same } => {
                let (translated, report) = (&lender.translated, &lender.witness.reference);
                let by = translator(&translated.translation.translator);
                let label =
                    msg!(meaning_lent, place = lender.witness.citation(), report, is_same, by);
                let runs =
                    unshared.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..run[run.len() - 1] + 1);
                let glossed = runs.flat_map(|words| {
                    arabic
                        .gloss(index, words.clone())
                        .unwrap_or(vec![Glossed { words, english: None }])
                });
                let language = &translated.translation.language;
                let text = words.iter().map(|run| translated.text(run)).join(" […] ");
                Self {
                    reference: Some(report.clone()),
                    phrases: phrases(glossed.collect()).collect(),
                    ..meaning(MeaningSource::OtherWitness, label, language, &text)
                }
            }
            By::Gloss(glossed) => {
                let (phrases, text) = with_running_text(arabic, glossed);
                Self { phrases, ..meaning(MeaningSource::Gloss, msg!(gloss), "en", &text) }
            }
        }
    }
}

/// The phrases with the honorifics between them, and all that in a line with the edition's pauses.
fn with_running_text(arabic: &Arabic, glossed: Vec<Glossed>) -> (Vec<Phrase>, String) {
    let (mut phrases, mut text) = (Vec::new(), String::new());
    for own in glossed {
        let before = if phrases.is_empty() { "" } else { arabic.before(own.words.start) };
        let blessing = before.trim_matches(|c: char| !c.is_alphabetic());
        if !blessing.is_empty() {
            let gloss = honorific(blessing);
            text.extend(gloss.map(|gloss| format!(" ({gloss})")));
            phrases.push(Phrase { arabic: blessing.into(), gloss: gloss.map(Into::into) });
        }
        text.extend(before.chars().find_map(|mark| match mark {
            '.' | ':' | '!' | ',' => Some(mark),
            '،' | '؛' => Some(','),
            '؟' => Some('?'),
            _ => None,
        }));
        let english = own.english.as_deref().unwrap_or("[?]");
        text.extend([if text.is_empty() || english.is_empty() { "" } else { " " }, english]);
        phrases.push(Phrase::new(arabic, own));
    }
    (phrases, text)
}
