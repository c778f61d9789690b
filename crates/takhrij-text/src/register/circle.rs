//! The reports of each person, and who stands next to him in them.

use std::cmp::Reverse;

use compact_str::CompactString;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Register;
use super::book::{Book, School};
use super::mention::Mention;
use super::model::Candidate;

const MOST_LISTED: usize = 20;
const BEAM: f32 = 1e-4;

/// Someone next to a person in a chain.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Neighbour {
    /// By his place among [`Register::people`].
    Person(u32),
    /// By his name as a chain writes it, where it is not known who he is.
    Name(String),
}

/// What the links that are taken to be one person show of him.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Circle {
    /// In how many reports he is.
    pub reports: u32,
    /// The `ref`s of the earliest.
    pub earliest: Vec<String>,
    /// Whom he narrates from and in how many reports, the commonest first.
    pub teachers: Vec<(Neighbour, u32)>,
    /// Who narrates from him.
    pub pupils: Vec<(Neighbour, u32)>,
}

/// A person, or else the words of a name with their written form.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key<'a> {
    Person(u32),
    Name(&'a str),
}

impl Register {
    /// For each link of a book's routes, in their order, whom it is taken to be.
    fn linked(
        &self,
        at: usize,
        book: &Book,
        known: &FxHashMap<(School, &Mention), Vec<Candidate>>,
    ) -> Vec<Option<u32>> {
        let (reckoner, mentions) = (self.reckoner(book.school), &book.routes.mentions);
        let candidates = Vec::from_iter(mentions.iter().map(|own| &known[&(book.school, own)][..]));
        let (mut all, mut ancestors) = (Vec::new(), FxHashMap::default());
        for (links, _) in book.routes.all() {
            let link = |&(own, gap): &(u32, bool)| {
                (&mentions[own as usize], candidates[own as usize], gap)
            };
            let route = Vec::from_iter(links.iter().map(link));
            let ancestors = |son, up: &'static [(usize, f32)]| {
                let known: &mut Vec<Candidate> = ancestors
                    .entry((son, up.len(), up[0].0))
                    .or_insert_with(|| reckoner.ancestors(son, up));
                known.clone()
            };
            let weighed =
                reckoner.weigh_route(Some((at, &self.compilers[at])), &route, BEAM, ancestors);
            let guesses = reckoner.guesses(Some(&self.compilers[at]), &route, &weighed);
            all.extend(guesses.into_iter().map(|guess| guess.person.map(|it| it as u32)));
        }
        all
    }

    pub(super) fn circles(&self, books: &[Book]) -> Vec<Circle> {
        let mentions =
            books.iter().flat_map(|book| book.routes.mentions.iter().map(|it| (book.school, it)));
        let mut known = FxHashMap::from_iter(mentions.map(|key| (key, Vec::new())));
        known
            .par_iter_mut()
            .for_each(|(key, own)| *own = self.reckoner(key.0).candidates_for(key.1));
        let mut linked: Vec<_> = books
            .par_iter()
            .enumerate()
            .map(|(at, book)| (book, self.linked(at, book, &known)))
            .collect();
        linked.sort_by_key(|(book, _)| book.died.unwrap_or(u32::MAX));
        drop(known);

        let mut circles = Vec::from_iter(self.people.iter().map(|_| Circle::default()));
        // Each count with the last report that it rose for, so that branches count once, and its turn.
        let mut counts = FxHashMap::<(u32, bool, Key), (u32, &str, usize)>::default();
        let (mut last, mut written) =
            (vec![""; circles.len()], FxHashMap::<&str, &CompactString>::default());
        for (book, people) in &linked {
            let mut people = &people[..];
            for (links, reference) in book.routes.all() {
                let Some(own) = people.split_off(..links.len()) else { break };
                let mut key =
                    |at: usize| match (own[at], &book.routes.mentions[links[at].0 as usize]) {
                        (Some(person), _) => Some(Key::Person(person)),
                        (None, mention @ (Mention::Named { .. } | Mention::Prophet)) => {
                            let words = if let Mention::Named { words, .. } = mention {
                                words.as_str()
                            } else {
                                ""
                            };
                            written
                                .entry(words)
                                .or_insert(&book.routes.written[links[at].0 as usize]);
                            Some(Key::Name(words))
                        }
                        _ => None,
                    };
                for (at, person) in own.iter().enumerate().filter_map(|(at, it)| Some((at, (*it)?)))
                {
                    let circle = &mut circles[person as usize];
                    if std::mem::replace(&mut last[person as usize], reference) != reference {
                        circle.reports += 1;
                        circle.earliest.extend(
                            (circle.earliest.len() < MOST_LISTED).then(|| reference.to_owned()),
                        );
                    }
                    let pupil = at.checked_sub(1).filter(|_| !links[at].1);
                    let teacher =
                        Some(at + 1).filter(|&next| links.get(next).is_some_and(|it| !it.1));
                    for (is_pupil, other) in [(false, teacher), (true, pupil)] {
                        if let Some(other) = other.and_then(&mut key) {
                            let turn = counts.len();
                            let (count, last, _) =
                                counts.entry((person, is_pupil, other)).or_insert((0, "", turn));
                            *count += u32::from(std::mem::replace(last, reference) != reference);
                        }
                    }
                }
            }
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_unstable_by_key(|&(_, (count, _, turn))| (Reverse(count), turn));
        for ((person, is_pupil, other), (count, ..)) in counts {
            let Circle { teachers, pupils, .. } = &mut circles[person as usize];
            let neighbour = match other {
                Key::Person(at) => Neighbour::Person(at),
                Key::Name(words) => Neighbour::Name(written[words].to_string()),
            };
            let all = if is_pupil { pupils } else { teachers };
            all.extend((all.len() < MOST_LISTED).then_some((neighbour, count)));
        }
        circles
    }
}
