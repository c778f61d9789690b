use super::*;
use crate::documents::tests::{self as files, zipped};

const SHIP: &str = "حدثنا زيد عن عمرو قال: وصلت السفينة الكبيرة إلى الميناء محملة بالخشب.";
const BREAD: &str = "حدثنا بكر عن خالد قال: خبز الخباز مائة رغيف وباعها قبل طلوع الشمس.";
const ENGLISH: &str = "The great ship came to the harbour with a load of wood.";

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Book {
    Book::read(name, bytes.as_ref(), &BookOptions::default()).unwrap()
}

fn reports(book: &Book) -> Vec<Report> {
    let edition = &book.work.editions[0];
    let file = SourceFile { format: edition.format, ..SourceFile::default() };
    crate::read_edition(&book.work, edition, &[(&file, book.text.as_bytes())]).unwrap()
}

/// Each of the author's pieces, as `chapter|number|volume:page|text|notes`.
fn outline(book: &Book) -> Vec<String> {
    let line = |Report { chapter, locator: at, arabic, notes, .. }: Report| {
        let [volume, page] =
            [at.volume, at.page].map(|n| n.map(|n| n.to_string()).unwrap_or_default());
        let number = at.number.unwrap_or_default();
        format!("{}|{number}|{volume}:{page}|{arabic}|{}", chapter.concat(), notes.concat())
    };
    reports(book).into_iter().filter(|report| report.role != Role::Editor).map(line).collect()
}

fn refusal(name: &str, text: &str) -> String {
    let book = Book::read(name, text.as_bytes(), &BookOptions::default());
    book.and_then(|book| book.inventory()).unwrap_err().to_string()
}

#[test]
fn plain_text_is_cut_by_its_headings_numbers_and_page_feet() {
    let book =
        read("suq.txt", format!("باب الميناء\n١ - {SHIP}\n(2/45)\nA remark\n٢ - {BREAD}\n(2/46)"));
    assert_eq!(
        outline(&book),
        [format!("باب الميناء|1|2:45|{SHIP}|"), format!("باب الميناء|2|2:46|{BREAD}|")]
    );
    assert_eq!(book.skipped, ["paragraphs with no Arabic: 1"]);
    assert_eq!(
        (&*book.work.id, &*book.work.title, book.work.died),
        ("0000Unknown.Suq", "suq", None)
    );
    let found = book.inventory().unwrap();
    assert_eq!((found.reports, found.numbered, found.pages), (2, 2, 2));
}

#[test]
fn what_looks_like_markup_stays_text() {
    let text = format!("{SHIP} 50% * PageV01P009 ms12 #1 | a_b");
    assert_eq!(outline(&read("a.txt", &text)), [format!("||:|{text}|")]);
}

#[test]
fn markdown_of_openiti_is_described_by_its_header_and_name() {
    let text = format!(
        "\u{FEFF}######OpenITI#\n#META# 020.BookTITLE\t:: معارف السوق\n#META# 040.EdEDITOR\t:: NODATA\n\
         #META# 043.EdPUBLISHER\t:: دار التمر\n#META#Header#End#\n# 1 - {SHIP} PageV01P007"
    );
    let Work { id, title, title_arabic, author, died, editions, .. } =
        read("0300CaliKatib.MacarifSuq.Print01-ara1.completed", text).work;
    assert_eq!(
        [id, title, title_arabic, author],
        ["0300CaliKatib.MacarifSuq", "Ma'arif Suq", "معارف السوق", "'Ali Katib"]
    );
    let Edition { name, editor, publisher, .. } = &editions[0];
    assert_eq!((died, &**name, editor), (Some(300), "OpenITI Print01-ara1", &None));
    assert_eq!(publisher.as_deref(), Some("دار التمر"));
}

#[test]
fn shamela_has_a_title_page_volumes_pages_and_notes() {
    let page = |volume: u32, page: &str, body: &str| {
        format!(
            "<div class='PageText'><div class='PageHead'><span class='PartName'>السوق - جـ {volume}</span>\
             <span class='PageNumber'>(ص: {page})</span><hr/></div>{body}</div>"
        )
    };
    let card = "<html><head><title>x</title></head><div class='PageText'><span class='title'>الكتاب</span>: \
        أخبار السوق<p><span class='title'>المؤلف:</span> زيد الكاتب (ت ٣٠٠هـ)</div>";
    let noted = SHIP.replace('.', " (١).");
    let first = format!(
        "<span class=\"title\">باب الميناء</span><p><span class='red'>1 - </span>{noted}\
         <hr><div class='footnote'>(١) يعني خشب الساج</div>"
    );
    let volumes = [
        card.to_owned() + &page(1, "٦", &first),
        card.to_owned() + &page(2, "3", &format!("2 - {BREAD}")),
    ];
    let volumes = volumes.each_ref().map(String::as_bytes);
    let book = Book::read_volumes("folder", &volumes, &BookOptions::default()).unwrap();
    assert_eq!(
        (&*book.work.title, &*book.work.author, book.work.died),
        ("أخبار السوق", "زيد الكاتب", Some(300))
    );
    assert_eq!(
        outline(&book),
        [format!("باب الميناء|1|1:6|{SHIP}|يعني خشب الساج"), format!("باب الميناء|2|2:3|{BREAD}|")]
    );
}

