//! Joining a walk's names into a graph.

use std::ops::Range;

use super::cursor::Cursor;
use super::key::Key;
use super::steps::{Step, Tie, Walk};
use super::vocabulary::*;
use super::{Edge, Kind, Link};
use crate::token;

/// More narrators side by side than any real chain has; it bounds the edges on endless input.
const WIDEST: usize = 32;

#[derive(Default)]
struct Graph {
    links: Vec<Link>,
    edges: Vec<Edge>,
    /// Each link's name, or for "my father" what his son's name gives of it.
    keys: Vec<Key>,
    /// How many narrators stand before each link in its branch.
    depths: Vec<usize>,
    /// The narrators whose teacher comes next.
    current: Vec<usize>,
    /// The last narrators of the branches that have not met another yet.
    open: Vec<Vec<usize>>,
    /// The latest list of narrators side by side that is not at the start of a branch.
    inner_list: Vec<usize>,
    /// The roles of the term that brought in the latest teacher.
    last_term: Roles,
    /// The teacher of a list, while one of the list names him again in his own words.
    restated: Option<usize>,
    /// The edges at which earlier branches seem to come in, each with its pupil's depth.
    meetings: Vec<(usize, Edge)>,
}

/// The roles of a step's term, of its name's first word, and of the words after the name.
#[derive(Clone, Copy)]
struct Signs {
    term: Roles,
    name: Roles,
    after: Roles,
}

pub(super) fn build(text: &str, words: &Cursor, walk: &Walk) -> (Vec<Link>, Vec<Edge>) {
    let Walk { steps, matn, .. } = walk;
    let mut graph = Graph::default();
    for (index, step) in steps.iter().enumerate() {
        let next = steps.get(index + 1).map_or(*matn, |next| next.name.words.start);
        let term = words.span(step.term.clone());
        let edge = Edge {
            pupil: None,
            teacher: graph.links.len(),
            term: (!term.is_empty()).then_some(term),
            gap: step.passed & (GAP | SAME_CHAIN) != 0,
            inferred: false,
        };
        let signs = Signs {
            term: words.roles(step.term.start),
            name: words.roles(step.name.words.start),
            after: steps.get(index + 1).map_or(0, |next| next.passed),
        };
        graph.add(link(text, words, step, next), edge, step, signs);
    }
    graph.join_open();
    (graph.links, graph.edges)
}

/// `next` is the position of the next name, or of the text.
fn link(text: &str, words: &Cursor, step: &Step, next: usize) -> Link {
    let mut span = words.span(step.name.words.clone());
    if step.name.joined {
        span = without_conjunction(text, span);
    }
    let after = step.name.words.end;
    let aside = (after < next && words.is(after, DESCRIBES)).then(|| {
        words.span(after..(after..next).find(|&at| words.is(at, GRAMMAR)).unwrap_or(next))
    });
    let mut parts: Vec<_> = step.name.words.clone().map(|at| words.span(at..at + 1)).collect();
    // The parts of a glued name share one span.
    parts.dedup();
    let written = parts.into_iter().filter_map(|p| text.get(p.start.max(span.start)..p.end));
    Link { name: written.collect::<Vec<_>>().join(" "), span, aside, kind: step.name.kind }
}

fn without_conjunction(text: &str, span: Range<usize>) -> Range<usize> {
    let letter = |&(_, c): &(usize, char)| !token::tokens(c.encode_utf8(&mut [0; 4])).is_empty();
    let second = text.get(span.clone()).and_then(|name| name.char_indices().filter(letter).nth(1));
    span.start + second.map_or(0, |(at, _)| at)..span.end
}

