//! A report in its chapter.

use maud::{Markup, html};
use takhrij::markup::family::tabs;
use takhrij::markup::marks::{Mark, Marked, VERSE};
use takhrij::markup::{View, address, meaning, parts, standing};
use takhrij::{Identity, Isnad, Link, LinkKind, Neighbour, Passage, Person, Role, Shown, Witness};
use takhrij_messages::{Message, msg, say};
use takhrij_text::clip::head;

use crate::failure::{Failure, Result};
use crate::questions::{self, Question};
use crate::web::frame::Page;
use crate::web::{Visit, controls};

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

pub(crate) fn page(visit: &Visit, place: &str) -> Result<Page> {
    let (view, shown) = (&visit.view, shown(visit, place)?);
    let (title, body) = match &shown.reports[..] {
        [passage] => (view.say(&passage.witness.citation()), whole(visit, passage)?),
        several => (place.to_owned(), listed(view, place, several)),
    };
    let body = html! { article.column { (parts::notices(view, &shown.remarks)) (body) } };
    Ok(Page::new(title, body))
}

fn listed(view: &View, place: &str, passages: &[Passage]) -> Markup {
    html! {
        h1 { bdi { (place) } }
        ul.rows { @for Passage { witness, meanings, .. } in passages { li {
            p.citation { (parts::link(view, witness)) }
            (parts::quotation(view, &witness.arabic, 80))
            @match witness.translation(view.language.code()) {
                Some(english) => (parts::translation(view, english)),
                None => @for one in meanings { (meaning::folded(view, one)) },
            }
        } } }
    }
}

