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

/// In phrases.
const SHORTEST_LINE: usize = 7;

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
    /// How many bytes of `text` come before the clause that was asked about.
    #[serde(skip)]
    pub(crate) focus: usize,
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
    /// Where the words stand in the whole text.
    #[serde(skip)]
    span: Span,
    /// The edition's pause before them, as English marks it.
    #[serde(skip)]
    pause: Option<char>,
    #[serde(skip)]
    is_honorific: bool,
}

impl Phrase {
    fn new(arabic: &Arabic, places: &CodePoints, Glossed { words, english }: Glossed) -> Self {
        // The parts of a word that an edition fuses share one span, which is shown once.
        let start = words.start.checked_sub(1).map_or(0, |at| arabic.words[at].span.end);
        let bytes = arabic.bytes(&words);
        let bytes = bytes.start.max(start)..bytes.end.max(start);
        let pause = arabic.before(words.start).chars().find_map(|mark| match mark {
            '.' | ':' | '!' | ',' => Some(mark),
            '،' | '؛' => Some(','),
            '؟' => Some('?'),
            _ => None,
        });
        let (arabic, span) = (arabic.text[bytes.clone()].to_owned(), places.span(bytes));
        Self { arabic, gloss: english, span, pause, is_honorific: false }
    }

    /// The `glossed` words, with the honorifics between them.
    fn all(arabic: &Arabic, places: &CodePoints, glossed: Vec<Glossed>) -> Vec<Self> {
        let mut phrases: Vec<Self> = Vec::new();
        for own in glossed {
            let words = arabic.before(own.words.start).trim_matches(|c: char| !c.is_alphabetic());
            if let Some(span) = phrases.last().map(|last| last.span).filter(|_| !words.is_empty()) {
                let (arabic, gloss) = (words.to_owned(), honorific(words).map(Into::into));
                phrases.push(Self { arabic, gloss, span, pause: None, is_honorific: true });
            }
            phrases.push(Self::new(arabic, places, own));
        }
        phrases
    }
}

impl Meaning {
    /// What these `words` of a report say. They are no critic's own, even where his book has them.
    pub(crate) fn of(index: &Index, report: &Renderer, words: Range<usize>) -> Vec<Self> {
        let all = report.render(words.clone(), Idiom::Reports).into_iter();
        all.map(|rendered| Self::new(index, &report.arabic, rendered, words.len())).collect()
    }

    /// The report from its text on, row by row. Empty where its translation cannot be aligned.
    pub(crate) fn rows(
        index: &Index,
        report: &Renderer,
        words: Range<usize>,
        idiom: Idiom,
    ) -> Vec<Self> {
        let rows = report.rows(words, idiom).into_iter().flatten();
        rows.map(|row| Self::new(index, &report.arabic, row, MOST_GLOSSED)).collect()
    }

    /// The machine gloss of any `text`. `None` where too little of it is known.
    pub(crate) fn gloss(index: &Index, text: &str, idiom: Idiom) -> Option<Self> {
        let arabic = Arabic::new(text);
        let words = 0..arabic.words.len().min(MOST_GLOSSED);
        let by = By::Gloss(arabic.gloss(index, words.clone(), idiom)?);
        Some(Self::new(index, &arabic, Rendered { words, by }, 0))
    }

    /// A long gloss cut at its pauses into lines, each of which can stand under its own Arabic.
    pub(crate) fn lines(&self) -> Vec<Self> {
        if self.source != MeaningSource::Gloss {
            return vec![self.clone()];
        }
        let mut length = 0;
        let goes_on = |_: &Phrase, next: &Phrase| {
            let most = if next.pause.is_some() { SHORTEST_LINE } else { 2 * SHORTEST_LINE };
            length = if length < most || next.is_honorific { length + 1 } else { 0 };
            length > 0
        };
        let line = |phrases: &[Phrase]| Self {
            text: running_text(phrases),
            arabic: [phrases[0].span[0], phrases[phrases.len() - 1].span[1]],
            phrases: phrases.to_vec(),
            label: self.label.clone(),
            language: self.language.clone(),
            reference: None,
            source: self.source,
            focus: 0,
        };
        self.phrases.chunk_by(goes_on).map(line).collect()
    }

    fn new(index: &Index, arabic: &Arabic, rendered: Rendered, asked: usize) -> Self {
        let places = CodePoints::new(&arabic.text);
        let span = places.span(arabic.bytes(&rendered.words));
        let is_wider = rendered.words.len() > asked + (asked / 2).max(2);
        let phrases =
            |all: Vec<Glossed>| all.into_iter().map(|it| Phrase::new(arabic, &places, it));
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
            focus: 0,
        };
        match rendered.by {
            By::Own { translated, words, focus } => {
                let by = translator(&translated.translation.translator);
                let (label, language) =
                    (msg!(meaning_own, is_wider, by), &translated.translation.language);
                let [text, focused] =
                    [words.start, focus].map(|start| translated.text(&(start..words.end)));
                let focus = text.len().saturating_sub(focused.len());
                Self { focus, ..meaning(MeaningSource::Translation, label, language, text) }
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
                        .gloss(index, words.clone(), Idiom::Reports)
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
                let phrases = Phrase::all(arabic, &places, glossed);
                let text = running_text(&phrases);
                Self { phrases, ..meaning(MeaningSource::Gloss, msg!(gloss), "en", &text) }
            }
        }
    }
}

/// The phrases in a line, with the edition's own pauses.
fn running_text(phrases: &[Phrase]) -> String {
    let mut text = String::new();
    for phrase in phrases {
        let english = match (&phrase.gloss, phrase.is_honorific) {
            (Some(gloss), true) => format!("({gloss})"),
            (None, true) => continue,
            (gloss, _) => gloss.clone().unwrap_or("[?]".into()),
        };
        if !text.is_empty() {
            text.extend(phrase.pause.into_iter().chain((!english.is_empty()).then_some(' ')));
        }
        text += &english;
    }
    text
}
