//! Word documents, and the other formats of office programs.

use super::*;

fn docx(body: &str, parts: &[(&str, &str)]) -> Document {
    let body = format!("<document>{body}</document>");
    read("a.docx", zipped(&[&[("word/document.xml", &body[..])], parts].concat()))
}

fn paragraph(properties: &str, text: &str) -> String {
    format!("<p><pPr>{properties}</pPr><r><t>{text}</t></r></p>")
}

#[test]
fn the_parts_are_those_that_the_relations_name() {
    let file = zipped(&[
        ("_rels/.rels", &relations(&[("officeDocument", "/word/document2.xml")])),
        ("word/document.xml", "<d><p><t>A stale copy</t></p></d>"),
        ("word/document2.xml", "<d><p><t>Mills</t><footnoteReference id='2'/></p></d>"),
        ("word/_rels/document2.xml.rels", &relations(&[("footnotes", "notes2.xml")])),
        ("word/notes2.xml", "<n><footnote id='2'><p><t>Wheat</t></p></footnote></n>"),
    ]);
    assert_eq!(outline(&read("a.docx", file)), ["1|||Mills", "2|footnote 1||Wheat"]);
}

#[test]
fn hidden_text_is_left_out() {
    let styles = "<s><style styleId='Aside'><rPr><vanish/></rPr></style></s>";
    let document = docx(
        "<p><pPr><rPr><vanish/></rPr></pPr><r><t>The </t></r><r><rPr><vanish/></rPr><t>new </t></r>\
         <r><rPr><rStyle val='Aside'/></rPr><t>big </t></r>\
         <r><rPr><rStyle val='Aside'/><vanish val='0'/></rPr><t>old </t></r>\
         <r><rPr><rPrChange><rPr><vanish/></rPr></rPrChange></rPr><t>mill</t></r></p>\
         <p><pPr><pStyle val='Aside'/></pPr><r><t>Ask the miller</t></r></p>",
        &[("word/styles.xml", styles)],
    );
    assert_eq!(outline(&document), ["1|||The old mill"]);
    assert_eq!(document.warnings, ["hidden text was left out"]);
}

#[test]
fn glyphs_are_unread_and_ornaments_are_not() {
    let document = docx(
        "<p><r><t>One </t></r><r><rPr><rFonts ascii='Arial' cs='QCF_P001'/></rPr><t>\u{FB60}</t></r></p>\
         <p><r><t>Two </t><sym font='HQPB2' char='F040'/><sym font='HQPB1' char='F075'/></r></p>\
         <p><r><t>Three</t><sym font='AGA Arabesque' char='F072'/><t>mills</t></r></p>\
         <p><r><t>Four </t></r><r><rPr><rFonts ascii='HQPB4'/></rPr><t>x%e</t></r></p>\
         <p><r><rPr><rFonts cs='QCF_BSML'/></rPr><t>طاحونة</t></r></p><altChunk id='a'/>",
        &[],
    );
    assert_eq!(
        outline(&document),
        ["1|||One ﴿…﴾", "2|||Two ﴿…﴾", "3|||Three mills", "4|||Four ﴿…﴾", "5|||طاحونة"]
    );
    let places: Vec<&str> = document.unread.iter().map(|it| &it[..10]).collect();
    assert_eq!(places, ["line 6 is ", "line 1 has", "line 2 has", "line 4 has"]);
}

#[test]
fn glyphs_are_known_without_their_font() {
    let text = "The \u{FEDB}\u{FE98}\u{FE8E}\u{FE8F} \u{F0B7} mill\nOld \u{FB60} \u{FB61} \u{FB62} \u{FB63} mill";
    let document = read("a.txt", text);
    assert!(matches!(&document.unread[..], [only] if only.starts_with("line 2 has")));
    assert_eq!(outline(&document)[1], "2|||Old ﴿ … ﴾ mill");
    assert_eq!(document.text.len(), text.len());
}

#[test]
fn a_heading_is_known_by_the_name_or_level_of_its_style() {
    let styles = "<s><style styleId='1'><name val='heading 1'/></style>\
        <style styleId='a'><name val='باب'/><pPr><outlineLvl val='1'/></pPr></style>\
        <style styleId='b'><basedOn val='a'/></style><style styleId='c'><basedOn val='c'/></style>\
        <style styleId='d'><basedOn val='1'/><pPr><outlineLvl val='9'/></pPr></style></s>";
    let styled =
        ["1", "a", "b", "c", "d"].map(|id| paragraph(&format!("<pStyle val='{id}'/>"), "Mills"));
    let document = docx(
        &(styled.concat() + &paragraph("<outlineLvl val='2'/>", "Mills")),
        &[("word/styles.xml", styles)],
    );
    let levels: Vec<_> = document.paragraphs.iter().map(|it| it.heading).collect();
    assert_eq!(levels, [Some(1), Some(2), Some(2), None, None, Some(3)]);
}

