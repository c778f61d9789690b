//! The scholars of `data/scholars.txt`.

use std::sync::LazyLock;

use crate::data;

const FILE: &str = include_str!("../../data/scholars.txt");

/// One whose judgments are quoted.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Scholar {
    pub name: &'static str,
    pub arabic: &'static str,
    pub died: Option<u32>,
    /// As the catalog names the schools.
    pub school: &'static str,
    written: &'static str,
}

static ALL: LazyLock<Vec<Scholar>> = LazyLock::new(|| {
    let of = |school| {
        data::rows(FILE, school).map(move |[name, arabic, died, written]| Scholar {
            name,
            arabic,
            died: died.parse().ok(),
            school,
            written,
        })
    };
    ["sunni", "imami"].into_iter().flat_map(of).collect()
});

impl Scholar {
    #[cfg(test)]
    pub(super) const fn invented(name: &'static str) -> Self {
        Self { name, arabic: "", died: None, school: "", written: "" }
    }

    pub(super) fn all() -> &'static [Self] {
        &ALL
    }

    /// The one who has this name in our list, or in a data set.
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|own| own.name == name || own.written().any(|written| written == name))
    }

    pub(super) fn written(&self) -> impl Iterator<Item = &'static str> {
        self.written.split(',').map(str::trim)
    }

    /// Whether he judges reports, and is no source of them.
    pub(super) fn is_late(&self) -> bool {
        self.died > Some(700)
    }

    pub(super) fn teacher(&self) -> Option<&'static Self> {
        let [_, teacher] = data::rows(FILE, "teachers").find(|[pupil, _]| *pupil == self.name)?;
        Self::named(teacher)
    }

    pub(super) fn is_among(&self, section: &str) -> bool {
        data::section(FILE, section).any(|name| name == self.name)
    }
}
