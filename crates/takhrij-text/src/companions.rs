//! The Companions and Imams with whom chains end.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::data;
use crate::names::{Likeness, Name};
use crate::token::fold;

const FILE: &str = include_str!("../data/companions.txt");

/// A Companion or an Imam.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Companion {
    pub name: &'static str,
    /// As it stands after "from".
    pub arabic: &'static str,
    pub is_imam: bool,
    pub(crate) written: &'static str,
}

static ALL: LazyLock<Vec<Companion>> = LazyLock::new(|| {
    let of = |section, is_imam| {
        data::rows(FILE, section).map(move |[name, arabic, written]| Companion {
            name,
            arabic,
            is_imam,
            written,
        })
    };
    of("companions", false).chain(of("imams", true)).collect()
});

struct Known {
    anywhere: FxHashMap<Name, &'static Companion>,
    /// `None` for a name that means someone else there.
    in_shia_books: FxHashMap<Name, Option<&'static Companion>>,
    /// By the pupil, and what he calls him.
    by_pupil: FxHashMap<(Name, Name), &'static Companion>,
}

static KNOWN: LazyLock<Known> = LazyLock::new(|| {
    let names = |list: &'static str| list.split(',').map(Name::new);
    let named = |name: &str| ALL.iter().find(|own| own.name == name);
    let shia = data::rows(FILE, "in shia books")
        .flat_map(|[name, written]| names(written).map(move |own| (own, named(name))));
    let others = data::section(FILE, "not in shia books").flat_map(names).map(|own| (own, None));
    let pupils = data::rows(FILE, "pupils").flat_map(|[name, short, pupils]| {
        names(pupils).filter_map(move |pupil| Some(((pupil, Name::new(short)), named(name)?)))
    });
    Known {
        anywhere: ALL.iter().flat_map(|own| names(own.written).map(move |it| (it, own))).collect(),
        in_shia_books: shia.chain(others).collect(),
        by_pupil: pupils.collect(),
    }
});

const LONGEST_NAME: usize = 4;

static IN_STORIES: LazyLock<FxHashMap<String, &'static Companion>> = LazyLock::new(|| {
    let companions = ALL.iter().filter(|own| !own.is_imam);
    companions
        .flat_map(|own| own.written.split(',').map(move |it| (plain(&fold(it)), own)))
        .collect()
});

/// One spelling for the words that change with their case.
fn plain(name: &str) -> String {
    let word = |word| match word {
        "ابي" | "ابا" => "ابو",
        word => word,
    };
    Vec::from_iter(name.split_whitespace().map(word)).join(" ")
}

impl Companion {
    pub(crate) fn all() -> &'static [Self] {
        &ALL
    }

    /// His name in Arabic as it stands alone.
    pub fn arabic_name(&self) -> String {
        let rest = self.arabic.strip_prefix("أبي ").filter(|rest| !rest.starts_with("بن "));
        rest.map_or(self.arabic.to_owned(), |rest| format!("أبو {rest}"))
    }

    /// The last Companion whom some folded `words` of a story name, and the end of his name.
    pub fn last_among(words: &[&str]) -> Option<(&'static Self, usize)> {
        let named = |words: &[&str]| {
            let text = words.join(" ");
            let text = text.strip_prefix("لل").map_or(text.clone(), |rest| format!("ال{rest}"));
            let readings = [Some(&*text), text.strip_prefix('ل')].into_iter().flatten();
            // "Ali" is spelled as "upon" is, and is left to his fuller name.
            readings
                .filter(|name| *name != "علي")
                .find_map(|name| IN_STORIES.get(&plain(name)).copied())
        };
        let ending_at = |end: usize| {
            (end.saturating_sub(LONGEST_NAME)..end).find_map(|start| named(&words[start..end]))
        };
        (1..=words.len())
            .rev()
            .filter(|&end| words.get(end) != Some(&"بن"))
            .find_map(|end| Some((ending_at(end)?, end)))
    }

    /// Whom `name` means at the end of a chain, where `pupil` has the report from him.
    pub fn named(name: &Name, pupil: Option<&Name>, in_shia_book: bool) -> Option<&'static Self> {
        if let Some(&known) = KNOWN.in_shia_books.get(name).filter(|_| in_shia_book) {
            return known;
        }
        let by_pupil = || KNOWN.by_pupil.get(&(pupil?.clone(), name.clone()));
        // A fuller name, as with a kunya or a tribe added.
        let fuller = || {
            let is_he = |(known, _): &(&Name, _)| {
                known.parts() >= 2
                    && known.parts() < name.parts()
                    && known.all().all(|part| name.all().any(|own| own == part))
                    && known.ancestors.first() == name.ancestors.first()
                    && known.likeness(name) == Likeness::Likely
            };
            let mut fits = KNOWN.anywhere.iter().filter(is_he).map(|(_, known)| known);
            fits.next().filter(|first| fits.all(|other| other == *first))
        };
        let is_common = |own: &&&Self| own.is_imam || own.name.ends_with("ibn Ali");
        let known = KNOWN.anywhere.get(name).or_else(by_pupil);
        known.or_else(|| fuller().filter(|own| !is_common(own))).copied()
    }
}