impl Graph {
    fn add(&mut self, link: Link, edge: Edge, step: &Step, signs: Signs) {
        let key = match (link.kind, self.current.as_slice()) {
            (Kind::Named, _) => Key::new(&link.name),
            (Kind::Relative, &[son]) if signs.name & FATHER != 0 => self.keys[son].father(),
            _ => Key::default(),
        };
        let id = self.links.len();
        let restated = self.restated.take();
        // Only the compiler says how he himself listened, so that narrator is his own informant.
        let informant = signs.after & PRESENT != 0 && matches!(self.depths.last(), Some(1 | 2));
        match step.tie {
            Tie::Again => {
                let known = (0..id).rev().take(WIDEST).find(|&other| self.is_named(other, &key));
                if let Some(known) = known {
                    // Naming one of a list only says whose wording follows.
                    self.restated = self
                        .shared_teacher()
                        .filter(|&teacher| self.pupils(teacher).any(|pupil| pupil == known));
                    if !self.current.contains(&known) {
                        self.branch_at(known);
                    }
                    return;
                }
                // A bare byname after a list is one of the list under another name.
                if !step.name.plain && self.current.len() > 1 {
                    return;
                }
                // "And Zayd said" turns to another chain; "Zayd said" goes on with this one.
                if step.passed & (AND | SWITCH) == 0 {
                    self.teach(edge, step);
                } else {
                    self.edges.push(edge);
                    self.branch_at(id);
                }
            }
            Tie::Branch => {
                self.edges.push(edge);
                self.branch_at(id);
            }
            Tie::Beside if informant => {
                self.edges.push(edge);
                self.branch_at(id);
            }
            Tie::Beside => {
                let last = self.current.last().copied();
                let shared = self.edges.iter().rev().take_while(|e| Some(e.teacher) == last);
                let mut shared: Vec<_> =
                    shared.map(|e| Edge { teacher: id, ..e.clone() }).collect();
                shared.reverse();
                if self.current.len() < WIDEST {
                    self.current.push(id);
                } else {
                    self.branch_at(id);
                }
                if shared.iter().any(|edge| edge.pupil.is_some()) {
                    self.inner_list.clone_from(&self.current);
                }
                self.edges.extend(if shared.is_empty() { vec![edge] } else { shared });
            }
            Tie::Teacher => {
                // In "all from Zayd; Zayd told us", he is not his own teacher.
                let again = self.shared_teacher().is_some_and(|last| self.is_named(last, &key));
                if again && signs.term & TERM != 0 && step.passed & SAY == 0 {
                    self.last_term = signs.term;
                    return;
                }
                self.note_meeting(&edge, step, signs);
                self.teach(edge, step);
                self.restate(restated.filter(|_| signs.term & TERM != 0));
                self.last_term = signs.term;
            }
        }
        let pupil = self.edges.last().filter(|edge| edge.teacher == id).and_then(|edge| edge.pupil);
        self.depths.push(pupil.map_or(0, |pupil| self.depths[pupil] + 1));
        self.links.push(link);
        self.keys.push(key);
    }

    /// Makes the edge's teacher the teacher of the current narrators.
    fn teach(&mut self, edge: Edge, step: &Step) {
        self.meet(step);
        let pupils = std::mem::replace(&mut self.current, vec![edge.teacher]);
        if pupils.is_empty() {
            self.edges.push(edge);
        } else {
            self.edges.extend(pupils.into_iter().map(|p| Edge { pupil: Some(p), ..edge.clone() }));
        }
    }

    /// Whether the link bears this name, or a longer or shorter form of it.
    fn is_named(&self, link: usize, key: &Key) -> bool {
        self.links[link].kind == Kind::Named && self.keys[link].matches(key)
    }

    fn pupils(&self, teacher: usize) -> impl Iterator<Item = usize> {
        self.edges.iter().rev().take_while(move |e| e.teacher == teacher).filter_map(|e| e.pupil)
    }

    /// The current narrator, if several have it "from" him.
    fn shared_teacher(&self) -> Option<usize> {
        let &[teacher] = self.current.as_slice() else { return None };
        (self.last_term & FROM != 0 && self.pupils(teacher).count() > 1).then_some(teacher)
    }

    /// After "A and B from C; A said: D told us", D is C as A names him, and both go on together.
    fn restate(&mut self, teacher: Option<usize>) {
        let (Some(teacher), Some(pupil)) = (teacher, self.edges.last().and_then(|e| e.pupil))
        else {
            return;
        };
        self.edges.retain(|edge| (edge.pupil, edge.teacher) != (Some(pupil), teacher));
        self.open.pop_if(|ends| *ends == [teacher]);
        self.current.insert(0, teacher);
    }

