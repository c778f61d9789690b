//! Searching, showing and citing, on a small invented library.

mod agreement;
mod chapters;
mod search;
mod show;
mod stop;

use serde_json::json;
use sha1::{Digest, Sha1};
use takhrij::{Catalog, Library, Update};

const WORKS: &str = r#"
[[works]]
id = "0250Warraq.Suq"
title = "Kitab al-Suq"
title_arabic = "كتاب السوق"
author = "al-Warraq"
died = 250
cited = 3
[[works.editions]]
id = "site"
name = "A site"
format = "hadith-db"
licence = "CC0"
credit = "Nobody"
[[works.editions]]
id = "print"
name = "Basra printing"
editor = "Bakr"
publisher = "Dar al-Tamr"
year = "1405"
licence = "CC0"
credit = "Nobody"

[[works]]
id = "0350Fallah.Matar"
title = "Akhbar al-Matar"
title_arabic = "أخبار المطر"
author = "al-Fallah"
died = 350
[[works.editions]]
id = "matar"
name = "Matar"
licence = "CC0"
credit = "Nobody"
"#;

const RAIN: &str = "حدثنا زيد عن عمرو قال: نَزَلَ المَطَرُ على القرية ثلاثة أيام حتى امتلأت الآبار كلها";
const BREAD: &str = "أخبرنا بكر عن خالد قال: خبز الخباز مائة رغيف وباعها في القرية قبل طلوع الشمس";
const DATES: &str = "حدثنا سعد عن بكر قال: نزل التاجر من الجبل يحمل التمر إلى السوق فأدركه المطر";

fn openiti(body: &str) -> String {
    format!("######OpenITI#\n#META#Header#End#\n{body}")
}

/// The second volume of Akhbar al-Matar is in the catalog, and is not held.
fn library() -> (Library, Catalog, tempfile::TempDir) {
    let arabic =
        format!("book|1|كتاب الطعام\nhadith|7, 8|{RAIN}\nhadith|9a|{BREAD}\nhadith|9b|{DATES}");
    let english = "book|1|Food\nhadith|7, 8|Rain fell on the village for three days.\n\
        hadith|9a|The baker sold his loaves in the village.\nhadith|9b|A trader met the rains.";
    let meta = json!({"books": [], "records": [], "gradings": {"9a": [["A critic", "Mursal"]]}});
    let print = format!("# 1 - {RAIN}\n# 2 - {BREAD} PageV01P004\n# 3 - {DATES} PageV01P005");
    let matar = format!(
        "### |EDITOR|\n# طبع الكتاب في المطبعة\n### | باب الشتاء\n# 1 - {RAIN} PageV01P003"
    );
    let files = [
        ("site", "hadith-db", "ar.txt", arabic),
        ("site", "hadith-db", "en.txt", english.into()),
        ("site", "hadith-db-meta", "metadata.json", meta.to_string()),
        ("print", "openiti", "print", openiti(&print)),
        ("matar", "openiti", "one", openiti(&matar)),
        ("matar", "openiti", "two", openiti(&format!("# 2 - {DATES} PageV02P003"))),
    ];
    built(WORKS, &files)
}

/// A library of these files, each with its edition, format, path and text. That called `two` is not held.
fn built(
    works: &str,
    files: &[(&str, &str, &str, String)],
) -> (Library, Catalog, tempfile::TempDir) {
    let row = |(part, (edition, format, path, text)): (usize, &(&str, &str, &str, String))| {
        let blob = Sha1::digest(format!("blob {}\0{text}", text.len()));
        format!("{edition}\t{part}\t{format}\tstarter\ta/b\tc\t{path}\t{blob:x}\n")
    };
    let catalog = Catalog::parse(works, &files.iter().enumerate().map(row).collect::<String>());
    let (catalog, folder) = (catalog.unwrap(), tempfile::tempdir().unwrap());
    let mut update = Update::begin(&folder).unwrap();
    for work in catalog.works() {
        let listed = work.editions.iter().flat_map(|edition| catalog.files(&edition.id));
        for file in listed.filter(|file| file.path != "two") {
            update.store(file, files[file.part as usize].3.as_bytes()).unwrap();
            update.add(&catalog, work, std::slice::from_ref(file));
        }
    }
    update.commit(|_| {}).unwrap();
    (Library::open(&folder).unwrap(), catalog, folder)
}