#[test]
fn automatic_numbers_are_counted_as_word_shows_them() {
    let level = |depth: u8, start: u8, format: &str, text: &str| {
        format!(
            "<lvl ilvl='{depth}'><start val='{start}'/><numFmt val='{format}'/><lvlText val='{text}'/></lvl>"
        )
    };
    let numbering = format!(
        "<n><abstractNum abstractNumId='4'>{}{}{}</abstractNum><num numId='1'><abstractNumId val='4'/></num>\
         <num numId='2'><abstractNumId val='4'/><lvlOverride ilvl='0'><startOverride val='1'/></lvlOverride></num></n>",
        level(0, 7, "decimal", "%1 -"),
        level(1, 1, "decimal", "%1/%2"),
        level(2, 1, "arabicAbjad", "%3."),
    );
    let styles = "<s><style styleId='L'><pPr><numPr><numId val='1'/></numPr></pPr></style></s>";
    let items = [(1, 0), (1, 1), (1, 1), (1, 2), (0, 0), (1, 0), (1, 1), (2, 0), (2, 0)];
    let items = items.map(|(list, depth)| {
        paragraph(&format!("<numPr><ilvl val='{depth}'/><numId val='{list}'/></numPr>"), "x")
    });
    let body = paragraph("<pStyle val='L'/>", "x") + &items.concat();
    let document = docx(&body, &[("word/numbering.xml", &numbering), ("word/styles.xml", styles)]);
    assert_eq!(
        document.text.lines().collect::<Vec<_>>(),
        ["7 - x", "8 - x", "8/1 x", "8/2 x", "x", "x", "9 - x", "9/1 x", "1 - x", "2 - x"]
    );
}

#[test]
fn pictures_do_not_count_towards_the_limit() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    zip.start_file("word/document.xml", stored).unwrap();
    zip.write_all(b"<d><p><t>Mills</t></p></d>").unwrap();
    zip.start_file("word/media/image1.png", stored).unwrap();
    zip.write_all(&vec![0; LARGEST_DOCUMENT + 1]).unwrap();
    assert_eq!(outline(&read("a.docx", zip.finish().unwrap().into_inner())), ["1|||Mills"]);
}

#[test]
fn open_document_text_loses_its_comments_and_hidden_text() {
    let content = "<d><style name='T1'><text-properties display='none'/></style>\
        <tracked-changes><p>Gone</p></tracked-changes><h outline-level='2'>Mills</h>\
        <p>The<s/><span style-name='T1'>new </span>mill<annotation><p>Which?</p></annotation>\
        <note note-class='endnote'><note-citation>i</note-citation><p>Wheat</p></note> turns</p></d>";
    let file = zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.text"),
        ("content.xml", content),
    ]);
    assert_eq!(
        outline(&read("a.odt", file)),
        ["1||2|Mills", "2|||The mill turns", "3|endnote 1||Wheat"]
    );
}

#[test]
fn open_documents_lists_are_counted_by_their_styles() {
    let item = |text: &str| format!("<list-item><p>{text}</p></list-item>");
    let content = format!(
        "<d><list-style name='L'>\
         <list-level-style-number level='1' num-format='١, ٢, ٣, ...' start-value='5' num-suffix=' -'/>\
         <list-level-style-number level='2' num-format='1' display-levels='2'/></list-style>\
         <list style-name='L'><list-header><p>Goods</p></list-header>{}<list-item><list>{}</list></list-item></list>\
         <p>Rest</p><list style-name='L' continue-numbering='true'>{}</list><list style-name='L'>{}</list></d>",
        item("Wheat<note><list style-name='L'><list-item><p>Hard</p></list-item></list></note>"),
        item("Flour"),
        item("Salt"),
        item("Oil"),
    );
    let kind = "application/vnd.oasis.opendocument.text";
    let document = read("a.odt", zipped(&[("mimetype", kind), ("content.xml", &content)]));
    assert_eq!(document.text, "Goods\n5 - Wheat\n5.1 Flour\nRest\n6 - Salt\n5 - Oil\nHard\n");
}

#[test]
fn slides_are_read_in_their_order_with_their_notes() {
    let file = zipped(&[
        ("_rels/.rels", &relations(&[("officeDocument", "ppt/p.xml")])),
        ("ppt/p.xml", "<p><sldId id='256' r:id='r1'/><sldId id='257' r:id='r0'/></p>"),
        ("ppt/_rels/p.xml.rels", &relations(&[("slide", "s/a.xml"), ("slide", "s/b.xml")])),
        ("ppt/s/a.xml", "<s><p><r><t>Last</t></r><fld><t>2</t></fld></p></s>"),
        ("ppt/s/b.xml", "<s><p><r><t>Mills</t></r></p><p><r><t>turn</t></r></p></s>"),
        ("ppt/s/_rels/b.xml.rels", &relations(&[("notesSlide", "../n.xml")])),
        ("ppt/n.xml", "<n><p><r><t>Slowly</t></r></p></n>"),
    ]);
    assert_eq!(
        outline(&read("a.pptx", file)),
        ["1|slide 1||Mills turn", "1|slide 1, notes||Slowly", "2|slide 2||Last"]
    );
}

#[test]
fn rich_text_is_read_in_the_code_page_of_its_font() {
    let file = r"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset178 Arial;}}{\info{\title Draft}}
{\header Gazette\par}\pard\outlinelevel0 Caf\'e9\par\pard{\f1 \'c7\'e1\'d3\'e6\'de} \u1576\'3f\u1593?\uc0\u1610\u1583 {\v secret}{\deleted old}{\footnote\chftn Wheat}\par
{\field{\*\fldinst HYPERLINK x}{\fldrslt \ldblquote Mill\rdblquote}}}";
    assert_eq!(
        outline(&read("a.rtf", file)),
        ["1||1|Café", "2|||السوق بعيد", "3|||“Mill”", "4|footnote 1||Wheat"]
    );
    is_refused("a.rtf", r"{\rtf1 The mill", "breaks off");
    is_refused("a.rtf", r"{\rtf1".to_owned() + &"{".repeat(300), "nested deeper");
}
