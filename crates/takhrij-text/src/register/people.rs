//! From the dictionaries' entries to people.
//!
//! An entry joins the one person whose name, dates and books agree with it far beyond chance. Two men
//! taken for one is the worse fault, so in doubt it stands alone.

use compact_str::CompactString;

use super::book::{Book, School};
use super::dates::Date;
use super::entry::{self, Read};
use super::naming::{Head, Naming, Parts};
use super::person::{Bearers, Person};
use super::words::{FILE, folded};
use crate::data;

/// The log odds that join an entry to a person of its school, and to one of the other.
const SAME_SCHOOL: f32 = 8.0;
const OTHER_SCHOOL: f32 = 12.5;
/// A critic who gives two entries mostly means two men.
const SAME_BOOK: f32 = 3.0;
/// An entry that only says who goes by a name means someone in its own book.
const POINTED_AT: f32 = 3.5;
/// The next best person must be this far behind.
const MARGIN: f32 = 0.7;

/// For a person and a school, the names of his teachers and of his pupils that an entry lists.
pub(super) type Listed = (u32, School, [Vec<Vec<CompactString>>; 2]);

pub(super) struct People {
    pub(super) all: Vec<Person>,
    pub(super) parts: Parts,
    pub(super) circles: Vec<Listed>,
}

fn imams(parts: &mut Parts) -> Vec<Person> {
    let imam = |[id, name, died, titles]: [&str; 4]| {
        let mut read = |text: &str| {
            let words = folded(text);
            Naming::read(&Vec::from_iter(words.iter().map(|it| it.as_str())), true, |it| {
                parts.add(it)
            })
        };
        let Head { mut naming, units, .. } = read(name);
        let words = Vec::from_iter(name.split(' '));
        for Head { naming: title, .. } in titles.split(',').map(&mut read) {
            let other = title.given.filter(|&it| naming.given != Some(it));
            naming.known_by.extend(other.iter().chain(&title.bynames).chain(&title.kunyas));
            naming.absorb(&Naming {
                bynames: other.into_iter().chain(title.bynames).collect(),
                kunyas: title.kunyas,
                ..Naming::default()
            });
        }
        Person {
            id: id.into(),
            name: units.into_iter().map(|at| words.get(at).unwrap_or_default().join(" ")).collect(),
            verdicts: Vec::new(),
            reports: 0,
            entries: Vec::new(),
            death: None,
            short_death: None,
            generation: None,
            naming,
            date: died.parse().ok().map(|year| Date::new(year, 2.0)),
            known_by: 300.0,
            sigla: None,
            notice: [0.0, 10.0],
            is_imam: true,
        }
    };
    data::rows(FILE, "imams").map(imam).collect()
}

impl People {
    /// The `books` that go first are taken to give each man one entry.
    pub(super) fn gather(books: &[Book]) -> Self {
        let mut parts = Parts::default();
        let mut all = imams(&mut parts);
        let mut entries = Vec::new();
        for (number, book) in books.iter().enumerate() {
            let mut read = Vec::new();
            for entry in &book.entries {
                let Some(own) = entry::read(entry, book, &mut parts) else { continue };
                read.extend(entry::others_so_called(entry, &own, &mut parts));
                read.push(own);
            }
            read.sort_by_key(|own| own.is_pointer);
            entries.extend(read.into_iter().map(|own| (number, own)));
        }
        entries.iter().for_each(|(_, own)| parts.count(&own.person.naming));

        let (mut bearers, mut circles) = (Bearers::default(), Vec::new());
        (0..).zip(&all).for_each(|(at, person)| bearers.add(at, person.naming.all()));
        // For each person, the last book that has an entry on him.
        let mut last_books = vec![usize::MAX; all.len()];
        for (number, Read { person: own, is_pointer, circle }) in entries {
            let school = books[number].school;
            let rate = |at: u32| {
                let other = &all[at as usize];
                if other.is_imam {
                    let odds = own
                        .agreement(other, &parts)
                        .filter(|&odds| odds > 0.0 && other.is_imam_of(&own.naming));
                    return odds.map(|odds| (odds + OTHER_SCHOOL, at));
                }
                let is_again = last_books[at as usize] == number && !is_pointer;
                let [ours, theirs] = [&own, other].map(|it| &it.naming.bynames);
                let is_other = !ours.is_empty()
                    && !theirs.is_empty()
                    && ours.iter().all(|it| !theirs.contains(it));
                if is_again && (books[number].has_sigla || is_other)
                    || is_pointer && other.entries.is_empty()
                {
                    return None;
                }
                let least = match other.notice[school as usize] > 0.0 {
                    true if is_pointer && last_books[at as usize] == number => POINTED_AT,
                    true if is_pointer => SAME_SCHOOL,
                    true if is_again => SAME_SCHOOL + SAME_BOOK,
                    true => SAME_SCHOOL,
                    false => OTHER_SCHOOL,
                };
                let odds =
                    Some(own.agreement(other, &parts)? - least).filter(|&odds| odds > 0.0)?;
                // Of two who fit, the critics likelier write of the well-known one.
                let books =
                    other.sigla.filter(|_| school == School::Sunni).map_or(0, u8::count_ones);
                Some((odds + (other.notice[school as usize] + (books * books) as f32).ln_1p(), at))
            };
            let mut rated = Vec::from_iter(bearers.near(&own.naming).into_iter().filter_map(rate));
            rated.sort_by(|a, b| b.0.total_cmp(&a.0));
            let at = match rated[..] {
                [(best, at), ref rest @ ..]
                    if rest.first().is_none_or(|next| next.0 + MARGIN < best) =>
                {
                    all[at as usize].absorb(&own, is_pointer);
                    at
                }
                _ if is_pointer => continue,
                _ => {
                    // What the first such book lacks is mostly an entry of it that was not recognised.
                    let is_first = books[..number].iter().all(|book| !book.has_sigla);
                    all.push(Person { sigla: own.sigla.filter(|_| is_first), ..own.clone() });
                    last_books.push(number);
                    all.len() as u32 - 1
                }
            };
            if !is_pointer {
                last_books[at as usize] = number;
            }
            bearers.add(at, own.naming.all());
            circles.push((at, school, circle));
        }
        Self { all, parts, circles }
    }
}
