//! From names to works: a title, an author, or both, with the places after them.

use std::ops::Range;

use super::Titles;
use super::names::{Mention, Referent, Strength};
use super::place::{self, Form, LABELS, Places};
use super::words::{Words, mark, role};
use crate::token::Script;

/// The most words between an author and his title, or between a title and its place.
const REACH: usize = 4;
const LONGEST_TITLE: usize = 8;

/// What may be a citation. Its surroundings decide.
pub(super) struct Reference {
    pub(super) words: Range<usize>,
    pub(super) source: Source,
    pub(super) strength: Strength,
    pub(super) joined: bool,
    pub(super) places: Option<Places>,
}

pub(super) enum Source {
    /// One of these works, the likeliest first.
    Title(Vec<usize>),
    /// A work by one of these authors.
    Author(Vec<usize>),
    /// All the works of a group.
    Group(usize),
    /// A title that is not known, in these words.
    Unknown(Range<usize>),
}

pub(super) struct Finder<'a> {
    pub(super) titles: &'a Titles,
    pub(super) words: &'a Words<'a>,
    /// In order, without overlaps.
    pub(super) mentions: &'a [Mention],
}

impl Mention {
    fn works(&self) -> Vec<usize> {
        self.named
            .iter()
            .filter_map(|n| if let Referent::Work(work) = n { Some(*work) } else { None })
            .collect()
    }

    fn authors(&self) -> Vec<usize> {
        self.named
            .iter()
            .filter_map(|n| if let Referent::Author(at) = n { Some(*at) } else { None })
            .collect()
    }
}

