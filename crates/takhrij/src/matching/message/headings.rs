//! Citations that stand above their quotations, as in a list.

use std::ops::Range;

use itertools::Itertools;

use crate::matching::citation::Citation;

/// The most words, such as "Source", before a citation that opens a line.
const LONGEST_LABEL: usize = 1;

/// For each citation, whether it heads the words after it. `quoted` are the bytes of the stretches
/// that may be quotations. Only a list has headings: a single citation is the single quotation's.
pub(super) fn of(text: &str, citations: &[Citation], quoted: &[Range<usize>]) -> Vec<bool> {
    let is_followed = |cited: &Citation| quoted.last().is_some_and(|q| q.start > cited.bytes.start);
    let opens_the_list = |cited: &Citation| {
        let mut before = quoted.iter().take_while(|words| words.start < cited.bytes.start);
        before.all(|words| text[words.end..].trim_start_matches([' ', '*']).starts_with(':'))
    };
    let come_first =
        citations.first().is_some_and(opens_the_list) && citations.last().is_some_and(is_followed);
    let heads = |cited: &Citation| {
        let (before, after) = (&text[..cited.bytes.start], &text[cited.bytes.end..]);
        let (mut above, mut below) = (before.rsplit('\n'), after.split('\n'));
        let (label, rest) = (above.next().unwrap_or_default(), below.next().unwrap_or_default());
        let label = label.split_whitespace().filter(|word| word.contains(char::is_alphabetic));
        let is_blank = |line: Option<&str>| line.is_some_and(|line| line.trim().is_empty());
        let is_set_above = is_blank(above.next())
            && !is_blank(below.next())
            && !rest.contains(char::is_alphanumeric);
        let introduces = rest.trim_start_matches([' ', '*', ')', ']']).starts_with(':');
        label.count() <= LONGEST_LABEL
            && is_followed(cited)
            && (come_first
                || introduces
                || is_set_above && citations.last().is_some_and(is_followed))
    };
    let mut heads = citations.iter().map(heads).collect_vec();
    // Works that are named together stand before the same words.
    let next = |cited: &Citation| quoted.partition_point(|words| words.start < cited.bytes.start);
    let headed =
        citations.iter().zip(&heads).filter(|(_, heads)| **heads).map(|(own, _)| next(own));
    let headed = headed.dedup().collect_vec();
    for at in 0..heads.len() {
        let is_joined = at > 0 && heads[at - 1] && next(&citations[at - 1]) == next(&citations[at]);
        heads[at] = headed.len() > 1 && (heads[at] || is_joined);
    }
    heads
}
