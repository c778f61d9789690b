use std::collections::BTreeSet;

use sha1::{Digest, Sha1};

use super::client::{Served, encoded};
use crate::support::Sandbox;
use crate::support::books::{self, HARBOUR, HARBOUR_WORDS, sentence};

const MARKUP: &str = "<img src=x onerror=alert(1)>";

fn attribute<'a>(page: &'a str, name: &str) -> Vec<&'a str> {
    let name = format!(" {name}=\"");
    page.split(&name).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn an_answer_has_its_verdict_source_marks_and_tied_words() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    let paste = format!("{HARBOUR_WORDS} ثم غرق القارب الصغير وضاع الصندوق");
    let parts =
        ["Found in Akhbar al-Mina", "no. 2, vol. 1, p. 8", "<mark class=\"added\">", "data-w="];
    served.form("/trace", "text", &paste).is(200, &parts);
    let arabic = ["dir=\"rtl\"><head>", "أخبار الميناء، رقم 2، ج 1، ص 8", "وُجد في"];
    assert!(
        served.form("/trace?lang=ar", "text", &paste).is(200, &arabic).head.contains("lang=ar")
    );
    served.send("GET /", "Cookie: a=b; takhrij-lang=ar\r\n", "").is(200, &["<html lang=\"ar\""]);
    served
        .send("GET /", "Accept-Language: de, ar-EG;q=0.8\r\n", "")
        .is(200, &["<html lang=\"ar\""]);

    let saved =
        served.form("/save", "text", &paste).is(200, &["<!doctype html>", "Akhbar al-Mina"]);
    assert!(saved.head.contains("attachment"));
    let unknown = served.form("/trace", "text", "طار الطائر الأزرق فوق الجبل العالي ثم غنى طويلا");
    assert!(!unknown.is(200, &["no proof that it is fabricated"]).body.contains("/report/"));
}

/// From the first `start` to the `end` after it.
fn between<'a>(page: &'a str, start: &str, end: &str) -> &'a str {
    let rest = &page[page.find(start).expect(start)..];
    &rest[..rest.find(end).expect(end)]
}

#[test]
fn a_saved_answer_is_the_markup_of_its_page_and_loads_nothing() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    let paste = format!("{HARBOUR_WORDS} ثم غرق القارب الصغير وضاع الصندوق");
    for code in ["en", "ar"] {
        let [page, saved] = ["trace", "save"]
            .map(|path| served.form(&format!("/{path}?lang={code}"), "text", &paste).body);
        let unlinked =
            |page: String, address: &str| page.replace(&format!(" href=\"{address}\""), "");
        let leaves = |address: &&str| !address.starts_with('#');
        let page = attribute(&page, "href").into_iter().filter(leaves).fold(page.clone(), unlinked);
        assert!(!attribute(&saved, "href").iter().any(leaves));
        assert!(saved.contains(between(&page, "<div class=\"brief\"", "</ul>")), "{saved}");
        assert!(saved.contains(between(&page, "<div class=\"sources\"", "<section id=\"change")));
        assert!(saved.contains(&format!("<html lang=\"{code}\"")) && saved.contains("<style>"));
        for part in [" src=", "url(", "<script", "<form", "<button"] {
            assert!(!saved.contains(part), "{part}: {saved}");
        }
    }
}

#[test]
fn an_arabic_page_has_no_english_sentence_and_no_page_names_a_command() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    let (name, word) = (encoded("زيد"), encoded("زرافة"));
    let paths = [
        format!("/narrator/{name}?"),
        format!("/search?q={word}&"),
        "/report/0?".into(),
        "/search?q=a&century=9&".into(),
        "/nowhere?".into(),
    ];
    for path in paths {
        for code in ["en", "ar"] {
            let page = served.get(&format!("{path}lang={code}")).body;
            let main = between(&page, "<main", "</main>");
            // These books' authors, whom the filters offer, have no Arabic names.
            let tags = main.split('<').filter(|tag| !tag.starts_with("option"));
            let text: String = tags.filter_map(|tag| Some(tag.split_once('>')?.1)).collect();
            assert!(!text.contains("takhrij ") && !text.contains(['`', '\u{FFF9}']), "{text}");
            assert_eq!(text.contains(|c: char| c.is_ascii_alphabetic()), code == "en", "{text}");
        }
    }
}

