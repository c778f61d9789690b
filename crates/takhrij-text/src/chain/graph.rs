//! Joining a walk's names into a graph.

use std::ops::Range;

use super::cursor::Cursor;
use super::steps::{Step, Tie, Walk};
use super::vocabulary::{ALL, AND, BOTH, DESCRIBES, GAP, GRAMMAR, SAME_CHAIN, SAY, SWITCH};
use super::{Edge, Kind, Link};
use crate::token;

/// More narrators side by side than any real chain has; it bounds the edges on endless input.
const WIDEST: usize = 32;

#[derive(Default)]
struct Graph {
    links: Vec<Link>,
    edges: Vec<Edge>,
    /// Each link's name, folded word by word.
    keys: Vec<Vec<String>>,
    /// The narrators whose teacher comes next.
    current: Vec<usize>,
    /// The last narrators of the branches that have not met another yet.
    open: Vec<Vec<usize>>,
    /// The latest list of narrators side by side that is not at the start of a branch.
    inner_list: Vec<usize>,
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
        graph.add(link(text, words, step, next), edge, step);
    }
    graph.join_by_name();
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
    fn add(&mut self, link: Link, edge: Edge, step: &Step) {
        let key: Vec<_> = token::words(&link.name).iter().map(|w| w.folded.to_string()).collect();
        let id = self.links.len();
        match step.tie {
            Tie::Again => {
                let known = (0..id).rev().take(WIDEST).find(|&other| self.is_named(other, &key));
                if let Some(known) = known {
                    // Naming one of a list only says whose wording follows.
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
            Tie::Teacher => self.teach(edge, step),
        }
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
    fn is_named(&self, link: usize, key: &[String]) -> bool {
        let own = &self.keys[link];
        let within = |long: &[String], short: &[String]| {
            long.starts_with(short) || (short.len() > 1 && long.ends_with(short))
        };
        self.links[link].kind == Kind::Named && (within(own, key) || within(key, own))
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

    /// A branch that stops at a name goes on as a later branch does from that name. Any other stays
    /// open: where it joins is not said.
    fn join_by_name(&mut self) {
        for end in std::mem::take(&mut self.open).into_iter().flatten().rev().take(WIDEST) {
            let later = end + 1..self.links.len();
            let Some(same) = later.into_iter().find(|&link| self.is_named(link, &self.keys[end]))
            else {
                continue;
            };
            let onward = self.edges.iter().filter(|edge| edge.pupil == Some(same));
            let onward: Vec<_> =
                onward.map(|e| Edge { pupil: Some(end), inferred: true, ..e.clone() }).collect();
            self.edges.extend(onward);
        }
    }
}
