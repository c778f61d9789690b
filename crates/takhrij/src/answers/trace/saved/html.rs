//! The outline as one page that needs no other file.

use super::{Block, Run, Style, printable};

const PAGE: &str = include_str!("page.html");

pub(super) fn write(blocks: &[Block]) -> String {
    let block = |block: &Block| match block {
        Block::Heading(text) => format!("<h2>{}</h2>\n", escaped(text)),
        Block::Paragraph(runs) => format!("<p>{}</p>\n", line(runs)),
        Block::Quotation(runs) => format!("<blockquote dir=\"auto\">{}</blockquote>\n", line(runs)),
        Block::List(items) => {
            let items: String =
                items.iter().map(|runs| format!("<li>{}</li>\n", line(runs))).collect();
            format!("<ul>\n{items}</ul>\n")
        }
    };
    PAGE.replace("<!-- answer -->", &blocks.iter().map(block).collect::<String>())
}

fn line(runs: &[Run]) -> String {
    let run = |Run(style, text): &Run| match (style, escaped(text)) {
        (Style::Plain, text) => text,
        (Style::Strong, text) => format!("<strong>{text}</strong>"),
        (Style::Quoted, text) => format!("“<bdi>{text}</bdi>”"),
        (Style::Added, text) => format!("<mark class=\"added\">{text}</mark>"),
        (Style::Omitted, text) => format!("<mark class=\"omitted\">{text}</mark>"),
    };
    runs.iter().map(run).collect()
}

pub(crate) fn escaped(text: &str) -> String {
    printable(text)
        .collect::<String>()
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
