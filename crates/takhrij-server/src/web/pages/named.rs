//! What a query names: the reports at a citation, works and narrators.

use maud::{Markup, html};
use takhrij::markup::{View, address, parts};
use takhrij::{AtCitation, Person, Work};
use takhrij_messages::say;

use super::{passages, read};
use crate::failure::Result;
use crate::web::{Visit, controls};

/// The reports at a citation in full, or why there are none.
pub(super) fn cited(visit: &Visit, cited: &AtCitation) -> Result<Markup> {
    let view = &visit.view;
    Ok(html! {
        section.cited {
            h2 { (say!(view, at_citation, count = cited.total)) }
            (parts::notices(view, &cited.remarks))
            @if cited.total > 0 {
                ol.passages { @for witness in &cited.reports { li {
                    p.citation { (parts::link(view, witness)) }
                    p.faint { (parts::byline(view, witness)) }
                    @if witness.is_in_critics_book() { p.faint { (say!(view, critics_book)) } }
                    (parts::disputed(view, witness.disputed.as_deref()))
                    (passages::text(visit, witness)?)
                    p { a href={ (read::address(&witness.reference)) "#here" } { (say!(view, read_in_chapter)) } }
                } } }
            }
            (controls::pager(visit, cited.page, cited.pages))
        }
    })
}

pub(super) fn works(view: &View, works: &[Work], held: &[Work]) -> Markup {
    html! {
        @if !works.is_empty() {
            section.named {
                h2 { (say!(view, works_named)) }
                ul.plain { @for work in works { li {
                    a href=(address::work(&work.id)) { (view.title(work)) } " "
                    @let lacking = if held.iter().any(|own| own.id == work.id) { String::new() } else { say!(view, not_held) };
                    span.faint { (parts::facts([view.either(&work.author, &work.author_arabic), view.death(work.died, work.died_about), lacking])) }
                } } }
            }
        }
    }
}

pub(super) fn person(view: &View, query: &str, person: Option<&Person>) -> Markup {
    html! {
        @if let Some(person) = person {
            section.named {
                h2 { (say!(view, menu_narrators)) }
                ul.plain {
                    li {
                        a href=(address::narrator(&person.id)) { bdi { (view.either(person.latin.as_deref().unwrap_or_default(), &person.name)) } }
                        " " span.faint { (view.say(&person.death())) }
                    }
                    li { a.faint href={ "/narrator" (controls::query_with(&[], "q", query)) } { (say!(view, all_bearers)) } }
                }
            }
        }
    }
}
