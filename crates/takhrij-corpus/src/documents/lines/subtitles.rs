//! SubRip and WebVTT. A sentence runs on through the numbers and times of its subtitles.

use super::Line;
use crate::documents::Position;

/// The time from which a subtitle is shown, if this is the line that says so.
fn start_time(line: &Line) -> Option<&str> {
    let (start, _) = line.bare().split_once("-->")?;
    let is_time =
        start.contains(':') && start.chars().all(|c| c.is_ascii_digit() || ":,. ".contains(c));
    start.trim().split([',', '.']).next().filter(|_| is_time)
}

/// Returns whether the `lines` are subtitles. If not, they are left as they are.
pub(super) fn read(lines: &mut [Line]) -> bool {
    let written = || lines.iter().filter(|line| !line.bare().is_empty());
    let is_vtt = written().next().is_some_and(|first| first.bare().starts_with("WEBVTT"));
    if !is_vtt && !written().take(4).any(|line| start_time(line).is_some()) {
        return false;
    }
    let (mut opens, mut in_subtitle, mut previous) = (None, false, String::new());
    for at in 0..lines.len() {
        let names_next = lines.get(at + 1).is_some_and(|next| start_time(next).is_some());
        let line = &mut lines[at];
        line.runs_on = true;
        if let Some(time) = start_time(line) {
            (opens, in_subtitle) = (Some(Position::Time(time.to_owned())), true);
            line.blank_all();
            continue;
        }
        in_subtitle &= !line.text.is_empty();
        for (open, close) in [("<", '>'), ("{\\", '}')] {
            // A subtitle is short; the bound keeps a long line that is not one linear.
            for _ in 0..64 {
                let Some(start) = line.text.find(open) else { break };
                let Some(length) = line.text[start..].find(close) else { break };
                line.blank(start..start + length + 1);
            }
        }
        let words = line.bare().replace(takhrij_text::input::FILLER, "");
        let is_number = words.chars().all(|c| c.is_ascii_digit());
        // Rolling captions show each line twice.
        if names_next && (is_number || !in_subtitle)
            || is_vtt && (!in_subtitle || words == previous)
        {
            line.blank_all();
        } else if !words.is_empty() {
            (line.opens, previous) = (opens.take(), words);
        }
    }
    true
}
