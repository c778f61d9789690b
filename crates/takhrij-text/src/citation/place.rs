//! The numbers after a title: volume, page, book, chapter and number, labelled or not.

use std::ops::Range;

use super::words::{Words, mark, role};
use super::{Place, Series};
use crate::token::Script;

pub(super) const LABELS: u64 = role::VOLUME
    | role::PAGE
    | role::NUMBER
    | role::HADITH
    | role::BOOK
    | role::CHAPTER
    | role::SERMON
    | role::LETTER
    | role::SAYING;
/// The most volumes that a work is taken to have where its own count is unknown.
const MOST_VOLUMES: u32 = 60;
/// Higher numbers in a list of pages are years.
const LAST_PAGE: u32 = 1300;
const LONGEST_HEADING: usize = 10;
/// The most words in the name of a book within a collection, and the most chapters that it has.
const LONGEST_BOOK: usize = 4;
const MOST_CHAPTERS: u32 = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Volume,
    Page,
    Number(Option<Series>),
    Book,
    Chapter,
}

/// How surely numbers are a place in a book.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    Bare(u32),
    /// `2/374`.
    Pair,
    Labelled,
}

/// One or more places in one work, each with its words.
pub(super) struct Places {
    pub(super) list: Vec<(Place, Range<usize>)>,
    pub(super) form: Form,
    pub(super) end: usize,
}

/// A label and its number, or numbers with slashes between them.
struct Item {
    field: Option<Field>,
    values: Vec<u32>,
    suffix: Option<char>,
    /// The end of a range.
    until: Option<u32>,
    words: Range<usize>,
    /// Whether "and" stands before it.
    joined: bool,
    /// Whether it is introduced as another numbering of the same report.
    renumbers: bool,
}

fn label(words: &Words, at: usize) -> Option<Field> {
    let fields = [
        (role::VOLUME, Field::Volume),
        (role::PAGE, Field::Page),
        (role::NUMBER | role::HADITH, Field::Number(None)),
        (role::BOOK, Field::Book),
        (role::CHAPTER, Field::Chapter),
        (role::SERMON, Field::Number(Some(Series::Sermon))),
        (role::LETTER, Field::Number(Some(Series::Letter))),
        (role::SAYING, Field::Number(Some(Series::Saying))),
    ];
    let word = &words[at];
    let glued = word.folded.strip_prefix('و').map_or(0, super::words::roles_of);
    fields.into_iter().find(|(roles, _)| (word.roles | glued) & roles != 0).map(|(_, field)| field)
}

fn roman(words: &Words, at: usize) -> Option<u32> {
    let digit = |c| Some([1, 5, 10, 50, 100]["ivxlc".find(c)?]);
    let digits: Vec<i32> = words[at].folded.chars().take(9).map(digit).collect::<Option<_>>()?;
    let signed = |(at, &d): (usize, &i32)| if digits.get(at + 1) > Some(&d) { -d } else { d };
    let value = u32::try_from(digits.iter().enumerate().map(signed).sum::<i32>()).ok()?;
    // "the book I read" has no number.
    let next = &words[at + 1];
    ((1..=120).contains(&value) && (!next.only_after(0) || next.is(LABELS | role::OPENS_A_NAME)))
        .then_some(value)
}

impl Item {
    fn read(words: &Words, start: usize) -> Option<Self> {
        let mut field = label(words, start);
        let mut at = start + usize::from(field.is_some());
        if field.is_some() {
            at += usize::from(words[at].is(role::NUMBER));
            if !words[at].only_after(
                mark::STOP | mark::COLON | mark::HASH | mark::OPEN | mark::DASH | mark::SLASH,
            ) {
                return None;
            }
        } else if words[at].after(mark::HASH) {
            field = Some(Field::Number(None));
        }
        let mut first = match (words[at].number(), field) {
            (Some(number), _) => number,
            (None, Some(Field::Volume)) => roman(words, at).or_else(|| words[at].ordinal())?,
            (None, Some(Field::Book | Field::Chapter)) => roman(words, at)?,
            (None, None) if words[at + 1].number().is_some() && words[at].folded != "i" => {
                roman(words, at)?
            }
            _ => return None,
        };
        at += 1;
        let thousands =
            words[at].marks == mark::COMMA && words[at].folded.len() == 3 && first < 100;
        if let (true, None | Some(Field::Number(_)), Some(rest)) =
            (thousands, field, words[at].number())
        {
            (first, at) = (first * 1000 + rest, at + 1);
        }
        let mut values = vec![first];
        // A Roman numeral with a number after it is a volume with its page.
        if field.is_none() && words[start].script != Script::Digits {
            field = Some(Field::Volume);
            values.extend(words[at].number());
            at += 1;
        }
        while let (Some(value), ..3) = (words[at].number(), values.len())
            && (words[at].after(mark::SLASH | mark::COLON)
                && words[at].only_after(mark::SLASH | mark::COLON)
                || words[at].marks == mark::STOP && field == Some(Field::Number(None)))
        {
            values.push(value);
            at += 1;
        }
        let last = values[values.len() - 1];
        let dashed = words[at].after(mark::DASH) && words[at].only_after(mark::DASH);
        let until = words[at].number().filter(|_| dashed).and_then(|end| {
            // 250-52 is 250-252.
            let scale = 10u32.pow(words[at].folded.len() as u32);
            Some(if end < last { last / scale * scale + end } else { end })
                .filter(|&end| end > last)
        });
        at += usize::from(until.is_some());
        let suffix = suffix(words, at).filter(|_| matches!(field, None | Some(Field::Number(_))));
        at += usize::from(suffix.is_some());

        let next = &words[at];
        let measures = next.is(role::UNIT) && next.only_after(0) && !next.is(role::OPENS_A_NAME)
            || next.marks == 0
                && next.script == Script::Latin
                && !next.is(LABELS | role::OPENS_A_NAME);
        let lifetime =
            field.is_none() && values.len() == 1 && until.is_some_and(|end| end > last + 25);
        let item = Self {
            field,
            values,
            suffix,
            until,
            words: start..at,
            joined: false,
            renumbers: false,
        };
        (!(measures && field.is_none() || lifetime)).then_some(item)
    }