#[test]
fn an_epub_is_read_in_the_order_of_its_spine() {
    let package = "<package><metadata><dc:title>Akhbar al-Suq</dc:title><dc:creator>al-Katib</dc:creator></metadata>\
        <item id='b' href='t/b%20b.xhtml'/><item id='a' href='../a.xhtml'/><itemref idref='a'/><itemref idref='b'/></package>";
    let book = read(
        "book.epub",
        zipped(&[
            ("META-INF/container.xml", "<container><rootfile full-path='O/c.opf'/></container>"),
            ("O/c.opf", package),
            ("O/t/b b.xhtml", &format!("<p>2 - {BREAD}</p><div>الجزء: 1 ¦ الصفحة: 9</div>")),
            (
                "a.xhtml",
                &format!("<h1>الميناء</h1><p>1 - {SHIP}</p><div>الجزء: 1 ¦ الصفحة: 8</div>"),
            ),
        ]),
    );
    assert_eq!(book.work.id, "0000Katib.AkhbarSuq");
    assert_eq!(
        outline(&book),
        [format!("الميناء|1|1:8|{SHIP}|"), format!("الميناء|2|1:9|{BREAD}|")]
    );
}

#[test]
fn the_footnotes_of_a_word_document_are_not_the_authors() {
    let body = format!(
        "<d><p><pStyle val='Heading1'/><t>الميناء</t></p><p><t>{SHIP}</t><footnoteReference id='2'/></p></d>"
    );
    let notes = "<n><footnote id='2'><p><t>يعني خشب الساج</t></p></footnote></n>";
    let book =
        read("a.docx", zipped(&[("word/document.xml", &body), ("word/footnotes.xml", notes)]));
    assert_eq!(outline(&book), [format!("الميناء||:|{SHIP}|")]);
    assert_eq!(book.inventory().unwrap().notes, 1);
}

#[test]
fn a_table_gives_what_its_header_names_and_says_what_it_left() {
    let book = read(
        "a.csv",
        format!(
            "My reports\n\nid;No.;Arabic;English;Page;Grade;Remarks\n1;١٢;{SHIP};{ENGLISH};1,204;good;\n\
             2;13 B;{BREAD};;iv;;I must look at this one again\n3;14;;;;;"
        ),
    );
    assert_eq!(outline(&book), [format!("|12|:1204|{SHIP}|"), format!("|13b|:|{BREAD}|")]);
    let Report { translations, grades, .. } = &reports(&book)[0];
    assert_eq!(
        (&*translations[0].language, &*translations[0].text, grades.len()),
        ("en", ENGLISH, 0)
    );
    assert_eq!(
        book.skipped,
        [
            "columns not used: \"id\", \"Grade\", \"Remarks\"",
            "line 5: \"iv\" in column \"Page\" is no number",
            "line 6: no Arabic in column \"Arabic\""
        ]
    );
}

#[test]
fn json_lines_and_a_table_without_a_header_are_read_alike() {
    let row = serde_json::json!({"matn": SHIP, "translation": ENGLISH}).to_string();
    assert_eq!(read("a.jsonl", row).text, read("a.csv", format!("{SHIP},{ENGLISH}")).text);
}

#[test]
fn what_is_in_doubt_is_refused_with_its_cause() {
    assert!(refusal("a.csv", &format!("a,b\n{SHIP},{BREAD}")).contains("--column: \"a\", \"b\""));
    assert!(refusal("a.csv", &format!("{SHIP},{ENGLISH},{ENGLISH}")).contains("--translation"));
    assert!(refusal("a.txt", ENGLISH).contains("no Arabic"));
    assert!(refusal("a", &format!("######OpenITI#\n# {SHIP}")).contains("#META#Header#End#"));
}

