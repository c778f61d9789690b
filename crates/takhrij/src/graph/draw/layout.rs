//! Placing a graph on a grid: a layer for each generation, and a lane for each line of descent.
//!
//! A general layered layout shuffles branches to save crossings. Here each branch stays in one
//! piece, and an edge that skips layers keeps a lane, so that none runs behind a name.

use super::Forest;
use crate::graph::Graph;

pub(super) struct Layout {
    /// For each node.
    pub(super) layers: Vec<usize>,
    /// For each node.
    pub(super) lanes: Vec<f32>,
    /// For each edge, the lane in which it passes the layers between its ends.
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
        forest.roots.iter().for_each(|&root| layout.place(graph, &forest, root));
        layout
    }

    fn place(&mut self, graph: &Graph, forest: &Forest, id: usize) {
        let mut taken = Vec::new();
        for &at in &forest.onward[id] {
            let pupil = graph.edges[at].pupil;
            if self.main[at] {
                self.place(graph, forest, pupil);
                self.passes[at] = self.lanes[pupil];
                taken.push(self.lanes[pupil]);
            }
        }
        if taken.is_empty() {
            taken.push(self.claim(1.0));
        }
        self.lanes[id] = (taken[0] + taken[taken.len() - 1]) / 2.0;
        let mut own_lane_free = !forest.onward[id].iter().any(|&at| self.main[at]);
        for &at in &forest.onward[id] {
            if !self.main[at] {
                let skips = self.layers[graph.edges[at].pupil] > self.layers[id] + 1;
                let aside = skips && !std::mem::take(&mut own_lane_free);
                self.passes[at] = if aside { self.claim(PASSAGE) } else { self.lanes[id] };
            }
        }
    }

    /// The middle of a new lane.
    fn claim(&mut self, width: f32) -> f32 {
        self.breadth += width;
        self.breadth - width / 2.0
    }
}
