//! How a name fits a fuller one.
//!
//! `Name::likeness` forgives slips, which suits two copies of one chain. Here a name is looked up
//! among tens of thousands, where one letter is another man.

use takhrij_text::names::Name;

/// How a name fits an entry's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Fit {
    /// How many of its parts the entry has.
    shared: usize,
    /// Whether the entry has them all.
    pub(crate) whole: bool,
    /// Whether it fits only by skipping an ancestor.
    pub(crate) skips: bool,
}

/// How a name, as a chain or a user gives it, fits that of an entry.
pub(crate) fn fit(name: &Name, entry: &Name) -> Option<Fit> {
    let alone = name.parts() == 1;
    let given = match (&name.given, &entry.given) {
        (None, _) => 0,
        (Some(ours), Some(theirs)) if ours == theirs => 1,
        (Some(ours), _) if alone && entry.bynames.contains(ours) => 1,
        _ => return None,
    };
    let direct = name.ancestors.iter().zip(&entry.ancestors).all(|(ours, theirs)| ours == theirs);
    let mut theirs = entry
        .ancestors
        .iter()
        .take(name.ancestors.len() + if name.given.is_some() { 2 } else { 4 });
    let skips = !direct && name.ancestors.iter().all(|ours| theirs.any(|part| part == ours));
    let line = name.ancestors.len().min(entry.ancestors.len());
    if !(direct || skips) || (line == 0 && !name.ancestors.is_empty()) {
        return None;
    }
    let kunya = match (&name.kunya, &entry.kunya) {
        (Some(ours), Some(theirs)) if ours != theirs => return None,
        (Some(_), Some(_)) => 1,
        (Some(_), None) if given + line == 0 => return None,
        _ => 0,
    };
    let bynames = name.bynames.iter().filter(|part| entry.bynames.contains(part)).count();
    let shared = given + line + kunya + bynames;
    (shared >= name.parts().clamp(1, 2)).then_some(Fit {
        shared,
        whole: shared == name.parts(),
        skips: skips && name.given.is_some(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_fits_only_an_entry_that_does_not_contradict_it() {
        let entry = Name::opening("زيد بن بكر بن خالد أبو سعد الخباز");
        for (name, shared) in [
            ("أبي سعد زيد بن بكر", Some(3)),
            ("ابن خالد", Some(1)),
            ("الخباز", Some(1)),
            ("زيد بن بكير", None),
            ("أبو نصر زيد بن بكر", None),
            ("زيد النجار", None),
            ("بكر بن خالد", None),
            ("", None),
        ] {
            assert_eq!(fit(&Name::opening(name), &entry).map(|fit| fit.shared), shared, "{name}");
        }
    }
}
