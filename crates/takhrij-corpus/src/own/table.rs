//! A table of reports: which column is which.

use takhrij_messages::{Message, msg, say};
use takhrij_text::input::{self, FILLER};
use takhrij_text::language::Language;
use takhrij_text::token::{self, Script};

use super::{BookOptions, fields};
use crate::documents::{Result, Table, refuse};
use crate::readers::label::{digit, number};
use crate::readers::records::Record;
use crate::readers::text::has_arabic;
use crate::report::{Grade, Translation};

/// How many rows tell a column's language.
const SAMPLE: usize = 200;

/// As [`read`], for each sheet that is a table of reports. The others are listed.
pub(super) fn read_sheets(
    sheets: &[Table],
    options: &BookOptions,
    skipped: &mut Vec<String>,
) -> Result<String> {
    let locale = options.read.locale;
    // Beside a table of reports, one column with no header that names them is somebody's notes.
    let is_bare =
        |sheet: &Table| sheet.width() <= 1 && fields::position("text", &sheet.header).is_none();
    let has_table =
        sheets.iter().any(|sheet| !is_bare(sheet) && text_column(sheet, options, &[]).is_ok());
    let (mut lines, mut refusal) = (String::new(), None);
    for sheet in sheets {
        let (name, mut own) = (sheet.sheet.as_deref().unwrap_or_default(), Vec::new());
        match read(sheet, options, &mut own) {
            Ok(records) if !(records.is_empty() || has_table && is_bare(sheet)) => {
                lines += &records;
                skipped.extend(
                    own.into_iter().map(|what| locale.say(&sheet.of_sheet(Message::Worded(what)))),
                );
            }
            Ok(_) => skipped.push(say!(locale, own_sheet_skipped, name)),
            Err(cause) => {
                skipped.push(locale.say(&sheet.of_sheet(cause.message())));
                refusal = refusal.or(Some(cause));
            }
        }
        skipped.extend(sheet.unread.iter().cloned());
    }
    refusal.filter(|_| lines.is_empty()).map_or(Ok(lines), Err)
}

/// The records as JSON Lines. What was passed over is added to `skipped`.
pub(super) fn read(
    table: &Table,
    options: &BookOptions,
    skipped: &mut Vec<String>,
) -> Result<String> {
    let named = |field| fields::position(field, &table.header);
    let [chain, translator, number, volume, page, book, chapter, grade, grader] =
        ["chain", "translator", "number", "volume", "page", "book", "chapter", "grade", "grader"]
            .map(named);
    // A grade is kept only with its author.
    let grade = grade.filter(|_| grader.is_some());
    let mut used: Vec<usize> =
        [chain, translator, number, volume, page, book, chapter, grade, grader]
            .into_iter()
            .flatten()
            .collect();
    let text = text_column(table, options, &used)?;
    used.push(text);
    let translations = translation_columns(table, options, &used)?;
    used.extend(translations.iter().map(|(column, _)| column));
    let unused: Vec<String> =
        (0..table.width()).filter(|at| !used.contains(at)).map(|at| table.label(at)).collect();
    let locale = options.read.locale;
    skipped.extend(
        (!unused.is_empty()).then(|| say!(locale, own_unused, columns = Message::list(unused))),
    );

    let mut lines = String::new();
    for row in &table.rows {
        let cell = |column: Option<usize>| {
            Some(repaired(row.cells.get(column?)?)).filter(|c| !c.is_empty())
        };
        let Some(arabic) = cell(Some(text)).filter(|text| has_arabic(text)) else {
            skipped.push(say!(locale, own_row_foreign, line = row.line, label = table.label(text)));
            continue;
        };
        let mut numeric = |column: Option<usize>, read: fn(&str) -> Option<String>| {
            let written = cell(column)?;
            read(&written).or_else(|| {
                let label = table.label(column?);
                skipped.push(say!(
                    locale,
                    own_no_number,
                    line = row.line,
                    written = &written,
                    label
                ));
                None
            })
        };
        let translation = |(column, language): &(usize, String)| {
            let (language, translator) = (language.clone(), cell(translator));
            let translator = options.translator.clone().or(translator);
            Some(Translation { language, text: cell(Some(*column))?, translator })
        };
        let grade = cell(grade).zip(cell(grader));
        let record = Record {
            arabic: cell(chain)
                .filter(|_| chain != Some(text))
                .into_iter()
                .chain([arabic])
                .collect::<Vec<_>>()
                .join(" "),
            number: numeric(number, cited_number),
            volume: numeric(volume, whole_number).and_then(|digits| digits.parse().ok()),
            page: numeric(page, whole_number).and_then(|digits| digits.parse().ok()),
            chapter: [book, chapter].into_iter().filter_map(cell).collect(),
            translations: translations.iter().filter_map(translation).collect(),
            grades: Vec::from_iter(grade.map(|(grade, author)| Grade {
                grade,
                author,
                source: None,
            })),
        };
        lines += &serde_json::to_string(&record).or_else(|cause| refuse(cause.to_string()))?;
        lines.push('\n');
    }
    Ok(lines)
}

