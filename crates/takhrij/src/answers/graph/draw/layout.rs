//! Placing a graph on a grid: a layer for each generation, and a lane for each line of descent.
//!
//! A general layered layout shuffles branches to save crossings. Here each branch stays in one
//! piece, and an edge that skips layers keeps a lane, so that none runs behind a name. A teacher
//! shares the lane of his busiest pupil, so the trunk of a large family is one straight line.

use std::ops::Range;

use super::Forest;
use crate::answers::graph::Graph;

pub(super) struct Layout {
    /// For each node.
    pub(super) layers: Vec<usize>,
    /// For each node.
    pub(super) lanes: Vec<f32>,
    /// For each further edge, the lane in which it passes the layers between its ends.
    pub(super) passes: Vec<f32>,
    /// For each edge, whether its pupil hangs from it.
    pub(super) main: Vec<bool>,
    /// How many lanes there are.
    pub(super) breadth: f32,
}

/// An edge alone needs this much of a lane.
const PASSAGE: f32 = 0.4;

impl Layout {
    pub(super) fn new(graph: &Graph) -> Self {
        let forest = Forest::new(graph);
        let count = graph.nodes.len();
        let mut layers = vec![0_usize; count];
        let edges = || forest.onward.iter().flatten().map(|&at| &graph.edges[at]);
        for _ in 0..count {
            let mut moved = false;
            for edge in edges() {
                if layers[edge.pupil] <= layers[edge.teacher] {
                    (layers[edge.pupil], moved) = (layers[edge.teacher] + 1, true);
                }
            }
            if !moved {
                break;
            }
        }
        for &root in &forest.roots {
            let pupils = forest.onward[root].iter().map(|&at| layers[graph.edges[at].pupil]);
            layers[root] = pupils.min().unwrap_or(1).saturating_sub(1);
        }
        let is_main = |at: usize| forest.main.get(graph.edges[at].pupil) == Some(&Some(at));
        let mut layout = Self {
            layers,
            lanes: vec![0.0; count],
            passes: vec![0.0; graph.edges.len()],
            main: (0..graph.edges.len()).map(is_main).collect(),
            breadth: 0.0,
        };
        let mut free = vec![0.0; layout.layers.iter().max().map_or(0, |deepest| deepest + 1)];
        for &root in &forest.roots {
            layout.place(graph, &forest, root, layout.layers[root], &mut free);
        }
        layout.breadth = free.into_iter().fold(0.0, f32::max);
        layout
    }

    /// Places the line of busiest pupils from `first`, whose edge starts in layer `from`, and then
    /// its branches. `free` is where each layer has room, so a short branch tucks in beside a long one.
    fn place(
        &mut self,
        graph: &Graph,
        forest: &Forest,
        first: usize,
        from: usize,
        free: &mut [f32],
    ) {
        let pupils = |id: usize| {
            let edges = forest.onward[id].iter().rev();
            edges.map(|&at| (at, graph.edges[at].pupil))
        };
        let busiest =
            |&id: &usize| pupils(id).find(|&(at, _)| self.main[at]).map(|(_, pupil)| pupil);
        let line: Vec<usize> = std::iter::successors(Some(first), busiest).collect();
        let lane = claim(free, from..self.layers[line[line.len() - 1]] + 1, 0.0, 1.0);
        // From the far end, so that no branch has to cross another's stem.
        for (step, &id) in line.iter().enumerate().rev() {
            self.lanes[id] = lane;
            for (at, pupil) in pupils(id).filter(|(_, pupil)| line.get(step + 1) != Some(pupil)) {
                let next = self.layers[id] + 1;
                if self.main[at] {
                    self.place(graph, forest, pupil, next, free);
                } else {
                    self.passes[at] =
                        claim(free, next..self.layers[pupil], lane - PASSAGE / 2.0, PASSAGE);
                }
            }
        }
    }
}

/// The middle of the first lane, from `least` on, that is free in all these layers.
fn claim(free: &mut [f32], layers: Range<usize>, least: f32, width: f32) -> f32 {
    let layers = free.get_mut(layers).unwrap_or_default();
    let start = layers.iter().copied().fold(least, f32::max);
    layers.fill(start + width);
    start + width / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::answers::graph::{Edge, Node, NodeKind};

    #[test]
    fn the_trunk_is_straight_and_a_short_branch_tucks_in() {
        let node = |id| Node {
            id,
            kind: NodeKind::Narrator,
            name: String::new(),
            latin: None,
            variants: Vec::new(),
            common_link: false,
            partial_common_link: false,
            person: None,
            died: None,
            refs: Vec::new(),
        };
        let edge = |(teacher, pupil, witnesses)| Edge {
            refs: Vec::new(),
            years_apart: None,
            teacher,
            pupil,
            terms: Vec::new(),
            gap: false,
            inferred: false,
            witnesses,
        };
        let edges = [(0, 5, 1), (0, 1, 6), (1, 2, 3), (1, 3, 2), (1, 4, 1)];
        let graph = Graph {
            nodes: (0..6).map(node).collect(),
            edges: edges.map(edge).into(),
            ..Graph::default()
        };
        let layout = Layout::new(&graph);
        assert_eq!(layout.lanes, [0.5, 0.5, 0.5, 1.5, 2.5, 1.5]);
        assert_eq!(layout.breadth, 3.0);
    }
}
