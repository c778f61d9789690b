//! What must be known of an edition, since its text does not show it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

/// An entry of `data/readers/editions.toml`, which describes the fields.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Quirks {
    pub unpaged: bool,
    pub unnumbered: bool,
    pub prayers: bool,
    pub titled: Option<u8>,
    pub cited: Vec<u32>,
    pub series: Option<String>,
    pub run_in_chapters: bool,
    pub dashes: bool,
    pub lost_numbers: bool,
    pub verdict_numbers: bool,
    pub grading: Option<Grading>,
    pub kept_anchors: Vec<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Grading {
    pub author: String,
    pub after: Option<String>,
    pub running_title: Option<String>,
}

static ALL: LazyLock<BTreeMap<String, Quirks>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../data/readers/editions.toml")).expect("editions.toml")
});

impl Quirks {
    pub(super) fn of(edition: &str) -> &'static Self {
        static NONE: LazyLock<Quirks> = LazyLock::new(Quirks::default);
        ALL.get(edition).unwrap_or(&NONE)
    }
}

#[cfg(test)]
mod tests {
    use crate::catalog::Catalog;

    #[test]
    fn every_entry_names_an_edition_of_the_catalog() {
        let unknown = super::ALL.keys().filter(|id| Catalog::builtin().files(id).is_empty());
        assert_eq!(unknown.collect::<Vec<_>>(), [""; 0]);
    }
}
