//! The graph as lines of text.

use indexmap::IndexSet;

use super::Forest;
use crate::answers::graph::{Graph, Node, NodeKind};

impl Graph {
    /// The graph as an indented tree, a line for each node. A narrator with several teachers is
    /// followed further under one of them, and bears a number under all.
    pub fn to_tree(&self) -> String {
        let forest = Forest::new(self);
        let mut numbered = IndexSet::new();
        let mut lines = String::new();
        // The node, the edge that leads to it, and the margins of its own line and of those below.
        let root = |&id: &usize| (id, None::<usize>, String::new(), String::new());
        let mut stack: Vec<_> = forest.roots.iter().rev().map(root).collect();
        while let Some((id, via, own, below)) = stack.pop() {
            let node = &self.nodes[id];
            if via.is_none() && !lines.is_empty() {
                lines.push('\n');
            }
            lines += &(own + &caption(node));
            let label = via
                .map(|edge| self.edges[edge].label(2, self.locale))
                .filter(|label| !label.is_empty());
            lines.extend(label.map(|label| format!(" ({label})")));
            let joins = self.edges.iter().filter(|edge| edge.pupil == id).count() > 1;
            if joins && node.kind != NodeKind::Book {
                let (at, _) = numbered.insert_full(id);
                let see = if via == forest.main[id] { "" } else { "goes on at " };
                lines += &format!(" [{see}#{}]", at + 1);
            }
            lines.push('\n');
            if via != forest.main[id] {
                continue;
            }
            let onward = &forest.onward[id];
            for (at, &edge) in onward.iter().enumerate().rev() {
                // A single line of narrators is not indented, or deep chains would leave the screen.
                let (own, further) = match (onward.len(), at + 1 == onward.len()) {
                    (1, _) => ("↓ ", ""),
                    (_, true) => ("└─ ", "   "),
                    _ => ("├─ ", "│  "),
                };
                let pupil = self.edges[edge].pupil;
                stack.push((pupil, Some(edge), below.clone() + own, below.clone() + further));
            }
        }
        lines
    }
}

fn caption(node: &Node) -> String {
    let mark = match node.mark() {
        "" => String::new(),
        mark => format!("{} {mark}: ", if node.common_link { '◆' } else { '◇' }),
    };
    match (&node.latin, node.kind) {
        (_, NodeKind::Book) => format!("■ {} [{}]", node.label(), node.refs.join(" ")),
        (Some(latin), _) => format!("{mark}{latin} · {}", node.name),
        (None, _) => format!("{mark}{}", node.name),
    }
}
