//! The prayers and visitations that are known by name, from `data/catalog/prayers.toml`.

use std::sync::LazyLock;

use serde::Deserialize;
use takhrij_text::citation::{Names, Titles};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct List {
    persian: Vec<(String, String)>,
    prayers: Vec<Prayer>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Prayer {
    latin: String,
    arabic: String,
    /// Words of the prayer, to which a test holds each place.
    #[expect(dead_code)]
    words: Vec<String>,
    places: Vec<Place>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Place {
    #[serde(rename = "ref")]
    reference: String,
    from: Option<String>,
    until: Option<String>,
}

static LIST: LazyLock<List> = LazyLock::new(|| {
    toml::from_str(include_str!("../data/catalog/prayers.toml")).expect("prayers.toml")
});

/// The `ref`s of the prayer that `name` names, the earliest book first, or none if it names none.
///
/// The name may be in Arabic or Persian, or in Latin letters in any usual spelling.
///
/// ```
/// use takhrij_corpus::prayers::named;
///
/// assert!(named("Du'a Kumail")[0].starts_with("Shia000042@"));
/// assert!(named("Sahih Muslim").is_empty());
/// ```
pub fn named(name: &str) -> Vec<&'static str> {
    static TITLES: LazyLock<Titles> = LazyLock::new(|| {
        let mut titles = Titles::default();
        titles.add_author(Names::new("", ""));
        for Prayer { latin, arabic, .. } in &LIST.prayers {
            titles.add_work(Names::new(&**latin, &**arabic), false, None);
        }
        titles
    });
    let name = name.trim_matches(|c: char| !c.is_alphanumeric()).to_owned();
    let name = LIST.persian.iter().fold(name, |name, (word, arabic)| name.replace(word, arabic));
    // The grammar takes a bare name for a citation only if a place follows it.
    let cited = format!("{name}, p. 1");
    let whole = TITLES.find(&cited).into_iter().find(|found| {
        let before = cited[..found.span.start].trim();
        found.span.end == cited.len() && (before.is_empty() || before.eq_ignore_ascii_case("the"))
    });
    let bare = whole.filter(|_| !name.contains(char::is_numeric));
    let prayer = bare.and_then(|found| LIST.prayers.get(*found.works.first()?));
    prayer.iter().flat_map(|prayer| &prayer.places).map(|place| &*place.reference).collect()
}

/// Where each prayer starts and ends in an edition, unless its reader finds that unaided.
pub(crate) fn extents(edition: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let places = LIST.prayers.iter().flat_map(|prayer| &prayer.places);
    places
        .filter(move |place| place.reference.split('@').next() == Some(edition))
        .filter_map(|place| place.from.as_deref().zip(place.until.as_deref()))
}
