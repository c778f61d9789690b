//! What Markdown adds to plain text: headings, the addresses of links, and footnotes.

use rustc_hash::FxHashMap;

use super::Line;
use crate::documents::Position;

const LONGEST_LABEL: usize = 40;
const LONGEST_ADDRESS: usize = 2000;

/// The line and byte at which each footnote is called, by its name.
pub(super) type Calls = FxHashMap<String, (usize, usize)>;

pub(super) fn read(lines: &mut [Line]) -> Calls {
    let mut calls = Calls::default();
    for (number, line) in lines.iter_mut().enumerate() {
        let level = line.text.bytes().take_while(|&byte| byte == b'#').count();
        line.heading = (line.text[level..].starts_with(' ') && (1..=6).contains(&level))
            .then_some(level as u8);
        if !line.text.contains('[') {
            continue;
        }
        let mut kept = String::with_capacity(line.text.len());
        let mut rest = line.text.as_str();
        while let Some(at) = rest.find(['[', ']']) {
            kept += &rest[..at];
            rest = &rest[at..];
            let through = |end: u8, most| rest.bytes().take(most).position(|byte| byte == end);
            let hidden = if rest.starts_with("](") {
                kept.push(']');
                let address = rest.bytes().take(LONGEST_ADDRESS).skip(2);
                let length = address.take_while(|byte| !b" ()".contains(byte)).count() + 2;
                rest = &rest[1..];
                if rest.as_bytes().get(length - 1) == Some(&b')') { length } else { 0 }
            } else if let Some(end) =
                rest.starts_with("[^").then(|| through(b']', LONGEST_LABEL)).flatten()
            {
                let name = format!("footnote {}", &rest[2..end]);
                let defines = kept.is_empty() && rest[end + 1..].starts_with(':');
                if defines {
                    line.opens = Some(Position::Note(name, None));
                } else {
                    calls.entry(name).or_insert((number, kept.len()));
                }
                end + 1 + usize::from(defines)
            } else {
                kept += &rest[..1];
                rest = &rest[1..];
                0
            };
            kept.extend(rest[..hidden].chars().map(|_| takhrij_text::input::FILLER));
            rest = &rest[hidden..];
        }
        line.text = kept + rest;
    }
    calls
}
