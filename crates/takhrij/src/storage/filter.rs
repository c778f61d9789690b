//! Narrowing a search or a trace to some of the works.

use std::ops::Range;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use takhrij_corpus::catalog::{Catalog, Kind, Tradition, Work};
use takhrij_messages::{Message, msg};
use takhrij_text::token;

use crate::error::Result;
use crate::storage::index::{DocId, Index};

/// Which works to look in. A work must meet every list that is not empty, by any of its values.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Filter {
    /// Works, each by its id or by words of its title.
    pub works: Vec<String>,
    /// Authors, each by words of his name. A name means one man.
    pub authors: Vec<String>,
    /// The authors' usual schools.
    pub traditions: Vec<Tradition>,
    /// Kinds of book.
    pub kinds: Vec<Kind>,
    /// Centuries AH in which the author died: 3 is the years 201 to 300.
    pub centuries: Vec<u32>,
}

impl Filter {
    /// Whether it lets every work through.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The docs of the works that pass, in rising order.
    pub(crate) fn scope(&self, index: &Index) -> Result<Vec<Range<DocId>>> {
        let passes = self.passes(&index.works).map_err(|cause| index.refusal(cause))?;
        let mut scope: Vec<Range<DocId>> = Vec::new();
        for held in index.editions.iter().filter(|held| passes[held.work]) {
            match scope.last_mut() {
                Some(last) if last.end == held.docs.start => last.end = held.docs.end,
                _ => scope.push(held.docs.clone()),
            }
        }
        Ok(scope)
    }

    fn passes(&self, works: &[Work]) -> Result<Vec<bool>, Message> {
        let mut passes = vec![true; works.len()];
        narrow(&mut passes, &self.works, |name| (named(works, name), msg!(work_called, name)))?;
        let authors = self.authors.iter().map(|name| Ok((name, written_by(works, name)?)));
        let authors = authors.collect::<Result<Vec<_>, Message>>()?;
        narrow(&mut passes, &authors, |(name, own)| (own.clone(), msg!(work_by, name = *name)))?;
        narrow(&mut passes, &self.traditions, |school| {
            let (name, tradition) = (format!("{school:?}"), msg!(tradition[school]));
            (
                such(works, |work| work.tradition == *school),
                msg!(work_of_tradition, name, tradition),
            )
        })?;
        narrow(&mut passes, &self.kinds, |kind| {
            let described =
                msg!(work_of_kind, name = format!("{kind:?}"), kind = msg!(kinds[kind]));
            (such(works, |work| work.kind == *kind), described)
        })?;
        narrow(&mut passes, &self.centuries, |&century| {
            let died_then = |work: &Work| work.died.is_some_and(|at| at.div_ceil(100) == century);
            (such(works, died_then), msg!(work_of_century, century))
        })?;
        if !passes.contains(&true) {
            return Err(msg!(filters_clash));
        }
        Ok(passes)
    }
}

/// `meant` gives the works that a value stands for, and words for them.
fn narrow<T>(
    passes: &mut [bool],
    values: &[T],
    meant: impl Fn(&T) -> (Vec<usize>, Message),
) -> Result<(), Message> {
    let mut any = vec![values.is_empty(); passes.len()];
    for (works, described) in values.iter().map(meant) {
        if works.is_empty() {
            return Err(msg!(no_such_work_held, described));
        }
        works.into_iter().for_each(|at| any[at] = true);
    }
    passes.iter_mut().zip(any).for_each(|(passes, any)| *passes &= any);
    Ok(())
}

/// The places of the works that `name` means: by id, else by whole title, else the most cited of
/// those that have its words in their title and author.
pub(crate) fn named(works: &[Work], name: &str) -> Vec<usize> {
    let (name, wanted) = (name.trim(), name_words(name));
    let tests: [&dyn Fn(&Work) -> bool; 3] = [
        &|work| work.other_ids.iter().chain([&work.id]).any(|id| id.eq_ignore_ascii_case(name)),
        &|work| {
            let same = |title: &&String| !wanted.is_empty() && name_words(title) == wanted;
            [&work.title, &work.title_arabic].iter().any(same)
        },
        &|work| bears(work, &wanted),
    ];
    let mut found = tests
        .iter()
        .map(|test| such(works, test))
        .find(|found| !found.is_empty())
        .unwrap_or_default();
    let most = found.iter().map(|&at| works[at].cited).max();
    found.retain(|&at| Some(works[at].cited) == most);
    found
}

/// The places of the works that have the words of `name` in their title and author.
pub(crate) fn bearing(works: &[Work], name: &str) -> Vec<usize> {
    let wanted = name_words(name);
    such(works, |work| bears(work, &wanted))
}

fn bears(work: &Work, wanted: &[String]) -> bool {
    has_all(&[&work.title, &work.title_arabic, &work.author, &work.author_arabic], wanted)
}

/// The places of the works of the one author whom `name` means: he whose whole name it is, else the
/// most cited of those whose names have its words.
fn written_by(works: &[Work], name: &str) -> Result<Vec<usize>, Message> {
    let wanted = name_words(name);
    let is_his = |work: &Work| !wanted.is_empty() && own_names(work).contains(&wanted);
    let mut found = such(works, is_his);
    // Where a man's works are not held, his name still does not mean his grandson.
    if found.is_empty() && !Catalog::builtin().works().iter().any(is_his) {
        found = such(works, |work| has_all(&[&work.author, &work.author_arabic], &wanted));
    }
    let bearers = || found.iter().map(|&at| &works[at]);
    let books = |work: &Work| bearers().filter(|other| man(other) == man(work)).count();
    let most_cited = bearers().max_set_by_key(|work| (work.cited, books(work)));
    let men: Vec<&Work> = most_cited.into_iter().unique_by(|work| man(work)).collect();
    if men.len() > 1 {
        let names = men.iter().map(|work| Message::name(&work.author, &work.author_arabic));
        return Err(msg!(author_ambiguous, name, names = Message::joined(names, msg!(semicolon))));
    }
    found.retain(|&at| men.iter().any(|&own| man(own) == man(&works[at])));
    Ok(found)
}

