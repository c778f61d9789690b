//! The books of `data/standing.txt`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use takhrij_text::data;
use takhrij_text::judgment::{Book, Scholar, Style};

const FILE: &str = include_str!("../../data/standing.txt");

static JUDGING: LazyLock<FxHashMap<&str, Book>> = LazyLock::new(|| {
    let book = |[work, author, style, first, names, opening]: [&'static str; 6]| {
        let author = Scholar::named(author)?;
        let style = match style {
            "entries" => Style::Entries,
            "digest" => Style::Digest,
            "refutations" => Style::Refutations,
            _ => Style::Collection,
        };
        let names = names.split(',').filter_map(|pair| pair.split_once('='));
        let mut names = names.filter_map(|(name, who)| Some((name, Scholar::named(who.trim())?)));
        let first_voice = if first.is_empty() { Some(author) } else { Scholar::named(first) };
        let opening = Some(opening).filter(|word| !word.is_empty());
        Some((
            work,
            Book { author, style, first_voice, opening, names: [names.next(), names.next()] },
        ))
    };
    data::rows(FILE, "judging").filter_map(book).collect()
});

/// How a work's judgments are to be read, if it has any.
pub(super) fn judging(work: &str) -> Option<&'static Book> {
    JUDGING.get(work)
}

/// Each work that admits only what its compiler held sound, with his claim.
pub(crate) fn sound_only() -> impl Iterator<Item = [&'static str; 2]> {
    data::rows(FILE, "sound only")
}

/// The compiler's name in Arabic, for a work that is cited by that alone.
pub(crate) fn short_name(work: &str) -> Option<&'static str> {
    data::rows(FILE, "short names").find_map(|[id, name]| (id == work).then_some(name))
}

#[cfg(test)]
mod tests {
    use takhrij_corpus::catalog::Catalog;

    use super::*;

    #[test]
    fn every_row_names_a_work_and_a_scholar() {
        let works = Catalog::builtin().works();
        for [id] in data::headings(FILE).flat_map(|section| data::rows(FILE, section)) {
            assert!(works.iter().any(|work| work.id == id), "{id}");
        }
        assert_eq!(JUDGING.len(), data::section(FILE, "judging").count());
    }
}
