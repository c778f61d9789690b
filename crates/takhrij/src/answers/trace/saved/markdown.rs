//! The outline as CommonMark.

use super::{Block, Run, Style, printable};

pub(super) fn write(blocks: &[Block]) -> String {
    let block = |block: &Block| match block {
        Block::Heading(text) => format!("## {}", escaped(text)),
        Block::Paragraph(runs) => line(runs),
        Block::Quotation(runs) => format!("> {}", line(runs)),
        Block::List(items) => {
            items.iter().map(|runs| format!("- {}", line(runs))).collect::<Vec<_>>().join("\n")
        }
    };
    let blocks: Vec<String> = blocks.iter().map(block).collect();
    format!("# Where this text stands in the books\n\n{}\n", blocks.join("\n\n"))
}

fn line(runs: &[Run]) -> String {
    let run = |Run(style, text): &Run| match (style, escaped(text)) {
        (Style::Plain, text) => text,
        (Style::Strong, text) => format!("**{text}**"),
        (Style::Quoted, text) => format!("“{text}”"),
        (Style::Added, text) => format!("⟦**not in the book:** {text}⟧"),
        (Style::Omitted, text) => format!("⟦{text}⟧"),
    };
    let line = runs.iter().map(run).collect::<String>().trim().to_owned();
    // A dash or a plus at the start would open a list, as would digits and a dot or a bracket.
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    match line[digits..].starts_with(['.', ')', '-', '+']) {
        true => format!("{}\\{}", &line[..digits], &line[digits..]),
        false => line,
    }
}

/// On one line, and with nothing that a renderer would obey.
fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for c in printable(text) {
        safe.extend("\\`*_[]<>#|~&$@".contains(c).then_some('\\'));
        safe.push(if c == '\n' { ' ' } else { c });
    }
    safe.replace("://", "\\://")
}
