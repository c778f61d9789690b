//! Tables: their header, their rows, and the column that holds the text.

use serde_json::Value;
use takhrij_messages::{Locale, Message, msg, say};

use super::{Builder, Document, Format, Limit, Position, ReadOptions, Result, names, refuse};

const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// How many rows at the top tell the delimiter and the header.
const TOP: usize = 30;
/// The cells of a header have at most this many words, and sentences at least as many.
const FEW_WORDS: usize = 4;
pub(super) const MOST_COLUMNS: usize = 1000;

/// A table, without its empty rows.
#[derive(Debug, Clone)]
pub(crate) struct Table {
    /// What it was read as.
    pub(crate) format: Format,
    /// Its name, in a workbook of several sheets.
    pub(crate) sheet: Option<String>,
    /// The names of the columns. Empty where it has no header.
    pub(crate) header: Vec<String>,
    /// The rows under the header.
    pub(crate) rows: Vec<Row>,
    /// What was guessed or repaired.
    pub(crate) warnings: Vec<String>,
    /// The rows that could not be read, a sentence each.
    pub(crate) unread: Vec<String>,
}

/// A row of a table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Row {
    /// The line of the file on which it starts; in a workbook, its number.
    pub(crate) line: usize,
    /// Its cells. Empty ones at its end may be missing.
    pub(crate) cells: Vec<String>,
}

impl Row {
    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
    }
}

fn is_named(cell: &str, name: &str) -> bool {
    cell.trim().to_lowercase() == name.trim().to_lowercase()
}

fn words(cell: &str) -> usize {
    cell.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count()
}

impl Table {
    /// Finds the header among `rows`: the one that names `column`, or else the first full one.
    pub(super) fn new(format: Format, mut rows: Vec<Row>, column: Option<&str>) -> Self {
        rows.retain(|row| row.filled() > 0);
        let top = || rows.iter().take(TOP);
        let column = column.filter(|name| name.parse::<usize>().is_err());
        let names = |row: &Row| {
            row.cells.iter().any(|cell| column.is_some_and(|name| is_named(cell, name)))
        };
        let widest = top().map(Row::filled).max().unwrap_or(0);
        let first_full =
            top().position(|row| row.filled() >= widest.min(2).max(widest.div_ceil(2)));
        let is_label =
            |cell: &String| words(cell) <= FEW_WORDS && cell.trim().parse::<f64>().is_err();
        let labelled =
            first_full.filter(|&at| rows.len() > at + 1 && rows[at].cells.iter().all(is_label));
        let header =
            top().position(names).or(labelled).and_then(|at| rows.drain(..=at).next_back());
        let header = header.map(|row| row.cells).unwrap_or_default();
        Self { format, sheet: None, header, rows, warnings: Vec::new(), unread: Vec::new() }
    }

    pub(crate) fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).fold(self.header.len(), usize::max)
    }

    pub(crate) fn label(&self, column: usize) -> String {
        let name = self.header.get(column).map(|name| name.trim()).filter(|name| !name.is_empty());
        name.map_or((column + 1).to_string(), |name| format!("\"{name}\""))
    }

    pub(crate) fn column(&self, wanted: Option<&str>) -> Result<usize> {
        let width = self.width();
        let list =
            |columns: &[usize]| Message::list(columns.iter().take(20).map(|&at| self.label(at)));
        let all: Vec<usize> = (0..width).collect();
        let candidates: Vec<usize> = match wanted {
            Some(wanted) => {
                let named = (0..self.header.len()).filter(|&at| is_named(&self.header[at], wanted));
                let number = wanted.parse().ok().filter(|number| (1..=width).contains(number));
                let named: Vec<usize> = named.collect();
                if named.is_empty() { Vec::from_iter(number.map(|n| n - 1)) } else { named }
            }
            None if width == 1 => vec![0],
            None => {
                let mut sentences = vec![false; width];
                for (at, cell) in self.rows.iter().flat_map(|row| row.cells.iter().enumerate()) {
                    sentences[at] = sentences[at] || words(cell) > FEW_WORDS;
                }
                match self.sayings() {
                    // Sayings may be short, and their sources long.
                    Some((sayings, source)) => (0..width)
                        .filter(|&at| at == sayings || sentences[at] && Some(at) != source)
                        .collect(),
                    None => all.iter().copied().filter(|&at| sentences[at]).collect(),
                }
            }
        };
        match (&candidates[..], wanted) {
            (&[column], _) => Ok(column),
            _ if self.rows.is_empty() => {
                refuse(self.unread.first().cloned().map_or(msg!(table_empty), Message::Worded))
            }
            ([], Some(wanted)) => refuse(msg!(column_unknown, wanted, columns = list(&all))),
            (_, Some(wanted)) => refuse(msg!(column_ambiguous, wanted)),
            (some, None) => refuse(msg!(
                column_needed,
                columns = list(if some.is_empty() { &all } else { some })
            )),
        }
    }

    fn has_words(&self, column: usize) -> bool {
        self.rows.iter().filter_map(|row| row.cells.get(column)).any(|cell| words(cell) > 1)
    }

    /// The column whose header says that it holds sayings, and that of their sources.
    fn sayings(&self) -> Option<(usize, Option<usize>)> {
        let sayings = names::position("saying", &self.header).filter(|&at| self.has_words(at))?;
        Some((sayings, names::position("source", &self.header)))
    }

    /// A `message`, led by the sheet's name if there are several.
    pub(crate) fn of_sheet(&self, message: Message) -> Message {
        match &self.sheet {
            Some(name) => msg!(in_sheet, name, message),
            None => message,
        }
    }

    fn write(&self, at: usize, builder: &mut Builder, locale: Locale) -> Result<()> {
        let sheet = self.sheet.as_ref().map(|name| msg!(position_sheet, name));
        let place = Message::list([sheet.into(), msg!(position_column, label = self.label(at))]);
        let position = Position::Item(locale.say(&place));
        let sayings = self.sayings().filter(|&(sayings, _)| sayings == at);
        for Row { line, cells } in &self.rows {
            let Some(cell) = cells.get(at) else { continue };
            match sayings {
                Some((_, source)) => {
                    let source = source.and_then(|at| cells.get(at)).map_or("", |it| it.trim());
                    builder.push_saying(cell, source, *line, position.clone())?;
                }
                None => builder.push(cell, *line, None, position.clone())?,
            }
        }
        Ok(())
    }
}

