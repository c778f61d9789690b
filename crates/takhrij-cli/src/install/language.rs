//! The translations into one language, with what it takes to read them.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use takhrij::{Catalog, SourceFile, Tier, Work};
use takhrij_text::language::Language;

use super::Wanted;

/// The code of the catalog's language with this code or English name.
pub(super) fn code<'a>(name: &str, catalog: &'a Catalog) -> Result<&'a str> {
    let files = catalog.works().iter().flat_map(|work| catalog.files_of(work));
    let codes: BTreeSet<&str> = files.filter_map(SourceFile::language).collect();
    let is_meant = |code: &&&str| {
        [**code, english_name(code)].iter().any(|known| known.eq_ignore_ascii_case(name.trim()))
    };
    let Some(code) = codes.iter().find(is_meant) else {
        let described = |&code: &&str| match english_name(code) {
            name if name == code => code.to_owned(),
            name => format!("{code} ({name})"),
        };
        let known: Vec<_> = codes.iter().map(described).collect();
        let known = if known.is_empty() { "none".into() } else { known.join(", ") };
        bail!("the catalog has no translations to add in `{name}`. Its languages: {known}");
    };
    Ok(code)
}

/// Every translation into a language, whichever tier its work is in, since the language's lexicon
/// is learned from them all.
pub(super) fn wanted<'a>(code: &str, catalog: &'a Catalog) -> Vec<Wanted<'a>> {
    catalog.works().iter().flat_map(|work| of_work(code, work, catalog)).collect()
}

fn english_name(code: &str) -> &str {
    Language::by_code(code).map_or(code, |language| language.name())
}

fn of_work<'a>(code: &str, work: &'a Work, catalog: &'a Catalog) -> Vec<Wanted<'a>> {
    // A translation is checked against the English, and no other language is needed to read it.
    let needed = |edition: &str| {
        let is_needed = |file: &&SourceFile| file.language().is_none_or(|l| l == code || l == "en");
        Wanted { work, files: catalog.files(edition).iter().filter(is_needed).collect() }
    };
    let mut wanted = Vec::new();
    for edition in &work.editions {
        let languages = || catalog.files(&edition.id).iter().map(SourceFile::language);
        if !languages().any(|language| language == Some(code)) {
            continue;
        }
        wanted.push(needed(&edition.id));
        match &edition.follows {
            Some(followed) => wanted.push(needed(followed)),
            // As Tanzil's translations, whose verses are in the Quran's other editions.
            None if languages().all(|language| language.is_some()) => {
                wanted.push(Wanted::up_to(Tier::Starter, work, catalog));
            }
            None => {}
        }
    }
    wanted
}