    /// The next item at or soon after `from`. Up to `reach` words of any kind may stand before one
    /// that is plainly a place.
    fn next(words: &Words, from: usize, so_far: Option<&Place>, mut reach: usize) -> Option<Self> {
        let first = so_far.is_none();
        let placed = so_far.is_some_and(|place| place.page.is_some() || place.number.is_some());
        // In "Bukhari, Kitab al-Tawhid" a heading is not the book of the same name.
        let mut heading = false;
        let (mut joined, mut renumbers, mut strayed, mut marks) = (false, false, false, 0);
        for at in from..words.len().min(from + LONGEST_HEADING + 6) {
            let word = &words[at];
            marks |= word.marks;
            joined |= word.after(mark::AMPERSAND);
            heading |= word.is(role::CHAPTER) || word.is(role::BOOK) && !placed;
            let named = word.is(role::OPENS_A_NAME) && !(heading && word.is(role::EVERYDAY));
            let finished = marks & mark::LINE != 0 && marks & (mark::STOP | mark::CLOSE) != 0;
            if named && !word.is(LABELS)
                || finished && !renumbers && !word.is(role::NUMBERING | role::LINK)
            {
                return None;
            }
            if let Some(item) = Self::read(words, at) {
                let apart =
                    word.after(mark::LINE | mark::STOP) || word.after(mark::CLOSE) && at == from;
                let linked = words.before(at).is(role::LINK);
                let fits = match (item.field, item.values.len()) {
                    (Some(_), _) => marks & mark::LINE == 0 || first && !strayed || renumbers,
                    (None, 1) if strayed => {
                        !placed
                            && heading
                            && word.after(mark::COMMA | mark::OPEN)
                            && words.closes(item.words.end)
                    }
                    (None, 1) => !(apart || linked),
                    (None, _) => {
                        !(apart || linked)
                            && (!strayed || word.after(mark::OPEN | mark::COMMA | mark::COLON))
                    }
                };
                joined |= word.folded.starts_with('و');
                return fits.then_some(Self { joined, renumbers, ..item });
            }
            if word.is(role::AND) && !first {
                joined = true;
            } else if word.is(role::NUMBERING)
                || word.is(role::BOOK) && words[at + 1].is(role::NUMBERING)
            {
                renumbers = true;
            } else if named {
                return None;
            } else if word.is(role::BOOK | role::CHAPTER) {
                reach = LONGEST_HEADING;
            } else if !word.is(role::PAGE
                | role::NUMBER
                | role::HADITH
                | role::LINK
                | role::EPITHET
                | role::ARTICLE)
            {
                reach = reach
                    .checked_sub(1)
                    .filter(|_| !word.after(mark::STOP | mark::LINE | mark::BAR))?;
                strayed = true;
            }
        }
        None
    }
}

/// The letter of 1821a. With a space before it, it must not be a word or a label.
fn suffix(words: &Words, at: usize) -> Option<char> {
    let (word, next) = (&words[at], &words[at + 1]);
    let letter = word.folded.parse().ok().filter(char::is_ascii_lowercase)?;
    let alone = word.marks == 0
        || word.only_after(0) && !word.capital && (!next.only_after(0) || next.is(role::AND));
    (alone && !(word.is(LABELS) && next.number().is_some())).then_some(letter)
}

