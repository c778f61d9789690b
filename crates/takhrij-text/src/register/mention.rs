//! How a link of a chain refers to someone, and the routes of a whole book in little room.

use compact_str::{CompactString, format_compact};
use rustc_hash::{FxHashMap, FxHashSet};

use super::words::{FILE, WORDS, folded};
use crate::chain::{Chain, Kind};
use crate::{data, token};

/// Branches multiply, and teach little that the first few do not.
const MOST_ROUTES: usize = 4;
const LONGEST_ROUTE: usize = 16;

/// One link, as far as it tells who is meant.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Mention {
    /// By these folded words. An Imam has an honorific after them.
    Named {
        /// With spaces between them.
        words: CompactString,
        /// Whether that honorific follows.
        is_honoured: bool,
    },
    /// As the father of the one before.
    Father,
    /// As his grandfather.
    Grandfather,
    /// As the Prophet.
    Prophet,
    /// In a way that names nobody.
    Nobody,
}

/// A mention, and whether narrators before it are left out.
pub type Step = (Mention, bool);

impl Mention {
    /// `aside` says more of who he is, and `after` is the text that follows the name.
    pub fn new(kind: Kind, name: &str, aside: Option<&str>, after: &str) -> Self {
        let mut words = Vec::from_iter(token::words(name).into_iter().map(|word| word.folded));
        match (kind, words.first()) {
            (Kind::Prophet, _) => return Self::Prophet,
            (Kind::Relative, Some(word)) if WORDS.fathers.contains(word) => return Self::Father,
            (Kind::Relative, Some(word)) if WORDS.grandfathers.contains(word) => {
                return Self::Grandfather;
            }
            (Kind::Named, Some(_)) => {}
            _ => return Self::Nobody,
        }
        let aside = folded(aside.unwrap_or_default());
        let is_name = |word: &CompactString| word == "يعني" || WORDS.named.contains(word);
        if aside.first().is_some_and(is_name) {
            words.extend(aside.into_iter().skip_while(is_name));
        }
        let words =
            words.iter().skip(1).fold(words[0].clone(), |all, it| format_compact!("{all} {it}"));
        Self::Named { words, is_honoured: is_honorific(after) }
    }
}

fn is_honorific(text: &str) -> bool {
    static PHRASES: std::sync::LazyLock<Vec<Vec<CompactString>>> = std::sync::LazyLock::new(|| {
        data::section(FILE, "honorific").flat_map(|line| line.split(',')).map(folded).collect()
    });
    let first = text.trim_start_matches(|c: char| !c.is_alphabetic());
    first.starts_with(['ع', 'ص']) && {
        let words = folded(&first[..first.floor_char_boundary(90)]);
        PHRASES.iter().any(|phrase| words.starts_with(phrase))
    }
}

/// The routes of a book's reports.
#[derive(Default)]
pub struct Routes {
    pub(super) mentions: Vec<Mention>,
    /// How each was first written.
    pub(super) written: Vec<CompactString>,
    numbers: FxHashMap<Mention, u32>,
    /// For each link, its mention and whether there is a gap before it.
    links: Vec<(u32, bool)>,
    /// For each route, the end of its links and the `ref` of its report.
    ends: Vec<(u32, CompactString)>,
}

impl Routes {
    /// Adds those of the report at `reference`, whose `text` opens with `chain`.
    pub fn add(&mut self, reference: &str, text: &str, chain: &Chain) {
        let mut seen = FxHashSet::default();
        for route in chain.routes(MOST_ROUTES) {
            let pupils = [None].into_iter().chain(route.iter().copied().map(Some));
            let links = pupils.zip(&route).take(LONGEST_ROUTE).map(|(pupil, &at)| {
                let link = &chain.links[at];
                let aside = link.aside.clone().and_then(|span| text.get(span));
                let after = text.get(link.span.end..).unwrap_or_default();
                let mention = Mention::new(link.kind, &link.name, aside, after);
                let mut edges = chain.edges.iter();
                let is_gap = edges.any(|it| (it.pupil, it.teacher) == (pupil, at) && it.gap);
                let number = *self.numbers.entry(mention).or_insert_with_key(|mention| {
                    self.mentions.push(mention.clone());
                    self.written.push(link.name.as_str().into());
                    self.mentions.len() as u32 - 1
                });
                (number, is_gap || pupil.is_none() && chain.starts_as_before)
            });
            let links = Vec::from_iter(links);
            if seen.insert(links.clone()) {
                self.links.extend(links);
                self.ends.push((self.links.len() as u32, reference.into()));
            }
        }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (&[(u32, bool)], &str)> {
        let starts = [0].into_iter().chain(self.ends.iter().map(|end| end.0));
        starts.zip(&self.ends).map(|(start, (end, reference))| {
            (&self.links[start as usize..*end as usize], reference.as_str())
        })
    }
}