fn whole(visit: &Visit, passage: &Passage) -> Result<Markup> {
    let (view, witness) = (&visit.view, &passage.witness);
    let is_told = matches!(witness.role, Role::Report | Role::Prose);
    let chain =
        is_told.then(|| questions::Chain { text: witness.reference.clone() }.ask(visit.books));
    let chain = chain.transpose()?.filter(|chain| !chain.chains.is_empty());
    let mut text = Marked::new(&witness.arabic);
    if let Some(chain) = &chain {
        text.mark([0, chain.matn_start], Mark { class: "isnad", label: "" });
    }
    passage.verses.iter().for_each(|verse| text.mark(verse.arabic, VERSE));
    let meanings = if view.wants_meanings() { &passage.meanings[..] } else { &[] };
    let (own, others): (Vec<_>, Vec<_>) =
        witness.translations.iter().partition(|one| one.language == view.language.code());
    let neighbours = |label: String| {
        html! {
            nav.pager aria-label=(label) {
                (neighbour(passage.previous.as_ref(), "prev", say!(view, previous)))
                (neighbour(passage.next.as_ref(), "next", say!(view, next)))
            }
        }
    };
    Ok(html! {
        nav.trail aria-label=(say!(view, chapter)) {
            a href=(address::work(&witness.work)) { (view.either(&witness.title, &witness.title_arabic)) }
            @for (depth, heading) in witness.chapter.iter().enumerate() {
                @let english = witness.chapter_english.get(depth).and_then(Option::as_ref);
                span { @match english.filter(|_| view.wants_meanings()) {
                    Some(english) => bdi lang="en" title=(heading) { (head(english, 24)) },
                    None => (parts::arabic(&head(heading, 24))),
                } }
            }
        }
        h1 { bdi { (view.say(&witness.citation())) } }
        p.faint { (parts::byline(view, witness)) }
        @if witness.is_in_critics_book() { p.notice { (say!(view, critics_book)) } }
        (parts::cautions(view, witness))
        (neighbours(say!(view, neighbours)))
        @if meanings.is_empty() {
            div.sheet.reading {
                p.arabic lang="ar" dir="rtl" { (text.all()) }
                @for translation in &own { (parts::translation(view, translation)) }
            }
        } @else {
            (meaning::rows(view, &text, [0, witness.arabic.chars().count()], meanings))
        }
        (parts::verses(view, &passage.verses))
        @if witness.translations.is_empty() && !view.language.has_arabic_script() {
            p.faint { (say!(view, no_translation)) }
        }
        div.actions {
            (controls::copy_buttons(view, witness))
            a.button href={ (super::read::address(&witness.reference)) "#here" } { (say!(view, read_chapter)) }
            @if witness.role == Role::Entry {
                a.button href=(address::narrator(&witness.reference)) { (say!(view, this_narrator)) }
            }
        }
        @if witness.translation("en").is_none() && view.wants_meanings() {
            (controls::translate_button(visit, &witness.reference, None))
        }
        @if !meanings.is_empty() && !own.is_empty() {
            details {
                summary { (say!(view, whole_translation)) }
                @for translation in &own { (parts::translation(view, translation)) }
            }
        }
        (neighbours(say!(view, read_on)))
        (parts::grades(view, witness))
        (glossary(view, passage))
        @if let Some(own) = &passage.standing { (standing::section(view, own)) }
        @if let Some(chain) = &chain { (routes(view, chain)) }
        @if is_told { section { h2 { (say!(view, family)) } (tabs(view, &witness.reference, None)) } }
        @for notes in passage.notes.chunk_by(|a, b| a.edition == b.edition) {
            @let editor = notes[0].editor.as_ref().map_or(msg!(name_unknown), Into::into);
            section.notes {
                h2 { (say!(view, notes)) }
                p.faint { (say!(view, editor_of, editor)) " " (view.note(&notes[0].edition)) }
                @for note in notes { (meaning::entry(view, &note.text, 80)) }
            }
        }
        (copies(view, witness))
        @if !others.is_empty() {
            details {
                summary { (say!(view, other_translations)) }
                @for translation in others { (parts::translation(view, translation)) }
            }
        }
        (controls::citation_styles(visit, witness))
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

fn glossary(view: &View, passage: &Passage) -> Markup {
    html! {
        @if !passage.glossary.is_empty() {
            details {
                summary { (say!(view, glossary)) }
                dl.pairs { @for term in &passage.glossary {
                    dt { (view.note(&term.term)) }
                    dd { @for sense in &term.senses { p {
                        @if let Some(school) = sense.tradition { (say!(view, tradition[school])) ": " }
                        (view.note(&sense.meaning))
                    } } }
                } }
            }
        }
    }
}

fn routes(view: &View, isnad: &Isnad) -> Markup {
    let route =
        |links: &[Link]| html! { ol.route { @for one in links { li { (link(view, one)) } } } };
    html! {
        section {
            h2 { (say!(view, chain)) }
            @for links in isnad.chains.iter().take(1) { (route(links)) }
            @if isnad.chains.len() > 1 {
                details {
                    summary { (say!(view, other_routes, count = isnad.chains.len() - 1)) }
                    @for links in &isnad.chains[1..] { (route(links)) }
                }
            }
        }
    }
}

fn link(view: &View, link: &Link) -> Markup {
    let person = link.identity.as_ref().and_then(|identity| identity.person.as_ref());
    let address =
        person.map(|person| &person.id).or((link.kind == LinkKind::Named).then_some(&link.name));
    let is_inferred = link.inferred || link.identity.as_ref().is_some_and(|it| it.inferred);
    let marks = [(link.gap, "gap"), (is_inferred, "inferred")];
    let latin = link.latin.as_ref().filter(|_| !view.language.has_arabic_script());
    html! {
        @if let Some(latin) = latin { bdi { (latin) } " " }
        bdi lang="ar" dir="rtl" {
            @if let Some(term) = &link.term { span.faint { (term) } " " }
            a href=[address.map(|name| address::narrator(name))] { (link.name) }
        }
        @for (_, mark) in marks.into_iter().filter(|mark| mark.0) { " " span.status { (say!(view, key[mark])) } }
        @if let Some(years) = link.years_apart { " " span.status { (say!(view, years_apart, years)) } }
        @if let Some(own) = &link.identity { (identity(view, own)) }
    }
}

fn identity(view: &View, identity: &Identity) -> Markup {
    let named = |person: &Person| {
        html! {
            a href=(address::narrator(&person.id)) { bdi { (view.either(person.latin.as_deref().unwrap_or_default(), &person.name)) } }
            @if person.died.is_some() { " (" (view.say(&person.death())) ")" }
        }
    };
    html! {
        @if let Some(person) = &identity.person {
            div.identity { span.faint { (say!(view, taken_to_be)) } " " (named(person)) (super::narrator::judgments(view, &person.judgments)) }
        } @else if !identity.members.is_empty() {
            div.identity { span.faint { (say!(view, group_members)) } " " (parts::arabic(&identity.members.join("، "))) }
        } @else if !identity.candidates.is_empty() {
            div.identity {
                span.faint { (say!(view, not_identified)) }
                @for person in identity.candidates.iter().take(3) { span.appraisal { (named(person)) } }
            }
        }
    }
}

fn copies(view: &View, witness: &Witness) -> Markup {
    let place = |copy: &takhrij::Place| {
        let mut there = witness.clone();
        (there.volume, there.page, there.page_end) = (copy.volume, copy.page, copy.page_end);
        (there.number, there.chapter_number) = (copy.number.clone(), None);
        parts::place(view, &there)
    };
    html! {
        section {
            h2 { (say!(view, in_editions)) }
            dl.pairs { @for copy in &witness.copies {
                dt { a href=(address::report(&copy.reference)) { (view.note(&copy.edition)) } }
                dd {
                    bdi { (place(copy)) }
                    @if let Some((book, position)) = copy.in_book { " · " (say!(view, in_book, book, position)) }
                }
            } }
        }
    }
}