/// Reads the places that start at or soon after `from`, in a work of so many `volumes`.
pub(super) fn read(
    words: &Words,
    from: usize,
    reach: usize,
    volumes: Option<u32>,
) -> Option<Places> {
    let first = Item::next(words, from, None, reach)?;
    let word = &words[first.words.start];
    let form = match (first.field, &first.values[..]) {
        // A footnote's call is glued to its word.
        (None, &[..100]) if word.marks == mark::OPEN => return None,
        (None, &[value]) => Form::Bare(value),
        (None, _) => Form::Pair,
        (Some(_), _) => Form::Labelled,
    };
    let mut reader = Reader { list: Vec::new(), volumes, last: None, other: None, form };
    let (mut next, mut end) = (Some(first), from);
    while let Some(item) = next.filter(|item| reader.take(words, item).is_some()) {
        end = item.words.end;
        let heading = matches!(item.field, Some(Field::Chapter | Field::Book));
        next = Item::next(
            words,
            end,
            reader.list.last().map(|(place, _)| place),
            if heading { LONGEST_HEADING } else { 0 },
        );
    }
    Some(Places { list: reader.list, form: reader.form, end }).filter(|read| !read.list.is_empty())
}

struct Reader {
    list: Vec<(Place, Range<usize>)>,
    volumes: Option<u32>,
    last: Option<Field>,
    /// Within a further numbering: whether it is the book and the position in it, which are kept.
    other: Option<bool>,
    form: Form,
}

impl Reader {
    /// `None` if the item is no part of this citation.
    fn take(&mut self, words: &Words, item: &Item) -> Option<()> {
        let fields = self.fields(words, item)?;
        if self.list.is_empty() {
            self.list.push((Place::default(), item.words.clone()));
        }
        for (at, &(field, value)) in fields.iter().enumerate() {
            let listed =
                item.joined || item.field.is_none() && !words[item.words.start].after(mark::OPEN);
            self.set(field, value, item, listed && at == 0);
            self.last = Some(field);
        }
        if item.field.is_some() {
            self.form = Form::Labelled;
        }
        self.list.last_mut().map(|(_, span)| span.end = item.words.end)
    }

    /// What each of the item's numbers is.
    fn fields(&self, words: &Words, item: &Item) -> Option<Vec<(Field, u32)>> {
        const NUMBER: Field = Field::Number(None);
        // "Hadith 1.12" and "Number 47.1.8" end in the number.
        let dotted = item.values.len() > 1
            && item
                .words
                .clone()
                .skip(2)
                .any(|at| words[at].marks == mark::STOP && words.before(at).number().is_some());
        let fields: &[Field] = match (item.field, &item.values[..]) {
            (_, [_, _]) if dotted => &[Field::Volume, NUMBER],
            (_, [_, b, c]) if dotted && self.last == Some(Field::Book) => {
                return Some(vec![(Field::Chapter, *b), (NUMBER, *c)]);
            }
            (_, [_, _, _]) if dotted => &[Field::Volume, Field::Book, NUMBER],
            (Some(field), [_]) => &[field],
            (None, &[value]) => &[self.unlabelled(words, item, value)?],
            (Some(Field::Number(Some(_))), _) => return None,
            (None, [_, _, _])
                if item.words.clone().skip(1).take(2).all(|at| words[at].marks == mark::COLON) =>
            {
                &[Field::Volume, Field::Book, NUMBER]
            }
            (Some(Field::Volume), _) => &[Field::Volume, Field::Page, NUMBER],
            (Some(field @ (Field::Page | Field::Book | Field::Chapter)), _) => &[field, NUMBER],
            (_, &[a, b, ref rest @ ..]) => match self.volumes.unwrap_or(MOST_VOLUMES) {
                most if a <= most => &[Field::Volume, Field::Page, NUMBER],
                most if b <= most && most > 1 => {
                    let number = rest.first().map(|&c| (NUMBER, c));
                    return Some(
                        [(Field::Volume, b), (Field::Page, a)].into_iter().chain(number).collect(),
                    );
                }
                _ if rest.is_empty() => &[Field::Page, NUMBER],
                _ => &[Field::Book, Field::Chapter, NUMBER],
            },
            _ => return None,
        };
        Some(fields.iter().copied().zip(item.values.iter().copied()).collect())
    }