    /// "All" after a list inside a branch, or "the wording is his" before عن, closes the branch.
    fn note_meeting(&mut self, edge: &Edge, step: &Step, signs: Signs) {
        let Some(depth) = self.current.last().map(|&pupil| self.depths[pupil]) else { return };
        let all = step.passed & ALL != 0;
        let wording = step.passed & WORDING != 0 && signs.term & FROM != 0;
        if depth > 0 && (all || wording) && step.name.kind == Kind::Named {
            self.meetings.push((depth, edge.clone()));
        }
    }

    fn branch_at(&mut self, link: usize) {
        let ended = std::mem::replace(&mut self.current, vec![link]);
        if !ended.is_empty() {
            self.open.push(ended);
        }
        self.inner_list.clear();
    }

    /// "Both" or "all" after too few narrators takes in the branches before them.
    fn meet(&mut self, step: &Step) {
        if step.passed & (BOTH | ALL) == 0 || self.current.len() > 1 {
            return;
        }
        if self.open.is_empty() && step.passed & SAY == 0 {
            self.split_inner_list();
        }
        let wanted = if step.passed & ALL != 0 { WIDEST } else { 1 };
        let first = self.open.len().saturating_sub(wanted);
        self.current.splice(0..0, self.open.drain(first..).flatten().take(WIDEST));
    }

    /// In "A from B, and C from D, all from E", C is not B's fellow: he opens a second branch.
    fn split_inner_list(&mut self) {
        let mut list = std::mem::take(&mut self.inner_list);
        let Some(opener) = list.pop() else { return };
        self.edges.retain(|e| e.teacher != opener && e.pupil.is_none_or(|p| !list.contains(&p)));
        self.edges.push(Edge {
            pupil: None,
            teacher: opener,
            term: None,
            gap: false,
            inferred: false,
        });
        self.open.push(list);
    }

    /// A branch that stops at a name goes on as a later branch does from that name, and takes its
    /// fellows along. Failing that, it goes on at a hinted meeting. Any other stays open.
    fn join_open(&mut self) {
        for ends in std::mem::take(&mut self.open).into_iter().rev().take(WIDEST) {
            let found: Vec<_> = ends.iter().map(|&end| self.namesake(end)).collect();
            let fellow = found.iter().flatten().next().copied();
            for (&end, same) in ends.iter().zip(found) {
                let onward: Vec<_> = match same.or(fellow) {
                    Some(same) => self.edges.iter().filter(|e| e.pupil == Some(same)).collect(),
                    None => self.meeting(end).into_iter().collect(),
                };
                let taken = |edge: &Edge| {
                    self.edges.iter().any(|e| e.pupil == Some(end) && e.teacher == edge.teacher)
                };
                let onward: Vec<_> = onward
                    .into_iter()
                    .filter(|edge| edge.teacher > end && !taken(edge))
                    .take(WIDEST)
                    .map(|edge| Edge { pupil: Some(end), inferred: true, ..edge.clone() })
                    .collect();
                self.edges.extend(onward);
            }
        }
    }

    /// The next link of the same name. A father's name is too weak to match a branch's first.
    fn namesake(&self, end: usize) -> Option<usize> {
        let in_place = |link: usize| self.depths[link] > 0 || self.depths[end] == 0;
        let named = |link: usize| self.links[link].kind == Kind::Named;
        (end + 1..self.links.len()).find(|&link| {
            (in_place(link) || (named(end) && named(link)))
                && self.keys[link].matches(&self.keys[end])
        })
    }

    /// The next hinted meeting, unless the branch has already gone far beyond it.
    fn meeting(&self, end: usize) -> Option<&Edge> {
        let (depth, edge) = self.meetings.iter().find(|(_, edge)| edge.teacher > end)?;
        (self.links[end].kind != Kind::Prophet && self.depths[end] <= depth + 1).then_some(edge)
    }
}
