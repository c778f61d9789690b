//! The lines that Tesseract reads, with their places in the picture.

use std::ops::Range;

use crate::readers::text::has_arabic;

/// Tesseract's confidence, from 0 to 100, is below this where it makes words up.
const DOUBTFUL: f32 = 60.0;
/// It gives clear print 90 or more, and a word with one wrong letter may still get 80.
const SURE: f32 = 88.0;
/// A line of fewer words is mostly a name, a time or a label.
const SENTENCE: usize = 4;

#[derive(Clone)]
pub(super) struct Word {
    pub(super) text: String,
    confidence: f32,
    pub(super) columns: Range<u32>,
    pub(super) rows: Range<u32>,
}

impl Word {
    pub(super) fn is_doubtful(&self) -> bool {
        self.confidence < DOUBTFUL
    }

    pub(super) fn is_sure(&self) -> bool {
        self.confidence >= SURE
    }
}

#[derive(Clone)]
pub(super) struct Line {
    pub(super) words: Vec<Word>,
    width: usize,
    pub(super) rows: Range<u32>,
}

/// Reads Tesseract's TSV, which has a row for each line and then one for each of its words.
/// `scale` is the size at which it was shown the picture.
pub(super) fn parse(table: &str, scale: f32) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for row in table.lines() {
        let cells: Vec<&str> = row.split('\t').collect();
        let &[level, _, _, _, _, _, left, top, width, height, confidence, text] = &cells[..] else {
            continue;
        };
        let [left, top, width, height] =
            [left, top, width, height].map(|it| (it.parse().unwrap_or(0.0) / scale) as u32);
        let (columns, rows) = (left..left.saturating_add(width), top..top.saturating_add(height));
        let text = text.replace(['\u{200E}', '\u{200F}'], "");
        match (level, lines.last_mut()) {
            ("4", _) => lines.push(Line { words: Vec::new(), width: columns.len(), rows }),
            ("5", Some(line)) if !text.trim().is_empty() => {
                let confidence = confidence.parse().unwrap_or(0.0);
                line.words.push(Word { text, confidence, columns, rows });
            }
            _ => {}
        }
    }
    lines.retain(|line| !line.words.is_empty());
    lines
}

impl Line {
    pub(super) fn text(&self) -> String {
        self.words.iter().map(|word| &word.text[..]).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn is_arabic(&self) -> bool {
        2 * self.words.iter().filter(|word| has_arabic(&word.text)).count() > self.words.len()
    }

    pub(super) fn is_level_with(&self, other: &Self) -> bool {
        let middle = |line: &Self| line.rows.start.midpoint(line.rows.end);
        self.rows.contains(&middle(other)) && other.rows.contains(&middle(self))
    }

    /// Takes the words that `another` reading of it is surer of. They stay in doubt.
    pub(super) fn mend(&mut self, another: &Self) {
        if self.words.len() == another.words.len() {
            for (own, other) in self.words.iter_mut().zip(&another.words) {
                if own.is_doubtful() && other.confidence > own.confidence {
                    own.text.clone_from(&other.text);
                }
            }
        }
    }

    /// Whether it is long enough to be a quotation, and mostly guessed.
    pub(super) fn is_gibberish(&self) -> bool {
        self.words.len() >= SENTENCE && is_guessed(std::slice::from_ref(self))
    }

    /// The words that may be misread, if it is long enough to be a quotation.
    pub(super) fn doubts(&self) -> impl Iterator<Item = &str> {
        self.words
            .iter()
            .filter(|word| word.is_doubtful() && self.words.len() >= SENTENCE)
            .map(|word| word.text.trim_matches(|c: char| !c.is_alphanumeric()))
            .filter(|word| !word.is_empty())
    }

    /// Whether the `next` line is close under it, and is not the time that a chat puts there.
    pub(super) fn is_followed_by(&self, next: &Self) -> bool {
        let height = self.rows.len().max(next.rows.len());
        let is_time = next.words.len() <= 3
            && next.words.iter().any(|word| {
                word.text.split_once(':').is_some_and(|(hour, minute)| {
                    hour.ends_with(char::is_numeric) && minute.starts_with(char::is_numeric)
                })
            });
        !is_time && (self.rows.end..next.rows.start).len() < height
    }

    /// Whether it was broken before the `next` line only to fit the width of the `widest`.
    pub(super) fn runs_into(&self, next: &Self, widest: usize) -> bool {
        !self.text().ends_with(['.', '!', '?', '؟', ':'])
            && self.words.len() >= SENTENCE
            && 3 * self.width >= 2 * widest
            && self.is_arabic() == next.is_arabic()
    }
}

/// Whether half of the words or more are in doubt.
pub(super) fn is_guessed(lines: &[Line]) -> bool {
    let words = lines.iter().flat_map(|line| &line.words);
    2 * words.clone().filter(|word| word.is_doubtful()).count() >= words.count()
}

/// The width of the text, by its lines of several words. A phone's status bar is wider, and has few.
pub(super) fn widest(lines: &[Line]) -> usize {
    lines
        .iter()
        .filter(|line| line.words.len() >= SENTENCE)
        .map(|line| line.width)
        .max()
        .unwrap_or(usize::MAX / 2)
}
