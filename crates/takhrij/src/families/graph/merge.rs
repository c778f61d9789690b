//! Deciding which links of different chains are one narrator.
//!
//! Links that the register takes for one person are one node, and two people never are. For any other
//! link a name alone is seldom enough: it must fit, and so must a teacher or a pupil. Where two nodes fit
//! equally, the link gets a node of its own.

use rustc_hash::{FxHashMap, FxHashSet};
use takhrij_text::names::{Likeness, Name};
use takhrij_text::token;

use super::strands::Strand;
use crate::offsets::Span;
use crate::people::link::LinkKind;

/// Letters that differ only in their dots.
const SHAPES: [&str; 9] = ["بتثني", "جحخ", "دذ", "رز", "سش", "صض", "طظ", "عغ", "فق"];

#[derive(Default)]
struct Person {
    prophet: bool,
    /// His place in the register.
    known_as: Option<usize>,
    /// Each distinct name, with its folded words.
    names: Vec<(Name, String)>,
    teachers: Vec<usize>,
    pupils: Vec<usize>,
    /// Whether some chain starts with him, or has him from the Prophet.
    narrates_first: bool,
}

/// The people, and who stands at each place in each witness: its routes share their links.
#[derive(Default)]
struct People(Vec<Person>, FxHashMap<(usize, Span), usize>);

/// For each strand, the number of the person at each link. No numbers form a cycle.
pub(crate) fn merge(strands: &[Strand]) -> Vec<Vec<usize>> {
    let mut people = People::default();
    let mut paths = vec![Vec::new(); strands.len()];
    // Full names go first, so that a short one sees everyone whom it could mean.
    let mut order: Vec<usize> = (0..strands.len()).collect();
    let fullness = |&at: &usize| strands[at].names.iter().take(6).map(Name::parts).sum::<usize>();
    order.sort_by_key(|at| std::cmp::Reverse(fullness(at)));
    for at in order {
        paths[at] = people.add(&strands[at]);
    }
    paths
}

impl Person {
    /// A name that conflicts with his fullest one must be exactly one that he already has.
    fn likeness(&self, name: &Name) -> Likeness {
        let all = || self.names.iter().map(|(known, _)| known);
        let best = all().map(|known| known.likeness(name)).max().unwrap_or(Likeness::Different);
        let conflicts = |known: &Name| {
            known.parts() > 1 && name.parts() > 1 && known.likeness(name) == Likeness::Different
        };
        if best == Likeness::Possible && all().any(conflicts) { Likeness::Different } else { best }
    }
}

impl People {
    fn add(&mut self, strand: &Strand) -> Vec<usize> {
        let mut path: Vec<usize> = Vec::new();
        for (at, (link, name)) in strand.links.iter().zip(&strand.names).enumerate() {
            let (prophet, folded) = (link.kind == LinkKind::Prophet, token::fold(&link.name));
            let found = if prophet {
                self.0.iter().position(|person| person.prophet)
            } else {
                self.find(strand, at, &folded, &path)
            };
            let id = found.unwrap_or_else(|| {
                self.0.push(Person { prophet, ..Person::default() });
                self.0.len() - 1
            });
            self.0[id].known_as = self.0[id].known_as.or(strand.people[at]);
            self.1.extend(link.span.map(|span| ((strand.witness, span), id)));
            self.0[id].narrates_first |= self.is_first_narrator(&path);
            if !self.0[id].names.iter().any(|known| known.0 == *name && known.1 == folded) {
                self.0[id].names.push((name.clone(), folded));
            }
            if let Some(&teacher) = path.last().filter(|&t| !self.0[id].teachers.contains(t)) {
                self.0[id].teachers.push(teacher);
                self.0[teacher].pupils.push(id);
            }
            path.push(id);
        }
        path
    }

    fn is_first_narrator(&self, path: &[usize]) -> bool {
        path.last().is_none_or(|&teacher| self.0[teacher].prophet)
    }

