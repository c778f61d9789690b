//! Excel workbooks. Only the text of cells is wanted.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, Xlsx};
use takhrij_messages::say;

use super::{LARGEST_INFLATED, Package, damaged};
use crate::documents::table::MOST_COLUMNS;
use crate::documents::{Format, LARGEST_DOCUMENT, ReadOptions, Result, Row, Table, too_large};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The sheets that share a header, as one table.
pub(super) fn read(bytes: &[u8], package: &mut Package, options: &ReadOptions) -> Result<Table> {
    let column = options.column.as_deref();
    // calamine unpacks without a limit, so every part is held to ours first.
    let mut largest_sheet = 1 << 16;
    for index in 0..package.zip.len() {
        let part = package.unpack(index)?;
        if memchr::memmem::find(&part, b"sheetData").is_some() {
            largest_sheet = largest_sheet.max(part.len() as u64);
        }
    }
    let mut book = Workbook::new(Cursor::new(bytes)).map_err(damaged)?;
    let listed = book.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = listed.map(|sheet| sheet.name.clone()).collect();
    // One part may be listed as any number of sheets, and is unpacked again for each.
    if names.len() as u64 * largest_sheet > 8 * LARGEST_INFLATED {
        return too_large("table");
    }

    let (mut sheets, mut size) = (Vec::new(), 0);
    for name in names {
        let table = Table::new(Format::Xlsx, rows(&mut book, &name, &mut size)?, column);
        sheets.extend((!table.rows.is_empty()).then_some((name, table)));
    }
    // The sheet that has the column sets the header.
    let first = sheets.iter().position(|(_, table)| table.column(column).is_ok()).unwrap_or(0);
    let mut all = Table::new(Format::Xlsx, Vec::new(), None);
    all.header = sheets.get(first).map(|(_, table)| table.header.clone()).unwrap_or_default();
    let several = sheets.len() > 1;
    for (name, table) in sheets {
        if table.header != all.header {
            all.unread.push(say!(options.locale, sheet_differs, name));
            continue;
        }
        let sheet = several.then_some(name);
        all.rows.extend(table.rows.into_iter().map(|row| Row { sheet: sheet.clone(), ..row }));
    }
    Ok(all)
}

/// Read cell by cell, since a whole range would take the room of its empty cells too. `size`
/// counts what the cells take, since one long string may be shared by a million.
fn rows(book: &mut Workbook, sheet: &str, size: &mut usize) -> Result<Vec<Row>> {
    let mut cells = book.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut rows: Vec<Row> = Vec::new();
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let text = match Data::from(cell.get_value().clone()) {
            // As a word, it could make its row pass for a header.
            Data::Bool(value) => u8::from(value).to_string(),
            value => value.to_string().replace('\r', ""),
        };
        if text.is_empty() {
            continue;
        }
        let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
        let new = Row { line, sheet: None, cells: Vec::new() };
        let mut row = rows.pop_if(|last| last.line == line).unwrap_or(new);
        *size += text.len() + 8 * (column + 1).saturating_sub(row.cells.len());
        if *size > LARGEST_DOCUMENT || column >= MOST_COLUMNS {
            return too_large("table");
        }
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = text;
        rows.push(row);
    }
    Ok(rows)
}
