//! A report in its chapter.

use maud::{Markup, html};
use takhrij::{Isnad, Link, LinkKind, Neighbour, Passage, Role, Shown, Witness};
use takhrij_messages::{Message, msg, say};
use takhrij_text::clip::head;

use crate::failure::{Failure, Result};
use crate::questions::{self, Question};
use crate::web::frame::{Page, Section};
use crate::web::marks::{Mark, Marked, VERSE};
use crate::web::words::Words;
use crate::web::{Visit, address, parts};

/// `place` is a `ref` or a citation. There is at least one report.
fn shown(visit: &Visit, place: &str) -> Result<Shown> {
    let shown = questions::Show { text: place.into() }.ask(visit.books)?;
    if shown.reports.is_empty() {
        Err(Failure::missing(Message::Worded(shown.remarks.join(" "))))
    } else {
        Ok(shown)
    }
}

pub(super) fn one(visit: &Visit, place: &str) -> Result<Witness> {
    Ok(shown(visit, place)?.reports.swap_remove(0).witness)
}

/// The links to the pages of a report's family.
pub(super) fn tabs(words: &Words, reference: &str, current: Option<&str>) -> Markup {
    let tabs =
        [("", msg!(tab_witnesses)), ("/wording", msg!(tab_wording)), ("/chains", msg!(tab_chains))];
    html! {
        nav class=(if current.is_some() { "tabs" } else { "actions" }) aria-label=(say!(words, family)) {
            @for (part, label) in tabs {
                a.button[current.is_none()] href=(address::family(reference, part))
                    aria-current=[(current == Some(part)).then_some("page")] { (words.say(&label)) }
            }
        }
    }
}

pub(crate) fn page(visit: &Visit, place: &str) -> Result<Page> {
    let (words, shown) = (&visit.words, shown(visit, place)?);
    let (title, body) = match &shown.reports[..] {
        [passage] => (words.say(&passage.witness.citation()), whole(visit, passage)?),
        several => (place.to_owned(), listed(words, place, several)),
    };
    let body = html! { article.column { (parts::notices(words, &shown.remarks)) (body) } };
    Ok(Page::new(title, Section::Other, body))
}

fn listed(words: &Words, place: &str, passages: &[Passage]) -> Markup {
    html! {
        h1 { bdi { (place) } }
        ul.rows { @for Passage { witness, .. } in passages { li {
            p.citation { (parts::link(words, witness)) }
            (parts::quotation(words, &witness.arabic, 80))
            @if let Some(english) = witness.translations.iter().find(|one| one.language == words.language.code()) {
                (parts::translation(words, english))
            }
        } } }
    }
}

fn whole(visit: &Visit, passage: &Passage) -> Result<Markup> {
    let (words, witness) = (&visit.words, &passage.witness);
    let is_told = matches!(witness.role, Role::Report | Role::Prose);
    let chain =
        is_told.then(|| questions::Chain { text: witness.reference.clone() }.ask(visit.books));
    let chain = chain.transpose()?.filter(|chain| !chain.chains.is_empty());
    let mut text = Marked::new(&witness.arabic);
    if let Some(chain) = &chain {
        text.mark([0, chain.matn_start], Mark { class: "isnad", label: "" });
    }
    passage.verses.iter().for_each(|verse| text.mark(verse.arabic, VERSE));
    let (own, others): (Vec<_>, Vec<_>) =
        witness.translations.iter().partition(|one| one.language == words.language.code());
    Ok(html! {
        nav.trail aria-label=(say!(words, chapter)) {
            a href=(address::work(&witness.work)) { (words.either(&witness.title, &witness.title_arabic)) }
            @for heading in &witness.chapter { span { (parts::arabic(&head(heading, 24))) } }
        }
        h1 { bdi { (words.say(&witness.citation())) } }
        p.faint { (parts::byline(words, witness)) }
        @if witness.is_in_critics_book() { p.notice { (say!(words, critics_book)) } }
        (parts::cautions(words, witness))
        div.sheet.reading {
            p.arabic lang="ar" dir="rtl" { (text.all()) }
            @for translation in &own { (parts::translation(words, translation)) }
        }
        (parts::verses(words, &passage.verses))
        @if witness.translations.is_empty() && !words.language.has_arabic_script() {
            p.faint { (say!(words, no_translation)) }
        }
        div.actions {
            (parts::copy_buttons(words, witness))
            @if witness.role == Role::Entry {
                a.button href=(address::narrator(&witness.reference)) { (say!(words, this_narrator)) }
            }
        }
        nav.pager aria-label=(say!(words, neighbours)) {
            (neighbour( passage.previous.as_ref(), "prev", say!(words, previous)))
            (neighbour( passage.next.as_ref(), "next", say!(words, next)))
        }
        (parts::grades(words, witness))
        (glossary(words, passage))
        @if let Some(chain) = &chain { (routes(words, chain)) }
        @if is_told { section { h2 { (say!(words, family)) } (tabs(words, &witness.reference, None)) } }
        @for notes in passage.notes.chunk_by(|a, b| a.edition == b.edition) {
            @let editor = notes[0].editor.as_ref().map_or(msg!(name_unknown), Into::into);
            section.notes {
                h2 { (say!(words, notes)) }
                p.faint { (say!(words, editor_of, editor)) " " bdi { (notes[0].edition) } }
                @for note in notes { (parts::quotation(words, &note.text, 80)) }
            }
        }
        (copies(words, witness))
        @if !others.is_empty() {
            details {
                summary { (say!(words, other_translations)) }
                @for translation in others { (parts::translation(words, translation)) }
            }
        }
        (parts::citation_styles(visit, witness))
    })
}

