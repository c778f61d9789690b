//! Three invented books about a town: one bilingual, and two in Arabic alone with pages.

use serde_json::json;
use sha1::{Digest, Sha1};

pub(crate) const REPO: &str = "town/books";
pub(crate) const COMMIT: &str = "c0ffee";

pub(crate) const MARKET: &str = "0300Katib.Suq";
pub(crate) const HARBOUR: &str = "0400Mallah.Mina";
pub(crate) const GARDEN: &str = "0500Fallah.Bustan";

/// Words that stand in [`HARBOUR`] alone, as no. 2 on page 8.
pub(crate) const HARBOUR_WORDS: &str =
    "وصلت السفينة الكبيرة إلى الميناء محملة بالخشب والحديد والزيت";

pub(crate) const WORKS: &str = r#"
[sources.town]
licence = "Town Licence 1.0"
credit = "The town's clerks"

[[works]]
id = "0300Katib.Suq"
title = "Akhbar al-Suq"
title_arabic = "أخبار السوق"
author = "al-Katib"
died = 300
cited = 2

[[works.editions]]
id = "json-market"
name = "Market, bilingual"
format = "hadith-json"
source = "town"

[[works.editions]]
id = "package-market"
name = "Market, packaged"
format = "hadith-package"
licence = "Package Licence 2.0"
credit = "The town's packers"

[[works]]
id = "0400Mallah.Mina"
title = "Akhbar al-Mina"
title_arabic = "أخبار الميناء"
author = "al-Mallah"
died = 400

[[works.editions]]
id = "Harbour1"
name = "Harbour print"
format = "openiti"
source = "town"

[[works]]
id = "0500Fallah.Bustan"
title = "Kitab al-Bustan"
title_arabic = "كتاب البستان"
author = "al-Fallah"
died = 500

[[works.editions]]
id = "Garden1"
name = "Garden print"
format = "openiti"
source = "town"
"#;

const TRADERS: [(&str, &str); 6] = [
    ("الخباز", "baker"),
    ("النجار", "carpenter"),
    ("الحداد", "smith"),
    ("الصياد", "fisherman"),
    ("الخياط", "tailor"),
    ("الراعي", "shepherd"),
];
const DEEDS: [(&str, &str); 3] = [("باع", "sold"), ("اشترى", "bought"), ("حمل", "carried")];
const GOODS: [(&str, &str); 6] = [
    ("التفاح", "apples"),
    ("الصوف", "wool"),
    ("الملح", "salt"),
    ("العسل", "honey"),
    ("الورق", "paper"),
    ("القمح", "wheat"),
];
const PLACES: [(&str, &str); 5] = [
    ("الجسر", "bridge"),
    ("النهر", "river"),
    ("البرج", "tower"),
    ("الطاحونة", "mill"),
    ("البئر", "well"),
];
const TIMES: [(&str, &str); 4] =
    [("الصباح", "morning"), ("المساء", "evening"), ("الشتاء", "winter"), ("الصيف", "summer")];

/// One of 2,160 sentences, in Arabic and in English. [`MARKET`] has every seventh.
pub(crate) fn sentence(number: usize) -> (String, String) {
    let (trader, deed, goods) =
        (TRADERS[number % 6], DEEDS[number / 6 % 3], GOODS[number / 18 % 6]);
    let (place, time) = (PLACES[number / 108 % 5], TIMES[number / 540 % 4]);
    (
        format!("{} {} {} عند {} في {}", deed.0, trader.0, goods.0, place.0, time.0),
        format!("The {} {} {} at the {} in the {}.", trader.1, deed.1, goods.1, place.1, time.1),
    )
}

pub(crate) fn market() -> String {
    let record =
        |(arabic, text)| json!({"chapterId": 1, "arabic": arabic, "english": {"text": text}});
    let records: Vec<_> = (0..2160).step_by(7).map(sentence).map(record).collect();
    json!({"chapters": [{"id": 1, "arabic": "كتاب البيع"}], "hadiths": records}).to_string()
}

/// An OpenITI text with a report on each page, from page 7.
fn paginated(texts: &[&str]) -> String {
    let report = |(at, text): (usize, &&str)| {
        format!("# {} - حدثنا زيد عن عمرو قال: {text}.\nPageV01P{:03}\n", at + 1, at + 7)
    };
    let reports: String = texts.iter().enumerate().map(report).collect();
    format!("######OpenITI#\n\n#META#Header#End#\n\n### | باب الأخبار\n{reports}")
}

pub(crate) struct File {
    edition: &'static str,
    format: &'static str,
    tier: &'static str,
    pub(crate) path: &'static str,
    pub(crate) text: String,
}

impl File {
    pub(crate) fn blob(&self) -> String {
        format!("{:x}", Sha1::digest(format!("blob {}\0{}", self.text.len(), self.text)))
    }
}

/// The files of [`MARKET`] and [`HARBOUR`], which are the starter tier, and of [`GARDEN`].
pub(crate) fn files() -> [File; 3] {
    let harbour =
        paginated(&["أصلح البحارة الشراع القديم قبل هبوب الريح", HARBOUR_WORDS, &sentence(1000).0]);
    let garden =
        paginated(&["غرس الفلاح شجر الزيتون والرمان حول البيت", "سقى الأولاد الزرع بعد الحصاد"]);
    let file = |edition, format, tier, path, text| File { edition, format, tier, path, text };
    [
        file("json-market", "hadith-json", "starter", "market.json", market()),
        file("Harbour1", "openiti", "starter", "data/harbour-ara1", harbour),
        file("Garden1", "openiti", "core", "data/garden-ara1", garden),
    ]
}

pub(crate) fn files_tsv() -> String {
    let row = |file: &File| {
        let File { edition, format, tier, path, text } = file;
        format!(
            "{edition}\t1\t{format}\t{tier}\t{REPO}\t{COMMIT}\t{path}\t{}\t{}\n",
            file.blob(),
            text.len()
        )
    };
    files().iter().map(row).collect()
}