/// The author's name in Latin and in Arabic letters, without a remark such as "(attributed)".
fn own_names(work: &Work) -> [Vec<String>; 2] {
    [&work.author, &work.author_arabic]
        .map(|name| name_words(name.split(['(', ',', '،']).next().unwrap_or_default()))
}

/// What is the same for all the works of one author.
fn man(work: &Work) -> Vec<String> {
    let [latin, arabic] = own_names(work);
    if latin.is_empty() { arabic } else { latin }
}

/// The places of the works that pass `test`.
fn such(works: &[Work], test: impl Fn(&Work) -> bool) -> Vec<usize> {
    works.iter().positions(test).collect()
}

fn has_all(names: &[&String], wanted: &[String]) -> bool {
    let words: Vec<String> = names.iter().flat_map(|name| name_words(name)).collect();
    !wanted.is_empty() && wanted.iter().all(|word| words.contains(word))
}

/// A name's words without their articles.
fn name_words(name: &str) -> Vec<String> {
    let words = token::tokens(name).into_iter().filter(|word| word.folded != "al");
    let plain = |word: &str| match word {
        "b" | "bin" => "ibn".to_owned(),
        "بن" => "ابن".to_owned(),
        _ => word.strip_prefix("ال").unwrap_or(word).to_owned(),
    };
    words.map(|word| plain(&word.folded)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passes(filter: Filter) -> Result<Vec<bool>, String> {
        let work = |title: &str, author: &str, died, cited| {
            let mut work = Work::default();
            (work.id, work.title, work.author) = (format!("0{died}X"), title.into(), author.into());
            (work.died, work.cited) = (Some(died), cited);
            work
        };
        let works = [work("al-Suq", "al-Warraq", 300, 3), work("Adab al-Suq", "al-Warraq", 301, 1)];
        filter.passes(&works).map_err(|error| error.to_string())
    }

    #[test]
    fn an_author_named_as_a_work_means_his_main_one() {
        let name = vec!["warrāq".to_owned()];
        let by_work = Filter { works: name.clone(), ..Filter::default() };
        assert_eq!(passes(by_work), Ok(vec![true, false]));
        assert_eq!(passes(Filter { authors: name, ..Filter::default() }), Ok(vec![true, true]));
    }

    #[test]
    fn an_authors_name_means_one_man() {
        let authors = |works: &[Work], name: &str| {
            let found = written_by(works, name).map_err(|error| error.to_string())?;
            Ok::<_, String>(found.iter().map(|&at| &works[at].author).unique().join("; "))
        };
        let works = Catalog::builtin().works();
        for (name, meant) in [
            ("Ibn al-Jawzi", "Ibn al-Jawzi"),
            ("ابن الجوزي", "Ibn al-Jawzi"),
            ("Sibt ibn al-Jawzi", "Sibt ibn al-Jawzi"),
            ("tirmidhi", "al-Tirmidhi"),
            ("al-Tabari", "al-Tabari"),
            ("Ahmad b. Hanbal", "Ahmad ibn Hanbal"),
            ("Ibn Hajar", "Ibn Hajar al-Asqalani"),
            ("Ibn Hibban", "Ibn Hibban; Ibn Hibban, arranged by Ibn Balaban"),
        ] {
            assert_eq!(authors(works, name).as_deref(), Ok(meant), "{name}");
        }
        // The choices of the search page are whole names.
        for work in works.iter().filter(|work| !work.author.is_empty()) {
            let found = written_by(works, &work.author).unwrap();
            assert!(found.iter().any(|&at| works[at].id == work.id), "{}", work.id);
            assert!(found.iter().all(|&at| works[at].died == work.died), "{}", work.id);
        }
        let without: Vec<_> =
            works.iter().filter(|w| w.author != "Ibn al-Jawzi").cloned().collect();
        assert_eq!(authors(&without, "Ibn al-Jawzi").as_deref(), Ok(""));
        let twins = ["Zayd al-Warraq", "Amr al-Warraq"].map(|author| {
            let mut work = Work::default();
            work.author = author.into();
            work
        });
        assert!(authors(&twins, "Warraq").unwrap_err().contains("Zayd al-Warraq; Amr al-Warraq"));
    }

    #[test]
    fn a_century_ends_with_its_hundredth_year() {
        let third = Filter { centuries: vec![3], ..Filter::default() };
        assert_eq!(passes(third), Ok(vec![true, false]));
    }

    #[test]
    fn a_filter_that_leaves_nothing_says_why() {
        let unknown = Filter { works: vec!["Suq".into(), "Bahr".into()], ..Filter::default() };
        assert!(passes(unknown).unwrap_err().contains("no work called \"Bahr\""));
        let clash = Filter { works: vec!["0301x".into()], centuries: vec![3], ..Filter::default() };
        assert!(passes(clash).unwrap_err().contains("all the filters"));
    }
}
