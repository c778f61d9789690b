//! The often-cited works of `data/titles.txt`, which describes its own form.
//!
//! Every search reads this list, so it is plain lines and is never copied: the catalog's TOML takes
//! too long to parse.

use std::sync::LazyLock;

use takhrij_text::citation::{Names, SIGNS, Titles};
use takhrij_text::data;
use takhrij_text::token::{self, Script};

use crate::catalog::Work;

const FILE: &str = include_str!("../data/titles.txt");

/// A work that people cite, whether or not the catalog has it.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct KnownWork {
    /// Its id in the catalog, or else its OpenITI URI, where that is known.
    pub id: Option<&'static str>,
    /// The usual title in plain Latin letters.
    pub title: &'static str,
    /// The title in Arabic.
    pub title_arabic: &'static str,
    /// The author's usual name. Empty where none can be named.
    pub author: &'static str,
    /// The year of the author's death (AH).
    pub died: Option<u32>,
    /// Whether that year is approximate.
    pub died_about: bool,
}

/// The known works, and the grammar's titles, which number them alike.
pub fn known() -> &'static (Vec<KnownWork>, Titles) {
    static KNOWN: LazyLock<(Vec<KnownWork>, Titles)> = LazyLock::new(read);
    &KNOWN
}

/// The grammar's titles with `more` works, which are numbered after the known ones.
pub fn known_and<'a>(more: impl Iterator<Item = &'a Work>) -> Titles {
    let plain = |name: &str, script: Script| {
        let words = token::tokens(name).into_iter().filter(|word| word.script == script);
        words.map(|word| word.folded).collect::<Vec<_>>().join(" ")
    };
    let (_, mut titles) = read();
    for Work { title, title_arabic, .. } in more {
        // Held, so it comes before a known work of the same name.
        let first = |name: String| if name.is_empty() { name } else { format!("^{name}") };
        let names = [plain(title, Script::Latin), plain(title_arabic, Script::Arabic)];
        let [latin, arabic] = names.map(first);
        titles.add_author(Names::new("", ""));
        titles.add_work(Names::new(latin, arabic), true, None);
    }
    titles
}

fn read() -> (Vec<KnownWork>, Titles) {
    let (mut works, mut titles) = (Vec::<KnownWork>::new(), Titles::default());
    let (mut author, mut died) = ("", "");
    for line in data::lines(FILE) {
        let mut start = usize::from(line.starts_with(['@', '+', '=', '*']));
        let ends = memchr::memchr_iter(b'|', line.as_bytes()).chain([line.len()]);
        let mut cells =
            ends.map(|end| line[std::mem::replace(&mut start, end + 1)..end].trim_ascii());
        let [a, b, c, d] = std::array::from_fn(|_| cells.next().unwrap_or_default());
        let find = |id| works.iter().position(|work| work.id == Some(id));
        match line.as_bytes()[0] {
            b'@' => {
                titles.add_author(Names::new(a, b));
                (author, died) = (first(a), c);
            }
            b'+' => titles.add_group(Names::new(a, b), c.split(' ').filter_map(find).collect()),
            b'=' => find(b).into_iter().for_each(|work| titles.add_siglum(a, work)),
            sign => {
                titles.add_work(Names::new(b, c), sign == b'*', d.parse().ok());
                works.push(KnownWork {
                    id: (a != "-").then_some(a),
                    title: first(b),
                    title_arabic: first(c),
                    author,
                    died: died.trim_end_matches('~').parse().ok(),
                    died_about: died.ends_with('~'),
                });
            }
        }
    }
    (works, titles)
}

fn first(names: &str) -> &str {
    let end = names.bytes().position(|byte| byte == b';').unwrap_or(names.len());
    names[..end].trim_start_matches(SIGNS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::{Catalog, Kind};

    #[test]
    fn the_list_agrees_with_the_catalog() {
        for work in Catalog::builtin().works().iter().filter(|work| work.kind != Kind::Quran) {
            let listed: Vec<_> =
                known().0.iter().filter(|known| known.id == Some(&work.id)).collect();
            let [known] = listed[..] else {
                panic!("{} is listed {} times", work.id, listed.len())
            };
            assert_eq!((known.title, known.title_arabic), (&*work.title, &*work.title_arabic));
            assert_eq!((known.died, known.died_about), (work.died, work.died_about), "{}", work.id);
            assert!(work.author.starts_with(known.author), "{}", work.id);
        }
    }

    #[test]
    fn every_line_is_well_formed() {
        assert!(known().0.len() >= 400);
        for line in data::lines(FILE) {
            let cells: Vec<_> = line.split('|').map(str::trim).collect();
            let known = |id| known().0.iter().any(|work| work.id == Some(id));
            let fine = match (line.as_bytes()[0], &cells[..]) {
                (b'@', [latin, rest @ ..]) => {
                    let year = |year: &&str| year.trim_end_matches('~').parse::<u32>().is_ok();
                    latin.is_ascii() && rest.len() <= 2 && rest.get(1).is_none_or(year)
                }
                (b'+', [_, _, ids]) | (b'=', [_, ids]) => ids.split(' ').all(known),
                (_, [_, latin, arabic, volumes @ ..]) => {
                    latin.is_ascii()
                        && !arabic.is_ascii()
                        && volumes.iter().all(|v| v.parse::<u32>().is_ok())
                }
                _ => false,
            };
            assert!(fine, "{line}");
        }
    }

    #[test]
    fn every_work_is_found_by_its_titles() {
        let (works, titles) = known();
        let mut lost = Vec::new();
        for (at, work) in works.iter().enumerate() {
            for title in [work.title, work.title_arabic] {
                let title = title.split(" (").next().unwrap();
                let found = titles.find(&format!("{title}, vol. 1, p. 20"));
                if !matches!(&found[..], [one] if one.works.contains(&at) && one.place.page == Some(20))
                {
                    lost.push(title);
                }
            }
        }
        assert_eq!(lost, [""; 0]);
    }
}