    fn unlabelled(&self, words: &Words, item: &Item, value: u32) -> Option<Field> {
        let (word, next) = (&words[item.words.start], &words[item.words.end]);
        let Some(last) = self.last else {
            let paged = next.is(role::PAGE) && words[item.words.end + 1].number().is_some();
            let volume = paged && value <= self.volumes.unwrap_or(MOST_VOLUMES);
            return Some(if volume { Field::Volume } else { Field::Number(None) });
        };
        if next.only_after(0) && !next.is(LABELS | role::AND | role::OPENS_A_NAME | role::GRADE) {
            return None;
        }
        let listed = item.joined || word.after(mark::COMMA);
        match last {
            Field::Volume if !item.joined => Some(Field::Page),
            Field::Book | Field::Chapter if !item.joined => Some(Field::Number(None)),
            Field::Page if listed => (value <= LAST_PAGE).then_some(last),
            _ if listed => Some(last),
            _ => word.after(mark::OPEN).then_some(Field::Number(None)),
        }
    }

    /// `listed` says that a number already given does not make this one a further numbering.
    fn set(&mut self, field: Field, value: u32, item: &Item, listed: bool) {
        let Some((place, _)) = self.list.last_mut() else { return };
        if item.joined {
            self.other = None;
        } else if place.number.is_some()
            && (item.renumbers || field == Field::Book && self.other.is_none())
        {
            self.other = Some(field == Field::Book && place.book.is_none());
        }
        match (self.other, field) {
            (Some(true), Field::Book) => return place.book = Some(value),
            (Some(true), Field::Number(_)) => {
                return place.number_in_book = place.number_in_book.or(Some(value));
            }
            (Some(_), _) => return,
            (None, _) => {}
        }
        let volume = place.volume;
        let fresh = match field {
            Field::Volume if volume.is_some() || listed && self.last.is_some() => {
                Some(Place::default())
            }
            Field::Page if place.page.is_some() => Some(Place { volume, ..Place::default() }),
            Field::Book if place.book.is_some() => Some(Place { volume, ..Place::default() }),
            Field::Chapter if place.chapter.is_some() && listed => {
                Some(Place { volume, ..Place::default() })
            }
            Field::Number(series) if place.number.is_some() => match listed || series.is_some() {
                true => Some(Place { number_in_book: None, ..place.clone() }),
                false => return,
            },
            _ => None,
        };
        self.list.extend(fresh.map(|place| (place, item.words.clone())));
        let Some((place, _)) = self.list.last_mut() else { return };
        match field {
            Field::Volume => place.volume = Some(value),
            Field::Page => {
                place.page = Some(value);
                place.page_end = item.until.filter(|_| item.values.last() == Some(&value));
            }
            Field::Book => place.book = Some(value),
            Field::Chapter => place.chapter = Some(value),
            Field::Number(series) => {
                place.number = Some(value.to_string().chars().chain(item.suffix).collect());
                place.number_in_book = place.book.map(|_| value);
                place.series = series;
            }
        }
    }
}

/// The place in "Bukhari, Iman, 7" and "Buhari, Edeb 31": a book by its name, and a chapter of it.
/// `is_title` says whether the known name at a word is rather another source than a book's name.
pub(super) fn in_named_book(
    words: &Words,
    from: usize,
    is_title: impl Fn(usize) -> bool,
) -> Option<Places> {
    let book = &words[from];
    let apart = book.after(mark::COMMA) && book.only_after(mark::COMMA | mark::QUOTE);
    if !apart || !(book.capital || book.is(role::ARTICLE)) {
        return None;
    }
    let at = (from + 1..=from + LONGEST_BOOK).find(|&at| words[at].script == Script::Digits)?;
    let is_listed = (from..at).any(|at| words[at].is(role::HEADING));
    let in_name = |word: usize| {
        words[word].script == Script::Latin
            && (word == from || words[word].only_after(mark::DASH))
            && (is_listed
                || !(is_title(word)
                    || words[word].is(LABELS & !role::BOOK | role::QURAN | role::SURA)))
    };
    let last = words.before(at);
    let is_named = (from..at).all(in_name)
        && !last.is(role::BOOK | role::GRADE)
        && (last.capital || words[at - 1].after(mark::DASH));
    let ends = words.closes(at + 1) || words[at + 1].after(mark::COMMA | mark::OPEN);
    let fits = is_named && ends && words[at].only_after(mark::COMMA | mark::QUOTE);
    let chapter = words[at].number().filter(|&number| fits && number < MOST_CHAPTERS)?;
    let place = Place { chapter: Some(chapter), ..Place::default() };
    Some(Places { list: vec![(place, from..at + 1)], form: Form::Bare(chapter), end: at + 1 })
}

/// The word after the numbers that start at `at`, which no title claims. Reading them again from
/// each of their words would take quadratic time.
pub(super) fn skip(words: &Words, at: usize) -> usize {
    let starts = words[at].is(LABELS) || words[at].script == Script::Digits;
    let places = starts.then(|| read(words, at, 0, None)).flatten();
    let last = places.filter(|places| places.end > at + 2 * LONGEST_HEADING);
    last.map_or(at + 1, |places| places.end)
}
