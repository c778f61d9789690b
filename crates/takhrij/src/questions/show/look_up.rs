//! What a few typed words may be besides words to search for: a citation, a title or a name.

use itertools::Itertools;
use takhrij_corpus::catalog::{Catalog, Work};
use takhrij_corpus::prayers;
use takhrij_text::names;
use takhrij_text::token::{self, Script};

use super::{address, resolve};
use crate::answers::card;
use crate::answers::family::Saying;
use crate::answers::search::{AtCitation, LookUp};
use crate::error::Result;
use crate::matching::books::Books;
use crate::matching::citation::place::Cited;
use crate::people::link::Person;
use crate::people::vocabulary;
use crate::questions::library::Library;
use crate::questions::narrator::bearers;
use crate::storage::filter::{bearing, named};
use crate::storage::witness::Witness;

const PER_PAGE: usize = 20;
/// In bytes. No citation, title or name is longer.
const LONGEST: usize = 400;
/// Words that more titles have are no title.
const MOST_WORKS: usize = 12;
/// A citation may follow so many words, as in "narrated by".
const LEAD_IN: usize = 2;
const LONGEST_NAME: usize = 10;
/// One word is a name only if its bearer is in so many reports. Most names are also words.
const WELL_KNOWN: u32 = 300;

impl Library {
    /// What `text` names. `page` counts from 1 through the reports at a citation.
    pub fn look_up(&self, text: &str, catalog: &Catalog, page: usize) -> Result<LookUp> {
        self.books.vouch(|| {
            let (index, text) = (&self.books, text.trim());
            if text.is_empty() || text.len() > LONGEST {
                return Ok(LookUp::default());
            }
            let text = Saying::split(text).map_or(text, |(report, _)| report);
            let others =
                catalog.works().iter().filter(|w| index.works.iter().all(|h| h.id != w.id));
            let works: Vec<Work> = index.works.iter().chain(others).cloned().collect();
            let mut found =
                LookUp { cited: cited(index, catalog, &works, text, page)?, ..LookUp::default() };
            // Quote marks and exclusions ask for a search.
            let is_query = text.contains(['"', '“', '«']) || text.contains(" -");
            if !is_query && !text.contains(|c: char| c.is_numeric()) {
                found.works = titled(index, &works, text);
                found.person = person(index, text)?;
            } else if let Some(work) = works.iter().find(|work| work.id.eq_ignore_ascii_case(text))
            {
                (found.cited, found.works) = (None, vec![work.clone()]);
            }
            Ok(found)
        })
    }
}

fn cited(
    index: &Books,
    catalog: &Catalog,
    works: &[Work],
    text: &str,
    page: usize,
) -> Result<Option<AtCitation>> {
    let is_ref = text.contains('@') && !text.contains(char::is_whitespace);
    let is_certain = is_ref || address::is_address(text) || is_citation(index, works, text);
    let is_name = !prayers::named(text).is_empty() || resolve::whole_sura(index, text).is_some();
    // A sura's name is also a word or a man's, unless it is called a sura.
    let says_sura = ["sur", "سور"].iter().any(|word| text.to_lowercase().starts_with(word));
    let is_certain = is_certain || is_name && says_sura;
    if !is_certain && !is_name && !text.contains(char::is_numeric) {
        return Ok(None);
    }
    let (docs, remarks) = resolve::resolve(index, catalog, text)?;
    let pages = docs.len().div_ceil(PER_PAGE);
    let page = page.clamp(1, pages.max(1));
    let shown = docs.iter().skip((page - 1) * PER_PAGE).take(PER_PAGE);
    Ok(Some(AtCitation {
        is_certain,
        total: docs.len(),
        page,
        pages,
        reports: shown
            .map(|&doc| Witness::read(index, index.whole_copy(doc)))
            .collect::<Result<_>>()?,
        remarks: index.locale.say_each(&remarks),
    }))
}

/// Whether `text` is known titles with places in them, and nothing else.
fn is_citation(index: &Books, works: &[Work], text: &str) -> bool {
    let mut citations = index.cite(text);
    citations.retain(|one| !one.candidates.is_empty() && Cited::from(one) != Cited::default());
    let start = citations.first().and_then(|first| text.find(&first.text)).unwrap_or(0);
    let (lead_in, cited) = text.split_at(start);
    let rest =
        citations.iter().fold(cited.to_owned(), |rest, one| rest.replacen(&one.text, " ", 1));
    let (title, numbers) = resolve::title_and_numbers(text);
    let words = |text| token::tokens(text).into_iter().filter(|word| word.script != Script::Digits);
    match citations.is_empty() {
        false => {
            words(lead_in).count() <= LEAD_IN
                && words(&rest).all(|word| word.folded.chars().count() == 1)
        }
        // A title of the user's own is not in the grammar.
        true => {
            let place = resolve::place_alone(numbers).filter(|_| !numbers.is_empty());
            !named(works, title).is_empty()
                && place.is_some_and(|read| read.text.ends_with(numbers.trim_end_matches('.')))
        }
    }
}

/// The works that a citation by `text` would mean, and then those with its words in title or author.
fn titled(index: &Books, works: &[Work], text: &str) -> Vec<Work> {
    // The grammar knows many spellings, and takes a short title only with a number.
    let numbered = format!("{text} 1");
    let citations = index.cite(&numbered).into_iter().filter(|one| one.text == numbered);
    let ids = citations.flat_map(|one| one.candidates).filter_map(|work| work.work);
    let meant = ids.filter_map(|id| works.iter().position(|work| work.id == id));
    let mut bearing = bearing(works, text);
    if bearing.len() > MOST_WORKS {
        bearing.clear();
    }
    bearing.sort_by_key(|&at| std::cmp::Reverse(works[at].cited));
    meant.chain(bearing).unique().map(|at| works[at].clone()).collect()
}

/// The likeliest bearer of `text`, if it is a name.
fn person(index: &Books, text: &str) -> Result<Option<Person>> {
    let words = token::tokens(text);
    if !(1..=LONGEST_NAME).contains(&words.len()) || text.contains('@') {
        return Ok(None);
    }
    let (reading, found) = bearers(index, text)?;
    let Some(&at) = found.first() else { return Ok(None) };
    let own = &index.people.register().people()[at];
    // One word is no name where it is only somebody's nickname.
    let word = reading.filter(|reading| !reading.contains(' ')).map(|word| token::fold(&word));
    let has = |word: &String| {
        own.name.iter().any(|part| names::bare(&token::fold(part)) == names::bare(word))
    };
    if word.is_some_and(|word| own.reports < WELL_KNOWN || !has(&word)) {
        return Ok(None);
    }
    Ok(Some(card::person(index, at)?)
        .filter(|person| bears(person, &words, own.reports >= WELL_KNOWN)))
}

/// Any word sounds like some name, so a name in Latin letters must also be spelled much as his is.
/// A well-known man may also go by an ancestor's, as "Ibn" shows.
fn bears(person: &Person, typed: &[token::Token], is_well_known: bool) -> bool {
    let own = token::tokens(person.latin.as_deref().unwrap_or_default());
    let is_own = |word: &token::Token| {
        word.script == Script::Arabic
            || word.folded == "al"
            || own.iter().any(|own| strsim::jaro_winkler(&own.folded, &word.folded) >= 0.87)
    };
    let is_joint = |word: &token::Token| {
        word.folded != "allah" && vocabulary::paired("typed", &word.folded).is_some()
    };
    is_well_known && typed.iter().any(is_joint) || typed.iter().all(|it| is_own(it) || is_joint(it))
}
