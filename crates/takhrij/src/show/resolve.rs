//! From a `ref` or a citation to docs, or to the reason why there are none.

use takhrij_corpus::catalog::{Catalog, Kind, Work};

use super::{place, typed};
use crate::error::Result;
use crate::filter::named;
use crate::index::{DocId, Index};

/// The docs, and remarks for the reader.
pub(super) fn resolve(
    index: &Index,
    catalog: &Catalog,
    text: &str,
) -> Result<(Vec<DocId>, Vec<String>)> {
    if let Some(doc) = index.resolve(text) {
        return Ok((vec![doc], Vec::new()));
    }
    if let Some((edition, _)) = text.split_once('@').filter(|_| !text.contains(' ')) {
        return Ok((Vec::new(), vec![unresolved_ref(index, catalog, edition)]));
    }
    cited(index, catalog, text)
}

fn unresolved_ref(index: &Index, catalog: &Catalog, edition: &str) -> String {
    let mut works = index.works.iter().chain(catalog.works());
    let held = index.editions.iter().find(|held| index.edition(held).id == edition);
    match works.find(|work| work.editions.iter().any(|known| known.id == edition)) {
        None => format!("No edition has the id \"{edition}\"; check the part before the @."),
        Some(work) if held.is_some_and(|held| held.complete) => {
            format!("That edition of {} has no such place; check the part after the @.", work.title)
        }
        Some(Work { title, id, .. }) => {
            format!("That part of {title} is not in the library: `takhrij library add {id}`.")
        }
    }
}

fn not_held(Work { title, id, .. }: &Work) -> String {
    format!("{title} is not in the library. To add it: `takhrij library add {id}`.")
}

/// Offers the titles that are spelled most like `text`.
pub(super) fn unknown_title(index: &Index, catalog: &Catalog, text: &str) -> String {
    let letters = |name: &str| -> String {
        takhrij_text::token::fold(name).chars().filter(|c| c.is_alphabetic()).take(200).collect()
    };
    let typed = letters(text);
    let likeness = |work: &Work| {
        let names = [&work.title, &work.title_arabic, &work.author, &work.author_arabic];
        names
            .map(|name| strsim::sorensen_dice(&typed, &letters(name)))
            .into_iter()
            .fold(0.0, f64::max)
    };
    let works = index.works.iter().chain(catalog.works()).filter(|_| !typed.is_empty());
    let mut near: Vec<(f64, &Work)> = works.map(|work| (likeness(work), work)).collect();
    near.retain(|(likeness, _)| *likeness >= 0.3);
    near.sort_by(|a, b| b.0.total_cmp(&a.0).then((b.1.cited, &a.1.id).cmp(&(a.1.cited, &b.1.id))));
    near.dedup_by_key(|(_, work)| &work.id);
    let titles: Vec<String> = near.iter().take(3).map(|(_, work)| titled(work)).collect();
    if titles.is_empty() {
        return "The title was not recognised. `takhrij library list --all` shows the titles."
            .into();
    }
    format!("The title was not recognised. The nearest are: {}.", titles.join("; "))
}

pub(super) fn titled(work: &Work) -> String {
    format!("{} ({})", work.title, work.id)
}

fn cited(index: &Index, catalog: &Catalog, text: &str) -> Result<(Vec<DocId>, Vec<String>)> {
    let (mut docs, mut remarks) = (Vec::new(), Vec::new());
    let Some((title, cited)) = typed::read(text) else {
        let forms = "\"Bukhari 13\", \"Kafi vol 1 p 10\", \"Muslim book 2 hadith 5\" or \"2:285\"";
        return Ok((
            docs,
            vec![format!("The numbers could not be read. Write them as in {forms}.")],
        ));
    };
    let others = catalog.works().iter().filter(|w| index.works.iter().all(|h| h.id != w.id));
    let works: Vec<Work> = index.works.iter().chain(others).cloned().collect();
    let meant = if cited.number.as_ref().is_some_and(|number| number.contains(':')) {
        works.iter().position(|work| work.kind == Kind::Quran).into_iter().collect()
    } else {
        named(&works, &title)
    };
    remarks.extend(meant.is_empty().then(|| unknown_title(index, catalog, &title)));
    for at in meant {
        if at >= index.works.len() {
            remarks.push(not_held(&works[at]));
        } else if cited.in_book.is_some() && cited.volume.is_some() {
            remarks.push(format!(
                "This numbering is not held: no edition of {} in the library counts by volume, \
                 book and number. `takhrij trace` finds the report from its words.",
                works[at].title
            ));
        } else {
            docs.extend(place::find(index, at, &cited, &mut remarks)?);
        }
    }
    Ok((docs, remarks))
}
