//! Text for a terminal: styled, wrapped, and safe whatever a paste or a book holds.

use std::fmt::Write;
use std::io::IsTerminal;

use anstyle::{AnsiColor, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Longer lines are hard to read.
const WIDEST: usize = 110;
const NARROWEST: usize = 20;

/// What a stretch of text is for. Colour is dropped off a terminal and under `NO_COLOR`, so no
/// meaning may rest on it alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Strong,
    Faint,
    Good,
    Caution,
    Alert,
}

impl Tone {
    fn style(self) -> Style {
        match self {
            Self::Plain => Style::new(),
            Self::Strong => Style::new().bold(),
            Self::Faint => Style::new().dimmed(),
            Self::Good => AnsiColor::Green.on_default().bold(),
            Self::Caution => AnsiColor::Yellow.on_default().bold(),
            Self::Alert => AnsiColor::Red.on_default().bold(),
        }
    }
}

pub(crate) struct Page {
    text: String,
    /// `None` off a terminal, where a paragraph stays on one line for `grep` and for copying.
    width: Option<usize>,
}

impl Page {
    pub(super) fn for_stream(stream: impl IsTerminal) -> Self {
        let measure = || terminal_size::terminal_size().map_or(80, |(width, _)| width.0.into());
        let width = stream.is_terminal().then(|| usize::clamp(measure(), NARROWEST, WIDEST));
        Self { text: String::new(), width }
    }

    pub(super) fn unwrapped() -> Self {
        Self { text: String::new(), width: None }
    }

    pub(super) fn as_str(&self) -> &str {
        &self.text
    }

    pub(crate) fn blank(&mut self) {
        self.text.push('\n');
    }

    /// The title of a section, after a blank line.
    pub(crate) fn heading(&mut self, indent: usize, text: &str) {
        self.blank();
        self.line(indent, Tone::Strong, text);
    }

    /// A paragraph in one tone.
    pub(crate) fn line(&mut self, indent: usize, tone: Tone, text: &str) {
        self.spans(indent, &[(tone, text)]);
    }

    /// A paragraph, wrapped at spaces. Line breaks within it count as spaces.
    pub(crate) fn spans(&mut self, indent: usize, spans: &[(Tone, &str)]) {
        self.hanging(indent, indent, spans);
    }

    /// A paragraph whose first line and further lines are indented differently.
    pub(crate) fn hanging(&mut self, first: usize, further: usize, spans: &[(Tone, &str)]) {
        let toned = spans
            .iter()
            .flat_map(|&(tone, text)| text.chars().filter_map(harmless).map(move |c| (tone, c)));
        let toned: Vec<(Tone, char)> = toned.collect();
        let mut column = first;
        self.pad(first);
        let words = toned.split(|&(_, c)| c == ' ').filter(|word| !word.is_empty());
        for (at, word) in words.enumerate() {
            let length: usize = word.iter().filter_map(|(_, c)| c.width()).sum();
            if at > 0 && self.width.is_some_and(|width| column + 1 + length > width) {
                self.blank();
                self.pad(further);
                column = further;
            } else if at > 0 {
                self.pad(1);
                column += 1;
            }
            for run in word.chunk_by(|a, b| a.0 == b.0) {
                self.styled(run[0].0, &run.iter().map(|&(_, c)| c).collect::<String>());
            }
            column += length;
        }
        self.blank();
    }

    /// A faint `head` with its spaces kept, and then `text`, wrapped beside it.
    pub(crate) fn row(&mut self, head: &str, tone: Tone, text: &str) {
        let head: String = head.chars().filter_map(harmless).collect();
        self.styled(Tone::Faint, if text.is_empty() { head.trim_end() } else { &head });
        let start = self.text.len();
        self.hanging(head.width(), head.width(), &[(tone, text)]);
        self.text.replace_range(start..start + head.width(), "");
    }

    /// Rows in aligned columns, each column in its own tone. They are not wrapped.
    pub(crate) fn table<const N: usize>(&mut self, tones: [Tone; N], rows: &[[String; N]]) {
        let clean = |cell: &String| cell.chars().filter_map(harmless).collect::<String>();
        let rows: Vec<[String; N]> = rows.iter().map(|row| row.each_ref().map(clean)).collect();
        let widths: [usize; N] =
            std::array::from_fn(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0));
        for row in &rows {
            let mut gap = 0;
            for ((cell, width), tone) in row.iter().zip(widths).zip(tones) {
                if !cell.is_empty() {
                    self.pad(std::mem::take(&mut gap));
                    self.styled(tone, cell);
                }
                gap += width - cell.width() + if width > 0 { 2 } else { 0 };
            }
            self.blank();
        }
    }

    fn pad(&mut self, spaces: usize) {
        self.text.extend(std::iter::repeat_n(' ', spaces));
    }

    fn styled(&mut self, tone: Tone, text: &str) {
        let style = tone.style();
        let _ = write!(self.text, "{style}{text}{style:#}");
    }
}

/// What to print for `c`, so that it can neither command the terminal nor reorder the line.
fn harmless(c: char) -> Option<char> {
    match c {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}' => None,
        _ if c.is_control() => Some('\u{FFFD}'),
        _ => Some(c),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(width: usize) -> Page {
        Page { text: String::new(), width: Some(width) }
    }

    #[test]
    fn wraps_at_spaces_and_counts_no_width_for_vowel_marks() {
        let mut page = page(12);
        page.hanging(0, 2, &[(Tone::Plain, "كَتَبَ كَتَبَ كَتَبَ one\ntwo three")]);
        assert_eq!(page.text, "كَتَبَ كَتَبَ كَتَبَ\n  one two\n  three\n");
    }

    #[test]
    fn control_characters_are_never_printed() {
        let mut page = page(40);
        page.line(0, Tone::Plain, "a\u{1b}[2Jb\u{9b}c\u{202e}d\re");
        assert_eq!(page.text, "a\u{fffd}[2Jb\u{fffd}cd e\n");
    }

    #[test]
    fn a_tone_may_change_inside_a_word() {
        let mut page = page(40);
        page.spans(0, &[(Tone::Strong, "a"), (Tone::Plain, "b c")]);
        assert_eq!(page.text, "\u{1b}[1ma\u{1b}[0mb c\n");
    }

    #[test]
    fn columns_line_up_without_trailing_spaces() {
        let mut page = page(40);
        let rows = [["one", "1"], ["three", ""], ["", "2"]].map(|row| row.map(String::from));
        page.table([Tone::Plain; 2], &rows);
        assert_eq!(page.text, "one    1\nthree\n       2\n");
    }
}
