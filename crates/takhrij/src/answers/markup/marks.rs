//! A text with stretches marked, and words tied to their counterparts.

use maud::{Markup, html};

use takhrij_text::input::FILLER;

use crate::answers::printable::printable;
use crate::offsets::Span;

/// How a stretch is marked: a class, and what a screen reader says before it.
#[derive(Clone, Copy, PartialEq)]
pub struct Mark<'a> {
    pub class: &'static str,
    pub label: &'a str,
}

/// Words of the Quran inside a report.
pub const VERSE: Mark = Mark { class: "verse", label: "" };

#[derive(Clone, Copy)]
struct Letter<'a> {
    letter: char,
    mark: Option<Mark<'a>>,
    /// A place in `Marked::ties`.
    word: Option<usize>,
}

pub struct Marked<'a> {
    letters: Vec<Letter<'a>>,
    /// For each tied word, the numbers that it shares with its counterparts.
    ties: Vec<String>,
}

impl<'a> Marked<'a> {
    pub fn new(text: &str) -> Self {
        let letters = text.chars().map(|letter| Letter { letter, mark: None, word: None });
        Self { letters: letters.collect(), ties: Vec::new() }
    }

    fn range(&self, [start, end]: Span) -> std::ops::Range<usize> {
        let end = end.min(self.letters.len());
        start.min(end)..end
    }

    /// A later mark covers an earlier one.
    pub fn mark(&mut self, span: Span, mark: Mark<'a>) {
        let range = self.range(span);
        self.letters[range].iter_mut().for_each(|letter| letter.mark = Some(mark));
    }

    pub(super) fn tie(&mut self, span: Span, number: usize) {
        let range = self.range(span);
        match self.letters[range.clone()].first().and_then(|first| first.word) {
            Some(word) if self.ties[word].split(' ').any(|has| has == number.to_string()) => {}
            Some(word) => self.ties[word] += &format!(" {number}"),
            None => {
                let word = Some(self.ties.len());
                self.letters[range].iter_mut().for_each(|letter| letter.word = word);
                self.ties.push(number.to_string());
            }
        }
    }

    pub(super) fn words_in(&self, span: Span) -> usize {
        let words = self.letters[self.range(span)].split(|one| one.letter.is_whitespace());
        words.filter(|word| word.iter().any(|one| one.letter.is_alphanumeric())).count()
    }

    pub(super) fn is_blank(&self, span: Span) -> bool {
        self.letters[self.range(span)].iter().all(is_space)
    }

    pub fn all(&self) -> Markup {
        self.stretch([0, usize::MAX])
    }

    pub(super) fn stretch(&self, span: Span) -> Markup {
        let letters = &self.letters[self.range(span)];
        let start = letters.iter().position(|one| !is_space(one)).unwrap_or(0);
        let end = letters.iter().rposition(|one| !is_space(one)).map_or(0, |last| last + 1);
        html! {
            @for run in letters[start..end].chunk_by(|a, b| a.mark == b.mark) {
                @match run[0].mark {
                    Some(Mark { class, label }) => mark class=(class) {
                        @if !label.is_empty() { span.unseen { (label) ": " } }
                        (self.words(run))
                    },
                    None => (self.words(run)),
                }
            }
        }
    }

    fn words(&self, letters: &[Letter]) -> Markup {
        html! {
            @for run in letters.chunk_by(|a, b| a.word == b.word) {
                @let text = printable(&run.iter().map(|one| one.letter).collect::<String>());
                @match run[0].word {
                    Some(word) => span data-w=(self.ties[word]) { (text) },
                    None => (text),
                }
            }
        }
    }
}

fn is_space(one: &Letter) -> bool {
    one.letter.is_whitespace() || one.letter == FILLER
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_count_code_points_and_markup_stays_text() {
        let mut text = Marked::new(" 🌹 <b>figs\u{2060} oil ");
        text.mark([3, 10], Mark { class: "added", label: "Added" });
        text.tie([6, 10], 4);
        text.tie([6, 10], 7);
        text.mark([90, 99], Mark { class: "beyond", label: "" });
        assert_eq!(
            text.all().into_string(),
            "🌹 <mark class=\"added\"><span class=\"unseen\">Added: </span>&lt;b&gt;\
             <span data-w=\"4 7\">figs</span></mark> oil"
        );
    }
}
