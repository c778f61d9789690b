//! Writing a graph out. Line and shape say what the chains say; nothing marks a narrator's worth.

mod exchange;
mod layout;
mod svg;
mod tree;

use std::cmp::Reverse;

use super::Graph;

/// The graph as trees: each node hangs from the teacher that most witnesses give it.
struct Forest {
    roots: Vec<usize>,
    /// For each node, the edges to its pupils, the busiest last.
    onward: Vec<Vec<usize>>,
    /// For each node, the edge that it hangs from.
    main: Vec<Option<usize>>,
}

impl Forest {
    fn new(graph: &Graph) -> Self {
        let count = graph.nodes.len();
        let (mut onward, mut main) = (vec![Vec::new(); count], vec![None::<usize>; count]);
        let weight = |edge: usize| (!graph.edges[edge].gap, graph.edges[edge].witnesses);
        for (at, edge) in graph.edges.iter().enumerate() {
            if edge.teacher.max(edge.pupil) >= count {
                continue;
            }
            onward[edge.teacher].push(at);
            if main[edge.pupil].is_none_or(|known| weight(known) < weight(at)) {
                main[edge.pupil] = Some(at);
            }
        }
        onward.iter_mut().for_each(|edges| edges.sort_by_key(|&at| graph.edges[at].witnesses));
        let mut roots: Vec<usize> = (0..count).filter(|&id| main[id].is_none()).collect();
        roots.sort_by_key(|&id| Reverse(graph.nodes[id].refs.len()));
        Self { roots, onward, main }
    }
}
