//! Excel workbooks. Only the text of cells is wanted, so their types and styles are not read.

use rustc_hash::FxHashMap;

use super::{Node, Package, attribute, damaged, walk};
use crate::documents::table::MOST_COLUMNS;
use crate::documents::{Format, LARGEST_DOCUMENT, Result, Row, Table, too_large};

/// The sheets that share a header, as one table.
pub(super) fn read(book: &str, package: &mut Package, column: Option<&str>) -> Result<Table> {
    let pairs = |xml: &str, element: &[u8], [key, value]: [&str; 2]| {
        let mut pairs = Vec::new();
        walk(xml, |node| {
            if let Node::Open(name, own) = node
                && name == element
            {
                pairs.extend(attribute(own, key).zip(attribute(own, value)));
            }
            Ok(())
        })
        .map(|()| pairs)
    };
    let relations = package.text("xl/_rels/workbook.xml.rels")?.unwrap_or_default();
    let targets: FxHashMap<_, _> =
        pairs(&relations, b"Relationship", ["Id", "Target"])?.into_iter().collect();
    let strings = shared_strings(&package.text("xl/sharedStrings.xml")?.unwrap_or_default())?;

    let (mut sheets, mut size) = (Vec::new(), 0);
    for (name, id) in pairs(book, b"sheet", ["name", "id"])? {
        let target = targets.get(&id).map_or("", String::as_str);
        let path = target.strip_prefix('/').map_or(format!("xl/{target}"), str::to_owned);
        let xml = package.text(&path)?.ok_or_else(|| damaged(format!("no sheet \"{name}\"")))?;
        let table = Table::new(Format::Xlsx, rows(&xml, &strings, &mut size)?, column);
        sheets.extend((!table.rows.is_empty()).then_some((name, table)));
    }
    // The sheet that has the column sets the header.
    let first = sheets.iter().position(|(_, table)| table.column(column).is_ok()).unwrap_or(0);
    let mut all = Table::new(Format::Xlsx, Vec::new(), None);
    all.header = sheets.get(first).map(|(_, table)| table.header.clone()).unwrap_or_default();
    let several = sheets.len() > 1;
    for (name, table) in sheets {
        if table.header != all.header {
            all.unread
                .push(format!("sheet \"{name}\" has other columns; save it as a file of its own"));
            continue;
        }
        let sheet = several.then_some(name);
        all.rows.extend(table.rows.into_iter().map(|row| Row { sheet: sheet.clone(), ..row }));
    }
    Ok(all)
}

fn shared_strings(xml: &str) -> Result<Vec<String>> {
    let (mut strings, mut in_text, mut phonetic) = (Vec::<String>::new(), false, false);
    walk(xml, |node| {
        match node {
            Node::Open(b"si", _) => strings.push(String::new()),
            Node::Open(b"rPh", _) | Node::Close(b"rPh") => phonetic = !phonetic,
            Node::Open(b"t", _) | Node::Close(b"t") => in_text = !in_text,
            Node::Text(text) if in_text && !phonetic => {
                strings.last_mut().into_iter().for_each(|last| *last += text);
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(strings)
}

/// `size` counts what the cells take, since one long string may be shared by a million.
fn rows(xml: &str, strings: &[String], size: &mut usize) -> Result<Vec<Row>> {
    let mut rows: Vec<Row> = Vec::new();
    let (mut value, mut column, mut is_shared, mut in_value) = (String::new(), 0, false, false);
    walk(xml, |node| {
        match (node, rows.last_mut()) {
            (Node::Open(b"row", element), last) => {
                let next = last.map_or(1, |last| last.line.saturating_add(1));
                let line = attribute(element, "r").and_then(|r| r.parse().ok()).unwrap_or(next);
                rows.pop_if(|last| last.cells.is_empty());
                rows.push(Row { line, sheet: None, cells: Vec::new() });
                column = 0;
            }
            (Node::Open(b"c", element), _) => {
                let name = attribute(element, "r").unwrap_or_default();
                let letters = name.bytes().take_while(u8::is_ascii_uppercase).take(3);
                let named = letters.fold(0, |sum, letter| 26 * sum + usize::from(letter - b'@'));
                column = if named > 0 { named } else { column + 1 };
                is_shared = attribute(element, "t").is_some_and(|kind| kind == "s");
            }
            (Node::Open(b"v" | b"t", _) | Node::Close(b"v" | b"t"), _) => in_value = !in_value,
            (Node::Text(text), _) if in_value => value += text,
            (Node::Close(b"c"), Some(row)) if !value.is_empty() => {
                let value = std::mem::take(&mut value);
                let shared = || strings.get(value.trim().parse::<usize>().ok()?);
                let text = if is_shared { shared() } else { Some(&value) };
                let text = text.ok_or_else(|| damaged("a cell's text is missing"))?;
                *size += text.len() + 8 * column.saturating_sub(row.cells.len());
                if *size > LARGEST_DOCUMENT || column > MOST_COLUMNS {
                    return too_large("its table");
                }
                row.cells.resize(row.cells.len().max(column), String::new());
                row.cells[column - 1] = text.replace("_x000D_", "");
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(rows)
}
