use super::*;
use crate::documents::tests::zipped;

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
