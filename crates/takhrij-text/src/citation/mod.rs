//! Reading citations as people type them.
//!
//! The grammar is given the titles. It finds their names by sound, joins a title to its author,
//! reads the numbers after them, and keeps what its surroundings show to be a citation. Every step
//! looks a bounded way ahead, so the time is linear in the text.

mod evidence;
mod names;
mod numeral;
mod phrased;
mod place;
mod reference;
mod respelling;
mod sounds;
mod trailer;
mod verse;
mod words;

use std::borrow::Cow;
use std::ops::Range;

use schemars::JsonSchema;
use serde::Serialize;

use names::{Directory, Referent, Strength};
use place::Form;
use reference::{Finder, Reference, Source};
use words::{Words, mark, role};

pub use phrased::last_sura;

/// The signs that a name in [`Names`] may start with.
pub const SIGNS: [char; 3] = ['~', '!', '^'];

/// The names of one work, author or group: in each script a list, with semicolons between them.
///
/// A title of one word is taken for an everyday word, which needs a place beside it, and a longer
/// one is not. `~` before a name says that it is everyday after all, `!` that it is less so than it
/// looks, and `^` that this is the first of those who bear it.
#[derive(Debug, Clone)]
pub struct Names {
    latin: Cow<'static, str>,
    arabic: Cow<'static, str>,
}

impl Names {
    /// `latin` is in plain ASCII, and `arabic` has no vowel marks.
    pub fn new(latin: impl Into<Cow<'static, str>>, arabic: impl Into<Cow<'static, str>>) -> Self {
        Self { latin: latin.into(), arabic: arabic.into() }
    }
}

/// The works that citations are matched against. Works and authors are numbered as they are added.
#[derive(Default)]
pub struct Titles {
    names: Directory,
    works: Vec<Work>,
    authors: usize,
    groups: Vec<Vec<usize>>,
    sigla: Vec<(&'static str, usize)>,
}

struct Work {
    author: usize,
    main: bool,
    volumes: Option<u32>,
}

/// A citation in a text. Spans are in bytes.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// All of it. Further places in the same work have only their own numbers.
    pub span: Range<usize>,
    /// The works that it may mean, the likeliest first.
    pub works: Vec<usize>,
    /// Where only an author is named: his works besides the main ones.
    pub other_works: Vec<usize>,
    /// The title, where it is not known.
    pub unknown_title: Option<Range<usize>>,
    /// The writer's numbers.
    pub place: Place,
    /// The verses, where it cites the Quran.
    pub verses: Option<Verses>,
    /// The grade that a site's trailer claims.
    pub claim: Option<Claim>,
}

/// A place in a work. Whatever the writer left out is `None`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The volume.
    pub volume: Option<u32>,
    /// The page.
    pub page: Option<u32>,
    /// The last page of a range.
    pub page_end: Option<u32>,
    /// The first number given, with any letter after it.
    pub number: Option<String>,
    /// What the number counts, if not reports.
    pub series: Option<Series>,
    /// The book within the work.
    pub book: Option<u32>,
    /// The number given together with the book.
    pub number_in_book: Option<u32>,
    /// The chapter.
    pub chapter: Option<u32>,
}

/// A run of pieces with numbers of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Series {
    /// Sermons.
    Sermon,
    /// Letters.
    Letter,
    /// Short sayings.
    Saying,
}

/// Verses of one sura.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Verses {
    /// The sura's number.
    pub sura: u32,
    /// The first verse.
    pub first: u32,
    /// The last verse, which may be the first.
    pub last: u32,
    /// Whether there are such verses, in the count that Hafs follows.
    pub exists: bool,
}

/// A grade as a text claims it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// The grade's words.
    pub grade: Range<usize>,
    /// Whose it is said to be.
    pub by: Option<Range<usize>>,
}

impl Titles {
    /// Adds an author. The works added next are his.
    pub fn add_author(&mut self, names: Names) {
        self.names.lists.push((Referent::Author(self.authors), names));
        self.authors += 1;
    }

    /// Adds a work. A `main` one is meant by its author's name alone; no edition has more than
    /// `volumes`.
    pub fn add_work(&mut self, names: Names, main: bool, volumes: Option<u32>) {
        self.names.lists.push((Referent::Work(self.works.len()), names));
        self.works.push(Work { author: self.authors.wrapping_sub(1), main, volumes });
    }

    /// Adds a name for several `works` at once, such as "agreed upon".
    pub fn add_group(&mut self, names: Names, works: Vec<usize>) {
        self.names.lists.push((Referent::Group(self.groups.len()), names));
        self.groups.push(works);
    }

    /// Adds the folded Arabic letters that stand for a `work` in a row of such signs.
    pub fn add_siglum(&mut self, letters: &'static str, work: usize) {
        self.sigla.push((letters, work));
    }