impl Finder<'_> {
    fn from(&self, at: usize) -> &[Mention] {
        &self.mentions[self.mentions.partition_point(|mention| mention.words.start < at)..]
    }

    /// The reference that starts at the word `at`. An unknown title may reach back as far as `free`.
    pub(super) fn read(&self, at: usize, free: usize) -> Option<Reference> {
        let word = &self.words[at];
        let named = word.is(role::OPENS_A_NAME).then(|| self.named(at, true)).flatten();
        named.or_else(|| {
            let starts = word.is(LABELS) || word.script == Script::Digits;
            let places = starts.then(|| place::read(self.words, at, 0, None))??;
            (places.list.first()?.1.start == at).then_some(())?;
            match self.after_place(&places) {
                Some(title) => {
                    Some(Reference { words: at..title.words.end, places: Some(places), ..title })
                }
                None => self.unknown(places, free),
            }
        })
    }

    fn named(&self, at: usize, with_places: bool) -> Option<Reference> {
        let (words, titles) = (self.words, self.titles);
        let [first, rest @ ..] = self.from(at) else { return None };
        let (mut works, mut end, mut strength) = (first.works(), first.words.end, first.strength);
        let mut authors = first.authors();
        let mut titled = matches!(first.named.first(), Some(Referent::Work(_)));
        for (place, next) in rest.iter().enumerate().take(2) {
            let by = |works: Vec<usize>, authors: &[usize]| -> Vec<usize> {
                works
                    .into_iter()
                    .filter(|&work| authors.contains(&titles.works[work].author))
                    .collect()
            };
            let (own, theirs) = (by(works.clone(), &next.authors()), by(next.works(), &authors));
            let adjacent = next.words.start == end && words[end].only_after(mark::DASH);
            // In "Tirmidhi, Sunan Ibn Maja" the title goes with the name after it.
            let taken = rest.get(place + 1).is_some_and(|after| {
                let adjacent = after.words.start == next.words.end
                    && words[next.words.end].only_after(mark::DASH);
                adjacent && !after.joined && !by(next.works(), &after.authors()).is_empty()
            });
            if next.joined || taken && !adjacent || !self.bridges(end..next.words.start, strength) {
                break;
            } else if !own.is_empty() {
                works = own;
            } else if !theirs.is_empty() && !titled {
                works = theirs;
            } else if !titled
                && next.authors().iter().any(|author| authors.contains(author))
                && adjacent
            {
                authors.retain(|author| next.authors().contains(author));
                (end, strength) = (next.words.end, Strength::Proper);
                continue;
            } else {
                // A title that the list does not have for this author: "Musnad al-Ruyani".
                let (title, author) = if titled { (first, next) } else { (next, first) };
                let heading = words.before(title.words.start).is(role::BOOK);
                let generic = title.works().len() > 3
                    && !heading
                    && !words[title.words.start].is(role::GRADE);
                // In "Tirmidhi, Zuhd 11" it is a book of his collection.
                let is_book = !titled && self.in_named_book(end).is_some();
                if generic
                    && !is_book
                    && place == 0
                    && !taken
                    && !author.authors().is_empty()
                    && (adjacent || !titled)
                {
                    let places = place::read(words, next.words.end, 0, None);
                    if let Some(places) = places {
                        let (words, source) = (at..places.end, Source::Unknown(at..next.words.end));
                        return Some(Reference {
                            words,
                            source,
                            strength,
                            joined: first.joined,
                            places: Some(places),
                        });
                    }
                }
                break;
            }
            let paired = if adjacent { Strength::Distinct } else { Strength::Proper };
            (end, strength, titled) =
                (next.words.end, paired.max(strength).max(next.strength), true);
        }
        if self.is_part_of_another_name(at..end, titled, strength) {
            return None;
        }
        if !titled
            && strength == Strength::Everyday
            && words.before(at).is(role::EPITHET)
            && words.before(at).folded.len() > 3
        {
            strength = strength.max(Strength::Proper);
        }
        let source = match first.named.first()? {
            Referent::Group(group) => Source::Group(*group),
            _ if titled => Source::Title(works),
            _ => Source::Author(authors),
        };
        let reach = if titled && strength > Strength::Everyday { REACH } else { 0 };
        let volumes = titles
            .candidates(&source)
            .iter()
            .map(|&work| titles.works[work].volumes)
            .collect::<Option<Vec<_>>>();
        let places = with_places
            .then(|| place::read(words, end, reach, volumes.and_then(|all| all.into_iter().max())))
            .flatten();
        let is_collection = titles.candidates(&source).iter().any(|&at| titles.works[at].main);
        let has_books = with_places && (!titled || is_collection);
        let places = places.or_else(|| has_books.then(|| self.in_named_book(end))?);
        if places.is_none() && !titled && self.follows_a_first_name(at) {
            return None;
        }
        let words = at..places.as_ref().map_or(end, |places| places.end);
        Some(Reference { words, source, strength, joined: first.joined, places })
    }

    /// Many books of a collection have the name of some work, but only an everyday one.
    fn in_named_book(&self, from: usize) -> Option<Places> {
        place::in_named_book(self.words, from, |at| {
            self.from(at).first().filter(|name| name.words.start == at).is_some_and(|name| {
                name.strength > Strength::Everyday
                    || name.strength == Strength::Everyday && name.works().is_empty()
            })
        })
    }

    /// Whether these words can stand between two names of one reference.
    fn bridges(&self, between: Range<usize>, strength: Strength) -> bool {
        let words = self.words;
        let aside = if strength <= Strength::Everyday { mark::OPEN } else { 0 };
        let unbroken = || {
            (between.start..=between.end)
                .all(|at| !words[at].after(mark::LINE | mark::STOP | mark::BAR | aside))
        };
        let small = |at: usize| {
            words[at].is(role::LINK | role::EPITHET | role::ARTICLE | role::BOOK | role::BRIDGE)
        };
        // "Relates it in the introduction to his".
        let is_bridged = || between.clone().any(|at| words[at].is(role::BRIDGE));
        let worded = |at: usize| words[at].script != Script::Digits && !words[at].is(role::AND);
        (between.len() <= REACH || between.len() <= 2 * REACH && is_bridged())
            && unbroken()
            && (between.clone().all(small) || between.clone().all(worded) && small(between.end - 1))
    }

    /// "Anas ibn Malik", "Muslim ibn Aqil", "Mukhtasar al-Kafi", "Tuhfat al-Irshad".
    fn is_part_of_another_name(
        &self,
        name: Range<usize>,
        titled: bool,
        strength: Strength,
    ) -> bool {
        let (first, before, after) =
            (&self.words[name.start], self.words.before(name.start), &self.words[name.end]);
        let glued = first.only_after(mark::DASH) && !first.folded.starts_with('و');
        let abbreviated = first.only_after(mark::STOP)
            && before.script == Script::Latin
            && before.folded.len() <= 4;
        if before.is(role::DERIVED) && glued {
            return true;
        }
        if titled {
            let unknown = before.capital && before.roles == 0 && !self.ends_a_name(name.start);
            return strength <= Strength::Everyday && glued && unknown && first.is(role::ARTICLE);
        }
        let field =
            before.is(role::GRADER_FIELD | role::NARRATOR_FIELD) && first.after(mark::COLON);
        field
            || (glued || abbreviated) && before.is(role::SON | role::FATHER | role::PERSON)
            || after.is(role::SON) && after.only_after(0) && !after.is(role::OPENS_A_NAME)
    }

    /// "Sahl ibn Sa'd", "Ahmad ibn Isa al-Qummi".
    fn follows_a_first_name(&self, at: usize) -> bool {
        let (first, before) = (&self.words[at], self.words.before(at));
        let unknown = before.roles == 0 && !self.ends_a_name(at) && first.only_after(mark::DASH);
        unknown && before.capital
            || ["bin", "b", "بن"].contains(&&*first.folded) && first.only_after(0)
    }

    fn ends_a_name(&self, at: usize) -> bool {
        self.mentions.binary_search_by_key(&at, |mention| mention.words.end).is_ok()
    }

    /// The title in "page 101 of Kamil al-Ziyarat".
    fn after_place(&self, places: &Places) -> Option<Reference> {
        let link = &self.words[places.end];
        if places.form == Form::Labelled
            && link.is(role::OPENS_A_NAME)
            && link.after(mark::COMMA)
            && link.only_after(mark::COMMA)
        {
            return self
                .named(places.end, true)
                .filter(|title| title.places.is_none() && title.strength > Strength::Everyday);
        }
        let at = places.end + 1 + usize::from(self.words[places.end + 1].is(role::EPITHET));
        let fits =
            places.form == Form::Labelled && link.is(role::LINK) && link.only_after(mark::COMMA);
        (fits && self.words[at].is(role::OPENS_A_NAME)).then(|| self.named(at, false))?
    }

    /// The words before a place, if they look like a title and the place is plainly one.
    fn unknown(&self, places: Places, free: usize) -> Option<Reference> {
        let words = self.words;
        let (place, span) = places.list.first()?;
        let end = span.start;
        if words[end].after(mark::LINE | mark::STOP | mark::CLOSE) {
            return None;
        }
        let latin = words.before(end).script == Script::Latin;
        let mut start = end;
        while start > free
            && end - start < LONGEST_TITLE
            && (start == end || words[start].only_after(mark::DASH))
        {
            let word = words.before(start);
            let particle = start < end
                && (word.is(role::ARTICLE | role::SON)
                    || word.folded == "wa"
                    || word.folded == "fi");
            let fits = if latin { word.capital || particle } else { word.script == Script::Arabic };
            if !fits
                || word.is(role::CUE | role::POINTER | role::SCRIPTURE | role::QURAN | role::SURA)
                || start == end && word.is(LABELS | role::LINK | role::AND)
            {
                break;
            }
            start -= 1;
        }
        while start < end
            && words[start].is(role::ARTICLE | role::LINK)
            && !words[start + 1].after(mark::DASH)
            && words[start].folded != "al"
        {
            start += 1;
        }
        let set_off = words.opens(start)
            || words[start].after(mark::COMMA | mark::COLON)
            || start == free
            || latin
                && words.before(start).is(role::LINK)
                && (start..end).any(|at| words[at].is(role::ARTICLE))
            || words.before(start).is(role::CUE | role::POINTER);
        if !latin && !set_off {
            // Nothing shows where it starts, and most titles have two words.
            start = start.max(end.saturating_sub(2));
        }
        let article = |at: usize| words[at].is(role::ARTICLE) || words[at].folded.starts_with("ال");
        let title_like = (start..end).any(article) || latin && end - start > 1;
        let paged = place.page.is_some();
        let hadith =
            place.number.is_some() && (words[end].is(role::HADITH) || words[start].bracketed);
        let sure = match places.form {
            Form::Labelled if paged && (place.volume.is_some() || place.number.is_some()) => {
                title_like || words[end].is(LABELS)
            }
            Form::Labelled => {
                (paged || hadith)
                    && set_off
                    && (title_like || words[start].bracketed)
                    && words.closes(places.end)
            }
            Form::Pair => {
                paged
                    && place.number.is_none()
                    && (start..end).any(article)
                    && words.closes(places.end)
                    && (latin || words[end].bracketed || set_off && end - start <= 4)
            }
            Form::Bare(_) => false,
        };
        (sure && start < end).then_some(Reference {
            words: start..places.end,
            source: Source::Unknown(start..end),
            strength: Strength::Distinct,
            joined: false,
            places: Some(places),
        })
    }
}
