//! The formats that other programs read: DOT and GraphML.

use itertools::Itertools;
use maud::{PreEscaped, html};

use crate::answers::graph::{Graph, NodeKind};
use crate::answers::printable::printable;

fn quoted(lines: &[&str]) -> String {
    let safe =
        |line: &&str| printable(line).replace('\n', " ").replace('\\', "\\\\").replace('"', "\\\"");
    format!("\"{}\"", lines.iter().filter(|line| !line.is_empty()).map(safe).join("\\n"))
}

impl Graph {
    /// The graph in Graphviz's DOT language.
    pub fn to_dot(&self) -> String {
        let mut dot = String::from("digraph chains {\n  node [shape=box, style=rounded];\n");
        for node in &self.nodes {
            let mark = node.mark();
            let label = quoted(&[&node.name, node.latin.as_deref().unwrap_or_default(), mark]);
            let style = match node.kind {
                _ if node.common_link => ", peripheries=2",
                NodeKind::Book => ", shape=note, style=solid",
                NodeKind::Unnamed => ", style=\"rounded,dashed\"",
                _ => "",
            };
            dot += &format!("  n{} [label={label}{style}];\n", node.id);
        }
        for edge in &self.edges {
            let style = match (edge.gap, edge.inferred) {
                (true, _) => ", style=dashed",
                (_, true) => ", style=dotted",
                _ => "",
            };
            let label = quoted(&[&edge.label(3, self.locale)]);
            dot += &format!("  n{} -> n{} [label={label}{style}];\n", edge.teacher, edge.pupil);
        }
        dot + "}\n"
    }

    /// The graph in GraphML, for Gephi, Cytoscape and the like.
    pub fn to_graphml(&self) -> String {
        let keys = [
            ("node", "string", &["label", "latin", "kind", "variants", "refs", "person"][..]),
            ("node", "boolean", &["common_link", "partial_common_link"]),
            ("edge", "string", &["terms"]),
            ("edge", "boolean", &["gap", "inferred"]),
            ("edge", "int", &["witnesses"]),
        ];
        let document = html! {
            (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"))
            graphml xmlns="http://graphml.graphdrawing.org/xmlns" {
                @for (owner, kind, names) in keys { @for name in names {
                    "\n" key id=(name) for=(owner) "attr.name"=(name) "attr.type"=(kind) {}
                } }
                "\n" graph id="chains" edgedefault="directed" {
                    @for node in &self.nodes { "\n" node id={ "n" (node.id) } {
                        data key="label" { (printable(&node.name)) }
                        data key="latin" { (printable(node.latin.as_deref().unwrap_or_default())) }
                        data key="kind" { (format!("{:?}", node.kind).to_lowercase()) }
                        data key="variants" { (printable(&node.variants.join(" | "))) }
                        data key="refs" { (node.refs.join(" ")) }
                        data key="common_link" { (node.common_link.to_string()) }
                        data key="partial_common_link" { (node.partial_common_link.to_string()) }
                        data key="person" { (node.person.as_deref().unwrap_or_default()) }
                    } }
                    @for edge in &self.edges { "\n" edge source={ "n" (edge.teacher) } target={ "n" (edge.pupil) } {
                        data key="terms" { (printable(&edge.terms.join(" | "))) }
                        data key="gap" { (edge.gap.to_string()) }
                        data key="inferred" { (edge.inferred.to_string()) }
                        data key="witnesses" { (edge.witnesses) }
                    } }
                }
            }
        };
        document.into_string() + "\n"
    }
}