/// Reads each of the `tables` by its own header. One whose column is in doubt does not stop the rest.
pub(super) fn document(
    format: Format,
    tables: Vec<Table>,
    options: &ReadOptions,
) -> Result<Document> {
    let (wanted, locale) = (options.column.as_deref(), options.locale);
    let mut builder = Builder::new(format, locale);
    let columns: Vec<Result<usize>> = tables.iter().map(|table| table.column(wanted)).collect();
    if columns.iter().all(Result::is_err) {
        columns.first().cloned().unwrap_or(refuse(msg!(table_empty)))?;
    }
    for (table, column) in tables.into_iter().zip(columns) {
        let is_sentence = |cell: &String| words(cell) > FEW_WORDS;
        let has_text =
            table.width() > 1 && table.rows.iter().any(|row| row.cells.iter().any(is_sentence));
        match column {
            Ok(at) => table.write(at, &mut builder, locale)?,
            Err(cause) if has_text => {
                builder.document.unread.push(locale.say(&table.of_sheet(cause.message())))
            }
            Err(_) => builder.document.warn(table.of_sheet(msg!(sheet_skipped))),
        }
        builder.document.warnings.extend(table.warnings);
        builder.document.unread.extend(table.unread);
    }
    Ok(builder.document)
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    let (mut line, mut counted) = (1, 0);
    builder.from_reader(text.as_bytes()).into_records().flatten().map(move |record| {
        // The reader's own count misses blank lines, and lines that end in CR alone.
        let start = record.position().map_or(0, |at| at.byte() as usize);
        let blank = text.as_bytes().iter().skip(start).take_while(|byte| b"\r\n".contains(byte));
        let start = start + blank.count();
        let ends_line = |&at: &usize| match text.as_bytes()[at..] {
            [b'\r', b'\n', ..] => false,
            [byte, ..] => byte == b'\n' || byte == b'\r',
            [] => false,
        };
        line += (counted..start).filter(ends_line).count();
        counted = start;
        let cells = record.iter().take(MOST_COLUMNS).map(str::to_owned).collect();
        Row { line, cells }
    })
}

pub(super) fn delimited(text: &str, column: Option<&str>) -> Result<Table> {
    Limit::Cells.check(text)?;
    // The delimiter is the one that cuts most rows into the same number of cells.
    let agreement = |&delimiter: &u8| {
        let rows = records(text, delimiter).filter(|row| row.filled() > 0).take(TOP);
        let widths: Vec<usize> = rows.map(|row| row.cells.len()).collect();
        let alike = |&width: &usize| (widths.iter().filter(|&&own| own == width).count(), width);
        widths.iter().filter(|&&width| width > 1).map(alike).max()
    };
    let declared = text.strip_prefix("sep=").and_then(|rest| rest.bytes().next());
    let delimiter = declared.or(DELIMITERS.into_iter().rev().max_by_key(agreement)).unwrap_or(b',');
    let rows = records(text, delimiter).skip(usize::from(declared.is_some())).collect();
    let table = Table::new(Format::Csv, rows, column);
    let width = table.header.len();
    let spills = |row: &&Row| row.cells.iter().skip(width).any(|cell| !cell.trim().is_empty());
    match table.rows.iter().find(spills).filter(|_| width > 0) {
        Some(row) => {
            let (line, cells, delimiter) = (row.line, row.cells.len(), char::from(delimiter));
            refuse(msg!(row_too_wide, line, cells, width, delimiter = format!("{delimiter:?}")))
        }
        None => Ok(table),
    }
}

pub(super) fn json_lines(text: &str, locale: Locale) -> Result<Table> {
    Limit::Cells.check(text)?;
    let mut count = 0;
    let mut table = Table::new(Format::JsonLines, Vec::new(), None);
    for (line, row) in (1..).zip(super::lines::split(text)) {
        let row = row.text.trim_matches(|c: char| c.is_whitespace() || "\u{FEFF}\x1A,".contains(c));
        let fields = match serde_json::from_str(row) {
            _ if row.is_empty() => continue,
            Ok(Value::Object(fields)) => fields,
            _ => {
                table.unread.push(say!(locale, line_not_json, line));
                continue;
            }
        };
        let mut cells = Vec::new();
        for (key, value) in fields {
            let at = table.header.iter().position(|known| *known == key).unwrap_or_else(|| {
                table.header.extend((table.header.len() < MOST_COLUMNS).then_some(key));
                table.header.len() - 1
            });
            cells.resize(cells.len().max(at + 1), String::new());
            cells[at] = strings(&value).join("\n");
        }
        count += cells.len();
        Limit::Cells.allow(count)?;
        table.rows.push(Row { line, cells });
    }
    Ok(table)
}

/// The text in a value, however it is nested. The parser has capped the depth.
fn strings(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::String(text) => vec![text.clone()],
        Value::Array(items) => items.iter().flat_map(strings).collect(),
        Value::Object(fields) => fields.values().flat_map(strings).collect(),
        other => vec![other.to_string()],
    }
}
