//! The lines that Tesseract reads, with their places in the picture.

use std::ops::Range;

use crate::readers::text::has_arabic;

/// Tesseract's confidence, from 0 to 100, is below this where it makes words up.
const DOUBTFUL: f32 = 60.0;
/// A line of fewer words is mostly a name, a time or a label.
const SENTENCE: usize = 4;

#[derive(Clone)]
pub(super) struct Line {
    /// Each with Tesseract's confidence in it.
    words: Vec<(String, f32)>,
    width: usize,
    rows: Range<usize>,
}

/// Reads Tesseract's TSV, which has a row for each line and then one for each of its words.
pub(super) fn parse(table: &str) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for row in table.lines() {
        let cells: Vec<&str> = row.split('\t').collect();
        let &[level, _, _, _, _, _, _, top, width, height, confidence, text] = &cells[..] else {
            continue;
        };
        let [top, width, height] = [top, width, height].map(|it| it.parse().unwrap_or(0));
        let text = text.replace(['\u{200E}', '\u{200F}'], "");
        match (level, lines.last_mut()) {
            ("4", _) => lines.push(Line { words: Vec::new(), width, rows: top..top + height }),
            ("5", Some(line)) if !text.trim().is_empty() => {
                line.words.push((text, confidence.parse().unwrap_or(0.0)))
            }
            _ => {}
        }
    }
    lines.retain(|line| !line.words.is_empty());
    lines
}

impl Line {
    pub(super) fn text(&self) -> String {
        self.words.iter().map(|(word, _)| &word[..]).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn is_arabic(&self) -> bool {
        2 * self.words.iter().filter(|(word, _)| has_arabic(word)).count() > self.words.len()
    }

    pub(super) fn is_level_with(&self, other: &Self) -> bool {
        let middle = |line: &Self| line.rows.start.midpoint(line.rows.end);
        self.rows.contains(&middle(other)) && other.rows.contains(&middle(self))
    }

    /// Whether it is long enough to be a quotation, and mostly guessed.
    pub(super) fn is_gibberish(&self) -> bool {
        self.words.len() >= SENTENCE && is_guessed(std::slice::from_ref(self))
    }

    /// The words that may be misread, if it is long enough to be a quotation.
    pub(super) fn doubts(&self) -> impl Iterator<Item = &str> {
        let words = self
            .words
            .iter()
            .filter(|(_, confidence)| *confidence < DOUBTFUL && self.words.len() >= SENTENCE);
        words
            .map(|(word, _)| word.trim_matches(|c: char| !c.is_alphanumeric()))
            .filter(|word| !word.is_empty())
    }

    /// Whether it was broken before the `next` line only to fit the width of the `widest`.
    pub(super) fn runs_into(&self, next: &Self, widest: usize) -> bool {
        let height = self.rows.len().max(next.rows.len());
        let is_open = !self.text().ends_with(['.', '!', '?', '؟', ':']);
        // A chat puts the time under a message's last line.
        let is_time = next.words.len() <= 3
            && next.words.iter().any(|(word, _)| {
                word.split_once(':').is_some_and(|(hour, minute)| {
                    hour.ends_with(char::is_numeric) && minute.starts_with(char::is_numeric)
                })
            });
        is_open
            && !is_time
            && self.words.len() >= SENTENCE
            && 3 * self.width >= 2 * widest
            && next.rows.start < self.rows.end + height
            && self.is_arabic() == next.is_arabic()
    }
}

/// Whether half of the words or more are in doubt.
pub(super) fn is_guessed(lines: &[Line]) -> bool {
    let words = lines.iter().flat_map(|line| &line.words);
    2 * words.clone().filter(|(_, confidence)| *confidence < DOUBTFUL).count() >= words.count()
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
