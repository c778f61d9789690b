//! A talk written down with the time before each line, as captioning programs give it.

use super::Line;
use crate::documents::Position;

/// Fewer stamps may be a timetable's, or references to verses.
const FEWEST: usize = 5;

/// The time that opens a line, as `[00:01:06]` or `1:06` alone, in seconds, and the byte after it.
fn stamp(line: &Line) -> Option<(&str, u32, usize)> {
    let text = line.text.trim_start();
    let (time, length) = match text.strip_prefix(['[', '(']) {
        Some(rest) => rest.split_once([']', ')']).map(|(time, _)| (time, time.len() + 2))?,
        None => text.split(' ').next().map(|time| (time, time.len()))?,
    };
    let parts = time
        .split('.')
        .next()?
        .split(':')
        .map(|part| part.parse::<u8>().ok().filter(|&own| own < 60));
    let parts: Vec<u8> = parts.take(4).collect::<Option<_>>()?;
    let seconds = parts.iter().fold(0, |all, &own| 60 * all + u32::from(own));
    // A verse's number opens a line too, and has its words after it.
    let is_time =
        parts.len() == 3 || parts.len() == 2 && (time.starts_with('0') || line.bare() == time);
    is_time.then_some((time, seconds, line.text.len() - text.len() + length))
}

/// Returns whether the `lines` are a transcript. If not, they are left as they are.
pub(super) fn read(lines: &mut [Line]) -> bool {
    let times: Vec<u32> = lines.iter().filter_map(|line| Some(stamp(line)?.1)).collect();
    let written = lines.iter().filter(|line| !line.bare().is_empty()).count();
    if times.len() < FEWEST || 4 * times.len() < written || !times.is_sorted() {
        return false;
    }
    let mut opens = Some(Position::Body);
    for at in 0..lines.len() {
        let goes_on = lines.get(at + 1).is_some_and(|next| !next.bare().is_empty());
        let line = &mut lines[at];
        if let Some((time, _, end)) = stamp(line) {
            opens = Some(Position::Time(time.to_owned()));
            line.blank(0..end);
        }
        line.runs_on = goes_on;
        line.opens = opens.take_if(|_| !line.bare().is_empty());
    }
    true
}