    /// The citations in `text`, in order.
    pub fn find(&self, text: &str) -> Vec<Found> {
        let mut words = Words::new(text);
        let (mut mentions, mut scratch, mut at) = (Vec::new(), Vec::new(), 0);
        while at < words.len() {
            let mention = self.names.find(&words, at, &mut scratch);
            at = mention.as_ref().map_or(at + 1, |mention| mention.words.end);
            mentions.extend(mention);
        }
        for mention in &mentions {
            let everyday = if mention.strength <= Strength::Everyday { role::EVERYDAY } else { 0 };
            words.all[mention.words.start].roles |= role::OPENS_A_NAME | everyday;
        }

        let finder = Finder { titles: self, words: &words, mentions: &mentions };
        let (mut found, mut references) = (Vec::new(), Vec::<Reference>::new());
        let is_timed = verse::is_timed(&words);
        // Words before `free` are in a citation for certain.
        let (mut at, mut free) = (0, 0);
        while at < words.len() {
            let verses = phrased::read(&words, at, &mut scratch);
            if let Some((verses, end)) =
                verses.or_else(|| verse::read(&words, at, is_timed, &mut scratch))
            {
                found.push((Found { verses: Some(verses), ..Found::default() }, at..end));
                (at, free) = (end, end);
            } else if let Some(works) = self.sigla(&words, at) {
                let cite =
                    |(work, at)| (Found { works: vec![work], ..Found::default() }, at..at + 1);
                found.extend(works.iter().copied().zip(at..).map(cite));
                (at, free) = (at + works.len(), at + works.len());
            } else if let Some(reference) = finder.read(at, free) {
                references
                    .truncate(references.partition_point(|r| r.words.end <= reference.words.start));
                references.pop_if(|last| names_its_author(&words, last, &reference));
                at = reference.words.end;
                free = if reference.places.is_some() { at } else { free };
                references.push(reference);
            } else {
                at = place::skip(&words, at);
            }
        }
        for reference in evidence::cited(&words, &references) {
            self.cite(&words, reference, &mut found);
        }
        found.sort_by_key(|(_, span)| span.start);
        drop_repeats(&mut found);
        trailer::attach(&words, &mut found);
        found.into_iter().map(|(found, span)| Found { span: words.bytes(span), ..found }).collect()
    }

    /// Two or more sigla in a row, set apart from the prose.
    fn sigla(&self, words: &Words, start: usize) -> Option<Vec<usize>> {
        let work = |at: usize| {
            let word = &words[at];
            let known = self
                .sigla
                .iter()
                .find(|(letters, _)| word.folded.len() <= 4 && word.folded == letters)?;
            (at == start || word.only_after(mark::COMMA)).then_some(known.1)
        };
        let works: Vec<usize> = (start..start + self.sigla.len()).map_while(work).collect();
        let apart = || words.opens(start) || words.closes(start + works.len());
        (works.len() > 1 && apart()).then_some(works)
    }

    /// The works that `source` may mean, or for a group those that it does.
    fn candidates(&self, source: &Source) -> Vec<usize> {
        match source {
            Source::Title(works) => works.clone(),
            Source::Author(authors) => self.works_of(authors, true),
            Source::Group(group) => self.groups[*group].clone(),
            Source::Unknown(_) => Vec::new(),
        }
    }

    fn works_of(&self, authors: &[usize], main: bool) -> Vec<usize> {
        let of = |&author: &usize| {
            let first = self.works.partition_point(|work| work.author < author);
            (first..self.works.len()).take_while(move |&work| self.works[work].author == author)
        };
        authors.iter().flat_map(of).filter(|&work| self.works[work].main == main).collect()
    }

    fn cite(&self, words: &Words, reference: &Reference, found: &mut Vec<(Found, Range<usize>)>) {
        let mut base = Found { works: self.candidates(&reference.source), ..Found::default() };
        match &reference.source {
            Source::Group(_) => {
                let each = |&work| {
                    (Found { works: vec![work], ..Found::default() }, reference.words.clone())
                };
                return found.extend(base.works.iter().map(each));
            }
            Source::Unknown(title) => base.unknown_title = Some(words.bytes(title.clone())),
            Source::Author(authors) => {
                base.other_works = self.works_of(authors, false);
                if base.works.is_empty() {
                    // An author without a main collection is cited only by volume or page.
                    if reference.places.as_ref().is_none_or(|places| places.form < Form::Pair) {
                        return;
                    }
                    base.works = std::mem::take(&mut base.other_works);
                }
            }
            Source::Title(_) => {}
        }
        let Some(places) = &reference.places else {
            return found.push((base, reference.words.clone()));
        };
        for (at, (place, span)) in places.list.iter().enumerate() {
            let start = if at == 0 { reference.words.start } else { span.start };
            let end = if at + 1 == places.list.len() { reference.words.end } else { span.end };
            found.push((Found { place: place.clone(), ..base.clone() }, start..end));
        }
    }
}

/// In "agreed upon: Bukhari 13, Muslim 45" the collective name adds nothing.
fn drop_repeats(found: &mut Vec<(Found, Range<usize>)>) {
    const NEAR: usize = 8;
    let mut keep = Vec::with_capacity(found.len());
    for group in found.chunk_by(|a, b| a.1 == b.1) {
        let (at, span) = (keep.len(), &group[0].1);
        let near = &found[at.saturating_sub(NEAR)..found.len().min(at + group.len() + NEAR)];
        let named = |(member, _): &(Found, _)| {
            near.iter().any(|(other, there)| {
                let close = there.start <= span.end + NEAR && span.start <= there.end + NEAR;
                let alone = near.iter().filter(|(_, shared)| shared == there).count() == 1;
                close && alone && other.works == member.works
            })
        };
        keep.extend(std::iter::repeat_n(group.len() == 1 || !group.iter().all(named), group.len()));
    }
    let mut keep = keep.into_iter();
    found.retain(|_| keep.next() == Some(true));
}

/// In "al-Bukhari in Juz al-Qira'a, p. 5" the name does not also mean his main collection.
fn names_its_author(words: &Words, author: &Reference, title: &Reference) -> bool {
    let between = author.words.end..title.words.start;
    let linked = between.len() == 1 && words[between.start].is(role::LINK);
    matches!((&author.source, &title.source), (Source::Author(_), Source::Unknown(_)))
        && author.places.is_none()
        && author.strength > Strength::Everyday
        && (linked || between.is_empty() && words[between.end].only_after(mark::COMMA))
}
