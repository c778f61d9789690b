//! The verdict on Arabic, in its own letters or by sound. Its words are there or they are not, so
//! shares are enough.

use super::Verdict;
use crate::matching::changes::ChangeKind;
use crate::matching::changes::Correspondence;
use crate::matching::coverage::Coverage;
use crate::matching::paste::reading::Mode;
use crate::matching::search::Search;
use crate::matching::search::hit::Hit;

/// This many words in a row do not come together by chance.
const LONG_RUN: usize = 10;

pub(crate) fn verdict(
    search: &Search,
    hit: &Hit,
    coverage: &Coverage,
    found: &Correspondence,
) -> Verdict {
    let words = &coverage.words;
    let share = coverage.share(|term| term.promise.max(1.0));
    let linked = words.iter().filter(|word| word.linked).count();
    let runs = found.links.chunk_by(|a, b| b.0 == a.0 + 1 && b.1 == a.1 + 1);
    let run = runs.map(<[_]>::len).max().unwrap_or(0);
    // Words picked from all over a report do not quote it.
    let gaps = found.differences.iter().filter(|difference| difference.kind == ChangeKind::Omitted);
    let compact = 3 * gaps.count() <= linked;
    let score = hit.alignment.score;

    let (is_found, is_similar) = if search.query.mode == Some(Mode::Sounded) {
        // Many words sound alike, so each must earn more than chance would give it.
        let each = score / words.len().max(1) as f32;
        (share >= 0.7 && each >= 4.0 && score >= 10.0, share >= 0.5 && each >= 3.0 && score >= 9.0)
    } else {
        let embedded = search.reading.unreadable && 2 * run >= LONG_RUN;
        let whole = linked == words.len() && run == linked;
        let mostly = share >= 0.75 && compact && score >= 18.0 || share >= 0.5 && run >= LONG_RUN;
        (
            whole || mostly || embedded,
            run >= 2 && (share >= 0.4 || share >= 0.25 && score >= 18.0) || run >= LONG_RUN,
        )
    };
    match (is_found, is_similar) {
        (true, _) => Verdict::Found,
        (_, true) => Verdict::Similar,
        _ => Verdict::NotFound,
    }
}
