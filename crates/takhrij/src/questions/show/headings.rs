//! The headings of one work, merged over its editions.
//!
//! The edition with the most headings that the reader can read gives them. The others head what it
//! lacks.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use takhrij_text::token;

use super::order::Order;
use crate::error::Result;
use crate::storage::index::{DocId, HeldEdition, Index, Title};

/// No more passages in a row than this join a chapter whose edition lacks them.
const LONGEST_GAP: usize = 20;
/// A title page has no more words.
const SCRAP: u32 = 12;

/// Places in the order, and the headings above them.
pub(super) type Chapter = (Range<usize>, Vec<Title>);

/// A chapter of one edition.
struct Run {
    titles: Vec<Title>,
    places: Vec<usize>,
    /// The places under its outermost heading.
    book: RangeInclusive<usize>,
}

/// The chapters, which leave no place out, and the edition that leads them.
pub(super) fn merge<'a>(
    index: &Index,
    order: &Order<'a>,
) -> Result<(Vec<Chapter>, Option<&'a HeldEdition>)> {
    let editions = order.editions.iter().map(|&held| Ok((held, runs(index, order, held)?)));
    let mut editions = editions.collect::<Result<Vec<_>>>()?;
    let in_arabic = index.locale.language.has_arabic_script();
    let placed = |runs: &[Run]| runs.iter().map(|run| run.places.len()).sum::<usize>();
    editions.sort_by_cached_key(|(held, runs)| {
        // What an edition of another arrangement adds stands at the end, and sets no pattern.
        let worth = runs.iter().map(|run| run.worth(in_arabic)).sum::<usize>();
        Reverse((placed(runs) * 2 >= held.docs.len(), worth))
    });
    let is_headed = |runs: &[Run]| runs.iter().any(|run| !run.titles.is_empty());
    let leading = editions.iter().find(|(_, runs)| is_headed(runs)).map(|&(held, _)| held);

    let mut heads = Heads { of: vec![None; order.docs.len()], titles: Vec::new() };
    for is_untitled in [false, true] {
        for (rank, (_, runs)) in editions.iter().enumerate() {
            for run in runs.iter().filter(|run| run.titles.is_empty() == is_untitled) {
                heads.add(run, rank == 0);
            }
        }
    }
    let mut chapters = without_scraps(index, order, heads.chapters());
    let lists_books = |runs: &&Vec<Run>| {
        let is_whole = placed(runs) * 10 >= order.docs.len() * 8;
        let is_coarse = runs.len() > 1 && runs.len() * 5 <= chapters.len();
        is_whole && is_coarse && runs.iter().all(|run| run.titles.len() == 1)
    };
    if let Some(books) = editions.iter().map(|(_, runs)| runs).find(lists_books) {
        set_in_books(&mut chapters, books, order.docs.len());
    }
    Ok((chapters, leading))
}

fn runs(index: &Index, order: &Order, held: &HeldEdition) -> Result<Vec<Run>> {
    let (steady, chapters) = (order.in_step(held), index.chapters(held)?);
    let ends = chapters.iter().skip(1).map(|next| next.0).chain([held.docs.end]);
    let ends: Vec<DocId> = ends.collect();
    let run = |((start, titles), end): ((DocId, _), DocId)| {
        let places: Vec<usize> = steady.range(start..end.max(start)).map(|(_, &at)| at).collect();
        Some(Run { book: *places.first()?..=*places.last()?, titles, places })
    };
    let mut runs: Vec<Run> = chapters.into_iter().zip(ends).filter_map(run).collect();
    for book in runs.chunk_by_mut(|a, b| a.titles.first() == b.titles.first()) {
        let places = *book[0].book.start()..=*book[book.len() - 1].book.end();
        book.iter_mut().for_each(|run| run.book = places.clone());
    }
    Ok(runs)
}

impl Run {
    /// How much its heading is worth to a reader of Arabic, or to any other.
    fn worth(&self, in_arabic: bool) -> usize {
        match self.titles.last() {
            None => 0,
            Some(title) if in_arabic => usize::from(title.is_arabic()),
            Some(title) if title.english.is_some() || !title.is_arabic() => 3,
            Some(_) => 1,
        }
    }
}

/// A later edition's title page is too short for a page of its own, and opens the first chapter.
fn without_scraps(index: &Index, order: &Order, mut chapters: Vec<Chapter>) -> Vec<Chapter> {
    let is_scrap = |(places, _): &Chapter| {
        let docs = &order.docs[places.clone()];
        let is_added = |doc| order.editions.first().is_some_and(|first| !first.docs.contains(doc));
        let words = docs.iter().map(|&doc| index.doc(doc).words).sum::<u32>();
        (1..=SCRAP).contains(&words) && docs.iter().all(is_added)
    };
    let scraps = chapters.iter().take_while(|chapter| is_scrap(chapter)).count();
    if scraps < chapters.len() {
        chapters.drain(..scraps);
        chapters[0].0.start = 0;
    }
    chapters
}

