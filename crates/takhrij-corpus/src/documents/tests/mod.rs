mod chats;
mod chromium;
mod comments;
mod converted;
pub(crate) mod pages;
mod pdf_notes;
mod pictures;
mod sheets;
mod word;

use std::io::{Cursor, Write};

use super::*;

fn read_with(name: &str, bytes: impl AsRef<[u8]>, column: Option<&str>) -> Result<Document> {
    let options = ReadOptions { column: column.map(Into::into), ..ReadOptions::default() };
    Document::read(name, bytes.as_ref(), &options)
}

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Document {
    read_with(name, bytes, None).unwrap()
}

#[track_caller]
fn is_refused(name: &str, bytes: impl AsRef<[u8]>, words: &str) {
    let cause = read_with(name, bytes, None).unwrap_err().to_string();
    assert!(cause.contains(words), "{cause}");
}

/// Each paragraph as `line|position|heading|words`.
fn outline(document: &Document) -> Vec<String> {
    let line = |paragraph: &Paragraph| {
        let start = document.text[..paragraph.span.start].chars().count();
        let words = document.text_of(paragraph).split_whitespace().collect::<Vec<_>>().join(" ");
        let heading = paragraph.heading.map(|level| level.to_string()).unwrap_or_default();
        format!("{}|{}|{heading}|{words}", document.line_and_column(start).0, paragraph.position)
    };
    document.paragraphs.iter().map(line).collect()
}

fn place_of(document: &Document, word: &str) -> (usize, usize) {
    document.line_and_column(document.text[..document.text.find(word).unwrap()].chars().count())
}

pub(crate) fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each note that is called, as `the word before its call|position|words`.
fn called(document: &Document) -> Vec<String> {
    let note = |paragraph: &Paragraph| {
        let Position::Note(name, Some(call)) = &paragraph.position else { return None };
        let before = document.text[..*call].replace(FILLER, "");
        Some(format!(
            "{}|{name}|{}",
            before.split_whitespace().last()?,
            document.text_of(paragraph).trim()
        ))
    };
    document.paragraphs.iter().filter_map(note).collect()
}