fn neighbour(neighbour: Option<&Neighbour>, rel: &str, label: String) -> Markup {
    html! {
        span { @if let Some(Neighbour { reference, place, .. }) = neighbour {
            a rel=(rel) href=(address::report(reference)) { (label) }
            " " bdi.faint { (place) }
        } }
    }
}

fn glossary(words: &Words, passage: &Passage) -> Markup {
    html! {
        @if !passage.glossary.is_empty() {
            details {
                summary { (say!(words, glossary)) }
                dl.pairs { @for term in &passage.glossary {
                    dt { (words.note(&term.term)) }
                    dd { @for sense in &term.senses { p {
                        @if let Some(school) = sense.tradition { (say!(words, tradition[school])) ": " }
                        (words.note(&sense.meaning))
                    } } }
                } }
            }
        }
    }
}

fn routes(words: &Words, isnad: &Isnad) -> Markup {
    let route =
        |links: &[Link]| html! { ol.route { @for one in links { li { (link(words, one)) } } } };
    html! {
        section {
            h2 { (say!(words, chain)) }
            @for links in isnad.chains.iter().take(1) { (route(links)) }
            @if isnad.chains.len() > 1 {
                details {
                    summary { (say!(words, other_routes, count = isnad.chains.len() - 1)) }
                    @for links in &isnad.chains[1..] { (route(links)) }
                }
            }
        }
    }
}

fn link(words: &Words, link: &Link) -> Markup {
    let person = link.identity.as_ref().and_then(|identity| identity.person.as_ref());
    let entry = person.and_then(|person| person.entries.first()).map(|entry| &entry.reference);
    let address = entry.or((link.kind == LinkKind::Named).then_some(&link.name));
    let marks = [(link.gap, "gap"), (link.inferred, "inferred")];
    let latin = link.latin.as_ref().filter(|_| !words.language.has_arabic_script());
    html! {
        @if let Some(latin) = latin { bdi { (latin) } " " }
        bdi lang="ar" dir="rtl" {
            @if let Some(term) = &link.term { span.faint { (term) } " " }
            a href=[address.map(|name| address::narrator(name))] { (link.name) }
        }
        @for (_, mark) in marks.into_iter().filter(|mark| mark.0) { " " span.status { (say!(words, key[mark])) } }
    }
}

fn copies(words: &Words, witness: &Witness) -> Markup {
    let place = |copy: &takhrij::Place| {
        let mut there = witness.clone();
        (there.volume, there.page, there.page_end) = (copy.volume, copy.page, copy.page_end);
        (there.number, there.chapter_number) = (copy.number.clone(), None);
        parts::place(words, &there)
    };
    html! {
        section {
            h2 { (say!(words, in_editions)) }
            dl.pairs { @for copy in &witness.copies {
                dt { a href=(address::report(&copy.reference)) { bdi { (copy.edition) } } }
                dd {
                    bdi { (place(copy)) }
                    @if let Some((book, position)) = copy.in_book { " · " (say!(words, in_book, book, position)) }
                }
            } }
        }
    }
}
