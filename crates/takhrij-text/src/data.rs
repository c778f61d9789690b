//! Reading the lists under `data/`.

/// The lines of a data file, without comments and blank lines.
pub fn lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn heading(line: &str) -> Option<&str> {
    line.strip_prefix('[')?.strip_suffix(']')
}

/// The names of the sections.
pub fn headings(file: &str) -> impl Iterator<Item = &str> {
    lines(file).filter_map(heading)
}

/// The lines under the heading `[name]`.
pub fn section<'a>(file: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    let from = lines(file).skip_while(move |line| heading(line) != Some(name));
    from.skip(1).take_while(|line| heading(line).is_none())
}

/// The lines of a section, each cut at `|`. A missing column is empty.
pub fn rows<'a, const N: usize>(
    file: &'a str,
    name: &'a str,
) -> impl Iterator<Item = [&'a str; N]> {
    section(file, name).map(|line| {
        let mut columns = line.split('|').map(str::trim);
        std::array::from_fn(|_| columns.next().unwrap_or_default())
    })
}
