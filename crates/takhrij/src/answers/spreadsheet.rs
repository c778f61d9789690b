//! CSV that a spreadsheet opens as it is, with every cell as text.

use csv::{QuoteStyle, Terminator, WriterBuilder};

/// Excel moves what a cell has beyond 32,767 UTF-16 units into a row of its own.
const LONGEST_CELL: usize = 32_000;

/// It starts with a byte order mark, without which Excel does not read UTF-8.
pub(crate) fn csv(
    rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>,
    quotes: QuoteStyle,
) -> String {
    let mut builder = WriterBuilder::new();
    builder.flexible(true).quote_style(quotes).terminator(Terminator::CRLF);
    // This has a cell with a semicolon quoted too, for programs that part cells at either sign.
    builder.comment(Some(b';'));
    let mut writer = builder.from_writer(Vec::from("\u{FEFF}"));
    for row in rows {
        let cells = row.into_iter().map(|text| cell(&text));
        writer.write_record(cells).expect("memory takes any row");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("memory takes any row")).into_owned()
}

fn cell(text: &str) -> String {
    let plain = text.replace(char::is_control, " ");
    // Where lists are parted by semicolons, Excel cuts the row at those, whatever the quote marks.
    let guarded = |part: &str| {
        let is_formula = part
            .trim_start_matches(|c: char| c.is_whitespace() || c == '"')
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    let mut cell = plain.split(';').map(guarded).collect::<Vec<_>>().join(";");
    let mut units = 0;
    if let Some(end) = cell.find(|c: char| {
        units += c.len_utf16();
        units > LONGEST_CELL
    }) {
        cell.replace_range(end.., "…");
    }
    cell
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_becomes_a_formula() {
        for (text, written) in [
            ("=1+1", "'=1+1"),
            ("\t@x", "' @x"),
            ("\u{A0}+x", "'\u{A0}+x"),
            ("\t=SUM(\"a\")", "\"' =SUM(\"\"a\"\")\""),
            ("a;=b, \"c\"\n", "\"a;'=b, \"\"c\"\" \""),
            ("a;b", "\"a;b\""),
            (&("😀".repeat(16_000) + "=1"), &("😀".repeat(16_000) + "…")),
            ("a-b", "a-b"),
            ("12", "12"),
        ] {
            let file = csv([[text.to_owned()]], QuoteStyle::Necessary);
            assert_eq!(file, format!("\u{FEFF}{written}\r\n"));
        }
    }
}