#[test]
fn the_footnotes_of_a_page_are_not_the_authors() {
    for (call, note) in files::pages::NOTES {
        let text = SHIP.replace("السفينة", &format!("السفينة{}", call.replace('N', "1")));
        let note = note.replace('N', "1").replace("TEXT", BREAD);
        let page = format!(
            "<html><head><title/></head><p>1 - {text}</p><ol>{note}</ol><div title='footer'>7</div>"
        );
        for book in [read("a.html", &page), read("a.epub", files::epub(&[&page]))] {
            assert_eq!(outline(&book), [format!("|1|:|{SHIP}|")], "{call}");
            assert_eq!(book.inventory().unwrap().notes, 1, "{call}");
        }
    }
}

#[test]
fn automatic_numbers_of_word_are_the_reports_numbers() {
    let item = |text| format!("<p><pPr><numId val='1'/></pPr><r><t>{text}</t></r></p>");
    let numbering = "<n><abstractNum abstractNumId='0'><lvl ilvl='0'><start val='1'/><numFmt val='decimal'/>\
        <lvlText val='%1.'/></lvl></abstractNum><num numId='1'><abstractNumId val='0'/></num></n>";
    let body = format!("<d>{}{}</d>", item(SHIP), item(BREAD));
    let book =
        read("a.docx", zipped(&[("word/document.xml", &body), ("word/numbering.xml", numbering)]));
    assert_eq!(outline(&book), [format!("|1|:|{SHIP}|"), format!("|2|:|{BREAD}|")]);
}

#[test]
fn a_merged_cell_counts_for_its_rows_and_a_sheet_of_notes_is_listed() {
    let rows = format!("number|volume|page|arabic\n1|2|10|{SHIP}\n2||11|{BREAD}\n3||12|{SHIP}");
    let notes = "أعد المكتب هذا الملف يوم الاثنين الماضي";
    let book = read("a.xlsx", files::sheets(&[("Notes", notes, ""), ("Data", &rows, "B2:B3")]));
    assert_eq!(
        outline(&book),
        [format!("|1|2:10|{SHIP}|"), format!("|2|2:11|{BREAD}|"), format!("|3|:12|{SHIP}|")]
    );
    assert_eq!(book.skipped, ["sheet \"Notes\", which is no table of reports"]);
}

#[test]
fn automatic_pages_of_shamela_are_not_cited() {
    let volume = |number: u8, text: &str| {
        format!(
            "<div class='PageText'>الكتاب: أخبار السوق<p>الطبعة: الأولى، 1424 هـ - 2004 م<p>[الكتاب مرقم آليا]</div>\
             <div class='PageText'><div class='PageHead'><span class='PartName'>السوق - جـ {number}</span>\
             <span class='PageNumber'>(ص: 5)</span></div>{number} - {text}</div>"
        )
    };
    let volumes = [volume(1, SHIP), volume(2, BREAD)];
    let book =
        Book::read_volumes("a", &volumes.each_ref().map(String::as_bytes), &BookOptions::default())
            .unwrap();
    assert_eq!(outline(&book), [format!("|1|:|{SHIP}|"), format!("|2|:|{BREAD}|")]);
    assert_eq!(book.work.editions[0].year.as_deref(), Some("1424 هـ - 2004 م"));
    assert!(book.skipped[0].starts_with("its page numbers"));
    assert!(refusal("المقدمة.htm", &volumes[0]).contains("editor's introduction"));
}

#[test]
fn an_introduction_beside_the_volumes_is_the_editors() {
    let page = |part: &str, text: &str| {
        format!(
            "<div class='PageText'><div class='PageHead'><span class='PartName'>السوق - {part}</span>\
             <span class='PageNumber'>(ص: 5)</span></div>{text}</div>"
        )
    };
    let introduction =
        format!("<h2>وصف النسخة</h2><p>7 - {BREAD}<div class='footnote'>انظر الفهرس</div>");
    for title in ["", "<div class='PageText'>الكتاب: أخبار السوق<p>[الكتاب مرقم آليا]</div>"]
    {
        let introduction = format!("{title}{}", page("المقدمة", &introduction));
        let volume = format!("{title}{}", page("جـ 1", &format!("1 - {SHIP}")));
        let (files, options) = ([volume.as_bytes()], BookOptions::default());
        let book =
            Book::read_introduced("a", Some(introduction.as_bytes()), &files, &options).unwrap();
        assert_eq!(outline(&book), outline(&Book::read_volumes("a", &files, &options).unwrap()));
        assert!(book.text.contains(BREAD) && book.inventory().unwrap().notes > 0);
    }
}
