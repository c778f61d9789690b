//! Reading the lists under `data/`.

/// The lines of a data file, without comments and blank lines.
pub(crate) fn lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The lines under the heading `[name]`.
pub(crate) fn section<'a>(file: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    let heading = |line: &'a str| line.strip_prefix('[')?.strip_suffix(']');
    lines(file)
        .skip_while(move |line| heading(line) != Some(name))
        .skip(1)
        .take_while(move |line| heading(line).is_none())
}