fn repaired(cell: &str) -> String {
    let text = input::repair(cell).map_or_else(|_| cell.to_owned(), |readable| readable.text);
    text.replace(FILLER, "").replace("\r\n", "\n").trim().to_owned()
}

/// `1234`, also as a spreadsheet shows it: `1,234` or `1234.0`.
fn whole_number(cell: &str) -> Option<String> {
    let cell =
        [".0", ".00", ",0", ",00"].iter().find_map(|zero| cell.strip_suffix(zero)).unwrap_or(cell);
    let cell = cell.trim_end_matches(['.', '-', ' ']);
    let digits = match cell.split_once([',', '.', ' ', '\u{A0}', '\u{202F}', '٬', '\'']) {
        Some((high, low)) if high.chars().count() < 3 && low.chars().count() == 3 => {
            high.to_owned() + low
        }
        _ => cell.to_owned(),
    };
    number(&digits)
        .filter(|&(_, length)| length == digits.len())
        .map(|(value, _)| value.to_string())
}

/// A whole number, one with a letter such as `12a`, or those of merged entries such as `12, 13`.
fn cited_number(cell: &str) -> Option<String> {
    let one = |cell: &str| {
        let digits = cell.trim().trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let letter = Some(&cell.trim()[digits.len()..]).filter(|letter| letter.len() <= 1)?;
        Some(whole_number(digits.trim())? + &letter.to_ascii_lowercase())
    };
    let merged = || cell.split(',').map(one).collect::<Option<Vec<_>>>().map(|all| all.join(","));
    one(cell).or_else(merged).filter(|_| cell.starts_with(|c| digit(c).is_some()))
}

/// What a column is written in: the code of its language, if that can be told, and its script.
/// `None` for a column without sentences.
fn language(table: &Table, column: usize) -> Option<(Option<&'static str>, Script)> {
    let cells = table.rows.iter().filter_map(|row| row.cells.get(column)).filter(|c| !c.is_empty());
    let cells: Vec<_> = cells.take(SAMPLE).map(|cell| token::words(&repaired(cell))).collect();
    let words = cells.iter().flatten().filter(|word| word.script != Script::Digits);
    let count = |script| words.clone().filter(|word| word.script == script).count();
    let script =
        [Script::Other, Script::Latin, Script::Arabic].into_iter().max_by_key(|&s| count(s))?;
    let code = Language::detect(words.clone(), script).map(Language::code);
    let code = code.or((script == Script::Arabic).then_some("ar"));
    (words.count() > 2 * cells.len()).then_some((code, script))
}

fn text_column(table: &Table, options: &BookOptions, used: &[usize]) -> Result<usize> {
    if options.read.column.is_some() || table.width() <= 1 {
        return table.column(options.read.column.as_deref());
    }
    let is_arabic = |at: &usize| language(table, *at).is_some_and(|(code, _)| code == Some("ar"));
    let arabic: Vec<usize> =
        (0..table.width()).filter(|at| !used.contains(at)).filter(is_arabic).collect();
    let named = fields::positions("text", &table.header).find(|at| arabic.contains(at));
    match (named, &arabic[..]) {
        (Some(column), _) | (None, &[column]) => Ok(column),
        (None, []) => refuse(msg!(own_no_column)),
        (None, several) => {
            let columns = Message::list(several.iter().map(|&at| table.label(at)));
            refuse(msg!(column_needed, columns))
        }
    }
}

/// Each with the code of its language.
fn translation_columns(
    table: &Table,
    options: &BookOptions,
    used: &[usize],
) -> Result<Vec<(usize, String)>> {
    let is_foreign = |at: &usize| {
        !used.contains(at) && language(table, *at).is_some_and(|(code, _)| code != Some("ar"))
    };
    let columns: Vec<usize> = match &options.translation {
        Some(name) => vec![table.column(Some(name))?],
        // A column of remarks must not pass for a translation, so it takes a name, or no header.
        None if table.header.is_empty() => (0..table.width()).filter(is_foreign).collect(),
        None => fields::positions("translation", &table.header).filter(is_foreign).collect(),
    };
    if columns.len() > 1 && (table.header.is_empty() || options.language.is_some()) {
        return refuse(msg!(own_translation_needed));
    }
    let with_language = |column: usize| {
        let label = table.label(column);
        let code = options.language.as_deref().or_else(|| language(table, column)?.0);
        match code.map(|code| (code, Language::by_code(code))) {
            Some((code, Some(_))) if !code.starts_with("ar") => Ok((column, code.to_owned())),
            Some((code, _)) if options.language.is_some() => {
                refuse(msg!(own_language_unknown, code))
            }
            _ => refuse(msg!(own_language_needed, label)),
        }
    };
    columns.into_iter().map(with_language).collect()
}
