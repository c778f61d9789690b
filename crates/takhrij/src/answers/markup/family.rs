//! What both an answer and a family's own pages say of the family.

use maud::{Markup, html};
use takhrij_messages::{Message, msg, say};

use super::address;
use super::view::View;
use crate::FamilySummary;

pub fn sentence(view: &View, family: &FamilySummary) -> String {
    match family.counts.same() {
        ..=1 => say!(view, family_alone),
        places => {
            let works = msg!(in_works, count = family.works);
            let size = match family.saying {
                Some(_) => msg!(saying_size, places, works),
                None => msg!(family_size, places, works),
            };
            view.say(&size.then(msg!(family_caveat)))
        }
    }
}

pub fn earliest_label(family: Option<&FamilySummary>) -> Message {
    match family.and_then(|family| family.earlier_by_other_route.as_ref()) {
        Some(_) => msg!(earliest_from_him),
        None => msg!(earliest),
    }
}

/// The links to the pages of a report's family.
pub fn tabs(view: &View, reference: &str, current: Option<&str>) -> Markup {
    let tabs = [
        ("/takhrij", msg!(tab_takhrij)),
        ("", msg!(tab_witnesses)),
        ("/wording", msg!(tab_wording)),
        ("/chains", msg!(tab_chains)),
    ];
    html! {
        nav class=(if current.is_some() { "tabs" } else { "actions" }) aria-label=(say!(view, family)) {
            @for (part, label) in tabs {
                a.button[current.is_none()] href=(address::family(reference, part))
                    aria-current=[(current == Some(part)).then_some("page")] { (view.say(&label)) }
            }
        }
    }
}
