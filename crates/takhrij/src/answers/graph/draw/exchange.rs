//! The formats that other programs read: DOT and GraphML.

use super::{escape, printable};
use crate::answers::graph::{Graph, NodeKind};

fn quoted(lines: &[&str]) -> String {
    let safe = |line: &&str| {
        line.chars().map(printable).collect::<String>().replace('\\', "\\\\").replace('"', "\\\"")
    };
    let lines: Vec<String> = lines.iter().filter(|line| !line.is_empty()).map(safe).collect();
    format!("\"{}\"", lines.join("\\n"))
}

impl Graph {
    /// The graph in Graphviz's DOT language.
    pub fn to_dot(&self) -> String {
        let mut dot = String::from("digraph chains {\n  node [shape=box, style=rounded];\n");
        for node in &self.nodes {
            let mark = if node.common_link { "common link" } else { "" };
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
        let mut xml = String::from(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n",
        );
        for (owner, kind, keys) in [
            ("node", "string", &["label", "latin", "kind", "variants", "refs"][..]),
            ("node", "boolean", &["common_link"]),
            ("edge", "string", &["terms"]),
            ("edge", "boolean", &["gap", "inferred"]),
            ("edge", "int", &["witnesses"]),
        ] {
            for key in keys {
                xml += &format!(
                    "  <key id=\"{key}\" for=\"{owner}\" attr.name=\"{key}\" attr.type=\"{kind}\"/>\n"
                );
            }
        }
        let data = |pairs: &[(&str, String)]| -> String {
            let one = |(key, value): &(&str, String)| {
                format!("<data key=\"{key}\">{}</data>", escape(value))
            };
            pairs.iter().map(one).collect()
        };
        xml += "  <graph id=\"chains\" edgedefault=\"directed\">\n";
        for node in &self.nodes {
            let data = data(&[
                ("label", node.name.clone()),
                ("latin", node.latin.clone().unwrap_or_default()),
                ("kind", format!("{:?}", node.kind).to_lowercase()),
                ("variants", node.variants.join(" | ")),
                ("refs", node.refs.join(" ")),
                ("common_link", node.common_link.to_string()),
            ]);
            xml += &format!("    <node id=\"n{}\">{data}</node>\n", node.id);
        }
        for edge in &self.edges {
            let data = data(&[
                ("terms", edge.terms.join(" | ")),
                ("gap", edge.gap.to_string()),
                ("inferred", edge.inferred.to_string()),
                ("witnesses", edge.witnesses.to_string()),
            ]);
            let (source, target) = (edge.teacher, edge.pupil);
            xml += &format!("    <edge source=\"n{source}\" target=\"n{target}\">{data}</edge>\n");
        }
        xml + "  </graph>\n</graphml>\n"
    }
}
