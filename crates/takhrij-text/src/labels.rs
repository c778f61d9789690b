//! What chat programs and lists put around a text: times, senders, headings, item numbers, links and tags.

use std::ops::Range;

/// The most letters of a time stamp, and of a sender's name.
const LONGEST: usize = 40;
const LINKS: [&str; 3] = ["http://", "https://", "www."];

/// The bytes of the labels in `text`.
pub(crate) fn find(text: &str) -> Vec<Range<usize>> {
    let (mut labels, mut start) = (Vec::new(), 0);
    // A saying may be sent as a tag, with nothing beside it.
    let is_tag = |word: &str| word.starts_with(['#', '@']) || !word.contains(char::is_alphanumeric);
    let has_text = !text.split_whitespace().all(is_tag);
    for line in text.split_inclusive('\n') {
        let end = start + line.len();
        let bare = line.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '[');
        let rest = after_stamp(bare).or_else(|| after_item_number(bare));
        let rest = rest.or((end < text.len() && is_heading(bare)).then_some(""));
        labels.extend(rest.map(|rest| start..end - rest.len()));
        // Within a sentence a tag is one of its words, so only a run that ends the line counts.
        let mut is_last = true;
        let mut at = end;
        for word in line.split_inclusive(char::is_whitespace).rev() {
            at -= word.len();
            let is_link = LINKS.iter().any(|link| word.trim_start_matches('(').starts_with(link));
            is_last &= is_link || has_text && is_tag(word);
            labels.extend((is_link || is_last).then_some(at..at + word.len()));
        }
        start = end;
    }
    labels
}

/// What follows `[3/4/25, 9:15 PM] Zayd:`.
fn after_stamp(line: &str) -> Option<&str> {
    let (stamp, rest) = line.strip_prefix('[')?.split_once(']')?;
    let numbers = stamp.split(|c: char| !c.is_numeric()).filter(|run| !run.is_empty()).count();
    let is_stamp = stamp.len() <= LONGEST && stamp.contains(':') && (4..=6).contains(&numbers);
    let said = rest.split_once(':').filter(|(sender, _)| sender.chars().count() <= LONGEST);
    (is_stamp && stamp.contains(['/', '.'])).then(|| said.map_or(rest, |(_, said)| said))
}

/// Whether a line is one word and a small number: "Story 2".
fn is_heading(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_number = |word: &str| word.chars().count() <= 3 && word.chars().all(char::is_numeric);
    words.nth(1).is_some_and(is_number) && words.next().is_none()
}

/// What follows `1.` or `2)`.
fn after_item_number(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(char::is_numeric);
    let digits = line[..line.len() - rest.len()].chars().count();
    rest.strip_prefix(['.', ')']).filter(|rest| (1..=2).contains(&digits) && rest.starts_with(' '))
}
