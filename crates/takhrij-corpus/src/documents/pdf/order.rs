//! Putting the lines that `pdftotext` writes into the order of reading.
//!
//! It turns each run of Arabic letters round, and marks it. The digits, marks and Latin words
//! between the runs stay as they stand from left to right, and the runs follow the direction of
//! most of the page. So a quote mark lands on the wrong side of its colon.

use unicode_bidi::{Level, ParagraphBidiInfo};

use crate::readers::text::has_arabic;

const RIGHT_TO_LEFT: char = '\u{202B}';
const LEFT_TO_RIGHT: char = '\u{202A}';
const END: char = '\u{202C}';
/// An invisible Arabic letter, after which digits are ordered as they are in Arabic.
const ARABIC_MARK: char = '\u{61C}';

/// The text of one `page`, with as many lines.
pub(super) fn as_read(page: &str) -> String {
    // Only on a page that runs from the right are the other runs marked.
    let from_right = page.contains(LEFT_TO_RIGHT);
    let read = |line: &str| {
        // The number of an item stays in front, where a list runs from the left.
        let item = line.split_once(". ").filter(|(number, _)| number.parse::<u16>().is_ok());
        match item {
            Some((number, rest)) => format!("{number}. {}", ordered(rest, from_right)),
            None => ordered(line, from_right),
        }
    };
    page.split('\n').map(read).collect::<Vec<_>>().join("\n")
}

fn ordered(line: &str, from_right: bool) -> String {
    let mut runs: Vec<&str> = line.split([RIGHT_TO_LEFT, LEFT_TO_RIGHT, END]).collect();
    let count = |test: fn(&char) -> bool| line.chars().filter(test).count();
    let is_arabic = count(|c| matches!(c, 'ء'..='ي')) > count(char::is_ascii_alphabetic);
    if runs.len() == 1 {
        return line.to_owned();
    } else if is_arabic != from_right {
        runs.reverse();
    }
    let turned = |run: &str| {
        if !is_arabic || has_arabic(&run.replace(|c: char| !c.is_alphabetic(), "")) {
            return run.to_owned();
        }
        let run = format!("{ARABIC_MARK}{run}");
        let order = ParagraphBidiInfo::new(&run, Some(Level::rtl()));
        order.reorder_line(0..run.len()).replace(ARABIC_MARK, "")
    };
    runs.into_iter().map(turned).collect()
}
