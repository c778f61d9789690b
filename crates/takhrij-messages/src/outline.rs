// Reading the ids and arguments of a Fluent file. The build script and the tests share it.

use std::collections::BTreeSet;

/// Each message's id and source text. A message starts at the margin, and its other lines do not.
pub(crate) fn messages(file: &str) -> Vec<(&str, String)> {
    let mut messages: Vec<(&str, String)> = Vec::new();
    for line in file.lines().filter(|line| !line.starts_with('#')) {
        match (line.split_once(" =").filter(|_| !line.starts_with(' ')), messages.last_mut()) {
            (Some((id, text)), _) => messages.push((id, text.to_owned())),
            (None, Some((_, text))) => *text += &format!("\n{line}"),
            (None, None) => {}
        }
    }
    messages
}

/// The names that follow `sign`, such as the arguments that follow `$`.
pub(crate) fn names_after<'a>(sign: &str, text: &'a str) -> BTreeSet<&'a str> {
    let is_end = |c: char| !c.is_ascii_alphanumeric() && c != '_';
    text.split(sign).skip(1).filter_map(|rest| rest.trim_start().split(is_end).next()).collect()
}