#[test]
fn a_paste_is_repaired_or_comes_back_with_the_cause() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    let entities: String = HARBOUR_WORDS.chars().map(|c| format!("&#{};", u32::from(c))).collect();
    let garbled = encoding_rs::WINDOWS_1252.decode(HARBOUR_WORDS.as_bytes()).0;
    for paste in [&*entities, &garbled] {
        let page = served.form("/trace", "text", paste).is(200, &["Found in Akhbar al-Mina."]);
        assert!(!page.body.contains('\u{2060}'));
    }
    served.form("/trace", "text", &garbled).is(200, &["letters were repaired"]);
    served.form("/trace", "text", "????? ???").is(400, &["text was lost", "????? ???</textarea>"]);
}

/// A book of the user's own may have markup in its text, its title and its licence.
#[test]
fn every_link_leads_to_a_page_on_which_markup_stays_text() {
    let sandbox = Sandbox::new();
    let works =
        books::WORKS.replace("al-Mina", MARKUP).replace("الميناء", MARKUP).replace("1.0", MARKUP);
    sandbox.write("catalog/works.toml", works);
    let [_, harbour, _] = books::files();
    let text =
        harbour.text.replace("الأخبار", "&lt;img src=x&gt;").replace("الريح", "الريح <img src=x");
    let blob = format!("{:x}", Sha1::digest(format!("blob {}\0{text}", text.len())));
    sandbox.write("catalog/files.tsv", books::files_tsv().replace(&harbour.blob(), &blob));
    sandbox.write(format!("mirror/{}/{}", books::REPO, harbour.path), text);
    sandbox.run(&["library", "add", HARBOUR, "--offline"]).exits(0);
    let served = Served::new(&sandbox, &[]);

    let paste = format!("</textarea>\">{MARKUP} {HARBOUR_WORDS} {}", sentence(7).1);
    let search = format!("/search?q={}", encoded(&format!("السفينة -\"{MARKUP}")));
    let (mut pages, mut seen) =
        (vec![served.form("/trace", "text", &paste), served.get(&search)], BTreeSet::new());
    while let Some(page) = pages.pop() {
        let page = page.is(200, &[]);
        assert!(!page.body.contains("<img") || !page.head.contains("html"), "{}", page.body);
        assert!(!page.body.contains(" style=") || !page.head.contains("html"), "{}", page.body);
        for address in [attribute(&page.body, "href"), attribute(&page.body, "src")].concat() {
            assert!(
                address.starts_with(['/', '?', '#']) && !address.starts_with("//"),
                "{address}"
            );
            let path = address.split(['?', '#']).next().unwrap();
            if !path.is_empty() && seen.insert(path.to_owned()) {
                pages.extend(["en", "ar"].map(|code| served.get(&format!("{path}?lang={code}"))));
            }
        }
    }
    let files = ["/chains.svg", "/takhrij-en.docx", "/takhrij-ar.md", "/takhrij-ar.json"];
    let kinds = ["/report/", "/work/", "/narrator/", "/wording", "/chains", "/takhrij", "/library"];
    for kind in kinds.into_iter().chain(files) {
        assert!(seen.iter().any(|path| path.contains(kind)), "{kind}: {seen:?}");
    }
    let drawing =
        seen.iter().find(|path| path.ends_with(".svg") && path.contains("family")).unwrap();
    assert!(!served.get(drawing).is(200, &["&lt;img"]).body.contains("<img"));
}

#[test]
fn search_keeps_its_filters_from_page_to_page_and_takes_a_citation() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    let parts = [
        "<mark class=\"hit\">honey",
        "href=\"?q=honey&amp;century=3&amp;page=2\"",
        "value=\"3\" selected",
    ];
    served.get("/search?q=honey&century=3&work=").is(200, &parts);
    served.get("/search?q=honey&century=4").is(200, &["0 results", "Drop a filter."]);
    served.get("/search?q=Akhbar+al-Mina+2").is(200, &["At that citation", "p.\u{A0}8"]);
    served
        .get("/report/Akhbar%20al-Mina%202")
        .is(200, &[HARBOUR_WORDS, "rel=\"prev\"", "باب الأخبار"]);
}

#[cfg(target_os = "linux")]
#[test]
fn open_hands_the_address_to_the_browser() {
    let sandbox = Sandbox::with_library();
    sandbox.write("bin/xdg-open", "#!/bin/sh\necho \"xdg-open $1\" >&2\nexit 1\n");
    let runnable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
    std::fs::set_permissions(sandbox.path("bin/xdg-open"), runnable).unwrap();
    let mut served = Served::new(&sandbox, &["--open"]);
    let said = std::io::BufReader::new(served.child.stderr.take().unwrap());
    let said: Vec<String> = std::io::BufRead::lines(said).take(3).map(Result::unwrap).collect();
    assert!(said[1].contains("xdg-open") && said[1].contains(&served.host), "{said:?}");
    assert!(said[2].contains("cannot open a browser"), "{said:?}");
}