/// A part that lists relations, each a kind and a target. Their ids count from `r0`.
fn relations(targets: &[(&str, &str)]) -> String {
    let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let one = |(at, (kind, target)): (usize, &(&str, &str))| {
        format!(r#"<Relationship Id="r{at}" Type="{kinds}/{kind}" Target="{target}"/>"#)
    };
    format!(
        "<Relationships>{}</Relationships>",
        targets.iter().enumerate().map(one).collect::<String>()
    )
}

fn zipped_with(mut parts: Vec<(String, String)>, more: &[(&str, &str)]) -> Vec<u8> {
    parts.extend(more.iter().map(|(name, text)| (name.to_string(), text.to_string())));
    zipped(&parts.iter().map(|(name, text)| (&name[..], &text[..])).collect::<Vec<_>>())
}

/// A book of these `pages`, which are called `0.xhtml` and so on.
pub(crate) fn epub(pages: &[&str]) -> Vec<u8> {
    let item = |at| format!("<item id='p{at}' href='{at}.xhtml'/><itemref idref='p{at}'/>");
    let package = format!("<package>{}</package>", (0..pages.len()).map(item).collect::<String>());
    let pages =
        pages.iter().enumerate().map(|(at, page)| (format!("{at}.xhtml"), page.to_string()));
    zipped_with(
        pages.collect(),
        &[("META-INF/container.xml", "<c><rootfile full-path='c.opf'/></c>"), ("c.opf", &package)],
    )
}

/// A workbook of sheets, each a name, rows of cells between bars, and a merged range or none. A
/// cell that starts with `=` is a formula, and the rest is its stored value.
pub(crate) fn sheets(sheets: &[(&str, &str, &str)]) -> Vec<u8> {
    let cell = |text: &str| match text.strip_prefix('=') {
        Some(value) => format!("<c><f>A1</f><v>{value}</v></c>"),
        None => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let row = |line: &str| format!("<row>{}</row>", line.split('|').map(cell).collect::<String>());
    let (mut parts, mut listed) = (Vec::new(), String::new());
    for (at, (name, rows, merged)) in sheets.iter().enumerate() {
        let rows: String = rows.lines().map(row).collect();
        let merged = (!merged.is_empty())
            .then(|| format!(r#"<mergeCells><mergeCell ref="{merged}"/></mergeCells>"#));
        let sheet = format!(
            "<worksheet><sheetData>{rows}</sheetData>{}</worksheet>",
            merged.unwrap_or_default()
        );
        parts.push((format!("xl/worksheets/{at}.xml"), sheet));
        listed += &format!(r#"<sheet name="{name}" r:id="r{at}"/>"#);
    }
    let targets =
        relations(&parts.iter().map(|(name, _)| ("worksheet", &name[3..])).collect::<Vec<_>>());
    zipped_with(
        parts,
        &[
            ("_rels/.rels", &relations(&[("officeDocument", "xl/workbook.xml")])),
            ("xl/workbook.xml", &format!("<workbook>{listed}</workbook>")),
            ("xl/_rels/workbook.xml.rels", &targets),
        ],
    )
}

#[test]
fn markdown_has_headings_and_footnotes_and_no_addresses() {
    let document =
        read("a.md", "## Mills\r\n\r\nThe [mill](http://a.example/9:15).[^a]\r\n[^a]: Old.");
    assert_eq!(outline(&document), ["1||2|## Mills", "3|||The [mill].", "4|footnote a||Old."]);
    let Position::Note(_, Some(call)) = document.paragraphs[2].position else { panic!() };
    assert!(document.text[..call].ends_with('.'));
}

#[test]
fn links_lose_their_addresses_wherever_they_stand() {
    for (text, words) in [
        ("\t`Amr's [mill](a/9:15) and `Ali's", "`Amr's [mill] and `Ali's"),
        ("> [**طاحونة**](a_(b) \"Mill\")[^1][^2] [sic] (2:3)", "> [**طاحونة**] [sic] (2:3)"),
        ("- [![mill](a.png)](b) [](c)", "- [![mill]] []"),
        ("#mill [was](very old)", "#mill [was](very old)"),
    ] {
        let document = read("a.md", text);
        assert_eq!(outline(&document), [format!("1|||{words}")]);
        assert_eq!(document.text.chars().count(), text.chars().count());
    }
}

#[test]
fn hard_wraps_are_joined_and_lines_keep_their_numbers() {
    let text = "The miller carried the flour down to the har-\r\nbour, where the boats were waiting in\r\nthe rain.";
    let document = read("a.txt", text);
    assert_eq!(
        outline(&document),
        [
            "1|||The miller carried the flour down to the harbour, where the boats were waiting in the rain."
        ]
    );
    assert_eq!(place_of(&document, "rain"), (3, 5));
    assert_eq!(document.text.chars().count(), text.chars().count());
}

#[test]
fn a_page_keeps_the_places_of_its_source() {
    let page = "<!doctype html><script>if (a<b) 'x'</script>\n<h2 title=\"a>b\">Mills</h2><p>The\n<x-y>old</x-y> &amp; mill<blockquote><p>Dry</blockquote>";
    let document = read("saved", page);
    assert_eq!(outline(&document)[..2], ["2||2|Mills", "2|||The old & mill"]);
    assert!(outline(&document).contains(&"3|||> Dry".to_owned()));
    assert_eq!(place_of(&document, "mill"), (3, 22));
}

#[test]
fn a_sentence_runs_through_subtitles() {
    let srt = "1\n00:00:01,000 --> 00:00:02,000\n<i>The mill</i>\n\n2\n00:09:15,000 --> 00:09:16,000\nis old.\n";
    let document = read("a.srt", srt);
    assert_eq!(outline(&document), ["3|at 00:00:01||The mill", "7|at 00:09:15||is old."]);
    assert!(!document.text.contains('\n'));
    let vtt = "WEBVTT\n\nNOTE x\n\n00:01.000 --> 00:02.000 align:start\n<v Zayd>The mill\n\n00:02.000 --> 00:03.000\nThe mill\nis old.";
    assert_eq!(outline(&read("a.vtt", vtt)), ["6|at 00:01||The mill", "10|at 00:02||is old."]);
}

#[test]
fn a_chat_loses_its_times_and_senders() {
    for (header, name) in [
        ("[3/4/25, 9:15 PM] Ali: ", "Ali, 3/4/25, 9:15 PM"),
        ("\u{200E}[03.04.25, 21:15:07] Ali B: ", "Ali B, 03.04.25, 21:15:07"),
        ("٣/٤/٢٠٢٥، ٩:١٥ م - علي: ", "علي, ٣/٤/٢٠٢٥، ٩:١٥ م"),
    ] {
        let document = read("a.txt", format!("{header}The mill\nis old\n{header}Yes"));
        assert_eq!(
            outline(&document),
            [format!("1|{name}||The mill is old"), format!("3|{name}||Yes")]
        );
    }
}

#[test]
fn a_word_document_has_its_footnotes_and_not_what_was_deleted() {
    let body = r#"<w:document><w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>Mills</w:t></w:r></w:p><w:p/>
        <w:p><w:r><w:t>Salt &amp; fl</w:t></w:r><w:del><w:r><w:t>x</w:t></w:r></w:del><w:r><w:t>our</w:t>
        <w:footnoteReference w:id="7"/></w:r></w:p></w:document>"#;
    let notes = r#"<w:footnotes><w:footnote w:id="0"><w:p/></w:footnote>
        <w:footnote w:id="7"><w:p><w:r><w:t>Wheat</w:t></w:r></w:p></w:footnote></w:footnotes>"#;
    let document =
        read("a.docx", zipped(&[("word/document.xml", body), ("word/footnotes.xml", notes)]));
    assert_eq!(outline(&document), ["1||1|Mills", "3|||Salt & flour", "4|footnote 1||Wheat"]);
}

/// A workbook that lists the sheet with these `rows` so many `times`.
fn workbook(rows: &str, times: usize) -> Vec<u8> {
    let sheets = r#"<sheet name="S" r:id="r0"/>"#.repeat(times);
    zipped(&[
        ("_rels/.rels", &relations(&[("officeDocument", "xl/workbook.xml")])),
        ("xl/workbook.xml", &format!("<workbook>{sheets}</workbook>")),
        ("xl/_rels/workbook.xml.rels", &relations(&[("worksheet", "worksheets/s.xml")])),
        (
            "xl/sharedStrings.xml",
            r#"<sst><si><t>id</t></si><si><t>text</t></si><si><r><t xml:space="preserve">The mill is </t></r><r><t>very old</t></r></si></sst>"#,
        ),
        ("xl/worksheets/s.xml", &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ])
}

#[test]
fn a_workbook_is_held_to_the_limits() {
    let cell = |place: &str| format!(r#"<row><c r="{place}" t="s"><v>2</v></c></row>"#);
    let last_row = read("a.xlsx", workbook(&cell("A1048576"), 1));
    assert_eq!(outline(&last_row), ["1048576|column 1||The mill is very old"]);
    is_refused("a.xlsx", workbook(&(cell("A1") + &cell("XFD1048576")), 1), "its table is larger");
    is_refused("a.xlsx", workbook(&" ".repeat(1 << 20), 2000), "its table is larger");

    let mut bomb = workbook(&cell("A1"), 1);
    let sheet = bomb.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    bomb[sheet + 24..sheet + 28].copy_from_slice(&(1u32 << 30).to_le_bytes());
    is_refused("a.xlsx", bomb, "unpacks to more than");
}

#[test]
fn a_workbook_is_read_by_shared_and_inline_strings() {
    let rows = r#"<row r="1"><c r="A1" t="inlineStr"><is><t>Title</t></is></c></row>
        <row r="3"><c r="A3" t="s"><v>0</v></c><c r="C3" t="s"><v>1</v></c></row>
        <row r="9"><c r="A9"><v>1</v></c><c r="C9" t="s"><v>2</v></c></row>"#;
    let book = workbook(rows, 1);
    assert_eq!(outline(&read("a.xlsx", &book)), ["9|column \"text\"||The mill is very old"]);
    let Ok(Content::Sheets(sheets)) = Content::of("a.xlsx", &book, &ReadOptions::default()) else {
        panic!()
    };
    assert_eq!(sheets[0].header, ["id", "", "text"]);
}

#[test]
fn tables_are_read_as_spreadsheets_save_them() {
    for (text, line) in [
        ("id,text\n1,\"The mill, alas, is very old\"\n", 2),
        ("\u{FEFF}id;text\r\n1;The mill, alas, is very old\r\n;\r\n", 2),
        ("Our mills\n\nid\ttext\n\n1\tThe mill, alas, is very old", 5),
        ("sep=;\rid;text\r1;The mill, alas, is very old", 3),
    ] {
        let expected = [format!("{line}|column \"text\"||The mill, alas, is very old")];
        assert_eq!(outline(&read("a.csv", text)), expected, "{text}");
    }
    let arabic = b"id,text\n1,\xC7\xE1\xD3\xE6\xDE \xC8\xDA\xED\xCF";
    let document = read_with("a.csv", arabic, Some("TEXT")).unwrap();
    assert_eq!(outline(&document), ["2|column \"text\"||السوق بعيد"]);
    assert!(document.warnings[0].contains("windows-1256"));
}

#[test]
fn an_ambiguous_table_is_refused_by_name() {
    let two = "q,a\nWhy is the mill so old?,It was built long ago indeed";
    is_refused("a.csv", two, "--column: \"q\", \"a\"");
    assert_eq!(
        outline(&read_with("a.csv", two, Some("2")).unwrap()),
        ["2|column \"a\"||It was built long ago indeed"]
    );
    is_refused(
        "a.csv",
        "id,text\n1,The mill is very old\n2,Dry, alas\n3,Wet",
        "line 3 has 3 cells",
    );
}

#[test]
fn a_bad_line_of_json_is_unread_and_the_rest_is_read() {
    let document = read("a.jsonl", "{\"id\":1,\"text\":\"The mill is very old\"}\n{oops\n");
    assert_eq!(outline(&document), ["1|column \"text\"||The mill is very old"]);
    assert_eq!(document.unread, ["line 2 is not one JSON object"]);
}

#[test]
fn what_cannot_be_read_is_refused() {
    is_refused("a.txt", "", "empty");
    is_refused("a.txt", b"\x89PNG\r\n", "damaged picture");
    is_refused("a.docx", "plain words", "not the kind of file");
    is_refused("a.docx", b"PK\x03\x04 and no more", "damaged");
    is_refused("a.docx", zipped(&[("word/document.xml", "<d><p/></d>")]), "no text");
    is_refused("a.docx", zipped(&[("word/document.xml", "<d><p><t>mill")]), "breaks off");
    is_refused("a.docx", zipped(&[("word/document.xml", &"<p>".repeat(300))]), "nested deeper");
    is_refused("a.txt", vec![b'a'; LARGEST_DOCUMENT + 1], "limit of 32 MiB");

    let mut bomb = zipped(&[("word/document.xml", "<d/>")]);
    let directory = bomb.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    bomb[directory + 24..directory + 28].copy_from_slice(&(1u32 << 30).to_le_bytes());
    is_refused("a.docx", bomb, "unpacks to more than");
}

/// A PDF with these streams for its pages. Poppler rebuilds the table of objects that it lacks.
fn pdf(pages: &[&str]) -> String {
    let kids: String = (0..pages.len()).map(|at| format!("{} 0 R ", 2 * at + 3)).collect();
    let mut pdf = format!(
        "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Count {}/Kids[{kids}]>> endobj\n",
        pages.len()
    );
    for (number, stream) in (3..).step_by(2).zip(pages) {
        let (next, length) = (number + 1, stream.len());
        pdf += &format!(
            "{number} 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 400 400]/Contents {next} 0 R\
             /Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj\n\
             {next} 0 obj <</Length {length}>> stream\n{stream}\nendstream endobj\n"
        );
    }
    pdf + "trailer <</Root 1 0 R>>\n%%EOF\n"
}

#[test]
#[ignore = "needs Poppler"]
fn a_pdf_loses_its_running_heads_and_owns_up_to_a_scan() {
    let page = |words: &str, number: u8| {
        format!(
            "BT /F 12 Tf 20 370 Td (Town Gazette) Tj 0 -100 Td ({words}) Tj 0 -240 Td ({number}) Tj ET"
        )
    };
    let pages = [&page("The mill is", 1)[..], &page("very old.", 2), "", "20 20 300 300 re f"];
    let document = read("a.pdf", pdf(&pages));
    assert_eq!(outline(&document), ["3|page 1||The mill is", "9|page 2||very old."]);
    assert!(
        !document.text[document.paragraphs[0].span.end..document.paragraphs[1].span.start]
            .contains('\n')
    );
    assert_eq!(document.unread, ["page 4 has no text that can be read: it may be a scan"]);
    is_refused("a.pdf", pdf(&["20 20 300 300 re f"]), "may be a scan");
    is_refused("a.pdf", "%PDF-1.4 and no more", "`pdftotext` failed");
}

#[test]
fn a_file_of_too_many_parts_is_refused() {
    let keys: Vec<String> = (0..999).map(|key| format!("\"{key}\":1")).collect();
    let sparse = format!("{{{}}}\n{}", keys.join(","), "{\"z\":1}\n".repeat(10_001));
    for (name, file, part) in [
        ("a.txt", "a\r".repeat(1_000_001), "1000000 lines"),
        ("a.txt", "a\\n".repeat(1_000_001), "1000000 lines"),
        ("a.csv", "a\n".repeat(1_000_001), "1000000 lines"),
        ("a.csv", format!("a{}", ",".repeat(10_000_001)), "10000000 cells"),
        ("a.jsonl", sparse, "10000000 cells"),
        ("a.html", "<b>".repeat(2_000_001), "2000000 tags"),
        ("a.txt", "a1".repeat(3_500_001), "7000000 words"),
        ("a.txt", "«a»".repeat(250_001), "250000 quotations"),
    ] {
        is_refused(name, file, part);
    }
}
