//! Excel workbooks. Only the text of cells is wanted.

use std::io::Cursor;

use calamine::{Data, Dimensions, Reader, SheetType, Xlsx};
use takhrij_messages::msg;

use super::package::{LARGEST_INFLATED, Package};
use crate::documents::table::MOST_COLUMNS;
use crate::documents::{
    Format, LARGEST_DOCUMENT, ReadOptions, Result, Row, Table, damaged, too_large,
};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// A table for each sheet that has anything in it.
pub(super) fn read(
    bytes: &[u8],
    package: &mut Package,
    options: &ReadOptions,
) -> Result<Vec<Table>> {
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
        let (rows, formulas) = rows(&mut book, &name, &mut size)?;
        let mut table = Table::new(Format::Xlsx, rows, column);
        for merged in book.merge_cells_by_sheet_name(&name).map_err(damaged)? {
            fill_down(&mut table.rows, merged, &mut size)?;
        }
        table.sheet = Some(name);
        sheets
            .extend((!table.rows.is_empty() || !formulas.is_empty()).then_some((table, formulas)));
    }
    let several = sheets.len() > 1;
    let finish = |(mut table, formulas): (Table, Vec<Formula>)| {
        table.sheet.take_if(|_| !several);
        let text = table.column(column).ok();
        // Unless the user has named the column, any empty one may have been the text.
        let matters = |it: &Formula| {
            Some(it.column) == text || it.is_empty && (column.is_none() || text.is_none())
        };
        for Formula { line, column, .. } in formulas.into_iter().filter(matters) {
            let cause = table.of_sheet(msg!(formula_unread, line, label = table.label(column)));
            table.unread.push(options.locale.say(&cause));
        }
        table
    };
    Ok(sheets.into_iter().map(finish).collect())
}

/// A cell whose formula may never have been worked out. Programs that write workbooks store
/// nothing for its value, or 0.
struct Formula {
    line: usize,
    column: usize,
    is_empty: bool,
}

/// Gives the value of a `merged` cell to each of its rows.
fn fill_down(rows: &mut [Row], merged: Dimensions, size: &mut usize) -> Result<()> {
    let (first, last, column) =
        (merged.start.0 as usize + 1, merged.end.0 as usize + 1, merged.start.1 as usize);
    let start = rows.partition_point(|row| row.line < first);
    let Some((top, below)) = rows[start..].split_first_mut() else { return Ok(()) };
    let Some(value) = top.cells.get(column).filter(|_| top.line == first) else { return Ok(()) };
    for row in below.iter_mut().take_while(|row| row.line <= last) {
        set(row, column, value.clone(), size)?;
    }
    Ok(())
}

fn set(row: &mut Row, column: usize, text: String, size: &mut usize) -> Result<()> {
    *size += text.len().max(1) + 8 * (column + 1).saturating_sub(row.cells.len());
    if *size > LARGEST_DOCUMENT || column >= MOST_COLUMNS {
        return too_large("table");
    }
    row.cells.resize(row.cells.len().max(column + 1), String::new());
    row.cells[column] = text;
    Ok(())
}

/// Read cell by cell, since a whole range would take the room of its empty cells too. `size`
/// counts what the cells take, since one long string may be shared by a million.
fn rows(book: &mut Workbook, sheet: &str, size: &mut usize) -> Result<(Vec<Row>, Vec<Formula>)> {
    let mut cells = book.worksheet_cells_reader(sheet).map_err(damaged)?;
    let (mut rows, mut formulas) = (Vec::<Row>::new(), Vec::new());
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        let (line, column) = (cell.pos.0 as usize + 1, cell.pos.1 as usize);
        let value = Data::from(cell.value);
        let is_empty = value == Data::Empty;
        if cell.formula.is_some()
            && (is_empty || value == Data::Float(0.0) || matches!(value, Data::Error(_)))
        {
            formulas.push(Formula { line, column, is_empty });
            *size += size_of::<Formula>();
        }
        let text = match value {
            // As a word, it could make its row pass for a header.
            Data::Bool(value) => u8::from(value).to_string(),
            value => value.to_string().replace('\r', ""),
        };
        if *size > LARGEST_DOCUMENT {
            return too_large("table");
        } else if !text.is_empty() {
            let mut row =
                rows.pop_if(|last| last.line == line).unwrap_or(Row { line, cells: Vec::new() });
            set(&mut row, column, text, size)?;
            rows.push(row);
        }
    }
    Ok((rows, formulas))
}