    fn find(&self, strand: &Strand, at: usize, folded: &str, path: &[usize]) -> Option<usize> {
        let (name, next) = (&strand.names[at], strand.names.get(at + 1));
        let mut above = FxHashSet::default();
        let mut open: Vec<usize> = path.last().copied().into_iter().collect();
        while let Some(id) = open.pop() {
            open.extend(self.0[id].teachers.iter().filter(|_| !above.contains(&id)));
            above.insert(id);
        }
        let own = strand.people[at];
        let mut same =
            self.0.iter().enumerate().filter(|(_, it)| own.is_some() && it.known_as == own);
        if let Some((id, _)) = same.find(|(id, _)| !above.contains(id)) {
            return Some(id);
        }
        let met = strand.links[at].span.and_then(|span| self.1.get(&(strand.witness, span)));
        if let Some(&id) = met
            .filter(|&id| !above.contains(id) && (own.is_none() || self.0[*id].known_as.is_none()))
        {
            return Some(id);
        }
        let (dotless_shape, is_first_narrator) =
            (dotless_shape(folded), self.is_first_narrator(path));
        let rate = |person: &Person| {
            if own.is_some() && person.known_as.is_some() {
                return None;
            }
            let teacher = path.last().is_some_and(|last| person.teachers.contains(last))
                || (is_first_narrator && person.narrates_first);
            let likeness = person.likeness(name);
            if likeness == Likeness::Different && !teacher {
                return None;
            }
            let pupils = person.pupils.iter().filter_map(|&id| Some(self.0[id].likeness(next?)));
            let pupil = pupils.max().unwrap_or(Likeness::Different);
            let has_pupil = pupil > Likeness::Different;
            // Namesakes often share a teacher, which is why the register left one of the two open.
            let is_short =
                name.parts() == 1 || person.names.iter().all(|known| known.0.parts() == 1);
            if own.is_some() != person.known_as.is_some() && is_short && !has_pupil {
                return None;
            }
            // A copyist may drop or garble a narrator or two.
            let near = || {
                let grand = person.teachers.iter().flat_map(|&id| &self.0[id].teachers);
                let mut known = person.teachers.iter().chain(grand);
                known.any(|id| !self.0[*id].prophet && path.iter().rev().take(3).any(|p| p == id))
            };
            let spelled = |most: usize| {
                let mut shapes = person.names.iter().map(|known| self::dotless_shape(&known.1));
                shapes.any(|known| strsim::levenshtein(&known, &dotless_shape) <= most)
            };
            let named = strand.links[at].kind == LinkKind::Named;
            let fits = match likeness {
                _ if !named => {
                    teacher && has_pupil && (likeness > Likeness::Different || spelled(0))
                }
                Likeness::Different if has_pupil => {
                    name.parts() > 1 && spelled(name.parts().min(3) - 1)
                }
                // Brothers share a teacher and all but their first name.
                Likeness::Different => {
                    let first = folded.split(' ').next();
                    name.parts() > 2
                        && spelled(1)
                        && person.names.iter().any(|known| known.1.split(' ').next() == first)
                }
                Likeness::Possible => {
                    teacher || pupil > Likeness::Possible || (has_pupil && near())
                }
                _ => teacher || has_pupil || name.parts() > 3 || (name.parts() > 1 && near()),
            };
            fits.then_some((u8::from(teacher) + u8::from(has_pupil), likeness))
        };
        let others = self.0.iter().enumerate().filter(|(id, p)| !p.prophet && !above.contains(id));
        let rated: Vec<_> = others.filter_map(|(id, person)| Some((rate(person)?, id))).collect();
        let best = rated.iter().map(|rated| rated.0).max()?;
        let mut tied = rated.iter().filter(|rated| rated.0 == best).map(|rated| rated.1);
        let first = tied.next();
        first.filter(|_| best.1 == Likeness::Same || tied.next().is_none())
    }
}

/// A name as a manuscript without dots has it, less articles and spaces.
fn dotless_shape(folded: &str) -> String {
    let words = folded.split(' ').map(|word| word.strip_prefix("ال").unwrap_or(word));
    let dotless = |letter| {
        let like = SHAPES.iter().find(|like| like.contains(letter));
        like.and_then(|like| like.chars().next()).unwrap_or(letter)
    };
    words.flat_map(str::chars).take(80).map(dotless).collect()
}