/// A digitised print often loses the level of a heading. An edition that lists only the work's books
/// has them surely, so it gives the outermost level.
fn set_in_books(chapters: &mut [Chapter], books: &[Run], places: usize) {
    let mut book_at = vec![None; places];
    for (book, run) in books.iter().enumerate() {
        run.places.iter().for_each(|&at| book_at[at] = Some(book));
    }
    let own = |(places, _): &Chapter| {
        let known: Vec<usize> = book_at[places.clone()].iter().flatten().copied().collect();
        known.get(known.len() / 2).copied()
    };
    let mut of: Vec<Option<usize>> = chapters.iter().map(own).collect();
    // A chapter that the edition lacks goes with the next if its own edition opens a book with it.
    for at in (1..chapters.len().saturating_sub(1)).rev() {
        let [before, own, after] = [at - 1, at, at + 1].map(|at| chapters[at].1.first());
        if of[at].is_none() && own != before && (own == after || own.is_some_and(names_a_book)) {
            of[at] = of[at + 1];
        }
    }
    let mut book = None;
    for ((_, titles), own) in chapters.iter_mut().zip(of) {
        book = own.or(book);
        let Some(title) = book.and_then(|book| books[book].titles.first()) else { continue };
        match titles.first() {
            Some(first) if titles.len() > 1 || first == title || names_a_book(first) => {
                titles[0] = title.clone();
            }
            _ => titles.insert(0, title.clone()),
        }
    }
}

fn names_a_book(title: &Title) -> bool {
    token::words(&title.own).iter().take(2).any(|word| word.folded == "كتاب")
        && !title.own.starts_with("باب")
}

/// The chapter of each place, as far as it is known.
struct Heads {
    of: Vec<Option<usize>>,
    titles: Vec<Vec<Title>>,
}

impl Heads {
    /// The passages of `run` that have no chapter yet join that of their neighbours in it. Where
    /// they are many or have no such neighbours, they are a chapter of their own.
    fn add(&mut self, run: &Run, leads: bool) {
        let Run { titles, places, .. } = run;
        let known: Vec<_> = places.iter().map(|&at| (at, self.of[at])).collect();
        let stretches: Vec<_> = known.chunk_by(|a, b| a.1.is_some() == b.1.is_some()).collect();
        for (at, gap) in stretches.iter().enumerate().filter(|(_, gap)| gap[0].1.is_none()) {
            let before = at.checked_sub(1).and_then(|before| stretches[before].last()?.1);
            // An untitled opening is no part of the first chapter.
            let after =
                stretches.get(at + 1).and_then(|after| after[0].1).filter(|_| !titles.is_empty());
            let neighbour = before.or(after).filter(|_| !leads && gap.len() <= LONGEST_GAP);
            let chapter = neighbour.unwrap_or_else(|| {
                let titles = if leads { titles.clone() } else { self.grafted(run, gap[0].0) };
                self.titles.push(titles);
                self.titles.len() - 1
            });
            gap.iter().for_each(|&(place, _)| self.of[place] = Some(chapter));
        }
    }

    /// Editions word a book's title differently. A chapter that is set within a book takes the title
    /// that the book has already.
    fn grafted(&self, run: &Run, place: usize) -> Vec<Title> {
        let known = |at: usize| Some((at, &self.titles[self.of[at]?][..]));
        let sides = [(0..place).rev().find_map(known), (place..self.of.len()).find_map(known)];
        let book =
            |(_, titles): (usize, &[Title])| titles.first().filter(|_| titles.len() > 1).cloned();
        let [before, after] = sides.map(|side| side.and_then(book));
        let same_book = sides.into_iter().flatten().find(|side| run.book.contains(&side.0));
        match (same_book.and_then(book), &run.titles[..]) {
            (Some(book), [_, inner @ ..]) => [&[book], inner].concat(),
            (_, [.., last])
                if before == after && before.as_ref() != Some(last) && before.is_some() =>
            {
                before.into_iter().chain([last.clone()]).collect()
            }
            _ => run.titles.clone(),
        }
    }

    fn chapters(self) -> Vec<Chapter> {
        let titles = |at: &Option<usize>| at.map_or(&[][..], |at| &self.titles[at]);
        let mut start = 0;
        let chapter = |run: &[Option<usize>]| {
            start += run.len();
            (start - run.len()..start, titles(&run[0]).to_vec())
        };
        self.of.chunk_by(|a, b| a == b || titles(a) == titles(b)).map(chapter).collect()
    }
}
